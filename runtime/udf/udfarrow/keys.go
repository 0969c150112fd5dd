package udfarrow

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

// fewKeys is the most keys that are compared in pairs, without sorting.
const fewKeys = 8

// checkKeys refuses a map that has a key twice, which Arrow allows and SQL does not.
func checkKeys(mem *udf.Arena, maps *udf.Vector) error {
	switch keys := maps.Keys; keys.Type.Kind {
	case udf.KindString:
		return checkUnique(maps, keys.Strings)
	case udf.KindBoolean:
		return checkUnique(maps, asBytes(mem, keys.Booleans))
	case udf.KindByte:
		return checkUnique(maps, keys.Bytes)
	case udf.KindShort:
		return checkUnique(maps, keys.Shorts)
	case udf.KindInt:
		return checkUnique(maps, keys.Ints)
	case udf.KindLong:
		return checkUnique(maps, keys.Longs)
	case udf.KindFloat:
		return checkUnique(maps, keys.Floats)
	case udf.KindDouble:
		return checkUnique(maps, keys.Doubles)
	case udf.KindDate:
		return checkUnique(maps, keys.Dates)
	case udf.KindTimestamp:
		return checkUnique(maps, keys.Timestamps)
	default:
		return nil
	}
}

func checkUnique[K cmp.Ordered](maps *udf.Vector, keys []K) error {
	var sorted []K
	for _, span := range maps.Spans {
		own := keys[span.Offset:][:span.Len]
		candidates, reach := own, fewKeys
		if len(own) > fewKeys {
			sorted = append(sorted[:0], own...)
			slices.Sort(sorted)
			candidates, reach = sorted, 1
		}
		for i, key := range candidates {
			same := func(other K) bool { return cmp.Compare(other, key) == 0 } // Unlike ==, it finds a second NaN.
			if slices.ContainsFunc(candidates[max(i-reach, 0):i], same) {
				row := int(span.Offset) + slices.IndexFunc(own, same)
				return fmt.Errorf("a map has the key %s twice; its keys must be unique", maps.Keys.Format(row))
			}
		}
	}
	return nil
}

func asBytes(mem *udf.Arena, flags []bool) []int8 {
	bytes := udf.Make[int8](mem, len(flags))
	for i, flag := range flags {
		if flag {
			bytes[i] = 1
		}
	}
	return bytes
}
