package runner

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/store"
	"github.com/udfgen/udfgen/runtime/udf"
)

// exactDigits is how many decimal digits a double always keeps.
const exactDigits = 15

// storedKinds are the scalar SQL types that the store takes as they are.
var storedKinds = map[engine.TypeID]udf.Kind{
	engine.TypeVarchar: udf.KindString, engine.TypeBoolean: udf.KindBoolean,
	engine.TypeTinyInt: udf.KindByte, engine.TypeSmallInt: udf.KindShort,
	engine.TypeInteger: udf.KindInt, engine.TypeBigInt: udf.KindLong,
	engine.TypeFloat: udf.KindFloat, engine.TypeDouble: udf.KindDouble,
	engine.TypeDate: udf.KindDate, engine.TypeTimestampTZ: udf.KindTimestamp,
}

// storedAs gives the type that others are cast to. A sum of integers is a
// HUGEINT here and a Long in Spark; one too large for a Long fails the cast.
var storedAs = map[engine.TypeID]engine.TypeID{
	engine.TypeUTinyInt: engine.TypeSmallInt, engine.TypeUSmallInt: engine.TypeInteger,
	engine.TypeUInteger: engine.TypeBigInt, engine.TypeUBigInt: engine.TypeBigInt, engine.TypeHugeInt: engine.TypeBigInt,

	engine.TypeTimestamp: engine.TypeTimestampTZ, engine.TypeTimestampS: engine.TypeTimestampTZ,
	engine.TypeTimestampMS: engine.TypeTimestampTZ, engine.TypeTimestampNS: engine.TypeTimestampTZ,
	engine.TypeTimestampTZNS: engine.TypeTimestampTZ,

	engine.TypeEnum: engine.TypeVarchar, engine.TypeUUID: engine.TypeVarchar, engine.TypeTime: engine.TypeVarchar,
	engine.TypeInterval: engine.TypeVarchar, engine.TypeNull: engine.TypeVarchar,
}

// castForStore wraps a query so that it returns only types that can be stored.
func castForStore(q query, zone *time.Location) (query, []store.Column, error) {
	cast := query{params: q.params, anyOrder: true}
	var columns []store.Column
	var casts []string
	for _, f := range q.fields {
		column, from := store.Column{Name: f.Name, Decimal: isDecimal(f.Type)}, f.Type
		if column.Decimal {
			from = &engine.Type{ID: engine.TypeVarchar}
		}
		to, stored, err := storedType(from)
		if err != nil {
			return cast, nil, fmt.Errorf("column %q has the type %s: %w", f.Name, f.Type, err)
		}
		if from.ID == engine.TypeTimestamp && zone == time.UTC {
			to = from // the same instants, without the cost of a cast
		}
		column.Type = stored
		columns, cast.fields = append(columns, column), append(cast.fields, engine.Field{Name: f.Name, Type: to})
		value := engine.Ident(f.Name) + "::" + to.String()
		if f.Type.ID == engine.TypeDecimal && f.Type.Width == f.Type.Scale {
			// DuckDB spells these ".5", which is not a number in JSON.
			value = "system.main.replace(" + value + ", '.', '0.')"
		}
		casts = append(casts, value+" AS "+engine.Ident(f.Name))
	}
	cast.sql = "SELECT " + strings.Join(casts, ", ") + " FROM (\n" + q.sql + "\n)"
	return cast, columns, nil
}

// isDecimal reports whether a column holds numbers that only their digits keep exact.
func isDecimal(t *engine.Type) bool {
	return t.ID == engine.TypeDecimal || t.ID == engine.TypeUBigInt || t.ID == engine.TypeUHugeInt || t.ID == engine.TypeBigNum
}

func storedType(t *engine.Type) (*engine.Type, udf.Type, error) {
	id := t.ID
	if as, isCast := storedAs[id]; isCast {
		id = as
	} else if id == engine.TypeDecimal && t.Width <= exactDigits {
		id = engine.TypeDouble
	}
	switch id {
	case engine.TypeList, engine.TypeArray:
		to, elem, err := storedType(t.Fields[0].Type)
		return &engine.Type{ID: engine.TypeList, Fields: []engine.Field{{Type: to}}}, udf.Type{Kind: udf.KindSeq, Elem: &elem}, err
	case engine.TypeMap:
		keyTo, key, keyErr := storedType(t.Fields[0].Type)
		elemTo, elem, elemErr := storedType(t.Fields[1].Type)
		return &engine.Type{ID: id, Fields: []engine.Field{{Type: keyTo}, {Type: elemTo}}},
			udf.Type{Kind: udf.KindMap, Key: &key, Elem: &elem}, cmp.Or(keyErr, elemErr)
	}
	kind, isStored := storedKinds[id]
	if !isStored {
		return nil, udf.Type{}, fmt.Errorf("the Redis sink has no exact form for this %s; %s", t, advice(id))
	}
	return &engine.Type{ID: id}, udf.Type{Kind: kind}, nil
}

func advice(id engine.TypeID) string {
	switch id {
	case engine.TypeStruct:
		return "select its fields as columns, or wrap the column in to_json()"
	case engine.TypeBlob:
		return "encode it with base64() or hex()"
	case engine.TypeDecimal:
		return "inside a collection, cast it to DOUBLE or VARCHAR"
	default:
		return "cast it to VARCHAR"
	}
}
