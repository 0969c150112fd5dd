package syntax

import (
	"fmt"
	"slices"
)

// Limits on a pattern: its size in bytes, how deep groups and classes nest, and
// the ranges in all of its Unicode properties.
const (
	MaxSize   = 256 << 10
	MaxDepth  = 200
	maxRanges = 256 << 10
)

type parser struct {
	scanner
	tree   Tree
	depth  int
	ranges int
	// lastWide is the index of the last supplementary character, or -1.
	lastWide int
}

// Parse parses a pattern as Pattern.compile does.
func Parse(pattern string, flags Flags) (*Tree, *Error) {
	if flags&UnicodeClasses != 0 {
		flags |= UnicodeCase
	}
	switch {
	case len(pattern) > MaxSize:
		return nil, &Error{Message: "A pattern of more than 256 KiB is not supported", Unsupported: true}
	case flags&CanonEq != 0:
		return nil, &Error{Message: "CANON_EQ is not supported", Unsupported: true}
	}
	p := &parser{scanner: scanner{text: decode(pattern), flags: flags}, lastWide: -1}
	if flags&Literal == 0 {
		p.text = unquote(p.text)
	}
	for i, r := range p.text {
		if isWide(r) {
			p.lastWide, p.tree.ByCodePoint = i, true
		}
	}
	if flags&Literal != 0 {
		p.tree.Root = &Node{Op: Concat, Source: pattern}
		for _, r := range p.text {
			p.tree.Root.Subs = append(p.tree.Root.Subs, p.literal(r))
		}
	} else if p.tree.Root = p.alternation(); p.peek() != eof {
		p.fail("Unmatched closing ')'")
	}
	if p.checkBackrefs(); p.err != nil {
		return nil, p.err
	}
	p.tree.Source, p.tree.Given, p.tree.Flags = pattern, flags, p.flags
	return &p.tree, nil
}

// enter counts a level of nesting, which the caller ends with leave.
func (p *parser) enter() {
	if p.depth++; p.depth > MaxDepth {
		p.unsupported(fmt.Sprintf("Nesting deeper than %d", MaxDepth))
	}
}

func (p *parser) leave() { p.depth-- }

func (p *parser) alternation() *Node {
	from := p.at
	branches := []*Node{p.sequence()}
	for p.take('|') {
		branches = append(branches, p.sequence())
	}
	return p.join(Alternate, branches, from)
}

func (p *parser) sequence() *Node {
	from := p.at
	var items []*Node
	for r := p.peek(); r != eof && r != '|' && r != ')'; r = p.peek() {
		start := p.at
		if item, isGroup := p.atom(); item != nil {
			items = append(items, p.quantified(item, isGroup, start))
		}
	}
	foldSharpS(items)
	return p.join(Concat, items, from)
}

func (p *parser) join(op Op, subs []*Node, from int) *Node {
	if len(subs) == 1 {
		return subs[0]
	}
	return &Node{Op: op, Subs: subs, Source: p.source(from)}
}

// atom returns nil for a group that only sets flags. isGroup is true of plain
// and capturing groups, which Java repeats in a way of their own.
func (p *parser) atom() (n *Node, isGroup bool) {
	from := p.at
	switch r := p.next(); r {
	case '(':
		return p.group()
	case '[':
		n = &Node{Op: Char, Set: p.class()}
	case '\\':
		n = p.escape()
	case '^':
		n = &Node{Op: p.anchor(TextStart, LineStart)}
	case '$':
		n = &Node{Op: p.anchor(FinalEnd, LineEnd)}
	case '.':
		n = &Node{Op: Char, Set: p.dot()}
	case '{': // Java reads a count here as repeating nothing.
		p.at--
		n = &Node{Op: Concat}
	case '?', '*', '+':
		p.fail(fmt.Sprintf("Dangling meta character '%c'", r))
		return nil, false
	default:
		n = p.literal(r)
	}
	n.Source, n.Flags = p.source(from), p.flags
	return n, false
}

func (p *parser) anchor(text, line Op) Op {
	if p.flags&Multiline != 0 {
		return line
	}
	return text
}

func (p *parser) dot() Set {
	switch {
	case p.flags&DotAll != 0:
		return Any
	case p.flags&UnixLines != 0:
		return Of('\n').Not()
	}
	return Terminators.Not()
}

func (p *parser) literal(r rune) *Node {
	p.tree.ByCodePoint = p.tree.ByCodePoint || isWide(r)
	return &Node{Op: Char, Set: foldRune(r, p.flags)}
}

func (p *parser) group() (n *Node, isGroup bool) {
	p.enter()
	defer p.leave()
	from, outer := p.at-1, p.flags
	if !p.take('?') {
		n = p.capture()
	} else {
		switch kind := p.nextRaw(); {
		case kind == '=' || kind == '!':
			n = &Node{Op: Ahead, Negated: kind == '!'}
		case kind == '>':
			n = &Node{Op: Atomic}
		case kind == '<' && (p.peek() == '=' || p.peek() == '!'):
			n = &Node{Op: Behind, Negated: p.next() == '!', ByCodePoint: p.lastWide >= p.at}
		case kind == '<':
			n = p.namedCapture()
		case kind == eof:
			p.fail("Unknown inline modifier")
		default:
			p.at--
			if p.inlineFlags(); p.take(')') {
				return nil, false
			}
			if !p.take(':') {
				p.fail("Unknown inline modifier")
			}
		}
	}
	body := p.alternation()
	if !p.take(')') {
		p.fail("Unclosed group")
	}
	p.flags = outer
	if n == nil {
		return body, true
	}
	n.Subs, n.Source = []*Node{body}, p.source(from)
	if n.Op == Behind {
		p.measureBehind(n)
	}
	return n, n.Op == Capture
}

func (p *parser) capture() *Node {
	p.tree.Groups++
	return &Node{Op: Capture, Group: p.tree.Groups}
}

func (p *parser) namedCapture() *Node {
	name, n := p.groupName(), p.capture()
	if _, taken := p.tree.Names[name]; taken {
		p.fail("Named capturing group <" + name + "> is already defined")
	}
	if p.tree.Names == nil {
		p.tree.Names = map[string]int{}
	}
	p.tree.Names[name] = n.Group
	return n
}

func (p *parser) groupName() string {
	if !posix["Alpha"].Has(p.peek()) {
		p.fail("capturing group name does not start with a Latin letter")
	}
	var name []rune
	for posix["Alnum"].Has(p.peek()) {
		name = append(name, p.next())
	}
	if !p.take('>') {
		p.fail("named capturing group is missing trailing '>'")
	}
	return string(name)
}

var flagLetters = map[rune]Flags{
	'i': CaseInsensitive, 'm': Multiline, 's': DotAll, 'd': UnixLines, 'u': UnicodeCase,
	'x': Comments, 'U': UnicodeClasses | UnicodeCase, 'c': CanonEq,
}

func (p *parser) inlineFlags() {
	for flagLetters[p.peek()] != 0 {
		p.flags |= flagLetters[p.next()]
	}
	if p.take('-') {
		for flagLetters[p.peek()] != 0 {
			p.flags &^= flagLetters[p.next()]
		}
	}
	if p.flags&CanonEq != 0 {
		p.unsupported("CANON_EQ")
	}
}

// Standalone returns a pattern that means what n, a Char, means in its place.
func (n *Node) Standalone() string {
	letters := ""
	for _, letter := range "isduxU" {
		if flags := flagLetters[letter]; n.Flags&flags == flags {
			letters += string(letter)
		}
	}
	switch {
	case n.Flags&(UnicodeClasses|UnicodeCase) == UnicodeClasses:
		return "(?" + letters + "U-u)" + n.Source
	case letters != "":
		return "(?" + letters + ")" + n.Source
	}
	return n.Source
}

// quantified reads the quantifier of item, if it has one.
func (p *parser) quantified(item *Node, isGroup bool, from int) *Node {
	n := &Node{Op: Repeat, Max: Unbounded}
	switch {
	case p.take('*'):
	case p.take('+'):
		n.Min = 1
	case p.take('?'):
		n.Max = 1
	case p.take('{'):
		n.Min, n.Max = p.count()
	default:
		return item
	}
	n.Lazy = p.take('?')
	possessive := !n.Lazy && p.take('+')
	n.Source = p.source(from)

	// Java backtracks into an iteration only for a group that varies. This
	// shows in which captures a failed iteration leaves behind.
	optional := n.Min == 0 && n.Max == 1
	switch {
	case possessive || !isGroup:
		item = atomic(item)
	case optional || !isRigid(item):
		n.varies = !optional
	case item.Op == Capture:
		item.Subs[0] = atomic(item.Subs[0])
		if _, most := item.Length(); most == 0 {
			n.Max = n.Min
		}
	default:
		item = atomic(item)
	}
	n.Subs = []*Node{item}
	if possessive {
		return &Node{Op: Atomic, Subs: []*Node{n}, Source: n.Source}
	}
	return n
}

func (p *parser) count() (least, most int) {
	if !posix["Digit"].Has(p.raw(0)) {
		p.fail("Illegal repetition")
	}
	least, _ = p.number(10, Unbounded)
	most = least
	if p.take(',') {
		var digits int
		if most, digits = p.number(10, Unbounded); digits == 0 {
			most = Unbounded
		}
	}
	if !p.take('}') {
		p.fail("Unclosed counted closure")
	}
	if most < least || most > Unbounded {
		p.fail("Illegal repetition range")
		return 0, 0
	}
	return least, most
}

// atomic wraps n in an atomic group, unless that would change nothing.
func atomic(n *Node) *Node {
	if n.Op == Atomic || !n.Has(Alternate, Repeat, Capture) {
		return n
	}
	return &Node{Op: Atomic, Subs: []*Node{n}, Source: n.Source}
}

// isRigid reports whether Java sees only one way to match n.
func isRigid(n *Node) bool {
	switch n.Op {
	case Ahead, Behind:
		return true
	case Alternate:
		return n.Source == `\R`
	case Backref:
		return false
	}
	return n.Min == n.Max && !slices.ContainsFunc(n.Subs, func(sub *Node) bool { return !isRigid(sub) })
}

// measureBehind sets how far back a lookbehind starts. Java's sum of lengths
// overflows for an unbounded one, which is harmless only in the simplest shape.
func (p *parser) measureBehind(n *Node) {
	body := n.Subs[0]
	if !isMeasurable(body) {
		p.fail("Look-behind group does not have an obvious maximum length")
	}
	if n.Min, n.Max = body.Length(); n.Max < Unbounded {
		return
	}
	varying, simple := 0, !n.ByCodePoint
	for m := range body.All() {
		if m.Op == Alternate || m.Op == Repeat && (m.Min != m.Max || varying > 0) {
			varying++
			simple = simple && m.Op == Repeat && !m.Lazy && m.Subs[0].Op == Char
		}
	}
	if varying > 1 || !simple || body.Has(Atomic) {
		p.unsupported("This look-behind without a maximum length")
	}
}

func isMeasurable(n *Node) bool {
	switch n.Op {
	case Ahead, Behind:
		return true
	case Backref:
		return false
	}
	return !n.varies && !slices.ContainsFunc(n.Subs, func(sub *Node) bool { return !isMeasurable(sub) })
}
