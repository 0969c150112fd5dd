package library

import (
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// countWithoutMap refuses the one case in which Java does not run a stream's steps.
func countWithoutMap(site Site) (*Method, error) {
	if name, _, _ := site.MadeBy("this"); strings.HasSuffix(name, ".map") && site.MayThrow("this") {
		return nil, &Refusal{Message: "count may skip a map that throws", Hint: "count before the map"}
	}
	return nil, nil
}

func refuseEagerFailure(site Site) (*Method, error) {
	if site.MayThrow("f") {
		return nil, &Refusal{Message: "a step of an IntStream that may throw cannot be matched", Hint: "call toArray first"}
	}
	return nil, nil
}

func init() {
	declare(Class{
		Name: "udfgen.JavaStream[A]", Go: "[]$0", Extends: "Iterator[A]", Elements: ir.OnOneWalk,
		Methods: []Method{
			{Sig: "count(): Long", Scala: "this.size.toLong", Specialize: countWithoutMap},
			{Sig: "limit(n: Long): JavaStream[A]", Scala: "if (n < 0) throw new IllegalArgumentException(n.toString); this.take((n min Int.MaxValue).toInt)"},
			{Sig: "sorted(): JavaStream[A]", Scala: "viewAs[JavaStream](this.toList.sorted)"},
			{Sig: "mapToInt(f: A => Int): IntStream", Scala: "IntStream.over(this.map(f).toArray)"},
			{Sig: "forEach[B](f: A => B): Unit", Scala: "this.foreach(f)"},
			{Sig: "anyMatch(p: A => Boolean): Boolean", Scala: "this.exists(p)"},
			{Sig: "allMatch(p: A => Boolean): Boolean", Scala: "this.forall(p)"},
			{Sig: "noneMatch(p: A => Boolean): Boolean", Scala: "!this.exists(p)"},
			{Sig: "findFirst(): Optional[A]", Scala: "Optional.from(this.find(_ => true).map(x => present(x)))"},
			{Sig: "toList(): FixedList[A]", Scala: "viewAs[Iterator](this).toList.asJava"},
			{Sig: "collect(collector: ToList): FixedList[A]", Scala: "this.toList()"},
			{Sig: "collect(collector: Joining): String", Scala: "this.mkString(collector.separator)"},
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
			{Sig: "map(f: Int => Int): IntStream", Scala: "IntStream.over(this.elements.map(f))", Specialize: refuseEagerFailure},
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
