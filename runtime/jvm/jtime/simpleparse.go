package jtime

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errUnparseable = jvm.ParseException.New("Unparseable date")
	errPosition    = jvm.StringIndexOutOfBoundsException.New("the position is negative")
)

// centuryStart is the first instant that a two-digit year can mean.
var centuryStart = sync.OnceValue(func() ZonedDateTime { return Must(NowIn(UTC).Minus(80, Years)) })

// CenturyYear places a two-digit year in the hundred years from 80 years ago.
// It is negative for the year at both ends, which only the whole date decides.
func CenturyYear(year int64) int64 {
	start := int64(centuryStart().Local.Date.Year())
	if year < 0 || year == start%100 {
		return -1
	}
	return start + floorMod(year-start, 100)
}

// Parse is parse, which ignores what follows the date.
func (f *SimpleDateFormat) Parse(text string) (Date, error) {
	d, err := f.ParseQuiet(text)
	if err != nil && jvm.ClassOf(err) != jvm.InternalError {
		err = jvm.ParseException.New(`Unparseable date: "` + text + `"`)
	}
	return d, err
}

// ParseQuiet is Parse with an error that does not quote the text.
func (f *SimpleDateFormat) ParseQuiet(text string) (Date, error) {
	p := f.pattern
	if local, rest, ok := p.code.scan(text); ok && f.compiled() {
		wall := local.wallMilli()
		if p.tail != nil {
			if offset, width := p.tail.parseOffset(rest); width > 0 && f.allows(offset) {
				return UtilDate.At(wall - offset), nil
			}
		} else if milli := f.zone.instant(wall); endsField(rest) && (!f.strict || f.zone.wall(milli) == wall) {
			return UtilDate.At(milli), nil
		}
	}
	d, _, err := f.parseTokens(text)
	return d, err
}

// ParseAt is parse with a ParsePosition, which it moves past the date.
func (f *SimpleDateFormat) ParseAt(text string, position *int32) (udf.Null[Date], error) {
	if *position < 0 {
		return udf.Null[Date]{}, errPosition
	}
	text = jvm.Drop(nil, text, *position)
	d, width, err := f.parseTokens(text)
	if err != nil && jvm.ClassOf(err) == jvm.InternalError {
		return udf.Null[Date]{}, err
	}
	*position += jvm.Length(text[:width])
	return udf.Null[Date]{V: d, Valid: err == nil}, nil
}

func (f *SimpleDateFormat) allows(offset int64) bool {
	return !f.strict || -13*millisPerHour <= offset && offset <= 14*millisPerHour
}

// endsField reports whether rest cannot continue a number or a name.
func endsField(rest string) bool {
	return rest == "" || rest[0] == 'T' || rest[0] < utf8.RuneSelf && !isDigit(rest[0]) && !isLetter(rest[0])
}

// simpleParser gathers the fields of one text.
type simpleParser struct {
	Calendar
	format SimpleDateFormat
	// offset replaces the zone's, if hasOffset. If named, it is what the text's
	// name for the zone adds to standard time.
	offset           int64
	hasOffset, named bool
	// byWeek says that the year is a week's, and ambiguous that it could be a
	// century later.
	byWeek, ambiguous bool
	err               error
}

// parseTokens also returns the width of the date.
func (f *SimpleDateFormat) parseTokens(text string) (Date, int, error) {
	if err := f.pattern.Check(f.locale); err != nil {
		return Date{}, 0, err
	}
	p := simpleParser{Calendar: Calendar{weeks: f.locale.Weeks, strict: f.strict, pending: true}, format: *f, err: errUnparseable}
	rest := text
	for i := range f.pattern.tokens {
		t := &f.pattern.tokens[i]
		width := len(t.text)
		if t.letter != 0 {
			width = p.parseField(rest, t)
		} else if !strings.HasPrefix(rest, t.text) {
			width = noMatch
		}
		f.zone = p.format.zone
		if width < 0 {
			return Date{}, 0, p.err
		}
		rest = rest[width:]
	}
	if !f.allows(p.offset) {
		return Date{}, 0, errUnparseable
	}
	if p.zone = f.zone; p.hasOffset {
		p.zone = utcTimeZone
	}
	if p.byWeek && p.strict && p.values[CalendarYear] < 0 {
		return Date{}, 0, errOldWeeks
	}
	milli, err := p.instant()
	if err == nil && p.ambiguous && InstantOfMilli(milli).Before(centuryStart().Instant()) {
		p.values[CalendarYear] += 100
		milli, err = p.instant()
	}
	if len(rest) == len(text) || err != nil && jvm.ClassOf(err) != jvm.InternalError {
		return Date{}, 0, errUnparseable
	}
	return UtilDate.At(milli), len(text) - len(rest), err
}

func (p *simpleParser) instant() (int64, error) {
	c := p.Calendar
	if p.byWeek && !c.setWeekDate() {
		return 0, errUnparseable
	}
	milli, err := c.Time()
	if p.named {
		milli -= int64(p.format.zone.standardOffset(p.format.zone.instant(milli)))
	}
	return milli - p.offset, err
}

// setWeekDate replaces a week's year, the week and the day of the week with a date.
func (c *Calendar) setWeekDate() bool {
	year, week, day := c.valueOr(CalendarYear, 0), c.valueOr(CalendarWeekOfYear, 1), c.valueOr(CalendarDayOfWeek, int64(c.FirstDayOfWeek()))
	if day < 1 || day > 7 { // Only an ISO number, from Monday, can be out of range.
		if c.strict {
			return false
		}
		week, day = week+floorDiv(day-1, 7), floorMod(day, 7)+1
	}
	last := c.weeks.weekOne(hybridDay(year, 1, 1)) + 7*week - 1
	date := Calendar{wall: Sunday.Plus(day-1).onOrBefore(last) * millisPerDay, weeks: c.weeks}
	for _, field := range [...]int32{CalendarEra, CalendarYear, CalendarMonth, CalendarDate} {
		c.set(field, int32(date.derive(field)))
	}
	c.values[CalendarWeekOfYear] = int32(week)
	weekYear, err := date.weekYear()
	return !c.strict || err != nil || weekYear == year
}

// parseField returns the width of a field and the blanks before it.
func (p *simpleParser) parseField(s string, t *token) int {
	blanks := 0
	for blanks < len(s) && (s[blanks] == ' ' || s[blanks] == '\t') {
		blanks++
	}
	var width int
	switch {
	case blanks == len(s):
		return noMatch
	case t.field == CalendarZoneOffset:
		width = p.parseZone(s[blanks:], t)
	case t.isName():
		return p.parseName(s, t)
	default:
		if t.abuts {
			end, _ := jvm.Offset(s, int32(t.count))
			if end <= blanks {
				return noMatch
			}
			s = s[:end]
		}
		width = p.parseNumber(s[blanks:], t)
	}
	if width < 0 {
		return noMatch
	}
	return blanks + width
}

func (p *simpleParser) parseName(s string, t *token) int {
	lists := [4][]string{p.format.names(t, Short), p.format.names(t, Full)}
	if t.letter == 'L' { // It takes every form.
		lists[2], lists[3] = p.format.locale.months[Short], p.format.locale.months[Full]
	}
	index, width := 0, noMatch
	for _, list := range lists {
		if other, n := matchName(s, list, true); n > width {
			index, width = other, n
		}
	}
	if t.letter == 'E' {
		index = (index+1)%7 + 1
	}
	p.set(t.field, int32(index))
	return width
}

func (p *simpleParser) parseNumber(s string, t *token) int {
	value, width := parseInteger(s)
	switch t.letter {
	case 'y', 'Y':
		p.byWeek = t.letter == 'Y'
		if _, size := digitAt(s); t.count <= 2 && size > 0 && width > 0 && jvm.Length(s[:width]) == 2 {
			year := CenturyYear(int64(value))
			if p.ambiguous = year < 0; p.ambiguous {
				year = int64(centuryStart().Local.Date.Year())
			}
			value = int32(year)
		}
	case 'M', 'L':
		value--
	case 'u':
		if value >= 1 && value <= 7 {
			value = value%7 + 1
		}
	case 'h', 'k':
		top := calendarRanges[t.field].max + 1
		if p.strict && (value < 1 || value > top) {
			return noMatch
		}
		if value == top {
			value = 0
		}
	}
	p.set(t.field, value)
	return width
}

// parseOffset reads an offset in digits, as milliseconds.
func (t *token) parseOffset(s string) (offset int64, width int) {
	form := &offsetRFC822
	switch {
	case t.letter == 'X' && strings.HasPrefix(s, "Z"):
		return 0, 1
	case t.letter == 'X':
		form = t.offset
	case hasPrefix(s, "GMT", true):
		return parseCustomOffset(s)
	}
	offset, width = form.parse(s, false)
	return 1000 * offset, width
}

// parseCustomOffset reads GMT, GMT+8:00 or GMT+08:00.
func parseCustomOffset(s string) (offset int64, width int) {
	sign := signOf(s[3:])
	if sign == 0 {
		return 0, 3
	}
	colon := 4 + digitRun(s[4:], 2)
	if colon == 4 || len(s) < colon+3 || s[colon] != ':' {
		return 0, noMatch
	}
	hours, minutes := ScanDigits(s[4:colon]), Scan2(s, colon+1)
	if hours > 23 || uint64(minutes) > 59 {
		return 0, noMatch
	}
	return sign * (hours*60 + minutes) * 60_000, colon + 3
}

func (p *simpleParser) parseZone(s string, t *token) int {
	offset, width := t.parseOffset(s)
	if width < 0 && t.letter != 'X' && len(s) > 1 && isLetter(s[0]) && isLetter(s[1]) && !hasPrefix(s, "GMT", true) {
		return p.parseZoneName(s)
	}
	p.offset, p.hasOffset, p.named = offset, true, false
	return width
}

// parseZoneName also changes the format's zone, as on the JVM.
func (p *simpleParser) parseZoneName(s string) int {
	for _, zone := range [...]*TimeZone{p.format.zone, p.format.local} {
		if season, width := zone.names().matchAny(s); width > 0 {
			p.useZone(zone, season)
			return width
		}
	}
	for _, names := range zoneFamilies {
		if season, width := names.matchAny(s); width > 0 && names.legacy != "" {
			if names == gmtNames && season == 0 {
				p.useZone(gmtTimeZone, season)
			} else {
				p.useZone(TimeZoneNamed(names.legacy), season)
			}
			return width
		}
	}
	if mayBeZoneName(s) {
		p.err = errZoneName
	}
	return noMatch
}

func (p *simpleParser) useZone(zone *TimeZone, season int) {
	p.format.zone = zone
	if season == 0 || zone.UsesDaylightTime() { // Otherwise the name only picks the zone.
		p.offset, p.hasOffset, p.named = int64(season)*millisPerHour, true, true
	}
}
