// Package value holds single values of the column types, for the tools that
// compare udfgen with Spark. It is never on the row path.
//
// In JSON, NULL is null. A Float or Double is a number, or one of the strings
// "NaN", "Infinity", "-Infinity" and "-0.0". A Date is "2024-02-29" and a
// Timestamp "2024-02-29T12:00:00.123456Z". A Seq is an array, and a Map is an
// array of [key, value] pairs.
package value

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Value is one value. Its type, which is kept beside it, says which fields count.
type Value struct {
	Null bool
	Text string
	// Int holds the integers, a Boolean as 0 or 1, a Date and a Timestamp.
	Int   int64
	Float float64
	// Items holds a Seq's elements, or the values that go with a Map's Keys.
	Keys, Items []Value
}

// Null is the NULL of any type.
var Null = Value{Null: true}

// Equal reports whether a and b, of one type, are the same, whatever the order
// of a Map's entries. NaN equals NaN, and the two zeros differ. A tolerance
// above zero is the relative error that a float may have.
func Equal(a, b Value, tolerance float64) bool {
	if a.Null || b.Null {
		return a.Null == b.Null
	}
	a, b = a.sortedByKey(), b.sortedByKey()
	equal := func(x, y Value) bool { return Equal(x, y, tolerance) }
	return a.Text == b.Text && a.Int == b.Int && equalFloats(a.Float, b.Float, tolerance) &&
		slices.EqualFunc(a.Keys, b.Keys, equal) && slices.EqualFunc(a.Items, b.Items, equal)
}

func equalFloats(x, y, tolerance float64) bool {
	if math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y) {
		return true
	}
	return math.Abs(x-y) < tolerance*min(math.Abs(x), math.Abs(y))
}

func (v Value) sortedByKey() Value {
	if len(v.Keys) < 2 {
		return v
	}
	order := make([]int, len(v.Keys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		x, y := v.Keys[i], v.Keys[j]
		return cmp.Or(strings.Compare(x.Text, y.Text), cmp.Compare(x.Int, y.Int), cmp.Compare(x.Float, y.Float))
	})
	var sorted Value
	for _, i := range order {
		sorted.Keys, sorted.Items = append(sorted.Keys, v.Keys[i]), append(sorted.Items, v.Items[i])
	}
	return sorted
}

// Bits returns the width of an integer kind, and 0 for any other.
func Bits(k udf.Kind) int {
	switch k {
	case udf.KindByte:
		return 8
	case udf.KindShort:
		return 16
	case udf.KindInt:
		return 32
	case udf.KindLong:
		return 64
	default:
		return 0
	}
}
