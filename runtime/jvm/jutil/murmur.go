package jutil

import (
	"encoding/binary"
	"math/bits"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// MixLast is MurmurHash3.mixLast, for the last block of a hash.
func MixLast(hash, data int32) int32 {
	return hash ^ int32(bits.RotateLeft32(uint32(data)*0xcc9e2d51, 15)*0x1b873593)
}

// Mix is MurmurHash3.mix.
func Mix(hash, data int32) int32 {
	return int32(bits.RotateLeft32(uint32(MixLast(hash, data)), 13)*5 + 0xe6546b64)
}

// FinalizeHash is MurmurHash3.finalizeHash.
func FinalizeHash(hash, length int32) int32 {
	h := uint32(hash ^ length)
	h = (h ^ h>>16) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	return int32(h ^ h>>16)
}

// MurmurString is MurmurHash3.stringHash, whose blocks are two UTF-16 units.
func MurmurString(s string, seed int32) int32 {
	var length, block int32
	for ; len(s) >= 2 && s[0]|s[1] < 0x80; s, length = s[2:], length+2 {
		seed = Mix(seed, int32(s[0])<<16+int32(s[1]))
	}
	for c := range jvm.Chars(s) {
		if block, length = block<<16+int32(c), length+1; length%2 == 0 {
			seed, block = Mix(seed, block), 0
		}
	}
	return FinalizeHash(MixLast(seed, block), length)
}

// MurmurBytes is MurmurHash3.bytesHash.
func MurmurBytes(data []int8, seed int32) int32 {
	rest := jvm.Unsigned(data)
	for ; len(rest) >= 4; rest = rest[4:] {
		seed = Mix(seed, int32(binary.LittleEndian.Uint32(rest)))
	}
	var tail [4]byte
	copy(tail[:], rest)
	return FinalizeHash(MixLast(seed, int32(binary.LittleEndian.Uint32(tail[:]))), int32(len(data)))
}
