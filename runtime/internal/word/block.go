package word

import (
	"encoding/binary"
	"unsafe"
)

// BlockSize is the length of a [Block].
const BlockSize = 32

// pageSize is the least size of a page on any platform.
const pageSize = 4096

// Block is four words.
type Block [BlockSize]byte

// Word returns word i, with its first byte lowest.
func (b *Block) Word(i int) uint64 { return binary.LittleEndian.Uint64(b[8*i:]) }

// SetWord changes word i.
func (b *Block) SetWord(i int, w uint64) { binary.LittleEndian.PutUint64(b[8*i:], w) }

// Set copies a block. A plain assignment would call memmove.
func (b *Block) Set(from *Block) {
	*(*[16]byte)(b[:16]) = [16]byte(from[:16])
	*(*[16]byte)(b[16:]) = [16]byte(from[16:])
}

// Padded reports whether a block may be read from any byte of s. That is so if
// s is not empty and ends far enough from the end of a page, so nothing can fault.
func Padded(s string) bool {
	return mayOverread && s != "" && (uintptr(unsafe.Pointer(unsafe.StringData(s)))+uintptr(len(s)-1))%pageSize <= pageSize-BlockSize
}

// At returns the block at an offset within a [Padded] string, for reading. The
// bytes past the end of s are arbitrary.
//
//go:nocheckptr
func At(s string, offset int) *Block {
	return (*Block)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), offset))
}

// In returns the block at an offset in buf, whose capacity must cover the part
// that is used.
//
//go:nocheckptr
func In(buf []byte, offset int) *Block {
	return (*Block)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(buf)), offset))
}

var ramp = [2 * BlockSize]byte{
	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
}

// Mask returns a block whose first n bytes are all ones, and the others zero.
// n is from 0 to BlockSize.
func Mask(n int) *Block { return (*Block)(unsafe.Add(unsafe.Pointer(&ramp), BlockSize-n)) }
