package main

import (
	"flag"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/udfgen/udfgen/gen/gentest"
)

var update = flag.Bool("update", false, "rewrite the expected output in scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"udfgen": main})
}

// TestScripts runs each story in a module that uses this checkout.
func TestScripts(t *testing.T) {
	shared := []string{"GOCACHE", "GOMODCACHE", "GOFLAGS", "GOPROXY"}
	values, err := exec.Command("go", append([]string{"env"}, shared...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			for i, value := range strings.Split(string(values), "\n")[:len(shared)] {
				env.Setenv(shared[i], value)
			}
			return gentest.WriteModule(env.WorkDir)
		},
	})
}

func TestExitStatus(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"--help", 0, "Examples:", ""},
		{"help", 0, "--time-zone ZONE", ""},
		{"init --help", 0, "overwrites nothing", ""},
		{"--version", 0, "udfgen ", ""},
		{"", 1, "", `there is no config "udfs.json"`},
		{"init", 1, "", "go mod init"},
		{"--chekc", 2, "", "unknown flag: --chekc"},
		{"--out", 2, "", "needs an argument"},
		{"inti", 2, "", `did you mean "init"?`},
		{"init here", 2, "", "takes no arguments"},
		{"--time-zone Local", 2, "", "not a time zone"},
		{"--time-zone Mars/Olympus", 2, "", "not a time zone"},
	} {
		var stdout, stderr strings.Builder
		status := run(strings.Fields(c.args), &stdout, &stderr)
		matches := func(got *strings.Builder, want string) bool {
			return strings.Contains(got.String(), want) && (want != "" || got.Len() == 0)
		}
		if status != c.status || !matches(&stdout, c.stdout) || !matches(&stderr, c.stderr) {
			t.Errorf("udfgen %s: status %d\nstdout: %s\nstderr: %s", c.args, status, &stdout, &stderr)
		}
	}
}
