package library

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jbig"
)

// The classes whose simple names are shared.
const (
	javaDecimal  = "java.math.BigDecimal"
	javaMode     = "java.math.RoundingMode"
	scalaDecimal = "scala.math.BigDecimal"
	scalaMode    = "scala.math.BigDecimal.RoundingMode"
)

// roundingModes declares a constant for each mode.
func roundingModes(declare func(name, constant string) Method) (constants []Method) {
	for i, constant := range []string{"Up", "Down", "Ceiling", "Floor", "HalfUp", "HalfDown", "HalfEven", "Unnecessary"} {
		constants = append(constants, declare(jbig.RoundingMode(i).String(), "jbig."+constant))
	}
	return constants
}

func roundingModeClass(name string) []Method {
	return roundingModes(func(mode, constant string) Method { return Method{Sig: mode + ": " + name, Go: constant} })
}

// bigFraction is what the two BigDecimals share.
func bigFraction(class string) []Method {
	return append(bigNumber(class),
		Method{Sig: "scale(): Int", Go: "$this.Scale()"},
		Method{Sig: "precision(): Int", Go: "$this.Precision()"},
		Method{Sig: "doubleValue(): Double", Go: "$this.Double()"},
		Method{Sig: "floatValue(): Float", Go: "$this.Float()"},
		Method{Sig: "toString(): String", Go: "$this.Text($mem)"},
	)
}

// withContext declares an operation with and without a last MathContext.
func withContext(name, param, call string) []Method {
	var methods []Method
	for _, context := range [][2]string{{"", "jbig.Unlimited"}, {", mc: MathContext", "$mc"}} {
		operand, _, _ := strings.Cut(param, ":")
		methods = append(methods, Method{
			Sig: name + "(" + param + context[0] + "): Self", Go: "$this." + call + "($" + operand + ", " + context[1] + ")", Throws: true,
		})
	}
	return methods
}

// decimalLiteral uses a body that cannot fail, and so is hoisted, for valid text.
func decimalLiteral(body string) func(Site) (*Method, error) {
	return func(site Site) (special *Method, _ error) {
		text, known := site.Text("text")
		if _, err := jbig.Parse(text); known && err == nil {
			special = &Method{Go: body}
		}
		return special, nil
	}
}

func javaDecimalClass() Class {
	return Class{
		Name: javaDecimal, Go: "jbig.Decimal",
		Statics: ofClass(javaDecimal, append([]Method{
			{Sig: "new|valueOf(n: Long): Self", Go: "jbig.DecimalOf[int64]($n)"},
			{Sig: "new(x: Double): Self", Go: "jbig.FromBinary($x)", Throws: true},
			{Sig: "new(text: String): Self", Go: "jbig.Parse($text)", Throws: true, Specialize: decimalLiteral("jbig.MustParse($text)")},
			{Sig: "new(n: BigInteger): Self", Go: "jbig.New($n, 0)"},
			{Sig: "new(unscaled: BigInteger, scale: Int): Self", Go: "jbig.New($unscaled, $scale)"},
			{Sig: "new(n: Long, mc: MathContext): Self", Scala: "new Self(n).round(mc)"},
			{Sig: "new(x: Double, mc: MathContext): Self", Scala: "new Self(x).round(mc)"},
			{Sig: "new(text: String, mc: MathContext): Self", Scala: "new Self(text).round(mc)"},
			{Sig: "new(n: BigInteger, mc: MathContext): Self", Scala: "new Self(n).round(mc)"},
			{Sig: "valueOf(x: Double): Self", Go: "jbig.FromDouble($x)", Throws: true},
			{Sig: "valueOf(unscaled: Long, scale: Int): Self", Go: "jbig.New(jbig.IntOf[int64]($unscaled), $scale)"},
			{Sig: "ZERO: Self", Scala: "Self.valueOf(0L)"},
			{Sig: "ONE: Self", Scala: "Self.valueOf(1L)"},
			{Sig: "TEN: Self", Scala: "Self.valueOf(10L)"},
		}, roundingModes(func(mode, constant string) Method {
			return Method{Sig: "ROUND_" + mode + ": Int", Go: "int32(" + constant + ")"}
		})...)...),
		Methods: ofClass(javaDecimal, slices.Concat(
			bigFraction(javaDecimal),
			withContext("add", "that: Self", "Add"),
			withContext("subtract", "that: Self", "Sub"),
			withContext("multiply", "that: Self", "Mul"),
			withContext("divide", "that: Self", "Div"),
			withContext("divideToIntegralValue", "that: Self", "Quot"),
			withContext("remainder", "that: Self", "Rem"),
			withContext("pow", "n: Int", "Pow"),
			[]Method{
				{Sig: "divide(that: Self, scale: Int, mode: " + javaMode + "): Self", Go: "$this.DivTo($that, $scale, $mode)", Throws: true},
				{Sig: "divide(that: Self, scale: Int, mode: Int): Self", Scala: "this.divide(that, scale, " + javaMode + ".valueOf(mode))"},
				{Sig: "divide(that: Self, mode: " + javaMode + "): Self", Scala: "this.divide(that, this.scale, mode)"},
				{Sig: "divide(that: Self, mode: Int): Self", Scala: "this.divide(that, this.scale, mode)"},
				{Sig: "divideAndRemainder(that: Self): Array[Self]", Scala: "Array(this.divideToIntegralValue(that), this.remainder(that))"},
				{Sig: "setScale(scale: Int): Self", Go: "$this.SetScale($scale, jbig.Unnecessary)", Throws: true, ExactMessage: true},
				{Sig: "setScale(scale: Int, mode: " + javaMode + "): Self", Go: "$this.SetScale($scale, $mode)", Throws: true, ExactMessage: true},
				{Sig: "setScale(scale: Int, mode: Int): Self", Scala: "this.setScale(scale, " + javaMode + ".valueOf(mode))"},
				{Sig: "round|plus(mc: MathContext): Self", Go: "$this.Round($mc)", Throws: true},
				{Sig: "sqrt(mc: MathContext): Self", Go: "$this.Sqrt($mc)", Throws: true},
				{Sig: "plus(): Self", Scala: "this"},
				{Sig: "negate(): Self", Go: "$this.Neg()"},
				{Sig: "negate(mc: MathContext): Self", Scala: "this.negate().round(mc)"},
				{Sig: "abs(): Self", Go: "$this.Abs()"},
				{Sig: "abs(mc: MathContext): Self", Scala: "this.abs().round(mc)"},
				{Sig: "stripTrailingZeros(): Self", Go: "$this.StripZeros()"},
				{Sig: "movePointLeft(n: Int): Self", Go: "$this.MovePoint(-int64($n))", Throws: true},
				{Sig: "movePointRight(n: Int): Self", Go: "$this.MovePoint(int64($n))", Throws: true},
				{Sig: "scaleByPowerOfTen(n: Int): Self", Go: "$this.ScaleBy(int64($n))", Throws: true},
				{Sig: "ulp(): Self", Scala: "Self.valueOf(1L, this.scale)"},
				{Sig: "unscaledValue(): BigInteger", Go: "$this.Unscaled()"},
				{Sig: "compareTo(that: Self): Int", Go: "$this.Compare($that)"},
				{Sig: "equals(that: Self): Boolean", Go: "$this.Equals($that)"},
				{Sig: "hashCode(): Int", Go: "$this.Hash()"},
				{Sig: "toPlainString(): String", Go: "$this.PlainText($mem)", Throws: true},
				{Sig: "toEngineeringString(): String", Go: "$this.EngineeringText($mem)"},
				{Sig: "toBigInteger(): BigInteger", Go: "$this.Int()", Throws: true},
				{Sig: "toBigIntegerExact(): BigInteger", Scala: "this.setScale(0).unscaledValue"},
				{Sig: "longValueExact(): Long", Go: "jbig.ExactDecimal[int64]($this, 64)", Throws: true},
				{Sig: "intValueExact(): Int", Go: "jbig.ExactDecimal[int32]($this, 32)", Throws: true},
				{Sig: "shortValueExact(): Short", Go: "jbig.ExactDecimal[int16]($this, 16)", Throws: true},
				{Sig: "byteValueExact(): Byte", Go: "jbig.ExactDecimal[int8]($this, 8)", Throws: true},
			})...),
	}
}

func scalaDecimalClass() Class {
	const (
		java  = javaDecimal
		plain = "this.bigDecimal"
	)
	shared := append(bigFraction(scalaDecimal), bigOrdering(scalaDecimal)...)
	for i := range shared {
		shared[i].Go = strings.ReplaceAll(shared[i].Go, "$this", "$this.Java()")
	}
	return Class{
		Name: scalaDecimal, Aliases: []string{"scala.BigDecimal"}, Go: "jbig.ScalaDecimal",
		Statics: ofClass(scalaDecimal, []Method{
			{Sig: "apply|valueOf|decimal|exact(n: Long): Self", Go: "jbig.Scala(jbig.DecimalOf[int64]($n))"},
			{Sig: "apply|valueOf|decimal(x: Double): Self", Go: "jbig.ScalaFromDouble($x)", Throws: true},
			{Sig: "apply|exact(text: String): Self", Go: "jbig.ScalaParse($text)", Throws: true, Specialize: decimalLiteral("jbig.ScalaExact(jbig.MustParse($text))")},
			{Sig: "apply|exact(n: BigInt): Self", Go: "jbig.ScalaExact(jbig.New($n, 0))"},
			{Sig: "apply|new(x: " + java + "): Self", Go: "jbig.Scala($x)"},
			{Sig: "apply(unscaled: Long, scale: Int): Self", Scala: "Self(" + java + ".valueOf(unscaled, scale))"},
			{Sig: "apply(unscaled: BigInt, scale: Int): Self", Go: "jbig.ScalaExact(jbig.New($unscaled, $scale))"},
			{Sig: "apply(n: Long, mc: MathContext): Self", Scala: "Self(n).apply(mc)"},
			{Sig: "apply|decimal(x: Double, mc: MathContext): Self", Scala: "Self(x).apply(mc)"},
			{Sig: "apply(text: String, mc: MathContext): Self", Scala: "Self(text).apply(mc)"},
			{Sig: "apply(n: BigInt, mc: MathContext): Self", Scala: "Self(n).apply(mc)"},
			{Sig: "apply(unscaled: Long, scale: Int, mc: MathContext): Self", Scala: "Self(unscaled, scale).apply(mc)"},
			{Sig: "long2bigDecimal|int2bigDecimal(n: Long): Self", Scala: "Self(n)"},
			{Sig: "double2bigDecimal(x: Double): Self", Scala: "Self(x)"},
			{Sig: "javaBigDecimal2bigDecimal(x: " + java + "): Self", Scala: "Self(x)"},
			{Sig: "decimal(x: Float): Self", Scala: "Self(x.toString)"},
			{Sig: "decimal(x: " + java + ", mc: MathContext): Self", Go: "jbig.ScalaIn($x, $mc)", Throws: true},
			{Sig: "new(x: " + java + ", mc: MathContext): Self", Go: "jbig.NewScala($x, $mc)"},
			{Sig: "binary(x: Double): Self", Scala: "Self.decimal(new " + java + "(x), MathContext.DECIMAL128)"},
			{Sig: "exact(x: Double): Self", Scala: "Self.exact(new " + java + "(x))"},
			{Sig: "exact(x: " + java + "): Self", Go: "jbig.ScalaExact($x)"},
			{Sig: "defaultMathContext: MathContext", Go: "jbig.Decimal128"},
			{Sig: "implicit(n: Int): Self", Scala: "Self(n.toLong)", Internal: true},
			{Sig: "implicit(n: Long): Self", Scala: "Self(n)", Internal: true},
			{Sig: "implicit(x: Double): Self", Scala: "Self(x)", Internal: true},
			{Sig: "implicit(x: " + java + "): Self", Scala: "Self(x)", Internal: true},
		}...),
		Methods: ofClass(scalaDecimal, slices.Concat(shared, bigRanges("quot", "DecimalRange"), []Method{
			{Sig: "bigDecimal|underlying(): " + java, Go: "$this.Java()"},
			{Sig: "mc: MathContext", Go: "$this.Context()"},
			{Sig: "compareTo(that: Self): Int", Go: "$this.Java().Compare($that.Java())"},
			{Sig: "+(that: Self): Self", Go: "$this.Plus($that)", Throws: true},
			{Sig: "-(that: Self): Self", Go: "$this.Minus($that)", Throws: true},
			{Sig: "*(that: Self): Self", Go: "$this.Times($that)", Throws: true},
			{Sig: "/(that: Self): Self", Go: "$this.Over($that)", Throws: true},
			{Sig: "%|remainder(that: Self): Self", Scala: "new Self(" + plain + ".remainder(that.bigDecimal, this.mc), this.mc)"},
			{Sig: "quot(that: Self): Self", Scala: "new Self(" + plain + ".divideToIntegralValue(that.bigDecimal, this.mc), this.mc)"},
			{Sig: "/%(that: Self): (Self, Self)", Scala: "(this.quot(that), this % that)"},
			{Sig: "pow(n: Int): Self", Scala: "new Self(" + plain + ".pow(n, this.mc), this.mc)"},
			{Sig: "unary_-: Self", Scala: "new Self(" + plain + ".negate(this.mc), this.mc)"},
			{Sig: "abs: Self", Scala: "if (this.signum < 0) -this else this"},
			{Sig: "sign: Self", Scala: "Self(this.signum.toLong)"},
			{Sig: "ulp: Self", Scala: "new Self(" + plain + ".ulp, this.mc)"},
			{Sig: "setScale(scale: Int): Self", Go: "$this.WithScale($scale, jbig.Unnecessary)", Throws: true, ExactMessage: true},
			{Sig: "setScale(scale: Int, mode: " + scalaMode + "): Self", Go: "$this.WithScale($scale, $mode)", Throws: true, ExactMessage: true},
			{Sig: "round(mc: MathContext): Self", Scala: "new Self(" + plain + ".round(mc), this.mc)"},
			{Sig: "rounded: Self", Scala: "this.round(this.mc)"},
			{Sig: "apply(mc: MathContext): Self", Go: "jbig.ScalaIn($this.Java(), $mc)", Throws: true},
			{Sig: "hashCode(): Int", Go: "$this.Hash()", Throws: true},
			{Sig: "isWhole: Boolean", Go: "$this.Java().IsWhole()"},
			{Sig: "toBigInt: BigInt", Go: "$this.Java().Int()", Throws: true},
			{Sig: "toBigIntExact: Option[BigInt]", Scala: "if (this.isWhole) Some(this.toBigInt) else None"},
			{Sig: "toLongExact: Long", Scala: plain + ".longValueExact"},
			{Sig: "toShortExact: Short", Scala: plain + ".shortValueExact"},
			{Sig: "toByteExact: Byte", Scala: plain + ".byteValueExact"},
			{Sig: "isDecimalDouble: Boolean", Scala: "val x = this.toDouble; x.isFinite && this == Self.decimal(x)"},
			{Sig: "isExactDouble: Boolean", Scala: "val x = this.toDouble; x.isFinite && this == Self.exact(x)"},
			{Sig: "toIntExact: Int", Scala: plain + ".intValueExact"},
		})...),
	}
}

func init() {
	const byPosition = `refuse("a range of BigDecimals can only be walked from its start", "call toList first")`
	declare(javaDecimalClass(), scalaDecimalClass(), Class{
		// Read by position, its first number has the scale of the step.
		Name: "udfgen.DecimalRange[A]", Go: "[]$0", Extends: "Range[A]", MapsTo: "scala.Vector",
		Methods: []Method{
			{Sig: "apply(i: Int): A", Scala: byPosition, Doc: "Refused."},
			{Sig: "reverse|reverseIterator|last|lastOption|max|min: A", Scala: byPosition, Doc: "Refused."},
		},
	}, Class{
		Name: javaMode, Go: "jbig.RoundingMode", Comparable: true,
		Statics: append(roundingModeClass(javaMode),
			Method{Sig: "values(): Array[" + javaMode + "]", Scala: "Array.tabulate(8)(i => " + javaMode + ".valueOf(i))", ExactMessage: true},
			Method{Sig: "valueOf(name: String): " + javaMode, Go: "jbig.ModeNamed($name)", Throws: true},
			Method{Sig: "valueOf(ordinal: Int): " + javaMode, Go: "jbig.ModeOf($ordinal)", Throws: true, ExactMessage: true},
		),
		Methods: []Method{{Sig: "name|toString(): String", Go: "$this.String()"}, {Sig: "ordinal(): Int", Go: "int32($this)"}},
	}, Class{
		Name: scalaMode, Go: "jbig.RoundingMode", Comparable: true,
		Aliases: []string{"scala.BigDecimal.RoundingMode", scalaMode + ".Value", scalaMode + ".RoundingMode"},
		Statics: append(roundingModeClass(scalaMode),
			Method{Sig: "named(name: String): " + scalaMode, Go: "jbig.ModeNamed($name)", Throws: true, Internal: true},
			Method{Sig: "withName(name: String): " + scalaMode, Scala: `
				try ` + scalaMode + `.named(name)
				catch { case _: IllegalArgumentException => throw new NoSuchElementException("No value found for '" + name + "'") }`},
		),
		Methods: []Method{{Sig: "toString(): String", Go: "$this.String()"}, {Sig: "id: Int", Go: "int32($this)"}},
	}, Class{
		Name: "java.math.MathContext", Go: "jbig.Context", Comparable: true,
		Statics: []Method{
			{Sig: "new(precision: Int): MathContext", Go: "jbig.NewContext($precision, jbig.HalfUp)", Throws: true},
			{Sig: "new(precision: Int, mode: " + javaMode + "): MathContext", Go: "jbig.NewContext($precision, $mode)", Throws: true},
			{Sig: "UNLIMITED: MathContext", Go: "jbig.Unlimited"},
			{Sig: "DECIMAL32: MathContext", Go: "jbig.Decimal32"},
			{Sig: "DECIMAL64: MathContext", Go: "jbig.Decimal64"},
			{Sig: "DECIMAL128: MathContext", Go: "jbig.Decimal128"},
		},
		Methods: []Method{
			{Sig: "getPrecision(): Int", Go: "$this.Precision"},
			{Sig: "getRoundingMode(): " + javaMode, Go: "$this.Mode"},
			{Sig: "toString(): String", Scala: `"precision=" + this.getPrecision + " roundingMode=" + this.getRoundingMode`},
		},
	})
}
