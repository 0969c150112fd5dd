package library

// drawing marks methods as changing a generator. What makes a UDF
// non-deterministic is getting one without a seed.
func drawing(methods ...Method) []Method {
	for i := range methods {
		methods[i].Mutates = methods[i].Go != ""
	}
	return methods
}

// draws is what Java's and Scala's generators share.
func draws() []Method {
	return drawing(
		Method{Sig: "nextInt(): Int", Go: "$this.Int()"},
		Method{Sig: "nextInt(bound: Int): Int", Go: "$this.IntBelow($bound)", Throws: true},
		Method{Sig: "nextLong(): Long", Go: "$this.Long()"},
		Method{Sig: "nextBoolean(): Boolean", Go: "$this.Boolean()"},
		Method{Sig: "nextFloat(): Float", Go: "$this.Float()"},
		Method{Sig: "nextDouble(): Double", Go: "$this.Double()"},
		Method{Sig: "nextGaussian(): Double", Go: "$this.Gaussian()", Doc: "From a seed, within a relative 1e-15 of Java's."},
		Method{Sig: "nextBytes(bytes: Array[Byte]): Unit", Go: "$this.Fill($bytes)"},
	)
}

func javaDraws() []Method {
	return append(draws(), drawing(
		Method{Sig: "nextInt(origin: Int, bound: Int): Int", Go: "$this.IntIn($origin, $bound)", Throws: true},
		Method{Sig: "ints(count: Long, origin: Int, bound: Int): DrawnInts", Scala: `
			if (count < 0 || origin >= bound) throw new IllegalArgumentException("the size or the bound is out of range")
			DrawnInts.of(Array.fill((count min Int.MaxValue).toInt)(this.nextInt(origin, bound)))`},
		Method{Sig: "nextLong(bound: Long): Long", Go: "$this.LongIn(0, $bound)", Throws: true},
		Method{Sig: "nextLong(origin: Long, bound: Long): Long", Go: "$this.LongIn($origin, $bound)", Throws: true},
		Method{Sig: "nextDouble(bound: Double): Double", Go: "$this.DoubleIn(0, $bound)", Throws: true},
		Method{Sig: "nextDouble(origin: Double, bound: Double): Double", Go: "$this.DoubleIn($origin, $bound)", Throws: true},
	)...)
}

func scalaDraws() []Method {
	const unshuffled = `refuse("a Set or a Map does not keep a shuffled order", "call toSeq first")`
	return append(draws(), drawing(
		Method{Sig: "nextLong(bound: Long): Long", Go: "$this.LongBetween(0, $bound)", Throws: true},
		Method{Sig: "between(origin: Int, bound: Int): Int", Go: "$this.IntBetween($origin, $bound)", Throws: true},
		Method{Sig: "between(origin: Long, bound: Long): Long", Go: "$this.LongBetween($origin, $bound)", Throws: true},
		Method{Sig: "between(origin: Float, bound: Float): Float", Scala: `
			require(origin < bound, "Invalid bounds")
			this.nextFloat() * (bound - origin) + origin min Math.nextDown(bound)`},
		Method{Sig: "between(origin: Double, bound: Double): Double", Go: "$this.DoubleIn($origin, $bound)", Throws: true},
		Method{Sig: "nextBytes(n: Int): Array[Byte]", Scala: "val bytes = new Array[Byte](0 max n); this.nextBytes(bytes); bytes"},
		Method{Sig: "nextPrintableChar(): Char", Go: "$this.Printable()"},
		Method{Sig: "nextString(length: Int): String", Scala: "build[String] { for (_ <- 0 until length) emit((this.nextInt(0xD7FF) + 1).toChar) }"},
		Method{Sig: "alphanumeric: Alphanumeric", Go: "$this"},
		Method{Sig: "shuffle[A](items: List[A]): List[A]", Go: "jutil.Shuffle($this, $items)"},
		Method{Sig: "shuffle[A](items: Set[A]): Set[A]", Scala: unshuffled, Doc: "Refused."},
		Method{Sig: "shuffle[K, V](items: Map[K, V]): Map[K, V]", Scala: unshuffled, Doc: "Refused."},
		Method{Sig: "shuffle[A](items: Seq[A]): Seq[A]", Go: "jutil.Shuffle($this, $items)"},
	)...)
}

func refuseSharedSeed(site Site) (*Method, error) {
	if name, _, _ := site.MadeBy("this"); name == "Random.instance" {
		return nil, &Refusal{Message: "the shared Random cannot be seeded", Hint: "use new Random(seed)"}
	}
	return nil, nil
}

// generator declares a class of generator that takes a seed.
func generator(name string, methods, statics []Method) Class {
	return Class{
		Name: name, Go: "*jutil.Random", Mutable: true,
		Methods: append(methods, Method{Sig: "setSeed(seed: Long): Unit", Go: "$this.SetSeed($seed)", Throws: true, Severe: true, Mutates: true, Specialize: refuseSharedSeed}),
		Statics: append(statics,
			Method{Sig: "new(): " + name, Go: "new(jutil.Random).Seed(jutil.Shared.Long())", Random: true},
			Method{Sig: "new(seed: Long): " + name, Go: "new(jutil.Random).Seed($seed)"},
		),
	}
}

func init() {
	shared := []Method{{Sig: "instance: scala.util.Random", Go: "jutil.Shared", Random: true, Internal: true}}
	declare(generator("java.util.Random", javaDraws(), nil), generator("scala.util.Random", scalaDraws(), shared), Class{
		Name: "scala.util.Random.Alphanumeric", Go: "*jutil.Random", Mutable: true,
		Methods: drawing(
			Method{Sig: "draw: Char", Go: "$this.Alphanumeric()", Internal: true},
			Method{
				Sig: "take(n: Int): Seq[Char]", Scala: "build[Seq] { for (_ <- 0 until n) emit(this.draw) }",
				Doc: "Draws at once, and anew at each call.",
			},
		),
	}, Class{
		// They are drawn at once, so it has only the methods that read them all.
		Name: "udfgen.DrawnInts", Go: "[]int32",
		Statics: []Method{{Sig: "of(ints: Array[Int]): DrawnInts", Go: "$ints", Internal: true}},
		Methods: []Method{{Sig: "toArray(): Array[Int]", Go: "$this"}, {Sig: "sum(): Int", Scala: "this.toArray.sum"}},
	}, Class{
		Name: "java.util.concurrent.ThreadLocalRandom", Go: "*jutil.Random", Mutable: true, Methods: javaDraws(),
		Statics: []Method{{Sig: "current(): ThreadLocalRandom", Go: "jutil.Shared", Random: true}},
	}, Class{
		Name: "java.util.UUID", Go: "jutil.UUID", Comparable: true,
		Statics: []Method{
			{Sig: "randomUUID(): UUID", Go: "jutil.RandomUUID()", Random: true},
			{Sig: "fromString(name: String): UUID", Go: "jutil.ParseUUID($name)", Throws: true},
			{Sig: "nameUUIDFromBytes(name: Array[Byte]): UUID", Go: "jutil.NameUUID($name)"},
			{Sig: "new(high: Long, low: Long): UUID", Go: "jutil.UUID{High: $high, Low: $low}"},
		},
		Methods: []Method{
			{Sig: "toString(): String", Go: "$this.Text($mem)"},
			{Sig: "getMostSignificantBits(): Long", Go: "$this.High"},
			{Sig: "getLeastSignificantBits(): Long", Go: "$this.Low"},
			{Sig: "version(): Int", Go: "int32($this.High >> 12 & 15)"},
			{Sig: "timestamp(): Long", Scala: `
				if (this.version != 1) throw new UnsupportedOperationException("Not a time-based UUID")
				val bits = this.getMostSignificantBits
				(bits & 0x0fffL) << 48 | (bits >> 16 & 0xffffL) << 32 | bits >>> 32`},
			{Sig: "variant(): Int", Go: "$this.Variant()"},
			{Sig: "hashCode(): Int", Go: "jvm.LongHash($this.High ^ $this.Low)"},
			{Sig: "compareTo(that: UUID): Int", Go: "$this.Compare($that)"},
		},
	})
}
