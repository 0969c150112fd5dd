package value

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Parse reads a value of type t. Beside the package's own encoding it takes an
// object for a Map, and an instant with any offset or none, which means zone.
func Parse(t udf.Type, text []byte, zone *time.Location) (Value, error) {
	return parse(t, gjson.ParseBytes(text), zone)
}

// ParseRow reads an array with one value for each of types.
func ParseRow(types []udf.Type, text []byte, zone *time.Location) ([]Value, error) {
	array := gjson.ParseBytes(text)
	items := array.Array()
	if !array.IsArray() || len(items) != len(types) {
		return nil, fmt.Errorf("%s is not a row of %d values", text, len(types))
	}
	row := make([]Value, len(types))
	for i, item := range items {
		var err error
		if row[i], err = parse(types[i], item, zone); err != nil {
			return nil, err
		}
	}
	return row, nil
}

func parse(t udf.Type, j gjson.Result, zone *time.Location) (v Value, err error) {
	if j.Type == gjson.Null {
		return Null, nil
	}
	switch {
	case t.Kind == udf.KindSeq && j.IsArray():
		for _, item := range j.Array() {
			elem, err := parse(*t.Elem, item, zone)
			if err != nil {
				return v, err
			}
			v.Items = append(v.Items, elem)
		}
		return v, nil
	case t.Kind == udf.KindMap && j.Type == gjson.JSON:
		j.ForEach(func(key, item gjson.Result) bool {
			if j.IsArray() {
				key, item = item.Get("0"), item.Get("1")
			}
			err = v.addEntry(t, key, item, zone)
			return err == nil
		})
		return v, err
	case j.Type == gjson.String:
		return ParseText(t.Kind, j.Str, zone)
	case j.Type != gjson.JSON && t.Kind != udf.KindString:
		return ParseText(t.Kind, j.Raw, zone)
	}
	return v, fmt.Errorf("%s is not of type %s", j.Raw, t)
}

func (v *Value) addEntry(t udf.Type, key, item gjson.Result, zone *time.Location) error {
	k, err := parse(*t.Key, key, zone)
	if err != nil {
		return err
	}
	if k.Null {
		return fmt.Errorf("a key of a %s is null", t)
	}
	elem, err := parse(*t.Elem, item, zone)
	v.Keys, v.Items = append(v.Keys, k), append(v.Items, elem)
	return err
}

// ParseText reads a scalar from its text.
func ParseText(kind udf.Kind, text string, zone *time.Location) (v Value, err error) {
	switch kind {
	case udf.KindString:
		v.Text = text
	case udf.KindBoolean:
		if text == "true" {
			v.Int = 1
		} else if text != "false" {
			err = strconv.ErrSyntax
		}
	case udf.KindByte, udf.KindShort, udf.KindInt, udf.KindLong:
		v.Int, err = strconv.ParseInt(text, 10, Bits(kind))
	case udf.KindFloat:
		v.Float, err = strconv.ParseFloat(text, 32)
	case udf.KindDouble:
		v.Float, err = strconv.ParseFloat(text, 64)
	case udf.KindDate:
		var day time.Time
		day, err = calendar.ParseDate(text)
		v.Int = int64(udf.DateOf(day))
	case udf.KindTimestamp:
		var instant time.Time
		instant, err = calendar.ParseInstant(text, zone)
		v.Int = int64(udf.TimestampOf(instant))
	default:
		err = strconv.ErrSyntax
	}
	if err != nil {
		return v, fmt.Errorf("%q is not of type %s", text, kind)
	}
	return v, nil
}

// JSON encodes v, of type t.
func (v Value) JSON(t udf.Type) json.RawMessage { return v.appendJSON(nil, t) }

// RowJSON encodes a row as an array.
func RowJSON(types []udf.Type, row []Value) json.RawMessage {
	return appendArray(nil, len(row), func(dst []byte, i int) []byte { return row[i].appendJSON(dst, types[i]) })
}

func (v Value) appendJSON(dst []byte, t udf.Type) []byte {
	if v.Null {
		return append(dst, "null"...)
	}
	switch t.Kind {
	case udf.KindString:
		return escape.AppendJSON(dst, v.Text)
	case udf.KindBoolean:
		return strconv.AppendBool(dst, v.Int != 0)
	case udf.KindFloat:
		return appendFloat(dst, v.Float, 32)
	case udf.KindDouble:
		return appendFloat(dst, v.Float, 64)
	case udf.KindDate:
		return appendTime(dst, udf.Date(v.Int).Time(), time.DateOnly)
	case udf.KindTimestamp:
		return appendTime(dst, udf.Timestamp(v.Int).Time(), "2006-01-02T15:04:05.000000Z")
	case udf.KindSeq:
		return appendArray(dst, len(v.Items), func(dst []byte, i int) []byte { return v.Items[i].appendJSON(dst, *t.Elem) })
	case udf.KindMap:
		return appendArray(dst, len(v.Keys), func(dst []byte, i int) []byte {
			return append(dst, RowJSON([]udf.Type{*t.Key, *t.Elem}, []Value{v.Keys[i], v.Items[i]})...)
		})
	default:
		return strconv.AppendInt(dst, v.Int, 10)
	}
}

func appendArray(dst []byte, n int, appendItem func([]byte, int) []byte) []byte {
	dst = append(dst, '[')
	for i := range n {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(dst, i)
	}
	return append(dst, ']')
}

func appendFloat(dst []byte, f float64, bits int) []byte {
	switch {
	case math.IsNaN(f):
		return append(dst, `"NaN"`...)
	case math.IsInf(f, 1):
		return append(dst, `"Infinity"`...)
	case math.IsInf(f, -1):
		return append(dst, `"-Infinity"`...)
	case f == 0 && math.Signbit(f):
		return append(dst, `"-0.0"`...)
	}
	return strconv.AppendFloat(dst, f, 'g', -1, bits)
}

func appendTime(dst []byte, t time.Time, layout string) []byte {
	dst = append(dst, '"')
	if t.Year() > 9999 {
		dst = append(dst, '+')
	}
	return append(t.AppendFormat(dst, layout), '"')
}
