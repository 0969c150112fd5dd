package udfarrow

import (
	"errors"
	"math"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"

	"github.com/udfgen/udfgen/runtime/udf"
)

var errTooLarge = errors.New("the result is too large for Arrow's 32-bit offsets; apply the UDF to fewer rows at a time")

// writer appends vectors to builders of their [DataType].
type writer struct{ valid []bool }

func (w *writer) write(out array.Builder, v *udf.Vector, from, n int) error {
	to := from + n
	switch out := out.(type) {
	case *array.StringBuilder:
		return writeStrings(out, v, from, to)
	case *array.Int32Builder:
		out.AppendValues(v.Ints[from:to], w.validity(v, from, to))
	case *array.BooleanBuilder:
		out.AppendValues(v.Booleans[from:to], w.validity(v, from, to))
	case *array.Int8Builder:
		out.AppendValues(v.Bytes[from:to], w.validity(v, from, to))
	case *array.Int16Builder:
		out.AppendValues(v.Shorts[from:to], w.validity(v, from, to))
	case *array.Int64Builder:
		out.AppendValues(v.Longs[from:to], w.validity(v, from, to))
	case *array.Float32Builder:
		out.AppendValues(v.Floats[from:to], w.validity(v, from, to))
	case *array.Float64Builder:
		out.AppendValues(v.Doubles[from:to], w.validity(v, from, to))
	case *array.Date32Builder:
		out.AppendValues(recast[arrow.Date32](v.Dates[from:to]), w.validity(v, from, to))
	case *array.TimestampBuilder:
		out.AppendValues(recast[arrow.Timestamp](v.Timestamps[from:to]), w.validity(v, from, to))
	case *array.ListBuilder:
		return w.writeSpans(out.Append, nil, out.ValueBuilder(), v, from, to)
	case *array.MapBuilder:
		return w.writeSpans(out.Append, out.KeyBuilder(), out.ItemBuilder(), v, from, to)
	}
	return nil
}

// recast views a slice as one of another type of the same width.
func recast[To, From ~int32 | ~int64](values []From) []To {
	return arrow.GetData[To](arrow.GetBytes(values))
}

func (w *writer) validity(v *udf.Vector, from, to int) []bool {
	if v.Valid == nil {
		return nil
	}
	w.valid = w.valid[:0]
	for i := from; i < to; i++ {
		w.valid = append(w.valid, !v.IsNull(i))
	}
	return w.valid
}

func writeStrings(out *array.StringBuilder, v *udf.Vector, from, to int) error {
	size := 0
	for _, s := range v.Strings[from:to] {
		size += len(s)
	}
	if size > math.MaxInt32-out.DataLen() {
		return errTooLarge
	}
	if size > out.DataCap()-out.DataLen() {
		// arrow-go reserves exactly what is asked, and would copy it all for each batch.
		out.ReserveData(max(size, out.DataLen()))
	}
	for i := from; i < to; i++ {
		if v.IsNull(i) {
			out.AppendNull()
		} else {
			out.Append(v.Strings[i])
		}
	}
	return nil
}

// writeSpans appends lists, or maps if there is a builder for keys.
func (w *writer) writeSpans(start func(valid bool), keys, elems array.Builder, v *udf.Vector, from, to int) error {
	for i := from; i < to; i++ {
		start(!v.IsNull(i))
		offset, n := int(v.Spans[i].Offset), int(v.Spans[i].Len)
		if v.IsNull(i) || n == 0 {
			continue
		}
		if n > math.MaxInt32-elems.Len() {
			return errTooLarge
		}
		if keys != nil {
			if err := w.write(keys, v.Keys, offset, n); err != nil {
				return err
			}
		}
		if err := w.write(elems, v.Elems, offset, n); err != nil {
			return err
		}
	}
	return nil
}
