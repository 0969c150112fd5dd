package scala

import (
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

const maxTuple = 10

var (
	anyType     = ir.Of(ir.Any)
	booleanType = ir.Of(ir.Boolean)
	intType     = ir.Of(ir.Int)
	nothingType = ir.Of(ir.Nothing)
	nullType    = nothingType.OrNull()
	stringType  = ir.Of(ir.String)
	unitType    = ir.Of(ir.Unit)
)

func (c *checker) classNamed(t *syntax.Type) *catalog.Class {
	first, rest, qualified := strings.Cut(t.Name, ".")
	b, ok := c.lookup(first, true)
	if !ok && !qualified {
		c.failUnknown(t, "type", t.Name)
	}
	path := b.path
	if b.member != "" {
		path += "." + b.member
	}
	for name := range strings.SplitSeq(rest, ".") {
		if name != "" {
			b, _ = c.memberOf(path, name)
			path = strings.TrimSuffix(b.path+"."+b.member, ".")
		}
	}
	class := c.catalog.Class(path)
	if class == nil || class.IR == nil {
		if !ok {
			path = t.Name
		}
		fail(t, writeInGo, "the type %s is not supported", path)
	}
	return class
}

// resolve returns the type as written, or nil if it holds a type parameter
// that is not bound yet.
func (c *checker) resolve(t *syntax.Type) *ir.Type {
	resolved, isParam := c.scope.types[t.Name]
	if isParam && resolved == nil {
		return nil
	}
	args := make([]*ir.Type, len(t.Args))
	for i, arg := range t.Args {
		if args[i] = c.resolve(arg); args[i] == nil {
			return nil
		}
	}
	switch {
	case isParam:
	case t.Name == syntax.FunctionType:
		resolved = ir.Of(ir.Function, args...)
	case t.Name == syntax.TupleType:
		resolved = tupleOf(t, args)
	default:
		class := c.classNamed(t)
		if class.IR.Elements == ir.Counted && len(args) == 0 { // Scala's Range is one of Ints.
			args = append(args, intType)
		}
		if len(args) != len(class.Params) {
			fail(t, "", "%s takes %d type arguments, not %d", t.Name, len(class.Params), len(args))
		}
		if class.Keyed {
			args[0] = c.keyForm(args[0])
		}
		resolved = &ir.Type{Class: class.IR, Args: args, Boxed: class.Boxed}
	}
	if t.Nullable {
		return orNull(resolved)
	}
	return resolved
}

const maxTypeParts = 200

func tupleOf(at syntax.Node, items []*ir.Type) *ir.Type {
	if len(items) < 2 || len(items) > maxTuple {
		fail(at, "nest the tuples", "a tuple holds 2 to %d items", maxTuple)
	}
	// A pair of the pair before it doubles a type's size with each val.
	tuple, parts := ir.Of(ir.Tuple, items...), 0
	if tuple.Contains(func(*ir.Type) bool { parts++; return parts > maxTypeParts }) {
		fail(at, "use a Seq", "the type of this tuple has more than %d parts", maxTypeParts)
	}
	return tuple
}

func orNull(t *ir.Type) *ir.Type {
	u := t.OrNull()
	u.Boxed = u.Boxed || t.Primitive()
	return u
}

func isReference(t *ir.Type) bool {
	return t.Boxed || !t.Primitive() && !t.Is(ir.Unit, ir.Any, ir.Function, ir.Nothing)
}

// mapType rebuilds t with change applied to each type in it, innermost first.
// path tells the places apart.
func mapType(t *ir.Type, path string, change func(t *ir.Type, path string)) *ir.Type {
	u := *t
	u.Args = make([]*ir.Type, len(t.Args))
	for i, arg := range t.Args {
		u.Args[i] = mapType(arg, path+"."+strconv.Itoa(i), change)
	}
	change(&u, path)
	return &u
}

// storage returns t as the type of a place that is declared at origin. It is
// nullable only where an earlier pass saw a null go in.
func (c *checker) storage(t *ir.Type, origin string) *ir.Type {
	return mapType(t, origin, func(t *ir.Type, path string) {
		if c.erasedAt[path] && t.Primitive() {
			*t = *c.erased(t)
		}
		if !isReference(t) || t.Erased {
			return
		}
		t.Origin, t.Nullable = path, t.Nullable || c.nullable[path]
		if class := c.widened[path]; class != nil {
			t.Class = class
		}
	})
}

// declared resolves the type of a declaration.
func (c *checker) declared(t *syntax.Type) *ir.Type {
	resolved := c.resolve(t)
	if resolved == nil {
		fail(t, "write the type out", "cannot tell what %s is here", t.Name)
	}
	if t.Repeated {
		resolved = ir.Of(ir.Seq, resolved)
	}
	return c.storage(resolved, c.origin(t))
}

// inLibrary runs check where names mean what they do in the library's tables.
func (c *checker) inLibrary(at syntax.Node, types map[string]*ir.Type, check func()) {
	outer, inlining := c.scope, c.inlining
	defer func() { c.scope, c.inlining = outer, inlining }()
	c.scope, c.inlining = &scope{types: types}, c.origin(at)
	check()
}

func (c *checker) resolveInLibrary(t *syntax.Type, types map[string]*ir.Type) (resolved *ir.Type) {
	outer, inlining := c.scope, c.inlining
	defer func() { c.scope, c.inlining = outer, inlining }()
	c.scope, c.inlining = &scope{types: types}, "/"
	return c.resolve(t)
}

func typeArguments(class *catalog.Class, t *ir.Type) map[string]*ir.Type {
	types := map[string]*ir.Type{}
	for i, name := range class.Params {
		types[name] = t.Args[i]
	}
	return types
}

// parent returns the type that t extends, or nil.
func (c *checker) parent(t *ir.Type) *ir.Type {
	class := c.catalog.Of(t)
	if class == nil || class.Extends == nil {
		return nil
	}
	return c.resolveInLibrary(class.Extends, typeArguments(class, t))
}

// ancestor returns t as an instance of class, or nil. All immutable slices
// count as one another's ancestors, since their Go types are the same.
func (c *checker) ancestor(t *ir.Type, class *ir.Class) *ir.Type {
	for ; t != nil; t = c.parent(t) {
		if t.Is(class) {
			return t
		}
		if t.Slice() && class.Go == ir.Seq.Go && !class.Mutable {
			return ir.Of(class, t.Args...)
		}
	}
	return nil
}

// rank orders numbers by width. A Char and a Short widen to Int, but not to
// each other.
var rank = map[*ir.Class]int{ir.Byte: 1, ir.Short: 2, ir.Char: 2, ir.Int: 3, ir.Long: 4, ir.Float: 5, ir.Double: 6}

func widens(from, to *ir.Type) bool {
	return from.Class == to.Class || rank[from.Class] > 0 && rank[from.Class] < rank[to.Class] && !to.Is(ir.Char)
}

// join returns the narrowest type that holds both a and b. With widen, numbers
// of two types meet in the wider one.
func (c *checker) join(a, b *ir.Type, widen bool) *ir.Type {
	if b.Is(ir.Nothing) {
		a, b = b, a
	}
	var joined *ir.Type
	switch {
	case a.Never():
		return b
	case a.Is(ir.Unit) || b.Is(ir.Unit):
		return unitType
	case a.Erased || b.Erased:
		return c.joinErased(a, b, widen)
	case a.Is(ir.Nothing):
		joined = b
	case a.Is(ir.Any) || b.Is(ir.Any):
		return anyType
	case a.Class != b.Class && rank[a.Class] > 0 && rank[b.Class] > 0:
		return joinNumbers(a, b, widen)
	default:
		joined = c.joinClasses(a.NotNull(), b.NotNull())
		joined.Boxed = joined.Primitive() && (a.Boxed || b.Boxed)
	}
	if (a.Nullable || b.Nullable) && !joined.Is(ir.Any) {
		return orNull(joined)
	}
	return joined
}

// joinElements is join for what collections hold. Scala widens those numbers
// only if the context asks for it, which their use as numbers implies. Once a
// pass has seen one printed, each keeps its own type in an Any.
func (c *checker) joinElements(a, b *ir.Type) *ir.Type {
	joined := *c.join(a, b, true)
	whole := func(t *ir.Type) bool { return t.Is(ir.Byte, ir.Short, ir.Int, ir.Long) }
	joined.Mixed = a.Mixed || b.Mixed || a.Numeric() && b.Numeric() && a.Class != b.Class && (!whole(a) || !whole(b))
	if joined.Mixed && c.seen[mixturesSeen] {
		return anyType
	}
	return &joined
}

func joinNumbers(a, b *ir.Type, widen bool) *ir.Type {
	switch {
	case !widen || a.Boxed || b.Boxed:
		return anyType
	case widens(a, b):
		return b
	case widens(b, a):
		return a
	}
	return intType
}

func (c *checker) joinClasses(a, b *ir.Type) *ir.Type {
	switch {
	case a.Class == b.Class && len(a.Args) == len(b.Args):
		args := slices.Clone(a.Args)
		for i := range args {
			args[i] = c.joinElements(args[i], b.Args[i])
			if args[i].Go() == a.Args[i].Go() && a.Class.Mutable {
				args[i] = a.Args[i]
			}
		}
		return ir.Of(a.Class, args...)
	case c.implicit(a, b) != nil && c.implicit(a, b).Owner.IR != nil && !a.Primitive() && !a.Is(ir.String):
		return b
	case c.implicit(b, a) != nil && !b.Primitive() && !b.Is(ir.String):
		return a
	case a.Is(ir.String) || b.Is(ir.String):
		return ir.Of(ir.Any)
	}
	for x := a; x != nil; x = c.parent(x) {
		for y := b; y != nil; y = c.parent(y) {
			if x.Class == y.Class && len(x.Args) == len(y.Args) {
				return c.joinClasses(x, y)
			}
		}
	}
	return ir.Of(ir.Any)
}
