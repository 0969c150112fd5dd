package jvm

import (
	"github.com/udfgen/udfgen/runtime/udf"
)

// The methods here are StringBuilder's. An edit copies the text, so strings
// taken earlier never change.

// NewStringBuilder returns a builder that holds s.
func NewStringBuilder(mem *udf.Arena, s string) *Builder {
	b := &Builder{mem: mem}
	b.WriteString(s)
	return b
}

// text is the content, valid until the next change.
func (b *Builder) text() string { return (*udf.Arena)(nil).String(b.buf) }

// Append appends s.
func (b *Builder) Append(s string) *Builder {
	b.WriteString(s)
	return b
}

// AppendChar appends c.
func (b *Builder) AppendChar(c uint16) *Builder {
	b.WriteChar(c)
	return b
}

// AppendLong appends n in decimal.
func (b *Builder) AppendLong(n int64) *Builder {
	b.WriteLong(n)
	return b
}

// Length returns the number of Chars.
func (b *Builder) Length() int32 { return Length(b.text()) }

// IsEmpty reports whether the builder holds nothing.
func (b *Builder) IsEmpty() bool { return len(b.buf) == 0 }

// CharAt returns the Char at index.
func (b *Builder) CharAt(index int32) (uint16, error) { return CharAt(b.text(), index) }

// Last returns the last Char.
func (b *Builder) Last() (uint16, error) { return Last(b.text()) }

// Clear empties the builder.
func (b *Builder) Clear() { b.buf = b.buf[len(b.buf):] }

// Replace replaces the Chars from one index up to another, or to the end.
func (b *Builder) Replace(from, until int32, s string) (*Builder, error) {
	if length := b.Length(); from < 0 || from > min(until, length) {
		return nil, rangeError(from, until, length)
	}
	text := b.String()
	b.Clear()
	return b.Append(Take(b.mem, text, from)).Append(s).Append(Drop(b.mem, text, until)), nil
}

// Insert inserts s before index.
func (b *Builder) Insert(index int32, s string) (*Builder, error) { return b.Replace(index, index, s) }

// DeleteCharAt removes the Char at index.
func (b *Builder) DeleteCharAt(index int32) (*Builder, error) { return b.replaceChar(index, "") }

// SetCharAt replaces the Char at index.
func (b *Builder) SetCharAt(index int32, c uint16) error {
	_, err := b.replaceChar(index, CharString(b.mem, c))
	return err
}

func (b *Builder) replaceChar(index int32, s string) (*Builder, error) {
	if _, err := b.CharAt(index); err != nil {
		return nil, err
	}
	return b.Replace(index, index+1, s)
}

// SetLength cuts the text, or pads it with NUL.
func (b *Builder) SetLength(length int32) error {
	if length < 0 {
		return indexError(length)
	}
	text, err := PadTo(b.mem, Take(b.mem, b.String(), length), length, 0)
	if err == nil {
		b.Clear()
		b.WriteString(text)
	}
	return err
}

// Reverse reverses the text in place.
func (b *Builder) Reverse() *Builder {
	text := Reverse(b.mem, b.String())
	b.Clear()
	return b.Append(text)
}
