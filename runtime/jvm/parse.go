package jvm

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// ErrNumberFormat is the quiet form of every NumberFormatException.
var ErrNumberFormat = NumberFormatException.New("")

var errNullNumber = NumberFormatException.New("Cannot parse null string")

func inputError(class *Class, s, detail string) error {
	return &Exception{Class: class, Message: `For input string: "` + s + `"` + detail}
}

// IntegerText returns a string that is to be parsed as an integer, where null
// is a NumberFormatException.
func IntegerText(s udf.Null[string]) (string, error) {
	if !s.Valid {
		return "", errNullNumber
	}
	return s.V, nil
}

// ParseInt is Integer.parseInt.
func ParseInt(s string) (int32, error) {
	n, err := ParseIntQuiet(s)
	if err != nil {
		return 0, integerError(s, 10)
	}
	return n, nil
}

// ParseIntQuiet is [ParseInt] without a message.
func ParseIntQuiet(s string) (int32, error) {
	n, err := parseDecimal(s, math.MaxInt32)
	return int32(n), err
}

// ParseLong is Long.parseLong.
func ParseLong(s string) (int64, error) {
	n, err := ParseLongQuiet(s)
	if err != nil {
		return 0, integerError(s, 10)
	}
	return n, nil
}

// ParseLongQuiet is [ParseLong] without a message.
func ParseLongQuiet(s string) (int64, error) { return parseDecimal(s, math.MaxInt64) }

// ParseRadix parses an integer of any size in any radix.
func ParseRadix[T Integer](s string, radix int32) (T, error) {
	n, ok := parseSigned(s, radix)
	switch {
	case ok && n == int64(T(n)):
		return T(n), nil
	case ok && n == int64(int32(n)):
		return 0, NumberFormatException.New(fmt.Sprintf(`Value out of range. Value:"%s" Radix:%d`, s, radix))
	}
	return 0, integerError(s, radix)
}

// ParseRadixQuiet is [ParseRadix] without a message.
func ParseRadixQuiet[T Integer](s string, radix int32) (T, error) {
	if n, ok := parseSigned(s, radix); ok && n == int64(T(n)) {
		return T(n), nil
	}
	return 0, ErrNumberFormat
}

// ParseUnsigned is parseUnsignedInt and parseUnsignedLong.
func ParseUnsigned[T int32 | int64](s string, radix int32) (T, error) {
	if n, ok := parseMagnitude(strings.TrimPrefix(s, "+"), radix); ok && n == unsignedBits(T(n)) {
		return T(n), nil
	}
	return 0, integerError(s, radix)
}

// DecodeInteger is Integer.decode: 0x and # lead hexadecimal, and 0 octal.
func DecodeInteger[T Integer](s string) (T, error) {
	digits, negative := cutSign(s)
	radix := int32(10)
	switch {
	case strings.HasPrefix(digits, "0x"), strings.HasPrefix(digits, "0X"):
		digits, radix = digits[2:], 16
	case strings.HasPrefix(digits, "#"):
		digits, radix = digits[1:], 16
	case strings.HasPrefix(digits, "0"):
		radix = 8
	}
	if n, ok := parseWithSign(digits, negative, radix); ok && n == int64(T(n)) {
		return T(n), nil
	}
	return 0, integerError(s, radix)
}

func integerError(s string, radix int32) error {
	switch {
	case radix < minRadix:
		return NumberFormatException.New(fmt.Sprintf("radix %d less than Character.MIN_RADIX", radix))
	case radix > maxRadix:
		return NumberFormatException.New(fmt.Sprintf("radix %d greater than Character.MAX_RADIX", radix))
	case radix != 10:
		return inputError(NumberFormatException, s, " under radix "+strconv.Itoa(int(radix)))
	}
	return inputError(NumberFormatException, s, "")
}

func cutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

// parseDecimal reads a number from ^largest to largest.
func parseDecimal(s string, largest int64) (int64, error) {
	const zeros, pastNine = '0' * word.LowBits, (0x80 - 10) * word.LowBits
	digits, negative := cutSign(s)
	if len(digits) > 16 || !word.Padded(digits) {
		return parseAnyDecimal(s, largest)
	}
	// Shifting drops the bytes past the last digit, and puts zeros before the first.
	var first uint64
	last := (word.At(digits, 0).Word(0) ^ zeros) << (-8 * len(digits) & 63)
	if len(digits) > 8 {
		first, last = last, word.At(digits, len(digits)-8).Word(0)^zeros
	}
	if (first|last)&word.HighBits != 0 { // Java reads the digits of every script.
		return parseAnyDecimal(s, largest)
	}
	n := int64(word.Number(last, 10))
	if first != 0 {
		n += 1e8 * int64(word.Number(first, 10))
	}
	if ((first+pastNine)|(last+pastNine))&word.HighBits != 0 || n-int64(word.Bit(negative)) > largest {
		return 0, ErrNumberFormat
	}
	if negative {
		n = -n
	}
	return n, nil
}

func parseAnyDecimal(s string, largest int64) (int64, error) {
	if n, ok := parseSigned(s, 10); ok && ^largest <= n && n <= largest {
		return n, nil
	}
	return 0, ErrNumberFormat
}

func parseSigned(s string, radix int32) (int64, bool) {
	digits, negative := cutSign(s)
	return parseWithSign(digits, negative, radix)
}

func parseWithSign(digits string, negative bool, radix int32) (int64, bool) {
	n, ok := parseMagnitude(digits, radix)
	if negative {
		return -int64(n), ok && n <= 1<<63
	}
	return int64(n), ok && n <= math.MaxInt64
}

func parseMagnitude(digits string, radix int32) (n uint64, ok bool) {
	for c := range Chars(digits) {
		d := Digit(c, radix)
		if d < 0 || n >= math.MaxUint64/maxRadix && n > (math.MaxUint64-uint64(d))/uint64(radix) {
			return 0, false
		}
		n = n*uint64(radix) + uint64(d)
	}
	return n, digits != ""
}

// ParseBoolean is Scala's toBoolean, which accepts only true and false.
func ParseBoolean(s string) (bool, error) {
	value, err := ParseBooleanQuiet(s)
	if err != nil {
		return false, inputError(IllegalArgumentException, s, "")
	}
	return value, nil
}

var errNotBoolean = IllegalArgumentException.New("")

// ParseBooleanQuiet is [ParseBoolean] without a message.
func ParseBooleanQuiet(s string) (bool, error) {
	if value := EqualsIgnoreCase(s, "true"); value || EqualsIgnoreCase(s, "false") {
		return value, nil
	}
	return false, errNotBoolean
}
