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
	elements := slices.Concat(parts...)
	for i := range elements {
		elements[i].worded = false // RFC 1123 is English in every locale.
	}
	return Formatter{pattern: newPattern(elements)}.WithResolverStyle(style)
}

func anyCase(parts ...sequence) sequence {
	elements := slices.Concat(parts...)
	for i := range elements {
		elements[i].fold = true
	}
	return elements
}

var (
	isoYear     = sequence{number(ProlepticYear, 4, 10, signIfWider)}
	isoDate     = slices.Concat(isoYear, elementsOf("-MM-dd"))
	isoFraction = sequence{{Piece: Piece{Kind: trimmedFraction, Field: NanoOfSecond}, maxWidth: 9}}
	isoTime     = slices.Concat(elementsOf("HH:mm"), section(elementsOf(":ss"), section(isoFraction)))
	isoDateTime = slices.Concat(isoDate, anyCase(elementsOf("'T'")), isoTime)
	isoOffset   = anyCase(sequence{offsetIn(offsetID)})
	isoRegion   = section(sequence{literal("["), {Piece: Piece{Kind: regionID}}, literal("]")})
	isoInstant  = anyCase(isoDate, elementsOf("'T'HH:mm:ss"), isoFraction, isoOffset)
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
	ISOWeekDate       = standard(Strict, anyCase(isoWeekDate), section(isoOffset))
	ISOInstant        = standard(Strict, sequence{{Piece: Piece{Kind: instantElement}}})
	BasicISODate      = standard(Strict, fourDigitYear, elementsOf("MMdd"), section(lenient(anyCase(elementsOf("XXXX")))))
	RFC1123DateTime   = standard(Smart, lenient(anyCase(
		elementsOf("[EEE, ]"), sequence{number(DayOfMonth, 1, 2, neverSigned)}, elementsOf(" MMM "), fourDigitYear,
		elementsOf(" HH:mm[:ss] "), sequence{offsetIn(offsetForm{zero: "GMT", required: 2, allowed: 2})},
	)))

	// What Year, YearMonth and MonthDay parse by default.
	ISOYear      = standard(Smart, lenient(sequence{number(ProlepticYear, 1, 10, signIfNegative)}))
	ISOYearMonth = standard(Smart, isoYear, elementsOf("-MM"))
	ISOMonthDay  = standard(Smart, elementsOf("--MM-dd"))
)

// The commonest of them have a Code, as a literal pattern does.
func init() {
	ISOLocalDate.pattern.code = Code{
		Append: func(b []byte, t LocalDateTime) []byte { return t.Date.appendTo(b) },
		Scan:   scanISODate,
	}
	dateTime := Code{
		Append: func(b []byte, t LocalDateTime) []byte {
			b = t.Time.appendWhole(append(t.Date.appendTo(b), 'T'))
			return appendFraction(b, int64(t.Time.Nano()), 0)
		},
		Scan: func(s string) (LocalDateTime, string, bool) { return scanDateTime(s, 'T') },
	}
	ISOLocalDateTime.pattern.code = dateTime
	ISOOffsetDateTime.pattern.code, ISOOffsetDateTime.pattern.tail = dateTime, &offsetID
	ISOZonedDateTime.pattern.code.Scan, ISOZonedDateTime.pattern.tail = dateTime.Scan, &offsetID
	ISODateTime.pattern.code.Scan, ISODateTime.pattern.tail = dateTime.Scan, &offsetID
	BasicISODate.pattern.code.Scan = func(s string) (t LocalDateTime, rest string, ok bool) {
		if len(s) == len("20000101") {
			t, ok = Scanned(Scan4(s, 0), Scan2(s, 4), Scan2(s, 6), 0, 0, 0, 0)
		}
		return t, "", ok
	}
}

func scanISODate(s string) (t LocalDateTime, rest string, ok bool) {
	if len(s) < 10 || s[4] != '-' || s[7] != '-' {
		return t, "", false
	}
	t, ok = Scanned(Scan4(s, 0), Scan2(s, 5), Scan2(s, 8), 0, 0, 0, 0)
	return t, s[10:], ok
}

// scanDateTime reads the usual form, 2000-01-01T00:00:00 and any fraction.
func scanDateTime(s string, separator byte) (t LocalDateTime, rest string, ok bool) {
	if len(s) < 19 || s[4] != '-' || s[7] != '-' || s[10] != separator || s[13] != ':' || s[16] != ':' {
		return t, "", false
	}
	var nano int64
	if rest = s[19:]; len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]) {
		width := digitRun(rest[1:], 9)
		nano, rest = ScanFraction(rest[1:1+width]), rest[1+width:]
	}
	t, ok = Scanned(Scan4(s, 0), Scan2(s, 5), Scan2(s, 8), Scan2(s, 11), Scan2(s, 14), Scan2(s, 17), nano)
	return t, rest, ok
}

// ParseInstant is Instant.parse.
func (f Formatter) ParseInstant(text string) (Instant, error) {
	if t, rest, ok := scanDateTime(text, 'T'); ok && rest == "Z" && f.pattern == ISOInstant.pattern {
		return t.Instant(UTC), nil
	}
	return ParseAs(f, text, Temporal.Instant)
}
