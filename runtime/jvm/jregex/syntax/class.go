package syntax

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

var (
	horizontal = spans("\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000")
	vertical   = spans("\n\r\u0085\u0085\u2028\u2029")
	controls   = map[rune]rune{'a': '\a', 'e': 0x1B, 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t'}
	anchors    = map[rune]Op{'A': TextStart, 'z': TextEnd, 'Z': FinalEnd, 'G': LastEnd, 'b': Boundary, 'B': Boundary}
)

// escape reads what follows a backslash outside a class.
func (p *parser) escape() *Node {
	r := p.nextRaw()
	if op, ok := anchors[r]; ok {
		if r == 'b' && p.raw(0) == '{' && p.raw(1) == 'g' {
			p.unsupported(`\b{g}`)
		}
		return &Node{Op: op, Negated: r == 'B'}
	}
	switch {
	case '1' <= r && r <= '9':
		group := int(r - '0')
		for d := p.peek(); '0' <= d && d <= '9' && group*10+int(d-'0') <= p.tree.Groups; d = p.peek() {
			group = group*10 + int(p.next()-'0')
		}
		return &Node{Op: Backref, Group: group}
	case r == 'k':
		if !p.take('<') {
			p.fail(`\k is not followed by '<' for named capturing group`)
		}
		name := p.groupName()
		if p.tree.Names[name] == 0 {
			p.fail("named capturing group <" + name + "> does not exist")
		}
		return &Node{Op: Backref, Group: p.tree.Names[name]}
	case r == 'R':
		crlf := &Node{Op: Concat, Subs: []*Node{p.literal('\r'), p.literal('\n')}, Source: `\r\n`}
		return &Node{Op: Alternate, Subs: []*Node{crlf, {Op: Char, Set: vertical, Source: `\v`}}}
	case r == 'X':
		p.unsupported(`\X`)
	}
	if set, ok := p.classEscape(r); ok {
		return &Node{Op: Char, Set: set}
	}
	return p.literal(p.charEscape(r))
}

// classEscape returns the set of an escape such as \d or \P{L}.
func (p *parser) classEscape(letter rune) (set Set, ok bool) {
	narrow := p.flags&UnicodeClasses == 0
	switch letter {
	case 'd', 'D':
		set = property("Digit", p.flags)
	case 's', 'S':
		set = property("Space", p.flags)
	case 'w', 'W':
		if set = ASCIIWord; !narrow {
			set = UnicodeWord()
		}
	case 'h', 'H':
		set, narrow = horizontal, true
	case 'v', 'V':
		set, narrow = vertical, true
	case 'p', 'P':
		name := p.propertyName()
		set, narrow = p.property(name), narrow && posix[name] != nil
	default:
		return nil, false
	}
	if len(set) > len(horizontal) {
		if p.ranges += len(set); p.ranges > maxRanges {
			p.unsupported("So many Unicode properties in one pattern")
		}
	}
	if unicode.IsUpper(letter) {
		set, narrow = set.Not(), false
	}
	p.tree.ByCodePoint = p.tree.ByCodePoint || !narrow
	return set, true
}

func (p *parser) propertyName() string {
	if !p.take('{') {
		return string(p.next())
	}
	var name []rune
	for p.peek(); p.raw(0) != '}' && p.raw(0) != eof; {
		name = append(name, p.nextRaw())
	}
	if !p.take('}') {
		p.fail("Unclosed character family")
	}
	return string(name)
}

func (p *parser) property(name string) Set {
	set := property(name, p.flags)
	switch {
	case set != nil:
	case strings.HasPrefix(name, "In"), strings.HasPrefix(name, "java"), strings.Contains(name, "="),
		strings.HasPrefix(name, "Is") && len(name) == len("IsLatn"):
		p.unsupported("The character property {" + name + "}") // Java may know it.
	default:
		p.fail("Unknown character property name {" + name + "}")
	}
	return set
}

// charEscape returns the character of an escape such as \t or \x41.
func (p *parser) charEscape(letter rune) rune {
	switch letter {
	case '0':
		width := 3
		if p.peek() > '3' {
			width = 2
		}
		value, digits := p.number(8, width)
		if digits == 0 {
			p.fail("Illegal octal escape sequence")
		}
		return rune(value)
	case 'x':
		return p.hexEscape()
	case 'u':
		return p.unicodeEscape()
	case 'c':
		if r := p.next(); r > unicode.MaxASCII {
			p.unsupported(`\c before a character beyond ASCII`)
		} else if r != eof {
			return r ^ 64
		}
		p.fail("Illegal control escape sequence")
	case 'N':
		if p.peek() == '{' {
			p.unsupported(`\N{name}`)
		}
	}
	if r, ok := controls[letter]; ok {
		return r
	}
	if letter == eof || posix["Alnum"].Has(letter) {
		p.fail("Illegal/unsupported escape sequence")
		return 0
	}
	return letter
}

func (p *parser) hexEscape() rune {
	if !p.take('{') {
		return p.hexDigits(2)
	}
	value, digits := p.number(16, Unbounded)
	if digits == 0 || value > unicode.MaxRune || !p.take('}') {
		p.fail("Illegal hexadecimal escape sequence")
		return 0
	}
	return rune(value)
}

func (p *parser) hexDigits(width int) rune {
	value, digits := p.number(16, width)
	if digits < width {
		p.fail("Illegal hexadecimal escape sequence")
	}
	return rune(value)
}

// unicodeEscape joins two escapes that spell a surrogate pair.
func (p *parser) unicodeEscape() rune {
	high := p.hexDigits(4)
	if after := p.at; utf16.IsSurrogate(high) {
		if p.take('\\') && p.take('u') {
			if r := utf16.DecodeRune(high, p.hexDigits(4)); r != unicode.ReplacementChar || p.err != nil {
				return r
			}
		}
		p.at = after
	}
	return high
}

// class reads a class after its opening bracket.
func (p *parser) class() Set {
	negated := p.raw(0) == '^'
	if negated {
		p.at++
	}
	set := p.members()
	if !p.take(']') {
		p.fail("Unclosed character class")
	}
	if negated {
		p.tree.ByCodePoint = true
		return set.Not()
	}
	return set
}

// members reads up to a closing bracket. A bracket that comes first is a member.
func (p *parser) members() Set {
	p.enter()
	defer p.leave()
	var set Set
	for first := true; p.peek() != eof && (first || p.peek() != ']'); first = false {
		switch {
		case p.take('['):
			set = append(set, p.class()...)
		case p.peek() == '&' && p.raw(1) == '&':
			if p.at += 2; first || p.peek() == ']' || p.peek() == '&' {
				p.unsupported("An intersection with an empty side")
			}
			return set.merged().And(p.members())
		default:
			set = append(set, p.member()...)
		}
	}
	return set.merged()
}

// member reads a character, a range or an escape that is a class.
func (p *parser) member() Set {
	lo := p.next()
	if lo == '&' && p.flags&Comments != 0 && p.raw(0) != p.peek() {
		p.unsupported("A blank after & in a class")
	}
	if lo == '\\' {
		letter := p.nextRaw()
		if letter != 'v' || p.raw(0) != '-' {
			if set, ok := p.classEscape(letter); ok {
				return set
			}
		}
		lo = p.rangeEscape(letter)
	}
	if p.peek() != '-' || p.raw(1) == '[' || p.raw(1) == ']' {
		return p.literal(lo).Set
	}
	p.at++
	hi := p.next()
	if hi == '\\' {
		hi = p.rangeEscape(p.nextRaw())
	}
	if hi < lo {
		p.fail("Illegal character range")
		return nil
	}
	if p.flags&CaseInsensitive != 0 || hi > 0xFFFF || lo <= 0xDFFF && hi >= 0xD800 {
		p.tree.ByCodePoint = true
	}
	return foldRange(lo, hi, p.flags)
}

// rangeEscape is charEscape for the end of a range, where \v is a character.
func (p *parser) rangeEscape(letter rune) rune {
	if letter == 'v' {
		return '\v'
	}
	return p.charEscape(letter)
}
