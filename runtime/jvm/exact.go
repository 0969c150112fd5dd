package jvm

import (
	"math"
	"math/bits"
)

var (
	errIntOverflow  = ArithmeticException.New("integer overflow")
	errLongOverflow = ArithmeticException.New("long overflow")
)

func unlessOverflow[T int32 | int64](n T, overflowed bool) (T, error) {
	switch {
	case !overflowed:
		return n, nil
	case isInt(n):
		return 0, errIntOverflow
	}
	return 0, errLongOverflow
}

// AddExact is Math.addExact.
func AddExact[T int32 | int64](a, b T) (T, error) {
	sum := a + b
	return unlessOverflow(sum, (a^sum)&(b^sum) < 0)
}

// SubtractExact is Math.subtractExact.
func SubtractExact[T int32 | int64](a, b T) (T, error) {
	difference := a - b
	return unlessOverflow(difference, (a^b)&(a^difference) < 0)
}

// MultiplyExact is Math.multiplyExact.
func MultiplyExact[T int32 | int64](a, b T) (T, error) {
	product := a * b
	return unlessOverflow(product, b != 0 && product/b != a || b == -1 && a < 0 && product < 0)
}

// AbsExact is Math.absExact.
func AbsExact[T int32 | int64](n T) (T, error) { return unlessOverflow(Abs(n), Abs(n) < 0) }

// ToIntExact is Math.toIntExact.
func ToIntExact(n int64) (int32, error) {
	return unlessOverflow(int32(n), n < math.MinInt32 || n > math.MaxInt32)
}

// FloorDiv is Math.floorDiv.
func FloorDiv[T int32 | int64](a, b T) (T, error) {
	if b == 0 {
		return 0, ErrDivideByZero
	}
	if a%b != 0 && a^b < 0 {
		return a/b - 1, nil
	}
	return a / b, nil
}

// FloorMod is Math.floorMod, whose result has the sign of b.
func FloorMod[T int32 | int64](a, b T) (T, error) {
	if b == 0 {
		return 0, ErrDivideByZero
	}
	rest := a % b
	if rest != 0 && rest^b < 0 {
		rest += b
	}
	return rest, nil
}

// DivideUnsigned is Integer.divideUnsigned and Long.divideUnsigned.
func DivideUnsigned[T int32 | int64](a, b T) (T, error) {
	if b == 0 {
		return 0, ErrDivideByZero
	}
	return T(unsignedBits(a) / unsignedBits(b)), nil
}

// Mod is [FloorMod] for a positive b.
func Mod[T int32 | int64](a, b T) T {
	rest := a % b
	if rest < 0 {
		rest += b
	}
	return rest
}

// MultiplyHigh is Math.multiplyHigh.
func MultiplyHigh(a, b int64) int64 {
	high, _ := bits.Mul64(uint64(a), uint64(b))
	return int64(high) - a>>63&b - b>>63&a
}
