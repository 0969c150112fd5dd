package jtime

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// partPatterns spells the letters that follow %t in a format as patterns of both dialects.
var partPatterns = map[uint16]string{
	'H': "HH", 'I': "hh", 'k': "H", 'l': "h", 'M': "mm", 'S': "ss", 'L': "SSS", 'N': "SSSSSSSSS", 'p': "a", 'z': "Z", 'Z': "z",
	'B': "MMMM", 'b': "MMM", 'h': "MMM", 'A': "EEEE", 'a': "EEE", 'Y': "yyyy", 'C': "yyyy", 'y': "yy", 'j': "DDD", 'm': "MM",
	'd': "dd", 'e': "d", 'R': "HH:mm", 'T': "HH:mm:ss", 'r': "hh:mm:ss a", 'D': "MM/dd/yy", 'F': "yyyy-MM-dd",
	'c': "EEE MMM dd HH:mm:ss z yyyy",
}

var errNoPart = jvm.IllegalFormatConversionException.New("the value lacks this part of a date")

// Part returns what %t and a letter make of an instant in z.
func (z *TimeZone) Part(mem *udf.Arena, locale jvm.Locale, milli int64, letter uint16) (string, error) {
	pattern, l := partPatterns[letter], LocaleOf(locale)
	switch c := (Calendar{wall: z.wall(milli)}); letter {
	case 'Q':
		return jvm.IntString(mem, milli), nil
	case 's':
		return jvm.IntString(mem, milli/1000), nil
	case 'B', 'b', 'h': // A pattern would give the standalone name.
		return l.Month(Month(c.derive(CalendarMonth)+1), styleOf(len(pattern))), nil
	case 'N':
		pattern = "SSS000000"
	}
	text, err := NewSimpleDateFormat(Must(SimplePatternOf(pattern)), z).In(l).Format(mem, UtilDate.At(milli))
	return finishPart(mem, locale, text, letter), err
}

// Part returns what %t and a letter make of t.
func (t Temporal) Part(mem *udf.Arena, locale jvm.Locale, letter uint16) (string, error) {
	instant, err := t.Instant()
	switch {
	case letter != 's' && letter != 'Q':
	case err != nil:
		return "", errNoPart
	case letter == 's':
		return jvm.IntString(mem, instant.second), nil
	default:
		return jvm.IntString(mem, instant.second*1000+int64(instant.nano/nanosPerMilli)), nil
	}
	if !t.zoned && t.has.has(OffsetSeconds) {
		t.zone, t.zoned = Zone{offset: t.offset}, true
	}
	f, err := Must(OfPattern(partPatterns[letter])).WithLocale(LocaleOf(locale))
	if err != nil {
		return "", err
	}
	text, err := f.Format(mem, t)
	if jvm.Is(err, jvm.DateTimeException) {
		return "", errNoPart
	}
	if letter != 'z' { // A year past 9999 has no sign here.
		text = strings.TrimPrefix(text, "+")
	}
	return finishPart(mem, locale, text, letter), err
}

func finishPart(mem *udf.Arena, locale jvm.Locale, text string, letter uint16) string {
	switch letter {
	case 'C':
		return text[:max(len(text)-2, 0)]
	case 'p':
		return jvm.ToLowerIn(mem, text, locale)
	case 'r':
		return jvm.ToUpperIn(mem, text, locale)
	}
	return text
}
