package udfarrow

import (
	"errors"
	"fmt"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/udfgen/udfgen/runtime/udf"
)

var errMismatch = errors.New("mismatched types")

// ReadBatches hands columns of one length to each as vectors of the given types,
// a run of rows at a time. The vectors die with the call. A timestamp without a
// zone is in UTC.
func ReadBatches(types []udf.Type, columns []arrow.Array, each func([]udf.Vector) error) error {
	if len(columns) != len(types) {
		return fmt.Errorf("there are %d columns for %d types", len(columns), len(types))
	}
	if len(columns) == 0 {
		return nil
	}
	rows := columns[0].Len()
	if err := checkLengths(rows, columns); err != nil {
		return err
	}
	r, vectors := reader{zone: time.UTC}, make([]udf.Vector, len(columns))
	for from := 0; from < rows; from += batchRows {
		r.mem.Reset()
		for i, column := range columns {
			if err := r.read(&vectors[i], types[i], column, from, min(batchRows, rows-from)); err != nil {
				return fmt.Errorf("column %d: %w", i+1, err)
			}
		}
		if err := each(vectors); err != nil {
			return err
		}
	}
	return nil
}

func checkLengths(rows int, arrays []arrow.Array) error {
	if rows < 0 {
		return fmt.Errorf("there cannot be %d rows", rows)
	}
	for i, arr := range arrays {
		if arr == nil || arr.Len() != rows {
			return fmt.Errorf("array %d does not have %d rows", i+1, rows)
		}
	}
	return nil
}

// reader points vectors at Arrow's buffers where the layouts agree, and
// converts into mem where they do not.
type reader struct {
	mem  udf.Arena
	zone *time.Location
}

// source is the rows of an array that a vector is being filled with.
type source struct {
	*reader
	arrow.Array
	from   int
	vector *udf.Vector
}

func (r *reader) read(v *udf.Vector, t udf.Type, arr arrow.Array, from, n int) (err error) {
	v.Type, v.Len, v.Valid = t, n, nil
	if arr.DataType().ID() == arrow.NULL {
		arr = array.MakeArrayOfNull(memory.DefaultAllocator, DataType(t), n)
		from = 0
	}
	if arr.NullN() > 0 && n > 0 {
		v.Valid = udf.Make[uint64](&r.mem, (n+63)/64)
		bitutil.CopyBitmap(arr.NullBitmapBytes(), arr.Data().Offset()+from, n, arrow.GetBytes(v.Valid), 0)
	}
	s := source{reader: r, Array: arr, from: from, vector: v}
	if t.Kind == udf.KindSeq || t.Kind == udf.KindMap {
		err = s.readSpans()
	} else {
		err = s.readScalars()
	}
	if errors.Is(err, errMismatch) {
		return fmt.Errorf("an array of %s cannot be read as %s", arr.DataType(), t)
	}
	return err
}

// view returns the rows of a fixed-width array without copying them.
func view[T arrow.FixedWidthType](s source) []T {
	if s.vector.Len == 0 {
		return nil
	}
	return arrow.GetValues[T](s.Data(), 1)[s.from:][:s.vector.Len]
}

// copyRows reads each row that is not NULL, by its index in the array.
func copyRows[T any](s source, at func(i int) T) []T {
	values := udf.Make[T](&s.mem, s.vector.Len)
	for i := range values {
		if !s.vector.IsNull(i) {
			values[i] = at(s.from + i)
		}
	}
	return values
}

// readSpans reads lists or maps, and only that part of their children which
// these rows use.
func (s source) readSpans() error {
	v := s.vector
	lists, ok := s.Array.(array.ListLike)
	if _, isMap := s.Array.(*array.Map); !ok || isMap != (v.Type.Kind == udf.KindMap) {
		return errMismatch
	}
	low, high := int64(lists.ListValues().Len()), int64(0)
	for i := range v.Len {
		if start, end := lists.ValueOffsets(s.from + i); !v.IsNull(i) && start < end {
			low, high = min(low, start), max(high, end)
		}
	}
	low = min(low, high)
	v.Spans = copyRows(s, func(i int) (span udf.Span) {
		if start, end := lists.ValueOffsets(i); start < end {
			span = udf.Span{Offset: uint64(start - low), Len: uint64(end - start)}
		}
		return span
	})
	readChild := func(child **udf.Vector, t *udf.Type, arr arrow.Array) error {
		if *child == nil {
			*child = new(udf.Vector)
		}
		return s.read(*child, *t, arr, int(low), int(high-low))
	}
	if v.Type.Kind == udf.KindSeq {
		return readChild(&v.Elems, v.Type.Elem, lists.ListValues())
	}
	entries := lists.ListValues().(*array.Struct)
	if err := errors.Join(readChild(&v.Keys, v.Type.Key, entries.Field(0)), readChild(&v.Elems, v.Type.Elem, entries.Field(1))); err != nil {
		return err
	}
	return checkKeys(&s.mem, v)
}
