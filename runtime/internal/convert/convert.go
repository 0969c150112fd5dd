// Package convert holds the rules by which a single value becomes a UDF's
// argument of another type. SQL and Arrow share them. A value converts only if
// it stays the same, except that a fraction gets the nearest float.
package convert

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Source reads the rows of a host's column. One of its functions is set, or
// none if the column converts to nothing.
type Source struct {
	Exact func(row int) Exact
	Float func(row int) float64
	Text  func(row int) string
	Time  func(row int) Time

	// Ints or Longs may hold the rows of Exact, which is then not called.
	Ints  []int32
	Longs []int64

	// Zone is the UDF's.
	Zone *time.Location
}

// AllFit is what [Source.Fill] returns in place of a row.
const AllFit = -1

// Misfit is the error for a value that [Source.Fill] refused.
func Misfit(sourceType fmt.Stringer, value string, want udf.Type) error {
	return fmt.Errorf("the %s %s is out of range or inexact as %s; cast it if it may change", sourceType, value, want)
}

// Converts reports whether some values of s convert to a kind.
func (s *Source) Converts(kind udf.Kind) bool {
	switch kind {
	case udf.KindString, udf.KindBoolean:
		return s.Text != nil
	case udf.KindByte, udf.KindShort, udf.KindInt, udf.KindLong, udf.KindFloat, udf.KindDouble:
		return s.Text != nil || s.Exact != nil || s.Float != nil
	case udf.KindDate, udf.KindTimestamp:
		return s.Text != nil || s.Time != nil
	default:
		return false
	}
}

// Fill gives data from mem to out, which has its type, length and NULLs. It
// returns the first row that does not fit.
func (s *Source) Fill(out *udf.Vector, mem *udf.Arena) (misfit int) {
	switch out.Type.Kind {
	case udf.KindString:
		out.Strings, misfit = byRow(out, mem, func(row int) (string, bool) { return s.Text(row), true })
	case udf.KindBoolean:
		out.Booleans, misfit = byRow(out, mem, s.boolean)
	case udf.KindByte:
		out.Bytes, misfit = integers[int8](s, out, mem)
	case udf.KindShort:
		out.Shorts, misfit = integers[int16](s, out, mem)
	case udf.KindInt:
		out.Ints, misfit = integers[int32](s, out, mem)
	case udf.KindLong:
		out.Longs, misfit = integers[int64](s, out, mem)
	case udf.KindFloat:
		out.Floats, misfit = floats[float32](s, out, mem, 32)
	case udf.KindDouble:
		out.Doubles, misfit = floats[float64](s, out, mem, 64)
	case udf.KindDate:
		out.Dates, misfit = byRow(out, mem, func(row int) (udf.Date, bool) { return s.time(row).date(s.Zone) })
	case udf.KindTimestamp:
		out.Timestamps, misfit = byRow(out, mem, func(row int) (udf.Timestamp, bool) { return s.time(row).timestamp(s.Zone) })
	}
	return misfit
}

func byRow[T any](out *udf.Vector, mem *udf.Arena, read func(row int) (T, bool)) ([]T, int) {
	values := udf.Make[T](mem, out.Len)
	for row := range values {
		if out.IsNull(row) {
			continue
		}
		var fits bool
		if values[row], fits = read(row); !fits {
			return nil, row
		}
	}
	return values, AllFit
}

type (
	integer interface{ int8 | int16 | int32 | int64 }
	float   interface{ float32 | float64 }
)

func integers[T integer](s *Source, out *udf.Vector, mem *udf.Arena) ([]T, int) {
	return numbers(s, out, mem, func(row int) (T, bool) {
		n, fits := s.integer(row)
		return T(n), fits && int64(T(n)) == n
	})
}

func floats[T float](s *Source, out *udf.Vector, mem *udf.Arena, size int) ([]T, int) {
	return numbers(s, out, mem, func(row int) (T, bool) {
		f, fits := s.float(row, size)
		return T(f), fits
	})
}

func numbers[T integer | float](s *Source, out *udf.Vector, mem *udf.Arena, read func(row int) (T, bool)) ([]T, int) {
	switch {
	case s.Ints != nil:
		return resized[T](s.Ints, out, mem)
	case s.Longs != nil:
		return resized[T](s.Longs, out, mem)
	default:
		return byRow(out, mem, read)
	}
}

// resized is the quick path for the integers that files usually hold.
func resized[T integer | float, From integer](from []From, out *udf.Vector, mem *udf.Arena) ([]T, int) {
	values := udf.Make[T](mem, len(from))[:len(from)]
	isFloat := T(1)/2 != 0
	for row, n := range from {
		values[row] = T(n)
		// As a float the largest Long is 2^63, which some processors convert back to it.
		if (int64(T(n)) != int64(n) || isFloat && int64(n) == math.MaxInt64) && !out.IsNull(row) {
			return nil, row
		}
	}
	return values, AllFit
}

func (s *Source) boolean(row int) (value, fits bool) {
	value, err := strconv.ParseBool(strings.TrimSpace(s.Text(row)))
	return value, err == nil
}

func (s *Source) integer(row int) (int64, bool) {
	switch {
	case s.Exact != nil:
		return s.Exact(row).Int()
	case s.Float != nil:
		return Whole(s.Float(row))
	default:
		return parseInt(strings.TrimSpace(s.Text(row)))
	}
}

func (s *Source) float(row, size int) (float64, bool) {
	switch {
	case s.Exact != nil:
		return s.Exact(row).Float(size)
	case s.Float != nil:
		return Narrow(s.Float(row), size)
	default:
		f, err := strconv.ParseFloat(strings.TrimSpace(s.Text(row)), size)
		return f, err == nil
	}
}

func (s *Source) time(row int) Time {
	if s.Time != nil {
		return s.Time(row)
	}
	return parseTime(s.Text(row))
}
