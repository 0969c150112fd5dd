package emit

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// breakable is a loop or a switch that is being written.
type breakable struct {
	loop ir.Expr
	// labelAt is the line kept for its label.
	labelAt int
	label   string
	broken  bool
}

// exit is how the current function leaves a Labeled.
type exit struct {
	to destination
	// With loop set, leaving is a break; otherwise a return or a goto.
	loop  ir.Expr
	label string
}

func (e *emitter) newLabel(base string) string {
	label := numbered(base, func(name string) bool { return e.labels[name] })
	e.labels[label] = true
	return label
}

func (e *emitter) loopOf(loop ir.Expr) *breakable {
	return e.enclosed[slices.IndexFunc(e.enclosed, func(b *breakable) bool { return b.loop == loop })]
}

// labelOf returns what must follow break or continue to mean b.
func (e *emitter) labelOf(b *breakable, continues bool) string {
	inner := e.enclosed[slices.Index(e.enclosed, b)+1:]
	if !slices.ContainsFunc(inner, func(other *breakable) bool { return other.loop != nil || !continues }) {
		return ""
	}
	if b.label == "" {
		b.label = e.newLabel("search")
		e.out.list[b.labelAt] = b.label + ":"
	}
	return " " + b.label
}

func (e *emitter) loop(x ir.Expr, head func() string, body func()) *breakable {
	b := &breakable{loop: x, labelAt: e.gap()}
	e.enclosed = append(e.enclosed, b)
	e.nested(func() {
		e.line("for ", head(), " {")
		body()
	})
	e.enclosed = e.enclosed[:len(e.enclosed)-1]
	if last := len(e.out.list) - 1; e.out.list[last] == "continue" {
		e.out.list[last] = ""
	}
	e.line("}")
	return b
}

func (e *emitter) while(x *ir.While) {
	// The tests that need statements move into the body.
	var head ir.Expr = ir.BoolConst(true)
	var tests []ir.Expr
	var split func(cond ir.Expr)
	split = func(cond ir.Expr) {
		if both, ok := cond.(*ir.Binary); ok && both.Op == "&&" {
			split(both.L)
			split(both.R)
		} else if tests == nil && e.inlinable(cond) {
			head = ir.And(head, cond)
		} else {
			tests = append(tests, cond)
		}
	}
	split(x.Cond)
	endless := ir.IsBool(head, true)
	b := e.loop(x, func() string {
		if endless {
			return ""
		}
		return e.condition(head)
	}, func() {
		for _, test := range tests {
			if stop := e.condition(ir.Not(test)); !e.dead {
				e.line("if ", stop, " {\nbreak\n}")
				endless = false
			}
		}
		e.into(x.Body, discard)
	})
	e.dead = endless && !b.broken
}

func (e *emitter) forEach(x *ir.ForEach) {
	if op, ok := x.Source.(*ir.Op); ok && e.plainLoop(x, op) {
		return
	}
	var source code
	clause := "_, "
	if op, ok := x.Source.(*ir.Op); ok && op.Each != "" {
		source, clause = e.expand(op, op.Each), ""
		if from, ok := op.Args[0].(*ir.Const); ok && from.Int == 0 && op.Name == "Int.until" && len(op.Args) == 2 && e.inlinable(op) {
			source = e.typed(e.value(op.Args[1]), x.Var.Type)
		}
	} else {
		source = e.value(x.Source)
	}
	if e.dead {
		return
	}
	e.loop(x, func() string {
		if e.dropped[x.Var] {
			return "range " + inHeader(source)
		}
		return clause + e.local(x.Var) + " := range " + inHeader(source)
	}, func() { e.into(x.Body, discard) })
}

// searchLoop returns the loop that holds all of x's exits and is followed only
// by a value that can be set beforehand.
func searchLoop(x *ir.Labeled) (before []ir.Expr, loop, otherwise ir.Expr) {
	stmts, otherwise := []ir.Expr{x.Body}, ir.NoOp()
	if block, ok := x.Body.(*ir.Block); ok {
		if stmts, otherwise = block.Stmts, block.Value; otherwise.Type().Is(ir.Unit) && !ir.IsNoOp(otherwise) {
			stmts, otherwise = append(slices.Clip(stmts), otherwise), ir.NoOp()
		}
	}
	before, loop = stmts[:len(stmts)-1], stmts[len(stmts)-1]
	switch loop.(type) {
	case *ir.While, *ir.ForEach:
		if ir.IsAtom(otherwise) && !slices.Contains(ir.EffectsOf(ir.Do(before...)).Jumps, ir.Expr(x)) {
			return before, loop, otherwise
		}
	}
	return nil, nil, nil
}

func (e *emitter) labeled(x *ir.Labeled, d destination) {
	target := &exit{to: d}
	e.exits[x] = target
	if d.kind == returned {
		e.into(x.Body, d)
		return
	}
	if before, loop, otherwise := searchLoop(x); loop != nil && (d.blank || d.kind == discarded) {
		e.into(ir.Then(before, otherwise), d)
		target.loop, target.to.blank = loop, d.blank && isZero(otherwise)
		e.into(loop, discard)
		return
	}
	e.jumpable(&target.label, func() { e.into(x.Body, d) })
}

// jumpable writes body, and after it the label that it has set, if any. Go
// forbids a goto over a declaration, so the body then gets its own block.
func (e *emitter) jumpable(label *string, body func()) {
	start := e.gap()
	valid := e.scope.valid
	e.scope.valid = nil
	e.scope.parent = &scope{parent: e.scope.parent, valid: valid}
	body()
	e.scope.parent, e.scope.valid = e.scope.parent.parent, valid
	if *label != "" {
		if last := len(e.out.list) - 1; e.out.list[last] == "goto "+*label && slices.Index(e.out.list, "goto "+*label) < last {
			e.out.list[last] = ""
		}
		e.out.list[start], e.dead = "{", false
		e.line("}\n", *label, ":\n;")
	}
}

func (e *emitter) exit(x *ir.Exit) {
	target := e.exits[x.From]
	if e.into(x.Value, target.to); e.dead {
		return
	}
	if target.loop != nil {
		b := e.loopOf(target.loop)
		b.broken = true
		e.leave("break", e.labelOf(b, false))
		return
	}
	if target.label == "" {
		target.label = e.newLabel("done")
	}
	e.leave("goto ", target.label)
}
