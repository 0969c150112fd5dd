package library

import (
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// factory returns the statics of a companion whose collections are made by
// wrap, a Scala expression in which BODY emits the elements.
func factory(class, wrap string) []Method {
	made := func(body string) string { return strings.ReplaceAll(wrap, "BODY", body) }
	of := class + "[A]"
	return []Method{
		{Sig: "apply[A](elems: A*): " + of, Scala: made("for (x <- elems) emit(x)")},
		{Sig: "empty[A]: " + of, Scala: made("")},
		{Sig: "from[A](source: IterableOnce[A]): " + of, Scala: made("for (x <- source) emit(x)")},
		{Sig: "concat[A](parts: Seq[A]*): " + of, Scala: made("for (part <- parts; x <- part) emit(x)")},
		{Sig: "fill[A](n: Int)(elem: => A): " + of, Scala: "Seq.checkLength(n); " + made("for (_ <- 0 until n) emit(elem)")},
		{Sig: "fill[A](rows: Int, columns: Int)(elem: => A): " + class + "[" + of + "]", Scala: class + ".fill(rows)(" + class + ".fill(columns)(elem))"},
		{Sig: "tabulate[A](n: Int)(f: Int => A): " + of, Scala: "Seq.checkLength(n); " + made("for (i <- 0 until n) emit(f(i))")},
		{Sig: "tabulate[A](rows: Int, columns: Int)(f: (Int, Int) => A): " + class + "[" + of + "]",
			Scala: class + ".tabulate(rows)(i => " + class + ".tabulate(columns)(j => f(i, j)))"},
		{Sig: "iterate[A](start: A, n: Int)(f: A => A): " + of, Scala: class + ".from(Iterator.iterate[A](start)(f).take(n))"},
		{Sig: "unfold[A, S](start: S)(f: S => Option[(A, S)]): " + of,
			Scala: made("var state: S = start; search { while (true) f(state).fold(found(())) { next => emit(next._1); state = next._2 } }")},
		{Sig: "range[A](from: A, end: A): " + of, Scala: class + ".from(from until end)"},
		{Sig: "range[A](from: A, end: A, step: A): " + of, Scala: class + ".from(from.until(end, step))"},
	}
}

func sliceFactory(class string) []Method { return factory(class, "build["+class+"[A]] { BODY }") }

func printedAs(prefix string) Method {
	return Method{Sig: "toString(): String", Scala: `this.mkString("` + prefix + `(", ", ", ")")`}
}

var arrayIndexing = Method{Sig: "apply(i: Int): A", Go: "scala.ArrayAt($this, $i)", Throws: true}

func init() {
	const slice = "[]$0"
	for _, class := range []string{"Boolean", "Byte", "Short", "Char", "Int", "Long", "Float", "Double"} {
		declare(Class{Name: "scala.Array[A]", Statics: []Method{{Sig: "empty" + class + "Array: Array[" + class + "]", Scala: "Array.empty[" + class + "]"}}})
	}
	declare(
		// A Seq is any sequence. Those that Spark passes, and Seq(...) makes, are Lists.
		Class{Name: "scala.Seq[A]", Statics: append(sliceFactory("List"),
			Method{Sig: "checkLength(n: Int): Unit", Go: "scala.CheckLength($n)", Throws: true, Severe: true, Internal: true},
			Method{Sig: "orders[A](items: Seq[A]): Seq[Seq[A]]", Go: "scala.Permutations($items)", Throws: true, Severe: true, Internal: true},
			Method{Sig: "choices[A](items: Seq[A], n: Int): Seq[Seq[A]]", Go: "scala.Combinations($items, $n)", Throws: true, Severe: true, Internal: true},
		), Aliases: []string{
			"scala.Iterable", "scala.IterableOnce", "scala.collection.Seq", "scala.collection.immutable.Seq",
			"scala.collection.Iterable", "scala.collection.immutable.Iterable",
		}},
		Class{Name: "scala.List[A]", Aliases: []string{"scala.collection.immutable.List"}, Go: slice, Extends: "Seq[A]",
			Statics: sliceFactory("List"), Methods: []Method{printedAs("List")}},
		Class{Name: "java.lang.String", Methods: []Method{
			{Sig: "glob(parts: Seq[String]): Option[Seq[String]]", Go: "scala.Glob($this, $parts)", Internal: true},
		}},
		Class{Name: "scala.Nil", Statics: []Method{{Sig: "instance: List[Nothing]", Scala: "zero[List[Nothing]]()", Internal: true}}},
		Class{Name: "scala.Vector[A]", Aliases: []string{"scala.collection.immutable.Vector"}, Go: slice, Extends: "Seq[A]",
			Statics: sliceFactory("Vector"), Methods: []Method{printedAs("Vector")}},
		Class{Name: "scala.IndexedSeq[A]", Go: slice, Extends: "Seq[A]", Statics: sliceFactory("Vector")},
		Class{Name: "scala.collection.immutable.ArraySeq[A]", Go: slice, Extends: "Seq[A]",
			Aliases: []string{"scala.collection.mutable.WrappedArray", "scala.collection.mutable.ArraySeq", "scala.collection.mutable.Seq"},
			Statics: sliceFactory("ArraySeq"), Methods: []Method{printedAs("ArraySeq"), arrayIndexing}},
		Class{Name: "udfgen.LazyZip[A]", Go: slice, Extends: "Seq[A]", MapsTo: "scala.Seq", Methods: []Method{
			{Sig: "lazyZip[B](that: IterableOnce[B]): CC", Scala: "viewAs[LazyZip](this.items.zip(that).map { case ((a, b), c) => (a, b, c) })"},
		}},
		// A sequence is Packed while it is the key of a table.
		Class{Name: "udfgen.Packed[A]", Go: "scala.Packed[$0]", Extends: "Seq[A]", Upcast: "$this.Items($mem)", MapsTo: "scala.Seq", Comparable: true,
			Methods: []Method{{Sig: "hashCode(): Int", Scala: "MurmurHash3.seqHash(this)"}}},
		Class{Name: "java.lang.String", Extends: "Seq[Char]", Upcast: "jvm.ToChars($mem, $this)", Each: "jvm.Chars($this)",
			Methods: []Method{
				{Sig: "toSeq|toIterable|toIndexedSeq: WrappedString", Go: "$this"},
				{Sig: "takeWhile(p: Char => Boolean): String", Scala: "this.take(this.segmentLength(p))"},
				{Sig: "dropWhile(p: Char => Boolean): String", Scala: "this.drop(this.segmentLength(p))"},
				{Sig: "groupBy[K](key: Char => K): Map[K, String]", Scala: "Map.rehashed(this.groupsBy(key, c => c).map(g => (g._1, g._2.mkString)))"},
			}},
		Class{Name: immutablePackage + "WrappedString", Go: "string", Comparable: true,
			Extends: "Seq[Char]", Upcast: "jvm.ToChars($mem, $this)", Each: "jvm.Chars($this)",
			Methods: []Method{
				{Sig: "unwrap|self|toString|mkString: String", Go: "$this"},
				{Sig: "apply(i: Int): Char", Scala: "this.unwrap.charAt(i)"},
				{Sig: "toSeq: WrappedString", Scala: "this"},
				{Sig: "rebuild[B](items: Seq[B]): CC", Scala: "if (isClass[Char](zero[B]())) items.mkString.toSeq else items.toVector", Internal: true},
				{Sig: "map[B](f: Char => B): Vector[B]", Scala: "build[Vector] { for (c <- this) emit(f(c)) }"},
				{Sig: "equals[B](that: IterableOnce[B]): Boolean", Scala: "this.sameElements(that)"},
				{Sig: "hashCode(): Int", Scala: "MurmurHash3.seqHash(this)"},
			}},
		Class{Name: "scala.Array[A]", Extends: "Seq[A]",
			Statics: append(sliceFactory("Array"),
				Method{Sig: "new|ofDim[A](n: Int): Array[A]", Scala: `
					if (n < 0) throw new NegativeArraySizeException(n.toString)
					Array.fill[A](n)(null.asInstanceOf[A])`},
				Method{Sig: "ofDim[A](rows: Int, columns: Int): Array[Array[A]]", Scala: `
					if (rows < 0) throw new NegativeArraySizeException(rows.toString)
					Array.fill(rows)(Array.ofDim[A](columns))`},
				Method{Sig: "ofDim[A](planes: Int, rows: Int, columns: Int): Array[Array[Array[A]]]", Scala: `
					if (planes < 0) throw new NegativeArraySizeException(planes.toString)
					Array.fill(planes)(Array.ofDim[A](rows, columns))`},
				Method{Sig: "copyOf[A](a: Array[A], length: Int): Array[A]", Scala: "java.util.Arrays.copyOf(a, length)"},
			),
			Methods: []Method{
				arrayIndexing,
				{Sig: "update(i: Int, x: A): Unit", Go: "scala.ArraySet($this, $i, $x)", Throws: true, Mutates: true},
				{Sig: "clone(): CC[A]", Scala: "this.toArray"},
				{Sig: "sortInPlace(): CC[A]", Scala: "this.toList.sorted.copyToArray(this); this"},
				{Sig: "sortInPlaceBy[B](key: A => B): CC[A]", Scala: "this.toList.sortBy(key).copyToArray(this); this"},
				{Sig: "sortInPlaceWith(less: (A, A) => Boolean): CC[A]", Scala: "this.toList.sortWith(less).copyToArray(this); this"},
				{Sig: "mapInPlace(f: A => A): CC[A]", Scala: "for (i <- this.indices) this(i) = f(this(i)); this"},
				{Sig: "toSeq|toIndexedSeq: ArraySeq[A]", Scala: "build[ArraySeq] { for (x <- this) emit(x) }"},
				{Sig: "groupBy[K](key: A => K): Map[K, CC[A]]", Scala: "this.groupMap(key)(x => x)"},
				{Sig: "grouped(size: Int): Iterator[CC[A]]", Scala: "if (this.isEmpty) Iterator.empty else this.sliding(size, size)"},
			}},
		Class{Name: "scala.Iterator[A]", Aliases: []string{"scala.collection.Iterator"}, Go: slice, Extends: "Seq[A]", Elements: ir.OnOneWalk,
			Statics: slices.Concat(sliceFactory("Iterator"), endlessSources, []Method{{Sig: "single[A](elem: A): Iterator[A]", Scala: "Iterator(elem)"}}),
			Methods: []Method{
				takeLazily("CC"),
				{Sig: "drop(n: Int): CC[A]", Scala: "build[CC] { var left = n; for (x <- this) if (left > 0) left -= 1 else emit(x) }"},
				{Sig: "slice(from: Int, until: Int): CC[A]", Scala: "this.take(until).drop(from)"},
				{Sig: "zip[B](that: IterableOnce[B]): CC[(A, B)]", Specialize: refuseLongerFailure, Scala: `
					val ys = that.items
					build[CC] { var i = 0; if (ys.nonEmpty) search { for (x <- this) { emit((x, ys.at(i))); i += 1; if (i == ys.length) found(()) } } }`},
				{Sig: "++|concat[B](that: IterableOnce[B]): CC[B]", Scala: "viewAs[CC](this.items ++ that)", Specialize: refuseLateFailure},
				{Sig: "hasNext|nonEmpty: Boolean", Scala: "this.exists(_ => true)"},
				{Sig: "isEmpty: Boolean", Scala: "!this.hasNext"},
				{Sig: "sliding(size: Int, step: Int): Iterator[ArraySeq[A]]", Scala: "viewAs[ArraySeq](this).sliding(size, step)",
					Specialize: windowsBeforeFailure, Ahead: ExceptFailures},
				{Sig: "sliding(size: Int): Iterator[ArraySeq[A]]", Scala: "this.sliding(size, 1)", Ahead: ExceptFailures},
				{Sig: "grouped(size: Int): Iterator[ArraySeq[A]]", Scala: "this.sliding(size, size)", Ahead: ExceptFailures},
				{Sig: "withPartial(keep: Boolean): CC[A]", Specialize: wholeWindows},
				{Sig: "buffered: CC[A]", Scala: "this"},
				{Sig: "next|head(): A", Scala: "search { for (x <- this) found(x); throw zero[Seq[A]]().noElement }"},
				{Sig: "nextOption|headOption(): Option[A]", Scala: "this.find(_ => true)"},
			}},
		// A View is lazy like an Iterator, but can be walked again.
		Class{Name: "scala.collection.View[A]", Go: slice, Extends: "Iterator[A]", Elements: ir.OnEachWalk,
			Methods: []Method{
				{Sig: "toSeq|force: Seq[A]", Scala: "this.toList"},
				skipping("size|length: Int", "size"),
				skipping("isEmpty: Boolean", "isEmpty"),
				skipping("nonEmpty: Boolean", "nonEmpty"),
				skipping("apply(i: Int): A", "toList.apply(i)"),
				skipping("last: A", "toList.last"),
				skipping("lastOption: Option[A]", "toList.lastOption"),
				skipping("tail: CC[A]", "toList.tail.view"),
				skipping("drop(n: Int): CC[A]", "toList.drop(n).view"),
				skipping("takeRight(n: Int): CC[A]", "toList.takeRight(n).view"),
				skipping("slice(from: Int, until: Int): CC[A]", "toList.slice(from, until).view"),
			}},
		Class{Name: "scala.LazyList", Aliases: []string{"scala.Stream"}, Statics: append([]Method{
			{Sig: "from[A](source: IterableOnce[A]): View[A]", Scala: "source.view"},
			{Sig: "apply[A](elems: A*): View[A]", Scala: "elems.view"},
			{Sig: "range[A](from: A, end: A): View[A]", Scala: "(from until end).view"},
		}, endlessSources...)},
		// An endless sequence has only the methods that fuse into a loop that can end.
		Class{Name: "udfgen.Endless[A]", Go: slice, Elements: ir.Endless, Methods: []Method{
			takeLazily("View"),
			{Sig: "map[B](f: A => B): Endless[B]", Scala: "build[Endless] { for (x <- this) emit(f(x)) }"},
			{Sig: "filter|withFilter(p: A => Boolean): Endless[A]", Scala: "build[Endless] { for (x <- this) if (p(x)) emit(x) }"},
			{Sig: "filterNot(p: A => Boolean): Endless[A]", Scala: "this.filter(x => !p(x))"},
			{Sig: "collect[B](f: PartialFunction[A, B]): Endless[B]", Scala: "this.flatMap(x => f(x))"},
			{Sig: "distinct: Endless[A]", Scala: "viewAs[Endless](viewAs[Iterator](this).distinctBy(x => x))"},
			{Sig: "tail: Endless[A]", Scala: "this.drop(1)"},
			{Sig: "slice(from: Int, until: Int): View[A]", Scala: "this.take(until).drop(from)"},
			{Sig: "sliding(size: Int): Endless[Seq[A]]", Scala: `
				if (size <= 0) throw new IllegalArgumentException("the size must be positive")
				build[Endless] {
					var window: Seq[A] = Nil
					for (x <- this) { window = window.takeRight(size - 1) :+ x; if (window.length == size) emit(window) }
				}`},
			{Sig: "forall(p: A => Boolean): Boolean", Scala: "!this.exists(x => !p(x))"},
			{Sig: "indexOf[B](elem: B): Int", Scala: "this.indexWhere(x => x == elem)"},
			{Sig: "flatMap[B](f: A => IterableOnce[B]): Endless[B]", Scala: "build[Endless] { for (x <- this; y <- f(x)) emit(y) }"},
			{Sig: "flatten[B]: Endless[B]", Scala: "this.flatMap(x => x)"},
			{Sig: "collectFirst[B](f: PartialFunction[A, B]): Option[B]", Scala: "this.map(x => f(x)).find(_.isDefined).flatten"},
			{Sig: "exists(p: A => Boolean): Boolean", Scala: "this.find(p).isDefined"},
			{Sig: "apply(i: Int): A", Scala: "if (i < 0) throw new IndexOutOfBoundsException(i.toString); this.drop(i).head"},
			{Sig: "drop(n: Int): Endless[A]", Scala: "build[Endless] { var left = n; for (x <- this) if (left > 0) left -= 1 else emit(x) }"},
			{Sig: "dropWhile(p: A => Boolean): Endless[A]", Scala: "viewAs[Endless](viewAs[Iterator](this).dropWhile(p))"},
			{Sig: "zip[B](that: IterableOnce[B]): View[(A, B)]", Scala: "viewAs[View](this).zip(that)"},
			{Sig: "zipWithIndex: Endless[(A, Int)]", Scala: "viewAs[Endless](viewAs[Iterator](this).zipWithIndex)"},
			{Sig: "takeWhile(p: A => Boolean): View[A]", Scala: "viewAs[View](this).takeWhile(p)"},
			{Sig: "find(p: A => Boolean): Option[A]", Scala: "viewAs[Iterator](this).find(p)"},
			{Sig: "indexWhere(p: A => Boolean): Int", Scala: "viewAs[Iterator](this).indexWhere(p)"},
			{Sig: "next|head(): A", Scala: "viewAs[Iterator](this).next()"},
		}},
		Class{Name: "scala.util.Sorting", Statics: []Method{
			{Sig: "quickSort|stableSort[A](a: Array[A]): Unit", Scala: "java.util.Arrays.sort(a)"},
		}},
	)
}

// refuseLateFailure guards a method that computes ahead of what Scala would.
func refuseLateFailure(site Site) (*Method, error) {
	if site.MayThrow("this") || site.MayThrow("that") {
		return nil, &Refusal{"lazy sequences whose elements may throw cannot be joined, split or compared", "call toList on each first"}
	}
	return nil, nil
}

// windowsBeforeFailure keeps what an element throws until the window that needs it.
func windowsBeforeFailure(site Site) (*Method, error) {
	if !site.MayThrow("this") {
		return nil, nil
	}
	return &Method{Scala: `
		val read = ArrayBuffer.empty[A]
		val outcome = Try { for (x <- this) read += x; true }
		val windows = viewAs[ArraySeq](read.items).sliding(size, step).toList
		build[Iterator] { for (window <- windows) if (outcome.isSuccess || window.length == size) emit(window); outcome.get; () }`}, nil
}

// wholeWindows drops the short window that ends sliding or grouped.
func wholeWindows(site Site) (*Method, error) {
	if _, windows, ok := site.MadeBy("this"); ok {
		if size, known := windows.Int("size"); known {
			return &Method{Scala: fmt.Sprintf("this.filter(window => keep || window.length == %d)", size)}, nil
		}
	}
	return nil, &Refusal{"withPartial needs a constant size", "filter the windows by their length"}
}

// refuseLongerFailure guards zip, which computes all of a sequence that may be the longer.
func refuseLongerFailure(site Site) (*Method, error) {
	if site.MayThrow("that") && site.Type("that").Class.Elements != ir.Endless {
		return nil, &Refusal{"a lazy sequence whose elements may throw cannot be zipped", "call toList on it first"}
	}
	return nil, nil
}

// skipping declares a method of a View that Scala may answer without computing
// the elements that it passes over.
func skipping(sig, call string) Method {
	return Method{Sig: sig, Scala: "viewAs[Iterator](this)." + call, Specialize: func(site Site) (*Method, error) {
		if site.MayThrow("this") {
			return nil, &Refusal{"Scala may skip elements of this view, and computing one may throw", "call toList before it"}
		}
		return nil, nil
	}}
}

func takeLazily(class string) Method {
	return Method{
		Sig:   "take(n: Int): " + class + "[A]",
		Scala: "build[" + class + "] { var left = n; if (left > 0) search { for (x <- this) { emit(x); left -= 1; if (left == 0) found(()) } } }",
	}
}

var endlessSources = []Method{
	{Sig: "from(start: Int): Endless[Int]", Scala: "Iterator.from(start, 1)"},
	{Sig: "from(start: Int, step: Int): Endless[Int]", Scala: "Iterator.iterate(start)(_ + step)"},
	{Sig: "continually[A](elem: => A): Endless[A]", Scala: "build[Endless] { while (true) emit(elem) }"},
	{Sig: "iterate[A](start: A)(f: A => A): Endless[A]", Scala: "build[Endless] { var x: A = start; while (true) { emit(x); x = f(x) } }"},
}
