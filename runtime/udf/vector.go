package udf

import "slices"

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

	spareBits Bitmap // Valid's memory, between batches
}

// Span is a run of rows in a child vector.
type Span struct{ Offset, Len uint64 }

// Bitmap has one bit a row, lowest first, set where the row is not NULL.
type Bitmap []uint64

// IsNull reports whether row i is NULL.
func (v *Vector) IsNull(i int) bool {
	return v.Valid != nil && v.Valid[i>>6]&(1<<(i&63)) == 0
}

// SetNull makes row i of a result NULL.
func (v *Vector) SetNull(i int) {
	v.ensureValid()
	v.Valid[i>>6] &^= 1 << (i & 63)
}

// addNulls makes NULL every row that is NULL in valid.
func (v *Vector) addNulls(valid Bitmap) {
	v.ensureValid()
	for w := range v.Valid {
		v.Valid[w] &= valid[w]
	}
}

func (v *Vector) ensureValid() {
	if v.Valid == nil {
		v.Valid = v.spareBits[:0]
		v.extendValid(0)
	}
}

// extendValid sizes the bitmap to Len, with every row from the given one valid.
func (v *Vector) extendValid(from int) {
	v.Valid = v.Valid[:(from+63)>>6]
	if from&63 != 0 {
		v.Valid[from>>6] |= ^uint64(0) << (from & 63)
	}
	for len(v.Valid)<<6 < v.Len {
		v.Valid = append(v.Valid, ^uint64(0))
	}
	v.spareBits = v.Valid
}

// hasNull reports whether any of n rows is NULL.
func (v *Vector) hasNull(from, n int) bool {
	if v.Valid == nil {
		return false
	}
	if word, offset := from>>6, from&63; offset+n < 64 && word < len(v.Valid) {
		return ^v.Valid[word]>>offset&(1<<n-1) != 0
	}
	for i, end := from, from+n; i < end; {
		width := min(64-i&63, end-i)
		if (^v.Valid[i>>6]>>(i&63))<<(64-width) != 0 {
			return true
		}
		i += width
	}
	return false
}

// reset makes v a result of n rows, none NULL, in the memory that it has.
func (v *Vector) reset(t Type, n int) {
	v.Type, v.Valid = t, nil
	v.resize(n)
	// Rows that end up NULL must not point at the memory of an earlier batch.
	clear(v.Strings)
	clear(v.Spans)
	v.Keys, v.Elems = resetChild(v.Keys, t.Key), resetChild(v.Elems, t.Elem)
}

func resetChild(v *Vector, t *Type) *Vector {
	if t == nil {
		return nil
	}
	if v == nil {
		v = new(Vector)
	}
	v.reset(*t, 0)
	return v
}

// resize keeps the first n rows, or adds rows that are not NULL.
func (v *Vector) resize(n int) {
	kept := min(v.Len, n)
	v.Len = n
	if v.Valid != nil {
		v.extendValid(kept)
	}
	switch v.Type.Kind {
	case KindString:
		setLen(&v.Strings, n)
		clear(v.Strings[kept:])
	case KindInt:
		setLen(&v.Ints, n)
	case KindBoolean:
		setLen(&v.Booleans, n)
	case KindByte:
		setLen(&v.Bytes, n)
	case KindShort:
		setLen(&v.Shorts, n)
	case KindLong:
		setLen(&v.Longs, n)
	case KindFloat:
		setLen(&v.Floats, n)
	case KindDouble:
		setLen(&v.Doubles, n)
	case KindDate:
		setLen(&v.Dates, n)
	case KindTimestamp:
		setLen(&v.Timestamps, n)
	case KindSeq, KindMap:
		setLen(&v.Spans, n)
		clear(v.Spans[kept:])
	}
}

func setLen[T any](s *[]T, n int) {
	if n > cap(*s) {
		*s = slices.Grow(*s, n-len(*s))
	}
	*s = (*s)[:n]
}
