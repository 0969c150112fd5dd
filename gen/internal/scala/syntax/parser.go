package syntax

import "strconv"

type parser struct {
	src    string
	tokens []token
	at     int
	depth  int
	// closer gives, for each "(", the index of its ")".
	closer map[int]int
	// holes are the parameters that _ stands for in the current expression.
	holes []Param
}

func parse[T any](src string, rule func(*parser) T) (result T, err *Error) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if err, ok = r.(*Error); !ok {
				panic(r)
			}
		}
	}()
	p := &parser{src: src, tokens: scan(src), closer: map[int]int{}}
	var open []int
	for i := range p.tokens {
		if p.isAt(i, "(") {
			open = append(open, i)
		} else if p.isAt(i, ")") && len(open) > 0 {
			p.closer[open[len(open)-1]], open = i, open[:len(open)-1]
		}
	}
	result = rule(p)
	if p.tok().kind != endToken {
		p.unexpected("the end")
	}
	if len(p.holes) > 0 {
		fail(p.holes[0].Span, "_ stands for no parameter here")
	}
	return result, nil
}

// Parse reads a sequence of statements.
func Parse(src string) (*Block, *Error) {
	return parse(src, func(p *parser) *Block { return p.statements() })
}

// ParseTypes reads comma-separated types.
func ParseTypes(src string) ([]*Type, *Error) {
	return parse(src, func(p *parser) (types []*Type) {
		for p.tok().kind != endToken && (types == nil || p.accept(",")) {
			types = append(types, p.paramType())
		}
		return types
	})
}

// ParseImports reads an import clause, whose keyword is optional.
func ParseImports(src string) ([]Node, *Error) {
	return parse(src, func(p *parser) []Node {
		p.accept("import")
		imports := p.imports()
		p.accept(";")
		return imports
	})
}

// ParseSignature reads what follows the name in a library entry.
func ParseSignature(src string) (Signature, *Error) {
	return parse(src, func(p *parser) Signature { return p.signature("") })
}

func (p *parser) tok() token { return p.tokens[p.at] }

func (p *parser) next() token {
	t := p.tok()
	if t.kind != endToken {
		p.at++
	}
	return t
}

func (p *parser) isAt(i int, keyword string) bool {
	return i < len(p.tokens) && p.tokens[i].kind == keywordToken && p.tokens[i].text == keyword
}

func (p *parser) is(keyword string) bool { return p.isAt(p.at, keyword) }

func (p *parser) isName(name string) bool { return p.tok().kind == nameToken && p.tok().text == name }

func (p *parser) accept(keyword string) bool {
	if !p.is(keyword) {
		return false
	}
	p.at++
	return true
}

func (p *parser) acceptName(name string) bool {
	if !p.isName(name) {
		return false
	}
	p.at++
	return true
}

func (p *parser) expect(keyword string) {
	if !p.accept(keyword) {
		p.unexpected(strconv.Quote(keyword))
	}
}

func (p *parser) unexpected(want string) {
	t := p.tok()
	if t.kind == endToken {
		fail(t.Span, "expected %s, but the code ends here", want)
	}
	fail(t.Span, "expected %s, found %q", want, p.src[t.Start:t.End])
}

func (p *parser) name() *Ident {
	if p.tok().kind != nameToken {
		p.unexpected("a name")
	}
	t := p.next()
	return &Ident{t.Span, t.text, t.backquoted}
}

// from returns the span from start to the last token read.
func (p *parser) from(start int) Span {
	return Span{start, max(start, p.tokens[max(p.at-1, 0)].End)}
}

// nest counts a level of nesting until the function it returns is called.
func (p *parser) nest() func() {
	if p.depth++; p.depth > MaxNesting {
		fail(p.tok().Span, "expressions nest more than %d deep", MaxNesting)
	}
	return func() { p.depth-- }
}

func (p *parser) checkChain(length int) {
	if length > MaxChain {
		fail(p.tok().Span, "more than %d operators, calls or branches follow one another", MaxChain)
	}
}

// list reads comma-separated items up to and including the closing bracket.
func list[T any](p *parser, closing string, item func() T) []T {
	var items []T
	for !p.accept(closing) {
		items = append(items, item())
		if !p.is(closing) && !p.accept(",") {
			p.unexpected(`"," or ` + strconv.Quote(closing))
		}
	}
	return items
}

func (p *parser) paramType() *Type {
	byName := p.accept("=>")
	t := p.typ()
	t.ByName, t.Repeated = byName, p.acceptName("*")
	if p.acceptName("?*") {
		t.Nullable, t.Repeated = true, true
	}
	return t
}

func (p *parser) typ() *Type {
	defer p.nest()()
	start := p.tok().Start
	if p.is("(") && p.isAt(p.closer[p.at]+1, "=>") {
		p.next()
		params := list(p, ")", p.typ)
		p.expect("=>")
		args := append(params, p.typ()) //nolint:gocritic // params is not used again.
		return &Type{Span: p.from(start), Name: FunctionType, Args: args}
	}
	t := p.simpleType()
	if p.accept("=>") {
		args := []*Type{t, p.typ()}
		return &Type{Span: p.from(start), Name: FunctionType, Args: args}
	}
	return t
}

func (p *parser) simpleType() *Type {
	start := p.tok().Start
	t := &Type{}
	switch {
	case p.accept("("):
		if t.Name, t.Args = TupleType, list(p, ")", p.typ); len(t.Args) == 1 {
			t = t.Args[0]
		}
	case p.accept("_"):
		t.Name = "_"
	default:
		for t.Name = p.name().Name; p.accept("."); {
			if p.accept("type") { // None.type goes by the object's name.
				break
			}
			t.Name += "." + p.name().Name
		}
		if p.accept("[") {
			t.Args = list(p, "]", p.typ)
		}
	}
	t.Nullable = p.acceptName("?") || t.Nullable
	t.Span = p.from(start)
	return t
}
