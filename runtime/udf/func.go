package udf

// Func is a registered UDF.
type Func struct {
	Name   string
	Doc    string
	Params []Param
	// Variadic says that the last parameter, a Seq, also takes loose
	// arguments. The host packs them, so a kernel always sees the Seq.
	Variadic      bool
	Result        Type
	Deterministic bool
	// NullOnError turns a row that fails into NULL.
	NullOnError bool
	// Position is where the UDF is declared, such as "udfs.json:12".
	Position string
	// Hash identifies the UDF's source.
	Hash   string
	Kernel Kernel
}

// Param is a parameter of a UDF.
type Param struct {
	Name string
	Type Type
}

// Kernel applies a UDF to every row of a batch.
type Kernel func(b *Batch)

// Batch is one call of a kernel. A host keeps one for each thread and UDF, and
// sets Len and Args before each [Func.Run].
type Batch struct {
	Len  int
	Args []Vector
	// Out holds the results until the next Run. Its strings may point into
	// Args or Mem. To save a copy, a host may point Out's fixed-width slice at
	// its own memory, Len long, before Run.
	Out Vector
	// Mem holds the strings that a batch makes.
	Mem Arena
	// Calls and Nulled count, for the last Run, the rows that reached the UDF
	// and the failures that became NULL.
	Calls, Nulled int
}
