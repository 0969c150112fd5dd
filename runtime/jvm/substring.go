package jvm

import (
	"fmt"
	"math/bits"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/udf"
)

// ErrStringIndex is the quiet form of every StringIndexOutOfBoundsException.
var ErrStringIndex = StringIndexOutOfBoundsException.New("")

func indexError(index int32) error {
	return StringIndexOutOfBoundsException.New(fmt.Sprint("String index out of range: ", index))
}

func rangeError(from, until, length int32) error {
	return StringIndexOutOfBoundsException.New(fmt.Sprintf("begin %d, end %d, length %d", from, until, length))
}

// CharAt is String.charAt.
func CharAt(s string, index int32) (uint16, error) {
	if uint(index) < uint(len(s)) && IsASCII(s[:index+1]) {
		return uint16(s[index]), nil
	}
	c, err := CharAtQuiet(s, index)
	if err != nil {
		return 0, indexError(index)
	}
	return c, nil
}

// CharAtQuiet is [CharAt] without a message.
func CharAtQuiet(s string, index int32) (uint16, error) {
	at, inside := Offset(s, index)
	if uint(at) >= uint(len(s)) {
		return 0, ErrStringIndex
	}
	if s[at] < utf8.RuneSelf {
		return uint16(s[at]), nil
	}
	r, size := DecodeRune(s[at:])
	switch {
	case size < pairSize:
		return uint16(r), nil
	case inside:
		return lowHalf(r), nil
	}
	return highHalf(r), nil
}

// Substring is String.substring.
func Substring(mem *udf.Arena, s string, from, until int32) (string, error) {
	if 0 <= from && from <= until && int(until) <= len(s) && IsASCII(s[:until]) {
		return s[from:until], nil
	}
	part, err := SubstringQuiet(mem, s, from, until)
	if err != nil {
		return "", rangeError(from, until, Length(s))
	}
	return part, nil
}

// SubstringQuiet is [Substring] without a message.
func SubstringQuiet(mem *udf.Arena, s string, from, until int32) (string, error) {
	if from < 0 || from > until || int(until) > len(s) {
		return "", ErrStringIndex
	}
	if IsASCII(s[:until]) {
		return s[from:until], nil
	}
	end, inside := Offset(s, until)
	if end < 0 {
		return "", ErrStringIndex
	}
	return Drop(mem, before(mem, s, end, inside), from), nil
}

// SubstringFrom is String.substring with one argument.
func SubstringFrom(mem *udf.Arena, s string, from int32) (string, error) {
	if uint(from) <= uint(len(s)) && IsASCII(s[:from]) {
		return s[from:], nil
	}
	part, err := SubstringFromQuiet(mem, s, from)
	if err != nil {
		return "", rangeError(from, Length(s), Length(s))
	}
	return part, nil
}

// SubstringFromQuiet is [SubstringFrom] without a message.
func SubstringFromQuiet(mem *udf.Arena, s string, from int32) (string, error) {
	at, inside := Offset(s, from)
	if at < 0 {
		return "", ErrStringIndex
	}
	return after(mem, s, at, inside), nil
}

// before returns what precedes a result of Offset.
func before(mem *udf.Arena, s string, at int, inside bool) string {
	if !inside {
		return s[:at]
	}
	return withHighHalf(mem, s, at)
}

func withHighHalf(mem *udf.Arena, s string, at int) string {
	r, _ := DecodeRune(s[at:])
	return mem.String(AppendChar(append(mem.Bytes(at+halfSize), s[:at]...), highHalf(r)))
}

// after returns what follows a result of Offset.
func after(mem *udf.Arena, s string, at int, inside bool) string {
	if !inside {
		return s[at:]
	}
	return withLowHalf(mem, s, at)
}

func withLowHalf(mem *udf.Arena, s string, at int) string {
	r, size := DecodeRune(s[at:])
	return mem.String(append(AppendChar(mem.Bytes(len(s)-at), lowHalf(r)), s[at+size:]...))
}

// Take returns the first n units of s, or as many as there are.
func Take(mem *udf.Arena, s string, n int32) string {
	if int(n) >= len(s) {
		return s
	}
	if n == 1 && s[0] < pairLead { // The first byte of an initial gives its size.
		return s[:min(max(bits.LeadingZeros8(^s[0]), 1), len(s))]
	}
	if n >= 0 && IsASCII(s[:n]) {
		return s[:n]
	}
	at, inside := Offset(s, max(n, 0))
	if at < 0 {
		return s
	}
	return before(mem, s, at, inside)
}

// Drop returns s without what [Take] returns.
func Drop(mem *udf.Arena, s string, n int32) string {
	if uint(n) <= uint(len(s)) && IsASCII(s[:n]) {
		return s[n:]
	}
	at, inside := Offset(s, max(n, 0))
	if at < 0 {
		return ""
	}
	return after(mem, s, at, inside)
}

// TakeRight returns the last n units of s, or as many as there are.
func TakeRight(mem *udf.Arena, s string, n int32) string {
	if at := len(s) - int(max(n, 0)); at >= 0 && IsASCII(s[at:]) {
		return s[at:]
	}
	return Drop(mem, s, Length(s)-n)
}

// DropRight returns s without what [TakeRight] returns.
func DropRight(mem *udf.Arena, s string, n int32) string {
	if at := len(s) - int(max(n, 0)); at >= 0 && IsASCII(s[at:]) {
		return s[:at]
	}
	return Take(mem, s, Length(s)-n)
}

// Slice is [Substring] with its bounds clamped.
func Slice(mem *udf.Arena, s string, from, until int32) string {
	return Drop(mem, Take(mem, s, until), from)
}
