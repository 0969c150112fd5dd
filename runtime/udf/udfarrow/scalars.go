package udfarrow

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/decimal128"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/udf"
)

func readStrings(s source) ([]string, error) {
	if encoded, ok := s.Array.(*array.Dictionary); ok {
		return readDictionary(s, encoded)
	}
	arr, ok := s.Array.(array.StringLike)
	if !ok {
		return nil, errMismatch
	}
	return convert(s, func(i int) (string, bool) { return arr.Value(i), true })
}

func readDictionary(s source, encoded *array.Dictionary) ([]string, error) {
	words, ok := encoded.Dictionary().(array.StringLike)
	if !ok {
		return nil, errMismatch
	}
	if v := s.vector; words.NullN() > 0 {
		v.Valid = udf.Make[uint64](s.mem, (v.Len+63)/64)
		for i := range v.Len {
			if encoded.IsValid(s.from+i) && words.IsValid(encoded.GetValueIndex(s.from+i)) {
				bitutil.SetBit(arrow.GetBytes(v.Valid), i)
			}
		}
	}
	return convert(s, func(i int) (string, bool) { return words.Value(encoded.GetValueIndex(i)), true })
}

func readBooleans(s source) ([]bool, error) {
	arr, ok := s.Array.(*array.Boolean)
	if !ok {
		return nil, errMismatch
	}
	return convert(s, func(i int) (bool, bool) { return arr.Value(i), true })
}

type (
	number interface {
		int8 | int16 | int32 | int64 | float32 | float64
	}
	integer interface {
		int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
	}
)

func readIntegers[T number](s source) ([]T, error) {
	switch arr := s.Array.(type) {
	case arrow.TypedArray[T]:
		return view[T](s), nil
	case *array.Int8:
		return convertIntegers[T](s, arr.Values())
	case *array.Int16:
		return convertIntegers[T](s, arr.Values())
	case *array.Int32:
		return convertIntegers[T](s, arr.Values())
	case *array.Int64:
		return convertIntegers[T](s, arr.Values())
	case *array.Uint8:
		return convertIntegers[T](s, arr.Values())
	case *array.Uint16:
		return convertIntegers[T](s, arr.Values())
	case *array.Uint32:
		return convertIntegers[T](s, arr.Values())
	case *array.Uint64:
		return convertIntegers[T](s, arr.Values())
	}
	return nil, errMismatch
}

func convertIntegers[T number, From integer](s source, values []From) ([]T, error) {
	rounds := s.vector.Type.Kind == udf.KindFloat || s.vector.Type.Kind == udf.KindDouble
	return convert(s, func(i int) (T, bool) {
		x := values[i]
		return T(x), rounds || From(T(x)) == x && (T(x) < 0) == (x < 0)
	})
}

func readFloats[T float32 | float64](s source) ([]T, error) {
	var at func(i int) float64
	switch arr := s.Array.(type) {
	case arrow.TypedArray[T]:
		return view[T](s), nil
	case *array.Float32:
		at = func(i int) float64 { return float64(arr.Value(i)) }
	case *array.Float64:
		at = arr.Value
	case *array.Decimal128:
		scale := arr.DataType().(*arrow.Decimal128Type).Scale
		at = func(i int) float64 { return nearestFloat(arr.Value(i), scale) }
	default:
		return readIntegers[T](s)
	}
	return convert(s, func(i int) (T, bool) {
		x := at(i)
		return T(x), math.IsInf(float64(T(x)), 0) == math.IsInf(x, 0)
	})
}

// nearestFloat rounds once. Arrow's own conversion makes 1.15 1.1500000000000001.
func nearestFloat(unscaled decimal128.Num, scale int32) float64 {
	const exactDigits, exactPower = 15, 22
	if unscaled.FitsInPrecision(exactDigits) && scale >= 0 && scale <= exactPower {
		return float64(int64(unscaled.LowBits())) / math.Pow10(int(scale))
	}
	x, _ := strconv.ParseFloat(fmt.Sprintf("%de%d", unscaled.BigInt(), -scale), 64)
	return x
}

func readDates(s source) ([]udf.Date, error) {
	switch arr := s.Array.(type) {
	case *array.Date32:
		return view[udf.Date](s), nil
	case *array.Date64:
		return convert(s, func(i int) (udf.Date, bool) {
			t := time.UnixMilli(int64(arr.Value(i))).UTC()
			return udf.DateOf(t), udf.DateOf(t).Time().Year() == t.Year()
		})
	}
	return nil, errMismatch
}

// readTimestamps takes a timestamp without a zone as the clock's time in zone.
func readTimestamps(s source, zone *time.Location) ([]udf.Timestamp, error) {
	arr, ok := s.Array.(*array.Timestamp)
	if !ok {
		return nil, errMismatch
	}
	typ := arr.DataType().(*arrow.TimestampType)
	isInstant := typ.TimeZone != "" || zone == time.UTC
	if isInstant && typ.Unit == arrow.Microsecond {
		return view[udf.Timestamp](s), nil
	}
	return convert(s, func(i int) (udf.Timestamp, bool) {
		t := arr.Value(i).ToTime(typ.Unit)
		if !isInstant {
			t = calendar.FromWallClock(t, zone)
		}
		micros := udf.TimestampOf(t)
		return micros, micros.Time().Unix() == t.Unix()
	})
}
