package emit

import (
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// code is a Go expression.
type code struct {
	text       string
	precedence int
	// untyped marks a numeric constant, which takes its type from its use.
	untyped bool
}

func primary(text string) code { return code{text: text, precedence: token.HighestPrec} }

// compound is a composite literal. As an operand it gets its own brackets, since
// gofmt strips those around a whole condition when the literal's type is generic.
func compound(text string) code { return code{text: text} }

// atLeast returns the text, in brackets if it binds less tightly than precedence.
func (c code) atLeast(precedence int) string {
	if c.precedence < precedence {
		return "(" + c.text + ")"
	}
	return c.text
}

func (c code) selector(name string) code { return primary(c.atLeast(token.HighestPrec) + "." + name) }

func converted(t string, c code) code { return primary(t + "(" + c.text + ")") }

// typed gives a constant its type where Go would infer another.
func (*emitter) typed(c code, t *ir.Type) code {
	if c.untyped && !t.Is(ir.Double) && (!t.Is(ir.Int) || !strings.HasPrefix(c.text, "'")) {
		return converted(t.Go(), c)
	}
	return c
}

// inlinable reports whether x can be written with no statement before it.
func (e *emitter) inlinable(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.Lambda:
		return true
	case *ir.Const, *ir.Zero, *ir.Ref, *ir.Hoisted, *ir.Unary, *ir.Cast, *ir.Concat, *ir.MakeTuple, *ir.Field, *ir.Wrap, *ir.Holds, *ir.Retype:
	case *ir.Binary:
		if x.MayDivideByZero() {
			return false
		}
	case *ir.Unwrap:
		if x.Checked && !e.isChecked(x.X) {
			return false
		}
	case *ir.Op, *ir.Call, *ir.Apply:
		if op, ok := x.(*ir.Op); fallible(x) || isVoid(x) || ok && slices.Contains(e.mustHold(op, e.templateOf(op)), true) {
			return false
		}
	default:
		return false
	}
	ok := true
	var operands []ir.Expr
	ir.Children(x, func(child *ir.Expr) { ok, operands = ok && e.inlinable(*child), append(operands, *child) })
	test, isBinary := x.(*ir.Binary)
	return ok && (isBinary && isLogical(test) || !slices.Contains(e.mustPrecede(operands), true))
}

// mustPrecede tells which operands need a variable so that they keep their
// turn: Go promises little about the order inside an expression, and a later
// operand's statements run before all of it.
func (e *emitter) mustPrecede(operands []ir.Expr) []bool {
	first := make([]bool, len(operands))
	if len(operands) < 2 {
		return first
	}
	var later ir.Effects
	for i, operand := range slices.Backward(operands) {
		if ir.IsAtom(operand) {
			continue
		}
		own := ir.EffectsOf(operand)
		first[i] = later.Disturbs(own) || own.Disturbs(later) || own.Changes() && later.Leaves()
		later.Add(own)
	}
	return first
}

func (e *emitter) operands(list []ir.Expr, hold []bool) []code {
	first := e.mustPrecede(list)
	values := make([]code, len(list))
	for i, operand := range list {
		if _, isClosure := operand.(*ir.Lambda); !isClosure && (first[i] || hold != nil && hold[i]) {
			values[i] = e.held(operand)
		} else {
			values[i] = e.value(operand)
		}
	}
	return values
}

func texts(values []code) string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = value.text
	}
	return strings.Join(list, ", ")
}

// held computes x into a variable of its own.
func (e *emitter) held(x ir.Expr) code {
	v := e.temp(x)
	e.define(v, x)
	return primary(e.read(v))
}

// value returns x as a Go expression, after any statements that it needs.
func (e *emitter) value(x ir.Expr) code {
	if e.dead {
		return primary("_")
	}
	switch x := x.(type) {
	case *ir.Const:
		return literal(x)
	case *ir.Zero:
		if zero := zeroValue(x.T); zero == "nil" {
			return primary("(" + x.T.Go() + ")(nil)")
		} else if zero == "0" {
			return primary(x.T.Go() + "(0)")
		}
		return compound(zeroValue(x.T))
	case *ir.Ref:
		return primary(e.read(x.Var))
	case *ir.Hoisted:
		if _, empty := x.Value.(*ir.Zero); empty { // It has been worked out since.
			return e.value(x.Value)
		}
		return primary(e.hoist(x))
	case *ir.Retype:
		return e.value(x.X)
	case *ir.Binary:
		return e.binary(x, false)
	case *ir.Unary:
		return e.unary(x)
	case *ir.Cast:
		return e.cast(x)
	case *ir.Concat:
		return primary("jvm.Concat(" + e.mem + ", " + texts(e.operands(x.Parts, nil)) + ")")
	case *ir.MakeTuple:
		return e.tuple(x)
	case *ir.Field:
		return e.value(x.X).selector("V" + strconv.Itoa(x.Index+1))
	case *ir.Wrap:
		maker := "udf.Some"
		if x.T.Is(ir.Try) && !x.T.Nullable {
			maker = "scala.Success"
		}
		return converted(maker, e.typed(e.value(x.X), x.X.Type()))
	case *ir.Holds:
		return e.holds(x, "==")
	case *ir.Unwrap:
		return e.unwrap(x)
	case *ir.Lambda:
		return primary(e.closure(x, false))
	case *ir.Block:
		e.into(ir.Do(x.Stmts...), discard)
		return e.value(x.Value)
	case *ir.Build:
		if x.IsString() {
			return e.buildString(x)
		}
	case *ir.Op, *ir.Call, *ir.Apply:
		if !fallible(x) && !isVoid(x) {
			return e.call(x)
		}
	}
	if _, isChoice := x.(*ir.If); x.Type().Is(ir.Unit) || x.Type().Never() && !fallible(x) && !isChoice {
		e.into(x, discard)
		return primary("struct{}{}")
	}
	return e.held(x)
}

func (e *emitter) tuple(x *ir.MakeTuple) code {
	items := e.operands(x.Items, nil)
	if len(items) == 2 {
		return primary("scala.Pair(" + e.typed(items[0], x.T.Args[0]).text + ", " + e.typed(items[1], x.T.Args[1]).text + ")")
	}
	for i := range items {
		items[i].text = "V" + strconv.Itoa(i+1) + ": " + items[i].text
	}
	return compound(x.T.Go() + "{" + texts(items) + "}")
}

// holds tests for a value with "==", and for none with "!=".
func (e *emitter) holds(x *ir.Holds, op string) code {
	value := e.value(x.X)
	switch t := x.X.Type(); {
	case t.Is(ir.Try) && !t.Nullable:
		return code{text: value.selector("Err").text + " " + op + " nil", precedence: token.EQL.Precedence()}
	case op == "!=":
		return code{text: "!" + value.selector("Valid").text, precedence: token.UnaryPrec}
	}
	return value.selector("Valid")
}

func (e *emitter) isChecked(x ir.Expr) bool {
	ref, ok := x.(*ir.Ref)
	return ok && !ref.Var.Mutable && e.scope.checked(e.read(ref.Var))
}

func (e *emitter) unwrap(x *ir.Unwrap) code {
	if !x.Checked || e.isChecked(x.X) {
		return e.value(x.X).selector("V")
	}
	value := e.stable(x.X)
	e.throwIf("!"+value.selector("Valid").text, "jvm.ErrNullPointer")
	add(&e.scope.valid, value.text)
	return value.selector("V")
}

// stable returns x in a form that may be written twice.
func (e *emitter) stable(x ir.Expr) code {
	switch x.(type) {
	case *ir.Const, *ir.Zero:
	case *ir.Ref:
		return e.value(x)
	default:
		if ir.IsAtom(x) {
			return e.value(x)
		}
	}
	return e.held(x)
}

// call spells a call, without checking any error that it returns.
func (e *emitter) call(x ir.Expr) code {
	switch x := x.(type) {
	case *ir.Op:
		return e.expand(x, e.templateOf(x))
	case *ir.Apply:
		args := e.operands(x.Args, nil)
		return primary(e.read(x.Func) + "(" + texts(args) + ")")
	}
	call := x.(*ir.Call)
	name, list, spread := call.Func.GoName, call.Args, ""
	if call.Spread {
		last := len(list) - 1
		if loose, ok := list[last].(*ir.Op); ok && loose.Name == ir.SliceLiteral {
			list = slices.Concat(list[:last], loose.Args)
		} else {
			spread = "..."
		}
	}
	args := e.operands(list, nil)
	if call.Func.Mends || call.Func.ArenaName != "" && e.mem != "nil" {
		name, args = call.Func.ArenaName, append([]code{primary(e.mem)}, args...)
	}
	e.globals[name] = true
	return primary(name + "(" + texts(args) + spread + ")")
}
