package jvm

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Room that AppendLong and AppendDouble need, with their scratch space.
const (
	maxLongSize   = 32
	maxDoubleSize = 40
)

// Integer is a JVM integer type.
type Integer interface{ int8 | int16 | int32 | int64 }

// Floating is Float or Double.
type Floating interface{ float32 | float64 }

// IntString is toString of an integer.
func IntString[T Integer](mem *udf.Arena, n T) string {
	return mem.String(AppendLong(mem.Bytes(maxLongSize), int64(n)))
}

// AppendLong appends n in decimal. It may overwrite buf's spare room.
func AppendLong(buf []byte, n int64) []byte {
	return AppendDigits(AppendSign(buf, n < 0), uint64(max(n, -n)), 1)
}

// AppendSign appends a minus if negative is set. Signs come at random, so it
// has no branch, and may overwrite a byte of buf's spare room.
func AppendSign(buf []byte, negative bool) []byte {
	return append(buf, '-')[:len(buf)+word.Bit(negative)]
}

// AppendDigits appends n in decimal, led by zeros to at least width digits.
// It may overwrite buf's spare room.
func AppendDigits(buf []byte, n uint64, width int) []byte {
	if n >= 1e8 || width > 8 {
		buf = AppendDigits(buf, n/1e8, width-8)
		n, width = n%1e8, 8
	}
	digits := eightDigits(n)
	skip := min(bits.TrailingZeros64(digits)/8, 8-max(width, 1))
	at := len(buf)
	buf = slices.Grow(buf, 8)[:at+8]
	binary.LittleEndian.PutUint64(buf[at:], (digits|'0'*word.LowBits)>>(uint(skip)*8&63))
	return buf[:at+8-skip]
}

// fourDigits spreads each number below 10,000 over four bytes, first digit lowest.
var fourDigits = func() (table [10_000]uint32) {
	for n := range uint32(len(table)) {
		table[n] = n/1000 | n/100%10<<8 | n/10%10<<16 | n%10<<24
	}
	return table
}()

// eightDigits is fourDigits for n < 1e8.
func eightDigits(n uint64) uint64 {
	return uint64(fourDigits[uint32(n)/10_000]) | uint64(fourDigits[uint32(n)%10_000])<<32
}

// DoubleString is Double.toString.
func DoubleString(mem *udf.Arena, x float64) string {
	return mem.String(AppendDouble(mem.Bytes(maxDoubleSize), x))
}

// FloatString is Float.toString.
func FloatString(mem *udf.Arena, x float32) string {
	return mem.String(appendFloating(mem.Bytes(maxDoubleSize), float64(x), 32))
}

// AppendDouble appends x as Double.toString spells it.
func AppendDouble(buf []byte, x float64) []byte {
	// Most data has few decimals, and then its digits are those of an integer.
	const scale, decimals = 1e6, 6
	size := math.Abs(x)
	if size < 1e-3 || size >= 1e7 {
		return appendFloating(buf, x, 64)
	}
	scaled := int64(float64(size*scale) + 0.5)
	if float64(scaled)/scale != size {
		if size > minShortest {
			return strconv.AppendFloat(AppendSign(buf, x < 0), size, 'f', -1, 64)
		}
		return appendFloating(buf, x, 64)
	}
	buf = append(AppendDigits(AppendSign(buf, x < 0), uint64(scaled)/scale, 1), '.')
	fraction := eightDigits(uint64(scaled)%scale) >> (8 * (8 - decimals))
	count := max(1, (bits.Len64(fraction)+7)/8)
	return binary.LittleEndian.AppendUint64(buf, fraction|'0'*word.LowBits)[:len(buf)+count]
}

func appendFloating(buf []byte, x float64, bitSize int) []byte {
	if math.IsNaN(x) {
		return append(buf, "NaN"...)
	}
	if math.Signbit(x) {
		buf, x = append(buf, '-'), -x
	}
	if x == 0 {
		return append(buf, "0.0"...)
	}
	if math.IsInf(x, 0) {
		return append(buf, "Infinity"...)
	}
	var scratch [maxDoubleSize]byte
	digits, point := decimalDigits(scratch[:0], x, bitSize)
	switch {
	case point > 7 || point < -2:
		buf = appendFraction(append(buf, digits[0]), digits[1:])
		return strconv.AppendInt(append(buf, 'E'), int64(point-1), 10)
	case point <= 0:
		return append(append(buf, "0.00"[:2-point]...), digits...)
	}
	for len(digits) < point {
		digits = append(digits, '0')
	}
	return appendFraction(append(buf, digits[:point]...), digits[point:])
}

func appendFraction(buf, digits []byte) []byte {
	if len(digits) == 0 {
		return append(buf, ".0"...)
	}
	return append(append(buf, '.'), digits...)
}
