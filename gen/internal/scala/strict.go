package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// A parameter is strict if a null in it surely makes the row NULL, through a
// NullPointerException or a null result, with no other exception first. The
// kernel then skips such rows, and the Go function takes a plain value.

// fate is what surely happens in an expression while one parameter is null.
type fate uint8

const (
	nulls     fate = iota // the row becomes NULL
	proceeds              // it ends normally, or the row becomes NULL
	uncertain             // anything else may happen
)

type nullProbe struct {
	// null lists the parameter and its aliases.
	null []*ir.Var
}

// isStrict ignores a null result unless nullResult is set, since a caller can
// tell one from an exception.
func isStrict(body ir.Expr, param *ir.Var, nullResult bool) bool {
	probe := nullProbe{[]*ir.Var{param}}
	return probe.fate(body, nullResult) == nulls
}

func (p *nullProbe) isNull(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Ref:
		return slices.Contains(p.null, e.Var)
	case *ir.Retype:
		return p.isNull(e.X)
	case *ir.Zero:
		return e.T.Nullable || e.T.Is(ir.Option)
	case *ir.If:
		if truth, known := p.truth(e.Cond); known && ir.EffectsOf(e.Cond).Pure() {
			return truth && p.isNull(e.Then) || !truth && p.isNull(e.Else)
		}
	}
	return false
}

func (p *nullProbe) truth(cond ir.Expr) (truth, known bool) {
	switch e := cond.(type) {
	case *ir.Holds:
		return false, p.isNull(e.X)
	case *ir.Unary:
		truth, known = p.truth(e.X)
		return !truth, known
	case *ir.Binary:
		if e.Op != "&&" && e.Op != "||" {
			return false, false
		}
		decisive := e.Op == "||"
		left, leftKnown := p.truth(e.L)
		right, rightKnown := p.truth(e.R)
		if leftKnown && left == decisive || rightKnown && right == decisive {
			return decisive, true
		}
		return !decisive, leftKnown && rightKnown
	}
	return false, false
}

// fate follows e in the order of evaluation. With last, e gives the result.
func (p *nullProbe) fate(e ir.Expr, last bool) fate {
	if last && p.isNull(e) {
		return nulls
	}
	switch e := e.(type) {
	case *ir.Block:
		for _, stmt := range e.Stmts {
			if f := p.fate(stmt, false); f != proceeds {
				return f
			}
		}
		return p.fate(e.Value, last)
	case *ir.Let:
		if p.isNull(e.Init) && !e.Var.Mutable {
			p.null = append(p.null, e.Var)
		}
	case *ir.If:
		return p.choice(e.Cond, e.Then, e.Else, last)
	case *ir.Binary:
		switch e.Op {
		case "&&":
			return p.choice(e.L, e.R, ir.NoOp(), false)
		case "||":
			return p.choice(e.L, ir.NoOp(), e.R, false)
		}
	case *ir.While:
		return p.loop(e.Cond, e.Body)
	case *ir.ForEach:
		return p.loop(e.Source, e.Body)
	case *ir.Lambda:
		return proceeds
	case *ir.Catch:
		if ir.EffectsOf(e).Leaves() {
			return uncertain
		}
		return proceeds
	case *ir.Labeled:
		if f := p.fate(e.Body, false); f != uncertain || ir.EffectsOf(e).Leaves() {
			return f
		}
		return proceeds
	}
	result := proceeds
	ir.Children(e, func(child *ir.Expr) {
		if result == proceeds {
			result = p.fate(*child, false)
		}
	})
	if result != proceeds {
		return result
	}
	if unwrap, ok := e.(*ir.Unwrap); ok {
		if unwrap.Checked && p.isNull(unwrap.X) {
			return nulls
		}
		return proceeds
	}
	var own ir.Effects
	if own.AddOwn(e); own.Leaves() {
		return uncertain
	}
	return proceeds
}

func (p *nullProbe) choice(cond, then, otherwise ir.Expr, last bool) fate {
	if f := p.fate(cond, false); f != proceeds {
		return f
	}
	switch truth, known := p.truth(cond); {
	case known && truth:
		return p.fate(then, last)
	case known:
		return p.fate(otherwise, last)
	}
	return max(p.fate(then, last), p.fate(otherwise, last))
}

func (p *nullProbe) loop(head, body ir.Expr) fate {
	if f := p.fate(head, false); f != proceeds {
		return f
	}
	return max(proceeds, p.fate(body, false))
}
