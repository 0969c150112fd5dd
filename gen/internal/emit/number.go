package emit

import (
	"go/token"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

func literal(c *ir.Const) code {
	var text string
	switch {
	case c.T.Is(ir.String):
		if strings.ContainsAny(c.Text, `\"`) && strconv.CanBackquote(c.Text) {
			return primary("`" + c.Text + "`")
		}
		return primary(strconv.Quote(c.Text))
	case c.T.Is(ir.Boolean):
		return primary(strconv.FormatBool(c.Int != 0))
	case c.T.Is(ir.Float, ir.Double):
		if special := specialFloat(c.Float); special != "" && c.T.Is(ir.Float) {
			return converted("float32", primary(special))
		} else if special != "" {
			return primary(special)
		}
		text = floatText(c)
	case c.Char && c.T.Is(ir.Char, ir.Int) && utf8.ValidRune(rune(c.Int)):
		text = strconv.QuoteRune(rune(c.Int))
	case c.Hex && c.Int >= 0:
		text = "0x" + strings.ToUpper(strconv.FormatInt(c.Int, 16))
	default:
		text = strconv.FormatInt(c.Int, 10)
	}
	if text[0] == '-' {
		return code{text, token.UnaryPrec, true}
	}
	return code{text, token.HighestPrec, true}
}

// specialFloat spells the values that no Go constant has.
func specialFloat(x float64) string {
	switch {
	case math.IsNaN(x):
		return "math.NaN()"
	case math.IsInf(x, 0):
		return "math.Inf(" + strconv.Itoa(int(math.Copysign(1, x))) + ")"
	case x == 0 && math.Signbit(x):
		return "math.Copysign(0, -1)"
	}
	return ""
}

func floatText(c *ir.Const) string {
	bits, format := 64, byte('g')
	if c.T.Is(ir.Float) {
		bits = 32
	}
	if size := math.Abs(c.Float); size >= 1 && size < 1e12 {
		format = 'f'
	}
	text := strconv.FormatFloat(c.Float, format, -1, bits)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

func zeroValue(t *ir.Type) string {
	spelled := t.Go()
	switch {
	case t.Nullable:
		return spelled + "{}"
	case spelled == "string":
		return `""`
	case t.Is(ir.Boolean):
		return "false"
	case t.Numeric() || t.Is(ir.Date, ir.Timestamp, ir.GoInt):
		return "0"
	case t.Slice() || t.Is(ir.Throwable, ir.Function, ir.GoMap) || spelled[0] == '*':
		return "nil"
	case t.Is(ir.Option, ir.Try, ir.Tuple, ir.Map, ir.Unit, ir.Nothing):
		return spelled + "{}"
	}
	return "udf.Zero[" + spelled + "]()"
}

var goOperators = map[string]token.Token{
	"+": token.ADD, "-": token.SUB, "*": token.MUL, "/": token.QUO, "%": token.REM, "&": token.AND, "|": token.OR,
	"^": token.XOR, "<<": token.SHL, ">>": token.SHR, "&&": token.LAND, "||": token.LOR,
	"==": token.EQL, "!=": token.NEQ, "<": token.LSS, "<=": token.LEQ, ">": token.GTR, ">=": token.GEQ,
}

func infix(left code, op string, right code) code {
	precedence := goOperators[op].Precedence()
	leftAtLeast, rightAtLeast := precedence, precedence+1
	switch op {
	case "&&", "||":
		rightAtLeast = precedence
	case "&", "|", "^", "<<", ">>": // Go ranks these as few readers would guess.
		leftAtLeast, rightAtLeast = token.UnaryPrec, token.UnaryPrec
	case "==", "!=":
		leftAtLeast = rightAtLeast
	}
	return code{text: left.atLeast(leftAtLeast) + " " + op + " " + right.atLeast(rightAtLeast), precedence: precedence}
}

// binary spells x. A product of floats is rounded by a conversion, or Go may
// fuse it with a sum on some processors; bare says that no sum can follow.
func (e *emitter) binary(x *ir.Binary, bare bool) code {
	switch {
	case isLogical(x) && !e.inlinable(x.R):
		return e.held(x)
	case isLogical(x):
		left := e.value(x.L)
		return infix(left, x.Op, e.value(x.R))
	case x.Op == "<<" || x.Op == ">>" || x.Op == ">>>":
		return e.shift(x)
	}
	left, right := e.sides(x)
	floating := x.T.Is(ir.Float, ir.Double)
	switch {
	case floating && x.Op == "%" && x.T.Is(ir.Float):
		return primary("float32(math.Mod(float64(" + e.typed(left, x.T).text + "), float64(" + e.typed(right, x.T).text + ")))")
	case floating && x.Op == "%":
		return primary("math.Mod(" + left.text + ", " + right.text + ")")
	case floating && x.Op == "*" && !bare:
		return converted(x.T.Go(), infix(left, x.Op, right))
	}
	return infix(left, x.Op, right)
}

func (e *emitter) sides(x *ir.Binary) (left, right code) {
	if x.T.Is(ir.Boolean) && isLength(x.L) {
		if bound, ok := x.R.(*ir.Const); ok {
			return e.value(x.L.(*ir.Cast).X), literal(bound)
		}
	}
	first := e.mustPrecede([]ir.Expr{x.L, x.R})[0]
	side := func(operand ir.Expr) code {
		if inner, ok := operand.(*ir.Binary); ok {
			return e.binary(inner, x.Op != "+" && x.Op != "-")
		}
		return e.value(operand)
	}
	if first {
		left = e.held(x.L)
	} else {
		left = side(x.L)
	}
	if !x.MayDivideByZero() {
		return left, side(x.R)
	}
	if right = e.stable(x.R); !ir.IsAtom(x.R) || !e.scope.checked(right.text) {
		e.throwIf(right.text+" == 0", "jvm.ErrDivideByZero")
		add(&e.scope.valid, right.text)
	}
	return left, right
}

func isLength(x ir.Expr) bool {
	cast, ok := x.(*ir.Cast)
	return ok && cast.X.Type().Is(ir.GoInt)
}

func (e *emitter) shift(x *ir.Binary) code {
	mask, unsigned := int64(31), "uint32"
	if x.T.Is(ir.Long) {
		mask, unsigned = 63, "uint64"
	}
	_, constant := x.L.(*ir.Const)
	sides := e.operands([]ir.Expr{x.L, x.R}, []bool{constant && x.Op == ">>>", false})
	count := infix(sides[1], "&", literal(ir.IntConst(mask)))
	if known, ok := x.R.(*ir.Const); ok {
		count = literal(ir.IntConst(known.Int & mask))
	}
	if x.Op == ">>>" {
		return converted(x.T.Go(), infix(converted(unsigned, sides[0]), ">>", count))
	}
	return infix(e.typed(sides[0], x.T), x.Op, count)
}

func (e *emitter) unary(x *ir.Unary) code {
	if test, ok := x.X.(*ir.Holds); ok {
		return e.holds(test, "!=")
	}
	return code{text: x.Op + e.value(x.X).atLeast(token.HighestPrec), precedence: token.UnaryPrec}
}

func (e *emitter) cast(x *ir.Cast) code {
	from, to := x.X.Type(), x.T
	var value code
	if product, ok := x.X.(*ir.Binary); ok {
		value = e.binary(product, !to.Is(ir.Double))
	} else {
		value = e.value(x.X)
	}
	if !from.Is(ir.Float, ir.Double) || to.Is(ir.Float, ir.Double) {
		return converted(to.Go(), value)
	}
	// Go leaves a conversion undefined where the JVM saturates.
	if from.Is(ir.Float) {
		value = converted("float64", value)
	}
	if to.Is(ir.Long) {
		return converted("jvm.DoubleToLong", value)
	}
	if value = converted("jvm.DoubleToInt", value); to.Is(ir.Int) {
		return value
	}
	return converted(to.Go(), value)
}
