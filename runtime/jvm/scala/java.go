package scala

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// JavaOrder is the class of a JavaMap, which decides the order of its keys.
type JavaOrder uint8

// The orders of HashMap, LinkedHashMap and TreeMap, and of their sets.
const (
	ByBucket JavaOrder = iota
	ByArrival
	ByKey
)

const (
	// A bucket longer than this doubles a small table, and in a large one becomes a tree.
	longestBucket = 8
	largeTable    = 64
	// maxPlanned bounds the memory that a capacity takes.
	maxPlanned = 1 << 16
)

var errBucketOrder = jvm.Unsupported("the order of a Java hash table with more than 8 keys in a bucket, or a capacity over 65,536")

// JavaMap is a java.util.Map or, without values, a Set. A Map finds its keys,
// and it counts them by the buckets that Java would have.
type JavaMap[K comparable, V any] struct {
	mem   *udf.Arena
	nodes Map[K, javaNode[V]]
	order JavaOrder
	// loads has the size of each bucket, from the first key on. planned, unless 0, is how many it starts with.
	loads   []int32
	planned int
	turns   int32
	// disordered says that the order within a bucket is not known.
	disordered bool
}

type javaNode[V any] struct {
	value V
	hash  uint32
	// turn orders the keys of a bucket.
	turn int32
}

// NewJavaMap returns an empty table with room for a capacity, or with the default if that is negative.
func NewJavaMap[K comparable, V any](mem *udf.Arena, order JavaOrder, capacity int32) *JavaMap[K, V] {
	m := &udf.Make[JavaMap[K, V]](mem, 1)[0]
	m.mem, m.nodes, m.order = mem, sized[K, javaNode[V]](mem, Linked, 0), order
	if capacity >= 0 {
		m.planned, m.disordered = powerOfTwo(min(int(capacity), maxPlanned)), capacity > maxPlanned && order == ByBucket
	}
	return m
}

func powerOfTwo(atLeast int) int { return 1 << bits.Len(uint(max(atLeast, 1)-1)) }

// Len returns the number of keys.
func (m *JavaMap[K, V]) Len() int32 { return m.nodes.Len() }

// IsSorted reports whether m is a TreeMap.
func (m *JavaMap[K, V]) IsSorted() bool { return m.order == ByKey }

// Get returns the value of key, if m has it.
func (m *JavaMap[K, V]) Get(key K) udf.Null[V] {
	node := m.nodes.Get(key)
	return udf.Null[V]{V: node.V.value, Valid: node.Valid}
}

// Put sets the value of key. merge and its kin add a key that leads its bucket.
func (m *JavaMap[K, V]) Put(key K, value V, leads bool) {
	before := m.Len()
	i := m.nodes.place(m.mem, key)
	node := &m.nodes.values[i]
	if node.value = value; m.Len() == before || m.order != ByBucket {
		return
	}
	hash := uint32(javaHash(key))
	m.turns++
	if node.hash, node.turn = hash^hash>>16, m.turns; leads {
		node.turn = -m.turns
	}
	if m.loads == nil {
		m.resize(cmp.Or(m.planned, defaultBuckets))
	} else {
		*m.load(node.hash)++
	}
	if load := *m.load(node.hash); load > longestBucket || load == longestBucket && leads {
		if len(m.loads) < largeTable {
			m.resize(2 * len(m.loads))
		} else {
			m.disordered = true
		}
	}
	if !leads {
		m.Grow()
	}
}

// Grow doubles a table that is over three quarters full. put does that last, and merge and its kin first.
func (m *JavaMap[K, V]) Grow() {
	if m.loads != nil && int(m.Len()) > len(m.loads)*3/4 {
		m.resize(2 * len(m.loads))
	}
}

// Expect makes the room that putAll does.
func (m *JavaMap[K, V]) Expect(n int32) {
	if m.loads == nil && n > 0 {
		m.planned = max(m.planned, powerOfTwo(int(n)*4/3+1))
	}
	for m.loads != nil && int(n) > len(m.loads)*3/4 {
		m.resize(2 * len(m.loads))
	}
}

func (m *JavaMap[K, V]) load(hash uint32) *int32 { return &m.loads[int(hash)&(len(m.loads)-1)] }

func (m *JavaMap[K, V]) resize(buckets int) {
	m.loads = udf.Make[int32](m.mem, buckets)
	for _, node := range m.nodes.values {
		*m.load(node.hash)++
	}
}

// Remove deletes key, if m has it.
func (m *JavaMap[K, V]) Remove(key K) {
	if node := m.nodes.Get(key); node.Valid && m.loads != nil {
		*m.load(node.V.hash)--
	}
	m.nodes.Remove(m.mem, key)
}

// Clear deletes every key.
func (m *JavaMap[K, V]) Clear() {
	m.nodes.Clear()
	clear(m.loads)
}

// Entries returns the pairs in Java's order.
func (m *JavaMap[K, V]) Entries() ([]Tuple2[K, V], error) {
	if m.disordered {
		return nil, errBucketOrder
	}
	nodes, mask := m.nodes.Entries(m.mem), uint32(len(m.loads)-1)
	switch m.order {
	case ByKey:
		slices.SortFunc(nodes, func(a, b Tuple2[K, javaNode[V]]) int { return javaCompare(a.V1, b.V1) })
	case ByBucket:
		slices.SortFunc(nodes, func(a, b Tuple2[K, javaNode[V]]) int {
			return cmp.Or(cmp.Compare(a.V2.hash&mask, b.V2.hash&mask), cmp.Compare(a.V2.turn, b.V2.turn))
		})
	case ByArrival:
	}
	entries := udf.Make[Tuple2[K, V]](m.mem, len(nodes))
	for i, node := range nodes {
		entries[i] = Tuple2[K, V]{node.V1, node.V2.value}
	}
	return entries, nil
}

// Keys returns the keys in Java's order.
func (m *JavaMap[K, V]) Keys() ([]K, error) {
	entries, err := m.Entries()
	keys := udf.Make[K](m.mem, len(entries))
	for i, entry := range entries {
		keys[i] = entry.V1
	}
	return keys, err
}

// javaHash is hashCode, which is ## but for a Long.
func javaHash[K any](key K) int32 {
	switch key := any(key).(type) {
	case int64:
		return jvm.LongHash(key)
	case udf.Null[int64]:
		return jvm.LongHash(key.V)
	}
	return Hash(key)
}

// javaCompare orders strings, Longs, and the numbers that are their own hash.
func javaCompare[K any](a, b K) int {
	switch x := any(&a).(type) {
	case *string:
		return int(jvm.Compare(*x, any(b).(string))) //nolint:forcetypeassert // Both are a K.
	case *udf.Null[string]:
		return javaCompare(x.V, any(b).(udf.Null[string]).V) //nolint:forcetypeassert // As above.
	case *int64:
		return cmp.Compare(*x, any(b).(int64)) //nolint:forcetypeassert // As above.
	case *udf.Null[int64]:
		return cmp.Compare(x.V, any(b).(udf.Null[int64]).V) //nolint:forcetypeassert // As above.
	}
	return cmp.Compare(Hash(a), Hash(b))
}
