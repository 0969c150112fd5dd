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
	// text is a chunk of size bytes. A slice would cost more checks than the work of a short row.
	text       unsafe.Pointer
	used, size int
	strings    []string
	pools      []interface{ reset() }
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
	a.used = 0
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
func (a *Arena) Bytes(n int) []byte { return a.bytesOr((*Arena).newBytes, n) }

// bytesOr takes its slow path as a parameter, which lets the compiler inline it.
func (a *Arena) bytesOr(slow func(*Arena, int) []byte, n int) []byte {
	if a == nil || uint(n) >= uint(a.size-a.used) {
		return slow(a, n)
	}
	a.used += n
	return unsafe.Slice((*byte)(unsafe.Add(a.text, a.used-n)), n)[:0]
}

func (a *Arena) newBytes(n int) []byte {
	if a == nil {
		return make([]byte, 0, n)
	}
	chunk := make([]byte, a.chunkLen(a.size, n+1, 1))
	a.text, a.used, a.size = unsafe.Pointer(unsafe.SliceData(chunk)), n, len(chunk)
	return chunk[:0:n]
}

// Strings returns an empty slice with room for n strings.
func (a *Arena) Strings(n int) []string {
	if a == nil {
		return make([]string, 0, n)
	}
	return carve(a, &a.strings, n)
}

// Make is make([]T, n) in an arena.
func Make[T any](a *Arena, n int) []T {
	if a == nil || n == 0 || unsafe.Sizeof(*new(T)) == 0 {
		return make([]T, n)
	}
	for _, p := range a.pools {
		if p, ok := p.(*pool[T]); ok {
			return carve(a, &p.chunk, n)[:n]
		}
	}
	p := new(pool[T])
	a.pools = append(a.pools, p)
	return carve(a, &p.chunk, n)[:n]
}

// keep returns s, or its copy if the arena's values outlive the batch.
func (a *Arena) keep(s string) string {
	if !a.kept {
		return s
	}
	if s == "" {
		return ""
	}
	return a.String(append(a.Bytes(len(s)), s...))
}

// carve leaves a full chunk to the garbage collector, so a row that makes much
// garbage holds no more memory than it would on the heap.
func carve[T any](a *Arena, chunk *[]T, n int) []T {
	used := len(*chunk)
	if n > cap(*chunk)-used {
		*chunk, used = make([]T, 0, a.chunkLen(cap(*chunk), n, int(unsafe.Sizeof(*new(T))))), 0
	}
	*chunk = (*chunk)[:used+n]
	return (*chunk)[used : used : used+n]
}

// chunkLen returns how many items of a size the chunk after a full one holds,
// which is at least n.
func (a *Arena) chunkLen(full, n, size int) int {
	if uint(n) > uint(maxValue/size) {
		panic(errTooLarge)
	}
	limit := maxChunk
	if a.kept {
		limit = keptChunk
	}
	return max(n, min(max(2*full, minChunk/size), limit/size))
}

// String returns b as a string without copying it. The caller must not change
// b afterwards. If b was the last result of Bytes, its spare room is taken back.
func (a *Arena) String(b []byte) string {
	if a != nil {
		if start := a.used - cap(b); start >= 0 && uintptr(a.text)+uintptr(start) == uintptr(unsafe.Pointer(unsafe.SliceData(b))) {
			a.used = start + len(b)
		}
	}
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// longsAsInts is for machines whose int has 64 bits.
func longsAsInts(longs []int64) []int {
	return unsafe.Slice((*int)(unsafe.Pointer(unsafe.SliceData(longs))), len(longs))
}
