package scala

import (
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// operatorKind says what operands an operator takes and what it gives.
type operatorKind uint8

const (
	arithmetic operatorKind = iota + 1 // numbers, to their common type
	bitwise                            // integers or Booleans
	shift                              // an integer and a count
	comparison                         // numbers, to a Boolean
	logical                            // Booleans, the second only if needed
)

var operators = map[string]operatorKind{
	"+": arithmetic, "-": arithmetic, "*": arithmetic, "/": arithmetic, "%": arithmetic,
	"&": bitwise, "|": bitwise, "^": bitwise,
	"<<": shift, ">>": shift, ">>>": shift,
	"<": comparison, "<=": comparison, ">": comparison, ">=": comparison,
	"&&": logical, "||": logical,
}

var conversions = map[string]*ir.Class{
	"toByte": ir.Byte, "toShort": ir.Short, "toChar": ir.Char, "toInt": ir.Int,
	"toLong": ir.Long, "toFloat": ir.Float, "toDouble": ir.Double,
}

func isEquality(name string) bool {
	return name == "==" || name == "!=" || name == "eq" || name == "ne"
}

func isPrimitive(t *ir.Type) bool { return t.NotNull().Primitive() }

// promoted returns the type in which the JVM computes with numbers.
func promoted(types ...*ir.Type) *ir.Type {
	class := ir.Int
	for _, t := range types {
		if rank[t.Class] > rank[class] {
			class = t.Class
		}
	}
	return ir.Of(class)
}

// operator checks what the language itself defines. It returns nil for a call
// that is the library's.
func (c *checker) operator(k *call) ir.Expr {
	t := k.receiver.Type()
	switch {
	case isEquality(k.name):
		other := c.operand(k)
		if len(k.name) == 2 && !syntax.IsOperator(k.name) && !other.Type().Is(ir.Nothing) {
			fail(k.at, "use ==", "the identity of objects cannot be matched")
		}
		if !other.Type().Is(ir.Nothing) {
			k.receiver, other = c.asHeld(k.receiver), c.asHeld(other)
		}
		equal := c.equal(k.receiver, other, k.at)
		if k.name == "!=" || k.name == "ne" {
			return ir.Not(equal)
		}
		return equal
	case k.name == "+" && len(k.lists) > 0 && t.Is(ir.String):
		args := k.lists[0]
		if len(args) == 1 {
			k.lists[0] = checkedArgs(args[0], c.expr(args[0], anyType))[0]
		}
		return c.concat(k.receiver, c.operand(k), k.at)
	case k.name == "+" && len(k.lists) > 0 && len(k.lists[0]) == 1 && !isPrimitive(t) && c.ancestor(t, ir.Seq) == nil:
		other := c.expr(k.lists[0][0], nil)
		if k.lists[0] = checkedArgs(k.lists[0][0], other)[0]; other.Type().Is(ir.String) {
			return c.concat(k.receiver, c.operand(k), k.at)
		}
		return nil
	case !isPrimitive(t):
		return nil
	case conversions[k.name] != nil && !t.Is(ir.Boolean):
		k.noArgs()
		return cast(unbox(k.receiver), ir.Of(conversions[k.name]))
	case strings.HasPrefix(k.name, "unary_"):
		return unary(strings.TrimPrefix(k.name, "unary_"), unbox(k.receiver), k.at)
	case operators[k.name] == logical && t.Is(ir.Boolean):
		return c.logical(k)
	case operators[k.name] != 0:
		return c.binary(k, k.receiver, unerased(c.settle(c.operand(k), k.at)))
	}
	return nil
}

func (c *checker) concat(left, right ir.Expr, at syntax.Node) ir.Expr {
	return ir.Fold(&ir.Concat{Parts: []ir.Expr{c.text(left, at), c.text(right, at)}})
}

func unary(op string, x ir.Expr, at syntax.Node) ir.Expr {
	switch t := x.Type(); {
	case t.Is(ir.Boolean) != (op == "!"), op == "~" && t.Is(ir.Float, ir.Double):
		fail(at, "", "%s has no operator %s", t, op)
	case op == "!":
		return ir.Not(x)
	case op == "+":
		return cast(x, promoted(t))
	}
	return ir.Fold(&ir.Unary{Op: strings.ReplaceAll(op, "~", "^"), X: cast(x, promoted(x.Type()))})
}

func (c *checker) logical(k *call) ir.Expr {
	left, and := c.decide(unbox(k.receiver)), k.name == "&&"
	right := c.assuming(left, and, func() ir.Expr { return c.decide(c.convert(c.operand(k), booleanType, k.at)) })
	switch {
	case !right.Type().Never():
		return ir.Compare(k.name, left, right)
	case and:
		return &ir.If{Typed: typed(booleanType), Cond: left, Then: right, Else: ir.BoolConst(false)}
	}
	return &ir.If{Typed: typed(booleanType), Cond: left, Then: ir.BoolConst(true), Else: right}
}

func (c *checker) binary(k *call, left, right ir.Expr) ir.Expr {
	op, kind, lt, rt := k.name, operators[k.name], left.Type(), right.Type()
	switch {
	case rt.Never():
		return ir.Then([]ir.Expr{left}, right)
	case op == "+" && rt.Is(ir.String):
		return c.concat(left, right, k.at)
	case !isPrimitive(rt) && c.implicit(lt, rt) != nil:
		return c.send(c.convert(left, rt.NotNull(), k.at), op, k.at, right)
	case kind == bitwise && lt.Is(ir.Boolean) && rt.Is(ir.Boolean):
		var s sequence
		l, r := c.hold(&s, unbox(left), k.at), c.hold(&s, unbox(right), k.at)
		return s.then(ir.Compare(map[string]string{"&": "&&", "|": "||", "^": "!="}[op], l(), r()))
	case rank[lt.Class] == 0 || rank[rt.Class] == 0, kind == logical,
		(kind == bitwise || kind == shift) && promoted(lt, rt).Is(ir.Float, ir.Double):
		fail(k.at, "convert one side, for example with toInt or toString", "cannot apply %s to %s and %s", op, lt, rt)
	}
	left, right = unbox(left), unbox(right)
	switch t := promoted(lt, rt); kind {
	case comparison:
		return compareNumbers(op, left, right)
	case shift:
		return ir.Fold(&ir.Binary{Typed: typed(promoted(lt)), Op: op, L: cast(left, promoted(lt)), R: cast(right, intType)})
	default:
		e := &ir.Binary{Typed: typed(t), Op: op, L: cast(left, t), R: cast(right, t)}
		e.NonZero = e.MayDivideByZero() && c.knows(nonZero(right))
		return ir.Fold(e)
	}
}

func compareNumbers(op string, left, right ir.Expr) ir.Expr {
	if order, ok := left.(*ir.Cast); ok && ir.IsBool(ir.Compare("==", right, ir.IntConst(0)), true) && right.Type().Is(ir.Int) {
		if compare, ok := order.X.(*ir.Op); ok && compare.Name == integerOrder {
			return ir.Compare(op, compare.Args[0], compare.Args[1])
		}
	}
	switch lt, rt := left.Type(), right.Type(); {
	case lt.Class == rt.Class:
		return ir.Compare(op, left, right)
	case narrows(right, lt):
		return ir.Compare(op, left, cast(right, lt))
	default:
		return ir.Compare(op, cast(left, promoted(lt, rt)), cast(right, promoted(lt, rt)))
	}
}
