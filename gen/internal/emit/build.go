package emit

import "github.com/udfgen/udfgen/gen/internal/ir"

// usualLength is the room that a slice of unknown length starts with.
const usualLength = "8"

// buildSlice declares v and fills it.
func (e *emitter) buildSlice(x *ir.Build, v *ir.Var) {
	if e.mem == "nil" {
		e.line("var ", e.local(v), " ", x.T.Go())
	} else {
		room := e.room(x)
		e.line(e.local(v), " := udf.Room[", x.Sink.Type.Go(), "](mem, ", room, ")")
	}
	e.sinks[x.Sink] = v
	e.into(x.Body, discard)
}

// room guesses how many elements a Build emits.
func (e *emitter) room(x *ir.Build) string {
	body := x.Body
	if block, ok := body.(*ir.Block); ok && ir.IsNoOp(block.Value) && len(block.Stmts) == 1 {
		body = block.Stmts[0]
	}
	if loop, ok := body.(*ir.ForEach); ok && ir.IsAtom(loop.Source) {
		return "len(" + e.value(loop.Source).text + ")"
	}
	return usualLength
}

func (e *emitter) buildString(x *ir.Build) code {
	if e.aides[x] == nil {
		e.aides[x] = &ir.Var{Name: "text", Type: x.T}
	}
	builder := e.aides[x]
	if delete(e.sinks, x.Sink); !e.dropped[builder] {
		e.line(e.local(builder), " := jvm.NewBuilder(", e.mem, ")")
		e.sinks[x.Sink] = builder
	}
	e.into(x.Body, discard)
	return primary(e.read(builder) + ".String()")
}

func (e *emitter) emit(x *ir.Emit) {
	sink := e.sinks[x.Sink]
	switch {
	case sink == nil:
		e.into(x.Value, discard)
	case sink.Type.Slice():
		element := e.value(x.Value).text
		if e.mem == "nil" {
			e.line(e.name(sink), " = append(", e.read(sink), ", ", element, ")")
		} else {
			e.line(e.name(sink), " = udf.Append(mem, ", e.read(sink), ", ", element, ")")
		}
	default:
		e.writeText(sink, x.Value)
	}
}

// writeText appends the pieces of a string without making the string itself.
func (e *emitter) writeText(builder *ir.Var, x ir.Expr) {
	method := "WriteString"
	switch piece := x.(type) {
	case *ir.Concat:
		for _, part := range piece.Parts {
			e.writeText(builder, part)
		}
		return
	case *ir.Const:
		if piece.T.Is(ir.String) && piece.Text == "" {
			return
		}
		if len(piece.Text) == 1 {
			x = &ir.Const{T: ir.Of(ir.Char), Int: int64(piece.Text[0]), Char: true}
		}
	case *ir.Op:
		switch piece.Name {
		case "Char.toString":
			x = piece.Args[0]
		case "Int.toString", "Long.toString":
			method, x = "WriteLong", ir.Fold(&ir.Cast{Typed: ir.Typed{T: ir.Of(ir.Long)}, X: piece.Args[0]})
		case "Double.toString":
			method, x = "WriteDouble", piece.Args[0]
		}
	}
	if x.Type().Is(ir.Char) {
		method = "WriteChar"
	}
	text := e.value(x).text
	e.line(e.read(builder), ".", method, "(", text, ")")
}
