package library

import "fmt"

// orderingMethods serve both forms of an Ordering.
var orderingMethods = []Method{
	{Sig: "lt(x: A, y: A): Boolean", Scala: "this.compare(x, y) < 0"},
	{Sig: "lteq(x: A, y: A): Boolean", Scala: "this.compare(x, y) <= 0"},
	{Sig: "gt(x: A, y: A): Boolean", Scala: "this.compare(x, y) > 0"},
	{Sig: "gteq(x: A, y: A): Boolean", Scala: "this.compare(x, y) >= 0"},
	{Sig: "equiv(x: A, y: A): Boolean", Scala: "this.compare(x, y) == 0"},
	{Sig: "max(x: A, y: A): A", Scala: "if (this.gteq(x, y)) x else y"},
	{Sig: "min(x: A, y: A): A", Scala: "if (this.lteq(x, y)) x else y"},
	{Sig: "on[B](key: B => A): Comparison[B]", Scala: "Comparison.of[B]((x: B, y: B) => this.compare(key(x), key(y)))"},
	{Sig: "orElse[O](other: O): Comparison[A]",
		Scala: "Comparison.of[A]((x: A, y: A) => { val first = this.compare(x, y); if (first != 0) first else other.compare(x, y) })"},
	{Sig: "orElseBy[B](key: A => B): Comparison[A]", Scala: "this.orElse(Ordering.by[A, B](key))"},
}

func init() {
	statics := []Method{
		{Sig: "apply[A]: Ordering[A]", Go: "false"},
		{Sig: "by[A, B](key: A => B): Comparison[A]", Scala: "Comparison.of[A]((x: A, y: A) => order(key(x), key(y)))"},
		{Sig: "fromLessThan[A](less: (A, A) => Boolean): Comparison[A]",
			Scala: "Comparison.of[A]((x: A, y: A) => if (less(x, y)) -1 else if (less(y, x)) 1 else 0)"},
		{Sig: "Option[A]: Ordering[scala.Option[A]]", Go: "false"},
		{Sig: "String: Ordering[java.lang.String]", Go: "false"},
		{Sig: "BigDecimal: Ordering[scala.math.BigDecimal]", Go: "false"},
		{Sig: "BigInt: Ordering[scala.math.BigInt]", Go: "false"},
		{Sig: "Tuple2[O1, O2](o1: O1, o2: O2): TupleOrdering[O1, O2]", Go: "scala.Pair($o1, $o2)"},
		{Sig: "Tuple3[O1, O2, O3](o1: O1, o2: O2, o3: O3): TripleOrdering[O1, O2, O3]", Go: "$T{V1: $o1, V2: $o2, V3: $o3}"},
	}
	for _, class := range []string{"Boolean", "Byte", "Short", "Char", "Int", "Long"} {
		statics = append(statics, Method{Sig: fmt.Sprintf("%s: Ordering[scala.%[1]s]", class), Go: "false"})
	}
	declare(
		// A default ordering or its reverse is a flag.
		Class{Name: "scala.math.Ordering[A]", Aliases: []string{"scala.Ordering"}, Go: "bool", StandsFor: "udfgen.Comparison", Statics: statics,
			Methods: append([]Method{
				{Sig: "reverse: Ordering[A]", Go: "!$this"},
				{Sig: "isReversed: Boolean", Go: "$this", Internal: true},
				{Sig: "compare[B](x: B, y: B): Int", Scala: "if (this.isReversed) order(y, x) else order(x, y)"},
			}, orderingMethods...)},
		// A Comparison is an Ordering that a function gives.
		Class{Name: "udfgen.Comparison[A]", Go: "func($0, $0) (int32, error)",
			Statics: []Method{{Sig: "of[A, F](compare: F): Comparison[A]", Go: "$compare", Internal: true}},
			Methods: append([]Method{
				{Sig: "function: (A, A) => Int", Go: "$this", Internal: true},
				{Sig: "compare(x: A, y: A): Int", Scala: "val f = this.function; f(x, y)"},
				{Sig: "reverse: Comparison[A]", Scala: "Comparison.of[A]((x: A, y: A) => this.compare(y, x))"},
			}, orderingMethods...)},
		// The ordering of a tuple is a tuple of orderings.
		Class{Name: "udfgen.TupleOrdering[O1, O2]", Go: "scala.Tuple2[$0, $1]", Methods: []Method{
			{Sig: "parts: (O1, O2)", Go: "$this", Internal: true},
			{Sig: "reverse: CC", Scala: "Ordering.Tuple2(this.parts._1.reverse, this.parts._2.reverse)"},
			{Sig: "compare[B](x: B, y: B): Int",
				Scala: "val first = this.parts._1.compare(x._1, y._1); if (first != 0) first else this.parts._2.compare(x._2, y._2)"},
		}},
		Class{Name: "udfgen.TripleOrdering[O1, O2, O3]", Go: "scala.Tuple3[$0, $1, $2]", Methods: []Method{
			{Sig: "parts: (O1, O2, O3)", Go: "$this", Internal: true},
			{Sig: "reverse: CC", Scala: "Ordering.Tuple3(this.parts._1.reverse, this.parts._2.reverse, this.parts._3.reverse)"},
			{Sig: "compare[B](x: B, y: B): Int", Scala: `
				val first = Ordering.Tuple2(this.parts._1, this.parts._2).compare(x, y)
				if (first != 0) first else this.parts._3.compare(x._3, y._3)`},
		}},
		Class{Name: "scala.math.Ordering.Double", Aliases: []string{"scala.Ordering.Double"},
			Statics: []Method{{Sig: "TotalOrdering: Ordering[scala.Double]", Go: "false"}}},
		Class{Name: "scala.math.Ordering.Float", Aliases: []string{"scala.Ordering.Float"},
			Statics: []Method{{Sig: "TotalOrdering: Ordering[scala.Float]", Go: "false"}}},
	)
}
