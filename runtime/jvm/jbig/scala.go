package jbig

import "math"

// ScalaDecimal is scala.math.BigDecimal. Arithmetic rounds to the context of
// its left operand.
type ScalaDecimal struct {
	value   Decimal
	Context Context
	// double stands in for value unless it is 0. Finding all of a double's
	// digits is slow, and most are only made a BigDecimal to be rounded.
	double float64
}

// NewScala gives x a context, without rounding it.
func NewScala(x Decimal, c Context) ScalaDecimal { return ScalaDecimal{value: x, Context: c} }

// Scala gives x the default context.
func Scala(x Decimal) ScalaDecimal { return NewScala(x, Decimal128) }

// ScalaExact gives x a context that holds all its digits.
func ScalaExact(x Decimal) ScalaDecimal {
	return NewScala(x, Context{max(Decimal128.Precision, x.Precision()), HalfEven})
}

// ScalaFromDouble is BigDecimal(x).
func ScalaFromDouble(x float64) (ScalaDecimal, error) {
	if x != 0 && math.Abs(x) <= math.MaxFloat64 {
		return ScalaDecimal{Context: Decimal128, double: x}, nil
	}
	return Scala(Decimal{}).with(FromDouble(x))
}

// ScalaParse is BigDecimal(s).
func ScalaParse(s string) (ScalaDecimal, error) {
	x, err := Parse(s)
	return ScalaExact(x), err
}

// ScalaIn rounds x to a context and keeps that context.
func ScalaIn(x Decimal, c Context) (ScalaDecimal, error) {
	return ScalaDecimal{Context: c}.with(x.Round(c))
}

// Java returns the value of x.
func (x ScalaDecimal) Java() Decimal {
	if x.double != 0 {
		x.value, _ = FromDouble(x.double) // It is finite.
	}
	return x.value
}

func (x ScalaDecimal) with(value Decimal, err error) (ScalaDecimal, error) {
	return NewScala(value, x.Context), err
}

// Plus returns x + y.
func (x ScalaDecimal) Plus(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Add(y.Java(), x.Context))
}

// Minus returns x - y.
func (x ScalaDecimal) Minus(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Sub(y.Java(), x.Context))
}

// Times returns x * y.
func (x ScalaDecimal) Times(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Mul(y.Java(), x.Context))
}

// Over returns x / y.
func (x ScalaDecimal) Over(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Div(y.Java(), x.Context))
}

// WithScale is setScale.
func (x ScalaDecimal) WithScale(scale int32, mode RoundingMode) (ScalaDecimal, error) {
	if x.double != 0 && uint32(scale) <= smallDigits && HalfUp <= mode && mode <= HalfEven {
		// Below the limit, shifted is within 0.001 of the true digits, so it
		// rounds as they do unless it is near a half.
		const limit, margin = 1e12, 0.498
		shifted := float64(x.double * float64(powersOfTen[scale]))
		if nearest := math.RoundToEven(shifted); math.Abs(shifted) < limit && math.Abs(shifted-nearest) < margin {
			return NewScala(New(IntOf(int64(nearest)), scale), x.Context), nil
		}
	}
	return x.with(x.Java().SetScale(scale, mode))
}
