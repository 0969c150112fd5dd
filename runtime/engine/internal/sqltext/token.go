// Package sqltext finds the tokens and statements of DuckDB SQL. It does not
// parse: text that is malformed passes through, for DuckDB to report.
package sqltext

import (
	"strings"
	"unicode/utf8"
)

// Kind is a class of token.
type Kind uint8

// The kinds of token. Blanks and comments are not tokens.
const (
	Word   Kind = iota + 1 // a keyword, a bare name or a number
	Quoted                 // a name in double quotes or backticks
	String                 // a string literal of any form
	Param                  // $name
	Symbol                 // any other character
)

// Token is a piece of SQL text.
type Token struct {
	Kind  Kind
	Text  string
	Start int // offset in bytes
}

// End is the offset just after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// Is reports whether t is one of the given keywords or symbols.
func (t Token) Is(texts ...string) bool {
	for _, text := range texts {
		if strings.EqualFold(t.Text, text) {
			return true
		}
	}
	return false
}

// Name returns the name that a Word or a Quoted token spells, or "".
func (t Token) Name() string {
	switch t.Kind {
	case Word:
		return t.Text
	case Quoted:
		quote := t.Text[:1]
		return strings.ReplaceAll(strings.TrimSuffix(t.Text[1:], quote), quote+quote, quote)
	default:
		return ""
	}
}

// Scan returns the tokens of sql.
func Scan(sql string) []Token {
	var tokens []Token
	for at := 0; at < len(sql); {
		kind, n := next(sql[at:])
		if kind != 0 {
			tokens = append(tokens, Token{Kind: kind, Text: sql[at : at+n], Start: at})
		}
		at += n
	}
	return tokens
}

// next measures the token at the start of s. Kind 0 is a blank or a comment.
func next(s string) (Kind, int) {
	switch c := s[0]; {
	case blank(s) > 0:
		return 0, blank(s)
	case strings.HasPrefix(s, "--"):
		if n := strings.IndexAny(s, "\r\n"); n >= 0 {
			return 0, n
		}
		return 0, len(s)
	case strings.HasPrefix(s, "/*"):
		return blockComment(s)
	case c == '\'':
		return String, quoted(s, false)
	case c == '"' || c == '`':
		return Quoted, quoted(s, false)
	case (c == 'e' || c == 'E') && strings.HasPrefix(s[1:], "'"):
		return String, 1 + quoted(s[1:], true)
	case c == '$':
		return dollar(s)
	case isWordByte(c):
		n := 1
		for n < len(s) && (isWordByte(s[n]) || s[n] == '$') && blank(s[n:]) == 0 {
			n++
		}
		return Word, n
	default:
		return Symbol, 1
	}
}

// blank measures a leading space. DuckDB also takes Unicode's spaces and the
// byte order mark for one.
func blank(s string) int {
	r, n := utf8.DecodeRuneInString(s)
	if r == ' ' || '\t' <= r && r <= '\r' || 0x2000 <= r && r <= 0x200f ||
		r == 0xa0 || r == 0x202f || r == 0x205f || r == 0x2060 || r == 0x3000 || r == 0xfeff {
		return n
	}
	return 0
}

func isWordByte(c byte) bool {
	return c == '_' || c >= utf8.RuneSelf || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// blockComment measures a comment, which may nest. One that is never closed
// stays a token, so that it is not dropped in silence.
func blockComment(s string) (Kind, int) {
	depth := 0
	for i := 0; i+1 < len(s); i++ {
		switch s[i : i+2] {
		case "/*":
			depth++
			i++
		case "*/":
			depth--
			i++
			if depth == 0 {
				return 0, i + 1
			}
		}
	}
	return Symbol, len(s)
}

func quoted(s string, backslashes bool) int {
	for i := 1; i < len(s); i++ {
		switch {
		case backslashes && s[i] == '\\':
			i++
		case s[i] != s[0]:
		case i+1 < len(s) && s[i+1] == s[0]:
			i++
		default:
			return i + 1
		}
	}
	return len(s)
}

// dollar measures $name or $tag$text$tag$.
func dollar(s string) (Kind, int) {
	n := 1
	for n < len(s) && isWordByte(s[n]) {
		n++
	}
	if n == len(s) || s[n] != '$' {
		return Param, n
	}
	tag := s[:n+1]
	if end := strings.Index(s[len(tag):], tag); end >= 0 {
		return String, end + 2*len(tag)
	}
	return String, len(s)
}

// Quote returns name as a Quoted token's text.
func Quote(name string) string {
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}
