package optimize

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// fuse moves a loop's body to where its source emits each element, so that no
// collection stands between them.
func (s *simplifier) fuse(e ir.Expr) ir.Expr {
	loop, ok := e.(*ir.ForEach)
	if !ok {
		return e
	}
	source, ok := loop.Source.(*ir.Build)
	if !ok {
		return e
	}
	emits := func(in ir.Expr) int {
		return ir.Count(in, func(emit *ir.Emit) bool { return emit.Sink == source.Sink })
	}
	consumer := ir.EffectsOf(loop.Body)
	enclosed := ir.Count(source.Body, func(e ir.Expr) bool {
		closure, isClosure := e.(*ir.Lambda)
		try, isTry := e.(*ir.Catch)
		return isClosure && emits(closure.Body) > 0 || isTry && consumer.Throws && emits(try.Body) > 0
	})
	if emits(source.Body) != 1 || enclosed > 0 {
		return e
	}
	producer := ir.EffectsOf(source)
	if producer.Throws = throwsAfterEmit(source.Body, emits); !source.Lazy && !s.mayInterleave(producer, consumer) {
		return e
	}
	ir.Walk(&source.Body, func(place *ir.Expr) {
		if emit, ok := (*place).(*ir.Emit); ok && emit.Sink == source.Sink {
			*place = ir.Do(&ir.Let{Var: loop.Var, Init: emit.Value}, loop.Body)
		}
	})
	return source.Body
}

// throwsAfterEmit reports whether e, which holds an emit, may throw once that has run.
func throwsAfterEmit(e ir.Expr, emits func(ir.Expr) int) bool {
	switch e := e.(type) {
	case *ir.Block:
		if at := slices.IndexFunc(e.Stmts, func(stmt ir.Expr) bool { return emits(stmt) > 0 }); at >= 0 {
			return throwsAfterEmit(e.Stmts[at], emits) || ir.EffectsOf(ir.Then(e.Stmts[at+1:], e.Value)).Throws
		}
		return throwsAfterEmit(e.Value, emits)
	case *ir.ForEach:
		// Only a lazy source runs in step with the loop's body.
		if emits(e.Body) > 0 && ir.Count(e.Source, func(inner *ir.Build) bool { return inner.Lazy }) == 0 {
			return ir.EffectsOf(e.Body).Throws
		}
	}
	return ir.EffectsOf(e).Throws
}

// mayInterleave reports whether nobody can tell that the consumer starts before
// the producer has finished, which in Scala it does not.
func (s *simplifier) mayInterleave(producer, consumer ir.Effects) bool {
	switch {
	case producer.Disturbs(consumer) || consumer.Disturbs(producer):
		return false
	case consumer.Leaves():
		producer.Random = false
		return producer.Pure()
	case producer.Leaves() && (s.catches || len(producer.Jumps) > 0):
		// What the consumer had changed by then could be seen afterwards.
		return !consumer.WritesHeap && !slices.ContainsFunc(consumer.Writes, func(v *ir.Var) bool { return !v.Synthetic })
	}
	return true
}

// dropCopy replaces a copy of a slice with the slice, where nothing changes either.
func (s *simplifier) dropCopy(e ir.Expr) ir.Expr {
	build, ok := e.(*ir.Build)
	if !ok {
		return e
	}
	if ir.IsNoOp(build.Body) {
		return ir.ZeroOf(build.T)
	}
	loop, ok := onlyStatement(build.Body).(*ir.ForEach)
	if !ok || loop.Source.Type().Go() != build.T.Go() || s.writesHeap && (build.T.Class.Mutable || ir.EffectsOf(loop).ReadsHeap) {
		return e
	}
	if emit, ok := onlyStatement(loop.Body).(*ir.Emit); ok && emit.Sink == build.Sink {
		if isRefTo(withoutRetype(emit.Value), loop.Var) {
			if inner, ok := loop.Source.(*ir.Build); ok {
				inner.Lazy = inner.Lazy && build.Lazy
			}
			return ir.Fold(&ir.Retype{Typed: build.Typed, X: loop.Source})
		}
	}
	return e
}

func withoutRetype(e ir.Expr) ir.Expr {
	if view, ok := e.(*ir.Retype); ok {
		return view.X
	}
	return e
}

func onlyStatement(e ir.Expr) ir.Expr {
	if block, ok := e.(*ir.Block); ok && len(block.Stmts) == 1 && ir.IsNoOp(block.Value) {
		return block.Stmts[0]
	}
	return e
}

// countEmits replaces the length of a Build with a count of what it would emit.
func (s *simplifier) countEmits(e ir.Expr) ir.Expr {
	cast, ok := e.(*ir.Cast)
	if !ok || !cast.T.Is(ir.Int) {
		return e
	}
	length, ok := cast.X.(*ir.Op)
	if !ok || length.Name != ir.SliceLength {
		return e
	}
	build, ok := length.Args[0].(*ir.Build)
	// A closure's effects name the sink.
	if !ok || ir.Count(build.Body, func(f *ir.Lambda) bool { return slices.Contains(f.Effects.Writes, build.Sink) }) > 0 {
		return e
	}
	count := &ir.Var{Name: "count", Type: ir.Of(ir.Int), Mutable: true, Synthetic: true}
	ir.Walk(&build.Body, func(place *ir.Expr) {
		if emit, ok := (*place).(*ir.Emit); ok && emit.Sink == build.Sink {
			next := &ir.Binary{Typed: ir.Typed{T: count.Type}, Op: "+", L: &ir.Ref{Var: count}, R: ir.IntConst(1)}
			*place = ir.Do(emit.Value, &ir.Assign{Var: count, Value: next})
			s.uses[count] += 2
		}
	})
	return ir.Then([]ir.Expr{&ir.Let{Var: count, Init: ir.IntConst(0)}, build.Body}, &ir.Ref{Var: count})
}
