package jbig

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errNotNumber = jvm.NumberFormatException.New("not a number")
	errNotFinite = jvm.NumberFormatException.New("Infinite or NaN")
	errBytes     = jvm.NumberFormatException.New("Zero length BigInteger, or a signum that does not fit")
)

func cutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

// asciiDigits rewrites the digits of other scripts, which Java also reads.
func asciiDigits(s string, radix int32) string {
	if jvm.IsASCII(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if digit := jvm.Digit(r, radix); digit >= 0 && r <= math.MaxUint16 {
			return rune(jvm.ForDigit(digit, radix))
		}
		return r
	}, s)
}

// ParseInt is BigInteger's constructor for text.
func ParseInt(s string, radix int32) (Int, error) {
	if n, err := jvm.ParseRadixQuiet[int64](s, radix); err == nil {
		return IntOf(n), nil
	}
	if len(s) > MaxDigits {
		return Int{}, errTooLarge
	}
	digits, _ := cutSign(s)
	if radix < 2 || radix > 36 || digits == "" ||
		strings.ContainsFunc(digits, func(r rune) bool { return r > math.MaxUint16 || jvm.Digit(r, radix) < 0 }) {
		return Int{}, errNotNumber
	}
	n, _ := new(big.Int).SetString(asciiDigits(s, radix), int(radix))
	return fromBig(n), nil
}

func (x Int) appendText(buf []byte, radix int) []byte {
	if x.large != nil {
		return append(buf, x.large.Text(radix)...)
	}
	return strconv.AppendInt(buf, x.small, radix)
}

// Text returns x in the radix, or in 10 if that is out of range.
func (x Int) Text(mem *udf.Arena, radix int32) string {
	if radix < 2 || radix > 36 {
		radix = 10
	}
	return mem.String(x.appendText(mem.Bytes(65), int(radix)))
}

// IntFromBytes reads a big-endian two's complement.
func IntFromBytes(b []int8) (Int, error) {
	if len(b) == 0 {
		return Int{}, errBytes
	}
	n := new(big.Int).SetBytes(jvm.Unsigned(b))
	if b[0] < 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(b))))
	}
	return fromBig(n), nil
}

// IntFromMagnitude reads a sign and a big-endian magnitude.
func IntFromMagnitude(sign int32, b []int8) (Int, error) {
	n := new(big.Int).SetBytes(jvm.Unsigned(b))
	if sign < -1 || sign > 1 || sign == 0 && n.Sign() != 0 {
		return Int{}, errBytes
	}
	if sign < 0 {
		n.Neg(n)
	}
	return fromBig(n), nil
}

// Bytes is toByteArray.
func (x Int) Bytes() []int8 {
	b := x.withoutSign().big().FillBytes(make([]byte, x.BitLength()/8+1))
	if x.Sign() < 0 {
		for i := range b {
			b[i] = ^b[i]
		}
	}
	return jvm.Signed(b)
}

// Parse is BigDecimal's constructor for text.
func Parse(s string) (Decimal, error) {
	if len(s) > MaxDigits {
		return Decimal{}, errTooLarge
	}
	s, negative := cutSign(asciiDigits(s, 10))
	var unscaled Int
	var scale int64
	end, digits, point := 0, 0, false
	for ; end < len(s) && (s[end]-'0' <= 9 || s[end] == '.' && !point); end++ {
		if s[end] == '.' {
			point = true
			continue
		}
		if unscaled.small, digits = unscaled.small*10+int64(s[end]-'0'), digits+1; point {
			scale++
		}
	}
	if digits == 0 {
		return Decimal{}, errNotNumber
	}
	if end < len(s) {
		exponent, err := jvm.ParseIntQuiet(s[end+1:])
		if scale -= int64(exponent); s[end]|0x20 != 'e' || err != nil || scale != int64(int32(scale)) {
			return Decimal{}, errNotNumber
		}
	}
	if digits > smallDigits {
		n, _ := new(big.Int).SetString(strings.Replace(s[:end], ".", "", 1), 10)
		unscaled = fromBig(n)
	}
	if negative {
		unscaled = unscaled.Neg()
	}
	return Decimal{unscaled, int32(scale)}, nil
}

// MustParse is Parse for text that the generator has checked.
func MustParse(s string) Decimal {
	x, err := Parse(s)
	if err != nil {
		panic(err)
	}
	return x
}

// FromDouble is BigDecimal.valueOf: the number that Double.toString spells.
func FromDouble(x float64) (Decimal, error) {
	size := math.Abs(x)
	plain := size >= 1e-3 && size < 1e7
	if n := math.Round(x * 1e8); x == 0 || plain && n/1e8 == x {
		return Decimal{IntOf(int64(n)), 8}.stripTo(1), nil
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return Decimal{}, errNotFinite
	}
	var scratch [32]byte
	digits, point := jvm.DoubleDigits(scratch[:], size)
	if len(digits) == 1 && !plain { // Scientific notation has a digit after the point.
		digits = append(digits, '0')
	}
	var n int64
	for _, digit := range digits {
		n = n*10 + int64(digit-'0')
	}
	if x < 0 {
		n = -n
	}
	return Decimal{IntOf(n), int32(len(digits) - point)}, nil
}

// FromBinary is BigDecimal's constructor for a double: its exact value.
func FromBinary(x float64) (Decimal, error) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return Decimal{}, errNotFinite
	}
	fraction, exponent := math.Frexp(x)
	n := int64(fraction * (1 << 53))
	for exponent -= 53; n%2 == 0 && exponent < 0; exponent++ {
		n /= 2
	}
	if exponent >= 0 {
		whole, err := IntOf(n).Shift(int64(exponent))
		return Decimal{unscaled: whole}, err
	}
	fives, err := Int{small: 5}.Pow(int32(-exponent))
	return Decimal{IntOf(n).Mul(fives), int32(-exponent)}, err
}

// Double returns the nearest double.
func (x Decimal) Double() float64 {
	if n := x.unscaled; n.large == nil && magnitude(n.small) < 1<<53 && uint32(x.scale) <= smallDigits {
		return float64(n.small) / float64(powersOfTen[x.scale])
	}
	return x.nearest(64)
}

// Float returns the nearest float.
func (x Decimal) Float() float32 { return float32(x.nearest(32)) }

func (x Decimal) nearest(size int) float64 {
	var scratch [32]byte
	text := strconv.AppendInt(append(x.unscaled.appendText(scratch[:0], 10), 'e'), -int64(x.scale), 10)
	f, _ := strconv.ParseFloat(string(text), size) // Out of range, it is an infinity.
	return f
}

// Text is toString.
func (x Decimal) Text(mem *udf.Arena) string {
	exponent := x.exponent()
	if x.scale >= 0 && exponent >= -6 {
		return x.plain(mem)
	}
	text := x.unscaled.appendText(mem.Bytes(40), 10)
	if x.Precision() > 1 {
		text = slices.Insert(text, len(text)-int(x.Precision())+1, '.')
	}
	if text = append(text, 'E'); exponent >= 0 {
		text = append(text, '+')
	}
	return mem.String(strconv.AppendInt(text, exponent, 10))
}

// EngineeringText is toEngineeringString, whose exponent is a multiple of three.
func (x Decimal) EngineeringText(mem *udf.Arena) string {
	exponent := x.exponent()
	if x.scale >= 0 && exponent >= -6 {
		return x.plain(mem)
	}
	excess := (exponent%3 + 3) % 3
	if x.Sign() == 0 && excess > 0 {
		excess -= 3 // A zero shows its scale after the point.
	}
	exponent -= excess
	mantissa, _ := New(x.unscaled, int32(int64(x.scale)+exponent)).PlainText(mem) // Its scale is small.
	if exponent == 0 {
		return mantissa
	}
	text := append(append(mem.Bytes(len(mantissa)+14), mantissa...), 'E')
	if exponent > 0 {
		text = append(text, '+')
	}
	return mem.String(strconv.AppendInt(text, exponent, 10))
}

// PlainText is toPlainString.
func (x Decimal) PlainText(mem *udf.Arena) (string, error) {
	if x.scale <= 0 {
		whole, err := x.Int()
		return whole.Text(mem, 10), err
	}
	if x.scale > MaxDigits {
		return "", errTooLarge
	}
	return x.plain(mem), nil
}

// plain writes a number whose scale is not negative.
func (x Decimal) plain(mem *udf.Arena) string {
	var scratch [24]byte
	digits, scale := x.unscaled.Abs().appendText(scratch[:0], 10), int(x.scale)
	text := mem.Bytes(max(len(digits), scale) + len("-0."))
	if x.Sign() < 0 {
		text = append(text, '-')
	}
	whole := max(len(digits)-scale, 0)
	if text = append(text, digits[:whole]...); whole == 0 {
		text = append(text, '0')
	}
	if scale > 0 {
		text = append(text, '.')
	}
	for range scale - len(digits) {
		text = append(text, '0')
	}
	return mem.String(append(text, digits[whole:]...))
}
