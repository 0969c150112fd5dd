package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// A Range may be vast. Where its bounds are in view it is never stored: each use
// makes it again, and the library answers from the bounds what it can.

// rangeMakers gives, for each Op that makes a Range, the bounds that follow its
// arguments. All four are the start, the end, the step and whether the end counts.
var rangeMakers = map[string][]ir.Expr{"Range.stepping": nil}

func init() {
	for _, class := range []string{"Int", "Long", "Char"} {
		rangeMakers[class+".until"] = []ir.Expr{ir.IntConst(1), ir.BoolConst(false)}
		rangeMakers[class+".to"] = []ir.Expr{ir.IntConst(1), ir.BoolConst(true)}
	}
}

// withStep reads (a to b).by(step) as a.to(b, step), since big numbers have no
// Range without a step. It returns nil for any other call.
func (c *checker) withStep(n *syntax.Select, k *call) ir.Expr {
	bounds, ok := n.X.(*syntax.Apply)
	if !ok || len(bounds.Args) != 1 || k.name != "by" || len(k.lists) == 0 {
		return nil
	}
	op, ok := bounds.Fun.(*syntax.Select)
	if !ok || op.Name.Name != "to" && op.Name.Name != "until" {
		return nil
	}
	args := slices.Concat(bounds.Args, k.lists[0])
	k.lists = k.lists[1:]
	return c.expr(&syntax.Apply{Span: n.Span, Fun: op, Args: args}, nil)
}

// rangeMaker returns the Op that e ends in, if that makes a Range from its bounds.
func rangeMaker(e ir.Expr) *ir.Op {
	switch e := e.(type) {
	case *ir.Block:
		return rangeMaker(e.Value)
	case *ir.Op:
		if _, ok := rangeMakers[e.Name]; ok && e.T.Class.Elements == ir.Counted {
			return e
		}
	}
	return nil
}

// holdRange evaluates the bounds of a Range that has a maker.
func (c *checker) holdRange(s *sequence, e ir.Expr, at syntax.Node) value {
	if block, ok := e.(*ir.Block); ok {
		s.add(block.Stmts...)
		return c.holdRange(s, block.Value, at)
	}
	maker := *rangeMaker(e)
	var bounds []value
	for _, arg := range maker.Args {
		bounds = append(bounds, c.hold(s, arg, at))
	}
	return func() ir.Expr {
		made := maker
		made.Args = nil
		for _, bound := range bounds {
			made.Args = append(made.Args, bound())
		}
		return &made
	}
}

// rangeBound returns one of the four bounds of a held Range.
func rangeBound(held ir.Expr, i int64, at syntax.Node) ir.Expr {
	maker := rangeMaker(held)
	if maker == nil {
		fail(at, "use it where to or until makes it", "the bounds of this Range are not known")
	}
	return slices.Concat(maker.Args, rangeMakers[maker.Name])[i]
}
