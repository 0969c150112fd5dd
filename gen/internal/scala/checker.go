package scala

import (
	"fmt"
	"strconv"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// maxSteps bounds the expressions checked for one entry, library bodies and
// repeated passes included.
const maxSteps = 2_000_000

const writeInGo = "write this one in Go"

// findings are what one pass over an entry learns for the next. They only grow,
// so the passes end. Keys are origins; see [checker.origin].
type findings struct {
	nullable  map[string]bool
	widened   map[string]*ir.Class
	recursive map[string]bool
	erasedAt  map[string]bool
	reread    map[string]bool
	// seen holds what is true of the whole entry.
	seen map[sight]bool
}

// sight is a use of a value that asks for a costlier form of it.
type sight uint8

const (
	boxesSeen    sight = iota // see erased.go
	mixturesSeen              // see [checker.joinElements]
)

func newFindings() findings {
	return findings{
		nullable: map[string]bool{}, widened: map[string]*ir.Class{}, recursive: map[string]bool{},
		erasedAt: map[string]bool{}, reread: map[string]bool{}, seen: map[sight]bool{},
	}
}

func (f findings) count() int {
	return len(f.nullable) + len(f.widened) + len(f.recursive) + len(f.erasedAt) + len(f.reread) + len(f.seen)
}

// checker makes one pass over one entry.
type checker struct {
	*unit
	findings
	entry *entry
	scope *scope
	// facts are the keys of conditions that hold here.
	facts []string
	// inlining identifies the chain of library calls whose body is being
	// checked; it is empty in the user's code.
	inlining string
	// inlined is the last of them.
	inlined *catalog.Method
	// defs are the local defs being checked, outermost first.
	defs       []*localDef
	handlers   []handler
	builders   []*builder
	searches   []*search
	breakables []breakable
	walks      []walk
	// orderings are the implicit vals in scope.
	orderings []value
	// cleanUps counts the finally blocks being checked, and repeats the loops and functions.
	cleanUps, repeats int
	// views are the vals' values that show a mutable collection as an immutable one.
	views []ir.Expr
	// exactMessages says that the library body being checked throws with the
	// JVM's messages.
	exactMessages bool
	// storingResult says that the result is being converted to its column's type.
	storingResult bool
	// readsMessage is where the entry first reads an exception's message.
	readsMessage syntax.Node
	errors       []*ir.Error
}

// checked lets an expression that is checked already stand in a syntax tree.
type checked struct {
	syntax.Span
	ir.Expr
}

// followOn stops a check that depends on an error reported already.
type followOn struct{}

func failure(at syntax.Node, hint, format string, args ...any) *ir.Error {
	return &ir.Error{Start: at.Pos().Start, End: at.Pos().End, Message: fmt.Sprintf(format, args...), Hint: hint}
}

// fail abandons the current statement.
func fail(at syntax.Node, hint, format string, args ...any) {
	panic(failure(at, hint, format, args...))
}

// attempt runs check and returns the error that it fails with.
func attempt(check func()) (err *ir.Error, ok bool) {
	defer func() {
		switch r := recover().(type) {
		case nil, followOn:
		case *ir.Error:
			err = r
		default:
			panic(r)
		}
	}()
	check()
	return nil, true
}

// recovering runs check, and carries on after an error so that one run reports
// those of later statements too.
func (c *checker) recovering(check func()) bool {
	scope, facts, defs := c.scope, c.facts, c.defs
	err, ok := attempt(check)
	if !ok {
		c.scope, c.facts, c.defs, c.inlining = scope, facts, defs, ""
	}
	if err != nil && (len(c.errors) == 0 || *err != *c.errors[len(c.errors)-1]) {
		c.errors = append(c.errors, err)
	}
	return ok
}

// origin names a place in the source, the same in every pass.
func (c *checker) origin(at syntax.Node) string {
	return c.inlining + "/" + strconv.Itoa(at.Pos().Start) + "-" + strconv.Itoa(at.Pos().End)
}

func typed(t *ir.Type) ir.Typed { return ir.Typed{T: t} }

// sequence collects the statements that lead up to a value.
type sequence struct{ stmts []ir.Expr }

func (s *sequence) add(stmts ...ir.Expr) { s.stmts = append(s.stmts, stmts...) }

func (s *sequence) let(v *ir.Var, init ir.Expr) *ir.Ref {
	s.add(&ir.Let{Var: v, Init: init})
	return &ir.Ref{Var: v}
}

// value makes a new copy of an expression at each call.
type value func() ir.Expr

func valueOf(atom ir.Expr) value { return func() ir.Expr { return ir.CopyAtom(atom) } }

// hold evaluates e once, now.
func (c *checker) hold(s *sequence, e ir.Expr, at syntax.Node) value {
	if e = c.settle(e, at); ir.IsAtom(e) {
		return valueOf(e)
	}
	if wrapped, ok := e.(*ir.Wrap); ok { // Its users can then see that it has a value.
		inner := c.hold(s, wrapped.X, at)
		return func() ir.Expr { return wrap(inner(), wrapped.T) }
	}
	v := &ir.Var{Type: e.Type(), Synthetic: true}
	c.inits[v] = e
	return valueOf(s.let(v, e))
}

// with evaluates e once and gives it to use.
func (c *checker) with(e ir.Expr, at syntax.Node, use func(value) ir.Expr) ir.Expr {
	var s sequence
	result := use(c.hold(&s, e, at))
	return s.then(result)
}

func (s *sequence) then(result ir.Expr) ir.Expr { return ir.Then(s.stmts, result) }
