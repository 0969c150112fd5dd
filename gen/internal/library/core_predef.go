package library

var printing = []Method{
	{Sig: "println|print(x: Any): Unit", Scala: "()", Logs: true, Doc: "Prints nothing."},
	{Sig: "println(): Unit", Scala: "()"},
}

var breaks = []Method{
	{Sig: "breakable(body: => Unit): Unit", Scala: `refuse("this breakable has no name", "keep the Breaks in a val")`},
	{Sig: "break(): Nothing", Scala: `refuse("break is outside breakable", "")`},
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
			{Sig: "assume(condition: Boolean): Unit", ExactMessage: true,
				Scala: `if (!condition) throw new AssertionError("assumption failed")`},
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
		// The checker itself handles a break inside its breakable.
		Class{Name: "scala.util.control.Breaks", Go: "struct{}", Methods: breaks,
			Statics: append([]Method{{Sig: "new(): Breaks", Go: "struct{}{}"}}, breaks...)},
		Class{Name: "scala.io.Source", Go: "string",
			Statics: []Method{{Sig: "fromString(text: String): Source", Go: "$text"}},
			Methods: []Method{
				{Sig: "mkString: String", Go: "$this"},
				{Sig: "getLines(): Iterator[String]", Scala: "this.mkString.linesIterator"},
			}},
		Class{Name: "java.util.NoSuchElementException", Aliases: []string{"scala.NoSuchElementException"}},
		Class{Name: "java.lang.Throwable", Methods: []Method{
			{Sig: "getMessage|getLocalizedMessage(): String?", Go: "jvm.MessageOf($this)",
				Doc: "Refused where the exception may have a message that is not the JVM's."},
			{Sig: "getCause(): Throwable?", Go: "jvm.CauseOf($this)", Doc: "Refused where getMessage is."},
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
	)
}
