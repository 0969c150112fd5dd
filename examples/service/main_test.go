package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/job"
	"github.com/udfgen/udfgen/runtime/store"
	"github.com/udfgen/udfgen/runtime/store/redistest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"job": func() { job.Main(generated.Register) }})
}

// exampleJobs copies the example jobs, makes a few events for them, and returns
// a function that runs the job binary beside them.
func exampleJobs(t *testing.T) func(args ...string) string {
	dir := t.TempDir()
	paths, _ := filepath.Glob("../features/*.*")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, filepath.Base(path)), text, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	run := func(args ...string) string {
		t.Helper()
		command := exec.CommandContext(t.Context(), "job", args...)
		command.Dir = dir
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("job %q: %v\n%s", args, err, output)
		}
		return string(output)
	}
	run("run", "events.json", "--param", "events=20000", "--param", "users=200")
	return run
}

func TestTerminalJob(t *testing.T) {
	if output := exampleJobs(t)("run", "job.json"); !strings.Contains(output, "top_tags|") {
		t.Errorf("no table of features in:\n%s", output)
	}
}

func TestServiceAgreesWithTheJob(t *testing.T) {
	server := redistest.Start(t)
	t.Setenv("REDIS_URL", server.URL)
	run := exampleJobs(t)
	run("run", "redis.json")
	var last struct {
		Agent, Tags string
		Visits      int64
	}
	row := run("sql", "--format", "jsonl", "--table", "events=data/events", `
		select arg_max(user_agent, event_time) as agent, mode(tags) as tags, count(*) as visits
		from events where user_id = 42 and ds >= '2024-06-08'`)
	if err := json.Unmarshal([]byte(row), &last); err != nil {
		t.Fatal(err)
	}

	client, err := store.Connect(t.Context(), store.Server{URL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	get := func(path string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("User-Agent", last.Agent)
		newHandler(client).ServeHTTP(response, request)
		return response
	}
	body := get("/users/42?tags=" + url.QueryEscape(last.Tags)).Body
	var got signals
	if err := json.Unmarshal(body.Bytes(), &got); err != nil || got.Visits != last.Visits || !got.SameDevice || got.TagMatches == 0 {
		t.Errorf("for %+v the service answered %s", last, body)
	}
	for path, want := range map[string]int{"/users/999": http.StatusNotFound, "/users/x": http.StatusBadRequest} {
		if status := get(path).Code; status != want {
			t.Errorf("%s: status %d, want %d", path, status, want)
		}
	}
}
