package jvm

import (
	"iter"
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Masks for working on eight bytes at a time.
const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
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

func load32(s string) uint32 {
	_ = s[3]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

// A string of 4 to shortSize bytes is handled as four pieces of four bytes that
// overlap, because a branch on the lengths of words is usually mispredicted.
const shortSize = 16

// shortOffsets places the two pieces between the first and the last.
func shortOffsets(n int) (second, third int) {
	step := n >> 3 << 2
	return step, n - 4 - step
}

// IsASCII reports whether byte offsets into s are also UTF-16 indexes.
func IsASCII(s string) bool {
	n := len(s)
	switch {
	case n > shortSize:
		var seen uint64
		for ; len(s) > 48 && seen&highBits == 0; s = s[32:] {
			seen |= load64(s) | load64(s[8:]) | load64(s[16:]) | load64(s[24:])
		}
		// Six words cover what is left, however long it is.
		last := len(s) - 16
		seen |= load64(s) | load64(s[8:]) | load64(s[last/2:]) | load64(s[last/2+8:]) | load64(s[last:]) | load64(s[last+8:])
		return seen&highBits == 0
	case n >= 4:
		second, third := shortOffsets(n)
		return (load32(s)|load32(s[second:])|load32(s[third:])|load32(s[n-4:]))&(highBits>>32) == 0
	case n > 0:
		return s[0]|s[n/2]|s[n-1] < utf8.RuneSelf
	}
	return true
}

// Length returns the number of UTF-16 units in s. Length(s[:i]) is the index
// of byte offset i.
func Length(s string) int32 {
	if IsASCII(s) {
		return int32(len(s))
	}
	n, last := 0, len(s)-8
	if last < 0 {
		for i := range len(s) {
			n += byteUnits(s[i])
		}
		return int32(n)
	}
	i := 0
	for ; i < last; i += 8 {
		n += wordUnits(load64(s[i:]))
	}
	// The bytes counted already become zeros, each of which is one unit.
	counted := i - last
	return int32(n + wordUnits(load64(s[last:])>>(8*counted)) - counted)
}

// byteUnits counts a character's units at its first byte.
func byteUnits(b byte) int {
	return int("\x01\x01\x01\x01\x01\x01\x01\x01\x00\x00\x00\x00\x01\x01\x01\x02"[b>>4])
}

// wordUnits is the sum of byteUnits over eight bytes.
func wordUnits(w uint64) int {
	trailing := w &^ (w << 1) & highBits
	pairs := w & (w << 1) & (w << 2) & (w << 3) & highBits
	return 8 - bits.OnesCount64(trailing) + bits.OnesCount64(pairs)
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
		units := wordUnits(load64(s[offset:]))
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
	for ; len(s) >= 4 && load32(s)&(highBits>>32) == 0; s = s[4:] {
		h = h*(31*31*31*31) + int32(s[0])*(31*31*31) + int32(s[1])*(31*31) + int32(s[2])*31 + int32(s[3])
	}
	for c := range Chars(s) {
		h = 31*h + int32(c)
	}
	return h
}
