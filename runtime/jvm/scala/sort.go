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
	if len(sorted) >= mergeSize {
		slices.SortStableFunc(sorted, func(a, b T) int { return int(compare(a, b)) })
	} else if len(sorted) > 1 {
		insertionSort(sorted, compare)
	}
	return sorted
}

// Ascending returns a sorted copy of integers.
func Ascending[T cmp.Ordered](mem *udf.Arena, items []T) []T {
	sorted := append(udf.Room[T](mem, len(items)), items...)
	slices.Sort(sorted)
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
		copy(items[low+1:], items[low:done])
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
