package jtime

import (
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
)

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
		return element{}, jvm.Unsupported(fmt.Sprintf("the pattern letter %c", letter))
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
	case 'G', 'a':
		return named(f, style), nil
	case 'S':
		return element{Piece: Piece{Kind: Fraction, Field: f, Width: count}, maxWidth: count}, nil
	case 'A', 'n', 'N':
		return number(f, count, maxDigits, neverSigned), nil
	}
	switch {
	case letter == 'D' && count > 1:
		return number(f, count, 3, neverSigned), nil
	case count > 2 && (f == MonthOfYear || f == QuarterOfYear):
		return named(f, style), nil
	case count > 2 || f == DayOfWeek:
		return named(DayOfWeek, style), nil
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
		return element{Piece: Piece{Kind: ShortYear, Field: f, Width: 2}, maxWidth: 2, base: 2000}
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
