package frame

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/cdata"

	"github.com/udfgen/udfgen/runtime/engine"
)

// FromArrow copies the batches of reader into a DataFrame, which spills if it
// must. The caller still owns reader.
func (s *Session) FromArrow(ctx context.Context, reader array.RecordReader) *DataFrame {
	return s.load(ctx, reader.Schema(), array.IterFromReader(reader))
}

// load reads batches on the caller's goroutine. DuckDB's threads see only a
// channel, since Go ends the process if one of them resumes an iterator.
func (s *Session) load(ctx context.Context, schema *arrow.Schema, batches iter.Seq2[arrow.RecordBatch, error]) *DataFrame {
	table := newTableName()
	df := &DataFrame{session: s, build: func(*planner, []*relation) (*relation, error) {
		return &relation{sql: "FROM " + engine.Ident(table), stored: true}, nil
	}}
	df.dropWhenUnused(table)

	relay, imported := make(chan arrow.RecordBatch), make(chan error, 1)
	go func() { imported <- s.importBatches(ctx, table, schema, relay) }()
	end := sync.OnceFunc(func() { close(relay) })
	defer end()
	for batch, err := range batches {
		if err != nil {
			return s.failed(err)
		}
		batch.Retain()
		select {
		case relay <- batch:
		case err := <-imported:
			batch.Release()
			return s.failed(err)
		}
	}
	end()
	if err := <-imported; err != nil {
		return s.failed(err)
	}
	return df
}

func (s *Session) importBatches(ctx context.Context, table string, schema *arrow.Schema, relay <-chan arrow.RecordBatch) error {
	reader := newReader(schema, func() (arrow.RecordBatch, error) { return <-relay, nil }, func() {})
	defer reader.Release()
	stream := new(cdata.CArrowArrayStream)
	var pin runtime.Pinner
	pin.Pin(stream)
	cdata.ExportRecordReader(reader, stream)
	return s.engine.ImportArrow(ctx, table, unsafe.Pointer(stream), func() {
		cdata.ReleaseCArrowArrayStream(stream)
		pin.Unpin()
	})
}

// ArrowReader streams the rows as record batches. The caller must release it.
func (df *DataFrame) ArrowReader(ctx context.Context) (array.RecordReader, error) {
	var exported cdata.CArrowSchema
	rows, err := run(ctx, df, func(sql string) (*engine.ArrowRows, error) {
		return df.session.engine.QueryArrow(ctx, unsafe.Pointer(&exported), sql)
	})
	if err != nil {
		return nil, err
	}
	schema, err := cdata.ImportCArrowSchema(&exported)
	if err != nil {
		return nil, errors.Join(err, rows.Close())
	}
	next := func() (arrow.RecordBatch, error) {
		var batch cdata.CArrowArray
		if !rows.Next(unsafe.Pointer(&batch)) {
			return nil, rows.Close()
		}
		return cdata.ImportCRecordBatchWithSchema(&batch, schema)
	}
	return newReader(schema, next, func() { _ = rows.Close() }), nil // Next reports the errors that matter.
}

// reader is an array.RecordReader over a function, which ends with a nil batch.
type reader struct {
	references atomic.Int64
	schema     *arrow.Schema
	next       func() (arrow.RecordBatch, error)
	stop       func()
	batch      arrow.RecordBatch
	err        error
}

func newReader(schema *arrow.Schema, next func() (arrow.RecordBatch, error), stop func()) *reader {
	r := &reader{schema: schema, next: next, stop: stop}
	r.Retain()
	return r
}

func (r *reader) Schema() *arrow.Schema          { return r.schema }
func (r *reader) RecordBatch() arrow.RecordBatch { return r.batch }
func (r *reader) Record() arrow.RecordBatch      { return r.batch }
func (r *reader) Err() error                     { return r.err }
func (r *reader) Retain()                        { r.references.Add(1) }

func (r *reader) Release() {
	if r.references.Add(-1) == 0 {
		r.releaseBatch()
		r.stop()
	}
}

func (r *reader) Next() bool {
	if r.releaseBatch(); r.err == nil {
		r.batch, r.err = r.next()
	}
	return r.batch != nil
}

func (r *reader) releaseBatch() {
	if r.batch != nil {
		r.batch.Release()
		r.batch = nil
	}
}
