package jvm

import (
	"math"
	"math/rand/v2"
)

// The JVM's exp, log, log10 and pow are nearly always correctly rounded. These
// carry enough extra bits to be so too, and so are exact where a result can be.

const (
	tableSize = 128
	// The logarithm of two; multiples of the high part are exact.
	ln2High = 0x1.62e42fefa38p-1
	ln2Low  = 0x1.ef35793c7673p-45
)

// roots holds two to the power i/tableSize.
var roots = func() (table [tableSize]wide) {
	x, root := exactSum(ln2High, ln2Low).over(tableSize), wide{high: 1}
	for term, n := root, 1.0; n < 12; n++ {
		term = term.times(x).over(n)
		root = root.plus(term)
	}
	table[0] = wide{high: 1}
	for i := 1; i < tableSize; i++ {
		table[i] = table[i-1].times(root)
	}
	return table
}()

// Exp is Math.exp.
func Exp(x float64) float64 { return exp(x, 0) }

// exp returns e to the power x + low.
func exp(x, low float64) float64 {
	if !(math.Abs(x) < 750) {
		return math.Exp(x)
	}
	k := mulAdd(x, tableSize/math.Ln2, rounder)
	n := int32(math.Float64bits(k))
	k = rounder - k
	r := math.FMA(k, ln2High/tableSize, x)
	low = mulAdd(k, ln2Low/tableSize, low)
	sum := r + low
	square := float64(sum * sum)
	series := mulAdd(square, mulAdd(square, 1.0/720, mulAdd(sum, 1.0/120, 1.0/24)), mulAdd(sum, 1.0/6, 0.5))
	root := &roots[n&(tableSize-1)]
	result := root.high + math.FMA(root.high, r, mulAdd(root.high, mulAdd(square, series, low), mulAdd(root.low, sum, root.low)))
	if math.Abs(x) > 700 {
		return math.Ldexp(result, int(n>>7))
	}
	return math.Float64frombits(math.Float64bits(result) + uint64(n>>7)<<52)
}

// logStart is the bits of the number, near the root of one half, from which
// the logarithms are tabulated.
const logStart = 0x3FE6A << 44

// logarithms holds, for each interval, a rough reciprocal of so few bits that
// z·reciprocal - 1 is exact, and the logarithm of what it divides z by.
var logarithms = func() (table [tableSize]struct{ reciprocal, high, low float64 }) {
	for i := range table {
		middle := math.Float64frombits(logStart + uint64(2*i+1)<<44)
		reciprocal := math.Round(128/middle) / 128
		if middle > 1+1.0/128 {
			reciprocal = math.Round(256/middle) / 256
		}
		s := wide{high: 1 - reciprocal}.over(1 + reciprocal)
		sum, square := s, s.times(s)
		for power, n := s, 3.0; n < 40; n += 2 {
			power = power.times(square)
			sum = sum.plus(power.over(n))
		}
		high := math.Round(sum.high*0x1p43) * 0x1p-42
		table[i].reciprocal, table[i].high, table[i].low = reciprocal, high, 2*sum.high-high+2*sum.low
	}
	return table
}()

// logarithm returns, as two parts to be added, that of a finite x > 0.
func logarithm(x float64) (high, low float64) {
	bits := math.Float64bits(x)
	if x < 0x1p-1022 {
		bits = math.Float64bits(x*0x1p52) - 52<<52
	}
	offset := bits - logStart
	k, entry := float64(int64(offset)>>52), &logarithms[offset>>45%tableSize]
	r := math.FMA(math.Float64frombits(bits-offset&(0xFFF<<52)), entry.reciprocal, -1)

	linear := exactSum(mulAdd(k, ln2High, entry.high), r)
	quadratic := exactProduct(-0.5*r, r)
	sum := exactSum(linear.high, quadratic.high)
	r2 := float64(r * r)
	series := mulAdd(r2, mulAdd(r, -1.0/10, 1.0/9), mulAdd(r, -1.0/8, 1.0/7))
	series = mulAdd(r2, mulAdd(r2, series, mulAdd(r, -1.0/6, 1.0/5)), mulAdd(r, -1.0/4, 1.0/3))
	return sum.high, mulAdd(r*r2, series, mulAdd(k, ln2Low, entry.low)+linear.low+quadratic.low+sum.low)
}

func isPositiveFinite(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// Log is Math.log.
func Log(x float64) float64 {
	if !isPositiveFinite(x) {
		return math.Log(x)
	}
	high, low := logarithm(x)
	return high + low
}

// Log10 is Math.log10.
func Log10(x float64) float64 {
	if !isPositiveFinite(x) {
		return math.Log(x)
	}
	const log10E = 0x1.bcb7b1526e50ep-2
	return exactSum(logarithm(x)).times(wide{log10E, math.Log10E - log10E}).high
}

// Pow is Math.pow.
func Pow(x, y float64) float64 {
	if y == 2 {
		return float64(x * x)
	}
	return pow(x, y)
}

func pow(x, y float64) float64 {
	size := math.Abs(x)
	switch {
	case size == 1 && !IsFinite(y):
		return math.NaN() // Go, like C, says 1.
	case !isPositiveFinite(size) || !IsFinite(y):
		return math.Pow(x, y)
	case x < 0 && !IsWhole(y):
		return math.NaN()
	}
	log := exactSum(logarithm(size))
	exponent := exactProduct(y, log.high)
	result := exp(exponent.high, mulAdd(y, log.low, exponent.low))
	if x < 0 && !IsWhole(y/2) {
		return -result
	}
	return result
}

// Sinh is Math.sinh.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	if !(size < 22) {
		return math.Copysign(Cosh(x), x)
	}
	t := math.Expm1(size)
	if size < 1 {
		return math.Copysign((2*t-t*t/(t+1))/2, x)
	}
	return math.Copysign((t+t/(t+1))/2, x)
}

// Cosh is Math.cosh.
func Cosh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < math.Ln2/2:
		t := math.Expm1(size)
		return 1 + t*t/(2*(1+t))
	case size < 709.78:
		t := Exp(size)
		return t/2 + 0.5/t
	default:
		root := Exp(size / 2)
		return root / 2 * root
	}
}

// Tanh is Math.tanh.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if size >= 1 {
		return math.Copysign(1-2/(math.Expm1(2*size)+2), x)
	}
	t := math.Expm1(-2 * size)
	return math.Copysign(t/(t+2), x)
}

// Ulp is Math.ulp.
func Ulp(x float64) float64 {
	if !IsFinite(x) {
		return math.Abs(x)
	}
	return math.Ldexp(1, max(math.Ilogb(x), -1022)-52)
}

// FloatUlp is Math.ulp of a Float.
func FloatUlp(x float32) float32 {
	return max(float32(Ulp(float64(x))*(1<<29)), math.SmallestNonzeroFloat32)
}

// Random is Math.random.
func Random() float64 { return rand.Float64() }
