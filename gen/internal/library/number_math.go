package library

import "slices"

const (
	withinOneUlp  = "Within 1 ulp of the JVM's result."
	withinTwoUlps = "Within 2 ulps of the JVM's result."
)

// mathFunctions are common to scala.math, Math and StrictMath.
var mathFunctions = slices.Concat(
	intNumber.fill(integerMath), longNumber.fill(integerMath),
	[]Method{
		{Sig: "abs(x: Float): Float", Go: "float32(math.Abs(float64($x)))"},
		{Sig: "abs(x: Double): Double", Go: "math.Abs($x)"},
		{Sig: "round(x: Float): Int", Go: "jvm.RoundFloat($x)"},
		{Sig: "round(x: Double): Long", Go: "jvm.Round($x)"},
		{Sig: "ulp(x: Float): Float", Go: "jvm.FloatUlp($x)"},
		{Sig: "ulp(x: Double): Double", Go: "jvm.Ulp($x)"},
		{Sig: "copySign(x: Float, sign: Float): Float", Go: "float32(math.Copysign(float64($x), float64($sign)))"},
		{Sig: "copySign(x: Double, sign: Double): Double", Go: "math.Copysign($x, $sign)"},
		{Sig: "nextUp(x: Float): Float", Go: "math.Nextafter32($x, float32(math.Inf(1)))"},
		{Sig: "nextUp(x: Double): Double", Go: "math.Nextafter($x, math.Inf(1))"},
		{Sig: "nextDown(x: Float): Float", Go: "math.Nextafter32($x, float32(math.Inf(-1)))"},
		{Sig: "nextDown(x: Double): Double", Go: "math.Nextafter($x, math.Inf(-1))"},
		{Sig: "scalb(x: Float, exponent: Int): Float", Go: "float32(math.Ldexp(float64($x), int($exponent)))"},
		{Sig: "scalb(x: Double, exponent: Int): Double", Go: "math.Ldexp($x, int($exponent))"},
		{Sig: "toIntExact(x: Long): Int", Go: "jvm.ToIntExact($x)", Throws: true, ExactMessage: true},
		{Sig: "E: Double", Scala: "2.718281828459045"},
		{Sig: "random(): Double", Go: "jvm.Random()", Random: true},

		{Sig: "ceil(x: Double): Double", Go: "math.Ceil($x)"},
		{Sig: "floor(x: Double): Double", Go: "math.Floor($x)"},
		{Sig: "rint(x: Double): Double", Go: "math.RoundToEven($x)"},
		{Sig: "IEEEremainder(x: Double, y: Double): Double", Go: "math.Remainder($x, $y)"},
		{Sig: "sqrt(x: Double): Double", Go: "math.Sqrt($x)"},
		{Sig: "cbrt(x: Double): Double", Go: "jvm.Cbrt($x)"},
		{Sig: "hypot(x: Double, y: Double): Double", Go: "jvm.Hypot($x, $y)"},
		{Sig: "pow(x: Double, y: Double): Double", Go: "jvm.Pow($x, $y)", Doc: withinOneUlp},
		{Sig: "exp(x: Double): Double", Go: "jvm.Exp($x)", Doc: withinOneUlp},
		{Sig: "expm1(x: Double): Double", Go: "math.Expm1($x)", Doc: withinOneUlp},
		{Sig: "log(x: Double): Double", Go: "jvm.Log($x)", Doc: withinOneUlp},
		{Sig: "log10(x: Double): Double", Go: "jvm.Log10($x)", Doc: withinTwoUlps},
		{Sig: "log1p(x: Double): Double", Go: "math.Log1p($x)", Doc: withinOneUlp},
		{Sig: "toRadians(x: Double): Double", Go: "jvm.ToRadians($x)"},
		{Sig: "toDegrees(x: Double): Double", Go: "jvm.ToDegrees($x)"},
		{Sig: "sin(x: Double): Double", Go: "jvm.Sin($x)", Doc: withinOneUlp},
		{Sig: "cos(x: Double): Double", Go: "jvm.Cos($x)", Doc: withinOneUlp},
		{Sig: "tan(x: Double): Double", Go: "jvm.Tan($x)", Doc: withinOneUlp},
		{Sig: "asin(x: Double): Double", Go: "jvm.Asin($x)"},
		{Sig: "acos(x: Double): Double", Go: "jvm.Acos($x)"},
		{Sig: "atan(x: Double): Double", Go: "jvm.Atan($x)"},
		{Sig: "atan2(y: Double, x: Double): Double", Go: "jvm.Atan2($y, $x)"},
		{Sig: "sinh(x: Double): Double", Go: "jvm.Sinh($x)", Doc: withinTwoUlps},
		{Sig: "cosh(x: Double): Double", Go: "jvm.Cosh($x)", Doc: withinTwoUlps},
		{Sig: "tanh(x: Double): Double", Go: "jvm.Tanh($x)", Doc: withinTwoUlps},
	},
	floatNumber.fill(extremesMath, signumMath), doubleNumber.fill(extremesMath, signumMath),
)

var (
	extremesMath = []Method{
		{Sig: "max(a: {T}, b: {T}): {T}", Go: "max($a, $b)"},
		{Sig: "min(a: {T}, b: {T}): {T}", Go: "min($a, $b)"},
	}
	signumMath  = []Method{{Sig: "signum(x: {T}): {T}", Go: "jvm.Signum[{go}]($x)"}}
	integerMath = append([]Method{
		genericCall("abs(x: {T}): {T}", "jvm.Abs($x)", "x"),
		{Sig: "floorDiv(a: {T}, b: {T}): {T}", Go: "jvm.FloorDiv[{go}]($a, $b)", Throws: true, ExactMessage: true},
		{Sig: "floorMod(a: {T}, b: {T}): {T}", Go: "jvm.FloorMod[{go}]($a, $b)", Throws: true, ExactMessage: true, Specialize: positiveModulus},
		{Sig: "addExact(a: {T}, b: {T}): {T}", Go: "jvm.AddExact[{go}]($a, $b)", Throws: true, ExactMessage: true},
		{Sig: "subtractExact(a: {T}, b: {T}): {T}", Go: "jvm.SubtractExact[{go}]($a, $b)", Throws: true, ExactMessage: true},
		{Sig: "multiplyExact(a: {T}, b: {T}): {T}", Go: "jvm.MultiplyExact[{go}]($a, $b)", Throws: true, ExactMessage: true},
		{Sig: "incrementExact(x: {T}): {T}", Go: "jvm.AddExact[{go}]($x, 1)", Throws: true, ExactMessage: true},
		{Sig: "decrementExact(x: {T}): {T}", Go: "jvm.SubtractExact[{go}]($x, 1)", Throws: true, ExactMessage: true},
		{Sig: "negateExact(x: {T}): {T}", Go: "jvm.SubtractExact[{go}](0, $x)", Throws: true, ExactMessage: true},
	}, extremesMath...)
)

func init() {
	java := slices.Concat(mathFunctions, []Method{
		{Sig: "absExact(x: Int): Int", Go: "jvm.AbsExact[int32]($x)", Throws: true},
		{Sig: "absExact(x: Long): Long", Go: "jvm.AbsExact[int64]($x)", Throws: true},
		{Sig: "fma(a: Float, b: Float, c: Float): Float", Scala: `refuse("fma of Floats is not supported", "convert them with toDouble")`, Doc: "Refused."},
		{Sig: "fma(a: Double, b: Double, c: Double): Double", Go: "math.FMA($a, $b, $c)"},
		{Sig: "nextAfter(x: Float, direction: Double): Float", Scala: "if (x < direction) Math.nextUp(x) else if (x > direction) Math.nextDown(x) else if (x.isNaN) x else direction.toFloat"},
		{Sig: "nextAfter(x: Double, direction: Double): Double", Scala: "if (x < direction) Math.nextUp(x) else if (x > direction) Math.nextDown(x) else if (x.isNaN) x else direction"},
		{Sig: "getExponent(x: Float): Int", Scala: "(java.lang.Float.floatToIntBits(x) >> 23 & 0xff) - 127"},
		{Sig: "getExponent(x: Double): Int", Scala: "(java.lang.Double.doubleToLongBits(x) >> 52 & 0x7ff).toInt - 1023"},
		{Sig: "multiplyFull(a: Int, b: Int): Long", Scala: "a.toLong * b"},
		{Sig: "multiplyHigh(a: Long, b: Long): Long", Go: "jvm.MultiplyHigh($a, $b)"},
		{Sig: "PI: Double", Scala: "3.141592653589793"},
		{Sig: "floorMod(a: Long, b: Int): Int", Scala: "Math.floorMod(a, b.toLong).toInt"},
	})
	scala := slices.Concat(intNumber.fill(signumMath), longNumber.fill(signumMath), []Method{
		{Sig: "Pi: Double", Scala: "3.141592653589793"},
		{Sig: "round(x: Long): Long", Scala: "x"},
	}, mathFunctions)
	declare(
		Class{Name: "java.lang.Math", Statics: java},
		Class{Name: "java.lang.StrictMath", Statics: java},
		Class{Name: "scala.math", Statics: scala},
	)
}

func positiveModulus(site Site) (*Method, error) {
	if b, _ := site.Int("b"); b > 0 {
		return &Method{Go: "jvm.Mod[" + site.Type("b").Go() + "]($a, $b)"}, nil
	}
	return nil, nil
}
