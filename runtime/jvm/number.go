package jvm

import (
	"cmp"
	"math"
	"math/bits"
	"strconv"

	"github.com/udfgen/udfgen/runtime/udf"
)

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

// Abs returns the magnitude of n, which overflows for the least value.
func Abs[T Integer](n T) T { return max(n, -n) }

// Round is Math.round of a Double: halves go up.
func Round(x float64) int64 {
	floor := math.Floor(x)
	n := DoubleToLong(floor)
	if x-floor >= 0.5 {
		n++
	}
	return n
}

// RoundFloat is Math.round of a Float.
func RoundFloat(x float32) int32 { return DoubleToInt(math.Floor(float64(x) + 0.5)) }

// IsFinite reports whether x is neither infinite nor NaN.
func IsFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// IsWhole reports whether x is an integer.
func IsWhole(x float64) bool { return x-math.Floor(x) == 0 }

// DoubleBits is Double.doubleToLongBits, to which every NaN is the same.
func DoubleBits(x float64) int64 {
	if math.IsNaN(x) {
		return 0x7FF8 << 48
	}
	return int64(math.Float64bits(x))
}

// FloatBits is Float.floatToIntBits.
func FloatBits(x float32) int32 {
	if math.IsNaN(float64(x)) {
		return 0x7FC0 << 16
	}
	return int32(math.Float32bits(x))
}

// CompareDouble is Double.compare: -0.0 is below 0.0, and NaN above all else.
func CompareDouble(a, b float64) int32 {
	switch {
	case a < b:
		return -1
	case a > b:
		return 1
	}
	return CompareLong(DoubleBits(a), DoubleBits(b))
}

// CompareLong is Long.compare, and Integer.compare.
func CompareLong(a, b int64) int32 { return int32(cmp.Compare(a, b)) }

// LongHash is Long.hashCode.
func LongHash(n int64) int32 { return int32(n ^ n>>32) }

// DoubleHash is Double.hashCode.
func DoubleHash(x float64) int32 { return LongHash(DoubleBits(x)) }

// BooleanHash is Boolean.hashCode.
func BooleanHash(b bool) int32 {
	if b {
		return 1231
	}
	return 1237
}

// unsignedBits returns the two's complement of n, in n's own width.
func unsignedBits[T int32 | int64](n T) uint64 {
	if isInt(n) {
		return uint64(uint32(n))
	}
	return uint64(n)
}

func isInt[T int32 | int64](T) bool { return T(1)<<16<<16 == 0 }

// RadixString is Long.toString in a radix; an invalid one means ten.
func RadixString(mem *udf.Arena, n int64, radix int32) string {
	return mem.String(strconv.AppendInt(mem.Bytes(65), n, validRadix(radix)))
}

// UnsignedString is toHexString and its kin, which show the two's complement.
func UnsignedString[T int32 | int64](mem *udf.Arena, n T, radix int32) string {
	return mem.String(strconv.AppendUint(mem.Bytes(64), unsignedBits(n), validRadix(radix)))
}

func validRadix(radix int32) int {
	if radix < minRadix || radix > maxRadix {
		return 10
	}
	return int(radix)
}

// HighestOneBit keeps the highest bit of n that is set.
func HighestOneBit[T int32 | int64](n T) T {
	return T(uint64(1) << 63 >> bits.LeadingZeros64(unsignedBits(n)))
}
