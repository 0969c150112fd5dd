package syntax

import (
	"math"
	"strconv"
	"strings"
)

func (p *parser) expr() Node { return p.exprIn(false) }

// exprIn reads an expression, and makes it a lambda if it holds a _ that no
// inner expression took. In a block, a lambda's body runs to the block's end.
func (p *parser) exprIn(block bool) Node {
	defer p.nest()()
	outer := p.holes
	p.holes = nil
	x := p.lambdaOrPlain(block)
	holes := p.holes
	p.holes = outer
	bare := x
	if typed, ok := x.(*Typed); ok {
		bare = typed.X
	}
	if id, ok := bare.(*Ident); ok && len(holes) == 1 && id.Name == holes[0].Name {
		if typed, ok := x.(*Typed); ok {
			holes[0].Type = typed.Type
		}
		p.holes = append(p.holes, holes[0])
		return bare
	}
	if holes != nil {
		return &Lambda{x.Pos(), holes, x}
	}
	return x
}

// typedParamAhead reports whether "name: Type =>" comes next.
func (p *parser) typedParamAhead() bool {
	if p.tok().kind != nameToken || !p.isAt(p.at+1, ":") {
		return false
	}
	i := p.at + 2
	for p.tokens[i].kind == nameToken && !p.tokens[i].afterBreak || p.isAt(i, ".") || p.isAt(i, "[") || p.isAt(i, "]") || p.isAt(i, ",") {
		i++
	}
	return p.isAt(i, "=>")
}

func (p *parser) lambdaOrPlain(block bool) Node {
	start := p.tok().Start
	var params []Param
	switch {
	case p.is("(") && p.isAt(p.closer[p.at]+1, "=>"):
		p.next()
		params = list(p, ")", p.param)
	case (p.tok().kind == nameToken || p.is("_")) && p.isAt(p.at+1, "=>"):
		params = []Param{p.param()}
	case block && p.typedParamAhead():
		name := p.name()
		p.next()
		params = []Param{{Span: name.Span, Name: name.Name, Type: p.simpleType()}}
	default:
		return p.plain()
	}
	p.expect("=>")
	var body Node
	if block {
		body = p.statements()
	} else {
		body = p.expr()
	}
	return &Lambda{p.from(start), params, body}
}

func (p *parser) plain() Node {
	start := p.tok().Start
	switch {
	case p.is("if"):
		return p.ifElse(0)
	case p.accept("while"):
		cond, body := p.condition(), p.expr()
		return &While{p.from(start), cond, body, false}
	case p.accept("do"):
		body := p.expr()
		p.accept(";")
		p.expect("while")
		cond := p.condition()
		return &While{p.from(start), cond, body, true}
	case p.accept("for"):
		return p.forLoop(start)
	case p.accept("try"):
		return p.try(start)
	case p.accept("throw"):
		x := p.expr()
		return &Throw{p.from(start), x}
	case p.accept("return"):
		var x Node = &Literal{Span: p.from(start), Kind: UnitLit}
		if p.startsOperand(p.at) && !p.tok().afterBreak || p.is("if") {
			x = p.expr()
		}
		return &Return{p.from(start), x}
	}
	x := p.infix(0)
	for n := 0; p.accept("match"); n++ {
		p.checkChain(n)
		p.expect("{")
		cases := p.cases()
		x = &Match{p.from(start), x, cases}
	}
	switch {
	case p.accept("="):
		value := p.expr()
		return &Assign{p.from(start), x, value}
	case !p.accept(":"):
		return x
	case p.accept("_"):
		if !p.acceptName("*") {
			p.unexpected(`"*"`)
		}
		return &Splat{p.from(start), x}
	case p.accept("@"):
		p.simpleType()
		return x
	}
	t := p.simpleType()
	return &Typed{p.from(start), x, t}
}

func (p *parser) condition() Node {
	p.expect("(")
	cond := p.expr()
	p.expect(")")
	return cond
}

func (p *parser) ifElse(chain int) Node {
	p.checkChain(chain)
	start := p.next().Start
	n := &If{Cond: p.condition(), Then: p.expr()}
	if p.is(";") && p.isAt(p.at+1, "else") {
		p.next()
	}
	if p.accept("else") {
		if p.is("if") {
			n.Else = p.ifElse(chain + 1)
		} else {
			n.Else = p.expr()
		}
	}
	n.Span = p.from(start)
	return n
}

func (p *parser) forLoop(start int) Node {
	closing := "}"
	if !p.accept("{") {
		p.expect("(")
		closing = ")"
	}
	n := &For{}
	for !p.accept(closing) {
		if len(n.Clauses) >= MaxNesting {
			fail(p.tok().Span, "a for has more than %d clauses", MaxNesting)
		}
		if p.accept("if") {
			n.Clauses = append(n.Clauses, Clause{X: p.infix(0)})
		} else if !p.accept(";") {
			p.accept("case")
			clause := Clause{Pattern: p.typedPattern(), Generator: p.accept("<-")}
			if !clause.Generator && !p.accept("=") {
				p.unexpected(`"<-"`)
			}
			clause.X = p.expr()
			n.Clauses = append(n.Clauses, clause)
		}
	}
	if len(n.Clauses) == 0 || !n.Clauses[0].Generator {
		fail(p.from(start), "a for starts with a generator, such as x <- xs")
	}
	n.Yield = p.accept("yield")
	n.Body = p.expr()
	n.Span = p.from(start)
	return n
}

func (p *parser) try(start int) Node {
	n := &Try{Body: p.expr()}
	if p.accept("catch") {
		p.expect("{")
		n.Cases = p.cases()
	}
	if p.accept("finally") {
		n.Finally = p.expr()
	}
	n.Span = p.from(start)
	return n
}

// IsAssignment reports whether op is an operator such as +=.
func IsAssignment(op string) bool {
	return IsOperator(op) && strings.HasSuffix(op, "=") && op[0] != '=' && op != "<=" && op != ">=" && op != "!="
}

func bindsRight(op string) bool { return strings.HasSuffix(op, ":") }

var byFirstSymbol = []string{"|", "^", "&", "=!", "<>", ":", "+-", "*/%"}

func precedence(op string) int {
	if IsAssignment(op) {
		return 0
	}
	if !IsOperator(op) {
		return 1
	}
	for i, symbols := range byFirstSymbol {
		if strings.IndexByte(symbols, op[0]) >= 0 {
			return i + 2
		}
	}
	return len(byFirstSymbol) + 2
}

func (p *parser) startsOperand(i int) bool {
	kind := p.tokens[i].kind
	return kind == nameToken || kind == literalToken || kind == interpolatorToken ||
		p.isAt(i, "(") || p.isAt(i, "{") || p.isAt(i, "_") || p.isAt(i, "new")
}

func (p *parser) infix(lowest int) Node {
	start := p.tok().Start
	left := p.prefix()
	for n := 0; p.tok().kind == nameToken && !p.tok().afterBreak && precedence(p.tok().text) >= lowest; n++ {
		p.checkChain(n)
		op := p.name()
		if !p.startsOperand(p.at) {
			if IsOperator(op.Name) {
				p.unexpected("an operand")
			}
			return &Select{p.from(start), left, op}
		}
		if bindsRight(op.Name) {
			done := p.nest()
			right := p.infix(precedence(op.Name))
			done()
			left = &Apply{p.from(start), &Select{op.Span, right, op}, []Node{left}, true, true}
			continue
		}
		operandAt, holes := p.at, len(p.holes)
		args := []Node{p.infix(precedence(op.Name) + 1)}
		// In a op (b, c) the brackets hold an argument list.
		if p.isAt(operandAt, "(") && p.closer[operandAt] == p.at-1 && len(p.holes) == holes {
			if tuple, ok := args[0].(*Tuple); ok && tuple.Start == p.tokens[operandAt].Start {
				args = tuple.Items
			}
		}
		left = &Apply{p.from(start), &Select{Span{start, op.End}, left, op}, args, true, false}
	}
	return left
}

var prefixOperators = words("+ - ! ~")

func (p *parser) prefix() Node {
	t := p.tok()
	if t.kind == nameToken && prefixOperators[t.text] && !p.atLiteral() && p.startsOperand(p.at+1) {
		defer p.nest()()
		p.next()
		x := p.prefix()
		return &Select{p.from(t.Start), x, &Ident{Span: t.Span, Name: "unary_" + t.text}}
	}
	x := p.primary()
	for n := 0; ; n++ {
		p.checkChain(n)
		_, isBlock := x.(*Block)
		_, isLiteral := x.(*Literal)
		switch sameLine := !p.tok().afterBreak; {
		case p.accept("."):
			name := p.name()
			x = &Select{p.from(t.Start), x, name}
		case p.accept("["):
			types := list(p, "]", p.typ)
			x = &TypeApply{p.from(t.Start), x, types}
		case sameLine && p.accept("("):
			args := list(p, ")", p.expr)
			x = &Apply{Span: p.from(t.Start), Fun: x, Args: args}
		case p.is("{") && !isBlock && !isLiteral && (sameLine || p.isAt(p.at+1, "case")):
			args := []Node{p.primary()}
			x = &Apply{Span: p.from(t.Start), Fun: x, Args: args}
		case sameLine && p.accept("_"): // A method's name already serves as a function.
		default:
			return x
		}
	}
}

func (p *parser) primary() Node {
	t := p.tok()
	switch {
	case p.atLiteral():
		return p.literal()
	case t.kind == nameToken:
		return p.name()
	case t.kind == interpolatorToken:
		return p.interpolated(p.primary)
	case p.accept("_"):
		hole := Param{Span: t.Span, Name: "_" + strconv.Itoa(t.Start)}
		p.holes = append(p.holes, hole)
		return &Ident{Span: t.Span, Name: hole.Name}
	case p.accept("("):
		return p.group(t.Start, list(p, ")", p.expr))
	case p.accept("new"):
		typ := p.simpleType()
		return &New{p.from(t.Start), typ}
	case p.accept("{"):
		if p.is("case") && !p.isAt(p.at+1, "class") {
			cases := p.cases()
			return &Match{p.from(t.Start), nil, cases}
		}
		block := p.statements()
		p.expect("}")
		block.Span = p.from(t.Start)
		return block
	}
	p.unexpected("an expression")
	return nil
}

func (p *parser) group(start int, items []Node) Node {
	switch len(items) {
	case 0:
		return &Literal{Span: p.from(start), Kind: UnitLit}
	case 1:
		return items[0]
	}
	return &Tuple{p.from(start), items}
}

func (p *parser) interpolated(arg func() Node) Node {
	t := p.next()
	n := &Interpolated{Prefix: t.text, Parts: []string{p.next().text}}
	for !p.accept(`"`) {
		n.Args = append(n.Args, arg())
		if p.tok().kind != partToken {
			p.unexpected("the rest of the string")
		}
		n.Parts = append(n.Parts, p.next().text)
	}
	n.Span = p.from(t.Start)
	return n
}

func (p *parser) atLiteral() bool {
	if p.isName("-") {
		next := p.tokens[p.at+1]
		return next.kind == literalToken && next.literal.Kind <= DoubleLit
	}
	return p.tok().kind == literalToken
}

func (p *parser) literal() Node {
	start := p.tok().Start
	negative := p.acceptName("-")
	lit := *p.next().literal
	lit.Span = p.from(start)
	limit := uint64(math.MaxInt64)
	if lit.Kind == IntLit {
		limit = math.MaxInt32
	}
	if negative {
		limit++
	}
	if !lit.Hex && uint64(lit.Int) > limit {
		failTooLarge(lit.Span, &lit)
	}
	if negative {
		lit.Int, lit.Float = -lit.Int, -lit.Float
	}
	if lit.Kind == IntLit {
		lit.Int = int64(int32(lit.Int))
	}
	return &lit
}
