package job

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/runtime/store/redistest"
	"github.com/udfgen/udfgen/runtime/udf"
)

// redisJob is a job file named "t" that publishes to a server.
type redisJob struct {
	t    *testing.T
	path string
}

// newRedisJob takes the sink's keys beside type and url.
func newRedisJob(t *testing.T, url, sql, sink string) redisJob {
	t.Helper()
	quoted, err := json.Marshal(sql)
	path := filepath.Join(t.TempDir(), "job.json")
	if err == nil {
		err = os.WriteFile(path, fmt.Appendf(nil, `{"name": "t", "sql": %s, "sink": {"type": "redis", "url": %q, %s}}`, quoted, url, sink), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return redisJob{t, path}
}

// start starts the job binary, and returns a function that checks how it ends.
func (j redisJob) start(command string, args ...string) (*os.Process, func(status int, parts ...string)) {
	j.t.Helper()
	var output bytes.Buffer
	process := exec.CommandContext(j.t.Context(), "job", append([]string{command, j.path}, args...)...)
	process.Stdout, process.Stderr, process.Env = &output, &output, append(os.Environ(), "PASSWORD=hunter2")
	if err := process.Start(); err != nil {
		j.t.Fatal(err)
	}
	return process.Process, func(status int, parts ...string) {
		j.t.Helper()
		_ = process.Wait() // the status is checked below
		ok := process.ProcessState.ExitCode() == status && !strings.Contains(output.String(), "hunter")
		for _, part := range parts {
			ok = ok && strings.Contains(output.String(), part)
		}
		if !ok {
			j.t.Fatalf("%s %q: want status %d and %q, got %s:\n%s", command, args, status, parts, process.ProcessState, &output)
		}
	}
}

func (j redisJob) do(commandLine string, status int, parts ...string) {
	j.t.Helper()
	words := strings.Fields(commandLine)
	_, wait := j.start(words[0], words[1:]...)
	wait(status, parts...)
}

func wantKeys(t *testing.T, server *redistest.Server, pattern string, want int) {
	t.Helper()
	if got := server.Keys(pattern); len(got) != want {
		t.Fatalf("%d keys match %s, want %d", len(got), pattern, want)
	}
}

const markedRows = "select i - 1 as id, $mark as mark from range($n::int) t(i)"

func TestRunGetRollback(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	server.Do("ACL", "SETUSER", "jobs", "on", ">hunter2", "~udfgen:*", "+@all", "-@dangerous")
	j := newRedisJob(t, "redis://jobs:${PASSWORD}@"+server.Addr, markedRows, `"key": "id", "ttl": "1h"`)

	j.do("run --param n=9 --param mark=a --dry-run", 0, "9 rows passed", "sample key: udfgen:t:VERSION:-1")
	j.do("run --param n=0 --param mark=a", 1, "the result is empty")
	j.do("get 1", 1, "no version has been published")
	wantKeys(t, server, "*", 0)

	j.do("run --param n=9 --param mark=a", 0, "published 9 rows to "+server.Addr, "expires: ")
	j.do("run --param n=3 --param mark=b --json", 0, `"rows":3,"previousRows":9`, `"params":{"mark":"b","n":"3"}`, `"sqlHash":"`)
	j.do("get -1", 0, `{"mark":"b"}`)
	j.do("get 5", 1, `"t" has no entity ["5"]`)
	j.do("get 1 2", 2, `has the key ["id"]`)
	j.do("status", 0, `"rows": 3`, `"rows": 9`)
	j.do("rollback", 0, "with 9 rows")
	j.do("get 5", 0, `{"mark":"a"}`)
	j.do("rollback", 1, "no previous version")

	newRedisJob(t, "redis://jobs:hunter3@"+server.Addr, "select 1 as id", `"key": "id"`).do("run", 1, "refused the user name or password")
}

func TestSQLTypesInRedis(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	values := [][2]string{
		{"9223372036854775807", "9223372036854775807"},
		{"'nan'::double", `"NaN"`},
		{"0.1::float", "0.1"},
		{"(select sum(i) from range(4) t(i))", "6"},
		{"18446744073709551615::ubigint", "18446744073709551615"},
		{"-12345678901234567890.10", "-12345678901234567890.10"},
		{"-0.5::decimal(1,1)", "-0.5"},
		{"[0.1, null]", "[0.1,null]"},
		{"[1, 2]::utinyint[2]", "[1,2]"},
		{"map {date '2024-01-02': ['a']}", `{"2024-01-02":["a"]}`},
		{"timestamp '2024-01-02 03:04:05.678901'", `"2024-01-02T03:04:05.678901Z"`},
		{"timestamptz '2024-01-02 03:00:00+01'", `"2024-01-02T02:00:00.000000Z"`},
		{"'b'::enum('a', 'b')", `"b"`},
		{"to_json({a: 1})", `"{\"a\":1}"`},
		{"null", "null"},
	}
	sql, want := "select 'k' as id", ""
	for i, value := range values {
		sql += fmt.Sprintf(", %s as c%d", value[0], i)
		want += fmt.Sprintf(`,"c%d":%s`, i, value[1])
	}
	for _, layout := range []string{"hash", "json"} {
		j := newRedisJob(t, server.URL, sql, `"key": "id", "layout": "`+layout+`"`)
		j.do("run", 0)
		j.do("get k", 0, "{"+want[1:]+"}\n")
	}
}

func TestRefusedResultsWriteNothing(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	for _, test := range []struct{ sql, sink, want string }{
		{"select 1 as id, {a: 1} as v", `"key": "id"`, "to_json()"},
		{"select 1 as id, 9223372036854775808 as v", `"key": "id"`, "9223372036854775808"},
		{"select if(i = 0, 1999999, i) as id from range(2000000) t(i)", `"key": "id"`, `2 rows have (id) = ["1999999"]`},
		{"from (values ('a:b', 'c'), ('a', 'b:c')) t(x, y)", `"key": ["x", "y"], "keyTemplate": "k:{x}:{y}"`, `["k:a:b:c"]`},
		{"select i as id, [nullif(i, 4999)] as v from range(5000) t(i)", `"key": "id", "layout": "list", "keyTemplate": "k:{id}"`, "NULL element"},
	} {
		newRedisJob(t, server.URL, test.sql, test.sink).do("run", 1, test.want)
		wantKeys(t, server, "*", 0)
	}
}

// startSlowLoad publishes ten "old" entities, and catches a second run mid-load.
func startSlowLoad(t *testing.T) (*redistest.Server, redisJob, *os.Process, func(int, ...string)) {
	t.Helper()
	t.Parallel()
	server := redistest.Start(t, "--appendonly", "yes", "--appendfsync", "no")
	j := newRedisJob(t, server.URL, markedRows, `"key": "id", "rateLimit": 500`)
	j.do("run --param n=10 --param mark=old", 0)
	process, wait := j.start("run", "--param", "n=100000", "--param", "mark=new")
	redistest.Await(t, "the load to start", func() bool { return len(server.Keys("udfgen:t:*")) > 10 })
	return server, j, process, wait
}

func TestKilledRun(t *testing.T) {
	server, j, process, wait := startSlowLoad(t)
	j.do("run --param n=1 --param mark=second", 1, "another run is in progress", fmt.Sprint("process ", process.Pid))
	if err := process.Kill(); err != nil {
		t.Fatal(err)
	}
	wait(-1)
	j.do("get 1", 0, `{"mark":"old"}`)
	j.do("run --param n=3 --param mark=next", 0)
	j.do("get 1", 0, `{"mark":"next"}`)
	wantKeys(t, server, "udfgen:t:*", 13)
}

func TestInterruptedRun(t *testing.T) {
	server, j, process, wait := startSlowLoad(t)
	if err := process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	wait(1, "interrupted")
	wantKeys(t, server, "*:lock", 0)
	j.do("get 1", 0, `{"mark":"old"}`)
}

func TestKilledServer(t *testing.T) {
	server, j, _, wait := startSlowLoad(t)
	server.Kill()
	wait(1, "the connection to Redis at "+server.Addr+" failed", "published nothing")
	server.Restart()
	j.do("get 1", 0, `{"mark":"old"}`)
	j.do("run --param n=3 --param mark=next", 0)
	wantKeys(t, server, "udfgen:t:*", 13)
}

func TestTimestampsAreReadInTheJobsZone(t *testing.T) {
	t.Parallel()
	j := newRedisJob(t, redistest.Start(t).URL, "select timestamp '2024-06-01 12:00:00' as id, id as seen", `"key": "id"`)
	registry := new(udf.Registry)
	registry.SetTimeZone(udf.MustLoadZone("Europe/Paris"))
	env := &environment{registry: registry, stdout: io.Discard, stderr: io.Discard}
	if err := dispatch(t.Context(), env, []string{"run", j.path}); err != nil {
		t.Fatal(err)
	}
	j.do("get 2024-06-01T12:00:00", 0, `{"seen":"2024-06-01T10:00:00.000000Z"}`)
}

func TestValuesThatRedisCannotHoldAreRefused(t *testing.T) {
	server := redistest.Start(t)
	for _, value := range []string{"'infinity'::date", "['-infinity'::timestamp]"} {
		newRedisJob(t, server.URL, "select 1 as id, "+value+" as until", `"key": "id"`).do("run", 1, `column "until" holds an infinite`)
	}
	newRedisJob(t, server.URL, "select 'udfgen:{other}:meta' as id, 1 as current", `"key": "id", "keyTemplate": "{id}"`).
		do("run", 1, "versions are kept under")
	wantKeys(t, server, "*other*", 0)
}
