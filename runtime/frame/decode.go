package frame

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/spell"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Decoders store row i in dst, which holds its zero value.
type (
	decoder       func(dst reflect.Value, c *engine.Column, i int) error
	recordDecoder func(dst reflect.Value, columns []engine.Column, i int) error
)

func newRecordDecoder(t reflect.Type, fields []engine.Field) (recordDecoder, error) {
	names := make([]string, len(fields))
	for k, f := range fields {
		names[k] = f.Name
	}
	members := membersOf(t)
	if len(members) == 0 {
		return nil, fmt.Errorf("%s has no exported field", t)
	}
	sources, decoders := make([]int, len(members)), make([]decoder, len(members))
	for m, member := range members {
		k := indexOf(names, member.name)
		if k < 0 {
			k = slices.IndexFunc(names, func(name string) bool {
				return strings.EqualFold(strings.ReplaceAll(name, "_", ""), member.name)
			})
		}
		if k < 0 {
			return nil, fmt.Errorf("no column for the field %s of %s\n  hint: %s", member.Name, t,
				cmp.Or(spell.Hint(member.name, names), fmt.Sprintf("tag it `col:\"name\"` with one of %q", names)))
		}
		var err error
		if decoders[m], err = columnDecoder(member.Type, fields[k]); err != nil {
			return nil, err
		}
		sources[m] = k
	}
	return func(dst reflect.Value, columns []engine.Column, i int) error {
		for m, decode := range decoders {
			if err := decode(dst.FieldByIndex(members[m].Index), &columns[sources[m]], i); err != nil {
				return err
			}
		}
		return nil
	}, nil
}

// columnDecoder names the column in its errors.
func columnDecoder(t reflect.Type, f engine.Field) (decoder, error) {
	decode, err := newDecoder(t, f.Type)
	if err != nil {
		return nil, fmt.Errorf("column %q: %w", f.Name, err)
	}
	return func(dst reflect.Value, c *engine.Column, i int) error {
		if err := decode(dst, c, i); err != nil {
			return fmt.Errorf("column %q: %w", f.Name, err)
		}
		return nil
	}, nil
}

func newDecoder(t reflect.Type, from *engine.Type) (decoder, error) {
	decode, err := valueDecoder(t, from)
	if err != nil && from.ID != engine.TypeNull {
		return nil, err
	}
	takesNull := isNull(t) || slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}, t.Kind())
	return func(dst reflect.Value, c *engine.Column, i int) error {
		switch {
		case !c.IsNull(i):
			return decode(dst, c, i)
		case takesNull:
			return nil
		default:
			return fmt.Errorf("a %s cannot hold NULL\n  hint: use *%[1]s or udf.Null[%[1]s]", t)
		}
	}, nil
}

func valueDecoder(t reflect.Type, from *engine.Type) (decoder, error) {
	switch kind := t.Kind(); {
	case kind == reflect.Interface && t.NumMethod() == 0:
		return boxed, nil
	case kind == reflect.Pointer && t != reflect.TypeFor[*big.Int]():
		decode, err := valueDecoder(t.Elem(), from)
		return func(dst reflect.Value, c *engine.Column, i int) error {
			dst.Set(reflect.New(t.Elem()))
			return decode(dst.Elem(), c, i)
		}, err
	case isNull(t):
		decode, err := valueDecoder(t.Field(0).Type, from)
		return func(dst reflect.Value, c *engine.Column, i int) error {
			dst.Field(1).SetBool(true)
			return decode(dst.Field(0), c, i)
		}, err
	case isRecord(t) && from.ID == engine.TypeStruct:
		decode, err := newRecordDecoder(t, from.Fields)
		return func(dst reflect.Value, c *engine.Column, i int) error { return decode(dst, c.Children, i) }, err
	case kind == reflect.Slice && (from.ID == engine.TypeList || from.ID == engine.TypeArray):
		return sliceDecoder(t, from)
	case kind == reflect.Map && from.ID == engine.TypeMap && t.Key().Kind() != reflect.Interface:
		return mapDecoder(t, from)
	}
	if decode := scalarDecoder(t, from); decode != nil {
		return decode, nil
	}
	return nil, fmt.Errorf("a %s cannot hold a %s", t, from)
}

func boxed(dst reflect.Value, c *engine.Column, i int) error {
	if value := c.Value(i); value != nil {
		dst.Set(reflect.ValueOf(value).Convert(dst.Type()))
	}
	return nil
}

func sliceDecoder(t reflect.Type, from *engine.Type) (decoder, error) {
	element, err := newDecoder(t.Elem(), from.Fields[0].Type)
	return func(dst reflect.Value, c *engine.Column, i int) error {
		first, n := int(c.Spans[i].Offset), int(c.Spans[i].Len)
		dst.Set(reflect.MakeSlice(t, n, n))
		for j := range n {
			if err := element(dst.Index(j), &c.Children[0], first+j); err != nil {
				return err
			}
		}
		return nil
	}, err
}

func mapDecoder(t reflect.Type, from *engine.Type) (decoder, error) {
	key, keyErr := newDecoder(t.Key(), from.Fields[0].Type)
	value, valueErr := newDecoder(t.Elem(), from.Fields[1].Type)
	return func(dst reflect.Value, c *engine.Column, i int) error {
		first, n := int(c.Spans[i].Offset), int(c.Spans[i].Len)
		dst.Set(reflect.MakeMapWithSize(t, n))
		for j := first; j < first+n; j++ {
			k, v := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
			if err := errors.Join(key(k, &c.Children[0], j), value(v, &c.Children[1], j)); err != nil {
				return err
			}
			dst.SetMapIndex(k, v)
		}
		return nil
	}, errors.Join(keyErr, valueErr)
}

func scalarDecoder(t reflect.Type, from *engine.Type) decoder {
	zero, id, shape := reflect.Zero(t), from.ID, from.Kind()
	switch {
	case t == timeType && (shape == udf.KindDate || shape == udf.KindTimestamp),
		t == reflect.TypeFor[*big.Int]() && (id == engine.TypeHugeInt || id == engine.TypeUHugeInt || id == engine.TypeBigNum),
		t.Kind() == reflect.Bool && id == engine.TypeBoolean,
		isBytes(t) && id == engine.TypeBlob:
		return boxed
	case t == dateType && shape == udf.KindDate:
		return func(dst reflect.Value, c *engine.Column, i int) error {
			dst.SetInt(int64(c.Dates[i]))
			return nil
		}
	case t == timestampType && shape == udf.KindTimestamp:
		return func(dst reflect.Value, c *engine.Column, i int) error {
			dst.SetInt(int64(c.Timestamps[i]))
			return nil
		}
	case t == dateType || t == timestampType:
		return nil
	case t.Kind() == reflect.String && len(from.Fields) == 0 && id != engine.TypeBlob:
		var text []byte
		return func(dst reflect.Value, c *engine.Column, i int) error {
			text = c.AppendText(text[:0], i)
			dst.SetString(string(text))
			return nil
		}
	case from.Numeric() && (zero.CanInt() || zero.CanUint() || zero.CanFloat()):
		return decodeNumber
	default:
		return nil
	}
}

func decodeNumber(dst reflect.Value, c *engine.Column, i int) error {
	var fits bool
	switch {
	case dst.CanInt():
		var n int64
		n, fits = c.AsInt(i)
		fits = fits && !dst.OverflowInt(n)
		dst.SetInt(n)
	case dst.CanFloat():
		var f float64
		f, fits = c.AsFloat(i, dst.Type().Bits())
		dst.SetFloat(f)
	default:
		var buffer [40]byte
		n, err := strconv.ParseUint(string(c.AppendText(buffer[:0], i)), 10, dst.Type().Bits())
		fits = err == nil
		dst.SetUint(n)
	}
	if !fits {
		return fmt.Errorf("%s does not fit in a %s", c.AppendText(nil, i), dst.Type())
	}
	return nil
}
