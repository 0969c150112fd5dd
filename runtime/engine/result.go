package engine

import duck "github.com/duckdb/duckdb-go-bindings"

// result is the streaming result of a statement.
type result struct{ handle duck.Result }

func (r *result) fields() []Field {
	fields := make([]Field, duck.ColumnCount(&r.handle))
	for i := range fields {
		column := duck.IdxT(i)
		fields[i] = Field{duck.ColumnName(&r.handle, column), takeType(duck.ColumnLogicalType(&r.handle, column))}
	}
	return fields
}

// each hands every chunk to take, which must destroy it.
func (r *result) each(take func(duck.DataChunk) error) error {
	for {
		chunk := duck.FetchChunk(r.handle)
		if chunk.Ptr == nil {
			break
		}
		if err := take(chunk); err != nil {
			return err
		}
	}
	if message := duck.ResultError(&r.handle); message != "" {
		return &sqlError{message: message}
	}
	return nil
}

// firstValue reads the result to its end and returns its first cell.
func (r *result) firstValue() (value any, err error) {
	column := newColumn(r.fields()[0].Type, nil)
	err = r.each(func(chunk duck.DataChunk) error {
		defer duck.DestroyDataChunk(&chunk)
		if column.Len == 0 && duck.DataChunkGetSize(chunk) > 0 {
			column.load(rawOf(duck.DataChunkGetVector(chunk, 0)), 1, nil)
			value = column.Value(0)
		}
		return nil
	})
	return value, err
}

func discard(r *result) error {
	return r.each(func(chunk duck.DataChunk) error {
		duck.DestroyDataChunk(&chunk)
		return nil
	})
}
