package ir

// Children visits the place of each child of e, in the order of evaluation.
func Children(e Expr, visit func(*Expr)) {
	all := func(list []Expr) {
		for i := range list {
			visit(&list[i])
		}
	}
	switch e := e.(type) {
	case *Binary:
		visit(&e.L)
		visit(&e.R)
	case *Unary:
		visit(&e.X)
	case *Cast:
		visit(&e.X)
	case *Concat:
		all(e.Parts)
	case *MakeTuple:
		all(e.Items)
	case *Field:
		visit(&e.X)
	case *Wrap:
		visit(&e.X)
	case *Holds:
		visit(&e.X)
	case *Unwrap:
		visit(&e.X)
	case *Retype:
		visit(&e.X)
	case *Op:
		all(e.Args)
	case *Call:
		all(e.Args)
	case *Lambda:
		visit(&e.Body)
	case *Apply:
		all(e.Args)
	case *Block:
		all(e.Stmts)
		visit(&e.Value)
	case *Let:
		visit(&e.Init)
	case *Assign:
		visit(&e.Value)
	case *If:
		visit(&e.Cond)
		visit(&e.Then)
		visit(&e.Else)
	case *While:
		visit(&e.Cond)
		visit(&e.Body)
	case *ForEach:
		visit(&e.Source)
		visit(&e.Body)
	case *Labeled:
		visit(&e.Body)
	case *Exit:
		visit(&e.Value)
	case *Throw:
		visit(&e.X)
	case *Catch:
		visit(&e.Body)
		visit(&e.Handler)
	case *Build:
		visit(&e.Body)
	case *Emit:
		visit(&e.Value)
	}
}

// Walk visits the place of *root and of everything inside it, children first.
func Walk(root *Expr, visit func(*Expr)) {
	var walk func(*Expr)
	walk = func(place *Expr) {
		Children(*place, walk)
		visit(place)
	}
	walk(root)
}

// Count returns how many nodes of type N in e pass test.
func Count[N Expr](e Expr, test func(N) bool) int {
	n := 0
	Walk(&e, func(place *Expr) {
		if node, ok := (*place).(N); ok && test(node) {
			n++
		}
	})
	return n
}

// Size counts the nodes of e.
func Size(e Expr) int { return Count(e, func(Expr) bool { return true }) }

// Uses counts the reads of v in e.
func Uses(e Expr, v *Var) int {
	return Count(e, func(r *Ref) bool { return r.Var == v })
}

// Results visits the places that give *root its value: the ends of its blocks,
// branches and handlers, and the values of its exits. Jumps are left out.
func Results(root *Expr, visit func(*Expr)) {
	switch e := (*root).(type) {
	case *Block:
		Results(&e.Value, visit)
	case *If:
		Results(&e.Then, visit)
		Results(&e.Else, visit)
	case *Catch:
		Results(&e.Body, visit)
		Results(&e.Handler, visit)
	case *Labeled:
		var exits []*Exit
		Count(e.Body, func(exit *Exit) bool {
			if exit.From == e {
				exits = append(exits, exit)
			}
			return false
		})
		for _, exit := range exits {
			Results(&exit.Value, visit)
		}
		Results(&e.Body, visit)
	case *Throw, *Exit, *Continue:
	default:
		visit(root)
	}
}

// Jumps reports whether every way through e ends in a jump. An expression of
// type Nothing need not: it may be an element of an empty collection.
func Jumps(e Expr) bool {
	ends := false
	Results(&e, func(*Expr) { ends = true })
	return !ends
}

// MapResults replaces each of e's [Results] with an expression of type t.
func MapResults(e Expr, t *Type, replace func(Expr) Expr) Expr {
	Results(&e, func(place *Expr) {
		// The wrapper marks where setType stops.
		*place = &Retype{Typed{nil}, replace(*place)}
	})
	setType(&e, t)
	return e
}

func setType(place *Expr, t *Type) {
	switch e := (*place).(type) {
	case *Retype:
		if e.T == nil {
			*place = e.X
		}
	case *Block:
		setType(&e.Value, t)
	case *If:
		e.T = t
		setType(&e.Then, t)
		setType(&e.Else, t)
	case *Catch:
		e.T = t
		setType(&e.Body, t)
		setType(&e.Handler, t)
	case *Labeled:
		e.T = t
		Count(e.Body, func(exit *Exit) bool {
			if exit.From == e {
				setType(&exit.Value, t)
			}
			return false
		})
		setType(&e.Body, t)
	}
}
