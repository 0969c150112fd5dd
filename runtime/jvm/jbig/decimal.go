package jbig

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/udfgen/udfgen/runtime/jvm"
)

var (
	errDivision       = jvm.ArithmeticException.New("Division by zero")
	errImpossible     = jvm.ArithmeticException.New("Division impossible")
	errNonTerminating = jvm.ArithmeticException.New("Non-terminating decimal expansion; no exact representable decimal result.")
	errInvalid        = jvm.ArithmeticException.New("Invalid operation")
)

// Decimal is java.math.BigDecimal: unscaled divided by ten to the scale. The
// zero value is 0.
type Decimal struct {
	unscaled Int
	scale    int32
}

// New returns the decimal with the given digits and scale.
func New(unscaled Int, scale int32) Decimal { return Decimal{unscaled, scale} }

// DecimalOf returns n as a Decimal.
func DecimalOf[T int32 | int64](n T) Decimal { return Decimal{unscaled: IntOf(n)} }

// scaled is New for a scale that may be out of range, which only zero survives.
func scaled(unscaled Int, scale int64) (Decimal, error) {
	clamped := min(max(scale, math.MinInt32), math.MaxInt32)
	if clamped != scale && unscaled.Sign() != 0 {
		return Decimal{}, errOverflow
	}
	return Decimal{unscaled, int32(clamped)}, nil
}

// Unscaled returns the digits of x.
func (x Decimal) Unscaled() Int { return x.unscaled }

// Scale counts the digits after the point.
func (x Decimal) Scale() int32 { return x.scale }

// Precision counts the digits of x.
func (x Decimal) Precision() int32 { return int32(x.unscaled.digits()) }

// exponent is the power of ten of the first digit.
func (x Decimal) exponent() int64 { return x.unscaled.digits() - 1 - int64(x.scale) }

// Sign returns -1, 0 or 1.
func (x Decimal) Sign() int32 { return x.unscaled.Sign() }

// Neg returns -x.
func (x Decimal) Neg() Decimal { return Decimal{x.unscaled.Neg(), x.scale} }

// Abs returns the magnitude of x.
func (x Decimal) Abs() Decimal { return Decimal{x.unscaled.Abs(), x.scale} }

// Equals is true of the same value with the same scale.
func (x Decimal) Equals(y Decimal) bool {
	return x.scale == y.scale && x.unscaled.Compare(y.unscaled) == 0
}

// Hash is hashCode.
func (x Decimal) Hash() int32 { return 31*x.unscaled.Hash() + x.scale }

// Compare returns the sign of x - y.
func (x Decimal) Compare(y Decimal) int32 {
	switch {
	case x.scale == y.scale:
		return x.unscaled.Compare(y.unscaled)
	case x.Sign() != y.Sign() || x.Sign() == 0:
		return int32(cmp.Compare(x.Sign(), y.Sign()))
	case x.exponent() != y.exponent():
		return x.Sign() * int32(cmp.Compare(x.exponent(), y.exponent()))
	case x.scale < y.scale:
		return -y.Compare(x)
	}
	return x.unscaled.Compare(y.unscaled.Mul(powerOfTen(int64(x.scale) - int64(y.scale))))
}

// Int returns the whole part of x.
func (x Decimal) Int() (Int, error) {
	whole, err := x.SetScale(0, Down)
	return whole.unscaled, err
}

// IsWhole reports whether x has no fraction.
func (x Decimal) IsWhole() bool { return x.Sign() == 0 || x.stripTo(0).scale <= 0 }

// Long returns the low 64 bits of the whole part.
func (x Decimal) Long() int64 {
	if x.scale <= -64 { // Each zero is a factor of two.
		return 0
	}
	whole, _ := x.Int()
	return whole.Long()
}

// Fits reports whether x is a signed integer of the given width.
func (x Decimal) Fits(width int32) bool {
	if x.Sign() != 0 && (x.exponent() > smallDigits || !x.IsWhole()) {
		return false
	}
	whole, _ := x.Int()
	return whole.Fits(width)
}

// ExactDecimal is Long for an x that must fit in the given width.
func ExactDecimal[T int8 | int16 | int32 | int64](x Decimal, width int32) (T, error) {
	if !x.Fits(width) {
		return 0, errOverflow
	}
	return T(x.Long()), nil
}

// ScaleBy multiplies x by ten to the n, by changing its scale.
func (x Decimal) ScaleBy(n int64) (Decimal, error) { return scaled(x.unscaled, int64(x.scale)-n) }

// MovePoint is ScaleBy with a result whose scale is not negative.
func (x Decimal) MovePoint(n int64) (Decimal, error) {
	moved, err := x.ScaleBy(n)
	if err != nil || n == 0 || moved.scale >= 0 {
		return moved, err
	}
	return moved.SetScale(0, Down)
}

// Add returns x + y, rounded to the context.
func (x Decimal) Add(y Decimal, c Context) (Decimal, error) {
	if x.scale > y.scale {
		x, y = y, x
	}
	if c.Precision > 0 && x.Sign() != 0 && int64(y.scale)-int64(x.scale) > int64(len(largePowers)) {
		// Of a y far below the digits that are kept, only the sign matters.
		if below := min(x.exponent()-int64(c.Precision), -int64(x.scale)) - 3; y.exponent() < below {
			y = Decimal{IntOf(y.Sign()), int32(-below)}
		}
	}
	x, err := x.SetScale(y.scale, Down)
	if err != nil {
		return Decimal{}, err
	}
	return Decimal{x.unscaled.Add(y.unscaled), y.scale}.Round(c)
}

// Sub returns x - y, rounded to the context.
func (x Decimal) Sub(y Decimal, c Context) (Decimal, error) { return x.Add(y.Neg(), c) }

// Mul returns x * y, rounded to the context.
func (x Decimal) Mul(y Decimal, c Context) (Decimal, error) {
	product, err := scaled(x.unscaled.Mul(y.unscaled), int64(x.scale)+int64(y.scale))
	if err != nil {
		return Decimal{}, err
	}
	if large := product.unscaled.large; large != nil && large.BitLen() > 2*maxBits {
		return Decimal{}, errTooLarge
	}
	return product.Round(c)
}

// DivTo returns x / y with the given scale.
func (x Decimal) DivTo(y Decimal, scale int32, mode RoundingMode) (Decimal, error) {
	quotient, _, err := x.divTo(y, int64(scale), mode)
	return quotient, err
}

func (x Decimal) divTo(y Decimal, scale int64, mode RoundingMode) (quotient Decimal, exact bool, err error) {
	if y.Sign() == 0 {
		return Decimal{}, false, errDivision
	}
	dividend, divisor := x.unscaled, y.unscaled
	if shift := scale - int64(x.scale) + int64(y.scale); shift >= 0 {
		dividend, err = dividend.padded(shift)
	} else {
		divisor, err = divisor.padded(-shift)
	}
	if err != nil {
		return Decimal{}, false, err
	}
	unscaled, exact, err := dividend.roundedQuo(divisor, mode)
	if err != nil {
		return Decimal{}, false, err
	}
	quotient, err = scaled(unscaled, scale)
	return quotient, exact, err
}

// Div returns x / y, rounded to the context. An exact quotient has the scale
// nearest to the difference of the scales.
func (x Decimal) Div(y Decimal, c Context) (Decimal, error) {
	preferred, precision, mode := int64(x.scale)-int64(y.scale), int64(c.Precision), c.Mode
	if x.Sign() == 0 && y.Sign() != 0 {
		return scaled(Int{}, preferred)
	}
	if precision == 0 { // No quotient that ends is longer than this.
		precision, mode = x.unscaled.digits()+4*y.unscaled.digits(), Down
	}
	// scale gives the quotient exactly precision digits.
	scale := precision - 1 - x.exponent() + y.exponent()
	if leading(x).Compare(leading(y)) < 0 {
		scale++
	}
	// Most quotients that end do so within 64 bits, which is cheap to try.
	if short := preferred + smallDigits - x.unscaled.digits(); preferred <= short && short < scale {
		if quotient, exact, _ := x.divTo(y, short, Down); exact {
			return quotient.stripTo(preferred), nil
		}
	}
	quotient, exact, err := x.divTo(y, scale, mode)
	switch {
	case err != nil:
		return Decimal{}, err
	case exact:
		return quotient.stripTo(preferred), nil
	case c.Precision == 0:
		return Decimal{}, errNonTerminating
	}
	return quotient.Round(c)
}

// leading returns the digits of x as a number from 1 up to 10.
func leading(x Decimal) Decimal { return Decimal{x.unscaled.Abs(), x.Precision() - 1} }

// Quot is divideToIntegralValue. The quotient must fit the context.
func (x Decimal) Quot(y Decimal, c Context) (Decimal, error) {
	preferred := int64(x.scale) - int64(y.scale)
	if x.Abs().Compare(y.Abs()) < 0 {
		return scaled(Int{}, preferred)
	}
	whole, err := x.DivTo(y, 0, Down)
	if err != nil {
		return Decimal{}, err
	}
	if c.Precision > 0 {
		if whole, err = whole.Round(Context{c.Precision, Unnecessary}); err != nil {
			return Decimal{}, errImpossible
		}
		preferred = min(preferred, int64(whole.scale)+int64(c.Precision-whole.Precision()))
	}
	if preferred > int64(whole.scale) {
		return whole.SetScale(int32(min(preferred, math.MaxInt32)), Down)
	}
	return whole.stripTo(preferred), nil
}

// Rem returns what Quot leaves over.
func (x Decimal) Rem(y Decimal, c Context) (Decimal, error) {
	quotient, err := x.Quot(y, c)
	if err != nil {
		return Decimal{}, err
	}
	product, err := quotient.Mul(y, Unlimited)
	if err != nil {
		return Decimal{}, err
	}
	return x.Sub(product, Unlimited)
}

// Pow returns x to the power n. With a precision it follows ANSI X3.274, as
// Java does: each step keeps a few more digits than the result.
func (x Decimal) Pow(n int32, c Context) (Decimal, error) {
	const limit = 999_999_999
	size := magnitude(int64(n))
	if size > limit || n < 0 && c.Precision == 0 || c.Precision > 0 && IntOf(n).digits() > int64(c.Precision) {
		return Decimal{}, errInvalid
	}
	working := c
	if c.Precision > 0 {
		working.Precision += int32(IntOf(n).digits()) + 1
	}
	result, err := DecimalOf(int32(1)), error(nil)
	for bit := bits.Len64(size) - 1; bit >= 0 && err == nil; bit-- {
		if result, err = result.Mul(result, working); err == nil && size>>bit&1 == 1 {
			result, err = result.Mul(x, working)
		}
	}
	if n < 0 && err == nil {
		result, err = DecimalOf(int32(1)).Div(result, working)
	}
	if err != nil {
		return Decimal{}, err
	}
	return result.Round(c)
}
