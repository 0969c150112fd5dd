package scala

import (
	"math"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jutil"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Hash is Scala's ## for strings, primitives and tuples, null or not. It gives 0
// for any other type; the generator lets no result depend on that.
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

// tupleHash is MurmurHash3 over the class's name and the items' hashes.
func tupleHash(items ...int32) int32 {
	const seed = -0x35014542
	h := jutil.Mix(seed, jvm.StringHash("Tuple"+strconv.Itoa(len(items))))
	for _, item := range items {
		h = jutil.Mix(h, item)
	}
	return jutil.FinalizeHash(h, int32(len(items)))
}
