package library

var printing = []Method{
	{Sig: "println|print(x: Any): Unit", Scala: "()", Logs: true, Doc: "Prints nothing."},
	{Sig: "println(): Unit", Scala: "()"},
}

var orderingTests = []Method{
	{Sig: "lt(x: A, y: A): Boolean", Scala: "this.compare(x, y) < 0"},
	{Sig: "lteq(x: A, y: A): Boolean", Scala: "this.compare(x, y) <= 0"},
	{Sig: "gt(x: A, y: A): Boolean", Scala: "this.compare(x, y) > 0"},
	{Sig: "gteq(x: A, y: A): Boolean", Scala: "this.compare(x, y) >= 0"},
	{Sig: "equiv(x: A, y: A): Boolean", Scala: "this.compare(x, y) == 0"},
}

func init() {
	declare(
		Class{Name: "scala.Any", Aliases: []string{"scala.AnyRef", "scala.AnyVal", "java.lang.Object"}},
		Class{Name: "scala.Predef", Statics: []Method{
			{Sig: "require(condition: Boolean): Unit", ExactMessage: true,
				Scala: `if (!condition) throw new IllegalArgumentException("requirement failed")`},
			{Sig: "require(condition: Boolean, message: => Any): Unit", ExactMessage: true,
				Scala: `if (!condition) throw new IllegalArgumentException("requirement failed: " + message)`},
			{Sig: "assert(condition: Boolean): Unit", ExactMessage: true,
				Scala: `if (!condition) throw new AssertionError("assertion failed")`},
			{Sig: "assert(condition: Boolean, message: => Any): Unit", ExactMessage: true,
				Scala: `if (!condition) throw new AssertionError("assertion failed: " + message)`},
			{Sig: "identity|locally[A](x: A): A", Scala: "x"},
			{Sig: "??? : Nothing", Scala: `throw new NotImplementedError("an implementation is missing")`, ExactMessage: true},
		}},
		Class{Name: "scala.Predef", Statics: printing},
		Class{Name: "java.io.PrintStream", Go: "struct{}", Methods: printing},
		Class{Name: "java.lang.System", Statics: []Method{{Sig: "out|err: PrintStream", Go: "struct{}{}"}}},
		Class{Name: "scala.sys", Statics: []Method{
			{Sig: "error(message: String): Nothing", Scala: "throw new RuntimeException(message)", ExactMessage: true},
		}},
		Class{Name: "scala.util.control.NonFatal"},
		Class{Name: "scala.util.control.Breaks", Statics: []Method{
			{Sig: "breakable(body: => Unit): Unit", Scala: "body"},
			{Sig: "break(): Nothing", Scala: `refuse("break is outside breakable", "")`},
		}},
		Class{Name: "java.util.NoSuchElementException", Aliases: []string{"scala.NoSuchElementException"}},
		Class{Name: "java.lang.Throwable", Methods: []Method{
			{Sig: "getMessage|getLocalizedMessage(): String?", Go: "jvm.MessageOf($this)",
				Doc: "Refused where the exception may have a message that is not the JVM's."},
			{Sig: "toString(): String", Go: "$this.Error()"},
			{Sig: "getClass(): udfgen.ExceptionClass", Scala: "ExceptionClass.of(this)"},
			{Sig: "printStackTrace(): Unit", Scala: "()", Doc: "Prints nothing."},
		}},
		Class{Name: "udfgen.ExceptionClass", Go: "string",
			Statics: []Method{{Sig: "of(exception: Throwable): ExceptionClass", Go: "jvm.ClassOf($exception).Name", Internal: true}},
			Methods: []Method{
				{Sig: "getName(): String", Go: "$this"},
				{Sig: "getSimpleName(): String", Scala: "this.getName.substring(this.getName.lastIndexOf('.') + 1)"},
			}},
		// Only the default orderings and their reverses exist, so one is a flag.
		Class{Name: "scala.math.Ordering[A]", Aliases: []string{"scala.Ordering"}, Go: "bool",
			Statics: []Method{
				{Sig: "apply[A]: Ordering[A]", Go: "false"},
				{Sig: "by[A, B](key: A => B): Comparison[A]", Scala: "Comparison.of[A]((x: A, y: A) => order(key(x), key(y)))"},
				{Sig: "fromLessThan[A](less: (A, A) => Boolean): Comparison[A]",
					Scala: "Comparison.of[A]((x: A, y: A) => if (less(x, y)) -1 else if (less(y, x)) 1 else 0)"},
				{Sig: "Int: Ordering[scala.Int]", Go: "false"},
				{Sig: "Long: Ordering[scala.Long]", Go: "false"},
				{Sig: "Char: Ordering[scala.Char]", Go: "false"},
				{Sig: "String: Ordering[java.lang.String]", Go: "false"},
			},
			Methods: []Method{
				{Sig: "reverse: Ordering[A]", Go: "!$this"},
				{Sig: "on[B](key: B => A): Comparison[B]", Scala: "Comparison.of[B]((x: B, y: B) => this.compare(key(x), key(y)))"},
				{Sig: "isReversed: Boolean", Go: "$this", Internal: true},
				{Sig: "compare[B](x: B, y: B): Int", Scala: "if (this.isReversed) order(y, x) else order(x, y)"},
			}},
		Class{Name: "scala.math.Ordering[A]", Methods: orderingTests},
		// A Comparison is an Ordering that a function gives.
		Class{Name: "udfgen.Comparison[A]", Go: "func($0, $0) (int32, error)",
			Statics: []Method{{Sig: "of[A, F](compare: F): Comparison[A]", Go: "$compare", Internal: true}},
			Methods: append([]Method{
				{Sig: "function: (A, A) => Int", Go: "$this", Internal: true},
				{Sig: "compare(x: A, y: A): Int", Scala: "val f = this.function; f(x, y)"},
				{Sig: "reverse: Comparison[A]", Scala: "Comparison.of[A]((x: A, y: A) => this.compare(y, x))"},
			}, orderingTests...)},
		Class{Name: "scala.math.Ordering.Double", Aliases: []string{"scala.Ordering.Double"},
			Statics: []Method{{Sig: "TotalOrdering: Ordering[scala.Double]", Go: "false"}}},
	)
}
