package scala

import (
	"unicode/utf8"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

const columnTypes = "columns hold String, Int, Boolean, Byte, Short, Long, Float, Double, Date, Timestamp, and Seq, Array or Map of these"

func isScalar(t *ir.Type) bool {
	return isPrimitive(t) && !t.Is(ir.Char) || t.Is(ir.String, ir.Date, ir.Timestamp)
}

// asArgument returns the type in which a value of the written type arrives:
// null may be wherever the JVM allows it, but not in a Map's keys.
func asArgument(t *ir.Type) *ir.Type {
	return mapType(t, "", func(t *ir.Type, _ string) {
		t.Nullable, t.Origin = isReference(t), ""
		if t.Is(ir.Map) {
			t.Args[0] = t.Args[0].NotNull()
		}
	})
}

// viewAsPassed gives a parameter's sequences the class Seq in the signature,
// and in the body the class that they have in Spark, where a Seq is a List.
func (c *checker) viewAsPassed(param *ir.Var, name string, onlyFromSpark bool) {
	passed := mapType(param.Type, "", func(t *ir.Type, _ string) {
		if t.Is(ir.Seq) && onlyFromSpark {
			t.Class = c.catalog.Class("scala.List").IR
		}
	})
	param.Type = mapType(param.Type, "", func(t *ir.Type, _ string) {
		if t.Slice() && !t.Is(ir.Array) {
			t.Class = ir.Seq
		}
	})
	if passed.String() != param.Type.String() {
		c.scope.bind(name, binding{value: valueOf(retype(&ir.Ref{Var: param}, passed))})
	}
}

// parameterColumn checks that a column can be passed as a t.
func (c *checker) parameterColumn(t *ir.Type, at syntax.Node) {
	switch {
	case t.Is(ir.Option):
		fail(at, "take the plain type, or its box, and wrap it with Option(...)", "Spark cannot pass an Option")
	case !isScalar(t) && !t.Slice() && !t.Is(ir.Map):
		fail(at, columnTypes, "%s is not a column type", t)
	}
	for _, arg := range t.Args {
		c.parameterColumn(arg, at)
	}
}

// column returns the type of the column that holds a result of type t.
func (c *checker) column(t *ir.Type, at syntax.Node) *ir.Type {
	var column *ir.Type
	switch {
	case isScalar(t):
		return unerasedType(t)
	case t.Is(ir.Nothing):
		fail(at, `add "targetType"`, "cannot tell the type of the result")
	case t.Is(ir.Option):
		column = ir.Of(ir.Option, c.column(t.Args[0], at))
	case c.ancestor(t, ir.Map) != nil:
		args := c.ancestor(t, ir.Map).Args
		column = ir.Of(ir.Map, c.column(args[0], at), c.column(args[1], at))
	case c.ancestor(t, ir.Seq) != nil:
		column = ir.Of(ir.Seq, c.column(c.ancestor(t, ir.Seq).Args[0], at))
	case c.hasMethod(t, "toColumn"):
		column = c.resolveInLibrary(c.overloads(t, "toColumn")[0].Result, nil)
	case t.Is(ir.Char):
		fail(at, "convert it with .toString", "a Char is not a column type")
	case t.Is(ir.Any):
		fail(at, "give every branch and element the same type", "the result has no single type")
	default:
		fail(at, columnTypes, "%s is not a column type", t)
	}
	if t.Nullable {
		return column.OrNull()
	}
	return column
}

// storable throws for a null that Spark cannot store: in a Some, or as a primitive.
func (c *checker) storable(e ir.Expr, at syntax.Node) ir.Expr {
	return c.with(e, at, func(x value) ir.Expr {
		fault := &ir.Throw{X: ir.Template(ir.Of(ir.Throwable), "jvm.ErrSomeNull")}
		return ir.Then([]ir.Expr{ir.When(isNull(x()), fault)}, held(x()))
	})
}

// plain returns t without origins, for use outside the entry.
func plain(t *ir.Type) *ir.Type {
	return mapType(t, "", func(t *ir.Type, _ string) { t.Origin = "" })
}

// sameColumn reports whether two types are stored alike, NULLs aside.
func sameColumn(a, b *ir.Type) bool {
	for a.Is(ir.Option) {
		a = a.Args[0]
	}
	for b.Is(ir.Option) {
		b = b.Args[0]
	}
	if a.Class != b.Class && (!a.Slice() || !b.Slice()) || len(a.Args) != len(b.Args) {
		return false
	}
	for i := range a.Args {
		if !sameColumn(a.Args[i], b.Args[i]) {
			return false
		}
	}
	return true
}

// ParseTypes reads comma-separated column types. A repeated one is a Seq.
func ParseTypes(text string) ([]*ir.Type, *ir.Error) {
	c := newUnit().checker(&entry{}, newFindings())
	var types []*ir.Type
	err, _ := attempt(func() {
		for _, written := range parseTypes(text) {
			t := plain(c.declared(written))
			types = append(types, mapType(c.column(t, written), "", func(t *ir.Type, _ string) { t.Nullable = t.Boxed }))
		}
	})
	return types, err
}

// ParseType reads one column type.
func ParseType(text string) (*ir.Type, *ir.Error) {
	types, err := ParseTypes(text)
	if err != nil {
		return nil, err
	}
	if len(types) != 1 {
		return nil, failure(syntax.Span{End: len(text)}, "", "expected one type")
	}
	return types[0], nil
}

// cutsText reports whether e may leave half of a surrogate pair in a String.
func cutsText(e ir.Expr) bool {
	return ir.Count(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Op:
			return e.Cuts || e.T.Is(ir.Char)
		case *ir.Call:
			return e.Func.Cuts || e.Type().Is(ir.Char)
		case *ir.Const:
			return !utf8.ValidString(e.Text)
		}
		return e.Type().Is(ir.Char)
	}) > 0
}
