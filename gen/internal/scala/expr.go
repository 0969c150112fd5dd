package scala

import (
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// expr checks an expression. want is the type that its context expects, or
// nil. It guides inference, but the result may have another type.
func (c *checker) expr(n syntax.Node, want *ir.Type) ir.Expr {
	if c.entry.steps++; c.entry.steps > maxSteps {
		fail(syntax.Span{}, "split it into helper entries", "this lambda is too complex to check")
	}
	switch n := n.(type) {
	case checked:
		return n.Expr
	case *hook:
		return n.check()
	case *syntax.Literal:
		return literal(n)
	case *syntax.Interpolated:
		return c.interpolated(n)
	case *syntax.Ident, *syntax.Select, *syntax.Apply, *syntax.TypeApply, *syntax.New:
		return c.application(n, want)
	case *syntax.Tuple:
		return c.tuple(n, n.Items, want)
	case *syntax.Typed:
		return c.exprAs(n.X, c.declared(n.Type))
	case *syntax.Assign:
		return c.assign(n)
	case *syntax.Block:
		return c.block(n, want)
	case *syntax.If:
		return c.ifElse(n, want)
	case *syntax.While:
		return c.while(n)
	case *syntax.For:
		return c.forLoop(n, want)
	case *syntax.Match:
		if n.X == nil {
			return c.functionValue(n, want)
		}
		return c.match(n, c.expr(n.X, nil), want, nil)
	case *syntax.Try:
		return c.try(n, want)
	case *syntax.Throw:
		return &ir.Throw{X: c.exprAs(n.X, ir.Of(ir.Throwable))}
	case *syntax.Return:
		return c.returnFromDef(n)
	case *syntax.Lambda:
		return c.functionValue(n, want)
	}
	fail(n, "", "expected an expression")
	return nil
}

// exprAs checks an expression and converts it to t.
func (c *checker) exprAs(n syntax.Node, t *ir.Type) ir.Expr {
	return c.convert(c.expr(n, t), t, resultNode(n))
}

// resultNode returns the part of n to blame when its value has the wrong type.
func resultNode(n syntax.Node) syntax.Node {
	if block, ok := n.(*syntax.Block); ok && len(block.Stmts) > 0 {
		return resultNode(block.Stmts[len(block.Stmts)-1])
	}
	return n
}

var literalClasses = map[syntax.LitKind]*ir.Class{
	syntax.IntLit: ir.Int, syntax.LongLit: ir.Long, syntax.FloatLit: ir.Float, syntax.DoubleLit: ir.Double,
	syntax.CharLit: ir.Char, syntax.StringLit: ir.String, syntax.BoolLit: ir.Boolean,
}

func literal(n *syntax.Literal) ir.Expr {
	switch n.Kind {
	case syntax.NullLit:
		return ir.ZeroOf(nullType)
	case syntax.UnitLit:
		return ir.NoOp()
	case syntax.FloatLit, syntax.DoubleLit:
		return &ir.Const{T: ir.Of(literalClasses[n.Kind]), Float: n.Float}
	}
	return &ir.Const{T: ir.Of(literalClasses[n.Kind]), Int: n.Int, Text: n.Text, Hex: n.Hex, Char: n.Kind == syntax.CharLit}
}

func (c *checker) tuple(at syntax.Node, nodes []syntax.Node, want *ir.Type) ir.Expr {
	items, types := make([]ir.Expr, len(nodes)), make([]*ir.Type, len(nodes))
	for i, item := range nodes {
		var wantItem *ir.Type
		if want != nil && want.Is(ir.Tuple) && len(want.Args) == len(nodes) {
			wantItem = want.Args[i]
		}
		items[i] = c.settle(c.expr(item, wantItem), item)
		types[i] = items[i].Type()
	}
	if len(items) == 2 && isPrimitive(types[0]) && isPrimitive(types[1]) { // Scala has classes for such pairs.
		items[0], items[1] = c.asHeld(items[0]), c.asHeld(items[1])
		types[0], types[1] = items[0].Type(), items[1].Type()
	}
	return &ir.MakeTuple{Typed: typed(tupleOf(at, types)), Items: items}
}

func (c *checker) interpolated(n *syntax.Interpolated) ir.Expr {
	switch n.Prefix {
	case "s", "raw":
		parts := []ir.Expr{ir.TextConst(n.Parts[0])}
		for i, arg := range n.Args {
			parts = append(parts, c.text(c.expr(arg, anyType), arg), ir.TextConst(n.Parts[i+1]))
		}
		return ir.Fold(&ir.Concat{Parts: parts})
	case "f":
		format := n.Parts[0]
		for _, part := range n.Parts[1:] {
			if !strings.HasPrefix(part, "%") || strings.HasPrefix(part, "%%") || strings.HasPrefix(part, "%n") {
				format += "%s"
			}
			format += part
		}
		args := make([]syntax.Node, len(n.Args))
		for i, arg := range n.Args {
			args[i] = checked{arg.Pos(), c.formatArg(arg, n.Parts[i+1])}
		}
		return c.method(&call{at: n, name: "format", receiver: ir.TextConst(format), lists: [][]syntax.Node{args}})
	}
	fail(n, "use s, f or raw", "unknown interpolator %s", n.Prefix)
	return nil
}

// formatArg widens an integer for %f and a Char for %d, which format would refuse.
func (c *checker) formatArg(arg syntax.Node, spec string) ir.Expr {
	e := c.expr(arg, nil)
	conversion := strings.TrimLeft(strings.TrimPrefix(spec, "%"), "-#+ 0,(.123456789")
	if strings.HasPrefix(spec, "%") && strings.IndexAny(conversion, "feEgG") == 0 && e.Type().Numeric() && !e.Type().Is(ir.Float) {
		return cast(e, ir.Of(ir.Double))
	}
	if strings.HasPrefix(spec, "%") && strings.IndexAny(conversion, "doxX") == 0 && e.Type().Is(ir.Char) && !e.Type().Boxed {
		return cast(e, intType)
	}
	return e
}

// text returns what string concatenation makes of e.
func (c *checker) text(e ir.Expr, at syntax.Node) ir.Expr {
	t := e.Type()
	literal, _ := e.(*ir.Const)
	c.observe(t)
	switch {
	case t.Never():
		return c.convert(e, stringType, at)
	case t.Mixed:
		c.seen[mixturesSeen] = true
		fail(at, "give every element the same type, as in 1.0 for 1", "the text of a collection that mixes kinds of numbers cannot be matched")
	case t.Is(ir.Any) && branches(e):
		return ir.MapResults(e, stringType, func(result ir.Expr) ir.Expr { return c.text(result, at) })
	case t.Is(ir.Nothing):
		return ir.Then([]ir.Expr{e}, ir.TextConst("null"))
	case t.Is(ir.String) && t.Nullable:
		return ir.Template(stringType, `$0.Or("null")`, e)
	case t.Nullable:
		return c.with(e, at, func(x value) ir.Expr {
			return &ir.If{Typed: typed(stringType), Cond: holds(x()), Then: c.text(held(x()), at), Else: ir.TextConst("null")}
		})
	case t.Is(ir.Any):
		return textOfAny(e)
	case t.Is(ir.String):
		return retype(e, stringType)
	case t.Is(ir.Unit):
		return ir.Then([]ir.Expr{e}, ir.TextConst("()"))
	case t.Is(ir.Char) && literal != nil && literal.Int < 0xD800:
		return ir.TextConst(string(rune(literal.Int)))
	case t.Is(ir.Tuple):
		return c.productText("", e, len(t.Args), at)
	case c.records[t.Class] != nil:
		return c.productText(t.Class.Name, asTuple(e), len(c.records[t.Class].Fields), at)
	case !c.hasMethod(t, "toString"):
		hint := writeInGo
		if c.ancestor(t, ir.Seq) != nil {
			hint = "use mkString"
		}
		fail(at, hint, "the JVM's text for %s cannot be matched", t)
	}
	return c.text(c.send(unbox(e), "toString", at), at)
}

// productText prints the first count items of a tuple.
func (c *checker) productText(name string, tuple ir.Expr, count int, at syntax.Node) ir.Expr {
	var s sequence
	parts := []ir.Expr{ir.TextConst(name + "(")}
	for _, item := range c.items(&s, tuple, at)[:count] {
		parts = append(parts, c.text(item, at), ir.TextConst(","))
	}
	parts[len(parts)-1] = ir.TextConst(")")
	return s.then(ir.Fold(&ir.Concat{Parts: parts}))
}

// merge gives the branches of an if, a match or a try their common type. Those
// of type Any stay as they are, for whatever uses the value to convert.
func (c *checker) merge(at syntax.Node, want *ir.Type, branches ...*ir.Expr) *ir.Type {
	t := nothingType
	fits := want != nil && (want.Numeric() || want.Is(ir.Unit))
	for _, branch := range branches {
		t = c.join(t, (*branch).Type(), c.inlining == "" && (want == nil || !want.Is(ir.Any)))
		fits = fits && c.costOf(*branch, want) < impossible && (!(*branch).Type().Nullable || want.Is(ir.Unit))
	}
	if fits && !t.Never() {
		t = want
	}
	if !t.Is(ir.Any) {
		for _, branch := range branches {
			c.checkStaysSorted((*branch).Type(), t, at)
			*branch = c.convert(*branch, t, at)
		}
	}
	return t
}

func (c *checker) condition(n syntax.Node) ir.Expr { return c.decide(c.exprAs(n, booleanType)) }

func (c *checker) ifElse(n *syntax.If, want *ir.Type) ir.Expr {
	cond := c.condition(n.Cond)
	otherwise := n.Else
	if otherwise == nil {
		otherwise, want = checked{n.Span, ir.NoOp()}, unitType
	}
	branch := func(n syntax.Node, truth bool) ir.Expr {
		if c.inlining != "" && ir.IsBool(cond, !truth) { // A library body may test what a type allows.
			return unreachable()
		}
		return c.assuming(cond, truth, func() ir.Expr { return c.expr(n, want) })
	}
	return c.choose(n, want, []arm{{cond: cond, body: branch(n.Then, true)}}, branch(otherwise, false))
}

func unreachable() ir.Expr { return notNull(ir.ZeroOf(nullType)) }

// arm is one alternative of a choice: if cond holds after setup, body.
type arm struct {
	setup      []ir.Expr
	cond, body ir.Expr
}

// choose returns the body of the first arm that holds, or otherwise.
func (c *checker) choose(at syntax.Node, want *ir.Type, arms []arm, otherwise ir.Expr) ir.Expr {
	// An arm that cannot be reached still counts toward the type, but adds no null.
	var bodies []*ir.Expr
	reachable := true
	include := func(body *ir.Expr, live bool) {
		if live || !(*body).Type().Nullable {
			bodies = append(bodies, body)
		}
	}
	for i, arm := range arms {
		include(&arms[i].body, reachable && !ir.IsBool(arm.cond, false))
		reachable = reachable && !ir.IsBool(arm.cond, true)
	}
	include(&otherwise, reachable)
	t, result := c.merge(at, want, bodies...), otherwise
	for i := len(arms) - 1; i >= 0; i-- {
		switch arm := arms[i]; {
		case ir.IsBool(arm.cond, true):
			result = arm.body
		case !ir.IsBool(arm.cond, false):
			result = ir.Fold(&ir.If{Typed: typed(t), Cond: arm.cond, Then: arm.body, Else: result})
		}
		result = ir.Then(arms[i].setup, result)
	}
	if result.Type().Never() && !t.Never() && !t.Is(ir.Any, ir.Unit) { // The only arm left throws.
		return ir.Then([]ir.Expr{result}, ir.ZeroOf(t))
	}
	return result
}
