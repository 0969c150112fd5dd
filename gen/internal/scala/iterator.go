package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// An Iterator is a slice. One in a val that is used more than once, or stepped
// through, is a variable that holds what is left of it.

func (c *checker) needsCursor(name string, t *ir.Type) bool {
	stepped, reused := occurrences(c.entry.Fun, "next") > 0, occurrences(c.entry.Fun, name) > 2
	return c.inlining == "" && !t.Nullable && t.Slice() && (t.Class.Elements == ir.OnOneWalk && (stepped || reused) || t.Class.Elements == ir.OnEachWalk && stepped)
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
	case "hasNext", "nonEmpty", "isEmpty", "head", "headOption":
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

// lazyPart returns the iterator that e ends in, if its elements are yet to be computed.
func lazyPart(e ir.Expr) *ir.Build {
	if block, ok := e.(*ir.Block); ok {
		return lazyPart(block.Value)
	}
	if build, ok := e.(*ir.Build); ok && build.Lazy {
		return build
	}
	return nil
}

// deferred runs what leads up to a lazy iterator now, and leaves its elements to
// the one place that walks it, which may stop early.
func (s *sequence) deferred(e ir.Expr) value {
	if block, ok := e.(*ir.Block); ok {
		s.add(block.Stmts...)
		return s.deferred(block.Value)
	}
	// Each use gets a copy, since a conversion changes a Build's type in place.
	return func() ir.Expr { return new(*lazyPart(e)) }
}

// defineLazy declares a val whose elements must not be computed ahead of their
// use, because that could be seen. It reports whether init is of that kind.
func (c *checker) defineLazy(name string, init ir.Expr, at syntax.Node, s *sequence) bool {
	if lazy := lazyPart(init); c.inlining != "" || lazy == nil || ir.EffectsOf(lazy).Pure() {
		return false
	}
	count := func(word string) int { return occurrences(c.entry.Fun, word) }
	// The code in a finally or a generic def is checked more than once.
	if count(name) > 2 || count("next")+count("finally")+count("def") > 0 {
		fail(at, "call toList on it first", "a lazy sequence whose elements may throw can only be used in one place")
	}
	c.scope.bind(name, binding{value: s.deferred(init)})
	return true
}
