package jtime

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// digitAt reads a digit of any script. Its size is 0 if there is none.
func digitAt(s string) (digit int64, size int) {
	switch {
	case s == "":
	case isDigit(s[0]):
		return int64(s[0] - '0'), 1
	case s[0] >= utf8.RuneSelf:
		if r, size := utf8.DecodeRuneInString(s); r <= math.MaxUint16 && jvm.Digit(r, 10) >= 0 {
			return int64(jvm.Digit(r, 10)), size
		}
	}
	return 0, 0
}

// parseDigits reads a minus sign and digits. The value stops at the largest uint64.
func parseDigits(s string) (n uint64, negative bool, width int) {
	if negative = signOf(s) < 0; negative {
		width = 1
	}
	start := width
	for digit, size := digitAt(s[width:]); size > 0; digit, size = digitAt(s[width:]) {
		n, width = timesTen(n, uint64(digit)), width+size
	}
	if width == start {
		return 0, negative, noMatch
	}
	return n, negative, width
}

func timesTen(n, digit uint64) uint64 {
	if n >= math.MaxUint64/10 {
		return math.MaxUint64
	}
	return 10*n + digit
}

// parseInteger reads a number as NumberFormat does, exponent and all, and
// narrows it: a Long wraps around, and a Double stops at the end of the range.
func parseInteger(s string) (value int32, width int) {
	if width = digitRun(s, 9); width > 0 && (width == len(s) || s[width] < 'E' && !isDigit(s[width])) {
		return int32(ScanDigits(s[:width])), width
	}
	n, negative, width := parseDigits(s)
	exact := true
	switch rest := strings.TrimPrefix(s, "-"); {
	case strings.HasPrefix(s, "NaN"):
		return 0, len("NaN")
	case strings.HasPrefix(rest, "∞"):
		n, width = math.MaxUint64, len(s)-len(rest)+len("∞")
	case width > 0 && strings.HasPrefix(s[width:], "E"):
		exponent, down, size := parseDigits(s[width+1:])
		if size < 0 {
			break
		}
		width += 1 + size
		for range min(exponent, 20) {
			if down {
				n, exact = n/10, exact && n%10 == 0
			} else {
				n = timesTen(n, 0)
			}
		}
	}
	switch {
	case n > math.MaxInt32 && (!exact || n > math.MaxInt64):
		if negative {
			return math.MinInt32, width
		}
		return math.MaxInt32, width
	case negative:
		return -int32(n), width
	}
	return int32(n), width
}
