package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// call is a name with the argument lists that follow it. Whatever checks it
// takes off the lists that it uses.
type call struct {
	at       syntax.Node
	name     string
	receiver ir.Expr
	types    []*syntax.Type
	lists    [][]syntax.Node
	want     *ir.Type
}

func checkedArgs(at syntax.Node, args ...ir.Expr) [][]syntax.Node {
	if len(args) == 0 {
		return nil
	}
	list := make([]syntax.Node, len(args))
	for i, arg := range args {
		list[i] = checked{at.Pos(), arg}
	}
	return [][]syntax.Node{list}
}

// send calls a method for the compiler's own purposes.
func (c *checker) send(receiver ir.Expr, name string, at syntax.Node, args ...ir.Expr) ir.Expr {
	return c.internal(at, func() ir.Expr {
		return c.method(&call{at: at, name: name, receiver: receiver, lists: checkedArgs(at, args...)})
	})
}

// internal runs check with the library's hidden entries in view.
func (c *checker) internal(at syntax.Node, check func() ir.Expr) (result ir.Expr) {
	c.inLibrary(at, nil, func() { result = check() })
	return result
}

// application checks a name, a selection or a call.
func (c *checker) application(n syntax.Node, want *ir.Type) ir.Expr {
	e, path := c.valueOrPath(n, want)
	if e != nil {
		return e
	}
	if class := c.catalog.Class(path); class != nil && class.Statics["instance"] != nil {
		return c.internal(n, func() ir.Expr { return c.invoke(&call{at: n, name: "instance"}, class.Statics["instance"]) })
	}
	fail(n, writeInGo, "%s is not a value that udfgen supports", path)
	return nil
}

// valueOrPath gives the path of a package or an object if n names one.
func (c *checker) valueOrPath(n syntax.Node, want *ir.Type) (ir.Expr, string) {
	k := &call{at: n, want: want}
	var s sequence
	head := n
	for apply, ok := head.(*syntax.Apply); ok; apply, ok = head.(*syntax.Apply) {
		k.lists, head = append([][]syntax.Node{apply.Args}, k.lists...), apply.Fun
		if apply.Flipped {
			k.lists[0] = c.leftOperandFirst(apply.Args[0], &s)
		}
		if apply.Infix {
			break
		}
	}
	if generic, ok := head.(*syntax.TypeApply); ok {
		k.types, head = generic.Types, generic.Fun
	}
	var e ir.Expr
	var path string
	switch head := head.(type) {
	case *syntax.Ident:
		k.at, k.name = head, head.Name
		e, path = c.named(k)
	case *syntax.Select:
		k.at, k.name = head.Name, head.Name.Name
		e, path = c.selected(head, k)
	case *syntax.New:
		e = c.construct(head, k)
	default:
		e = c.expr(head, nil)
	}
	if e == nil && (len(k.lists) > 0 || len(k.types) > 0) {
		e = c.applyObject(path, k)
	}
	for len(k.lists) > 0 {
		k.at, k.name, k.receiver, k.types = n, "apply", e, nil
		left := len(k.lists)
		if e = c.method(k); len(k.lists) == left {
			fail(n, "", "%s does not take these arguments", k.receiver.Type())
		}
	}
	if e == nil {
		return nil, path
	}
	return c.narrow(s.then(e)), ""
}

// leftOperandFirst evaluates a in a :: b, where b is the receiver.
func (c *checker) leftOperandFirst(left syntax.Node, s *sequence) []syntax.Node {
	return []syntax.Node{checked{left.Pos(), c.hold(s, c.expr(left, nil), left)()}}
}

func (c *checker) named(k *call) (ir.Expr, string) {
	if e := c.intrinsic(k); e != nil {
		return e, ""
	}
	b, ok := c.lookup(k.name, false)
	switch {
	case !ok:
		c.failUnknown(k.at, "name", k.name)
	case b.value != nil:
		return c.narrow(b.value()), ""
	case b.inline != nil:
		return c.inline(b.inline, k), ""
	case b.def != nil:
		return c.callDef(b.def, k), ""
	case b.ofThis:
		k.receiver = c.this()()
		return c.method(k), ""
	case b.record != nil:
		return c.newRecord(k, b.record.t, b.record.Fields), ""
	case b.entry != nil:
		return c.callEntry(b.entry, k), ""
	case b.goFunc != nil:
		return c.callGo(b.goFunc, k), ""
	case b.path == "":
		panic(followOn{})
	}
	return c.static(b, k)
}

// static checks a use of a package's or an object's member.
func (c *checker) static(b binding, k *call) (ir.Expr, string) {
	if b.member == "" {
		return nil, b.path
	}
	if k.name = b.member; b.path == breaksClass {
		if e := c.breaks(k, nil); e != nil {
			return e, ""
		}
	}
	return c.invoke(k, c.visible(c.catalog.Class(b.path).Statics[b.member])), ""
}

func (c *checker) selected(n *syntax.Select, k *call) (ir.Expr, string) {
	if syntax.IsAssignment(k.name) && len(k.lists) > 0 {
		return c.compound(n.X, k), ""
	}
	if e := c.withStep(n, k); e != nil {
		return e, ""
	}
	if e := c.step(n, k); e != nil {
		return e, ""
	}
	var path string
	switch n.X.(type) {
	case *syntax.Ident, *syntax.Select:
		k.receiver, path = c.valueOrPath(n.X, nil)
	default:
		k.receiver = c.expr(n.X, nil)
	}
	if k.receiver == nil {
		b, ok := c.memberOf(path, k.name)
		if ok {
			return c.static(b, k)
		}
		if class := c.catalog.Class(path); class == nil || class.Statics["instance"] == nil {
			c.failUnsupported(k.at, path, k.name)
		}
		k.receiver = c.application(n.X, nil)
	}
	if k.receiver.Type().Is(c.catalog.Class(breaksClass).IR) && c.owner(k.receiver) != nil {
		if e := c.breaks(k, c.owner(k.receiver)); e != nil {
			return e, ""
		}
	}
	return c.method(k), ""
}

func (c *checker) applyObject(path string, k *call) ir.Expr {
	class := c.catalog.Class(path)
	if class == nil || len(c.visible(class.Statics["apply"])) == 0 {
		fail(k.at, writeInGo, "%s is not a function that udfgen supports", path)
	}
	return c.invoke(k, c.visible(class.Statics["apply"]))
}

func (c *checker) construct(n *syntax.New, k *call) ir.Expr {
	if r := c.recordNamed(n.Type); r != nil {
		return c.newRecord(k, r.t, r.Fields)
	}
	class := c.classNamed(n.Type)
	if k.at, k.name, k.types = n.Type, "new "+n.Type.Name, n.Type.Args; len(k.lists) == 0 {
		k.lists = [][]syntax.Node{nil}
	}
	if class.Exception != nil {
		return c.newException(class.Exception, k)
	}
	if len(class.Statics["new"]) == 0 {
		fail(n, writeInGo, "new %s is not supported", class.Name)
	}
	return c.invoke(k, class.Statics["new"])
}
