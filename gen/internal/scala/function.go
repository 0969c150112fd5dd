package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// openClosure returns a closure whose callers do not know it, and so expect an error.
func (c *checker) openClosure(params []*ir.Var, body ir.Expr, at syntax.Node) *ir.Lambda {
	f := c.closure(params, body, at)
	f.Effects.Throws = true
	return f
}

// partialValue checks cases that are kept as a PartialFunction of type t.
func (c *checker) partialValue(n syntax.Node, t *ir.Type) ir.Expr {
	cases := c.function(n, t.Args[:1], t.Args[1], true)
	lifted := c.openClosure(cases.Params, c.convert(cases.Body, ir.Of(ir.Option, t.Args[1]), n), n)
	lifted.T = ir.Of(ir.Function, t.Args[0], ir.Of(ir.Option, t.Args[1]))

	answer := func(defined bool) syntax.Node { return checked{n.Pos(), ir.BoolConst(defined)} }
	tests := &syntax.Match{Span: n.Pos()}
	if match, ok := bare(n).(*syntax.Match); ok {
		for _, clause := range match.Cases {
			tests.Cases = append(tests.Cases, syntax.Case{Pattern: clause.Pattern, Guard: clause.Guard, Body: answer(true)})
		}
	}
	tests.Cases = append(tests.Cases, syntax.Case{Pattern: &syntax.Ident{Span: n.Pos(), Name: "_"}, Body: answer(tests.Cases == nil)})
	defined := c.functionValue(tests, ir.Of(ir.Function, t.Args[0], booleanType))
	return retype(&ir.MakeTuple{Typed: typed(ir.Of(ir.Tuple, lifted.T, defined.Type())), Items: []ir.Expr{lifted, defined}}, t)
}

// composed checks f andThen g, and f compose g if g is not a bare lambda.
func (c *checker) composed(k *call) ir.Expr {
	var s sequence
	other := k.lists[0][0]
	k.lists = k.lists[1:]
	first := c.hold(&s, k.receiver, k.at)
	var second value
	if k.name == "compose" {
		first, second = c.hold(&s, c.expr(other, nil), other), first
	} else {
		g := c.function(other, k.receiver.Type().Args[1:], nil, false)
		second = c.hold(&s, c.openClosure(g.Params, g.Body, other), other)
	}
	if t := first().Type(); !t.Is(ir.Function) || len(t.Args) != 2 {
		fail(other, "", "%s needs a function of one parameter", k.name)
	}
	x := &ir.Var{Type: first().Type().Args[0], Synthetic: true}
	return s.then(c.openClosure([]*ir.Var{x}, c.send(second(), "apply", k.at, c.send(first(), "apply", k.at, &ir.Ref{Var: x})), k.at))
}

// reshaped checks f.tupled and f.curried, for an f of several parameters.
func (c *checker) reshaped(k *call) ir.Expr {
	types := k.receiver.Type().Args
	types = types[:len(types)-1]
	return c.with(k.receiver, k.at, func(f value) ir.Expr {
		if k.name == "tupled" {
			whole := &ir.Var{Type: tupleOf(k.at, types), Synthetic: true}
			return c.openClosure([]*ir.Var{whole}, c.send(f(), "apply", k.at, c.items(&sequence{}, &ir.Ref{Var: whole}, k.at)...), k.at)
		}
		params, args := make([]*ir.Var, len(types)), make([]ir.Expr, len(types))
		for i, t := range types {
			params[i] = &ir.Var{Type: t, Synthetic: true}
			args[i] = &ir.Ref{Var: params[i]}
		}
		result := c.send(f(), "apply", k.at, args...)
		for i := len(params) - 1; i >= 0; i-- {
			result = c.openClosure(params[i:i+1], result, k.at)
		}
		return result
	})
}
