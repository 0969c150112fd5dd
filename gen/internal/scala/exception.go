package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
	"github.com/udfgen/udfgen/runtime/jvm"
)

// handler is a try, as far as the messages of its exceptions matter.
type handler struct {
	body ir.Expr
	v    *ir.Var
	// shows says that some case uses its exception, and showsNull that it may be a NullPointerException.
	shows, showsNull bool
}

func goClass(class *jvm.Class) string {
	if class == jvm.CheckedException {
		return "jvm.CheckedException"
	}
	return "jvm." + catalog.SimpleName(class.Name)
}

func isSubclass(class, of *jvm.Class) bool { return jvm.Is(class.New(""), of) }

func (c *checker) newException(class *jvm.Class, k *call) ir.Expr {
	args := k.lists[0]
	k.lists = k.lists[1:]
	var s sequence
	var message ir.Expr = ir.TextConst("")
	var cause value
	constructor := ".New($0)"
	defer c.ignoreMessages()()
	for i, arg := range args {
		switch e := c.expr(arg, nil); {
		case i > 0:
			message = c.hold(&s, message, arg)()
			if second := c.hold(&s, e, arg); e.Type().Is(ir.Throwable) {
				cause = second
			}
		case e.Type().Is(ir.Throwable):
			cause = c.hold(&s, e, arg)
			message = c.text(cause(), arg)
		case e.Type().Is(ir.String, ir.Nothing) && !hasText(e):
			message, constructor = c.convert(e, stringType.OrNull(), arg), ".With($0)"
		default:
			message = c.text(e, arg)
		}
	}
	op := ir.Template(ir.Of(ir.Throwable), goClass(class)+constructor, message)
	if cause != nil && !cause().Type().Nullable {
		op.Go, op.Args = "jvm.Caused("+op.Go+", $1)", append(op.Args, cause())
	}
	op.Severe, op.ExactMessage = !isSubclass(class, jvm.CheckedException), c.inlining == "" || c.exactMessages
	return s.then(op)
}

// hasText reports whether a String surely is neither null nor empty.
func hasText(e ir.Expr) bool {
	if concat, ok := e.(*ir.Concat); ok {
		return slices.ContainsFunc(concat.Parts, hasText)
	}
	literal, ok := e.(*ir.Const)
	return ok && literal.Text != ""
}

// ignoreMessages forgets the reads of messages until its result is called. They
// only go into a log line or another message.
func (c *checker) ignoreMessages() func() {
	before := c.readsMessage
	return func() { c.readsMessage = before }
}

// mild reports whether e is known not to be a java.lang.Error.
func (c *checker) mild(e ir.Expr) bool {
	ref, ok := e.(*ir.Ref)
	at := slices.IndexFunc(c.handlers, func(h handler) bool { return ok && h.v == ref.Var })
	return at >= 0 && !ir.EffectsOf(c.handlers[at].body).Severe
}

func (c *checker) classTest(e ir.Expr, class *jvm.Class) ir.Expr {
	if class == jvm.Throwable || class == jvm.CheckedException && c.mild(e) {
		return ir.BoolConst(true)
	}
	test := ir.Template(booleanType, "jvm.Is($0, "+goClass(class)+")", e)
	test.Name = ir.ClassTest
	return test
}

func (c *checker) nonFatal(e ir.Expr) ir.Expr {
	if c.mild(e) {
		return ir.BoolConst(true)
	}
	return ir.Not(c.classTest(e, jvm.VirtualMachineError))
}

// maxCleanUps limits finally blocks inside each other, since each is written out up to three times.
const maxCleanUps = 5

func (c *checker) try(n *syntax.Try, want *ir.Type) ir.Expr {
	e := c.expr(n.Body, want)
	if n.Cases != nil {
		c.checkJumps(n, e)
		caught := &ir.Var{Name: "failure", Type: ir.Of(ir.Throwable), Synthetic: true}
		c.handlers = append(c.handlers, handler{body: e, v: caught})
		at := len(c.handlers) - 1
		arms := c.cases(n.Cases, valueOf(&ir.Ref{Var: caught}), func(clause syntax.Case) ir.Expr { return c.expr(clause.Body, want) })
		c.handlers[at].shows, c.handlers[at].showsNull = c.shown(n.Cases, arms, caught)
		if exception := (&ir.Ref{Var: caught}); !c.mild(exception) && c.catches(n.Cases, jvm.InternalError) {
			// Where udfgen cannot match the JVM, no handler may make a value of that.
			arms = slices.Insert(arms, 0, arm{cond: c.classTest(exception, jvm.InternalError), body: &ir.Throw{X: exception}})
		}
		recovery := c.choose(n, want, arms, &ir.Throw{X: &ir.Ref{Var: caught}})
		t := c.merge(n, want, &e, &recovery)
		e = &ir.Catch{Typed: typed(t), Body: e, Var: caught, Handler: recovery}
	}
	if n.Finally == nil {
		return e
	}
	e = c.settle(e, n)
	defer func() { c.cleanUps-- }()
	if c.cleanUps++; c.cleanUps > maxCleanUps {
		fail(n, "move the inner ones to a def", "finally blocks nest more than %d deep", maxCleanUps)
	}
	caught := &ir.Var{Name: "failure", Type: ir.Of(ir.Throwable), Synthetic: true}
	cleanUp := func() []ir.Expr { return []ir.Expr{c.exprAs(n.Finally, unitType)} }
	jumps := ir.EffectsOf(e).Jumps
	e = &ir.Catch{Typed: typed(e.Type()), Body: e, Var: caught, Handler: ir.Then(cleanUp(), &ir.Throw{X: &ir.Ref{Var: caught}})}
	if len(jumps) > 0 {
		b, _ := c.lookup(currentDef, false)
		if b.def == nil || len(jumps) > 1 || jumps[0] != ir.Expr(b.def.exit) {
			fail(n, "use a flag in a while loop", "break is not supported inside a try with finally")
		}
		e = c.beforeReturn(e, b.def.exit, cleanUp, n)
	}
	return c.with(e, n, func(result value) ir.Expr { return ir.Then(cleanUp(), result()) })
}

// checkJumps refuses a try whose cases may take the Throwable that the JVM uses
// for a break, or for a return from inside a function literal or a for.
func (c *checker) checkJumps(n *syntax.Try, body ir.Expr) {
	if c.inlining != "" || !c.catches(n.Cases, jvm.Throwable) {
		return
	}
	b, _ := c.lookup(currentDef, false)
	for _, jump := range ir.EffectsOf(body).Jumps {
		inside := func(e ir.Expr) bool { return slices.Contains(ir.EffectsOf(e).Jumps, jump) }
		inFunction := func(e ir.Expr) bool {
			_, isLoop := e.(*ir.ForEach)
			return (isLoop || c.made[e] != nil) && inside(e)
		}
		if b.def == nil || jump != ir.Expr(b.def.exit) || ir.Count(body, inFunction) > 0 {
			fail(n, "catch NonFatal(e) or Exception instead", "this catch would also take the break or return inside its try")
		}
	}
}

// beforeReturn makes each return in e run cleanUp once it has its value.
func (c *checker) beforeReturn(e ir.Expr, def *ir.Labeled, cleanUp func() []ir.Expr, at syntax.Node) ir.Expr {
	returned, ended := &ir.Labeled{Typed: def.Typed, Body: e}, &ir.Labeled{Typed: typed(e.Type())}
	ir.Count(e, func(exit *ir.Exit) bool {
		if exit.From == def {
			exit.From = returned
		}
		return false
	})
	if !e.Type().Never() {
		returned.Body = &ir.Exit{From: ended, Value: e}
	}
	ended.Body = c.with(returned, at, func(result value) ir.Expr { return ir.Then(cleanUp(), &ir.Exit{From: def, Value: result()}) })
	return withExit(ended, ended.Body)
}

// catches reports whether a case may take an exception of a class that NonFatal does not.
func (c *checker) catches(clauses []syntax.Case, class *jvm.Class) bool {
	return slices.ContainsFunc(clauses, func(clause syntax.Case) bool { return c.takes(clause.Pattern, class) })
}

// takes reports whether a pattern matches an exception of a class.
func (c *checker) takes(pattern syntax.Node, class *jvm.Class) bool {
	switch p := pattern.(type) {
	case *syntax.Bind:
		return c.takes(p.Pattern, class)
	case *syntax.Alternatives:
		return slices.ContainsFunc(p.Items, func(item syntax.Node) bool { return c.takes(item, class) })
	case *syntax.Apply: // NonFatal
		return isSubclass(class, jvm.CheckedException)
	case *syntax.Typed:
		return isTop(p.Type) || c.classNamed(p.Type).Exception == nil || isSubclass(class, c.classNamed(p.Type).Exception)
	}
	return true
}
