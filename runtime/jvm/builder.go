package jvm

import (
	"encoding/binary"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Builder builds a string in an arena. A pointer to one is a StringBuilder.
type Builder struct {
	mem *udf.Arena
	buf []byte
}

// NewBuilder returns an empty builder.
func NewBuilder(mem *udf.Arena) Builder { return Builder{mem: mem} }

// reserve makes room for n more bytes. Every write calls it first, so that
// joining two halves never changes a string that String has returned.
func (b *Builder) reserve(n int) {
	if cap(b.buf)-len(b.buf) < n {
		b.grow(n)
	}
}

func (b *Builder) grow(n int) {
	const initial = 64
	b.buf = append(b.mem.Bytes(2*len(b.buf)+n+initial), b.buf...)
}

// WriteString appends s.
func (b *Builder) WriteString(s string) {
	n := len(s)
	if b.reserve(n); n < 4 || n > shortSize || s[0] == halfLead {
		b.buf = AppendString(b.buf, s)
		return
	}
	second, third := shortOffsets(n)
	to := b.buf[len(b.buf):][:n]
	binary.LittleEndian.PutUint32(to, load32(s))
	binary.LittleEndian.PutUint32(to[second:], load32(s[second:]))
	binary.LittleEndian.PutUint32(to[third:], load32(s[third:]))
	binary.LittleEndian.PutUint32(to[n-4:], load32(s[n-4:]))
	b.buf = b.buf[:len(b.buf)+n]
}

// WriteChar appends c.
func (b *Builder) WriteChar(c uint16) {
	if c < utf8.RuneSelf && len(b.buf) < cap(b.buf) {
		b.buf = append(b.buf, byte(c))
	} else {
		b.writeAnyChar(c)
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
