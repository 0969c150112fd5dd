// Package jtime gives generated code the dates and times of the JVM: java.time,
// java.util.Date and its java.sql subclasses, Calendar and SimpleDateFormat.
//
// Immutable classes are small value structs, and all arithmetic is on integers.
// A day is counted from 1970-01-01. A parameter named local is the default
// time zone; the machine's own zone is never read.
package jtime

import "math"

const (
	nanosPerMicro  = 1e3
	nanosPerMilli  = 1e6
	nanosPerSecond = 1e9
	nanosPerMinute = 60 * nanosPerSecond
	nanosPerHour   = 60 * nanosPerMinute
	nanosPerDay    = 24 * nanosPerHour
	secondsPerDay  = 86_400
	millisPerHour  = 3_600_000
	millisPerDay   = 24 * millisPerHour

	maxYear = 999_999_999
	minDay  = -365_243_219_162
	maxDay  = 365_241_780_471

	// The Gregorian calendar repeats after a cycle of 400 years.
	daysPerCycle = 146_097
	// Counting from a March this far back keeps every division unsigned and
	// puts the leap day last in its year.
	shiftYears = 400 << 23
	shiftDays  = daysPerCycle<<23 + 719_468
)

// civil splits a day of the proleptic Gregorian calendar.
func civil(day int64) (year, month, dayOfMonth int64) {
	// From March 1900 to February 2100, every fourth year is a leap year.
	if n := uint64(day + 25_508); n < 73_049 {
		quarters := 4*uint32(n) + 3
		return fromMarch(1900+int64(quarters/1461), quarters%1461/4)
	}
	quarters := 4*uint64(day+shiftDays) + 3
	century := quarters / daysPerCycle
	inCentury := uint32(quarters%daysPerCycle) | 3
	year = int64(100*century) + int64(inCentury/1461) - shiftYears
	return fromMarch(year, inCentury%1461/4)
}

// marchDays splits each day of a year that starts on 1 March. Its length is a
// power of two, so that a mask replaces the bounds check.
var marchDays = func() (days [512]struct{ nextYear, month, day uint8 }) {
	for month := int64(1); month <= 12; month++ {
		for day := int64(1); day <= monthLength(2000, month); day++ {
			year, n := toMarch(-shiftYears+1, month, day)
			days[n].nextYear, days[n].month, days[n].day = uint8(1-year), uint8(month), uint8(day)
		}
	}
	return days
}()

func fromMarch(marchYear int64, day uint32) (year, month, dayOfMonth int64) {
	split := &marchDays[day%512]
	return marchYear + int64(split.nextYear), int64(split.month), int64(split.day)
}

// toMarch is the inverse of fromMarch, with the year shifted.
func toMarch(year, month, dayOfMonth int64) (marchYear uint64, day int64) {
	early := (month - 3) >> 63
	return uint64(year + early + shiftYears), (979*(month-12*early)-2919)>>5 + dayOfMonth - 1
}

// epochDay is the inverse of civil. The day of the month may overflow.
func epochDay(year, month, dayOfMonth int64) int64 {
	y, day := toMarch(year, month, dayOfMonth)
	century := y / 100
	return int64(1461*y/4-century+century/4) + day - shiftDays
}

func newYear(year int64) int64 { return epochDay(year, 1, 1) }

func isLeap(year int64) bool { return year&3 == 0 && (year%100 != 0 || year&15 == 0) }

func monthLength(year, month int64) int64 {
	if month == 2 && isLeap(year) {
		return 29
	}
	return int64("\x00\x1f\x1c\x1f\x1e\x1f\x1e\x1f\x1f\x1e\x1f\x1e\x1f"[month])
}

func yearLength(year int64) int64 {
	if isLeap(year) {
		return 366
	}
	return 365
}

func yearOfEra(year int64) int64 { return max(year, 1-year) }

func era(year int64) int64 { return min(max(year, 0), 1) }

// floorDiv and floorMod need a positive divisor.
func floorDiv(a, b int64) int64 { return a/b + a%b>>63 }

func floorMod(a, b int64) int64 {
	r := a % b
	return r + b&(r>>63)
}

func addExact(a, b int64) (int64, error) {
	sum := a + b
	if (a^sum)&(b^sum) < 0 {
		return 0, errLongOverflow
	}
	return sum, nil
}

// scaleExact returns a*factor + b for a positive factor.
func scaleExact(a, factor, b int64) (int64, error) {
	if a > math.MaxInt64/factor || a < math.MinInt64/factor {
		return 0, errLongOverflow
	}
	return addExact(a*factor, b)
}

func fitsInt(n int64) bool { return n == int64(int32(n)) }

func longHash(n int64) int32 { return int32(n ^ n>>32) }

func abs(n int64) int64 { return max(n, -n) }
