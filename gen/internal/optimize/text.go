package optimize

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// writeHex turns the usual loop that prints a digest into one call.
func writeHex(e ir.Expr) ir.Expr {
	build, ok := e.(*ir.Build)
	if !ok || !build.IsString() {
		return e
	}
	loop, ok := onlyStatement(build.Body).(*ir.ForEach)
	if !ok || loop.Source.Type().Go() != "[]int8" {
		return e
	}
	if emit, ok := onlyStatement(loop.Body).(*ir.Emit); ok && emit.Sink == build.Sink {
		if digits := opIn(emit.Value); digits != nil && digits.Go == "jformat.HexByte($0)" && isRefTo(digits.Args[0], loop.Var) {
			return ir.Template(build.T, "(jutil.Hex{}).Format($mem, $0)", loop.Source)
		}
	}
	return e
}

// writeNumbers builds a concatenation piece by piece if it holds numbers, which
// then need no strings of their own.
func writeNumbers(place *ir.Expr) {
	if emit, ok := (*place).(*ir.Emit); ok && emit.Sink.Type.Is(ir.String) {
		ir.Children(emit.Value, writeNumbers)
		return
	}
	ir.Children(*place, writeNumbers)
	isNumber := func(part ir.Expr) bool {
		op, ok := part.(*ir.Op)
		return ok && (op.Name == "Int.toString" || op.Name == "Long.toString" || op.Name == "Double.toString")
	}
	if text, ok := (*place).(*ir.Concat); ok && slices.ContainsFunc(text.Parts, isNumber) {
		sink := &ir.Var{Type: text.Type(), Mutable: true, Synthetic: true}
		*place = &ir.Build{Typed: ir.Typed{T: sink.Type}, Sink: sink, Body: &ir.Emit{Sink: sink, Value: text}}
	}
}
