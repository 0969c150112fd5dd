//go:build spark

package bundle

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store"
)

// local runs the repository's own job binary.
func local(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"run", "../../cmd/udfjob"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", args, err, out)
	}
	return string(out)
}

// served returns the hashes of the version that readers see, by entity.
func (f *fixture) served(t *testing.T, name string) map[string]string {
	t.Helper()
	client, err := store.Connect(t.Context(), store.Server{URL: f.redis.URL})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	current, _, err := client.Versions(t.Context(), name)
	if err != nil || current == nil {
		t.Fatalf("%s is not served: %v", name, err)
	}
	prefix := "udfgen:" + name + ":" + current.Version + ":"
	entities := map[string]string{"columns": fmt.Sprint(current.Columns)}
	for _, key := range f.redis.Keys(prefix + "*") {
		entities[strings.TrimPrefix(key, prefix)] = fmt.Sprint(slices.Sorted(slices.Values(f.redis.Do("HGETALL", key))))
	}
	return entities
}

func sameEntities(t *testing.T, got, want map[string]string) {
	t.Helper()
	if len(got) != len(want) || len(got) < 100 {
		t.Errorf("Spark stored %d entities, and the local run %d", len(got), len(want))
	}
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if got[key] != want[key] {
			t.Fatalf("%s is\n%s on Spark, and\n%s locally", key, got[key], want[key])
		}
	}
}

func (f *fixture) testExample(t *testing.T) {
	dir := t.TempDir()
	examples, _ := filepath.Glob("../../examples/features/*.*")
	for _, file := range examples {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(dir, filepath.Base(file)), string(text))
	}
	job := filepath.Join(dir, "redis.json")
	local(t, "run", filepath.Join(dir, "events.json"), "--param", "events=50000", "--param", "users=2000")
	local(t, "run", job, "--param", "ds=2024-06-13")
	want := f.served(t, "user_features")
	f.redis.Do("FLUSHALL")

	submit := exec.Command(filepath.Join(f.home, "bin", "spark-submit"), "run_job.py", "run", job, "--param", "ds=2024-06-13")
	submit.Dir = f.bundle
	if out, err := submit.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	sameEntities(t, f.served(t, "user_features"), want)
}

// jobFile writes a job beside a messy CSV file. Its query suits both dialects
// unless rest gives "sparkSql".
func jobFile(t *testing.T, dir, sql, rest string) string {
	write(t, filepath.Join(dir, "in.csv"), "\ufeffOrders of May\r\n\r\nid;day;price;zip\r\n1;31/05/2024;1,5;01234\r\n2;01/05/2024;2,25;\r\n3;02/05/2024;0,1;99999\r\n")
	quote := func(s string) []byte { text, _ := json.Marshal(s); return text }
	if !strings.Contains(rest, `"sparkSql"`) {
		rest += fmt.Sprintf(`, "sparkSql": %s`, quote(strings.ReplaceAll(sql, "$", ":")))
	}
	if !strings.Contains(rest, `"sources"`) {
		rest += `, "sources": {"orders": "in.csv"}`
	}
	path := filepath.Join(dir, "job.json")
	write(t, path, fmt.Sprintf(`{"name": "orders", "sql": %s, %s}`, quote(sql), rest))
	return path
}

func (f *fixture) testSourcesAndSinks(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "it's [here]")
	const note = `it's "${env:HOME}" \ :x`
	job := jobFile(t, dir, "select id, day, half(price) as `a.b`, zip, $note as note from orders order by id",
		`"sink": {"type": "csv", "path": "out.csv"}`)
	contains(t, f.call(t, "run_job", "run", job, "--param", "note="+note), "exit 0")
	text, _ := os.ReadFile(filepath.Join(dir, "out.csv"))
	contains(t, string(text), "id,day,a.b,zip,note\n"+`1,2024-05-31,0.75,01234,"it's ""${env:HOME}"" \ :x"`+"\n2,2024-05-01,1.125,,")

	job = jobFile(t, dir, "select * from orders", `"sink": {"type": "parquet", "path": "parts", "mode": "overwrite", "partitionBy": ["zip", "day", "id"]}`)
	contains(t, f.call(t, "run_job", "run", job), "exit 0")
	job = jobFile(t, dir, "select concat_ws(' ', typeof(id), typeof(day), zip) as t from orders where id = 1",
		`"sources": {"orders": "parts"}, "sink": {"type": "terminal"}`)
	contains(t, f.call(t, "run_job", "run", job), "bigint date 01234", "exit 0")

	remote := "file://" + t.TempDir() + "/out"
	job = jobFile(t, dir, "select * from orders", `"sink": {"type": "csv", "path": "`+remote+`"}`)
	contains(t, f.call(t, "run_job", "run", job), `needs a "mode"`, "exit 1")
	job = jobFile(t, dir, "select * from orders", `"checks": {"maxRowChange": 0.1}, "sink": {"type": "csv", "mode": "overwrite", "path": "`+remote+`"}`)
	contains(t, f.call(t, "run_job", "run", job), "exit 0")
	job = jobFile(t, dir, "select zip from orders where id = 1",
		`"sources": {"orders": {"path": "`+remote+`", "format": "csv", "columns": {"zip": "String"}}}, "sink": {"type": "terminal"}`)
	contains(t, f.call(t, "run_job", "run", job), "01234", "exit 0")
}

func (f *fixture) testChecks(t *testing.T) {
	f.redis.Do("FLUSHALL")
	const sink = `"sink": {"type": "redis", "url": "${REDIS_URL}", "key": "id"`
	for _, c := range []struct{ sql, rest, want string }{
		{"select 'same key' as id, zip from orders", sink + "}", "same key"},
		{"select id, zip from orders", sink + `}, "checks": {"maxNullShare": 0.1}`, `"zip"`},
		{"select id, array(zip) as zips from orders", sink + `, "layout": "list"}`, "holds a NULL element"},
		{"select id, toInt(day) as n from orders", sink + "}", `udf "toInt"`},
		{"select id, toInt(day) as n from orders", `"sink": {"type": "terminal"}`, `udf "toInt"`},
		{"select id, nope from orders", sink + "}", "UNRESOLVED_COLUMN"},
	} {
		out := f.call(t, "run_job", "run", jobFile(t, t.TempDir(), c.sql, c.rest))
		if contains(t, out, c.want, "exit 1"); strings.Contains(out, "\tat ") || strings.Contains(out, "Traceback") {
			t.Errorf("a stack is shown:\n%s", out)
		}
	}
	job := jobFile(t, t.TempDir(), "select id, cast(price as decimal(9, 3)) as price from orders", sink+"}")
	contains(t, f.call(t, "run_job", "run", job, "--dry-run"), "udfgen:orders:VERSION:", "exit 0")
	if keys := f.redis.Keys("udfgen:orders:*:[123]"); len(keys) > 0 {
		t.Errorf("%q were written", keys)
	}
	contains(t, f.call(t, "run_job", "run", job), "exit 0")
	contains(t, local(t, "get", job, "1"), `"price":1.500`)
}

func (f *fixture) testCompare(t *testing.T) {
	const sink = `"sink": {"type": "terminal", "key": "id"}`
	contains(t, f.call(t, "run_job", "compare", jobFile(t, t.TempDir(), "select *, half(price) as h from orders", sink)), "same 3 rows", "exit 0")
	// DuckDB rounds where Spark truncates.
	out := f.call(t, "run_job", "compare", jobFile(t, t.TempDir(), "select id, cast(price as int) as whole from orders", sink))
	contains(t, strings.ReplaceAll(out, " ", ""), "|local|1|2|\n|spark|1|1|\n+", "exit1")
}

// testKilledExecutor kills the executors while they write, which also loses the result. Killing
// one would leave it to chance whether that one held any rows still to be written.
func (f *fixture) testKilledExecutor(t *testing.T) {
	const sink = `"sink": {"type": "redis", "url": "${REDIS_URL}", "key": "id", "rateLimit": 1000}, "sparkSql": `
	run := func(job string) string {
		executors := strings.Fields(f.call(t, "executors"))
		before := len(f.redis.Keys("*"))
		out := make(chan string, 1)
		go func() { out <- f.call(t, "run_job", "run", job) }()
		for len(out) == 0 && len(f.redis.Keys("*")) < before+500 {
			time.Sleep(20 * time.Millisecond)
		}
		if len(out) > 0 {
			t.Fatalf("the job ended too soon: %s", <-out)
		}
		for _, executor := range executors {
			pid, _ := strconv.Atoi(executor)
			if process, err := os.FindProcess(pid); pid <= 0 || err != nil || process.Kill() != nil {
				t.Errorf("the executor %s was not alive", executor)
			}
		}
		return <-out
	}

	f.redis.Do("FLUSHALL")
	job := jobFile(t, t.TempDir(), "select range as id, reverse(range::varchar) as r from range(4000)", sink+`"select id, reverse(id) as r from range(0, 4000, 1, 8)"`)
	local(t, "run", job)
	want := f.served(t, "orders")
	f.redis.Do("FLUSHALL")
	contains(t, run(job), "exit 0")
	sameEntities(t, f.served(t, "orders"), want)

	// Rows that come out differently the second time must not be published.
	job = jobFile(t, t.TempDir(), "select 1", sink+`"select uuid() as id, 1 as r from range(0, 4000, 1, 8)"`)
	contains(t, run(job), "make the query deterministic", "exit 1")
	sameEntities(t, f.served(t, "orders"), want)
}
