package jutil

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm"
)

var errBound = jvm.IllegalArgumentException.New("bound must be positive, and greater than the origin")

// Random is java.util.Random and scala.util.Random, with the sequence that
// Java specifies for a seed.
type Random struct {
	state uint64
	// spare is the second of a pair of Gaussians.
	spare    float64
	hasSpare bool
}

// Shared is the generator that has no seed. It is safe for concurrent use.
var Shared *Random

const multiplier = 0x5DEECE66D

var errShared = jvm.Unsupported("seeding the shared Random; use new Random(seed)")

// SetSeed is Seed for a generator that may be the shared one.
func (r *Random) SetSeed(seed int64) error {
	if r == nil {
		return errShared
	}
	r.Seed(seed)
	return nil
}

// Seed starts a sequence. It returns r, which lets a generator stay on the stack.
func (r *Random) Seed(seed int64) *Random {
	*r = Random{state: uint64(seed) ^ multiplier}
	return r
}

func (r *Random) next(bits int) int32 {
	if r == nil {
		return int32(rand.Uint64() >> (64 - bits)) //nolint:gosec // Java's is no stronger.
	}
	r.state = (r.state*multiplier + 0xB) & (1<<48 - 1)
	return int32(r.state >> (48 - bits))
}

// Int is nextInt.
func (r *Random) Int() int32 { return r.next(32) }

// Long is nextLong.
func (r *Random) Long() int64 { return int64(r.next(32))<<32 + int64(r.next(32)) }

// Boolean is nextBoolean.
func (r *Random) Boolean() bool { return r.next(1) != 0 }

// Float is nextFloat.
func (r *Random) Float() float32 { return float32(r.next(24)) / (1 << 24) }

// Double is nextDouble.
func (r *Random) Double() float64 {
	return float64(int64(r.next(26))<<27+int64(r.next(27))) / (1 << 53)
}

// Gaussian is nextGaussian, by the polar method.
func (r *Random) Gaussian() float64 {
	if r == nil {
		return rand.NormFloat64() //nolint:gosec // Java's is no stronger.
	}
	if r.hasSpare {
		r.hasSpare = false
		return r.spare
	}
	for {
		x, y := 2*r.Double()-1, 2*r.Double()-1
		if s := float64(x*x) + float64(y*y); s < 1 && s != 0 {
			factor := math.Sqrt(-2 * math.Log(s) / s)
			r.spare, r.hasSpare = y*factor, true
			return x * factor
		}
	}
}

// IntBelow is nextInt with a bound.
func (r *Random) IntBelow(bound int32) (int32, error) {
	if bound <= 0 {
		return 0, errBound
	}
	return r.below(bound), nil
}

func (r *Random) below(bound int32) int32 {
	if bound&(bound-1) == 0 {
		return int32(int64(bound) * int64(r.next(31)) >> 31)
	}
	for { // Draws from the last, incomplete multiple of bound would bias the result.
		if draw := r.next(31); draw-draw%bound+(bound-1) >= 0 {
			return draw % bound
		}
	}
}

// IntIn is Java's nextInt with an origin and a bound.
func (r *Random) IntIn(origin, bound int32) (int32, error) {
	return within(origin, bound, math.MaxInt32, r.Int)
}

// LongIn is Java's nextLong with an origin and a bound.
func (r *Random) LongIn(origin, bound int64) (int64, error) {
	return within(origin, bound, math.MaxInt64, r.Long)
}

func within[T int32 | int64](origin, bound, largest T, next func() T) (T, error) {
	if origin >= bound {
		return 0, errBound
	}
	for size := bound - origin; ; {
		draw := next()
		switch half := draw >> 1 & largest; {
		case size&(size-1) == 0:
			return origin + draw&(size-1), nil
		case size > 0 && half-half%size+(size-1) >= 0:
			return origin + half%size, nil
		case size < 0 && origin <= draw && draw < bound:
			return draw, nil
		}
	}
}

// DoubleIn is nextDouble with an origin and a bound, and Scala's between.
func (r *Random) DoubleIn(origin, bound float64) (float64, error) {
	if !(origin < bound) {
		return 0, errBound
	}
	return min(float64(r.Double()*(bound-origin))+origin, math.Nextafter(bound, origin)), nil
}

// IntBetween is Scala's between.
func (r *Random) IntBetween(origin, bound int32) (int32, error) {
	return between(origin, bound, r.Int, r.below)
}

// LongBetween is Scala's between, and its nextLong with a bound.
func (r *Random) LongBetween(origin, bound int64) (int64, error) {
	return between(origin, bound, r.Long, func(size int64) (offset int64) {
		for ; size >= math.MaxInt32; size /= 2 { // Pick a half until an Int will do.
			if r.below(2) == 0 {
				offset += size - size/2
			}
		}
		return offset + int64(r.below(int32(size)))
	})
}

func between[T int32 | int64](origin, bound T, next func() T, below func(T) T) (T, error) {
	if origin >= bound {
		return 0, errBound
	}
	if size := bound - origin; size > 0 {
		return origin + below(size), nil
	}
	for {
		if draw := next(); origin <= draw && draw < bound {
			return draw, nil
		}
	}
}

// Fill is nextBytes.
func (r *Random) Fill(data []int8) {
	for chunk := range slices.Chunk(data, 4) {
		draw := r.Int()
		for i := range chunk {
			chunk[i] = int8(draw >> (8 * i))
		}
	}
}

// Printable is nextPrintableChar.
func (r *Random) Printable() uint16 { return uint16('!' + r.below('~'+1-'!')) }

// Alphanumeric returns the next element of Scala's alphanumeric.
func (r *Random) Alphanumeric() uint16 {
	const chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	return uint16(chars[r.below(int32(len(chars)))])
}

// Shuffle returns a copy of items in random order.
func Shuffle[T any](r *Random, items []T) []T {
	items = slices.Clone(items)
	for n := len(items); n > 1; n-- {
		k := r.below(int32(n))
		items[n-1], items[k] = items[k], items[n-1]
	}
	return items
}
