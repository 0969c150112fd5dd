package jtime

import "github.com/udfgen/udfgen/runtime/jvm"

// Add is add.
func (c *Calendar) Add(field, amount int32) error {
	if amount == 0 {
		return nil
	}
	if uint32(field) >= uint32(CalendarZoneOffset) {
		return errCalendarField
	}
	if err := c.complete(); err != nil {
		return err
	}
	switch n := int64(amount); field {
	case CalendarEra:
		c.set(CalendarEra, int32(era(c.derive(CalendarEra)+n)))
	case CalendarYear:
		return c.addMonths(12*n, false)
	case CalendarMonth:
		return c.addMonths(n, true)
	case CalendarWeekOfYear, CalendarWeekOfMonth, CalendarDayOfWeekInMonth:
		c.addToWall(7 * n * millisPerDay)
	case CalendarDate, CalendarDayOfYear, CalendarDayOfWeek:
		c.addToWall(n * millisPerDay)
	case CalendarAmPm:
		c.addToWall(12 * n * millisPerHour)
	default:
		c.SetTime(c.milli + n*(units[timeFieldUnits[calendarClock[field-CalendarAmPm]]].length/nanosPerMilli))
	}
	return nil
}

// Roll is roll, for the fields that count no weeks or hours.
func (c *Calendar) Roll(field, amount int32) error {
	if amount == 0 {
		return nil
	}
	if uint32(field) >= uint32(CalendarZoneOffset) {
		return errCalendarField
	}
	if err := c.complete(); err != nil {
		return err
	}
	day := floorDiv(c.wall, millisPerDay)
	year, month, _ := hybridCivil(day)
	value, first, last := c.derive(field), int64(calendarRanges[field].min), int64(calendarRanges[field].max)
	switch field {
	case CalendarDate: // Counted in days, because October 1582 skips some.
		value, first, last = day, hybridDay(year, month, 1), hybridDay(year, month+1, 1)-1
	case CalendarDayOfYear:
		last = hybridDay(year+1, 1, 1) - hybridDay(year, 1, 1)
	}
	rolled := first + floorMod(value-first+int64(amount), last-first+1)
	switch {
	case field == CalendarMonth:
		return c.addMonths(rolled-value, true)
	case field == CalendarDate:
		_, _, rolled = hybridCivil(rolled)
	case field != CalendarYear && field != CalendarDayOfYear && field != CalendarAmPm && field < CalendarMinute:
		return errRoll
	}
	c.set(field, int32(rolled))
	return nil
}

var errRoll = jvm.Unsupported("rolling this field of a calendar")

// addMonths sets fields and leaves the others as they were, like the JVM.
func (c *Calendar) addMonths(n int64, setMonth bool) error {
	oldYear, month, day := hybridCivil(floorDiv(c.wall, millisPerDay))
	year, month := YearMonth{12*oldYear + month - 1 + n}.split()
	if year != oldYear {
		c.set(CalendarYear, int32(yearOfEra(year)))
	}
	if era(year) != era(oldYear) {
		c.set(CalendarEra, int32(era(year)))
	}
	if setMonth {
		c.set(CalendarMonth, int32(month-1))
	}
	if last := hybridMonthLength(year, month); day > last {
		if year == cutoverYear {
			return jvm.Unsupported("moving a calendar to the end of a month of 1582")
		}
		c.set(CalendarDate, int32(last))
	}
	return nil
}

// addToWall keeps the time of day across a change of offset, unless that
// would change the date.
func (c *Calendar) addToWall(delta int64) {
	wall := c.wall + delta
	c.SetTime(c.milli + delta)
	if drift := wall - c.wall; drift != 0 {
		if moved := c.milli + drift; floorDiv(c.zone.wall(moved), millisPerDay) == floorDiv(wall, millisPerDay) {
			c.SetTime(moved)
		}
	}
}

var calendarRanges = [CalendarZoneOffset]struct{ min, max int32 }{
	{0, 1}, {1, 292_278_994}, {0, 11}, {1, 53}, {0, 6}, {1, 31}, {1, 366}, {1, 7}, {1, 6},
	{0, 1}, {0, 11}, {0, 23}, {0, 59}, {0, 59}, {0, 999},
}

var errActualRange = jvm.Unsupported("the actual range of this field of a calendar")

// ActualMinimum is getActualMinimum.
func (c *Calendar) ActualMinimum(field int32) (int32, error) {
	switch {
	case uint32(field) >= uint32(calendarFields):
		return 0, errCalendarIndex
	case field >= CalendarZoneOffset:
		return 0, errActualRange
	}
	return calendarRanges[field].min, nil
}

// ActualMaximum is getActualMaximum.
func (c *Calendar) ActualMaximum(field int32) (int32, error) {
	if _, err := c.ActualMinimum(field); err != nil {
		return 0, err
	}
	switch field {
	case CalendarDate, CalendarDayOfYear, CalendarWeekOfYear, CalendarWeekOfMonth, CalendarDayOfWeekInMonth:
	case CalendarYear:
		return 0, errActualRange
	default:
		return calendarRanges[field].max, nil
	}
	settled, err := c.settled()
	if err != nil {
		return 0, err
	}
	day := floorDiv(settled.wall, millisPerDay)
	year, month, _ := hybridCivil(day)
	first, next := hybridDay(year, month, 1), hybridDay(year, month+1, 1)
	if year < 1 && field == CalendarWeekOfYear || (year < 1 || year == cutoverYear) && field == CalendarWeekOfMonth {
		return 0, errOldWeeks
	}
	switch field {
	case CalendarDate:
		return int32(hybridMonthLength(year, month)), nil
	case CalendarDayOfYear:
		return int32(hybridDay(year+1, 1, 1) - hybridDay(year, 1, 1)), nil
	case CalendarWeekOfYear:
		return int32(c.weeks.weekOne(hybridDay(year+1, 1, 1))-c.weeks.weekOne(hybridDay(year, 1, 1))) / 7, nil
	case CalendarWeekOfMonth:
		return int32(c.weeks.week(next-1, first)), nil
	}
	return int32(weekday(day).onOrBefore(next-1)-first)/7 + 1, nil
}
