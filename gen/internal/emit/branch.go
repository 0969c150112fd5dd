package emit

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

func isLogical(x *ir.Binary) bool { return x.Op == "&&" || x.Op == "||" }

func asChoice(x *ir.Binary) *ir.If {
	if x.Op == "&&" {
		return &ir.If{Typed: x.Typed, Cond: x.L, Then: x.R, Else: ir.BoolConst(false)}
	}
	return &ir.If{Typed: x.Typed, Cond: ir.Not(x.L), Then: x.R, Else: ir.BoolConst(true)}
}

// defineLogical computes && or || whose right side needs statements.
func (e *emitter) defineLogical(v *ir.Var, x *ir.Binary) {
	e.define(v, x.L)
	var undecided ir.Expr = &ir.Ref{Var: v}
	if x.Op == "||" {
		undecided = ir.Not(undecided)
	}
	e.into(ir.When(undecided, &ir.Assign{Var: v, Value: x.R}), discard)
}

// chain returns x and the Ifs that can follow it as else-ifs or cases.
func (e *emitter) chain(x *ir.If) []*ir.If {
	chain := []*ir.If{x}
	for next, ok := x.Else.(*ir.If); ok && e.inlinable(next.Cond); next, ok = next.Else.(*ir.If) {
		chain = append(chain, next)
	}
	return chain
}

// idle reports whether taking x to d needs no statement.
func idle(x ir.Expr, d destination) bool {
	return d.kind == discarded && ir.EffectsOf(x).Pure() || d.blank && isZero(x)
}

func (e *emitter) choice(x *ir.If, d destination) {
	if known, ok := x.Cond.(*ir.Const); ok {
		if known.Int != 0 {
			e.into(x.Then, d)
		} else {
			e.into(x.Else, d)
		}
		return
	}
	if test, ok := x.Cond.(*ir.Binary); ok && test.Op == "&&" && !e.inlinable(test.R) && idle(x.Else, d) {
		x = &ir.If{Typed: x.Typed, Cond: test.L, Else: x.Else, Then: &ir.If{Typed: x.Typed, Cond: test.R, Then: x.Then, Else: x.Else}}
	}
	chain := e.chain(x)
	if len(chain) > 1 && e.switchOn(chain, d) {
		return
	}
	// The short or the leaving branch goes first, so that the main path is not indented.
	if len(chain) == 1 && (idle(x.Then, d) || x.Else.Type().Never() && !x.Then.Type().Never() ||
		d.kind == returned && ir.IsAtom(x.Else) && !e.inlinable(x.Then) && !x.Then.Type().Never()) {
		x = &ir.If{Typed: x.Typed, Cond: ir.Not(x.Cond), Then: x.Else, Else: x.Then}
	}
	cond := e.condition(x.Cond)
	if e.dead {
		return
	}
	e.line("if ", cond, " {")
	reached := e.nested(func() { e.into(x.Then, d) })
	if !reached || idle(x.Else, d) {
		e.line("}")
		e.into(x.Else, d)
		return
	}
	rest := x.Else
	if len(chain) > 1 {
		e.line("} else if ", e.condition(chain[1].Cond), " {")
		e.nested(func() { e.into(chain[1].Then, d) })
		rest = chain[1].Else
	}
	if !idle(rest, d) {
		e.line("} else {")
		e.nested(func() { e.into(rest, d) })
	}
	e.line("}")
}

// condition spells x for the head of an if, a for or a switch, where Go would
// take a composite literal's brace for the block's.
func (e *emitter) condition(x ir.Expr) string { return inHeader(e.value(x)) }

func inHeader(c code) string {
	depth := 0
	for _, r := range literals.ReplaceAllString(c.text, "") {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case r == '{' && depth == 0:
			return "(" + c.text + ")"
		}
	}
	return c.text
}

// caseValues returns the subject and the constants of subject == a || subject == b.
func caseValues(cond ir.Expr) (subjects []ir.Expr, values []string) {
	test, ok := cond.(*ir.Binary)
	if !ok {
		return nil, nil
	}
	if value, ok := test.R.(*ir.Const); ok && test.Op == "==" && !value.T.Is(ir.Float, ir.Double) {
		return []ir.Expr{test.L}, []string{literal(value).text}
	}
	if test.Op == "||" {
		leftSubjects, left := caseValues(test.L)
		if rightSubjects, right := caseValues(test.R); left != nil && right != nil {
			return append(leftSubjects, rightSubjects...), append(left, right...)
		}
	}
	return nil, nil
}

// tagged returns the subject that every condition compares with constants of
// its own, and each condition's list of them.
func (e *emitter) tagged(chain []*ir.If) (tag string, cases []string) {
	seen := map[string]bool{}
	for _, link := range chain {
		subjects, values := caseValues(link.Cond)
		if subjects == nil || !e.inlinable(link.Cond) || !ir.EffectsOf(link.Cond).Pure() {
			return "", nil
		}
		for _, subject := range subjects {
			text := e.condition(subject)
			if tag != "" && text != tag {
				return "", nil
			}
			tag = text
		}
		repeated := ir.Count(link.Cond, func(test *ir.Binary) bool {
			value, ok := test.R.(*ir.Const)
			if !ok || test.Op != "==" {
				return false
			}
			key := literal(&ir.Const{T: value.T, Int: value.Int, Text: value.Text}).text
			defer func() { seen[key] = true }()
			return seen[key]
		})
		if repeated > 0 {
			return "", nil
		}
		cases = append(cases, strings.Join(values, ", "))
	}
	return tag, cases
}

// switchOn writes a chain as a switch if that reads better.
func (e *emitter) switchOn(chain []*ir.If, d destination) bool {
	tag, cases := e.tagged(chain)
	if cases == nil {
		if len(chain) < 3 {
			return false
		}
		for _, link := range chain {
			cases = append(cases, e.value(link.Cond).text)
		}
	}
	if e.dead {
		return true
	}
	e.line("switch ", tag, " {")
	e.enclosed = append(e.enclosed, &breakable{})
	var reached []bool
	for i, link := range chain {
		e.line("case ", cases[i], ":")
		reached = append(reached, e.nested(func() { e.into(link.Then, d) }))
	}
	rest := chain[len(chain)-1].Else
	follows := idle(rest, d) || !slices.Contains(reached, true) && !e.inlinable(rest)
	if !follows {
		e.line("default:")
		reached = append(reached, e.nested(func() { e.into(rest, d) }))
	}
	e.enclosed = e.enclosed[:len(e.enclosed)-1]
	if e.line("}"); follows {
		e.into(rest, d)
	} else {
		e.dead = !slices.Contains(reached, true)
	}
	return true
}
