package jvm

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Split is String.split on a literal separator, which must not be empty. It
// drops trailing empty fields.
func Split(mem *udf.Arena, s, separator string) []string {
	s, some := withoutEmptyTail(s, separator)
	if !some {
		return nil
	}
	return splitAll(mem, s, separator)
}

// SplitN is [Split] with Java's limit: if positive, the most fields to return,
// and if negative, a request to keep trailing empty fields.
func SplitN(mem *udf.Arena, s, separator string, limit int32) []string {
	switch {
	case limit == 0:
		return Split(mem, s, separator)
	case limit < 0 || int(limit) > len(s):
		return splitAll(mem, s, separator)
	}
	fields := mem.Strings(int(limit))
	for len(fields) < int(limit)-1 {
		field, rest, found := strings.Cut(s, separator)
		if !found {
			break
		}
		fields, s = append(fields, field), rest
	}
	return append(fields, s)
}

func splitAll(mem *udf.Arena, s, separator string) []string {
	fields := mem.Strings(strings.Count(s, separator) + 1)
	if len(separator) > 1 {
		for field := range SplitAllSeq(s, separator) {
			fields = append(fields, field)
		}
		return fields
	}
	start, i := 0, 0
	for ; i+8 <= len(s); i += 8 {
		for hits := matchBytes(load64(s[i:]), separator[0]); hits != 0; hits &= hits - 1 {
			end := i + bits.TrailingZeros64(hits)/8
			fields, start = append(fields, s[start:end]), end+1
		}
	}
	for ; i < len(s); i++ {
		if s[i] == separator[0] {
			fields, start = append(fields, s[start:i]), i+1
		}
	}
	return append(fields, s[start:])
}

// matchBytes sets the high bit of each byte of w that equals b.
func matchBytes(w uint64, b byte) uint64 {
	w ^= uint64(b) * lowBits
	return ^(w&^highBits + ^uint64(highBits) | w) & highBits
}

// SplitSeq yields the fields of [Split].
func SplitSeq(s, separator string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest, more := withoutEmptyTail(s, separator); more; {
			var field string
			if field, rest, more = cutField(rest, separator); !yield(field) {
				return
			}
		}
	}
}

// SplitAllSeq yields every field, trailing empty ones included.
func SplitAllSeq(s, separator string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest, more := s, true; more; {
			var field string
			if field, rest, more = cutField(rest, separator); !yield(field) {
				return
			}
		}
	}
}

// cutField is strings.Cut, made faster for the short fields that are usual.
func cutField(s, separator string) (field, rest string, found bool) {
	if len(separator) != 1 {
		return strings.Cut(s, separator)
	}
	const short = 32
	i := 0
	for ; i+8 <= len(s); i += 8 {
		if hits := matchBytes(load64(s[i:]), separator[0]); hits != 0 {
			i += bits.TrailingZeros64(hits) / 8
			return s[:i], s[i+1:], true
		}
		if i == short {
			return strings.Cut(s, separator)
		}
	}
	for ; i < len(s); i++ {
		if s[i] == separator[0] {
			return s[:i], s[i+1:], true
		}
	}
	return s, "", false
}

// withoutEmptyTail cuts s after its last field that is not empty, and reports
// whether any field is left. An empty s is one field.
func withoutEmptyTail(s, separator string) (rest string, some bool) {
	if s == "" || s[len(s)-1] != separator[len(separator)-1] {
		return s, true
	}
	// A separator may overlap itself, so only a forward search can place it.
	start, end := 0, 0
	for field := range SplitAllSeq(s, separator) {
		if field != "" {
			end = start + len(field)
		}
		start += len(field) + len(separator)
	}
	return s[:end], end > 0
}

// SplitChars is String.split(""): one string a Char.
func SplitChars(mem *udf.Arena, s string) []string {
	if s == "" {
		return append(mem.Strings(1), "")
	}
	fields := mem.Strings(len(s))
	for c := range Chars(s) {
		fields = append(fields, CharString(mem, c))
	}
	return fields
}

// SplitAny is [Split] at each of several separators.
func SplitAny(mem *udf.Arena, s string, separators []uint16) ([]string, error) {
	if len(separators) == 0 {
		return nil, PatternSyntaxException.New("Unclosed character class")
	}
	separates := func(r rune) bool { return r < firstSupplementary && slices.Contains(separators, uint16(r)) }
	count := 1
	for r := range CodePoints(s) {
		if separates(r) {
			count++
		}
	}
	fields, start := mem.Strings(count), 0
	for i := 0; i < len(s); {
		r, size := DecodeRune(s[i:])
		if separates(r) {
			fields, start = append(fields, s[start:i]), i+size
		}
		i += size
	}
	fields = append(fields, s[start:])
	for s != "" && len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields, nil
}
