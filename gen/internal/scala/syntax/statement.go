package syntax

func (p *parser) atBlockEnd() bool {
	return p.tok().kind == endToken || p.is("}") || p.is("case") && !p.isAt(p.at+1, "class")
}

func (p *parser) statements() *Block {
	start := p.tok().Start
	var stmts []Node
	for !p.atBlockEnd() {
		if p.accept(";") {
			continue
		}
		if p.accept("import") {
			stmts = append(stmts, p.imports()...)
		} else {
			stmts = append(stmts, p.statement()...)
		}
		if !p.atBlockEnd() && !p.is(";") && !p.tok().afterBreak {
			p.unexpected(`";" or a new line`)
		}
	}
	return &Block{p.from(start), stmts}
}

func (p *parser) statement() []Node {
	for p.accept("@") { // Annotations, such as @tailrec, change no result.
		p.simpleType()
	}
	for p.is("private") || p.is("final") {
		p.next()
	}
	switch t := p.tok(); {
	case p.is("val"), p.is("var"), p.is("lazy"):
		return p.vals()
	case p.is("implicit") && p.isAt(p.at+1, "val"):
		p.next()
		vals := p.vals()
		for _, v := range vals {
			v.(*Val).Implicit = true
		}
		return vals
	case p.accept("def"):
		return []Node{p.def(t.Start)}
	case p.accept("type"):
		name := p.name().Name
		p.expect("=")
		aliased := p.typ()
		return []Node{&Alias{p.from(t.Start), name, aliased}}
	case p.is("case") && p.isAt(p.at+1, "class"):
		return []Node{p.caseClass()}
	case p.is("case"), p.is("class"), p.is("object"), p.is("trait"), p.is("sealed"), p.is("abstract"), p.is("implicit"):
		panic(&Error{t.Span, "a lambda cannot declare objects, traits, implicit conversions or plain classes",
			"use case classes and helper entries, or write this one in Go"})
	}
	return []Node{p.exprIn(true)}
}

func (p *parser) caseClass() Node {
	start := p.next().Start
	p.expect("class")
	name := p.name().Name
	p.expect("(")
	class := &CaseClass{Name: name, Fields: list(p, ")", p.param)}
	refuse := func() {
		panic(&Error{p.tok().Span, "a case class can only have fields and defs of its own", "compute this outside the class"})
	}
	if p.is("extends") {
		refuse()
	}
	if p.accept("{") {
		defer p.nest()()
		for !p.accept("}") {
			if at := p.tok().Start; p.accept("def") {
				class.Methods = append(class.Methods, p.def(at))
			} else if !p.accept(";") {
				refuse()
			}
		}
	}
	class.Span = p.from(start)
	return class
}

// typeParam skips bounds: each call is checked with its own types.
func (p *parser) typeParam() string {
	name := p.name().Name
	for p.accept(":") || p.accept("<:") || p.accept(">:") {
		p.typ()
	}
	return name
}

// vals reads val a, b = x as val a = x; val b = x.
func (p *parser) vals() []Node {
	start := p.tok().Start
	v := &Val{Lazy: p.accept("lazy"), Mutable: p.accept("var")}
	if !v.Mutable {
		p.expect("val")
	}
	vals := []Node{p.boundPattern()}
	for p.accept(",") {
		vals = append(vals, p.boundPattern())
	}
	if p.accept(":") {
		v.Type = p.typ()
	}
	p.expect("=")
	v.Init = p.expr()
	v.Span = p.from(start)
	for i, pattern := range vals {
		v.Pattern = pattern
		vals[i] = new(*v)
	}
	return vals
}

func (p *parser) def(start int) *Def {
	d := &Def{Signature: p.signature(p.name().Name)}
	if d.Result == nil && p.is("{") {
		d.Result = &Type{Span: p.tok().Span, Name: "Unit"}
	} else {
		p.expect("=")
	}
	d.Body = p.expr()
	d.Span = p.from(start)
	return d
}

func (p *parser) signature(name string) Signature {
	sig := Signature{Name: name}
	if p.accept("[") {
		sig.TypeParams = list(p, "]", p.typeParam)
	}
	for p.accept("(") {
		sig.Lists = append(sig.Lists, list(p, ")", p.param))
	}
	if p.accept(":") {
		sig.Result = p.typ()
	}
	return sig
}

func (p *parser) param() Param {
	param := Param{Span: p.tok().Span, Name: "_"}
	if !p.accept("_") {
		param.Name = p.name().Name
	}
	if p.accept(":") {
		param.Type = p.paramType()
	}
	if p.accept("=") {
		param.Default = p.expr()
	}
	return param
}

func (p *parser) imports() []Node {
	var imports []Node
	for imports == nil || p.accept(",") {
		start := p.tok().Start
		clause := &Import{Path: []string{p.name().Name}}
		for clause.Selectors == nil {
			p.expect(".")
			switch {
			case p.accept("{"):
				if clause.Selectors = list(p, "}", p.selector); clause.Selectors == nil {
					fail(p.from(start), "this import names nothing")
				}
			case p.isAt(p.at+1, "."):
				clause.Path = append(clause.Path, p.name().Name)
			default:
				clause.Selectors = []Selector{p.selector()}
			}
		}
		clause.Span = p.from(start)
		imports = append(imports, clause)
	}
	return imports
}

func (p *parser) selector() Selector {
	word := func() string {
		if p.accept("_") || p.acceptName("*") {
			return "_"
		}
		return p.name().Name
	}
	s := Selector{Span: p.tok().Span, Name: word()}
	if s.As = s.Name; p.accept("=>") {
		s.As = word()
	}
	return s
}

func (p *parser) cases() []Case {
	var cases []Case
	for p.accept("case") {
		p.checkChain(len(cases))
		cases = append(cases, p.caseClause(func() Node { return p.statements() }))
	}
	if cases == nil {
		p.unexpected(`"case"`)
	}
	p.expect("}")
	return cases
}

func (p *parser) caseClause(body func() Node) Case {
	c := Case{Pattern: p.pattern()}
	if p.accept("if") {
		c.Guard = p.infix(0)
	}
	p.expect("=>")
	c.Body = body()
	return c
}

func (p *parser) pattern() Node {
	defer p.nest()()
	start := p.tok().Start
	items := []Node{p.typedPattern()}
	for p.acceptName("|") {
		p.checkChain(len(items))
		items = append(items, p.typedPattern())
	}
	if len(items) == 1 {
		return items[0]
	}
	return &Alternatives{p.from(start), items}
}

func (p *parser) typedPattern() Node {
	start := p.tok().Start
	pattern := p.boundPattern()
	if p.accept(":") {
		t := p.simpleType()
		return &Typed{p.from(start), pattern, t}
	}
	return pattern
}

func (p *parser) boundPattern() Node {
	start := p.tok().Start
	if p.tok().kind == nameToken && p.isAt(p.at+1, "@") {
		name := p.name()
		p.next()
		inner := p.infixPattern()
		return &Bind{p.from(start), name.Name, inner}
	}
	return p.infixPattern()
}

// infixPattern reads a :: b as ::(a, b).
func (p *parser) infixPattern() Node {
	defer p.nest()()
	start := p.tok().Start
	left := p.simplePattern()
	for n := 0; p.tok().kind == nameToken && IsOperator(p.tok().text) && !p.isName("|"); n++ {
		p.checkChain(n)
		op, operand := p.name(), p.simplePattern
		if bindsRight(op.Name) {
			operand = p.infixPattern
		}
		args := []Node{left, operand()}
		left = &Apply{Span: p.from(start), Fun: op, Args: args}
	}
	return left
}

func (p *parser) simplePattern() Node {
	t := p.tok()
	switch {
	case p.accept("_"):
		if p.acceptName("*") {
			return &Splat{Span: p.from(t.Start)}
		}
		return &Ident{Span: t.Span, Name: "_"}
	case p.accept("("):
		return p.group(t.Start, list(p, ")", p.pattern))
	case t.kind == interpolatorToken:
		return p.interpolated(func() Node {
			if !p.accept("{") {
				return p.name()
			}
			defer p.expect("}")
			return p.pattern()
		})
	case p.atLiteral():
		return p.literal()
	case t.kind != nameToken:
		p.unexpected("a pattern")
	}
	var path Node = p.name()
	for n := 0; p.accept("."); n++ {
		p.checkChain(n)
		name := p.name()
		path = &Select{p.from(t.Start), path, name}
	}
	if p.accept("(") {
		args := list(p, ")", p.pattern)
		return &Apply{Span: p.from(t.Start), Fun: path, Args: args}
	}
	return path
}
