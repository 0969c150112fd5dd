package jvm

import (
	"encoding/binary"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Units is a string prepared for a loop that indexes it, where [CharAt] would
// scan from the start each time.
type Units struct {
	// bytes holds one byte a Char if the string is ASCII, and else two.
	bytes  string
	length int32
}

// UnitsOf prepares s.
func UnitsOf(mem *udf.Arena, s string) Units {
	if IsASCII(s) {
		return Units{s, int32(len(s))}
	}
	buf := mem.Bytes(2 * len(s))
	for c := range Chars(s) {
		buf = binary.LittleEndian.AppendUint16(buf, c)
	}
	return Units{mem.String(buf), int32(len(buf) / 2)}
}

// Length is String.length.
func (u Units) Length() int32 { return u.length }

var errCharIndex = StringIndexOutOfBoundsException.New("String index out of range")

// At is String.charAt.
func (u Units) At(index int32) (uint16, error) {
	switch {
	case uint32(index) >= uint32(u.length):
		return 0, errCharIndex
	case len(u.bytes) == int(u.length):
		return uint16(u.bytes[index]), nil
	}
	return uint16(u.bytes[2*int(index)]) | uint16(u.bytes[2*int(index)+1])<<8, nil
}

// Substring is String.substring.
func (u Units) Substring(mem *udf.Arena, from, until int32) (string, error) {
	if from < 0 || from > until || until > u.length {
		return "", rangeError(from, until, u.length)
	}
	if len(u.bytes) == int(u.length) {
		return u.bytes[from:until], nil
	}
	buf := mem.Bytes(halfSize * int(until-from))
	for i := 2 * int(from); i < 2*int(until); i += 2 {
		buf = AppendChar(buf, uint16(u.bytes[i])|uint16(u.bytes[i+1])<<8)
	}
	return mem.String(buf), nil
}
