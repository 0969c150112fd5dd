// Package column maps the types in a UDF's signature to column types, and to
// the codecs that move values between the two.
package column

import (
	"fmt"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Column is a parameter or a result.
type Column struct {
	// Value is the type that the function has, and Type that of the column.
	Value *ir.Type
	Type  udf.Type
}

var kinds = map[*ir.Class]udf.Kind{
	ir.String: udf.KindString, ir.Int: udf.KindInt, ir.Boolean: udf.KindBoolean, ir.Byte: udf.KindByte,
	ir.Short: udf.KindShort, ir.Long: udf.KindLong, ir.Float: udf.KindFloat, ir.Double: udf.KindDouble,
	ir.Date: udf.KindDate, ir.Timestamp: udf.KindTimestamp,
	ir.GoInt: udf.KindLong, ir.GoTime: udf.KindTimestamp,
	ir.Seq: udf.KindSeq, ir.Array: udf.KindSeq, ir.Map: udf.KindMap, ir.GoMap: udf.KindMap,
}

// narrowKinds are what a config may declare for a Go type in place of its kind.
var narrowKinds = map[*ir.Class]udf.Kind{ir.GoInt: udf.KindInt, ir.GoTime: udf.KindDate}

// Of returns the column that holds values of type t, if there is one.
func Of(t *ir.Type) (Column, bool) {
	typ, ok := typeOf(t)
	return Column{Value: t, Type: typ}, ok
}

func typeOf(t *ir.Type) (udf.Type, bool) {
	if t.Is(ir.Option, ir.GoPointer) {
		return typeOf(t.Args[0])
	}
	kind, ok := kinds[t.Class]
	typ := udf.Type{Kind: kind}
	for _, arg := range t.Args {
		child, childOK := typeOf(arg)
		typ.Key, typ.Elem, ok = typ.Elem, &child, ok && childOK
	}
	return typ, ok
}

// Declare makes c a column of the type that the config declares, if its values
// can be stored so.
func (c *Column) Declare(declared udf.Type) bool {
	if !fits(c.Value, declared) {
		return false
	}
	c.Type = declared
	return true
}

func fits(t *ir.Type, typ udf.Type) bool {
	switch {
	case t.Is(ir.Option, ir.GoPointer):
		return fits(t.Args[0], typ)
	case typ.Kind != kinds[t.Class] && typ.Kind != narrowKinds[t.Class]:
		return false
	}
	return (typ.Key == nil || fits(t.Args[0], *typ.Key)) && (typ.Elem == nil || fits(t.Args[len(t.Args)-1], *typ.Elem))
}

// Field names the slice of a [udf.Vector] that holds the column's values, if
// they are stored as they are. That includes the V of a nullable scalar.
func (c Column) Field() (field string, nullable, ok bool) {
	t, nullable := c.Value, c.Value.Nullable
	if t.Is(ir.Option) && !nullable && !t.Args[0].Nullable {
		t, nullable = t.Args[0], true
	}
	return c.Type.Kind.String() + "s", nullable, len(t.Args) == 0 && !t.Is(ir.GoInt, ir.GoTime)
}

// Codec returns a Go expression for the column's [udf.Codec].
func (c Column) Codec() string {
	t := c.Value
	inner := func(arg int, typ *udf.Type) string { return Column{t.Args[arg], *typ}.Codec() }
	switch {
	case t.Nullable:
		return "udf.NullOf(" + Column{t.NotNull(), c.Type}.Codec() + ")"
	case t.Erased:
		return "udf.ZeroForNull(udf." + t.Class.Name + ")"
	case t.Is(ir.Option):
		return "udf.NullOf(" + inner(0, &c.Type) + ")"
	case t.Is(ir.GoPointer):
		return "udf.PointerTo(" + inner(0, &c.Type) + ")"
	case t.Is(ir.Seq, ir.Array):
		return "udf." + t.Class.Name + "Of(" + inner(0, c.Type.Elem) + ")"
	case t.Is(ir.GoMap):
		return fmt.Sprintf("udf.MapOf(%s, %s)", inner(0, c.Type.Key), inner(1, c.Type.Elem))
	case t.Is(ir.Map):
		return fmt.Sprintf("udf.MapAs(%s, %s, scala.Fill, %s.Columns)", inner(0, c.Type.Key), inner(1, c.Type.Elem), t.Go())
	case t.Is(ir.GoInt):
		return "udf.IntAs" + c.Type.Kind.String()
	case t.Is(ir.GoTime):
		return "udf.TimeAs" + c.Type.Kind.String()
	case t.Is(ir.Date):
		return "udf.Day"
	case t.Is(ir.Timestamp):
		return "udf.Instant"
	}
	return "udf." + t.Class.Name
}

// Implied reports whether the column's Go type is a [udf.Value], and the column
// has the type that this implies.
func (c Column) Implied() bool {
	if typ, _ := typeOf(c.Value); !typ.Equal(c.Type) {
		return false
	}
	t := c.Value
	if t.Is(ir.Seq, ir.Array) {
		return isScalar(t.Args[0]) || !t.Nullable && isScalarOrNull(t.Args[0])
	}
	if t.Is(ir.GoMap) {
		return !t.Nullable && t.Args[0].Is(ir.String) && isScalar(t.Args[1])
	}
	return isScalarOrNull(t)
}

func isScalar(t *ir.Type) bool { return len(t.Args) == 0 && !t.Nullable }

func isScalarOrNull(t *ir.Type) bool {
	return len(t.Args) == 0 || t.Is(ir.Option, ir.GoPointer) && !t.Nullable && isScalar(t.Args[0])
}
