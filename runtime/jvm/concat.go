package jvm

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// MaxSize limits, in bytes or elements, a value whose size a row controls.
const MaxSize = 1 << 28

// ErrTooLarge is thrown in place of making a value larger than [MaxSize].
var ErrTooLarge = OutOfMemoryError.New("the value would exceed 256 MiB")

// Unsupported is thrown where the JVM has an answer that this package lacks.
// Its class is one that Try does not catch, so it never becomes a value.
func Unsupported(feature string) error {
	return InternalError.New("udfgen does not support " + feature)
}

// Concat joins strings, as + does.
func Concat(mem *udf.Arena, parts ...string) string {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	buf := blockRoom(mem, size)
	for _, part := range parts {
		buf = AppendString(buf, part)
	}
	return mem.String(buf)
}

// Join puts separator between parts.
func Join(mem *udf.Arena, separator string, parts []string) string {
	switch len(parts) {
	case 0:
		return ""
	case 1:
		return parts[0]
	}
	size := len(separator) * (len(parts) - 1)
	for _, part := range parts {
		size += len(part)
	}
	buf := AppendString(blockRoom(mem, size), parts[0])
	for _, part := range parts[1:] {
		buf = AppendString(AppendString(buf, separator), part)
	}
	return mem.String(buf)
}

// AppendString appends s, joining two halves of a pair that meet. It may
// overwrite buf's spare room, and is quickest with a block of that.
func AppendString(buf []byte, s string) []byte {
	if !fitsBlock(buf, s) {
		return appendJoining(buf, s)
	}
	word.In(buf, len(buf)).Set(word.At(s, 0))
	return buf[:len(buf)+len(s)]
}

// blockRoom is mem.Bytes with a spare block for AppendString. An arena takes
// that back, but the heap would not, so it gets none.
func blockRoom(mem *udf.Arena, n int) []byte {
	if mem != nil {
		n += word.BlockSize
	}
	return mem.Bytes(n)
}

// fitsBlock reports whether copying one block appends s to buf.
func fitsBlock(buf []byte, s string) bool {
	return len(s) <= word.BlockSize && cap(buf)-len(buf) >= word.BlockSize && word.Padded(s) && s[0] != halfLead
}

func appendJoining(buf []byte, s string) []byte {
	if s != "" && s[0] == halfLead {
		r, size := DecodeRune(s)
		buf, s = AppendRune(buf, r), s[size:]
	}
	return append(buf, s...)
}

// AppendChar appends c, joining two halves of a pair that meet.
func AppendChar(buf []byte, c uint16) []byte {
	if c < utf8.RuneSelf {
		return append(buf, byte(c))
	}
	return AppendRune(buf, rune(c))
}

// AppendRune is [AppendChar] for a code point.
func AppendRune(buf []byte, r rune) []byte {
	if uint32(r-utf8.RuneSelf) < 0x800-utf8.RuneSelf { // Most alphabets take two bytes.
		return append(buf, 0xC0|byte(r>>6), 0x80|byte(r)&0x3F)
	}
	if !utf16.IsSurrogate(r) {
		return utf8.AppendRune(buf, r)
	}
	if r >= firstLow && endsWithHigh(buf) {
		at := len(buf) - halfSize
		high, _ := DecodeRune(string(buf[at:]))
		return utf8.AppendRune(buf[:at], utf16.DecodeRune(high, r))
	}
	return append(buf, halfLead, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
}

var asciiChars = func() string {
	var all [utf8.RuneSelf]byte
	for c := range all {
		all[c] = byte(c)
	}
	return string(all[:])
}()

// CharString is Char.toString.
func CharString(mem *udf.Arena, c uint16) string {
	if c < utf8.RuneSelf {
		return asciiChars[c : c+1]
	}
	return runeString(mem, rune(c))
}

func runeString(mem *udf.Arena, r rune) string {
	return mem.String(AppendRune(mem.Bytes(utf8.UTFMax), r))
}

// FromChars is new String(chars).
func FromChars(mem *udf.Arena, chars []uint16) string {
	buf := mem.Bytes(halfSize * len(chars))
	for _, c := range chars {
		buf = AppendChar(buf, c)
	}
	return mem.String(buf)
}

// ToCodePoints returns what [CodePoints] yields.
func ToCodePoints(s string) []int32 { return slices.AppendSeq(make([]int32, 0, len(s)), CodePoints(s)) }

// ToChars is String.toCharArray.
func ToChars(mem *udf.Arena, s string) []uint16 {
	chars := udf.Room[uint16](mem, len(s))
	for c := range Chars(s) {
		chars = append(chars, c)
	}
	return chars
}
