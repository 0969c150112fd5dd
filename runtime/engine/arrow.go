package engine

/*
#include <stdint.h>
#include <stdlib.h>

// From duckdb.h. The bindings wrap these only under a build tag.
void *duckdb_to_arrow_schema(void *options, void *types, char **names, uint64_t count, void *schema);
void *duckdb_data_chunk_to_arrow(void *options, void *chunk, void *array);
int duckdb_arrow_scan(void *connection, const char *view, void *stream);
*/
import "C"

import (
	"context"
	"errors"
	"unsafe"

	duck "github.com/duckdb/duckdb-go-bindings"
)

// ArrowRows is a streaming result in Arrow's C data interface, which keeps
// arrow-go out of the programs that do not use it.
type ArrowRows struct {
	rows *Rows
	// Options belong to a connection, and the query's ends before its last chunk is read.
	conn    duck.Connection
	options duck.ArrowOptions
}

// QueryArrow is like Query. It fills schema, a struct ArrowSchema.
func (s *Session) QueryArrow(ctx context.Context, schema unsafe.Pointer, sql string, params ...Param) (*ArrowRows, error) {
	a := new(ArrowRows)
	err := s.run(ctx, func(context.Context, *connection) error {
		if duck.Connect(s.db, &a.conn) == duck.StateError {
			return errConnect
		}
		duck.ConnectionGetArrowOptions(a.conn, &a.options)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if a.rows, err = s.stream(ctx, sql, params, func(r *result) error { return r.arrowSchema(schema) }); err != nil {
		a.disconnect()
		return nil, err
	}
	return a, nil
}

func (r *result) arrowSchema(schema unsafe.Pointer) error {
	options := duck.ResultGetArrowOptions(&r.handle)
	defer duck.DestroyArrowOptions(&options)
	types := make([]duck.LogicalType, duck.ColumnCount(&r.handle))
	names := make([]*C.char, len(types))
	defer func() {
		for i := range types {
			duck.DestroyLogicalType(&types[i])
			C.free(unsafe.Pointer(names[i]))
		}
	}()
	for i := range types {
		types[i] = duck.ColumnLogicalType(&r.handle, duck.IdxT(i))
		names[i] = C.CString(duck.ColumnName(&r.handle, duck.IdxT(i)))
	}
	return takeError(C.duckdb_to_arrow_schema(options.Ptr, unsafe.Pointer(&types[0]), &names[0], C.uint64_t(len(types)), schema))
}

func takeError(handle unsafe.Pointer) error {
	data := duck.ErrorData{Ptr: handle}
	defer duck.DestroyErrorData(&data)
	if handle == nil || !duck.ErrorDataHasError(data) {
		return nil
	}
	return errors.New(duck.ErrorDataMessage(data))
}

// Next fills array, a struct ArrowArray, with a copy of the next chunk, and
// reports whether there was one.
func (a *ArrowRows) Next(array unsafe.Pointer) bool {
	if !a.rows.fetch() {
		return false
	}
	if err := takeError(C.duckdb_data_chunk_to_arrow(a.options.Ptr, a.rows.held.Ptr, array)); err != nil {
		a.rows.stop()
		a.rows.err = err
		return false
	}
	return true
}

// Close stops the query, if it still runs, and returns the error that ended it.
func (a *ArrowRows) Close() error {
	defer a.disconnect()
	return a.rows.Close()
}

func (a *ArrowRows) disconnect() {
	duck.DestroyArrowOptions(&a.options)
	duck.Disconnect(&a.conn)
}

// ImportArrow copies stream, a pinned struct ArrowArrayStream, into a new
// table. It calls done once DuckDB has let go of the stream, which after a
// cancellation may be later than it returns.
func (s *Session) ImportArrow(ctx context.Context, table string, stream unsafe.Pointer, done func()) error {
	t, err := s.start(ctx, func(_ context.Context, c *connection) error {
		view := table + " (Arrow)"
		name := C.CString(view)
		defer C.free(unsafe.Pointer(name))
		if C.duckdb_arrow_scan(c.handle.Ptr, name, stream) != 0 {
			return errors.New("DuckDB cannot read the Arrow schema")
		}
		err := c.execute("CREATE TABLE "+Ident(table)+" AS FROM "+Ident(view), discard)
		return errors.Join(err, c.execute("DROP VIEW "+Ident(view), discard))
	})
	if err != nil {
		done()
		return err
	}
	go func() {
		<-t.done
		done()
	}()
	return t.wait()
}
