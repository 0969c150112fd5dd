// Package gomod finds the Go module that a path is in.
package gomod

import (
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"
)

// Place is a file or folder of a module. It need not exist.
type Place struct {
	// Root is the module's folder, and Module its path.
	Root, Module string
	// Rel is the place's path from Root, with slashes.
	Rel string
}

// Locate reports where in a module a path is, if it is in one.
func Locate(name string) (Place, bool) {
	abs, err := filepath.Abs(name)
	if err != nil {
		return Place{}, false
	}
	for dir := abs; ; dir = filepath.Dir(dir) {
		if data, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			rel, err := filepath.Rel(dir, abs)
			return Place{Root: dir, Module: modfile.ModulePath(data), Rel: filepath.ToSlash(rel)}, err == nil
		}
		if dir == filepath.Dir(dir) {
			return Place{}, false
		}
	}
}

// ImportPath returns the import path of a folder, or "" outside a module.
func (p Place) ImportPath() string { return path.Join(p.Module, p.Rel) }

// Tools lists the packages that the module's tool directives name.
func (p Place) Tools() []string {
	data, _ := os.ReadFile(filepath.Join(p.Root, "go.mod"))
	file, err := modfile.Parse("go.mod", data, nil)
	if err != nil {
		return nil
	}
	var tools []string
	for _, tool := range file.Tool {
		tools = append(tools, tool.Path)
	}
	return tools
}
