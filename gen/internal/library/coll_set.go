package library

import "slices"

var setLookups = []Method{
	{Sig: "size|knownSize: Int", Go: "$this.Len()"},
	{Sig: "contains|apply(elem: A): Boolean", Go: "$this.Contains($elem)", Lookup: true},
	{Sig: "contains|apply(elem: A?): Boolean", Scala: "elem != null && this.contains(elem)"},
	{Sig: "layout: Layout", Go: "$this.Layout()", Internal: true},
	{Sig: "asAdded: Seq[A]", Go: "$this.AsAdded()", Internal: true},
	{Sig: "inOrder(hashes: Seq[Int]): scala.Set[A]", Go: "$this.InOrder($mem, $hashes)", Internal: true},
	{Sig: "inOrder: scala.Set[A]", Scala: "this.inOrder(this.asAdded.map(x => hashOf(x)))", Internal: true},
}

func setFactory(class, layout string, mutable bool) []Method {
	of, made := class+"[A]", "scala.NewSet($mem, scala."+layout+", $elems)"
	if mutable {
		made = "new(" + made + ")"
	}
	return []Method{
		{Sig: "of[A](elems: Seq[A]): " + of, Go: made, Internal: true},
		{Sig: "apply[A](elems: A*): " + of, Scala: class + ".of[A](elems)"},
		{Sig: "empty|new[A](): " + of, Scala: class + ".of[A](Nil)"},
		{Sig: "from[A](elems: Seq[A]): " + of, Scala: class + ".of[A](elems)"},
	}
}

func init() {
	const mutableSet = mutablePackage + "Set"
	named := func(name string) []Method {
		return []Method{{Sig: "toString(): String", Scala: `this.mkString(` + name + ` + "(", ", ", ")")`}}
	}
	declare(
		Class{
			Name: immutablePackage + "Set[A]", Aliases: []string{"scala.Set", "scala.collection.Set"}, Go: "scala.Set[$0]", Keyed: true,
			Extends: "Seq[A]", Upcast: "$this.KeysIn($mem)",
			Statics: append(setFactory("Set", "Small", false),
				Method{Sig: "laidOut[A](layout: Layout, elems: Seq[A]): Set[A]", Go: "scala.NewSet($mem, $layout, $elems)", Internal: true}),
			Methods: slices.Concat(setLookups, named(`(if (this.layout.isTrie) "HashSet" else "Set")`), []Method{
				{Sig: "rebuild[B](elems: Seq[B]): Set[B]", Scala: "Set.laidOut(this.layout, elems)", Internal: true},
				{Sig: "subset(elems: Seq[A]): Set[A]", Go: "scala.Subset($mem, $this.Layout(), $elems)", Internal: true},
				{Sig: "filter(p: A => Boolean): CC[A]", Scala: "val kept = this.items.filter(p); if (isClass[Set](this)) this.subset(kept) else viewAs[CC](kept)"},
				{Sig: "toSet[B]: CC[A]", Scala: "this"},
				{Sig: "put(elem: A): Set[A]", Go: "*$this.Clone($mem).Put($mem, $elem, struct{}{})", Internal: true},
				{Sig: "+|incl[B](elem: B): CC[A]", Scala: "widenedFor(this, Set.empty[B]).put(elem)"},
				{Sig: "+[B](elem: B, more: B*): CC[A]", Scala: "this + elem ++ more"},
				{Sig: "-(elem: A, more: A*): CC[A]", Scala: "this - elem -- more"},
				{Sig: "-|excl(elem: A): Set[A]", Go: "*$this.Clone($mem).Remove($mem, $elem)", Lookup: true},
				{Sig: "-|excl(elem: A?): Set[A]", Scala: "if (elem == null) this else this - elem"},
				{Sig: "|[B](that: IterableOnce[B]): CC[A]", Scala: "this ++ that"},
				{Sig: "intersect|&[B](that: IterableOnce[B]): CC[A]", Scala: "this.filter(x => that.contains(x))"},
				{Sig: "diff|&~|--|removedAll[B](that: IterableOnce[B]): CC[A]", Scala: "if (that == null && this.isEmpty) this.filter(_ => false) else { val gone = that.toSet; this.filter(x => !gone.contains(x)) }"},
				{Sig: "subsets(n: Int): Iterator[CC[A]]", Scala: "this.items.combinations(n).map(part => this.rebuild(part))"},
				{Sig: "subsets(): Iterator[CC[A]]", Scala: "(0 to this.size).iterator.flatMap(n => this.subsets(n))"},
				{Sig: "subsetOf[B](that: IterableOnce[B]): Boolean", Scala: "this.forall(x => that.contains(x))"},
				{Sig: "equals[B](that: Set[B]): Boolean", Scala: "this.size == that.size && this.subsetOf(that)"},
			}),
		},
		variant(immutablePackage+"HashSet", "[A]", "Set", "scala.Set[$0]", setFactory(immutablePackage+"HashSet", "Trie", false)),
		Class{
			Name: mutableSet + "[A]", Aliases: []string{mutablePackage + "HashSet"}, Go: "*scala.Set[$0]", Mutable: true, Keyed: true,
			Extends: "scala.Set[A]", Upcast: "*$this.Clone($mem)",
			Statics: append(setFactory(mutableSet, "Buckets", true),
				Method{Sig: "like[A](layout: Layout): mutable.Set[A]", Go: "new(scala.NewSet[$A]($mem, $layout, nil))", Internal: true}),
			Methods: slices.Concat(setLookups, named(`(if (this.layout.isLinked) "LinkedHashSet" else "HashSet")`), []Method{
				{Sig: "rebuild[B](elems: Seq[B]): mutable.Set[B]", Internal: true,
					Scala: "val result = mutable.Set.like[B](this.layout); result ++= elems; result"},
				{Sig: "toSet[B]: Set[A]", Scala: "Set.from(this.items)"},
				{Sig: "+=|addOne(elem: A): CC[A]", Go: "$this.Put($mem, $elem, struct{}{})", Mutates: true},
				{Sig: "+=(elem: A, more: A*): CC[A]", Scala: "this += elem; this ++= more"},
				{Sig: "++|concat|union[B](that: IterableOnce[B]): CC[B]", Scala: `
					val all = this.items ++ that
					if (isClass[List](that) || isClass[Seq](that) || isClass[Iterator](that) || !this.layout.isBuckets) this.rebuild(all) else mutable.Set.from(all)`},
				{Sig: "+[B](elem: B): CC[A]", Scala: "this.clone() += elem"},
				{Sig: "-[B](elem: B): CC[A]", Scala: "this.clone() -= elem"},
				{Sig: "add(elem: A): Boolean", Scala: "val isNew = !this.contains(elem); this += elem; isNew"},
				{Sig: "++=|addAll[B](elems: IterableOnce[B]): CC[A]", Scala: "for (x <- elems) this += x; this"},
				{Sig: "-=|subtractOne(elem: A): CC[A]", Go: "$this.Remove($mem, $elem)", Mutates: true},
				{Sig: "remove(elem: A): Boolean", Scala: "val had = this.contains(elem); this -= elem; had"},
				{Sig: "--=|subtractAll[B](elems: IterableOnce[B]): CC[A]", Scala: "for (x <- elems) this -= x; this"},
				{Sig: "filterInPlace|retain(p: A => Boolean): CC[A]", Scala: "this --= this.toList.filterNot(p)"},
				{Sig: "update(elem: A, included: Boolean): Unit", Scala: "if (included) this += elem else this -= elem"},
				{Sig: "clear(): Unit", Go: "$this.Clear()", Mutates: true},
				{Sig: "clone(): CC[A]", Go: "$this.Clone($mem)"},
			}),
		},
		variant(mutablePackage+"LinkedHashSet", "[A]", mutableSet, "*scala.Set[$0]", setFactory("LinkedHashSet", "Linked", true)),
	)
}
