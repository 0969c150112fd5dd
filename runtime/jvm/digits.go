package jvm

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// Java 17 does not always print the shortest decimal that identifies a number:
// 2e23 is 1.9999999999999998E23. It generates digits until the rest falls
// within a margin of half an ulp, as Steele and White do, with these quirks:
//
//   - An integer below 2^63 keeps all its digits but those below a quarter ulp.
//   - A power of two has half the margin on both sides.
//   - In E notation the first digit never ends the number.
//   - Where the operands fit in 32 or 64 bits, the margin test may overflow.
//
// strconv gives the same digits, faster, wherever none of these applies.

// minShortest is the Double above which no quirk applies to a fraction.
const minShortest = 0.1

// DoubleDigits returns the digits that Java prints for a finite x > 0, such
// that x is 0.digits times ten to the point. They end in no zero, and are
// stored in scratch if it has room for 32.
func DoubleDigits(scratch []byte, x float64) (digits []byte, point int) {
	return decimalDigits(scratch[:0], x, 64)
}

func decimalDigits(digits []byte, x float64, bitSize int) ([]byte, int) {
	fraction, exponent := math.Frexp(x)
	precision, minExponent := 53, -1021
	if bitSize == 32 {
		precision, minExponent = 24, -125
	}
	subnormal := exponent < minExponent
	if subnormal {
		precision -= minExponent - exponent
	}
	var point int
	switch fractional := x != math.Trunc(x); {
	case !fractional && x < 1<<63:
		digits, point = integerDigits(digits, uint64(x), exponent-precision-2)
	case fractional && x > minShortest && bitSize == 64:
		digits, point = shortestDigits(digits, x, bitSize)
	default:
		ratio := newDigitRatio(fraction, exponent, precision)
		if width := ratio.width(); width < 64 {
			digits, point = ratio.wordDigits(digits, width)
		} else if fractional && !subnormal && fraction != 0.5 {
			digits, point = shortestDigits(digits, x, bitSize)
		} else {
			digits, point = ratio.bigDigits(digits)
		}
	}
	for digits[len(digits)-1] == '0' {
		digits = digits[:len(digits)-1]
	}
	return digits, point
}

func shortestDigits(digits []byte, x float64, bitSize int) ([]byte, int) {
	digits = strconv.AppendFloat(digits, x, 'e', -1, bitSize)
	mark := bytes.LastIndexByte(digits, 'e')
	exponent := 0
	for _, c := range digits[mark+2:] {
		exponent = 10*exponent + int(c-'0')
	}
	if digits[mark+1] == '-' {
		exponent = -exponent
	}
	if mark > 1 {
		digits[1] = digits[0]
		return digits[1:mark], exponent + 1
	}
	return digits[:1], exponent + 1
}

// integerDigits rounds away the decimal places that are below 2^noise.
func integerDigits(digits []byte, n uint64, noise int) ([]byte, int) {
	unit := uint64(1)
	for noise > 0 && 10*unit <= 1<<noise {
		unit *= 10
	}
	if unit > 1 {
		n = (n + unit/2) / unit * unit
	}
	digits = AppendDigits(digits, n, 1)
	return digits, len(digits)
}

// digitRatio is a number over ten to the decade, as a ratio of integers:
// odd·5^up·2^valueShift over 5^down·2^unitShift. Its margin is
// 5^up·2^marginShift over the same denominator.
type digitRatio struct {
	odd                                uint64
	decade, up, down                   int
	valueShift, unitShift, marginShift int
}

func newDigitRatio(fraction float64, exponent, precision int) digitRatio {
	// A tangent to log10 estimates the decade, which may be one too high.
	estimate := float64((2*fraction-1.5)*0.289529654) + 0.176091259 + float64(float64(exponent-1)*0.301029995663981)
	decade := int(math.Floor(estimate))
	mantissa := uint64(fraction * (1 << 53))
	zeros := bits.TrailingZeros64(mantissa)
	value, margin := exponent-53+zeros-decade, exponent-precision-1-decade
	if fraction == 0.5 {
		margin--
	}
	common := min(margin, 0)
	return digitRatio{
		odd: mantissa >> zeros, decade: decade, up: max(0, -decade), down: max(0, decade),
		valueShift: value - common, unitShift: -common, marginShift: margin - common,
	}
}

// width is the number of bits that Java reckons the arithmetic to need.
func (r digitRatio) width() int {
	fiveBits := func(n int) int { return int(math.Ceil(float64(n) * (math.Ln10/math.Ln2 - 1))) }
	return max(bits.Len64(r.odd)+r.valueShift+fiveBits(r.up), r.unitShift+1+fiveBits(r.down+1))
}

func (r digitRatio) wordDigits(digits []byte, width int) ([]byte, int) {
	wrap := func(n int64) int64 {
		if width < 32 {
			return int64(int32(n))
		}
		return n
	}
	up, down := int64(1), int64(1)
	for range r.up {
		up *= 5
	}
	for range r.down {
		down *= 5
	}
	rest, unit, margin := int64(r.odd)*up<<r.valueShift, down<<r.unitShift, up<<r.marginShift
	return r.generate(digits, func() (digit byte, low, high bool) {
		digit, rest, margin = byte(rest/unit), rest%unit*10, wrap(margin*10)
		if margin <= 0 {
			return digit, true, true
		}
		return digit, rest < margin, wrap(rest+margin) > 10*unit
	}, func() int { return int(Signum(rest - 5*unit)) })
}

func (r digitRatio) bigDigits(digits []byte) ([]byte, int) {
	scaled := func(n uint64, fives, twos int) *big.Int {
		z := new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(fives)), nil)
		return z.Lsh(z.Mul(z, new(big.Int).SetUint64(n)), uint(twos))
	}
	rest, margin := scaled(r.odd, r.up, r.valueShift), scaled(1, r.up, r.marginShift)
	unit, tenUnits := scaled(1, r.down, r.unitShift), scaled(10, r.down, r.unitShift)
	ten, quotient, sum := big.NewInt(10), new(big.Int), new(big.Int)
	return r.generate(digits, func() (digit byte, low, high bool) {
		quotient.QuoRem(rest, unit, rest)
		rest.Mul(rest, ten)
		margin.Mul(margin, ten)
		return byte(quotient.Int64()), rest.Cmp(margin) < 0, sum.Add(rest, margin).Cmp(tenUnits) >= 0
	}, func() int { return sum.Lsh(rest, 1).Cmp(tenUnits) })
}

// generate takes digits from next until stopping (low) or rounding up (high)
// is within the margin. If both are, half compares the rest with one half.
func (r digitRatio) generate(digits []byte, next func() (digit byte, low, high bool), half func() int) ([]byte, int) {
	point := r.decade + 1
	digit, low, high := next()
	if digit == 0 && !high {
		point--
	} else {
		digits = append(digits, '0'+digit)
	}
	if point < -2 || point > 8 {
		low, high = false, false
	}
	for !low && !high {
		digit, low, high = next()
		digits = append(digits, '0'+digit)
	}
	if high && (!low || half() > 0 || half() == 0 && digit%2 == 1) {
		return RoundUp(digits, point)
	}
	return digits, point
}

// RoundUp adds one in the last place of 0.digits times ten to the point.
func RoundUp(digits []byte, point int) ([]byte, int) {
	for i := len(digits) - 1; i >= 0; i-- {
		if digits[i] != '9' {
			digits[i]++
			return digits[:i+1], point
		}
	}
	return append(digits[:0], '1'), point + 1
}
