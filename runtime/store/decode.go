package store

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/spell"
	"github.com/udfgen/udfgen/runtime/udf"
)

// decoder sets a zero value from a cell. Types are matched once a version.
type decoder func(dst reflect.Value, cell udf.Null[string]) error

// parser is a decoder for a cell that is not NULL.
type parser func(dst reflect.Value, text string) error

// binding maps the features of a version to the fields of a struct.
type binding struct {
	view   *view
	fields []boundField
}

type boundField struct {
	name     string
	index    []int
	position int
	decode   decoder
}

func bind(v *view, target reflect.Type) (*binding, error) {
	if target.Kind() != reflect.Struct {
		return nil, fmt.Errorf("%s is not a struct", target)
	}
	names := make([]string, len(v.features))
	for n, i := range v.features {
		names[n] = v.columns[i].Name
	}
	b := &binding{view: v}
	for _, field := range reflect.VisibleFields(target) {
		tag, option, _ := strings.Cut(field.Tag.Get("store"), ",")
		if field.Anonymous && field.Type.Kind() == reflect.Pointer {
			return nil, fmt.Errorf("field %s: embed the struct, not a pointer to it", field.Name)
		}
		if !field.IsExported() || field.Anonymous || tag == "-" {
			continue
		}
		wanted := cmp.Or(tag, field.Name)
		position := findFeature(names, wanted)
		if position < 0 && option == "optional" {
			continue
		}
		isKey := func(i int) bool { return findFeature([]string{v.columns[i].Name}, wanted) == 0 }
		if position < 0 && slices.ContainsFunc(v.keys, isKey) {
			return nil, fmt.Errorf("field %s: %q is a key, and keys are not features; remove the field, or tag it `store:\"-\"`", field.Name, wanted)
		}
		if position < 0 {
			return nil, fmt.Errorf("field %s: version %s has no feature %q; %s", field.Name, v.manifest.Version, wanted,
				cmp.Or(spell.Hint(wanted, names), fmt.Sprintf("it has %q", names)))
		}
		column := v.columns[v.features[position]]
		decode := decoderFor(column, field.Type)
		if decode == nil {
			return nil, fmt.Errorf("field %s: %s cannot hold the feature %q of type %s", field.Name, field.Type, column.Name, column.typeName())
		}
		b.fields = append(b.fields, boundField{field.Name, field.Index, position, decode})
	}
	return b, nil
}

func findFeature(names []string, wanted string) int {
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(strings.ReplaceAll(name, "_", ""), wanted) })
}

func (b *binding) fill(dst reflect.Value, r row) error {
	for _, field := range b.fields {
		if err := field.decode(dst.FieldByIndex(field.index), r[field.position]); err != nil {
			return fmt.Errorf("field %s: %w", field.name, err)
		}
	}
	return nil
}

var errNull = errors.New("the value is NULL, which only a udf.Null, a pointer, a slice or a map can hold")

// decoderFor returns nil if target cannot hold the column's values.
func decoderFor(c Column, target reflect.Type) decoder {
	inner, open := unwrapNullable(target)
	parse := parserFor(c, inner)
	if parse == nil {
		return nil
	}
	return func(dst reflect.Value, cell udf.Null[string]) error {
		switch {
		case cell.Valid && open != nil:
			return parse(open(dst), cell.V)
		case cell.Valid:
			return parse(dst, cell.V)
		case open == nil && !isCollection(c.Type):
			return errNull
		}
		return nil
	}
}

// unwrapNullable sees through a pointer, or a struct of a value and Valid, as
// udf.Null and the Null types of database/sql are. open marks such a value as
// present and returns its inside; it is nil for any other type.
func unwrapNullable(t reflect.Type) (inner reflect.Type, open func(reflect.Value) reflect.Value) {
	switch {
	case t.Kind() == reflect.Pointer:
		return t.Elem(), func(v reflect.Value) reflect.Value {
			v.Set(reflect.New(t.Elem()))
			return v.Elem()
		}
	case t.Kind() == reflect.Struct && t.NumField() == 2 && t.Field(0).IsExported() &&
		t.Field(1).Name == "Valid" && t.Field(1).Type.Kind() == reflect.Bool:
		return t.Field(0).Type, func(v reflect.Value) reflect.Value {
			v.Field(1).SetBool(true)
			return v.Field(0)
		}
	}
	return t, nil
}

func parserFor(c Column, target reflect.Type) parser {
	zero, kind := reflect.Zero(target), c.Type.Kind
	switch {
	case target.Kind() == reflect.String:
		return func(dst reflect.Value, text string) error { dst.SetString(text); return nil }
	case kind == udf.KindDate, kind == udf.KindTimestamp:
		return timeParser(kind, target)
	case kind == udf.KindBoolean && target.Kind() == reflect.Bool:
		return parseWith(strconv.ParseBool, reflect.Value.SetBool)
	case (isInteger(c.Type) || c.Decimal) && zero.CanInt():
		return parseWith(func(s string) (int64, error) { return strconv.ParseInt(s, 10, target.Bits()) }, reflect.Value.SetInt)
	case (isInteger(c.Type) || c.Decimal) && zero.CanUint():
		return parseWith(func(s string) (uint64, error) { return strconv.ParseUint(s, 10, target.Bits()) }, reflect.Value.SetUint)
	case (isNumber(c.Type) || c.Decimal) && zero.CanFloat():
		bits := min(floatBits(c.Type), target.Bits())
		return parseWith(func(s string) (float64, error) { return strconv.ParseFloat(s, bits) }, reflect.Value.SetFloat)
	case kind == udf.KindSeq && target.Kind() == reflect.Slice:
		return sliceParser(c.Type, target)
	case kind == udf.KindMap && target.Kind() == reflect.Map:
		return mapParser(c.Type, target)
	}
	return nil
}

func parseWith[T any](parse func(string) (T, error), set func(reflect.Value, T)) parser {
	return func(dst reflect.Value, text string) error {
		value, err := parse(text)
		set(dst, value)
		return err
	}
}

func timeParser(kind udf.Kind, target reflect.Type) parser {
	layout := time.RFC3339
	if kind == udf.KindDate {
		layout = time.DateOnly
	}
	parse := func(text string) (time.Time, error) { return calendar.Parse(layout, text) }
	switch {
	case target == reflect.TypeFor[time.Time]():
		return parseWith(parse, func(dst reflect.Value, t time.Time) { dst.Set(reflect.ValueOf(t)) })
	case target == reflect.TypeFor[udf.Date]() && kind == udf.KindDate:
		return parseWith(parse, func(dst reflect.Value, t time.Time) { dst.SetInt(int64(udf.DateOf(t))) })
	case target == reflect.TypeFor[udf.Timestamp]() && kind == udf.KindTimestamp:
		return parseWith(parse, func(dst reflect.Value, t time.Time) { dst.SetInt(t.UnixMicro()) })
	}
	return nil
}

func sliceParser(t udf.Type, target reflect.Type) parser {
	decode := decoderFor(Column{Type: *t.Elem}, target.Elem())
	if decode == nil {
		return nil
	}
	return func(dst reflect.Value, text string) error {
		array := gjson.Parse(text)
		if !array.IsArray() {
			return fmt.Errorf("%.40q is not a JSON array", text)
		}
		items := array.Array()
		dst.Set(reflect.MakeSlice(target, len(items), len(items)))
		for i, item := range items {
			if err := decode(dst.Index(i), textOf(item)); err != nil {
				return err
			}
		}
		return nil
	}
}

func mapParser(t udf.Type, target reflect.Type) parser {
	parseKey, decode := parserFor(Column{Type: *t.Key}, target.Key()), decoderFor(Column{Type: *t.Elem}, target.Elem())
	if parseKey == nil || decode == nil {
		return nil
	}
	return func(dst reflect.Value, text string) error {
		object := gjson.Parse(text)
		if !object.IsObject() {
			return fmt.Errorf("%.40q is not a JSON object", text)
		}
		dst.Set(reflect.MakeMap(target))
		key, elem := reflect.New(target.Key()).Elem(), reflect.New(target.Elem()).Elem()
		for name, value := range object.ForEach {
			elem.SetZero()
			if err := cmp.Or(parseKey(key, name.Str), decode(elem, textOf(value))); err != nil {
				return err
			}
			dst.SetMapIndex(key, elem)
		}
		return nil
	}
}
