package udf

import "slices"

// NullOf returns the codec of a T that may be NULL.
func NullOf[T any](c *Codec[T]) *Codec[Null[T]] {
	null := &Codec[Null[T]]{
		typ: c.typ, nullable: true,
		get: func(b *Batch, a *Arena, v *Vector, i int) (Null[T], error) {
			if v.IsNull(i) {
				return Null[T]{}, nil
			}
			x, err := c.get(b, a, v, i)
			return Some(x), err
		},
		put: func(b *Batch, v *Vector, i int, x Null[T]) error {
			if !x.Valid {
				v.SetNull(i)
				return nil
			}
			return c.put(b, v, i, x.V)
		},
	}
	if c.data != nil {
		null.fill = func(a *Arena, dst []Null[T], v *Vector, from int) {
			for i, x := range c.data(v)[from:][:len(dst)] {
				if dst[i].Valid = !v.IsNull(from + i); dst[i].Valid {
					dst[i].V = x
				}
			}
			if a.kept && c.typ.Kind == KindString {
				for i := range dst {
					s := any(&dst[i].V).(*string)
					*s = a.keep(*s)
				}
			}
		}
	}
	if c.views != nil {
		null.views = func(a *Arena, v *Vector) []Null[T] {
			values := c.views(a, v)
			if values == nil {
				return nil
			}
			rows := Make[Null[T]](a, len(values))
			for i := range rows {
				rows[i].V, rows[i].Valid = values[i], !v.IsNull(i)
			}
			return rows
		}
	}
	return null
}

// ZeroForNull returns the codec of an element whose NULL reads as 0 or false.
// c is that of a number or a Boolean.
func ZeroForNull[T any](c *Codec[T]) *Codec[T] {
	lenient := *c
	lenient.nullIsZero = true
	return &lenient
}

// PointerTo returns the codec of a *T that is nil for NULL.
func PointerTo[T any](c *Codec[T]) *Codec[*T] {
	return &Codec[*T]{
		typ: c.typ, nullable: true,
		get: func(b *Batch, a *Arena, v *Vector, i int) (p *T, err error) {
			if !v.IsNull(i) {
				p = &Make[T](a, 1)[0]
				*p, err = c.get(b, a, v, i)
			}
			return p, err
		},
		put: func(b *Batch, v *Vector, i int, p *T) error {
			if p == nil {
				v.SetNull(i)
				return nil
			}
			return c.put(b, v, i, *p)
		},
	}
}

// SeqOf returns the codec of a slice. A nil slice is an empty Seq.
func SeqOf[T any](elem *Codec[T]) *Codec[[]T] {
	c := sliceOf(elem, true)
	c.views = func(a *Arena, v *Vector) [][]T {
		values, ok := elem.elements(a, v, v.Elems)
		if !ok {
			return nil
		}
		rows := Make[[]T](a, v.Len)
		for i := range rows {
			if span := v.Spans[i]; !v.IsNull(i) {
				rows[i] = cut(values, span)
			}
		}
		return rows
	}
	return c
}

// ArrayOf is like [SeqOf], but even a [Codec.View] may be written to.
func ArrayOf[T any](elem *Codec[T]) *Codec[[]T] { return sliceOf(elem, false) }

func sliceOf[T any](elem *Codec[T], mayView bool) *Codec[[]T] {
	return &Codec[[]T]{
		typ: Type{Kind: KindSeq, Elem: &elem.typ},
		get: func(b *Batch, a *Arena, v *Vector, i int) ([]T, error) {
			return elem.getSpan(b, a, v.Elems, v.Spans[i], mayView)
		},
		put: func(b *Batch, v *Vector, i int, x []T) (err error) {
			v.Spans[i], err = elem.putSpan(b, v.Elems, x)
			return err
		},
	}
}

// MapOf returns the codec of a Go map. A result's entries are sorted by key,
// and a nil map is an empty Map.
func MapOf[K comparable, V any](key *Codec[K], value *Codec[V]) *Codec[map[K]V] {
	c := MapAs(key, value, func(m *map[K]V, keys []K, values []V) {
		*m = make(map[K]V, len(keys))
		for i, k := range keys {
			(*m)[k] = values[i]
		}
	}, nil)
	c.views = nil
	type entry struct {
		key   K
		value V
	}
	byKey := func(x, y entry) int { return key.compare(x.key, y.key) }
	c.put = func(b *Batch, v *Vector, i int, m map[K]V) error {
		entries := Make[entry](&b.Mem, len(m))[:0]
		for k, x := range m {
			entries = append(entries, entry{k, x})
		}
		if key.compare != nil {
			slices.SortFunc(entries, byKey)
		}
		keys, values := Make[K](&b.Mem, len(m)), Make[V](&b.Mem, len(m))
		for j, e := range entries {
			// Go tells NaNs apart, and one instant in two zones.
			if j > 0 && key.compare != nil && byKey(entries[j-1], e) == 0 {
				return errDuplicateKey
			}
			keys[j], values[j] = e.key, e.value
		}
		return putMap(b, v, i, key, keys, value, values)
	}
	return c
}

// MapAs returns the codec of a map type M that is built from, and taken apart
// into, a slice of keys and one of values. The zero M must be empty.
func MapAs[M, K, V any](key *Codec[K], value *Codec[V], build func(*M, []K, []V), columns func(M, *Arena) ([]K, []V)) *Codec[M] {
	return &Codec[M]{
		typ: Type{Kind: KindMap, Key: &key.typ, Elem: &value.typ},
		get: func(b *Batch, a *Arena, v *Vector, i int) (m M, err error) {
			keys, err := key.getSpan(b, a, v.Keys, v.Spans[i], true)
			if err != nil {
				return m, err
			}
			values, err := value.getSpan(b, a, v.Elems, v.Spans[i], true)
			if err != nil {
				return m, err
			}
			built := &Make[M](a, 1)[0]
			build(built, keys, values)
			return *built, nil
		},
		views: func(a *Arena, v *Vector) []M {
			keys, keysOK := key.elements(a, v, v.Keys)
			values, valuesOK := value.elements(a, v, v.Elems)
			if !keysOK || !valuesOK {
				return nil
			}
			rows := Make[M](a, v.Len)
			for i := range rows {
				if span := v.Spans[i]; !v.IsNull(i) {
					build(&rows[i], cut(keys, span), cut(values, span))
				}
			}
			return rows
		},
		put: func(b *Batch, v *Vector, i int, m M) error {
			keys, values := columns(m, &b.Mem)
			return putMap(b, v, i, key, keys, value, values)
		},
	}
}

func putMap[K, V any](b *Batch, v *Vector, i int, key *Codec[K], keys []K, value *Codec[V], values []V) error {
	from := v.Keys.Len
	_, err := key.putSpan(b, v.Keys, keys)
	if err == nil && v.Keys.hasNull(from, len(keys)) {
		err = errNullKey
	}
	if err == nil {
		v.Spans[i], err = value.putSpan(b, v.Elems, values)
	}
	if err != nil {
		v.Keys.resize(from)
	}
	return err
}
