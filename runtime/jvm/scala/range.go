package scala

import (
	"math"

	"github.com/udfgen/udfgen/runtime/jvm"
)

var errLongRange = jvm.IllegalArgumentException.New("a range holds at most 2,147,483,647 numbers")

// RangeSteps returns how many steps lead from a Range's first number to its last.
// The Range is not empty.
func RangeSteps(from, end, step int64, inclusive bool) uint64 {
	gap, stride := uint64(end)-uint64(from), uint64(step)
	if step < 0 {
		gap, stride = -gap, -stride
	}
	if !inclusive {
		gap--
	}
	return gap / stride
}

// RangeLength returns the length of a Range that is not empty.
func RangeLength(from, end, step int64, inclusive bool) (int32, error) {
	steps := RangeSteps(from, end, step, inclusive)
	if steps >= math.MaxInt32 {
		return 0, errLongRange
	}
	return int32(steps) + 1, nil
}
