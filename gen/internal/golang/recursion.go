package golang

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/runtime/jvm"
)

// limitRecursion returns the edits that make a literal which calls itself count
// its depth. Go cannot recover from a stack overflow, so one bad row would end
// the process. The body moves to a function with one more parameter, and the
// exported one calls that.
func (l *literal) limitRecursion(goName string, info *types.Info, renames []edit) []edit {
	decl, depth := l.decl(), "depth"
	for l.names[depth] {
		depth += "_"
	}
	inner := naming.Private(goName, "AtDepth")
	var edits []edit
	for n := range ast.Preorder(decl.Body) {
		if call, ok := n.(*ast.CallExpr); ok && callsPackageFunc(call, goName, info) {
			edits = append(edits, edit{call.Pos(), call.Lparen + 1, inner + "(" + depth + "+1, "})
		}
	}
	args, named := arguments(decl.Type)
	if len(edits) == 0 || !named || l.names[inner] {
		return nil
	}
	forward := fmt.Sprintf("%s(0, %s)", inner, strings.Join(args, ", "))
	if decl.Type.Results != nil {
		forward = "return " + forward
	}
	opening, body := decl.Type.Params.Opening, decl.Body.Lbrace
	return append(edits,
		edit{opening, opening + 1, fmt.Sprintf("%s{\n%s\n}\n\nfunc %s(%s int, ", l.edited(opening, body, renames), forward, inner, depth)},
		edit{body, body + 1, fmt.Sprintf("{\nif %s > %d {\npanic(%q)\n};", depth, jvm.MaxDepth, jvm.MessageOf(jvm.ErrStackOverflow).V)},
	)
}

// callsPackageFunc reports whether a call is of the package's function with a
// name, and can take one more argument, which f(g()) cannot if g has two results.
func callsPackageFunc(call *ast.CallExpr, name string, info *types.Info) bool {
	ident, _ := call.Fun.(*ast.Ident)
	if f, ok := info.Uses[ident].(*types.Func); !ok || f.Name() != name {
		return false
	}
	return !slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		_, several := info.Types[arg].Type.(*types.Tuple)
		return several
	})
}

// arguments returns a function's parameters as the arguments of a call, if each has a name.
func arguments(f *ast.FuncType) (args []string, named bool) {
	for _, field := range f.Params.List {
		for _, name := range field.Names {
			args = append(args, name.Name)
		}
		if len(field.Names) == 0 || slices.Contains(args, "_") {
			return nil, false
		}
		if _, variadic := field.Type.(*ast.Ellipsis); variadic {
			args[len(args)-1] += "..."
		}
	}
	return args, true
}
