package optimize

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

var unitsType = ir.Of(&ir.Class{Name: "Units", Go: "jvm.Units"})

// prepareIndexedStrings keeps charAt, substring and length from scanning in a
// loop, by preparing each string that the loop indexes before it starts.
func prepareIndexedStrings(place *ir.Expr) {
	var lets []ir.Expr
	if parts := repeatedParts(*place); parts != nil {
		for _, s := range indexedStrings(*place, parts) {
			var text ir.Expr = &ir.Ref{Var: s}
			if s.Type.Nullable {
				text = ir.Template(s.Type.NotNull(), "$0.V", text)
			}
			units := &ir.Var{Name: s.Name + "Units", Type: unitsType}
			lets = append(lets, &ir.Let{Var: units, Init: ir.Template(unitsType, "jvm.UnitsOf($mem, $0)", text)})
			for _, part := range parts {
				ir.Walk(part, func(inner *ir.Expr) { useUnits(inner, s, units) })
			}
		}
	}
	ir.Children(*place, prepareIndexedStrings)
	if lets != nil {
		*place = ir.Do(append(lets, *place)...)
	}
}

// repeatedParts returns what a loop evaluates each round, or nil for no loop.
func repeatedParts(e ir.Expr) []*ir.Expr {
	switch loop := e.(type) {
	case *ir.While:
		return []*ir.Expr{&loop.Cond, &loop.Body}
	case *ir.ForEach:
		return []*ir.Expr{&loop.Body}
	}
	return nil
}

func isCharAt(op *ir.Op) bool { return op.Name == "String.charAt" || op.Name == "String.apply" }
func isLength(op *ir.Op) bool { return op.Name == "String.length" || op.Name == "String.size" }

func isSubstring(op *ir.Op) bool { return op.Name == "String.substring" && len(op.Args) == 3 }

// receiverOf returns the val that op is called on, or nil.
func receiverOf(op *ir.Op) *ir.Var {
	receiver := op.Args[0]
	if unwrap, ok := receiver.(*ir.Unwrap); ok {
		receiver = unwrap.X
	}
	if ref, ok := receiver.(*ir.Ref); ok && !ref.Var.Mutable && ref.Var.Type.Is(ir.String) {
		return ref.Var
	}
	return nil
}

// indexedStrings lists the vals from outside a loop that it indexes.
func indexedStrings(loop ir.Expr, parts []*ir.Expr) (found []*ir.Var) {
	inside := declaredIn(loop)
	for _, part := range parts {
		ir.Walk(part, func(place *ir.Expr) {
			if op, ok := (*place).(*ir.Op); ok && (isCharAt(op) || isSubstring(op)) {
				if s := receiverOf(op); s != nil && !slices.Contains(found, s) && !inside[s] {
					found = append(found, s)
				}
			}
		})
	}
	return found
}

func useUnits(place *ir.Expr, s, units *ir.Var) {
	op, ok := (*place).(*ir.Op)
	if !ok || !isCharAt(op) && !isSubstring(op) && !isLength(op) || receiverOf(op) != s {
		return
	}
	direct := ir.Template(op.T, "$0.Length()", &ir.Ref{Var: units})
	if isCharAt(op) {
		direct.Go, direct.Args, direct.Throws = "$0.At($1)", append(direct.Args, op.Args[1]), true
	}
	if isSubstring(op) {
		direct.Go, direct.Args, direct.Throws = "$0.Substring($mem, $1, $2)", append(direct.Args, op.Args[1:]...), true
		direct.ExactMessage = true
	}
	*place = direct
	if unwrap, ok := op.Args[0].(*ir.Unwrap); ok && unwrap.Checked {
		*place = ir.Then([]ir.Expr{unwrap}, direct)
	}
}
