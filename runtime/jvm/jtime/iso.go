package jtime

import "slices"

// sequence is a list of elements under construction.
type sequence = []element

func elementsOf(pattern string) sequence { return Must(CompilePattern(pattern)).elements }

func section(parts ...sequence) sequence {
	inner := slices.Concat(parts...)
	return append(sequence{{Piece: Piece{Kind: optional, Width: len(inner)}}}, inner...)
}

func lenient(elements sequence) sequence {
	elements = slices.Clone(elements)
	for i := range elements {
		elements[i].lenient = true
		if form := elements[i].offset; form != nil {
			elements[i].offset = &offsetForm{form.zero, form.colon, form.required, form.allowed, true}
		}
	}
	return elements
}

func standard(style ResolverStyle, parts ...sequence) Formatter {
	p := newPattern(slices.Concat(parts...))
	p.fold = true
	return Formatter{pattern: p}.WithResolverStyle(style)
}

var (
	isoYear     = sequence{number(ProlepticYear, 4, 10, signIfWider)}
	isoDate     = slices.Concat(isoYear, elementsOf("-MM-dd"))
	isoFraction = sequence{{Piece: Piece{Kind: trimmedFraction, Field: NanoOfSecond}}}
	isoTime     = slices.Concat(elementsOf("HH:mm"), section(elementsOf(":ss"), section(isoFraction)))
	isoDateTime = slices.Concat(isoDate, elementsOf("'T'"), isoTime)
	isoOffset   = sequence{offsetIn(offsetID)}
	isoRegion   = section(sequence{literal("["), {Piece: Piece{Kind: regionID}}, literal("]")})
	isoInstant  = slices.Concat(isoDate, elementsOf("'T'HH:mm:ss"), isoFraction, isoOffset)
	isoWeekDate = sequence{
		number(ISOWeekYear, 4, 10, signIfWider), literal("-W"), number(ISOWeek, 2, 2, neverSigned),
		literal("-"), number(DayOfWeek, 1, 1, neverSigned),
	}
	fourDigitYear = sequence{number(ProlepticYear, 4, 4, neverSigned)}
)

// The constants of DateTimeFormatter.
var (
	ISOLocalDate      = standard(Strict, isoDate)
	ISOOffsetDate     = standard(Strict, isoDate, isoOffset)
	ISODate           = standard(Strict, isoDate, section(isoOffset))
	ISOLocalTime      = standard(Strict, isoTime)
	ISOOffsetTime     = standard(Strict, isoTime, isoOffset)
	ISOTime           = standard(Strict, isoTime, section(isoOffset))
	ISOLocalDateTime  = standard(Strict, isoDateTime)
	ISOOffsetDateTime = standard(Strict, isoDateTime, lenient(isoOffset))
	ISOZonedDateTime  = standard(Strict, isoDateTime, lenient(isoOffset), isoRegion)
	ISODateTime       = standard(Strict, isoDateTime, section(isoOffset, isoRegion))
	ISOOrdinalDate    = standard(Strict, isoYear, elementsOf("-DDD"), section(isoOffset))
	ISOWeekDate       = standard(Strict, isoWeekDate, section(isoOffset))
	ISOInstant        = standard(Strict, sequence{{Piece: Piece{Kind: instantElement}}})
	BasicISODate      = standard(Strict, fourDigitYear, elementsOf("MMdd"), section(lenient(elementsOf("XXXX"))))
	RFC1123DateTime   = standard(Smart, lenient(slices.Concat(
		elementsOf("[EEE, ]"), sequence{number(DayOfMonth, 1, 2, neverSigned)}, elementsOf(" MMM "), fourDigitYear,
		elementsOf(" HH:mm[:ss] "), sequence{offsetIn(offsetForm{zero: "GMT", required: 2, allowed: 2})},
	)))

	// What Year, YearMonth and MonthDay parse by default.
	ISOYear      = standard(Smart, lenient(sequence{number(ProlepticYear, 1, 10, signIfNegative)}))
	ISOYearMonth = standard(Smart, isoYear, elementsOf("-MM"))
	ISOMonthDay  = standard(Smart, elementsOf("--MM-dd"))
)

func init() {
	ISOLocalDate.pattern.code = Code{
		Append: func(b []byte, t LocalDateTime) []byte { return t.Date.appendTo(b) },
		Scan:   scanISODate, Width: len("2000-01-01"),
	}
	ISOLocalDateTime.pattern.code.Append = func(b []byte, t LocalDateTime) []byte {
		b = t.Time.appendWhole(append(t.Date.appendTo(b), 'T'))
		return appendFraction(b, int64(t.Time.Nano()), 0)
	}
	ISOOffsetDateTime.pattern.code.Append = ISOLocalDateTime.pattern.code.Append
}

func scanISODate(s string) (LocalDateTime, bool) {
	if len(s) != 10 || s[4] != '-' || s[7] != '-' {
		return LocalDateTime{}, false
	}
	return Scanned(Scan4(s, 0), Scan2(s, 5), Scan2(s, 8), 0, 0, 0, 0)
}

// scanDateTime reads the usual form, 2000-01-01T00:00:00 and any fraction.
func scanDateTime(s string, separator byte) (t LocalDateTime, rest string, ok bool) {
	if len(s) < 19 || s[4] != '-' || s[7] != '-' || s[10] != separator || s[13] != ':' || s[16] != ':' {
		return t, "", false
	}
	var nano int64
	if rest = s[19:]; len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]) {
		width := digitRun(rest[1:], 9)
		nano, rest = ScanDigits(rest[1:1+width])*powersOfTen[9-width], rest[1+width:]
	}
	t, ok = Scanned(Scan4(s, 0), Scan2(s, 5), Scan2(s, 8), Scan2(s, 11), Scan2(s, 14), Scan2(s, 17), nano)
	return t, rest, ok
}

// scanISO reads the usual texts of the ISO formatters of a date and a time.
func (f Formatter) scanISO(s string) (Temporal, bool) {
	local, rest, ok := scanDateTime(s, 'T')
	if !ok {
		return Temporal{}, false
	}
	if rest == "" {
		return local.Temporal(), f.pattern == ISOLocalDateTime.pattern || f.pattern == ISODateTime.pattern
	}
	offset, width := offsetID.parse(rest, false)
	if width != len(rest) || abs(offset) > maxOffset {
		return Temporal{}, false
	}
	switch f.pattern {
	case ISOInstant.pattern:
		return local.Instant(Zone{offset: int32(offset)}).Temporal(), true
	case ISOOffsetDateTime.pattern, ISOZonedDateTime.pattern, ISODateTime.pattern:
		return Temporal{local: local, offset: int32(offset), has: allFields}, true
	}
	return Temporal{}, false
}
