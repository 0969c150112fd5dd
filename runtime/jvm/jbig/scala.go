package jbig

import (
	"math"

	"github.com/udfgen/udfgen/runtime/jvm/jutil"
	"github.com/udfgen/udfgen/runtime/jvm/scala"
)

// ScalaDecimal is scala.math.BigDecimal. Arithmetic rounds to the context of
// its left operand.
type ScalaDecimal struct {
	value   Decimal
	context Context
}

// unconverted is the precision of a ScalaDecimal whose value is still the bits of
// a double. Finding all of a double's digits is slow, and most are only made a
// BigDecimal to be rounded. A field of its own would push the struct out of
// registers.
const unconverted = -1

func (x ScalaDecimal) double() (float64, bool) {
	return math.Float64frombits(uint64(x.value.unscaled.small)), x.context.Precision == unconverted
}

// Context returns the context that x rounds to.
func (x ScalaDecimal) Context() Context {
	if x.context.Precision == unconverted {
		return Decimal128
	}
	return x.context
}

// NewScala gives x a context, without rounding it.
func NewScala(x Decimal, c Context) ScalaDecimal { return ScalaDecimal{x, c} }

// Scala gives x the default context.
func Scala(x Decimal) ScalaDecimal { return NewScala(x, Decimal128) }

// ScalaExact gives x a context that holds all its digits.
func ScalaExact(x Decimal) ScalaDecimal {
	return NewScala(x, Context{max(Decimal128.Precision, x.Precision()), HalfEven})
}

// ScalaFromDouble is BigDecimal(x).
func ScalaFromDouble(x float64) (ScalaDecimal, error) {
	if math.Abs(x) <= math.MaxFloat64 {
		return ScalaDecimal{DecimalOf(int64(math.Float64bits(x))), Context{Precision: unconverted}}, nil
	}
	return ScalaDecimal{}, errNotFinite
}

// ScalaParse is BigDecimal(s).
func ScalaParse(s string) (ScalaDecimal, error) {
	x, err := Parse(s)
	return ScalaExact(x), err
}

// ScalaIn rounds x to a context and keeps that context.
func ScalaIn(x Decimal, c Context) (ScalaDecimal, error) {
	return ScalaDecimal{context: c}.with(x.Round(c))
}

// Java returns the value of x.
func (x ScalaDecimal) Java() Decimal {
	if double, ok := x.double(); ok {
		x.value, _ = FromDouble(double) // It is finite.
	}
	return x.value
}

func (x ScalaDecimal) with(value Decimal, err error) (ScalaDecimal, error) {
	return NewScala(value, x.Context()), err
}

// Plus returns x + y.
func (x ScalaDecimal) Plus(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Add(y.Java(), x.Context()))
}

// Minus returns x - y.
func (x ScalaDecimal) Minus(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Sub(y.Java(), x.Context()))
}

// Times returns x * y.
func (x ScalaDecimal) Times(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Mul(y.Java(), x.Context()))
}

// Over returns x / y.
func (x ScalaDecimal) Over(y ScalaDecimal) (ScalaDecimal, error) {
	return x.with(x.Java().Div(y.Java(), x.Context()))
}

// WithScale is setScale.
func (x ScalaDecimal) WithScale(scale int32, mode RoundingMode) (ScalaDecimal, error) {
	if double, ok := x.double(); ok && uint32(scale) <= smallDigits && HalfUp <= mode && mode <= HalfEven {
		// Below the limit, shifted is within 0.001 of the true digits, so it
		// rounds as they do unless it is near a half.
		const limit, margin = 1e12, 0.498
		shifted := float64(double * float64(powersOfTen[scale]))
		if nearest := math.RoundToEven(shifted); math.Abs(shifted) < limit && math.Abs(shifted-nearest) < margin {
			return NewScala(New(IntOf(int64(nearest)), scale), x.Context()), nil
		}
	}
	return x.with(x.Java().SetScale(scale, mode))
}

// Hash is hashCode, which agrees with that of an equal BigInt or Double.
func (x ScalaDecimal) Hash() (int32, error) {
	const longestWhole = 4934
	value := x.Java()
	if value.IsWhole() && value.exponent()+1 < longestWhole {
		whole, err := value.Int()
		return whole.ScalaHash(), err
	}
	if nearest, err := FromDouble(value.Double()); err == nil && nearest.Compare(value) == 0 {
		return scala.Hash(value.Double()), nil
	}
	value = value.StripZeros()
	return jutil.MixLast(value.unscaled.Hash(), value.scale), nil
}
