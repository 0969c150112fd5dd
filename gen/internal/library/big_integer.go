package library

import (
	"slices"
	"strings"
)

// ofClass returns methods with the class's name in place of each Self.
func ofClass(class string, methods ...Method) []Method {
	for i := range methods {
		methods[i].Sig = strings.ReplaceAll(methods[i].Sig, "Self", class)
		methods[i].Scala = strings.ReplaceAll(methods[i].Scala, "Self", class)
	}
	return methods
}

// bigOrdering is Scala's Ordered, for a class with compareTo.
func bigOrdering(class string) []Method {
	methods := []Method{
		{Sig: "compare(that: Self): Int", Scala: "this.compareTo(that)"},
		{Sig: "equals(that: Self): Boolean", Scala: "this.compareTo(that) == 0"},
	}
	for _, operator := range []string{"<", "<=", ">", ">="} {
		methods = append(methods, Method{Sig: operator + "(that: Self): Boolean", Scala: "this.compareTo(that) " + operator + " 0"})
	}
	return ofClass(class, append(methods,
		Method{Sig: "toLong: Long", Scala: "this.longValue"},
		Method{Sig: "toInt: Int", Scala: "this.intValue"},
		Method{Sig: "toShort: Short", Scala: "this.shortValue"},
		Method{Sig: "toByte: Byte", Scala: "this.byteValue"},
		Method{Sig: "toChar: Char", Scala: "this.intValue.toChar"},
		Method{Sig: "toDouble: Double", Scala: "this.doubleValue"},
		Method{Sig: "toFloat: Float", Scala: "this.floatValue"},
		Method{Sig: "isValidByte: Boolean", Go: "$this.Fits(8)"},
		Method{Sig: "isValidShort: Boolean", Go: "$this.Fits(16)"},
		Method{Sig: "isValidInt: Boolean", Go: "$this.Fits(32)"},
		Method{Sig: "isValidLong: Boolean", Go: "$this.Fits(64)"},
	)...)
}

// bigRanges declares to and until with a step, given the names of whole division and of the result's class.
func bigRanges(quotient, class string) []Method {
	return []Method{
		{Sig: "to(end: Self, step: Self): " + class + "[Self]", Scala: "this.stepping(end, step, true)"},
		{Sig: "until(end: Self, step: Self): " + class + "[Self]", Scala: "this.stepping(end, step, false)"},
		{Sig: "stepping(end: Self, step: Self, inclusive: Boolean): " + class + "[Self]", Internal: true, Scala: `
			if (step.signum == 0) throw new IllegalArgumentException("step cannot be 0.")
			val gap = end - this
			val steps = gap ` + quotient + ` step
			val count = if (gap.signum == -step.signum) Self(0) else if (inclusive || steps * step != gap) steps + 1 else steps
			if (!count.isValidInt) throw new IllegalArgumentException("More than Int.MaxValue elements.")
			viewAs[` + class + `](Iterator.iterate(this)(_ + step).take(count.toInt).toList)`},
	}
}

// bigNumber is what all four classes of big number share.
func bigNumber(class string) []Method {
	return ofClass(class,
		Method{Sig: "signum(): Int", Go: "$this.Sign()"},
		Method{Sig: "min(that: Self): Self", Scala: "if (this.compareTo(that) <= 0) this else that"},
		Method{Sig: "max(that: Self): Self", Scala: "if (this.compareTo(that) >= 0) this else that"},
		Method{Sig: "longValue(): Long", Go: "$this.Long()"},
		Method{Sig: "intValue(): Int", Go: "int32($this.Long())"},
		Method{Sig: "shortValue(): Short", Go: "int16($this.Long())"},
		Method{Sig: "byteValue(): Byte", Go: "int8($this.Long())"},
	)
}

// bigWhole is what BigInteger and BigInt share.
func bigWhole(class string) []Method {
	return append(bigNumber(class), ofClass(class,
		Method{Sig: "compareTo(that: Self): Int", Go: "$this.Compare($that)"},
		Method{Sig: "abs(): Self", Go: "$this.Abs()"},
		Method{Sig: "mod(m: Self): Self", Go: "$this.Mod($m)", Throws: true, ExactMessage: true},
		Method{Sig: "pow(exponent: Int): Self", Go: "$this.Pow($exponent)", Throws: true},
		Method{Sig: "modPow(exponent: Self, m: Self): Self", Go: "$this.ModPow($exponent, $m)", Throws: true},
		Method{Sig: "modInverse(m: Self): Self", Go: "$this.ModPow(jbig.IntOf[int32](-1), $m)", Throws: true},
		Method{Sig: "gcd(that: Self): Self", Go: "$this.GCD($that)"},
		Method{Sig: "isProbablePrime(certainty: Int): Boolean", Go: "$this.IsProbablePrime($certainty)"},
		Method{Sig: "testBit(n: Int): Boolean", Go: "$this.TestBit($n)", Throws: true},
		Method{Sig: "bit(n: Int): Self", Go: "jbig.Bit($n)", Throws: true, Internal: true},
		Method{Sig: "bitLength(): Int", Go: "$this.BitLength()"},
		Method{Sig: "bitCount(): Int", Go: "$this.BitCount()"},
		Method{Sig: "doubleValue(): Double", Go: "jbig.New($this, 0).Double()"},
		Method{Sig: "floatValue(): Float", Go: "jbig.New($this, 0).Float()"},
		Method{Sig: "toByteArray(): Array[Byte]", Go: "$this.Bytes()"},
		Method{Sig: "toString(): String", Go: "$this.Text($mem, 10)"},
		Method{Sig: "toString(radix: Int): String", Go: "$this.Text($mem, $radix)"},
	)...)
}

// bigOperations declares each operation under BigInteger's name or BigInt's.
func bigOperations(class string, scala bool) (methods []Method) {
	for _, op := range []struct {
		java, scala string
		Method
	}{
		{"add", "+", Method{Sig: "(that: Self): Self", Go: "$this.Add($that)"}},
		{"subtract", "-", Method{Sig: "(that: Self): Self", Go: "$this.Sub($that)"}},
		{"multiply", "*", Method{Sig: "(that: Self): Self", Go: "$this.Mul($that)"}},
		{"divide", "/", Method{Sig: "(that: Self): Self", Go: "$this.Quo($that)", Throws: true}},
		{"remainder", "%", Method{Sig: "(that: Self): Self", Go: "$this.Rem($that)", Throws: true}},
		{"and", "&", Method{Sig: "(that: Self): Self", Go: "$this.And($that)"}},
		{"or", "|", Method{Sig: "(that: Self): Self", Go: "$this.Or($that)"}},
		{"xor", "^", Method{Sig: "(that: Self): Self", Go: "$this.Xor($that)"}},
		{"andNot", "&~", Method{Sig: "(that: Self): Self", Go: "$this.And($that.Not())"}},
		{"shiftLeft", "<<", Method{Sig: "(n: Int): Self", Go: "$this.Shift(int64($n))", Throws: true}},
		{"shiftRight", ">>", Method{Sig: "(n: Int): Self", Go: "$this.Shift(-int64($n))", Throws: true}},
		{"negate()", "unary_-", Method{Sig: ": Self", Go: "$this.Neg()"}},
		{"not()", "unary_~", Method{Sig: ": Self", Go: "$this.Not()"}},
	} {
		op.Sig = map[bool]string{false: op.java, true: op.scala}[scala] + op.Sig
		methods = append(methods, op.Method)
	}
	return append(bigWhole(class), ofClass(class, methods...)...)
}

// bigConstructors declares the ways to make an integer, under the given name.
func bigConstructors(class, name string) []Method {
	return ofClass(class,
		Method{Sig: name + "(text: String): Self", Go: "jbig.ParseInt($text, 10)", Throws: true},
		Method{Sig: name + "(text: String, radix: Int): Self", Go: "jbig.ParseInt($text, $radix)", Throws: true},
		Method{Sig: name + "(bytes: Array[Byte]): Self", Go: "jbig.IntFromBytes($bytes)", Throws: true},
		Method{Sig: name + "(signum: Int, magnitude: Array[Byte]): Self", Go: "jbig.IntFromMagnitude($signum, $magnitude)", Throws: true},
	)
}

func init() {
	declare(Class{
		Name: "java.math.BigInteger", Go: "jbig.Int",
		Statics: append(bigConstructors("BigInteger", "new"),
			Method{Sig: "valueOf(n: Long): BigInteger", Go: "jbig.IntOf[int64]($n)"},
			Method{Sig: "ZERO: BigInteger", Scala: "BigInteger.valueOf(0)"},
			Method{Sig: "ONE: BigInteger", Scala: "BigInteger.valueOf(1)"},
			Method{Sig: "TWO: BigInteger", Scala: "BigInteger.valueOf(2)"},
			Method{Sig: "TEN: BigInteger", Scala: "BigInteger.valueOf(10)"},
		),
		Methods: append(bigOperations("BigInteger", false),
			Method{Sig: "equals(that: BigInteger): Boolean", Scala: "this.compareTo(that) == 0"},
			Method{Sig: "hashCode(): Int", Go: "$this.Hash()"},
			Method{Sig: "sqrt(): BigInteger", Go: "$this.Sqrt()", Throws: true},
			Method{Sig: "sqrtAndRemainder(): Array[BigInteger]", Scala: "val root = this.sqrt(); Array(root, this.subtract(root.multiply(root)))"},
			Method{Sig: "divideAndRemainder(that: BigInteger): Array[BigInteger]", Scala: "Array(this.divide(that), this.remainder(that))"},
			Method{Sig: "setBit(n: Int): BigInteger", Scala: "this.or(this.bit(n))"},
			Method{Sig: "clearBit(n: Int): BigInteger", Scala: "this.andNot(this.bit(n))"},
			Method{Sig: "flipBit(n: Int): BigInteger", Scala: "this.xor(this.bit(n))"},
			Method{Sig: "getLowestSetBit(): Int", Scala: "this.and(this.negate()).bitLength - 1"},
			Method{Sig: "nextProbablePrime(): BigInteger", Scala: `
				if (this.signum < 0) throw new ArithmeticException("start < 0: " + this)
				var n = this.add(BigInteger.ONE)
				while (!n.isProbablePrime(100)) n = n.add(BigInteger.ONE)
				n`},
			Method{Sig: "longValueExact(): Long", Go: "jbig.Exact[int64]($this, 64)", Throws: true},
			Method{Sig: "intValueExact(): Int", Go: "jbig.Exact[int32]($this, 32)", Throws: true},
		),
	}, Class{
		Name: "scala.math.BigInt", Aliases: []string{"scala.BigInt"}, Go: "jbig.Int",
		Statics: append(bigConstructors("BigInt", "apply"),
			Method{Sig: "apply(n: Long): BigInt", Go: "jbig.IntOf[int64]($n)"},
			Method{Sig: "apply|new(n: BigInteger): BigInt", Go: "$n"},
			Method{Sig: "implicit(n: Int): BigInt", Go: "jbig.IntOf[int32]($n)", Internal: true},
			Method{Sig: "implicit(n: Long): BigInt", Go: "jbig.IntOf[int64]($n)", Internal: true},
			Method{Sig: "implicit(n: BigInteger): BigInt", Go: "$n", Internal: true},
		),
		Methods: append(slices.Concat(bigOperations("BigInt", true), bigOrdering("BigInt"), ofClass("BigInt", bigRanges("/", "Range")...)),
			Method{Sig: "hashCode(): Int", Go: "$this.ScalaHash()"},
			Method{Sig: "bigInteger|underlying(): BigInteger", Go: "$this"},
			Method{Sig: "/%(that: BigInt): (BigInt, BigInt)", Scala: "(this / that, this % that)"},
			Method{Sig: "to(end: BigInt): Range[BigInt]", Scala: "this.to(end, BigInt(1))"},
			Method{Sig: "until(end: BigInt): Range[BigInt]", Scala: "this.until(end, BigInt(1))"},
			Method{Sig: "lowestSetBit: Int", Scala: "this.bigInteger.getLowestSetBit"},
			Method{Sig: "sign: BigInt", Scala: "BigInt(this.signum)"},
			Method{Sig: "setBit(n: Int): BigInt", Scala: "this | this.bit(n)"},
			Method{Sig: "clearBit(n: Int): BigInt", Scala: "this &~ this.bit(n)"},
			Method{Sig: "flipBit(n: Int): BigInt", Scala: "this ^ this.bit(n)"},
		),
	})
}
