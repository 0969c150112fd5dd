package engine

import (
	"encoding/binary"
	"errors"
	"math"
	"unsafe"

	duck "github.com/duckdb/duckdb-go-bindings"
	"github.com/segmentio/asm/utf8"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/udf"
)

// packedBytes is how much text is handed to DuckDB at once; it fits in a cache.
const packedBytes = 64 << 10

// writeStrings packs the strings end to end, checks them at one go, gives them
// to DuckDB as one string, and then points each entry at its part of DuckDB's copy.
func (o *output) writeStrings(to rawVector, texts []string) error {
	o.packed = resize(o.packed, packedBytes+word.BlockSize)
	entries := view[stringEntry](to.data, len(texts))
	for row, mended := 0, 0; row < len(texts); {
		count, packed, whole := pack(o.packed, entries[row:], texts[row:])
		switch {
		case count == 0:
			s := udf.ValidText(nil, texts[row])
			if len(s) > math.MaxUint32 {
				return errors.New("a string is longer than 4 GiB")
			}
			duck.UnsafeVectorAssignStringElementLen(to.vector(), duck.IdxT(row), unsafe.Slice(unsafe.StringData(s), len(s)))
			row++
		case row+count <= mended || whole && utf8.Valid(packed):
			adopt(to, entries[row:row+count], row, packed)
			row += count
		default:
			for i, s := range texts[row : row+count] {
				texts[row+i] = udf.ValidText(&o.repaired, s)
			}
			mended = row + count
		}
	}
	o.repaired.Reset()
	return nil
}

// pack copies as many of texts as fit, and fills their entries, with offsets in
// place of addresses. whole says that none starts in the middle of a character.
func pack(buf []byte, entries []stringEntry, texts []string) (count int, packed []byte, whole bool) {
	var used int
	var starts uint32
	entries = entries[:len(texts)]
	for ; count < len(texts); count++ {
		s, to := texts[count], word.In(buf, used)
		if len(s) > packedBytes-used {
			break
		}
		// The entry holds as much as is inline, and zeros after it.
		head, mask := to, word.Mask(inlineLen+(len(s)-inlineLen)&((len(s)-inlineLen)>>63))
		if len(s) <= 2*word.BlockSize && word.Padded(s) {
			head = word.At(s, 0)
			to.Set(head)
			// This copies the second block if there is one, and otherwise the first again.
			second := (len(s) - 1) & word.BlockSize
			word.In(buf, used+second).Set(word.At(s, second))
		} else {
			copy(buf[used:], s)
		}
		prefix := binary.LittleEndian.Uint32(head[:]) & binary.LittleEndian.Uint32(mask[:])
		rest := binary.LittleEndian.Uint64(head[4:]) & binary.LittleEndian.Uint64(mask[4:])
		if len(s) > inlineLen {
			rest = uint64(used)
		}
		entries[count] = stringEntry{uint32(len(s)), prefix, rest}
		starts |= prefix &^ (prefix << 1)
		used += len(s)
	}
	return count, buf[:used], starts&0x80 == 0
}

// adopt copies packed to DuckDB's heap through the entry of a row, and turns
// the offsets in that entry and the following ones into addresses there.
func adopt(to rawVector, entries []stringEntry, row int, packed []byte) {
	if len(packed) <= inlineLen {
		return
	}
	borrowed := entries[0]
	duck.UnsafeVectorAssignStringElementLen(to.vector(), duck.IdxT(row), packed)
	base := entries[0].address
	entries[0] = borrowed
	for i := range entries {
		e := &entries[i]
		e.address += base & uint64((inlineLen-int64(e.length))>>63)
	}
}
