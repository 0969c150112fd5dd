package frame

import (
	"context"
	"fmt"
	"iter"
	"reflect"

	"github.com/udfgen/udfgen/runtime/engine"
)

// Row is a row of any shape, as [engine.Column.Value] gives it.
type Row []any

// Collect returns all the rows. T is a struct, a [Row], or the type of the only
// column. A struct's fields match columns by name, apart from letter case and
// underscores, or by a `col:"name"` tag; other columns are ignored. A pointer,
// a udf.Null, a slice or a map takes NULL. A value that does not fit is an error.
func Collect[T any](ctx context.Context, df *DataFrame) ([]T, error) {
	var all []T
	for row, err := range All[T](ctx, df) {
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, nil
}

// All is like [Collect], but streams the rows. An error is the last item.
func All[T any](ctx context.Context, df *DataFrame) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		if err := each(ctx, df, yield); err != nil {
			var zero T
			yield(zero, err)
		}
	}
}

func each[T any](ctx context.Context, df *DataFrame, yield func(T, error) bool) error {
	fields, err := df.Schema(ctx)
	if err != nil {
		return err
	}
	decode, err := rowDecoder(reflect.TypeFor[T](), fields)
	if err != nil {
		return err
	}
	rows, err := df.Rows(ctx)
	if err != nil {
		return err
	}
	defer rows.Close()
	if !reflect.DeepEqual(rows.Fields(), fields) { // The files have changed in between.
		if decode, err = rowDecoder(reflect.TypeFor[T](), rows.Fields()); err != nil {
			return err
		}
	}
	row := new(T)
	target := reflect.ValueOf(row).Elem()
	for rows.Next() {
		chunk := rows.Chunk()
		for i := range chunk.Len {
			target.SetZero()
			if err := decode(target, chunk.Columns, i); err != nil {
				return err
			}
			if !yield(*row, nil) {
				return nil
			}
		}
	}
	return rows.Err()
}

func rowDecoder(t reflect.Type, fields []engine.Field) (recordDecoder, error) {
	switch {
	case t == reflect.TypeFor[Row]():
		return func(dst reflect.Value, columns []engine.Column, i int) error {
			row := make(Row, len(columns))
			for k := range columns {
				row[k] = columns[k].Value(i)
			}
			dst.Set(reflect.ValueOf(row))
			return nil
		}, nil
	case isRecord(t):
		return newRecordDecoder(t, fields)
	case len(fields) != 1:
		return nil, fmt.Errorf("cannot collect %d columns into a %s\n  hint: use a struct or frame.Row", len(fields), t)
	}
	decode, err := columnDecoder(t, fields[0])
	return func(dst reflect.Value, columns []engine.Column, i int) error { return decode(dst, &columns[0], i) }, err
}
