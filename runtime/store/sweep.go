package store

import (
	"context"
	"slices"
	"strings"

	"github.com/redis/rueidis"
)

// scanStep is how many keys one command looks at, which keeps each one brief.
const scanStep = 1000

// sweep deletes the entities of this run's version and all before it, but for
// those that are kept. It must not run between a run's first write and its
// release of the lock. It needs no lock itself: what is dead stays dead.
func (l *lock) sweep(ctx context.Context) error {
	c := l.client
	kept, err := c.redis.Do(ctx, c.redis.B().Hmget().Key(l.space.meta()).Field("current", "previous").Build()).AsStrSlice()
	if err != nil {
		return c.explain(err)
	}
	isLive := func(key string) bool {
		version := l.space.versionOf(key)
		return version > l.version || slices.Contains(kept, version)
	}
	for _, node := range c.redis.Nodes() {
		// If ROLE is not allowed, scanning a replica too does no harm.
		if role, _ := node.Do(ctx, node.B().Role().Build()).ToArray(); len(role) > 0 {
			if name, _ := role[0].ToString(); strings.EqualFold(name, "slave") {
				continue
			}
		}
		err := c.scan(ctx, node, func(cursor uint64) rueidis.Completed {
			return node.B().Scan().Cursor(cursor).Match(l.space.pattern()).Count(scanStep).Build()
		}, func(keys []string) error {
			return c.unlink(ctx, slices.DeleteFunc(keys, isLive))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// scan follows a cursor to its end, and hands each page to visit.
func (c *Client) scan(ctx context.Context, node rueidis.Client, next func(cursor uint64) rueidis.Completed, visit func([]string) error) error {
	for cursor := uint64(0); ; {
		page, err := node.Do(ctx, next(cursor)).AsScanEntry()
		if err != nil {
			return c.explain(err)
		}
		if err := visit(page.Elements); err != nil {
			return err
		}
		if cursor = page.Cursor; cursor == 0 {
			return nil
		}
	}
}

func (c *Client) unlink(ctx context.Context, keys []string) error {
	perCommand := scanStep
	if c.isCluster() {
		perCommand = 1 // a command cannot span slots
	}
	var commands []rueidis.Completed
	for chunk := range slices.Chunk(keys, perCommand) {
		commands = append(commands, c.redis.B().Unlink().Key(chunk...).Build())
	}
	return c.firstError(c.redis.DoMulti(ctx, commands...))
}
