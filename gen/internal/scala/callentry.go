package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

func (c *checker) callEntry(callee *entry, k *call) ir.Expr {
	switch {
	case callee == c.entry && !callee.constant && !callee.callsItself && callee.def == nil:
		callee.callsItself = true
		panic(followOn{}) // The next pass sees a local def.
	case callee.started && !callee.finished:
		fail(k.at, "declare them as defs inside one entry", "%s and %s depend on each other", c.entry.Name, callee.Name)
	case c.depth >= syntax.MaxNesting:
		fail(k.at, "", "entries call each other more than %d deep", syntax.MaxNesting)
	}
	c.depth++
	c.compile(callee)
	c.depth--
	if callee.fn == nil {
		panic(followOn{})
	}
	types := make([]*ir.Type, len(callee.fn.Params))
	for i, param := range callee.fn.Params {
		if types[i] = param.Type; callee.strict[i] {
			types[i] = orNull(param.Type)
		}
	}
	return c.callWith(callee.fn, c.declaredArguments(k, callee.lists, types, &scope{}), k.at, func(arg ir.Expr, to *ir.Type) ir.Expr {
		if to.Nullable {
			return arg
		}
		return notNull(arg)
	})
}

// callWith evaluates every argument before pass finds any of them null.
func (c *checker) callWith(fn *ir.Func, args []ir.Expr, at syntax.Node, pass func(ir.Expr, *ir.Type) ir.Expr) ir.Expr {
	var s sequence
	for i, arg := range args {
		if wrapped, ok := arg.(*ir.Wrap); ok && wrapped.T.Nullable && !fn.Params[i].Type.Nullable && !fn.Params[i].Type.Is(ir.GoPointer) {
			arg = wrapped.X // It needs no test for null.
		}
		if _, isLambda := arg.(*ir.Lambda); !isLambda {
			arg = c.hold(&s, arg, at)()
		}
		args[i] = pass(arg, fn.Params[i].Type)
	}
	return s.then(&ir.Call{Func: fn, Args: args, Spread: fn.Variadic})
}

// scalaView returns the type that a lambda sees for one in a Go signature.
func scalaView(t *ir.Type) *ir.Type {
	return mapType(t, "", func(t *ir.Type, _ string) {
		switch t.Class {
		case ir.GoInt:
			t.Class = ir.Long
		case ir.GoTime:
			t.Class = ir.Timestamp
		case ir.GoMap:
			t.Class = ir.Map
		case ir.GoPointer:
			*t = *orNull(t.Args[0])
		}
		t.Boxed = t.Nullable && isPrimitive(t)
	})
}

func (c *checker) callGo(fn *ir.Func, k *call) ir.Expr {
	params, types := make([]syntax.Param, len(fn.Params)), make([]*ir.Type, len(fn.Params))
	for i, param := range fn.Params {
		repeated := fn.Variadic && i == len(params)-1
		params[i] = syntax.Param{Name: param.Name, Type: &syntax.Type{Repeated: repeated}}
		if types[i] = scalaView(param.Type); !repeated {
			types[i] = orNull(types[i])
		}
	}
	args := c.declaredArguments(k, [][]syntax.Param{params}, types, nil)
	result := c.callWith(fn, args, k.at, func(arg ir.Expr, to *ir.Type) ir.Expr { return c.toGo(arg, to, k.at) })
	return c.fromGo(result, k.at)
}

func isGoSpelling(t *ir.Type) bool { return t.Is(ir.GoInt, ir.GoTime, ir.GoMap, ir.GoPointer) }

// toGo converts an argument, copying what is a view of a batch, since a Go
// function may keep it.
func (c *checker) toGo(e ir.Expr, to *ir.Type, at syntax.Node) ir.Expr {
	if e.Type().Nullable && (to.Nullable || to.Is(ir.GoPointer)) {
		return c.with(e, at, func(x value) ir.Expr {
			var present ir.Expr
			if to.Nullable {
				present = wrap(c.toGo(held(x()), to.NotNull(), at), to)
			} else {
				present = ir.Template(to, "new($0)", c.toGo(held(x()), to.Args[0], at))
			}
			return &ir.If{Typed: typed(to), Cond: holds(x()), Then: present, Else: ir.ZeroOf(to)}
		})
	}
	switch e = notNull(e); {
	case to.Is(ir.String):
		return ir.Template(to, "strings.Clone(jvm.WellFormed($0))", e)
	case to.Is(ir.GoInt):
		return ir.Template(to, "int($0)", e)
	case to.Is(ir.GoTime):
		return ir.Template(to, "$0.In($zone)", e)
	case to.Slice():
		return ir.Template(to, "slices.Clone($0)", c.mapSlice(e, to.Args[0], at, func(x ir.Expr) ir.Expr { return c.toGo(x, to.Args[0], at) }))
	case to.Is(ir.GoMap):
		return ir.Template(to, "scala.ToGoMap($0)", c.mapEntries(e, to.Args, at, func(x ir.Expr, i int) ir.Expr { return c.toGo(x, to.Args[i], at) }))
	}
	return e
}

func (c *checker) fromGo(e ir.Expr, at syntax.Node) ir.Expr {
	from := e.Type()
	to := scalaView(from)
	switch {
	case !from.Contains(isGoSpelling):
		return retype(e, to)
	case from.Nullable, from.Is(ir.GoPointer):
		return c.with(e, at, func(x value) ir.Expr {
			var cond, present ir.Expr
			if from.Nullable {
				cond, present = holds(x()), held(x())
			} else {
				cond, present = ir.Template(booleanType, "$0 != nil", x()), ir.Template(from.Args[0], "*$0", x())
			}
			return &ir.If{Typed: typed(to), Cond: cond, Then: wrap(c.fromGo(present, at), to), Else: ir.ZeroOf(to)}
		})
	case from.Is(ir.GoInt):
		return cast(e, to)
	case from.Is(ir.GoTime):
		return ir.Template(to, "udf.TimestampOf($0)", e)
	case from.Slice():
		return c.mapSlice(e, to.Args[0], at, func(x ir.Expr) ir.Expr { return c.fromGo(x, at) })
	}
	entries := ir.Template(ir.Of(ir.Seq, ir.Of(ir.Tuple, from.Args...)), "scala.GoEntries($0)", e)
	return ir.Template(to, "scala.NewMap($mem, scala.Small, $0)", c.mapEntries(entries, to.Args, at, func(x ir.Expr, _ int) ir.Expr { return c.fromGo(x, at) }))
}

func (c *checker) mapSlice(e ir.Expr, elem *ir.Type, at syntax.Node, change func(ir.Expr) ir.Expr) ir.Expr {
	sink := &ir.Var{Type: elem, Mutable: true, Synthetic: true}
	loop := c.each(e, at, func(x value) ir.Expr { return &ir.Emit{Sink: sink, Value: change(x())} })
	return &ir.Build{Typed: typed(ir.Of(ir.Seq, elem)), Sink: sink, Body: loop}
}

func (c *checker) mapEntries(e ir.Expr, types []*ir.Type, at syntax.Node, change func(ir.Expr, int) ir.Expr) ir.Expr {
	pair := ir.Of(ir.Tuple, slices.Clone(types)...)
	return c.mapSlice(e, pair, at, func(entry ir.Expr) ir.Expr {
		items := []ir.Expr{change(&ir.Field{X: entry}, 0), change(&ir.Field{X: entry, Index: 1}, 1)}
		return &ir.MakeTuple{Typed: typed(pair), Items: items}
	})
}
