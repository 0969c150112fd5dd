package scala

import (
	"slices"
	"strconv"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// bare strips the braces around a single expression.
func bare(n syntax.Node) syntax.Node {
	if block, ok := n.(*syntax.Block); ok && len(block.Stmts) == 1 && !isDeclaration(block.Stmts[0]) {
		return bare(block.Stmts[0])
	}
	return n
}

func isFunction(n syntax.Node) bool {
	switch n := bare(n).(type) {
	case *syntax.Lambda:
		return true
	case *syntax.Match:
		return n.X == nil
	}
	return false
}

// function checks n as a function of params, where nil leaves a type to the
// lambda. A partial function gives an Option. Only Params and Body are set in
// the result; [checker.closure] completes it if it is not inlined.
func (c *checker) function(n syntax.Node, params []*ir.Type, want *ir.Type, partial bool) *ir.Lambda {
	defer c.enter()()
	defer c.repeatedly()()
	n = bare(n)
	if inner := tupledArgument(n); inner != nil {
		n = inner
	}
	f := &ir.Lambda{}
	if lambda, ok := n.(*syntax.Lambda); ok {
		if len(params) == 1 && params[0] != nil && params[0].Is(ir.Tuple) && len(lambda.Params) == len(params[0].Args) {
			return c.function(untupled(lambda), params, want, partial)
		}
		if len(lambda.Params) != len(params) {
			fail(n, "", "expected a function of %d parameters, found one of %d", len(params), len(lambda.Params))
		}
		for i, param := range lambda.Params {
			f.Params = append(f.Params, c.declare(param.Name, c.parameterType(param, params[i])))
		}
		if f.Body = c.asHeld(c.expr(lambda.Body, want)); partial {
			f.Body = c.some(f.Body, n)
		}
		return f
	}
	args := make([]ir.Expr, len(params))
	for i, t := range params {
		f.Params = append(f.Params, c.declare("_"+strconv.Itoa(i), c.parameterType(syntax.Param{Span: n.Pos()}, t)))
		args[i] = &ir.Ref{Var: f.Params[i]}
	}
	cases, ok := n.(*syntax.Match)
	switch {
	case !ok || cases.X != nil: // The name of a method, or a Map or a Set.
		if tupled, ok := n.(*syntax.Select); ok && tupled.Name.Name == "tupled" && len(params) == 1 && params[0].Is(ir.Tuple) {
			n, args = tupled.X, c.items(&sequence{}, args[0], n)
		}
		for i, arg := range args {
			args[i] = c.asHeld(arg)
		}
		list := slices.Concat(checkedArgs(n, args...)...)
		if partial { // A Map or a Seq is defined where it has an element.
			n = &syntax.Select{Span: n.Pos(), X: n, Name: &syntax.Ident{Span: n.Pos(), Name: "lift"}}
		}
		f.Body = c.expr(&syntax.Apply{Span: n.Pos(), Fun: n, Args: list}, want)
		if _, isMethod := n.(*syntax.Select); isMethod { // Scala wraps it in a lambda.
			f.Body = c.asHeld(f.Body)
		}
	case partial:
		if f.Body = c.match(cases, args[0], want, ir.ZeroOf(ir.Of(ir.Option, nothingType))); f.Body.Type().Never() {
			f.Body = c.some(f.Body, n)
		}
	case len(args) == 1:
		f.Body = c.asHeld(c.match(cases, args[0], want, nil))
	default:
		f.Body = c.match(cases, c.tuple(n, slices.Concat(checkedArgs(n, args...)...), nil), want, nil)
	}
	return f
}

// tupledArgument returns the lambda in Function.tupled(lambda), or nil.
func tupledArgument(n syntax.Node) syntax.Node {
	call, ok := n.(*syntax.Apply)
	if !ok || len(call.Args) != 1 || !isFunction(call.Args[0]) {
		return nil
	}
	if name, ok := call.Fun.(*syntax.Select); ok && name.Name.Name == "tupled" {
		return bare(call.Args[0])
	}
	return nil
}

// buildTableOnce evaluates the Set or Map in xs.filter(ys.toSet) or
// xs.map(ys.toMap.get) before the call, instead of for each element.
func (c *checker) buildTableOnce(k *call, s *sequence) {
	makesTable := func(n syntax.Node) bool {
		made, ok := n.(*syntax.Select)
		return ok && slices.Contains([]string{"toSet", "toMap", "keySet"}, made.Name.Name)
	}
	built := func(table syntax.Node) syntax.Node {
		if lazyPart(k.receiver) != nil {
			k.receiver = s.deferred(k.receiver)()
		} else {
			k.receiver = c.hold(s, k.receiver, k.at)()
		}
		held := c.hold(s, c.expr(table, nil), table)
		return &hook{table.Pos(), held}
	}
	switch arg, ok := bare(k.lists[0][0]).(*syntax.Select); {
	case ok && makesTable(arg):
		k.lists[0] = []syntax.Node{built(arg)}
	case ok && makesTable(arg.X):
		k.lists[0] = []syntax.Node{&syntax.Select{Span: arg.Span, X: built(arg.X), Name: arg.Name}}
	}
}

// untupled reads (a, b) => x as { case (a, b) => x }, as lazyZip needs.
func untupled(lambda *syntax.Lambda) syntax.Node {
	pattern := &syntax.Tuple{Span: lambda.Span}
	for _, param := range lambda.Params {
		pattern.Items = append(pattern.Items, &syntax.Bind{Span: param.Span, Name: param.Name, Pattern: &syntax.Ident{Name: "_"}})
	}
	return &syntax.Match{Span: lambda.Span, Cases: []syntax.Case{{Pattern: pattern, Body: lambda.Body}}}
}

func (c *checker) some(e ir.Expr, at syntax.Node) ir.Expr {
	if e = c.asHeld(c.settle(e, at)); e.Type().Never() {
		return ir.Then([]ir.Expr{e}, ir.ZeroOf(ir.Of(ir.Option, nothingType)))
	}
	return wrap(e, ir.Of(ir.Option, e.Type()))
}

func (c *checker) parameterType(param syntax.Param, expected *ir.Type) *ir.Type {
	switch {
	case expected == nil && param.Type == nil:
		fail(param, "write it, as in (x: Int) => ...", "missing parameter type")
	case expected == nil:
		return c.declared(param.Type)
	case param.Type != nil:
		if written := c.declared(param.Type); c.cost(expected, written) >= impossible {
			failMismatch(param, expected, written)
		}
	}
	return expected
}

// closure returns a function that stays one in Go.
func (c *checker) closure(params []*ir.Var, body ir.Expr, at syntax.Node) *ir.Lambda {
	f := &ir.Lambda{Params: params, Body: c.settle(body, at)}
	if f.Effects = ir.EffectsOf(f.Body); len(f.Effects.Jumps) > 0 {
		fail(at, "use exists, find or a while loop", "return is not supported inside this function")
	}
	var types []*ir.Type
	for _, param := range params {
		f.Effects.Forget(param)
		types = append(types, param.Type)
	}
	f.T = ir.Of(ir.Function, append(types, f.Body.Type())...)
	return f
}

// functionOfType checks a function literal against t, which may be nil.
func (c *checker) functionOfType(n syntax.Node, t *ir.Type) *ir.Lambda {
	if t == nil || !t.Is(ir.Function) {
		lambda, ok := bare(n).(*syntax.Lambda)
		if !ok {
			fail(n, "write x match { ... } inside a lambda", "missing parameter type")
		}
		f := c.function(n, make([]*ir.Type, len(lambda.Params)), nil, false)
		return c.closure(f.Params, f.Body, n)
	}
	last := len(t.Args) - 1
	f := c.function(n, t.Args[:last], t.Args[last], false)
	closure := c.closure(f.Params, c.convert(f.Body, t.Args[last], resultNode(n)), n)
	closure.T = t
	return closure
}

// functionValue returns a function whose callers do not know it, and so expect
// an error.
func (c *checker) functionValue(n syntax.Node, want *ir.Type) ir.Expr {
	if want != nil && want.Is(ir.PartialFunction) {
		return c.partialValue(n, want)
	}
	f := c.functionOfType(n, want)
	f.Effects.Throws = true
	return f
}

func (c *checker) closureVal(name string, n *syntax.Val, s *sequence) {
	var t *ir.Type
	if n.Type != nil {
		t = c.declared(n.Type)
	}
	if t != nil && t.Is(ir.PartialFunction) {
		init := c.partialValue(n.Init, t)
		s.let(c.declare(name, t), init)
		return
	}
	f := c.functionOfType(n.Init, t)
	v := c.declare(name, f.T)
	v.Closure, v.Synthetic = f, false
	s.let(v, f)
}

// argument checks an argument for a parameter whose type is fully known.
func (c *checker) argument(n syntax.Node, t *ir.Type) ir.Expr {
	if t.Is(ir.Function) {
		return c.functionValue(n, t)
	}
	return c.exprAs(n, t)
}

func (c *checker) callClosure(k *call) ir.Expr {
	var s sequence
	t := k.receiver.Type()
	ref, ok := k.receiver.(*ir.Ref)
	if !ok {
		v := &ir.Var{Name: "f", Type: t}
		v.Closure, _ = k.receiver.(*ir.Lambda)
		ref = s.let(v, k.receiver)
	}
	last := len(t.Args) - 1
	if len(k.lists) == 0 || len(k.lists[0]) != last {
		fail(k.at, "it is a "+t.String(), "wrong number of arguments")
	}
	apply := &ir.Apply{Typed: typed(t.Args[last]), Func: ref.Var}
	for i, arg := range k.lists[0] {
		apply.Args = append(apply.Args, c.argument(arg, t.Args[i]))
	}
	k.lists = k.lists[1:]
	c.checkWalksOf(apply, k.at)
	return s.then(apply)
}

// inline puts a function argument's body where a library body calls it.
func (c *checker) inline(f *ir.Lambda, k *call) ir.Expr {
	if len(f.Params) == 0 {
		return f.Body
	}
	var s sequence
	for i, param := range f.Params {
		s.let(param, c.exprAs(k.lists[0][i], param.Type))
	}
	k.lists = k.lists[1:]
	return s.then(f.Body)
}
