package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
	"github.com/udfgen/udfgen/runtime/jvm"
)

// Many exceptions have a message of udfgen's own, and that of a
// NullPointerException depends on the JVM's byte code. An entry that reads
// messages must not be able to catch one of those and use it.

// shown reports whether any case uses more of its exception than the class, and
// whether a NullPointerException can reach such a case.
func (c *checker) shown(clauses []syntax.Case, arms []arm, caught *ir.Var) (some, null bool) {
	nullLeft := true
	for i, clause := range clauses {
		whole := ir.Then(arms[i].setup, ir.When(arms[i].cond, arms[i].body))
		classReads := ir.Count(whole, func(op *ir.Op) bool {
			return (op.Name == ir.ClassTest || op.Name == "ExceptionClass.of") && isRef(op.Args[0]) && ir.Uses(op, caught) > 0
		})
		uses, takesNull := ir.Uses(whole, caught) > classReads, nullLeft && c.takes(clause.Pattern, jvm.NullPointerException)
		some, null = some || uses, null || uses && takesNull
		nullLeft = nullLeft && (!takesNull || clause.Guard != nil)
	}
	return some, null
}

// checkMessages refuses an entry that reads an exception's message where that
// may not be the JVM's.
func (c *checker) checkMessages() {
	for _, h := range c.handlers {
		if c.readsMessage != nil && h.shows && c.inexact(h.body, h.showsNull, map[ir.Expr]bool{}) {
			fail(c.readsMessage, "return a text of your own", "the JVM's message for an exception caught here cannot be matched")
		}
	}
}

// inexact reports whether e, or what it calls, may throw with a message that is
// not the JVM's. A NullPointerException counts only with null.
func (c *checker) inexact(e ir.Expr, null bool, seen map[ir.Expr]bool) bool {
	if seen[e] {
		return false
	}
	seen[e] = true
	return ir.Count(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Op:
			return (e.Throws || e.T.Is(ir.Throwable) && e.Name != ir.CaughtException) && !e.ExactMessage
		case *ir.Unwrap:
			return e.Checked && null
		case *ir.Call:
			return e.Func.Throws
		case *ir.Apply:
			f := c.callee(e)
			return f == nil || c.inexact(f.Body, null, seen)
		}
		return false
	}) > 0
}
