package library

// ordered declares a constructor twice: with the default Ordering, and with a given one.
func ordered(head, elements string) []Method {
	made := func(compare string) string {
		return "val queue = PriorityQueue.by[A]((x: A, y: A) => " + compare + "); " + elements + "queue"
	}
	return []Method{
		{Sig: head + ": PriorityQueue[A]", Scala: made("order(x, y)")},
		{Sig: head + "(ordering: O): PriorityQueue[A]", Scala: made("ordering.compare(x, y)")},
	}
}

func init() {
	statics := []Method{{Sig: "by[A, F](compare: F): PriorityQueue[A]", Go: "scala.NewHeap($compare)", Internal: true}}
	for _, constructor := range [][2]string{
		{"empty[A, O]", ""}, {"new[A, O]()", ""}, {"apply[A, O](elems: A*)", "queue ++= elems; "}, {"from[A, O](elems: Seq[A])", "queue ++= elems; "},
	} {
		statics = append(statics, ordered(constructor[0], constructor[1])...)
	}
	declare(Class{
		Name: mutablePackage + "PriorityQueue[A]", Go: "*scala.Heap[$0]", Mutable: true, Extends: "Seq[A]", Upcast: "$this.Items",
		MapsTo: "scala.Seq", Statics: statics,
		Methods: []Method{
			{Sig: "enqueue(elems: A*): Unit", Go: "$this.Push($mem, $elems)", Throws: true, Mutates: true},
			{Sig: "+=|addOne(elem: A): CC[A]", Scala: "this.enqueue(elem); this"},
			{Sig: "++=|addAll(elems: Seq[A]): CC[A]", Scala: "this.enqueue(elems.toList: _*); this"},
			{Sig: "dequeue(): A", Go: "$this.Pop()", Throws: true, Mutates: true},
			{Sig: "dequeueAll[B]: Seq[A]", Scala: "build[Seq] { while (this.nonEmpty) emit(this.dequeue()) }"},
			{Sig: "clear(): Unit", Go: "$this.Clear()", Mutates: true},
			{Sig: "clone(): CC[A]", Go: "$this.Clone($mem)"},
			{Sig: "reverse|take|drop|takeRight|dropRight|tail|init|slice|filter|filterNot|takeWhile|dropWhile|partition|span|splitAt|grouped|sliding: CC[A]",
				Scala: `refuse("the order of a part of a PriorityQueue cannot be matched", "call toList or dequeueAll first")`, Doc: "Refused."},
		},
	})
}
