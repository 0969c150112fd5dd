package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// localDef is a def in a block. It is checked where it stands or at its first
// call, whichever comes first, and becomes a Go closure.
type localDef struct {
	*syntax.Def
	scope *scope
	facts []string
	home  *sequence
	key   string
	// instances are the copies of a generic def, one for each set of types.
	instances []*localDef

	v      *ir.Var
	params []*ir.Type
	result *ir.Type
	// exit is what a return leaves. depth counts the calls of a recursive def.
	exit  *ir.Labeled
	depth *ir.Var
	done  bool
}

const (
	// The hidden names under which a def's body finds the def and its depth.
	currentDef   = "#def"
	currentDepth = "#depth"
)

func (c *checker) declareDef(n *syntax.Def, home *sequence) {
	if c.scope.names[n.Name].def != nil {
		fail(n, "give each its own name", "%s is declared twice", n.Name)
	}
	c.scope.bind(n.Name, binding{def: &localDef{Def: n, scope: c.scope, facts: c.facts, home: home, key: c.origin(n)}})
}

func (c *checker) checkDef(def *localDef) {
	if def.v != nil || len(def.TypeParams) > 0 {
		return
	}
	outer, facts := c.scope, c.facts
	c.scope, c.facts, c.defs = &scope{parent: def.scope, types: def.scope.types}, def.facts, append(c.defs, def)
	defer func() { c.scope, c.facts, c.defs = outer, facts, c.defs[:len(c.defs)-1] }()
	defer c.repeatedly()()
	def.v = &ir.Var{Name: def.Name}
	c.scope.bind(currentDef, binding{def: def})

	var params []*ir.Var
	for _, param := range slices.Concat(def.Lists...) {
		params = append(params, c.defParameter(param))
		def.params = append(def.params, params[len(params)-1].Type)
	}
	if def.Result != nil {
		def.result = c.declared(def.Result)
		def.exit = &ir.Labeled{Typed: typed(def.result)}
	}
	if c.recursive[def.key] && def.result != nil {
		c.checkRecursiveDef(def, params)
		return
	}
	body := c.loopTailCalls(def, params, c.defBody(def))
	if ir.Count(body, func(call *ir.Apply) bool { return call.Func == def.v }) > 0 {
		c.recursive[def.key] = true
	}
	f := c.closure(params, body, def)
	if def.result == nil {
		def.result = f.Body.Type()
	}
	f.T.Args[len(params)] = def.result
	def.v.Type, def.v.Closure, def.done = f.T, f, true
	def.home.let(def.v, f)
}

// defParameter declares a parameter. One passed by name is a function.
func (c *checker) defParameter(param syntax.Param) *ir.Var {
	t := c.parameterType(param, nil)
	if !param.Type.ByName {
		return c.declare(param.Name, t)
	}
	v := &ir.Var{Name: param.Name, Type: ir.Of(ir.Function, t)}
	c.scope.bind(param.Name, binding{value: func() ir.Expr { return &ir.Apply{Typed: typed(t), Func: v} }})
	return v
}

func (c *checker) defBody(def *localDef) ir.Expr {
	if def.result == nil {
		return unerased(c.expr(def.Body, nil))
	}
	return withExit(def.exit, c.exprAs(def.Body, def.result))
}

func withExit(label *ir.Labeled, body ir.Expr) ir.Expr {
	if !slices.Contains(ir.EffectsOf(body).Jumps, ir.Expr(label)) {
		return body
	}
	label.Body = body
	return label
}

// checkRecursiveDef gives the closure a depth parameter, since overflowing a
// Go stack would end the process.
func (c *checker) checkRecursiveDef(def *localDef, params []*ir.Var) {
	def.depth = &ir.Var{Name: "depth", Type: intType}
	c.scope.bind(currentDepth, binding{value: valueOf(&ir.Ref{Var: def.depth})})
	def.v.Type, def.v.Mutable = ir.Of(ir.Function, slices.Concat([]*ir.Type{intType}, def.params, []*ir.Type{def.result})...), true
	def.home.let(def.v, ir.ZeroOf(def.v.Type))
	overflow := ir.Template(ir.Of(ir.Throwable), "jvm.ErrStackOverflow")
	overflow.Severe = true
	tooDeep := ir.Compare(">", &ir.Ref{Var: def.depth}, ir.Template(intType, "jvm.MaxDepth"))
	body := ir.Then([]ir.Expr{ir.When(tooDeep, &ir.Throw{X: overflow})}, c.loopTailCalls(def, params, c.defBody(def)))
	f := c.closure(append([]*ir.Var{def.depth}, params...), body, def)
	f.T, def.done, c.recursiveBodies[def.v] = def.v.Type, true, f
	def.home.add(&ir.Assign{Var: def.v, Value: f})
}

func (c *checker) callDef(def *localDef, k *call) ir.Expr {
	if len(def.TypeParams) > 0 {
		def = c.instance(def, k)
	} else if given := len(k.lists); given == len(def.Lists)-1 && len(def.Lists[given]) > 0 {
		return c.partiallyApplied(def, k)
	}
	c.checkDef(def)
	if !def.done {
		at := slices.Index(c.defs, def)
		if at < 0 {
			panic(followOn{})
		}
		for _, caller := range c.defs[at:] {
			if caller.Result == nil {
				fail(caller, "write it after the parameters", "the recursive def %s needs a result type", caller.Name)
			}
			if caller != def {
				c.recursive[caller.key], c.recursive[def.key] = true, true
			}
		}
	}
	apply := &ir.Apply{Typed: typed(def.result), Func: def.v}
	if def.depth != nil {
		var depth ir.Expr = ir.IntConst(0)
		if b, ok := c.lookup(currentDepth, false); ok {
			depth = &ir.Binary{Typed: typed(intType), Op: "+", L: b.value(), R: ir.IntConst(1)}
		}
		apply.Args = append(apply.Args, depth)
	}
	apply.Args = append(apply.Args, c.declaredArguments(k, def.Lists, def.params, def.scope)...)
	c.checkWalksOf(apply, k.at)
	return apply
}

// partiallyApplied returns the function of its last list that a def stands for.
func (c *checker) partiallyApplied(def *localDef, k *call) ir.Expr {
	var s sequence
	body, params := k.at, def.Lists[len(k.lists)]
	for i, list := range k.lists {
		given := &syntax.Apply{Span: k.at.Pos(), Fun: body}
		for j, arg := range list {
			given.Args = append(given.Args, c.heldArgument(&s, def.Lists[i], j, arg))
		}
		body = given
	}
	last := &syntax.Apply{Span: k.at.Pos(), Fun: body}
	for _, param := range params {
		last.Args = append(last.Args, &syntax.Ident{Span: k.at.Pos(), Name: param.Name})
	}
	k.lists = nil
	return s.then(c.functionValue(&syntax.Lambda{Span: k.at.Pos(), Params: params, Body: last}, k.want))
}

func (c *checker) returnFromDef(n *syntax.Return) ir.Expr {
	b, _ := c.lookup(currentDef, false)
	if b.def == nil || b.def.exit == nil {
		fail(n, "use if and else", "return needs an enclosing def with a result type")
	}
	return &ir.Exit{From: b.def.exit, Value: c.exprAs(n.X, b.def.result)}
}

// loopTailCalls turns a def's calls of itself in tail position into a loop, as
// the Scala compiler does, so that they have no depth.
func (c *checker) loopTailCalls(def *localDef, params []*ir.Var, body ir.Expr) ir.Expr {
	isSelf := func(call *ir.Apply) bool { return call.Func == def.v }
	if ir.Count(body, isSelf) == 0 {
		return body
	}
	loop, found := &ir.While{Cond: ir.BoolConst(true)}, false
	var visit func(*ir.Expr)
	visit = func(place *ir.Expr) {
		switch e := (*place).(type) {
		case *ir.Block:
			visit(&e.Value)
		case *ir.Labeled:
			visit(&e.Body)
		case *ir.Retype:
			visit(&e.X)
			if e.X.Type().Never() {
				*place = e.X
			}
		case *ir.If:
			visit(&e.Then)
			visit(&e.Else)
		case *ir.Binary:
			if e.Op == "&&" && ir.Count(e.R, isSelf) > 0 {
				*place = &ir.If{Typed: e.Typed, Cond: e.L, Then: e.R, Else: ir.BoolConst(false)}
				visit(place)
			} else if e.Op == "||" && ir.Count(e.R, isSelf) > 0 {
				*place = &ir.If{Typed: e.Typed, Cond: e.L, Then: ir.BoolConst(true), Else: e.R}
				visit(place)
			}
		case *ir.Apply:
			if isSelf(e) {
				*place, found = nextRound(loop, params, e.Args[len(e.Args)-len(params):]), true
			}
		}
	}
	if visit(&body); !found {
		return body
	}
	result := &ir.Labeled{Typed: typed(def.result)}
	loop.Body = &ir.Exit{From: result, Value: body}
	result.Body = ir.Then([]ir.Expr{loop}, ir.ZeroOf(def.result))
	return result
}

func nextRound(loop *ir.While, params []*ir.Var, args []ir.Expr) ir.Expr {
	var evaluate, assign sequence
	for i, param := range params {
		if ref, ok := args[i].(*ir.Ref); ok && ref.Var == param {
			continue
		}
		param.Mutable = true
		next := evaluate.let(&ir.Var{Name: "next", Type: param.Type, Synthetic: true}, args[i])
		assign.stmts = slices.Insert(assign.stmts, 0, ir.Expr(&ir.Assign{Var: param, Value: next}))
	}
	return evaluate.then(assign.then(&ir.Continue{Loop: loop}))
}
