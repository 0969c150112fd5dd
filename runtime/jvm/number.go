package jvm

import "math"

// DoubleToInt is toInt of a Double: it saturates, and NaN is 0.
func DoubleToInt(x float64) int32 {
	switch {
	case math.Abs(x) <= math.MaxInt32:
		return int32(x)
	case x > 0:
		return math.MaxInt32
	case x < 0:
		return math.MinInt32
	}
	return 0
}

// DoubleToLong is toLong of a Double: it saturates, and NaN is 0.
func DoubleToLong(x float64) int64 {
	switch {
	case math.Abs(x) < 1<<63:
		return int64(x)
	case x > 0:
		return math.MaxInt64
	case x < 0:
		return math.MinInt64
	}
	return 0
}

// Signum returns -1, 0 or 1. A floating zero or NaN is its own sign.
func Signum[T Integer | Floating](x T) T {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return x
}
