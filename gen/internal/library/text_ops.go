package library

import "strconv"

// The first-order methods that StringOps adds to String.
func init() {
	declare(Class{
		Name: "java.lang.String",
		Methods: []Method{
			{Sig: "nonEmpty: Boolean", Scala: `this != ""`},
			{Sig: "lengthIs|sizeIs|knownSize: Int", Scala: "this.length"},
			{Sig: "lengthCompare|sizeCompare(length: Int): Int", Scala: "Integer.compare(this.length, length)"},
			{Sig: "indices: Range[Int]", Scala: "0 until this.length"},
			{Sig: "<(other: String): Boolean", Scala: "this.compareTo(other) < 0"},
			{Sig: "<=(other: String): Boolean", Scala: "this.compareTo(other) <= 0"},
			{Sig: ">(other: String): Boolean", Scala: "this.compareTo(other) > 0"},
			{Sig: ">=(other: String): Boolean", Scala: "this.compareTo(other) >= 0"},

			{Sig: "head: Char", Go: "jvm.Head($this)", Throws: true, ExactMessage: true},
			{Sig: "last: Char", Go: "jvm.Last($this)", Throws: true, ExactMessage: true},
			{Sig: "headOption: Option[Char]", Go: "jvm.Optional(jvm.Head($this))"},
			{Sig: "lastOption: Option[Char]", Go: "jvm.Optional(jvm.Last($this))"},
			{Sig: "lift(index: Int): Option[Char]", Go: "jvm.Optional(jvm.CharAtQuiet($this, $index))", Curried: true},
			{Sig: "tail: String", Go: "jvm.Tail($mem, $this)", Cuts: true, Throws: true, ExactMessage: true},
			{Sig: "init: String", Go: "jvm.Init($mem, $this)", Cuts: true, Throws: true, ExactMessage: true},
			{Sig: "take(n: Int): String", Go: "jvm.Take($mem, $this, $n)", Cuts: true},
			{Sig: "drop(n: Int): String", Go: "jvm.Drop($mem, $this, $n)", Cuts: true},
			{Sig: "takeRight(n: Int): String", Go: "jvm.TakeRight($mem, $this, $n)", Cuts: true},
			{Sig: "dropRight(n: Int): String", Go: "jvm.DropRight($mem, $this, $n)", Cuts: true},
			{Sig: "slice(from: Int, until: Int): String", Go: "jvm.Slice($mem, $this, $from, $until)", Cuts: true},
			{Sig: "splitAt(n: Int): (String, String)", Scala: "(this.take(n), this.drop(n))"},
			{Sig: "tails: Iterator[String]", Scala: "build[Iterator] { for (i <- 0 to this.length) emit(this.drop(i)) }"},
			{Sig: "inits: Iterator[String]", Scala: "build[Iterator] { for (i <- 0 to this.length) emit(this.dropRight(i)) }"},
			{Sig: "combinations(n: Int): Iterator[String]", Scala: "this.toList.combinations(n).map(_.mkString)"},
			{Sig: "toArray: Array[Char]", Go: "jvm.ToChars($mem, $this)"},

			{Sig: "stripPrefix(prefix: String): String", Go: "jvm.StripPrefix($mem, $this, $prefix)", Specialize: ifWholeText("prefix", "strings.TrimPrefix($this, $prefix)")},
			{Sig: "stripSuffix(suffix: String): String", Go: "jvm.StripSuffix($mem, $this, $suffix)", Specialize: ifWholeText("suffix", "strings.TrimSuffix($this, $suffix)")},
			{Sig: "stripLineEnd: String", Go: "jvm.StripLineEnd($this)"},
			{Sig: "stripMargin: String", Go: "jvm.StripMargin($mem, $this, '|')"},
			{Sig: "stripMargin(margin: Char): String", Go: "jvm.StripMargin($mem, $this, $margin)"},
			{Sig: "capitalize: String", Go: "jvm.Capitalize($mem, $this)"},
			{Sig: "capitalize: String?", NullReceiver: true, Scala: "if (this == null) null else present(this).capitalize"},
			{Sig: "reverse: String", Go: "jvm.Reverse($mem, $this)"},
			{Sig: "*(count: Int): String", Go: "jvm.Times($mem, $this, $count)", Throws: true, Severe: true, Doc: textSizeLimit},
			{Sig: "*(count: Int): String", NullReceiver: true, Scala: `if (count <= 0) "" else present(this) * count`},
			{Sig: "padTo(length: Int, padding: Char): String", Go: "jvm.PadTo($mem, $this, $length, $padding)", Throws: true, Severe: true, Doc: textSizeLimit},
			{
				Sig:   "padTo(length: Int, padding: String): IndexedSeq[String]",
				Scala: `build[IndexedSeq] { for (c <- this) emit("" + c); for (i <- this.length until length) emit(padding) }`,
				Doc:   "Each Char of the result is a String, as mkString sees it.",
			},
			{Sig: "patch(from: Int, other: String, count: Int): String", Go: "jvm.Patch($mem, $this, $from, $other, $count)", Cuts: true, Throws: true},
			{Sig: "updated(index: Int, c: Char): String", Go: "jvm.Updated($mem, $this, $index, $c)", Cuts: true, Throws: true},
			{Sig: "++|:++|appendedAll(other: String?): String", NullReceiver: true, Scala: `"" + this + other`},
			{Sig: "++:|prependedAll(other: String?): String", NullReceiver: true, Scala: `"" + other + this`},
			{Sig: "++|concat(chars: Iterable[Char]): String", Scala: "this + chars.mkString"},
			{Sig: ":+|appended(c: Char): String", Scala: "this + c"},
			{Sig: "+:|prepended(c: Char): String", Scala: `"" + c + this`},
			{Sig: "mkString: String", Scala: "this"},
			{Sig: "mkString: String?", NullReceiver: true, Scala: "this"},

			{Sig: "split(separator: Char): Array[String]", Scala: `this.splitOn("" + separator)`},
			{Sig: "splitOn(separator: String): Array[String]", Go: "jvm.Split($mem, $this, $separator)", Each: "jvm.SplitSeq($this, $separator)", Internal: true},
			{Sig: "split(separators: Array[Char]): Array[String]", Go: "jvm.SplitAny($mem, $this, $separators)", Throws: true},
			{Sig: "linesIterator: Iterator[String]", Go: "jvm.Lines($mem, $this, false)", Each: "jvm.LinesSeq($this, false)"},
			{Sig: "linesWithSeparators: Iterator[String]", Go: "jvm.Lines($mem, $this, true)", Each: "jvm.LinesSeq($this, true)"},
			{Sig: "grouped(size: Int): Iterator[String]", Go: "jvm.Grouped($mem, $this, $size)", Cuts: true, Throws: true, Specialize: literalWindows("size")},
			{Sig: "sliding(size: Int): Iterator[String]", Scala: "this.sliding(size, 1)"},
			{Sig: "sliding(size: Int, step: Int): Iterator[String]", Go: "jvm.Sliding($mem, $this, $size, $step)", Cuts: true, Throws: true, Specialize: literalWindows("step")},

			{Sig: "toBoolean: Boolean", Go: "jvm.ParseBoolean($this)", Throws: true, ExactMessage: true, Quiet: "jvm.ParseBooleanQuiet($this)"},
			{Sig: "toBoolean: Boolean", NullReceiver: true, Scala: `("" + this).toBoolean`},
			{Sig: "toBooleanOption: Option[Boolean]", Go: "jvm.Optional(jvm.ParseBooleanQuiet($this))"},
			{Sig: "integerText: String", NullReceiver: true, Go: "jvm.IntegerText($this)", Throws: true, ExactMessage: true, Internal: true},
			{Sig: "integerText: String", Scala: "this", Internal: true},
		},
	})
	for _, parser := range []struct {
		class, parse, quiet string
		integer             bool
	}{
		{"Byte", "jvm.ParseRadix[int8]($this, 10)", "jvm.ParseRadixQuiet[int8]($this, 10)", true},
		{"Short", "jvm.ParseRadix[int16]($this, 10)", "jvm.ParseRadixQuiet[int16]($this, 10)", true},
		{"Int", "jvm.ParseInt($this)", "jvm.ParseIntQuiet($this)", true},
		{"Long", "jvm.ParseLong($this)", "jvm.ParseLongQuiet($this)", true},
		{"Float", "jvm.ParseFloat($this)", "jvm.ParseFloatQuiet($this)", false},
		{"Double", "jvm.ParseDouble($this)", "jvm.ParseDoubleQuiet($this)", false},
	} {
		name := "to" + parser.class
		methods := []Method{
			{Sig: name + ": " + parser.class, Go: parser.parse, Quiet: parser.quiet, Throws: true, ExactMessage: true},
			{Sig: name + "Option: Option[" + parser.class + "]", Go: "jvm.Optional(" + parser.quiet + ")"},
		}
		if parser.integer {
			methods = append(methods, Method{Sig: methods[0].Sig, NullReceiver: true, Scala: "this.integerText." + name})
		}
		declare(Class{Name: "java.lang.String", Methods: methods})
	}
}

// literalWindows drops the check of a size and a step that are known to pass.
func literalWindows(stepOperand string) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		size, _ := site.Int("size")
		step, _ := site.Int(stepOperand)
		if size < 1 || step < 1 {
			return nil, nil
		}
		args := "($mem, $this, " + strconv.FormatInt(size, 10) + ", " + strconv.FormatInt(step, 10) + ")"
		return &Method{Go: "jvm.Windows" + args, Each: "jvm.WindowsSeq" + args}, nil
	}
}
