package frame

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/udfgen/udfgen/runtime/engine"
)

// cache holds a DataFrame's rows in a table, which DuckDB spills if it must.
type cache struct {
	mu      sync.Mutex
	wanted  bool
	table   string
	origin  relation      // whose inputs tell where the columns came from
	filling chan struct{} // closed when the action that fills the cache is done
}

// Cache makes the next action keep df's rows, and later ones reuse them, until
// Unpersist. DataFrames built on df share the cache. It returns df.
func (df *DataFrame) Cache() *DataFrame {
	df.cache.mu.Lock()
	defer df.cache.mu.Unlock()
	df.cache.wanted = true
	return df
}

// Unpersist frees df's cache. Later actions evaluate df again.
func (df *DataFrame) Unpersist(ctx context.Context) error {
	c := &df.cache
	c.mu.Lock()
	table := c.table
	c.wanted, c.table = false, ""
	c.mu.Unlock()
	if table == "" {
		return nil
	}
	return dropTable(ctx, df.session.engine, table)
}

// lookup returns the stored rows, if any, and whether they should be stored.
func (c *cache) lookup() (stored *relation, wanted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.table != "" {
		stored = &relation{sql: "FROM " + engine.Ident(c.table), stored: true, inputs: c.origin.inputs, renamed: c.origin.renamed}
	}
	return stored, c.wanted
}

// fill stores r's rows, or waits for the action that is doing so, and then
// makes r read them.
func (r *relation) fill(ctx context.Context) error {
	c := &r.frame.cache
	for {
		c.mu.Lock()
		table, wanted, other := c.table, c.wanted, c.filling
		if table == "" && wanted && other == nil {
			c.filling = make(chan struct{})
		}
		c.mu.Unlock()
		switch {
		case table != "":
			r.sql, r.stored = "FROM "+engine.Ident(table), true
			return nil
		case !wanted:
			return nil
		case other == nil:
			if err := r.store(ctx); err != nil {
				return err
			}
		default:
			select {
			case <-other:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
}

func (r *relation) store(ctx context.Context) error {
	df, table := r.frame, newTableName()
	_, err := df.session.engine.Exec(ctx, "CREATE TABLE "+engine.Ident(table)+" AS "+r.query())
	df.dropWhenUnused(table)
	c := &df.cache
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil && c.wanted {
		c.table, c.origin = table, *r
	}
	close(c.filling)
	c.filling = nil
	return err
}

var tableCount atomic.Int64

func newTableName() string { return fmt.Sprintf("frame %d", tableCount.Add(1)) }

// dropWhenUnused frees a table once no DataFrame can read it. Actions keep
// their DataFrame alive until DuckDB has bound the query.
func (df *DataFrame) dropWhenUnused(table string) {
	runtime.AddCleanup(df, func(e *engine.Session) {
		go func() { _ = dropTable(context.Background(), e, table) }() // It fails only after Close, which frees all.
	}, df.session.engine)
}

func dropTable(ctx context.Context, e *engine.Session, table string) error {
	_, err := e.Exec(ctx, "DROP TABLE IF EXISTS "+engine.Ident(table))
	return err
}
