package scala

import (
	"iter"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// The exceptions of collections. They are made once, because dirty rows may be many.
var (
	ErrIndex      = jvm.IndexOutOfBoundsException.New("the index is outside the sequence")
	ErrArrayIndex = jvm.ArrayIndexOutOfBoundsException.New("the index is outside the array")
	ErrNoElement  = jvm.NoSuchElementException.New("the collection is empty")
	ErrNoKey      = jvm.NoSuchElementException.New("key not found")
	ErrEmpty      = jvm.UnsupportedOperationException.New("the collection is empty")
)

// maxLength bounds a sequence whose length a row gives, below what would end the process.
const maxLength = jvm.MaxSize / 4

// CheckLength refuses a length that the JVM would have no memory for.
func CheckLength(n int32) error {
	if n > maxLength {
		return jvm.ErrTooLarge
	}
	return nil
}

// At returns an element of a Seq.
func At[T any](items []T, i int32) (item T, err error) {
	if uint(i) >= uint(len(items)) {
		return item, ErrIndex
	}
	return items[i], nil
}

// ArrayAt returns an element of an Array.
func ArrayAt[T any](items []T, i int32) (item T, err error) {
	if uint(i) >= uint(len(items)) {
		return item, ErrArrayIndex
	}
	return items[i], nil
}

// ArraySet changes an element of an Array.
func ArraySet[T any](items []T, i int32, item T) error {
	if uint(i) >= uint(len(items)) {
		return ErrArrayIndex
	}
	items[i] = item
	return nil
}

// Slice returns the part of items from one index until another, within its bounds.
func Slice[T any](items []T, from, until int32) []T {
	end := min(max(int(until), 0), len(items))
	return items[min(max(int(from), 0), end):end:end]
}

// Take returns the first n elements.
func Take[T any](items []T, n int32) []T { return Slice(items, 0, n) }

// Drop returns all but the first n elements.
func Drop[T any](items []T, n int32) []T { return Slice(items, n, int32(len(items))) }

// TakeRight returns the last n elements.
func TakeRight[T any](items []T, n int32) []T { return Drop(items, int32(len(items))-max(n, 0)) }

// DropRight returns all but the last n elements.
func DropRight[T any](items []T, n int32) []T { return Take(items, int32(len(items))-max(n, 0)) }

// Collect gathers a sequence in an arena.
func Collect[T any](mem *udf.Arena, items iter.Seq[T]) (all []T) {
	for item := range items {
		all = udf.Append(mem, all, item)
	}
	return all
}

// Backward walks items from the last to the first.
func Backward[T any](items []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := len(items) - 1; i >= 0 && yield(items[i]); i-- {
		}
	}
}

// Windows walks runs of size elements, step apart. The last may be shorter.
func Windows[T any](items []T, size, step int32) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for rest := items; len(rest) > 0 && yield(Take(rest, size)) && len(rest) > int(size); {
			rest = Drop(rest, step)
		}
	}
}

type integer interface {
	uint16 | int32 | int64
}

// Until counts from one number up to, but not including, another.
func Until[N integer](from, end N) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := from; n < end && yield(n); n++ {
		}
	}
}

// To counts from one number up to and including another.
func To[N integer](from, last N) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := from; n <= last && yield(n) && n != last; n++ {
		}
	}
}

// By counts in steps, which may be negative but not zero.
func By[N integer](from, end, step N, inclusive bool) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := from; (n == end && inclusive || n != end && (n < end) == (step > 0)) && yield(n); n += step {
			if (n+step < n) == (step > 0) {
				return // The next number would wrap around.
			}
		}
	}
}

// Seen remembers values, quickly while they are few.
type Seen[T comparable] struct {
	few   [indexedSize]T
	count int
	marks uint64
	rest  Map[T, struct{}]
}

// Add reports whether v is new.
func (s *Seen[T]) Add(mem *udf.Arena, v T) bool {
	mark := markOf(&v)
	if s.marks&mark != 0 && slices.Contains(s.few[:s.count], v) {
		return false
	}
	if s.count < len(s.few) {
		s.marks |= mark
		s.few[s.count] = v
		s.count++
		return true
	}
	known := len(s.rest.keys)
	return s.rest.place(mem, v) == known
}

// Listed returns an Option as a sequence.
func Listed[T any](mem *udf.Arena, option udf.Null[T]) []T {
	if !option.Valid {
		return nil
	}
	return udf.Append(mem, nil, option.V)
}

// Glob matches s against the literal parts of an s"..." pattern, and returns
// what stands between them, each as short as it can be.
func Glob(s string, parts []string) udf.Null[[]string] {
	rest, ok := strings.CutPrefix(s, parts[0])
	if len(parts) == 1 {
		return udf.Null[[]string]{Valid: ok && rest == ""}
	}
	gaps := make([]string, len(parts)-1)
	last := len(gaps) - 1
	for i := 0; i < last && ok; i++ {
		gaps[i], rest, ok = strings.Cut(rest, parts[i+1])
	}
	if ok {
		gaps[last], ok = strings.CutSuffix(rest, parts[last+1])
	}
	if !ok {
		return udf.Null[[]string]{}
	}
	return udf.Some(gaps)
}
