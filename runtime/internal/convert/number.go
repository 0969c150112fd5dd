package convert

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Exact is an integer of up to 128 bits, or a decimal.
type Exact struct {
	hi, lo   uint64 // the magnitude, unscaled
	scale    int32
	negative bool
	decimal  bool
}

// Unsigned returns the integer with the given halves.
func Unsigned(hi, lo uint64) Exact { return Exact{hi: hi, lo: lo} }

// Signed returns the integer with the given halves, in two's complement.
func Signed(hi int64, lo uint64) Exact {
	if hi >= 0 {
		return Unsigned(uint64(hi), lo)
	}
	lo, borrow := bits.Sub64(0, lo, 0)
	return Exact{hi: -uint64(hi) - borrow, lo: lo, negative: true}
}

// Decimal returns the decimal whose unscaled value is e.
func (e Exact) Decimal(scale int) Exact {
	e.scale, e.decimal = int32(scale), true
	return e
}

// small returns the unscaled value, if that and the unit are at most the limits.
func (e Exact) small(limit uint64, maxScale int32) (int64, bool) {
	n := int64(e.lo)
	if e.negative {
		n = -n
	}
	return n, e.hi == 0 && e.lo <= limit && 0 <= e.scale && e.scale <= maxScale
}

// Int reports whether e is exactly an int64.
func (e Exact) Int() (int64, bool) {
	if n, small := e.small(math.MaxInt64, 18); small {
		unit := int64(math.Pow10(int(e.scale)))
		return n / unit, n%unit == 0
	}
	return parseInt(e.String())
}

// Float returns e as a float of 32 or 64 bits. A decimal gets the nearest one,
// and an integer must fit exactly.
func (e Exact) Float(size int) (float64, bool) {
	// The quotient of two floats that are exact is the nearest there is.
	limit, maxScale := uint64(1<<53), int32(22)
	if size == 32 {
		limit, maxScale = 1<<24, 10
	}
	if n, small := e.small(limit, maxScale); small {
		return float64(n) / math.Pow10(int(e.scale)), true
	}
	numeral := e.String()
	f, err := strconv.ParseFloat(numeral, size)
	return f, err == nil && (e.decimal || strconv.FormatFloat(f, 'f', 0, 64) == numeral)
}

func (e Exact) String() string {
	var buffer [48]byte
	return string(e.Append(buffer[:0]))
}

// Append appends every digit of e.
func (e Exact) Append(dst []byte) []byte {
	if e.negative {
		dst = append(dst, '-')
	}
	start, scale := len(dst), int(e.scale)
	dst = appendUint128(dst, e.hi, e.lo)
	if scale <= 0 {
		return append(dst, strings.Repeat("0", -scale)...)
	}
	dst = padded(dst, start, scale+1)
	return slices.Insert(dst, len(dst)-scale, '.')
}

func appendUint128(dst []byte, hi, lo uint64) []byte {
	if hi == 0 {
		return strconv.AppendUint(dst, lo, 10)
	}
	const base, digits = 1e19, 19
	quotient, rest := bits.Div64(hi%base, lo, base)
	dst = appendUint128(dst, hi/base, quotient)
	return padded(strconv.AppendUint(dst, rest, 10), len(dst), digits)
}

// padded puts zeros before the digits at start until there are width of them.
func padded(dst []byte, start, width int) []byte {
	for len(dst)-start < width {
		dst = slices.Insert(dst, start, '0')
	}
	return dst
}

// Whole reports whether f is exactly an int64.
func Whole(f float64) (int64, bool) {
	return int64(f), f == math.Trunc(f) && -1<<63 <= f && f < 1<<63
}

// Narrow reports whether f is in the range of a float of 32 or 64 bits.
func Narrow(f float64, size int) (float64, bool) {
	return f, size == 64 || math.IsInf(f, 0) == math.IsInf(float64(float32(f)), 0)
}

func parseInt(numeral string) (int64, bool) {
	whole, fraction, _ := strings.Cut(numeral, ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	return n, err == nil && strings.Trim(fraction, "0") == ""
}
