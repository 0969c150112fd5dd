package scala

import "github.com/udfgen/udfgen/runtime/udf"

// Heap is a PriorityQueue. Items is a binary heap with the greatest first, laid
// out as Scala's is, since that decides the order of a walk and of ties.
type Heap[T any] struct {
	Items   []T
	compare func(a, b T) (int32, error)
}

// NewHeap returns an empty heap.
func NewHeap[T any](compare func(a, b T) (int32, error)) *Heap[T] { return &Heap[T]{compare: compare} }

// Clone returns a copy.
func (h *Heap[T]) Clone(mem *udf.Arena) *Heap[T] {
	return &Heap[T]{append(udf.Room[T](mem, len(h.Items)), h.Items...), h.compare}
}

// Clear removes every item.
func (h *Heap[T]) Clear() { h.Items = nil }

// Push adds items. Scala lifts a few into place, and rebuilds the heap for more.
func (h *Heap[T]) Push(mem *udf.Arena, items ...T) (err error) {
	const few = 4
	old := len(h.Items)
	for _, item := range items {
		h.Items = udf.Append(mem, h.Items, item)
	}
	if old > 1 && len(items) <= few {
		for i := old; i < len(h.Items) && err == nil; i++ {
			err = h.lift(i)
		}
		return err
	}
	for i := len(h.Items)/2 - 1; i >= 0 && err == nil; i-- {
		err = h.sink(i)
	}
	return err
}

// Pop removes the greatest item.
func (h *Heap[T]) Pop() (top T, err error) {
	last := len(h.Items) - 1
	if last < 0 {
		return top, ErrNoElement
	}
	top, h.Items[0], h.Items = h.Items[0], h.Items[last], h.Items[:last]
	return top, h.sink(0)
}

// promote swaps a child with its parent if it is the greater.
func (h *Heap[T]) promote(child int) (swapped bool, err error) {
	parent := (child - 1) / 2
	order, err := h.compare(h.Items[parent], h.Items[child])
	if err != nil || order >= 0 {
		return false, err
	}
	h.Items[parent], h.Items[child] = h.Items[child], h.Items[parent]
	return true, nil
}

func (h *Heap[T]) lift(i int) error {
	for ; i > 0; i = (i - 1) / 2 {
		if swapped, err := h.promote(i); !swapped {
			return err
		}
	}
	return nil
}

func (h *Heap[T]) sink(i int) error {
	for child := 2*i + 1; child < len(h.Items); child = 2*child + 1 {
		if child+1 < len(h.Items) {
			order, err := h.compare(h.Items[child], h.Items[child+1])
			if err != nil {
				return err
			}
			if order < 0 {
				child++
			}
		}
		if swapped, err := h.promote(child); !swapped {
			return err
		}
	}
	return nil
}
