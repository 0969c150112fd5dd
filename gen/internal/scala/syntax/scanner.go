package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxNesting bounds how deeply brackets and expressions nest, and MaxChain how
// many operators, calls or else-ifs follow one another.
const (
	MaxNesting = 200
	MaxChain   = 1000
)

type tokenKind uint8

const (
	endToken     tokenKind = iota
	nameToken              // also operators
	keywordToken           // also punctuation
	literalToken
	interpolatorToken // followed by parts and arguments in turn, then a closing quote
	partToken
)

type token struct {
	Span
	kind       tokenKind
	text       string
	literal    *Literal
	backquoted bool
	// afterBreak says that a line break before the token ends a statement.
	afterBreak bool
}

func words(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	keywords = words(`abstract case catch class def do else extends final finally for forSome if implicit
		import lazy match new object override package private protected return sealed super throw trait
		try type val var while with yield _ : = => <- <: >: # @`)
	endsStatement    = words(`) ] } _ return "`)
	continuesOneLine = words(`catch else extends finally match with yield , . ; : = => <- <: >: # [ ) ] }`)
)

type scanner struct {
	src    string
	at     int
	tokens []token
	// open holds the brackets that are open, and 'c' between case and =>. Line
	// breaks end statements only directly inside braces.
	open      []byte
	lineBreak bool
}

func fail(at Span, format string, args ...any) {
	panic(&Error{Span: at, Message: fmt.Sprintf(format, args...)})
}

func scan(src string) []token {
	s := &scanner{src: src}
	for s.skipSpace(); s.at < len(src); s.skipSpace() {
		s.scanToken()
	}
	return append(s.tokens, token{Span: Span{len(src), len(src)}})
}

func (s *scanner) rest() string { return s.src[s.at:] }

func (s *scanner) peek() rune {
	r, _ := utf8.DecodeRuneInString(s.rest())
	return r
}

func (s *scanner) skipWhile(test func(rune) bool) {
	s.at = len(s.src) - len(strings.TrimLeftFunc(s.rest(), test))
}

func (s *scanner) add(start int, t token) {
	t.Span = Span{start, s.at}
	if s.lineBreak && len(s.tokens) > 0 && (len(s.open) == 0 || s.open[len(s.open)-1] == '{') {
		last := s.tokens[len(s.tokens)-1]
		t.afterBreak = (last.kind != keywordToken || endsStatement[last.text]) &&
			(t.kind != keywordToken || !continuesOneLine[t.text])
	}
	s.lineBreak = false
	s.tokens = append(s.tokens, t)
	if t.kind == keywordToken {
		s.track(t)
	}
}

func (s *scanner) track(t token) {
	inCase := len(s.open) > 0 && s.open[len(s.open)-1] == 'c'
	switch t.text {
	case "(", "[", "{", "case":
		if s.open = append(s.open, t.text[0]); len(s.open) > MaxNesting {
			fail(t.Span, "brackets nest more than %d deep", MaxNesting)
		}
	case ")", "]", "}":
		s.open = s.open[:max(len(s.open)-1, 0)]
	case "=>", "<-", "class":
		if inCase {
			s.open = s.open[:len(s.open)-1]
		}
	}
}

func (s *scanner) skipSpace() {
	for s.at < len(s.src) {
		switch start := s.at; {
		case strings.HasPrefix(s.rest(), "//"):
			s.skipWhile(func(r rune) bool { return r != '\n' })
		case strings.HasPrefix(s.rest(), "/*"):
			s.skipComment()
			s.lineBreak = s.lineBreak || strings.Contains(s.src[start:s.at], "\n")
		case strings.IndexByte(" \t\r\n\f", s.src[s.at]) >= 0:
			s.lineBreak = s.lineBreak || s.src[s.at] == '\n'
			s.at++
		default:
			return
		}
	}
}

func (s *scanner) skipComment() {
	start := s.at
	for depth := 0; depth > 0 || s.at == start; {
		switch {
		case s.at >= len(s.src):
			fail(Span{start, start + 2}, "this comment is never closed")
		case strings.HasPrefix(s.rest(), "/*"):
			depth, s.at = depth+1, s.at+2
		case strings.HasPrefix(s.rest(), "*/"):
			depth, s.at = depth-1, s.at+2
		default:
			s.at++
		}
	}
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) }

func isSymbol(r rune) bool {
	return strings.ContainsRune(`!#%&*+-/:<=>?@\^|~`, r) || r > unicode.MaxASCII && r != utf8.RuneError && unicode.In(r, unicode.Sm, unicode.So)
}

// IsOperator reports whether name is made of symbols.
func IsOperator(name string) bool {
	r, _ := utf8.DecodeRuneInString(name)
	return isSymbol(r)
}

func (s *scanner) scanToken() {
	start, r := s.at, s.peek()
	switch {
	case isDigit(r) || r == '.' && len(s.rest()) > 1 && isDigit(rune(s.src[s.at+1])):
		s.add(start, token{kind: literalToken, literal: s.scanNumber()})
	case r == '"':
		s.add(start, token{kind: literalToken, literal: s.scanString()})
	case r == '\'':
		s.add(start, token{kind: literalToken, literal: s.scanChar()})
	case r == '`':
		name, _, closed := strings.Cut(s.src[s.at+1:], "`")
		if !closed || name == "" {
			fail(Span{start, start + 1}, "this backquote is never closed")
		}
		s.at += len(name) + 2
		s.add(start, token{kind: nameToken, text: name, backquoted: true})
	case strings.ContainsRune("()[]{},.;", r):
		s.at++
		s.add(start, token{kind: keywordToken, text: string(r)})
	case isLetter(r):
		s.skipWhile(func(r rune) bool { return isLetter(r) || unicode.IsDigit(r) })
		if s.at-start > 1 && s.src[s.at-1] == '_' {
			s.skipSymbols()
		}
		s.addWord(start)
	case isSymbol(r):
		s.skipSymbols()
		s.addWord(start)
	default:
		fail(Span{start, start + 1}, "unexpected character %q", r)
	}
}

func (s *scanner) skipSymbols() {
	for isSymbol(s.peek()) && !strings.HasPrefix(s.rest(), "//") && !strings.HasPrefix(s.rest(), "/*") {
		s.at += utf8.RuneLen(s.peek())
	}
}

var arrows = map[string]string{"⇒": "=>", "←": "<-", "→": "->"}

func (s *scanner) addWord(start int) {
	word := s.src[start:s.at]
	if ascii, ok := arrows[word]; ok {
		word = ascii
	}
	switch {
	case keywords[word]:
		s.add(start, token{kind: keywordToken, text: word})
	case word == "true":
		s.add(start, token{kind: literalToken, literal: &Literal{Kind: BoolLit, Int: 1}})
	case word == "false":
		s.add(start, token{kind: literalToken, literal: &Literal{Kind: BoolLit}})
	case word == "null":
		s.add(start, token{kind: literalToken, literal: &Literal{Kind: NullLit}})
	case s.peek() == '"' && !IsOperator(word):
		s.add(start, token{kind: interpolatorToken, text: word})
		s.scanInterpolated(word)
	default:
		s.add(start, token{kind: nameToken, text: word})
	}
}
