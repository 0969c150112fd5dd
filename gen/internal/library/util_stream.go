package library

func init() {
	declare(Class{
		// Its steps run at once, which shows only if one throws on an element that Java never reaches.
		Name: "udfgen.JavaStream[A]", Go: "[]$0",
		Methods: []Method{
			{Sig: "elements: Seq[A]", Go: "$this", Internal: true},
			{Sig: "count(): Long", Scala: "this.elements.size.toLong"},
			{Sig: "filter(p: A => Boolean): JavaStream[A]", Scala: "viewAs[JavaStream](this.elements.filter(p))"},
			{Sig: "map[B](f: A => B): JavaStream[B]", Scala: "viewAs[JavaStream](this.elements.map(f))"},
			{Sig: "sorted(): JavaStream[A]", Scala: "viewAs[JavaStream](this.elements.sorted)"},
			{Sig: "distinct(): JavaStream[A]", Scala: "viewAs[JavaStream](this.elements.distinct)"},
			{Sig: "mapToInt(f: A => Int): IntStream", Scala: "IntStream.over(this.elements.map(f).toArray)"},
			{Sig: "collect(collector: Joining): String", Scala: "this.elements.mkString(collector.separator)"},
			{Sig: "forEach[B](f: A => B): Unit", Scala: "this.elements.foreach(f)"},
			{Sig: "anyMatch(p: A => Boolean): Boolean", Scala: "this.elements.exists(p)"},
			{Sig: "allMatch(p: A => Boolean): Boolean", Scala: "this.elements.forall(p)"},
			{Sig: "noneMatch(p: A => Boolean): Boolean", Scala: "!this.elements.exists(p)"},
			{Sig: "findFirst(): Optional[A]", Scala: "Optional.from(this.elements.headOption)"},
			{Sig: "toArray(): Array[A]", Scala: "this.elements.toArray"},
			{Sig: "toList(): FixedList[A]", Scala: "this.elements.asJava"},
			{Sig: "collect(collector: ToList): FixedList[A]", Scala: "this.toList()"},
			{Sig: "iterator(): Iterator[A]", Scala: "this.elements.iterator"},
		},
	}, Class{
		Name: "udfgen.ToList", Go: "struct{}",
	}, Class{
		Name: "udfgen.Joining", Go: "string", Methods: []Method{{Sig: "separator: String", Go: "$this", Internal: true}},
	}, Class{
		Name: "java.util.stream.Collectors",
		Statics: []Method{
			{Sig: "toList[A](): ToList", Go: "struct{}{}"},
			{Sig: "joining(): Joining", Go: `""`},
			{Sig: "joining(separator: String): Joining", Go: "$separator"},
		},
	}, Class{
		Name: "java.util.stream.IntStream",
		Methods: []Method{
			{Sig: "map(f: Int => Int): IntStream", Scala: "IntStream.over(this.elements.map(f))"},
			{Sig: "sorted(): IntStream", Scala: "IntStream.over(this.elements.sorted)"},
			{Sig: "forEach[B](f: Int => B): Unit", Scala: "this.elements.foreach(f)"},
		},
	}, Class{
		Name:    "scala.Iterator[A]",
		Methods: []Method{{Sig: "asScala: Iterator[A]", Scala: "this"}},
	}, Class{
		Name: "java.lang.String",
		Methods: []Method{
			{Sig: "lines(): JavaStream[String]", Scala: "viewAs[JavaStream](this.linesIterator.toList)"},
			{Sig: "indent(n: Int): String", Scala: `
				this.linesIterator.map { line =>
					if (n >= 0) " " * n + line + "\n" else line.drop((-n.toLong min line.length - line.stripLeading.length).toInt) + "\n"
				}.mkString`},
		},
	})
}
