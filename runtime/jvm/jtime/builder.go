package jtime

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// Builder is a DateTimeFormatterBuilder.
//
// A lambda builds the same formatter for every row, so the steps that builders
// have taken are kept in a tree, and a Builder is only a place in it.
type Builder struct{ at *recipe }

// recipe is the result of a series of steps.
type recipe struct {
	layout
	err error
	// pattern is set by stepFinish.
	pattern *Pattern
	// step led here from the parent, whose children are linked by sibling.
	step    step
	sibling *recipe
	child   atomic.Pointer[recipe]
}

// step is one call on a Builder.
type step struct {
	kind            stepKind
	element         PieceKind
	field           Field
	sign            signStyle
	pointless       bool
	width, maxWidth int32
	value           int64
	text            string
	pattern         *Pattern
	offset          *offsetForm
}

type stepKind uint8

const (
	stepPattern stepKind = iota
	stepElement
	stepOffset
	stepInclude
	stepStart
	stepEnd
	stepIgnoreCase
	stepMatchCase
	stepFinish
)

// Past these limits a step is worked out anew each time.
const (
	maxRecipes  = 4096
	maxBranches = 64
)

var (
	emptyRecipe recipe
	recipeCount atomic.Int32

	errNoOptional   = jvm.IllegalStateException.New("Cannot call optionalEnd() as there was no previous call to optionalStart()")
	errWidth        = illegalArgument("The width is out of range")
	errBuilderField = jvm.Unsupported("this field or width in a DateTimeFormatterBuilder")
)

// NewBuilder is the constructor.
func NewBuilder() *Builder { return &Builder{&emptyRecipe} }

func (r *recipe) after(s step) *recipe {
	first, branches := r.child.Load(), 0
	for child := first; child != nil; child, branches = child.sibling, branches+1 {
		if child.step == s {
			return child
		}
	}
	child := &recipe{layout: layout{slices.Clone(r.elements), slices.Clone(r.open), r.fold}, err: r.err, sibling: first}
	child.step = step{s.kind, s.element, s.field, s.sign, s.pointless, s.width, s.maxWidth, s.value, strings.Clone(s.text), s.pattern, s.offset}
	if child.err == nil {
		child.err = child.apply()
	}
	if branches < maxBranches && len(s.text) <= maxCacheKey && recipeCount.Load() < maxRecipes && r.child.CompareAndSwap(first, child) {
		recipeCount.Add(1)
	}
	return child
}

func (r *recipe) apply() error {
	switch s := &r.step; s.kind {
	case stepPattern:
		return r.addPattern(s.text)
	case stepElement:
		r.add(element{
			Piece:    Piece{Kind: s.element, Field: s.field, Width: int(s.width), Text: s.text},
			maxWidth: int(s.maxWidth), sign: s.sign, pointless: s.pointless, base: s.value,
		})
	case stepOffset:
		form := *s.offset
		form.zero = s.text
		r.add(offsetIn(form))
	case stepInclude: // Empty literals keep its numbers apart from their neighbours.
		r.add(literal(""))
		for _, e := range s.pattern.elements {
			r.fold = r.fold || e.fold // A formatter's setting outlasts it.
			r.add(e)
		}
		r.add(literal(""))
	case stepStart:
		return r.startSection()
	case stepEnd:
		if len(r.open) == 0 {
			return errNoOptional
		}
		r.endSection()
	case stepIgnoreCase, stepMatchCase:
		r.fold = s.kind == stepIgnoreCase
		r.add(literal(""))
	case stepFinish:
		r.pattern = r.finish()
	}
	return nil
}

func (b *Builder) take(s step) *Builder {
	b.at = b.at.after(s)
	return b
}

// Pattern is appendPattern.
func (b *Builder) Pattern(pattern string) (*Builder, error) {
	b.at = b.at.after(step{kind: stepPattern, text: pattern})
	return b, b.at.err
}

// Literal is appendLiteral.
func (b *Builder) Literal(text string) *Builder {
	return b.take(step{kind: stepElement, element: Literal, text: text})
}

// builderFields are those that resolve knows.
const builderFields = clockFields | 1<<ProlepticYear | 1<<YearOfEra | 1<<MonthOfYear | 1<<DayOfMonth | 1<<DayOfYear |
	1<<DayOfWeek | 1<<Era | 1<<ClockHourOfAmPm | 1<<ClockHourOfDay | 1<<HourOfAmPm | 1<<OffsetSeconds |
	1<<AmPmOfDay | 1<<QuarterOfYear | 1<<DayOfQuarter | 1<<ISOWeek | 1<<ISOWeekYear

func (b *Builder) field(s step) (*Builder, error) {
	if !builderFields.has(s.field) {
		return b, errBuilderField
	}
	s.kind = stepElement
	return b.take(s), nil
}

// Value is appendValue with a fixed width.
func (b *Builder) Value(f Field, width int32) (*Builder, error) {
	if width < 1 || width > maxDigits {
		return b, errWidth
	}
	return b.field(step{element: Number, field: f, width: width, maxWidth: width})
}

// Flexible is appendValue with any number of digits.
func (b *Builder) Flexible(f Field) (*Builder, error) {
	return b.field(step{element: Number, field: f, width: 1, maxWidth: maxDigits, sign: signIfNegative})
}

// Reduced is appendValueReduced for a year of two digits.
func (b *Builder) Reduced(f Field, width, maxWidth, base int32) (*Builder, error) {
	if width != 2 || maxWidth < 2 || maxWidth > 9 || f != ProlepticYear && f != YearOfEra || base < 1 || base > 9999 {
		return b, errBuilderField
	}
	return b.field(step{element: ShortYear, field: f, width: 2, maxWidth: maxWidth, value: int64(base)})
}

// Fraction is appendFraction for a part of a second.
func (b *Builder) Fraction(f Field, minWidth, maxWidth int32, point bool) (*Builder, error) {
	digits := map[Field]int32{NanoOfSecond: 9, MicroOfSecond: 6, MilliOfSecond: 3}[f]
	s := step{element: trimmedFraction, field: NanoOfSecond, pointless: !point, width: minWidth, maxWidth: maxWidth, value: powersOfTen[9-digits]}
	switch {
	case minWidth < 0 || maxWidth < max(minWidth, 1) || maxWidth > 9:
		return b, errWidth
	case digits == 0 || !point && minWidth == maxWidth && maxWidth > digits:
		return b, errBuilderField
	case !point && minWidth == maxWidth:
		s.element = Fraction
	}
	return b.field(s)
}

// Default is parseDefaulting.
func (b *Builder) Default(f Field, value int64) (*Builder, error) {
	if value == 0 && (f == MilliOfSecond || f == MicroOfSecond) {
		f = NanoOfSecond
	} else if f.kind() == LocalDayOfWeek && f.allows(value) {
		f, value = DayOfWeek, int64(f.weeks().First().Plus(value-1))
	}
	return b.field(step{element: defaultValue, field: f, value: value})
}

// offsetForms holds the patterns of appendOffset. A part in lower case is left out if it is zero.
var offsetForms = map[string]*offsetForm{
	"+HH": {required: 1, allowed: 1}, "+HHmm": {required: 1, allowed: 2}, "+HH:mm": {colon: true, required: 1, allowed: 2},
	"+HHMM": {required: 2, allowed: 2}, "+HH:MM": {colon: true, required: 2, allowed: 2},
	"+HHMMss": {required: 2, allowed: 3}, "+HH:MM:ss": {colon: true, required: 2, allowed: 3},
	"+HHMMSS": {required: 3, allowed: 3}, "+HH:MM:SS": {colon: true, required: 3, allowed: 3},
}

// Offset is appendOffset.
func (b *Builder) Offset(pattern, zero string) (*Builder, error) {
	if offsetForms[pattern] == nil || zero == "" {
		return b, jvm.Unsupported("this form of offset in a DateTimeFormatterBuilder")
	}
	return b.take(step{kind: stepOffset, offset: offsetForms[pattern], text: zero}), nil
}

// Append is append.
func (b *Builder) Append(f Formatter) *Builder {
	return b.take(step{kind: stepInclude, pattern: f.pattern})
}

// AppendOptional is appendOptional.
func (b *Builder) AppendOptional(f Formatter) *Builder {
	return b.OptionalStart().Append(f).take(step{kind: stepEnd})
}

// OptionalStart is optionalStart.
func (b *Builder) OptionalStart() *Builder { return b.take(step{kind: stepStart}) }

// OptionalEnd is optionalEnd.
func (b *Builder) OptionalEnd() (*Builder, error) {
	b.at = b.at.after(step{kind: stepEnd})
	return b, b.at.err
}

// IgnoreCase is parseCaseInsensitive or parseCaseSensitive.
func (b *Builder) IgnoreCase(ignore bool) *Builder {
	if ignore {
		return b.take(step{kind: stepIgnoreCase})
	}
	return b.take(step{kind: stepMatchCase})
}

// Formatter is toFormatter, which also ends any optional sections.
func (b *Builder) Formatter() (Formatter, error) {
	done := b.at.after(step{kind: stepFinish})
	if len(b.at.open) > 0 {
		b.at = done
	}
	return Formatter{pattern: done.pattern}, done.err
}
