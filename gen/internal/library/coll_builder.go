package library

func init() {
	for _, b := range []struct{ companion, params, builder, elem, result string }{
		{"scala.Seq", "A", "ListBuffer", "A", ""},
		{"scala.List", "A", "ListBuffer", "A", ""},
		{"scala.Vector", "A", "VectorBuilder", "A", "this.toVector"},
		{"scala.Array", "A", "ArrayBuilder", "A", "this.toArray"},
		{immutablePackage + "Set", "A", "SetBuilder", "A", "this.toSet"},
		{immutablePackage + "Map", "K, V", "MapBuilder", "(K, V)", "this.toMap"},
	} {
		made := b.builder + "[" + b.elem + "]"
		declare(Class{Name: b.companion, Statics: []Method{{Sig: "newBuilder[" + b.params + "]: " + made, Scala: "new " + made}}})
		if b.result != "" {
			declare(buffer(b.builder, Method{Sig: "result(): CC", Scala: b.result}))
		}
	}
	declare(Class{Name: mutablePackage + "ArrayBuilder", Statics: []Method{{Sig: "make[A]: ArrayBuilder[A]", Scala: "new ArrayBuilder[A]"}}})
}
