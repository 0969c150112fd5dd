package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

func (c *checker) block(n *syntax.Block, want *ir.Type) ir.Expr {
	defer c.enter()()
	var s sequence
	for _, stmt := range n.Stmts {
		if def, ok := stmt.(*syntax.Def); ok {
			c.declareDef(def, &s)
		}
	}
	result, sound := ir.NoOp(), true
	for i, stmt := range n.Stmts {
		switch {
		case i == len(n.Stmts)-1 && !isDeclaration(stmt):
			result = c.expr(stmt, want)
		case c.inlining != "":
			c.statement(stmt, &s)
		case !c.recovering(func() { c.statement(c.setterAsVal(n.Stmts[:i+1]), &s) }):
			c.poison(stmt)
			sound = false
		}
	}
	if !sound {
		panic(followOn{})
	}
	if c.inlining == "" {
		c.checkLazyVals(s.stmts, result, n)
	}
	return s.then(result)
}

func isDeclaration(n syntax.Node) bool {
	switch n.(type) {
	case *syntax.Val, *syntax.Def, *syntax.Import, *syntax.Alias, *syntax.CaseClass:
		return true
	}
	return false
}

// poison binds the names of a faulty declaration, so that their uses add no
// errors of their own.
func (c *checker) poison(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Val:
		for _, name := range patternNames(n.Pattern) {
			c.scope.bind(name, binding{})
		}
		if name, ok := n.Pattern.(*syntax.Ident); ok {
			c.scope.bind(name.Name, binding{})
		}
	case *syntax.Def:
		c.scope.bind(n.Name, binding{})
	}
}

func (c *checker) statement(n syntax.Node, s *sequence) {
	switch n := n.(type) {
	case *syntax.Import:
		c.importAll(n)
	case *syntax.CaseClass:
		c.declareRecord(n, s)
	case *syntax.Alias:
		c.scope.withType(n.Name, plain(c.declared(n.Type)))
	case *syntax.Def:
		if def := c.scope.names[n.Name].def; def != nil {
			c.checkDef(def)
		}
	case *syntax.Val:
		c.val(n, s)
	default:
		stmt := c.expr(n, unitType)
		if lazy := lazyPart(stmt); lazy != nil && lazy.T.Class.Lazy() { // Nothing reads its elements.
			s.deferred(stmt)
			return
		}
		stmt = c.convert(stmt, unitType, resultNode(n))
		s.add(stmt)
		c.learn(stmt)
	}
}

func (c *checker) val(n *syntax.Val, s *sequence) {
	name, simple := n.Pattern.(*syntax.Ident)
	if simple && !n.Mutable && !n.Implicit && isFunction(n.Init) {
		c.closureVal(name.Name, n, s)
		return
	}
	init := c.initialValue(n)
	switch {
	case n.Implicit:
		c.implicitVal(name, init, n, s)
	case !simple:
		c.destructure(n.Pattern, init, n.Mutable, s)
	case n.Lazy && !ir.EffectsOf(init).Constant():
		c.lazyVal(name.Name, init, n, s)
	case n.Type != nil && n.Mutable:
		v := c.declare(name.Name, c.declared(n.Type))
		v.Mutable = true
		s.let(v, init)
	default:
		c.define(name.Name, init, n.Mutable, name, s)
	}
}

func (c *checker) initialValue(n *syntax.Val) ir.Expr {
	if n.Type == nil {
		return c.settle(c.expr(n.Init, nil), n.Init)
	}
	t := c.declared(n.Type)
	if class := c.catalog.Of(t); class != nil && class.StandsFor != "" && !n.Mutable {
		return c.expr(n.Init, ir.Of(c.catalog.Class(class.StandsFor).IR, t.Args...))
	}
	init := c.expr(n.Init, t)
	shared := init.Type().Class.Mutable && !t.Class.Mutable
	if init = c.convert(init, t, resultNode(n.Init)); shared {
		c.views = append(c.views, init)
	}
	return init
}

// define declares a variable of init's type.
func (c *checker) define(name string, init ir.Expr, mutable bool, at syntax.Node, s *sequence) {
	init = c.asHeld(init)
	t := init.Type()
	if t.Class.Elements == ir.Endless && (mutable || c.inlining != "" || lazyPart(init) == nil) {
		fail(at, "end it with take or takeWhile first", "an endless sequence cannot be kept in a variable")
	}
	if c.inlining == "" {
		c.checkKept(init, at)
	}
	if !mutable && rangeMaker(init) != nil {
		c.scope.bind(name, binding{value: c.holdRange(s, init, at)})
		return
	}
	if !mutable && c.defineLazy(name, init, at, s) {
		return
	}
	if mutable {
		t = c.storage(t, c.origin(at)+name)
		init = c.convert(init, t, at)
	} else if c.inlining != "" && ir.IsAtom(init) {
		c.scope.bind(name, binding{value: valueOf(init)})
		return
	}
	v := c.declare(name, t)
	if v.Mutable = mutable; !mutable {
		c.inits[v] = init
	}
	s.let(v, init)
}

func (c *checker) lazyVal(name string, init ir.Expr, at syntax.Node, s *sequence) {
	t := init.Type()
	cache := &ir.Var{Name: name + "Value", Type: ir.Of(ir.Option, t), Mutable: true}
	cached := valueOf(s.let(cache, ir.ZeroOf(cache.Type)))
	fill := ir.When(ir.Not(holds(cached())), &ir.Assign{Var: cache, Value: wrap(init, cache.Type)})
	getter := c.closure(nil, ir.Then([]ir.Expr{fill}, held(cached())), at)
	v := &ir.Var{Name: name, Type: getter.T, Closure: getter}
	s.let(v, getter)
	c.scope.bind(name, binding{value: func() ir.Expr { return &ir.Apply{Typed: typed(t), Func: v} }})
}

func (c *checker) assign(n *syntax.Assign) ir.Expr {
	if element, ok := n.Target.(*syntax.Apply); ok && !element.Infix {
		args := slices.Concat(element.Args, []syntax.Node{n.Value})
		return c.method(&call{at: n, name: "update", receiver: c.expr(element.Fun, nil), lists: [][]syntax.Node{args}})
	}
	v := c.mutableVar(n.Target)
	if v == nil {
		c.expr(n.Target, nil)
		fail(n.Target, "declare it with var", "cannot assign to a val or a parameter")
	}
	return &ir.Assign{Var: v, Value: c.exprAs(n.Value, v.Type)}
}

func (c *checker) mutableVar(n syntax.Node) *ir.Var {
	if name, ok := n.(*syntax.Ident); ok {
		if b, _ := c.lookup(name.Name, false); b.value != nil {
			if ref, ok := b.value().(*ir.Ref); ok && ref.Var.Mutable {
				return ref.Var
			}
		}
	}
	return nil
}

// compound checks target op= args: a method of that name if there is one, and
// otherwise target = target op args.
func (c *checker) compound(target syntax.Node, k *call) ir.Expr {
	var s sequence
	read := func() syntax.Node { return target }
	if element, ok := target.(*syntax.Apply); ok && !element.Infix && len(element.Args) == 1 && c.isValue(element.Fun) {
		collection := c.hold(&s, c.expr(element.Fun, nil), target)
		index := c.hold(&s, c.expr(element.Args[0], nil), target)
		read = func() syntax.Node {
			return &syntax.Apply{Span: element.Span, Fun: checked{element.Span, collection()}, Args: checkedArgs(target, index())[0]}
		}
	}
	if k.receiver = c.expr(read(), nil); c.hasMethod(k.receiver.Type(), k.name) {
		return s.then(c.method(k))
	}
	k.name, k.want = k.name[:len(k.name)-1], nil
	return s.then(c.assign(&syntax.Assign{Span: k.at.Pos(), Target: read(), Value: checked{k.at.Pos(), c.method(k)}}))
}

// isValue reports whether n is a variable or an element of one.
func (c *checker) isValue(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Ident:
		b, _ := c.lookup(n.Name, false)
		return b.value != nil
	case *syntax.Apply:
		return c.isValue(n.Fun)
	}
	return false
}
