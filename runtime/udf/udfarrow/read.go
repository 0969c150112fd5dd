package udfarrow

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/decimal128"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/udf"
)

var errMismatch = errors.New("mismatched types")

// ReadBatches hands columns of one length to each as vectors of the given types,
// a run of rows at a time. The vectors die with the call. A timestamp without a
// zone is in UTC.
func ReadBatches(types []udf.Type, columns []arrow.Array, each func([]udf.Vector) error) error {
	if len(columns) != len(types) {
		return fmt.Errorf("there are %d columns for %d types", len(columns), len(types))
	}
	if len(columns) == 0 {
		return nil
	}
	rows := columns[0].Len()
	if err := checkLengths(rows, columns); err != nil {
		return err
	}
	r, vectors := reader{zone: time.UTC}, make([]udf.Vector, len(columns))
	for from := 0; from < rows; from += batchRows {
		r.mem.Reset()
		for i, column := range columns {
			if err := r.read(&vectors[i], types[i], column, from, min(batchRows, rows-from)); err != nil {
				return fmt.Errorf("column %d: %w", i+1, err)
			}
		}
		if err := each(vectors); err != nil {
			return err
		}
	}
	return nil
}

func checkLengths(rows int, arrays []arrow.Array) error {
	if rows < 0 {
		return fmt.Errorf("there cannot be %d rows", rows)
	}
	for i, arr := range arrays {
		if arr == nil || arr.Len() != rows {
			return fmt.Errorf("array %d does not have %d rows", i+1, rows)
		}
	}
	return nil
}

// reader points vectors at Arrow's buffers where the layouts agree, and
// converts into mem where they do not.
type reader struct {
	mem  udf.Arena
	zone *time.Location
}

// source is the rows of an array that a vector is being filled with.
type source struct {
	arrow.Array
	from   int
	vector *udf.Vector
	mem    *udf.Arena
}

func (r *reader) read(v *udf.Vector, t udf.Type, arr arrow.Array, from, n int) (err error) {
	v.Type, v.Len, v.Valid = t, n, nil
	if arr.DataType().ID() == arrow.NULL {
		arr = array.MakeArrayOfNull(memory.DefaultAllocator, DataType(t), n)
		from = 0
	}
	if arr.NullN() > 0 && n > 0 {
		v.Valid = udf.Make[uint64](&r.mem, (n+63)/64)
		bitutil.CopyBitmap(arr.NullBitmapBytes(), arr.Data().Offset()+from, n, arrow.GetBytes(v.Valid), 0)
	}
	s := source{Array: arr, from: from, vector: v, mem: &r.mem}
	switch t.Kind {
	case udf.KindString:
		v.Strings, err = readStrings(s)
	case udf.KindBoolean:
		v.Booleans, err = readBooleans(s)
	case udf.KindByte:
		v.Bytes, err = readIntegers[int8](s)
	case udf.KindShort:
		v.Shorts, err = readIntegers[int16](s)
	case udf.KindInt:
		v.Ints, err = readIntegers[int32](s)
	case udf.KindLong:
		v.Longs, err = readIntegers[int64](s)
	case udf.KindFloat:
		v.Floats, err = readFloats[float32](s)
	case udf.KindDouble:
		v.Doubles, err = readFloats[float64](s)
	case udf.KindDate:
		v.Dates, err = readDates(s)
	case udf.KindTimestamp:
		v.Timestamps, err = readTimestamps(s, r.zone)
	case udf.KindSeq, udf.KindMap:
		err = r.readSpans(s)
	}
	if errors.Is(err, errMismatch) {
		return fmt.Errorf("an array of %s cannot be read as %s", arr.DataType(), t)
	}
	return err
}

// view returns the rows of a fixed-width array without copying them.
func view[T arrow.FixedWidthType](s source) []T {
	if s.vector.Len == 0 {
		return nil
	}
	return arrow.GetValues[T](s.Data(), 1)[s.from:][:s.vector.Len]
}

// convert reads each row that is not NULL, by its index in the array.
func convert[T any](s source, at func(i int) (value T, fits bool)) ([]T, error) {
	values := udf.Make[T](s.mem, s.vector.Len)
	for i := range values {
		if s.vector.IsNull(i) {
			continue
		}
		var fits bool
		if values[i], fits = at(s.from + i); !fits {
			return nil, fmt.Errorf("%s does not fit in the type %s", s.ValueStr(s.from+i), s.vector.Type)
		}
	}
	return values, nil
}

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

// readSpans reads lists or maps, and only that part of their children which
// these rows use.
func (r *reader) readSpans(s source) error {
	v := s.vector
	lists, ok := s.Array.(array.ListLike)
	if _, isMap := s.Array.(*array.Map); !ok || isMap != (v.Type.Kind == udf.KindMap) {
		return errMismatch
	}
	low, high := int64(lists.ListValues().Len()), int64(0)
	for i := range v.Len {
		if start, end := lists.ValueOffsets(s.from + i); !v.IsNull(i) && start < end {
			low, high = min(low, start), max(high, end)
		}
	}
	low = min(low, high)
	v.Spans, _ = convert(s, func(i int) (span udf.Span, fits bool) {
		if start, end := lists.ValueOffsets(i); start < end {
			span = udf.Span{Offset: uint64(start - low), Len: uint64(end - start)}
		}
		return span, true
	})
	readChild := func(child **udf.Vector, t *udf.Type, arr arrow.Array) error {
		if *child == nil {
			*child = new(udf.Vector)
		}
		return r.read(*child, *t, arr, int(low), int(high-low))
	}
	if v.Type.Kind == udf.KindSeq {
		return readChild(&v.Elems, v.Type.Elem, lists.ListValues())
	}
	entries := lists.ListValues().(*array.Struct)
	return errors.Join(readChild(&v.Keys, v.Type.Key, entries.Field(0)), readChild(&v.Elems, v.Type.Elem, entries.Field(1)))
}
