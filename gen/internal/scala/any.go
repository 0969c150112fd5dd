package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// The branches of a choice of type Any keep their own types for as long as they
// can. A value that has to be stored is a scala.Any: its class and its text.

// settle gives a value of type Any its stored form.
func (c *checker) settle(e ir.Expr, at syntax.Node) ir.Expr {
	if !e.Type().Is(ir.Any) || !branches(e) {
		return e
	}
	return c.convert(e, anyType, at)
}

func (c *checker) toAny(e ir.Expr, at syntax.Node) ir.Expr {
	stored := func(class string, text ir.Expr) ir.Expr {
		return ir.Template(anyType, "$T{Class: $0, Text: $1}", ir.TextConst(class), text)
	}
	switch t := e.Type(); {
	case t.Is(ir.Any):
		return e
	case t.Is(ir.Nothing):
		return stored("", c.text(e, at))
	case t.Nullable:
		return c.with(e, at, func(x value) ir.Expr {
			return &ir.If{Typed: typed(anyType), Cond: holds(x()), Then: c.toAny(held(x()), at), Else: stored("", ir.TextConst("null"))}
		})
	default:
		return stored(t.Class.Name, c.text(e, at))
	}
}

func textOfAny(e ir.Expr) ir.Expr { return ir.Template(stringType, "$0.Text", e) }

// hasClass tests a value of type Any. That of null has no name.
func hasClass(e ir.Expr, name string) ir.Expr {
	return ir.Compare("==", ir.Template(stringType, "$0.Class", e), ir.TextConst(name))
}

// isRecoverable reports whether the text of a t gives back its value.
func isRecoverable(t *ir.Type) bool { return t.Is(ir.String) || isPrimitive(t) }

// fromAny returns the value in e, whose class has been tested.
func (c *checker) fromAny(e ir.Expr, class *ir.Class, at syntax.Node) ir.Expr {
	switch class {
	case ir.String:
		return textOfAny(e)
	case ir.Char:
		return held(c.send(textOfAny(e), "headOption", at))
	}
	return held(c.send(textOfAny(e), "to"+class.Name+"Option", at))
}

// equalAny compares x, of type Any, with null, a String or a Boolean.
func (c *checker) equalAny(x, other value, at syntax.Node) ir.Expr {
	switch t := other().Type(); {
	case t.Is(ir.Nothing):
		return isNull(x())
	case t.Is(ir.String, ir.Boolean):
		return ir.Compare("==", x(), c.toAny(other(), at))
	}
	fail(at, "give every branch and element the same type", "cannot compare a value of type Any")
	return nil
}

// anyToString is toString, which unlike concatenation throws for null.
func (c *checker) anyToString(e ir.Expr, at syntax.Node) ir.Expr {
	switch {
	case !e.Type().Is(ir.Any):
		return c.text(notNull(e), at)
	case branches(e):
		return ir.MapResults(e, stringType, func(result ir.Expr) ir.Expr { return c.anyToString(result, at) })
	}
	return c.with(e, at, func(x value) ir.Expr {
		return ir.Then([]ir.Expr{ir.When(isNull(x()), unreachable())}, textOfAny(x()))
	})
}
