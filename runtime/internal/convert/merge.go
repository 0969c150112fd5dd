package convert

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Merger joins vectors of one type into one, in memory that it reuses.
type Merger struct {
	out         udf.Vector
	parts       []*udf.Vector
	interleave  bool // take a row of each part in turn, rather than part after part
	valid       udf.Bitmap
	spans       []udf.Span
	keys, elems *Merger
}

// Pack makes row i of seq hold row i of each of a variadic parameter's loose arguments.
func (m *Merger) Pack(seq *udf.Vector, t udf.Type, args []*udf.Vector, rows int) {
	m.parts, m.interleave = args, true
	m.merge(*t.Elem)
	m.spans = resize(m.spans, rows)
	*seq = udf.Vector{Type: t, Len: rows, Elems: &m.out, Spans: m.spans}
	for i := range seq.Spans {
		seq.Spans[i] = udf.Span{Offset: uint64(i * len(args)), Len: uint64(len(args))}
	}
}

func (m *Merger) merge(t udf.Type) {
	m.out.Type, m.out.Len, m.out.Valid = t, 0, nil
	nulls := false
	for _, part := range m.parts {
		m.out.Len += part.Len
		nulls = nulls || part.Valid != nil
	}
	if nulls {
		m.mergeValidity()
	}
	switch t.Kind {
	case udf.KindString:
		mergeData(m, func(v *udf.Vector) *[]string { return &v.Strings })
	case udf.KindBoolean:
		mergeData(m, func(v *udf.Vector) *[]bool { return &v.Booleans })
	case udf.KindByte:
		mergeData(m, func(v *udf.Vector) *[]int8 { return &v.Bytes })
	case udf.KindShort:
		mergeData(m, func(v *udf.Vector) *[]int16 { return &v.Shorts })
	case udf.KindInt:
		mergeData(m, func(v *udf.Vector) *[]int32 { return &v.Ints })
	case udf.KindLong:
		mergeData(m, func(v *udf.Vector) *[]int64 { return &v.Longs })
	case udf.KindFloat:
		mergeData(m, func(v *udf.Vector) *[]float32 { return &v.Floats })
	case udf.KindDouble:
		mergeData(m, func(v *udf.Vector) *[]float64 { return &v.Doubles })
	case udf.KindDate:
		mergeData(m, func(v *udf.Vector) *[]udf.Date { return &v.Dates })
	case udf.KindTimestamp:
		mergeData(m, func(v *udf.Vector) *[]udf.Timestamp { return &v.Timestamps })
	case udf.KindSeq, udf.KindMap:
		m.mergeCollections(t)
	}
}

// eachPart tells place where the first row of each part goes, and how far apart
// its rows are.
func (m *Merger) eachPart(place func(part *udf.Vector, first, stride int)) {
	end := 0
	for k, part := range m.parts {
		if m.interleave {
			place(part, k, len(m.parts))
		} else {
			place(part, end, 1)
		}
		end += part.Len
	}
}

func mergeData[T any](m *Merger, data func(*udf.Vector) *[]T) {
	merged := resize(*data(&m.out), m.out.Len)
	m.eachPart(func(part *udf.Vector, first, stride int) {
		for i, value := range *data(part) {
			merged[first+i*stride] = value
		}
	})
	*data(&m.out) = merged
}

func (m *Merger) mergeValidity() {
	m.valid = resize(m.valid, (m.out.Len+63)/64)
	clear(m.valid)
	m.eachPart(func(part *udf.Vector, first, stride int) {
		for i := range part.Len {
			if row := first + i*stride; !part.IsNull(i) {
				m.valid[row>>6] |= 1 << (row & 63)
			}
		}
	})
	m.out.Valid = m.valid
}

func (m *Merger) mergeCollections(t udf.Type) {
	if m.elems == nil {
		m.keys, m.elems = new(Merger), new(Merger)
	}
	m.keys.parts, m.elems.parts = m.keys.parts[:0], m.elems.parts[:0]
	m.out.Spans = resize(m.out.Spans, m.out.Len)
	shift := uint64(0)
	m.eachPart(func(part *udf.Vector, first, stride int) {
		for i, span := range part.Spans {
			m.out.Spans[first+i*stride] = udf.Span{Offset: span.Offset + shift, Len: span.Len}
		}
		shift += uint64(part.Elems.Len)
		m.keys.parts, m.elems.parts = append(m.keys.parts, part.Keys), append(m.elems.parts, part.Elems)
	})
	m.elems.merge(*t.Elem)
	m.out.Elems = &m.elems.out
	if t.Kind == udf.KindMap {
		m.keys.merge(*t.Key)
		m.out.Keys = &m.keys.out
	}
}

// resize returns s with length n and arbitrary contents.
func resize[S ~[]T, T any](s S, n int) S { return slices.Grow(s[:0], n)[:n] }
