package jtime

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

const (
	cacheSlots = 2048
	cacheWays  = 4
	// Longer keys are not kept, which bounds a cache's memory.
	maxCacheKey = 256
)

var cacheSeed = maphash.MakeSeed()

// cache remembers what build made of a string, failures included.
type cache[T any] struct {
	slots [cacheSlots]atomic.Pointer[cached[T]]
}

type cached[T any] struct {
	key   string
	value T
	err   error
}

func (c *cache[T]) get(key string, build func(string) (T, error)) (T, error) {
	hash := maphash.String(cacheSeed, key)
	slot := &c.slots[hash%cacheSlots]
	for way := range uint64(cacheWays) {
		next := &c.slots[(hash+way)%cacheSlots]
		entry := next.Load()
		if entry == nil {
			slot = next
			break
		}
		if entry.key == key {
			return entry.value, entry.err
		}
	}
	entry := &cached[T]{key: strings.Clone(key)}
	entry.value, entry.err = build(entry.key)
	if len(key) <= maxCacheKey {
		slot.Store(entry)
	}
	return entry.value, entry.err
}
