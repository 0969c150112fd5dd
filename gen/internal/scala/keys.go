package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

const keyHint = "use keys that are strings, numbers or tuples of them"

// keyForm returns the type in which a table holds a key of type t. A sequence
// of strings or whole numbers is packed.
func (c *checker) keyForm(t *ir.Type) *ir.Type {
	if !t.Slice() || t.Class.Mutable || t.Class.Lazy() {
		return t
	}
	key := &ir.Type{Class: c.packed, Nullable: t.Nullable, Origin: t.Origin}
	switch elem := t.Args[0]; {
	case elem.Is(ir.String):
		key.Args = []*ir.Type{stringType.OrNull()}
	case elem.Numeric() && !elem.Is(ir.Float, ir.Double):
		key.Args = []*ir.Type{ir.Of(elem.Class)}
	default:
		return t
	}
	return key
}

// packKeys gives its key form to the type parameter that keys a call's new table.
func (in *inference) packKeys(m *catalog.Method) {
	result := m.Result
	if _, isParam := in.types[result.Name]; isParam || len(result.Args) == 0 || result.Name == "CC" || result.Name == syntax.TupleType || takesFunction(result) {
		return
	}
	if key := in.types[result.Args[0].Name]; key != nil && in.catalog.Of(ir.Of(in.patternClass(result))).Keyed {
		in.types[result.Args[0].Name] = in.keyForm(key)
	}
}

func (c *checker) checkKeys(t *ir.Type, at syntax.Node) {
	if class := c.catalog.Of(t); class == nil || !class.Keyed {
		return
	}
	if c.observe(t.Args[0]); !c.comparable(t.Args[0]) {
		fail(at, keyHint, "%s cannot be the key of a %s", t.Args[0], t.Class.Name)
	}
}

// hidesNull reports whether a key may have a null inside it where a table's keys cannot.
func hidesNull(key, held *ir.Type) bool {
	if !key.Is(ir.Tuple, ir.Option) || key.Class != held.Class || len(key.Args) != len(held.Args) {
		return false
	}
	for i, part := range key.Args {
		if part.Nullable && !held.Args[i].Nullable && held.Args[i].Origin == "" || hidesNull(part, held.Args[i]) {
			return true
		}
	}
	return false
}

// lookUpIfHeld checks a lookup that finds nothing unless the key can be a held.
func (c *checker) lookUpIfHeld(k *call, m *catalog.Method, key argument, held *ir.Type) ir.Expr {
	return c.both(k.receiver, key.value, k.at, func(table, x value) ir.Expr {
		var s sequence
		absent := ir.ZeroOf(ir.Of(ir.Option, held))
		caught := &ir.Var{Name: "failure", Type: ir.Of(ir.Throwable), Synthetic: true}
		fitted := c.hold(&s, &ir.Catch{Typed: typed(absent.Type()), Body: wrap(c.convert(x(), held, key.node), absent.Type()), Var: caught, Handler: absent}, k.at)
		present := c.hold(&s, notNull(table()), k.at)
		found := c.send(present(), m.Name, k.at, ir.Fold(&ir.Unwrap{Typed: typed(held), X: fitted()}))
		otherwise := ir.ZeroOf(found.Type())
		if !found.Type().Is(ir.Option, ir.Boolean) {
			otherwise = c.convert(present(), found.Type(), k.at)
		}
		return s.then(&ir.If{Typed: typed(found.Type()), Cond: holds(fitted()), Then: found, Else: otherwise})
	})
}

// needsHashes reports whether generated code can hash a t, and the runtime cannot.
func (c *checker) needsHashes(t *ir.Type, at syntax.Node) bool {
	if c.hashable(t) {
		return false
	}
	_, ok := attempt(func() { c.hashOf(&ir.Ref{Var: &ir.Var{Type: t}}, at) })
	return ok
}

// inOrder returns a table whose order needs no hashes of its keys.
func (c *checker) inOrder(table ir.Expr, at syntax.Node) ir.Expr {
	t := table.Type()
	if !c.needsHashes(t.Args[0], at) {
		fail(at, keyHint, "the order in which Scala walks a %s cannot be matched", t)
	}
	return retype(c.send(table, "inOrder", at), t)
}

// comparable reports whether Go's == on t is Scala's.
func (c *checker) comparable(t *ir.Type) bool {
	return !t.Contains(func(t *ir.Type) bool {
		class := c.catalog.Of(t)
		return !t.NotNull().Primitive() && !t.Is(ir.String, ir.Option, ir.Tuple, ir.Nothing, ir.Unit) &&
			c.records[t.Class] == nil && (class == nil || !class.Comparable)
	})
}

// hashable reports whether the runtime knows Scala's hash of a t, which fixes
// its place in a Map or a Set.
func (c *checker) hashable(t *ir.Type) bool {
	return !t.Contains(func(t *ir.Type) bool {
		if class := c.catalog.Of(t); class != nil && class.Comparable && !t.Nullable && len(class.Methods["hashCode"]) > 0 {
			return class.Methods["hashCode"][0].Go != "$this.Hash()"
		}
		return !t.NotNull().Primitive() && !t.Is(ir.String, ir.Nothing) && (!t.Is(ir.Tuple) || t.Nullable)
	})
}
