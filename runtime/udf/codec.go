package udf

import "errors"

var (
	errNullElement  = errors.New("a collection holds NULL, but its element type is not nullable")
	errNullKey      = errors.New("a Map key is NULL")
	errDuplicateKey = errors.New("two keys of a Map are equal")
)

// Codec moves values of a Go type in and out of vectors. Codecs compose to any
// depth, as in SeqOf(MapOf(String, NullOf(Int))), so only a supported type has
// one. They hold no state.
type Codec[T any] struct {
	typ      Type
	nullable bool
	// nullIsZero says that a NULL element is read as the zero T.
	nullIsZero bool
	// get reads a row, which is NULL only if the codec is nullable. What it
	// makes comes from a, and is a copy if a's values are kept.
	get func(b *Batch, a *Arena, v *Vector, i int) (T, error)
	put func(b *Batch, v *Vector, i int, x T) error

	// data is set if T is stored as it is.
	data func(v *Vector) []T
	// fill, if set, does the work of get for len(dst) rows.
	fill func(a *Arena, dst []T, v *Vector, from int)
	// views, if set, returns every row of a collection as a view, or nil if
	// some row does not fit T.
	views func(a *Arena, v *Vector) []T
	// compare is set if T can be the key of a Go map.
	compare func(x, y T) int
}

// Type returns the column type.
func (c *Codec[T]) Type() Type { return c.typ }

// Param describes a parameter of this type.
func (c *Codec[T]) Param() Param { return Param{Type: c.typ, Nullable: c.nullable} }

// getSpan reads the elements of one collection, as a view of v if allowed.
func (c *Codec[T]) getSpan(b *Batch, a *Arena, v *Vector, span Span, mayView bool) ([]T, error) {
	from, n := int(span.Offset), int(span.Len)
	if n == 0 {
		return []T{}, nil
	}
	if !c.nullable && v.hasNull(from, n) {
		return c.spanWithNulls(a, v, from, n)
	}
	if mayView && c.data != nil && !a.kept {
		return c.data(v)[from : from+n : from+n], nil
	}
	values := Make[T](a, n)
	if c.fill != nil {
		c.fill(a, values, v, from)
		return values, nil
	}
	for i := range values {
		var err error
		if values[i], err = c.get(b, a, v, from+i); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (c *Codec[T]) spanWithNulls(a *Arena, v *Vector, from, n int) ([]T, error) {
	if !c.nullIsZero {
		return nil, errNullElement
	}
	values := Make[T](a, n)
	for i, x := range c.data(v)[from:][:n] {
		if !v.IsNull(from + i) {
			values[i] = x
		}
	}
	return values, nil
}

// putSpan appends the elements of one collection to v, or none on an error.
func (c *Codec[T]) putSpan(b *Batch, v *Vector, values []T) (Span, error) {
	from := v.Len
	span := Span{Offset: uint64(from), Len: uint64(len(values))}
	v.resize(from + len(values))
	if c.data != nil {
		copy(c.data(v)[from:], values)
		return span, nil
	}
	for i, x := range values {
		if err := c.put(b, v, from+i, x); err != nil {
			v.resize(from)
			return Span{}, err
		}
	}
	return span, nil
}

// Reader reads one argument of a batch.
type Reader[T any] struct {
	direct []T
	codec  *Codec[T]
	batch  *Batch
	arena  *Arena
	vector *Vector
}

// View reads argument arg as values that may share the batch's memory. They
// are read-only, and die with the batch.
func (c *Codec[T]) View(b *Batch, arg int) Reader[T] {
	r := c.reader(b, &b.Mem, arg)
	// One tight loop beats a chain of calls a row, unless most rows are left out.
	if c.views != nil && len(b.rows) == b.Calls && 2*b.Calls >= b.Len {
		r.direct = c.views(&b.viewed, r.vector)
	}
	return r
}

// elements returns all of a child vector, if that is quick and no row of its
// parent holds a NULL that T cannot.
func (c *Codec[T]) elements(a *Arena, parent, child *Vector) (values []T, ok bool) {
	if c.fill == nil {
		return nil, false
	}
	if !c.nullable && child.Valid != nil {
		for i, span := range parent.Spans {
			if !parent.IsNull(i) && child.hasNull(int(span.Offset), int(span.Len)) {
				return nil, false
			}
		}
	}
	if c.data != nil {
		return c.data(child), true
	}
	values = Make[T](a, child.Len)
	c.fill(a, values, child, 0)
	return values, true
}

func cut[T any](values []T, span Span) []T {
	end := span.Offset + span.Len
	return values[span.Offset:end:end]
}

// Copy reads argument arg as values that a function may change and keep.
func (c *Codec[T]) Copy(b *Batch, arg int) Reader[T] { return c.reader(b, &b.kept, arg) }

func (c *Codec[T]) reader(b *Batch, a *Arena, arg int) Reader[T] {
	r := Reader[T]{codec: c, batch: b, arena: a, vector: &b.Args[arg]}
	if c.data != nil && (c.typ.Kind != KindString || !a.kept) {
		r.direct = c.data(r.vector)
	}
	return r
}

// At returns row i. If that does not fit T, the current row fails and At does
// not return.
func (r *Reader[T]) At(i int) T {
	if r.direct != nil {
		return r.direct[i]
	}
	return r.decode(i)
}

func (r *Reader[T]) decode(i int) T {
	x, err := r.codec.get(r.batch, r.arena, r.vector, i)
	if err != nil {
		panic(failure{cause: err, beforeCall: true})
	}
	return x
}

// Writer writes the result of a batch.
type Writer[T any] struct {
	direct []T
	codec  *Codec[T]
	batch  *Batch
}

// Writer returns a writer of b.Out.
func (c *Codec[T]) Writer(b *Batch) Writer[T] {
	w := Writer[T]{codec: c, batch: b}
	if c.data != nil {
		w.direct = c.data(&b.Out)
	}
	return w
}

// Set writes row i. If x does not fit the column, the current row fails.
func (w *Writer[T]) Set(i int, x T) {
	if w.direct != nil {
		w.direct[i] = x
		return
	}
	w.encode(i, x)
}

func (w *Writer[T]) encode(i int, x T) {
	if err := w.codec.put(w.batch, &w.batch.Out, i, x); err != nil {
		w.batch.Fail(err)
	}
}
