package optimize

import "github.com/udfgen/udfgen/gen/internal/ir"

var onceClass = &ir.Class{Name: "Once", Go: "func() ($0, error)"}

// callOnce makes a call that may throw, but has only constant operands, keep its
// outcome from the first row that reaches it.
func (h *hoister) callOnce(place *ir.Expr, name string) {
	op, ok := (*place).(*ir.Op)
	unfit := func(t *ir.Type) bool { return t.Class.Mutable || t.Is(ir.Function, ir.Unit, ir.Nothing) }
	if !ok || !op.Throws || op.Random || op.Mutates || len(op.Args) == 0 || op.T.Contains(unfit) {
		return
	}
	call := *op
	call.Args = nil
	for _, arg := range op.Args {
		if ref, ok := arg.(*ir.Ref); ok {
			arg = h.constants[ref.Var]
		}
		_, isConst := arg.(*ir.Const)
		if _, isHoisted := arg.(*ir.Hoisted); !isConst && !isHoisted || arg.Type().Contains(unfit) {
			return
		}
		call.Args = append(call.Args, arg)
	}
	body := &ir.Lambda{Typed: ir.Typed{T: ir.Of(ir.Function, op.T)}, Body: &call, Effects: ir.Effects{Throws: true}}
	if name == "" {
		name = "constant"
	}
	once := &ir.Hoisted{Name: name, Value: ir.Template(ir.Of(onceClass, op.T), "sync.OnceValues($0)", body)}
	*place = &ir.Op{Typed: op.Typed, Go: "$0()", Args: []ir.Expr{once}, Throws: true, Severe: op.Severe, ExactMessage: op.ExactMessage}
}
