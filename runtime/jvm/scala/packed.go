package scala

import (
	"encoding/binary"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Packable is an element of a [Packed] sequence.
type Packable interface {
	udf.Null[string] | int8 | int16 | uint16 | int32 | int64
}

// Packed is a sequence in a form that Go can compare, so that it can be a key.
// A number is a varint. A string follows its length, which is -1 for null.
type Packed[T Packable] struct{ bytes string }

// Pack returns items as a key.
func Pack[T Packable](items []T) Packed[T] {
	bytes := make([]byte, 0, 64)
	for _, item := range items {
		n, text := int64(-1), ""
		switch item := any(item).(type) {
		case udf.Null[string]:
			if item.Valid {
				n, text = int64(len(item.V)), item.V
			}
		case int64:
			n = item
		default:
			n = int64(Hash(item)) // A narrower number is its own hash.
		}
		bytes = append(binary.AppendVarint(bytes, n), text...)
	}
	return Packed[T]{string(bytes)}
}

// Items undoes [Pack].
func (p Packed[T]) Items(mem *udf.Arena) (items []T) {
	for rest := p.bytes; rest != ""; {
		n, size := binary.Varint([]byte(rest[:min(len(rest), binary.MaxVarintLen64)]))
		rest = rest[size:]
		var item T
		switch item := any(&item).(type) {
		case *udf.Null[string]:
			if n >= 0 {
				*item, rest = udf.Some(rest[:n]), rest[n:]
			}
		case *int8:
			*item = int8(n)
		case *int16:
			*item = int16(n)
		case *uint16:
			*item = uint16(n)
		case *int32:
			*item = int32(n)
		case *int64:
			*item = n
		}
		items = udf.Append(mem, items, item)
	}
	return items
}
