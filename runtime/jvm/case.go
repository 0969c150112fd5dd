package jvm

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// mapCase changes the case of the letters from first on. It passes text that is
// not ASCII to general.
func mapCase(mem *udf.Arena, s string, first byte, general func(*udf.Arena, string) string) string {
	if !word.Padded(s) || s[0] >= utf8.RuneSelf {
		return general(mem, s)
	}
	const step = 16
	buf := mem.Bytes((len(s) + step - 1) &^ (step - 1)) // No more, since a direct call takes it from the heap.
	toFirst := uint64(0x80-first) * word.LowBits
	pastLast := toFirst - 26*word.LowBits
	var seen uint64
	for at := 0; ; at += step {
		from, to := word.At(s, at), word.In(buf, at)
		a, b := from.Word(0), from.Word(1)
		to.SetWord(0, a^((a+toFirst)^(a+pastLast))&word.HighBits>>2)
		to.SetWord(1, b^((b+toFirst)^(b+pastLast))&word.HighBits>>2)
		if left := len(s) - at; left <= step {
			if mask := word.Mask(left); (seen|a&mask.Word(0)|b&mask.Word(1))&word.HighBits != 0 {
				return general(mem, s)
			}
			return mem.String(buf[:len(s)])
		}
		seen |= a | b
	}
}

// ToUpper is String.toUpperCase.
func ToUpper(mem *udf.Arena, s string) string { return mapCase(mem, s, 'a', upperRunes) }

func upperRunes(mem *udf.Arena, s string) string {
	buf := mem.Bytes(2 * len(s))
	for i := 0; i < len(s); {
		if b := s[i]; b < utf8.RuneSelf {
			buf = append(buf, b+byte(caseShifts[b].toUpper))
			i++
			continue
		}
		r, size := DecodeRune(s[i:])
		if has(r, expands) {
			buf = append(buf, expansions[r]...)
		} else {
			buf = AppendRune(buf, UpperChar(r))
		}
		i += size
	}
	return mem.String(buf)
}

// ToLower is String.toLowerCase.
func ToLower(mem *udf.Arena, s string) string { return mapCase(mem, s, 'A', lowerRunes) }

func lowerRunes(mem *udf.Arena, s string) string {
	buf := mem.Bytes(2 * len(s))
	for i := 0; i < len(s); {
		if b := s[i]; b < utf8.RuneSelf {
			buf = append(buf, b+byte(caseShifts[b].toLower))
			i++
			continue
		}
		r, size := DecodeRune(s[i:])
		switch {
		case r == 'İ':
			buf = append(buf, "i\u0307"...)
		case r == 'Σ' && casedInWord(s[:i], true) && !casedInWord(s[i+size:], false):
			buf = append(buf, "ς"...)
		default:
			buf = AppendRune(buf, LowerChar(r))
		}
		i += size
	}
	return mem.String(buf)
}

// casedInWord reports whether the word that a sigma is in has a cased letter
// in s, which precedes the sigma if backward is set and else follows it.
// Java's words are runs of letters and numbers, which one punctuation mark may
// join: "a.b" and "1,5" are words, and "a.5" is not.
func casedInWord(s string, backward bool) bool {
	previous, joiner, marked := letter, trait(0), false
	for s != "" {
		r, size := DecodeRune(s)
		if backward {
			r, size = DecodeLastRune(s)
			s = s[:len(s)-size]
		} else {
			s = s[size:]
		}
		kind, joins := wordRole(r)
		switch {
		case kind == 0 && joins == 0:
			// A mark belongs to the letter or digit before it.
			category := CharType(r)
			isMark := category == nonSpacingMark || category == enclosingMark
			if !isMark && category != formatCharacter || isMark && !backward && joiner != 0 {
				return false
			}
			marked = marked || isMark && backward
		case kind == 0:
			if joiner != 0 || joins&previous == 0 || marked {
				return false
			}
			joiner = previous
		case joiner != 0 && kind != joiner:
			return false
		case has(r, upper|lower) && r != 'ª' && r != 'º' || IsTitleCase(r):
			return true
		default:
			previous, joiner, marked = kind, 0, false
		}
	}
	return false
}

// wordRole returns whether r is a letter or a digit, or else which it joins.
func wordRole(r rune) (kind, joins trait) {
	switch category := CharType(r); {
	case 0x3041 <= r && r <= 0x30FE || 0x4E00 <= r && r <= 0x9FA5 || 0xF900 <= r && r <= 0xFA2D || r == 0x3005:
		return 0, 0 // Kana and ideographs make words of their own.
	case IsLetter(r) || category == combiningMark:
		return letter, 0
	case decimalDigit <= category && category <= otherNumber:
		return digit, 0
	case r == '"' || r == '\'' || r == '.':
		return 0, letter | digit
	case r == ',' || r == 0x066B:
		return 0, digit
	case category == dashPunctuation || category == connectorPunctuation || r == 0xAD || r == 0x2027:
		return 0, letter
	}
	return 0, 0
}

// HasDotlessI reports whether i and I are different letters in the locale.
func (l Locale) HasDotlessI() bool { return l.Language == "tr" }

// ToUpperIn is String.toUpperCase in a locale.
func ToUpperIn(mem *udf.Arena, s string, locale Locale) string {
	if locale.HasDotlessI() {
		s = Replace(mem, s, "i", "İ")
	}
	return ToUpper(mem, s)
}

var turkishLower = strings.NewReplacer("I\u0307", "i", "İ", "i", "I", "ı")

// ToLowerIn is String.toLowerCase in a locale.
func ToLowerIn(mem *udf.Arena, s string, locale Locale) string {
	if locale.HasDotlessI() {
		s = turkishLower.Replace(s)
	}
	return ToLower(mem, s)
}

// Capitalize puts the first Char of s in upper case.
func Capitalize(mem *udf.Arena, s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if size == pairSize || !IsLowerCase(r) {
		return s
	}
	buf := blockRoom(mem, len(s)+1)
	if r < utf8.RuneSelf {
		buf = AppendString(buf, s)
		buf[0] = byte(UpperChar(r))
		return mem.String(buf)
	}
	return mem.String(append(AppendChar(buf, uint16(UpperChar(r))), s[size:]...))
}

// EqualsIgnoreCase is String.equalsIgnoreCase.
func EqualsIgnoreCase(a, b string) bool {
	x, y := firstCaseDifference(a, b)
	return x == y
}

// CompareIgnoreCase is String.compareToIgnoreCase.
func CompareIgnoreCase(a, b string) int32 {
	x, y := firstCaseDifference(a, b)
	beyondLatin1 := func(r rune) bool { return r > unicode.MaxLatin1 }
	switch {
	case x < 0 || y < 0:
		return Length(a) - Length(b)
	case x >= firstSupplementary && !strings.ContainsFunc(b, beyondLatin1):
		// Against a Latin-1 string the JVM compares units, not code points.
		x = rune(highHalf(x))
	case y >= firstSupplementary && !strings.ContainsFunc(a, beyondLatin1):
		y = rune(highHalf(y))
	}
	return x - y
}

// firstCaseDifference returns the first folded code points that differ, with
// -1 for a string's end.
func firstCaseDifference(a, b string) (x, y rune) {
	for x == y && x >= 0 {
		if a != "" && b != "" && a[0]|b[0] < utf8.RuneSelf {
			x, y = rune(a[0])+caseShifts[a[0]].toLower, rune(b[0])+caseShifts[b[0]].toLower
			a, b = a[1:], b[1:]
			continue
		}
		x, a = cutFolded(a)
		y, b = cutFolded(b)
	}
	return x, y
}

func cutFolded(s string) (folded rune, rest string) {
	if s == "" {
		return -1, ""
	}
	r, size := DecodeRune(s)
	return LowerChar(UpperChar(r)), s[size:]
}
