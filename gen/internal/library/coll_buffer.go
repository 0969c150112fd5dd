package library

func buffer(name string, methods ...Method) Class {
	made := name + ".wrap[A](build[Seq[A]] { BODY })"
	class := Class{
		Name: "scala.collection.mutable." + name + "[A]", Go: "*scala.Buffer[$0]", Mutable: true, Extends: "Buffer[A]",
		Statics: append(factory(name, made),
			Method{Sig: "wrap[A](items: Seq[A]): " + name + "[A]", Go: "scala.NewBuffer($mem, $items)", Internal: true},
			Method{Sig: "new[A](): " + name + "[A]", Scala: name + ".empty[A]"},
			Method{Sig: "new[A](capacity: Int): " + name + "[A]", Scala: name + ".empty[A]"},
		),
		Methods: append(methods, printedAs(name),
			Method{Sig: "rebuild[B](items: Seq[B]): " + name + "[B]", Go: "scala.NewBuffer($mem, $items)", Internal: true}),
	}
	if name == "Buffer" {
		class.Extends, class.Upcast = "Seq[A]", "$this.Items"
		class.Methods = append(methods, class.Methods[len(class.Methods)-1]) //nolint:gocritic // A Buffer's own class, and so its text, is unknown.
	}
	return class
}

// deque adds the methods of an ArrayDeque to those of a subclass.
func deque(own ...Method) []Method {
	return append(own,
		Method{Sig: "removeHead(): A", Scala: "if (this.isEmpty) throw this.noElement; this.remove(0)"},
		Method{Sig: "removeLast(): A", Scala: "if (this.isEmpty) throw this.noElement; this.remove(this.length - 1)"},
		Method{Sig: "removeHeadOption(): Option[A]", Scala: "if (this.isEmpty) None else Some(this.removeHead())"},
		Method{Sig: "removeLastOption(): Option[A]", Scala: "if (this.isEmpty) None else Some(this.removeLast())"},
		Method{Sig: "removeHeadWhile(p: A => Boolean): Seq[A]", Scala: "build[Seq] { while (this.headOption.exists(p)) emit(this.removeHead()) }"},
		Method{Sig: "removeLastWhile(p: A => Boolean): Seq[A]", Scala: "build[Seq] { while (this.lastOption.exists(p)) emit(this.removeLast()) }"},
		Method{Sig: "removeAll(): Seq[A]", Scala: "this.removeHeadWhile(_ => true)"},
	)
}

func init() {
	declare(
		buffer("Buffer",
			Method{Sig: "+=|addOne|append(elem: A): CC[A]", Go: "$this.Add($elem)", Mutates: true},
			Method{Sig: "+=|append(elem: A, more: A*): CC[A]", Scala: "this += elem; this ++= more"},
			Method{Sig: "++=|addAll|appendAll[B](more: IterableOnce[B]): CC[A]", Scala: "for (x <- more) this += x; this"},
			Method{Sig: "+=:|prepend(elem: A): CC[A]", Go: "$this.Prepend($elem)", Mutates: true},
			Method{Sig: "update(i: Int, elem: A): Unit", Go: "$this.Set($i, $elem)", Throws: true, Mutates: true},
			Method{Sig: "insert(i: Int, elem: A): Unit", Go: "$this.Splice($i, 0, $elem)", Throws: true, Mutates: true},
			Method{Sig: "cut(i: Int, count: Int): Unit", Go: "$this.Splice($i, $count)", Throws: true, Mutates: true, Internal: true},
			Method{Sig: "remove(i: Int, count: Int): Unit",
				Scala: `if (count < 0) throw new IllegalArgumentException("the count is negative"); if (count > 0) this.cut(i, count)`},
			Method{Sig: "remove(i: Int): A", Scala: "val removed = this(i); this.cut(i, 1); removed"},
			Method{Sig: "-=|subtractOne(elem: A): CC[A]", Scala: "val i = this.indexOf(elem); if (i >= 0) this.cut(i, 1); this"},
			Method{Sig: "reset(items: Seq[A]): CC[A]", Go: "$this.Reset($items)", Mutates: true, Internal: true},
			Method{Sig: "clear(): Unit", Scala: "this.reset(Nil)"},
			Method{Sig: "trimEnd|dropRightInPlace(n: Int): CC[A]", Scala: "this.reset(this.before(n))"},
			Method{Sig: "trimStart|dropInPlace(n: Int): CC[A]", Scala: "this.reset(this.after(n))"},
			Method{Sig: "filterInPlace(p: A => Boolean): CC[A]", Scala: "this.reset(this.items.filter(p))"},
			Method{Sig: "mapInPlace(f: A => A): CC[A]", Scala: "this.reset(this.items.map(f))"},
			Method{Sig: "sortInPlace(): CC[A]", Scala: "this.reset(this.items.sorted)"},
			Method{Sig: "sortInPlaceBy[B](key: A => B): CC[A]", Scala: "this.reset(this.items.sortBy(key))"},
			Method{Sig: "sortInPlaceWith(less: (A, A) => Boolean): CC[A]", Scala: "this.reset(this.items.sortWith(less))"},
			Method{Sig: "takeInPlace(n: Int): CC[A]", Scala: "this.reset(this.first(n))"},
			Method{Sig: "++=:|prependAll[B](more: IterableOnce[B]): CC[A]", Scala: "for (x <- more.toList.reverse) this.prepend(x); this"},
			Method{Sig: "--=|subtractAll[B](elems: IterableOnce[B]): CC[A]", Scala: "for (x <- elems.toList) this -= x; this"},
			Method{Sig: "-=(elem: A, more: A*): CC[A]", Scala: "this -= elem; this --= more"},
			Method{Sig: "insertAll[B](i: Int, more: IterableOnce[B]): Unit",
				Scala: "this.cut(i, 0); var at = i; for (x <- more.toList) { this.insert(at, x); at += 1 }"},
			Method{Sig: "takeRightInPlace(n: Int): CC[A]", Scala: "this.reset(this.lastOnes(n))"},
			Method{Sig: "sliceInPlace(from: Int, until: Int): CC[A]", Scala: "this.reset(this.part(from, until))"},
			Method{Sig: "takeWhileInPlace(p: A => Boolean): CC[A]", Scala: "this.takeInPlace(this.segmentLength(p))"},
			Method{Sig: "dropWhileInPlace(p: A => Boolean): CC[A]", Scala: "this.dropInPlace(this.segmentLength(p))"},
			Method{Sig: "padToInPlace(length: Int, elem: A): CC[A]", Scala: "this.reset(this.items.padTo(length, elem))"},
			Method{Sig: "sizeHint(size: Int): Unit", Scala: "()"},
			Method{Sig: "result(): List[A]", Scala: "this.toList"},
			Method{Sig: "clone(): CC[A]", Scala: "this.rebuild(this.items)"},
		),
		buffer("ArrayBuffer"),
		buffer("ListBuffer"),
		buffer("ArrayDeque", deque()...),
		buffer("Stack", deque(
			Method{Sig: "push(elem: A): CC[A]", Scala: "this.prepend(elem)"},
			Method{Sig: "push(elem: A, more: A*): CC[A]", Scala: "this.push(elem).pushAll(more)"},
			Method{Sig: "pushAll[B](more: IterableOnce[B]): CC[A]", Scala: "for (x <- more.toList) this.push(x); this"},
			Method{Sig: "pop(): A", Scala: "this.removeHead()"},
			Method{Sig: "popAll(): Seq[A]", Scala: "this.removeAll()"},
			Method{Sig: "popWhile(p: A => Boolean): Seq[A]", Scala: "this.removeHeadWhile(p)"},
			Method{Sig: "top: A", Scala: "this.head"},
		)...),
		buffer("Queue", deque(
			Method{Sig: "enqueue(elem: A): CC[A]", Scala: "this += elem"},
			Method{Sig: "enqueue(elem: A, more: A*): CC[A]", Scala: "this += elem; this ++= more"},
			Method{Sig: "enqueueAll[B](more: IterableOnce[B]): CC[A]", Scala: "this ++= more"},
			Method{Sig: "dequeue(): A", Scala: "this.removeHead()"},
			Method{Sig: "dequeueWhile(p: A => Boolean): Seq[A]", Scala: "this.removeHeadWhile(p)"},
			Method{Sig: "dequeueFirst(p: A => Boolean): Option[A]", Scala: "val i = this.indexWhere(p); if (i < 0) None else Some(this.remove(i))"},
			Method{Sig: "dequeueAll(p: A => Boolean): Seq[A]", Scala: "val parts = this.items.partition(p); this.reset(parts._2); parts._1"},
			Method{Sig: "front: A", Scala: "this.head"},
		)...),
	)
}
