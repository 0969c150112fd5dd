package scala

import (
	"strconv"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// Spark passes a NULL value of a Map[K, Int] as a null box. Generic code hands it
// on as it is, and it becomes 0 once the user's code holds it as an Int: in a
// variable, a parameter, a function's result or a calculation. The type of a
// value that is still in its box is Erased.
//
// Most lambdas cannot tell such a null from 0, and their kernel reads it as 0.
// If a pass sees one printed, compared, hashed or returned in a collection, the
// next makes every Erased type nullable.

func isErased(t *ir.Type) bool { return t.Erased }

// erased returns the type of a primitive that is still in its box.
func (c *checker) erased(t *ir.Type) *ir.Type {
	return &ir.Type{Class: t.Class, Erased: true, Boxed: c.seen[boxesSeen], Nullable: c.seen[boxesSeen]}
}

// withErasedValues marks the values of the Maps in a parameter's type.
func (c *checker) withErasedValues(t *ir.Type) *ir.Type {
	return mapType(t, "", func(t *ir.Type, _ string) {
		if t.Is(ir.Map) && t.Args[1].Primitive() && !t.Args[1].Boxed {
			t.Args[1] = c.erased(t.Args[1])
		}
	})
}

// observe records that what happens to a t differs between null and 0.
func (c *checker) observe(t *ir.Type) {
	if t.Contains(isErased) {
		c.seen[boxesSeen] = true
	}
}

// passBoxes records that the boxes in a from go into a place declared as a to.
func (c *checker) passBoxes(from, to *ir.Type) {
	for i := range min(len(from.Args), len(to.Args)) {
		switch held, declared := from.Args[i], to.Args[i]; {
		case !held.Erased:
			c.passBoxes(held, declared)
		case declared.Nullable:
			c.observe(held)
		case to.Origin != "" && !to.Is(ir.Array) && declared.Class == held.Class && !declared.Boxed:
			c.erasedAt[to.Origin+"."+strconv.Itoa(i)] = true
		}
	}
}

func (c *checker) joinErased(a, b *ir.Type, widen bool) *ir.Type {
	joined := c.join(unerasedType(a), unerasedType(b), widen)
	if a.Class != b.Class || joined.Boxed {
		return joined
	}
	if a.Erased && (a.Nullable || !b.Erased) {
		return a
	}
	return b
}

func unerasedType(t *ir.Type) *ir.Type {
	if t.Erased {
		return ir.Of(t.Class)
	}
	return t
}

func unerased(e ir.Expr) ir.Expr {
	if e.Type().Erased {
		return unbox(e)
	}
	return e
}

// asHeld returns e as the code being checked holds it; the library's is generic.
func (c *checker) asHeld(e ir.Expr) ir.Expr {
	if c.inlining != "" {
		return e
	}
	return unerased(e)
}

// erasedReceiver takes the receiver out of its box, unless Object has the method.
func (c *checker) erasedReceiver(k *call) {
	switch k.name {
	case "->", "==", "!=":
	case "toString", "hashCode", "equals":
		c.observe(k.receiver.Type())
	default:
		k.receiver = unbox(k.receiver)
	}
}
