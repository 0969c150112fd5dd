package jtime

import "math/bits"

// A field's stamp says how recently it got its value.
const (
	unsetStamp   = 0
	derivedStamp = 1
)

func (c *Calendar) stamp(field int32) uint32 {
	if c.assigned>>field&1 != 0 {
		return c.stamps[field]
	}
	return c.derived >> field & 1
}

// pairStamp is the stamp of two fields that count only together.
func (c *Calendar) pairStamp(a, b int32) uint32 {
	if min(c.stamp(a), c.stamp(b)) == unsetStamp {
		return unsetStamp
	}
	return max(c.stamp(a), c.stamp(b))
}

// choose returns the value that a field was set to, or else one of the others.
func (c *Calendar) choose(field int32, derived, unset int64) int64 {
	switch {
	case c.assigned>>field&1 != 0:
		return int64(c.values[field])
	case c.derived>>field&1 != 0:
		return derived
	}
	return unset
}

func (c *Calendar) valueOr(field int32, unset int64) int64 {
	if (c.derived&^c.assigned)>>field&1 != 0 {
		return c.derive(field)
	}
	return c.choose(field, 0, unset)
}

// resolve turns the fields into an instant.
func (c *Calendar) resolve() error {
	clock := c.resolveClock()
	day, err := c.resolveDay(floorDiv(clock, millisPerDay))
	if err != nil {
		return err
	}
	milli := c.zone.instant(day*millisPerDay + floorMod(clock, millisPerDay))
	if c.strict && !c.agreesWith(c.zone.wall(milli)) {
		return errNotLenient
	}
	c.SetTime(milli)
	return nil
}

// agreesWith reports whether a wall time has every field that was set.
func (c *Calendar) agreesWith(wall int64) bool {
	result := Calendar{wall: wall, weeks: c.weeks}
	for rest := c.assigned; rest != 0; rest &= rest - 1 {
		if field := int32(bits.TrailingZeros32(rest)); c.stamps[field] > derivedStamp && result.derive(field) != int64(c.values[field]) {
			return false
		}
	}
	return true
}

func (c *Calendar) resolveClock() int64 {
	if c.derived == allCalendarFields && c.assigned < 1<<CalendarAmPm {
		return floorMod(c.wall, millisPerDay)
	}
	clock := localAtMilli(c.wall).Time
	hour, minute, second := clock.Clock()
	if whole := c.stamp(CalendarHourOfDay); whole != unsetStamp && whole >= c.pairStamp(CalendarHour, CalendarAmPm) {
		hour = c.choose(CalendarHourOfDay, hour, 0)
	} else {
		hour = c.choose(CalendarHour, hour%12, 0) + int64(12*int32(c.choose(CalendarAmPm, hour/12, 0)))
	}
	seconds := (hour*60+c.choose(CalendarMinute, minute, 0))*60 + c.choose(CalendarSecond, second, 0)
	return 1000*seconds + c.choose(CalendarMillisecond, floorMod(c.wall, 1000), 0)
}

// leadingField says which of the five ways to give a day was set last.
func (c *Calendar) leadingField() int32 {
	const otherWays = 1<<CalendarWeekOfYear | 1<<CalendarWeekOfMonth | 1<<CalendarDayOfYear | 1<<CalendarDayOfWeek | 1<<CalendarDayOfWeekInMonth
	date := c.stamp(CalendarDate)
	if c.assigned&otherWays == 0 && date != unsetStamp {
		return CalendarDate
	}
	weekOfMonth := c.pairStamp(CalendarWeekOfMonth, CalendarDayOfWeek)
	inMonth := c.pairStamp(CalendarDayOfWeekInMonth, CalendarDayOfWeek)
	best := max(date, weekOfMonth, inMonth, c.stamp(CalendarDayOfYear), c.pairStamp(CalendarWeekOfYear, CalendarDayOfWeek))
	weekOfYear := c.stamp(CalendarWeekOfYear)
	if best == unsetStamp { // Then half of a pair will do.
		weekOfMonth = c.stamp(CalendarWeekOfMonth)
		inMonth = max(c.stamp(CalendarDayOfWeekInMonth), c.stamp(CalendarDayOfWeek))
		best = max(weekOfMonth, inMonth, weekOfYear)
	}
	switch {
	case best == date:
		return CalendarDate
	case best == weekOfMonth && c.stamp(CalendarWeekOfMonth) >= weekOfYear,
		best == inMonth && c.stamp(CalendarDayOfWeekInMonth) >= weekOfYear:
		if weekOfMonth > inMonth || weekOfMonth == inMonth && c.stamp(CalendarWeekOfMonth) >= c.stamp(CalendarDayOfWeekInMonth) {
			return CalendarWeekOfMonth
		}
		return CalendarDayOfWeekInMonth
	case best == c.stamp(CalendarDayOfYear):
		return CalendarDayOfYear
	}
	return CalendarWeekOfYear
}

// resolveDay returns the day that the fields give, plus what the clock carried.
func (c *Calendar) resolveDay(carry int64) (int64, error) {
	year, month, day := hybridCivil(floorDiv(c.wall, millisPerDay))
	inEra := c.choose(CalendarEra, era(year), 1)
	year, month = yearIn(inEra, c.choose(CalendarYear, yearOfEra(year), 1970)), c.choose(CalendarMonth, month-1, 0)+1
	switch leader := c.leadingField(); {
	case inEra != era(inEra):
		return 0, errEra
	case leader == CalendarDate:
		return hybridDay(year, month, c.choose(CalendarDate, day, 1)+carry), nil
	case c.strict && year == cutoverYear && leader == CalendarWeekOfMonth:
		return 0, errOldWeeks
	default:
		gregorian, julian := c.countDay(leader, year, month, epochDay)+carry, c.countDay(leader, year, month, julianDay)+carry
		inYear := leader == CalendarDayOfYear || leader == CalendarWeekOfYear // 1582 began as a Julian year.
		if gregorian >= cutoverDay && (year > cutoverYear || year == cutoverYear && !inYear) {
			return gregorian, nil
		}
		return julian, nil
	}
}

// countDay finds, in one of the two calendars, the day that a field counts from the start of a year or month.
func (c *Calendar) countDay(field int32, year, month int64, dayOf func(year, month, day int64) int64) int64 {
	if field == CalendarDayOfYear || field == CalendarWeekOfYear {
		month = 1
	}
	start := func(month int64) int64 {
		year, month := YearMonth{12*year + month - 1}.split()
		return dayOf(year, month, 1)
	}
	first, n := start(month), c.valueOr(field, 1)
	day := Sunday.Plus(c.valueOr(CalendarDayOfWeek, int64(c.FirstDayOfWeek())) - 1)
	switch field {
	case CalendarDayOfYear:
		return first + n - 1
	case CalendarDayOfWeekInMonth:
		return day.nthOfMonth(n, first, start(month+1)-first)
	}
	return day.onOrBefore(c.weeks.weekOne(first) + 7*n - 1)
}
