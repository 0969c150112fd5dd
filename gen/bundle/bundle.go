// Package bundle builds the folder that takes a generated package to Spark.
package bundle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/udfgen/udfgen/gen/internal/gobuild"
	"github.com/udfgen/udfgen/templates/spark"
)

const (
	pythonPackage = "udfgen_udfs"
	entryPoint    = "run_job.py"
	manifestFile  = "bundle.json"

	executorPackage = "github.com/udfgen/udfgen/runtime/spark/executor"
	driverPackage   = "github.com/udfgen/udfgen/runtime/job"
)

// Options says what to bundle.
type Options struct {
	// Package is the folder of a Go package that has a Register function.
	Package string
	Out     string
	// NoJobs leaves out the program that runs job files, which holds the engine.
	NoJobs bool
}

// manifest tells the Python package about the compiled files beside it.
type manifest struct {
	Platform string `json:"platform"`
	Library  string `json:"library"`
	Driver   string `json:"driver,omitempty"`
}

// Build writes a bundle. Of the folder's files it replaces only an earlier
// bundle's, and those only when the new one is whole.
func Build(ctx context.Context, opts Options) error {
	if sources, _ := fs.Glob(os.DirFS(opts.Package), "*.go"); len(sources) == 0 {
		return fmt.Errorf("%s holds no Go package\n  hint: run \"go generate ./...\" first, or give its folder with --package", opts.Package)
	}
	if err := checkReplaceable(opts.Out); err != nil {
		return err
	}
	if err := os.MkdirAll(opts.Out, 0o777); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(opts.Out, ".udfgen-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := os.CopyFS(draft, spark.Files); err != nil {
		return err
	}
	if err := compile(ctx, opts, filepath.Join(draft, pythonPackage)); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(opts.Out, pythonPackage), filepath.Join(draft, "old")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(filepath.Join(draft, pythonPackage), filepath.Join(opts.Out, pythonPackage)); err != nil {
		return err
	}
	return os.Rename(filepath.Join(draft, entryPoint), filepath.Join(opts.Out, entryPoint))
}

func checkReplaceable(out string) error {
	if _, err := os.Stat(filepath.Join(out, pythonPackage, manifestFile)); err == nil {
		return nil
	}
	for _, name := range []string{pythonPackage, entryPoint} {
		if _, err := os.Lstat(filepath.Join(out, name)); err == nil {
			return fmt.Errorf("%s exists and is not part of a bundle\n  hint: move it, or give another --out", filepath.Join(out, name))
		}
	}
	return nil
}

func compile(ctx context.Context, opts Options, dir string) error {
	module, importPath, err := gobuild.Locate(ctx, opts.Package)
	if err != nil {
		return err
	}
	goos, osErr := module.Env(ctx, "GOOS")
	goarch, archErr := module.Env(ctx, "GOARCH")
	if err := cmp.Or(osErr, archErr); err != nil {
		return err
	}
	m := manifest{Platform: goos + "/" + goarch}

	library := filepath.Join(dir, "library")
	if err := module.Build(ctx, gobuild.Library(opts.Package, importPath, executorPackage), library); err != nil {
		return fmt.Errorf("build the library, which needs a C compiler for %s: %w", m.Platform, err)
	}
	code, err := os.ReadFile(library)
	if err != nil {
		return err
	}
	// Spark keeps files by name, so another build needs another name.
	sum := sha256.Sum256(code)
	m.Library = fmt.Sprintf("udfgen-%x.so", sum[:8])
	if err := os.Rename(library, filepath.Join(dir, m.Library)); err != nil {
		return err
	}

	if !opts.NoJobs {
		m.Driver = "udfgen-driver"
		program := gobuild.Host(opts.Package, importPath, driverPackage, "SparkMain")
		program.Env = []string{"CGO_ENABLED=1"}
		if err := module.Build(ctx, program, filepath.Join(dir, m.Driver)); err != nil {
			return fmt.Errorf("build the driver of jobs: %w", err)
		}
	}
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, manifestFile), append(text, '\n'), 0o666)
}
