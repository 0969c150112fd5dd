// Package gobuild builds programs against the user's module without writing to it.
package gobuild

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/gomod"
)

// Module is a Go module on disk.
type Module struct {
	Dir string
	// pinned says that a workspace or a vendor folder decides the dependencies.
	pinned bool
}

// Locate returns the module that holds a folder, which need not exist, and the
// folder's import path.
func Locate(ctx context.Context, dir string) (m *Module, importPath string, err error) {
	place, ok := gomod.Locate(dir)
	if !ok {
		return nil, "", fmt.Errorf("%s is in no Go module\n  hint: run \"go mod init example.com/job\" and "+
			"\"go get -tool github.com/udfgen/udfgen/cmd/udfgen\"", dir)
	}
	m = &Module{Dir: place.Root}
	work, err := m.Env(ctx, "GOWORK")
	_, noVendor := os.Stat(filepath.Join(m.Dir, "vendor", "modules.txt"))
	m.pinned = work != "" && work != "off" || noVendor == nil
	return m, place.ImportPath(), err
}

// Program is a main package that exists only for one build.
type Program struct {
	// Dir is the folder that it appears to be in, which decides the internal
	// packages that it may import.
	Dir string
	// Files maps paths from Dir to their contents; main.go is one. A nil
	// content hides the file that is on disk.
	Files map[string][]byte
	// Env and Flags are passed to "go build".
	Env, Flags []string
}

const hostSource = `package main

import (
	host %q
	udfs %q
)

func %s() { host.%s(udfs.Register) }
`

// Host returns a program that passes the Register function of the package in
// dir to a function of the package host.
func Host(dir, importPath, host, function string) Program {
	return programBelow(dir, fmt.Appendf(nil, hostSource, host, importPath, "main", function))
}

// Library is like [Host] for a C library, whose host has an Init function.
func Library(dir, importPath, host string) Program {
	p := programBelow(dir, fmt.Appendf(nil, hostSource+"\nfunc main() {}\n", host, importPath, "init", "Init"))
	p.Env, p.Flags = []string{"CGO_ENABLED=1"}, []string{"-buildmode=c-shared"}
	return p
}

func programBelow(dir string, main []byte) Program {
	return Program{Dir: filepath.Join(dir, "udfgen_main"), Files: map[string][]byte{"main.go": main}}
}

// Error is a failure of the go command.
type Error struct{ Output string }

func (e *Error) Error() string { return "the go command failed:\n" + e.Output }

// Build compiles p into the file out.
func (m *Module) Build(ctx context.Context, p Program, out string) error {
	work, err := os.MkdirTemp("", "udfgen-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if p.Dir, err = filepath.Abs(p.Dir); err != nil {
		return err
	}
	if out, err = filepath.Abs(out); err != nil {
		return err
	}
	overlay, err := writeOverlay(work, p)
	if err != nil {
		return err
	}
	args := append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-overlay", overlay, "-o", out}, p.Flags...)
	if !m.pinned {
		// The program may need modules that the user's own code does not.
		// The go command adds them to a copy of go.mod.
		if err := m.copyModFiles(work); err != nil {
			return err
		}
		args = append(args, "-mod=mod", "-modfile", filepath.Join(work, "go.mod"))
	}
	_, err = m.run(ctx, p.Env, append(args, p.Dir)...)
	return err
}

func writeOverlay(work string, p Program) (string, error) {
	replace := map[string]string{}
	for name, content := range p.Files {
		file := ""
		if content != nil {
			file = filepath.Join(work, strconv.Itoa(len(replace))+"-"+path.Base(name))
			if err := os.WriteFile(file, content, 0o600); err != nil {
				return "", err
			}
		}
		replace[filepath.Join(p.Dir, filepath.FromSlash(name))] = file
	}
	text, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(work, "overlay.json")
	return overlay, os.WriteFile(overlay, text, 0o600)
}

func (m *Module) copyModFiles(to string) error {
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(m.Dir, name))
		if errors.Is(err, os.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(to, name), text, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// Env returns one variable of the go command's environment.
func (m *Module) Env(ctx context.Context, name string) (string, error) {
	return m.run(ctx, nil, "env", name)
}

func (m *Module) run(ctx context.Context, env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = m.Dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && stderr.Len() > 0:
		return "", &Error{Output: strings.TrimSpace(stderr.String())}
	case err != nil:
		return "", fmt.Errorf("run the go command: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
}
