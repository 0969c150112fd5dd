package optimize

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// liftInvariants computes before a loop what it would work out from the same
// strings each round, such as text.toLowerCase. Only methods of String that
// cannot throw or run a pattern are moved, since the loop may never reach them.
func liftInvariants(place *ir.Expr) {
	var l lifter
	if parts := repeatedParts(*place); parts != nil {
		l.inside = declaredIn(*place)
		for _, part := range parts {
			ir.Walk(part, l.lift)
		}
	}
	ir.Children(*place, liftInvariants)
	if l.lets != nil {
		*place = ir.Do(append(l.lets, *place)...)
	}
}

type lifter struct {
	inside map[*ir.Var]bool
	lets   []ir.Expr
}

func (l *lifter) lift(place *ir.Expr) {
	op, ok := (*place).(*ir.Op)
	if !ok || !strings.HasPrefix(op.Name, "String.") || op.Throws || op.Random || op.Mutates || op.Decl != "" || !isPlain(op.T) {
		return
	}
	args := slices.Clone(op.Args)
	// The tests for null stay where they were.
	var tests []ir.Expr
	for i, arg := range args {
		if block, ok := arg.(*ir.Block); ok && !slices.ContainsFunc(block.Stmts, func(e ir.Expr) bool { return !isNullTest(e) }) {
			tests, arg = append(tests, block.Stmts...), block.Value
		}
		if args[i] = arg; !isPlain(arg.Type()) {
			return
		}
		if unwrap, ok := arg.(*ir.Unwrap); ok {
			args[i], arg = ir.Template(unwrap.T, "$0.V", unwrap.X), unwrap.X
			if unwrap.Checked {
				tests = append(tests, unwrap)
			}
		}
		if !l.isInvariant(arg) {
			return
		}
	}
	v := &ir.Var{Type: op.T, Synthetic: true}
	op.Args, l.lets = args, append(l.lets, &ir.Let{Var: v, Init: op})
	*place = ir.Then(tests, &ir.Ref{Var: v})
}

func isNullTest(e ir.Expr) bool {
	_, ok := e.(*ir.Unwrap)
	return ok
}

func isPlain(t *ir.Type) bool { return t.Primitive() || t.Is(ir.String) && !t.Nullable }

func (l *lifter) isInvariant(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Const, *ir.Hoisted:
		return true
	case *ir.Ref:
		return !e.Var.Mutable && !l.inside[e.Var]
	}
	return false
}

func declaredIn(e ir.Expr) map[*ir.Var]bool {
	declared := map[*ir.Var]bool{}
	ir.Walk(&e, func(place *ir.Expr) {
		switch e := (*place).(type) {
		case *ir.Let:
			declared[e.Var] = true
		case *ir.ForEach:
			declared[e.Var] = true
		case *ir.Lambda:
			for _, param := range e.Params {
				declared[param] = true
			}
		}
	})
	return declared
}
