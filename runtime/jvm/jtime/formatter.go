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

// Formatter is a DateTimeFormatter in English.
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
		return mem.String(p.code.Append(mem.Bytes(p.size), d.AtStartOfDay())), nil
	}
	return f.Format(mem, d.Temporal())
}

// FormatDateTime formats a LocalDateTime.
func (f Formatter) FormatDateTime(mem *udf.Arena, t LocalDateTime) (string, error) {
	if p := f.pattern; !p.uses.has(OffsetSeconds) && p.code.prints(t.Date) {
		return mem.String(p.code.Append(mem.Bytes(p.size), t)), nil
	}
	return f.Format(mem, t.Temporal())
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
	b := mem.Bytes(p.size)
	if t.has.hasAll(p.uses|p.parts()) && p.code.prints(t.local.Date) {
		b = p.code.Append(b, t.local)
		if tail := p.tail(); tail != nil {
			b = tail.appendTo(b, t.offset)
		}
		return mem.String(b), nil
	}
	b, err := t.appendAll(b, p.elements, false)
	return mem.String(b), err
}

// Parse is parse.
func (f Formatter) Parse(text string) (Temporal, error) {
	t, err := f.parse(text)
	return t, f.explain(text, err)
}

func (f Formatter) parse(text string) (Temporal, error) {
	p := f.pattern
	if f.options&hasZone == 0 && p.fold {
		if t, ok := f.scanISO(text); ok {
			return t, nil
		}
	}
	if local, rest, ok := f.scan(text); ok {
		t := Temporal{local: local, has: p.parts()}
		var offset int64
		width := 0
		if tail := p.tail(); tail != nil {
			offset, width = tail.parse(rest, false)
			t.offset, t.has = int32(offset), t.has|1<<OffsetSeconds
		}
		if width == len(rest) && abs(offset) <= maxOffset {
			t.zone, t.zoned = f.zone, f.options&hasZone != 0
			t.locate()
			return t, nil
		}
	}
	state := parser{fold: p.fold, zone: f.zone, zoned: f.options&hasZone != 0}
	if state.parseAll(text, p.elements) != len(text) {
		return Temporal{}, state.failure()
	}
	return state.resolve(f.style())
}

// scan tries the compiled code.
func (f Formatter) scan(text string) (t LocalDateTime, rest string, ok bool) {
	if f.style() == Strict && f.pattern.uses.has(YearOfEra) { // Without an era, that is no year.
		return t, "", false
	}
	return f.pattern.code.scan(text)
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
	t, err := f.parse(text)
	if err == nil {
		value, err = convert(t)
	}
	if err != nil {
		err = f.explain(text, err)
	}
	return value, err
}

// ParseDate is LocalDate.parse.
func (f Formatter) ParseDate(text string) (LocalDate, error) {
	if t, rest, ok := f.scan(text); ok && rest == "" && f.pattern.uses&(1<<DayOfMonth|1<<OffsetSeconds) == 1<<DayOfMonth {
		return t.Date, nil
	}
	return ParseAs(f, text, Temporal.LocalDate)
}

// ParseDateTime is LocalDateTime.parse.
func (f Formatter) ParseDateTime(text string) (LocalDateTime, error) {
	p := f.pattern
	t, rest, ok := f.scan(text)
	ok = ok && p.parts() == dateFields|timeFields && !p.uses.has(OffsetSeconds)
	if p == ISOLocalDateTime.pattern {
		t, rest, ok = scanDateTime(text, 'T')
	}
	if ok && rest == "" {
		return t, nil
	}
	return ParseAs(f, text, Temporal.LocalDateTime)
}
