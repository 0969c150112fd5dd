package udf

// Kind is the outermost shape of a column type.
type Kind uint8

// The ten scalar kinds and the two collections.
const (
	KindString Kind = iota + 1
	KindInt
	KindBoolean
	KindByte
	KindShort
	KindLong
	KindFloat
	KindDouble
	KindDate
	KindTimestamp
	KindSeq
	KindMap
)

var kindNames = [...]string{
	KindString: "String", KindInt: "Int", KindBoolean: "Boolean", KindByte: "Byte",
	KindShort: "Short", KindLong: "Long", KindFloat: "Float", KindDouble: "Double",
	KindDate: "Date", KindTimestamp: "Timestamp", KindSeq: "Seq", KindMap: "Map",
}

func (k Kind) String() string { return kindNames[k] }

// Type is the type of a column. Any column may hold NULLs.
type Type struct {
	Kind Kind
	Key  *Type // of a Map
	Elem *Type // of a Seq, or a Map's values
}

// String spells the type as a config does: Map[String, Seq[Int]].
func (t Type) String() string {
	switch t.Kind {
	case KindSeq:
		return "Seq[" + t.Elem.String() + "]"
	case KindMap:
		return "Map[" + t.Key.String() + ", " + t.Elem.String() + "]"
	default:
		return t.Kind.String()
	}
}

// Equal reports whether t and u are the same type.
func (t Type) Equal(u Type) bool {
	return t.Kind == u.Kind &&
		(t.Key == nil || t.Key.Equal(*u.Key)) &&
		(t.Elem == nil || t.Elem.Equal(*u.Elem))
}
