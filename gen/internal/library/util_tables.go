package library

import (
	"fmt"
	"slices"
)

const (
	javaMap = "*scala.JavaMap[$0, $1]"
	javaSet = "*scala.JavaMap[$0, struct{}]"

	// Java tells -0.0 from 0.0 and finds a NaN, unlike Scala and Go.
	noFractionKeys = `
		if (isClass[Double](zero[K]()) || isClass[Float](zero[K]())) refuse("a Java table cannot have such keys here", "use Scala's mutable.Map or mutable.Set")
		`
	plainKeys = `
		if (!(isClass[String](zero[K]()) || isClass[Int](zero[K]()) || isClass[Long](zero[K]()) || isClass[Char](zero[K]())))
			refuse("a sorted Java table cannot have such keys here", "use keys that are strings, Ints, Longs or Chars")
		`
	ownOrder   = `refuse("the order of a Set or Map that is made from a Java one cannot be matched", "call toSeq first")`
	sortedNull = "if (key == null && this.isSorted) throw new NullPointerException(); "
)

// javaTable declares the map and the set of one order. kind is the start of their names.
func javaTable(kind, parent, order string, mapMethods, setMethods []Method) []Class {
	check := noFractionKeys
	if order == "ByKey" {
		check = plainKeys
	}
	constructors := func(class, params, value string) []Method {
		of := class + params
		return []Method{
			{Sig: "sized" + params + "(capacity: Int): " + of, Go: "scala.NewJavaMap[$K, " + value + "]($mem, scala." + order + ", $capacity)", Internal: true},
			{Sig: "new" + params + "(): " + of, Scala: check + class + ".sized" + params + "(-1)"},
			{Sig: "new" + params + "(capacity: Int): " + of, Scala: check + "if (capacity < 0) throw new IllegalArgumentException(); " + class + ".sized" + params + "(capacity)"},
		}
	}
	m, s := "java.util."+kind+"Map", "java.util."+kind+"Set"
	return []Class{{
		Name: m + "[K, V]", Go: javaMap, Mutable: true, Keyed: true, Extends: "java.util." + parent + "Map[K, V]", Methods: mapMethods,
		Statics: append(constructors(m, "[K, V]", "$V"),
			Method{Sig: "new[K, V](other: java.util.Map[K, V]): " + m + "[K, V]", Scala: "val made = new " + m + "[K, V](); made.putAll(other); made"}),
	}, {
		Name: s + "[K]", Go: javaSet, Mutable: true, Keyed: true, Extends: "java.util." + parent + "Set[K]", Methods: setMethods,
		Statics: append(constructors(s, "[K]", "struct{}"),
			Method{Sig: "new[K](items: Seq[K]): " + s + "[K]", Scala: "val made = new " + s + "[K](items.size * 4 / 3 + 1 max 16); made.addAll(items); made"}),
	}}
}

// navigation declares the searches of a sorted table, whose elements have the given key.
func navigation(suffix, key string) (methods []Method) {
	elements := map[string]string{"": "this.items", "Key": "this.keySet().items", "Entry": "this.entrySet().items"}[suffix]
	for _, search := range [...][3]string{{"floor", "findLast", "<="}, {"lower", "findLast", "<"}, {"ceiling", "find", ">="}, {"higher", "find", ">"}} {
		methods = append(methods, Method{
			Sig:   search[0] + suffix + "[R](key: K): R",
			Scala: fmt.Sprintf("javaNullable(%s.%s(x => order(%s, key) %s 0))", elements, search[1], key, search[2]),
		})
	}
	return methods
}

var javaTableMethods = []Method{
	{Sig: "size(): Int", Go: "$this.Len()"},
	{Sig: "isEmpty(): Boolean", Scala: "this.size == 0"},
	{Sig: "clear(): Unit", Go: "$this.Clear()", Mutates: true},
	{Sig: "inOrder: Unit", Scala: `refuse("the order of a Java table with such keys cannot be matched", "use keys that are strings, numbers or tuples of them")`, Internal: true},
	{Sig: "isSorted: Boolean", Go: "$this.IsSorted()", Internal: true},
	{Sig: "drop(key: K): Unit", Go: "$this.Remove($key)", Mutates: true, Internal: true},
}

// javaLookup declares lookup, which gives a key's value if there is one.
func javaLookup(value string) []Method {
	return []Method{
		{Sig: "stored(key: K): Option[" + value + "]", Go: "$this.Get($key)", Internal: true},
		{Sig: "stored(key: K?): Option[" + value + "]", Scala: "if (key == null) None else this.stored(key)", Internal: true},
		{Sig: "lookup[Q](key: Q): Option[" + value + "]", Scala: sortedNull + "this.stored(key)", Internal: true, Specialize: sameKeyClass},
	}
}

// sameKeyClass refuses to look an Int up among Longs, which Java never finds.
func sameKeyClass(site Site) (*Method, error) {
	if key, own := site.Type("key"), site.Type("this").Args[0]; key.Primitive() && key.Class != own.Class {
		return nil, &Refusal{fmt.Sprintf("a Java table never finds a key of type %s among those of type %s", key, own), "convert the key, as with toLong"}
	}
	return nil, nil
}

// givingOld declares a change that returns the key's old value.
func givingOld(sig, change string) Method {
	return Method{Sig: sig, Scala: "val old = this.lookup(key); " + change + "; javaNullable(old)"}
}

var javaMapMethods = slices.Concat(javaTableMethods, javaLookup("V"), []Method{
	{Sig: "store(key: K, value: V, leads: Boolean): Unit", Go: "$this.Put($key, $value, $leads)", Mutates: true, Internal: true},
	{Sig: "expect(n: Int): Unit", Go: "$this.Expect($n)", Mutates: true, Internal: true},
	{Sig: "grow(): Unit", Go: "$this.Grow()", Mutates: true, Internal: true},
	{Sig: "current(key: K): Option[V]", Scala: "this.grow(); this.lookup(key).filter(_ != null)", Internal: true},
	{Sig: "settle(key: K, value: V): V", Scala: "if (value == null) this.drop(key) else this.store(key, value, true); value", Internal: true},

	{Sig: "containsKey[Q](key: Q): Boolean", Scala: "this.lookup(key).isDefined"},
	{Sig: "containsValue[B](value: B): Boolean", Scala: "this.values().contains(value)"},
	{Sig: "get[Q, R](key: Q): R", Scala: "javaNullable(this.lookup(key))"},
	{Sig: "getOrDefault[Q](key: Q, default: V): V", Scala: "this.lookup(key).getOrElse(default)"},
	givingOld("put[R](key: K, value: V): R", "this.store(key, value, false)"),
	givingOld("putIfAbsent[R](key: K, value: V): R", "if (old.forall(_ == null)) this.store(key, value, false)"),
	givingOld("remove[Q, R](key: Q): R", "if (holds(old)) this.drop(key)"),
	{Sig: "putAll(other: java.util.Map[K, V]): Unit", Scala: "this.expect(other.size); for (entry <- other.items) this.put(entry._1, entry._2)"},
	{Sig: "compute(key: K, f: (K, V?) => V): V", Scala: "this.settle(key, f(key, javaNullable(this.current(key))))"},
	{Sig: "computeIfPresent[R](key: K, f: (K, V) => V): R", Scala: `
		for (old <- this.lookup(key) if old != null) this.settle(key, f(key, old))
		this.get(key)`},
	{Sig: "hashCode(): Int", Scala: "this.items.map(entry => Objects.hashCode(entry._1) ^ Objects.hashCode(entry._2)).sum"},
	{Sig: "merge(key: K, value: V, f: (V, V) => V): V", Scala: `
		if (value == null) throw new NullPointerException()
		val old = this.current(key)
		this.settle(key, if (holds(old)) f(held(old), value) else value)`},
	{Sig: "computeIfAbsent(key: K, f: K => V): V", Scala: `
		val old = this.current(key)
		if (holds(old)) held(old) else { val value = f(key); if (value != null) this.store(key, value, true); value }`},
	{Sig: "forEach[B](f: (K, V) => B): Unit", Scala: "for (entry <- this) f(entry._1, entry._2)"},
	{Sig: "keySet(): JavaSetView[K]", Scala: "viewAs[JavaSetView](this.items.map(_._1))", Live: true},
	{Sig: "values(): FixedList[V]", Scala: "this.items.map(_._2).asJava", Live: true},
	{Sig: "entrySet(): JavaSetView[Entry[K, V]]", Scala: "viewAs[JavaSetView](this.items.map(entry => Entry.of(entry)))", Live: true},
	{Sig: "asScala: JavaMapView[K, V]", Scala: "JavaMapView.from(this.items)", Live: true},
	{Sig: "equals(other: java.util.Map[K, V]): Boolean", Scala: "this.size == other.size && this.items.forall(entry => other.lookup(entry._1).contains(entry._2))"},
	{Sig: "toString(): String", Scala: `this.entrySet().mkString("{", ", ", "}")`},
})

var javaSetMethods = slices.Concat(javaTableMethods, javaLookup("Unit"), []Method{
	{Sig: "forEach[B](f: K => B): Unit", Scala: "this.foreach(f)"},
	{Sig: "hashCode(): Int", Scala: "this.items.map(x => Objects.hashCode(x)).sum"},
	{Sig: "iterator(): Iterator[K]", Scala: "val keys = this.toList; keys.iterator"},
	{Sig: "stream(): JavaStream[K]", Scala: "viewAs[JavaStream](this.toList)"},
	{Sig: "containsAll[B](others: IterableOnce[B]): Boolean", Scala: "others.forall(x => this.contains(x))"},
	{Sig: "toString(): String", Scala: `this.mkString("[", ", ", "]")`},
	{Sig: "store(key: K): Unit", Go: "$this.Put($key, struct{}{}, false)", Mutates: true, Internal: true},
	{Sig: "contains[Q](key: Q): Boolean", Scala: "this.lookup(key).isDefined"},
	{Sig: "add(key: K): Boolean", Scala: sortedNull + "val before = this.size; this.store(key); this.size > before"},
	{Sig: "remove[Q](key: Q): Boolean", Scala: "val had = this.contains(key); if (had) this.drop(key); had"},
	{Sig: "addAll[B](more: IterableOnce[B]): Boolean", Scala: "val before = this.size; for (x <- more.toList) this.add(x); this.size > before"},
	{Sig: "removeIf(p: K => Boolean): Boolean", Scala: "val before = this.size; for (x <- this.toList) if (p(x)) this.drop(x); this.size < before"},
	{Sig: "removeAll[B](others: IterableOnce[B]): Boolean", Scala: "val gone = others.toSet; this.removeIf(x => gone.contains(x))"},
	{Sig: "retainAll[B](others: IterableOnce[B]): Boolean", Scala: "val kept = others.toSet; this.removeIf(x => !kept.contains(x))"},
	{Sig: "asScala: ScalaSetView[K]", Scala: "ScalaSetView.of(this.toList)", Live: true},
	{Sig: "equals(other: java.util.Set[K]): Boolean", Scala: "this.size == other.size && this.containsAll(other)"},
})

func init() {
	const noElement = "if (this.isEmpty) throw new NoSuchElementException(); "
	sortedMap := slices.Concat(navigation("Key", "x"), navigation("Entry", "x.getKey"), []Method{
		{Sig: "firstKey(): K", Scala: noElement + "this.items.head._1"},
		{Sig: "lastKey(): K", Scala: noElement + "this.items.last._1"},
		{Sig: "firstEntry(): Entry[K, V]?", Scala: "this.entrySet().headOption.orNull"},
		{Sig: "lastEntry(): Entry[K, V]?", Scala: "this.entrySet().lastOption.orNull"},
	})
	sortedSet := append(navigation("", "x"),
		Method{Sig: "first(): K", Scala: noElement + "this.items.head"},
		Method{Sig: "last(): K", Scala: noElement + "this.items.last"},
		Method{Sig: "descendingIterator(): Iterator[K]", Scala: "this.toList.reverse.iterator"},
		Method{Sig: "descendingSet(): JavaSetView[K]", Scala: "viewAs[JavaSetView](this.toList.reverse)", Live: true},
	)
	declare(slices.Concat(
		javaTable("Hash", "", "ByBucket", nil, nil), javaTable("LinkedHash", "Hash", "ByArrival", nil, nil), javaTable("Tree", "", "ByKey", sortedMap, sortedSet),
	)...)
	declare(Class{
		Name: "java.util.Map[K, V]", Go: javaMap, Mutable: true, Keyed: true, Methods: javaMapMethods,
		Extends: "Seq[(K, V)]", Upcast: "$this.Entries()", UpcastThrows: true,
	}, Class{
		Name: "java.util.Set[K]", Go: javaSet, Mutable: true, Keyed: true, Methods: javaSetMethods,
		Extends: "Seq[K]", Upcast: "$this.Keys()", UpcastThrows: true,
	}, Class{
		Name: "java.util.Set[K]",
		Statics: []Method{{Sig: "of[A](elems: A*): ConstantSet[A]", Scala: `
			val items = java.util.List.of(elems: _*)
			if (items.distinct.size < items.size) throw new IllegalArgumentException("duplicate element")
			viewAs[ConstantSet](items)`}},
	}, Class{
		// The JVM shuffles its order at each start.
		Name: "udfgen.ConstantSet[A]", Go: "[]$0",
		Methods: []Method{
			{Sig: "list: ConstantList[A]", Go: "$this", Internal: true},
			{Sig: "contains[B](elem: B): Boolean", Scala: "this.list.contains(elem)"},
		},
	}, Class{
		Name: "java.util.Map.Entry[K, V]", Go: "scala.Tuple2[$0, $1]",
		Statics: []Method{{Sig: "of[K, V](pair: (K, V)): Entry[K, V]", Go: "$pair", Internal: true}},
		Methods: []Method{
			{Sig: "getKey(): K", Go: "$this.V1"},
			{Sig: "getValue(): V", Go: "$this.V2"},
			{Sig: "toString(): String", Scala: `"" + this.getKey + "=" + this.getValue`},
		},
	}, Class{
		Name: "udfgen.JavaSetView[A]", Go: "[]$0", Extends: "FixedList[A]",
		Methods: []Method{
			{Sig: "asScala: ScalaSetView[A]", Scala: "ScalaSetView.of(this.items)", Live: true},
			{Sig: "equals[B](other: B): Boolean", Scala: `refuse("this view cannot be compared", "compare asScala.toSet")`, Doc: "Refused."},
		},
	}, Class{
		Name: "udfgen.ScalaSetView[A]", Go: javaBuffer, Extends: "Seq[A]", Upcast: "$this.Items",
		Statics: []Method{{Sig: "of[A](items: Seq[A]): ScalaSetView[A]", Go: "scala.NewBuffer($mem, $items)", Internal: true}},
		Methods: []Method{
			{Sig: "rebuild[B](items: Seq[B]): ScalaSetView[B]", Scala: ownOrder, Internal: true},
			{Sig: "apply[B](elem: B): Boolean", Scala: "this.contains(elem)"},
		},
	}, variant("udfgen.JavaMapView", "[K, V]", "MapView", "scala.Map[$0, $1]", mapFactory("JavaMapView", "Linked", false)), Class{
		Name: "udfgen.JavaMapView[K, V]",
		Methods: []Method{
			{Sig: "filter(p: ((K, V)) => Boolean): JavaMapView[K, V]", Scala: ownOrder, Doc: "Refused."},
			{Sig: "++|concat|+|-|--[B](that: B): JavaMapView[K, V]", Scala: ownOrder, Doc: "Refused."},
			{Sig: "keys|keySet: ScalaSetView[K]", Scala: "ScalaSetView.of(this.items.map(_._1))"},
			{Sig: "rebuild[Q, B](entries: Seq[(Q, B)]): JavaMapView[Q, B]", Scala: ownOrder, Internal: true},
		},
	})
}
