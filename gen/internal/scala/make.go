package scala

import "github.com/udfgen/udfgen/gen/internal/ir"

func branches(e ir.Expr) bool {
	switch e.(type) {
	case *ir.If, *ir.Block, *ir.Catch, *ir.Labeled:
		return true
	}
	return false
}

func cast(e ir.Expr, to *ir.Type) ir.Expr { return ir.Fold(&ir.Cast{Typed: typed(to), X: e}) }

func retype(e ir.Expr, to *ir.Type) ir.Expr {
	if e.Type() == to {
		return e
	}
	return ir.Fold(&ir.Retype{Typed: typed(to), X: e})
}

func wrap(e ir.Expr, to *ir.Type) ir.Expr { return ir.Fold(&ir.Wrap{Typed: typed(to), X: e}) }

func holds(e ir.Expr) ir.Expr { return ir.Fold(&ir.Holds{X: e}) }

// held returns the value of something nullable, an Option or a Try that is
// known to have one.
func held(e ir.Expr) ir.Expr {
	t := e.Type().NotNull()
	if !e.Type().Nullable {
		t = t.Args[0]
	}
	return ir.Fold(&ir.Unwrap{Typed: typed(t), X: e})
}

// notNull throws NullPointerException if e is null.
func notNull(e ir.Expr) ir.Expr {
	switch t := e.Type(); {
	case !t.Nullable:
		return e
	case t.Is(ir.Nothing):
		return ir.Then([]ir.Expr{e}, &ir.Throw{X: ir.Template(ir.Of(ir.Throwable), "jvm.ErrNullPointer")})
	}
	return ir.Fold(&ir.Unwrap{Typed: typed(e.Type().NotNull()), X: e, Checked: true})
}

// unbox gives 0 for null, as Scala's implicit conversions do.
func unbox(e ir.Expr) ir.Expr {
	t := e.Type()
	switch {
	case !t.Boxed && !t.Erased:
		return e
	case t.Nullable:
		return ir.Template(ir.Of(t.Class), "$0.V", e)
	}
	return retype(e, ir.Of(t.Class))
}
