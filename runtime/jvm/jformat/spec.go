// Package jformat is java.util.Formatter and java.text.DecimalFormat.
package jformat

import (
	"iter"
	"math"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// Flags are the flags of a format specifier.
type Flags uint16

// The flags, in the order of flagChars.
const (
	Left Flags = 1 << iota
	Alternate
	Plus
	Space
	Zero
	Group
	Parens
	previous
	// Upper is set by an upper-case conversion.
	Upper
	// Cut is set by a precision, which also shortens text.
	Cut
)

const flagChars = "-#+ 0,(<"

// Names returns the names of the flags that affect the output.
func (f Flags) Names() (names []string) {
	for bit, name := range []string{"Left", "Alternate", "Plus", "Space", "Zero", "Group", "Parens", "", "Upper", "Cut"} {
		if f&(1<<bit) != 0 && name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Spec is a format specifier without its argument index.
type Spec struct {
	// Verb is the conversion, in lower case.
	Verb             byte
	Flags            Flags
	Width, Precision int32
}

func (s Spec) has(flags Flags) bool { return s.Flags&flags != 0 }

// NoArg is the Arg of a piece that takes no argument.
const NoArg = -1

// Piece is a part of a format string: a specifier, or else plain text.
type Piece struct {
	Spec
	// Text is the piece as written.
	Text string
	// Arg is the index of the specifier's argument, which may not exist.
	Arg int
}

// dateParts are the letters that may follow %t.
const dateParts = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc"

// DatePart returns the letter that follows %t.
func (p Piece) DatePart() byte { return p.Text[len(p.Text)-1] }

// Pieces yields the pieces of a format string, up to the first error.
func Pieces(format string) iter.Seq2[Piece, error] {
	return func(yield func(Piece, error) bool) {
		for p := (parser{rest: format, last: math.MaxInt}); p.rest != ""; {
			if piece, err := p.piece(); !yield(piece, err) || err != nil {
				return
			}
		}
	}
}

type parser struct {
	rest string
	// The argument of the next plain specifier, and of the last specifier.
	next, last int
}

func (p *parser) piece() (Piece, error) {
	start := p.rest
	if at := strings.IndexByte(start, '%'); at != 0 {
		if at < 0 {
			at = len(start)
		}
		p.rest = start[at:]
		return Piece{Text: start[:at], Arg: NoArg}, nil
	}
	p.rest = start[1:]
	index := p.number()
	if index < 0 || !p.skip('$') {
		index, p.rest = -1, start[1:]
	}
	flags, repeated := p.flags()
	width, precision, dotted := p.number(), -1, p.skip('.')
	if dotted {
		precision = p.number()
	}
	if p.rest == "" || !isVerb(p.rest[0]) || dotted && precision < 0 {
		return Piece{}, jvm.UnknownFormatConversionException.New("Conversion = '" + conversionAt(start) + "'")
	}
	verb := p.rest[0]
	if p.rest = p.rest[1:]; verb|0x20 == 't' && p.rest != "" && isVerb(p.rest[0]) {
		p.rest = p.rest[1:]
	}
	piece := Piece{Spec: Spec{Verb: verb, Flags: flags}, Text: start[:len(start)-len(p.rest)], Arg: NoArg}
	switch {
	case index == 0 || index > math.MaxInt32:
		return piece, jvm.IllegalFormatArgumentIndexException.New(piece.Text)
	case repeated:
		return piece, jvm.DuplicateFormatFlagsException.New(piece.Text)
	case width > math.MaxInt32:
		return piece, jvm.IllegalFormatWidthException.New(piece.Text)
	case precision > math.MaxInt32:
		return piece, jvm.IllegalFormatPrecisionException.New(piece.Text)
	}
	piece.complete(width, precision)
	if piece.Verb != '%' && piece.Verb != 'n' {
		piece.Arg = p.argument(index, flags)
	}
	return piece, piece.check()
}

func conversionAt(specifier string) string {
	if specifier == "%" {
		return "%"
	}
	return jvm.Take(nil, specifier[1:], 1)
}

func isVerb(c byte) bool { return c == '%' || 'a' <= c|0x20 && c|0x20 <= 'z' }

func (p *parser) skip(c byte) bool {
	found := p.rest != "" && p.rest[0] == c
	if found {
		p.rest = p.rest[1:]
	}
	return found
}

// number reads digits, and returns -1 if there are none.
func (p *parser) number() int {
	n := -1
	for ; p.rest != "" && p.rest[0]-'0' <= 9; p.rest = p.rest[1:] {
		n = min(10*max(n, 0)+int(p.rest[0]-'0'), math.MaxInt32+1)
	}
	return n
}

func (p *parser) flags() (flags Flags, repeated bool) {
	for ; p.rest != ""; p.rest = p.rest[1:] {
		bit := strings.IndexByte(flagChars, p.rest[0])
		if bit < 0 {
			break
		}
		repeated = repeated || flags&(1<<bit) != 0
		flags |= 1 << bit
	}
	return flags, repeated
}

func (p *parser) argument(index int, flags Flags) int {
	switch {
	case flags&previous != 0:
	case index > 0:
		p.last = index - 1
	default:
		p.last = p.next
		p.next++
	}
	return p.last
}

func (s *Spec) complete(width, precision int) {
	if strings.IndexByte("BHSCXEGAT", s.Verb) >= 0 {
		s.Verb, s.Flags = s.Verb|0x20, s.Flags|Upper
	}
	s.Width = int32(max(width, 0))
	switch {
	case precision >= 0:
		s.Precision, s.Flags = int32(precision), s.Flags|Cut
	case s.isFloating():
		s.Precision = 6
	}
}

func (s Spec) isFloating() bool { return s.Verb == 'e' || s.Verb == 'f' || s.Verb == 'g' }

// check finds the faults that need no argument. A specifier with several has
// the class of the first that Java tests for.
func (p Piece) check() error {
	const numeric = Plus | Space | Zero | Group | Parens
	type rule struct {
		broken bool
		class  *jvm.Class
	}
	var (
		needsWidth  = func(flags Flags) rule { return rule{p.has(flags) && p.Width == 0, jvm.MissingFormatWidthException} }
		without     = func(flags Flags) rule { return rule{p.has(flags), jvm.FormatFlagsConversionMismatchException} }
		only        = func(flags Flags) rule { return rule{p.has(^flags), jvm.IllegalFormatFlagsException} }
		noPrecision = rule{p.has(Cut), jvm.IllegalFormatPrecisionException}
		noConflict  = rule{p.has(Plus) && p.has(Space) || p.has(Left) && p.has(Zero), jvm.IllegalFormatFlagsException}
		rules       [4]rule
	)
	switch p.Verb {
	case 's':
		rules = [4]rule{needsWidth(Left), without(numeric)}
	case 'b', 'h':
		rules = [4]rule{without(Alternate), needsWidth(Left), without(numeric)}
	case 'c':
		rules = [4]rule{noPrecision, without(Alternate | numeric), needsWidth(Left)}
	case 'd':
		rules = [4]rule{needsWidth(Left | Zero), noConflict, noPrecision, without(Alternate)}
	case 'o', 'x':
		rules = [4]rule{needsWidth(Left | Zero), noConflict, noPrecision, without(Group)}
	case 'f':
		rules = [4]rule{needsWidth(Left | Zero), noConflict}
	case 'e':
		rules = [4]rule{needsWidth(Left | Zero), noConflict, without(Group)}
	case 'g':
		rules = [4]rule{needsWidth(Left | Zero), noConflict, without(Alternate)}
	case '%':
		rules = [4]rule{noPrecision, only(Left), needsWidth(Left)}
	case 'n':
		rules = [4]rule{noPrecision, {p.Width > 0, jvm.IllegalFormatWidthException}, only(0)}
	case 'a':
		rules = [4]rule{needsWidth(Left | Zero), noConflict, without(Parens | Group)}
	case 't':
		unknown := rule{strings.IndexByte(dateParts, p.DatePart()) < 0, jvm.UnknownFormatConversionException}
		rules = [4]rule{noPrecision, unknown, without(Alternate | numeric), needsWidth(Left)}
	default:
		return jvm.UnknownFormatConversionException.New("Conversion = '" + p.Text[len(p.Text)-1:] + "'")
	}
	for _, r := range rules {
		if r.broken {
			return r.class.New(p.Text)
		}
	}
	if p.Width > jvm.MaxSize || (p.isFloating() || p.Verb == 'a') && p.Precision > jvm.MaxSize {
		return jvm.ErrTooLarge
	}
	return nil
}
