// Package jbig is Java's and Scala's BigDecimal, BigInteger and BigInt.
//
// Values are immutable. One that fits in 64 bits is held in place and needs no
// allocation; any other is a math/big number.
package jbig

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// MaxDigits limits the text of a number and what a power, a shift or a change
// of scale may produce. Past it they throw OutOfMemoryError.
const MaxDigits = 1 << 20

const maxBits = MaxDigits * 10 / 3

var (
	errDivideByZero  = jvm.ArithmeticException.New("BigInteger divide by zero")
	errModulus       = jvm.ArithmeticException.New("BigInteger: modulus not positive")
	errNotInvertible = jvm.ArithmeticException.New("BigInteger not invertible.")
	errNegative      = jvm.ArithmeticException.New("Negative exponent, bit address or root")
	errOverflow      = jvm.ArithmeticException.New("Overflow")
	errTooLarge      = jvm.OutOfMemoryError.New("a number may have at most 1048576 digits")
)

// Int is BigInteger and BigInt. The zero value is 0.
type Int struct {
	small int64
	// large is nil for any value that fits in small.
	large *big.Int
}

// IntOf returns n as an Int.
func IntOf[T int32 | int64](n T) Int { return Int{small: int64(n)} }

func fromBig(n *big.Int) Int {
	if n.IsInt64() {
		return Int{small: n.Int64()}
	}
	return Int{large: n}
}

func (x Int) big() *big.Int {
	if x.large != nil {
		return x.large
	}
	return big.NewInt(x.small)
}

func apply(op func(z, x, y *big.Int) *big.Int, x, y Int) Int {
	return fromBig(op(new(big.Int), x.big(), y.big()))
}

func bothSmall(x, y Int) bool { return x.large == nil && y.large == nil }

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

// Add returns x + y.
func (x Int) Add(y Int) Int {
	if sum := x.small + y.small; bothSmall(x, y) && (sum > x.small) == (y.small > 0) {
		return Int{small: sum}
	}
	return apply((*big.Int).Add, x, y)
}

// Sub returns x - y.
func (x Int) Sub(y Int) Int { return x.Add(y.Neg()) }

// Mul returns x * y.
func (x Int) Mul(y Int) Int {
	if high, low := bits.Mul64(magnitude(x.small), magnitude(y.small)); bothSmall(x, y) && high == 0 && low <= math.MaxInt64 {
		return Int{small: x.small * y.small}
	}
	return apply((*big.Int).Mul, x, y)
}

// Neg returns -x.
func (x Int) Neg() Int {
	if x.large == nil && x.small != math.MinInt64 {
		return Int{small: -x.small}
	}
	return fromBig(new(big.Int).Neg(x.big()))
}

// Abs returns the magnitude of x.
func (x Int) Abs() Int {
	if x.Sign() < 0 {
		return x.Neg()
	}
	return x
}

// Sign returns -1, 0 or 1.
func (x Int) Sign() int32 {
	if x.large != nil {
		return int32(x.large.Sign())
	}
	return int32(cmp.Compare(x.small, 0))
}

// Compare returns the sign of x - y.
func (x Int) Compare(y Int) int32 {
	if bothSmall(x, y) {
		return int32(cmp.Compare(x.small, y.small))
	}
	return int32(x.big().Cmp(y.big()))
}

// quoRem divides, towards zero, by a y that is not zero.
func (x Int) quoRem(y Int) (quotient, remainder Int) {
	if bothSmall(x, y) && y.small != -1 {
		return Int{small: x.small / y.small}, Int{small: x.small % y.small}
	}
	q, r := new(big.Int).QuoRem(x.big(), y.big(), new(big.Int))
	return fromBig(q), fromBig(r)
}

// Quo returns x / y, rounded towards zero.
func (x Int) Quo(y Int) (Int, error) {
	if y.Sign() == 0 {
		return Int{}, errDivideByZero
	}
	quotient, _ := x.quoRem(y)
	return quotient, nil
}

// Rem returns x % y, which has the sign of x.
func (x Int) Rem(y Int) (Int, error) {
	if y.Sign() == 0 {
		return Int{}, errDivideByZero
	}
	_, remainder := x.quoRem(y)
	return remainder, nil
}

// Mod returns the remainder that is not negative.
func (x Int) Mod(m Int) (Int, error) {
	if m.Sign() <= 0 {
		return Int{}, errModulus
	}
	_, remainder := x.quoRem(m)
	if remainder.Sign() < 0 {
		return remainder.Add(m), nil
	}
	return remainder, nil
}

// Pow returns x to the power n.
func (x Int) Pow(n int32) (Int, error) {
	switch {
	case n < 0:
		return Int{}, errNegative
	case int64(x.Abs().BitLength()-1)*int64(n) > maxBits:
		return Int{}, errTooLarge
	}
	result := IntOf(int32(1))
	for bit := bits.Len32(uint32(n)) - 1; bit >= 0; bit-- {
		if result = result.Mul(result); n>>bit&1 == 1 {
			result = result.Mul(x)
		}
	}
	return result, nil
}

// ModPow returns x to the power n, modulo m.
func (x Int) ModPow(n, m Int) (Int, error) {
	base, err := x.Mod(m)
	if err != nil {
		return Int{}, err
	}
	result := new(big.Int).Exp(base.big(), n.big(), m.big())
	if result == nil {
		return Int{}, errNotInvertible
	}
	return fromBig(result), nil
}

// Sqrt returns the square root, rounded down.
func (x Int) Sqrt() (Int, error) {
	if x.Sign() < 0 {
		return Int{}, errNegative
	}
	return fromBig(new(big.Int).Sqrt(x.big())), nil
}

// GCD returns the greatest common divisor.
func (x Int) GCD(y Int) Int {
	if !bothSmall(x, y) {
		return fromBig(new(big.Int).GCD(nil, nil, x.big(), y.big()))
	}
	a, b := x.small, y.small
	for b != 0 {
		a, b = b, a%b
	}
	return IntOf(a).Abs()
}

// IsProbablePrime is exact for 64 bits, and beyond as sure as Java can be.
func (x Int) IsProbablePrime(certainty int32) bool {
	return certainty <= 0 || x.Abs().big().ProbablyPrime(0)
}

// And returns x & y.
func (x Int) And(y Int) Int {
	if bothSmall(x, y) {
		return Int{small: x.small & y.small}
	}
	return apply((*big.Int).And, x, y)
}

// Or returns x | y.
func (x Int) Or(y Int) Int { return x.Not().And(y.Not()).Not() }

// Xor returns x ^ y.
func (x Int) Xor(y Int) Int { return x.Or(y).Sub(x.And(y)) }

// Not returns the complement of x.
func (x Int) Not() Int { return IntOf(int32(-1)).Sub(x) }

// Shift shifts x to the left, or to the right for a negative n.
func (x Int) Shift(n int64) (Int, error) {
	switch {
	case x.Sign() == 0:
		return x, nil
	case n > maxBits:
		return Int{}, errTooLarge
	case n <= 0 && x.large == nil:
		return Int{small: x.small >> -n}, nil
	case n <= 0:
		return fromBig(new(big.Int).Rsh(x.large, uint(-n))), nil
	case n < 63:
		return x.Mul(Int{small: 1 << n}), nil
	}
	return fromBig(new(big.Int).Lsh(x.big(), uint(n))), nil
}

// TestBit reports whether bit n of the two's complement is set.
func (x Int) TestBit(n int32) (bool, error) {
	if n < 0 {
		return false, errNegative
	}
	return x.big().Bit(int(n)) == 1, nil
}

// Bit returns the number with only bit n set.
func Bit(n int32) (Int, error) {
	if n < 0 {
		return Int{}, errNegative
	}
	return Int{small: 1}.Shift(int64(n))
}

// withoutSign returns the bits of x that differ from its sign bit.
func (x Int) withoutSign() Int {
	if x.Sign() < 0 {
		return x.Not()
	}
	return x
}

// BitLength counts the bits of the two's complement, without the sign.
func (x Int) BitLength() int32 {
	if x = x.withoutSign(); x.large != nil {
		return int32(x.large.BitLen())
	}
	return int32(bits.Len64(uint64(x.small)))
}

// BitCount counts the bits that differ from the sign bit.
func (x Int) BitCount() (count int32) {
	for _, word := range x.withoutSign().big().Bits() {
		count += int32(bits.OnesCount(uint(word)))
	}
	return count
}

// Long returns the low 64 bits.
func (x Int) Long() int64 {
	if x.large == nil {
		return x.small
	}
	return int64(uint64(x.large.Bits()[0])) * int64(x.large.Sign())
}

// Fits reports whether x fits in a signed integer of the given width.
func (x Int) Fits(width int32) bool { return x.BitLength() < width }

// Exact is Long for an x that must fit in the given width.
func Exact[T int8 | int16 | int32 | int64](x Int, width int32) (T, error) {
	if !x.Fits(width) {
		return 0, errOverflow
	}
	return T(x.small), nil
}

// Hash is BigInteger.hashCode.
func (x Int) Hash() (hash int32) {
	words := x.big().Bits()
	for i := len(words) - 1; i >= 0; i-- {
		hash = 31*(31*hash+int32(uint64(words[i])>>32)) + int32(words[i])
	}
	return hash * x.Sign()
}

// ScalaHash is BigInt.hashCode, which agrees with that of an Int or a Long.
func (x Int) ScalaHash() int32 {
	switch {
	case x.Fits(32):
		return int32(x.small)
	case x.large == nil:
		return jvm.LongHash(x.small)
	}
	return x.Hash()
}
