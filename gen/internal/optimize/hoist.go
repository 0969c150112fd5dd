package optimize

import (
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

var indexes = regexp.MustCompile(`\$\d+\[`)

type hoister struct {
	// constants are the vals whose value is a literal or is hoisted.
	constants map[*ir.Var]ir.Expr
	// sharesArrays says that no array is changed or handed to the caller.
	sharesArrays bool
	hoisted      []*ir.Hoisted
}

// hoistConstants moves tables, patterns and whatever else depends on no row
// into package variables.
func hoistConstants(f *ir.Func) []*ir.Hoisted {
	h := hoister{constants: map[*ir.Var]ir.Expr{}, sharesArrays: !writesHeap(f.Body) && !f.Result.Contains((*ir.Type).Slice)}
	h.sharesArrays = h.sharesArrays || f.Constant
	h.visit(&f.Body, "")
	return h.hoisted
}

func (h *hoister) visit(place *ir.Expr, name string) {
	switch e := (*place).(type) {
	case *ir.Ref:
		if constant, ok := h.constants[e.Var].(*ir.Hoisted); ok {
			*place = constant
		}
		return
	case *ir.Let:
		if !e.Var.Synthetic {
			name = e.Var.Name
		}
		h.visit(&e.Init, name)
		switch e.Init.(type) {
		case *ir.Const, *ir.Hoisted:
			if !e.Var.Mutable {
				h.constants[e.Var] = e.Init
			}
		}
		return
	}
	if !h.worthHoisting(*place) {
		ir.Children(*place, func(child *ir.Expr) { h.visit(child, "") })
		h.callOnce(place, name)
		return
	}
	ir.Walk(place, func(inner *ir.Expr) {
		if ref, ok := (*inner).(*ir.Ref); ok && h.constants[ref.Var] != nil {
			*inner = h.constants[ref.Var]
		}
	})
	constant := &ir.Hoisted{Name: name, Value: *place}
	*place, h.hoisted = constant, append(h.hoisted, constant)
}

func (h *hoister) worthHoisting(e ir.Expr) bool {
	t := e.Type()
	unfit := func(t *ir.Type) bool {
		return t.Is(ir.Function, ir.Unit) || t.Class.Mutable && (!t.Is(ir.Array) || !h.sharesArrays)
	}
	if t.Primitive() || t.Is(ir.Nothing, ir.GoInt, ir.Try) || t.Contains(unfit) {
		return false
	}
	declared, costly := map[*ir.Var]bool{}, false
	// An index or a divisor is safe only behind its test, which comes along if
	// the operand is declared inside e.
	isOwn := func(operand ir.Expr) bool {
		return ir.Count(operand, func(ref *ir.Ref) bool { return declared[ref.Var] }) > 0
	}
	var closed func(e ir.Expr) bool
	closed = func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Ref:
			return declared[e.Var] || h.constants[e.Var] != nil
		case *ir.Apply:
			if !declared[e.Func] {
				return false
			}
		case *ir.Binary:
			if e.NonZero && !isOwn(e.R) {
				return false
			}
		case *ir.While: // It may be long, or never reached.
			return false
		case *ir.Op:
			if e.T.Class.Elements == ir.Counted || indexes.MatchString(e.Go) && !slices.ContainsFunc(e.Args, isOwn) {
				return false
			}
			costly = costly || strings.ContainsAny(e.Go, "({")
		case *ir.Concat, *ir.Build:
			costly = true
		case *ir.Call:
			costly = costly || !e.Func.Constant
		case *ir.Let:
			declared[e.Var] = true
		case *ir.ForEach:
			declared[e.Var] = true
		case *ir.Catch:
			declared[e.Var] = true
		case *ir.Lambda:
			for _, param := range e.Params {
				declared[param] = true
			}
		}
		ok := true
		ir.Children(e, func(child *ir.Expr) { ok = ok && closed(*child) })
		return ok
	}
	if !closed(e) || !costly {
		return false
	}
	effects := ir.EffectsOf(e)
	effects.WritesHeap = false // All that it changes is its own.
	return effects.Pure() && (!effects.ReadsHeap || h.sharesArrays || !writesHeap(e))
}
