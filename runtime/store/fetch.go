package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/redis/rueidis"
)

// ErrNotPublished says that no version of a table has been published.
var ErrNotPublished = errors.New("no version has been published")

// maxFetchAttempts bounds a read that a new version overtakes again and again.
const maxFetchAttempts = 16

// view is what reading one version takes.
type view struct {
	manifest *Manifest
	*Schema
	position map[string]int // of each feature in a row
}

// fetcher reads the rows of a table, and remembers the version it last saw.
type fetcher struct {
	client *Client
	name   string
	last   atomic.Pointer[view]
}

func (f *fetcher) refresh(ctx context.Context) (*view, error) {
	manifest, _, err := f.client.Versions(ctx, f.name)
	if err != nil {
		return nil, err
	}
	if manifest == nil {
		return nil, fmt.Errorf("%q: %w", f.name, ErrNotPublished)
	}
	schema, err := manifest.schema()
	if err != nil {
		return nil, err
	}
	v := &view{manifest: manifest, Schema: schema, position: map[string]int{}}
	for n, i := range schema.features {
		v.position[schema.columns[i].Name] = n
	}
	f.last.Store(v)
	return v, nil
}

// fetch returns rows that all belong to one version, served during the call.
// It reads from the version that it last saw and checks the pointer afterwards,
// which takes one round trip and also catches a version deleted under it.
func (f *fetcher) fetch(ctx context.Context, keys []Key) (*view, []row, error) {
	v := f.last.Load()
	for range maxFetchAttempts {
		fresh := v == nil
		if fresh {
			var err error
			if v, err = f.refresh(ctx); err != nil {
				return nil, nil, err
			}
		}
		names, err := v.redisKeys(keys)
		if err != nil && fresh {
			return nil, nil, err
		}
		if err == nil {
			if rows, current, err := f.read(ctx, v, names); err != nil || current {
				return v, rows, err
			}
		}
		v = nil
	}
	return nil, nil, fmt.Errorf("%q changed version during each of %d reads", f.name, maxFetchAttempts)
}

func (f *fetcher) read(ctx context.Context, v *view, keys []string) (rows []row, current bool, err error) {
	c := f.client
	pointer := func() rueidis.Completed {
		return c.redis.B().Hget().Key(keyspaceOf(f.name).meta()).Field("current").Build()
	}
	commands := make([]rueidis.Completed, 0, 2*len(keys)+1)
	for _, key := range keys {
		commands = v.appendReads(commands, c.redis.B(), key)
	}
	results := c.redis.DoMulti(ctx, append(commands, pointer())...)
	served := results[len(commands)]
	// An error counts only if v is current: in place, the layout may have changed.
	rows, rowsErr := f.parseRows(v, keys, results[:len(commands)])
	// Cluster nodes answer in any order, so an entity may have been deleted
	// after the pointer was read.
	if c.isCluster() && slices.ContainsFunc(rows, func(r row) bool { return r == nil }) {
		served = c.redis.Do(ctx, pointer())
	}
	version, err := served.ToString()
	if err != nil && !rueidis.IsRedisNil(err) {
		return nil, false, c.explain(err)
	}
	if version != v.manifest.Version {
		return nil, false, nil
	}
	return rows, true, rowsErr
}

func (f *fetcher) parseRows(v *view, keys []string, results []rueidis.RedisResult) (rows []row, err error) {
	for i := range results {
		if err := results[i].Error(); err != nil && !rueidis.IsRedisNil(err) {
			return nil, f.client.explain(err)
		}
	}
	rows = make([]row, len(keys))
	for i := range rows {
		if rows[i], err = v.parseRow(results[i*len(results)/len(keys):]); err != nil {
			return nil, fmt.Errorf("the key %q does not hold what its manifest says: %w", keys[i], err)
		}
	}
	return rows, nil
}
