package optimize

import "github.com/udfgen/udfgen/gen/internal/ir"

// An Option, a Try or a nullable value that is made in branches and tested at
// once need not exist: each branch can go straight to its side of the test.

// outcomes counts the branches of e that have a value and those that do not.
// known is false if one could be either.
func outcomes(e ir.Expr) (full, empty int, known bool) {
	known = true
	ir.Results(&e, func(place *ir.Expr) {
		switch result := (*place).(type) {
		case *ir.Wrap:
			full++
		case *ir.Zero:
			empty++
		case *ir.Op:
			empty++
			known = known && result.Name == ir.Failure && ir.EffectsOf(result).Pure()
		default:
			known = false
		}
	})
	return full, empty, known && full+empty > 0
}

// testBranches moves a test for a value into the branches that make it.
func testBranches(e ir.Expr) ir.Expr {
	test, ok := e.(*ir.Holds)
	if !ok {
		return e
	}
	if _, _, known := outcomes(test.X); !known {
		return e
	}
	return ir.MapResults(test.X, e.Type(), func(result ir.Expr) ir.Expr {
		if wrapped, ok := result.(*ir.Wrap); ok {
			return ir.Then([]ir.Expr{wrapped.X}, ir.BoolConst(true))
		}
		return ir.BoolConst(false)
	})
}

// testOf finds an If that tests v and is the first thing evaluated at place.
func testOf(place *ir.Expr, v *ir.Var) (at *ir.Expr, full, empty ir.Expr) {
	for place != nil {
		if choice, ok := (*place).(*ir.If); ok {
			cond, full, empty := choice.Cond, choice.Then, choice.Else
			if not, ok := cond.(*ir.Unary); ok {
				cond, full, empty = not.X, empty, full
			}
			if test, ok := cond.(*ir.Holds); ok && isRefTo(test.X, v) {
				return place, full, empty
			}
		}
		place = firstOperand(*place)
	}
	return nil, nil, nil
}

func isRefTo(e ir.Expr, v *ir.Var) bool {
	ref, ok := e.(*ir.Ref)
	return ok && ref.Var == v
}

// mergeOption merges let with a test of it that comes next.
func (s *simplifier) mergeOption(let *ir.Let, rest []*ir.Expr) bool {
	at, ifFull, ifEmpty := testOf(rest[0], let.Var)
	if at == nil {
		return false
	}
	reads := func(unwrap *ir.Unwrap) bool { return isRefTo(unwrap.X, let.Var) }
	full, empty, known := outcomes(let.Init)
	if !known || full > 1 || empty > 1 && !ir.IsAtom(ifEmpty) || s.uses[let.Var] != 1+ir.Count(ifFull, reads) {
		return false
	}
	caught := ir.Count(let.Init, func(*ir.Catch) bool { return true }) > 0
	if caught && (ir.EffectsOf(ifFull).Throws || ir.EffectsOf(ifEmpty).Throws && emptiesInsideTry(let.Init)) {
		return false
	}
	*at = ir.MapResults(let.Init, (*at).Type(), func(result ir.Expr) ir.Expr {
		wrapped, ok := result.(*ir.Wrap)
		if !ok {
			return ir.CopyAtom(ifEmpty)
		}
		value := &ir.Var{Type: wrapped.X.Type(), Synthetic: true}
		ir.Walk(&ifFull, func(place *ir.Expr) {
			if unwrap, ok := (*place).(*ir.Unwrap); ok && reads(unwrap) {
				*place = &ir.Ref{Var: value}
				s.uses[value]++
			}
		})
		return ir.Then([]ir.Expr{&ir.Let{Var: value, Init: wrapped.X}}, ifFull)
	})
	return true
}

func emptiesInsideTry(e ir.Expr) bool {
	return ir.Count(e, func(try *ir.Catch) bool {
		_, empty, _ := outcomes(try.Body)
		return empty > 0
	}) > 0
}
