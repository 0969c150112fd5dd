package udf

// Vector is one column of a batch. Of its data slices only the one for
// Type.Kind is used, and it is Len long. A host (DuckDB, Arrow) points the
// slices of an argument at its own memory, so they are read-only and die with
// the call. The data of a NULL row is arbitrary, but safe to read.
type Vector struct {
	Type  Type
	Len   int
	Valid Bitmap // nil when no row is NULL

	Strings    []string
	Ints       []int32
	Booleans   []bool
	Bytes      []int8
	Shorts     []int16
	Longs      []int64
	Floats     []float32
	Doubles    []float64
	Dates      []Date
	Timestamps []Timestamp

	// Row i of a Seq is Spans[i] of Elems; of a Map, of Keys and Elems.
	Spans []Span
	Keys  *Vector
	Elems *Vector
}

// Span is a run of rows in a child vector.
type Span struct{ Offset, Len uint64 }

// Bitmap has one bit a row, lowest first, set where the row is not NULL.
type Bitmap []uint64

// IsNull reports whether row i is NULL.
func (v *Vector) IsNull(i int) bool {
	return v.Valid != nil && v.Valid[i>>6]&(1<<(i&63)) == 0
}
