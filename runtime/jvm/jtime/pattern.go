package jtime

import (
	"fmt"
	"strings"
)

// The elements of a Pattern that are not also pieces.
const (
	// optional opens a section of the next Width elements.
	optional = Name + 1 + iota
	// trimmedFraction is a point and the digits that the nanoseconds need.
	trimmedFraction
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
	offset  *offsetForm
	names   []string
}

// Pattern is the layout of a DateTimeFormatter.
type Pattern struct {
	elements []element
	// uses holds the fields that the elements print.
	uses fieldSet
	// fold says that parsing ignores letter case.
	fold bool
	// size is room enough for a usual result.
	size int
	code Code
}

func (e *element) isNumber() bool {
	return e.Kind == Number || e.Kind == ShortYear || e.Kind == Fraction
}

// newPattern works out what a list of elements implies.
func newPattern(elements []element) *Pattern {
	p := &Pattern{elements: elements}
	// A section's end parts two numbers, as a literal does.
	sectionEnds := map[int]bool{}
	var leader *element
	for i := range elements {
		e := &elements[i]
		switch {
		case !e.isNumber():
			leader = nil
		case leader != nil && !sectionEnds[i] && e.Width == e.maxWidth && e.sign == neverSigned:
			leader.reserved += e.Width
		default:
			leader = e
		}
		switch e.Kind {
		case Literal:
			p.size += len(e.Text)
		case optional:
			sectionEnds[i+1+e.Width] = true
		case zoneID, regionID, zoneName, instantElement:
			p.size += 40
		default:
			p.size += max(e.Width, 10)
			p.uses |= 1 << e.Field.kind()
		}
	}
	return p
}

func literal(text string) element { return element{Piece: Piece{Text: text}} }

func number(f Field, width, maxWidth int, sign signStyle) element {
	return element{Piece: Piece{Kind: Number, Field: f, Width: width}, maxWidth: maxWidth, sign: sign}
}

func named(f Field, list *names, style TextStyle) element {
	return element{Piece: Piece{Kind: Name, Field: f, Style: style}, names: list[style]}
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

// CompilePattern reads the pattern of DateTimeFormatter.ofPattern.
func CompilePattern(pattern string) (*Pattern, error) {
	var elements []element
	var open []int
	closeSection := func() {
		start := open[len(open)-1]
		open = open[:len(open)-1]
		elements[start].Width = len(elements) - start - 1
	}
	for rest := pattern; rest != ""; {
		width := 1
		switch c := rest[0]; {
		case isLetter(c):
			width = letterRun(rest)
			e, err := letterElement(c, width)
			if err != nil {
				return nil, err
			}
			elements = append(elements, e)
		case c == '\'':
			text, after, ok := cutQuoted(rest)
			if !ok {
				return nil, illegalArgument("Pattern ends with an incomplete string literal: " + pattern)
			}
			elements, width = append(elements, literal(text)), len(rest)-len(after)
		case c == '[':
			if open = append(open, len(elements)); len(open) > maxNesting {
				return nil, unmatched(fmt.Sprintf("more than %d nested optional sections", maxNesting))
			}
			elements = append(elements, element{Piece: Piece{Kind: optional}})
		case c == ']':
			if len(open) == 0 {
				return nil, illegalArgument("Pattern invalid as it contains ] without previous [")
			}
			closeSection()
		case c == '{' || c == '}' || c == '#':
			return nil, illegalArgument(fmt.Sprintf("Pattern includes reserved character: '%c'", c))
		default:
			width = literalRun(rest, "'[]{}#")
			elements = append(elements, literal(rest[:width]))
		}
		rest = rest[width:]
	}
	for len(open) > 0 {
		closeSection()
	}
	return newPattern(elements), nil
}

// letters gives each pattern letter's field, and a bit for each valid count.
var letters = map[byte]struct {
	field  Field
	counts uint32
}{
	'G': {Era, upTo(5)}, 'u': {ProlepticYear, upTo(maxDigits)}, 'y': {YearOfEra, upTo(maxDigits)},
	'Q': {QuarterOfYear, upTo(5)}, 'q': {QuarterOfYear, upTo(5)},
	'M': {MonthOfYear, upTo(5)}, 'L': {MonthOfYear, upTo(5)},
	'D': {DayOfYear, upTo(3)}, 'd': {DayOfMonth, upTo(2)}, 'F': {AlignedDayOfWeekInMonth, upTo(1)},
	'Y': {USWeeks.Field(WeekYear), upTo(maxDigits)}, 'w': {USWeeks.Field(WeekOfWeekYear), upTo(2)},
	'W': {USWeeks.Field(WeekOfMonth), upTo(1)}, 'E': {DayOfWeek, upTo(5)},
	'e': {USWeeks.Field(LocalDayOfWeek), upTo(5)}, 'c': {USWeeks.Field(LocalDayOfWeek), upTo(5) &^ (1 << 2)},
	'a': {AmPmOfDay, upTo(1)}, 'H': {HourOfDay, upTo(2)}, 'k': {ClockHourOfDay, upTo(2)},
	'K': {HourOfAmPm, upTo(2)}, 'h': {ClockHourOfAmPm, upTo(2)},
	'm': {MinuteOfHour, upTo(2)}, 's': {SecondOfMinute, upTo(2)}, 'S': {NanoOfSecond, upTo(9)},
	'A': {MilliOfDay, upTo(maxDigits)}, 'n': {NanoOfSecond, upTo(maxDigits)}, 'N': {NanoOfDay, upTo(maxDigits)},
	'V': {counts: 1 << 2}, 'z': {counts: upTo(4)}, 'O': {counts: 1<<1 | 1<<4},
	'Z': {counts: upTo(5)}, 'X': {counts: upTo(5)}, 'x': {counts: upTo(5)},
}

func upTo(count int) uint32 { return 2<<count - 1 }

func styleOf(count int) TextStyle {
	switch count {
	case 4:
		return Full
	case 5:
		return Narrow
	}
	return Short
}

func letterElement(letter byte, count int) (element, error) {
	info, known := letters[letter]
	switch {
	case strings.IndexByte("Bgpv", letter) >= 0:
		return element{}, unmatched(fmt.Sprintf("the pattern letter %c", letter))
	case !known:
		return element{}, illegalArgument(fmt.Sprintf("Unknown pattern letter: %c", letter))
	case info.counts>>count&1 == 0:
		return element{}, illegalArgument(fmt.Sprintf("Wrong number of pattern letters: %c", letter))
	}
	f, style := info.field, styleOf(count)
	switch letter {
	case 'V', 'z', 'O', 'Z', 'X', 'x':
		return zoneElement(letter, count), nil
	case 'u', 'y', 'Y':
		return yearElement(f, count), nil
	case 'G':
		return named(f, eraNames, style), nil
	case 'a':
		return named(f, &names{Short: amPmNames}, Short), nil
	case 'S':
		return element{Piece: Piece{Kind: Fraction, Field: f, Width: count}, maxWidth: count}, nil
	case 'A', 'n', 'N':
		return number(f, count, maxDigits, neverSigned), nil
	}
	switch {
	case letter == 'D' && count > 1:
		return number(f, count, 3, neverSigned), nil
	case count > 2 && f == MonthOfYear:
		return named(f, monthNames, style), nil
	case count > 2 && f == QuarterOfYear:
		return named(f, quarterNames, style), nil
	case count > 2 || f == DayOfWeek:
		return named(DayOfWeek, weekdayNames, style), nil
	case count == 2 || letter == 'w':
		return number(f, count, 2, neverSigned), nil
	case f != f.kind():
		return number(f, 1, 1, neverSigned), nil
	}
	return number(f, 1, maxDigits, signIfNegative), nil
}

func yearElement(f Field, count int) element {
	switch {
	case count == 2:
		return element{Piece: Piece{Kind: ShortYear, Field: f, Width: 2}, maxWidth: 2}
	case count < 4:
		return number(f, count, maxDigits, signIfNegative)
	}
	return number(f, count, maxDigits, signIfWider)
}

func zoneElement(letter byte, count int) element {
	switch {
	case letter == 'V':
		return element{Piece: Piece{Kind: zoneID}}
	case letter == 'z':
		return element{Piece: Piece{Kind: zoneName, Style: styleOf(count)}}
	case letter == 'O' || letter == 'Z' && count == 4:
		return element{Piece: Piece{Kind: gmtOffset, Field: OffsetSeconds, Style: styleOf(count)}}
	case letter == 'Z' && count < 4:
		return offsetIn(offsetForm{zero: "+0000", required: 2, allowed: 2})
	}
	form := offsetForm{zero: "Z", colon: count == 3 || count == 5, required: min(count, 2), allowed: 2 + count/4}
	if letter == 'x' {
		form.zero = ""
		form.zero = string(form.appendTo(nil, 0))
	}
	return offsetIn(form)
}

// tail returns the offset that ends the pattern, if there is one.
func (p *Pattern) tail() *offsetForm {
	if len(p.elements) == 0 {
		return nil
	}
	return p.elements[len(p.elements)-1].offset
}

// Pieces returns what a Code has to cover, unless it cannot be compiled.
func (p *Pattern) Pieces() (pieces []Piece, ok bool) {
	elements := p.elements
	if p.tail() != nil {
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

// IsLocaleFree reports whether the pattern has neither names nor weeks.
func (p *Pattern) IsLocaleFree() bool {
	for _, e := range p.elements {
		if e.Kind == Name || e.Kind == zoneName || e.Kind == gmtOffset || e.Field != e.Field.kind() {
			return false
		}
	}
	return true
}
