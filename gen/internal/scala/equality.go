package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// equal is Scala's ==.
func (c *checker) equal(a, b ir.Expr, at syntax.Node) ir.Expr {
	s, t := a.Type(), b.Type()
	c.observe(ir.Of(ir.Tuple, s, t))
	switch {
	case s.Is(ir.Any):
		return c.both(a, b, at, func(a, b value) ir.Expr { return c.equalAny(a, b, at) })
	case t.Is(ir.Any):
		return c.both(a, b, at, func(a, b value) ir.Expr { return c.equalAny(b, a, at) })
	case s.Never() || t.Never():
		return ir.Then([]ir.Expr{a, b}, ir.BoolConst(false))
	case t.Is(ir.Nothing):
		return isNull(a)
	case s.Is(ir.Nothing):
		return isNull(b)
	case s.Nullable && t.Nullable && sameForm(s, t) && c.comparable(s):
		return ir.Compare("==", a, b)
	case s.Nullable || t.Nullable:
		return c.equalNullable(a, b, at)
	case s.Is(ir.Option) && t.Is(ir.Option) && isNone(b):
		return ir.Not(holds(a))
	case s.Numeric() && t.Numeric():
		return compareNumbers("==", unbox(a), unbox(b))
	case s.Is(ir.Boolean) && t.Is(ir.Boolean):
		return equalBooleans(unbox(a), unbox(b))
	case sameForm(s, t) && c.comparable(s):
		return ir.Compare("==", a, b)
	case s.Class == t.Class && c.records[s.Class] != nil:
		return c.equal(asTuple(a), asTuple(b), at)
	case s.Is(ir.Array) && t.Is(ir.Array):
		fail(at, "use sameElements", "== on arrays compares their identity, which cannot be matched")
	case s.Is(ir.Tuple) && t.Is(ir.Tuple) && len(s.Args) == len(t.Args):
		return c.both(a, b, at, func(a, b value) ir.Expr {
			var all ir.Expr = ir.BoolConst(true)
			for i := range s.Args {
				all = ir.And(all, c.equal(&ir.Field{X: a(), Index: i}, &ir.Field{X: b(), Index: i}, at))
			}
			return all
		})
	case isPrimitive(s) && c.implicit(s, t) != nil:
		return c.equal(c.convert(a, t, at), b, at)
	case isPrimitive(t) && c.implicit(t, s) != nil && c.hasMethod(s, "+"):
		return c.equal(a, c.convert(b, s, at), at)
	case s.Class != t.Class && (isPrimitive(s) || isPrimitive(t) || s.Is(ir.String, ir.Array, ir.Option) || t.Is(ir.String, ir.Array, ir.Option)):
		return ir.Then([]ir.Expr{a, b}, ir.BoolConst(false))
	case c.hasMethod(s, "equals") && (s.Class == t.Class || c.cost(t, s) < impossible || c.ancestor(s, ir.Seq) != nil):
		return c.send(a, "equals", at, b)
	case s.Slice(), s.Is(c.packed):
		return c.send(a, "equalElements", at, b)
	}
	if joined := c.join(s, t, false); s.Class != t.Class && !joined.Is(ir.Any) {
		return c.equal(c.convert(a, joined, at), c.convert(b, joined, at), at)
	}
	fail(at, "compare their fields or their text", "cannot compare %s with %s", s, t)
	return nil
}

func isNone(option ir.Expr) bool {
	_, none := option.(*ir.Zero)
	return none
}

func isNull(e ir.Expr) ir.Expr {
	switch t := e.Type(); {
	case t.Is(ir.Any):
		return hasClass(e, "")
	case t.Nullable && !t.Is(ir.Nothing):
		return ir.Not(holds(e))
	case ir.EffectsOf(e).Pure():
		return ir.BoolConst(t.Nullable)
	default:
		return ir.Then([]ir.Expr{e}, ir.BoolConst(t.Nullable))
	}
}

func equalBooleans(a, b ir.Expr) ir.Expr {
	switch {
	case ir.IsBool(b, true):
		return a
	case ir.IsBool(b, false):
		return ir.Not(a)
	}
	return ir.Compare("==", a, b)
}

func (c *checker) both(a, b ir.Expr, at syntax.Node, use func(a, b value) ir.Expr) ir.Expr {
	return c.with(a, at, func(a value) ir.Expr {
		return c.with(b, at, func(b value) ir.Expr { return use(a, b) })
	})
}

func (c *checker) equalNullable(a, b ir.Expr, at syntax.Node) ir.Expr {
	return c.both(a, b, at, func(a, b value) ir.Expr {
		if !a().Type().Nullable {
			a, b = b, a
		}
		if text, ok := b().(*ir.Const); ok && text.Text != "" && a().Type().Is(ir.String) {
			// A null holds "", so the value alone decides.
			return ir.Compare("==", ir.Template(stringType, "$0.V", a()), text)
		}
		same := c.equal(held(a()), b(), at)
		if !b().Type().Nullable {
			return ir.And(c.decide(holds(a())), same)
		}
		return &ir.If{Typed: typed(booleanType), Cond: holds(a()), Then: same, Else: isNull(b())}
	})
}

func (c *checker) hashOf(e ir.Expr, at syntax.Node) ir.Expr {
	c.observe(e.Type())
	switch t := e.Type(); {
	case c.hashable(t):
		op := ir.Template(intType, "scala.Hash($0)", e)
		op.Generic = true
		return op
	case t.Nullable:
		return c.with(e, at, func(x value) ir.Expr {
			return &ir.If{Typed: typed(intType), Cond: holds(x()), Then: c.hashOf(held(x()), at), Else: ir.IntConst(0)}
		})
	case c.records[t.Class] != nil:
		return c.recordHash(e, at)
	case t.Is(ir.Tuple): // An Int is its own hash, so the items' hashes can stand for them.
		var s sequence
		hashes := slices.Clone(c.items(&s, e, at))
		for i, item := range hashes {
			hashes[i] = c.hashOf(item, at)
		}
		return s.then(c.hashOf(c.tuple(at, checkedArgs(at, hashes...)[0], nil), at))
	}
	return c.send(e, "hashCode", at)
}
