package scala

import (
	"cmp"
	"math/bits"
	"slices"
)

// Layout is the kind of Scala table that a Map stands for, which decides the
// order of its keys.
type Layout uint8

// The layouts.
const (
	// Small is an immutable Map or Set in insertion order. It becomes a Trie
	// when a fifth key goes in.
	Small Layout = iota
	// Trie is an immutable HashMap or HashSet.
	Trie
	// Buckets is a mutable HashMap or HashSet.
	Buckets
	// Linked is always in insertion order.
	Linked
)

const (
	smallSize      = 4
	defaultBuckets = 16
	trieBits       = 5
)

type hashed struct {
	hash uint32
	at   int
}

// inOrder returns column, which is m's keys or values, as Scala walks them.
func inOrder[K comparable, V, T any](m Map[K, V], column []T) []T {
	if len(column) < 2 || m.layout == Small || m.layout == Linked {
		return column
	}
	slots := make([]hashed, len(column))
	for i, key := range m.keys {
		slots[i] = hashed{uint32(Hash(key)), i}
	}
	if m.layout == Buckets {
		sortBuckets(slots, uint32(m.buckets))
	} else {
		for i, slot := range slots {
			h := slot.hash + ^(slot.hash << 9)
			h ^= h >> 14
			h += h << 4
			slots[i].hash = h ^ h>>10
		}
		sortTrie(slots, 0)
	}
	ordered := make([]T, len(column))
	for i, slot := range slots {
		ordered[i] = column[slot.at]
	}
	return ordered
}

// sortBuckets orders by bucket, and within one by signed hash.
func sortBuckets(slots []hashed, buckets uint32) {
	slices.SortStableFunc(slots, func(a, b hashed) int {
		x, y := a.hash^a.hash>>16, b.hash^b.hash>>16
		return cmp.Or(cmp.Compare(x%buckets, y%buckets), cmp.Compare(int32(x), int32(y)))
	})
}

// sortTrie puts the keys that are alone in their branch first, and then each
// shared branch in turn.
func sortTrie(slots []hashed, shift int) {
	if shift >= 32 {
		return
	}
	branch := func(slot hashed) int { return int(slot.hash >> shift % (1 << trieBits)) }
	var sizes [1 << trieBits]int
	for _, slot := range slots {
		sizes[branch(slot)]++
	}
	place := func(slot hashed) int { return min(sizes[branch(slot)], 2)<<trieBits + branch(slot) }
	slices.SortStableFunc(slots, func(a, b hashed) int { return place(a) - place(b) })
	for len(slots) > 0 {
		size := sizes[branch(slots[0])]
		if size > 1 {
			sortTrie(slots[:size], shift+trieBits)
		}
		slots = slots[size:]
	}
}

// bucketsFor is the size of a mutable table made from n entries.
func bucketsFor(n int) int32 {
	if n == 0 {
		return defaultBuckets
	}
	return 1 << bits.Len(uint(max((n+1)*4/3-1, 4)))
}
