package udf

import (
	"reflect"
	"sync"
	"time"
)

// Scalar is one of the ten types, or Go's int (a Long) or time.Time (a Timestamp).
type Scalar interface {
	string | int32 | bool | int8 | int16 | int64 | float32 | float64 | Date | Timestamp | int | time.Time
}

// Forms are the nullable and collection forms of T that are a [Value].
type Forms[T Scalar] interface {
	Null[T] | *T | []T | []Null[T] | []*T | Null[[]T] | map[string]T
}

// Value is a type whose codec is implied. Go allows 100 terms in a union, so
// deeper types are registered with an explicit [Codec].
type Value interface {
	Scalar |
		Forms[string] | Forms[int32] | Forms[bool] | Forms[int8] | Forms[int16] | Forms[int64] |
		Forms[float32] | Forms[float64] | Forms[Date] | Forms[Timestamp] | Forms[int] | Forms[time.Time]
}

// CodecOf returns the codec of T.
func CodecOf[T Value]() *Codec[T] { return valueCodecs()[reflect.TypeFor[T]()].(*Codec[T]) }

type codecTable map[reflect.Type]any

var valueCodecs = sync.OnceValue(func() codecTable {
	table := codecTable{}
	addForms(table, String)
	addForms(table, Int)
	addForms(table, Boolean)
	addForms(table, Byte)
	addForms(table, Short)
	addForms(table, Long)
	addForms(table, Float)
	addForms(table, Double)
	addForms(table, Day)
	addForms(table, Instant)
	addForms(table, IntAsLong)
	addForms(table, TimeAsTimestamp)
	return table
})

func addForms[T Scalar](table codecTable, c *Codec[T]) {
	table[reflect.TypeFor[T]()] = c
	table[reflect.TypeFor[Null[T]]()] = NullOf(c)
	table[reflect.TypeFor[*T]()] = PointerTo(c)
	table[reflect.TypeFor[[]T]()] = SeqOf(c)
	table[reflect.TypeFor[[]Null[T]]()] = SeqOf(NullOf(c))
	table[reflect.TypeFor[[]*T]()] = SeqOf(PointerTo(c))
	table[reflect.TypeFor[Null[[]T]]()] = NullOf(SeqOf(c))
	table[reflect.TypeFor[map[string]T]()] = MapOf(String, c)
}
