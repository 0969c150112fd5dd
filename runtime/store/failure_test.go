package store

import (
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
)

func TestFullServer(t *testing.T) {
	big := numbered(20_000, strings.Repeat("x", 1000))
	for _, policy := range []string{"noeviction", "allkeys-lru"} {
		server := redistest.Start(t, "--maxmemory", "12mb", "--maxmemory-policy", policy)
		c, table := connect(t, server), byID("t")
		publish(t, c, table, numbered(1000, "old"))

		// The run dies with the server full, and the next must still get in.
		_, plan := startDoomed(t, server, table, big)
		_, err := write(t, c, plan, big)
		wantError(t, err, "out of memory")
		if policy == "noeviction" {
			server.Do("CONFIG", "SET", "maxmemory", "6mb")
		}
		_, err = tryPublish(t, c, table, big)
		wantError(t, err, "out of memory")
		wantEqual(t, len(server.Keys("udfgen:t:*")), 1000)
		wantJSON(t, c, "t", Key{999}, `{"mark":"old"}`)
		publish(t, c, table, numbered(10, "new"))
	}
}

func TestFullServerKeepsEntitiesInPlace(t *testing.T) {
	server := redistest.Start(t)
	c, table := connect(t, server), byID("t")
	table.KeyTemplate = "k:{id}"
	publish(t, c, table, numbered(1, "old"))
	p, plan := start(t, c, table, numbered(1, "new"))
	defer p.Close(t.Context())
	server.Do("CONFIG", "SET", "maxmemory", "1")
	wantError(t, c.replace(t.Context(), &plan.Manifest, []entity{{"k:0", []string{"HSET", "mark", "new"}}}), "out of memory")
	wantJSON(t, c, "t", Key{0}, `{"mark":"old"}`)
}

func TestEvictionStopsTheCommit(t *testing.T) {
	server := redistest.Start(t, "--maxmemory-policy", "volatile-lru")
	c, table, rows := connect(t, server), byID("t"), numbered(100, "a")
	table.TTL = time.Hour
	p, plan := start(t, c, table, rows)
	defer p.Close(t.Context())
	written, err := write(t, c, plan, rows)
	must(t, err)
	server.Do("CONFIG", "SET", "maxmemory", "1")
	redistest.Await(t, "evictions", func() bool { return len(server.Keys("udfgen:t:*")) < 100 })
	_, err = p.Commit(t.Context(), written)
	wantError(t, err, "evicted")
}

// A server that comes back from a snapshot still has the lock, but not the
// entities that it acknowledged since.
func TestServerRestartStopsTheCommit(t *testing.T) {
	server := redistest.Start(t)
	c, table, rows := connect(t, server), byID("t"), numbered(100, "new")
	publish(t, c, table, numbered(100, "old"))
	p, plan := start(t, c, table, rows)
	server.Do("SAVE")
	written, err := write(t, c, plan, rows)
	must(t, err)

	server.Kill()
	_, err = write(t, c, plan, rows)
	wantError(t, err, "the connection to Redis at "+server.Addr+" failed")
	server.Restart()
	_, err = p.Commit(t.Context(), written)
	wantError(t, err, "restarted")
	wantJSON(t, c, "t", Key{99}, `{"mark":"old"}`)
	p.stopRenewing()
}
