package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
)

type servers []*redistest.Server

func (s servers) count(pattern string) (n int) {
	for _, server := range s {
		n += len(server.Keys(pattern))
	}
	return n
}

// TestPublishing runs each story on one server and on a cluster. Each has a
// table of its own, named after it.
func TestPublishing(t *testing.T) {
	for name, launch := range map[string]func(*testing.T) servers{
		"standalone": func(t *testing.T) servers { return servers{redistest.Start(t)} },
		"cluster":    func(t *testing.T) servers { return redistest.StartCluster(t) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			nodes := launch(t)
			for name, story := range map[string]func(*testing.T, servers, Table){
				"versions": testVersions, "rollback": testRollback, "concurrent": testConcurrentRuns, "dead": testDeadRun,
				"retried": testRetriedTasks, "reader": testReaderSeesOneVersion, "inplace": testInPlace, "atomic": testInPlaceIsAtomic,
			} {
				t.Run(name, func(t *testing.T) { story(t, nodes, byID(name)) })
			}
		})
	}
}

func testVersions(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	others := []string{"udfgen:versions:backup:1", "udfgen:versions2:0000000000001:1", "versions:1"}
	for _, key := range others {
		must(t, c.redis.Do(t.Context(), c.redis.B().Set().Key(key).Value("mine").Build()).Error())
	}
	// Unescaped, this name's pattern would match the other table's keys.
	neighbour := byID("version?")
	first := publish(t, c, table, numbered(3000, "a"))
	for _, node := range nodes {
		if len(node.Keys("udfgen:versions:"+first.Version+":*")) < 500 {
			t.Errorf("%s has few of the entities", node.Addr)
		}
	}
	for range 3 {
		publish(t, c, neighbour, numbered(1, "n"))
	}
	wantJSON(t, c, table.Name, Key{2999}, `{"mark":"a"}`)

	publish(t, c, table, resultOf("id Long; mark String; more Int", []any{0, nil, 1}, []any{1, "b", 2}))
	wantJSON(t, c, table.Name, Key{0}, `{"mark":null,"more":1}`)
	wantJSON(t, c, table.Name, Key{2}, "")
	wantEqual(t, nodes.count("udfgen:versions:[0-9]*"), 3002)

	publish(t, c, table, numbered(1, "c"))
	wantJSON(t, c, table.Name, Key{0}, `{"mark":"c"}`)
	wantEqual(t, nodes.count("udfgen:versions:[0-9]*"), 3)
	for _, key := range others {
		wantEqual(t, nodes.count(key), 1)
	}
}

func testRollback(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	_, _, err := c.Rollback(t.Context(), table.Name)
	wantError(t, err, "no version has been published")
	good, bad := publish(t, c, table, numbered(1, "good")), publish(t, c, table, numbered(1, "bad"))
	withdrawn, served, err := c.Rollback(t.Context(), table.Name)
	must(t, err)
	wantEqual(t, []string{withdrawn.Version, served.Version}, []string{bad.Version, good.Version})
	_, _, err = c.Rollback(t.Context(), table.Name)
	wantError(t, err, "no previous version")
	wantJSON(t, c, table.Name, Key{0}, `{"mark":"good"}`)

	publish(t, c, table, numbered(1, "fixed"))
	wantEqual(t, nodes.count("udfgen:rollback:"+bad.Version+":*"), 0)
	_, _, err = c.Rollback(t.Context(), table.Name)
	must(t, err)
	wantJSON(t, c, table.Name, Key{0}, `{"mark":"good"}`)
}

func testConcurrentRuns(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	first, err := c.Begin(t.Context(), table)
	must(t, err)
	if _, err := c.Begin(t.Context(), table); !errors.Is(err, ErrLocked) {
		t.Errorf("a second run got %v", err)
	}
	if _, _, err := c.Rollback(t.Context(), table.Name); !errors.Is(err, ErrLocked) {
		t.Errorf("a rollback got %v", err)
	}
	must(t, first.Close(t.Context()))
	wantEqual(t, nodes.count("*concurrent*"), 0)
	publish(t, c, table, numbered(1, "a"))
}

func testDeadRun(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	publish(t, c, table, numbered(10, "old"))
	rows := numbered(10, "dead")
	dead, plan := startDoomed(t, nodes[0], table, rows)
	written, err := write(t, c, plan, rows)
	must(t, err)
	wantJSON(t, c, table.Name, Key{0}, `{"mark":"old"}`)

	next, nextPlan := start(t, c, table, rows)
	wantEqual(t, nodes.count("udfgen:dead:[0-9]*"), 10)
	_, err = write(t, c, nextPlan, numbered(10, "new"))
	must(t, err)

	// The dead run wakes up in the middle of the next.
	_, writeErr := write(t, c, plan, rows)
	_, commitErr := dead.Commit(t.Context(), written)
	wantEqual(t, []error{writeErr, commitErr}, []error{ErrFenced, ErrFenced})
	must(t, dead.Close(t.Context()))

	_, err = next.Commit(t.Context(), 10)
	must(t, errors.Join(err, next.Close(t.Context())))
	wantJSON(t, c, table.Name, Key{9}, `{"mark":"new"}`)
	wantEqual(t, nodes.count("udfgen:dead:[0-9]*"), 20)
}

func testRetriedTasks(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	rows := resultOf("id Long; v Seq[Int]", []any{1, []int{1, 2}}, []any{2, []int{3}})
	for _, table.Layout = range []Layout{Hash, JSON, List, Set, SortedSet} {
		p, plan := start(t, c, table, rows)
		var tasks sync.WaitGroup
		for range 3 {
			tasks.Go(func() {
				if _, err := write(t, c, plan, rows); err != nil {
					t.Error(err)
				}
			})
		}
		tasks.Wait()
		_, err := p.Commit(t.Context(), 1)
		wantError(t, err, "1 entities were written, but the result has 2")
		_, err = p.Commit(t.Context(), 2)
		must(t, errors.Join(err, p.Close(t.Context())))
		_, err = write(t, c, plan, resultOf("id Long; v Seq[Int]", []any{1, []int{9}}))
		wantEqual(t, err, ErrFenced)
		wantJSON(t, c, table.Name, Key{1}, `{"v":[1,2]}`)
	}
}

// whilePublishing calls read in a loop, through a series of publications.
func whilePublishing(t *testing.T, publishRound func(round int), read func() error) {
	publishRound(0)
	var reads atomic.Int64
	var reader sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	defer reader.Wait()
	defer stop()
	reader.Go(func() {
		for ; ctx.Err() == nil; reads.Add(1) {
			if err := read(); err != nil && !t.Failed() {
				t.Error(err)
			}
		}
	})
	for round := 1; round < 10; round++ {
		publishRound(round)
		before := reads.Load()
		redistest.Await(t, "a read", func() bool { return reads.Load() > before })
	}
}

func testReaderSeesOneVersion(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	reader := NewReader[marked](connect(t, nodes[0]), table.Name)
	var keys []Key
	for id := 0; id < 1500; id += 15 {
		keys = append(keys, Key{id})
	}
	var published atomic.Int64
	whilePublishing(t, func(round int) {
		publish(t, c, table, numbered(1500, strconv.Itoa(round)))
		published.Store(int64(round))
	}, func() error {
		oldest := strconv.FormatInt(published.Load(), 10)
		got, err := reader.GetMany(t.Context(), keys)
		for _, entity := range got {
			if !entity.Valid || entity != got[0] || entity.V.Mark < oldest {
				return fmt.Errorf("after round %s a read got %v and %v", oldest, got[0], entity)
			}
		}
		return err
	})
}

func testInPlace(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	table.KeyTemplate = "user:{id}:f"
	hash := func(key string) map[string]string {
		fields, err := c.redis.Do(t.Context(), c.redis.B().Hgetall().Key(key).Build()).AsStrMap()
		must(t, err)
		return fields
	}
	must(t, c.redis.Do(t.Context(), c.redis.B().Hset().Key("user:other:f").FieldValue().FieldValue("a", "mine").Build()).Error())
	publish(t, c, table, resultOf("id String; a Int; b Int; c Int", []any{"x:y", 1, 2, 3}, []any{"gone", 1, 2, 3}))

	rows := resultOf("id String; a Int", []any{"half", 1})
	_, plan := startDoomed(t, nodes[0], table, rows)
	_, err := write(t, c, plan, rows)
	must(t, err)

	publish(t, c, table, resultOf("id String; a Int; b Int", []any{"x:y", nil, 5}))
	wantEqual(t, hash("user:x:y:f"), map[string]string{"b": "5"})
	wantEqual(t, hash("user:other:f"), map[string]string{"a": "mine"})
	wantEqual(t, nodes.count("user:*"), 2)
	wantEqual(t, nodes.count("udfgen:inplace:index:*"), 1)
	wantJSON(t, c, table.Name, Key{"x:y"}, `{"a":null,"b":5}`)
	_, _, err = c.Rollback(t.Context(), table.Name)
	wantError(t, err, "written in place")

	reader := NewReader[struct {
		V []int `store:",optional"`
	}](c, table.Name)
	_, _, err = reader.Get(t.Context(), "z")
	must(t, err)
	table.Layout = List
	publish(t, c, table, resultOf("id String; v Seq[Int]", []any{"x:y", []int{}}, []any{"z", []int{4}}))
	wantJSON(t, c, table.Name, Key{"x:y"}, "")
	got, _, err := reader.Get(t.Context(), "z")
	must(t, err)
	wantEqual(t, got.V, []int{4})
}

func testInPlaceIsAtomic(t *testing.T, nodes servers, table Table) {
	c := connect(t, nodes[0])
	table.KeyTemplate, table.Layout = "list:{id}", List
	whilePublishing(t, func(round int) {
		publish(t, c, table, resultOf("id Long; v Seq[Int]", []any{1, slices.Repeat([]int{round}, 2500)}))
	}, func() error {
		list, err := c.redis.Do(t.Context(), c.redis.B().Lrange().Key("list:1").Start(0).Stop(-1).Build()).AsStrSlice()
		if len(list) != 2500 || list[0] != list[2499] {
			return errors.Join(err, fmt.Errorf("a list of %d is not one round's", len(list)))
		}
		return nil
	})
}

func TestTTL(t *testing.T) {
	server := redistest.Start(t)
	c := connect(t, server)
	for _, table := range []Table{{Layout: Hash}, {Layout: JSON}, {Layout: List}, {Layout: Hash, KeyTemplate: "k:{id}"}} {
		table.Name, table.Key = "t", []string{"id"}
		for _, table.TTL = range []time.Duration{time.Hour, 2 * time.Hour, 0} {
			m := publish(t, c, table, resultOf("id Long; v Seq[Int]", []any{1, []int{1}}))
			key, want := "udfgen:t:"+m.Version+":1", "-1"
			if table.InPlace() {
				key = "k:1"
			}
			if table.TTL > 0 {
				want = strconv.FormatInt(m.Time.Add(table.TTL).UnixMilli(), 10)
			}
			wantEqual(t, server.Do("PEXPIRETIME", key), []string{want})
		}
	}
}

func TestExpiredVersionsAreNeverServed(t *testing.T) {
	server := redistest.Start(t)
	c := connect(t, server)
	table, rows := byID("t"), numbered(1, "a")
	first := publish(t, c, table, rows)
	publish(t, c, table, rows)

	table.TTL = time.Millisecond
	p, _ := start(t, c, table, rows)
	time.Sleep(5 * time.Millisecond)
	_, err := p.Commit(t.Context(), 1)
	wantError(t, err, "longer than the ttl")
	must(t, p.Close(t.Context()))

	first.Expires = first.Time
	text, err := json.Marshal(first)
	must(t, err)
	server.Do("HSET", "udfgen:{t}:meta", "previous_manifest", string(text))
	_, _, err = c.Rollback(t.Context(), "t")
	wantError(t, err, "expired at")
}

func TestRateLimitIsSharedByWriters(t *testing.T) {
	c := connect(t, redistest.Start(t))
	table, rows := byID("t"), numbered(500, "a")
	table.RateLimit = 4000
	p, plan := start(t, c, table, rows)
	defer p.Close(t.Context())
	began := time.Now()
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			if _, err := write(t, c, plan, rows); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	// All but the last batch must have been waited for. Load only makes it slower.
	if took := time.Since(began); took < 440*time.Millisecond {
		t.Errorf("2000 entities at 4000 a second took %s", took)
	}
}
