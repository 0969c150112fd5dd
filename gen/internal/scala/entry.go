package scala

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

const maxParams = 10

// entry is a Source on its way to being a function.
type entry struct {
	Source
	// prelude holds the imports and declarations before the function itself.
	prelude []syntax.Node
	lists   [][]syntax.Param
	body    syntax.Node
	def     *syntax.Def
	// constant entries are values. mentioned ones may be called by others.
	constant, mentioned, callsItself, callsOthers bool
	// hasDefaults says that one of its Maps may have a default value.
	hasDefaults bool

	started, finished bool
	steps             int
	strict            []bool
	fn                *ir.Func
	errors            []*ir.Error
}

func (e *entry) linked() bool { return e.mentioned || e.callsOthers }

func (e *entry) setsDefault() bool { return strings.Contains(e.Fun, "withDefault") }

func parsed[T any](result T, err *syntax.Error) T {
	if err != nil {
		fail(err, err.Hint, "%s", err.Message)
	}
	return result
}

var typeName = regexp.MustCompile(`(?i)\b(?:string|int|integer|boolean|byte|short|long|float|double|date|timestamp|seq|array|list|map|option)\b`)

// sparkType finds the likes of ArrayType(StringType) and array<string>.
var sparkType = regexp.MustCompile(`\w\s*[(<]`)

// parseTypes reads types from a config key, where letter case is free.
func parseTypes(text string) []*syntax.Type {
	text = typeName.ReplaceAllStringFunc(text, func(name string) string {
		return strings.ToUpper(name[:1]) + strings.ToLower(name[1:])
	})
	types, err := syntax.ParseTypes(text)
	if err != nil && sparkType.MatchString(text) {
		err.Hint = "write Scala's name for this Spark type, such as Seq[String], Map[String, Int] or Double"
	}
	return parsed(types, err)
}

func newEntry(source Source) *entry {
	e := &entry{Source: source}
	if err, _ := attempt(func() { e.readShape(parsed(syntax.Parse(source.Fun))) }); err != nil {
		e.errors, e.started, e.finished = []*ir.Error{err}, true, true
	}
	return e
}

// readShape finds the function that ends a block.
func (e *entry) readShape(block *syntax.Block) {
	if len(block.Stmts) == 0 {
		fail(block, "write one such as (s: String) => s.trim", "there is no lambda here")
	}
	last := len(block.Stmts) - 1
	e.prelude = append(e.prelude, block.Stmts[:last]...)
	switch n := block.Stmts[last].(type) {
	case *syntax.Block:
		e.readShape(n)
	case *syntax.Lambda:
		e.lists, e.body = [][]syntax.Param{n.Params}, n.Body
	case *syntax.Def:
		e.lists, e.body, e.def = n.Lists, n.Body, n
	case *syntax.Val:
		init := n.Init
		if n.Type != nil && !isFunction(init) {
			init = &syntax.Typed{Span: n.Span, X: init, Type: n.Type}
		}
		e.readShape(&syntax.Block{Span: n.Span, Stmts: []syntax.Node{init}})
	default:
		if call, ok := n.(*syntax.Apply); ok && !e.Helper && slices.ContainsFunc(call.Args, isFunction) {
			fail(n, "remove udf(...) or register(...) from around it", "this is a call, not the lambda alone")
		}
		if !e.Helper {
			fail(n, `write one such as (s: String) => s.trim, or add "helper": true for a constant`, "this is not a lambda")
		}
		e.body, e.constant = n, true
	}
}

func (u *unit) compile(e *entry) {
	if e.started {
		return
	}
	e.started = true
	defer func() { e.finished = true }()
	e.strict = make([]bool, len(slices.Concat(e.lists...)))
	c, fn := u.settled(e)
	if fn != nil {
		for i, param := range fn.Params {
			e.strict[i] = param.Type.Nullable && isStrict(fn.Body, param, !e.Helper && !e.mentioned)
		}
	}
	if slices.Contains(e.strict, true) {
		c, fn = u.settled(e)
	}
	if fn != nil && c.recovering(c.checkMessages) && len(c.errors) == 0 {
		e.fn = fn
	}
	e.errors = c.errors
}

// settled checks e until a pass finds nothing new.
func (u *unit) settled(e *entry) (c *checker, fn *ir.Func) {
	for known := newFindings(); ; {
		before, callsItself := known.count(), e.callsItself
		c, fn = u.checker(e, known), nil
		c.recovering(func() { fn = c.checkEntry() })
		if (known.count() == before || e.steps > maxSteps) && callsItself == e.callsItself {
			return c, fn
		}
	}
}

// inKey runs check on the value of another config key.
func inKey(key string, index int, check func()) {
	if err, _ := attempt(check); err != nil {
		err.Key, err.Index = key, index
		panic(err)
	}
}

func (c *checker) checkEntry() *ir.Func {
	e := c.entry
	for i, clause := range e.Imports {
		inKey("imports", i, func() {
			for _, stmt := range parsed(syntax.ParseImports(clause)) {
				c.statement(stmt, nil)
			}
		})
	}
	var listed []*ir.Type
	inKey("types", 0, func() { listed = c.keyTypes(e.Types, "types") })
	var want *ir.Type
	inKey("targetType", 0, func() {
		if types := c.keyTypes(e.TargetType, "targetType"); len(types) > 1 {
			fail(syntax.Span{End: len(e.TargetType)}, "", "expected one type")
		} else if len(types) == 1 {
			want = types[0]
		}
	})
	fn := &ir.Func{Name: e.Name, GoName: e.GoName, Constant: e.constant, NullOnError: e.NullOnError}
	body := &hook{Span: e.body.Pos(), check: func() ir.Expr { return c.entryBody(fn, listed, want) }}
	c.finishEntry(fn, c.block(&syntax.Block{Stmts: append(slices.Clone(e.prelude), body)}, nil))
	return fn
}

// hook is a place in a syntax tree that the checker fills in when it gets there.
type hook struct {
	syntax.Span
	check func() ir.Expr
}

func (c *checker) keyTypes(text, key string) []*ir.Type {
	var types []*ir.Type
	for _, written := range parseTypes(text) {
		types = append(types, c.storage(plain(c.declared(written)), key))
	}
	return types
}

func (c *checker) entryBody(fn *ir.Func, listed []*ir.Type, want *ir.Type) ir.Expr {
	e := c.entry
	c.parameters(fn, listed)
	body := e.body
	if e.callsItself || e.def != nil && (occurrences(e.Fun, e.def.Name) > 1 || occurrences(e.Fun, "return") > 0) {
		body = c.throughDef(fn)
	} else if e.def != nil && e.def.Result != nil {
		body = &syntax.Typed{Span: body.Pos(), X: body, Type: e.def.Result}
	}
	at := resultNode(e.body)
	result := unerased(c.expr(body, want))
	if want != nil {
		if result.Type().Is(ir.Option) && !want.Is(ir.Option) { // None is NULL.
			want = ir.Of(ir.Option, want)
		}
		gives := result.Type()
		if err, _ := attempt(func() { result = c.convert(result, want, at) }); err != nil {
			fail(at, cmp.Or(err.Hint, `change "targetType", or convert the result`), "the lambda gives %s, but targetType is %s", gives, want)
		}
	}
	c.observe(result.Type())
	if fn.Result = result.Type(); result.Type().Never() && want != nil {
		fn.Result = want
	}
	if !e.Helper {
		fn.Result = plain(c.column(fn.Result, at))
		if c.storingResult = true; fn.Result.Is(ir.Option) {
			fn.Result.Args[0].Nullable = false
		}
		result = c.convert(result, fn.Result, at)
	}
	fn.Cuts = cutsText(result)
	fn.Mends = fn.Cuts && !e.Helper && fn.Result.Is(ir.String)
	fn.Result = plain(fn.Result)
	return c.settle(result, at)
}

// throughDef returns a body that declares the entry as a local def and calls
// it, which gives recursion and return their meaning.
func (c *checker) throughDef(fn *ir.Func) syntax.Node {
	e := c.entry
	def := e.def
	if def == nil {
		if e.TargetType == "" {
			fail(e.body, `add "targetType"`, "%s calls itself, so it needs a result type", e.Name)
		}
		def = &syntax.Def{Span: e.body.Pos(), Body: e.body}
		def.Signature = syntax.Signature{Name: e.Name, Lists: e.lists, Result: parseTypes(e.TargetType)[0]}
	}
	var call syntax.Node = &syntax.Ident{Span: def.Span, Name: def.Name}
	for _, params := range e.lists {
		apply := &syntax.Apply{Span: def.Span, Fun: call}
		for _, param := range params {
			var arg syntax.Node = &syntax.Ident{Span: param.Span, Name: param.Name}
			if param.Type != nil && param.Type.Repeated {
				arg = &syntax.Splat{Span: param.Span, X: arg}
			}
			apply.Args = append(apply.Args, arg)
		}
		call = apply
	}
	return &syntax.Block{Span: def.Span, Stmts: []syntax.Node{def, call}}
}

func (c *checker) parameters(fn *ir.Func, listed []*ir.Type) {
	e := c.entry
	params := slices.Concat(e.lists...)
	inTypes := func(hint, format string, args ...any) {
		inKey("types", 0, func() { fail(syntax.Span{End: len(e.Types)}, hint, format, args...) })
	}
	if len(params) > maxParams && !e.Helper {
		fail(params[maxParams], "pass some of them in a Seq or a Map", "a UDF takes at most %d parameters", maxParams)
	}
	if e.Types != "" && len(listed) != len(params) {
		inTypes(`correct or remove "types"`, "types lists %d types, but the lambda takes %d parameters", len(listed), len(params))
	}
	for i, param := range params {
		var t *ir.Type
		if param.Type == nil && listed != nil {
			t = listed[i]
		} else {
			t = c.parameterType(param, nil)
		}
		repeated := param.Type != nil && param.Type.Repeated
		switch {
		case repeated && i < len(params)-1:
			fail(param, "", "only the last parameter may repeat")
		case param.Name != "_" && slices.ContainsFunc(params[:i], func(p syntax.Param) bool { return p.Name == param.Name }):
			fail(param, "rename one", "two parameters are named %s", param.Name)
		case listed != nil && !sameColumn(t, listed[i]) && (!repeated || !sameColumn(t.Args[0], listed[i])):
			inTypes(`correct or remove "types"`, "types gives %s for %s, but the lambda takes %s", listed[i], param.Name, t)
		case !e.Helper:
			c.parameterColumn(t, param)
		}
		if t = c.withErasedValues(asArgument(t)); e.strict[i] || repeated {
			t = t.NotNull()
		}
		fn.Variadic = repeated
		fn.Params = append(fn.Params, c.declare(param.Name, t))
		if !e.Helper {
			c.viewAsPassed(fn.Params[i], param.Name, !e.mentioned && !repeated)
		}
	}
}

func (c *checker) finishEntry(fn *ir.Func, body ir.Expr) {
	e := c.entry
	effects := ir.EffectsOf(body)
	random := ir.Count(body, func(e ir.Expr) bool {
		op, isOp := e.(*ir.Op)
		call, isCall := e.(*ir.Call)
		return isOp && op.Random || isCall && !call.Func.Deterministic
	})
	fn.Body, fn.Throws, fn.Severe, fn.Deterministic = body, effects.Throws, effects.Severe, random == 0
	fn.Mutates = effects.WritesHeap && slices.ContainsFunc(fn.Params, func(p *ir.Var) bool { return isMutable(p.Type) })
	if !e.constant {
		return
	}
	if t := fn.Result; !fn.Deterministic || t.Class.Mutable && !t.Is(ir.Array) && !c.catalog.Of(t).Reusable {
		fail(e.body, "make it a function, () => ...", "a constant cannot be random or keep state between rows")
	}
}

func isMutable(t *ir.Type) bool { return t.Contains(func(t *ir.Type) bool { return t.Class.Mutable }) }
