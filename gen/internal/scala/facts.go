package scala

import (
	"fmt"
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// The checker remembers the conditions that hold at each point, so that a value
// tested for null is not nullable afterwards and a tested divisor cannot throw.

const maxKeySize = 24

// key identifies an expression whose value never changes. It is empty for any
// other.
func key(e ir.Expr) string {
	if view, ok := e.(*ir.Retype); ok {
		return key(view.X)
	}
	var text string
	switch e := e.(type) {
	case *ir.Const:
		return fmt.Sprintf("%d,%b,%q", e.Int, e.Float, e.Text)
	case *ir.Ref:
		return fmt.Sprintf("%p", e.Var)
	case *ir.Binary:
		text = e.Op
	case *ir.Unary:
		text = e.Op
	case *ir.Field:
		text = fmt.Sprint("_", e.Index)
	case *ir.Holds:
		text = "holds"
	case *ir.Unwrap:
		text = "held"
	case *ir.Cast:
		text = e.T.Class.Name
	case *ir.Op:
		text = e.Go + e.Decl
	default:
		return ""
	}
	known := true
	ir.Children(e, func(child *ir.Expr) {
		part := key(*child)
		text, known = text+"("+part+")", known && part != ""
	})
	if !known {
		return ""
	}
	return text
}

func stableKey(e ir.Expr) string {
	if ir.Size(e) > maxKeySize {
		return ""
	}
	// An Array changes, but its length does not.
	f := ir.EffectsOf(e)
	if f.Changes() || len(f.Reads) > 0 || f.ReadsHeap && ir.Count(e, func(op *ir.Op) bool { return op.Name != ir.SliceLength }) > 0 {
		return ""
	}
	return key(e)
}

func (c *checker) addFact(key string) {
	if key != "" {
		c.facts = append(slices.Clip(c.facts), key)
	}
}

// assume records that cond was evaluated and gave truth.
func (c *checker) assume(cond ir.Expr, truth bool) {
	if !truth {
		cond = ir.Not(cond)
	}
	test, _ := cond.(*ir.Binary)
	if test != nil && test.Op == "&&" {
		c.assume(test.L, true)
		c.assume(test.R, true)
		return
	}
	c.addFact(stableKey(cond))
	if test == nil {
		return
	}
	if bound, ok := test.R.(*ir.Const); ok && bound.T.Is(ir.Int, ir.Long) &&
		(test.Op == ">" && bound.Int >= 0 || (test.Op == ">=" || test.Op == "==") && bound.Int > 0) {
		c.addFact(stableKey(nonZero(test.L)))
	}
}

func nonZero(e ir.Expr) ir.Expr { return ir.Compare("!=", e, ir.ZeroOf(e.Type())) }

func (c *checker) knows(cond ir.Expr) bool {
	return len(c.facts) > 0 && slices.Contains(c.facts, stableKey(cond))
}

// decide replaces a condition whose outcome is known with that outcome.
func (c *checker) decide(cond ir.Expr) ir.Expr {
	if test, ok := cond.(*ir.Binary); ok && test.Op == "&&" && len(c.facts) > 0 && ir.Size(cond) <= maxKeySize {
		return ir.And(c.decide(test.L), c.decide(test.R))
	}
	switch {
	case c.knows(cond):
		return ir.BoolConst(true)
	case c.knows(ir.Not(cond)):
		return ir.BoolConst(false)
	}
	return cond
}

// narrow drops null from the type of a value that is known not to be null.
func (c *checker) narrow(e ir.Expr) ir.Expr {
	if e.Type().Nullable && !e.Type().Is(ir.Nothing) && ir.IsBool(c.decide(holds(e)), true) {
		return held(e)
	}
	return e
}

// assuming runs check where cond is known to have given truth.
func (c *checker) assuming(cond ir.Expr, truth bool, check func() ir.Expr) ir.Expr {
	facts := c.facts
	c.assume(cond, truth)
	result := check()
	c.facts = facts
	return result
}

// learn records what holds once a statement has ended normally.
func (c *checker) learn(stmt ir.Expr) {
	switch stmt := stmt.(type) {
	case *ir.Block:
		for _, inner := range stmt.Stmts {
			c.learn(inner)
		}
		c.learn(stmt.Value)
	case *ir.If:
		if leaves(stmt.Then) != leaves(stmt.Else) {
			c.assume(stmt.Cond, leaves(stmt.Else))
		}
	}
}

func leaves(e ir.Expr) bool { return e.Type().Never() }
