package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

func isTop(written *syntax.Type) bool {
	return written.Name == "Any" || written.Name == "AnyRef" || written.Name == "_"
}

// typeTest tests what only run time can tell: null, an exception's class, the
// case of an Option, a Try or an Either, and what an Any holds.
func (c *checker) typeTest(x value, written *syntax.Type) ir.Expr {
	t := x().Type()
	if r := c.recordNamed(written); isTop(written) || r != nil && r.t.Class == t.Class {
		return ir.Not(isNull(x()))
	}
	if pattern := casePattern(written); pattern != nil {
		defer c.enter()()
		m := &matcher{checker: c, cond: ir.BoolConst(true)}
		m.match(pattern, x)
		return m.cond
	}
	class := c.classNamed(written)
	switch {
	case class.Exception != nil && t.Is(ir.Throwable):
		return c.with(x(), written, func(x value) ir.Expr {
			if t.Nullable {
				return ir.And(holds(x()), c.classTest(held(x()), class.Exception))
			}
			return c.classTest(x(), class.Exception)
		})
	case t.Is(ir.Any) && isRecoverable(ir.Of(class.IR)):
		return hasClass(x(), class.IR.Name)
	case !slices.Contains(c.lineage(t), class) && class.IR != t.Class:
		fail(written, "", "cannot tell whether a %s is a %s", t, written.Name)
	}
	return ir.Not(isNull(x()))
}

// casePattern returns Some(_) for the type Some[_], and so on, or nil.
func casePattern(written *syntax.Type) syntax.Node {
	name := &syntax.Ident{Span: written.Span, Name: catalog.SimpleName(written.Name)}
	switch name.Name {
	case "None":
		return name
	case "Some", "Success", "Failure", "Left", "Right":
		return &syntax.Apply{Span: written.Span, Fun: name, Args: []syntax.Node{&syntax.Ident{Span: written.Span, Name: "_"}}}
	}
	return nil
}

// tested returns x once it has passed the test for a type.
func (m *matcher) tested(x value, written *syntax.Type) value {
	if !x().Type().Is(ir.Any) || isTop(written) {
		return m.present(x)
	}
	return func() ir.Expr { return m.fromAny(x(), m.classNamed(written).IR, written) }
}

func (c *checker) instanceOf(k *call) ir.Expr {
	if len(k.types) != 1 {
		fail(k.at, "", "%s needs a type", k.name)
	}
	x, from := k.receiver, k.receiver.Type()
	if k.name == "isInstanceOf" {
		return c.with(x, k.at, func(x value) ir.Expr { return c.typeTest(x, k.types[0]) })
	}
	switch to := c.declared(k.types[0]); {
	case to.Is(ir.Any):
		return x
	case from.Is(ir.Nothing) && to.Primitive() && !to.Boxed:
		return ir.ZeroOf(to)
	case from.Numeric() && to.Numeric() && !from.Boxed && !to.Boxed:
		return cast(x, to)
	case from.Is(ir.Nothing) || c.ancestor(from, to.Class) != nil:
		return c.convert(x, to, k.at)
	case from.Is(ir.Any):
		fail(k.at, "match on it, as in case n: Int => n", "a value of type Any cannot be cast")
	default:
		fail(k.at, "convert it, for example with toInt or toString", "%s is never a %s", from, to)
	}
	return nil
}
