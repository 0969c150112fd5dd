package library

const outsideArray = `throw new ArrayIndexOutOfBoundsException("the range is outside the array")`

func init() {
	copyRange := Method{Sig: "arraycopy[A, B](from: Array[A], start: Int, to: Array[B], at: Int, length: Int): Unit", Scala: `
		if (start < 0 || at < 0 || length < 0 || length > from.length - start || length > to.length - at) ` + outsideArray + `
		val part = from.slice(start, start + length).toList
		for (i <- 0 until length) to(at + i) = part(i)`}
	declare(Class{Name: "java.lang.System", Statics: []Method{copyRange}}, Class{
		Name:    "scala.Array",
		Statics: []Method{{Sig: "copy[A, B](from: Array[A], start: Int, to: Array[B], at: Int, length: Int): Unit", Scala: copyRange.Scala}},
	}, Class{
		Name: "java.util.Arrays",
		Statics: []Method{
			{Sig: "asList[A](elems: A*): FixedList[A]", Scala: "elems.asJava"},
			{Sig: "stream(a: Array[Int]): IntStream", Scala: "IntStream.over(a.clone())"},
			{Sig: "stream(a: Array[String?]): JavaStream[String?]", Scala: "viewAs[JavaStream](a.toList)"},
			{Sig: "toString[A](a: Array[A]?): String", Scala: `if (a == null) "null" else a.mkString("[", ", ", "]")`},
			{Sig: "equals[A](a: Array[A]?, b: Array[A]?): Boolean",
				Scala: "if (a == null || b == null) a == null && b == null else a.corresponds(b)((x, y) => Objects.equals(x, y))"},
			{Sig: "hashCode[A](a: Array[A]?): Int", Scala: "if (a == null) 0 else a.foldLeft(1)((h, x) => 31 * h + Objects.hashCode(x))"},
			{Sig: "fill[A, B](a: Array[A], value: B): Unit", Scala: "for (i <- a.indices) a(i) = value"},
			{Sig: "sort[A](a: Array[A]): Unit", Scala: "val sorted = a.toList.sorted; for (i <- a.indices) a(i) = sorted(i)"},
			{Sig: "copyOf[A](a: Array[A], length: Int): Array[A]", Scala: `
				if (length < 0) throw new NegativeArraySizeException(length.toString)
				Arrays.copyOfRange(a, 0, length)`, Specialize: unpadded},
			{Sig: "copyOfRange[A](a: Array[A], from: Int, until: Int): Array[A]", Scala: `
				if (until < from) throw new IllegalArgumentException(from + " > " + until)
				if (from < 0 || from > a.length) ` + outsideArray + `
				a.slice(from, until).padTo(until - from, null.asInstanceOf[A])`, Specialize: unpadded},
			{Sig: "binarySearch[A, B](a: Array[A], key: B): Int", Scala: `
				val wanted: A = key
				var low = 0; var high = a.length - 1
				search {
					while (low <= high) {
						val middle = (low + high) >>> 1
						val side = order(a(middle), wanted)
						if (side < 0) low = middle + 1 else if (side > 0) high = middle - 1 else found(middle)
					}
					-low - 1
				}`},
		},
	})
}

// unpadded refuses a copy that could put nulls among elements that have none.
func unpadded(site Site) (*Method, error) {
	if elem := site.Type("a").Args[0]; !elem.Nullable && (elem.Boxed || !elem.Primitive()) {
		return nil, &Refusal{"a copy of this array may be padded with nulls", "use take or slice"}
	}
	return nil, nil
}
