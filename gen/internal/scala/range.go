package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// rangeQueries names the statics of Range that answer from its bounds alone.
var rangeQueries = map[string]string{"contains": "within", "length": "span", "size": "span"}

// onRangeBounds checks the calls on (a to b) that need not walk it. It returns
// nil for any other call.
func (c *checker) onRangeBounds(n *syntax.Select, k *call) ir.Expr {
	bounds, ok := n.X.(*syntax.Apply)
	if !ok || len(bounds.Args) != 1 || k.name != "by" && rangeQueries[k.name] == "" {
		return nil
	}
	op, ok := bounds.Fun.(*syntax.Select)
	if !ok || op.Name.Name != "to" && op.Name.Name != "until" {
		return nil
	}
	args := bounds.Args[:1:1]
	if len(k.lists) > 0 {
		args, k.lists = append(args, k.lists[0]...), k.lists[1:]
	}
	if k.name == "by" {
		return c.expr(&syntax.Apply{Span: n.Span, Fun: op, Args: args}, nil)
	}
	from := c.expr(op.X, nil)
	if !isPrimitive(from.Type()) { // Such as xs.to(Set).
		whole := c.method(&call{at: op.Name, name: op.Name.Name, receiver: from, lists: [][]syntax.Node{args[:1]}})
		return c.method(&call{at: k.at, name: k.name, receiver: whole, lists: [][]syntax.Node{args[1:]}})
	}
	operands := []ir.Expr{ir.BoolConst(op.Name.Name == "to"), from}
	for _, arg := range args {
		operands = append(operands, c.expr(arg, nil))
	}
	return c.internal(n, func() ir.Expr {
		query := &call{at: k.at, name: k.name, lists: checkedArgs(n, operands...)}
		return c.invoke(query, c.catalog.Class("scala.Range").Statics[rangeQueries[k.name]])
	})
}
