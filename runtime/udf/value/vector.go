package value

import "github.com/udfgen/udfgen/runtime/udf"

// Vector returns values, of type t, as a column.
func Vector(t udf.Type, values []Value) udf.Vector {
	column := udf.Vector{Type: t, Len: len(values)}
	valid := make(udf.Bitmap, (len(values)+63)/64)
	var keys, items []Value
	for i, v := range values {
		if v.Null {
			column.Valid = valid
		} else {
			valid[i/64] |= 1 << (i % 64)
		}
		switch t.Kind {
		case udf.KindString:
			column.Strings = append(column.Strings, v.Text)
		case udf.KindBoolean:
			column.Booleans = append(column.Booleans, v.Int != 0)
		case udf.KindByte:
			column.Bytes = append(column.Bytes, int8(v.Int))
		case udf.KindShort:
			column.Shorts = append(column.Shorts, int16(v.Int))
		case udf.KindInt:
			column.Ints = append(column.Ints, int32(v.Int))
		case udf.KindLong:
			column.Longs = append(column.Longs, v.Int)
		case udf.KindFloat:
			column.Floats = append(column.Floats, float32(v.Float))
		case udf.KindDouble:
			column.Doubles = append(column.Doubles, v.Float)
		case udf.KindDate:
			column.Dates = append(column.Dates, udf.Date(v.Int))
		case udf.KindTimestamp:
			column.Timestamps = append(column.Timestamps, udf.Timestamp(v.Int))
		case udf.KindSeq, udf.KindMap:
			column.Spans = append(column.Spans, udf.Span{Offset: uint64(len(items)), Len: uint64(len(v.Items))})
			keys, items = append(keys, v.Keys...), append(items, v.Items...)
		}
	}
	if t.Key != nil {
		column.Keys = new(Vector(*t.Key, keys))
	}
	if t.Elem != nil {
		column.Elems = new(Vector(*t.Elem, items))
	}
	return column
}

// At returns row i of a column. Its strings share the column's memory.
func At(column *udf.Vector, i int) (v Value) {
	if column.IsNull(i) {
		return Null
	}
	switch column.Type.Kind {
	case udf.KindString:
		v.Text = column.Strings[i]
	case udf.KindBoolean:
		if column.Booleans[i] {
			v.Int = 1
		}
	case udf.KindByte:
		v.Int = int64(column.Bytes[i])
	case udf.KindShort:
		v.Int = int64(column.Shorts[i])
	case udf.KindInt:
		v.Int = int64(column.Ints[i])
	case udf.KindLong:
		v.Int = column.Longs[i]
	case udf.KindFloat:
		v.Float = float64(column.Floats[i])
	case udf.KindDouble:
		v.Float = column.Doubles[i]
	case udf.KindDate:
		v.Int = int64(column.Dates[i])
	case udf.KindTimestamp:
		v.Int = int64(column.Timestamps[i])
	case udf.KindSeq, udf.KindMap:
		span := column.Spans[i]
		for j := int(span.Offset); j < int(span.Offset+span.Len); j++ {
			v.Items = append(v.Items, At(column.Elems, j))
			if column.Type.Kind == udf.KindMap {
				v.Keys = append(v.Keys, At(column.Keys, j))
			}
		}
	}
	return v
}

// Format spells v, of type t, for a message.
func (v Value) Format(t udf.Type) string {
	column := Vector(t, []Value{v})
	return column.Format(0)
}
