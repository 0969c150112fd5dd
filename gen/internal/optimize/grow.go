package optimize

import (
	"slices"
	"strconv"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

var (
	textGrowth = &ir.Class{Name: "Growth", Go: "jvm.Growth"}
	seqGrowth  = &ir.Class{Name: "Growth", Go: "scala.Growth[$0]"}
)

// grower keeps s += c, acc :+ x and x :: acc from copying all that a loop has
// gathered each round, by giving each such value spare room.
type grower struct {
	writesHeap bool
	// rooms holds the room of each value that the current loop adds to.
	rooms map[grown]*ir.Var
	lets  []ir.Expr
}

// grown is a variable, or an item of one, with the type of its room.
type grown struct {
	v    *ir.Var
	item int
	room string
}

func growInPlace(root *ir.Expr) {
	g := grower{writesHeap: writesHeap(*root)}
	outermostLoops(root, func(loop *ir.Expr) {
		g.rooms, g.lets = map[grown]*ir.Var{}, nil
		for _, part := range repeatedParts(*loop) {
			ir.Walk(part, func(place *ir.Expr) {
				if assign, ok := (*place).(*ir.Assign); ok {
					g.visit(&assign.Value, assign.Var)
				}
			})
		}
		if g.lets != nil {
			*loop = ir.Do(append(g.lets, *loop)...)
		}
	})
}

func outermostLoops(place *ir.Expr, visit func(*ir.Expr)) {
	if loop, ok := (*place).(*ir.ForEach); ok {
		outermostLoops(&loop.Source, visit)
	}
	if repeatedParts(*place) != nil {
		visit(place)
		return
	}
	ir.Children(*place, func(child *ir.Expr) { outermostLoops(child, visit) })
}

// visit rewrites the additions that give a variable its next value.
func (g *grower) visit(value *ir.Expr, v *ir.Var) {
	ir.Results(value, func(place *ir.Expr) {
		if tuple, ok := (*place).(*ir.MakeTuple); ok {
			for i := range tuple.Items {
				ir.Results(&tuple.Items[i], func(item *ir.Expr) { g.rewrite(item, grown{v: v, item: i}) })
			}
		}
		g.rewrite(place, grown{v: v})
	})
}

func (g *grower) rewrite(place *ir.Expr, target grown) {
	switch e := (*place).(type) {
	case *ir.Wrap:
		g.rewrite(&e.X, target)
	case *ir.Retype:
		g.rewrite(&e.X, target)
	case *ir.Concat:
		if isVariable(e.Parts[0]) {
			template := "$0.Concat($mem"
			for i := range e.Parts {
				template += ", $" + strconv.Itoa(i+1)
			}
			*place = ir.Template(e.Type(), template+")", append([]ir.Expr{g.room(target, ir.Of(textGrowth))}, e.Parts...)...)
		}
	case *ir.Build:
		if e.IsString() || e.T.Class.Mutable && g.writesHeap {
			return
		}
		if template, left, right := addition(e); template != "" {
			*place = ir.Template(e.T, template, g.room(target, ir.Of(seqGrowth, e.Sink.Type)), left, right)
		}
	}
}

// addition recognises a Build that copies a variable and adds to one end of it.
func addition(build *ir.Build) (template string, left, right ir.Expr) {
	block, ok := build.Body.(*ir.Block)
	if !ok {
		return "", nil, nil
	}
	stmts := slices.DeleteFunc(append(slices.Clone(block.Stmts), block.Value), ir.IsNoOp)
	if len(stmts) != 2 {
		return "", nil, nil
	}
	left, leftIsMany := emitted(stmts[0], build)
	right, rightIsMany := emitted(stmts[1], build)
	switch {
	case left == nil || right == nil || ir.EffectsOf(build).WritesHeap:
	case leftIsMany && rightIsMany && isVariable(left):
		template = "$0.Append($mem, $1, $2...)"
	case leftIsMany && isVariable(left):
		template = "$0.Append($mem, $1, $2)"
	case !leftIsMany && rightIsMany && isVariable(right):
		template = "$0.Prepend($mem, $1, $2)"
	}
	return template, left, right
}

// emitted returns the element that stmt emits, or the slice that it copies.
func emitted(stmt ir.Expr, build *ir.Build) (e ir.Expr, many bool) {
	loop, many := stmt.(*ir.ForEach)
	if many {
		stmt = onlyStatement(loop.Body)
	}
	emit, ok := stmt.(*ir.Emit)
	switch {
	case !ok || emit.Sink != build.Sink:
		return nil, false
	case !many:
		e = emit.Value
	case isRefTo(withoutRetype(emit.Value), loop.Var) && loop.Source.Type().Go() == build.T.Go():
		e = loop.Source
	default:
		return nil, false
	}
	if ir.Count(e, func(inner *ir.Emit) bool { return inner.Sink == build.Sink }) > 0 {
		return nil, false
	}
	return e, many
}

func isVariable(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Field:
		return isVariable(e.X)
	case *ir.Retype:
		return isVariable(e.X)
	case *ir.Unwrap:
		return isVariable(e.X)
	}
	_, ok := e.(*ir.Ref)
	return ok
}

func (g *grower) room(target grown, t *ir.Type) ir.Expr {
	if target.room = t.Go(); g.rooms[target] == nil {
		name := "room"
		if target.v.Name != "" {
			name = target.v.Name + "Room"
		}
		g.rooms[target] = &ir.Var{Name: name, Type: t}
		g.lets = append(g.lets, &ir.Let{Var: g.rooms[target], Init: ir.ZeroOf(t)})
	}
	return &ir.Ref{Var: g.rooms[target]}
}
