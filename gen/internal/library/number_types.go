package library

import (
	"slices"
	"strings"
)

// numberKind is a primitive type, for tables in which {T} is its name, {Box}
// its box, {go} its Go type and {bits} its width.
type numberKind struct{ name, box, goType, bits string }

var (
	byteNumber   = numberKind{"Byte", "java.lang.Byte", "int8", "8"}
	shortNumber  = numberKind{"Short", "java.lang.Short", "int16", "16"}
	intNumber    = numberKind{"Int", "java.lang.Integer", "int32", "32"}
	longNumber   = numberKind{"Long", "java.lang.Long", "int64", "64"}
	floatNumber  = numberKind{"Float", "java.lang.Float", "float32", "32"}
	doubleNumber = numberKind{"Double", "java.lang.Double", "float64", "64"}
)

// fill returns the entries of tables for this type.
func (k numberKind) fill(tables ...[]Method) []Method {
	replacer := strings.NewReplacer("{T}", k.name, "{Box}", k.box, "{go}", k.goType, "{bits}", k.bits)
	entries := slices.Concat(tables...)
	for i := range entries {
		for _, text := range []*string{&entries[i].Sig, &entries[i].Go, &entries[i].Scala, &entries[i].Quiet} {
			*text = replacer.Replace(*text)
		}
	}
	return entries
}

// genericCall is an entry whose Go function infers its type from an integer
// operand, which therefore must not be an untyped constant.
func genericCall(sig, body, operand string) Method {
	return Method{Sig: sig, Go: body, Specialize: func(site Site) (*Method, error) {
		if _, constant := site.Int(operand); constant {
			return &Method{Go: strings.ReplaceAll(body, "$"+operand, site.Type(operand).Go()+"($"+operand+")")}, nil
		}
		return nil, nil
	}}
}

var (
	richNumberMethods = []Method{
		{Sig: "max(other: {T}): {T}", Go: "max($this, $other)"},
		{Sig: "min(other: {T}): {T}", Go: "min($this, $other)"},
		{Sig: "sign: {T}", Go: "jvm.Signum[{go}]($this)"},
		{Sig: "signum: Int", Scala: "this.sign.toInt"},
		{Sig: "isValidByte: Boolean", Scala: "this.toByte == this"},
		{Sig: "isValidShort: Boolean", Scala: "this.toShort == this"},
		{Sig: "isValidChar: Boolean", Scala: "this.toChar.toInt == this"},
		{Sig: "isValidInt: Boolean", Scala: "this.toInt.toDouble == this.toDouble"},
	}
	// numberValueMethods are those of java.lang.Number.
	numberValueMethods = []Method{
		{Sig: "byteValue(): Byte", Scala: "this.toByte"},
		{Sig: "shortValue(): Short", Scala: "this.toShort"},
		{Sig: "intValue(): Int", Scala: "this.toInt"},
		{Sig: "longValue(): Long", Scala: "this.toLong"},
		{Sig: "floatValue(): Float", Scala: "this.toFloat"},
		{Sig: "doubleValue(): Double", Scala: "this.toDouble"},
	}
	richIntegerMethods = []Method{
		genericCall("toString(): String", "jvm.IntString($mem, $this)", "this"),
		genericCall("abs: {T}", "jvm.Abs($this)", "this"),
		{Sig: "isWhole: Boolean", Scala: "true"},
	}
	richNarrowMethods = []Method{
		{Sig: "hashCode(): Int", Scala: "this.toInt"},
		{Sig: "compare|compareTo(other: {T}): Int", Scala: "this - other"},
		{Sig: "toBinaryString: String", Scala: "this.toInt.toBinaryString"},
		{Sig: "toOctalString: String", Scala: "this.toInt.toOctalString"},
		{Sig: "toHexString: String", Scala: "this.toInt.toHexString"},
	}
	richWideMethods = []Method{
		{Sig: "round: {T}", Scala: "this"},
		{Sig: "ceil|floor: Float", Scala: "this.toFloat"},
		{Sig: "toRadians: Float", Scala: "this.toFloat.toRadians"},
		{Sig: "toDegrees: Float", Scala: "this.toFloat.toDegrees"},
		{Sig: "isNaN|isInfinity: Boolean", Scala: "false"},
		{Sig: "toBinaryString: String", Go: "jvm.UnsignedString[{go}]($mem, $this, 2)"},
		{Sig: "toOctalString: String", Go: "jvm.UnsignedString[{go}]($mem, $this, 8)"},
		{Sig: "toHexString: String", Go: "jvm.UnsignedString[{go}]($mem, $this, 16)"},
		{Sig: "compare|compareTo(other: {T}): Int", Go: "int32(cmp.Compare($this, $other))"},
	}
	richFloatingMethods = []Method{
		{Sig: "abs: {T}", Scala: "Math.abs(this)"},
		{Sig: "ceil: {T}", Scala: "Math.ceil(this).to{T}"},
		{Sig: "floor: {T}", Scala: "Math.floor(this).to{T}"},
		{Sig: "toRadians: {T}", Scala: "Math.toRadians(this).to{T}"},
		{Sig: "toDegrees: {T}", Scala: "Math.toDegrees(this).to{T}"},
		{Sig: "isPosInfinity: Boolean", Scala: "this == {T}.PositiveInfinity"},
		{Sig: "isNegInfinity: Boolean", Scala: "this == {T}.NegativeInfinity"},
	}
	floatingConstants = []Method{
		{Sig: "NaN: {T}", Scala: "(0.0 / 0.0).to{T}"},
		{Sig: "PositiveInfinity: {T}", Scala: "(1.0 / 0.0).to{T}"},
		{Sig: "NegativeInfinity: {T}", Scala: "(-1.0 / 0.0).to{T}"},
	}
)

func (k numberKind) class(least, greatest string, statics []Method, methods ...[]Method) Class {
	return Class{
		Name:    "scala." + k.name,
		Methods: k.fill(richNumberMethods, numberValueMethods, slices.Concat(methods...)),
		Statics: k.fill([]Method{{Sig: "MinValue: {T}", Scala: least}, {Sig: "MaxValue: {T}", Scala: greatest}}, statics),
	}
}

func init() {
	declare(
		byteNumber.class("(-128).toByte", "127.toByte", nil, richIntegerMethods, richNarrowMethods),
		shortNumber.class("(-32768).toShort", "32767.toShort", nil, richIntegerMethods, richNarrowMethods),
		intNumber.class("-2147483648", "2147483647", nil, richIntegerMethods, richWideMethods, []Method{
			{Sig: "hashCode(): Int", Scala: "this"},
		}),
		longNumber.class("-9223372036854775808L", "9223372036854775807L", nil, richIntegerMethods, richWideMethods, []Method{
			{Sig: "hashCode(): Int", Go: "jvm.LongHash($this)"},
		}),
		floatNumber.class("-3.4028235e38f", "3.4028235e38f",
			append([]Method{{Sig: "MinPositiveValue: Float", Scala: "1.4e-45f"}}, floatingConstants...),
			richFloatingMethods, []Method{
				{Sig: "toString(): String", Go: "jvm.FloatString($mem, $this)"},
				{Sig: "hashCode(): Int", Go: "jvm.FloatBits($this)"},
				{Sig: "round: Int", Go: "jvm.RoundFloat($this)"},
				{Sig: "compare|compareTo(other: Float): Int", Scala: "this.toDouble.compare(other.toDouble)"},
				{Sig: "isNaN(): Boolean", Scala: "this.toDouble.isNaN"},
				{Sig: "isInfinity|isInfinite(): Boolean", Scala: "this.toDouble.isInfinity"},
				{Sig: "isFinite: Boolean", Scala: "this.toDouble.isFinite"},
				{Sig: "isWhole: Boolean", Scala: "this.toDouble.isWhole"},
			}),
		doubleNumber.class("-1.7976931348623157e308", "1.7976931348623157e308",
			append([]Method{{Sig: "MinPositiveValue: Double", Scala: "4.9e-324"}}, floatingConstants...),
			richFloatingMethods, []Method{
				{Sig: "toString(): String", Go: "jvm.DoubleString($mem, $this)"},
				{Sig: "hashCode(): Int", Go: "jvm.DoubleHash($this)"},
				{Sig: "round: Long", Go: "jvm.Round($this)"},
				{Sig: "compare|compareTo(other: Double): Int", Go: "jvm.CompareDouble($this, $other)"},
				{Sig: "isNaN(): Boolean", Go: "math.IsNaN($this)"},
				{Sig: "isInfinity|isInfinite(): Boolean", Go: "math.IsInf($this, 0)"},
				{Sig: "isFinite: Boolean", Go: "jvm.IsFinite($this)"},
				{Sig: "isWhole: Boolean", Go: "jvm.IsWhole($this)"},
			}),
		Class{
			Name: "scala.Boolean",
			Methods: []Method{
				{Sig: "toString(): String", Go: "strconv.FormatBool($this)"},
				{Sig: "hashCode(): Int", Go: "jvm.BooleanHash($this)"},
				{Sig: "booleanValue(): Boolean", Scala: "this"},
				{Sig: "compare|compareTo(other: Boolean): Int", Scala: "if (this == other) 0 else if (this) 1 else -1"},
			},
		},
	)
}
