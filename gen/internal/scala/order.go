package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

const integerOrder = "integer order"

// order is compare of the implicit Ordering: negative, zero or positive.
func (c *checker) order(a, b ir.Expr, at syntax.Node) ir.Expr {
	if a.Type().Never() {
		return ir.IntConst(0)
	}
	a, b = unbox(notNull(unerased(a))), unbox(notNull(unerased(b)))
	t := a.Type()
	if i := slices.IndexFunc(c.orderings, func(o value) bool { return o().Type().Args[0].Class == t.Class }); i >= 0 {
		// The ordering may be the natural one, or its reverse.
		orderings := c.orderings
		defer func() { c.orderings = orderings }()
		c.orderings = nil
		return c.send(orderings[i](), "compare", at, a, b)
	}
	switch {
	case t.Is(ir.Tuple):
		return c.both(a, b, at, func(a, b value) ir.Expr { return c.orderFrom(0, a, b, at) })
	case t.Is(ir.Option, c.packed), t.Slice() && !t.Is(ir.Array):
		return c.send(a, "orderWith", at, b)
	case t.Numeric() && !t.Is(ir.Float, ir.Double):
		op := ir.Template(ir.Of(ir.GoInt), "cmp.Compare($0, $1)", a, c.convert(b, t, at))
		op.Generic, op.Name = true, integerOrder
		return cast(op, intType)
	case !c.hasMethod(t, "compareTo"):
		fail(at, "sort by a number, a string or a tuple of them", "%s has no ordering", t)
	}
	return c.send(a, "compareTo", at, b)
}

// orderFrom compares two tuples by their items from i on.
func (c *checker) orderFrom(i int, a, b value, at syntax.Node) ir.Expr {
	if t := b().Type(); !t.Is(ir.Tuple) || len(t.Args) != len(a().Type().Args) {
		failMismatch(at, t, a().Type())
	}
	item := c.order(&ir.Field{X: a(), Index: i}, &ir.Field{X: b(), Index: i}, at)
	if i == len(a().Type().Args)-1 {
		return item
	}
	return c.with(item, at, func(first value) ir.Expr {
		return &ir.If{Typed: typed(intType), Cond: nonZero(first()), Then: first(), Else: c.orderFrom(i+1, a, b, at)}
	})
}

// implicitVal declares an Ordering for the rest of its block. The library's own
// code compares numbers and strings, so it cannot be theirs.
func (c *checker) implicitVal(name *syntax.Ident, init ir.Expr, n *syntax.Val, s *sequence) {
	t := init.Type()
	if name == nil || !c.hasMethod(t, "equiv") || len(t.Args[0].Args) > 0 && c.records[t.Args[0].Class] == nil || isRecoverable(t.Args[0]) {
		fail(n, "pass it as an argument, as in xs.sorted(ordering)", "an implicit val can only be the Ordering of a date, a big number or a case class")
	}
	c.define(name.Name, init, false, name, s)
	c.orderings = append([]value{c.scope.names[name.Name].value}, c.orderings...)
}
