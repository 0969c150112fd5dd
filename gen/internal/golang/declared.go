package golang

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// isBuilt reports whether a file is part of its package, tests aside.
func isBuilt(name string, source []byte) bool {
	context := build.Default
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(source)), nil }
	built, err := context.MatchFile("", name)
	return built && err == nil && !strings.HasSuffix(name, "_test.go")
}

func declaredNames(file *ast.File, names map[string]bool) {
	for _, decl := range file.Decls {
		ast.Inspect(decl, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.GenDecl:
				return true
			case *ast.FuncDecl:
				if n.Recv == nil {
					names[n.Name.Name] = true
				}
			case *ast.TypeSpec:
				names[n.Name.Name] = true
			case *ast.ValueSpec:
				for _, name := range n.Names {
					names[name.Name] = true
				}
			}
			return false
		})
	}
}

// stubs declares the named entries for the func literals that call them.
func (p *Package) stubs(names []string, funcs map[string]*ir.Func) *ast.File {
	native := map[string]bool{}
	for _, f := range p.funcs {
		native[f.GoName] = f.Native
	}
	var source strings.Builder
	fmt.Fprintf(&source, "package %s\n", p.Name)
	for _, qualifier := range slices.Sorted(maps.Keys(ir.Packages)) {
		if p.imports.has(ir.Packages[qualifier]) {
			fmt.Fprintf(&source, "import %q\n", ir.Packages[qualifier])
		}
	}
	for _, name := range names {
		source.WriteString(stub(name, funcs[name], native[name]) + "\n")
	}
	file, _ := parser.ParseFile(p.fset, "stubs.go", source.String(), parser.SkipObjectResolution)
	return file
}

func stub(name string, f *ir.Func, native bool) string {
	switch {
	case f == nil || native:
		// go/types reports nothing about the uses of an invalid type.
		return "var " + name + " invalid_"
	case f.Constant:
		return "var " + name + " " + f.Result.Go()
	}
	params := make([]string, len(f.Params))
	for i, p := range f.Params {
		params[i] = p.Type.Go()
		if f.Variadic && i == len(params)-1 {
			params[i] = "..." + p.Type.Args[0].Go()
		}
	}
	results := f.Result.Go()
	if f.Throws {
		results += ", error"
	}
	return fmt.Sprintf("var %s func(%s) (%s)", name, strings.Join(params, ", "), results)
}
