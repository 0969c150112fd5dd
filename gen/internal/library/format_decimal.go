package library

import (
	"strconv"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/runtime/jvm/jformat"
)

func init() {
	numberFormat := Class{
		// Every NumberFormat that a lambda can get is a DecimalFormat.
		Name: "java.text.DecimalFormat", Aliases: []string{"java.text.NumberFormat"}, Go: "*jformat.DecimalFormat", Mutable: true, Reusable: true,
		Methods: []Method{
			{Sig: "format(x: Any): String", Specialize: formatNumberByType},
			{Sig: "formatDouble(x: Double): String", Go: "$this.Double($mem, $x)", Throws: true, Internal: true},
			{Sig: "formatLong(x: Long): String", Go: "$this.Long($mem, $x)", Throws: true, Internal: true},
			{Sig: "formatBig(text: String): String", Go: "$this.Big($mem, $text)", Throws: true, Internal: true},
			{Sig: "parse(s: String): Number", Go: "$this.Parse($mem, $s)", Quiet: "$this.ParseQuiet($mem, $s)", Throws: true, ExactMessage: true},
			{Sig: "parse(s: String, position: ParsePosition): Number?", Go: "$this.ParseAt($mem, $s, $position)", Mutates: true},
			{Sig: "setRoundingMode(mode: java.math.RoundingMode): Unit", Go: "$this.SetRoundingMode(int32($mode))", Mutates: true},
			{Sig: "setMinimumFractionDigits(n: Int): Unit", Go: "$this.SetMinFraction($n)", Mutates: true},
			{Sig: "setMaximumFractionDigits(n: Int): Unit", Go: "$this.SetMaxFraction($n)", Mutates: true},
			{Sig: "setMinimumIntegerDigits(n: Int): Unit", Go: "$this.SetMinWhole($n)", Mutates: true},
			{Sig: "setMaximumIntegerDigits(n: Int): Unit", Go: "$this.SetMaxWhole($n)", Mutates: true},
			{Sig: "setGroupingUsed(used: Boolean): Unit", Go: "$this.SetGrouping($used)", Mutates: true},
			{Sig: "setParseIntegerOnly(only: Boolean): Unit", Go: "$this.SetIntegerOnly($only)", Mutates: true},
		},
	}
	for _, instance := range [][2]string{
		{"getInstance|getNumberInstance", "NumberStyle"}, {"getIntegerInstance", "IntegerStyle"},
		{"getPercentInstance", "PercentStyle"}, {"getCurrencyInstance", "CurrencyStyle"},
	} {
		numberFormat.Statics = append(numberFormat.Statics,
			Method{Sig: instance[0] + "(): NumberFormat", Go: "jformat.Instance(jformat." + instance[1] + ", jvm.DefaultLocale)"},
			Method{Sig: instance[0] + "(locale: Locale): NumberFormat", Go: "jformat.Instance(jformat." + instance[1] + ", $locale)"},
		)
	}
	declare(numberFormat, Class{
		Name: "java.text.DecimalFormat",
		Methods: []Method{
			{Sig: "applyPattern(pattern: String): Unit", Go: "$this.ApplyPattern($pattern)", Throws: true, Severe: true, Mutates: true},
			{Sig: "setPositivePrefix(text: String): Unit", Go: "$this.SetPositivePrefix($text)", Mutates: true},
			{Sig: "setPositiveSuffix(text: String): Unit", Go: "$this.SetPositiveSuffix($text)", Mutates: true},
			{Sig: "setNegativePrefix(text: String): Unit", Go: "$this.SetNegativePrefix($text)", Mutates: true},
			{Sig: "setNegativeSuffix(text: String): Unit", Go: "$this.SetNegativeSuffix($text)", Mutates: true},
			{Sig: "setGroupingSize(n: Int): Unit", Go: "$this.SetGroupSize($n)", Throws: true, Mutates: true},
			{Sig: "setDecimalSeparatorAlwaysShown(always: Boolean): Unit", Go: "$this.SetAlwaysPoint($always)", Mutates: true},
			{Sig: "getDecimalFormatSymbols(): DecimalFormatSymbols", Go: "$this.Symbols()"},
			{Sig: "setDecimalFormatSymbols(symbols: DecimalFormatSymbols): Unit", Go: "$this.SetSymbols($symbols)", Mutates: true},
		},
		Statics: []Method{
			{Sig: "new(): DecimalFormat", Go: "jformat.Instance(jformat.NumberStyle, jvm.DefaultLocale)"},
			{Sig: "new(pattern: String): DecimalFormat", Go: "jformat.NewDecimalFormat($pattern)", Throws: true, Severe: true, Specialize: literalDecimalFormat},
			{
				Sig:   "new(pattern: String, symbols: DecimalFormatSymbols): DecimalFormat",
				Scala: "{ val format = new DecimalFormat(pattern); format.setDecimalFormatSymbols(symbols); format }",
			},
		},
	}, Class{
		Name: "java.text.DecimalFormatSymbols", Go: "*jformat.Symbols", Mutable: true,
		Methods: []Method{
			{Sig: "getDecimalSeparator(): Char", Go: "$this.Decimal"},
			{Sig: "getGroupingSeparator(): Char", Go: "$this.Group"},
			{Sig: "setDecimalSeparator(c: Char): Unit", Go: "$this.SetDecimal($c)", Mutates: true},
			{Sig: "setGroupingSeparator(c: Char): Unit", Go: "$this.SetGroup($c)", Mutates: true},
		},
		Statics: []Method{
			{Sig: "new|getInstance(): DecimalFormatSymbols", Go: "jformat.NewSymbols(jvm.DefaultLocale)"},
			{Sig: "new|getInstance(locale: Locale): DecimalFormatSymbols", Go: "jformat.NewSymbols($locale)"},
		},
	}, Class{
		Name: "java.lang.Number", Go: "jformat.Number",
		Methods: []Method{
			{Sig: "intValue(): Int", Go: "$this.Int()"},
			{Sig: "shortValue(): Short", Go: "int16($this.Int())"},
			{Sig: "byteValue(): Byte", Go: "int8($this.Int())"},
			{Sig: "longValue(): Long", Go: "$this.Long"},
			{Sig: "floatValue(): Float", Go: "$this.Float()"},
			{Sig: "doubleValue(): Double", Go: "$this.Double"},
			{Sig: "toString(): String", Go: "$this.Text($mem)"},
		},
	})
}

func literalDecimalFormat(site Site) (*Method, error) {
	pattern, ok := site.Text("pattern")
	if _, err := jformat.NewDecimalFormat(pattern); !ok || err != nil {
		return nil, nil //nolint:nilerr // The general body throws.
	}
	return &Method{Decl: "var $decl = jformat.MustDecimalFormat(" + strconv.Quote(pattern) + ")", Go: "$decl.Clone()"}, nil
}

func formatNumberByType(site Site) (*Method, error) {
	x := site.Type("x")
	var body string
	switch goType := x.NotNull().Go(); {
	case x.Is(ir.Byte, ir.Short, ir.Int, ir.Long):
		body = "this.formatLong(x.longValue)"
	case goType == "jbig.Decimal" || x.Class.Name == "BigInteger":
		body = "this.formatBig(x.toString)"
	case x.Is(ir.Float, ir.Double) || goType == "jbig.ScalaDecimal" || x.Class.Name == "BigInt":
		body = "this.formatDouble(x.doubleValue)" // To Java, Scala's big numbers are only Numbers.
	default:
		return nil, &Refusal{Message: "a NumberFormat cannot format a value of type " + x.String(), Hint: "convert it first, as with toDouble"}
	}
	if x.Nullable {
		body = `if (x == null) throw new IllegalArgumentException("Cannot format given Object as a Number") else ` + body
	}
	return &Method{Scala: body}, nil
}
