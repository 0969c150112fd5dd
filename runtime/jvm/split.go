package jvm

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/internal/word"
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
	if len(separator) > 1 || len(s) >= windowSize {
		fields := mem.Strings(strings.Count(s, separator) + 1)
		for field := range SplitAllSeq(s, separator) {
			fields = append(fields, field)
		}
		return fields
	}
	ends := fieldEnds(s, separator[0])
	count := bits.OnesCount64(ends)
	fields, start := mem.Strings(count)[:count], 0
	for i := range fields {
		end := bits.TrailingZeros64(ends)
		fields[i], start, ends = s[start:end], end+1, ends&(ends-1)
	}
	return fields
}

// windowSize is how many bytes fieldEnds looks at.
const windowSize = 64

// fieldEnds sets a bit for each offset below windowSize at which a field ends.
// Finding them all at once spares a mispredicted branch for each short field.
func fieldEnds(s string, separator byte) (ends uint64) {
	last := uint64(1) << uint(len(s))
	if !word.Padded(s) {
		for i := range min(len(s), windowSize) {
			ends |= uint64(word.Bit(s[i] == separator)) << i
		}
		return ends | last
	}
	for at := 0; at < min(len(s), windowSize); at += 16 {
		b := word.At(s, at)
		ends |= word.Positions(word.Equal(b.Word(0), separator), word.Equal(b.Word(1), separator)) << (at & (windowSize - 1))
	}
	return ends&(last-1) | last
}

// SplitSeq yields the fields of [Split].
func SplitSeq(s, separator string) iter.Seq[string] { return fieldsOf(s, separator, false) }

// SplitAllSeq yields every field, trailing empty ones included.
func SplitAllSeq(s, separator string) iter.Seq[string] { return fieldsOf(s, separator, true) }

func fieldsOf(s, separator string, all bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		rest, more := s, true
		if !all && s != "" && s[len(s)-1] == separator[len(separator)-1] {
			rest, more = withoutEmptyTail(s, separator)
		}
		for ends := uint64(0); more; {
			if ends == 0 && len(separator) == 1 {
				ends = fieldEnds(rest, separator[0])
			}
			end := bits.TrailingZeros64(ends)
			if ends == 0 {
				end = fieldEnd(rest, separator)
			}
			field := rest[:end]
			if more, ends = end < len(rest), ends>>1>>(end%windowSize); more {
				rest = rest[end+len(separator):]
			}
			if !yield(field) {
				return
			}
		}
	}
}

func fieldEnd(s, separator string) int {
	if end := strings.Index(s, separator); end >= 0 {
		return end
	}
	return len(s)
}

// withoutEmptyTail cuts s after its last field that is not empty, and reports
// whether any field is left. An empty s is one field.
func withoutEmptyTail(s, separator string) (rest string, some bool) {
	if s == "" || s[len(s)-1] != separator[len(separator)-1] {
		return s, true
	}
	if len(separator) == 1 {
		rest = strings.TrimRight(s, separator)
		return rest, rest != ""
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
