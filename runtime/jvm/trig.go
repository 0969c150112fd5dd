package jvm

import "math"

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
	k := mulAdd(x, 1/step1, rounder)
	entry := uint8(math.Float64bits(k)) + shift
	k = rounder - k
	rough := math.FMA(k, step1, x)
	r := math.FMA(k, step2, rough)
	rLow := mulAdd(k, step3, math.FMA(k, step2, rough-r))

	sin, cos := &sines[entry], &sines[entry+angles/4]
	slope := exactProduct(cos.high, r)
	sum := exactSum(sin.high, slope.high)
	r2 := float64(r * r)
	sinRest := mulAdd(r2, mulAdd(r2, -1.0/5040, 1.0/120), -1.0/6)
	cosRest := mulAdd(r2, mulAdd(r2, -1.0/720, 1.0/24), -0.5)
	small := mulAdd(cos.high, rLow, mulAdd(cos.low, r, sin.low)) + (sum.low + slope.low)
	return sum.high, mulAdd(r2, mulAdd(slope.high, sinRest, float64(sin.high*cosRest)), small)
}

// Sin is Math.sin.
func Sin(x float64) float64 {
	if !(math.Abs(x) < maxAngle) || x == 0 {
		return math.Sin(x)
	}
	high, low := sine(x, 0)
	return high + low
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !(math.Abs(x) < maxAngle) {
		return math.Cos(x)
	}
	high, low := sine(x, angles/4)
	return high + low
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !(math.Abs(x) < maxAngle) || x == 0 {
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
