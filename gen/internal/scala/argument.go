package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// heldArgument evaluates now the argument at a place in a list, for a later call.
func (c *checker) heldArgument(s *sequence, params []syntax.Param, at int, arg syntax.Node) syntax.Node {
	if named, ok := arg.(*syntax.Assign); ok {
		name, _ := named.Target.(*syntax.Ident)
		at = slices.IndexFunc(params, func(p syntax.Param) bool { return name != nil && p.Name == name.Name })
		return &syntax.Assign{Span: named.Span, Target: named.Target, Value: c.heldArgument(s, params, at, named.Value)}
	}
	if at < 0 || at >= len(params) || params[at].Type == nil || params[at].Type.ByName || params[at].Type.Repeated {
		fail(arg, "write a lambda that calls it", "this def needs all of its arguments here")
	}
	return &hook{arg.Pos(), c.hold(s, c.argument(arg, c.declared(params[at].Type)), arg)}
}

// declaredArguments checks the arguments for a user's own parameters, which may
// be named, have defaults or repeat. A repeated one gets a Seq.
func (c *checker) declaredArguments(k *call, lists [][]syntax.Param, types []*ir.Type, home *scope) []ir.Expr {
	var args []ir.Expr
	if len(lists) == 1 && len(lists[0]) == 0 {
		k.noArgs()
		return nil
	}
	for _, params := range lists {
		if len(k.lists) == 0 {
			fail(k.at, "", "%s needs its arguments", k.name)
		}
		nodes := arrange(k, params, k.lists[0])
		k.lists = k.lists[1:]
		earlier := slices.Concat(lists...)[:len(args)]
		for i, param := range params {
			t := types[len(args)]
			switch {
			case isRepeated(params) && i == len(params)-1:
				args = append(args, c.repeatedArgument(nodes[i:], t))
			case nodes[i] != nil && param.Type != nil && param.Type.ByName:
				args = append(args, c.argument(&syntax.Lambda{Span: nodes[i].Pos(), Body: nodes[i]}, t))
			case nodes[i] != nil:
				arg := c.argument(nodes[i], t)
				if lazy := lazyPart(arg); lazy != nil && t.Class.Lazy() && !ir.EffectsOf(lazy).Pure() {
					fail(nodes[i], "pass a List", "an iterator that is in use, or whose elements may throw, cannot be an argument")
				}
				args = append(args, arg)
			case param.Default != nil:
				outer := c.scope
				c.scope = defaultScope(home, earlier, k)
				args = append(args, c.argument(param.Default, t))
				c.scope = outer
			default:
				fail(k.at, "", "%s needs an argument for %s", k.name, param.Name)
			}
		}
		checkWrittenOrder(nodes, args[len(earlier):])
	}
	return args
}

// defaultScope is home without the names that the earlier parameters hide.
func defaultScope(home *scope, earlier []syntax.Param, k *call) *scope {
	inner := &scope{parent: home, types: home.types}
	for _, param := range earlier {
		inner.bind(param.Name, binding{value: func() ir.Expr {
			fail(k.at, "pass the argument", "a default cannot use the parameter %s", param.Name)
			return nil
		}})
	}
	return inner
}

// checkWrittenOrder refuses named arguments that change each other's values,
// since args run in the order of the parameters.
func checkWrittenOrder(nodes []syntax.Node, args []ir.Expr) {
	for i, node := range nodes[:min(len(nodes), len(args))] {
		for j, before := range nodes[:i] {
			if node == nil || before == nil || before.Pos().Start <= node.Pos().Start {
				continue
			}
			if f, g := ir.EffectsOf(args[i]), ir.EffectsOf(args[j]); f.Disturbs(g) || g.Disturbs(f) {
				fail(node, "write them in the order of the parameters", "these named arguments depend on each other's side effects")
			}
		}
	}
}

// arrange puts arguments in the order of params, with nil for a missing one.
func arrange(k *call, params []syntax.Param, args []syntax.Node) []syntax.Node {
	size := len(params)
	if isRepeated(params) {
		size = max(len(args), size-1)
	}
	if len(args) > size {
		fail(k.at, "", "too many arguments for %s, which takes %d", k.name, len(params))
	}
	nodes := make([]syntax.Node, size)
	for i, arg := range args {
		if named, ok := arg.(*syntax.Assign); ok {
			name, _ := named.Target.(*syntax.Ident)
			if at := slices.IndexFunc(params, func(p syntax.Param) bool { return name != nil && p.Name == name.Name }); at >= 0 && at < size {
				i, arg = at, named.Value
			}
		}
		if nodes[i] != nil {
			fail(arg, "", "this parameter has an argument already")
		}
		nodes[i] = arg
	}
	return nodes
}

func (c *checker) repeatedArgument(nodes []syntax.Node, t *ir.Type) ir.Expr {
	var items []ir.Expr
	for _, node := range nodes {
		if splat, ok := node.(*syntax.Splat); ok && len(nodes) == 1 {
			return c.exprAs(splat.X, t)
		}
		if node != nil {
			items = append(items, c.exprAs(node, t.Args[0]))
		}
	}
	return c.convert(sliceLiteral(t.NotNull(), items), t, syntax.Span{})
}
