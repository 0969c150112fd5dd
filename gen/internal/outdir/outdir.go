// Package outdir brings a folder up to date with generated files. It never
// changes or removes a file that udfgen did not write.
package outdir

import (
	"bytes"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/gen/internal/render"
)

// stagePrefix starts with a dot, so the go command ignores a folder that a
// killed run left behind.
const stagePrefix = ".udfgen-stage-"

// Dir is the Go files of an output folder, by name.
type Dir struct {
	Path string
	// Generated has udfgen's files, and Handwritten all others.
	Generated, Handwritten map[string][]byte
}

// Read reads a folder, which need not exist.
func Read(path string) (*Dir, error) {
	d := &Dir{Path: path, Generated: map[string][]byte{}, Handwritten: map[string][]byte{}}
	children, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the output folder: %w", err)
	}
	for _, child := range children {
		name := child.Name()
		if child.IsDir() || !strings.HasSuffix(name, ".go") || strings.HasPrefix(name, ".") {
			continue
		}
		data, err := os.ReadFile(filepath.Join(path, name))
		if err != nil {
			return nil, fmt.Errorf("cannot read the output folder: %w", err)
		}
		if hasGeneratedName(name) && hasMarker(data) {
			d.Generated[name] = data
		} else {
			d.Handwritten[name] = data
		}
	}
	return d, nil
}

func hasGeneratedName(name string) bool {
	return name == naming.RegisterFile || name == naming.RegistrarsFile ||
		strings.HasSuffix(name, naming.SourceSuffix) || strings.HasSuffix(name, naming.TestSuffix)
}

// hasMarker looks above the package clause, where a byte order mark or a merge
// conflict may have come before the marker.
func hasMarker(data []byte) bool {
	head, _, _ := bytes.Cut(append([]byte("\n"), data[:min(len(data), 1024)]...), []byte("\npackage "))
	return bytes.Contains(head, []byte(render.Marker))
}

// isWreck reports whether a file without the marker is what remains of one that
// udfgen wrote: it is among earlier output, and is not even Go.
func (d *Dir) isWreck(name string) bool {
	has := func(name string) bool { return d.Generated[name] != nil || d.Handwritten[name] != nil }
	if amongOutput := len(d.Generated) > 0 || has(naming.RegisterFile) && has(naming.RegistrarsFile); !amongOutput {
		return false
	}
	_, err := parser.ParseFile(token.NewFileSet(), name, d.Handwritten[name], parser.SkipObjectResolution)
	return err != nil
}

// Change is a file to write, or to remove if New is nil.
type Change struct {
	Name     string
	Old, New []byte
}

// Changes lists what makes the folder's generated files equal to files.
func (d *Dir) Changes(files map[string][]byte) ([]Change, error) {
	var changes []Change
	for _, name := range slices.Sorted(maps.Keys(files)) {
		old, foreign := d.Handwritten[name]
		if foreign && !d.isWreck(name) {
			return nil, fmt.Errorf("%s is in the way, and udfgen did not write it\n  hint: rename or delete it",
				filepath.Join(d.Path, name))
		}
		if !foreign {
			// Git may check files out with CRLF.
			old = bytes.ReplaceAll(d.Generated[name], []byte("\r\n"), []byte("\n"))
		}
		if !bytes.Equal(old, files[name]) {
			changes = append(changes, Change{Name: name, Old: old, New: files[name]})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.Generated)) {
		if files[name] == nil {
			changes = append(changes, Change{Name: name, Old: d.Generated[name]})
		}
	}
	return changes, nil
}

// Diff returns the changes as a unified diff.
func (d *Dir) Diff(changes []Change) string {
	var out strings.Builder
	for _, c := range changes {
		path := filepath.ToSlash(filepath.Join(d.Path, c.Name))
		from, to := path, path
		if c.Old == nil {
			from = "/dev/null"
		}
		if c.New == nil {
			to = "/dev/null"
		}
		out.WriteString(udiff.Unified(from, to, string(c.Old), string(c.New)))
	}
	return out.String()
}

// Apply makes the changes. It writes every new file aside before it moves any
// into place, so a full disk leaves the old output whole.
func (d *Dir) Apply(changes []Change) error {
	if len(changes) == 0 {
		return nil
	}
	if err := os.MkdirAll(d.Path, 0o777); err != nil {
		return err
	}
	d.removeAbandonedStages()
	stage, err := os.MkdirTemp(d.Path, stagePrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	for _, c := range changes {
		if c.New == nil {
			continue
		}
		if info, err := os.Lstat(filepath.Join(d.Path, c.Name)); err == nil && info.IsDir() {
			return fmt.Errorf("the folder %s is in the way", filepath.Join(d.Path, c.Name))
		}
		if err := os.WriteFile(filepath.Join(stage, c.Name), c.New, 0o666); err != nil {
			return err
		}
	}
	for _, c := range changes {
		if target := filepath.Join(d.Path, c.Name); c.New == nil {
			err = os.Remove(target)
		} else {
			err = os.Rename(filepath.Join(stage, c.Name), target)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// removeAbandonedStages spares a recent stage, which may be a concurrent run's.
func (d *Dir) removeAbandonedStages() {
	children, _ := os.ReadDir(d.Path)
	for _, child := range children {
		if !strings.HasPrefix(child.Name(), stagePrefix) {
			continue
		}
		if info, err := child.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			os.RemoveAll(filepath.Join(d.Path, child.Name()))
		}
	}
}
