package udf

import "unsafe"

const (
	minChunk = 4 << 10
	maxChunk = 1 << 20
)

// Arena hands out short-lived memory, so that a kernel allocates nothing for a
// row. What it returned is overwritten after Reset. A nil *Arena is valid and
// takes everything from the heap, where it lives as long as it is used.
type Arena struct {
	bytes   []byte
	strings []string
}

// Reset makes the arena's memory free for reuse.
func (a *Arena) Reset() {
	a.bytes = a.bytes[:0]
	clear(a.strings)
	a.strings = a.strings[:0]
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
	return carve(&a.strings, n, maxChunk/16)
}

// carve leaves a full chunk to the garbage collector, so a row that makes much
// garbage holds no more memory than it would on the heap.
func carve[T byte | string](chunk *[]T, n, limit int) []T {
	used := len(*chunk)
	if n > cap(*chunk)-used {
		*chunk, used = make([]T, 0, max(n, min(2*cap(*chunk), limit), minChunk)), 0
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
