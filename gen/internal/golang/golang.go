// Package golang is the front end for func literals and refs.
//
// It type-checks the entries as files of the output package, in memory, and
// never reads earlier output. Scala and Go entries may call each other, so it
// works in two steps: [Package.Declare] finds the signatures that the Scala
// compiler needs, and [Package.Check] checks the bodies against Scala's.
package golang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/gen/internal/gomod"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/naming"
)

// Package is the output package.
type Package struct {
	// Name is the name in its package clause.
	Name string
	// Declared has the names that its handwritten files declare.
	Declared map[string]bool

	place       gomod.Place
	fset        *token.FileSet
	handwritten []*ast.File
	imports     *importer
	funcs       []*Function
}

// Function is an entry written in Go.
type Function struct {
	Entry  *config.Entry
	GoName string
	// Func is the signature. It is nil if the entry is faulty, or is a helper
	// with types that only Go has.
	Func *ir.Func
	// Native says that the function takes whole columns.
	Native bool
	// KeepsNothing says that the function may be given views of a batch. It is
	// final after [Package.Check].
	KeepsNothing bool
	// Code declares the function, with the import specs in Imports. Both are
	// final after [Package.Check].
	Code    string
	Imports []string

	literal *literal
	ref     *ref
}

// NewPackage describes the package in a folder, given by its absolute path, with
// some handwritten files.
func NewPackage(dir string, handwritten map[string][]byte) *Package {
	p := &Package{Name: naming.Package(filepath.Base(dir)), Declared: map[string]bool{}, fset: token.NewFileSet()}
	p.place, _ = gomod.Locate(dir)
	for _, name := range slices.Sorted(maps.Keys(handwritten)) {
		if !isBuilt(name, handwritten[name]) {
			continue
		}
		// The compiler reports the errors of these files better than we could.
		file, err := parser.ParseFile(p.fset, name, handwritten[name], parser.SkipObjectResolution)
		if err == nil {
			p.Name, p.handwritten = file.Name.Name, append(p.handwritten, file)
			declaredNames(file, p.Declared)
		}
	}
	return p
}

// Declare reads the signatures of Go entries. scalaNames has the Go names of
// the other entries. The error is for a go command that cannot run.
func (p *Package) Declare(funcs []*Function, scalaNames map[string]bool, faults *diag.List) error {
	var paths []string
	for _, f := range funcs {
		var fault *diag.Diagnostic
		if f.Entry.Ref.Value != "" {
			f.ref, fault = parseRef(f.Entry)
		} else {
			f.literal, fault = parseLiteral(f.Entry)
		}
		if fault != nil {
			faults.Add(fault)
			continue
		}
		p.funcs = append(p.funcs, f)
		paths = append(paths, f.importPaths()...)
	}
	if len(p.funcs) == 0 {
		return nil
	}
	for _, file := range p.handwritten {
		for _, spec := range file.Imports {
			paths = append(paths, strings.Trim(spec.Path.Value, "\"`"))
		}
	}
	if len(p.mentioned(scalaNames)) > 0 {
		paths = append(paths, ir.Packages["udf"], ir.Packages["scala"])
	}
	var err error
	if p.imports, err = newImporter(p.fset, p.place, paths); err != nil {
		return err
	}
	for _, f := range p.funcs {
		if f.literal != nil {
			f.literal.buildFile(p, f.GoName, faults)
		}
	}
	scope := p.typeCheck(&types.Config{IgnoreFuncBodies: true, Error: func(error) {}}, nil).Scope()
	for _, f := range p.funcs {
		if f.ref != nil {
			f.declareRef(p, scope, faults)
		} else if f.literal.file != nil {
			f.declareLiteral(scope, faults)
		}
	}
	return nil
}

func (f *Function) importPaths() []string {
	if f.ref != nil {
		return []string{f.ref.path}
	}
	return f.literal.importPaths()
}

// mentioned returns those of names that a func literal uses.
func (p *Package) mentioned(names map[string]bool) []string {
	found := map[string]bool{}
	for _, f := range p.funcs {
		if f.literal == nil {
			continue
		}
		for name := range f.literal.names {
			if names[name] {
				found[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// Check type-checks the bodies of func literals. signatures has every entry by
// its Go name, with nil for a faulty one.
func (p *Package) Check(signatures map[string]*ir.Func, faults *diag.List) {
	byFile, byName := map[*token.File]*literal{}, map[string]*literal{}
	undeclared := map[string]bool{}
	for name := range signatures {
		undeclared[name] = true
	}
	for _, f := range p.funcs {
		if f.literal != nil && f.literal.file != nil {
			byFile[p.fset.File(f.literal.file.Pos())], byName[f.GoName] = f.literal, f.literal
			delete(undeclared, f.GoName)
		}
	}
	if len(byFile) == 0 {
		return
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
	goNames := slices.Sorted(maps.Keys(signatures))
	report := func(err error) {
		if fault, ok := errors.AsType[types.Error](err); ok && byFile[p.fset.File(fault.Pos)] != nil {
			byFile[p.fset.File(fault.Pos)].report(fault, info, goNames, faults)
		}
	}
	p.typeCheck(&types.Config{Error: report}, info, p.stubs(p.mentioned(undeclared), signatures))
	cycles := findCycles(byName, info)
	for _, f := range p.funcs {
		if f.literal != nil && f.literal.file != nil {
			f.Code, f.Imports = f.literal.finish(f.GoName, cycles[f.GoName], info)
			f.KeepsNothing = f.literal.keepsNothing(info)
		}
	}
}

func (p *Package) typeCheck(conf *types.Config, info *types.Info, extra ...*ast.File) *types.Package {
	files := slices.Concat(p.handwritten, extra)
	for _, f := range p.funcs {
		if f.literal != nil && f.literal.file != nil {
			files = append(files, f.literal.file)
		}
	}
	conf.Importer = p.imports
	pkg, _ := conf.Check(p.place.ImportPath(), p.fset, files, info) // conf.Error has seen the errors.
	return pkg
}
