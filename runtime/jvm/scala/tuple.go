// Package scala holds the collections, tuples and Try that generated code uses,
// with Scala 2.13's order of iteration. A sequence is a Go slice, which nothing
// here changes.
package scala

// Try is a value or the exception that its computation threw.
type Try[T any] struct {
	V   T
	Err error
}

// Success returns a Try that holds v.
func Success[T any](v T) Try[T] { return Try[T]{V: v} }

// Pair returns the tuple (a, b).
func Pair[A, B any](a A, b B) Tuple2[A, B] { return Tuple2[A, B]{a, b} }

// Tuple2 is a tuple of 2 items.
type Tuple2[A, B any] struct {
	V1 A
	V2 B
}

func (t Tuple2[A, B]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2))
}

// Tuple3 is a tuple of 3 items.
type Tuple3[A, B, C any] struct {
	V1 A
	V2 B
	V3 C
}

func (t Tuple3[A, B, C]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3))
}

// Tuple4 is a tuple of 4 items.
type Tuple4[A, B, C, D any] struct {
	V1 A
	V2 B
	V3 C
	V4 D
}

func (t Tuple4[A, B, C, D]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4))
}

// Tuple5 is a tuple of 5 items.
type Tuple5[A, B, C, D, E any] struct {
	V1 A
	V2 B
	V3 C
	V4 D
	V5 E
}

func (t Tuple5[A, B, C, D, E]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4), Hash(t.V5))
}

// Tuple6 is a tuple of 6 items.
type Tuple6[A, B, C, D, E, F any] struct {
	V1 A
	V2 B
	V3 C
	V4 D
	V5 E
	V6 F
}

func (t Tuple6[A, B, C, D, E, F]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4), Hash(t.V5), Hash(t.V6))
}

// Tuple7 is a tuple of 7 items.
type Tuple7[A, B, C, D, E, F, G any] struct {
	V1 A
	V2 B
	V3 C
	V4 D
	V5 E
	V6 F
	V7 G
}

func (t Tuple7[A, B, C, D, E, F, G]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4), Hash(t.V5), Hash(t.V6), Hash(t.V7))
}

// Tuple8 is a tuple of 8 items.
type Tuple8[A, B, C, D, E, F, G, H any] struct {
	V1 A
	V2 B
	V3 C
	V4 D
	V5 E
	V6 F
	V7 G
	V8 H
}

func (t Tuple8[A, B, C, D, E, F, G, H]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4), Hash(t.V5), Hash(t.V6), Hash(t.V7), Hash(t.V8))
}

// Tuple9 is a tuple of 9 items.
type Tuple9[A, B, C, D, E, F, G, H, I any] struct {
	V1 A
	V2 B
	V3 C
	V4 D
	V5 E
	V6 F
	V7 G
	V8 H
	V9 I
}

func (t Tuple9[A, B, C, D, E, F, G, H, I]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4), Hash(t.V5), Hash(t.V6), Hash(t.V7), Hash(t.V8), Hash(t.V9))
}

// Tuple10 is a tuple of 10 items.
type Tuple10[A, B, C, D, E, F, G, H, I, J any] struct {
	V1  A
	V2  B
	V3  C
	V4  D
	V5  E
	V6  F
	V7  G
	V8  H
	V9  I
	V10 J
}

func (t Tuple10[A, B, C, D, E, F, G, H, I, J]) hash() int32 {
	return tupleHash(Hash(t.V1), Hash(t.V2), Hash(t.V3), Hash(t.V4), Hash(t.V5), Hash(t.V6), Hash(t.V7), Hash(t.V8), Hash(t.V9), Hash(t.V10))
}
