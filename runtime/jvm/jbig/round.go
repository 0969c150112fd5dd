package jbig

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// RoundingMode is Java's and Scala's RoundingMode.
type RoundingMode int32

// The modes, with Java's ordinals.
const (
	Up RoundingMode = iota
	Down
	Ceiling
	Floor
	HalfUp
	HalfDown
	HalfEven
	Unnecessary
)

var modeNames = []string{"UP", "DOWN", "CEILING", "FLOOR", "HALF_UP", "HALF_DOWN", "HALF_EVEN", "UNNECESSARY"}

var (
	errInexact   = jvm.ArithmeticException.New("Rounding necessary")
	errMode      = jvm.IllegalArgumentException.New("Invalid rounding mode")
	errPrecision = jvm.IllegalArgumentException.New("Digits < 0")
)

func (m RoundingMode) String() string { return modeNames[m] }

// ModeOf returns the mode with an ordinal.
func ModeOf(ordinal int32) (RoundingMode, error) {
	if uint32(ordinal) > uint32(Unnecessary) {
		return 0, errMode
	}
	return RoundingMode(ordinal), nil
}

// ModeNamed is RoundingMode.valueOf.
func ModeNamed(name string) (RoundingMode, error) {
	return ModeOf(int32(slices.Index(modeNames, name)))
}

// Context is MathContext. A Precision of 0 is unlimited.
type Context struct {
	Precision int32
	Mode      RoundingMode
}

// The standard contexts.
var (
	Unlimited  = Context{0, HalfUp}
	Decimal32  = Context{7, HalfEven}
	Decimal64  = Context{16, HalfEven}
	Decimal128 = Context{34, HalfEven}
)

// NewContext is MathContext's constructor.
func NewContext(precision int32, mode RoundingMode) (Context, error) {
	if precision < 0 {
		return Context{}, errPrecision
	}
	return Context{precision, mode}, nil
}

// smallDigits is how many digits always fit in an int64.
const smallDigits = 18

var powersOfTen, largePowers = func() (small [smallDigits + 1]int64, large [128]Int) {
	power := Int{small: 1}
	for i := range large {
		if large[i] = power; i < len(small) {
			small[i] = power.small
		}
		power = power.Mul(Int{small: 10})
	}
	return small, large
}()

func powerOfTen(n int64) Int {
	if n < int64(len(largePowers)) {
		return largePowers[n]
	}
	return fromBig(new(big.Int).Exp(big.NewInt(10), big.NewInt(n), nil))
}

// padded returns x with n more zeros.
func (x Int) padded(n int64) (Int, error) {
	switch {
	case n == 0 || x.Sign() == 0:
		return x, nil
	case n > MaxDigits:
		return Int{}, errTooLarge
	}
	return x.Mul(powerOfTen(n)), nil
}

// digits counts the decimal digits of x. Zero has one.
func (x Int) digits() int64 {
	if x.large == nil {
		n := magnitude(x.small)
		count := bits.Len64(n) * 1233 >> 12 // 1233/4096 is just under log10(2).
		if count <= smallDigits && n >= uint64(powersOfTen[count]) {
			count++
		}
		return int64(max(count, 1))
	}
	count := int64(float64(x.large.BitLen()) * (math.Ln2 / math.Ln10))
	if x.large.CmpAbs(powerOfTen(count).big()) >= 0 {
		count++
	}
	return count
}

// roundedQuo returns x / y, rounded to a whole number. y is not zero.
func (x Int) roundedQuo(y Int, mode RoundingMode) (quotient Int, exact bool, err error) {
	quotient, remainder := x.quoRem(y)
	if remainder.Sign() == 0 {
		return quotient, true, nil
	}
	sign := x.Sign() * y.Sign()
	var away bool
	switch mode {
	case Unnecessary:
		return Int{}, false, errInexact
	case Up, Down:
		away = mode == Up
	case Ceiling, Floor:
		away = (sign > 0) == (mode == Ceiling)
	default:
		remainder = remainder.Abs()
		half := remainder.Compare(y.Abs().Sub(remainder))
		away = half > 0 || half == 0 && (mode == HalfUp || mode == HalfEven && quotient.Long()&1 == 1)
	}
	if away {
		quotient = quotient.Add(IntOf(sign))
	}
	return quotient, false, nil
}

// SetScale returns x with the given number of digits after the point.
func (x Decimal) SetScale(scale int32, mode RoundingMode) (Decimal, error) {
	drop := int64(x.scale) - int64(scale)
	if drop <= 0 {
		unscaled, err := x.unscaled.padded(-drop)
		return Decimal{unscaled, scale}, err
	}
	if drop > smallDigits { // Past the first digit, more zeros change nothing.
		drop = min(drop, x.unscaled.digits()+1)
	}
	unscaled, _, err := x.unscaled.roundedQuo(powerOfTen(drop), mode)
	return Decimal{unscaled, scale}, err
}

// Round returns x with at most the context's number of digits.
func (x Decimal) Round(c Context) (Decimal, error) {
	if c.Precision == 0 || c.Precision > smallDigits && x.unscaled.large == nil {
		return x, nil
	}
	// Rounding up can add a digit, which a second pass drops.
	for drop := x.Precision() - c.Precision; drop > 0; drop = x.Precision() - c.Precision {
		scale := int64(x.scale) - int64(drop)
		if scale < math.MinInt32 {
			return Decimal{}, errOverflow
		}
		var err error
		if x, err = x.SetScale(int32(scale), c.Mode); err != nil {
			return Decimal{}, err
		}
	}
	return x, nil
}

// stripTo drops trailing zeros, but not below a scale.
func (x Decimal) stripTo(scale int64) Decimal {
	scale = max(scale, math.MinInt32)
	for step := int64(len(largePowers) / 2); x.unscaled.large != nil && step > 0; {
		if int64(x.scale)-step >= scale {
			if quotient, remainder := x.unscaled.quoRem(powerOfTen(step)); remainder.Sign() == 0 {
				x = Decimal{quotient, x.scale - int32(step)}
				continue
			}
		}
		step /= 2
	}
	for x.unscaled.large == nil && int64(x.scale) > scale && x.unscaled.small%10 == 0 {
		x.unscaled.small, x.scale = x.unscaled.small/10, x.scale-1
	}
	return x
}

// StripZeros is stripTrailingZeros.
func (x Decimal) StripZeros() Decimal {
	if x.Sign() == 0 {
		return Decimal{}
	}
	return x.stripTo(math.MinInt32)
}

// Sqrt is sqrt. The result's scale is as near half of x's as its digits allow.
func (x Decimal) Sqrt(c Context) (Decimal, error) {
	// The root gets a digit more than is kept, and then one that marks a remainder.
	zeros := max(2*int64(c.Precision)+2-x.unscaled.digits(), 0)
	zeros += (zeros + int64(x.scale)) & 1
	square, err := x.unscaled.padded(zeros)
	if err != nil {
		return Decimal{}, err
	}
	root, err := square.Sqrt()
	if err != nil {
		return Decimal{}, err
	}
	rest := square.Compare(root.Mul(root))
	if rest != 0 && c.Precision == 0 {
		return Decimal{}, errInexact
	}
	zero := Decimal{scale: x.scale / 2}
	if x.Sign() == 0 {
		return zero, nil
	}
	result, err := New(root.Mul(powerOfTen(1)).Add(IntOf(rest)), int32((zeros+int64(x.scale))/2+1)).Round(c)
	if err != nil {
		return Decimal{}, err
	}
	return result.StripZeros().Add(zero, c)
}
