package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// An Iterator is a slice. One in a val that is used more than once, or stepped
// through, is a variable that holds what is left of it.

func (c *checker) needsCursor(name string, t *ir.Type) bool {
	return c.inlining == "" && t.Class.Name == "Iterator" && !t.Nullable &&
		(occurrences(c.entry.Fun, name) > 2 || occurrences(c.entry.Fun, "next") > 0)
}

func (c *checker) defineCursor(name string, init ir.Expr, s *sequence) {
	left := &ir.Var{Name: name, Type: init.Type(), Mutable: true}
	s.let(left, init)
	c.scope.bind(name, binding{cursor: left, value: func() ir.Expr {
		var drain sequence
		all := drain.let(&ir.Var{Type: left.Type, Synthetic: true}, &ir.Ref{Var: left})
		drain.add(&ir.Assign{Var: left, Value: ir.ZeroOf(left.Type)})
		return drain.then(all)
	}})
}

// step checks the calls that leave the rest of an iterator in place.
func (c *checker) step(n *syntax.Select, k *call) ir.Expr {
	name, ok := n.X.(*syntax.Ident)
	if !ok {
		return nil
	}
	b, _ := c.lookup(name.Name, false)
	if b.cursor == nil {
		return nil
	}
	left := &ir.Ref{Var: b.cursor}
	switch k.name {
	case "hasNext", "nonEmpty", "isEmpty":
		k.receiver = left
		return c.method(k)
	case "next", "nextOption":
		var s sequence
		k.receiver = left
		first := c.hold(&s, c.method(k), n)
		s.add(&ir.Assign{Var: b.cursor, Value: retype(c.send(left, "after", n, ir.IntConst(1)), b.cursor.Type)})
		return s.then(first())
	}
	return nil
}
