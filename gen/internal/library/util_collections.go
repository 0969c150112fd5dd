package library

import "slices"

// Java's collections share the Go types of Scala's mutable ones, so a list's asScala is free.

var javaListReads = []Method{
	{Sig: "get(i: Int): A", Scala: "this.items.apply(i)"},
	{Sig: "contains[B](elem: B): Boolean", Scala: "this.indexOf(elem) >= 0"},
	{Sig: "indexOf[B](elem: B): Int", Scala: "this.indexWhere(x => Objects.equals(x, elem))"},
	{Sig: "lastIndexOf[B](elem: B): Int", Scala: "this.lastIndexWhere(x => Objects.equals(x, elem))"},
	{Sig: "forEach[B](f: A => B): Unit", Scala: "this.foreach(f)"},
	{Sig: "stream(): JavaStream[A]", Scala: "viewAs[JavaStream](this.toList)"},
	{Sig: "containsAll[B](others: IterableOnce[B]): Boolean", Scala: "others.forall(x => this.contains(x))"},
	{Sig: "toString(): String", Scala: `this.mkString("[", ", ", "]")`},
}

// dequeMethods are those of a Deque. What admit does with a null depends on the class.
func dequeMethods() []Method {
	const present = "if (this.isEmpty) throw this.noElement; "
	orNull := func(sig, body string) Method {
		return Method{Sig: sig + "[R](): R", Scala: "javaNullable(if (this.isEmpty) None else Some(this." + body + "()))"}
	}
	return []Method{
		{Sig: "admit(elem: A): Unit", Scala: `if (elem == null) throw new InternalError("udfgen does not support a null in a Deque of unknown class")`, Internal: true},
		{Sig: "addFirst|push(elem: A): Unit", Scala: "this.admit(elem); this.asScala.prepend(elem)"},
		{Sig: "addLast(elem: A): Unit", Scala: "this.admit(elem); this.asScala += elem"},
		{Sig: "add|offer|offerLast(elem: A): Boolean", Scala: "this.addLast(elem); true"},
		{Sig: "offerFirst(elem: A): Boolean", Scala: "this.addFirst(elem); true"},
		{Sig: "getFirst|element(): A", Scala: present + "this.head"},
		{Sig: "getLast(): A", Scala: present + "this.last"},
		{Sig: "removeFirst|remove|pop(): A", Scala: present + "this.asScala.remove(0)"},
		{Sig: "removeLast(): A", Scala: present + "this.asScala.remove(this.size - 1)"},
		{Sig: "descendingIterator(): Iterator[A]", Scala: "this.toList.reverse.iterator"},
		orNull("peek|peekFirst", "getFirst"), orNull("peekLast", "getLast"), orNull("poll|pollFirst", "removeFirst"), orNull("pollLast", "removeLast"),
	}
}

const javaBuffer = "*scala.Buffer[$0]"

func javaList(name, parent string, methods ...Method) Class {
	of := name + "[A]"
	return Class{Name: of, Go: javaBuffer, Mutable: true, Extends: parent + "[A]", Methods: methods, Statics: []Method{
		{Sig: "wrap[A](items: Seq[A]): " + of, Go: "scala.NewBuffer($mem, $items)", Internal: true},
		{Sig: "new[A](): " + of, Scala: name + ".wrap[A](Nil)"},
		{Sig: "new[A](items: Seq[A]): " + of, Scala: name + ".wrap[A](items)"},
		{Sig: "new[A](capacity: Int): " + of,
			Scala: `if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity); ` + name + ".wrap[A](Nil)"},
	}}
}

func init() {
	const emptyStack = "if (this.isEmpty) throw new EmptyStackException(); "
	declare(
		Class{Name: "scala.Seq[A]", Methods: []Method{{Sig: "asJava: FixedList[A]", Scala: "viewAs[FixedList](this.toList)"}}},
		Class{Name: "udfgen.FixedList[A]", Go: "[]$0", Extends: "Seq[A]",
			Methods: slices.Concat(javaListReads[1:], []Method{{Sig: "asScala: Seq[A]", Scala: "this.items"}})},
		Class{Name: "java.util.List[A]", Go: javaBuffer, Mutable: true, Extends: "Seq[A]", Upcast: "$this.Items",
			Methods: slices.Concat(javaListReads, []Method{
				{Sig: "asScala: Buffer[A]", Go: "$this"},
				{Sig: "add(elem: A): Boolean", Scala: "this.asScala += elem; true"},
				{Sig: "add(i: Int, elem: A): Unit", Scala: "this.asScala.insert(i, elem)"},
				{Sig: "addAll[B](more: IterableOnce[B]): Boolean", Scala: "val added = more.toList; this.asScala ++= added; added.nonEmpty"},
				{Sig: "set(i: Int, elem: A): A", Scala: "val old = this.get(i); this.asScala.update(i, elem); old"},
				{Sig: "remove(i: Int): A", Scala: "this.asScala.remove(i)"},
				{Sig: "remove(elem: Any): Boolean", Scala: "val i = this.indexOf(elem); if (i >= 0) this.asScala.remove(i, 1); i >= 0"},
				{Sig: "clear(): Unit", Scala: "this.asScala.clear()"},
				{Sig: "equals[B](other: java.util.List[B]): Boolean", Scala: "this.corresponds(other)((a, b) => Objects.equals(a, b))"},
				{Sig: "removeIf(p: A => Boolean): Boolean", Scala: "val before = this.size; this.asScala.filterInPlace(x => !p(x)); this.size < before"},
				{Sig: "removeAll[B](others: IterableOnce[B]): Boolean", Scala: "val gone = others.toList.asJava; this.removeIf(x => gone.contains(x))"},
				{Sig: "retainAll[B](others: IterableOnce[B]): Boolean", Scala: "val kept = others.toList.asJava; this.removeIf(x => !kept.contains(x))"},
				{Sig: "sort(by: Comparator?): Unit", Scala: "this.sort((a: A, b: A) => if (by != null && by.reverses) order(b, a) else order(a, b))"},
				{Sig: "sort(compare: (A, A) => Int): Unit", Scala: "this.asScala.sortInPlaceWith((a, b) => compare(a, b) < 0)"},
				{Sig: "subList(from: Int, until: Int): FixedList[A]", Live: true, Scala: `
					if (from < 0 || until > this.size) throw new IndexOutOfBoundsException()
					if (from > until) throw new IllegalArgumentException()
					this.items.slice(from, until).asJava`},
			})},
		Class{Name: "java.util.List[A]", Statics: []Method{
			{Sig: "of[A](elems: A*): ConstantList[A]", Scala: "viewAs[ConstantList](elems.map(x => present(x)).toList)"},
		}},
		Class{Name: "udfgen.ConstantList[A]", Go: "[]$0", Extends: "FixedList[A]", Methods: []Method{
			{Sig: "get(i: Int): A", Scala: "if (this.size <= 2 && this.nonEmpty || this.isDefinedAt(i)) this.items.apply(i) else " + outsideArray},
			{Sig: "indexOf[B](elem: B): Int", Scala: "this.items.asJava.indexOf(present(elem))"},
			{Sig: "lastIndexOf[B](elem: B): Int", Scala: "this.items.asJava.lastIndexOf(present(elem))"},
		}},
		// Its value says whether it is the reverse of the natural order.
		Class{Name: "java.util.Comparator", Go: "bool",
			Methods: []Method{{Sig: "reverses: Boolean", Go: "$this", Internal: true}, {Sig: "reversed(): Comparator", Go: "!$this"}},
			Statics: []Method{{Sig: "naturalOrder[A](): Comparator", Go: "false"}, {Sig: "reverseOrder[A](): Comparator", Go: "true"}}},
		Class{Name: "java.util.PriorityQueue[A]", Go: "*scala.Heap[$0]", Mutable: true,
			Statics: []Method{
				{Sig: "over[A](heap: mutable.PriorityQueue[A]): java.util.PriorityQueue[A]", Go: "$heap", Internal: true},
				{Sig: "new[A](): java.util.PriorityQueue[A]", Scala: "java.util.PriorityQueue.over[A](mutable.PriorityQueue.by[A]((x: A, y: A) => order(y, x)))"},
				{Sig: "new[A](by: Comparator): java.util.PriorityQueue[A]",
					Scala: "java.util.PriorityQueue.over[A](mutable.PriorityQueue.by[A]((x: A, y: A) => if (by.reverses) order(x, y) else order(y, x)))"},
			},
			Methods: []Method{
				{Sig: "heap: mutable.PriorityQueue[A]", Go: "$this", Internal: true},
				{Sig: "size(): Int", Scala: "this.heap.size"},
				{Sig: "isEmpty(): Boolean", Scala: "this.size == 0"},
				{Sig: "add|offer(elem: A): Boolean", Scala: "this.heap += present(elem); true"},
				{Sig: "peek[R](): R", Scala: "javaNullable(this.heap.headOption)"},
				{Sig: "poll[R](): R", Scala: "javaNullable(if (this.isEmpty) None else Some(this.heap.dequeue()))"},
				{Sig: "remove(): A", Scala: "this.heap.dequeue()"},
			}},
		Class{Name: "java.util.Deque[A]", Aliases: []string{"java.util.Queue"}, Go: javaBuffer, Mutable: true, Extends: "java.util.List[A]",
			Methods: append(dequeMethods(),
				Method{Sig: "equals[B](other: B): Boolean", Scala: `refuse("a Deque may be compared by identity", "compare asScala.toList")`, Doc: "Refused."},
				Method{Sig: "remove(elem: Int): Boolean", Scala: "val i = this.indexOf(elem); if (i >= 0) this.asScala.remove(i, 1); i >= 0"})},
		javaList("java.util.ArrayList", "java.util.List"),
		javaList("java.util.LinkedList", "java.util.Deque", Method{Sig: "admit(elem: A): Unit", Scala: "()", Internal: true},
			Method{Sig: "remove(i: Int): A", Scala: "this.asScala.remove(i)"}),
		javaList("java.util.ArrayDeque", "java.util.Deque", Method{Sig: "admit(elem: A): Unit", Scala: "if (elem == null) throw new NullPointerException()", Internal: true}),
		javaList("java.util.Stack", "java.util.List",
			Method{Sig: "push(elem: A): A", Scala: "this.add(elem); elem"},
			Method{Sig: "peek(): A", Scala: emptyStack + "this.last"},
			Method{Sig: "pop(): A", Scala: emptyStack + "this.asScala.remove(this.size - 1)"},
			Method{Sig: "empty(): Boolean", Scala: "this.isEmpty"},
			Method{Sig: "get(i: Int): A", Scala: "if (!this.isDefinedAt(i)) " + outsideArray + "; this.at(i)"},
		),
		Class{Name: "java.util.Collections", Statics: []Method{
			{Sig: "sort[A](list: java.util.List[A]): Unit", Scala: "list.asScala.sortInPlace()"},
			{Sig: "sort[A](list: java.util.List[A], compare: (A, A) => Int): Unit", Scala: "list.sort(compare)"},
			{Sig: "sort[A](list: java.util.List[A], by: Comparator?): Unit", Scala: "list.sort(by)"},
			{Sig: "reverseOrder[A](): Comparator", Go: "true"},
			{Sig: "swap[A](list: java.util.List[A], i: Int, j: Int): Unit", Scala: "list.set(i, list.set(j, list.get(i)))"},
			{Sig: "nCopies[A](n: Int, elem: A): FixedList[A]", Scala: "if (n < 0) throw new IllegalArgumentException(); List.fill(n)(elem).asJava"},
			{Sig: "singletonList[A](elem: A): FixedList[A]", Scala: "List(elem).asJava"},
			{Sig: "reverse[A](list: java.util.List[A]): Unit", Scala: "list.asScala.reset(list.items.reverse)"},
			{Sig: "shuffle[A](list: java.util.List[A], random: java.util.Random): Unit",
				Scala: "for (i <- list.size to 2 by -1) { val j = random.nextInt(i); list.set(j, list.set(i - 1, list.get(j))) }"},
			{Sig: "max[A](items: Seq[A]): A", Scala: "if (items.isEmpty) throw items.noElement; items.max"},
			{Sig: "min[A](items: Seq[A]): A", Scala: "if (items.isEmpty) throw items.noElement; items.min"},
			{Sig: "frequency[A, B](items: Seq[A], elem: B): Int", Scala: "items.count(x => Objects.equals(x, elem))"},
		}},
		Class{Name: "java.util.Optional[A]", Go: "udf.Null[$0]",
			Statics: []Method{
				{Sig: "from[A](option: Option[A]): Optional[A]", Go: "$option", Internal: true},
				{Sig: "of[A](x: A?): Optional[A]", Scala: "Optional.from(Some(present(x)))"},
				{Sig: "empty[A](): Optional[A]", Scala: "Optional.from(Option.empty[A])"},
				{Sig: "ofNullable[A](x: A?): Optional[A]", Scala: "Optional.from(Option(x))"},
			},
			Methods: []Method{
				{Sig: "toScala: Option[A]", Go: "$this"},
				{Sig: "isPresent(): Boolean", Scala: "this.toScala.isDefined"},
				{Sig: "isEmpty(): Boolean", Scala: "this.toScala.isEmpty"},
				{Sig: "get|orElseThrow(): A", Scala: `this.toScala.getOrElse(throw new NoSuchElementException("No value present"))`},
				{Sig: "orElse[B, C](other: B): C", Scala: "this.toScala.getOrElse(other)"},
				{Sig: "map[B, C](f: A => B): Optional[C]", Scala: "Optional.from(this.toScala.flatMap(x => Option(f(x))))"},
				{Sig: "flatMap[B](f: A => Optional[B]): Optional[B]", Scala: "Optional.from(this.toScala.flatMap(x => f(x).toScala))"},
				{Sig: "filter(p: A => Boolean): Optional[A]", Scala: "Optional.from(this.toScala.filter(p))"},
			}},
		// A joiner's first four items are its separator, prefix, suffix and empty value.
		Class{Name: "java.util.StringJoiner", Go: "*scala.Buffer[string]", Mutable: true,
			Statics: []Method{
				{Sig: "new(separator: String): StringJoiner", Scala: `new StringJoiner(separator, "", "")`},
				{Sig: "new(separator: String, prefix: String, suffix: String): StringJoiner",
					Go: "scala.NewBuffer($mem, []string{$separator, $prefix, $suffix, jvm.Concat($mem, $prefix, $suffix)})"},
			},
			Methods: []Method{
				{Sig: "parts: ArrayBuffer[String]", Go: "$this", Internal: true},
				{Sig: "add(part: String?): StringJoiner", Go: `$this.Add($part.Or("null"))`, Mutates: true},
				{Sig: "setEmptyValue(text: String): StringJoiner", Scala: "this.parts.update(3, text); this"},
				{Sig: "length(): Int", Scala: "this.toString.length"},
				{Sig: "toString(): String", Scala: `
					val parts = this.parts.items
					if (parts.size == 4) parts.at(3) else parts.drop(4).mkString(parts.at(1), parts.at(0), parts.at(2))`},
			}},
	)
}
