package engine

import (
	"context"
	"fmt"

	duck "github.com/duckdb/duckdb-go-bindings"
)

// Chunk is a run of rows of a result.
type Chunk struct {
	Len     int
	Columns []Column
}

// Rows is a streaming result. It is not safe for concurrent use.
type Rows struct {
	task   *task
	fields []Field
	chunks chan duck.DataChunk
	held   duck.DataChunk
	chunk  Chunk
	ended  bool
	err    error
}

// Query runs the statements of sql, and streams the rows of the last one. The
// caller must close them. Cancelling ctx ends the stream.
func (s *Session) Query(ctx context.Context, sql string, params ...Param) (*Rows, error) {
	rows, err := s.stream(ctx, sql, params, nil)
	if err != nil {
		return nil, err
	}
	for _, f := range rows.fields {
		if !f.Type.readable() {
			rows.stop()
			return nil, fmt.Errorf("column %q has type %s, which cannot be read; cast it to JSON or VARCHAR", f.Name, f.Type)
		}
		rows.chunk.Columns = append(rows.chunk.Columns, newColumn(f.Type, s.zone))
	}
	return rows, nil
}

// stream starts sql. If given, inspect sees the result before its first row.
func (s *Session) stream(ctx context.Context, sql string, params []Param, inspect func(*result) error) (*Rows, error) {
	rows := &Rows{chunks: make(chan duck.DataChunk)}
	started := make(chan struct{})
	task, err := s.start(ctx, func(ctx context.Context, c *connection) error {
		c.params = params
		return c.script(ctx, sql, func(r *result) error {
			if inspect != nil {
				if err := inspect(r); err != nil {
					return err
				}
			}
			rows.fields = r.fields()
			close(started)
			return r.each(func(chunk duck.DataChunk) error {
				select {
				case rows.chunks <- chunk:
					return nil
				case <-ctx.Done():
					duck.DestroyDataChunk(&chunk)
					return ctx.Err()
				}
			})
		})
	})
	if err != nil {
		return nil, err
	}
	rows.task = task
	select {
	case <-started:
		return rows, nil
	case <-task.done:
	case <-task.ctx.Done():
	}
	if err := task.wait(); err != nil {
		return nil, err
	}
	return rows, nil // An empty result has already ended.
}

// Fields returns the columns of the result.
func (r *Rows) Fields() []Field { return r.fields }

// Next moves to the next chunk, and reports whether there is one.
func (r *Rows) Next() bool {
	if !r.fetch() {
		return false
	}
	r.chunk.Len = int(duck.DataChunkGetSize(r.held))
	for i := range r.chunk.Columns {
		r.chunk.Columns[i].load(rawOf(duck.DataChunkGetVector(r.held, duck.IdxT(i))), r.chunk.Len, nil)
	}
	return true
}

func (r *Rows) fetch() bool {
	r.release()
	if r.ended {
		return false
	}
	select {
	case r.held = <-r.chunks:
		return true
	case <-r.task.done:
	case <-r.task.ctx.Done():
	}
	r.ended, r.err = true, r.task.wait()
	return false
}

func (r *Rows) release() {
	r.chunk.Len = 0
	duck.DestroyDataChunk(&r.held)
}

// Chunk returns the current rows, which are valid until Next or Close.
func (r *Rows) Chunk() *Chunk { return &r.chunk }

// Err returns the error that ended the stream, if any.
func (r *Rows) Err() error { return r.err }

// Close stops the query, if it still runs, and returns Err.
func (r *Rows) Close() error {
	r.stop()
	return r.err
}

func (r *Rows) stop() {
	r.release()
	if !r.ended {
		r.ended = true
		r.task.cancel(nil)
		_ = r.task.wait() // Its error is the cancellation.
	}
}
