package engine

import (
	"time"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// worker runs one call in a query on one thread. It keeps its memory from one
// vector to the next.
type worker struct {
	*function
	args    *arguments
	batch   udf.Batch
	repeats *repeats // nil if results cannot be reused
	output  output
}

func (w *worker) call(in []rawVector, out rawVector, rows int) error {
	if rows == 0 {
		return nil
	}
	started := time.Now()
	defer func() { w.nanos.Add(int64(time.Since(started))) }()
	if w.args == nil {
		if err := w.prepare(in); err != nil {
			return err
		}
	}
	for i := range in {
		w.args.columns[i].load(in[i], rows, nil)
	}
	b := &w.batch
	b.Len = rows
	if w.repeats != nil {
		b.Len = w.repeats.collapse(w.args.columns, rows)
	}
	if err := w.args.fill(b); err != nil {
		return err
	}
	point(&b.Out, w.Result.Kind, out.data, b.Len)
	err := w.Run(b)
	w.calls.Add(int64(b.Calls))
	w.nulled.Add(int64(b.Nulled))
	if err != nil {
		return err
	}
	if err := w.output.writeData(out, &b.Out, b.Len); err != nil {
		return err
	}
	valid := b.Out.Valid
	if b.Len < rows {
		valid = w.repeats.expand(out, &b.Out)
	}
	writeValidity(out, valid, rows)
	return nil
}

func (w *worker) prepare(in []rawVector) (err error) {
	types := make([]*Type, len(in))
	for i := range in {
		types[i] = takeType(duck.VectorGetColumnType(in[i].vector()))
	}
	w.batch.Args = make([]udf.Vector, len(w.Params))
	w.batch.RawText = true // Strings are checked as they are packed.
	w.repeats = newRepeats(w.Func, types)
	w.args, err = newArguments(w.Func, types)
	return err
}
