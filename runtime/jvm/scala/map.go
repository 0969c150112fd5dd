package scala

import (
	"maps"
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// indexedSize is the size above which a look-up uses a Go map.
const indexedSize = 8

// Map is an immutable Map; a pointer to one is a mutable Map. The zero value is empty.
type Map[K comparable, V any] struct {
	keys     []K
	values   []V
	index    map[K]int
	fallback *V
	buckets  int32
	layout   Layout
}

// Set is an immutable Set; a pointer to one is a mutable Set. The alias stays out
// of this package's signatures, where it deadlocks the Go 1.26 compiler.
type Set[K comparable] = Map[K, struct{}]

// MapOf returns the Map of distinct keys and their values. It keeps both slices.
func MapOf[K comparable, V any](keys []K, values []V) Map[K, V] {
	m := Map[K, V]{keys: keys, values: values}
	if len(keys) > smallSize {
		m.layout = Trie
	}
	return m
}

func sized[K comparable, V any](layout Layout, n int) Map[K, V] {
	return Map[K, V]{keys: make([]K, 0, n), values: make([]V, 0, n), layout: layout, buckets: bucketsFor(n)}
}

// NewMap returns the Map of entries, where the last value of a key stands.
func NewMap[K comparable, V any](layout Layout, entries []Tuple2[K, V]) Map[K, V] {
	m := sized[K, V](layout, len(entries))
	for _, entry := range entries {
		m.Put(entry.V1, entry.V2)
	}
	return m
}

// NewSet returns the Set of keys.
func NewSet[K comparable](layout Layout, keys []K) Map[K, struct{}] {
	s := sized[K, struct{}](layout, len(keys))
	for _, key := range keys {
		s.Put(key, struct{}{})
	}
	return s
}

// Layout returns the kind of table that m stands for.
func (m Map[K, V]) Layout() Layout { return m.layout }

// Len returns the number of keys.
func (m Map[K, V]) Len() int32 { return int32(len(m.keys)) }

func (m *Map[K, V]) find(key K) int {
	if m.index == nil {
		return slices.Index(m.keys, key)
	}
	return m.index[key] - 1
}

// Contains reports whether m has key.
func (m Map[K, V]) Contains(key K) bool { return m.find(key) >= 0 }

// Get returns the value of key, if m has it.
func (m Map[K, V]) Get(key K) udf.Null[V] {
	if i := m.find(key); i >= 0 {
		return udf.Some(m.values[i])
	}
	return udf.Null[V]{}
}

// Default returns the value for a key that m lacks.
func (m Map[K, V]) Default() (v V, err error) {
	if m.fallback == nil {
		return v, ErrNoKey
	}
	return *m.fallback, nil
}

// WithDefault returns m with a value for the keys that it lacks.
func (m Map[K, V]) WithDefault(v V) Map[K, V] {
	m.fallback = &v
	return m
}

// Keys returns the keys in Scala's order.
func (m Map[K, V]) Keys() []K { return inOrder(m, m.keys) }

// Values returns the values in Scala's order.
func (m Map[K, V]) Values() []V { return inOrder(m, m.values) }

// Columns returns the keys and the values in Scala's order.
func (m Map[K, V]) Columns() ([]K, []V) { return m.Keys(), m.Values() }

// Entries returns the pairs in Scala's order.
func (m Map[K, V]) Entries(mem *udf.Arena) []Tuple2[K, V] {
	entries := udf.Make[Tuple2[K, V]](mem, len(m.keys))
	for i, key := range m.keys {
		entries[i] = Pair(key, m.values[i])
	}
	return inOrder(m, entries)
}

// KeySet returns the keys as a Set that keeps their order.
func (m Map[K, V]) KeySet() Map[K, struct{}] {
	s := NewSet(Linked, m.Keys())
	s.layout = Small
	return s
}

// Clone returns a mutable copy.
func (m Map[K, V]) Clone() *Map[K, V] {
	m.keys, m.values, m.index = slices.Clone(m.keys), slices.Clone(m.values), maps.Clone(m.index)
	return &m
}

// Put sets the value of key. Keys and values may be views of a batch, so a Map
// must not outlive one.
func (m *Map[K, V]) Put(key K, value V) *Map[K, V] {
	if m.layout == Buckets && m.Len()+1 >= m.buckets*3/4 {
		m.buckets *= 2
	}
	if i := m.find(key); i >= 0 {
		m.values[i] = value
		return m
	}
	m.keys, m.values = append(m.keys, key), append(m.values, value)
	if m.layout == Small && len(m.keys) > smallSize {
		m.layout = Trie
	}
	if m.index != nil {
		m.index[key] = len(m.keys)
	} else if len(m.keys) > indexedSize {
		m.index = make(map[K]int, cap(m.keys))
		m.reindex(0)
	}
	return m
}

func (m *Map[K, V]) reindex(from int) {
	for i := from; i < len(m.keys) && m.index != nil; i++ {
		m.index[m.keys[i]] = i + 1
	}
}

// Remove deletes key, if m has it.
func (m *Map[K, V]) Remove(key K) *Map[K, V] {
	if i := m.find(key); i >= 0 {
		// A loop may be walking the old slices.
		m.keys, m.values = slices.Concat(m.keys[:i], m.keys[i+1:]), slices.Concat(m.values[:i], m.values[i+1:])
		delete(m.index, key)
		m.reindex(i)
	}
	return m
}

// Clear deletes every key.
func (m *Map[K, V]) Clear() { m.keys, m.values, m.index = nil, nil, nil }

// Groups gathers the values of each key, in order of first appearance.
func Groups[K comparable, V any](mem *udf.Arena, entries []Tuple2[K, V]) []Tuple2[K, []V] {
	groups := Map[K, []V]{layout: Linked}
	for _, entry := range entries {
		groups.Put(entry.V1, udf.Append(mem, groups.Get(entry.V1).V, entry.V2))
	}
	return groups.Entries(mem)
}

// Tallied returns the immutable Map that Scala gets by filling a default
// mutable one with entries and copying it.
func Tallied[K comparable, V any](entries []Tuple2[K, V]) Map[K, V] {
	if len(entries) <= smallSize {
		table := NewMap(Buckets, entries)
		table.buckets = defaultBuckets
		entries = table.Entries(nil)
	}
	return NewMap(Small, entries)
}

// ToGoMap returns entries as a Go map.
func ToGoMap[K comparable, V any](entries []Tuple2[K, V]) map[K]V {
	m := make(map[K]V, len(entries))
	for _, entry := range entries {
		m[entry.V1] = entry.V2
	}
	return m
}

// GoEntries returns the pairs of a Go map, in an order that never varies.
func GoEntries[K comparable, V any](m map[K]V) []Tuple2[K, V] {
	table := sized[K, V](Trie, len(m))
	for key, value := range m {
		table.Put(key, value)
	}
	return table.Entries(nil)
}
