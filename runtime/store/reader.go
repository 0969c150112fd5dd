package store

import (
	"context"
	"fmt"
	"reflect"
	"sync/atomic"

	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Reader fetches the entities of one table into structs of type T. It is safe
// for concurrent use, and follows the table from version to version.
//
// An exported field takes the feature of the same name, ignoring letter case
// and underscores, or the one that its tag names: `store:"visits"`. A field
// tagged `store:"-"` is skipped, and one tagged `store:",optional"` stays zero
// when the version has no such feature. A NULL needs a field that can hold it:
// a [udf.Null], a pointer, a slice or a map. In any other field it is an error.
type Reader[T any] struct {
	fetcher fetcher
	binding atomic.Pointer[binding]
}

// NewReader returns a reader of the table that the job of this name publishes.
func NewReader[T any](client *Client, name string) *Reader[T] {
	return &Reader[T]{fetcher: fetcher{client: client, name: name}}
}

// Get fetches one entity. key is as in [Key].
func (r *Reader[T]) Get(ctx context.Context, key ...any) (entity T, found bool, err error) {
	entities, err := r.GetMany(ctx, []Key{key})
	if err != nil {
		return entity, false, err
	}
	return entities[0].V, entities[0].Valid, nil
}

// GetMany fetches entities, all from the same version, in the order of keys.
// One that is absent is not Valid.
func (r *Reader[T]) GetMany(ctx context.Context, keys []Key) ([]udf.Null[T], error) {
	v, rows, err := r.fetcher.fetch(ctx, keys)
	if err != nil {
		return nil, err
	}
	b := r.binding.Load()
	if b == nil || b.view != v {
		if b, err = bind(v, reflect.TypeFor[T]()); err != nil {
			return nil, fmt.Errorf("reading %q: %w", r.fetcher.name, err)
		}
		r.binding.Store(b)
	}
	entities := make([]udf.Null[T], len(rows))
	for i, row := range rows {
		if row == nil {
			continue
		}
		entities[i].Valid = true
		if err := b.fill(reflect.ValueOf(&entities[i].V).Elem(), row); err != nil {
			return nil, fmt.Errorf("reading %v of %q: %w", keys[i], r.fetcher.name, err)
		}
	}
	return entities, nil
}

// GetJSON fetches one entity's features as a JSON object, or nil if it is absent.
func (c *Client) GetJSON(ctx context.Context, name string, key Key) ([]byte, error) {
	f := fetcher{client: c, name: name}
	v, rows, err := f.fetch(ctx, []Key{key})
	if err != nil || rows[0] == nil {
		return nil, err
	}
	text := []byte{'{'}
	for n, cell := range rows[0] {
		if n > 0 {
			text = append(text, ',')
		}
		column := v.columns[v.features[n]]
		text = append(escape.AppendJSON(text, column.Name), ':')
		if !cell.Valid || column.Decimal {
			text = append(text, cell.Or("null")...)
		} else {
			text = appendTextAsJSON(text, column.Type, cell.V)
		}
	}
	return append(text, '}'), nil
}
