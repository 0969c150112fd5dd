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

func (c *Calendar) valueOr(field int32, unset int64) int64 {
	switch {
	case c.assigned>>field&1 != 0:
		return int64(c.values[field])
	case c.derived>>field&1 != 0:
		return c.derive(field)
	}
	return unset
}

// resolve turns the fields into an instant.
func (c *Calendar) resolve() error {
	if inEra := c.valueOr(CalendarEra, 1); inEra != era(inEra) {
		return errEra
	}
	if c.leadingField() != CalendarDate && c.valueOr(CalendarYear, 0) == cutoverYear {
		return errOldWeeks
	}
	clock := c.resolveClock()
	wall := c.resolveDay(floorDiv(clock, millisPerDay))*millisPerDay + floorMod(clock, millisPerDay)
	milli := c.zone.instant(wall)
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
	var hour int64
	if whole := c.stamp(CalendarHourOfDay); whole != unsetStamp && whole >= c.pairStamp(CalendarHour, CalendarAmPm) {
		hour = c.valueOr(CalendarHourOfDay, 0)
	} else {
		hour = c.valueOr(CalendarHour, 0) + int64(12*int32(c.valueOr(CalendarAmPm, 0)))
	}
	return ((hour*60+c.valueOr(CalendarMinute, 0))*60+c.valueOr(CalendarSecond, 0))*1000 + c.valueOr(CalendarMillisecond, 0)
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
func (c *Calendar) resolveDay(carry int64) int64 {
	year := yearIn(c.valueOr(CalendarEra, 1), c.valueOr(CalendarYear, 1970))
	leader := c.leadingField()
	month := int64(1)
	if leader != CalendarDayOfYear && leader != CalendarWeekOfYear {
		month += c.valueOr(CalendarMonth, 0)
	}
	if leader == CalendarDate {
		return hybridDay(year, month, c.valueOr(CalendarDate, 1)+carry)
	}
	first, n := hybridDay(year, month, 1), c.valueOr(leader, 1)
	if leader == CalendarDayOfYear {
		return first + n - 1 + carry
	}
	day := Sunday.Plus(c.valueOr(CalendarDayOfWeek, int64(c.FirstDayOfWeek())) - 1)
	if leader == CalendarDayOfWeekInMonth {
		return day.nthOfMonth(n, first, hybridDay(year, month+1, 1)-first) + carry
	}
	return day.onOrBefore(c.weeks.weekOne(first)+7*n-1) + carry
}
