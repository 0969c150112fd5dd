package scala

import (
	"cmp"
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// A collection that changes during a walk makes the JVM throw, skip elements or see
// new ones, according to its class and the method. Such a walk is refused. Only
// an Array behaves as it does in Go.

// owner returns the first variable that held e's value, or nil.
func (u *unit) owner(e ir.Expr) (first *ir.Var) {
	for ; e != nil; e = u.source(e) {
		if ref, ok := e.(*ir.Ref); ok {
			if ref.Var.Mutable && first != nil && !first.Synthetic {
				break // The var may hold another value by now.
			}
			first = ref.Var
		}
	}
	return first
}

// walked returns the owners of the mutable collections that a loop over source
// reads as it goes.
func (u *unit) walked(source ir.Expr) (owners []*ir.Var) {
	add := func(e ir.Expr) {
		if v := u.owner(e); v != nil && e.Type().Class.Mutable && !e.Type().Is(ir.Array) {
			owners = append(owners, v)
		}
	}
	add(source)
	for e := source; e != nil; e = u.source(e) {
		if made := u.made[e]; made != nil && made.method.Live {
			owners = append(owners, u.walked(made.site.operand("this"))...)
		}
	}
	if lazy := lazyPart(source); lazy != nil {
		ir.Count(lazy, func(loop *ir.ForEach) bool {
			if items, ok := loop.Source.(*ir.Op); ok && len(items.Args) == 1 {
				add(items.Args[0])
			}
			return false
		})
	}
	return owners
}

// walk is a loop, by the owners of what it reads and of what its body changes.
type walk struct{ reads, changes []*ir.Var }

func overlap(a, b []*ir.Var) bool {
	return slices.ContainsFunc(a, func(v *ir.Var) bool { return v != nil && slices.Contains(b, v) })
}

// checkWalk also remembers w, since a call may yet make two of its owners one.
func (c *checker) checkWalk(w walk, at syntax.Node) {
	if overlap(w.reads, w.changes) {
		fail(at, "walk a copy, made with toList", "a collection cannot be changed while it is being walked")
	}
	if len(w.changes) > 0 && !slices.ContainsFunc(c.walks, func(known walk) bool {
		return slices.Equal(known.reads, w.reads) && slices.Equal(known.changes, w.changes)
	}) {
		c.walks = append(c.walks, w)
	}
}

// checkWalksOf checks the loops of a closure again, with a call's arguments.
func (c *checker) checkWalksOf(call *ir.Apply, at syntax.Node) {
	if f := c.callee(call); f != nil {
		for _, w := range c.walks {
			c.checkWalk(walk{c.passed(w.reads, f, call), c.passed(w.changes, f, call)}, at)
		}
	}
}

func (u *unit) callee(call *ir.Apply) *ir.Lambda {
	return cmp.Or(call.Func.Closure, u.recursiveBodies[call.Func])
}

// passed replaces f's parameters among owners with the owners of call's arguments.
func (u *unit) passed(owners []*ir.Var, f *ir.Lambda, call *ir.Apply) []*ir.Var {
	owners = slices.Clone(owners)
	for i, v := range owners {
		if at := slices.Index(f.Params, v); at >= 0 && at < len(call.Args) {
			owners[i] = u.owner(call.Args[at])
		}
	}
	return owners
}

// changed returns the owners of the values that e, or a closure that it calls,
// changes. known holds the answers for closures.
func (u *unit) changed(e ir.Expr, known map[*ir.Lambda][]*ir.Var) (owners []*ir.Var) {
	add := func(more ...*ir.Var) {
		for _, v := range more {
			if v != nil && !slices.Contains(owners, v) {
				owners = append(owners, v)
			}
		}
	}
	addAll := func(args []ir.Expr) {
		for _, arg := range args {
			add(u.owner(arg))
		}
	}
	ir.Walk(&e, func(place *ir.Expr) {
		switch e := (*place).(type) {
		case *ir.Op:
			if e.Mutates {
				addAll(e.Args[:min(1, len(e.Args))])
			}
		case *ir.Call:
			if e.Func.Mutates {
				addAll(e.Args)
			}
		case *ir.Apply:
			f := u.callee(e)
			if f == nil || f.Body == nil {
				addAll(e.Args)
				return
			}
			if _, seen := known[f]; !seen {
				known[f] = nil
				known[f] = u.changed(f.Body, known)
			}
			add(u.passed(known[f], f, e)...)
		}
	})
	return owners
}

// changesInputOf reports whether e changes a var or a collection that reader uses.
func (u *unit) changesInputOf(e, reader ir.Expr) bool {
	changes, reads := ir.EffectsOf(e), ir.EffectsOf(reader).Reads
	if slices.ContainsFunc(changes.Writes, func(v *ir.Var) bool { return slices.Contains(reads, v) }) {
		return true
	}
	if !changes.WritesHeap {
		return false
	}
	var owners []*ir.Var
	ir.Count(reader, func(ref *ir.Ref) bool {
		if t := ref.Var.Type; t != nil && t.Class.Mutable {
			owners = append(owners, u.owner(ref))
		}
		return false
	})
	return overlap(owners, u.changed(e, map[*ir.Lambda][]*ir.Var{}))
}
