package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// scrutinee evaluates the subject of a match once. A tuple written in place is
// never built.
func (c *checker) scrutinee(e ir.Expr, at syntax.Node, s *sequence) value {
	tuple, ok := e.(*ir.MakeTuple)
	if !ok {
		return c.hold(s, e, at)
	}
	var items []value
	for _, item := range tuple.Items {
		items = append(items, c.hold(s, item, at))
	}
	return func() ir.Expr {
		copied := &ir.MakeTuple{Typed: tuple.Typed}
		for _, item := range items {
			copied.Items = append(copied.Items, item())
		}
		return copied
	}
}

// caseArm checks a case's pattern and guard, and then body with its names bound.
func (c *checker) caseArm(clause syntax.Case, x value, body func() ir.Expr) arm {
	defer c.enter()()
	m := &matcher{checker: c, cond: ir.BoolConst(true)}
	m.match(clause.Pattern, x)
	for i, name := range m.names {
		c.scope.bind(name, binding{value: m.parts[i]})
	}
	if clause.Guard != nil {
		m.require(c.condition(clause.Guard))
	}
	var s sequence
	for i, name := range m.names {
		if part := c.narrow(m.parts[i]()); !isRef(part) || part.Type().Erased {
			c.define(name, part, false, clause.Pattern, &s)
			if part.Type().Nullable && c.knows(holds(part)) {
				c.assume(holds(c.scope.names[name].value()), true)
			}
		}
	}
	result := body()
	return arm{m.setup.stmts, m.cond, s.then(result)}
}

func isRef(e ir.Expr) bool {
	ref, ok := e.(*ir.Ref)
	return ok && !ref.Var.Mutable && ref.Var.Name != ""
}

// cases checks alternatives in turn, each knowing that the earlier ones failed.
func (c *checker) cases(clauses []syntax.Case, x value, body func(syntax.Case) ir.Expr) []arm {
	defer c.enter()()
	arms := make([]arm, len(clauses))
	for i, clause := range clauses {
		arms[i] = c.caseArm(clause, x, func() ir.Expr { return body(clause) })
		c.assume(arms[i].cond, false)
	}
	return arms
}

// match checks cases against subject. If there is a result for when none
// matches, it is a partial function, and the others become Some.
func (c *checker) match(n *syntax.Match, subject ir.Expr, want *ir.Type, none ir.Expr) ir.Expr {
	if subject.Type().Never() {
		return subject
	}
	var s sequence
	arms := c.cases(n.Cases, c.scrutinee(subject, n, &s), func(clause syntax.Case) ir.Expr {
		body := c.expr(clause.Body, want)
		if none != nil {
			return c.some(body, clause.Body)
		}
		return body
	})
	if none != nil {
		return s.then(c.choose(n, nil, arms, none))
	}
	return s.then(c.choose(n, want, arms, matchError()))
}

func matchError() ir.Expr { return &ir.Throw{X: ir.Template(ir.Of(ir.Throwable), "jvm.ErrNoMatch")} }

// destructure checks val pattern = init.
func (c *checker) destructure(pattern syntax.Node, init ir.Expr, mutable bool, s *sequence) {
	m := &matcher{checker: c, cond: ir.BoolConst(true)}
	m.match(pattern, c.scrutinee(init, pattern, s))
	s.add(m.setup.stmts...)
	if !ir.IsBool(m.cond, true) {
		s.add(ir.When(ir.Not(m.cond), matchError()))
	}
	for i, name := range m.names {
		c.define(name, c.narrow(m.parts[i]()), mutable, pattern, s)
	}
}
