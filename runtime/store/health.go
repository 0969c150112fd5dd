package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// nodeState is what INFO tells of a primary. Redis can lose a write that it
// acknowledged, by restarting, failing over or evicting; these figures show it.
type nodeState struct {
	address     string
	evicted     int64
	used, limit int64
	evicts      bool
}

// survey returns the state of each primary that answers INFO, by the ID
// that it drew when it started.
func (c *Client) survey(ctx context.Context) map[string]nodeState {
	states := map[string]nodeState{}
	for address, node := range c.redis.Nodes() {
		info, err := node.Do(ctx, node.B().Info().Build()).ToString()
		if err != nil || infoField(info, "role") != "master" {
			continue
		}
		limit := infoNumber(info, "maxmemory")
		states[infoField(info, "run_id")] = nodeState{
			address: address,
			evicted: infoNumber(info, "evicted_keys"),
			used:    infoNumber(info, "used_memory"),
			limit:   limit,
			evicts:  limit > 0 && infoField(info, "maxmemory_policy") != "noeviction",
		}
	}
	return states
}

func infoField(info, name string) string {
	_, rest, _ := strings.Cut(info, "\n"+name+":")
	value, _, _ := strings.Cut(rest, "\r")
	return value
}

// infoNumber returns 0 for a field that the server does not report.
func infoNumber(info, name string) int64 {
	n, _ := strconv.ParseInt(infoField(info, name), 10, 64)
	return n
}

func (c *Client) checkNothingLost(ctx context.Context, before map[string]nodeState, allowEviction bool) error {
	after := c.survey(ctx)
	if err := context.Cause(ctx); err != nil {
		return err
	}
	for id, old := range before {
		now, answers := after[id]
		if !answers {
			return fmt.Errorf("the Redis server at %s stopped, restarted or failed over during the load, so entities may be missing", old.address)
		}
		if now.evicted > old.evicted && !allowEviction {
			return fmt.Errorf("the Redis server at %s ran out of memory and evicted %d keys during the load, so entities may be missing",
				old.address, now.evicted-old.evicted)
		}
	}
	return nil
}

// checkRoom refuses a write of about size bytes that could make a server evict
// keys: they would be the served version's, or somebody else's.
func (c *Client) checkRoom(ctx context.Context, size int64) error {
	for _, node := range c.survey(ctx) {
		if node.evicts && node.used+size > node.limit-node.limit/20 {
			return fmt.Errorf("the Redis server at %s is almost out of memory (%d of %d MiB), and would evict keys to go on; "+
				"give it more, or set allowEviction", node.address, node.used>>20, node.limit>>20)
		}
	}
	return nil
}
