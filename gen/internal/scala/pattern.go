package scala

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// matcher turns one pattern into a condition and the values of its names.
type matcher struct {
	*checker
	// setup runs before cond.
	setup sequence
	cond  ir.Expr
	names []string
	parts []value
}

func isVariable(n *syntax.Ident) bool {
	r, _ := utf8.DecodeRuneInString(n.Name)
	return !n.Backquoted && (unicode.IsLower(r) || r == '_')
}

func patternNames(pattern syntax.Node) []string {
	all := func(items []syntax.Node) (names []string) {
		for _, item := range items {
			names = append(names, patternNames(item)...)
		}
		return names
	}
	switch p := pattern.(type) {
	case *syntax.Ident:
		return []string{p.Name}
	case *syntax.Bind:
		return append(patternNames(p.Pattern), p.Name)
	case *syntax.Typed:
		return patternNames(p.X)
	case *syntax.Tuple:
		return all(p.Items)
	case *syntax.Apply:
		return all(p.Args)
	}
	return nil
}

// require adds a test, which later parts of the pattern may rely on.
func (m *matcher) require(test ir.Expr) {
	test = m.decide(test)
	m.cond = ir.And(m.cond, test)
	m.assume(test, true)
}

func (m *matcher) present(x value) value {
	if !x().Type().Nullable {
		return x
	}
	m.require(ir.Not(isNull(x())))
	return func() ir.Expr { return held(x()) }
}

func (m *matcher) bindName(name string, x value) {
	if name != "_" {
		m.names, m.parts = append(m.names, name), append(m.parts, func() ir.Expr { return m.asHeld(x()) })
	}
}

// extract evaluates an extractor's Option once, as None if a test so far fails.
func (m *matcher) extract(option ir.Expr, at syntax.Node) value {
	option = ir.Fold(&ir.If{Typed: typed(option.Type()), Cond: m.cond, Then: option, Else: ir.ZeroOf(option.Type())})
	m.cond = ir.BoolConst(true)
	return m.hold(&m.setup, option, at)
}

func (m *matcher) match(pattern syntax.Node, x value) {
	switch p := pattern.(type) {
	case *syntax.Ident:
		if isVariable(p) {
			m.bindName(p.Name, x)
			return
		}
	case *syntax.Bind:
		m.match(p.Pattern, x)
		m.bindName(p.Name, x)
		return
	case *syntax.Typed:
		m.require(m.typeTest(x, p.Type))
		m.match(p.X, m.tested(x, p.Type))
		return
	case *syntax.Alternatives:
		m.alternatives(p, x)
		return
	case *syntax.Tuple:
		m.tuplePattern(p, m.present(x))
		return
	case *syntax.Apply:
		m.extractor(p, x)
		return
	case *syntax.Interpolated:
		glob := m.expr(checked{p.Span, sliceLiteral(ir.Of(ir.Seq, stringType), textConsts(p.Parts))}, nil)
		m.extracted(m.send(m.present(x)(), "glob", p, glob), p.Args, p)
		return
	case *syntax.Splat:
		fail(p, "", "_* may only end a sequence pattern")
	}
	m.require(m.equal(m.asHeld(m.narrow(x())), m.expr(pattern, nil), pattern))
}

func textConsts(texts []string) []ir.Expr {
	list := make([]ir.Expr, len(texts))
	for i, text := range texts {
		list[i] = ir.TextConst(text)
	}
	return list
}

func (m *matcher) alternatives(p *syntax.Alternatives, x value) {
	var either ir.Expr = ir.BoolConst(false)
	for _, item := range p.Items {
		facts := m.facts
		inner := &matcher{checker: m.checker, cond: ir.BoolConst(true)}
		if inner.match(item, x); len(inner.names) > 0 {
			fail(item, "use _", "an alternative cannot bind a name")
		}
		m.facts, either = facts, ir.Or(either, inner.setup.then(inner.cond))
	}
	m.require(either)
}

func (m *matcher) tuplePattern(p *syntax.Tuple, x value) {
	if t := x().Type(); !t.Is(ir.Tuple) || len(t.Args) != len(p.Items) {
		fail(p, "", "a %s is not a tuple of %d", t, len(p.Items))
	}
	for i, item := range p.Items {
		m.match(item, func() ir.Expr { return ir.Fold(&ir.Field{X: x(), Index: i}) })
	}
}

func (m *matcher) extractor(p *syntax.Apply, x value) {
	if r := m.recordNamed(p.Fun); r != nil {
		m.recordPattern(p, r, m.present(x))
		return
	}
	name := ""
	if op, ok := p.Fun.(*syntax.Ident); ok && syntax.IsOperator(op.Name) {
		name = op.Name
	} else if extractor, path := m.valueOrPath(p.Fun, nil); extractor != nil {
		m.extracted(m.send(extractor, "unapplySeq", p.Fun, m.present(x)()), p.Args, p)
		return
	} else if class := m.catalog.Class(path); class != nil && class.Statics["instance"] != nil {
		m.extracted(m.send(m.expr(p.Fun, nil), "unapplySeq", p.Fun, m.present(x)()), p.Args, p)
		return
	} else {
		name = catalog.SimpleName(path)
	}
	x = m.present(x)
	t := x().Type()
	expect := func(fits bool, count int) {
		if !fits || len(p.Args) != count {
			fail(p, "", "this %s pattern cannot match a %s", name, t)
		}
	}
	switch name {
	case "Some", "Success":
		expect(t.Is(ir.Option) && name == "Some" || t.Is(ir.Try) && name == "Success", 1)
		m.require(holds(x()))
		m.match(p.Args[0], func() ir.Expr { return held(x()) })
	case "Failure":
		expect(t.Is(ir.Try), 1)
		m.require(ir.Not(holds(x())))
		m.match(p.Args[0], func() ir.Expr { return exceptionOf(x()) })
	case "Left", "Right":
		expect(t.Is(ir.Either), 1)
		side := func() ir.Expr {
			return ir.Fold(&ir.Field{X: retype(x(), eitherSides(t)), Index: slices.Index([]string{"Left", "Right"}, name)})
		}
		m.require(holds(side()))
		m.match(p.Args[0], func() ir.Expr { return held(side()) })
	case "NonFatal":
		expect(t.Is(ir.Throwable), 1)
		m.require(m.nonFatal(x()))
		m.match(p.Args[0], x)
	case "->", "Tuple2", "Tuple3":
		m.tuplePattern(&syntax.Tuple{Span: p.Span, Items: p.Args}, x)
	case "::", "+:", ":+":
		expect(true, 2)
		m.ends(p, name, m.sequenceOf(name, x, p))
	case "Seq", "List", "Vector", "Array", "IndexedSeq":
		m.elements(p.Args, m.sequenceOf(name, x, p))
	default:
		fail(p.Fun, writeInGo, "%s is not supported in a pattern", name)
	}
}

// sequenceOf returns x as a slice, if its class is surely the pattern's.
func (m *matcher) sequenceOf(pattern string, x value, at syntax.Node) value {
	t := x().Type()
	class := strings.NewReplacer("::", "List").Replace(pattern)
	switch {
	case m.ancestor(t, ir.Seq) == nil || t.Is(ir.String, ir.Option) || m.catalog.Of(t).Keyed || t.Is(ir.Array) != (class == "Array") && !syntax.IsOperator(class):
		fail(at, "", "this %s pattern cannot match a %s", pattern, t)
	case (class == "List" || class == "Vector") && t.Class.Name != class:
		fail(at, fmt.Sprintf("call to%s first, or use a Seq(...) or +: pattern", class), "this %s may not be a %s", t, class)
	case t.Slice():
		return x
	}
	return func() ir.Expr { return m.upcast(x(), ir.Seq, at) }
}

func element(slice value, index string) value {
	return func() ir.Expr { return ir.Template(slice().Type().Args[0], "$0["+index+"]", slice()) }
}

func subslice(slice value, bounds string) value {
	return func() ir.Expr { return ir.Template(slice().Type(), "$0["+bounds+"]", slice()) }
}

func (m *matcher) ends(p *syntax.Apply, op string, slice value) {
	m.require(nonZero(sliceLength(slice())))
	if op == ":+" {
		m.match(p.Args[0], subslice(slice, ":len($0)-1"))
		m.match(p.Args[1], element(slice, "len($0)-1"))
	} else {
		m.match(p.Args[0], element(slice, "0"))
		m.match(p.Args[1], subslice(slice, "1:"))
	}
}

func (m *matcher) elements(patterns []syntax.Node, slice value) {
	count, op := len(patterns), "=="
	if count > 0 {
		rest, name := patterns[count-1], "_"
		if bind, ok := rest.(*syntax.Bind); ok {
			rest, name = bind.Pattern, bind.Name
		}
		if isSplat(rest) {
			count, op = count-1, ">="
			tail := subslice(slice, fmt.Sprint(count, ":"))
			m.bindName(name, func() ir.Expr { return retype(tail(), ir.Of(ir.Seq, slice().Type().Args...)) })
		}
	}
	m.require(ir.Compare(op, sliceLength(slice()), ir.IntConst(int64(count))))
	for i, pattern := range patterns[:count] {
		m.match(pattern, element(slice, fmt.Sprint(i)))
	}
}

// extracted matches the elements in the Option that an extractor gave.
func (m *matcher) extracted(option ir.Expr, patterns []syntax.Node, at syntax.Node) {
	result := m.extract(option, at)
	m.require(holds(result()))
	m.elements(patterns, func() ir.Expr { return held(result()) })
}
