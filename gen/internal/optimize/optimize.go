// Package optimize rewrites the IR so that the Go it becomes is both quick and
// plain. Every pass keeps results and the class of the first exception.
package optimize

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// Funcs optimises every function that has a body, callees first.
func Funcs(funcs []*ir.Func) {
	done := map[*ir.Func]bool{}
	var visit func(*ir.Func)
	visit = func(f *ir.Func) {
		if f == nil || f.Body == nil || done[f] {
			return
		}
		done[f] = true
		ir.Count(f.Body, func(call *ir.Call) bool {
			visit(call.Func)
			return false
		})
		optimize(f)
	}
	for _, f := range funcs {
		visit(f)
	}
	noteLongerNames(slices.DeleteFunc(slices.Clone(funcs), func(f *ir.Func) bool { return f == nil }))
}

func noteLongerNames(funcs []*ir.Func) {
	slices.SortFunc(funcs, func(a, b *ir.Func) int { return strings.Compare(a.GoName, b.GoName) })
	for i, f := range funcs {
		for _, other := range funcs[i+1:] {
			if !strings.HasPrefix(other.GoName, f.GoName) {
				break
			}
			f.Longer = append(f.Longer, ir.Unexported(other.GoName))
		}
	}
}

func optimize(f *ir.Func) {
	for _, constant := range hoistConstants(f) {
		simplify(&constant.Value)
	}
	simplify(&f.Body)
	for _, pass := range []func(*ir.Expr){liftInvariants, prepareIndexedStrings, growInPlace, ownTables, writeNumbers} {
		pass(&f.Body)
	}
	f.Throws = ir.EffectsOf(f.Body).Throws
	if f.Mends || usesArena(f.Body) {
		f.ArenaName = ir.Unexported(f.GoName) + "In"
	}
}

func usesArena(body ir.Expr) bool {
	streamed := map[ir.Expr]bool{}
	ir.Count(body, func(loop *ir.ForEach) bool {
		streamed[loop.Source] = true
		return false
	})
	return ir.Count(body, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Concat, *ir.Build:
			return true
		case *ir.Call:
			return e.Func.ArenaName != ""
		case *ir.Op:
			if streamed[e] && e.Each != "" {
				return ir.Mentions(e.Each, "mem")
			}
			return ir.Mentions(e.Go, "mem") || ir.Mentions(e.Quiet, "mem")
		}
		return false
	}) > 0
}

func writesHeap(e ir.Expr) bool {
	return ir.Count(e, func(e ir.Expr) bool {
		op, isOp := e.(*ir.Op)
		call, isCall := e.(*ir.Call)
		return isOp && op.Mutates || isCall && call.Func.Mutates
	}) > 0
}
