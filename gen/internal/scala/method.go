package scala

import (
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// lineage lists the classes whose methods a t has, nearest first.
func (c *checker) lineage(t *ir.Type) []*catalog.Class {
	var classes []*catalog.Class
	if t.Boxed {
		classes = append(classes, c.catalog.Box(t))
	}
	for ; t != nil && c.catalog.Of(t) != nil; t = c.parent(t) {
		classes = append(classes, c.catalog.Of(t))
	}
	return classes
}

func (c *checker) overloads(t *ir.Type, name string) []*catalog.Method {
	var methods []*catalog.Method
	for _, class := range c.lineage(t) {
		methods = append(methods, class.Methods[name]...)
	}
	return methods
}

func (c *checker) hasMethod(t *ir.Type, name string) bool { return len(c.overloads(t, name)) > 0 }

// method checks a call on a value.
func (c *checker) method(k *call) ir.Expr {
	if k.receiver.Type().Is(ir.Any) && k.name == "toString" {
		k.noArgs()
		return c.anyToString(k.receiver, k.at)
	}
	k.receiver = c.settle(k.receiver, k.at)
	if k.receiver.Type().Erased {
		c.erasedReceiver(k)
	}
	t := k.receiver.Type()
	if t.Never() || t.Is(ir.Nothing) && !isEquality(k.name) && k.name != "asInstanceOf" && k.name != "->" {
		k.lists = nil
		return notNull(k.receiver)
	}
	if e := c.operator(k); e != nil {
		return e
	}
	if t.Mixed && k.name == "toString" {
		return c.universal(k)
	}
	if methods := c.visible(c.overloads(t, k.name)); len(methods) > 0 {
		return c.invoke(k, methods)
	}
	if e := c.universal(k); e != nil {
		return e
	}
	if e := c.extension(k); e != nil {
		return e
	}
	var names []string
	for _, class := range c.lineage(t) {
		names = append(names, c.visibleNames(class.Methods)...)
	}
	if k.name == "apply" {
		fail(k.at, "", "%s does not take arguments", t)
	}
	fail(k.at, nearestOrGo(k.name, slices.Compact(names)), "%s has no supported method %s", t, k.name)
	return nil
}

// noArgs takes off an optional ().
func (k *call) noArgs() {
	if len(k.lists) > 0 && len(k.lists[0]) == 0 {
		k.lists = k.lists[1:]
	}
}

// operand takes off the only argument.
func (c *checker) operand(k *call) ir.Expr {
	if len(k.lists) == 0 || len(k.lists[0]) == 0 {
		fail(k.at, "", "%s needs an argument", k.name)
	}
	args := k.lists[0]
	if k.lists = k.lists[1:]; len(args) > 1 {
		return c.tuple(k.at, args, nil)
	}
	return c.expr(args[0], nil)
}

// universal checks the methods that every value has.
func (c *checker) universal(k *call) ir.Expr {
	x, t := k.receiver, k.receiver.Type()
	if r := c.records[t.Class]; r != nil {
		if e := c.recordMember(k, r); e != nil {
			return e
		}
	}
	switch k.name {
	case "->":
		if len(k.lists) == 1 && len(k.lists[0]) == 1 && isFunction(k.lists[0][0]) && k.want != nil && k.want.Is(ir.Tuple) {
			k.lists = checkedArgs(k.at, c.expr(k.lists[0][0], k.want.Args[1]))
		}
		return c.tuple(k.at, checkedArgs(k.at, x, c.operand(k))[0], k.want)
	case "to": // xs.to(Set) is Set.from(xs).
		if c.ancestor(t, ir.Seq) != nil && len(k.lists) > 0 && len(k.lists[0]) == 1 {
			from := &syntax.Select{Span: k.at.Pos(), X: k.lists[0][0], Name: &syntax.Ident{Span: k.at.Pos(), Name: "from"}}
			k.lists = k.lists[1:]
			return c.expr(&syntax.Apply{Span: k.at.Pos(), Fun: from, Args: checkedArgs(k.at, x)[0]}, nil)
		}
	case "equals":
		other := c.operand(k)
		if rank[t.Class] > 0 && other.Type().Class != t.Class {
			return ir.Then([]ir.Expr{notNull(x), other}, ir.BoolConst(false))
		}
		if t.Is(ir.Float, ir.Double) {
			return c.both(notNull(x), other, k.at, func(x, other value) ir.Expr {
				same := ir.Compare("==", c.order(x(), unbox(other()), k.at), ir.IntConst(0))
				return ir.And(ir.Not(isNull(other())), same)
			})
		}
		return c.equal(notNull(x), other, k.at)
	case "toString":
		k.noArgs()
		return c.text(notNull(x), k.at)
	case "hashCode":
		if k.noArgs(); !t.Is(ir.Tuple) && c.records[t.Class] == nil {
			return nil
		}
		return c.hashOf(notNull(x), k.at)
	case "##":
		return c.hashOf(x, k.at)
	case "asInstanceOf", "isInstanceOf":
		return c.instanceOf(k)
	case "apply":
		if t.Is(ir.Function) {
			return c.callClosure(k)
		}
	case "copy":
		if t.Is(ir.Tuple) && len(k.lists) > 0 {
			return c.copyTuple(k)
		}
	case "tupled", "curried":
		if t.Is(ir.Function) && len(t.Args) > 2 {
			return c.reshaped(k)
		}
	case "andThen", "compose":
		if t.Is(ir.Function) && len(t.Args) == 2 && len(k.lists) > 0 && len(k.lists[0]) == 1 {
			return c.composed(k)
		}
	}
	if index, err := strconv.Atoi(strings.TrimPrefix(k.name, "_")); err == nil && t.Is(ir.Tuple) && index >= 1 && index <= len(t.Args) {
		return c.asHeld(ir.Fold(&ir.Field{X: notNull(x), Index: index - 1}))
	}
	return nil
}

func (c *checker) copyTuple(k *call) ir.Expr {
	return c.with(notNull(k.receiver), k.at, func(original value) ir.Expr {
		params := make([]syntax.Param, len(original().Type().Args))
		for i := range params {
			params[i].Name = "_" + strconv.Itoa(i+1)
		}
		items := arrange(k, params, k.lists[0])
		for i, item := range items {
			if item == nil {
				items[i] = checked{k.at.Pos(), &ir.Field{X: original(), Index: i}}
			}
		}
		k.lists = k.lists[1:]
		return c.tuple(k.at, items, nil)
	})
}

// extension checks a call of a method that the library adds to values of several
// classes. It returns nil if none takes the receiver.
func (c *checker) extension(k *call) ir.Expr {
	methods := slices.DeleteFunc(slices.Clone(c.catalog.Class("udfgen.Extensions").Statics[k.name]), func(m *catalog.Method) bool {
		return c.argumentCost(k.receiver, m.Lists[0][0].Type, c.typeParameters(k, m)) >= impossible
	})
	if len(methods) == 0 {
		return nil
	}
	k.lists, k.receiver = append(checkedArgs(k.at, k.receiver), k.lists...), nil
	return c.invoke(k, methods)
}
