package jtime

import "github.com/udfgen/udfgen/runtime/jvm"

var (
	errNoZone      = jvm.DateTimeException.New("Unable to extract ZoneId from temporal")
	errUnprintable = jvm.DateTimeException.New("Field cannot be printed as the value is negative or exceeds the maximum print width")
)

// lacks returns an error if t does not have what e prints.
func (t *Temporal) lacks(e *element) error {
	f := e.Field
	switch e.Kind {
	case Literal, optional, defaultValue:
		return nil
	case zoneID, zoneName, regionID:
		if !t.zoned || e.Kind == regionID && t.zone.isOffset() {
			return errNoZone
		}
		return nil
	case instantElement:
		f = InstantSeconds
	}
	if t.has.has(f) || t.loose.holds(f) || f.kind() == LocalDayOfWeek && t.has.has(DayOfWeek) {
		return nil
	}
	return f.unsupported()
}

// appendAll prints elements. An optional section is left out if t lacks a part of it.
func (t *Temporal) appendAll(b []byte, elements []element, isOptional bool) (_ []byte, err error) {
	start := len(b)
	for i := 0; i < len(elements) && err == nil; i++ {
		e := &elements[i]
		if e.Kind == Literal {
			b = append(b, e.Text...)
		} else if err = t.lacks(e); err != nil {
			if isOptional {
				return b[:start], nil
			}
		} else if e.Kind == optional {
			b, err = t.appendAll(b, elements[i+1:][:e.Width], true)
			i += e.Width
		} else {
			b, err = t.appendOne(b, e)
		}
	}
	return b, err
}

func (t *Temporal) appendOne(b []byte, e *element) ([]byte, error) {
	switch e.Kind {
	case Number:
		return e.appendNumber(b, t.get(e.Field))
	case ShortYear:
		if year := t.get(e.Field); year < e.base || year >= e.base+100 {
			return AppendPadded(b, abs(year)%powersOfTen[e.maxWidth], 2), nil
		}
		return Append2(b, t.get(e.Field)%100), nil
	case Fraction:
		return AppendPadded(b, t.get(e.Field)/powersOfTen[9-e.Width], e.Width), nil
	case trimmedFraction:
		nano, precision := t.get(e.Field), max(powersOfTen[9-e.maxWidth], e.base)
		start := len(b)
		if b = appendFraction(b, nano-nano%precision, e.Width); e.pointless && len(b) > start {
			b = append(b[:start], b[start+1:]...)
		}
		return b, nil
	case defaultValue:
		return b, nil
	case Name:
		return append(b, e.names[t.get(e.Field)-fields[e.Field].min]...), nil
	case offsetElement:
		return e.offset.appendTo(b, t.offset), nil
	case gmtOffset:
		return appendGMT(b, t.offset, e.Style == Full), nil
	case instantElement:
		instant, err := t.Instant()
		return instant.appendTo(b), err
	case zoneName:
		return t.appendZoneName(b, e.Style)
	}
	return t.zone.appendTo(b), nil
}

func (e *element) appendNumber(b []byte, n int64) ([]byte, error) {
	exceeds := func(width int) bool { return width < len(powersOfTen) && abs(n) >= powersOfTen[width] }
	if exceeds(e.maxWidth) || n < 0 && e.sign == neverSigned {
		return b, errUnprintable
	}
	if e.sign == signIfWider && n > 0 && exceeds(e.Width) {
		b = append(b, '+')
	}
	return appendSigned(b, n, e.Width), nil
}

func (t *Temporal) appendZoneName(b []byte, style TextStyle) ([]byte, error) {
	instant, err := t.Instant()
	if err != nil && t.zone.rules != nil {
		if !t.has.hasAll(dateFields | timeFields) {
			return b, jvm.Unsupported("a zone's name for a value without a date and a time")
		}
		instant = t.local.AtZone(t.zone).Instant()
	}
	return t.zone.appendName(b, t.zone.IsDaylight(instant), style)
}
