package optimize

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// lookups are the Ops that read a Map or a Set and keep no part of it.
var lookups = []string{"get", "contains", "isDefinedAt", "apply", "default", "size", "knownSize"}

const cloning = ".Clone($mem)"

// ownTables changes a Map or a Set in place where a loop only adds to it and
// looks in it, so that it is copied once and not each round. It must run after
// the passes that move expressions, as the change is not among the effects.
func ownTables(root *ir.Expr) {
	captured := map[*ir.Var]bool{}
	ir.Count(*root, func(closure *ir.Lambda) bool {
		ir.Count(closure.Body, func(e ir.Expr) bool {
			if ref, ok := e.(*ir.Ref); ok {
				captured[ref.Var] = true
			} else if assign, ok := e.(*ir.Assign); ok {
				captured[assign.Var] = true
			}
			return false
		})
		return false
	})
	outermostLoops(root, func(loop *ir.Expr) {
		var copies []ir.Expr
		for _, v := range extendedTables(*loop) {
			if puts, owned := onlyPuts(*loop, v); owned && !captured[v] && !declaredIn(*loop)[v] {
				for _, put := range puts {
					put.Go = strings.Replace(put.Go, cloning, "", 1)
				}
				copies = append(copies, &ir.Assign{Var: v, Value: ir.Template(v.Type, "*$0"+cloning, &ir.Ref{Var: v})})
			}
		}
		if copies != nil {
			*loop = ir.Do(append(copies, *loop)...)
		}
	})
}

// calledOn returns e and its method's name, if e is an Op whose receiver is v.
func calledOn(e ir.Expr, v *ir.Var) (*ir.Op, string) {
	op, ok := e.(*ir.Op)
	if !ok || len(op.Args) == 0 {
		return nil, ""
	}
	class, method, _ := strings.Cut(op.Name, ".")
	if !isRefTo(withoutRetype(op.Args[0]), v) || class != "Map" && class != "Set" {
		return nil, ""
	}
	return op, method
}

func extendedTables(loop ir.Expr) (found []*ir.Var) {
	ir.Count(loop, func(assign *ir.Assign) bool {
		ir.Results(&assign.Value, func(result *ir.Expr) {
			if _, method := calledOn(*result, assign.Var); method == "put" && !slices.Contains(found, assign.Var) {
				found = append(found, assign.Var)
			}
		})
		return false
	})
	return found
}

// onlyPuts returns the additions to v in a loop, and whether nothing there could
// share v's table with another value.
func onlyPuts(loop ir.Expr, v *ir.Var) (puts []*ir.Op, owned bool) {
	owned = true
	// A look-up whose key changes v would see the change.
	settled := func(op *ir.Op) bool { return !slices.Contains(ir.EffectsOf(op).Writes, v) }
	harmless := ir.Count(loop, func(e ir.Expr) bool {
		op, method := calledOn(e, v)
		return slices.Contains(lookups, method) && settled(op)
	})
	ir.Count(loop, func(assign *ir.Assign) bool {
		if assign.Var == v {
			ir.Results(&assign.Value, func(result *ir.Expr) {
				if op, method := calledOn(*result, v); method == "put" && settled(op) {
					puts = append(puts, op)
				} else if !isRefTo(*result, v) {
					owned = false
				}
				harmless++
			})
		}
		return false
	})
	return puts, owned && harmless == ir.Uses(loop, v)
}
