package udfarrow

import (
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"

	"github.com/udfgen/udfgen/runtime/internal/convert"
	"github.com/udfgen/udfgen/runtime/udf"
)

func (s source) readScalars() error {
	if s.share() {
		return nil
	}
	v, rows := s.vector, s.scalars()
	if !rows.Converts(v.Type.Kind) {
		return errMismatch
	}
	rows.Zone = s.zone
	if row := rows.Fill(v, &s.mem); row != convert.AllFit {
		return convert.Misfit(s.DataType(), s.ValueStr(s.from+row), v.Type)
	}
	return nil
}

// share fills the vector if the array has its type, and reports whether it did.
func (s source) share() bool {
	v, id := s.vector, s.DataType().ID()
	if id != scalarTypes[v.Type.Kind].ID() {
		return false
	}
	switch arr := s.Array.(type) {
	case *array.String:
		v.Strings = copyRows(s, arr.Value)
	case *array.Boolean:
		v.Booleans = copyRows(s, arr.Value)
	case *array.Int8:
		v.Bytes = view[int8](s)
	case *array.Int16:
		v.Shorts = view[int16](s)
	case *array.Int32:
		v.Ints = view[int32](s)
	case *array.Int64:
		v.Longs = view[int64](s)
	case *array.Float32:
		v.Floats = view[float32](s)
	case *array.Float64:
		v.Doubles = view[float64](s)
	case *array.Date32:
		v.Dates = view[udf.Date](s)
	case *array.Timestamp:
		if t := arr.DataType().(*arrow.TimestampType); t.Unit != arrow.Microsecond || t.TimeZone == "" && s.zone != time.UTC {
			return false
		}
		v.Timestamps = view[udf.Timestamp](s)
	}
	return true
}

// scalars shows the rows to the rules of conversion.
func (s source) scalars() (rows convert.Source) {
	from := s.from
	switch arr := s.Array.(type) {
	case array.StringLike:
		rows.Text = func(i int) string { return arr.Value(from + i) }
	case *array.Dictionary:
		rows.Text = s.words(arr)
	case *array.Int8:
		rows.Exact = signed(view[int8](s))
	case *array.Int16:
		rows.Exact = signed(view[int16](s))
	case *array.Int32:
		rows.Ints = view[int32](s)
		rows.Exact = signed(rows.Ints)
	case *array.Int64:
		rows.Longs = view[int64](s)
		rows.Exact = signed(rows.Longs)
	case *array.Uint8:
		rows.Exact = unsigned(view[uint8](s))
	case *array.Uint16:
		rows.Exact = unsigned(view[uint16](s))
	case *array.Uint32:
		rows.Exact = unsigned(view[uint32](s))
	case *array.Uint64:
		rows.Exact = unsigned(view[uint64](s))
	case *array.Decimal128:
		scale := int(arr.DataType().(*arrow.Decimal128Type).Scale)
		rows.Exact = func(i int) convert.Exact {
			unscaled := arr.Value(from + i)
			return convert.Signed(unscaled.HighBits(), unscaled.LowBits()).Decimal(scale)
		}
	case *array.Float32:
		rows.Float = func(i int) float64 { return float64(arr.Value(from + i)) }
	case *array.Float64:
		rows.Float = func(i int) float64 { return arr.Value(from + i) }
	case *array.Date32:
		rows.Time = func(i int) convert.Time { return convert.Time{At: udf.Date(arr.Value(from + i)).Time()} }
	case *array.Date64:
		rows.Time = func(i int) convert.Time { return convert.Time{At: time.UnixMilli(int64(arr.Value(from + i))).UTC()} }
	case *array.Timestamp:
		t := arr.DataType().(*arrow.TimestampType)
		rows.Time = func(i int) convert.Time {
			return convert.Time{At: arr.Value(from + i).ToTime(t.Unit), Zoned: t.TimeZone != ""}
		}
	}
	return rows
}

// words reads a dictionary of strings, and makes NULL the rows whose word is.
func (s source) words(encoded *array.Dictionary) func(int) string {
	words, ok := encoded.Dictionary().(array.StringLike)
	if !ok {
		return nil
	}
	if v := s.vector; words.NullN() > 0 {
		v.Valid = udf.Make[uint64](&s.mem, (v.Len+63)/64)
		for i := range v.Len {
			if encoded.IsValid(s.from+i) && words.IsValid(encoded.GetValueIndex(s.from+i)) {
				bitutil.SetBit(arrow.GetBytes(v.Valid), i)
			}
		}
	}
	return func(i int) string { return words.Value(encoded.GetValueIndex(s.from + i)) }
}

func signed[T int8 | int16 | int32 | int64](values []T) func(int) convert.Exact {
	return func(i int) convert.Exact { return convert.Signed(int64(values[i])>>63, uint64(values[i])) }
}

func unsigned[T uint8 | uint16 | uint32 | uint64](values []T) func(int) convert.Exact {
	return func(i int) convert.Exact { return convert.Unsigned(0, uint64(values[i])) }
}
