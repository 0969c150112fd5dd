package library

import "slices"

var (
	// boxMethods throw for a null box, where the primitive's would see zero.
	boxMethods = []Method{
		{Sig: "toString(): String", Scala: "(this: {T}).toString"},
		{Sig: "hashCode(): Int", Scala: "(this: {T}).hashCode"},
		{Sig: "compareTo(other: {Box}): Int", Scala: "(this: {T}).compareTo(other: {T})"},
	}
	boxStatics = []Method{
		{Sig: "new|valueOf(x: {T}): {Box}", Go: "$x"},
		{Sig: "hashCode(x: {T}): Int", Scala: "x.hashCode"},
		{Sig: "compare(a: {T}, b: {T}): Int", Scala: "a.compareTo(b)"},
	}
	numberBoxStatics = []Method{
		{Sig: "toString(x: {T}): String", Scala: "x.toString"},
		{Sig: "new|valueOf(s: String?): {Box}", Scala: "{Box}.valueOf(s.to{T})"},
		{Sig: "parse{T}(s: String?): {T}", Scala: "s.to{T}"},
		{Sig: "MAX_VALUE: {T}", Scala: "scala.{T}.MaxValue"},
		{Sig: "SIZE: Int", Scala: "{bits}"},
		{Sig: "BYTES: Int", Scala: "{bits} / 8"},
	}
	integerBoxStatics = []Method{
		{Sig: "MIN_VALUE: {T}", Scala: "scala.{T}.MinValue"},
		{Sig: "parse{T}(s: String?, radix: Int): {T}", Scala: "{Box}.parseRadix(s.integerText, radix)"},
		{Sig: "valueOf(s: String?, radix: Int): {Box}", Scala: "{Box}.valueOf({Box}.parse{T}(s, radix))"},
		{
			Sig: "parseRadix(s: String, radix: Int): {T}", Throws: true, ExactMessage: true, Internal: true,
			Go: "jvm.ParseRadix[{go}]($s, $radix)", Quiet: "jvm.ParseRadixQuiet[{go}]($s, $radix)",
		},
		{Sig: "decode(s: String): {Box}", Go: "jvm.DecodeInteger[{go}]($s)", Throws: true},
	}
	narrowBoxStatics = []Method{
		{Sig: "toUnsignedInt(x: {T}): Int", Scala: "x & (1 << {bits}) - 1"},
		{Sig: "toUnsignedLong(x: {T}): Long", Scala: "x & (1L << {bits}) - 1"},
	}
	arithmeticBoxStatics = []Method{
		{Sig: "max(a: {T}, b: {T}): {T}", Go: "max($a, $b)"},
		{Sig: "min(a: {T}, b: {T}): {T}", Go: "min($a, $b)"},
		{Sig: "sum(a: {T}, b: {T}): {T}", Scala: "a + b"},
	}
	wideBoxStatics = []Method{
		{Sig: "toString(x: {T}, radix: Int): String", Scala: "java.lang.Long.radixString(x, radix)"},
		{Sig: "toBinaryString(x: {T}): String", Scala: "x.toBinaryString"},
		{Sig: "toOctalString(x: {T}): String", Scala: "x.toOctalString"},
		{Sig: "toHexString(x: {T}): String", Scala: "x.toHexString"},
		{Sig: "toUnsignedString(x: {T}): String", Go: "jvm.UnsignedString[{go}]($mem, $x, 10)"},
		{Sig: "toUnsignedString(x: {T}, radix: Int): String", Go: "jvm.UnsignedString[{go}]($mem, $x, $radix)"},
		{Sig: "parseUnsigned{T}(s: String?): {T}", Scala: "{Box}.parseUnsigned(s.integerText, 10)"},
		{Sig: "parseUnsigned{T}(s: String?, radix: Int): {T}", Scala: "{Box}.parseUnsigned(s.integerText, radix)"},
		{Sig: "parseUnsigned(s: String, radix: Int): {T}", Go: "jvm.ParseUnsigned[{go}]($s, $radix)", Throws: true, Internal: true},
		{Sig: "compareUnsigned(a: {T}, b: {T}): Int", Scala: "(a + scala.{T}.MinValue).compareTo(b + scala.{T}.MinValue)"},
		{Sig: "divideUnsigned(a: {T}, b: {T}): {T}", Go: "jvm.DivideUnsigned[{go}]($a, $b)", Throws: true},
		{Sig: "remainderUnsigned(a: {T}, b: {T}): {T}", Scala: "a - {Box}.divideUnsigned(a, b) * b"},
		{Sig: "signum(x: {T}): Int", Scala: "x.signum"},
		{Sig: "bitCount(x: {T}): Int", Go: "int32(bits.OnesCount{bits}(u{go}($x)))"},
		{Sig: "numberOfLeadingZeros(x: {T}): Int", Go: "int32(bits.LeadingZeros{bits}(u{go}($x)))"},
		{Sig: "numberOfTrailingZeros(x: {T}): Int", Go: "int32(bits.TrailingZeros{bits}(u{go}($x)))"},
		{Sig: "highestOneBit(x: {T}): {T}", Go: "jvm.HighestOneBit[{go}]($x)"},
		{Sig: "lowestOneBit(x: {T}): {T}", Scala: "x & -x"},
		{Sig: "reverse(x: {T}): {T}", Go: "{go}(bits.Reverse{bits}(u{go}($x)))"},
		{Sig: "reverseBytes(x: {T}): {T}", Go: "{go}(bits.ReverseBytes{bits}(u{go}($x)))"},
		{Sig: "rotateLeft(x: {T}, distance: Int): {T}", Go: "{go}(bits.RotateLeft{bits}(u{go}($x), int($distance)))"},
		{Sig: "rotateRight(x: {T}, distance: Int): {T}", Scala: "{Box}.rotateLeft(x, -distance)"},
	}
	floatingBoxStatics = []Method{
		{Sig: "MIN_VALUE: {T}", Scala: "scala.{T}.MinPositiveValue"},
		{Sig: "NaN: {T}", Scala: "scala.{T}.NaN"},
		{Sig: "POSITIVE_INFINITY: {T}", Scala: "scala.{T}.PositiveInfinity"},
		{Sig: "NEGATIVE_INFINITY: {T}", Scala: "scala.{T}.NegativeInfinity"},
		{Sig: "isNaN(x: {T}): Boolean", Scala: "x.isNaN"},
		{Sig: "isInfinite(x: {T}): Boolean", Scala: "x.isInfinity"},
		{Sig: "isFinite(x: {T}): Boolean", Scala: "x.isFinite"},
	}
	floatingBoxMethods = []Method{
		{Sig: "isNaN(): Boolean", Scala: "(this: {T}).isNaN"},
		{Sig: "isInfinite(): Boolean", Scala: "(this: {T}).isInfinity"},
	}
)

// declareBox declares the box of a primitive, and the ways into and out of it.
func (k numberKind) declareBox(methods []Method, statics ...[]Method) {
	declare(
		Class{Name: k.box, Methods: k.fill(boxMethods, methods), Statics: k.fill(append(statics, boxStatics)...)},
		Class{Name: "scala." + k.name, Statics: k.fill([]Method{
			{Sig: "box(x: {T}): {Box}", Go: "$x"},
			{Sig: "unbox(x: {T}): {T}", Scala: "x"},
		})},
	)
}

func init() {
	floatingMethods := slices.Concat(floatingBoxMethods, numberValueMethods)
	byteNumber.declareBox(numberValueMethods, numberBoxStatics, integerBoxStatics, narrowBoxStatics)
	shortNumber.declareBox(numberValueMethods, numberBoxStatics, integerBoxStatics, narrowBoxStatics, []Method{
		{Sig: "reverseBytes(x: Short): Short", Scala: "(x << 8 | x >> 8 & 0xFF).toShort"},
	})
	intNumber.declareBox(numberValueMethods, numberBoxStatics, integerBoxStatics, arithmeticBoxStatics, wideBoxStatics, []Method{
		{Sig: "toUnsignedLong(x: Int): Long", Scala: "x & 0xFFFFFFFFL"},
	})
	longNumber.declareBox(numberValueMethods, numberBoxStatics, integerBoxStatics, arithmeticBoxStatics, wideBoxStatics, []Method{
		{Sig: "radixString(x: Long, radix: Int): String", Go: "jvm.RadixString($mem, $x, $radix)", Internal: true},
	})
	floatNumber.declareBox(floatingMethods, numberBoxStatics, arithmeticBoxStatics, floatingBoxStatics, []Method{
		{Sig: "MIN_NORMAL: Float", Scala: "1.17549435e-38f"},
		{Sig: "floatToIntBits|floatToRawIntBits(x: Float): Int", Go: "jvm.FloatBits($x)", Doc: rawBitsLimit},
		{Sig: "intBitsToFloat(x: Int): Float", Go: "math.Float32frombits(uint32($x))"},
	})
	doubleNumber.declareBox(floatingMethods, numberBoxStatics, arithmeticBoxStatics, floatingBoxStatics, []Method{
		{Sig: "toHexString(x: Double): String", Scala: `"%a".format(x)`},
		{Sig: "MIN_NORMAL: Double", Scala: "2.2250738585072014e-308"},
		{Sig: "doubleToLongBits|doubleToRawLongBits(x: Double): Long", Go: "jvm.DoubleBits($x)", Doc: rawBitsLimit},
		{Sig: "longBitsToDouble(x: Long): Double", Go: "math.Float64frombits(uint64($x))"},
	})
	numberKind{name: "Char", box: "java.lang.Character"}.declareBox(nil)
	numberKind{name: "Boolean", box: "java.lang.Boolean"}.declareBox([]Method{{Sig: "booleanValue(): Boolean", Go: "$this"}}, []Method{
		{Sig: "TRUE: {Box}", Scala: "{Box}.valueOf(true)"},
		{Sig: "FALSE: {Box}", Scala: "{Box}.valueOf(false)"},
		{Sig: "toString(x: Boolean): String", Scala: "x.toString"},
		{Sig: "parseBoolean(s: String?): Boolean", Scala: `"true".equalsIgnoreCase(s)`},
		{Sig: "new|valueOf(s: String?): {Box}", Scala: "{Box}.valueOf({Box}.parseBoolean(s))"},
		{Sig: "logicalAnd(a: Boolean, b: Boolean): Boolean", Scala: "a && b"},
		{Sig: "logicalOr(a: Boolean, b: Boolean): Boolean", Scala: "a || b"},
		{Sig: "logicalXor(a: Boolean, b: Boolean): Boolean", Scala: "a != b"},
	})
}

const rawBitsLimit = "Every NaN has the same bits."
