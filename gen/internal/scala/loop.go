package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

func (c *checker) while(n *syntax.While) ir.Expr {
	defer c.repeatedly()()
	cond, body := c.exprAs(n.Cond, booleanType), c.exprAs(n.Body, unitType)
	if !n.BodyFirst {
		return &ir.While{Cond: cond, Body: body}
	}
	done := &ir.Labeled{Typed: typed(unitType)}
	stop := ir.When(ir.Not(cond), &ir.Exit{From: done, Value: ir.NoOp()})
	done.Body = &ir.While{Cond: ir.BoolConst(true), Body: ir.Do(body, stop)}
	return done
}

// each runs body for every element of a collection, an Option or a String.
func (c *checker) each(source ir.Expr, at syntax.Node, body func(element value) ir.Expr) ir.Expr {
	source = notNull(source)
	t := source.Type()
	switch {
	case t.Never():
		return source
	case t.Is(ir.Option, ir.Try):
		return c.with(source, at, func(option value) ir.Expr {
			return ir.When(holds(option()), body(valueOf(held(option()))))
		})
	case c.ancestor(t, ir.Seq) == nil:
		fail(at, "", "%s is not a collection", t)
	}
	defer c.repeatedly()()
	walked := c.walked(source)
	source = c.upcast(source, ir.Seq, at)
	element := &ir.Var{Type: source.Type().Args[0], Synthetic: true}
	if t.Class.Elements == ir.Counted {
		element.Name = "i"
	}
	loop := &ir.ForEach{Var: element, Source: source, Body: body(valueOf(&ir.Ref{Var: element}))}
	if len(walked) > 0 {
		c.checkWalk(walk{walked, c.changed(loop.Body, map[*ir.Lambda][]*ir.Var{})}, at)
	}
	return loop
}

func (c *checker) forLoop(n *syntax.For, want *ir.Type) ir.Expr {
	if !n.Yield {
		return c.clauses(n.Clauses, func([]syntax.Clause) ir.Expr { return c.exprAs(n.Body, unitType) }, false)
	}
	return c.comprehension(n, n.Clauses, want)
}

// clauses checks the clauses of a for, and then what inner makes of the rest.
// With stop, the rest begins at the next generator.
func (c *checker) clauses(list []syntax.Clause, inner func(rest []syntax.Clause) ir.Expr, stop bool) ir.Expr {
	if len(list) == 0 || stop && list[0].Generator {
		return inner(list)
	}
	defer c.enter()()
	clause := list[0]
	next := func() ir.Expr { return c.clauses(list[1:], inner, stop) }
	switch {
	case clause.Generator:
		return c.generator(clause, c.expr(clause.X, nil), next)
	case clause.Pattern == nil:
		cond := c.condition(clause.X)
		return ir.When(cond, c.assuming(cond, true, next))
	}
	var s sequence
	c.val(&syntax.Val{Span: clause.X.Pos(), Pattern: clause.Pattern, Init: clause.X}, &s)
	body := next()
	// Scala computes a definition for every element before the rest sees the first.
	if definition := s.then(ir.NoOp()); c.changesInputOf(body, definition) || c.changesInputOf(definition, body) {
		fail(clause.X, "make it a val in the body", "this definition shares changing state with the rest of the for")
	}
	return s.then(body)
}

// generator runs body for the elements that match the clause's pattern.
func (c *checker) generator(clause syntax.Clause, source ir.Expr, body func() ir.Expr) ir.Expr {
	return c.each(source, clause.X, func(element value) ir.Expr {
		if name, ok := clause.Pattern.(*syntax.Ident); ok {
			var s sequence
			c.define(name.Name, element(), false, name, &s)
			inner := body()
			return s.then(inner)
		}
		arm := c.caseArm(syntax.Case{Pattern: clause.Pattern}, element, body)
		return ir.Then(arm.setup, ir.Fold(ir.When(arm.cond, arm.body)))
	})
}

// comprehension gives a collection of the first generator's class, as flatMap
// and map would.
func (c *checker) comprehension(n *syntax.For, list []syntax.Clause, want *ir.Type) ir.Expr {
	defer c.enter()()
	first := list[0]
	source := notNull(c.expr(first.X, nil))
	if source.Type().Is(ir.Try) || source.Type().Is(ir.Either) {
		return c.chainedComprehension(n, list, source)
	}
	var s sequence
	t := source.Type() // Walking the source may change its type in place.
	if !t.Slice() {
		source = c.hold(&s, source, first.X)()
	}
	var wantElement *ir.Type
	if want != nil && want.Slice() {
		wantElement = want.Args[0]
	}
	var b builder
	result := &ir.Labeled{}
	loop := c.generator(first, source, func() ir.Expr {
		return c.clauses(list[1:], func(rest []syntax.Clause) ir.Expr {
			if source.Type().Is(ir.Option) {
				return c.yieldOption(n, rest, result)
			}
			if len(rest) == 0 {
				return b.emit(c.asHeld(c.settle(c.expr(n.Body, wantElement), n.Body)))
			}
			return c.each(c.comprehension(n, rest, want), n, func(element value) ir.Expr { return b.emit(element()) })
		}, true)
	})
	if source.Type().Is(ir.Option) {
		result.Body = ir.Then([]ir.Expr{loop}, ir.ZeroOf(result.T))
		return s.then(result)
	}
	built := c.finish(&b, loop, nil, n)
	if t.Slice() {
		source = ir.ZeroOf(t)
	}
	return s.then(c.collect(built, valueOf(source), n))
}

func (c *checker) yieldOption(n *syntax.For, rest []syntax.Clause, result *ir.Labeled) ir.Expr {
	var option ir.Expr
	if len(rest) == 0 {
		yielded := c.asHeld(c.settle(c.expr(n.Body, nil), n.Body))
		option = wrap(yielded, ir.Of(ir.Option, yielded.Type()))
	} else {
		option = c.comprehension(n, rest, nil)
	}
	if result.T = option.Type(); !result.T.Is(ir.Option) {
		fail(rest[0].X, "call toList on the Option", "a for over an Option cannot go on over a %s", result.T)
	}
	return &ir.Exit{From: result, Value: option}
}

// chainedComprehension spells a for over a Try or an Either as flatMap and map.
func (c *checker) chainedComprehension(n *syntax.For, list []syntax.Clause, source ir.Expr) ir.Expr {
	function := func(body syntax.Node) [][]syntax.Node {
		return [][]syntax.Node{{&syntax.Match{Span: list[0].X.Pos(), Cases: []syntax.Case{{Pattern: list[0].Pattern, Body: body}}}}}
	}
	rest := list[1:]
	for ; len(rest) > 0 && rest[0].Pattern == nil; rest = rest[1:] {
		source = c.method(&call{at: rest[0].X, name: "filter", receiver: source, lists: function(rest[0].X)})
	}
	body := &syntax.Block{Span: n.Span}
	for ; len(rest) > 0 && !rest[0].Generator; rest = rest[1:] {
		if rest[0].Pattern == nil {
			fail(rest[0].X, "move it before the definition", "this guard is not supported in a for over a %s", source.Type())
		}
		body.Stmts = append(body.Stmts, &syntax.Val{Span: rest[0].X.Pos(), Pattern: rest[0].Pattern, Init: rest[0].X})
	}
	name, last := "map", n.Body
	if len(rest) > 0 {
		name, last = "flatMap", &syntax.For{Span: n.Span, Clauses: rest, Body: n.Body, Yield: true}
	}
	body.Stmts = append(body.Stmts, last)
	return c.method(&call{at: list[0].X, name: name, receiver: source, lists: function(body)})
}
