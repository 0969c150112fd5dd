package engine

import (
	"errors"
	"math"
	"unsafe"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// packedBytes is how much text is handed to DuckDB at once; it fits in a cache.
const packedBytes = 128 << 10

// output copies Go's vectors into DuckDB's.
type output struct{ packed []byte }

// point makes v's fixed-width slice a view of data. It leaves other kinds alone.
func point(v *udf.Vector, kind udf.Kind, data unsafe.Pointer, n int) {
	switch kind {
	case udf.KindBoolean:
		v.Booleans = view[bool](data, n)
	case udf.KindByte:
		v.Bytes = view[int8](data, n)
	case udf.KindShort:
		v.Shorts = view[int16](data, n)
	case udf.KindInt:
		v.Ints = view[int32](data, n)
	case udf.KindLong:
		v.Longs = view[int64](data, n)
	case udf.KindFloat:
		v.Floats = view[float32](data, n)
	case udf.KindDouble:
		v.Doubles = view[float64](data, n)
	case udf.KindDate:
		v.Dates = view[udf.Date](data, n)
	case udf.KindTimestamp:
		v.Timestamps = view[udf.Timestamp](data, n)
	}
}

func (o *output) write(to rawVector, v *udf.Vector) error {
	if v.Len == 0 {
		return nil
	}
	writeValidity(to, v.Valid, v.Len)
	return o.writeData(to, v, v.Len)
}

func writeValidity(to rawVector, valid udf.Bitmap, rows int) {
	if valid != nil {
		duck.VectorEnsureValidityWritable(to.vector())
		copy(view[uint64](duck.VectorGetValidity(to.vector()), words(rows)), valid)
	}
}

func (o *output) writeData(to rawVector, v *udf.Vector, n int) error {
	switch v.Type.Kind {
	case udf.KindBoolean:
		store(to, v.Booleans[:n])
	case udf.KindByte:
		store(to, v.Bytes[:n])
	case udf.KindShort:
		store(to, v.Shorts[:n])
	case udf.KindInt:
		store(to, v.Ints[:n])
	case udf.KindLong:
		store(to, v.Longs[:n])
	case udf.KindFloat:
		store(to, v.Floats[:n])
	case udf.KindDouble:
		store(to, v.Doubles[:n])
	case udf.KindDate:
		store(to, v.Dates[:n])
	case udf.KindTimestamp:
		store(to, v.Timestamps[:n])
	case udf.KindString:
		return o.writeStrings(to, v.Strings[:n])
	case udf.KindSeq, udf.KindMap:
		store(to, v.Spans[:n])
		return o.writeChildren(to.vector(), v)
	}
	return nil
}

// store copies values, unless the kernel wrote them in place.
func store[T any](to rawVector, values []T) {
	if unsafe.Pointer(unsafe.SliceData(values)) != to.data {
		copy(view[T](to.data, len(values)), values)
	}
}

func (o *output) writeChildren(list duck.Vector, v *udf.Vector) error {
	size := duck.IdxT(v.Elems.Len)
	if duck.ListVectorReserve(list, size) == duck.StateError || duck.ListVectorSetSize(list, size) == duck.StateError {
		return errors.New("the lists of one vector do not fit in memory")
	}
	child := duck.ListVectorGetChild(list)
	if v.Type.Kind == udf.KindSeq {
		return o.write(rawOf(child), v.Elems)
	}
	return errors.Join(
		o.write(rawOf(duck.StructVectorGetChild(child, 0)), v.Keys),
		o.write(rawOf(duck.StructVectorGetChild(child, 1)), v.Elems))
}

// writeStrings packs the long strings end to end, gives them to DuckDB as one
// string, and then points each entry at its part of DuckDB's copy.
func (o *output) writeStrings(to rawVector, texts []string) error {
	entries := view[stringEntry](to.data, len(texts))[:len(texts)]
	packed, first := o.packed[:0], 0
	for i, s := range texts {
		e := &entries[i]
		*e = stringEntry{length: uint32(len(s))}
		switch {
		case len(s) <= inlineLen:
			copyShort((*[inlineLen]byte)(unsafe.Pointer(&e.prefix)), s)
		case len(s) > math.MaxUint32:
			return errors.New("a string is longer than 4 GiB")
		case len(s) >= packedBytes:
			adopt(to, entries[:i], first, packed)
			duck.UnsafeVectorAssignStringElementLen(to.vector(), duck.IdxT(i), unsafe.Slice(unsafe.StringData(s), len(s)))
			packed, first = packed[:0], i+1
		default:
			e.prefix, e.address = [4]byte{s[0], s[1], s[2], s[3]}, uint64(len(packed))
			if packed = append(packed, s...); len(packed) >= packedBytes {
				adopt(to, entries[:i+1], first, packed)
				packed, first = packed[:0], i+1
			}
		}
	}
	adopt(to, entries, first, packed)
	o.packed = packed
	return nil
}

// copyShort moves pieces that overlap, which is quicker than a call of copy.
func copyShort(to *[inlineLen]byte, s string) {
	if last := len(s) - 4; last >= 0 {
		from := unsafe.Slice(unsafe.StringData(s), len(s))
		*(*[4]byte)(to[:]) = [4]byte(from)
		*(*[4]byte)(to[last>>1:]) = [4]byte(from[last>>1:])
		*(*[4]byte)(to[last:]) = [4]byte(from[last:])
	} else if n := len(s); n > 0 {
		to[0], to[n/2], to[n-1] = s[0], s[n/2], s[n-1]
	}
}

// adopt copies packed to DuckDB's heap, and turns the offsets of the entries
// from first on into addresses there.
func adopt(to rawVector, entries []stringEntry, first int, packed []byte) {
	if len(packed) == 0 {
		return
	}
	borrowed := entries[first]
	duck.UnsafeVectorAssignStringElementLen(to.vector(), duck.IdxT(first), packed)
	base := entries[first].address
	entries[first] = borrowed
	for i := first; i < len(entries); i++ {
		e := &entries[i]
		long := uint64((inlineLen - int64(e.length)) >> 63) // A mask, as a branch would be mispredicted.
		e.address += base & long
	}
}
