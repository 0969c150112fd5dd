package golang

import (
	"cmp"
	"errors"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/diag"
)

// MaxDepth limits the nesting of a func literal's syntax, since gofmt's time
// grows with its square.
const MaxDepth = 500

// literal is an entry whose fun is a Go func literal.
type literal struct {
	entry *config.Entry
	// start and end bound the source after the word func.
	start, end int
	// names has every identifier, and qualifiers those before a dot.
	names, qualifiers map[string]bool
	imports           []importSpec

	// file declares the function. Its position base is byte start of the fun.
	file *ast.File
	base token.Pos
}

// eachToken scans Go source, comments included, until visit returns false.
func eachToken(source string, visit func(offset int, tok token.Token, text string) bool) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, scanner.ScanComments)
	for {
		pos, tok, text := s.Scan()
		if tok == token.EOF || !visit(file.Offset(pos), tok, text) {
			return
		}
	}
}

// IsLiteral reports whether a fun is Go and not Scala.
func IsLiteral(fun string) bool {
	if !strings.Contains(fun, "func") {
		return false
	}
	var first []token.Token
	eachToken(fun, func(_ int, tok token.Token, _ string) bool {
		if tok != token.COMMENT {
			first = append(first, tok)
		}
		return len(first) < 2
	})
	return len(first) == 2 && first[0] == token.FUNC && (first[1] == token.LPAREN || first[1] == token.IDENT)
}

func parseLiteral(e *config.Entry) (*literal, *diag.Diagnostic) {
	if fault := checkTokens(e); fault != nil {
		return nil, fault
	}
	fset := token.NewFileSet()
	expr, err := parser.ParseExprFrom(fset, "", e.Fun.Value, parser.SkipObjectResolution)
	if list, failed := errors.AsType[scanner.ErrorList](err); failed {
		at := list[0].Pos.Offset
		return nil, e.ErrorIn(e.Fun, at, at+1, "%s", list[0].Msg).WithHint("a Go fun looks like func(x int32) int32 { return 2 * x }")
	}
	lit, ok := expr.(*ast.FuncLit)
	if !ok {
		return nil, e.ErrorOn(e.Fun, "this is not one func literal").WithHint("a Go fun looks like func(x int32) int32 { return 2 * x }")
	}
	offset := fset.File(lit.Pos()).Offset
	l := &literal{
		entry: e, start: offset(lit.Pos()) + len("func"), end: offset(lit.End()),
		names: map[string]bool{}, qualifiers: map[string]bool{},
	}
	var fault *diag.Diagnostic
	ast.PreorderStack(lit, nil, func(n ast.Node, stack []ast.Node) bool {
		if len(stack) > MaxDepth && fault == nil {
			fault = e.ErrorIn(e.Fun, offset(n.Pos()), offset(n.End()), "the function is nested deeper than the limit of %d", MaxDepth).
				WithHint("name some of its parts")
		}
		if name, ok := n.(*ast.Ident); ok {
			l.names[name.Name] = true
			if selector, ok := stack[len(stack)-1].(*ast.SelectorExpr); ok && selector.X == n {
				l.qualifiers[name.Name] = true
			}
		}
		return fault == nil
	})
	if fault == nil {
		l.imports, fault = parseImports(e)
	}
	return l, fault
}

// checkTokens refuses what parses but cannot be moved into a file as it is, and
// gives a named function a better message than the parser would.
func checkTokens(e *config.Entry) (fault *diag.Diagnostic) {
	seen := 0
	eachToken(e.Fun.Value, func(at int, tok token.Token, text string) bool {
		if tok != token.COMMENT {
			seen++
		}
		switch {
		case seen == 2 && tok == token.IDENT:
			fault = e.ErrorIn(e.Fun, at, at+len(text), "a func literal has no name").WithHint(`remove it; the entry's "name" names the function`)
		case tok == token.COMMENT && (constraint.IsPlusBuild(text) || strings.HasPrefix(text, "//go:")):
			fault = e.ErrorIn(e.Fun, at, at+len(text), "a func literal cannot hold a directive").WithHint("remove the comment")
		}
		return fault == nil
	})
	return fault
}

func (l *literal) importPaths() []string {
	var paths []string
	for _, spec := range l.imports {
		paths = append(paths, spec.path)
	}
	for name := range l.qualifiers {
		if path, ok := implicitImports[name]; ok {
			paths = append(paths, path)
		}
	}
	return paths
}

// buildFile makes the literal a file of the package, unless an import is faulty.
func (l *literal) buildFile(p *Package, goName string, faults *diag.List) {
	e, byName, faultsBefore := l.entry, map[string]importSpec{}, len(*faults)
	var specs []importSpec
	for _, spec := range l.imports {
		if problem, hint := p.imports.check(spec.path); problem != "" {
			faults.Add(e.ErrorIn(e.Imports, spec.start, spec.end, "%s", problem).WithHint("%s", hint))
			continue
		}
		name := p.imports.nameOf(spec)
		if other, taken := byName[name]; taken && other.path != spec.path && name != "_" {
			faults.Add(e.ErrorIn(e.Imports, spec.start, spec.end, "%s and %s are both named %s", other.path, spec.path, name).
				WithHint("give one a name of its own, as in %q", name+"2 "+spec.path))
		} else if !taken || name == "_" {
			byName[name], specs = spec, append(specs, spec)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.qualifiers)) {
		if _, taken := byName[name]; taken || p.Declared[name] || implicitImports[name] == "" {
			continue
		}
		if problem, hint := p.imports.check(implicitImports[name]); problem != "" {
			faults.Add(e.ErrorOn(e.Fun, "%s", problem).WithHint("%s", hint))
		}
		specs = append(specs, importSpec{path: implicitImports[name]})
	}
	if len(*faults) > faultsBefore {
		return
	}
	l.imports = specs
	head := "package " + p.Name + "\n"
	for _, spec := range specs {
		head += "import " + spec.String() + "\n"
	}
	head += "func " + goName
	file, err := parser.ParseFile(p.fset, goName+".go", head+e.Fun.Value[l.start:l.end], parser.SkipObjectResolution)
	if err != nil {
		faults.Add(e.ErrorOn(e.Fun, "this is not a function that can be declared: %v", err))
		return
	}
	l.file, l.base = file, file.FileStart+token.Pos(len(head))
}

func (im *importer) nameOf(spec importSpec) string {
	if spec.alias != "" {
		return spec.alias
	}
	return im.packages[spec.path].Name
}

func (l *literal) decl() *ast.FuncDecl { return l.file.Decls[len(l.file.Decls)-1].(*ast.FuncDecl) }

func (l *literal) errorAt(from, to token.Pos, format string, args ...any) *diag.Diagnostic {
	offset := func(pos token.Pos) int { return l.start + max(int(pos-l.base), -len("func")) }
	return l.entry.ErrorIn(l.entry.Fun, offset(from), offset(to), format, args...)
}

func (f *Function) declareLiteral(scope *types.Scope, faults *diag.List) {
	l := f.literal
	signature := scope.Lookup(f.GoName).Type().(*types.Signature)
	f.declare(signature, faults, func(v *types.Var, message string) *diag.Diagnostic {
		var at ast.Node = l.decl().Type.Params
		ast.Inspect(l.decl().Type, func(n ast.Node) bool {
			field, ok := n.(*ast.Field)
			if ok && v != nil && field.Pos() <= v.Pos() && v.Pos() < field.End() {
				at = field.Type
			}
			return !ok
		})
		return l.errorAt(at.Pos(), at.End(), "%s", message)
	})
}

// finish returns the declaration and the imports that it uses.
func (l *literal) finish(goName string, c cycle, info *types.Info) (code string, imports []string) {
	var edits []edit
	for n := range ast.Preorder(l.decl()) {
		ident, _ := n.(*ast.Ident)
		pkg, isPackage := info.Uses[ident].(*types.PkgName)
		if !isPackage {
			continue
		}
		spec := importSpec{alias: ident.Name, path: pkg.Imported().Path()}
		for clashesWithKernel(spec.alias, spec.path) || spec.alias != ident.Name && l.names[spec.alias] {
			spec.alias += "pkg"
		}
		edits = append(edits, edit{ident.Pos(), ident.End(), spec.alias})
		if spec.alias == pkg.Imported().Name() {
			spec.alias = ""
		}
		imports = append(imports, spec.String())
	}
	for _, spec := range l.imports {
		if spec.alias == "_" {
			imports = append(imports, spec.String())
		}
	}
	edits = append(edits, l.limitRecursion(goName, c, info, edits)...)
	return "func " + goName + l.edited(l.base, l.decl().End(), edits), imports
}

// edit replaces a part of a literal's source.
type edit struct {
	from, to token.Pos
	text     string
}

// edited returns a part of the source, with the edits that lie in it.
func (l *literal) edited(from, to token.Pos, edits []edit) string {
	source := l.entry.Fun.Value[l.start:l.end]
	var out strings.Builder
	for _, e := range slices.SortedFunc(slices.Values(edits), func(a, b edit) int { return int(cmp.Or(a.from-b.from, a.to-b.to)) }) {
		if from <= e.from && e.to <= to {
			out.WriteString(source[from-l.base:e.from-l.base] + e.text)
			from = e.to
		}
	}
	return out.String() + source[from-l.base:to-l.base]
}
