package emit

import (
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// function is the state of the Go function being written.
type function struct {
	out    lines
	result *ir.Type
	// void functions return at most an error.
	throws, void bool
	// mem spells the arena.
	mem   string
	scope *scope
	// dead says that the current point cannot be reached.
	dead     bool
	handler  *handler
	enclosed []*breakable
	labels   map[string]bool
}

// lines is a function's text. A line can be filled in later, as a label is.
type lines struct{ list []string }

func (l *lines) String() string {
	var text strings.Builder
	for _, line := range l.list {
		if line != "" {
			text.WriteString(line + "\n")
		}
	}
	return text.String()
}

// gap leaves room for a line and returns its index.
func (e *emitter) gap() int {
	e.out.list = append(e.out.list, "")
	return len(e.out.list) - 1
}

func (e *emitter) write(text string) {
	at := e.gap()
	e.out.list[at] = text
}

func (e *emitter) line(parts ...string) {
	if !e.dead {
		at := e.gap()
		e.out.list[at] = strings.Join(parts, "")
	}
}

// leave writes a statement after which nothing runs.
func (e *emitter) leave(parts ...string) {
	e.line(parts...)
	e.dead = true
}

// nested writes the inside of a block, and reports whether its end is reached.
func (e *emitter) nested(write func()) bool {
	e.scope = &scope{parent: e.scope}
	write()
	reached := !e.dead
	e.scope, e.dead = e.scope.parent, false
	return reached
}

type destinationKind uint8

const (
	discarded destinationKind = iota
	returned
	assigned
)

// destination is what becomes of a value.
type destination struct {
	kind destinationKind
	v    *ir.Var
	// blank says that v holds its zero value and that the value does not read it.
	blank bool
}

var discard = destination{}

// into writes the statements that compute x and take it to d.
func (e *emitter) into(x ir.Expr, d destination) {
	if e.dead {
		return
	}
	if d.kind == assigned && e.dropped[d.v] {
		d = discard
	}
	switch x := x.(type) {
	case *ir.Block:
		for _, stmt := range x.Stmts {
			e.into(stmt, discard)
		}
		e.into(x.Value, d)
	case *ir.If:
		if d.kind == discarded && ir.EffectsOf(x).Pure() {
			return
		}
		e.choice(x, d)
	case *ir.Labeled:
		e.labeled(x, d)
	case *ir.Catch:
		e.catch(x, d)
	case *ir.Exit:
		e.exit(x)
	case *ir.Continue:
		e.leave("continue", e.labelOf(e.loopOf(x.Loop), true))
	case *ir.Throw:
		if exception := e.value(x.X); !e.dead {
			e.throw(exception.text, ir.IsAtom(x.X))
		}
	case *ir.Retype:
		e.into(x.X, d)
	case *ir.Binary:
		if d.kind == returned && isLogical(x) && !e.inlinable(x.R) {
			e.choice(asChoice(x), d)
		} else {
			e.deliver(x, d)
		}
	case *ir.Let, *ir.Assign, *ir.While, *ir.ForEach, *ir.Emit:
		e.statement(x)
		e.deliver(ir.NoOp(), d)
	default:
		e.deliver(x, d)
	}
}

func (e *emitter) statement(x ir.Expr) {
	switch x := x.(type) {
	case *ir.Let:
		e.define(x.Var, x.Init)
	case *ir.Assign:
		e.assign(x)
	case *ir.While:
		e.while(x)
	case *ir.ForEach:
		e.forEach(x)
	case *ir.Emit:
		e.emit(x)
	}
}

// deliver takes an expression that is not control flow to d.
func (e *emitter) deliver(x ir.Expr, d destination) {
	if isVoid(x) && d.kind != discarded {
		e.effects(x)
		x = ir.NoOp()
	}
	switch d.kind {
	case discarded:
		e.effects(x)
	case returned:
		switch {
		case fallible(x) && e.handler == nil:
			e.leave("return ", e.call(x).text)
		case e.throws:
			e.leave("return ", e.value(x).text, ", nil")
		default:
			e.leave("return ", e.value(x).text)
		}
	case assigned:
		if !d.blank || !isZero(x) {
			e.update(d.v, x)
		}
	}
}

func isZero(x ir.Expr) bool {
	c, isConst := x.(*ir.Const)
	_, zero := x.(*ir.Zero)
	return zero || isConst && literal(c).text == zeroValue(c.T) || isConst && literal(c).text == "0.0"
}

// isVoid reports whether x is a Go call with no result but perhaps an error.
func isVoid(x ir.Expr) bool {
	_, isOp := x.(*ir.Op)
	apply, isApply := x.(*ir.Apply)
	return x.Type().Is(ir.Unit) && (isOp || isApply && apply.Func.Closure != nil)
}

// fallible reports whether x is a Go call that also returns an error.
func fallible(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.Op:
		return x.Throws
	case *ir.Call:
		return x.Func.Throws
	case *ir.Apply:
		return x.Func.CallEffects().Throws
	}
	return false
}

// effects evaluates x for what it does.
func (e *emitter) effects(x ir.Expr) {
	if ir.EffectsOf(x).Pure() {
		return
	}
	var own ir.Effects
	own.AddOwn(x)
	switch x := x.(type) {
	case *ir.Build:
		delete(e.sinks, x.Sink)
		e.into(x.Body, discard)
		return
	case *ir.Unwrap, *ir.Binary:
		if test, ok := x.(*ir.Binary); ok && isLogical(test) {
			e.into(asChoice(test), discard)
			return
		}
		if own.Throws {
			e.value(x)
			return
		}
	}
	switch {
	case fallible(x) && isVoid(x):
		e.check("err := " + e.call(x).text + "; err != nil")
	case fallible(x):
		e.check("_, err := " + e.call(x).text + "; err != nil")
	case !own.Pure():
		text := e.call(x).text
		if op, ok := x.(*ir.Op); ok && !isVoid(x) && !shapeOf(op.Go).statement {
			text = "_ = " + text
		}
		e.line(text)
	default:
		ir.Children(x, func(child *ir.Expr) { e.into(*child, discard) })
	}
}

// define declares v and gives it its first value.
func (e *emitter) define(v *ir.Var, init ir.Expr) {
	if e.dropped[v] {
		e.into(init, discard)
		return
	}
	if v.Name == "" {
		v.Name = nameFor(init, false)
	}
	switch x := init.(type) {
	case *ir.Block:
		e.into(ir.Do(x.Stmts...), discard)
		e.define(v, x.Value)
		return
	case *ir.Retype:
		e.define(v, x.X)
		return
	case *ir.Zero:
		e.declareBlank(v)
		return
	case *ir.Lambda:
		text := e.closure(x, v.Closure != nil && x.T.Args[len(x.T.Args)-1].Is(ir.Unit))
		e.line(e.local(v), " := ", text)
		return
	case *ir.Build:
		if !x.IsString() {
			e.buildSlice(x, v)
			return
		}
	case *ir.Binary:
		if isLogical(x) && !e.inlinable(x.R) {
			e.defineLogical(v, x)
			return
		}
	case *ir.If, *ir.Labeled, *ir.Catch:
		if choice, ok := x.(*ir.If); ok && isZero(choice.Then) && !isZero(choice.Else) && len(e.chain(choice)) == 1 {
			x = &ir.If{Typed: choice.Typed, Cond: ir.Not(choice.Cond), Then: choice.Else, Else: choice.Then}
		}
		e.declareBlank(v)
		e.into(x, destination{assigned, v, true})
		return
	}
	if fallible(init) && !isVoid(init) {
		call := e.call(init).text
		e.line(e.local(v), ", err := ", call)
		e.check("err != nil")
		return
	}
	value := e.value(init)
	if value.untyped && isZero(init) && !v.Type.Is(ir.Double) {
		e.declareBlank(v)
		return
	}
	e.line(e.local(v), " := ", e.typed(value, v.Type).text)
}

func (e *emitter) blankDeclaration(v *ir.Var) string { return "var " + e.name(v) + " " + v.Type.Go() }

func (e *emitter) declareBlank(v *ir.Var) {
	e.local(v)
	e.line(e.blankDeclaration(v))
}

func (e *emitter) assign(x *ir.Assign) {
	switch x.Value.(type) {
	case *ir.Labeled, *ir.Catch: // These may set their variable before they are done.
		if !e.dropped[x.Var] {
			e.update(x.Var, x.Value)
			return
		}
	}
	e.into(x.Value, destination{kind: assigned, v: x.Var})
}

// update writes v = x, in Go's shortest form.
func (e *emitter) update(v *ir.Var, x ir.Expr) {
	isSelf := func(x ir.Expr) bool {
		ref, ok := x.(*ir.Ref)
		return ok && ref.Var == v
	}
	op, ok := x.(*ir.Binary)
	switch {
	case isSelf(x):
	case !ok || !isSelf(op.L) || !hasShortForm(op) || ir.EffectsOf(op.R).Disturbs(ir.EffectsOf(op.L)):
		value := e.value(x)
		if last := len(e.out.list) - 1; last >= 0 && !e.dead && e.out.list[last] == e.blankDeclaration(v) && ir.Uses(x, v) == 0 && !v.Type.Is(ir.Function) {
			e.out.list[last] = e.name(v) + " := " + e.typed(value, v.Type).text
			return
		}
		e.line(e.name(v), " = ", value.text)
	default:
		if step := e.value(op.R).text; step == "1" && (op.Op == "+" || op.Op == "-") {
			e.line(e.read(v), op.Op, op.Op)
		} else {
			e.line(e.read(v), " ", op.Op, "= ", step)
		}
	}
}

func hasShortForm(op *ir.Binary) bool {
	switch op.Op {
	case "*", "/", "%":
		return op.T.Is(ir.Int, ir.Long) && !op.MayDivideByZero()
	case "+", "-", "&", "|", "^":
		return true
	}
	return false
}
