package jvm

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/udf"
)

// flipCase changes the case of the letters from first on in eight ASCII bytes.
func flipCase(w uint64, first byte) uint64 {
	fromFirst := w + uint64(0x80-first)*lowBits
	return w ^ fromFirst&^(fromFirst-26*lowBits)&highBits>>2
}

// mapASCII changes the case of the letters from first on, if s is ASCII.
func mapASCII(mem *udf.Arena, s string, first byte) (mapped string, ok bool) {
	n := len(s)
	if n == 0 || s[0] >= utf8.RuneSelf {
		return s, n == 0
	}
	buf := mem.Bytes(n)[:n]
	var seen uint64
	switch {
	case n > shortSize:
		for next := 0; next < n; next += 16 {
			i := min(next, n-16)
			from, to := s[i:i+16], buf[i:i+16]
			x, y := load64(from), load64(from[8:])
			binary.LittleEndian.PutUint64(to, flipCase(x, first))
			binary.LittleEndian.PutUint64(to[8:], flipCase(y, first))
			seen |= x | y
		}
	case n >= 4:
		second, third := shortOffsets(n)
		x, y := uint64(load32(s))|uint64(load32(s[second:]))<<32, uint64(load32(s[third:]))|uint64(load32(s[n-4:]))<<32
		seen, x, y = x|y, flipCase(x, first), flipCase(y, first)
		binary.LittleEndian.PutUint32(buf, uint32(x))
		binary.LittleEndian.PutUint32(buf[second:], uint32(x>>32))
		binary.LittleEndian.PutUint32(buf[third:], uint32(y))
		binary.LittleEndian.PutUint32(buf[n-4:], uint32(y>>32))
	default:
		seen = uint64(s[0]) | uint64(s[n/2])<<8 | uint64(s[n-1])<<16
		w := flipCase(seen, first)
		buf[0], buf[n/2], buf[n-1] = byte(w), byte(w>>8), byte(w>>16)
	}
	if seen&highBits != 0 {
		return mem.String(buf[:0]), false
	}
	return mem.String(buf), true
}

// ToUpper is String.toUpperCase.
func ToUpper(mem *udf.Arena, s string) string {
	if mapped, ok := mapASCII(mem, s, 'a'); ok {
		return mapped
	}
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
func ToLower(mem *udf.Arena, s string) string {
	if mapped, ok := mapASCII(mem, s, 'A'); ok {
		return mapped
	}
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
	return mem.String(append(AppendChar(mem.Bytes(len(s)+1), uint16(UpperChar(r))), s[size:]...))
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
