package jbig

// ScalaDecimal is scala.math.BigDecimal. Arithmetic rounds to the context of
// its left operand.
type ScalaDecimal struct {
	Decimal
	Context Context
}

// Scala gives x the default context, without rounding it.
func Scala(x Decimal) ScalaDecimal { return ScalaDecimal{x, Decimal128} }

// ScalaExact gives x a context that holds all its digits.
func ScalaExact(x Decimal) ScalaDecimal {
	return ScalaDecimal{x, Context{max(Decimal128.Precision, x.Precision()), HalfEven}}
}

// ScalaFromDouble is BigDecimal(x).
func ScalaFromDouble(x float64) (ScalaDecimal, error) { return Scala(Decimal{}).with(FromDouble(x)) }

// ScalaParse is BigDecimal(s).
func ScalaParse(s string) (ScalaDecimal, error) {
	x, err := Parse(s)
	return ScalaExact(x), err
}

// ScalaIn rounds x to a context and keeps that context.
func ScalaIn(x Decimal, c Context) (ScalaDecimal, error) {
	return ScalaDecimal{Context: c}.with(x.Round(c))
}

func (x ScalaDecimal) with(value Decimal, err error) (ScalaDecimal, error) {
	return ScalaDecimal{value, x.Context}, err
}

// Plus returns x + y.
func (x ScalaDecimal) Plus(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Add(y.Decimal, x.Context))
}

// Minus returns x - y.
func (x ScalaDecimal) Minus(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Sub(y.Decimal, x.Context))
}

// Times returns x * y.
func (x ScalaDecimal) Times(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Mul(y.Decimal, x.Context))
}

// Over returns x / y.
func (x ScalaDecimal) Over(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Div(y.Decimal, x.Context))
}

// WithScale is setScale.
func (x ScalaDecimal) WithScale(scale int32, mode RoundingMode) (ScalaDecimal, error) {
	return x.with(x.SetScale(scale, mode))
}
