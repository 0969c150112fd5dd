package bundle

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}

// TestLibrary needs no Spark, and of Python only the standard library.
func TestLibrary(t *testing.T) {
	module := gentest.New(t, `[{"name": "size", "fun": "func(m map[string][]int32) int64 { return int64(len(m)) }"}]`)
	opts := Options{Package: filepath.Join(module.Dir, "generated"), Out: t.TempDir(), NoJobs: true}
	write(t, filepath.Join(opts.Out, "notes.txt"), "mine")
	write(t, filepath.Join(opts.Out, pythonPackage, manifestFile), "{}")
	write(t, filepath.Join(opts.Out, pythonPackage, "old.so"), "")
	if err := Build(t.Context(), opts); err != nil {
		t.Fatal(err)
	}
	if entries, _ := os.ReadDir(opts.Out); len(entries) != 3 {
		t.Errorf("want the notes, the package and the entry point, got %v", entries)
	}
	if libraries, _ := filepath.Glob(filepath.Join(opts.Out, pythonPackage, "*.so")); len(libraries) != 1 {
		t.Errorf("want only the new library, got %q", libraries)
	}

	module.Write("generated/broken.go", "package generated\nvar _ int = ``")
	if err := Build(t.Context(), opts); err == nil || !strings.Contains(err.Error(), "broken.go:2") {
		t.Errorf("a broken package gave %v", err)
	}

	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	python := func(code string) string {
		cmd := exec.Command("python3", "-c", "import udfgen_udfs; from udfgen_udfs import library; "+code)
		cmd.Dir = opts.Out
		out, _ := cmd.CombinedOutput()
		return string(out)
	}
	contains(t, python(`print(library.load().request("describe"))`), `'params': 'struct<p0:map<string,array<int>>>', 'result': 'long'`)
	contains(t, python(`library.MANIFEST["platform"] = "plan9/mips"; udfgen_udfs.register(None)`),
		"this bundle was built for plan9/mips, but", runtime.GOOS+"/"+runtime.GOARCH)
}

func TestRefusals(t *testing.T) {
	source, out := t.TempDir(), t.TempDir()
	err := Build(t.Context(), Options{Package: source, Out: out})
	contains(t, err.Error(), "holds no Go package")

	write(t, filepath.Join(source, "a.go"), "package a")
	write(t, filepath.Join(out, entryPoint), "mine")
	err = Build(t.Context(), Options{Package: source, Out: out})
	contains(t, err.Error(), "is not part of a bundle")
}
