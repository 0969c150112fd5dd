package engine

import (
	"math/big"
	"strings"

	"github.com/udfgen/udfgen/runtime/internal/convert"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Value returns a boxed copy of row i, for paths where speed does not matter:
// nil, a bool, a sized integer or float, a string, a []byte, a time.Time, a
// *big.Int, a []any, a map[any]any for a MAP, or a map[string]any for a STRUCT.
// Any other type, such as DECIMAL, gives its text.
func (c *Column) Value(i int) any {
	if c.IsNull(i) {
		return nil
	}
	switch c.Type.ID {
	case TypeBoolean:
		return c.Booleans[i]
	case TypeTinyInt:
		return c.Bytes[i]
	case TypeSmallInt:
		return c.Shorts[i]
	case TypeInteger:
		return c.Ints[i]
	case TypeBigInt:
		return c.Longs[i]
	case TypeUTinyInt, TypeUSmallInt, TypeUInteger, TypeUBigInt:
		return c.Uint(i)
	case TypeHugeInt, TypeUHugeInt, TypeBigNum:
		n, _ := new(big.Int).SetString(c.text(i), 10)
		return n
	case TypeFloat:
		return c.Floats[i]
	case TypeDouble:
		return c.Doubles[i]
	case TypeVarchar:
		return strings.Clone(c.Strings[i])
	case TypeBlob:
		return []byte(c.Strings[i])
	case TypeUnion:
		return c.Children[c.tags[i]].Value(i)
	case TypeList, TypeArray, TypeMap, TypeStruct:
		return c.nestedValue(i)
	}
	if kind := c.Vector.Type.Kind; kind == udf.KindDate || kind == udf.KindTimestamp {
		return c.instant(i)
	}
	return c.text(i)
}

func (c *Column) nestedValue(i int) any {
	if c.Type.ID == TypeStruct {
		members := make(map[string]any, len(c.Children))
		for k, f := range c.Type.Fields {
			members[f.Name] = c.Children[k].Value(i)
		}
		return members
	}
	first, n := int(c.Spans[i].Offset), int(c.Spans[i].Len)
	if c.Type.ID != TypeMap {
		items := make([]any, n)
		for j := range items {
			items[j] = c.Children[0].Value(first + j)
		}
		return items
	}
	entries := make(map[any]any, n)
	for j := first; j < first+n; j++ {
		key := c.Children[0].Value(j)
		switch key.(type) {
		case []byte, []any, map[any]any, map[string]any: // Go cannot hash these.
			key = c.Children[0].text(j)
		}
		entries[key] = c.Children[1].Value(j)
	}
	return entries
}

// HasInfinity reports whether a DATE or TIMESTAMP in the column, at any depth, is infinite.
func (c *Column) HasInfinity() bool {
	if kind := c.Vector.Type.Kind; kind == udf.KindDate || kind == udf.KindTimestamp {
		for i := range c.Len {
			if c.infinity(i) != 0 && !c.IsNull(i) {
				return true
			}
		}
	}
	for k := range c.Children {
		if c.Children[k].HasInfinity() {
			return true
		}
	}
	return false
}

func (c *Column) text(i int) string { return string(c.AppendText(nil, i)) }

// AsInt reads row i of a numeric column, and reports whether it is exactly an int64.
func (c *Column) AsInt(i int) (int64, bool) {
	if c.Type.exact() {
		return c.exact(i).Int()
	}
	return convert.Whole(c.float(i))
}

// AsFloat reads row i of a numeric column as a float of 32 or 64 bits. A
// fraction gets the nearest one; a value of an integer type must fit exactly.
func (c *Column) AsFloat(i, size int) (float64, bool) {
	if c.Type.exact() {
		return c.exact(i).Float(size)
	}
	return convert.Narrow(c.float(i), size)
}

// exact returns row i of an integer or DECIMAL column.
func (c *Column) exact(i int) convert.Exact {
	switch hi, lo := c.Int128(i); c.Type.ID {
	case TypeUHugeInt:
		return convert.Unsigned(uint64(hi), lo)
	case TypeDecimal:
		return convert.Signed(hi, lo).Decimal(c.Type.Scale)
	default:
		return convert.Signed(hi, lo)
	}
}

// float returns row i of a FLOAT or DOUBLE column.
func (c *Column) float(i int) float64 {
	if c.Type.ID == TypeFloat {
		return float64(c.Floats[i])
	}
	return c.Doubles[i]
}

// exact reports whether t is a number that [Column.Int128] reads.
func (t *Type) exact() bool {
	switch t.ID {
	case TypeTinyInt, TypeSmallInt, TypeInteger, TypeBigInt, TypeHugeInt, TypeDecimal,
		TypeUTinyInt, TypeUSmallInt, TypeUInteger, TypeUBigInt, TypeUHugeInt:
		return true
	default:
		return false
	}
}
