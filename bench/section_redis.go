package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
)

const redisJob = `{
  "name": "features",
  "sources": {"features": "features.parquet"},
  "sql": "from features",
  "sink": {"type": "redis", "url": "${REDIS_URL}", "key": "id", "ttl": "1h"}
}`

var redisSection = section{name: "redis", run: func(ctx context.Context, b *bench) error {
	for _, tool := range []string{"redis-server", "redis-cli"} {
		if _, err := exec.LookPath(tool); err != nil {
			return skipf("%s is not installed", tool)
		}
	}
	r := redisBench{bench: b, folder: filepath.Join(b.cache, "redis")}
	defer os.RemoveAll(r.folder)
	var rows [][]string
	for _, size := range []struct{ entities, columns int }{{b.largestSize() / 10, 5}, {b.largestSize() / 200, 200}} {
		row, err := r.compareWithPipe(ctx, max(size.entities, 1), size.columns)
		if err != nil {
			return err
		}
		rows = append(rows, row)
	}
	b.report.table("Loading Redis", []string{"Columns", "Entities", "redis-cli --pipe", "Load", "Whole job", "Job's memory"}, rows)
	b.report.text("Entities a second, as hashes with a TTL, into an empty server on loopback; the best of three. " +
		"`redis-cli` replays the commands that the server recorded from the job. " +
		"The whole job also starts, reads Parquet, and checks the keys.")
	return r.compareMemory(ctx)
}}

// redisBench keeps one job and its input in a folder.
type redisBench struct {
	*bench
	folder string
}

// redisLoad is what one load took.
type redisLoad struct {
	usage
	writing time.Duration
}

func (r redisBench) compareWithPipe(ctx context.Context, entities, columns int) ([]string, error) {
	if err := r.prepare(ctx, entities, columns); err != nil {
		return nil, err
	}
	if _, err := r.load(ctx, entities, r.runJob, "--appendonly", "yes", "--auto-aof-rewrite-percentage", "0"); err != nil {
		return nil, err
	}
	var pipe, load, whole time.Duration = math.MaxInt64, math.MaxInt64, math.MaxInt64
	var peak int64
	for range 3 {
		replayed, err := r.load(ctx, entities, r.replay)
		if err != nil {
			return nil, err
		}
		ran, err := r.load(ctx, entities, r.runJob)
		if err != nil {
			return nil, err
		}
		pipe, load, whole, peak = min(pipe, replayed.wall), min(load, ran.writing), min(whole, ran.wall), max(peak, ran.peak)
	}
	const target = 0.8
	share := func(d time.Duration) float64 { return pipe.Seconds() / d.Seconds() }
	r.report.target(fmt.Sprintf("Loading Redis, %d columns", columns), "`redis-cli --pipe`", fmt.Sprintf("%.0f%%", 100*target),
		fmt.Sprintf("%.0f%%; the whole job %.0f%%", 100*share(load), 100*share(whole)), share(load) >= target)
	rate := func(d time.Duration) string { return count(int(float64(entities) / d.Seconds())) }
	return []string{strconv.Itoa(columns), count(entities), rate(pipe), rate(load), rate(whole), megabytes(peak)}, nil
}

func (r redisBench) compareMemory(ctx context.Context) error {
	const tolerated = 1.25
	sizes := []int{max(r.largestSize()/10, 1), r.largestSize()}
	var peaks []int64
	for _, entities := range sizes {
		if err := r.prepare(ctx, entities, 5); err != nil {
			return err
		}
		ran, err := r.load(ctx, entities, r.runJob)
		if err != nil {
			return err
		}
		peaks = append(peaks, ran.peak)
	}
	r.report.target("Memory of a Redis job on "+count(sizes[1])+" entities", count(sizes[0])+" entities", "flat, at most "+times(tolerated),
		megabytes(peaks[1])+" against "+megabytes(peaks[0]), float64(peaks[1]) <= tolerated*float64(peaks[0]))
	return nil
}

// prepare writes the job, and an input of counts, scores and short texts.
func (r redisBench) prepare(ctx context.Context, entities, columns int) error {
	if err := os.RemoveAll(r.folder); err != nil {
		return err
	}
	shapes := []string{"(hash(i + %d) %% 1000)::BIGINT", "hash(i + %d) %% 100000 / 997", "'site-' || hash(i + %d) %% 5000"}
	selected := []string{"i AS id"}
	for c := range columns {
		selected = append(selected, fmt.Sprintf(shapes[c%len(shapes)]+" AS feature_%[1]d", c))
	}
	query := fmt.Sprintf("SELECT %s FROM range(%d) t(i)", strings.Join(selected, ", "), entities)
	if _, err := r.sql(ctx, query, "--out", filepath.Join(r.folder, "features.parquet")); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.folder, "job.json"), []byte(redisJob), 0o666)
}

// load fills a new server, and checks that it then holds every entity and the pointer.
func (r redisBench) load(ctx context.Context, entities int, fill func(context.Context, string) (redisLoad, error), options ...string) (redisLoad, error) {
	server, err := redistest.Launch(r.folder, options...)
	if err != nil {
		return redisLoad{}, err
	}
	defer server.Kill()
	took, err := fill(ctx, server.URL)
	if err != nil {
		return took, err
	}
	size, err := measure(exec.CommandContext(ctx, "redis-cli", "-u", server.URL, "DBSIZE"))
	if got := strings.TrimSpace(string(size.stdout)); err == nil && got != strconv.Itoa(entities+1) {
		err = fmt.Errorf("a load of %d entities left %s keys", entities, got)
	}
	return took, err
}

func (r redisBench) runJob(ctx context.Context, url string) (redisLoad, error) {
	cmd := exec.CommandContext(ctx, r.job, "run", filepath.Join(r.folder, "job.json"), "--json")
	cmd.Env = append(os.Environ(), "REDIS_URL="+url)
	used, err := measure(cmd)
	if err != nil {
		return redisLoad{}, err
	}
	var summary struct{ LoadSeconds float64 }
	err = json.Unmarshal(used.stdout, &summary)
	return redisLoad{used, time.Duration(summary.LoadSeconds * float64(time.Second))}, err
}

// replay pipes in the append-only file, which holds the job's commands as they arrived.
func (r redisBench) replay(ctx context.Context, url string) (redisLoad, error) {
	commands, err := os.Open(filepath.Join(r.folder, "appendonlydir", "appendonly.aof.1.incr.aof"))
	if err != nil {
		return redisLoad{}, err
	}
	defer commands.Close()
	cmd := exec.CommandContext(ctx, "redis-cli", "-u", url, "--pipe")
	cmd.Stdin = commands
	used, err := measure(cmd)
	return redisLoad{usage: used}, err
}
