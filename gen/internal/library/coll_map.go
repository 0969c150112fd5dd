package library

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

const (
	immutablePackage = "scala.collection.immutable."
	mutablePackage   = "scala.collection.mutable."
)

// A key that may be null finds nothing in a table whose keys cannot be.
var mapLookups = []Method{
	{Sig: "size|knownSize: Int", Go: "$this.Len()"},
	{Sig: "get(key: K): Option[V]", Go: "$this.Get($key)", Lookup: true},
	{Sig: "get(key: K?): Option[V]", Scala: "if (key == null) None else this.get(key)"},
	{Sig: "contains|isDefinedAt(key: K): Boolean", Go: "$this.Contains($key)", Lookup: true},
	{Sig: "contains|isDefinedAt(key: K?): Boolean", Scala: "key != null && this.contains(key)"},
	{Sig: "getOrElse[Q, B, C](key: Q, default: => B): C", Scala: "this.get(key).getOrElse(default)"},
	{Sig: "applyOrElse[Q, B, C](key: Q, default: Q => B): C", Scala: "this.get(key).getOrElse(default(key))"},
	{Sig: "lift[Q](key: Q): Option[V]", Scala: "this.get(key)", Curried: true},
	{Sig: "default: V", Go: "$this.Default()", Throws: true, Internal: true},
	{Sig: "fallback: Option[V]", Go: "$this.Fallback()", Internal: true},
	{Sig: "defaultingAs[M](source: M): CC[K, V]", Internal: true,
		Scala: "val fallback = source.fallback; if (holds(fallback)) this.withDefaultValue(held(fallback)) else this"},
	{Sig: "apply[Q](key: Q): V", Scala: "this.get(key).getOrElse(this.default)"},
	{Sig: "keys|keySet: Set[K]", Go: "$this.KeySet($mem)", Live: true},
	{Sig: "asAdded: Seq[K]", Go: "$this.AsAdded()", Internal: true},
	{Sig: "inOrder(hashes: Seq[Int]): scala.Map[K, V]", Go: "$this.InOrder($mem, $hashes)", Internal: true},
	{Sig: "inOrder: scala.Map[K, V]", Scala: "this.inOrder(this.asAdded.map(key => hashOf(key)))", Internal: true},
	{Sig: "withDefault(f: K? => V): CC", Scala: "Defaulted.of(this, (key: K?) => f(key))", Specialize: constantDefault,
		Doc: "Unless f is constant, the Map must be immutable, and the result can only be looked up in."},
	{Sig: "keysIterator: Iterator[K]", Scala: "this.iterator.map(_._1)"},
	{Sig: "values|valuesIterator: Seq[V]", Scala: "build[Seq] { for (entry <- this) emit(entry._2) }", Live: true},
	{Sig: "view: MapView[K, V]", Scala: "MapView.from(this.items)", Live: true},
	{Sig: "mapValues[B](f: V => B): CC", Scala: "MapView.from(this.items.map(entry => (entry._1, f(entry._2))))", Specialize: deferFailures, Live: true, Ahead: ExceptFailures},
	{Sig: "filterKeys(p: K => Boolean): MapView[K, V]", Scala: "MapView.from(this.items.filter(entry => p(entry._1)))", Live: true, Ahead: Always},
	{Sig: "mkString: String", Scala: `this.mkString("")`},
	{Sig: "mkString(start: String, separator: String, end: String): String",
		Scala: `this.items.map(entry => "" + entry._1 + " -> " + entry._2).mkString(start, separator, end)`},
	{Sig: "zipWithIndex: Seq[((K, V), Int)]", Scala: "this.items.zipWithIndex"},
	{Sig: "zip[B](that: IterableOnce[B]): Seq[((K, V), B)]", Scala: "this.items.zip(that)"},
	{Sig: "unzip: (Seq[K], Seq[V])", Scala: "this.items.unzip"},
	{Sig: "scanLeft[B](zero: B)(op: (B, (K, V)) => B): Seq[B]", Scala: "this.items.scanLeft[B](zero)(op)"},
	{Sig: "groupMap[Q, B](key: ((K, V)) => Q)(f: ((K, V)) => B): Map[Q, Seq[B]]", Scala: "this.items.groupMap(key)(f)"},
	{Sig: "foreachEntry[B](f: (K, V) => B): Unit", Scala: "for (entry <- this) f(entry._1, entry._2)"},
	{Sig: "equals[Q, B](that: Map[Q, B]): Boolean", Scala: "this.size == that.size && this.forall(entry => that.get(entry._1).contains(entry._2))"},
	{Sig: "layout: Layout", Go: "$this.Layout()", Internal: true},
}

// mutableKeys come before the lookups, whose keys they hide.
var mutableKeys = []Method{
	{Sig: "keys|keySet: Set[K]", Scala: "if (needsHashes(zero[K]())) this.inOrder.keys else this.hashedKeys", Live: true},
	{Sig: "hashedKeys: Set[K]", Go: "$this.KeySet($mem)", Internal: true},
}

// deferFailures keeps what mapValues throws until that value is read.
func deferFailures(site Site) (*Method, error) {
	if !site.MayThrow("f") {
		return nil, nil
	}
	return &Method{Scala: "TriedView.of(this.items.map(entry => (entry._1, Try(f(entry._2)))))"}, nil
}

func constantDefault(site Site) (*Method, error) {
	switch {
	case site.IsConstant("f"):
		return &Method{Scala: "this.withDefaultValue(f(zero[K]()))"}, nil
	case site.Type("this").Class.Mutable:
		return nil, &Refusal{"the default of a mutable Map must be a constant", "use getOrElse or getOrElseUpdate"}
	}
	return nil, nil
}

func mapFactory(class, layout string, mutable bool) []Method {
	of, made := class+"[K, V]", "scala.NewMap($mem, scala."+layout+", $entries)"
	if mutable {
		made = "new(" + made + ")"
	}
	return []Method{
		{Sig: "of[K, V](entries: Seq[(K, V)]): " + of, Go: made, Internal: true},
		{Sig: "apply[K, V](entries: (K, V)*): " + of, Scala: class + ".of[K, V](entries)"},
		{Sig: "empty|new[K, V](): " + of, Scala: class + ".of[K, V](Nil)"},
		{Sig: "from[K, V](entries: Seq[(K, V)]): " + of, Scala: class + ".of[K, V](entries)"},
	}
}

// variant declares a class that differs from its parent only in how it starts.
func variant(name, params, parent, goType string, statics []Method) Class {
	return Class{
		Name: name + params, Go: goType, Extends: parent + params, Statics: statics, Keyed: true,
		Mutable: goType[0] == '*',
	}
}

func (c Class) lazily() Class {
	c.Elements = ir.OnEachWalk
	return c
}

func init() {
	const mutableMap = mutablePackage + "Map"
	named := func(name string) []Method {
		return []Method{{Sig: "toString(): String", Scala: `this.mkString((if (holds(this.fallback)) "Map" else ` + name + `) + "(", ", ", ")")`}}
	}
	declare(
		Class{Name: "udfgen.Layout", Go: "scala.Layout", Methods: []Method{
			{Sig: "isTrie: Boolean", Go: "$this == scala.Trie", Internal: true},
			{Sig: "isBuckets: Boolean", Go: "$this == scala.Buckets", Internal: true},
			{Sig: "isLinked: Boolean", Go: "$this == scala.Linked", Internal: true},
		}},
		Class{
			Name: immutablePackage + "Map[K, V]", Aliases: []string{"scala.Map", "scala.collection.Map"}, Keyed: true,
			Extends: "Seq[(K, V)]", Upcast: "$this.Entries($mem)",
			Statics: append(mapFactory("Map", "Small", false),
				Method{Sig: "groups[K, V](entries: Seq[(K, V)]): Seq[(K, Seq[V])]", Go: "scala.Groups($mem, $entries)", Internal: true},
				Method{Sig: "tallied[K, V](entries: Seq[(K, V)]): Map[K, V]", Internal: true,
					Scala: "if (needsHashes(zero[K]())) (mutable.Map.empty[K, V] ++= entries).toMap else Map.bucketed(entries)"},
				Method{Sig: "bucketed[K, V](entries: Seq[(K, V)]): Map[K, V]", Go: "scala.Copied($mem, scala.Buckets, $entries)", Internal: true},
				Method{Sig: "rehashed[K, V](entries: Seq[(K, V)]): Map[K, V]", Internal: true,
					Scala: "if (needsHashes(zero[K]())) Map.from(scala.collection.immutable.HashMap.from(entries).items) else Map.branched(entries)"},
				Method{Sig: "branched[K, V](entries: Seq[(K, V)]): Map[K, V]", Go: "scala.Copied($mem, scala.Trie, $entries)", Internal: true},
				Method{Sig: "laidOut[K, V](layout: Layout, entries: Seq[(K, V)]): Map[K, V]", Go: "scala.NewMap($mem, $layout, $entries)", Internal: true},
			),
			Methods: slices.Concat(mapLookups, named(`(if (this.layout.isTrie) "HashMap" else if (this.layout.isLinked) "ListMap" else "Map")`), []Method{
				// Adding a HashMap to the empty Map gives that HashMap.
				{Sig: "++|concat[Q, B](that: Map[Q, B]): CC[K, V]",
					Scala: "keepDefault(Map.laidOut(if (this.isEmpty && that.layout.isTrie) that.layout else this.layout, this.items ++ that.items))"},
				{Sig: "++|concat[B](that: IterableOnce[B]): CC[K, V]", Scala: "viewAs[CC](this.items ++ that)"},
				{Sig: "rebuild[Q, B](entries: Seq[(Q, B)]): Map[Q, B]", Scala: "Map.laidOut(this.layout, entries)", Internal: true},
				{Sig: "toMap: Map[K, V]", Scala: "this"},
				{Sig: "put(key: K, value: V): Map[K, V]", Go: "*$this.Clone($mem).Put($mem, $key, $value)", Internal: true},
				{Sig: "updated[Q, B](key: Q, value: B): CC[K, B]", Scala: "widenedFor(this, Map.empty[Q, B]).put(key, value)"},
				{Sig: "+[Q, B](entry: (Q, B)): CC[K, B]", Scala: "this.updated(entry._1, entry._2)"},
				{Sig: "+[Q, B](entry: (Q, B), more: (Q, B)*): CC[K, B]", Scala: "this + entry ++ more"},
				{Sig: "-|removed(key: K): Map[K, V]", Go: "*$this.Clone($mem).Remove($mem, $key)", Lookup: true},
				{Sig: "-|removed(key: K?): Map[K, V]", Scala: "if (key == null) this else this - key"},
				{Sig: "-(key: K, more: K*): CC[K, V]", Scala: "this - key -- more"},
				{Sig: "--|removedAll[Q](keys: IterableOnce[Q]): CC[K, V]", Scala: "val gone = keys.toSet; this.filter(entry => !gone(entry._1))"},
				{Sig: "updatedWith[Q, B](key: Q)(f: Option[V] => Option[B]): CC[K, B]", Scala: "f(this.get(key)).fold(this - key)(value => this.updated(key, value))"},
				{Sig: "transform[B](f: (K, V) => B): CC[K, B]", Scala: "this.map(entry => (entry._1, f(entry._1, entry._2)))"},
				{Sig: "withDefaultValue(value: V): Map[K, V]", Go: "$this.WithDefault($value)"},
				{Sig: "withDefaultValue(value: V?): CC[K, V]", Scala: "widenedFor(this, Map.empty[K, V?]).withDefaultValue(value)"},
			}),
		},
		variant(immutablePackage+"HashMap", "[K, V]", "Map", "scala.Map[$0, $1]", mapFactory(immutablePackage+"HashMap", "Trie", false)),
		variant("udfgen.MapView", "[K, V]", "Map", "scala.Map[$0, $1]", mapFactory("MapView", "Linked", false)).lazily(),
		Class{Name: "udfgen.MapView[K, V]", Methods: []Method{
			{Sig: "view: CC[K, V]", Scala: "this"},
			{Sig: "toMap: Map[K, V]", Scala: "Map.from(this.items)"},
			{Sig: "filter(p: ((K, V)) => Boolean): MapView[K, V]", Scala: "MapView.from(this.items.filter(p))", Ahead: Always},
			{Sig: "rebuild[B](items: Seq[B]): Seq[B]", Scala: "items", Internal: true},
			{Sig: "toString(): String", Scala: `refuse("a view has no text", "call toMap first")`, Internal: true},
		}},
		Class{
			Name: "udfgen.TriedView[K, V]", Go: "scala.Map[$0, scala.Try[$1]]",
			Extends: "MapView[K, V]", Upcast: "scala.Forced($mem, $this)", UpcastThrows: true, Elements: ir.OnEachWalk,
			Statics: []Method{{Sig: "of[K, V](entries: Seq[(K, Try[V])]): TriedView[K, V]", Go: "scala.NewMap($mem, scala.Linked, $entries)", Internal: true}},
			Methods: []Method{
				{Sig: "tries: MapView[K, Try[V]]", Go: "$this", Internal: true},
				{Sig: "get[Q](key: Q): Option[V]", Scala: "this.tries.get(key).map(_.get)"},
				{Sig: "default: V", Scala: "this.tries.default.get", Internal: true},
				{Sig: "keys|keySet: Set[K]", Scala: "this.tries.keys"},
				{Sig: "size: Int", Scala: "this.tries.size"},
				{Sig: "filterKeys(p: K => Boolean): TriedView[K, V]", Scala: "TriedView.of(this.tries.filterKeys(p).items)", Ahead: Always},
				{Sig: "values|valuesIterator: View[V]", Scala: "this.tries.items.view.map(_._2.get)"},
				{Sig: "iterator: Iterator[(K, V)]", Scala: "this.tries.items.iterator.map(entry => (entry._1, entry._2.get))"},
				{Sig: "exists(p: ((K, V)) => Boolean): Boolean", Scala: "this.iterator.exists(p)"},
				{Sig: "forall(p: ((K, V)) => Boolean): Boolean", Scala: "this.iterator.forall(p)"},
				{Sig: "find(p: ((K, V)) => Boolean): Option[(K, V)]", Scala: "this.iterator.find(p)"},
			},
		},
		Class{
			Name: "udfgen.Defaulted[K, V, F]", Go: "scala.Tuple2[scala.Map[$0, $1], $2]",
			Statics: []Method{{Sig: "of[K, V, F](table: Map[K, V], f: F): Defaulted[K, V, F]", Go: "scala.Pair($table, $f)", Internal: true}},
			Methods: []Method{
				{Sig: "parts: (Map[K, V], F)", Go: "$this", Internal: true},
				{Sig: "get[Q](key: Q): Option[V]", Scala: "this.parts._1.get(key)"},
				{Sig: "contains[Q](key: Q): Boolean", Scala: "this.parts._1.contains(key)"},
				{Sig: "apply[Q](key: Q): V", Scala: "val f = this.parts._2; this.get(key).getOrElse(f(key))"},
			},
		},
		variant(immutablePackage+"ListMap", "[K, V]", "Map", "scala.Map[$0, $1]", mapFactory("ListMap", "Linked", false)),
		Class{
			Name: mutableMap + "[K, V]", Aliases: []string{mutablePackage + "HashMap"}, Go: "*scala.Map[$0, $1]", Mutable: true, Keyed: true,
			Extends: "scala.Map[K, V]", Upcast: "*$this.Clone($mem)", Statics: mapFactory(mutableMap, "Buckets", true),
			Methods: slices.Concat(mutableKeys, mapLookups, named(`(if (this.layout.isLinked) "LinkedHashMap" else "HashMap")`), []Method{
				{Sig: "+=(entry: (K, V), more: (K, V)*): CC[K, V]", Scala: "this += entry; this ++= more"},
				{Sig: "rebuild[Q, B](entries: Seq[(Q, B)]): mutable.Map[Q, B]", Internal: true,
					Scala: "val result = mutable.Map.like[Q, B](this.layout); result ++= entries; result"},
				{Sig: "toMap: Map[K, V]", Scala: "Map.from(this.items)"},
				{Sig: "++|concat[Q, B](that: Map[Q, B]): CC[K, V]", Scala: "this.rebuild(this.items ++ that.items)"},
				{Sig: "+[Q, B](entry: (Q, B)): CC[K, B]", Scala: "val all = this.items :+ entry; if (this.layout.isBuckets) mutable.Map.from(all) else this.rebuild(all)"},
				{Sig: "updated[Q, B](key: Q, value: B): CC[K, B]", Scala: "this.clone() += ((key, value))"},
				{Sig: "take(n: Int): CC[K, V]", Scala: "val part = this.items.take(n); if (this.layout.isBuckets) mutable.Map.from(part) else this.rebuild(part)"},
				{Sig: "-[Q](key: Q): CC[K, V]", Scala: "this.clone() -= key"},
				{Sig: "update(key: K, value: V): Unit", Go: "$this.Put($mem, $key, $value)", Mutates: true},
				{Sig: "put(key: K, value: V): Option[V]", Scala: "val old = this.get(key); this(key) = value; old"},
				{Sig: "+=|addOne(entry: (K, V)): CC[K, V]", Scala: "this(entry._1) = entry._2; this"},
				{Sig: "++=|addAll[B](entries: IterableOnce[B]): CC[K, V]", Scala: "for (entry <- entries) this += entry; this"},
				{Sig: "-=|subtractOne(key: K): CC[K, V]", Go: "$this.Remove($mem, $key)", Mutates: true},
				{Sig: "remove(key: K): Option[V]", Scala: "val old = this.get(key); this -= key; old"},
				{Sig: "getOrElseUpdate(key: K, default: => V): V", Scala: "this.get(key).getOrElse { val value = default; this(key) = value; value }"},
				{Sig: "updateWith(key: K)(f: Option[V] => Option[V]): Option[V]",
					Scala: "val next = f(this.get(key)); if (holds(next)) this(key) = held(next) else { this -= key; () }; next"},
				{Sig: "--=|subtractAll[Q](keys: IterableOnce[Q]): CC[K, V]", Scala: "for (key <- keys) this -= key; this"},
				{Sig: "filterInPlace|retain(p: (K, V) => Boolean): CC[K, V]", Scala: "for (entry <- this.items) if (!p(entry._1, entry._2)) this -= entry._1; this"},
				{Sig: "mapValuesInPlace|transform(f: (K, V) => V): CC[K, V]", Scala: "for (entry <- this.items) this.replace(entry._1, f(entry._1, entry._2)); this"},
				{Sig: "replace(key: K, value: V): Unit", Go: "$this.Replace($key, $value)", Mutates: true, Internal: true},
				{Sig: "clear(): Unit", Go: "$this.Clear()", Mutates: true},
				{Sig: "clone(): CC[K, V]", Go: "$this.Clone($mem)"},
				{Sig: "withDefaultValue(value: V): CC[K, V]", Go: "new($this.WithDefault($value))"},
			}),
		},
		Class{Name: mutableMap + "[K, V]", Statics: []Method{
			{Sig: "like[K, V](layout: Layout): mutable.Map[K, V]", Go: "new(scala.NewMap[$K, $V]($mem, $layout, nil))", Internal: true},
		}},
		variant(mutablePackage+"LinkedHashMap", "[K, V]", mutableMap, "*scala.Map[$0, $1]", mapFactory("LinkedHashMap", "Linked", true)),
	)
}
