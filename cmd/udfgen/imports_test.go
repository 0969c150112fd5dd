package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// TestImportRules holds the module to the rules in docs/architecture.md.
func TestImportRules(t *testing.T) {
	const module = "github.com/udfgen/udfgen/"
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f",
		`{{if not .Standard}}{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}{{end}}`, module+"...")
	list.Env = append(list.Environ(), "CGO_ENABLED=1") // Without it, the files that use cgo are left out.
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	imports, deps := map[string][]string{}, map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "./")) {
		if parts := strings.Split(line, "|"); len(parts) == 3 {
			imports[parts[0]], deps[parts[0]] = strings.Fields(parts[1]), strings.Fields(parts[2])
		}
	}
	under := func(roots ...string) func(string) bool {
		return func(path string) bool {
			return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
		}
	}
	isDuckDB := under("github.com/duckdb", "go.duckdb.org")
	usesCgo := func(path string) bool { return slices.Contains(imports[path], "C") }
	if !usesCgo("./runtime/engine") || !slices.ContainsFunc(imports["./runtime/engine"], isDuckDB) {
		t.Fatalf("the engine's imports were not understood: %q", imports["./runtime/engine"])
	}

	mustBePureGo := under("./cmd/udfgen", "./gen", "./generated", "./runtime/jvm", "./runtime/native", "./runtime/store", "./runtime/udf")
	for path := range imports {
		forbid := func(among []string, forbidden func(string) bool, rule string) {
			if at := slices.IndexFunc(among, forbidden); at >= 0 {
				t.Errorf("%s needs %s, but %s", path, among[at], rule)
			}
		}
		if under("./runtime", "./generated")(path) {
			forbid(deps[path], under("./gen"), "must not depend on the generator")
		}
		if under(".")(path) && path != "./runtime/engine" && path != "./bench/internal/worker" {
			forbid(imports[path], isDuckDB, "only the engine and the benchmark's peer may import DuckDB")
		}
		if mustBePureGo(path) {
			forbid(append(deps[path], path), usesCgo, "must build without cgo")
		}
	}
}
