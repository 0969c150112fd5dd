//go:build adoption

package gen_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/udfgen/udfgen/gen/internal/gomod"
)

// The tests here follow docs/generator.md in an empty module, with udfgen as it
// is committed. They build everything afresh, so they need the tag "adoption".

func TestAdoptionFromZip(t *testing.T) {
	checkout, _ := gomod.Locate(".")
	clone := t.TempDir() // CreateFromVCS does not know a linked worktree.
	run(t, clone, nil, "git", "clone", "--quiet", checkout.Root, ".")
	var archive bytes.Buffer
	if err := zip.CreateFromVCS(&archive, module.Version{Path: checkout.Module, Version: "v0.1.0"}, clone, "HEAD", ""); err != nil {
		t.Fatal(err)
	}
	proxy := t.TempDir()
	versions := filepath.Join(proxy, checkout.Module, "@v")
	if err := os.MkdirAll(versions, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string]string{
		"list":        "v0.1.0\n",
		"v0.1.0.info": `{"Version": "v0.1.0"}`,
		"v0.1.0.mod":  run(t, checkout.Root, nil, "git", "show", "HEAD:go.mod"),
		"v0.1.0.zip":  archive.String(),
	} {
		if err := os.WriteFile(filepath.Join(versions, name), []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	adopt(t, "GOPROXY=file://"+filepath.ToSlash(proxy)+","+proxies(t))
}

func TestAdoptionFromGit(t *testing.T) {
	checkout, _ := gomod.Locate(".")
	adopt(t, "GOPROXY="+proxies(t), "GONOPROXY="+checkout.Module, "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://"+filepath.ToSlash(checkout.Root)+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+checkout.Module)
}

// proxies puts the module cache first, so that little is downloaded again.
func proxies(t *testing.T) string {
	env := strings.Fields(run(t, ".", nil, "go", "env", "GOMODCACHE", "GOPROXY"))
	return "file://" + filepath.ToSlash(env[0]) + "/cache/download," + strings.TrimSuffix(env[1], ",direct")
}

func adopt(t *testing.T, env ...string) {
	page, err := os.ReadFile("../docs/generator.md")
	if err != nil {
		t.Fatal(err)
	}
	// A module cache of its own keeps this made-up version out of the real one.
	env = append(env, "GOMODCACHE="+t.TempDir(), "GOFLAGS=-modcacherw -trimpath", "GONOSUMDB=*", "GOWORK=off", "GIT_ALLOW_PROTOCOL=file")
	dir := t.TempDir()
	run(t, dir, env, "go", "mod", "init", "example.com/job")
	var out string
	for line := range strings.Lines(string(regexp.MustCompile("(?s)```sh\n(.*?)```").FindSubmatch(page)[1])) {
		out = run(t, dir, env, strings.Fields(line)...)
	}
	if !strings.Contains(out, "plus") || !strings.Contains(out, "shout") {
		t.Errorf("the job lists:\n%s", out)
	}
	run(t, dir, env, "go", "tool", "udfgen", "--check")
	run(t, dir, env, "go", "test", "./generated")
	if out := run(t, dir, env, "go", "run", ".", "sql", "select plus(1, 2) as n, shout('hello') as s", "--format", "csv"); out != "n,s\n3,HELLO!\n" {
		t.Errorf("the query gives:\n%s", out)
	}
}

func run(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}
