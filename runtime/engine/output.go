package engine

import (
	"errors"
	"unsafe"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// output copies Go's vectors into DuckDB's.
type output struct {
	packed   []byte // the text that is next handed to DuckDB
	repaired udf.Arena
}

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
