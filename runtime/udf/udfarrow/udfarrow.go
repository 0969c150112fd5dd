// Package udfarrow applies UDFs to Arrow arrays, through the same kernels as
// SQL. It needs neither the engine nor cgo.
package udfarrow

import (
	"errors"
	"fmt"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/udfgen/udfgen/runtime/internal/convert"
	"github.com/udfgen/udfgen/runtime/udf"
)

// batchRows keeps a batch in the processor's cache, however long the arrays.
const batchRows = 2048

// Apply calls f on each row of args, which are all that many rows long. The
// caller releases the result.
func Apply(f *udf.Func, rows int, args ...arrow.Array) (arrow.Array, error) {
	return NewCaller(f, memory.DefaultAllocator).Apply(rows, args...)
}

// Caller applies one UDF many times, and reuses its buffers. It is for one
// goroutine at a time.
type Caller struct {
	// Calls and Nulled count, over all calls of Apply, the rows that reached the
	// UDF and the failures that became NULL.
	Calls, Nulled int64

	fn     *udf.Func
	mem    memory.Allocator
	batch  udf.Batch
	reader reader
	merger convert.Merger
}

// NewCaller returns a caller whose results are allocated from mem.
func NewCaller(f *udf.Func, mem memory.Allocator) *Caller {
	c := &Caller{fn: f, mem: mem}
	if f != nil { // Apply reports a nil one.
		c.batch.Args, c.reader.zone = make([]udf.Vector, len(f.Params)), f.Location()
	}
	return c
}

// Apply is like the function [Apply].
func (c *Caller) Apply(rows int, args ...arrow.Array) (arrow.Array, error) {
	if c.fn == nil {
		return nil, errors.New("the UDF is nil; check that Lookup found its name")
	}
	fixed, loose, err := c.split(rows, args)
	if err != nil {
		return nil, err
	}
	clear(c.batch.Args) // A packed argument shares the merger's memory.
	out := newBuilder(c.mem, c.fn.Result, rows)
	defer out.release()
	// An empty input still has its types checked.
	for from := 0; from == 0 || from < rows; from += batchRows {
		c.batch.Len = min(batchRows, rows-from)
		if err := c.run(out, fixed, loose, from); err != nil {
			return nil, err
		}
	}
	data := out.newData()
	defer data.Release()
	return array.MakeFromData(data), nil
}

// split tells the arrays that are a parameter each from the loose arguments of
// a variadic one.
func (c *Caller) split(rows int, args []arrow.Array) (fixed, loose []arrow.Array, err error) {
	if err := checkLengths(rows, args); err != nil {
		return nil, nil, fmt.Errorf("udf %q: %w", c.fn.Name, err)
	}
	last := len(c.fn.Params) - 1
	exact := len(args) == len(c.fn.Params)
	switch {
	case exact && (!c.fn.Variadic || isWholeSeq(args[last].DataType(), c.fn.Params[last].Type)):
		return args, nil, nil
	case c.fn.Variadic && len(args) >= last:
		return args[:last], args[last:], nil
	}
	return nil, nil, fmt.Errorf("udf %s cannot take %d arguments", c.fn.Signature(), len(args))
}

// isWholeSeq tells a variadic parameter's array from its only element.
func isWholeSeq(t arrow.DataType, seq udf.Type) bool {
	list, ok := t.(arrow.ListLikeType)
	if !ok || t.ID() == arrow.MAP {
		return false
	}
	return seq.Elem.Kind != udf.KindSeq || list.Elem().ID() == arrow.NULL || isWholeSeq(list.Elem(), *seq.Elem)
}

func (c *Caller) run(out *builder, fixed, loose []arrow.Array, from int) error {
	b := &c.batch
	c.reader.mem.Reset()
	for i, p := range c.fn.Params {
		var err error
		if i < len(fixed) {
			err = c.reader.read(&b.Args[i], p.Type, fixed[i], from, b.Len)
		} else {
			err = c.pack(&b.Args[i], p.Type, loose, from)
		}
		if err != nil {
			return fmt.Errorf("udf %q: parameter %s: %w", c.fn.Name, p.Name, err)
		}
	}
	err := c.fn.Run(b)
	c.Calls += int64(b.Calls)
	c.Nulled += int64(b.Nulled)
	if err != nil {
		return err
	}
	if err := out.append(&b.Out, 0, b.Len); err != nil {
		return fmt.Errorf("udf %q: %w", c.fn.Name, err)
	}
	return nil
}

// pack makes a list of each row's loose arguments.
func (c *Caller) pack(seq *udf.Vector, t udf.Type, loose []arrow.Array, from int) error {
	parts := make([]*udf.Vector, len(loose))
	for i, arg := range loose {
		parts[i] = new(udf.Vector)
		if err := c.reader.read(parts[i], *t.Elem, arg, from, c.batch.Len); err != nil {
			return err
		}
	}
	c.merger.Pack(seq, t, parts, c.batch.Len)
	return nil
}

var scalarTypes = map[udf.Kind]arrow.DataType{
	udf.KindString:    arrow.BinaryTypes.String,
	udf.KindInt:       arrow.PrimitiveTypes.Int32,
	udf.KindBoolean:   arrow.FixedWidthTypes.Boolean,
	udf.KindByte:      arrow.PrimitiveTypes.Int8,
	udf.KindShort:     arrow.PrimitiveTypes.Int16,
	udf.KindLong:      arrow.PrimitiveTypes.Int64,
	udf.KindFloat:     arrow.PrimitiveTypes.Float32,
	udf.KindDouble:    arrow.PrimitiveTypes.Float64,
	udf.KindDate:      arrow.FixedWidthTypes.Date32,
	udf.KindTimestamp: arrow.FixedWidthTypes.Timestamp_us,
}

// DataType returns the Arrow type of a result.
func DataType(t udf.Type) arrow.DataType {
	switch t.Kind {
	case udf.KindSeq:
		return arrow.ListOf(DataType(*t.Elem))
	case udf.KindMap:
		return arrow.MapOf(DataType(*t.Key), DataType(*t.Elem))
	default:
		return scalarTypes[t.Kind]
	}
}
