package jvm

import (
	"fmt"
	"unicode"
	"unicode/utf16"

	"github.com/udfgen/udfgen/runtime/udf"
)

// CodePoint is a Char or a code point; Character's methods take either.
type CodePoint interface{ uint16 | int32 }

// IsLetter is Character.isLetter.
func IsLetter[C CodePoint](c C) bool { return has(rune(c), letter) }

// IsDigit is Character.isDigit.
func IsDigit[C CodePoint](c C) bool { return has(rune(c), digit) }

// IsLetterOrDigit is Character.isLetterOrDigit.
func IsLetterOrDigit[C CodePoint](c C) bool { return has(rune(c), letter|digit) }

// IsUpperCase is Character.isUpperCase.
func IsUpperCase[C CodePoint](c C) bool { return has(rune(c), upper) }

// IsLowerCase is Character.isLowerCase.
func IsLowerCase[C CodePoint](c C) bool { return has(rune(c), lower) }

// IsWhitespace is Character.isWhitespace, which leaves out no-break spaces.
func IsWhitespace[C CodePoint](c C) bool { return has(rune(c), whitespace) }

// IsSpaceChar is Character.isSpaceChar.
func IsSpaceChar[C CodePoint](c C) bool { return unicode.Is(unicode.Z, rune(c)) }

// IsAlphabetic is Character.isAlphabetic.
func IsAlphabetic[C CodePoint](c C) bool { return has(rune(c), alphabetic) }

// IsIdeographic is Character.isIdeographic.
func IsIdeographic[C CodePoint](c C) bool {
	return IsAssigned(c) && unicode.Is(unicode.Ideographic, rune(c))
}

// IsTitleCase is Character.isTitleCase.
func IsTitleCase[C CodePoint](c C) bool { return CharType(c) == titlecaseLetter }

// IsAssigned is Character.isDefined.
func IsAssigned[C CodePoint](c C) bool { return has(rune(c), assigned) }

// IsControl is Character.isISOControl.
func IsControl[C CodePoint](c C) bool { return unicode.IsControl(rune(c)) }

// IsSurrogate reports whether c is half of a pair.
func IsSurrogate(c uint16) bool { return firstHigh <= c && c <= lastLow }

// IsHighSurrogate reports whether c is the first half of a pair.
func IsHighSurrogate(c uint16) bool { return firstHigh <= c && c < firstLow }

// IsLowSurrogate reports whether c is the second half of a pair.
func IsLowSurrogate(c uint16) bool { return firstLow <= c && c <= lastLow }

// IsIdentifierStart is Character.isJavaIdentifierStart.
func IsIdentifierStart[C CodePoint](c C) bool {
	category := CharType(c)
	return IsLetter(c) || category == letterNumber || category == currencySymbol || category == connectorPunctuation
}

// IsIdentifierPart is Character.isJavaIdentifierPart.
func IsIdentifierPart[C CodePoint](c C) bool {
	switch CharType(c) {
	case decimalDigit, nonSpacingMark, combiningMark, formatCharacter:
		return true
	}
	return IsIdentifierStart(c) || IsControl(c) && !IsWhitespace(c)
}

// CharType is Character.getType.
func CharType[C CodePoint](c C) int32 { return categoryOf(rune(c)) }

// UpperChar is Character.toUpperCase.
func UpperChar[C CodePoint](c C) C { return c + C(caseShifts[min(uint32(c), lastCased+1)].toUpper) }

// LowerChar is Character.toLowerCase.
func LowerChar[C CodePoint](c C) C { return c + C(caseShifts[min(uint32(c), lastCased+1)].toLower) }

// TitleChar is Character.toTitleCase.
func TitleChar[C CodePoint](c C) C {
	if title := unicode.ToTitle(rune(c)); IsAssigned(c) && IsAssigned(title) {
		return C(title)
	}
	return c
}

const (
	minRadix = 2
	maxRadix = 36
)

// Digit is Character.digit: the value of c in a radix, or -1.
func Digit[C CodePoint](c C, radix int32) int32 {
	value := digitValue(rune(c))
	if value >= radix || radix < minRadix || radix > maxRadix {
		return -1
	}
	return value
}

// AsDigit is [Digit] in radix 36.
func AsDigit(c uint16) int32 {
	if c-'0' <= 9 {
		return int32(c - '0')
	}
	return digitValue(rune(c))
}

func digitValue(r rune) int32 {
	const fullwidth = 'Ａ' - 'A'
	if 'Ａ' <= r && r <= 'ｚ' {
		r -= fullwidth
	}
	switch {
	case '0' <= r && r <= '9':
		return r - '0'
	case 'a' <= r|0x20 && r|0x20 <= 'z':
		return r | 0x20 - 'a' + 10
	case !IsDigit(r):
		return -1
	}
	// Every script's digits run from 0 to 9, but some runs adjoin.
	zero := r
	for IsDigit(zero - 1) {
		zero--
	}
	return (r - zero) % 10
}

const digitChars = "0123456789abcdefghijklmnopqrstuvwxyz"

// ForDigit is Character.forDigit.
func ForDigit(value, radix int32) uint16 {
	if value < 0 || value >= radix || radix < minRadix || radix > maxRadix {
		return 0
	}
	return uint16(digitChars[value])
}

// CharCount is Character.charCount.
func CharCount(r int32) int32 {
	if r >= firstSupplementary {
		return 2
	}
	return 1
}

// CodePointString is Character.toString of a code point.
func CodePointString(mem *udf.Arena, r int32) (string, error) {
	if uint32(r) > unicode.MaxRune {
		return "", IllegalArgumentException.New(fmt.Sprintf("Not a valid Unicode code point: 0x%X", uint32(r)))
	}
	return runeString(mem, r), nil
}

// CodePointAt is String.codePointAt.
func CodePointAt(s string, index int32) (int32, error) {
	at, inside := Offset(s, index)
	if uint(at) >= uint(len(s)) {
		return 0, indexError(index)
	}
	r, _ := DecodeRune(s[at:])
	if inside {
		_, r = utf16.EncodeRune(r)
	}
	return r, nil
}

// CodePointCount is String.codePointCount.
func CodePointCount(mem *udf.Arena, s string, from, until int32) (int32, error) {
	part, err := SubstringQuiet(mem, s, from, until)
	if err != nil {
		return 0, IndexOutOfBoundsException.New("")
	}
	var count int32
	for range CodePoints(part) {
		count++
	}
	return count, nil
}
