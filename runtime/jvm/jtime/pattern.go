package jtime

import (
	"fmt"
	"strings"
	"sync"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// The elements of a Pattern that are not also pieces.
const (
	// optional opens a section of the next Width elements.
	optional = Name + 1 + iota
	// trimmedFraction is a point and the digits, from Width to maxWidth, that
	// the field needs.
	trimmedFraction
	// defaultValue gives base to a field that has not been parsed.
	defaultValue
	offsetElement
	gmtOffset
	zoneID
	regionID
	zoneName
	instantElement
)

type signStyle uint8

const (
	neverSigned signStyle = iota
	signIfNegative
	signIfWider // A plus sign marks a number with more digits than Width.
)

const maxDigits = 19

// element is one step of a Pattern.
type element struct {
	Piece
	maxWidth int
	// reserved digits belong to the numbers of fixed width that follow at once.
	reserved int
	sign     signStyle
	// lenient numbers may have any width and a sign.
	lenient bool
	// fold says that parsing ignores letter case.
	fold bool
	// worded says that the element depends on the locale, and standalone that its
	// names have that form.
	worded, standalone bool
	// pointless says that a trimmedFraction has no point.
	pointless bool
	// base is the least value of a ShortYear, and the nanoseconds in the unit of a trimmedFraction.
	base   int64
	offset *offsetForm
	names  []string
}

// Pattern is the layout of a DateTimeFormatter.
type Pattern struct {
	elements []element
	// uses holds the fields that the elements print.
	uses fieldSet
	// size is room enough for a usual result.
	size int
	code Code
	// tail is the offset that follows what the code covers, if there is one.
	tail *offsetForm
	// A worded pattern has elements that depend on its locale.
	worded       bool
	locale       *Locale
	translations sync.Map
}

func (e *element) isNumber() bool {
	return e.Kind == Number || e.Kind == ShortYear || e.Kind == Fraction
}

// newPattern works out what a list of elements implies.
func newPattern(elements []element) *Pattern {
	p := &Pattern{elements: elements, locale: US}
	// A section's end parts two numbers, as a literal does.
	sectionEnds := map[int]bool{}
	var leader *element
	for i := range elements {
		e := &elements[i]
		e.reserved = 0
		switch {
		case !e.isNumber():
			leader = nil
		case leader != nil && !sectionEnds[i] && e.Width == e.maxWidth && e.sign == neverSigned:
			leader.reserved += e.Width
		default:
			leader = e
		}
		p.tail, p.worded = e.offset, p.worded || e.worded
		switch e.Kind {
		case Literal:
			p.size += len(e.Text)
		case defaultValue:
		case optional:
			sectionEnds[i+1+e.Width] = true
		case zoneID, regionID, zoneName, instantElement:
			p.size += 40
		default:
			p.size += max(e.Width, 10)
			p.uses |= 1 << e.Field.kind()
		}
	}
	if len(sectionEnds) > 0 {
		p.tail = nil
	}
	return p
}

func literal(text string) element { return element{Piece: Piece{Text: text}} }

func number(f Field, width, maxWidth int, sign signStyle) element {
	return element{Piece: Piece{Kind: Number, Field: f, Width: width}, maxWidth: maxWidth, sign: sign}
}

func named(f Field, style TextStyle) element {
	return element{Piece: Piece{Kind: Name, Field: f, Style: style}, names: US.names(f, style)}
}

func offsetIn(form offsetForm) element {
	return element{Piece: Piece{Kind: offsetElement, Field: OffsetSeconds}, offset: &form}
}

// cutQuoted splits a pattern that starts with a quote after the closing one.
func cutQuoted(pattern string) (text, rest string, ok bool) {
	for i := 1; i < len(pattern); i++ {
		if pattern[i] != '\'' {
			continue
		}
		if i+1 < len(pattern) && pattern[i+1] == '\'' {
			i++
			continue
		}
		if i == 1 {
			return "'", pattern[2:], true
		}
		return strings.ReplaceAll(pattern[1:i], "''", "'"), pattern[i+1:], true
	}
	return "", "", false
}

// letterRun counts how often the first byte of pattern repeats.
func letterRun(pattern string) int { return len(pattern) - len(strings.TrimLeft(pattern, pattern[:1])) }

// literalRun counts the bytes before the next letter or special character.
func literalRun(pattern, special string) int {
	n := 0
	for n < len(pattern) && !isLetter(pattern[n]) && strings.IndexByte(special, pattern[n]) < 0 {
		n++
	}
	return n
}

// maxNesting bounds the recursion of printing and parsing.
const maxNesting = 100

// layout is a Pattern under construction.
type layout struct {
	elements []element
	// open holds the positions of the optional sections that have not ended.
	open []int
	fold bool
}

func (l *layout) add(e element) {
	e.fold = l.fold
	l.elements = append(l.elements, e)
}

func (l *layout) startSection() error {
	l.open = append(l.open, len(l.elements))
	l.add(element{Piece: Piece{Kind: optional}})
	if len(l.open) > maxNesting {
		return jvm.Unsupported(fmt.Sprintf("more than %d nested optional sections", maxNesting))
	}
	return nil
}

func (l *layout) endSection() {
	start := l.open[len(l.open)-1]
	l.open = l.open[:len(l.open)-1]
	l.elements[start].Width = len(l.elements) - start - 1
}

func (l *layout) finish() *Pattern {
	for len(l.open) > 0 {
		l.endSection()
	}
	return newPattern(l.elements)
}

var errNoSection = illegalArgument("Pattern invalid as it contains ] without previous [")

func (l *layout) addPattern(pattern string) (err error) {
	for rest := pattern; rest != "" && err == nil; {
		width := 1
		switch c := rest[0]; {
		case isLetter(c):
			var e element
			width = letterRun(rest)
			e, err = letterElement(c, width)
			e.worded = e.Kind == Name || e.Kind == zoneName || e.Kind == gmtOffset || e.Field != e.Field.kind()
			e.standalone = c == 'L' || c == 'c'
			l.add(e)
		case c == '\'':
			text, after, ok := cutQuoted(rest)
			if !ok {
				return illegalArgument("Pattern ends with an incomplete string literal: " + pattern)
			}
			l.add(literal(text))
			width = len(rest) - len(after)
		case c == '[':
			err = l.startSection()
		case c == ']' && len(l.open) == 0:
			return errNoSection
		case c == ']':
			l.endSection()
		case c == '{' || c == '}' || c == '#':
			return illegalArgument(fmt.Sprintf("Pattern includes reserved character: '%c'", c))
		default:
			width = literalRun(rest, "'[]{}#")
			l.add(literal(rest[:width]))
		}
		rest = rest[width:]
	}
	return err
}

// CompilePattern reads the pattern of DateTimeFormatter.ofPattern.
func CompilePattern(pattern string) (*Pattern, error) {
	var l layout
	if err := l.addPattern(pattern); err != nil {
		return nil, err
	}
	return l.finish(), nil
}

// Pieces returns what a Code has to cover, unless it cannot be compiled.
func (p *Pattern) Pieces() (pieces []Piece, ok bool) {
	elements := p.elements
	if p.tail != nil {
		elements = elements[:len(elements)-1]
	}
	for _, e := range elements {
		// The year of the last week of 9999 has a sign.
		if e.Kind > Name || e.Field.kind() == WeekYear {
			return nil, false
		}
		pieces = append(pieces, e.Piece)
	}
	return pieces, true
}
