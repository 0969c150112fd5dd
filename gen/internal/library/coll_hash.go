package library

func init() {
	const hashes = "build[Seq[Int]] { for (x <- items) emit(hashOf(x)) }"
	for _, class := range []string{"scala.List", "scala.Vector", "scala.IndexedSeq", immutablePackage + "ArraySeq", mutablePackage + "Buffer"} {
		declare(Class{Name: class + "[A]", Methods: []Method{{Sig: "hashCode(): Int", Scala: "MurmurHash3.seqHash(this)"}}})
	}
	declare(
		Class{Name: "scala.Option[A]", Methods: []Method{{Sig: "hashCode(): Int",
			Scala: `if (holds(this)) MurmurHash3.ofProduct("Some", Seq(hashOf(held(this)))) else "None".hashCode`}}},
		Class{Name: immutablePackage + "Set[A]", Methods: []Method{{Sig: "hashCode(): Int", Scala: "MurmurHash3.setHash(this)"}}},
		Class{Name: immutablePackage + "Map[K, V]", Methods: []Method{{Sig: "hashCode(): Int", Scala: "MurmurHash3.mapHash(this)"}}},
		Class{Name: "scala.util.hashing.MurmurHash3", Statics: []Method{
			{Sig: "ofProduct(name: String, hashes: Seq[Int]): Int", Go: "scala.ProductHash($name, $hashes...)", Internal: true},
			{Sig: "ofOrdered(hashes: Seq[Int], seed: Int): Int", Go: "scala.OrderedHash($hashes, $seed)", Internal: true},
			{Sig: "ofUnordered(hashes: Seq[Int], seed: Int): Int", Go: "scala.UnorderedHash($hashes, $seed)", Internal: true},
			{Sig: "orderedHash|arrayHash[A](items: IterableOnce[A], seed: Int): Int", Scala: "MurmurHash3.ofOrdered(" + hashes + ", seed)"},
			{Sig: "unorderedHash[A](items: IterableOnce[A], seed: Int): Int", Scala: "MurmurHash3.ofUnordered(" + hashes + ", seed)"},
			{Sig: "orderedHash[A](items: IterableOnce[A]): Int", Scala: "MurmurHash3.orderedHash(items, 0xb592f7ae)"},
			{Sig: "unorderedHash[A](items: IterableOnce[A]): Int", Scala: "MurmurHash3.unorderedHash(items, 0xe73a8b15)"},
			{Sig: "arrayHash[A](items: Array[A]): Int", Scala: "MurmurHash3.orderedHash(items, MurmurHash3.arraySeed)"},
			{Sig: "seqHash[A](items: IterableOnce[A]): Int", Scala: `MurmurHash3.orderedHash(items, "Seq".hashCode)`},
			{Sig: "setHash[A](items: IterableOnce[A]): Int", Scala: `MurmurHash3.unorderedHash(items, "Set".hashCode)`},
			{Sig: "mapHash[A](items: IterableOnce[A]): Int", Scala: `MurmurHash3.unorderedHash(items, "Map".hashCode)`},
			{Sig: "productHash[A](tuple: A): Int", Scala: "hashOf(tuple)"},
		}},
	)
}
