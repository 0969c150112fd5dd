package store

import (
	"context"
	_ "embed"
	"hash/crc32"

	"github.com/redis/rueidis"
)

var (
	//go:embed lua/replace.lua
	replaceSource string
	replaceScript = rueidis.NewLuaScript(replaceSource)
)

// replace swaps each entity for its new value in one step.
func (c *Client) replace(ctx context.Context, m *Manifest, entities []entity) error {
	if len(entities) == 0 {
		return nil
	}
	size := 0
	for _, e := range entities {
		size += len(e.args) + 4
	}
	keyCount := 2
	if c.isCluster() {
		keyCount = 1 // the lock is on another node
	}
	lock, expiry := keyspaceOf(m.Name).lock(), m.expiry()
	words, calls := make([]string, 0, size), make([]rueidis.LuaExec, len(entities))
	for i, e := range entities {
		first := len(words)
		words = append(append(words, e.key, lock, m.Version, expiry), e.args...)
		calls[i] = rueidis.LuaExec{Keys: words[first : first+keyCount], Args: words[first+2:]}
	}
	return c.firstError(replaceScript.ExecMulti(ctx, c.redis, calls...))
}

// record notes which version last wrote each fixed key. A pattern cannot tell
// the job's keys from others that look alike, so only recorded keys are deleted.
func (c *Client) record(ctx context.Context, m *Manifest, entities []entity) error {
	var shards [indexShards][]string
	for _, e := range entities {
		shard := crc32.ChecksumIEEE([]byte(e.key)) % indexShards
		shards[shard] = append(shards[shard], e.key, m.Version)
	}
	var commands []rueidis.Completed
	for shard, pairs := range shards {
		if pairs != nil {
			commands = append(commands, c.redis.B().Arbitrary("HSET").Keys(keyspaceOf(m.Name).index(shard)).Args(pairs...).Build())
		}
	}
	return c.firstError(c.redis.DoMulti(ctx, commands...))
}

// removeVanished deletes the fixed keys that earlier runs wrote and this one did not.
func (p *Publication) removeVanished(ctx context.Context) error {
	c := p.client
	for shard := range indexShards {
		index := p.space.index(shard)
		err := c.scan(ctx, c.redis, func(cursor uint64) rueidis.Completed {
			return c.redis.B().Hscan().Key(index).Cursor(cursor).Count(scanStep).Build()
		}, func(pairs []string) error {
			return p.removeStale(ctx, index, pairs)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// removeStale takes a page of an index: keys, each followed by its version.
func (p *Publication) removeStale(ctx context.Context, index string, pairs []string) error {
	var keys []string
	var entities []entity
	for i := 0; i < len(pairs); i += 2 {
		if key := pairs[i]; pairs[i+1] < p.version {
			keys, entities = append(keys, key), append(entities, entity{key: key})
		}
	}
	if keys == nil {
		return nil
	}
	if _, err := p.step(ctx, "admit", "0"); err != nil {
		return err
	}
	c := p.client
	if err := c.replace(ctx, &p.plan.Manifest, entities); err != nil {
		return err
	}
	return c.explain(c.redis.Do(ctx, c.redis.B().Hdel().Key(index).Field(keys...).Build()).Error())
}
