package scala

import (
	"math"
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Map is an immutable Map; a pointer to one is a mutable Map. The zero value is empty.
type Map[K comparable, V any] struct {
	keys     []K
	values   []V
	index    index
	fallback *V
	// absent has the marks that no key has, as far as that is known.
	absent  uint64
	buckets int32
	layout  Layout
}

// Set is an immutable Set; a pointer to one is a mutable Set. The alias stays out
// of this package's signatures, where it deadlocks the Go 1.26 compiler.
type Set[K comparable] = Map[K, struct{}]

// MapOf returns the Map of distinct keys and their values. It keeps both slices.
func MapOf[K comparable, V any](keys []K, values []V) Map[K, V] {
	var m Map[K, V]
	Fill(&m, keys, values)
	return m
}

// Fill is MapOf into an empty Map, which spares a copy.
func Fill[K comparable, V any](m *Map[K, V], keys []K, values []V) {
	m.keys, m.values = keys, values
	if len(keys) > smallSize {
		m.layout = Trie
	}
}

func sized[K comparable, V any](mem *udf.Arena, layout Layout, n int) Map[K, V] {
	return Map[K, V]{keys: udf.Room[K](mem, n), values: udf.Room[V](mem, n), absent: math.MaxUint64, layout: layout, buckets: bucketsFor(n)}
}

// NewMap returns the Map of entries, where the last value of a key stands.
func NewMap[K comparable, V any](mem *udf.Arena, layout Layout, entries []Tuple2[K, V]) Map[K, V] {
	m := sized[K, V](mem, layout, len(entries))
	for i := range entries {
		m.Put(mem, entries[i].V1, entries[i].V2)
	}
	return m
}

// NewSet returns the Set of keys.
func NewSet[K comparable](mem *udf.Arena, layout Layout, keys []K) Map[K, struct{}] {
	if layout == TrieKeys {
		layout = Small
	}
	s := sized[K, struct{}](mem, layout, len(keys))
	for _, key := range keys {
		s.place(mem, key)
	}
	return s
}

// Layout returns the kind of table that m stands for.
func (m Map[K, V]) Layout() Layout { return m.layout }

// Len returns the number of keys.
func (m Map[K, V]) Len() int32 { return int32(len(m.keys)) }

// Contains reports whether m has key.
func (m Map[K, V]) Contains(key K) bool { return find(m.keys, m.index, m.absent, key) >= 0 }

// Get returns the value of key, if m has it.
func (m Map[K, V]) Get(key K) udf.Null[V] {
	if i := find(m.keys, m.index, m.absent, key); i >= 0 {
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

// Fallback returns m's default value, if it has one.
func (m Map[K, V]) Fallback() udf.Null[V] {
	v, err := m.Default()
	return udf.Null[V]{V: v, Valid: err == nil}
}

// WithDefault returns m with a value for the keys that it lacks.
func (m Map[K, V]) WithDefault(v V) Map[K, V] {
	m.fallback = &v
	return m
}

// Keys returns the keys in Scala's order.
func (m Map[K, V]) Keys() []K { return m.KeysIn(nil) }

// KeysIn is Keys with any memory that it needs from mem.
func (m Map[K, V]) KeysIn(mem *udf.Arena) []K { return inOrder(mem, m.keys, m.order(mem)) }

// Values returns the values in Scala's order.
func (m Map[K, V]) Values() []V { return inOrder(nil, m.values, m.order(nil)) }

// Columns returns the keys and the values in Scala's order.
func (m Map[K, V]) Columns(mem *udf.Arena) ([]K, []V) {
	order := m.order(mem)
	return inOrder(mem, m.keys, order), inOrder(mem, m.values, order)
}

// Entries returns the pairs in Scala's order.
func (m Map[K, V]) Entries(mem *udf.Arena) []Tuple2[K, V] {
	entries, order := udf.Make[Tuple2[K, V]](mem, len(m.keys)), m.order(mem)
	for i := range entries {
		from := i
		if order != nil {
			from = int(order[i].at)
		}
		entries[i].V1, entries[i].V2 = m.keys[from], m.values[from]
	}
	return entries
}

// KeySet returns the keys as a Set that keeps their order.
func (m Map[K, V]) KeySet(mem *udf.Arena) Map[K, struct{}] {
	if m.layout == Trie {
		return Map[K, struct{}]{keys: m.keys, values: make([]struct{}, len(m.keys)), index: m.index, layout: TrieKeys}
	}
	keys := slices.Clip(m.KeysIn(mem))
	return Map[K, struct{}]{keys: keys, values: make([]struct{}, len(keys)), index: indexOf(mem, keys)}
}

// Clone returns a mutable copy. It shares the keys, which never change in place.
func (m Map[K, V]) Clone(mem *udf.Arena) *Map[K, V] {
	clone := &udf.Make[Map[K, V]](mem, 1)[0]
	m.keys, m.values = slices.Clip(m.keys), append(udf.Room[V](mem, len(m.values)+1), m.values...)
	if m.index != nil {
		m.index = append(udf.Room[int32](mem, len(m.index)), m.index...)
	}
	*clone = m
	return clone
}

// Put sets the value of key. Keys and values may be views of a batch, so a Map
// must not outlive one.
func (m *Map[K, V]) Put(mem *udf.Arena, key K, value V) *Map[K, V] {
	i := m.place(mem, key)
	m.values[i] = value
	return m
}

// Replace sets the value of a key that m has. Unlike Put, it never grows the table.
func (m *Map[K, V]) Replace(key K, value V) {
	if i := find(m.keys, m.index, m.absent, key); i >= 0 {
		m.values[i] = value
	}
}

// place returns the position of key, which it adds if it is new.
func (m *Map[K, V]) place(mem *udf.Arena, key K) int {
	if m.layout == Buckets && int32(len(m.keys))+1 >= m.buckets*3/4 {
		m.buckets *= 2
	}
	n := len(m.keys)
	if m.index == nil {
		if mark := markOf(&key); m.absent&mark != 0 {
			m.absent &^= mark
		} else if i := slices.Index(m.keys, key); i >= 0 {
			return i
		}
	} else if slot := slotOf(m.keys, m.index, key); *slot > 0 {
		return int(*slot) - 1
	} else {
		*slot = int32(n) + 1
	}
	var zero V
	m.keys, m.values = udf.Append(mem, m.keys, key), udf.Append(mem, m.values, zero)
	if m.layout == Small && n >= smallSize {
		m.layout = Trie
	}
	if n >= indexedSize && 2*n >= len(m.index) {
		m.index, m.absent = indexOf(mem, m.keys), 0
	}
	return n
}

// Remove deletes key, if m has it.
func (m *Map[K, V]) Remove(mem *udf.Arena, key K) *Map[K, V] {
	if i := find(m.keys, m.index, m.absent, key); i >= 0 {
		// A loop may be walking the old slices.
		m.keys, m.values = without(mem, m.keys, i), without(mem, m.values, i)
		m.index = indexOf(mem, m.keys)
	}
	return m
}

func without[T any](mem *udf.Arena, items []T, i int) []T {
	return append(append(udf.Room[T](mem, len(items)), items[:i]...), items[i+1:]...)
}

// Clear deletes every key.
func (m *Map[K, V]) Clear() { m.keys, m.values, m.index = nil, nil, nil }

// Groups gathers the values of each key, in order of first appearance.
func Groups[K comparable, V any](mem *udf.Arena, entries []Tuple2[K, V]) []Tuple2[K, []V] {
	sizes, groupOf := sized[K, int32](mem, Linked, len(entries)), udf.Make[int32](mem, len(entries))
	for i := range entries {
		group := sizes.place(mem, entries[i].V1)
		groupOf[i] = int32(group)
		sizes.values[group]++
	}
	groups, values := udf.Make[Tuple2[K, []V]](mem, len(sizes.keys)), udf.Make[V](mem, len(entries))
	for i, size := range sizes.values {
		groups[i].V1, groups[i].V2, values = sizes.keys[i], values[:0:size], values[size:]
	}
	for i, group := range groupOf {
		groups[group].V2 = append(groups[group].V2, entries[i].V2)
	}
	return groups
}

// Copied returns the immutable Map that Scala gets by putting entries, whose
// keys are distinct, in an empty table of some layout and copying that.
func Copied[K comparable, V any](mem *udf.Arena, layout Layout, entries []Tuple2[K, V]) Map[K, V] {
	if len(entries) <= smallSize {
		table := NewMap(mem, layout, entries)
		table.buckets = defaultBuckets
		entries = table.Entries(mem)
	}
	return NewMap(mem, Small, entries)
}

// Forced returns the values of a lazy view, or the first failure among them.
func Forced[K comparable, V any](mem *udf.Arena, view Map[K, Try[V]]) (Map[K, V], error) {
	m := Map[K, V]{keys: view.keys, values: udf.Make[V](mem, len(view.keys)), index: view.index, layout: view.layout}
	for i, value := range view.values {
		if value.Err != nil {
			return m, value.Err
		}
		m.values[i] = value.V
	}
	return m, nil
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
	table := sized[K, V](nil, Trie, len(m))
	for key, value := range m {
		table.Put(nil, key, value)
	}
	return table.Entries(nil)
}
