package jregex

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// This file holds the steps that a Program is made of.

// Spans holds the start and end of each group, counted from 1. It is made of
// bytes so that an arena can supply it.
type Spans []byte

const spanSize = 8

// Set records a group. An end of -1 says that it took no part in the match.
func (g Spans) Set(group, start, end int) {
	binary.LittleEndian.PutUint64(g[(group-1)*spanSize:], uint64(uint32(start))|uint64(end)<<32)
}

func (g Spans) get(group int) (start, end int) {
	span := binary.LittleEndian.Uint64(g[(group-1)*spanSize:])
	return int(int32(span)), int(int32(span >> 32))
}

// NextChar returns the position after the code point at i.
func NextChar(s string, i int) int {
	for i++; i < len(s) && !utf8.RuneStart(s[i]); {
		i++
	}
	return i
}

// PrevChar returns the position of the code point before i, but not below floor.
func PrevChar(s string, floor, i int) int {
	for i--; i > floor && !utf8.RuneStart(s[i]); {
		i--
	}
	return i
}

// NextUnit returns the position one UTF-16 unit after i.
func NextUnit(s string, i int) int {
	if i+3 < len(s) && s[i] >= 0xF0 {
		return i + 2
	}
	return NextChar(s, i)
}

// PrevUnit returns the position one UTF-16 unit before i.
func PrevUnit(s string, i int) int {
	start := PrevChar(s, 0, i)
	if i-start == 4 {
		return start + 2
	}
	return start
}

func insidePair(s string, i int) bool {
	return i >= 2 && i+1 < len(s) && !utf8.RuneStart(s[i]) && s[i-2] >= 0xF0
}

// runeBefore returns the code point that ends at i.
func runeBefore(s string, i int) rune {
	r, _ := syntax.DecodeRune(s[PrevChar(s, 0, i):])
	if insidePair(s, i) {
		r, _ = utf16.EncodeRune(r)
	}
	return r
}

// cut is s[start:end], where either may be inside a pair.
func cut(s string, start, end int) string { return cutOr(cutPairs, s, start, end) }

// cutOr takes its slow path as a parameter, which lets the compiler inline it.
func cutOr(slow func(string, int, int) string, s string, start, end int) string {
	if end < len(s) && !utf8.RuneStart(s[end]) || start < end && !utf8.RuneStart(s[start]) {
		return slow(s, start, end)
	}
	return s[start:end]
}

func cutPairs(s string, start, end int) string {
	var text []byte
	if start < end && insidePair(s, start) {
		low, size := syntax.DecodeRune(s[start:])
		text, start = jvm.AppendRune(text, low), start+size
	}
	if start < end && insidePair(s, end) {
		return string(jvm.AppendRune(append(text, s[start:end-2]...), runeBefore(s, end)))
	}
	return string(append(text, s[start:end]...))
}

// unitIndex returns the UTF-16 index of position i.
func unitIndex(s string, i int) int32 {
	if insidePair(s, i) {
		return jvm.Length(s[:i-2]) + 1
	}
	return jvm.Length(s[:i])
}

// Until returns the position of the first c from i on, or else the end.
func Until(s string, i int, c byte) int {
	if n := strings.IndexByte(s[i:], c); n >= 0 {
		return i + n
	}
	return len(s)
}

// window returns up to eight bytes from i on, and where they really start: the
// last eight if fewer remain. The text must have that many.
func window(s string, i int) (w uint64, at int) {
	at = min(i, len(s)-8)
	return binary.LittleEndian.Uint64([]byte(s[at : at+8])), at
}

// UntilEither is Until for two bytes.
func UntilEither(s string, i int, a, b byte) int {
	for len(s) >= 8 && i < len(s) {
		w, at := window(s, i)
		if found := (word.Equal(w, a) | word.Equal(w, b)) >> (8 * (i - at)); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
		i = at + 8
	}
	for i < len(s) && s[i] != a && s[i] != b {
		i++
	}
	return i
}

// UntilLineEnd is Until for a line terminator.
func UntilLineEnd(s string, i int) int { return UntilInLine(s, i, '\n') }

// UntilInLine is Until for c or a line terminator.
func UntilInLine(s string, i int, c byte) int {
	for i < len(s) {
		if len(s) >= 8 {
			// A terminator starts with a byte that is at most '\r' or not ASCII.
			w, at := window(s, i)
			suspects := ((w - word.LowBits*('\r'+1)) | w | word.Equal(w, c)) & word.HighBits >> (8 * (i - at))
			if suspects == 0 {
				i = at + 8
				continue
			}
			i += bits.TrailingZeros64(suspects) / 8
		}
		if s[i] == c || terminatorSize(s, i) > 0 {
			break
		}
		i++
	}
	return i
}

// terminatorSize returns the size of the line terminator at i, or 0.
func terminatorSize(s string, i int) int {
	switch rest := s[i:]; {
	case rest[0] == '\n', rest[0] == '\r':
		return 1
	case rest[0] < utf8.RuneSelf:
	case strings.HasPrefix(rest, "\u0085"):
		return 2
	case strings.HasPrefix(rest, "\u2028"), strings.HasPrefix(rest, "\u2029"):
		return 3
	}
	return 0
}

func insideCRLF(s string, i int) bool { return i > 0 && s[i] == '\n' && s[i-1] == '\r' }

// AtEnd is $: the end, or before a final line terminator.
func AtEnd(s string, i int) bool {
	return i == len(s) || len(s)-i <= 3 && beforeFinalTerminator(s, i)
}

func beforeFinalTerminator(s string, i int) bool {
	return s[i:] == "\r\n" || terminatorSize(s, i) == len(s)-i && !insideCRLF(s, i)
}

// AtLineEnd is $ in multiline mode.
func AtLineEnd(s string, i int) bool {
	return i == len(s) || terminatorSize(s, i) > 0 && !insideCRLF(s, i)
}

// AtLineStart is ^ in multiline mode.
func AtLineStart(s string, i int) bool {
	return i < len(s) && (i == 0 || terminatorSize(s, PrevChar(s, 0, i)) > 0 && !insideCRLF(s, i))
}

var wordBytes = ByteSet("0-9A-Z_a-z")

// AtBoundary is \b, for which every script has letters, unlike for \w.
func AtBoundary(s string, i int) bool {
	var before, after byte
	if i > 0 {
		before = s[i-1]
	}
	if i < len(s) {
		after = s[i]
	}
	if before|after < utf8.RuneSelf {
		return wordBytes[before] != wordBytes[after]
	}
	return atBoundary(s, i, syntax.LetterOrDigit())
}

// AtUnicodeBoundary is \b with the flag U.
func AtUnicodeBoundary(s string, i int) bool { return atBoundary(s, i, syntax.UnicodeWord()) }

func atBoundary(s string, i int, letters syntax.Set) bool {
	isWord := func(r rune, markAt int) bool {
		return r == '_' || letters.Has(r) || syntax.Marks().Has(r) && hasBase(s, markAt)
	}
	after, _ := syntax.DecodeRune(s[i:])
	return (i > 0 && isWord(runeBefore(s, i), PrevUnit(s, i))) != (i < len(s) && isWord(after, i))
}

// hasBase reports whether the marks up to i follow a letter or digit.
func hasBase(s string, i int) bool {
	for {
		r, _ := syntax.DecodeRune(s[i:])
		if i == 0 || !syntax.Marks().Has(r) {
			return syntax.LetterOrDigit().Has(r)
		}
		i = PrevUnit(s, i)
	}
}

// HasPrefixFold reports whether s starts with lower, ignoring ASCII case.
func HasPrefixFold(s, lower string) bool {
	if len(s) < len(lower) {
		return false
	}
	for i := range len(lower) {
		if c := s[i]; c != lower[i] && (c-'A' > 'Z'-'A' || c|0x20 != lower[i]) {
			return false
		}
	}
	return true
}

// Again matches s[start:end] once more at i, for a backreference with the
// given flags. It returns the position after it, or -1.
func Again(s string, i, start, end int, flags syntax.Flags) int {
	if end < 0 {
		return -1
	}
	for start < end {
		if i == len(s) {
			return -1
		}
		want, got := rune(s[start]), rune(s[i])
		if want|got < utf8.RuneSelf {
			start, i = start+1, i+1
		} else {
			start, i = NextUnit(s, start), NextUnit(s, i)
			want, got = runeBefore(s, start), runeBefore(s, i)
		}
		if want != got && syntax.Fold(want, flags) != syntax.Fold(got, flags) {
			return -1
		}
	}
	return i
}

// DeadEnds remembers the positions at which a loop has failed, which bounds
// backtracking. It allocates only once an input has proved troublesome.
type DeadEnds struct {
	failures  int
	positions []uint64
}

// Add records a failure at i.
func (d *DeadEnds) Add(s string, i int) {
	if d.failures++; d.failures > 64+2*len(s) {
		if d.positions == nil {
			d.positions = make([]uint64, len(s)/64+1)
		}
		d.positions[i/64] |= 1 << (i % 64)
	}
}

// Has reports whether a failure at i is on record.
func (d *DeadEnds) Has(i int) bool { return d.positions != nil && d.positions[i/64]&(1<<(i%64)) != 0 }
