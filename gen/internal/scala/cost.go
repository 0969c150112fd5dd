package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
)

// What conversions cost when overloads compete. The order is Scala's: a number
// widens before it is boxed to Any, and a box goes to Any before it is unboxed.
const (
	costNull      = 1
	costStep      = 4
	costNarrow    = 40
	costImplicit  = 50
	costGeneric   = 60
	costAny       = 70
	costUnbox     = 80
	costInherited = 1000
	impossible    = 1 << 20
)

// implicit returns the library's conversion from one class to another, or nil.
func (c *checker) implicit(from, to *ir.Type) *catalog.Method {
	class := c.catalog.Of(to)
	if class == nil {
		return nil
	}
	var best *catalog.Method
	for _, m := range class.Statics["implicit"] {
		param := c.resolveInLibrary(m.Lists[0][0].Type, nil)
		if param.Class == from.Class {
			return m
		}
		if best == nil && widens(from, param) {
			best = m
		}
	}
	return best
}

// cost prices the conversion of a value of type from.
func (c *checker) cost(from, to *ir.Type) int {
	switch {
	case from.Never():
		return 0
	case to.Is(ir.Any, ir.Unit):
		return costAny
	case from.Is(ir.Nothing) && to.Nullable:
		return 0
	case from.Is(ir.Nothing) && isReference(to):
		return costNull
	case from.Erased && !to.Erased && isPrimitive(to):
		return c.cost(unerasedType(from), to)
	case from.Boxed && !to.Boxed && to.Primitive():
		return costUnbox + c.cost(ir.Of(from.Class), to)
	case from.Nullable != to.Nullable || from.Boxed != to.Boxed:
		return costNull + c.cost(ir.Of(from.Class, from.Args...), ir.Of(to.Class, to.Args...))
	case rank[from.Class] > 0 && widens(from, to):
		return costStep * (rank[to.Class] - rank[from.Class])
	case c.implicit(from, to) != nil:
		return costImplicit
	case to.Is(c.packed) && c.keyForm(from).Is(c.packed):
		return costStep + c.cost(c.keyForm(from).Args[0], to.Args[0])
	}
	ancestor := c.ancestor(from, to.Class)
	if ancestor == nil || len(ancestor.Args) != len(to.Args) {
		return impossible
	}
	total := 0
	for t := from; t != nil && t.Class != to.Class; t = c.parent(t) {
		total += costStep
	}
	for i, arg := range ancestor.Args {
		if to.Class.Mutable && arg.Class != to.Args[i].Class && !arg.Never() {
			return impossible
		}
		total += c.cost(arg, to.Args[i])
	}
	return total
}

func (c *checker) costOf(e ir.Expr, to *ir.Type) int {
	total := c.cost(e.Type(), to)
	if total < impossible {
		return total
	}
	if narrows(e, to) {
		return costNarrow
	}
	if branches(e) {
		total = costNarrow
		ir.Results(&e, func(result *ir.Expr) { total = max(total, c.costOf(*result, to)) })
	}
	return total
}

// narrows reports whether e is an Int literal that fits a smaller type.
func narrows(e ir.Expr, to *ir.Type) bool {
	literal, ok := e.(*ir.Const)
	if !ok || !literal.T.Is(ir.Int) || !to.NotNull().Is(ir.Byte, ir.Short, ir.Char) {
		return false
	}
	narrowed, ok := cast(e, ir.Of(to.Class)).(*ir.Const)
	return ok && narrowed.Int == literal.Int
}
