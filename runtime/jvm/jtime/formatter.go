package jtime

import (
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// ResolverStyle says what becomes of parsed fields that are out of range.
type ResolverStyle uint8

// The members of ResolverStyle.
const (
	Smart ResolverStyle = iota
	Strict
	Lenient
)

// Formatter is a DateTimeFormatter.
type Formatter struct {
	pattern *Pattern
	zone    Zone
	// options holds a ResolverStyle and the flags below. One byte keeps the
	// struct in registers.
	options uint8
}

const (
	styleMask = 3
	hasZone   = 4
	quiet     = 8
	// keepsAll asks for the loose fields, which cost an allocation.
	keepsAll = 16
)

var patternCache cache[*Pattern]

// OfPattern is DateTimeFormatter.ofPattern.
func OfPattern(pattern string) (Formatter, error) {
	p, err := patternCache.get(pattern, CompilePattern)
	return Formatter{pattern: p}, err
}

// MustPattern is OfPattern for a pattern that was checked at generate time.
func MustPattern(pattern string, code Code) Formatter {
	p := Must(CompilePattern(pattern))
	p.code = code
	return Formatter{pattern: p}
}

// WithZone is withZone.
func (f Formatter) WithZone(zone Zone) Formatter {
	return Formatter{f.pattern, zone, f.options | hasZone}
}

// WithResolverStyle is withResolverStyle.
func (f Formatter) WithResolverStyle(style ResolverStyle) Formatter {
	return Formatter{f.pattern, f.zone, f.options&^styleMask | uint8(style)}
}

// Quiet returns a formatter whose parse errors do not quote the text, and so
// cost nothing.
func (f Formatter) Quiet() Formatter { return Formatter{f.pattern, f.zone, f.options | quiet} }

func (f Formatter) style() ResolverStyle { return ResolverStyle(f.options & styleMask) }

// FormatDate formats a LocalDate.
func (f Formatter) FormatDate(mem *udf.Arena, d LocalDate) (string, error) {
	if p := f.pattern; dateFields.hasAll(p.uses) && p.code.prints(d) {
		return p.print(mem, d.AtStartOfDay(), 0), nil
	}
	return f.Format(mem, d.Temporal())
}

// FormatDateTime formats a LocalDateTime.
func (f Formatter) FormatDateTime(mem *udf.Arena, t LocalDateTime) (string, error) {
	if p := f.pattern; !p.uses.has(OffsetSeconds) && p.code.prints(t.Date) {
		return p.print(mem, t, 0), nil
	}
	return f.Format(mem, t.Temporal())
}

// FormatZoned formats a ZonedDateTime.
func (f Formatter) FormatZoned(mem *udf.Arena, t ZonedDateTime) (string, error) {
	if p := f.pattern; f.options&hasZone == 0 && p.code.prints(t.Local.Date) {
		return p.print(mem, t.Local, t.offset), nil
	}
	return f.Format(mem, t.Temporal())
}

// FormatInstant formats an Instant.
func (f Formatter) FormatInstant(mem *udf.Arena, i Instant) (string, error) {
	if p := f.pattern; f.options&hasZone != 0 {
		if t := i.in(f.zone); p.code.prints(t.Local.Date) {
			return p.print(mem, t.Local, t.offset), nil
		}
	}
	return f.Format(mem, i.Temporal())
}

// print uses the compiled code.
func (p *Pattern) print(mem *udf.Arena, t LocalDateTime, offset int32) string {
	b := p.code.Append(mem.Bytes(p.size), t)
	if p.tail != nil {
		b = p.tail.appendTo(b, offset)
	}
	return mem.String(b)
}

// Format is format.
func (f Formatter) Format(mem *udf.Arena, t Temporal) (string, error) {
	if f.options&hasZone != 0 {
		t.zone, t.zoned = f.zone, true
		if instant, err := t.Instant(); err == nil {
			zoned, err := instant.AtZone(f.zone)
			if err != nil {
				return "", err
			}
			t = zoned.Temporal()
		}
	}
	p := f.pattern
	if t.has.hasAll(p.uses|p.parts()) && p.code.prints(t.local.Date) {
		return p.print(mem, t.local, t.offset), nil
	}
	b, err := t.appendAll(mem.Bytes(p.size), p.elements, false)
	return mem.String(b), err
}

// Parse is parse.
func (f Formatter) Parse(text string) (t Temporal, err error) {
	f.options |= keepsAll
	err = f.parse(text, &t)
	return t, f.explain(text, err)
}

func (f Formatter) parse(text string, into *Temporal) error {
	if local, offset, ok := f.scan(text); ok {
		into.local, into.offset, into.has = local, offset, f.pattern.parts()
		if f.pattern.tail != nil {
			into.has |= 1 << OffsetSeconds
		}
		into.zone, into.zoned = f.zone, f.options&hasZone != 0
		into.locate()
		return nil
	}
	return f.parseElements(text, into)
}

func (f Formatter) parseElements(text string, into *Temporal) error {
	var r resolver
	r.weeks = f.pattern.locale.Weeks
	r.style, r.zone, r.zoned = f.style(), f.zone, f.options&hasZone != 0
	if r.parseAll(text, f.pattern.elements) != len(text) {
		return r.failure()
	}
	r.resolve()
	if *into = r.out; f.options&keepsAll != 0 && r.err == nil {
		into.loose = r.looseFields()
	}
	return r.err
}

// scan tries the compiled code on the whole text.
func (f Formatter) scan(text string) (t LocalDateTime, offset int32, ok bool) {
	p := f.pattern
	if p.code.Scan == nil || f.style() == Strict && p.uses.has(YearOfEra) { // Without an era, that is no year.
		return t, 0, false
	}
	t, rest, ok := p.code.Scan(text)
	if !ok || p.tail == nil {
		return t, 0, ok && rest == ""
	}
	seconds, width := p.tail.parse(rest, false)
	return t, int32(seconds), width == len(rest) && abs(seconds) <= maxOffset
}

// parts widens the fields in use to a whole date, a whole time or both.
func (p *Pattern) parts() (set fieldSet) {
	if p.uses&dateFields != 0 {
		set |= dateFields
	}
	if p.uses&timeFields != 0 {
		set |= timeFields
	}
	return set
}

// explain makes any failure of parsing a DateTimeParseException.
func (f Formatter) explain(text string, err error) error {
	switch {
	case err == nil || jvm.ClassOf(err) == jvm.InternalError:
		return err
	case f.options&quiet != 0:
		return errUnparsed
	}
	const quoted = 64
	if jvm.Length(text) > quoted {
		text = jvm.Take(nil, text, quoted) + "..."
	}
	message := "Text '" + text + "' could not be parsed"
	if cause, ok := err.(*jvm.Exception); ok && cause.Class != jvm.DateTimeParseException { //nolint:errorlint // Exceptions are never wrapped.
		message += ": " + cause.Message
	}
	return jvm.DateTimeParseException.New(message)
}

// ParseAs parses a text and converts the result, as LocalTime.parse and its kin do.
func ParseAs[T any](f Formatter, text string, convert func(Temporal) (T, error)) (value T, err error) {
	var t Temporal
	if err = f.parse(text, &t); err == nil {
		value, err = convert(t)
	}
	if err != nil {
		err = f.explain(text, err)
	}
	return value, err
}

// ParseDate is LocalDate.parse.
func (f Formatter) ParseDate(text string) (LocalDate, error) {
	if t, _, ok := f.scan(text); ok && f.pattern.uses.has(DayOfMonth) {
		return t.Date, nil
	}
	t, err := f.parseLocal(text, dateFields)
	return t.Date, err
}

// ParseDateTime is LocalDateTime.parse.
func (f Formatter) ParseDateTime(text string) (LocalDateTime, error) {
	if t, _, ok := f.scan(text); ok && f.pattern.parts() == dateFields|timeFields {
		return t, nil
	}
	return f.parseLocal(text, dateFields|timeFields)
}

func (f Formatter) parseLocal(text string, needed fieldSet) (LocalDateTime, error) {
	var t Temporal
	err := f.parseElements(text, &t)
	if err == nil {
		err = t.need(needed)
	}
	return t.local, f.explain(text, err)
}

// ParseZoned is ZonedDateTime.parse.
func (f Formatter) ParseZoned(text string) (ZonedDateTime, error) {
	if t, ok := f.scanFixed(text); ok && f.options&hasZone == 0 {
		return t, nil
	}
	return ParseAs(f, text, Temporal.ZonedDateTime)
}

// ParseFixed is OffsetDateTime.parse.
func (f Formatter) ParseFixed(text string) (ZonedDateTime, error) {
	if t, ok := f.scanFixed(text); ok {
		return t, nil
	}
	return ParseAs(f, text, Temporal.OffsetDateTime)
}

func (f Formatter) scanFixed(text string) (ZonedDateTime, bool) {
	if f.pattern.tail == nil || f.pattern.parts() != dateFields|timeFields {
		return ZonedDateTime{}, false
	}
	t, offset, ok := f.scan(text)
	return ZonedDateTime{t, Zone{offset: offset}, offset}, ok
}
