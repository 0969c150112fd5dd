package syntax

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
)

var numberForm = regexp.MustCompile(`^(?:0[xX][\da-fA-F_]+[lL]?|0[bB][01_]+[lL]?|\d[\d_]*[lL]|(?:\d[\d_]*(?:\.\d[\d_]*)?|\.\d[\d_]*)(?:[eE][+-]?\d+)?[fFdD]?)`)

// scanNumber leaves a decimal integer's range to the parser, which sees the sign.
func (s *scanner) scanNumber() *Literal {
	text := numberForm.FindString(s.rest())
	span := Span{s.at, s.at + len(text)}
	s.at = span.End
	digits := strings.ToLower(strings.ReplaceAll(text, "_", ""))
	lit := &Literal{Hex: strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0b")}
	bits := 64
	var err error
	if !lit.Hex && strings.ContainsAny(digits, ".efd") {
		if lit.Kind = DoubleLit; strings.HasSuffix(digits, "f") {
			lit.Kind, bits = FloatLit, 32
		}
		lit.Float, err = strconv.ParseFloat(strings.TrimRight(digits, "fd"), bits)
	} else {
		var long bool
		if digits, long = strings.CutSuffix(digits, "l"); long {
			lit.Kind = LongLit
		} else {
			bits = 32
		}
		base := 10
		if lit.Hex {
			base = 0
		}
		var value uint64
		value, err = strconv.ParseUint(digits, base, bits)
		if lit.Int = int64(value); lit.Hex && !long {
			lit.Int = int64(int32(value))
		}
	}
	if err != nil {
		failTooLarge(span, lit)
	}
	return lit
}

func failTooLarge(at Span, lit *Literal) {
	err := &Error{Span: at, Message: "this number is too large"}
	if lit.Kind == IntLit {
		err.Hint = "end it with L to make it a Long"
	}
	panic(err)
}

var escapes = map[byte]uint16{'b': '\b', 't': '\t', 'n': '\n', 'f': '\f', 'r': '\r', '"': '"', '\'': '\'', '\\': '\\'}

// unicodeEscape reads \uXXXX, if that comes next.
func (s *scanner) unicodeEscape() (uint16, bool) {
	rest, found := strings.CutPrefix(s.rest(), `\u`)
	rest = strings.TrimLeft(rest, "u")
	if !found || len(rest) < 4 {
		return 0, false
	}
	unit, err := strconv.ParseUint(rest[:4], 16, 16)
	if err != nil {
		return 0, false
	}
	s.at = len(s.src) - len(rest) + 4
	return uint16(unit), true
}

// scanUnits appends one character or escape. Scala 2.13 reads \uXXXX even in
// raw text, unless the backslash is itself preceded by one.
func (s *scanner) scanUnits(units []uint16, raw bool) []uint16 {
	if unit, ok := s.unicodeEscape(); ok {
		return append(units, unit)
	}
	r, size := utf8.DecodeRuneInString(s.rest())
	s.at += size
	switch {
	case r != '\\' || s.at == len(s.src):
		return utf16.AppendRune(units, r)
	case raw && s.src[s.at] == '\\':
		s.at++
		return append(units, '\\', '\\')
	case raw:
		return append(units, '\\')
	}
	unit, ok := escapes[s.src[s.at]]
	if !ok {
		panic(&Error{Span{s.at - 1, s.at + 1}, "invalid escape in a string",
			`a backslash is \\ in Scala, and so \\\\ in JSON; or use """triple quotes"""`})
	}
	s.at++
	return append(units, unit)
}

func text(units []uint16) string {
	b := jvm.NewBuilder(nil)
	for _, unit := range units {
		b.WriteChar(unit)
	}
	return b.String()
}

func (s *scanner) scanChar() *Literal {
	start := s.at
	s.at++
	units := s.scanUnits(nil, false)
	if len(units) != 1 || s.peek() != '\'' {
		panic(&Error{Span{start, s.at}, "a Char literal holds one character", "a String goes in double quotes"})
	}
	s.at++
	return &Literal{Kind: CharLit, Int: int64(units[0])}
}

func (s *scanner) openQuote() (quote string) {
	if quote = `"`; strings.HasPrefix(s.rest(), `"""`) {
		quote = `"""`
	}
	s.at += len(quote)
	return quote
}

// closesQuote reports whether the string that began at start ends here.
func (s *scanner) closesQuote(quote string, start int) bool {
	if s.at >= len(s.src) || quote == `"` && s.src[s.at] == '\n' {
		fail(Span{start, start + 1}, "this string is never closed")
	}
	return strings.HasPrefix(s.rest(), quote) && (quote == `"` || !strings.HasPrefix(s.rest(), `""""`))
}

func (s *scanner) scanString() *Literal {
	start := s.at
	quote := s.openQuote()
	var units []uint16
	for !s.closesQuote(quote, start) {
		units = s.scanUnits(units, quote != `"`)
	}
	s.at += len(quote)
	return &Literal{Kind: StringLit, Text: text(units)}
}

func (s *scanner) scanInterpolated(prefix string) {
	start := s.at
	quote := s.openQuote()
	var units []uint16
	for !s.closesQuote(quote, start) {
		switch rest := s.rest(); {
		case strings.HasPrefix(rest, "$$"), strings.HasPrefix(rest, `$"`):
			units, s.at = append(units, uint16(rest[1])), s.at+2
		case prefix == "raw" && quote == `"` && strings.HasPrefix(rest, `\"`):
			units, s.at = append(units, '\\', '"'), s.at+2
		case rest[0] == '$':
			s.add(s.at, token{kind: partToken, text: text(units)})
			units = nil
			s.scanInterpolatedArg()
		default:
			units = s.scanUnits(units, prefix == "raw")
		}
	}
	s.add(s.at, token{kind: partToken, text: text(units)})
	s.at += len(quote)
	s.add(s.at-1, token{kind: keywordToken, text: `"`})
}

func (s *scanner) scanInterpolatedArg() {
	s.at++
	start := s.at
	if s.peek() != '{' {
		if !isLetter(s.peek()) {
			panic(&Error{Span{start - 1, start}, "$ must be followed by a name or {", "write $$ for a dollar sign"})
		}
		s.skipWhile(func(r rune) bool { return r != '$' && (isLetter(r) || unicode.IsDigit(r)) })
		s.add(start, token{kind: nameToken, text: s.src[start:s.at]})
		return
	}
	depth := len(s.open)
	for s.scanToken(); len(s.open) > depth; s.scanToken() {
		if s.skipSpace(); s.at >= len(s.src) {
			fail(Span{start, start + 1}, "this { is never closed")
		}
	}
}
