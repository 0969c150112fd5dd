package emit

import (
	"math"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// plainLoop writes a loop over a range or a string's Chars without an iterator,
// which Go inlines only around a small body. It reports whether it did.
func (e *emitter) plainLoop(x *ir.ForEach, source *ir.Op) bool {
	switch {
	case source.Each == "jvm.Chars($0)":
		e.charLoop(x, source.Args[0])
	case len(source.Args) != 2 || source.Each == "" || e.dropped[x.Var]:
		return false
	case source.Name == "Int.until" && (!isZero(source.Args[0]) || !e.inlinable(source)):
		e.countingLoop(x, source, " < ", "")
	case source.Name == "Int.to":
		first, firstKnown := source.Args[0].(*ir.Const)
		last, lastKnown := source.Args[1].(*ir.Const)
		switch {
		case lastKnown && last.Int < math.MaxInt32:
			e.countingLoop(x, source, " <= ", "")
		case firstKnown && first.Int >= 0: // The count may wrap around.
			e.countingLoop(x, source, " <= ", " >= 0")
		default:
			return false
		}
	default:
		return false
	}
	return true
}

func (e *emitter) countingLoop(x *ir.ForEach, source *ir.Op, test, guard string) {
	first, end := source.Args[0], source.Args[1]
	bounds := e.operands(source.Args, []bool{!ir.IsAtom(first) && !ir.IsAtom(end), !ir.IsAtom(end)})
	if e.dead {
		return
	}
	e.loop(x, func() string {
		name := e.local(x.Var)
		if guard != "" {
			guard = " && " + name + guard
		}
		return name + " := " + inHeader(e.typed(bounds[0], x.Var.Type)) + "; " + name + test + inHeader(bounds[1]) + guard + "; " + name + "++"
	}, func() { e.into(x.Body, discard) })
}

func (e *emitter) charLoop(x *ir.ForEach, source ir.Expr) {
	text := e.operands([]ir.Expr{source}, []bool{!ir.IsAtom(source)})[0].text
	if e.dead {
		return
	}
	if e.aides[x] == nil {
		e.aides[x] = &ir.Var{Name: "at", Type: ir.Of(ir.GoInt)}
	}
	at := e.aides[x]
	e.loop(x, func() string {
		return e.local(at) + " := 0; " + e.read(at) + " < len(" + text + "); "
	}, func() {
		c := "_"
		if !e.dropped[x.Var] {
			e.declareBlank(x.Var)
			c = e.name(x.Var)
		}
		e.line(c, ", ", e.name(at), " = jvm.NextChar(", text, ", ", e.read(at), ")")
		e.into(x.Body, discard)
	})
}
