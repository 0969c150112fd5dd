package jvm

import "math"

// Java specifies these functions as having the results of fdlibm, so they use
// its approximations and its order of rounding.

const (
	halfPi    = 0x1.921fb54442d18p0
	halfPiLow = 0x1.1a62633145c07p-54
)

// upperWord keeps the 21 leading bits of x, whose square is then exact.
func upperWord(x float64) float64 { return math.Float64frombits(math.Float64bits(x) >> 32 << 32) }

// arcsineRest approximates asin(x)/x - 1 from t, the square of x, up to 1/4.
func arcsineRest(t float64) float64 {
	p := mulAdd(t, 3.47933107596021167570e-05, 7.91534994289814532176e-04)
	p = mulAdd(t, mulAdd(t, p, -4.00555345006794114027e-02), 2.01212532134862925881e-01)
	p = mulAdd(t, mulAdd(t, p, -3.25565818622400915405e-01), 1.66666666666666657415e-01)
	q := mulAdd(t, 7.70381505559019352791e-02, -6.88283971605453293030e-01)
	q = mulAdd(t, mulAdd(t, q, 2.02094576023350569471e+00), -2.40339491173441421878e+00)
	return t * p / mulAdd(t, q, 1)
}

// splitRoot splits root, the square root of t, into its upper word and the rest.
func splitRoot(t, root float64) (high, low float64) {
	high = upperWord(root)
	return high, mulAdd(-high, high, t) / (root + high)
}

// Asin is Math.asin.
func Asin(x float64) float64 {
	size := math.Abs(x)
	if size < 0.5 {
		return mulAdd(x, arcsineRest(x*x), x)
	}
	t := (1 - size) / 2
	root, rest := math.Sqrt(t), arcsineRest(t)
	if size >= 0x1.f3333p-1 {
		return math.Copysign(halfPi-(2*mulAdd(root, rest, root)-halfPiLow), x)
	}
	high, low := splitRoot(t, root)
	return math.Copysign(halfPi/2-(float64(2*root*rest)-(halfPiLow-2*low)-(halfPi/2-2*high)), x)
}

// Acos is Math.acos.
func Acos(x float64) float64 {
	size := math.Abs(x)
	if size < 0.5 {
		return halfPi - (x - mulAdd(-x, arcsineRest(x*x), halfPiLow))
	}
	t := (1 - size) / 2
	root, rest := math.Sqrt(t), arcsineRest(t)
	switch {
	case x == 1:
		return 0
	case x < 0:
		return 2*halfPi - 2*(root+mulAdd(rest, root, -halfPiLow))
	}
	high, low := splitRoot(t, root)
	return 2 * (high + mulAdd(rest, root, low))
}

// Atan is Math.atan.
func Atan(x float64) float64 {
	// atan(size) is base plus the arctangent of a small t.
	var base wide
	t := math.Abs(x)
	switch {
	case t < 7.0/16:
	case t < 11.0/16:
		base, t = wide{4.63647609000806093515e-01, 2.26987774529616870924e-17}, (2*t-1)/(2+t)
	case t < 19.0/16:
		base, t = wide{halfPi / 2, halfPiLow / 2}, (t-1)/(t+1)
	case t < 39.0/16:
		base, t = wide{9.82793723247329054082e-01, 1.39033110312309984516e-17}, (t-1.5)/mulAdd(1.5, t, 1)
	default:
		base, t = wide{halfPi, halfPiLow}, -1/t
	}
	z := t * t
	w := z * z
	even := mulAdd(w, mulAdd(w, 1.62858201153657823623e-02, 4.97687799461593236017e-02), 6.66107313738753120669e-02)
	even = mulAdd(w, mulAdd(w, even, 9.09088713343650656196e-02), 1.42857142725034663711e-01)
	even = mulAdd(w, even, 3.33333333333329318027e-01)
	odd := mulAdd(w, mulAdd(w, -3.65315727442169155270e-02, -5.83357013379057348645e-02), -7.69187620504482999495e-02)
	odd = mulAdd(w, mulAdd(w, odd, -1.11111104054623557880e-01), -1.99999999998764832476e-01)
	series := mulAdd(z, even, float64(w*odd))
	return math.Copysign(base.high-(mulAdd(t, series, -base.low)-t), x)
}

// Atan2 is Math.atan2.
func Atan2(y, x float64) float64 {
	if x == 0 || y == 0 || !IsFinite(x) || !IsFinite(y) {
		return math.Atan2(y, x)
	}
	angle := Atan(math.Abs(y / x))
	if x < 0 {
		angle = 2*halfPi - (angle - 2*halfPiLow)
	}
	return math.Copysign(angle, y)
}

// Hypot is Math.hypot.
func Hypot(x, y float64) float64 {
	a, b := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
	switch {
	case b == 0 || !(a < b*0x1p60):
		return math.Hypot(x, y)
	case a > 0x1p500:
		return Hypot(a*0x1p-600, b*0x1p-600) * 0x1p600
	case b < 0x1p-500:
		return Hypot(a*0x1p600, b*0x1p600) * 0x1p-600
	}
	if difference := a - b; difference <= b {
		aHigh, bHigh := upperWord(2*a), upperWord(b)
		rest := mulAdd(aHigh, b-bHigh, float64((2*a-aHigh)*b))
		return math.Sqrt(mulAdd(aHigh, bHigh, mulAdd(difference, difference, rest)))
	}
	high := upperWord(a)
	return math.Sqrt(mulAdd(high, high, mulAdd(b, b, float64((a-high)*(a+high)))))
}

// Cbrt is Math.cbrt.
func Cbrt(x float64) float64 {
	size := math.Abs(x)
	switch {
	case !isPositiveFinite(size):
		return x
	case size < 0x1p-1022:
		return Cbrt(x*0x1p54) * 0x1p-18
	}
	// A third of the exponent gives 5 bits, a rational step 23 and Newton's 53.
	t := math.Float64frombits((math.Float64bits(size)>>32/3 + 715094163) << 32)
	s := mulAdd(t*t/size, t, 19.0/35)
	t *= 5.0/14 + 45.0/28/(s+99.0/70-864.0/1225/s)
	t = math.Float64frombits(math.Float64bits(upperWord(t)) + 1<<32)
	r := size / (t * t)
	return math.Copysign(mulAdd(t, (r-t)/(t+t+r), t), x)
}
