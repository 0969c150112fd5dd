package store

import (
	"bytes"
	"net"
	"strings"
	"sync/atomic"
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

// dropCommitReplies relays connections to a server, and cuts each one as soon
// as the answer to a commit arrives on it.
func dropCommitReplies(t *testing.T, server *redistest.Server) (url string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	relay := func(to, from net.Conn, pass func(data []byte) bool) {
		defer to.Close()
		buffer := make([]byte, 1<<16)
		for n, err := from.Read(buffer); err == nil && pass(buffer[:n]); n, err = from.Read(buffer) {
			_, _ = to.Write(buffer[:n]) // the other direction notices a failure
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			upstream, err := net.Dial("tcp", server.Addr)
			if err != nil {
				return
			}
			var committing atomic.Bool
			go relay(client, upstream, func([]byte) bool { return !committing.Load() })
			go relay(upstream, client, func(data []byte) bool {
				committing.Store(bytes.Contains(data, []byte("$6\r\ncommit\r\n")))
				return true
			})
		}
	}()
	return "redis://" + listener.Addr().String()
}

func TestCommitWhoseAnswerIsLost(t *testing.T) {
	server := redistest.Start(t)
	c, err := Connect(t.Context(), Server{URL: dropCommitReplies(t, server)})
	must(t, err)
	defer c.Close()
	for _, mark := range []string{"a", "b", "c"} {
		publish(t, c, byID("t"), numbered(1, mark))
		wantJSON(t, c, "t", Key{0}, `{"mark":"`+mark+`"}`)
	}
	wantEqual(t, len(server.Keys("udfgen:t:*")), 2)
}
