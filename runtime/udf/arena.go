package udf

import (
	"errors"
	"unsafe"
)

// The sizes of chunks, in bytes.
const (
	minChunk = 4 << 10
	maxChunk = 8 << 20
	// keptChunk is small, because one value that a function keeps pins its chunk.
	keptChunk = 4 << 10
)

// maxValue ends a runaway loop with a failed row, before it ends the process.
const maxValue = 1<<31 - 1

var errTooLarge = errors.New("out of memory: one value would take 2 GiB or more")

// Arena hands out short-lived memory, so that a kernel allocates nothing for a
// row. What it returned is overwritten after Reset. A nil *Arena is valid and
// takes everything from the heap, where it lives as long as it is used.
type Arena struct {
	bytes   []byte
	strings []string
	pools   []interface{ reset() }
	// kept marks an arena that is never reset, whose values live as long as
	// they are used.
	kept bool
}

type pool[T any] struct{ chunk []T }

func (p *pool[T]) reset() {
	clear(p.chunk)
	p.chunk = p.chunk[:0]
}

// Reset makes the arena's memory free for reuse.
func (a *Arena) Reset() {
	a.bytes = a.bytes[:0]
	a.resetSlices()
}

// resetSlices frees all but the text. It is kept apart so that Begin is inlined.
//
//go:noinline
func (a *Arena) resetSlices() {
	clear(a.strings)
	a.strings = a.strings[:0]
	for _, p := range a.pools {
		p.reset()
	}
}

// Bytes returns an empty slice with room for n bytes. Appending past n moves
// it to the heap.
func (a *Arena) Bytes(n int) []byte {
	if a == nil {
		return make([]byte, 0, n)
	}
	return carve(&a.bytes, n, maxChunk)
}

// Strings returns an empty slice with room for n strings.
func (a *Arena) Strings(n int) []string {
	if a == nil {
		return make([]string, 0, n)
	}
	return carve(&a.strings, n, maxChunk)
}

// Make is make([]T, n) in an arena.
func Make[T any](a *Arena, n int) []T {
	if a == nil || n == 0 || unsafe.Sizeof(*new(T)) == 0 {
		return make([]T, n)
	}
	limit := maxChunk
	if a.kept {
		limit = keptChunk
	}
	for _, p := range a.pools {
		if p, ok := p.(*pool[T]); ok {
			return carve(&p.chunk, n, limit)[:n]
		}
	}
	p := new(pool[T])
	a.pools = append(a.pools, p)
	return carve(&p.chunk, n, limit)[:n]
}

// keep returns s, or its copy if the arena's values outlive the batch.
func (a *Arena) keep(s string) string {
	if !a.kept {
		return s
	}
	if s == "" {
		return ""
	}
	if len(s) > cap(a.bytes)-len(a.bytes) {
		a.bytes = make([]byte, 0, max(len(s), keptChunk))
	}
	start := len(a.bytes)
	a.bytes = append(a.bytes, s...)
	return unsafe.String(&a.bytes[start], len(s))
}

// carve leaves a full chunk to the garbage collector, so a row that makes much
// garbage holds no more memory than it would on the heap.
func carve[T any](chunk *[]T, n, limit int) []T {
	used := len(*chunk)
	if n > cap(*chunk)-used {
		size := int(unsafe.Sizeof(*new(T)))
		if n > maxValue/size {
			panic(errTooLarge)
		}
		*chunk, used = make([]T, 0, max(n, min(max(2*cap(*chunk), minChunk/size), limit/size))), 0
	}
	*chunk = (*chunk)[:used+n]
	return (*chunk)[used : used : used+n]
}

// String returns b as a string without copying it. The caller must not change
// b afterwards. If b was the last result of Bytes, its spare room is taken back.
func (a *Arena) String(b []byte) string {
	if a != nil {
		if start := len(a.bytes) - cap(b); start >= 0 && cap(b) > 0 && &a.bytes[start] == unsafe.SliceData(b) {
			a.bytes = a.bytes[:start+len(b)]
		}
	}
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// text returns the bytes in use in the current chunk.
func (a *Arena) text() string { return unsafe.String(unsafe.SliceData(a.bytes), len(a.bytes)) }

// isPartOf reports whether s lies in the memory of whole.
func isPartOf(s, whole string) bool {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(s))) - uintptr(unsafe.Pointer(unsafe.StringData(whole)))
	return offset < uintptr(len(whole)) && offset+uintptr(len(s)) <= uintptr(len(whole))
}

// longsAsInts is for machines whose int has 64 bits.
func longsAsInts(longs []int64) []int {
	return unsafe.Slice((*int)(unsafe.Pointer(unsafe.SliceData(longs))), len(longs))
}
