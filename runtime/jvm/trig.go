package jvm

import (
	"math"
	"math/big"
	"sync"
)

// The JVM's sin, cos and tan are nearly always correctly rounded, and Go's are
// often an ulp off. These add a short series to the nearest tabulated angle.

const (
	angles = 256 // In a full turn.
	// The angle between two entries, in three parts.
	step1 = 0x1.921fb54442d18p-6
	step2 = 0x1.1a62633145c07p-60
	step3 = -0x1.f1976b7ed8fbcp-116
	// Past maxAngle those parts are too few to reduce an angle.
	maxAngle = 1 << 44
)

var sines = func() (table [angles]wide) {
	for i := range angles/4 + 1 {
		x := wide{step1, step2}.times(wide{high: float64(i)})
		sum, factor := x, x.times(x).negated()
		for term, n := x, 2.0; n < 34; n += 2 {
			term = term.times(factor).over(n * (n + 1))
			sum = sum.plus(term)
		}
		table[angles/2+i], table[(angles-i)%angles] = sum.negated(), sum.negated()
		table[i], table[angles/2-i] = sum, sum
	}
	return table
}()

// sine returns the sine of x plus shift entries, as two parts to be added.
func sine(x float64, shift uint8) (high, low float64) {
	// x is entry steps and r + rLow.
	k := mulAdd(x, 1/step1, rounder)
	entry := uint8(math.Float64bits(k))
	k = rounder - k
	rough := math.FMA(k, step1, x)
	r := math.FMA(k, step2, rough)
	rLow := mulAdd(k, step3, math.FMA(k, step2, rough-r))
	if math.Abs(x) >= maxAngle {
		entry, r, rLow = reduceHuge(x)
	}
	entry += shift

	sin, cos := &sines[entry], &sines[entry+angles/4]
	slope := exactProduct(cos.high, r)
	sum := exactSum(sin.high, slope.high)
	r2 := float64(r * r)
	sinRest := mulAdd(r2, mulAdd(r2, -1.0/5040, 1.0/120), -1.0/6)
	cosRest := mulAdd(r2, mulAdd(r2, -1.0/720, 1.0/24), -0.5)
	small := mulAdd(cos.high, rLow, mulAdd(cos.low, r, sin.low)) + (sum.low + slope.low)
	return sum.high, mulAdd(r2, mulAdd(slope.high, sinRest, float64(sin.high*cosRest)), small)
}

// hugePrecision leaves enough bits of the fraction of any Double over pi.
const hugePrecision = 1280

// stepsPerRadian is 1/step, by the iteration of Gauss and Legendre.
var stepsPerRadian = sync.OnceValue(func() *big.Float {
	number := func(x float64) *big.Float { return big.NewFloat(x).SetPrec(hugePrecision) }
	a, b, t := number(1), number(0).Sqrt(number(0.5)), number(0.25)
	for round := range 10 {
		mean := number(0).Add(a, b)
		mean.SetMantExp(mean, -1)
		b.Sqrt(b.Mul(a, b))
		a.Sub(a, mean)
		t.Sub(t, a.SetMantExp(a.Mul(a, a), round))
		a = mean
	}
	return t.Mul(t.Quo(t, a.Mul(a, a)), number(angles/2))
})

func reduceHuge(x float64) (entry uint8, r, rLow float64) {
	steps := new(big.Float).Mul(big.NewFloat(x), stepsPerRadian())
	whole, _ := new(big.Float).Add(steps, big.NewFloat(math.Copysign(0.5, x))).Int(nil)
	high, _ := steps.Sub(steps, new(big.Float).SetInt(whole)).Float64()
	low, _ := steps.Sub(steps, big.NewFloat(high)).Float64()
	rest := wide{high, low}.times(wide{step1, step2})
	return uint8(whole.Mod(whole, big.NewInt(angles)).Uint64()), rest.high, rest.low
}

// Sin is Math.sin.
func Sin(x float64) float64 {
	if !IsFinite(x) || x == 0 {
		return math.Sin(x)
	}
	high, low := sine(x, 0)
	return high + low
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !IsFinite(x) {
		return math.Cos(x)
	}
	high, low := sine(x, angles/4)
	return high + low
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !IsFinite(x) || x == 0 {
		return math.Tan(x)
	}
	sin, cos := exactSum(sine(x, 0)), exactSum(sine(x, angles/4))
	quotient := sin.over(cos.high)
	return quotient.high + (quotient.low - quotient.high*cos.low/cos.high)
}

// ToRadians is Math.toRadians.
func ToRadians(degrees float64) float64 { return float64(degrees * (math.Pi / 180)) }

// ToDegrees is Math.toDegrees.
func ToDegrees(radians float64) float64 { return float64(radians * (180 / math.Pi)) }
