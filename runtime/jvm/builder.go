package jvm

import (
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Builder builds a string in an arena. A pointer to one is a StringBuilder.
type Builder struct {
	mem *udf.Arena
	buf []byte
}

// initialRoom holds a usual result and the block that AppendString writes.
const initialRoom = 64 + word.BlockSize

// NewBuilder returns an empty builder.
func NewBuilder(mem *udf.Arena) Builder { return Builder{mem, mem.Bytes(initialRoom)} }

// reserve makes room for n more bytes. Every write calls it first, so that
// joining two halves never changes a string that String has returned.
func (b *Builder) reserve(n int) {
	if cap(b.buf)-len(b.buf) < n {
		b.grow(n)
	}
}

func (b *Builder) grow(n int) {
	b.buf = append(b.mem.Bytes(2*len(b.buf)+n+initialRoom), b.buf...)
}

// WriteString appends s.
func (b *Builder) WriteString(s string) {
	if used := len(b.buf); fitsBlock(b.buf, s) {
		word.In(b.buf, used).Set(word.At(s, 0))
		b.buf = b.buf[:used+len(s)]
		return
	}
	b.reserve(len(s))
	b.buf = AppendString(b.buf, s)
}

// WriteChar appends c.
func (b *Builder) WriteChar(c uint16) { b.writeCharOr((*Builder).writeAnyChar, c) }

// writeCharOr takes its slow path as a parameter, which lets the compiler inline it.
func (b *Builder) writeCharOr(slow func(*Builder, uint16), c uint16) {
	if c < utf8.RuneSelf && len(b.buf) < cap(b.buf) {
		b.buf = append(b.buf, byte(c))
	} else {
		slow(b, c)
	}
}

func (b *Builder) writeAnyChar(c uint16) {
	b.reserve(utf8.UTFMax)
	b.buf = AppendChar(b.buf, c)
}

// WriteLong appends n in decimal.
func (b *Builder) WriteLong(n int64) {
	b.reserve(maxLongSize)
	b.buf = AppendLong(b.buf, n)
}

// WriteDouble appends x as Double.toString spells it.
func (b *Builder) WriteDouble(x float64) {
	b.reserve(maxDoubleSize)
	b.buf = AppendDouble(b.buf, x)
}

// String returns what has been written. Writing may go on afterwards.
func (b *Builder) String() string {
	s := b.mem.String(b.buf)
	b.buf = b.buf[:len(s):len(s)]
	return s
}
