package emit

import (
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// maxRepeated is the size of the largest handler that is written out at each
// place that throws.
const maxRepeated = 12

// handler is the catch that a throw at the current point reaches.
type handler struct {
	*ir.Catch
	to    destination
	outer *handler
	// scope is that of the try's body. A check there puts the rest of the body
	// in an else; a deeper one jumps to label.
	scope *scope
	elses int
	label string
	// resumes says that some run of the handler ends normally.
	resumes bool
}

func throwSites(x ir.Expr) int {
	return ir.Count(x, func(x ir.Expr) bool {
		var own ir.Effects
		own.AddOwn(x)
		return own.Throws
	})
}

func (e *emitter) catch(x *ir.Catch, d destination) {
	// Each copy of a handler that throws in two places would double the outer handler's.
	multiplies := e.handler != nil && throwSites(x.Handler) > 1
	if (multiplies || ir.Size(x.Handler) > maxRepeated) && throwSites(x.Body) > 1 {
		e.sharedCatch(x, d)
		return
	}
	h := &handler{Catch: x, to: d, outer: e.handler, scope: e.scope}
	if d.blank && ir.Count(x.Body, func(*ir.Labeled) bool { return true }) > 0 {
		h.to.blank = false // A search may have set the variable before it threw.
	}
	e.jumpable(&h.label, func() {
		e.handler = h
		e.into(x.Body, d)
		e.handler = h.outer
		for range h.elses {
			e.write("}")
		}
		e.dead = e.dead && !h.resumes
	})
}

// sharedCatch writes a large handler once, after the body.
func (e *emitter) sharedCatch(x *ir.Catch, d destination) {
	if e.aides[x] == nil {
		e.aides[x] = &ir.Var{Name: "failure", Type: x.Var.Type, Mutable: true}
	}
	failure := e.aides[x]
	e.define(failure, ir.ZeroOf(failure.Type))
	body := x.Body
	switch d.kind {
	case assigned:
		body = &ir.Assign{Var: d.v, Value: body}
	case returned:
		result := &ir.Labeled{}
		e.exits[result], body = &exit{to: d}, &ir.Exit{From: result, Value: body}
	}
	e.catch(&ir.Catch{Body: body, Var: x.Var, Handler: &ir.Assign{Var: failure, Value: &ir.Ref{Var: x.Var}}}, discard)
	e.standIns[x.Var] = e.read(failure)
	if d.blank = false; d.kind == returned {
		e.into(x.Handler, d)
	} else if !e.dead {
		e.line("if ", e.read(failure), " != nil {")
		e.nested(func() { e.into(x.Handler, d) })
		e.line("}")
	}
}

// check throws err if cond holds.
func (e *emitter) check(cond string) { e.throwIf(cond, "err") }

func (e *emitter) throwIf(cond, exception string) {
	if e.dead {
		return
	}
	h := e.handler
	opening := e.gap()
	e.out.list[opening] = "if " + cond + " {"
	if h == nil || h.scope != e.scope {
		e.nested(func() { e.throw(exception, true) })
		e.line("}")
		return
	}
	if !e.nested(func() { e.recover(exception, true) }) {
		e.line("}")
		return
	}
	h.elses, h.resumes = h.elses+1, true
	if test, ok := strings.CutSuffix(cond, "err != nil"); ok && len(e.out.list) == opening+1 {
		e.out.list[opening] = "if " + test + "err == nil {"
	} else {
		e.line("} else {")
	}
}

// throw leaves with an exception, whose text may be repeated if it is simple.
func (e *emitter) throw(exception string, simple bool) {
	h := e.handler
	switch {
	case h != nil:
		if e.recover(exception, simple); e.dead {
			return
		}
		if h.label == "" {
			h.label = e.newLabel("caught")
		}
		e.leave("goto ", h.label)
	case !e.throws: // Only a dead handler throws in a function that cannot.
		e.leave("panic(", exception, ")")
	case e.void:
		e.leave("return ", exception)
	default:
		e.leave("return ", zeroValue(e.result), ", ", exception)
	}
}

// recover runs the current handler here.
func (e *emitter) recover(exception string, simple bool) {
	h := e.handler
	e.handler = h.outer
	defer func() { e.handler = h }()
	if ir.Uses(h.Handler, h.Var) > 0 {
		// The handler's own calls would declare err again.
		if simple && (exception != "err" || ir.Count(h.Handler, fallible) == 0) {
			e.standIns[h.Var] = exception
		} else if delete(e.standIns, h.Var); !e.dropped[h.Var] {
			e.line(e.local(h.Var), " := ", exception)
		}
	}
	e.into(h.Handler, h.to)
}
