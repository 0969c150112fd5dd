package udfarrow

import (
	"errors"
	"math"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/udfgen/udfgen/runtime/udf"
)

var errTooLarge = errors.New("the result is too large for Arrow's 32-bit offsets; apply the UDF to fewer rows at a time")

// builder appends vectors to the buffers of an array of their [DataType].
// Arrow's own builders take several calls a row.
type builder struct {
	t    udf.Type
	rows int
	// expected is how many rows there will be, if that is known.
	expected             int
	valid, offsets, data *memory.Buffer
	keys, elems          *builder
}

func newBuilder(mem memory.Allocator, t udf.Type, expected int) *builder {
	b := &builder{t: t, expected: expected}
	b.valid, b.offsets, b.data = memory.NewResizableBuffer(mem), memory.NewResizableBuffer(mem), memory.NewResizableBuffer(mem)
	b.offsets.Resize(arrow.Int32SizeBytes)
	clear(b.offsets.Bytes())
	if t.Key != nil {
		b.keys = newBuilder(mem, *t.Key, 0)
	}
	if t.Elem != nil {
		b.elems = newBuilder(mem, *t.Elem, 0)
	}
	return b
}

func (b *builder) release() {
	if b != nil {
		b.valid.Release()
		b.offsets.Release()
		b.data.Release()
		b.keys.release()
		b.elems.release()
	}
}

// resize gives buf a length, for the rows so far. If it has to move, it gets the
// room that the expected rows will need at that rate, within limits.
func (b *builder) resize(buf *memory.Buffer, size int) []byte {
	if size > buf.Cap() {
		const mostGrowth = 16
		growth := 2.0
		if b.rows <= b.expected {
			growth = min(1.05*float64(b.expected)/float64(b.rows), mostGrowth)
		}
		buf.Reserve(max(int(growth*float64(size)), buf.Cap()*5/4))
	}
	buf.ResizeNoShrink(size)
	return buf.Bytes()
}

// append adds the rows of v from one to another.
func (b *builder) append(v *udf.Vector, from, to int) error {
	start := b.rows
	if from == to {
		return nil
	}
	if b.rows += to - from; b.rows > math.MaxInt32 && b.expected == 0 {
		return errTooLarge
	}
	if valid := b.resize(b.valid, int(bitutil.BytesForBits(int64(b.rows)))); v.Valid == nil {
		bitutil.SetBitsTo(valid, int64(start), int64(to-from), true)
	} else {
		bitutil.CopyBitmap(arrow.GetBytes(v.Valid), from, to-from, valid, start)
	}
	switch b.t.Kind {
	case udf.KindString:
		return b.appendStrings(v.Strings[from:to])
	case udf.KindSeq, udf.KindMap:
		return b.appendSpans(v, from, to)
	case udf.KindBoolean:
		bits := b.resize(b.data, b.valid.Len())
		for i, value := range v.Booleans[from:to] {
			bitutil.SetBitTo(bits, start+i, value)
		}
	case udf.KindByte:
		appendFixed(b, v.Bytes[from:to])
	case udf.KindShort:
		appendFixed(b, v.Shorts[from:to])
	case udf.KindInt:
		appendFixed(b, v.Ints[from:to])
	case udf.KindLong:
		appendFixed(b, v.Longs[from:to])
	case udf.KindFloat:
		appendFixed(b, v.Floats[from:to])
	case udf.KindDouble:
		appendFixed(b, v.Doubles[from:to])
	case udf.KindDate:
		appendFixed(b, v.Dates[from:to])
	case udf.KindTimestamp:
		appendFixed(b, v.Timestamps[from:to])
	}
	return nil
}

func appendFixed[T arrow.FixedWidthType](b *builder, values []T) {
	added, used := arrow.GetBytes(values), b.data.Len()
	copy(b.resize(b.data, used+len(added))[used:], added)
}

// lastEnds returns the offsets at which the last n rows end, for filling.
func (b *builder) lastEnds(n int) []int32 {
	return arrow.GetData[int32](b.resize(b.offsets, (b.rows+1)*arrow.Int32SizeBytes))[b.rows+1-n:]
}

func (b *builder) appendStrings(texts []string) error {
	used, size := b.data.Len(), b.data.Len()
	for _, s := range texts {
		size += len(s)
	}
	if size > math.MaxInt32 {
		return errTooLarge
	}
	data, ends := b.resize(b.data, size), b.lastEnds(len(texts))
	for i, s := range texts {
		used += copy(data[used:], s)
		ends[i] = int32(used)
	}
	return nil
}

// appendSpans adds lists or maps. It copies the elements of neighbours together.
func (b *builder) appendSpans(v *udf.Vector, from, to int) error {
	var runFrom, runTo int
	ends := b.lastEnds(to - from)
	for i, span := range v.Spans[from:to] {
		if span.Len > 0 && !v.IsNull(from+i) {
			if int(span.Offset) != runTo {
				if err := b.appendElements(v, runFrom, runTo); err != nil {
					return err
				}
				runFrom = int(span.Offset)
			}
			runTo = int(span.Offset + span.Len)
		}
		ends[i] = int32(b.elems.rows + runTo - runFrom)
	}
	return b.appendElements(v, runFrom, runTo)
}

func (b *builder) appendElements(v *udf.Vector, from, to int) error {
	if b.keys != nil {
		if err := b.keys.append(v.Keys, from, to); err != nil {
			return err
		}
	}
	return b.elems.append(v.Elems, from, to)
}

// newData returns what has been appended. The caller releases it.
func (b *builder) newData() arrow.ArrayData {
	dataType := DataType(b.t)
	buffers, children := []*memory.Buffer{b.valid, b.data}, []arrow.ArrayData(nil)
	switch b.t.Kind {
	case udf.KindString:
		buffers = []*memory.Buffer{b.valid, b.offsets, b.data}
	case udf.KindSeq, udf.KindMap:
		child := b.elems.newData()
		defer child.Release()
		if entries, isMap := dataType.(*arrow.MapType); isMap {
			keys := b.keys.newData()
			defer keys.Release()
			child = array.NewData(entries.Elem(), keys.Len(), []*memory.Buffer{nil}, []arrow.ArrayData{keys, child}, 0, 0)
			defer child.Release()
		}
		buffers[1], children = b.offsets, []arrow.ArrayData{child}
	default:
	}
	return array.NewData(dataType, b.rows, buffers, children, b.rows-bitutil.CountSetBits(b.valid.Bytes(), 0, b.rows), 0)
}
