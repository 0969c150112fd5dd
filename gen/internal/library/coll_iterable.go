package library

// Every collection extends Seq here, so these entries serve Set, Map, String,
// Option and Array too. Those that loop over `this` once fuse with their
// neighbours; this.items is the elements as a slice.

func init() {
	declare(
		Class{Name: "scala.Seq[A]", Methods: []Method{
			{Sig: "items: Seq[A]", Go: "$this", Internal: true},
			{Sig: "at(i: Int): A", Go: "$this[$i]", Internal: true},
			{Sig: "noElement: Throwable", Go: "scala.ErrNoElement", Internal: true},
			{Sig: "emptyError: Throwable", Go: "scala.ErrEmpty", Internal: true},
			{Sig: "length|size|lengthIs|sizeIs: Int", Scala: "lengthOf(this.items)"},
			{Sig: "lengthCompare|sizeCompare(n: Int): Int", Scala: "order(this.size, n)"},
			{Sig: "lengthCompare|sizeCompare[B](that: IterableOnce[B]): Int", Scala: "order(this.size, that.size)"},
			{Sig: "isEmpty: Boolean", Scala: "this.size == 0"},
			{Sig: "nonEmpty: Boolean", Scala: "this.size != 0"},
			{Sig: "foreach[B](f: A => B): Unit", Scala: "for (x <- this) f(x)"},
		}},
		Class{Name: "scala.Seq[A]", Methods: transformers},
		Class{Name: "scala.Seq[A]", Methods: searches},
		Class{Name: "scala.Seq[A]", Methods: reductions},
		Class{Name: "scala.Seq[A]", Methods: conversions},
	)
}

var transformers = []Method{
	{Sig: "map[B](f: A => B): CC[B]", Scala: "build[CC] { for (x <- this) emit(f(x)) }"},
	{Sig: "flatMap[B](f: A => IterableOnce[B]): CC[B]", Scala: "build[CC] { for (x <- this; y <- f(x)) emit(y) }"},
	{Sig: "flatten: CC", Scala: "build[CC] { for (x <- this; y <- x) emit(y) }"},
	{Sig: "filter(p: A => Boolean): CC[A]", Scala: "build[CC] { for (x <- this) if (p(x)) emit(x) }"},
	{Sig: "withFilter(p: A => Boolean): CC[A]", Scala: "lazily(build[CC] { for (x <- this) if (p(x)) emit(x) })"},
	{Sig: "filterNot(p: A => Boolean): CC[A]", Scala: "this.filter(x => !p(x))"},
	{Sig: "collect[B](f: PartialFunction[A, B]): CC[B]", Scala: "build[CC] { for (x <- this) f(x).fold(())(y => emit(y)) }"},
	{Sig: "takeWhile(p: A => Boolean): CC[A]", Scala: "build[CC] { search { for (x <- this) if (p(x)) emit(x) else found(()) } }"},
	{Sig: "dropWhile(p: A => Boolean): CC[A]",
		Scala: "build[CC] { var dropping = true; for (x <- this) { dropping = dropping && p(x); if (!dropping) emit(x) } }"},
	{Sig: "span(p: A => Boolean): (CC[A], CC[A])", Scala: "this.splitAt(this.segmentLength(p))", Specialize: refuseLateFailure},
	{Sig: "partition(p: A => Boolean): (CC[A], CC[A])", Scala: `
		val tested = build[Seq] { for (x <- this) emit((p(x), x)) }
		(build[CC] { for (t <- tested) if (t._1) emit(t._2) }, build[CC] { for (t <- tested) if (!t._1) emit(t._2) })`},
	{Sig: "++|concat|:++|appendedAll|union[B](that: IterableOnce[B]): CC[B]", Scala: "build[CC] { for (x <- this) emit(x); for (x <- that) emit(x) }"},
	{Sig: "++:|:::|prependedAll[B](that: IterableOnce[B]): CC[B]", Scala: "build[CC] { for (x <- that) emit(x); for (x <- this) emit(x) }"},
	{Sig: "zipWithIndex: CC[(A, Int)]", Scala: "build[CC] { var i = -1; for (x <- this) { i += 1; emit((x, i)) } }"},
	{Sig: "zip[B](that: IterableOnce[B]): CC[(A, B)]", Specialize: refuseLongerFailure, Scala: `
		val xs = this.items; val ys = if (isClass[Endless](that)) that.take(xs.length).items else that.items
		build[CC] { for (i <- 0 until math.min(xs.length, ys.length)) emit((xs.at(i), ys.at(i))) }`},
	{Sig: "zipAll[B, C, D](that: IterableOnce[B], thisElem: C, thatElem: D): CC[(A, B)]", Ahead: Always, Scala: `
		val xs = this.items; val ys = that.items
		build[CC] { for (i <- 0 until math.max(xs.length, ys.length)) emit((xs.lift(i).getOrElse(thisElem), ys.lift(i).getOrElse(thatElem))) }`},
	{Sig: "lazyZip[B](that: IterableOnce[B]): LazyZip[(A, B)]", Scala: "viewAs[LazyZip](this.items.zip(that))"},
	{Sig: "unzip: CC", Scala: "(build[CC] { for (x <- this) emit(x._1) }, build[CC] { for (x <- this) emit(x._2) })"},
	{Sig: "unzip3: CC", Scala: "(this.map(_._1), this.map(_._2), this.map(_._3))"},
	{Sig: "tapEach[B](f: A => B): CC[A]", Scala: "this.map { x => f(x); x }"},
	{Sig: "reverseMap[B](f: A => B): CC[B]", Scala: "this.reverse.map(f)"},
	{Sig: "reverse_:::[B](that: IterableOnce[B]): CC[B]", Scala: "this.prependedAll(that.backward)"},
	{Sig: "scanLeft|scan[B](zero: B)(op: (B, A) => B): CC[B]", Ahead: Always,
		Scala: "build[CC] { var acc: B = zero; emit(acc); for (x <- this) { acc = op(acc, x); emit(acc) } }"},
	{Sig: "scanRight[B](zero: B)(op: (A, B) => B): CC[B]",
		Scala: "viewAs[CC](this.backward.scanLeft[B](zero)((acc, x) => op(x, acc)).reverse)"},
	{Sig: "groupsBy[K, B](key: A => K, f: A => B): CC", Internal: true,
		Scala: "Map.groups(build[Seq] { for (x <- this) emit((asKey(key(x)), f(x))) })"},
	{Sig: "groupBy[K](key: A => K): Map[K, CC[A]]",
		Scala: "scala.collection.immutable.HashMap.from(this.groupsBy(key, x => x).map(g => (g._1, viewAs[CC](g._2))))"},
	{Sig: "groupMap[K, B](key: A => K)(f: A => B): Map[K, CC[B]]",
		Scala: "Map.tallied(this.groupsBy(key, f).map(g => (g._1, viewAs[CC](g._2))))"},
	{Sig: "groupMapReduce[K, B](key: A => K)(f: A => B)(op: (B, B) => B): Map[K, B]",
		Scala: "Map.tallied(this.groupsBy(key, f).map(g => (g._1, g._2.reduce(op))))"},
}

var searches = []Method{
	{Sig: "exists(p: A => Boolean): Boolean", Scala: "search { for (x <- this) if (p(x)) found(true); false }"},
	{Sig: "forall(p: A => Boolean): Boolean", Scala: "search { for (x <- this) if (!p(x)) found(false); true }"},
	{Sig: "contains[B](elem: B): Boolean", Scala: "this.exists(x => x == elem)"},
	{Sig: "count(p: A => Boolean): Int", Scala: "var count = 0; for (x <- this) if (p(x)) count += 1; count"},
	{Sig: "find(p: A => Boolean): Option[A]", Scala: "search { for (x <- this) if (p(x)) found(Some(x)); None }"},
	{Sig: "findLast(p: A => Boolean): Option[A]", Scala: "this.backward.find(p)"},
	{Sig: "collectFirst[B](f: PartialFunction[A, B]): Option[B]", Scala: "search { for (x <- this) f(x).fold(())(y => found(Some(y))); None }"},
	{Sig: "indexWhere(p: A => Boolean): Int", Scala: "var i = 0; search { for (x <- this) { if (p(x)) found(i); i += 1 }; -1 }"},
	{Sig: "indexWhere(p: A => Boolean, from: Int): Int",
		Scala: "val xs = this.items; search { for (i <- math.max(from, 0) until xs.length) if (p(xs.at(i))) found(i); -1 }"},
	{Sig: "lastIndexWhere(p: A => Boolean): Int",
		Scala: "val xs = this.items; var i = xs.length - 1; while (i >= 0 && !p(xs.at(i))) i -= 1; i"},
	{Sig: "lastIndexWhere(p: A => Boolean, end: Int): Int", Scala: "this.items.take(math.min(end, Int.MaxValue - 1) + 1).lastIndexWhere(p)"},
	{Sig: "indexOf[B](elem: B): Int", Scala: "this.indexWhere(x => x == elem)"},
	{Sig: "indexOf[B](elem: B, from: Int): Int", Scala: "this.indexWhere(x => x == elem, from)"},
	{Sig: "lastIndexOf[B](elem: B): Int", Scala: "this.lastIndexWhere(x => x == elem)"},
	{Sig: "lastIndexOf[B](elem: B, end: Int): Int", Scala: "this.lastIndexWhere(x => x == elem, end)"},
	{Sig: "segmentLength(p: A => Boolean, from: Int): Int", Scala: "this.after(from).segmentLength(p)"},
	{Sig: "segmentLength|prefixLength(p: A => Boolean): Int", Scala: "var n = 0; search { for (x <- this) if (p(x)) n += 1 else found(()) }; n"},
	{Sig: "corresponds[B](that: IterableOnce[B])(p: (A, B) => Boolean): Boolean",
		Scala: "val xs = this.items; val ys = that.items; xs.zip(ys).forall(t => p(t._1, t._2)) && xs.length == ys.length"},
	{Sig: "sameElements|equalElements[B](that: IterableOnce[B]): Boolean", Scala: "this.corresponds(that)((x, y) => x == y)", Specialize: refuseLateFailure},
	{Sig: "startsWith[B](that: IterableOnce[B]): Boolean", Scala: "this.items.take(that.size).sameElements(that)"},
	{Sig: "startsWith[B](that: IterableOnce[B], offset: Int): Boolean", Scala: "this.after(offset).startsWith(that)"},
	{Sig: "orderWith[B](that: IterableOnce[B]): Int", Internal: true, Scala: `
		val xs = this.items; val ys = that.items
		xs.iterator.zip(ys).map(pair => order(pair._1, pair._2)).find(_ != 0).getOrElse(order(xs.length, ys.length))`},
	{Sig: "endsWith[B](that: IterableOnce[B]): Boolean", Scala: "this.items.takeRight(that.size).sameElements(that)"},
	{Sig: "indexOfSlice[B](that: IterableOnce[B]): Int",
		Scala: "val xs = this.items; val ys = that.items; (0 to xs.length - ys.length).indexWhere(i => xs.drop(i).startsWith(ys))"},
	{Sig: "lastIndexOfSlice[B](that: IterableOnce[B]): Int",
		Scala: "val xs = this.items; val ys = that.items; (0 to xs.length - ys.length).lastIndexWhere(i => xs.drop(i).startsWith(ys))"},
	{Sig: "containsSlice[B](that: IterableOnce[B]): Boolean", Scala: "this.indexOfSlice(that) >= 0"},
}

var reductions = []Method{
	{Sig: "foldLeft|fold|/:[B](zero: B)(op: (B, A) => B): B", Scala: "var acc: B = zero; for (x <- this) acc = op(acc, x); acc"},
	{Sig: "foldRight|:\\[B](zero: B)(op: (A, B) => B): B", Scala: "this.backward.foldLeft[B](zero)((acc, x) => op(x, acc))"},
	{Sig: "reduce|reduceLeft[B, C](op: (A, A) => B): C", Scala: `
		val xs = this.items
		if (xs.isEmpty) throw xs.emptyError
		var acc = xs.at(0); for (x <- xs.rest) acc = op(acc, x); acc`},
	{Sig: "reduceRight[B, C](op: (A, A) => B): C", Scala: "this.backward.reduce((acc, x) => op(x, acc))"},
	{Sig: "reduceOption|reduceLeftOption[B, C](op: (A, A) => B): Option[C]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.reduce(op))"},
	{Sig: "reduceRightOption[B, C](op: (A, A) => B): Option[C]", Scala: "this.backward.reduceOption((acc, x) => op(x, acc))"},
	{Sig: "aggregate[B](zero: B)(op: (B, A) => B, combine: (B, B) => B): B", Scala: "this.foldLeft[B](zero)(op)"},
	// Scala starts from the first element where the size is known, which keeps a sum
	// of -0.0 negative, and for a BigDecimal, which keeps its scale.
	{Sig: "sum: A", Scala: `
		var sum: A = 0
		if (!isClass[BigDecimal](sum) &&
			(isClass[List](this) || isClass[Seq](this) || isClass[Iterator](this) || isClass[View](this) || !(isClass[Double](sum) || isClass[Float](sum)))) {
			for (x <- this) sum = (sum + x).asInstanceOf[A]
		} else {
			var first = true
			for (x <- this) { sum = if (first) x else sum + x; first = false }
		}
		sum`},
	{Sig: "product: A", Scala: `
		var product: A = 1
		if (isClass[BigDecimal](product)) this.reduceOption(_ * _).getOrElse(product)
		else { for (x <- this) product = (product * x).asInstanceOf[A]; product }`},
	{Sig: "max: A", Scala: "this.best((x, best) => order(x, best) > 0)"},
	{Sig: "min: A", Scala: "this.best((x, best) => order(x, best) < 0)"},
	{Sig: "max[B, O](ordering: O): A", Scala: "this.best((x, best) => ordering.compare(x, best) > 0)"},
	{Sig: "min[B, O](ordering: O): A", Scala: "this.best((x, best) => ordering.compare(x, best) < 0)"},
	{Sig: "best(beats: (A, A) => Boolean): A", Internal: true, Scala: `
		var best: A = zero[A](); var first = true
		for (x <- this) { if (first || beats(x, best)) best = x; first = false }
		if (first) throw zero[Seq[A]]().emptyError
		best`},
	{Sig: "bestBy[B](key: A => B, sign: Int): A", Internal: true, Scala: `
		var best: A = zero[A](); var bestKey: B = zero[B](); var first = true
		for (x <- this) {
			val k = key(x)
			if (first || (if (sign > 0) order(k, bestKey) > 0 else order(k, bestKey) < 0)) { best = x; bestKey = k; first = false }
		}
		if (first) throw zero[Seq[A]]().emptyError
		best`},
	{Sig: "maxBy[B](f: A => B): A", Scala: "this.bestBy(f, 1)"},
	{Sig: "minBy[B](f: A => B): A", Scala: "this.bestBy(f, -1)"},
	{Sig: "maxBy[B, O](f: A => B)(ordering: O): A", Scala: "this.items.map(x => (x, f(x))).best((x, best) => ordering.compare(x._2, best._2) > 0)._1"},
	{Sig: "minBy[B, O](f: A => B)(ordering: O): A", Scala: "this.items.map(x => (x, f(x))).best((x, best) => ordering.compare(x._2, best._2) < 0)._1"},
	{Sig: "maxOption: Option[A]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.max)"},
	{Sig: "minOption: Option[A]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.min)"},
	{Sig: "maxByOption[B](f: A => B): Option[A]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.maxBy(f))"},
	{Sig: "minByOption[B](f: A => B): Option[A]", Scala: "val xs = this.items; if (xs.isEmpty) None else Some(xs.minBy(f))"},
	{Sig: "addString(b: scala.collection.mutable.StringBuilder, separator: String): CC", Scala: "b.append(this.mkString(separator))"},
	{Sig: "addString(b: scala.collection.mutable.StringBuilder, start: String, separator: String, end: String): CC",
		Scala: "b.append(this.mkString(start, separator, end))"},
	{Sig: "mkString(separator: String?): String", Scala: `this.mkString("", separator, "")`},
	{Sig: "mkString(start: String, separator: String?, end: String): String",
		Scala: `this.mkString(start, if (this.size > 1) present(separator) else "", end)`},
	{Sig: "mkString: String", Scala: "build[String] { for (x <- this) emit(x) }"},
	{Sig: "mkString(separator: String): String", Scala: `this.mkString("", separator, "")`},
	{Sig: "mkString(start: String, separator: String, end: String): String", Scala: `
		build[String] {
			emit(start)
			var first = true
			for (x <- this) { if (!first) emit(separator); first = false; emit(x) }
			emit(end)
		}`},
}

var conversions = []Method{
	{Sig: "toList: List[A]", Scala: "build[List] { for (x <- this) emit(x) }"},
	{Sig: "toVector: Vector[A]", Scala: "build[Vector] { for (x <- this) emit(x) }"},
	{Sig: "toIndexedSeq: IndexedSeq[A]", Scala: "build[IndexedSeq] { for (x <- this) emit(x) }"},
	{Sig: "toArray[B]: CC[A]", Scala: "build[Array] { for (x <- this) emit(x) }"},
	{Sig: "toSeq|toIterable: CC[A]", Scala: "if (isClass[Slice](this) && !isClass[Iterator](this)) this else this.toList"},
	{Sig: "view|toStream: View[A]", Scala: "build[View] { for (x <- this) emit(x) }"},
	{Sig: "iterator|toIterator: Iterator[A]", Scala: "build[Iterator] { for (x <- this) emit(x) }"},
	{Sig: "copyToArray[B](to: Array[B], start: Int): Int",
		Scala: "val xs = this.toList.take(to.length - start); for (i <- xs.indices) to(start + i) = xs.at(i); xs.length"},
	{Sig: "copyToArray[B](to: Array[B], start: Int, count: Int): Int", Scala: "this.take(count).copyToArray(to, start)"},
	{Sig: "copyToArray[B](to: Array[B]): Int", Scala: "this.copyToArray(to, 0)"},
	{Sig: "toBuffer: CC[A]", Scala: "ArrayBuffer.from(this)"},
	{Sig: "toSet[B]: CC[A]", Scala: "Set.from(this)"},
	{Sig: "toMap: CC", Scala: "Map.from(this)"},
}
