package scala

import (
	"math"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jutil"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Hash is Scala's ## for strings, primitives and tuples, null or not, and for
// a type with a Hash method. It gives 0 for any other type; the generator lets
// no result depend on that.
func Hash[T any](v T) int32 {
	switch v := any(v).(type) {
	case string:
		return jvm.StringHash(v)
	case int32:
		return v
	case int8:
		return int32(v)
	case int16:
		return int32(v)
	case uint16:
		return int32(v)
	case bool:
		return jvm.BooleanHash(v)
	case int64:
		if v == int64(int32(v)) {
			return int32(v)
		}
		return jvm.LongHash(v)
	case float32:
		return doubleHash(float64(v))
	case float64:
		return doubleHash(v)
	}
	return compoundHash(v)
}

func compoundHash[T any](v T) int32 {
	switch v := any(v).(type) {
	case interface{ hash() int32 }:
		return v.hash()
	case interface{ Hash() int32 }:
		return v.Hash()
	case udf.Null[string]:
		return Hash(v.V)
	case udf.Null[int8]:
		return Hash(v.V)
	case udf.Null[int16]:
		return Hash(v.V)
	case udf.Null[uint16]:
		return Hash(v.V)
	case udf.Null[int32]:
		return v.V
	case udf.Null[int64]:
		return Hash(v.V)
	case udf.Null[float32]:
		return Hash(v.V)
	case udf.Null[float64]:
		return Hash(v.V)
	case udf.Null[bool]:
		if v.Valid {
			return Hash(v.V)
		}
	}
	return 0
}

// doubleHash gives equal numbers of all types one hash.
func doubleHash(x float64) int32 {
	if whole := jvm.DoubleToLong(x); float64(whole) == x {
		return Hash(whole)
	}
	if float64(float32(x)) == x {
		return int32(math.Float32bits(float32(x)))
	}
	return jvm.DoubleHash(x)
}

func tupleHash(items ...int32) int32 { return ProductHash("Tuple"+strconv.Itoa(len(items)), items...) }

// ProductHash is MurmurHash3 over a case class's name and its items' hashes.
func ProductHash(name string, items ...int32) int32 {
	const seed = -0x35014542
	h := jutil.Mix(seed, jvm.StringHash(name))
	for _, item := range items {
		h = jutil.Mix(h, item)
	}
	return jutil.FinalizeHash(h, int32(len(items)))
}

// OrderedHash is the hash of a sequence, given those of its elements. Evenly
// spaced ones count by their ends and step, so that a Range needs no walk.
func OrderedHash(hashes []int32, seed int32) int32 {
	n := len(hashes)
	even := n > 1
	for i := 2; i < n && even; i++ {
		step := hashes[i] - hashes[i-1]
		even = step == hashes[1]-hashes[0] && step != 0
	}
	if even {
		hashes, n = []int32{hashes[0], hashes[1] - hashes[0], hashes[n-1]}, 0
	}
	for _, hash := range hashes {
		seed = jutil.Mix(seed, hash)
	}
	return jutil.FinalizeHash(seed, int32(n))
}

// UnorderedHash is the hash of a Set or a Map, given those of its elements.
func UnorderedHash(hashes []int32, seed int32) int32 {
	var sum, xor, product int32 = 0, 0, 1
	for _, hash := range hashes {
		sum, xor, product = sum+hash, xor^hash, product*(hash|1)
	}
	return jutil.FinalizeHash(jutil.MixLast(jutil.Mix(jutil.Mix(seed, sum), xor), product), int32(len(hashes)))
}
