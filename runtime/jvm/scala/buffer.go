package scala

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Buffer is an ArrayBuffer or one of its kin.
type Buffer[T any] struct {
	Items []T
	mem   *udf.Arena
}

// NewBuffer returns a buffer with a copy of items.
func NewBuffer[T any](mem *udf.Arena, items []T) *Buffer[T] {
	b := &udf.Make[Buffer[T]](mem, 1)[0]
	b.Items, b.mem = append(udf.Room[T](mem, len(items)), items...), mem
	return b
}

// Add appends an element.
func (b *Buffer[T]) Add(item T) *Buffer[T] {
	b.Items = udf.Append(b.mem, b.Items, item)
	return b
}

// Set changes an element.
func (b *Buffer[T]) Set(i int32, item T) error {
	if ArraySet(b.Items, i, item) != nil {
		return ErrIndex
	}
	return nil
}

// Prepend puts an element first.
func (b *Buffer[T]) Prepend(item T) *Buffer[T] {
	b.Items = slices.Insert(b.Items, 0, item)
	return b
}

// Splice replaces count elements from index i with items.
func (b *Buffer[T]) Splice(i, count int32, items ...T) error {
	if i < 0 || count < 0 || int(i)+int(count) > len(b.Items) {
		return ErrIndex
	}
	b.Items = slices.Replace(b.Items, int(i), int(i+count), items...)
	return nil
}

// Reset replaces every element.
func (b *Buffer[T]) Reset(items []T) *Buffer[T] {
	b.Items = NewBuffer(b.mem, items).Items
	return b
}
