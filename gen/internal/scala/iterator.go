package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// An Iterator is a slice. One in a val that may be read more than once is a
// cursor: a variable that holds what is left of it.

// repeatedly marks the code that is checked until its result is called as code
// that may run many times.
func (c *checker) repeatedly() func() {
	c.repeats++
	return func() { c.repeats-- }
}

// counted returns read, which calls again once it may be evaluated a second time.
func (c *checker) counted(read value, again func()) value {
	repeats, reads := c.repeats, 0
	return func() ir.Expr {
		if reads++; reads > 1 || c.repeats > repeats {
			again()
		}
		return read()
	}
}

// defineLazy declares a val that is an iterator, or a view whose elements must
// not be computed ahead of their use. It reports whether init is of that kind.
func (c *checker) defineLazy(name string, init ir.Expr, at syntax.Node, s *sequence) bool {
	t, lazy, key := init.Type(), lazyPart(init), c.origin(at)+name
	if c.inlining != "" || t.Nullable || !t.Slice() || !t.Class.Lazy() {
		return false
	}
	visible := lazy != nil && !ir.EffectsOf(lazy).Pure()
	var read value
	switch {
	case c.reread[key] && t.Class.Elements == ir.Endless:
		fail(at, "end it with take or takeWhile first", "an endless sequence can only be used in one place")
	case c.reread[key] && visible:
		fail(at, "call toList on it first", "a lazy sequence whose elements may throw can only be used in one place")
	case c.reread[key] && (t.Class.Elements == ir.OnOneWalk || occurrences(c.entry.Fun, "next") > 0):
		c.defineCursor(name, init, at, s)
		return true
	case visible, t.Class.Elements == ir.Endless:
		read = s.deferred(init)
	default:
		v := &ir.Var{Name: name, Type: t}
		c.inits[v], read = init, valueOf(s.let(v, init))
	}
	c.scope.bind(name, binding{value: c.counted(read, func() { c.reread[key] = true })})
	return true
}

// defineCursor declares an iterator from which each walk takes what it reads.
func (c *checker) defineCursor(name string, init ir.Expr, at syntax.Node, s *sequence) {
	left := &ir.Var{Name: name, Type: init.Type(), Mutable: true}
	s.let(left, init)
	rest := func() ir.Expr { return &ir.Ref{Var: left} }
	c.scope.bind(name, binding{cursor: left, value: func() ir.Expr {
		var b builder
		var body sequence
		first := body.let(&ir.Var{Type: left.Type.Args[0], Synthetic: true}, element(rest, "0")())
		body.add(&ir.Assign{Var: left, Value: subslice(rest, "1:")()}, b.emit(first))
		loop := &ir.While{Cond: nonZero(sliceLength(rest())), Body: body.then(ir.NoOp())}
		return c.asSlice(c.finish(&b, loop, left.Type.Args[0], at), left.Type.Class, at)
	}})
}

// readOnce guards an iterator that is a parameter or a var, and so has no cursor.
func (c *checker) readOnce(name string, read value) value {
	return c.counted(read, func() {
		fail(resultNode(c.entry.body), "make it a val, or a List", "the iterator %s is a parameter or a var, so it can only be used in one place", name)
	})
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
