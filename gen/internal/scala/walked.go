package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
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
		if made := u.made[e]; made != nil && isLiveView(made) {
			add(made.site.operand("this"))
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

// changesAny reports whether e, or a closure that it calls, changes the value of
// one of owners.
func (u *unit) changesAny(e ir.Expr, owners []*ir.Var, seen map[*ir.Lambda]bool) bool {
	owned := func(arg ir.Expr) bool { return slices.Contains(owners, u.owner(arg)) }
	return ir.Count(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Op:
			return e.Mutates && len(e.Args) > 0 && owned(e.Args[0])
		case *ir.Call:
			return e.Func.Mutates && slices.ContainsFunc(e.Args, owned)
		case *ir.Apply:
			f := e.Func.Closure
			if f == nil || f.Body == nil || seen[f] {
				return false
			}
			seen[f] = true
			return u.changesAny(f.Body, owners, seen)
		}
		return false
	}) > 0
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
	return u.changesAny(e, owners, map[*ir.Lambda]bool{})
}
