package scala

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// Dates are values in Go, so a setter cannot reach their aliases. One that was
// just made has none, and there x.setTime(t) can be val x = x.after_setTime(t).

// setterAsVal returns the last statement, as a val if it is such a setter.
func (c *checker) setterAsVal(stmts []syntax.Node) syntax.Node {
	last := stmts[len(stmts)-1]
	receiver, setter, arg := setterCall(last)
	if receiver == nil || !strings.HasPrefix(setter, "set") || !c.justMade(receiver.Name, stmts) {
		return last
	}
	value := c.expr(receiver, nil)
	if !c.hasMethod(value.Type(), "after_"+setter) {
		return last
	}
	return &syntax.Val{Span: last.Pos(), Pattern: receiver, Init: checked{last.Pos(), c.send(value, "after_"+setter, last, c.expr(arg, nil))}}
}

// setterCall takes x.method(arg) apart. The receiver is nil for any other node.
func setterCall(n syntax.Node) (receiver *syntax.Ident, method string, arg syntax.Node) {
	if call, ok := n.(*syntax.Apply); ok && len(call.Args) == 1 {
		if member, ok := call.Fun.(*syntax.Select); ok {
			receiver, _ = member.X.(*syntax.Ident)
			return receiver, member.Name.Name, call.Args[0]
		}
	}
	return nil, "", nil
}

// justMade reports whether the val that gives a variable a new object is followed
// only by calls on it, and by vals that are too plain to hold it.
func (c *checker) justMade(name string, stmts []syntax.Node) bool {
	for _, stmt := range slices.Backward(stmts) {
		val, ok := stmt.(*syntax.Val)
		if !ok {
			if receiver, _, _ := setterCall(stmt); receiver == nil || receiver.Name != name {
				return false
			}
			continue
		}
		declared, ok := val.Pattern.(*syntax.Ident)
		if !ok || val.Lazy || isFunction(val.Init) {
			return false
		}
		if declared.Name == name {
			return !val.Mutable && isFactoryCall(val.Init)
		}
		if t := c.expr(declared, nil).Type(); !t.Primitive() && !t.Is(ir.String) {
			return false
		}
	}
	return false
}

func isFactoryCall(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Apply:
		return isFactoryCall(n.Fun)
	case *syntax.TypeApply:
		return isFactoryCall(n.Fun)
	case *syntax.Select:
		return slices.Contains([]string{"valueOf", "from", "parse", "clone"}, n.Name.Name) || n.Name.Name == "asInstanceOf" && isFactoryCall(n.X)
	}
	_, ok := n.(*syntax.New)
	return ok
}
