package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Error is a pattern that Java rejects or, if Unsupported, one whose meaning
// this package cannot reproduce.
type Error struct {
	Message     string
	Index       int
	Unsupported bool
}

func (e *Error) Error() string { return fmt.Sprintf("%s near index %d", e.Message, e.Index) }

const eof = -1

// scanner reads a pattern. After an error it is at the end, so that the
// parser unwinds without checking each step.
type scanner struct {
	text  []rune
	at    int
	flags Flags
	err   *Error
}

func (s *scanner) fail(message string) { s.stop(message, false) }

func (s *scanner) unsupported(what string) { s.stop(what+" is not supported", true) }

func (s *scanner) stop(message string, unsupported bool) {
	if s.err == nil {
		s.err = &Error{Message: message, Index: max(s.at-1, 0), Unsupported: unsupported}
	}
	s.at = len(s.text)
}

// raw returns the character that is ahead by offset, even in a comment.
func (s *scanner) raw(offset int) rune {
	if s.at+offset >= len(s.text) {
		return eof
	}
	return s.text[s.at+offset]
}

func (s *scanner) nextRaw() rune {
	r := s.raw(0)
	if r != eof {
		s.at++
	}
	return r
}

// peek returns the next character, after any blanks and comments.
func (s *scanner) peek() rune {
	for comment := false; s.flags&Comments != 0 && s.at < len(s.text); s.at++ {
		r := s.text[s.at]
		if r == 0 || r == '\n' || s.flags&UnixLines == 0 && Terminators.Has(r) {
			comment = false
		}
		if comment = comment || r == '#'; !comment && !posix["Space"].Has(r) {
			break
		}
	}
	return s.raw(0)
}

func (s *scanner) next() rune {
	s.peek()
	return s.nextRaw()
}

func (s *scanner) take(r rune) bool {
	if s.peek() != r {
		return false
	}
	s.at++
	return true
}

// digit consumes a digit of the base, if one is next.
func (s *scanner) digit(base int) (int, bool) {
	r := s.peek()
	value := strings.IndexRune("0123456789abcdef"[:base], Fold(r, CaseInsensitive))
	if value < 0 {
		return 0, false
	}
	s.at++
	return value, true
}

// number consumes up to width digits. A value past Unbounded stays past it.
func (s *scanner) number(base, width int) (value, digits int) {
	for ; digits < width; digits++ {
		d, ok := s.digit(base)
		if !ok {
			break
		}
		value = min(value*base+d, Unbounded+1)
	}
	return value, digits
}

// source returns the text read since from, with halves of pairs as escapes.
func (s *scanner) source(from int) string {
	var text []byte
	escaped := false
	for _, r := range s.text[from:s.at] {
		switch {
		case !utf16.IsSurrogate(r):
			text = utf8.AppendRune(text, r)
		case escaped:
			text = fmt.Appendf(text, `x{%X}`, r)
		default:
			text = fmt.Appendf(text, `\x{%X}`, r)
		}
		escaped = r == '\\' && !escaped
	}
	return string(text)
}

// isWide reports whether r is a supplementary character or half of one.
func isWide(r rune) bool { return r > 0xFFFF || utf16.IsSurrogate(r) }

// DecodeRune is utf8.DecodeRuneInString for text that may hold halves of
// pairs. Two bytes into a supplementary character it reads the second half.
func DecodeRune(s string) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(s)
	switch {
	case r != utf8.RuneError || size != 1:
	case s[0] == 0xED && len(s) >= 3:
		return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), 3
	case !utf8.RuneStart(s[0]) && len(s) >= 2:
		return 0xDC00 | rune(s[0]&0x0F)<<6 | rune(s[1]&0x3F), 2
	}
	return r, size
}

func decode(pattern string) []rune {
	text := make([]rune, 0, len(pattern))
	for pattern != "" {
		r, size := DecodeRune(pattern)
		text, pattern = append(text, r), pattern[size:]
	}
	return text
}

// unquote rewrites each \Q...\E as escaped characters.
func unquote(text []rune) []rune {
	if !slices.Contains(text, 'Q') {
		return text
	}
	var out []rune
	quoteStart := -1
	for i := 0; i < len(text); i++ {
		r, escape := text[i], rune(eof)
		if r == '\\' && i+1 < len(text) {
			escape = text[i+1]
		}
		switch quoted := quoteStart >= 0; {
		case quoted && escape == 'E':
			i, quoteStart = i+1, -1
		case i == quoteStart && posix["Digit"].Has(r):
			out = append(out, '\\', 'x', '3', r) // It must not extend an escape before it.
		case quoted && r < utf8.RuneSelf && !posix["Alnum"].Has(r):
			out = append(out, '\\', r)
		case !quoted && escape == 'Q':
			i, quoteStart = i+1, i+2
		case !quoted && escape != eof:
			i, out = i+1, append(out, r, escape)
		default:
			out = append(out, r)
		}
	}
	return out
}
