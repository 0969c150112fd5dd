package optimize

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// alias lets a variable's value stand in for it, if that costs nothing and
// loses none of the user's names.
func (s *simplifier) alias(let *ir.Let, rest ir.Expr) bool {
	v, init := let.Var, let.Init
	if v.Mutable || v.Type.Is(ir.Function) {
		return false
	}
	ref, isRef := init.(*ir.Ref)
	if view, ok := init.(*ir.Retype); ok {
		ref, isRef = view.X.(*ir.Ref)
	}
	_, isHoisted := init.(*ir.Hoisted)
	switch {
	case isRef && ref.Var.Mutable:
		hasClosure := ir.Count(rest, func(*ir.Lambda) bool { return true }) > 0
		if effects := ir.EffectsOf(rest); !ref.Var.Synthetic && !v.Synthetic || hasClosure || effects.Unknown || slices.Contains(effects.Writes, ref.Var) {
			return false
		}
	case !ir.IsAtom(init), !v.Synthetic && !isHoisted && (!isRef || !ref.Var.Synthetic && ref.Var.Name != v.Name):
		return false
	}
	if isRef && ref.Var.Synthetic && !v.Synthetic {
		ref.Var.Name, ref.Var.Synthetic = v.Name, ref.Var.Mutable
	}
	ir.Count(init, func(read *ir.Ref) bool {
		s.uses[read.Var] += s.uses[v]
		return false
	})
	s.aliases[v] = init
	return true
}

// sink moves a value that is used once to that use. A variable that the user
// named stays, unless moving it lets two loops fuse.
func (s *simplifier) sink(let *ir.Let, rest []*ir.Expr) bool {
	if _, isClosure := let.Init.(*ir.Lambda); isClosure || s.uses[let.Var] != 1 || let.Init.Type().Never() {
		return false
	}
	if !let.Var.Synthetic && !isStream(let.Init) {
		return false
	}
	m := move{v: let.Var, effects: ir.EffectsOf(let.Init)}
	for _, place := range rest {
		if !m.pass(place, nil) {
			break
		}
	}
	if m.target == nil {
		return false
	}
	if _, intoLoop := m.user.(*ir.ForEach); !let.Var.Synthetic && !intoLoop {
		return false
	}
	*m.target = let.Init
	return true
}

func isStream(e ir.Expr) bool {
	build, isBuild := e.(*ir.Build)
	op, isOp := e.(*ir.Op)
	return isBuild && build.T.Slice() || isOp && op.Each != ""
}

// move looks for a variable's use, as far as its value may be delayed.
type move struct {
	v       *ir.Var
	effects ir.Effects
	target  *ir.Expr
	user    ir.Expr
}

// pass reports whether the search may go on beyond *place.
func (m *move) pass(place *ir.Expr, parent ir.Expr) bool {
	e := *place
	if ir.Uses(e, m.v) == 0 {
		return m.effects.Commutes(ir.EffectsOf(e))
	}
	// sometimes enters the branch that has the use.
	sometimes := func(branches ...*ir.Expr) {
		for _, branch := range branches {
			if m.effects.Pure() && ir.Uses(*branch, m.v) > 0 {
				m.pass(branch, nil)
			}
		}
	}
	switch e := e.(type) {
	case *ir.Ref:
		m.target, m.user = place, parent
	case *ir.While, *ir.Lambda:
	case *ir.ForEach:
		m.pass(&e.Source, e)
	case *ir.Catch:
		sometimes(&e.Body)
	case *ir.If:
		if m.pass(&e.Cond, e) {
			sometimes(&e.Then, &e.Else)
		}
	default:
		if test, ok := e.(*ir.Binary); ok && (test.Op == "&&" || test.Op == "||") {
			if m.pass(&test.L, e) {
				sometimes(&test.R)
			}
			return false
		}
		searching := true
		ir.Children(e, func(child *ir.Expr) { searching = searching && m.pass(child, e) })
	}
	return false
}

// splitTuple replaces a tuple that is only taken apart with a variable for each item.
func (s *simplifier) splitTuple(let *ir.Let, scope ir.Expr) []ir.Expr {
	tuple, ok := let.Init.(*ir.MakeTuple)
	isItem := func(field *ir.Field) bool {
		ref, ok := field.X.(*ir.Ref)
		return ok && ref.Var == let.Var
	}
	if !ok || ir.Count(scope, isItem) != ir.Uses(scope, let.Var) {
		return nil
	}
	lets, vars := make([]ir.Expr, len(tuple.Items)), make([]*ir.Var, len(tuple.Items))
	for i, item := range tuple.Items {
		vars[i] = &ir.Var{Type: tuple.T.Args[i], Synthetic: true}
		lets[i] = &ir.Let{Var: vars[i], Init: item}
	}
	ir.Walk(&scope, func(place *ir.Expr) {
		if field, ok := (*place).(*ir.Field); ok && isItem(field) {
			*place = &ir.Ref{Var: vars[field.Index]}
			s.uses[vars[field.Index]]++
		}
	})
	return lets
}
