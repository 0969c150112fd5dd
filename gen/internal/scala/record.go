package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// record is a case class. A value is a tuple of its fields, and the class's
// type arguments are their types, so each value is nullable only where it must be.
type record struct {
	*syntax.CaseClass
	t     *ir.Type
	scope *scope
	// methods are defs that take this first.
	methods map[string]*localDef
}

func (c *checker) declareRecord(n *syntax.CaseClass, home *sequence) {
	if len(n.Fields) == 0 || len(n.Fields) > maxTuple || slices.ContainsFunc(n.Fields, func(p syntax.Param) bool {
		return p.Type != nil && (p.Type.Repeated || p.Type.ByName)
	}) {
		fail(n, "", "a case class needs 1 to %d plain fields", maxTuple)
	}
	types, holes := []*ir.Type{}, []*ir.Type{}
	for _, field := range n.Fields {
		types = append(types, plain(c.parameterType(field, nil)))
	}
	if len(types) == 1 { // No tuple is that short.
		types = append(types, unitType)
	}
	for i := range tupleOf(n, types).Args {
		holes = append(holes, ir.Of(&ir.Class{Go: "$" + string(rune('0'+i))}))
	}
	r := &record{n, ir.Of(&ir.Class{Name: n.Name, Go: ir.Of(ir.Tuple, holes...).Go()}, types...), c.scope, map[string]*localDef{}}
	c.records[r.t.Class] = r
	c.scope.bind(n.Name, binding{record: r})
	c.scope.withType(n.Name, r.t)
	c.declareMethods(r, home)
}

func (c *checker) declareMethods(r *record, home *sequence) {
	members := &scope{parent: c.scope, types: c.scope.types}
	members.bind("copy", binding{ofThis: true})
	for _, field := range r.Fields {
		members.bind(field.Name, binding{ofThis: true})
	}
	for _, method := range r.Methods {
		if members.names[method.Name].ofThis {
			fail(method, "give each its own name", "%s is declared twice", method.Name)
		}
		members.bind(method.Name, binding{ofThis: true})
		def := *method
		this := syntax.Param{Span: r.Span, Name: "this", Type: &syntax.Type{Span: method.Span, Name: r.Name}}
		def.Lists = append([][]syntax.Param{{this}}, parameterLists(method.Signature)...)
		if syntax.IsOperator(def.Name) {
			def.Name = "operator"
		}
		r.methods[method.Name] = &localDef{Def: &def, scope: members, facts: c.facts, home: home, key: c.origin(method)}
	}
}

func asTuple(e ir.Expr) ir.Expr { return retype(e, ir.Of(ir.Tuple, e.Type().Args...)) }

// newRecord checks a call whose arguments are the fields of a t.
func (c *checker) newRecord(k *call, t *ir.Type, fields []syntax.Param) ir.Expr {
	t = c.storage(t, c.origin(k.at))
	items := c.declaredArguments(k, [][]syntax.Param{fields}, t.Args, c.records[t.Class].scope)
	if len(items) < len(t.Args) {
		items = append(items, ir.NoOp())
	}
	return retype(&ir.MakeTuple{Typed: typed(ir.Of(ir.Tuple, t.Args...)), Items: items}, t)
}

// recordMember checks a field, a method or copy. It returns nil for any other name.
func (c *checker) recordMember(k *call, r *record) ir.Expr {
	if i := slices.IndexFunc(r.Fields, func(field syntax.Param) bool { return field.Name == k.name }); i >= 0 {
		return ir.Fold(&ir.Field{X: asTuple(notNull(k.receiver)), Index: i})
	}
	if def := r.methods[k.name]; def != nil {
		if len(def.Lists) == 1 {
			k.noArgs()
		}
		if len(k.lists) < len(def.Lists)-1 {
			fail(k.at, "", "%s needs its arguments", k.name)
		}
		k.lists = append(checkedArgs(k.at, notNull(k.receiver)), k.lists...)
		return c.callDef(def, k)
	}
	if k.name != "copy" {
		return nil
	}
	return c.with(notNull(k.receiver), k.at, func(original value) ir.Expr {
		fields := slices.Clone(r.Fields)
		for i := range fields {
			fields[i].Default = checked{k.at.Pos(), &ir.Field{X: asTuple(original()), Index: i}}
		}
		return c.newRecord(k, plain(original().Type()), fields)
	})
}

func (c *checker) recordHash(e ir.Expr, at syntax.Node) ir.Expr {
	var s sequence
	r := c.records[e.Type().Class]
	var hashes []ir.Expr
	for _, item := range c.items(&s, asTuple(e), at)[:len(r.Fields)] {
		hashes = append(hashes, c.hashOf(item, at))
	}
	return s.then(ir.Template(intType, "scala.ProductHash($0, $1...)", ir.TextConst(r.Name), sliceLiteral(ir.Of(ir.Seq, intType), hashes)))
}

func (m *matcher) recordPattern(p *syntax.Apply, r *record, x value) {
	if t := x().Type(); t.Class != r.t.Class || len(p.Args) != len(r.Fields) {
		fail(p, "", "this %s pattern cannot match a %s", r.Name, t)
	}
	for i, item := range p.Args {
		m.match(item, func() ir.Expr { return ir.Fold(&ir.Field{X: asTuple(x()), Index: i}) })
	}
}

// recordNamed returns the case class that n names, or nil.
func (c *checker) recordNamed(n syntax.Node) *record {
	var b binding
	switch n := n.(type) {
	case *syntax.Ident:
		b, _ = c.lookup(n.Name, false)
	case *syntax.Type:
		b, _ = c.lookup(n.Name, false)
	}
	return b.record
}
