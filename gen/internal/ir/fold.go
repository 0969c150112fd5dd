package ir

import (
	"math"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// Fold simplifies e, whose children are simplified already. It leaves no
// operator with only constant operands, because Go would evaluate that exactly
// and refuse an overflow, where the JVM rounds and wraps.
func Fold(e Expr) Expr {
	switch e := e.(type) {
	case *Binary:
		return foldBinary(e)
	case *Unary:
		return foldUnary(e)
	case *Cast:
		if c, ok := e.X.(*Const); ok {
			return castConst(c, e.T)
		}
		if e.X.Type().Class == e.T.Class {
			return e.X
		}
	case *Concat:
		return foldConcat(e)
	case *Field:
		if tuple, ok := e.X.(*MakeTuple); ok && EffectsOf(tuple).Pure() {
			return tuple.Items[e.Index]
		}
	case *Wrap:
		if inner, ok := e.X.(*Unwrap); ok && !inner.Checked && inner.X.Type().Go() == e.T.Go() {
			return Fold(&Retype{e.Typed, inner.X})
		}
	case *Holds:
		return foldHolds(e)
	case *Unwrap:
		if wrap, ok := e.X.(*Wrap); ok {
			return wrap.X
		}
		if view, ok := e.X.(*Retype); ok {
			e.X = view.X
		}
	case *Retype:
		return foldRetype(e)
	case *If:
		return foldIf(e)
	}
	return e
}

func foldHolds(e *Holds) Expr {
	switch x := e.X.(type) {
	case *Zero:
		return BoolConst(false)
	case *Retype:
		e.X = x.X
	case *Wrap:
		if EffectsOf(x).Pure() {
			return BoolConst(true)
		}
	}
	return e
}

func foldRetype(e *Retype) Expr {
	switch x := e.X.(type) {
	case *Retype:
		e.X = x.X
	case *Zero:
		return &Zero{e.Typed}
	case *Const:
		if x.T.Is(String) && !e.T.Is(String) { // Only a String's constant is read as text.
			return e
		}
		c := *x
		c.T = e.T
		return &c
	case *Wrap:
		return &Wrap{e.Typed, x.X}
	case *Build:
		x.T = e.T
		return x
	case *Op:
		x.T = e.T
		return x
	case *Block, *If, *Catch, *Labeled:
		return MapResults(x, e.T, func(result Expr) Expr { return foldRetype(&Retype{e.Typed, result}) })
	}
	if from := e.X.Type(); from.Nullable == e.T.Nullable && from.Erased == e.T.Erased && from.String() == e.T.String() && from.Origin == e.T.Origin && len(from.Args) == 0 {
		return e.X
	}
	return e
}

func foldIf(e *If) Expr {
	switch {
	case IsBool(e.Cond, true) && !e.Then.Type().Never():
		return e.Then
	case IsBool(e.Cond, false) && !e.Else.Type().Never():
		return e.Else
	case !e.T.Is(Boolean) || e.Then.Type().Never() || e.Else.Type().Never():
		return e
	case IsBool(e.Else, false):
		return And(e.Cond, e.Then)
	case IsBool(e.Then, false) && IsBool(e.Else, true):
		return Not(e.Cond)
	}
	return e
}

// Not returns !x.
func Not(x Expr) Expr { return Fold(&Unary{"!", x}) }

// And returns l && r.
func And(l, r Expr) Expr { return Compare("&&", l, r) }

// Or returns l || r.
func Or(l, r Expr) Expr { return Compare("||", l, r) }

// Compare applies an operator that gives a Boolean.
func Compare(op string, l, r Expr) Expr {
	return Fold(&Binary{Typed: Typed{booleanType}, Op: op, L: l, R: r})
}

var opposites = map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

func foldUnary(e *Unary) Expr {
	switch x := e.X.(type) {
	case *Const:
		switch e.Op {
		case "!":
			return BoolConst(x.Int == 0)
		case "^":
			return number(x.T, ^x.Int, 0)
		}
		return number(x.T, -x.Int, -x.Float)
	case *Unary:
		if x.Op == e.Op {
			return x.X
		}
	case *Binary:
		// With NaN, !(a < b) is not a >= b.
		if opposite, ok := opposites[x.Op]; ok && (x.Op == "==" || x.Op == "!=" || !x.L.Type().Is(Float, Double)) {
			return &Binary{Typed: x.Typed, Op: opposite, L: x.L, R: x.R}
		}
		if e.Op == "!" && x.Op == "&&" {
			return Or(Not(x.L), Not(x.R))
		}
		if e.Op == "!" && x.Op == "||" {
			return And(Not(x.L), Not(x.R))
		}
	}
	return e
}

// number returns whichever of i and f suits t, wrapped or rounded to it.
func number(t *Type, i int64, f float64) *Const {
	switch t.Class {
	case Double:
		return &Const{T: t, Float: f}
	case Float:
		return &Const{T: t, Float: float64(float32(f))}
	case Byte:
		i = int64(int8(i))
	case Short:
		i = int64(int16(i))
	case Char:
		i = int64(uint16(i))
	case Int:
		i = int64(int32(i))
	}
	return &Const{T: t, Int: i}
}

func castConst(c *Const, to *Type) Expr {
	switch {
	case c.T.Is(Float, Double) && to.Is(Long):
		return number(to, jvm.DoubleToLong(c.Float), 0)
	case c.T.Is(Float, Double):
		return number(to, int64(jvm.DoubleToInt(c.Float)), c.Float)
	case to.Is(Float):
		return number(to, 0, float64(float32(c.Int)))
	}
	cast := number(to, c.Int, float64(c.Int))
	cast.Hex, cast.Char = c.Hex, c.Char && cast.Int == c.Int
	return cast
}

func foldBinary(e *Binary) Expr {
	if e.Op == "&&" || e.Op == "||" {
		neutral := e.Op == "&&"
		switch {
		case IsBool(e.L, neutral):
			return e.R
		case IsBool(e.L, !neutral), IsBool(e.R, neutral):
			return e.L
		}
		return e
	}
	l, leftKnown := e.L.(*Const)
	r, rightKnown := e.R.(*Const)
	if !leftKnown || !rightKnown || e.MayDivideByZero() {
		return e
	}
	switch {
	case e.T.Is(Boolean) && l.T.Is(String):
		return compareConsts(e.Op, l.Text, r.Text)
	case e.T.Is(Boolean) && l.T.Is(Float, Double):
		return compareConsts(e.Op, l.Float, r.Float)
	case e.T.Is(Boolean):
		return compareConsts(e.Op, l.Int, r.Int)
	case e.T.Is(Float, Double) && e.Op == "%":
		return number(e.T, 0, math.Mod(l.Float, r.Float))
	case e.T.Is(Float, Double):
		// Rounding twice is exact for Float, as a Double has over twice its digits.
		return number(e.T, 0, arithmetic(e.Op, l.Float, r.Float))
	}
	return number(e.T, integerOperation(e.Op, l.Int, r.Int, e.T.Is(Long)), 0)
}

func compareConsts[T int64 | float64 | string](op string, l, r T) Expr {
	return BoolConst(map[string]bool{"==": l == r, "!=": l != r, "<": l < r, "<=": l <= r, ">": l > r, ">=": l >= r}[op])
}

func arithmetic[T int64 | float64](op string, l, r T) T {
	switch op {
	case "+":
		return l + r
	case "-":
		return l - r
	case "*":
		return l * r
	}
	return l / r
}

func integerOperation(op string, l, r int64, long bool) int64 {
	count, unsigned := r&31, uint64(uint32(l))
	if long {
		count, unsigned = r&63, uint64(l)
	}
	switch op {
	case "%":
		return l % r
	case "&":
		return l & r
	case "|":
		return l | r
	case "^":
		return l ^ r
	case "<<":
		return l << count
	case ">>":
		return l >> count
	case ">>>":
		return int64(unsigned >> count)
	}
	return arithmetic(op, l, r)
}

func foldConcat(e *Concat) Expr {
	var parts []Expr
	var add func(list []Expr)
	add = func(list []Expr) {
		for _, part := range list {
			if inner, ok := part.(*Concat); ok {
				add(inner.Parts)
				continue
			}
			text, known := part.(*Const)
			if known && len(parts) > 0 {
				if last, ok := parts[len(parts)-1].(*Const); ok {
					parts[len(parts)-1] = TextConst(jvm.Concat(nil, last.Text, text.Text))
					continue
				}
			}
			if !known || text.Text != "" {
				parts = append(parts, part)
			}
		}
	}
	switch add(e.Parts); len(parts) {
	case 0:
		return TextConst("")
	case 1:
		return parts[0]
	}
	return &Concat{parts}
}
