package library

import "slices"

// Java's collections share the Go types of Scala's mutable ones, so a list's asScala is free.

var javaListReads = []Method{
	{Sig: "get(i: Int): A", Scala: "this.items.apply(i)"},
	{Sig: "contains[B](elem: B): Boolean", Scala: "this.indexOf(elem) >= 0"},
	{Sig: "indexOf[B](elem: B): Int", Scala: "this.indexWhere(x => Objects.equals(x, elem))"},
	{Sig: "lastIndexOf[B](elem: B): Int", Scala: "this.lastIndexWhere(x => Objects.equals(x, elem))"},
	{Sig: "forEach[B](f: A => B): Unit", Scala: "this.foreach(f)"},
	{Sig: "toString(): String", Scala: `this.mkString("[", ", ", "]")`},
}

const javaBuffer = "*scala.Buffer[$0]"

func javaList(name string, methods ...Method) Class {
	of := name + "[A]"
	return Class{Name: of, Go: javaBuffer, Mutable: true, Extends: "java.util.List[A]", Methods: methods, Statics: []Method{
		{Sig: "wrap[A](items: Seq[A]): " + of, Go: "scala.NewBuffer($mem, $items)", Internal: true},
		{Sig: "new[A](): " + of, Scala: name + ".wrap[A](Nil)"},
		{Sig: "new[A](items: Seq[A]): " + of, Scala: name + ".wrap[A](items)"},
		{Sig: "new[A](capacity: Int): " + of,
			Scala: `if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity); ` + name + ".wrap[A](Nil)"},
	}}
}

// A map or a set cannot be walked: the order of a Java hash table is not modelled.
func javaMap(name, parent string, methods ...Method) Class {
	of := name + "[K, V]"
	return Class{Name: of, Go: "*scala.Map[$0, $1]", Mutable: true, Keyed: true, Extends: parent, Methods: methods, Statics: []Method{
		{Sig: "empty[K, V]: " + of, Go: "new(scala.NewMap[$K, $V]($mem, scala.Linked, nil))", Internal: true},
		{Sig: "new[K, V](): " + of, Scala: noFractionKeys + name + ".empty[K, V]"},
	}}
}

func javaSet(name, parent string, methods ...Method) Class {
	of := name + "[K]"
	return Class{Name: of, Go: "*scala.Set[$0]", Mutable: true, Keyed: true, Extends: parent, Methods: methods, Statics: []Method{
		{Sig: "of[K](items: Seq[K]): " + of, Go: "new(scala.NewSet($mem, scala.Linked, $items))", Internal: true},
		{Sig: "new[K](): " + of, Scala: noFractionKeys + name + ".of[K](Nil)"},
		{Sig: "new[K](items: Seq[K]): " + of, Scala: noFractionKeys + name + ".of[K](items)"},
	}}
}

// Java tells -0.0 from 0.0 and finds a NaN, unlike Scala and Go.
const noFractionKeys = `
	if (isClass[Double](zero[K]()) || isClass[Float](zero[K]())) refuse("a Java table cannot have such keys here", "use Scala's mutable.Map or mutable.Set")
	`

// boxedValues refuses a call that gives a null Int, which Scala reads as 0 or
// as null according to where it is used.
func boxedValues(site Site) (*Method, error) {
	if value := site.Type("this").Args[1]; value.Primitive() && !value.Boxed {
		return nil, &Refusal{"a missing key gives a null " + value.String() + ", which cannot be matched", "use getOrDefault"}
	}
	return nil, nil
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
			})},
		javaList("java.util.ArrayList"),
		javaList("java.util.LinkedList"),
		javaList("java.util.Stack",
			Method{Sig: "push(elem: A): A", Scala: "this.add(elem); elem"},
			Method{Sig: "peek(): A", Scala: emptyStack + "this.last"},
			Method{Sig: "pop(): A", Scala: emptyStack + "this.asScala.remove(this.size - 1)"},
			Method{Sig: "empty(): Boolean", Scala: "this.isEmpty"},
			Method{Sig: "get(i: Int): A", Scala: "if (!this.isDefinedAt(i)) " + outsideArray + "; this.at(i)"},
		),
		Class{Name: "java.util.Collections", Statics: []Method{
			{Sig: "sort[A](list: java.util.List[A]): Unit", Scala: "list.asScala.sortInPlace()"},
			{Sig: "reverse[A](list: java.util.List[A]): Unit", Scala: "list.asScala.reset(list.items.reverse)"},
			{Sig: "shuffle[A](list: java.util.List[A], random: java.util.Random): Unit",
				Scala: "for (i <- list.size to 2 by -1) { val j = random.nextInt(i); list.set(j, list.set(i - 1, list.get(j))) }"},
			{Sig: "max[A](items: Seq[A]): A", Scala: "if (items.isEmpty) throw items.noElement; items.max"},
			{Sig: "min[A](items: Seq[A]): A", Scala: "if (items.isEmpty) throw items.noElement; items.min"},
			{Sig: "frequency[A, B](items: Seq[A], elem: B): Int", Scala: "items.count(x => Objects.equals(x, elem))"},
		}},
		Class{Name: "java.util.Map[K, V]", Go: "*scala.Map[$0, $1]", Mutable: true, Methods: []Method{
			{Sig: "table: mutable.Map[K, V]", Go: "$this", Internal: true},
			{Sig: "size(): Int", Scala: "this.table.size"},
			{Sig: "isEmpty(): Boolean", Scala: "this.size == 0"},
			{Sig: "containsKey[Q](key: Q): Boolean", Scala: "this.table.contains(key)"},
			{Sig: "get[Q](key: Q): V?", Scala: "this.table.get(key).orNull", Specialize: boxedValues},
			{Sig: "getOrDefault[Q](key: Q, default: V): V", Scala: "this.table.getOrElse(key, default)"},
			{Sig: "put(key: K, value: V): Unit", Scala: "this.table.update(key, value)", Doc: "The old value cannot be read."},
			{Sig: "putIfAbsent(key: K, value: V): Unit", Scala: "if (this.table.get(key).forall(_ == null)) this.put(key, value)"},
			{Sig: "remove(key: K): Unit", Scala: "this.table -= key"},
			{Sig: "clear(): Unit", Scala: "this.table.clear()"},
		}},
		javaMap("java.util.HashMap", "java.util.Map[K, V]"),
		javaMap("java.util.LinkedHashMap", "java.util.HashMap[K, V]",
			Method{Sig: "toString(): String", Scala: `this.table.items.map(entry => "" + entry._1 + "=" + entry._2).mkString("{", ", ", "}")`},
		),
		Class{Name: "java.util.Set[K]", Go: "*scala.Set[$0]", Mutable: true, Methods: []Method{
			{Sig: "table: mutable.Set[K]", Go: "$this", Internal: true},
			{Sig: "size(): Int", Scala: "this.table.size"},
			{Sig: "isEmpty(): Boolean", Scala: "this.size == 0"},
			{Sig: "contains[Q](elem: Q): Boolean", Scala: "this.table.contains(elem)"},
			{Sig: "add(elem: K): Boolean", Scala: "this.table.add(elem)"},
			{Sig: "remove(elem: K): Boolean", Scala: "this.table.remove(elem)"},
			{Sig: "clear(): Unit", Scala: "this.table.clear()"},
		}},
		javaSet("java.util.HashSet", "java.util.Set[K]"),
		javaSet("java.util.LinkedHashSet", "java.util.HashSet[K]",
			Method{Sig: "toString(): String", Scala: `this.table.mkString("[", ", ", "]")`}),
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
		// A joiner's first three items are its separator, prefix and suffix.
		Class{Name: "java.util.StringJoiner", Go: "*scala.Buffer[string]", Mutable: true,
			Statics: []Method{
				{Sig: "new(separator: String): StringJoiner", Scala: `new StringJoiner(separator, "", "")`},
				{Sig: "new(separator: String, prefix: String, suffix: String): StringJoiner",
					Go: "scala.NewBuffer($mem, []string{$separator, $prefix, $suffix})"},
			},
			Methods: []Method{
				{Sig: "parts: Seq[String]", Go: "$this.Items", Internal: true},
				{Sig: "add(part: String?): StringJoiner", Go: `$this.Add($part.Or("null"))`, Mutates: true},
				{Sig: "length(): Int", Scala: "this.toString.length"},
				{Sig: "toString(): String", Scala: "val parts = this.parts; parts.drop(3).mkString(parts.at(1), parts.at(0), parts.at(2))"},
			}},
	)
}
