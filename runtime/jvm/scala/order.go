package scala

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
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
	// TrieKeys is the key set of a Trie, which stays in its order when a key
	// goes in, but is Small once it is mapped.
	TrieKeys
	// Buckets is a mutable HashMap or HashSet.
	Buckets
	// Linked is always in insertion order.
	Linked
	// Tree is a mutable TreeMap or TreeSet of strings or whole numbers.
	Tree
)

const (
	smallSize      = 4
	defaultBuckets = 16
	trieBits       = 5
)

// hashed is a key's position with what decides its turn.
type hashed struct {
	hash uint32
	at   int32
}

// order returns the positions of m's keys as Scala walks them, or nil if it
// walks them as they stand.
func (m *Map[K, V]) order(mem *udf.Arena) []hashed { return m.orderBy(mem, nil) }

// InOrder returns m with its keys in Scala's order, for keys that [Hash] does not
// know. hashes are those of [Map.AsAdded].
func (m Map[K, V]) InOrder(mem *udf.Arena, hashes []int32) Map[K, V] {
	order := m.orderBy(mem, hashes)
	keys := inOrder(mem, m.keys, order)
	return Map[K, V]{keys: keys, values: inOrder(mem, m.values, order), index: indexOf(mem, keys), layout: Linked}
}

// Subset returns the Set that filter leaves of one with a layout.
func Subset[K comparable](mem *udf.Arena, layout Layout, keys []K) Map[K, struct{}] {
	s := NewSet(mem, layout, keys)
	if layout == TrieKeys {
		s.layout = layout
	}
	return s
}

// AsAdded returns the keys in the order in which they went in.
func (m Map[K, V]) AsAdded() []K { return m.keys }

func (m *Map[K, V]) orderBy(mem *udf.Arena, hashes []int32) []hashed {
	n := len(m.keys)
	if n < 2 || m.layout == Small || m.layout == Linked {
		return nil
	}
	both := udf.Make[hashed](mem, 2*n)
	slots, spare := both[:n], both[n:]
	for i, key := range m.keys {
		if hashes != nil {
			slots[i] = hashed{uint32(hashes[i]), int32(i)}
		} else {
			slots[i] = hashed{uint32(Hash(key)), int32(i)}
		}
	}
	if m.layout == Tree {
		slices.SortFunc(slots, func(a, b hashed) int { return javaCompare(m.keys[a.at], m.keys[b.at]) })
		return slots
	}
	if m.layout == Buckets {
		sortBuckets(slots, uint32(m.buckets))
		return slots
	}
	for i, slot := range slots {
		h := slot.hash + ^(slot.hash << 9)
		h ^= h >> 14
		h += h << 4
		slots[i].hash = h ^ h>>10
	}
	sortTrie(slots, spare, 0)
	return slots
}

// inOrder returns column, which is a Map's keys or values, in its order.
func inOrder[T any](mem *udf.Arena, column []T, order []hashed) []T {
	if order == nil {
		return column
	}
	ordered := udf.Make[T](mem, len(order))
	for i, slot := range order {
		ordered[i] = column[slot.at]
	}
	return ordered
}

// sortBuckets orders by bucket, and within one by signed hash. The number of
// buckets is a power of two.
func sortBuckets(slots []hashed, buckets uint32) {
	for i, slot := range slots {
		// Rotating puts the bucket in the highest bits, and the sign next.
		h := slot.hash ^ slot.hash>>16 ^ 1<<31
		slots[i].hash = bits.RotateLeft32(h, -bits.TrailingZeros32(buckets))
	}
	if len(slots) >= mergeSize {
		slices.SortStableFunc(slots, func(a, b hashed) int { return cmp.Compare(a.hash, b.hash) })
		return
	}
	for i, slot := range slots {
		for ; i > 0 && slots[i-1].hash > slot.hash; i-- {
			slots[i] = slots[i-1]
		}
		slots[i] = slot
	}
}

// sortTrie puts the keys that are alone in their branch first, and then each
// shared branch in turn. spare is as long as slots.
func sortTrie(slots, spare []hashed, shift uint) {
	if shift >= 32 {
		return
	}
	const branches = 1 << trieBits
	var sizes, next [branches]int32
	var used, shared uint32
	for _, slot := range slots {
		branch := slot.hash >> shift % branches
		sizes[branch]++
		shared |= used & (1 << branch)
		used |= 1 << branch
	}
	var end int32
	for _, set := range [...]uint32{used &^ shared, shared} {
		for ; set != 0; set &= set - 1 {
			branch := bits.TrailingZeros32(set)
			next[branch], end = end, end+sizes[branch]
		}
	}
	for _, slot := range spare[:copy(spare, slots)] {
		branch := slot.hash >> shift % branches
		slots[next[branch]] = slot
		next[branch]++
	}
	for ; shared != 0; shared &= shared - 1 {
		branch := bits.TrailingZeros32(shared)
		sortTrie(slots[next[branch]-sizes[branch]:next[branch]], spare, shift+trieBits)
	}
}

// bucketsFor is the size of a mutable table made from n entries.
func bucketsFor(n int) int32 {
	if n == 0 {
		return defaultBuckets
	}
	return 1 << bits.Len(uint(max((n+1)*4/3-1, 4)))
}
