package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/library"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// Some views and iterators are computed where they are made, which is earlier
// than in Scala. These checks refuse the lambdas that could tell.

// A value is ahead if it holds elements that may throw or have side effects, and
// that Scala has yet to compute. Only a call that reads them all may follow.

// staysAhead reports whether a call's receiver is ahead, and so is its result.
func (c *checker) staysAhead(k *call, m *catalog.Method) bool {
	if k.receiver == nil || !c.isAhead(k.receiver) || slices.Contains(library.ReadAll, m.Name) {
		return false
	}
	if !slices.Contains(library.PassAllOn, m.Name) {
		fail(k.at, "call toList or toMap before it", "%s may not read every element of this lazy collection, and computing one may throw or change something", k.name)
	}
	return true
}

// runsAhead reports whether a call puts its result ahead, if that is lazy.
func runsAhead(m *catalog.Method, operands []operand) bool {
	if m.Ahead == library.Never {
		return false
	}
	return slices.ContainsFunc(operands, func(o operand) bool {
		var effects ir.Effects
		if f, ok := o.value.(*ir.Lambda); ok {
			effects = ir.EffectsOf(f.Body)
		} else if lazy := lazyPart(o.value); lazy != nil {
			effects = ir.EffectsOf(lazy)
		}
		return effects.Changes() || effects.Throws && m.Ahead == library.Always
	})
}

func (c *checker) isAhead(e ir.Expr) bool {
	made := c.originOf(e)
	return made != nil && made.ahead
}

// checkKept checks a value that goes into a variable.
func (c *checker) checkKept(init ir.Expr, at syntax.Node) {
	switch made := c.made[init]; {
	case made == nil:
	case made.isLiveView():
		fail(at, "copy it with toList, or use it in place", "this view of a mutable Map would follow its later changes, which cannot be matched")
	case made.ahead:
		fail(at, "call toList or toMap on it first", "a lazy collection whose elements may throw or change something cannot be kept in a variable")
	}
}

// checkLazyVals refuses a block that changes what one of its lazy vals is computed from.
func (c *checker) checkLazyVals(stmts []ir.Expr, result ir.Expr, at syntax.Node) {
	for i, stmt := range stmts {
		let, ok := stmt.(*ir.Let)
		if !ok || !let.Var.Type.Class.Lazy() && !slices.Contains(c.views, let.Init) {
			continue
		}
		// Only what comes before its last use counts.
		later := append(slices.Clone(stmts[i+1:]), result)
		for len(later) > 0 && ir.Uses(later[len(later)-1], let.Var) == 0 {
			later = later[:len(later)-1]
		}
		if c.changesInputOf(&ir.Block{Stmts: later, Value: ir.NoOp()}, let.Init) {
			fail(at, "call toList or toMap on it first", "%s may be a view, and what it shows changes before it is read", let.Var.Name)
		}
	}
}
