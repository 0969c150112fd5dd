package ir

import "slices"

// Effects is what evaluating an expression may do besides giving a value.
type Effects struct {
	// Throws is any exception, and Severe a java.lang.Error.
	Throws, Severe bool
	Random         bool
	// ReadsHeap and WritesHeap concern values of Mutable classes.
	ReadsHeap, WritesHeap bool
	// Unknown effects may touch any variable.
	Unknown bool
	// Reads and Writes are mutable variables declared outside.
	Reads, Writes []*Var
	// Jumps are the Labeled and While outside that it may leave or continue.
	Jumps []Expr
}

// AnyEffects are those of a function that is not known.
func AnyEffects() Effects {
	return Effects{Throws: true, Severe: true, Random: true, ReadsHeap: true, WritesHeap: true, Unknown: true}
}

// Changes reports whether the expression changes anything outside itself.
func (f Effects) Changes() bool { return f.WritesHeap || f.Random || len(f.Writes) > 0 }

// Leaves reports whether the expression may end other than with its value.
func (f Effects) Leaves() bool { return f.Throws || len(f.Jumps) > 0 }

// Pure reports whether the expression may be left out when its value is unused.
func (f Effects) Pure() bool { return !f.Changes() && !f.Leaves() }

// Constant reports whether the expression may also be evaluated at any time.
func (f Effects) Constant() bool { return f.Pure() && !f.ReadsHeap && len(f.Reads) == 0 }

// Disturbs reports whether f changes something that g reads or changes.
func (f Effects) Disturbs(g Effects) bool {
	if f.WritesHeap && (g.ReadsHeap || g.WritesHeap) || f.Unknown && len(g.Reads)+len(g.Writes) > 0 {
		return true
	}
	return slices.ContainsFunc(f.Writes, func(v *Var) bool {
		return g.Unknown || slices.Contains(g.Reads, v) || slices.Contains(g.Writes, v)
	})
}

// Commutes reports whether two expressions may swap places.
func (f Effects) Commutes(g Effects) bool {
	return !f.Disturbs(g) && !g.Disturbs(f) && (!f.Leaves() || g.Pure()) && (!g.Leaves() || f.Pure())
}

func include[T comparable](set []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(set, item) {
			set = append(set, item)
		}
	}
	return set
}

func exclude[T comparable](set []T, item T) []T {
	return slices.DeleteFunc(set, func(other T) bool { return other == item })
}

// Add makes f include g.
func (f *Effects) Add(g Effects) {
	f.Throws, f.Severe, f.Random = f.Throws || g.Throws, f.Severe || g.Severe, f.Random || g.Random
	f.ReadsHeap, f.WritesHeap = f.ReadsHeap || g.ReadsHeap, f.WritesHeap || g.WritesHeap
	f.Unknown = f.Unknown || g.Unknown
	f.Reads, f.Writes = include(f.Reads, g.Reads...), include(f.Writes, g.Writes...)
	f.Jumps = include(f.Jumps, g.Jumps...)
}

// Forget drops a variable whose scope has ended.
func (f *Effects) Forget(v *Var) { f.Reads, f.Writes = exclude(f.Reads, v), exclude(f.Writes, v) }

// EffectsOf returns the effects of evaluating e.
func EffectsOf(e Expr) Effects {
	var f Effects
	f.gather(e)
	return f
}

func (f *Effects) gather(e Expr) {
	switch e := e.(type) {
	case *Lambda:
		return
	case *Catch:
		body := EffectsOf(e.Body)
		throws := body.Throws
		body.Throws = false
		if f.Add(body); throws {
			f.gather(e.Handler)
		}
		return
	}
	Children(e, func(child *Expr) { f.gather(*child) })
	f.AddOwn(e)
}

// AddOwn adds what e itself does, once its children have been added.
func (f *Effects) AddOwn(e Expr) {
	switch e := e.(type) {
	case *Ref:
		if e.Var.Mutable {
			f.Reads = include(f.Reads, e.Var)
		}
	case *Assign:
		f.Writes = include(f.Writes, e.Var)
	case *Emit:
		f.Writes = include(f.Writes, e.Sink)
	case *Build:
		f.Forget(e.Sink)
	case *Block:
		for _, stmt := range e.Stmts {
			if let, ok := stmt.(*Let); ok && let.Var.Mutable {
				f.Forget(let.Var)
			}
		}
	case *Exit:
		f.Jumps = include(f.Jumps, Expr(e.From))
	case *Continue:
		f.Jumps = include(f.Jumps, Expr(e.Loop))
	case *Labeled, *While:
		f.Jumps = exclude(f.Jumps, e)
	case *ForEach:
		f.readsFrom(e.Source)
	case *Throw:
		f.Throws = true
	case *Unwrap:
		f.Throws = f.Throws || e.Checked
	case *Binary:
		f.Throws = f.Throws || e.MayDivideByZero()
	case *Op:
		f.Add(Effects{Throws: e.Throws, Severe: e.Severe, Random: e.Random, WritesHeap: e.Mutates})
		f.readsFrom(e.Args...)
	case *Call:
		f.Add(e.Func.callEffects())
		f.readsFrom(e.Args...)
	case *Apply:
		f.Add(e.Func.CallEffects())
	}
}

func (f *Effects) readsFrom(operands ...Expr) {
	for _, operand := range operands {
		if view, ok := operand.(*Retype); ok {
			f.readsFrom(view.X)
		}
		f.ReadsHeap = f.ReadsHeap || operand.Type().Contains(func(t *Type) bool { return t.Class.Mutable })
		if lambda, ok := operand.(*Lambda); ok {
			f.Add(lambda.Effects)
		} else if operand.Type().Is(Function) {
			f.Add(AnyEffects())
		}
	}
}

// CallEffects returns the effects of calling the closure in v.
func (v *Var) CallEffects() Effects {
	if v.Closure == nil {
		return AnyEffects()
	}
	return v.Closure.Effects
}

func (fn *Func) callEffects() Effects {
	return Effects{Throws: fn.Throws, Severe: fn.Severe, Random: !fn.Deterministic, WritesHeap: fn.Mutates}
}

// MayDivideByZero reports whether e needs a check of its divisor.
func (e *Binary) MayDivideByZero() bool {
	if e.Op != "/" && e.Op != "%" || !e.T.Is(Int, Long) {
		return false
	}
	if divisor, ok := e.R.(*Const); ok {
		return divisor.Int == 0
	}
	return !e.NonZero
}
