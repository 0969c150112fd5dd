package jvm

import (
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Trim is String.trim, which drops every character up to the space.
func Trim(s string) string {
	start, end := 0, len(s)
	if end > 1 { // Whether there is one space is too random for a branch.
		start, end = word.Bit(s[0] <= ' '), end-word.Bit(s[end-1] <= ' ')
	}
	for start < end && s[start] <= ' ' {
		start++
	}
	for start < end && s[end-1] <= ' ' {
		end--
	}
	return s[start:end]
}

// Strip is String.strip, which drops Unicode white space.
func Strip(s string) string { return StripLeading(StripTrailing(s)) }

// StripLeading is String.stripLeading.
func StripLeading(s string) string { return strings.TrimLeftFunc(s, IsWhitespace[rune]) }

// StripTrailing is String.stripTrailing.
func StripTrailing(s string) string { return strings.TrimRightFunc(s, IsWhitespace[rune]) }

// IsBlank is String.isBlank.
func IsBlank(s string) bool { return StripLeading(s) == "" }

// StripLineEnd drops one trailing LF, CR or CRLF.
func StripLineEnd(s string) string { return strings.TrimSuffix(strings.TrimSuffix(s, "\n"), "\r") }

// StripMargin drops, from each line, the blanks that lead up to margin and
// the margin itself.
func StripMargin(mem *udf.Arena, s string, margin uint16) string {
	mark := CharString(mem, margin)
	buf := mem.Bytes(len(s))
	for line := range LinesSeq(s, true) {
		text := strings.TrimLeftFunc(line, func(r rune) bool { return r <= ' ' })
		if HasPrefix(text, mark) {
			line = Drop(mem, text, 1)
		}
		buf = append(buf, line...)
	}
	return mem.String(buf)
}

// Reverse reverses s, keeping each pair in order.
func Reverse(mem *udf.Arena, s string) string {
	buf := blockRoom(mem, len(s))
	for s != "" {
		if last := len(s) - 8; last >= 0 && load64(s[last:])&word.HighBits == 0 {
			buf, s = binary.BigEndian.AppendUint64(buf, load64(s[last:])), s[:last]
		} else if c := s[len(s)-1]; c < utf8.RuneSelf {
			buf, s = append(buf, c), s[:len(s)-1]
		} else {
			_, size := DecodeLastRune(s)
			buf, s = AppendString(buf, s[len(s)-size:]), s[:len(s)-size]
		}
	}
	return mem.String(buf)
}

// Times is Scala's *: a negative count gives the empty string.
func Times(mem *udf.Arena, s string, count int32) (string, error) {
	return extend(mem, "", s, int(count))
}

// Repeat is String.repeat.
func Repeat(mem *udf.Arena, s string, count int32) (string, error) {
	if count < 0 {
		return "", IllegalArgumentException.New("count is negative: " + IntString(mem, count))
	}
	return Times(mem, s, count)
}

// PadTo appends padding until s has length Chars.
func PadTo(mem *udf.Arena, s string, length int32, padding uint16) (string, error) {
	return extend(mem, s, CharString(mem, padding), int(length)-int(Length(s)))
}

// extend appends count copies of unit to s.
func extend(mem *udf.Arena, s, unit string, count int) (string, error) {
	if count <= 0 || unit == "" {
		return s, nil
	}
	if count > (MaxSize-len(s))/len(unit) {
		return "", ErrTooLarge
	}
	buf := append(mem.Bytes(len(s)+count*len(unit)), s...)
	if len(unit) == 1 {
		buf = buf[:len(s)+count]
		for i := len(s); i < len(buf); i++ {
			buf[i] = unit[0]
		}
		return mem.String(buf), nil
	}
	for range count {
		buf = AppendString(buf, unit)
	}
	return mem.String(buf), nil
}

// Patch replaces count Chars of s, starting at from, with other.
func Patch(mem *udf.Arena, s string, from int32, other string, count int32) (string, error) {
	if size := Length(s) + Length(other) - count; size < 0 {
		return "", NegativeArraySizeException.New(IntString(mem, size))
	}
	head := Take(mem, s, from)
	tail, err := SubstringFrom(mem, s, int32(min(int(Length(head))+int(count), int(Length(s)))))
	if err != nil {
		return "", IndexOutOfBoundsException.New("")
	}
	return Concat(mem, head, other, tail), nil
}

// Updated replaces the Char at index.
func Updated(mem *udf.Arena, s string, index int32, c uint16) (string, error) {
	if _, err := CharAt(s, index); err != nil {
		return "", err
	}
	return Patch(mem, s, index, CharString(mem, c), 1)
}

var (
	errEmptyHead = NoSuchElementException.New("head of empty String")
	errEmptyLast = NoSuchElementException.New("last of empty String")
	errEmptyTail = UnsupportedOperationException.New("tail of empty String")
	errEmptyInit = UnsupportedOperationException.New("init of empty String")
)

// Head returns the first Char.
func Head(s string) (uint16, error) {
	switch {
	case s == "":
		return 0, errEmptyHead
	case s[0] < utf8.RuneSelf:
		return uint16(s[0]), nil
	}
	return CharAtQuiet(s, 0)
}

// Last returns the last Char.
func Last(s string) (uint16, error) {
	if s == "" {
		return 0, errEmptyLast
	}
	r, size := DecodeLastRune(s)
	if size == pairSize {
		return lowHalf(r), nil
	}
	return uint16(r), nil
}

// Tail returns all Chars but the first.
func Tail(mem *udf.Arena, s string) (string, error) {
	if s == "" {
		return "", errEmptyTail
	}
	return Drop(mem, s, 1), nil
}

// Init returns all Chars but the last.
func Init(mem *udf.Arena, s string) (string, error) {
	if s == "" {
		return "", errEmptyInit
	}
	return DropRight(mem, s, 1), nil
}

// Optional turns a result into an Option, which is empty after an exception.
func Optional[T any](value T, err error) udf.Null[T] {
	if err != nil {
		return udf.Null[T]{}
	}
	return udf.Some(value)
}
