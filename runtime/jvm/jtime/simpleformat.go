package jtime

import (
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// SimplePattern is the layout of a SimpleDateFormat.
type SimplePattern struct {
	source string
	tokens []token
	// letters has one letter of each field, and worded says that some depend on the locale.
	letters string
	worded  bool
	// tail is the offset that ends the pattern, if there is one.
	tail *token
	size int
	code Code
}

// token is a run of one pattern letter, or a literal text if letter is 0.
type token struct {
	letter byte
	// abuts says that a number follows at once.
	abuts bool
	// field is the Calendar's field that the letter stands for.
	field  int32
	count  int
	text   string
	offset *offsetForm
}

// simpleLetters lists the pattern letters, and simpleFields and simplePieces
// what each stands for in a Calendar and in java.time.
const simpleLetters = "GyYMLwWdDEuFaKhHkmsSzZX"

var (
	simpleFields = [...]int32{
		CalendarEra, CalendarYear, CalendarYear, CalendarMonth, CalendarMonth, CalendarWeekOfYear, CalendarWeekOfMonth,
		CalendarDate, CalendarDayOfYear, CalendarDayOfWeek, CalendarDayOfWeek, CalendarDayOfWeekInMonth, CalendarAmPm,
		CalendarHour, CalendarHour, CalendarHourOfDay, CalendarHourOfDay, CalendarMinute, CalendarSecond,
		CalendarMillisecond, CalendarZoneOffset, CalendarZoneOffset, CalendarZoneOffset,
	}
	simplePieces = [...]Field{
		Era, YearOfEra, USWeeks.Field(WeekYear), MonthOfYear, MonthOfYear, USWeeks.Field(WeekOfWeekYear), USWeeks.Field(WeekOfMonth),
		DayOfMonth, DayOfYear, DayOfWeek, DayOfWeek, AlignedWeekOfMonth, AmPmOfDay,
		HourOfAmPm, ClockHourOfAmPm, HourOfDay, ClockHourOfDay, MinuteOfHour, SecondOfMinute,
		MilliOfSecond, OffsetSeconds, OffsetSeconds, OffsetSeconds,
	}
)

var simplePatternCache cache[*SimplePattern]

// SimplePatternOf returns a cached pattern.
func SimplePatternOf(pattern string) (*SimplePattern, error) {
	return simplePatternCache.get(pattern, CompileSimplePattern)
}

// MustSimplePattern returns a pattern that was checked at generate time.
func MustSimplePattern(pattern string, code Code) *SimplePattern {
	p := Must(CompileSimplePattern(pattern))
	p.code = code
	return p
}

// CompileSimplePattern reads the pattern of a SimpleDateFormat.
func CompileSimplePattern(pattern string) (*SimplePattern, error) {
	p := &SimplePattern{source: pattern}
	for rest := pattern; rest != ""; {
		var t token
		switch c := rest[0]; {
		case isLetter(c):
			t = token{letter: c, count: letterRun(rest)}
			if err := t.describe(); err != nil {
				return nil, err
			}
			rest = rest[t.count:]
			if n := len(p.tokens); n > 0 {
				p.tokens[n-1].abuts = !t.isName() && t.field != CalendarZoneOffset
			}
			p.size, p.letters = p.size+t.count+10, p.letters+string(c)
			p.worded = p.worded || t.isName() || strings.IndexByte("YwWz", c) >= 0
		case strings.HasPrefix(rest, "''"):
			t.text, rest = "'", rest[2:]
		case c == '\'':
			var closed bool
			if t.text, rest, closed = cutQuoted(rest); !closed {
				return nil, illegalArgument("Unterminated quote")
			}
		default:
			width := literalRun(rest, "'")
			t.text, rest = rest[:width], rest[width:]
		}
		p.tokens, p.size = append(p.tokens, t), p.size+len(t.text)
	}
	if n := len(p.tokens); n > 0 && p.tokens[n-1].field == CalendarZoneOffset {
		p.tail = &p.tokens[n-1]
	}
	return p, nil
}

func (t *token) describe() error {
	index := strings.IndexByte(simpleLetters, t.letter)
	switch {
	case index < 0:
		return illegalArgument(fmt.Sprintf("Illegal pattern character '%c'", t.letter))
	case t.letter == 'X' && t.count > 3:
		return illegalArgument(fmt.Sprintf("invalid ISO 8601 format: length=%d", t.count))
	case t.letter == 'X':
		parts := min(t.count, 2)
		t.offset = &offsetForm{colon: t.count == 3, required: parts, allowed: parts}
	case t.letter == 'Z':
		t.offset = &offsetRFC822
	}
	t.field = simpleFields[index]
	return nil
}

func (t *token) style() TextStyle {
	if t.count >= 4 {
		return Full
	}
	return Short
}

func (t *token) isName() bool {
	return t.letter == 'G' || t.letter == 'E' || t.letter == 'a' || t.field == CalendarMonth && t.count > 2
}

// Pieces returns what a Code has to cover, unless it cannot be compiled.
func (p *SimplePattern) Pieces() (pieces []Piece, ok bool) {
	for i := range p.tokens {
		t := &p.tokens[i]
		piece := Piece{Text: t.text}
		switch {
		case t == p.tail:
			continue
		case t.field == CalendarZoneOffset:
			return nil, false
		case t.letter != 0:
			piece = Piece{Kind: Number, Field: simplePieces[strings.IndexByte(simpleLetters, t.letter)], Width: t.count}
		}
		switch {
		case t.letter == 'G':
			piece.Kind, piece.Style = Name, Short
		case t.isName():
			piece.Kind, piece.Style = Name, t.style()
		case t.field == CalendarYear && t.count == 2:
			piece.Kind = ShortYear
		}
		pieces = append(pieces, piece)
	}
	return pieces, true
}

// SimpleDateFormat is java.text.SimpleDateFormat.
type SimpleDateFormat struct {
	pattern *SimplePattern
	// local is the default zone, which decides what IST or CST stands for.
	zone, local *TimeZone
	locale      *Locale
	strict      bool
}

// NewSimpleDateFormat is the constructor. It is inlined, so that a format made
// in each call stays on the stack.
func NewSimpleDateFormat(pattern *SimplePattern, zone *TimeZone) *SimpleDateFormat {
	return &SimpleDateFormat{pattern: pattern, zone: zone, local: zone, locale: US}
}

// ApplyPattern is applyPattern.
func (f *SimpleDateFormat) ApplyPattern(pattern *SimplePattern) { f.pattern = pattern }

// Pattern is toPattern.
func (f *SimpleDateFormat) Pattern() string { return f.pattern.source }

// TimeZone is getTimeZone.
func (f *SimpleDateFormat) TimeZone() *TimeZone { return f.zone }

// SetTimeZone is setTimeZone.
func (f *SimpleDateFormat) SetTimeZone(zone *TimeZone) { f.zone = zone }

// IsLenient is isLenient.
func (f *SimpleDateFormat) IsLenient() bool { return !f.strict }

// SetLenient is setLenient.
func (f *SimpleDateFormat) SetLenient(lenient bool) { f.strict = !lenient }

// compiled reports whether the pattern's code, which is English, suits f.
func (f *SimpleDateFormat) compiled() bool { return f.locale == US || !f.pattern.worded }

// names lists the values of a token's field. A month that is the only field stands alone.
func (f *SimpleDateFormat) names(t *token, style TextStyle) []string {
	if t.letter == 'G' {
		return eraNames[Short]
	}
	return f.locale.names(simplePieces[strings.IndexByte(simpleLetters, t.letter)], style.standing(t.letter == 'L' || f.pattern.letters == "M"))
}

// Format is format.
func (f *SimpleDateFormat) Format(mem *udf.Arena, d Date) (text string, err error) {
	p, wall := f.pattern, f.zone.wall(d.milli)
	b := mem.Bytes(p.size)
	if local := localAtMilli(wall); p.code.prints(local.Date) && f.compiled() {
		if b = p.code.Append(b, local); p.tail != nil {
			b, err = p.tail.appendZone(b, f.zone, d.milli)
		}
		return mem.String(b), err
	}
	c := Calendar{wall: wall, weeks: f.locale.Weeks}
	err = p.Check(f.locale)
	for i := 0; i < len(p.tokens) && err == nil; i++ {
		switch t := &p.tokens[i]; {
		case t.letter == 0:
			b = append(b, t.text...)
		case t.field == CalendarZoneOffset:
			b, err = t.appendZone(b, f.zone, d.milli)
		case t.letter == 'E':
			b = append(b, f.names(t, t.style())[Sunday.Plus(c.derive(t.field)-1)-1]...)
		case t.isName():
			b = append(b, f.names(t, t.style())[c.derive(t.field)]...)
		default:
			b, err = t.appendField(b, &c)
		}
	}
	return mem.String(b), err
}

func (t *token) appendZone(b []byte, zone *TimeZone, milli int64) ([]byte, error) {
	offset := zone.Offset(milli) / 1000
	switch {
	case t.letter == 'z':
		return zone.appendName(b, milli, t.style())
	case t.letter == 'X' && offset == 0:
		return append(b, 'Z'), nil
	}
	return t.offset.appendTo(b, offset/60*60), nil
}

func (t *token) appendField(b []byte, c *Calendar) (_ []byte, err error) {
	value := c.derive(t.field)
	switch t.letter {
	case 'u':
		value = int64(Sunday.Plus(value - 1))
	case 'M', 'L':
		value++
	case 'h':
		value = (value+11)%12 + 1
	case 'k':
		value = (value+23)%24 + 1
	case 'Y':
		value, err = c.weekYear()
	}
	if t.field == CalendarYear && t.count == 2 {
		value %= 100
	}
	return appendSigned(b, value, t.count), err
}
