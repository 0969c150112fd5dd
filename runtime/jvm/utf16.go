package jvm

import (
	"iter"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
)

const (
	firstHigh          = 0xD800
	firstLow           = 0xDC00
	lastLow            = 0xDFFF
	firstSupplementary = 0x10000
	halfLead           = 0xED // The first byte of an encoded half.
	pairLead           = 0xF0 // The least first byte of a pair.
	halfSize           = 3
	pairSize           = 4
)

func load64(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// IsASCII reports whether byte offsets into s are also UTF-16 indexes.
func IsASCII(s string) bool {
	var seen uint64
	if !word.Padded(s) {
		for i := range len(s) {
			seen |= uint64(s[i])
		}
		return seen < utf8.RuneSelf
	}
	if len(s) <= 16 {
		b, mask := word.At(s, 0), word.Mask(len(s))
		return (b.Word(0)&mask.Word(0)|b.Word(1)&mask.Word(1))&word.HighBits == 0
	}
	at := 0
	for ; len(s)-at > word.BlockSize && seen&word.HighBits == 0; at += word.BlockSize {
		b := word.At(s, at)
		seen = b.Word(0) | b.Word(1) | b.Word(2) | b.Word(3)
	}
	b, mask := word.At(s, at), word.Mask((len(s)-1)&(word.BlockSize-1)+1)
	return (seen|b.Word(0)&mask.Word(0)|b.Word(1)&mask.Word(1)|b.Word(2)&mask.Word(2)|b.Word(3)&mask.Word(3))&word.HighBits == 0
}

// Length returns the number of UTF-16 units in s. Length(s[:i]) is the index
// of byte offset i.
func Length(s string) int32 {
	if !word.Padded(s) {
		n := 0
		for i := range len(s) {
			n += byteUnits(s[i])
		}
		return int32(n)
	}
	const step = 16
	n := len(s)
	for at := 0; at < len(s); at += step {
		b, mask := word.At(s, at), word.Mask(step)
		if left := len(s) - at; left < step {
			mask = word.Mask(left)
		}
		// A masked byte becomes a zero, which is one unit.
		if x, y := b.Word(0)&mask.Word(0), b.Word(1)&mask.Word(1); (x|y)&word.HighBits != 0 {
			n += word.Sum(unitsByByte(x)+unitsByByte(y)) - step
		}
	}
	return int32(n)
}

// byteUnits counts a character's units at its first byte.
func byteUnits(b byte) int {
	return int("\x01\x01\x01\x01\x01\x01\x01\x01\x00\x00\x00\x00\x01\x01\x01\x02"[b>>4])
}

// unitsByByte is byteUnits of each byte of w.
func unitsByByte(w uint64) uint64 {
	trailing := w &^ (w << 1) & word.HighBits
	pairs := w & (w << 1) & (w << 2) & (w << 3) & word.HighBits
	return word.LowBits - trailing>>7 + pairs>>7
}

// Offset returns the byte offset of a UTF-16 index, or -1 if the index is
// outside 0..Length(s). For an index between the halves of a pair it returns
// the pair's offset, and inside is true.
func Offset(s string, index int32) (offset int, inside bool) {
	left := int(index)
	if uint(left) > uint(len(s)) {
		return -1, false
	}
	if IsASCII(s[:left]) {
		return left, false
	}
	for ; left > 8 && offset+8 <= len(s); offset += 8 {
		units := word.Sum(unitsByByte(load64(s[offset:])))
		if units > left {
			break
		}
		left -= units
	}
	for ; offset < len(s); offset++ {
		units := byteUnits(s[offset])
		if units > left {
			return offset, left == 1
		}
		left -= units
	}
	if left > 0 {
		return -1, false
	}
	return offset, false
}

// DecodeRune is utf8.DecodeRuneInString, but it also decodes a lone half.
func DecodeRune(s string) (r rune, size int) {
	if len(s) >= 2 && s[0]-0xC2 < 0xE0-0xC2 && !utf8.RuneStart(s[1]) { // Most alphabets take two bytes.
		return rune(s[0]&0x1F)<<6 | rune(s[1]&0x3F), 2
	}
	if len(s) >= halfSize && s[0] == halfLead {
		return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), halfSize
	}
	return utf8.DecodeRuneInString(s)
}

// DecodeLastRune is [DecodeRune] for the end of s.
func DecodeLastRune(s string) (r rune, size int) {
	if n := len(s); n >= halfSize && s[n-halfSize] == halfLead {
		return DecodeRune(s[n-halfSize:])
	}
	return utf8.DecodeLastRuneInString(s)
}

func highHalf(r rune) uint16 { return uint16(firstHigh + (r-firstSupplementary)>>10) }
func lowHalf(r rune) uint16  { return uint16(firstLow + r&0x3FF) }

func startsWithLow(s string) bool { return len(s) >= halfSize && s[0] == halfLead && s[1] >= 0xB0 }

func endsWithHigh[T string | []byte](s T) bool {
	n := len(s)
	return n >= halfSize && s[n-halfSize] == halfLead && s[n-2]&0xF0 == 0xA0
}

// splitsPair reports whether part could match, or join with, half of a pair.
func splitsPair(part string) bool { return startsWithLow(part) || endsWithHigh(part) }

// Chars yields the UTF-16 units of s.
func Chars(s string) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		// One call of yield lets the compiler inline the loop's body.
		for i := 0; i < len(s); {
			var c uint16
			if c, i = NextChar(s, i); !yield(c) {
				return
			}
		}
	}
}

// NextChar returns the unit at byte offset i, and the offset of the next.
func NextChar(s string, i int) (c uint16, next int) {
	if c, next = uint16(s[i]), i+1; c >= utf8.RuneSelf {
		c, next = nextChar(s, i)
	}
	return //nolint:nakedret // Naming the results would keep it from being inlined.
}

// nextChar decodes the unit at s[i], which is not ASCII. It treats the first
// two bytes of a pair as its high half and the last two as its low half.
func nextChar(s string, i int) (c uint16, next int) {
	if i >= 2 && s[i-2] >= 0xF0 {
		if r, size := utf8.DecodeRuneInString(s[i-2:]); size == pairSize {
			return lowHalf(r), i + 2
		}
	}
	r, size := DecodeRune(s[i:])
	if size == pairSize {
		return highHalf(r), i + 2
	}
	return uint16(r), i + size
}

// CodePoints yields the code points of s, lone halves included.
func CodePoints(s string) iter.Seq[rune] {
	return func(yield func(rune) bool) {
		for i := 0; i < len(s); {
			r, size := rune(s[i]), 1
			if r >= utf8.RuneSelf {
				r, size = DecodeRune(s[i:])
			}
			i += size
			if !yield(r) {
				return
			}
		}
	}
}

// WellFormed replaces each lone half with '?', as the JVM does when it encodes
// a string.
func WellFormed(s string) string {
	if strings.IndexByte(s, halfLead) < 0 || utf8.ValidString(s) {
		return s
	}
	buf := make([]byte, 0, len(s))
	for r := range CodePoints(s) {
		if utf16.IsSurrogate(r) {
			r = '?'
		}
		buf = utf8.AppendRune(buf, r)
	}
	return string(buf)
}

// Compare is String.compareTo: the difference of the first units that differ,
// or else of the lengths.
func Compare(a, b string) int32 {
	i, n := 0, min(len(a), len(b))
	for i+8 <= n && load64(a[i:]) == load64(b[i:]) {
		i += 8
	}
	for i < n && a[i] == b[i] {
		i++
	}
	if i == n {
		return Length(a[i:]) - Length(b[i:])
	}
	if a[i]|b[i] < utf8.RuneSelf {
		return int32(a[i]) - int32(b[i])
	}
	for i > 0 && !utf8.RuneStart(a[i]) {
		i--
	}
	j := i
	for i < len(a) && j < len(b) {
		var x, y uint16
		x, i = nextChar(a, i)
		y, j = nextChar(b, j)
		if x != y {
			return int32(x) - int32(y)
		}
	}
	return Length(a) - Length(b)
}

// StringHash is String.hashCode.
func StringHash(s string) int32 {
	var h int32
	if word.Padded(s) {
		at := 0
		for ; len(s)-at > 8 && word.At(s, at).Word(0)&word.HighBits == 0; at += 8 {
			h = h*powersOf31[8] + int32(word.Number(word.At(s, at).Word(0), 31))
		}
		// Zeros in front of the last bytes add nothing.
		left := len(s) - at
		if w := word.At(s, at).Word(0) << (-8 * left & 63); left <= 8 && w&word.HighBits == 0 {
			return h*powersOf31[left] + int32(word.Number(w, 31))
		}
		s = s[at:]
	}
	for c := range Chars(s) {
		h = 31*h + int32(c)
	}
	return h
}

var powersOf31 = func() (powers [9]int32) {
	for i, power := 0, int32(1); i < len(powers); i, power = i+1, 31*power {
		powers[i] = power
	}
	return powers
}()
