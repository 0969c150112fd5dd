package library

import "github.com/udfgen/udfgen/gen/internal/ir"

// view is a part of this.items that shares its memory, as a collection of the
// receiver's class. The optimiser drops the copy unless an array may change.
func view(sig, call string) Method {
	return Method{Sig: sig + ": CC[A]", Scala: "val xs = this.items; build[CC] { for (x <- xs." + call + ") emit(x) }"}
}

const quadraticOnSome = "Takes quadratic time on elements that cannot be keys, such as big numbers."

func init() {
	declare(Class{Name: "scala.Seq[A]", Methods: []Method{
		{Sig: "rest: Seq[A]", Go: "$this[1:]", Internal: true},
		{Sig: "front: Seq[A]", Go: "$this[:len($this)-1]", Internal: true},
		{Sig: "lastOne: A", Go: "$this[len($this)-1]", Internal: true},
		{Sig: "part(from: Int, until: Int): Seq[A]", Go: "scala.Slice($this, $from, $until)", Internal: true},
		{Sig: "first(n: Int): Seq[A]", Go: "scala.Take($this, $n)", Internal: true},
		{Sig: "after(n: Int): Seq[A]", Go: "scala.Drop($this, $n)", Internal: true},
		{Sig: "lastOnes(n: Int): Seq[A]", Go: "scala.TakeRight($this, $n)", Internal: true},
		{Sig: "before(n: Int): Seq[A]", Go: "scala.DropRight($this, $n)", Internal: true},
		{Sig: "backward: Seq[A]", Go: "scala.Collect($mem, scala.Backward($this))", Each: "scala.Backward($this)", Internal: true},
		{Sig: "windows(size: Int, step: Int): Seq[Seq[A]]", Internal: true,
			Go: "scala.Collect($mem, scala.Windows($this, $size, $step))", Each: "scala.Windows($this, $size, $step)"},
		{Sig: "ordered(compare: (A, A) => Int): Seq[A]", Internal: true,
			Go: "scala.TrySorted($mem, $this, $compare)", Throws: true, Infallible: "scala.Sorted($mem, $this, $compare)"},
		{Sig: "orderedBy[B](key: A => B)(compare: (B, B) => Int): Seq[A]", Internal: true,
			Go: "scala.TrySortedBy($mem, $this, $key, $compare)", Throws: true, Infallible: "scala.SortedBy($mem, $this, $key, $compare)"},

		{Sig: "apply(i: Int): A", Go: "scala.At($this, $i)", Throws: true},
		{Sig: "isDefinedAt(i: Int): Boolean", Scala: "i >= 0 && i < this.length"},
		{Sig: "lift(i: Int): Option[A]", Scala: "val xs = this.items; if (xs.isDefinedAt(i)) Some(xs.at(i)) else None", Curried: true},
		{Sig: "applyOrElse[B, C](i: Int, default: Int => B): C", Scala: "this.lift(i).getOrElse(default(i))"},
		{Sig: "indices: Range[Int]", Scala: "0 until this.length"},
		{Sig: "head: A", Scala: "val xs = this.items; if (xs.isEmpty) throw xs.noElement; xs.at(0)"},
		{Sig: "last: A", Scala: "val xs = this.items; if (xs.isEmpty) throw xs.noElement; xs.lastOne"},
		{Sig: "headOption: Option[A]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.head)"},
		{Sig: "lastOption: Option[A]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.last)"},
		{Sig: "tail: CC[A]", Ahead: Always, Scala: "val xs = this.items; if (xs.isEmpty) throw xs.emptyError; build[CC] { for (x <- xs.rest) emit(x) }"},
		{Sig: "init: CC[A]", Scala: "val xs = this.items; if (xs.isEmpty) throw xs.emptyError; build[CC] { for (x <- xs.front) emit(x) }"},
		view("take(n: Int)", "first(n)"),
		view("drop(n: Int)", "after(n)"),
		view("takeRight(n: Int)", "lastOnes(n)"),
		view("dropRight(n: Int)", "before(n)"),
		view("slice(from: Int, until: Int)", "part(from, until)"),
		view("reverse", "backward"),
		{Sig: "reverseIterator: Iterator[A]", Scala: "this.backward.iterator"},
		{Sig: "splitAt(n: Int): (CC[A], CC[A])", Scala: "(this.take(n), this.drop(n))"},
		{Sig: "grouped(size: Int): Iterator[CC[A]]", Scala: "this.sliding(size, size)", Ahead: Always},
		{Sig: "sliding(size: Int): Iterator[CC[A]]", Scala: "this.sliding(size, 1)", Ahead: Always},
		{Sig: "sliding(size: Int, step: Int): Iterator[CC[A]]", Ahead: Always, Scala: `
			if (size <= 0 || step <= 0) throw new IllegalArgumentException("the size and the step must be positive")
			build[Iterator] { for (window <- this.windows(size, step)) emit(build[CC] { for (x <- window) emit(x) }) }`},
		{Sig: "tails: Iterator[CC[A]]", Scala: "build[Iterator] { for (n <- 0 to this.length) emit(this.drop(n)) }"},
		{Sig: "inits: Iterator[CC[A]]", Scala: "build[Iterator] { for (n <- 0 to this.length) emit(this.dropRight(n)) }"},
		{Sig: "transpose: CC", Scala: `
			val rows = build[Seq] { for (row <- this) emit(row.items) }
			val width = if (rows.isEmpty) 0 else rows.head.length
			if (rows.exists(_.length != width)) throw new IllegalArgumentException("transpose requires all collections have the same size")
			build[CC] { for (i <- 0 until width) emit(build[CC] { for (row <- rows) emit(row.at(i)) }) }`},
		{Sig: "permutations: Iterator[CC[A]]", Scala: `
			build[Iterator] { for (arranged <- Seq.orders(this.items)) emit(build[CC] { for (x <- arranged) emit(x) }) }`},
		{Sig: "combinations(n: Int): Iterator[CC[A]]", Scala: `
			build[Iterator] { for (choice <- Seq.choices(this.items, n)) emit(build[CC] { for (x <- choice) emit(x) }) }`},

		{Sig: ":+|appended[B](elem: B): CC[B]", Scala: "build[CC] { for (x <- this) emit(x); emit(elem) }"},
		{Sig: "+:|::|prepended[B](elem: B): CC[B]", Scala: "build[CC] { emit(elem); for (x <- this) emit(x) }"},
		{Sig: "padTo[B](length: Int, elem: B): CC[B]", Ahead: Always,
			Scala: "Seq.checkLength(length); build[CC] { for (x <- this) emit(x); for (_ <- this.length until length) emit(elem) }"},
		{Sig: "updated[B](index: Int, elem: B): CC[B]", Scala: `
			if (isClass[ArraySeq](this)) this(index) else this.items.apply(index)
			build[CC] { var i = 0; for (x <- this) { if (i == index) emit(elem) else emit(x); i += 1 } }`},
		{Sig: "patch[B](from: Int, other: IterableOnce[B], replaced: Int): CC[B]", Ahead: Always, Scala: `
			val xs = this.items
			build[CC] { for (x <- xs.take(from)) emit(x); for (x <- other) emit(x); for (x <- xs.drop(from).drop(replaced)) emit(x) }`},

		{Sig: "distinct: CC[A]", Doc: quadraticOnSome, Scala: `
			if (isKey(zero[A]())) this.distinctBy(x => x)
			else { val xs = this.items; build[CC] { for (i <- xs.indices) if (!xs.first(i).contains(xs.at(i))) emit(xs.at(i)) } }`},
		{Sig: "distinctBy[B](f: A => B): CC[A]", Scala: "build[CC] { val seen = Seen.none[B]; for (x <- this) if (seen.add(f(x))) emit(x) }"},
		{Sig: "diff[B](that: IterableOnce[B]): CC[A]", Scala: "this.matching(that, false)", Doc: quadraticOnSome},
		{Sig: "intersect[B](that: IterableOnce[B]): CC[A]", Scala: "this.matching(that, true)", Doc: quadraticOnSome},
		{Sig: "matching[B](that: IterableOnce[B], wanted: Boolean): CC[A]", Internal: true, Scala: `
			if (isKey(zero[A]())) {
				val counts = mutable.Map.empty[A, Int]
				if (this.nonEmpty) for (x <- that) counts(x) = counts.getOrElse(x, 0) + 1
				this.filter { x => val left = counts.getOrElse(x, 0); if (left > 0) counts(x) = left - 1; (left > 0) == wanted }
			} else {
				val left = (if (this.isEmpty) Nil else that.toList).toBuffer
				this.filter { x => val i = left.indexOf(x); if (i >= 0) left.remove(i, 1); (i >= 0) == wanted }
			}`},

		{Sig: "sorted: CC[A]", Scala: "viewAs[CC](this.items.ascending)"},
		{Sig: "ascending: Seq[A]", Scala: "this.ordered((a, b) => order(a, b))", Specialize: sortIntegers, Internal: true},
		{Sig: "sorted[B, O](ordering: O): CC[A]", Scala: "viewAs[CC](this.ordered((a, b) => ordering.compare(a, b)))"},
		{Sig: "sortBy[B](key: A => B): CC[A]", Scala: "viewAs[CC](this.orderedBy(x => key(x))((a, b) => order(a, b)))"},
		{Sig: "sortBy[B, O](key: A => B)(ordering: O): CC[A]", Scala: "viewAs[CC](this.ordered((a, b) => ordering.compare(key(a), key(b))))"},
		{Sig: "sortWith(less: (A, A) => Boolean): CC[A]", Scala: "viewAs[CC](this.ordered((a, b) => if (less(a, b)) -1 else 0))",
			Doc: "With 32 or more elements the function must be a strict order, such as < and unlike <=."},
	}}, Class{Name: "udfgen.Seen[A]", Go: "*scala.Seen[$0]", Mutable: true, Keyed: true,
		Statics: []Method{{Sig: "none[A]: Seen[A]", Go: "new(scala.Seen[$A])", Internal: true}},
		Methods: []Method{{Sig: "add(x: A): Boolean", Go: "$this.Add($mem, $x)", Mutates: true, Internal: true}},
	})
}

// sortIntegers sorts without a closure where equal elements cannot be told apart.
func sortIntegers(site Site) (*Method, error) {
	if element := site.Type("this").Args[0]; element.Numeric() && !element.Is(ir.Float, ir.Double) {
		return &Method{Go: "scala.Ascending($mem, $this)"}, nil
	}
	return nil, nil
}
