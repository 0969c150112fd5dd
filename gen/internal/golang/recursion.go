package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/runtime/jvm"
)

// cycle is a set of literals that call each other, or one that calls itself.
// Go cannot recover from a stack overflow, so one bad row would end the process.
// Each body therefore moves to a function that counts the depth in one more
// parameter, and the exported one calls that.
type cycle map[string]string // the counting functions, by Go name

// findCycles returns the cycle of each literal that is in one, by Go name.
func findCycles(literals map[string]*literal, info *types.Info) map[string]cycle {
	// This is Tarjan's search for strongly connected components.
	cycles, order, done := map[string]cycle{}, map[string]int{}, map[string]bool{}
	var stack []string
	var visit func(name string) (earliest int)
	visit = func(name string) int {
		at, callsItself := len(stack), false
		earliest := at
		stack, order[name] = append(stack, name), at
		for _, call := range literals[name].calls(info) {
			callee := calleeName(call)
			callsItself = callsItself || callee == name
			if seen, visited := order[callee]; visited && !done[callee] {
				earliest = min(earliest, seen)
			} else if !visited && literals[callee] != nil {
				earliest = min(earliest, visit(callee))
			}
		}
		if earliest < at {
			return earliest
		}
		members, found := stack[at:], cycle{}
		for _, member := range members {
			if done[member] = true; callsItself || len(members) > 1 {
				inner := naming.Private(member, "AtDepth")
				for slices.ContainsFunc(members, func(user string) bool { return literals[user].names[inner] }) {
					inner += "_"
				}
				found[member], cycles[member] = inner, found
			}
		}
		stack = stack[:at]
		return at
	}
	for name := range literals {
		if !done[name] {
			visit(name)
		}
	}
	return cycles
}

// calls returns the literal's calls of the package's functions that can take
// one more argument, which f(g()) cannot if g has two results.
func (l *literal) calls(info *types.Info) (calls []*ast.CallExpr) {
	several := func(arg ast.Expr) bool {
		_, tuple := info.Types[arg].Type.(*types.Tuple)
		return tuple
	}
	for n := range ast.Preorder(l.decl().Body) {
		if call, ok := n.(*ast.CallExpr); ok && !slices.ContainsFunc(call.Args, several) {
			ident, _ := call.Fun.(*ast.Ident)
			if _, declared := info.Uses[ident].(*types.Func); declared {
				calls = append(calls, call)
			}
		}
	}
	return calls
}

func calleeName(call *ast.CallExpr) string { return call.Fun.(*ast.Ident).Name }

// limitRecursion returns the edits that make a literal in a cycle count its depth.
func (l *literal) limitRecursion(goName string, c cycle, info *types.Info, renames []edit) []edit {
	if c == nil {
		return nil
	}
	decl, depth := l.decl(), l.unusedName("depth")
	args, edits := l.nameParameters()
	forward := fmt.Sprintf("%s(0, %s)", c[goName], strings.Join(args, ", "))
	if decl.Type.Results != nil {
		forward = "return " + forward
	}
	opening, body := decl.Type.Params.Opening, decl.Body.Lbrace
	signature := l.edited(opening, body, slices.Concat(edits, renames))
	for _, call := range l.calls(info) {
		if inner := c[calleeName(call)]; inner != "" {
			edits = append(edits, edit{call.Pos(), call.Lparen + 1, inner + "(" + depth + "+1, "})
		}
	}
	return append(edits,
		edit{opening, opening + 1, fmt.Sprintf("%s{\n%s\n}\n\nfunc %s(%s int, ", signature, forward, c[goName], depth)},
		edit{body, body + 1, fmt.Sprintf("{\nif %s > %d {\npanic(%q)\n};", depth, jvm.MaxDepth, jvm.MessageOf(jvm.ErrStackOverflow).V)},
	)
}

func (l *literal) unusedName(name string) string {
	for l.names[name] {
		name += "_"
	}
	return name
}

// nameParameters returns the parameters as the arguments of a call, and the
// edits that name those which have no name.
func (l *literal) nameParameters() (args []string, edits []edit) {
	invent := func(from, to token.Pos) {
		name := l.unusedName(fmt.Sprint("unused", len(args)+1))
		args, edits = append(args, name), append(edits, edit{from, to, name + " "})
	}
	for _, field := range l.decl().Type.Params.List {
		if len(field.Names) == 0 {
			invent(field.Pos(), field.Pos())
		}
		for _, name := range field.Names {
			if name.Name == "_" {
				invent(name.Pos(), name.End())
			} else {
				args = append(args, name.Name)
			}
		}
		if _, variadic := field.Type.(*ast.Ellipsis); variadic {
			args[len(args)-1] += "..."
		}
	}
	return args, edits
}
