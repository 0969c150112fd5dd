package jvm

import (
	"encoding/binary"
	"strings"
	"unicode"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Bytes match where Chars do, unless what is sought can match half of a pair.
// Then the search runs on copies in which every half is encoded on its own.

// halves returns s with each pair as two lone halves.
func halves(s string) string {
	buf := make([]byte, 0, 2*len(s))
	var scratch [halfSize]byte
	for c := range Chars(s) {
		buf = append(buf, AppendChar(scratch[:0], c)...)
	}
	return string(buf)
}

// pairs undoes halves.
func pairs(mem *udf.Arena, s string) string {
	buf := mem.Bytes(len(s))
	for r := range CodePoints(s) {
		buf = AppendRune(buf, r)
	}
	return mem.String(buf)
}

// Contains is String.contains.
func Contains(s, part string) bool {
	return strings.Contains(s, part) || splitsPair(part) && strings.Contains(halves(s), halves(part))
}

// HasPrefix is String.startsWith.
func HasPrefix(s, prefix string) bool {
	return strings.HasPrefix(s, prefix) || endsWithHigh(prefix) && strings.HasPrefix(halves(s), halves(prefix))
}

// HasSuffix is String.endsWith.
func HasSuffix(s, suffix string) bool {
	return strings.HasSuffix(s, suffix) || startsWithLow(suffix) && strings.HasSuffix(halves(s), halves(suffix))
}

// HasPrefixAt is String.startsWith at an index.
func HasPrefixAt(mem *udf.Arena, s, prefix string, index int32) bool {
	rest, err := SubstringFromQuiet(mem, s, index)
	return err == nil && HasPrefix(rest, prefix)
}

// RegionMatches is String.regionMatches.
func RegionMatches(mem *udf.Arena, ignoreCase bool, a string, aFrom int32, b string, bFrom, count int32) bool {
	if aFrom < 0 || bFrom < 0 || int(aFrom)+int(count) > int(Length(a)) || int(bFrom)+int(count) > int(Length(b)) {
		return false
	}
	a, b = Take(mem, Drop(mem, a, aFrom), count), Take(mem, Drop(mem, b, bFrom), count)
	return a == b || ignoreCase && EqualsIgnoreCase(a, b)
}

// StripPrefix returns s without one leading prefix.
func StripPrefix(mem *udf.Arena, s, prefix string) string {
	if !HasPrefix(s, prefix) {
		return s
	}
	return Drop(mem, s, Length(prefix))
}

// StripSuffix returns s without one trailing suffix.
func StripSuffix(mem *udf.Arena, s, suffix string) string {
	if !HasSuffix(s, suffix) {
		return s
	}
	return DropRight(mem, s, Length(suffix))
}

// indexAt turns the byte offset of a match, or -1, into an index.
func indexAt(s string, offset int) int32 {
	if offset <= 0 {
		return int32(offset)
	}
	return Length(s[:offset])
}

// IndexOf is String.indexOf.
func IndexOf(s, part string) int32 {
	if len(part) == 1 {
		return indexAt(s, strings.IndexByte(s, part[0]))
	}
	if splitsPair(part) {
		s, part = halves(s), halves(part)
	}
	return indexAt(s, strings.Index(s, part))
}

// LastIndexOf is String.lastIndexOf.
func LastIndexOf(s, part string) int32 {
	if splitsPair(part) {
		s, part = halves(s), halves(part)
	}
	return indexAt(s, strings.LastIndex(s, part))
}

// IndexFrom is String.indexOf from an index.
func IndexFrom(mem *udf.Arena, s, part string, from int32) int32 {
	if part == "" {
		return min(max(from, 0), Length(s))
	}
	index := IndexOf(Drop(mem, s, from), part)
	if index < 0 {
		return -1
	}
	return max(from, 0) + index
}

// LastIndexFrom is String.lastIndexOf back from an index.
func LastIndexFrom(mem *udf.Arena, s, part string, from int32) int32 {
	if from < 0 {
		return -1
	}
	return LastIndexOf(Take(mem, s, min(from, int32(len(s)))+Length(part)), part)
}

// Sought returns the string that indexOf seeks for a code point. For an
// invalid one it returns a string that no text contains.
func Sought(mem *udf.Arena, r int32) string {
	switch {
	case uint32(r) <= unicode.MaxASCII:
		return asciiChars[r : r+1]
	case uint32(r) > unicode.MaxRune:
		return "\xFF"
	}
	return runeString(mem, r)
}

// Replace is String.replace.
func Replace(mem *udf.Arena, s, old, replacement string) string {
	switch {
	case old == "":
		buf := AppendString(mem.Bytes(2*len(s)+(len(s)+1)*len(replacement)), replacement)
		for c := range Chars(s) {
			buf = AppendString(AppendChar(buf, c), replacement)
		}
		return mem.String(buf)
	case splitsPair(old):
		return pairs(mem, strings.ReplaceAll(halves(s), halves(old), replacement))
	}
	at := strings.Index(s, old)
	if at < 0 {
		return s
	}
	if len(old) == 1 && len(replacement) == 1 {
		return mem.String(swapBytes(AppendString(mem.Bytes(len(s)+word.BlockSize), s), old[0], replacement[0]))
	}
	size := len(s)
	if growth := len(replacement) - len(old); growth > 0 {
		size += growth * strings.Count(s[at:], old)
	}
	buf := AppendString(blockRoom(mem, size), s[:at])
	for field := range SplitAllSeq(s[at+len(old):], old) {
		if replacement != "" {
			buf = AppendString(buf, replacement)
		}
		buf = AppendString(buf, field)
	}
	return mem.String(buf)
}

// swapBytes needs a word of spare room in buf.
func swapBytes(buf []byte, old, replacement byte) []byte {
	for at := 0; at < len(buf); at += 8 {
		w := binary.LittleEndian.Uint64(buf[at : at+8])
		binary.LittleEndian.PutUint64(buf[at:at+8], w^word.Equal(w, old)>>7*uint64(old^replacement))
	}
	return buf
}

// ContainsChar is String.contains for a Char.
func ContainsChar(mem *udf.Arena, s string, c uint16) bool {
	if c <= unicode.MaxASCII {
		return strings.IndexByte(s, byte(c)) >= 0
	}
	return Contains(s, runeString(mem, rune(c)))
}

// ASCIISet tells which Chars a literal holds. Its last entry stands for all others.
type ASCIISet [unicode.MaxASCII + 2]bool

// ASCIISetOf returns the set of the Chars in s, which must be ASCII.
func ASCIISetOf(s string) (set ASCIISet) {
	for i := range len(s) {
		set[s[i]] = true
	}
	return set
}

// Has reports whether c is in the set.
func (set *ASCIISet) Has(c uint16) bool { return set[min(c, unicode.MaxASCII+1)] }
