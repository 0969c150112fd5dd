// Package gentest makes temporary modules that use this checkout of udfgen, for
// tests that compile and run generated code.
package gentest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/internal/gomod"
)

// ModulePath is the path of every test module.
const ModulePath = "example.com/job"

// JobMain is the main.go of a job binary.
const JobMain = `package main

import (
	"example.com/job/generated"
	"github.com/udfgen/udfgen/runtime/job"
)

func main() { job.Main(generated.Register) }
`

// Module is a Go module in a temporary folder.
type Module struct {
	Dir string
	// Env is added to the environment of the go command.
	Env []string

	t testing.TB
}

// New returns a module with a config generated into its package "generated".
func New(t testing.TB, config string) *Module {
	t.Helper()
	m := Empty(t)
	m.Write(gen.DefaultConfig, config)
	m.Generate()
	return m
}

// Empty returns a module that has only a go.mod and a go.sum.
func Empty(t testing.TB) *Module {
	t.Helper()
	m := &Module{Dir: t.TempDir(), t: t}
	if err := WriteModule(m.Dir); err != nil {
		t.Fatal(err)
	}
	return m
}

// WriteModule makes a folder a module that needs no download: it requires all
// that the checkout does, which is the module of the working folder.
func WriteModule(dir string) error {
	checkout, _ := gomod.Locate(".")
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(checkout.Root, name))
		if err != nil {
			return err
		}
		if name == "go.mod" {
			data = fmt.Appendf(nil, "%s\nrequire %s v0.0.0\n\nreplace %[2]s => %q\n",
				strings.Replace(string(data), checkout.Module, ModulePath, 1), checkout.Module, checkout.Root)
		}
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Write writes a file of the module.
func (m *Module) Write(name, text string) {
	m.t.Helper()
	path := filepath.Join(m.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		m.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		m.t.Fatal(err)
	}
}

// Options returns the options that compile the module's udfs.json.
func (m *Module) Options() gen.Options {
	return gen.Options{Configs: []string{filepath.Join(m.Dir, gen.DefaultConfig)}, Out: filepath.Join(m.Dir, gen.DefaultOut)}
}

// Generate compiles the module's udfs.json, and writes the package.
func (m *Module) Generate() *gen.Result { return m.GenerateIn(gen.DefaultTimeZone) }

// GenerateIn is Generate for a time zone.
func (m *Module) GenerateIn(zone string) *gen.Result {
	m.t.Helper()
	opts := m.Options()
	opts.TimeZone = zone
	result, err := gen.Compile(opts)
	if err == nil {
		err = result.Write()
	}
	if err != nil {
		m.t.Fatal(err)
	}
	return result
}

// Command returns a go command that runs in the module.
func (m *Module) Command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(m.t.Context(), "go", args...)
	cmd.Dir = m.Dir
	cmd.Env = append(append(cmd.Environ(), "GOWORK=off"), m.Env...)
	return cmd
}

// Go runs a go command that has to succeed, and returns its standard output.
func (m *Module) Go(args ...string) string {
	m.t.Helper()
	var stderr strings.Builder
	cmd := m.Command(args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		m.t.Fatalf("go %s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}

// Run builds and runs the module's main package, and returns its standard output.
func (m *Module) Run(args ...string) string {
	m.t.Helper()
	return m.Go(append([]string{"run", "."}, args...)...)
}
