package optimize

import (
	"strconv"
	"unicode/utf8"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// opIn returns the Op that gives e its value, or nil.
func opIn(e ir.Expr) *ir.Op {
	op, _ := withoutRetype(e).(*ir.Op)
	return op
}

// skipView takes the entries that a Map's view would be made of, where it is
// only walked. They have distinct keys and are in order.
func skipView(e ir.Expr) ir.Expr {
	if walk, ok := e.(*ir.Op); ok && walk.Go == "$0.Entries($mem)" {
		if view := opIn(walk.Args[0]); view != nil && view.Name == "MapView.of" {
			return ir.Fold(&ir.Retype{Typed: walk.Typed, X: view.Args[0]})
		}
	}
	return e
}

var asciiSetType = ir.Of(&ir.Class{Name: "ASCIISet", Go: "jvm.ASCIISet"})

// tabulateChars turns a look-up in a constant Set of ASCII Chars into an index.
func tabulateChars(e ir.Expr) ir.Expr {
	lookup, ok := e.(*ir.Op)
	if !ok || lookup.Name != "Set.contains" && lookup.Name != "Set.apply" || !lookup.Args[1].Type().Is(ir.Char) || lookup.Args[1].Type().Nullable {
		return e
	}
	set, ok := lookup.Args[0].(*ir.Hoisted)
	if !ok {
		return e
	}
	made := opIn(set.Value)
	if made == nil || made.Name != "Set.of" || opIn(made.Args[0]) == nil || opIn(made.Args[0]).Name != ir.SliceLiteral {
		return e
	}
	var chars []byte
	for _, item := range opIn(made.Args[0]).Args {
		c, ok := item.(*ir.Const)
		if !ok || c.Int >= utf8.RuneSelf {
			return e
		}
		chars = append(chars, byte(c.Int))
	}
	table := &ir.Hoisted{Name: set.Name, Value: ir.Template(asciiSetType, "jvm.ASCIISetOf("+strconv.Quote(string(chars))+")")}
	return ir.Template(lookup.T, "$0.Has($1)", table, lookup.Args[1])
}
