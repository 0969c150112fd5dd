package optimize

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// maxRounds is never reached by real code; each round leaves the IR correct.
const maxRounds = 30

// simplifier applies the local passes until none finds anything.
type simplifier struct {
	// uses never undercounts the reads of a variable.
	uses map[*ir.Var]int
	// aliases are variables that an atom or another variable stands in for.
	aliases map[*ir.Var]ir.Expr
	// writesHeap and catches describe the whole function.
	writesHeap, catches bool
	changed             bool
}

func simplify(root *ir.Expr) {
	for range maxRounds {
		s := &simplifier{uses: map[*ir.Var]int{}, aliases: map[*ir.Var]ir.Expr{}, writesHeap: writesHeap(*root)}
		ir.Walk(root, s.survey)
		if s.visit(root); !s.changed {
			return
		}
	}
}

func (s *simplifier) survey(place *ir.Expr) {
	switch e := (*place).(type) {
	case *ir.Ref:
		s.uses[e.Var]++
	case *ir.Apply:
		s.uses[e.Func] += 2 // A closure is never moved.
	case *ir.Catch:
		s.catches = true
	}
}

func (s *simplifier) visit(place *ir.Expr) {
	switch e := (*place).(type) {
	case *ir.Ref:
		if alias := s.aliases[e.Var]; alias != nil {
			*place = ir.CopyAtom(alias)
		}
		return
	case *ir.Block:
		*place = s.block(e)
		return
	}
	ir.Children(*place, s.visit)
	before := *place
	for _, pass := range []func(ir.Expr) ir.Expr{ir.Fold, dropIdleControl, s.fuse, s.dropCopy, s.countEmits, skipView, tabulateChars, writeHex, testBranches, floatBlock} {
		*place = pass(*place)
	}
	s.changed = s.changed || *place != before
}

func (s *simplifier) block(b *ir.Block) ir.Expr {
	var stmts []ir.Expr
	for i := range b.Stmts {
		s.visit(&b.Stmts[i])
		if let, ok := b.Stmts[i].(*ir.Let); ok && s.alias(let, &ir.Block{Stmts: b.Stmts[i+1:], Value: b.Value}) {
			s.changed = true
			continue
		}
		stmts = append(stmts, b.Stmts[i])
	}
	s.visit(&b.Value)
	b.Stmts = nil
	for _, stmt := range stmts {
		s.appendStatement(b, stmt)
	}
	if inner, ok := b.Value.(*ir.Block); ok {
		b.Stmts, b.Value, s.changed = append(b.Stmts, inner.Stmts...), inner.Value, true
	}
	for i := len(b.Stmts) - 1; i >= 0; i-- {
		if let, ok := b.Stmts[i].(*ir.Let); ok && !let.Var.Mutable {
			rest := following(b, i)
			if s.mergeOption(let, rest) || s.sink(let, rest) {
				b.Stmts, s.changed = slices.Delete(b.Stmts, i, i+1), true
			} else if lets := s.splitTuple(let, b); lets != nil {
				b.Stmts, s.changed = slices.Replace(b.Stmts, i, i+1, lets...), true
			}
		}
	}
	if len(b.Stmts) == 0 {
		return b.Value
	}
	return b
}

// appendStatement flattens stmt into b, leaving out what has no effect.
func (s *simplifier) appendStatement(b *ir.Block, stmt ir.Expr) {
	switch e := stmt.(type) {
	case *ir.Block:
		for _, inner := range e.Stmts {
			s.appendStatement(b, inner)
		}
		s.appendStatement(b, e.Value)
	case *ir.Let:
		if e.Var.Mutable || s.uses[e.Var] > 0 {
			b.Stmts = append(b.Stmts, e)
			return
		}
		s.appendStatement(b, e.Init)
	default:
		if !ir.EffectsOf(e).Pure() {
			b.Stmts = append(b.Stmts, e)
			return
		}
	}
	s.changed = true
}

// lookahead bounds how far a value is moved, which keeps long blocks linear.
const lookahead = 12

func following(b *ir.Block, i int) []*ir.Expr {
	var places []*ir.Expr
	for i++; i < len(b.Stmts) && len(places) < lookahead; i++ {
		places = append(places, &b.Stmts[i])
	}
	if i == len(b.Stmts) {
		places = append(places, &b.Value)
	}
	return places
}

// dropIdleControl removes a label that nothing exits, and a handler that
// nothing reaches.
func dropIdleControl(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Labeled:
		if !slices.Contains(ir.EffectsOf(e.Body).Jumps, ir.Expr(e)) && !e.Body.Type().Never() {
			return e.Body
		}
	case *ir.Catch:
		if !ir.EffectsOf(e.Body).Throws {
			return e.Body
		}
	case *ir.ForEach:
		if _, empty := e.Source.(*ir.Zero); empty {
			return ir.NoOp()
		}
	}
	return e
}

// firstOperand returns the place of the first thing that e evaluates, always
// and once, after nothing but atoms.
func firstOperand(e ir.Expr) (first *ir.Expr) {
	switch e := e.(type) {
	case *ir.While, *ir.Lambda, *ir.Catch, *ir.Labeled, *ir.Build, *ir.Block:
		return nil
	case *ir.If:
		return &e.Cond
	case *ir.ForEach:
		return &e.Source
	case *ir.Binary:
		if e.Op == "&&" || e.Op == "||" {
			return &e.L
		}
	}
	ir.Children(e, func(child *ir.Expr) {
		if first == nil && !ir.IsAtom(*child) {
			first = child
		}
	})
	return first
}

// floatBlock moves an operand's statements in front of its user.
func floatBlock(e ir.Expr) ir.Expr {
	if place := firstOperand(e); place != nil {
		if block, ok := (*place).(*ir.Block); ok && !block.Type().Never() {
			*place = block.Value
			if _, isLet := e.(*ir.Let); isLet { // It must stay a statement, in its block.
				return ir.Do(append(block.Stmts, e)...)
			}
			return ir.Then(block.Stmts, e)
		}
	}
	return e
}
