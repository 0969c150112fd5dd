package jvm

import (
	"math"
	"strconv"
	"strings"
)

// exactPowers holds the powers of ten that a Double holds exactly.
var exactPowers = [...]float64{
	1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
	1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
}

// ParseDouble is Double.parseDouble.
func ParseDouble(s string) (float64, error) {
	if x, ok := parseFloating(s, 64); ok {
		return x, nil
	}
	return 0, floatingError(s)
}

// ParseDoubleQuiet is [ParseDouble] without a message.
func ParseDoubleQuiet(s string) (float64, error) {
	if x, ok := parseFloating(s, 64); ok {
		return x, nil
	}
	return 0, ErrNumberFormat
}

// ParseFloat is Float.parseFloat.
func ParseFloat(s string) (float32, error) {
	if x, ok := parseFloating(s, 32); ok {
		return float32(x), nil
	}
	return 0, floatingError(s)
}

// ParseFloatQuiet is [ParseFloat] without a message.
func ParseFloatQuiet(s string) (float32, error) {
	if x, ok := parseFloating(s, 32); ok {
		return float32(x), nil
	}
	return 0, ErrNumberFormat
}

func floatingError(s string) error {
	s = Trim(s)
	unsigned, _ := cutSign(s)
	mantissa := unsigned[:len(unsigned)-len(strings.TrimLeft(unsigned, "0123456789."))]
	switch {
	case s == "":
		return NumberFormatException.New("empty String")
	case strings.Count(mantissa, ".") > 1:
		return NumberFormatException.New("multiple points")
	}
	return inputError(NumberFormatException, s, "")
}

func parseFloating(s string, bitSize int) (x float64, ok bool) {
	s, negative := cutSign(Trim(s))
	var mantissa uint64
	i, decimals := 0, 0
	for ; i < len(s) && s[i]-'0' <= 9; i++ {
		mantissa = 10*mantissa + uint64(s[i]-'0')
	}
	digits := i
	if i < len(s) && s[i] == '.' {
		for i++; i < len(s) && s[i]-'0' <= 9; i++ {
			mantissa = 10*mantissa + uint64(s[i]-'0')
		}
		decimals = i - digits - 1
		digits += decimals
	}
	switch {
	case digits == 0 && s == "NaN":
		return math.NaN(), true
	case digits == 0:
		x, ok = math.Inf(1), s == "Infinity"
	case i == len(s) && digits <= 15 && (bitSize == 64 || digits <= 7):
		// Both operands are exact, so the quotient is correctly rounded.
		x, ok = float64(int64(mantissa))/exactPowers[decimals], true
	default:
		x, ok = parseLiteral(s, i, bitSize)
	}
	if negative {
		x = -x
	}
	return x, ok
}

// parseLiteral parses an unsigned number whose first i bytes are a decimal.
// It checks Java's grammar first, because strconv allocates its errors.
func parseLiteral(s string, i, bitSize int) (float64, bool) {
	if suffix := s[len(s)-1] | 0x20; suffix == 'd' || suffix == 'f' {
		s = s[:len(s)-1]
	}
	rest, mark := s[i:], byte('e')
	if i == 1 && rest != "" && rest[0]|0x20 == 'x' {
		whole := strings.TrimLeft(rest[1:], hexDigits)
		tail := strings.TrimLeft(strings.TrimPrefix(whole, "."), hexDigits)
		if body := rest[1 : len(rest)-len(tail)]; s[0] != '0' || tail == "" || body == "" || body == "." {
			return 0, false
		}
		rest, mark = tail, 'p'
	}
	if rest != "" {
		exponent, _ := cutSign(rest[1:])
		if rest[0]|0x20 != mark || exponent == "" || strings.TrimLeft(exponent, hexDigits[:10]) != "" {
			return 0, false
		}
	}
	x, _ := strconv.ParseFloat(s, bitSize) // Out of range, it gives Java's infinity.
	return x, true
}

const hexDigits = "0123456789abcdefABCDEF"
