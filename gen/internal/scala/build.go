package scala

import (
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// builder gathers the emits of a Build, whose element type is known only once
// all of them have been seen.
type builder struct {
	sink  *ir.Var
	emits []*ir.Emit
}

func (b *builder) emit(element ir.Expr) ir.Expr {
	b.emits = append(b.emits, &ir.Emit{Sink: b.variable(), Value: element})
	return b.emits[len(b.emits)-1]
}

func (b *builder) variable() *ir.Var {
	if b.sink == nil {
		b.sink = &ir.Var{Mutable: true, Synthetic: true}
	}
	return b.sink
}

// finish returns the Seq that body emits. Its elements have the type elem, if
// that is given.
func (c *checker) finish(b *builder, body ir.Expr, elem *ir.Type, at syntax.Node) *ir.Build {
	if elem == nil {
		elem = nothingType
		for _, emit := range b.emits {
			elem = c.joinElements(elem, emit.Value.Type())
		}
	}
	for _, emit := range b.emits {
		emit.Value = c.convert(emit.Value, elem, at)
	}
	b.variable().Type = elem
	return &ir.Build{Typed: typed(ir.Of(ir.Seq, elem)), Sink: b.sink, Body: body}
}

// finishString returns the String of the chars and strings that body emits.
func (c *checker) finishString(b *builder, body ir.Expr, at syntax.Node) ir.Expr {
	for _, emit := range b.emits {
		if t := emit.Value.Type(); !t.Is(ir.Char) || t.Nullable {
			emit.Value = c.text(emit.Value, at)
		}
	}
	b.variable().Type = stringType
	return &ir.Build{Typed: typed(stringType), Sink: b.sink, Body: body}
}

// asSlice gives a Seq another slice class.
func (c *checker) asSlice(elements ir.Expr, class *ir.Class, at syntax.Node) ir.Expr {
	t := ir.Of(class, elements.Type().Args...)
	if class == ir.Array {
		t.Args = []*ir.Type{unerasedType(t.Args[0])}
	}
	if class.Mutable {
		stored := ir.Of(ir.Seq, c.storage(t.Args[0], c.origin(at)+"[]"))
		elements, t = c.convert(elements, stored, at), ir.Of(class, stored.Args...)
	}
	if build, ok := elements.(*ir.Build); ok {
		build.T, build.Lazy = t, class.Lazy()
		return build
	}
	return retype(elements, t)
}

// collect puts a Seq's elements in a collection of like's class, or in the
// class that Scala falls back on when that cannot hold them.
func (c *checker) collect(elements ir.Expr, like value, at syntax.Node) ir.Expr {
	t, elem := like().Type(), elements.Type().Args[0]
	switch class := c.catalog.Of(t); {
	case class != nil && class.MapsTo != "":
		return c.asSlice(elements, c.catalog.Class(class.MapsTo).IR, at)
	case t.Slice():
		return c.asSlice(elements, t.Class, at)
	case t.Is(ir.String) && elem.Is(ir.Char) && !elem.Nullable:
		return c.send(elements, "mkString", at)
	case !c.hasMethod(t, "rebuild"), len(t.Args) == 2 && (!elem.Is(ir.Tuple) || len(elem.Args) != 2):
		return elements
	}
	return c.send(like(), "rebuild", at, elements)
}

// keepDefault gives a Map the default value of the one that it was made from.
func (c *checker) keepDefault(made ir.Expr, source value, at syntax.Node) ir.Expr {
	from, to := c.ancestor(source().Type(), ir.Map), c.ancestor(made.Type(), ir.Map)
	if !c.entry.hasDefaults || from == nil || to == nil || from.Args[1].Class != to.Args[1].Class || c.cost(from.Args[1], to.Args[1]) >= impossible {
		return made
	}
	return c.send(made, "defaultingAs", at, source())
}

func sliceLiteral(t *ir.Type, items []ir.Expr) ir.Expr {
	if len(items) == 0 {
		return ir.ZeroOf(t)
	}
	holes := make([]string, len(items))
	for i := range holes {
		holes[i] = "$" + strconv.Itoa(i)
	}
	literal := ir.Template(t, "$T{"+strings.Join(holes, ", ")+"}", items...)
	literal.Name = ir.SliceLiteral
	return literal
}

func sliceLength(slice ir.Expr) ir.Expr {
	length := ir.Template(ir.Of(ir.GoInt), "len($0)", slice)
	length.Name = ir.SliceLength
	return cast(length, intType)
}
