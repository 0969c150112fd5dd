package library

import "strings"

// A sorted Map or Set keeps insertion order, and is sorted again at each change.

const wholeKeys = `
	if (isClass[Double](zero[K]()) || isClass[Float](zero[K]())) refuse("a sorted collection cannot have such keys here", "sort a Seq")
	`

const treeKeys = `
	val key = zero[K]()
	if (!(isClass[String](key) && key != null || isClass[Char](key) || isClass[Int](key) || isClass[Long](key)))
		refuse("a mutable sorted collection needs keys that are strings, Chars, Ints or Longs, and never null", "sort a Seq at the end")
	`

// mutableTree declares a mutable TreeMap or TreeSet. args are its type parameters,
// and elem is the type of an element.
func mutableTree(kind, args, elem string, methods ...Method) Class {
	name := mutablePackage + "Tree" + kind
	of := name + args
	class := variant(name, args, mutablePackage+kind, "*scala."+kind+strings.NewReplacer("K", "$0", "V", "$1").Replace(args), []Method{
		{Sig: "of" + args + "(items: Seq[" + elem + "]): " + of, Go: "new(scala.New" + kind + "($mem, scala.Tree, $items))", Internal: true},
		{Sig: "from" + args + "(items: Seq[" + elem + "]): " + of, Scala: treeKeys + name + ".of" + args + "(items)"},
		{Sig: "apply" + args + "(items: " + elem + "*): " + of, Scala: name + ".from" + args + "(items)"},
		{Sig: "empty|new" + args + "(): " + of, Scala: name + ".from" + args + "(Nil)"},
	})
	class.Aliases, class.Sorted = []string{mutablePackage + "Sorted" + kind}, true
	class.Methods = append([]Method{printedAs("Tree" + kind), {Sig: "rebuild[B](items: Seq[B]): CC", Scala: name + ".from(items)", Internal: true}}, methods...)
	return class
}

func init() {
	const sortedMap, sortedSet = immutablePackage + "TreeMap", immutablePackage + "TreeSet"
	aliases := func(kind string) []string {
		return []string{immutablePackage + "Sorted" + kind, "scala.collection.Sorted" + kind}
	}
	ranges := func(of, key string) []Method {
		where := func(test string) string { return "this.filter(x => order(" + key + ", bound) " + test + ")" }
		return []Method{
			{Sig: "rangeFrom|from(bound: K): " + of, Scala: where(">= 0")},
			{Sig: "rangeUntil|until(bound: K): " + of, Scala: where("< 0")},
			{Sig: "rangeTo(bound: K): " + of, Scala: where("<= 0")},
			{Sig: "range(from: K, until: K): " + of, Scala: "this.rangeFrom(from).rangeUntil(until)"},
			{Sig: "minAfter[B](bound: K): Option[B]", Scala: "this.rangeFrom(bound).headOption"},
			{Sig: "maxBefore[B](bound: K): Option[B]", Scala: "this.rangeUntil(bound).lastOption"},
		}
	}
	declare(
		mutableTree("Map", "[K, V]", "(K, V)",
			Method{Sig: "keys|keySet: TreeKeys[K]", Go: "$this.KeySet($mem)", Live: true},
			Method{Sig: "firstKey: K", Scala: "this.head._1"},
			Method{Sig: "lastKey: K", Scala: "this.last._1"},
		),
		Class{Name: "udfgen.TreeKeys[K]", Go: "scala.Set[$0]", Extends: "TreeSet[K]", Keyed: true, Sorted: true, Methods: []Method{printedAs("SortedSet")}},
		mutableTree("Set", "[K]", "K", Method{Sig: "firstKey: K", Scala: "this.head"}),
		Class{Name: sortedMap + "[K, V]", Aliases: aliases("Map"), Go: "scala.Map[$0, $1]", Extends: "Map[K, V]", Keyed: true, Sorted: true,
			Statics: []Method{
				{Sig: "ofSorted[K, V](entries: Seq[(K, V)]): TreeMap[K, V]", Go: "scala.NewMap($mem, scala.Linked, $entries)", Internal: true},
				{Sig: "from[K, V](entries: Seq[(K, V)]): TreeMap[K, V]", Scala: wholeKeys + "TreeMap.ofSorted[K, V](entries.sortBy(_._1))"},
				{Sig: "apply[K, V](entries: (K, V)*): TreeMap[K, V]", Scala: "TreeMap.from[K, V](entries)"},
				{Sig: "empty[K, V]: TreeMap[K, V]", Scala: "TreeMap.ofSorted[K, V](Nil)"},
			},
			Methods: append(ranges("CC[K, V]", "x._1"),
				Method{Sig: "rebuild[Q, B](entries: Seq[(Q, B)]): TreeMap[Q, B]", Scala: "TreeMap.from(entries)", Internal: true},
				Method{Sig: "updated[Q, B](key: Q, value: B): CC[K, B]", Scala: "TreeMap.from(this.items :+ ((key, value)))"},
				Method{Sig: "++|concat[B](that: IterableOnce[B]): CC[K, V]", Scala: "TreeMap.from(this.items ++ that)"},
				Method{Sig: "-|removed[Q](key: Q): CC[K, V]", Scala: "this.filter(entry => order(entry._1, key) != 0)"},
				Method{Sig: "get[Q](key: Q): Option[V]", Scala: "this.find(entry => order(entry._1, key) == 0).map(_._2)"},
				Method{Sig: "contains[Q](key: Q): Boolean", Scala: "this.get(key).isDefined"},
				Method{Sig: "toMap: CC[K, V]", Scala: "this"},
				Method{Sig: "keys|keySet: TreeSet[K]", Scala: "TreeSet.ofSorted(this.items.map(_._1))"},
				Method{Sig: "firstKey: K", Scala: "this.head._1"},
				Method{Sig: "lastKey: K", Scala: "this.last._1"},
				Method{Sig: "toString(): String", Scala: `this.mkString("TreeMap(", ", ", ")")`},
			)},
		Class{Name: sortedSet + "[K]", Aliases: aliases("Set"), Go: "scala.Set[$0]", Extends: "Set[K]", Keyed: true, Sorted: true,
			Statics: []Method{
				{Sig: "ofSorted[K](elems: Seq[K]): TreeSet[K]", Go: "scala.NewSet($mem, scala.Linked, $elems)", Internal: true},
				{Sig: "from[K](elems: Seq[K]): TreeSet[K]", Scala: wholeKeys + "TreeSet.ofSorted[K](elems.sorted)"},
				{Sig: "apply[K](elems: K*): TreeSet[K]", Scala: "TreeSet.from[K](elems)"},
				{Sig: "empty[K]: TreeSet[K]", Scala: "TreeSet.ofSorted[K](Nil)"},
			},
			Methods: append(ranges("CC[K]", "x"),
				Method{Sig: "rebuild[B](elems: Seq[B]): TreeSet[B]", Scala: "TreeSet.from(elems)", Internal: true},
				Method{Sig: "+|incl[B](elem: B): CC[K]", Scala: "TreeSet.from(this.items :+ elem)"},
				Method{Sig: "++|concat|union[B](that: IterableOnce[B]): CC[K]", Scala: "TreeSet.from(this.items ++ that)"},
				Method{Sig: "-|excl[B](elem: B): CC[K]", Scala: "this.filter(x => order(x, elem) != 0)"},
				Method{Sig: "contains|apply[B](elem: B): Boolean", Scala: "this.exists(x => order(x, elem) == 0)"},
				Method{Sig: "toSet[B]: Set[K]", Scala: "Set.from(this.items)"},
				Method{Sig: "firstKey: K", Scala: "this.head"},
				printedAs("TreeSet"),
			)},
	)
}
