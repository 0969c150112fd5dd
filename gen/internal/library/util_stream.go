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
			{Sig: "forEach[B](f: A => B): Unit", Scala: "this.elements.foreach(f)"},
			{Sig: "anyMatch(p: A => Boolean): Boolean", Scala: "this.elements.exists(p)"},
			{Sig: "allMatch(p: A => Boolean): Boolean", Scala: "this.elements.forall(p)"},
			{Sig: "noneMatch(p: A => Boolean): Boolean", Scala: "!this.elements.exists(p)"},
			{Sig: "findFirst(): Optional[A]", Scala: "Optional.from(this.elements.headOption)"},
			{Sig: "toArray(): Array[A]", Scala: "this.elements.toArray"},
			{Sig: "toList(): FixedList[A]", Scala: "this.elements.asJava"},
			{Sig: "collect(collector: ToList): FixedList[A]", Scala: "this.toList()"},
			{Sig: "iterator(): JavaIterator[A]", Scala: "viewAs[JavaIterator](this.elements)"},
		},
	}, Class{
		Name: "udfgen.ToList", Go: "struct{}",
	}, Class{
		Name:    "java.util.stream.Collectors",
		Statics: []Method{{Sig: "toList[A](): ToList", Go: "struct{}{}"}},
	}, Class{
		Name: "java.util.stream.IntStream",
		Methods: []Method{
			{Sig: "map(f: Int => Int): IntStream", Scala: "IntStream.over(this.elements.map(f))"},
			{Sig: "sorted(): IntStream", Scala: "IntStream.over(this.elements.sorted)"},
			{Sig: "forEach[B](f: Int => B): Unit", Scala: "this.elements.foreach(f)"},
		},
	}, Class{
		Name: "udfgen.JavaIterator[A]", Go: "[]$0",
		Methods: []Method{
			{Sig: "elements: Seq[A]", Go: "$this", Internal: true},
			{Sig: "asScala: Iterator[A]", Scala: "this.elements.iterator"},
		},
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
