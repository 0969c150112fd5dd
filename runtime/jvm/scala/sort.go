package scala

import (
	"cmp"
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// mergeSize is the length from which the JVM merges runs.
const mergeSize = 32

// Sorted returns a sorted copy of items, with equal ones in their old order.
func Sorted[T any](mem *udf.Arena, items []T, compare func(a, b T) int32) []T {
	sorted := append(udf.Room[T](mem, len(items)), items...)
	sortStably(sorted, compare)
	return sorted
}

func sortStably[T any](items []T, compare func(a, b T) int32) {
	if len(items) >= mergeSize {
		slices.SortStableFunc(items, func(a, b T) int { return int(compare(a, b)) })
	} else if len(items) > 1 {
		insertionSort(items, compare)
	}
}

// Ascending returns a sorted copy of integers.
func Ascending[T cmp.Ordered](mem *udf.Arena, items []T) []T {
	sorted := udf.Make[T](mem, len(items))
	if len(items) >= mergeSize {
		slices.Sort(sorted[:copy(sorted, items)])
		return sorted
	}
	// Each item passes all those before it, with no branch to mispredict.
	for i, item := range items {
		for j, other := range sorted[:i] {
			sorted[j], item = min(other, item), max(other, item)
		}
		sorted[i] = item
	}
	return sorted
}

// insertionSort asks the questions that the JVM asks of a short list, so that
// an ordering such as _ >= _, which contradicts itself on ties, ends alike.
func insertionSort[T any](items []T, compare func(a, b T) int32) {
	falling, done := compare(items[1], items[0]) < 0, 2
	for done < len(items) && (compare(items[done], items[done-1]) < 0) == falling {
		done++
	}
	if falling {
		slices.Reverse(items[:done])
	}
	for ; done < len(items); done++ {
		item, low, high := items[done], 0, done
		for low < high {
			if middle := (low + high) / 2; compare(item, items[middle]) < 0 {
				high = middle
			} else {
				low = middle + 1
			}
		}
		for i := done; i > low; i-- {
			items[i] = items[i-1]
		}
		items[low] = item
	}
}

// TrySorted is Sorted for an ordering that may throw.
func TrySorted[T any](mem *udf.Arena, items []T, compare func(a, b T) (int32, error)) (sorted []T, err error) {
	sorted = Sorted(mem, items, func(a, b T) (order int32) {
		if err == nil {
			order, err = compare(a, b)
		}
		return order
	})
	return sorted, err
}

// SortedBy is Sorted by a key, which it computes once for each element.
func SortedBy[T, K any](mem *udf.Arena, items []T, key func(T) K, compare func(a, b K) int32) []T {
	keys, places := udf.Make[K](mem, len(items)), udf.Make[int32](mem, len(items))
	for i := range items {
		keys[i], places[i] = key(items[i]), int32(i)
	}
	sortStably(places, func(a, b int32) int32 { return compare(keys[a], keys[b]) })
	sorted := udf.Make[T](mem, len(items))
	for i, place := range places {
		sorted[i] = items[place]
	}
	return sorted
}

// TrySortedBy is SortedBy for a key or an ordering that may throw. As in Scala,
// it computes a key only when a comparison needs it.
func TrySortedBy[T, K any](mem *udf.Arena, items []T, key func(T) (K, error), compare func(a, b K) (int32, error)) ([]T, error) {
	return TrySorted(mem, items, func(a, b T) (int32, error) {
		first, err := key(a)
		if err != nil {
			return 0, err
		}
		second, err := key(b)
		if err != nil {
			return 0, err
		}
		return compare(first, second)
	})
}
