package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

func failMismatch(at syntax.Node, from, to *ir.Type) {
	hint := ""
	switch {
	case from.Is(ir.Any):
		hint = "give every branch and element the same type"
	case to.Numeric() && (from.Numeric() || from.Is(ir.String)), to.Is(ir.String), to.Slice() && from.Slice():
		hint = "convert it with .to" + to.Class.Name
	case from.Is(ir.Option):
		hint = "take its value with getOrElse"
	}
	fail(at, hint, "found %s where %s is needed", from, to)
}

// convert makes e a value of type to, as Scala would without being asked.
func (c *checker) convert(e ir.Expr, to *ir.Type, at syntax.Node) ir.Expr {
	from := e.Type()
	switch {
	case from.Never() && (to.Never() || to.Is(ir.Unit) || ir.Jumps(e)):
		return e
	case from.Never():
		return ir.Then([]ir.Expr{e}, ir.ZeroOf(to))
	case to.Is(ir.Unit):
		if from.Is(ir.Unit) {
			return e
		}
		return ir.Do(e)
	case branches(e) && (from.Is(ir.Any) || from.Go() != to.Go() && (!from.Numeric() || !widens(from, to) || to.Nullable)):
		return ir.MapResults(e, to, func(result ir.Expr) ir.Expr { return c.convert(result, to, at) })
	case to.Is(ir.Any):
		return c.toAny(e, at)
	case from.Is(ir.Any), from.Is(ir.Nothing) && !isReference(to) && !to.Nullable:
		failMismatch(at, from, to)
	case from.Erased && from.Nullable && c.storingResult:
		return c.convert(c.storable(e, at), to, at)
	case from.Boxed && !to.Boxed, from.Erased && !to.Erased && !to.Nullable:
		return c.convert(unbox(e), to, at)
	case from.Nullable && !to.Nullable:
		if to.Origin != "" {
			c.nullable[to.Origin] = true
			return &ir.Zero{Typed: typed(to)} // Another pass follows.
		}
		if c.storingResult {
			return c.convert(c.storable(e, at), to, at)
		}
		return c.convert(notNull(e), to, at)
	case from.Is(ir.Nothing):
		return ir.Then([]ir.Expr{e}, ir.ZeroOf(to))
	case from.Nullable:
		inner := *to
		inner.Nullable = false
		return c.convertHeld(e, to, &inner, at)
	case to.Nullable:
		inner := *to
		inner.Nullable = false
		return wrap(c.convert(e, &inner, at), to)
	case from.Numeric() && (widens(from, to) || narrows(e, to)):
		return retype(cast(e, ir.Of(to.Class)), to)
	}
	return c.convertClass(e, to, at)
}

func (c *checker) convertClass(e ir.Expr, to *ir.Type, at syntax.Node) ir.Expr {
	from := e.Type()
	if to.Is(c.packed) && !sameForm(from, to) {
		return ir.Template(to, "scala.Pack["+to.Args[0].Go()+"]($0)", c.convert(e, ir.Of(ir.Seq, to.Args...), at))
	}
	if from.Class != to.Class {
		if m := c.implicit(from, to); m != nil {
			return c.internal(at, func() ir.Expr {
				return c.invoke(&call{at: at, name: "implicit", lists: checkedArgs(at, e)}, []*catalog.Method{m})
			})
		}
		if to.Origin != "" {
			c.checkStaysSorted(from, to, at)
		}
		if to.Origin != "" && from.Is(ir.Array) && to.Slice() { // Scala copies it.
			e = c.send(e, "toSeq", at)
		}
		if c.ancestor(from, to.Class) != nil {
			return c.convertArgs(c.upcast(e, to.Class, at), to, at)
		}
		if c.hasMethod(from, "toColumn") && c.column(from, at).Class == to.Class {
			if to.Origin == "" || c.implicit(to, from) == nil {
				return c.convert(c.send(e, "toColumn", at), to, at)
			}
			c.widened[to.Origin] = from.Class
			return &ir.Zero{Typed: typed(to)} // Another pass follows.
		}
		failMismatch(at, from, to)
	}
	return c.convertArgs(e, to, at)
}

// checkStaysSorted refuses to hold a TreeMap or a TreeSet as a plain one, which
// would put later keys last. A column's value gets no later keys.
func (c *checker) checkStaysSorted(from, to *ir.Type, at syntax.Node) {
	if at == resultNode(c.entry.body) && !c.entry.mentioned {
		return
	}
	if class := c.catalog.Of(from); class != nil && class.Sorted && from.Class != to.Class && !to.Slice() && len(to.Args) > 0 {
		fail(at, "declare it as a "+from.Class.Name+" throughout", "a %s would not stay sorted as a %s", from, to)
	}
	for i := range min(len(from.Args), len(to.Args)) {
		c.checkStaysSorted(from.Args[i], to.Args[i], at)
	}
}

// upcast converts e to one of its ancestors.
func (c *checker) upcast(e ir.Expr, class *ir.Class, at syntax.Node) ir.Expr {
	for t := e.Type(); !t.Is(class); t = e.Type() {
		if t.Slice() && class.Go == ir.Seq.Go {
			return retype(e, ir.Of(class, t.Args...))
		}
		decl, parent := c.catalog.Of(t), c.parent(t)
		if decl.Keyed && parent.Slice() && !c.hashable(t.Args[0]) {
			e = c.inOrder(e, at)
		}
		if decl.Upcast == "" {
			e = retype(e, parent)
			continue
		}
		e = c.goCall(&ir.Op{Typed: typed(parent), Go: decl.Upcast, Each: decl.Each, Throws: decl.UpcastThrows}, []operand{{"this", e}}, typeArguments(decl, t), at)
	}
	return e
}

// sameForm reports whether a value of one type already is one of the other.
func sameForm(from, to *ir.Type) bool {
	if from.Go() != to.Go() || from.Is(ir.Any) != to.Is(ir.Any) || from.Nullable != to.Nullable {
		return false
	}
	for i := range min(len(from.Args), len(to.Args)) {
		if !sameForm(from.Args[i], to.Args[i]) {
			return false
		}
	}
	return true
}

// convertArgs converts between two instances of one class.
func (c *checker) convertArgs(e ir.Expr, to *ir.Type, at syntax.Node) ir.Expr {
	from := e.Type()
	if c.passBoxes(from, to); sameForm(from, to) {
		return retype(e, to)
	}
	if len(from.Args) != len(to.Args) || to.Is(ir.Function) {
		failMismatch(at, from, to)
	}
	switch {
	case to.Is(ir.Tuple):
		var s sequence
		items := c.items(&s, e, at)
		for i := range items {
			items[i] = c.convert(items[i], to.Args[i], at)
		}
		return s.then(&ir.MakeTuple{Typed: typed(to), Items: items})
	case to.Is(ir.Either):
		return retype(c.convert(retype(e, eitherSides(from)), eitherSides(to), at), to)
	case len(to.Args) > 1 && to.Go() == ir.Of(ir.Tuple, to.Args...).Go(): // Such as a case class.
		return retype(c.convert(asTuple(e), ir.Of(ir.Tuple, to.Args...), at), to)
	case to.Is(ir.Option, ir.Try):
		return c.convertHeld(e, to, to.Args[0], at)
	case from.Args[0].Never() && (to.Slice() || !to.Class.Mutable):
		return ir.Then([]ir.Expr{e}, ir.ZeroOf(to))
	case c.ancestor(to, ir.Seq) == nil:
		failMismatch(at, from, to)
	}
	if to.Class.Mutable { // A copy would not see later changes, so the source adapts if it can.
		for i, arg := range from.Args {
			if arg.Origin != "" && to.Args[i].Nullable {
				c.nullable[arg.Origin] = true
			}
		}
	}
	return c.convertElements(e, to, at)
}

// eitherSides returns the pair of Options that an Either is stored as.
func eitherSides(t *ir.Type) *ir.Type {
	return ir.Of(ir.Tuple, ir.Of(ir.Option, t.Args[0]), ir.Of(ir.Option, t.Args[1]))
}

// items returns the items of a tuple.
func (c *checker) items(s *sequence, tuple ir.Expr, at syntax.Node) []ir.Expr {
	if literal, ok := tuple.(*ir.MakeTuple); ok {
		return literal.Items
	}
	whole := c.hold(s, tuple, at)
	items := make([]ir.Expr, len(tuple.Type().Args))
	for i := range items {
		items[i] = &ir.Field{X: whole(), Index: i}
	}
	return items
}

// convertHeld converts what is inside a nullable value, an Option or a Try.
func (c *checker) convertHeld(e ir.Expr, to, inner *ir.Type, at syntax.Node) ir.Expr {
	if sameForm(e.Type(), to) {
		return retype(e, to)
	}
	switch x := e.(type) {
	case *ir.Zero:
		return ir.ZeroOf(to)
	case *ir.Wrap:
		return wrap(c.convert(x.X, inner, at), to)
	case *ir.Op:
		if x.Name == ir.Failure {
			return failureOf(to, x.Args[0])
		}
	}
	return c.with(e, at, func(x value) ir.Expr {
		empty := ir.ZeroOf(to)
		if to.Is(ir.Try) && !to.Nullable {
			empty = failureOf(to, exceptionOf(x()))
		}
		if !e.Type().Nullable && e.Type().Args[0].Never() {
			return empty
		}
		converted := c.convert(held(x()), inner, at)
		return &ir.If{Typed: typed(to), Cond: holds(x()), Then: wrap(converted, to), Else: empty}
	})
}

func (c *checker) convertElements(e ir.Expr, to *ir.Type, at syntax.Node) ir.Expr {
	elem := c.ancestor(to, ir.Seq).Args[0]
	if literal, ok := e.(*ir.Op); ok && literal.Name == ir.SliceLiteral && to.Slice() {
		for i, item := range literal.Args {
			literal.Args[i] = c.convert(item, elem, at)
		}
		literal.T = to
		return literal
	}
	return c.with(e, at, func(source value) ir.Expr {
		sink := &ir.Var{Type: elem, Mutable: true, Synthetic: true}
		loop := c.each(source(), at, func(x value) ir.Expr { return &ir.Emit{Sink: sink, Value: c.convert(x(), elem, at)} })
		made := c.collect(&ir.Build{Typed: typed(ir.Of(ir.Seq, elem)), Sink: sink, Body: loop}, source, at)
		if c.storingResult {
			return made
		}
		return c.keepDefault(made, source, at)
	})
}
