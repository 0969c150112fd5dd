package frame

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
)

const sliceBatchRows = 8192

// FromSlice copies rows into a DataFrame. The exported fields of a struct become
// columns, as [Collect] describes; any other T gives one column, "value". A nil
// pointer, slice or map is NULL.
func FromSlice[T any](s *Session, rows []T) *DataFrame {
	t := reflect.TypeFor[T]()
	e, err := newEncoder(t, nil)
	if err != nil {
		return s.failed(err)
	}
	fields := []arrow.Field{{Name: "value", Type: e.dataType, Nullable: true}}
	if isRecord(t) {
		fields = e.fields
	}
	schema := arrow.NewSchema(fields, nil)
	return s.load(context.Background(), schema, func(yield func(arrow.RecordBatch, error) bool) {
		for chunk := range slices.Chunk(rows, sliceBatchRows) {
			batch := e.batch(schema, reflect.ValueOf(chunk))
			more := yield(batch, nil)
			if batch.Release(); !more {
				return
			}
		}
	})
}

// encoder appends Go values of one type to an Arrow builder.
type encoder struct {
	dataType arrow.DataType
	fields   []arrow.Field // of a struct
	append   func(array.Builder, reflect.Value)
}

func (e *encoder) batch(schema *arrow.Schema, rows reflect.Value) arrow.RecordBatch {
	builder := array.NewBuilder(memory.DefaultAllocator, e.dataType)
	defer builder.Release()
	for i := range rows.Len() {
		e.append(builder, rows.Index(i))
	}
	values := builder.NewArray()
	defer values.Release()
	if records, ok := values.(*array.Struct); ok && isRecord(rows.Type().Elem()) {
		return array.RecordFromStructArray(records, schema)
	}
	return array.NewRecordBatch(schema, []arrow.Array{values}, int64(rows.Len()))
}

func encoderOf[B array.Builder](dataType arrow.DataType, add func(B, reflect.Value)) *encoder {
	return &encoder{dataType: dataType, append: func(b array.Builder, v reflect.Value) {
		if kind := v.Kind(); (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil() {
			b.AppendNull()
		} else if typed, ok := b.(B); ok {
			add(typed, v)
		}
	}}
}

type appender[T any] interface {
	array.Builder
	Append(T)
}

type number interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

func numbers[T, Wide number](dataType arrow.DataType, get func(reflect.Value) Wide) *encoder {
	return encoderOf(dataType, func(b appender[T], v reflect.Value) { b.Append(T(get(v))) })
}

var scalarEncoders = map[reflect.Kind]*encoder{
	reflect.Int8:    numbers[int8](arrow.PrimitiveTypes.Int8, reflect.Value.Int),
	reflect.Int16:   numbers[int16](arrow.PrimitiveTypes.Int16, reflect.Value.Int),
	reflect.Int32:   numbers[int32](arrow.PrimitiveTypes.Int32, reflect.Value.Int),
	reflect.Int64:   numbers[int64](arrow.PrimitiveTypes.Int64, reflect.Value.Int),
	reflect.Int:     numbers[int64](arrow.PrimitiveTypes.Int64, reflect.Value.Int),
	reflect.Uint8:   numbers[uint8](arrow.PrimitiveTypes.Uint8, reflect.Value.Uint),
	reflect.Uint16:  numbers[uint16](arrow.PrimitiveTypes.Uint16, reflect.Value.Uint),
	reflect.Uint32:  numbers[uint32](arrow.PrimitiveTypes.Uint32, reflect.Value.Uint),
	reflect.Uint64:  numbers[uint64](arrow.PrimitiveTypes.Uint64, reflect.Value.Uint),
	reflect.Uint:    numbers[uint64](arrow.PrimitiveTypes.Uint64, reflect.Value.Uint),
	reflect.Float32: numbers[float32](arrow.PrimitiveTypes.Float32, reflect.Value.Float),
	reflect.Float64: numbers[float64](arrow.PrimitiveTypes.Float64, reflect.Value.Float),
	reflect.Bool:    encoderOf(arrow.FixedWidthTypes.Boolean, func(b appender[bool], v reflect.Value) { b.Append(v.Bool()) }),
	// DuckDB takes text on trust, and bytes that are not UTF-8 would derail its functions.
	reflect.String: encoderOf(arrow.BinaryTypes.LargeString, func(b appender[string], v reflect.Value) {
		b.Append(strings.ToValidUTF8(v.String(), "\uFFFD"))
	}),
}

// newEncoder refuses a type that is among its own parents.
func newEncoder(t reflect.Type, parents []reflect.Type) (*encoder, error) {
	if slices.Contains(parents, t) {
		return nil, fmt.Errorf("%s contains itself, which a column cannot", t)
	}
	parents = append(slices.Clip(parents), t)
	switch {
	case t == dateType:
		return numbers[arrow.Date32](arrow.FixedWidthTypes.Date32, reflect.Value.Int), nil
	case t == timestampType:
		return numbers[arrow.Timestamp](arrow.FixedWidthTypes.Timestamp_us, reflect.Value.Int), nil
	case t == timeType:
		return numbers[arrow.Timestamp](arrow.FixedWidthTypes.Timestamp_us, func(v reflect.Value) int64 {
			instant, _ := reflect.TypeAssert[time.Time](v)
			return instant.UnixMicro()
		}), nil
	case isBytes(t):
		return encoderOf(arrow.BinaryTypes.LargeBinary, func(b appender[[]byte], v reflect.Value) { b.Append(v.Bytes()) }), nil
	case scalarEncoders[t.Kind()] != nil:
		return scalarEncoders[t.Kind()], nil
	case isRecord(t):
		return structEncoder(t, parents)
	case t.Kind() == reflect.Map:
		return mapEncoder(t, parents)
	case isNull(t) || t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice:
		return wrapperEncoder(t, parents)
	default:
		return nil, fmt.Errorf("a Go %s cannot be a column", t)
	}
}

// wrapperEncoder handles the types that have one other inside.
func wrapperEncoder(t reflect.Type, parents []reflect.Type) (*encoder, error) {
	if isNull(t) {
		inner, err := newEncoder(t.Field(0).Type, parents)
		if err != nil {
			return nil, err
		}
		return encoderOf(inner.dataType, func(b array.Builder, v reflect.Value) {
			if v.Field(1).Bool() {
				inner.append(b, v.Field(0))
			} else {
				b.AppendNull()
			}
		}), nil
	}
	inner, err := newEncoder(t.Elem(), parents)
	if err != nil {
		return nil, err
	}
	if t.Kind() == reflect.Pointer {
		return encoderOf(inner.dataType, func(b array.Builder, v reflect.Value) { inner.append(b, v.Elem()) }), nil
	}
	return encoderOf(arrow.LargeListOf(inner.dataType), func(b *array.LargeListBuilder, v reflect.Value) {
		b.Append(true)
		for i := range v.Len() {
			inner.append(b.ValueBuilder(), v.Index(i))
		}
	}), nil
}

func mapEncoder(t reflect.Type, parents []reflect.Type) (*encoder, error) {
	if key := t.Key(); key.Kind() == reflect.Pointer || isNull(key) {
		return nil, fmt.Errorf("the keys of %s may be NULL, which a MAP's cannot", t)
	}
	key, err := newEncoder(t.Key(), parents)
	if err != nil {
		return nil, err
	}
	value, err := newEncoder(t.Elem(), parents)
	if err != nil {
		return nil, err
	}
	return encoderOf(arrow.MapOf(key.dataType, value.dataType), func(b *array.MapBuilder, v reflect.Value) {
		b.Append(true)
		// Go's order differs from run to run.
		var entries [][2]reflect.Value // A NaN key cannot be looked up.
		for k, item := range v.Seq2() {
			entries = append(entries, [2]reflect.Value{k, item})
		}
		slices.SortFunc(entries, func(a, b [2]reflect.Value) int { return strings.Compare(fmt.Sprint(a[0]), fmt.Sprint(b[0])) })
		for _, entry := range entries {
			key.append(b.KeyBuilder(), entry[0])
			value.append(b.ItemBuilder(), entry[1])
		}
	}), nil
}

func structEncoder(t reflect.Type, parents []reflect.Type) (*encoder, error) {
	members := membersOf(t)
	if len(members) == 0 {
		return nil, fmt.Errorf("%s has no exported field", t)
	}
	encoders, fields := make([]*encoder, len(members)), make([]arrow.Field, len(members))
	for m, member := range members {
		var err error
		if encoders[m], err = newEncoder(member.Type, parents); err != nil {
			return nil, fmt.Errorf("field %s: %w", member.Name, err)
		}
		fields[m] = arrow.Field{Name: member.name, Type: encoders[m].dataType, Nullable: true}
	}
	e := encoderOf(arrow.StructOf(fields...), func(b *array.StructBuilder, v reflect.Value) {
		b.Append(true)
		for m, member := range members {
			encoders[m].append(b.FieldBuilder(m), v.FieldByIndex(member.Index))
		}
	})
	e.fields = fields
	return e, nil
}
