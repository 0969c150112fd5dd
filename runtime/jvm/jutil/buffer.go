package jutil

import (
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errUnderflow = jvm.BufferUnderflowException.New("")
	errOverflow  = jvm.BufferOverflowException.New("")
	errIndex     = jvm.IndexOutOfBoundsException.New("")
	errCapacity  = jvm.IllegalArgumentException.New("capacity < 0")
)

// Buffer is the part of java.nio.ByteBuffer that turns numbers into bytes and
// back, as is done around a digest or a UUID.
type Buffer struct {
	Data     []int8
	position int
	// hidden counts the bytes past the limit.
	hidden       int
	littleEndian bool
}

// Allocate gives b zeroed bytes. It returns b, which lets it stay on the stack.
func (b *Buffer) Allocate(mem *udf.Arena, capacity int32) (*Buffer, error) {
	switch {
	case capacity < 0:
		return nil, errCapacity
	case capacity > jvm.MaxSize:
		return nil, jvm.ErrTooLarge
	}
	b.Data = udf.Make[int8](mem, int(capacity))
	return b, nil
}

// Within hides all but length bytes from offset.
func (b *Buffer) Within(offset, length int32) (*Buffer, error) {
	if offset < 0 || length < 0 || int(offset)+int(length) > len(b.Data) {
		return nil, errIndex
	}
	b.position, b.hidden = int(offset), len(b.Data)-int(offset+length)
	return b, nil
}

// Order sets the byte order.
func (b *Buffer) Order(littleEndian bool) *Buffer {
	b.littleEndian = littleEndian
	return b
}

// Position is position.
func (b *Buffer) Position() int { return b.position }

// Limit is limit.
func (b *Buffer) Limit() int { return len(b.Data) - b.hidden }

// Remaining is remaining.
func (b *Buffer) Remaining() int { return b.Limit() - b.position }

// Rewind goes back to the start, with a new limit.
func (b *Buffer) Rewind(limit int) *Buffer {
	b.position, b.hidden = 0, len(b.Data)-limit
	return b
}

// shift returns where byte i of a number of the given size goes, in bits.
func (b *Buffer) shift(i, size int) int {
	if b.littleEndian {
		return 8 * i
	}
	return 8 * (size - 1 - i)
}

// At reads a number of size bytes at an index.
func (b *Buffer) At(index int32, size int) (n int64, err error) {
	if index < 0 || int(index)+size > b.Limit() {
		return 0, errIndex
	}
	for i, c := range jvm.Unsigned(b.Data[index:][:size]) {
		n |= int64(c) << b.shift(i, size)
	}
	return n, nil
}

// Get reads the next number of size bytes.
func (b *Buffer) Get(size int) (int64, error) {
	n, err := b.At(int32(b.position), size)
	if err != nil {
		return 0, errUnderflow
	}
	b.position += size
	return n, nil
}

// Put writes the low size bytes of n.
func (b *Buffer) Put(n int64, size int) (*Buffer, error) {
	if size > b.Remaining() {
		return nil, errOverflow
	}
	for i := range size {
		b.Data[b.position+i] = int8(n >> b.shift(i, size))
	}
	b.position += size
	return b, nil
}
