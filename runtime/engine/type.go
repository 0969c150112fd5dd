package engine

import (
	"fmt"
	"strings"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// TypeID is the outermost shape of an SQL type.
type TypeID uint8

// The SQL types that a [Column] can hold.
const (
	TypeBoolean       = TypeID(duck.TypeBoolean)
	TypeTinyInt       = TypeID(duck.TypeTinyInt)
	TypeSmallInt      = TypeID(duck.TypeSmallInt)
	TypeInteger       = TypeID(duck.TypeInteger)
	TypeBigInt        = TypeID(duck.TypeBigInt)
	TypeUTinyInt      = TypeID(duck.TypeUTinyInt)
	TypeUSmallInt     = TypeID(duck.TypeUSmallInt)
	TypeUInteger      = TypeID(duck.TypeUInteger)
	TypeUBigInt       = TypeID(duck.TypeUBigInt)
	TypeHugeInt       = TypeID(duck.TypeHugeInt)
	TypeUHugeInt      = TypeID(duck.TypeUHugeInt)
	TypeBigNum        = TypeID(duck.TypeBigNum)
	TypeFloat         = TypeID(duck.TypeFloat)
	TypeDouble        = TypeID(duck.TypeDouble)
	TypeDecimal       = TypeID(duck.TypeDecimal)
	TypeVarchar       = TypeID(duck.TypeVarchar)
	TypeBlob          = TypeID(duck.TypeBlob)
	TypeBit           = TypeID(duck.TypeBit)
	TypeEnum          = TypeID(duck.TypeEnum)
	TypeUUID          = TypeID(duck.TypeUUID)
	TypeDate          = TypeID(duck.TypeDate)
	TypeTime          = TypeID(duck.TypeTime)
	TypeTimeNS        = TypeID(duck.TypeTimeNS)
	TypeTimeTZ        = TypeID(duck.TypeTimeTZ)
	TypeTimestamp     = TypeID(duck.TypeTimestamp)
	TypeTimestampS    = TypeID(duck.TypeTimestampS)
	TypeTimestampMS   = TypeID(duck.TypeTimestampMS)
	TypeTimestampNS   = TypeID(duck.TypeTimestampNS)
	TypeTimestampTZ   = TypeID(duck.TypeTimestampTZ)
	TypeTimestampTZNS = TypeID(duck.TypeTimestampTZNS)
	TypeInterval      = TypeID(duck.TypeInterval)
	TypeList          = TypeID(duck.TypeList)
	TypeArray         = TypeID(duck.TypeArray)
	TypeMap           = TypeID(duck.TypeMap)
	TypeStruct        = TypeID(duck.TypeStruct)
	TypeUnion         = TypeID(duck.TypeUnion)
	TypeGeometry      = TypeID(duck.TypeGeometry)
	TypeNull          = TypeID(duck.TypeSQLNull)
)

// TypeVariant can be in a schema, but must be cast before it is read.
const TypeVariant = TypeID(duck.TypeVariant)

// typeTable gives each type's name, and the slice of a udf.Vector that shows it.
var typeTable = map[TypeID]struct {
	name string
	kind udf.Kind
}{
	TypeBoolean: {"BOOLEAN", udf.KindBoolean}, TypeTinyInt: {"TINYINT", udf.KindByte},
	TypeSmallInt: {"SMALLINT", udf.KindShort}, TypeInteger: {"INTEGER", udf.KindInt},
	TypeBigInt: {"BIGINT", udf.KindLong}, TypeFloat: {"FLOAT", udf.KindFloat}, TypeDouble: {"DOUBLE", udf.KindDouble},

	TypeVarchar: {"VARCHAR", udf.KindString}, TypeBlob: {"BLOB", udf.KindString}, TypeEnum: {"ENUM", udf.KindString},
	TypeBit: {"BIT", udf.KindString}, TypeBigNum: {"BIGNUM", udf.KindString}, TypeGeometry: {"GEOMETRY", udf.KindString},

	TypeDate: {"DATE", udf.KindDate}, TypeTime: {"TIME", udf.KindLong}, TypeTimeNS: {"TIME_NS", udf.KindLong},
	TypeTimestamp: {"TIMESTAMP", udf.KindTimestamp}, TypeTimestampS: {"TIMESTAMP_S", udf.KindTimestamp},
	TypeTimestampMS: {"TIMESTAMP_MS", udf.KindTimestamp}, TypeTimestampNS: {"TIMESTAMP_NS", udf.KindTimestamp},
	TypeTimestampTZ:   {"TIMESTAMP WITH TIME ZONE", udf.KindTimestamp},
	TypeTimestampTZNS: {"TIMESTAMPTZ_NS", udf.KindTimestamp},

	TypeList: {"LIST", udf.KindSeq}, TypeArray: {"ARRAY", udf.KindSeq}, TypeMap: {"MAP", udf.KindMap},

	TypeUTinyInt: {name: "UTINYINT"}, TypeUSmallInt: {name: "USMALLINT"}, TypeUInteger: {name: "UINTEGER"},
	TypeUBigInt: {name: "UBIGINT"}, TypeHugeInt: {name: "HUGEINT"}, TypeUHugeInt: {name: "UHUGEINT"},
	TypeDecimal: {name: "DECIMAL"}, TypeUUID: {name: "UUID"}, TypeTimeTZ: {name: "TIME WITH TIME ZONE"},
	TypeInterval: {name: "INTERVAL"}, TypeStruct: {name: "STRUCT"}, TypeUnion: {name: "UNION"},
	TypeVariant: {name: "VARIANT"}, TypeNull: {name: "NULL"},
}

// Type is an SQL type.
type Type struct {
	ID           TypeID
	Width, Scale int  // of a DECIMAL
	Size         int  // of an ARRAY
	JSON         bool // a VARCHAR that holds JSON
	// Fields are the members of a STRUCT or UNION, the element of a LIST or
	// ARRAY, or the key and value of a MAP.
	Fields []Field
	Labels []string // of an ENUM

	storage TypeID // the integer type that holds a DECIMAL or an ENUM; otherwise ID
}

// Field is a named column or member.
type Field struct {
	Name string
	Type *Type
}

// String spells the type as CAST takes it.
func (t *Type) String() string {
	var parts []string
	switch t.ID {
	case TypeDecimal:
		return fmt.Sprintf("DECIMAL(%d,%d)", t.Width, t.Scale)
	case TypeList:
		return t.Fields[0].Type.String() + "[]"
	case TypeArray:
		return fmt.Sprintf("%s[%d]", t.Fields[0].Type, t.Size)
	case TypeMap:
		return fmt.Sprintf("MAP(%s, %s)", t.Fields[0].Type, t.Fields[1].Type)
	case TypeStruct, TypeUnion:
		for _, f := range t.Fields {
			parts = append(parts, Ident(f.Name)+" "+f.Type.String())
		}
	case TypeEnum:
		for _, label := range t.Labels {
			parts = append(parts, String(label))
		}
	default:
		if t.JSON {
			return "JSON"
		}
		if row, known := typeTable[t.ID]; known {
			return row.name
		}
		return "UNKNOWN"
	}
	return typeTable[t.ID].name + "(" + strings.Join(parts, ", ") + ")"
}

// Kind names the slice of a [Column] that holds this type, or is zero if none does.
func (t *Type) Kind() udf.Kind { return typeTable[t.ID].kind }

// Numeric reports whether t is an integer of up to 128 bits, a DECIMAL or a float.
func (t *Type) Numeric() bool { return t.exact() || t.ID == TypeFloat || t.ID == TypeDouble }

// readable reports whether a Column can hold values of this type.
func (t *Type) readable() bool {
	for _, f := range t.Fields {
		if !f.Type.readable() {
			return false
		}
	}
	_, known := typeTable[t.ID]
	return known && t.ID != TypeVariant
}

// takeType describes a DuckDB type, and destroys it.
func takeType(logical duck.LogicalType) *Type {
	defer duck.DestroyLogicalType(&logical)
	id := TypeID(duck.GetTypeId(logical))
	t := &Type{ID: id, storage: id}
	add := func(name string, child duck.LogicalType) {
		t.Fields = append(t.Fields, Field{name, takeType(child)})
	}
	switch id {
	case TypeVarchar:
		t.JSON = duck.LogicalTypeGetAlias(logical) == "JSON"
	case TypeDecimal:
		t.Width, t.Scale = int(duck.DecimalWidth(logical)), int(duck.DecimalScale(logical))
		t.storage = TypeID(duck.DecimalInternalType(logical))
	case TypeEnum:
		t.storage = TypeID(duck.EnumInternalType(logical))
		for i := range duck.IdxT(duck.EnumDictionarySize(logical)) {
			t.Labels = append(t.Labels, duck.EnumDictionaryValue(logical, i))
		}
	case TypeList:
		add("element", duck.ListTypeChildType(logical))
	case TypeArray:
		t.Size = int(duck.ArrayTypeArraySize(logical))
		add("element", duck.ArrayTypeChildType(logical))
	case TypeMap:
		add("key", duck.MapTypeKeyType(logical))
		add("value", duck.MapTypeValueType(logical))
	case TypeStruct:
		for i := range duck.StructTypeChildCount(logical) {
			add(duck.StructTypeChildName(logical, i), duck.StructTypeChildType(logical, i))
		}
	case TypeUnion:
		for i := range duck.UnionTypeMemberCount(logical) {
			add(duck.UnionTypeMemberName(logical, i), duck.UnionTypeMemberType(logical, i))
		}
	}
	return t
}
