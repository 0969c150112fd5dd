//go:build spark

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

// TestLibrary starts no Spark, but a C library takes long to build.
func TestLibrary(t *testing.T) {
	module := gentest.New(t, `[
		{"name": "size", "fun": "func(m map[string][]int32) int64 { return int64(len(m)) }"},
		{"name": "token", "fun": "() => java.util.UUID.randomUUID().toString"}]`)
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

	interpreter := findPython(t)
	python := func(code string) string {
		cmd := exec.Command(interpreter, "-c", "import udfgen_udfs; from udfgen_udfs import library; "+code)
		cmd.Dir = opts.Out
		out, _ := cmd.CombinedOutput()
		return string(out)
	}
	contains(t, python(`print(library.load().request("describe"))`), `'params': 'struct<p0:map<string,array<int>>>', 'result': 'long'`)
	contains(t, python(`library.MANIFEST["platform"] = "plan9/mips"; udfgen_udfs.register(None)`),
		"this bundle was built for plan9/mips, but", runtime.GOOS+"/"+runtime.GOARCH)
	contains(t, python(drawInForks), "8000 distinct")
}

// drawInForks loads the library as Spark's workers do, after a fork.
const drawInForks = `import os, pyarrow as pa
tokens = set()
for _ in range(8):
    read, write = os.pipe()
    if os.fork() == 0:
        _, batch = library.load().request("call", {"name": "token"}, pa.record_batch({"row": range(1000)}))
        os.write(write, " ".join(batch[0].to_pylist()).encode())
        os._exit(0)
    os.close(write)
    tokens.update(os.fdopen(read).read().split())
print(len(tokens), "distinct")`
