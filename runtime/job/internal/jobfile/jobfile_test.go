package jobfile

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/udfgen/udfgen/runtime/store"
)

func save(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// load reads a job that has a name and SQL, and the given keys besides.
func load(t *testing.T, keys string) (*Job, error) {
	return Load(save(t, t.TempDir(), "job.json", `{"name": "j", "sql": "select $ds::date, $n",`+"\n"+keys+"}"))
}

func mustLoad(t *testing.T, keys string) *Job {
	t.Helper()
	job, err := load(t, keys)
	if err != nil {
		t.Fatal(err)
	}
	return job
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const text = `{
  // daily
  "name": "j", "sqlFile": "q.sql", "sparkSql": ["select", "2",],
  "sources": {"a": "in/", "b": {"path": "s3a://b/c", "header": false}},
  "params": {"n": 5},
  "sink": {"type": "Valkey", "url": "u", "key": "id", "layout": "JSON", "ttl": "1d 12h", "password": null},
}`
	utf16 := func(s string) string {
		s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return s
	}
	dir := t.TempDir()
	want := &Job{
		Name: "j", SQLFile: filepath.Join(dir, "q.sql"), SparkSQL: "select\n2", Params: map[string]Scalar{"n": "5"},
		Sources: map[string]Source{"a": {Path: dir + "/in/"}, "b": {Path: "s3a://b/c", Header: new(false)}},
		Sink:    Sink{Type: Redis, URL: "u", Key: Names{"id"}, Layout: store.JSON, TTL: Duration(36 * time.Hour)},
	}
	for name, form := range map[string]func(string) string{
		"clean":  strings.Clone,
		"BOM":    func(s string) string { return "\uFEFF" + s },
		"UTF-16": func(s string) string { return utf16(strings.ReplaceAll(s, "\n", "\r\n")) },
	} {
		save(t, dir, "q.sql", form("select\n'é'\n"))
		job, err := Load(save(t, dir, "job.json", form(text)))
		if err != nil || !reflect.DeepEqual(job, want) {
			t.Fatalf("%s: got %+v, %v", name, job, err)
		}
		if q, err := job.Query(DuckDB, nil); err != nil || q.SQL != "select\n'é'" {
			t.Errorf("%s: got %+v, %v", name, q, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	const redis = `"sink": {"type": "redis", "url": "u", "key": "id", `
	for keys, want := range map[string][]string{
		`"sinks": {}, "checks": {"min_rows": 1}`: {`job.json:2:1: unknown key "sinks"`, `did you mean "sink"?`, `2:25: unknown key "min_rows"`},
		`"name": "k"`:                            {`2:1: the key "name" is repeated`},
		`"sqlFile": "q.sql"`:                     {`give "sql" or "sqlFile", not both`},
		`"sources": {"a": "x", "A": "y"}`:        {`"A" repeats an earlier name`},
		`"sources": {"a": {}}`:                   {`the source "a" needs a path`},
		`"sources": ["x"]`:                       {`"sources" must be an object, not an array`},
		`"checks": {"minRows": 1.5}`:             {"whole number"},
		`"checks": {"maxRowChange": -1}`:         {"negative"},
		`"checks": {"maxNullShare": 5}`:          {"write 5% as 0.05"},
		`"sink": {"type": "reddis"}`:             {`2:18: unknown sink type "reddis"`, `did you mean "redis"?`},
		`"sink": {"type": "redis"}`:              {`needs a "url"`, `needs a "key"`},
		`"sink": {"url": "u"}`:                   {`"url" does not apply to a sink whose "type" is "terminal"`},
		`"sink": {"key": ["a", "A"]}`:            {`names "A" twice`},
		`"sink": {"type": "csv"}`:                {`needs a "path"`},
		redis + `"ttl": 3600}`:                   {"with its unit"},
		redis + `"ttl": "0s"}`:                   {"with its unit"},
		redis + `"keyTemplate": "u:{idd}"}`:      {`did you mean "id"?`},

		`"sink": {"type": "csv", "path": "p", "partitionBy": "ds"}`: {`needs a "mode"`},
	} {
		_, err := load(t, keys)
		wantError(t, err, want...)
	}
}

func TestParams(t *testing.T) {
	job := mustLoad(t, `"params": {"ds": "a", "n": 1}`)
	q, err := job.Query(DuckDB, map[string]string{"DS": "b"})
	if err != nil || !reflect.DeepEqual(q.Params, map[string]string{"ds": "b", "n": "1"}) {
		t.Errorf("got %+v, %v", q, err)
	}
	_, err = job.Query(DuckDB, map[string]string{"dss": "b"})
	wantError(t, err, `no parameter "dss"; did you mean "ds"?`)
	_, err = job.Query(DuckDB, map[string]string{"date": "b"})
	wantError(t, err, `no parameter "date"`)
	_, err = job.Query(Spark, nil)
	wantError(t, err, `no query in "sparkSql"`)
}

func TestParamsInTheSinkPath(t *testing.T) {
	job := mustLoad(t, `"sink": {"type": "csv", "path": "/out/day=${day}/"}`)
	if q, err := job.Query(DuckDB, map[string]string{"day": "2024-06-01"}); err != nil || q.SinkPath != "/out/day=2024-06-01/" {
		t.Errorf("got %+v, %v", q, err)
	}
	_, err := job.Query(DuckDB, nil)
	wantError(t, err, "${day}, but that parameter has no value")
	for _, value := range []string{"", "..", "a/../..", "a\n"} {
		_, err := job.Query(DuckDB, map[string]string{"day": value})
		wantError(t, err, "not a plain name")
	}
}

func TestSecretsFromTheEnvironment(t *testing.T) {
	t.Setenv("SECRET", "p@/:# ${HOST}")
	t.Setenv("HOST", "h:1")
	job := mustLoad(t, `"sink": {"type": "redis", "key": "id", "url": "redis://:${SECRET}@${HOST}/2", "password": "$a${SECRET}"}`)
	server, err := job.Sink.Server()
	want := store.Server{URL: "redis://:p%40%2F%3A%23%20$%7BHOST%7D@h:1/2", Password: "$ap@/:# ${HOST}"}
	if err != nil || server != want || server.String() != "h:1" {
		t.Errorf("got %q and %q, %v", server.URL, server.Password, err)
	}
	job.Sink.Username = "${UDFGEN_UNSET}"
	_, err = job.Sink.Server()
	wantError(t, err, "UDFGEN_UNSET, which is not set")
}

func TestJudge(t *testing.T) {
	job := mustLoad(t, `"sink": {"key": "ID"}, "checks": {"minRows": 90, "maxNullShare": {"*": 0.1, "b": 0.5}, "maxRowChange": 0.1}`)
	columns := []string{"id", "a", "b"}
	if err := job.Judge(Measures{Columns: columns, Rows: 90, Nulls: []int64{0, 9, 45}, PreviousRows: new(int64(100))}); err != nil {
		t.Errorf("at every limit: %v", err)
	}
	wantError(t, job.Judge(Measures{
		Columns: columns, Rows: 89, Nulls: []int64{1, 9, 45}, PreviousRows: new(int64(100)), Duplicate: &Duplicate{[]string{"7"}, 2},
	}), "fewer than 90", "from 100 to 89, a change of 11%", `NULL key: column "id"`, `column "a" is NULL in 9`, `column "b" is NULL in 45`, `2 rows have (ID) = ["7"]`)

	wantError(t, mustLoad(t, "").Judge(Measures{}), "the result is empty")
	if err := mustLoad(t, `"checks": {"minRows": 0}`).Judge(Measures{}); err != nil {
		t.Error(err)
	}
	_, err := job.Survey([]string{"id", "bb"})
	wantError(t, err, `maxNullShare: there is no column "b"`)
	_, err = job.Survey([]string{"id", "b", "B"})
	wantError(t, err, `two columns named "B"`)
}

func FuzzLoad(f *testing.F) {
	f.Add(`{"name": "j", "sql": ["a"], "sources": {"a": {"path": "p", "skip": 1}}, "params": {"a": 1}, "checks": {"maxNullShare": {"a": 1}, "maxRowChange": 1},
		"sink": {"type": "redis", "url": "u", "key": ["a", "b"], "ttl": "1d", "keyTemplate": "{a}{b}", "layout": "set", "tls": {"caFile": "c"}}}`)
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Load(save(t, dir, "job.json", text)); err != nil && !strings.Contains(err.Error(), "job.json:") {
			t.Errorf("an error without a position: %v", err)
		}
	})
}
