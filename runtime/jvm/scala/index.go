package scala

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// indexedSize is the most keys that a look-up compares one by one.
const indexedSize = 8

// index is a hash table of positions among distinct keys, counted from 1. It
// stands in for a Go map, which cannot live in an arena. Its length is a power
// of two, and about half of it or more is empty.
type index []int32

// Wide keys are hashed at random, so that no input can be made to collide.
var (
	seed       = maphash.MakeSeed()
	multiplier = rand.Uint64() | 1
)

// indexOf returns an index of keys, or nil if they are few.
func indexOf[K comparable](mem *udf.Arena, keys []K) index {
	if len(keys) <= indexedSize {
		return nil
	}
	table := udf.Make[int32](mem, 4<<bits.Len(uint(len(keys))))
	for i, key := range keys {
		*slotOf(keys, table, key) = int32(i) + 1
	}
	return table
}

// markOf picks one of 64 bits by a glance at a key. Most keys that a short list
// lacks have a mark that none of its keys has, which spares comparing them.
func markOf[K comparable](key *K) uint64 {
	var glance uint64
	switch k := any(key).(type) {
	case *string:
		if s := *k; s != "" {
			glance = uint64(len(s))<<16 | uint64(s[0])<<8 | uint64(s[len(s)-1])
		}
	case *int32:
		glance = uint64(*k)
	case *int64:
		glance = uint64(*k)
	case *uint16:
		glance = uint64(*k)
	}
	return 1 << (glance * golden >> 58)
}

// find returns the position of key, or -1.
func find[K comparable](keys []K, table index, absent uint64, key K) int {
	switch {
	case table != nil:
		return int(*slotOf(keys, table, key)) - 1
	case absent != 0 && absent&markOf(&key) != 0:
		return -1
	}
	return slices.Index(keys, key)
}

// slotOf returns the slot that holds key, or the empty one where it belongs.
func slotOf[K comparable](keys []K, table index, key K) *int32 {
	var hash uint64
	switch k := any(&key).(type) {
	case *string:
		hash = maphash.String(seed, *k)
	case *uint16:
		hash = uint64(*k) * golden // Neighbouring Chars then never collide.
	case *int32:
		hash = scatter(uint64(*k))
	case *int64:
		hash = scatter(uint64(*k))
	default:
		hash = maphash.Comparable(seed, key)
	}
	for at, _ := bits.Mul64(hash, uint64(len(table))); ; at++ {
		if slot := &table[at&uint64(len(table)-1)]; *slot == 0 || keys[*slot-1] == key {
			return slot
		}
	}
}

const golden = 0x9e3779b97f4a7c15

func scatter(n uint64) uint64 {
	n *= multiplier
	return (n ^ n>>32) * golden
}
