package jtime

import (
	"cmp"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// The fields of Calendar.
const (
	CalendarEra int32 = iota
	CalendarYear
	CalendarMonth
	CalendarWeekOfYear
	CalendarWeekOfMonth
	CalendarDate
	CalendarDayOfYear
	CalendarDayOfWeek
	CalendarDayOfWeekInMonth
	CalendarAmPm
	CalendarHour
	CalendarHourOfDay
	CalendarMinute
	CalendarSecond
	CalendarMillisecond
	CalendarZoneOffset
	CalendarDSTOffset
	calendarFields
)

const allCalendarFields = 1<<calendarFields - 1

// Calendar is a GregorianCalendar for the United States.
//
// A field is derived from wall, or was set, or is unset. Fields are derived only
// when read, and turned back into an instant only when one was set.
type Calendar struct {
	zone  *TimeZone
	milli int64
	// wall is what the zone's clocks showed at milli. Setting a field after a
	// change of zone keeps the old zone's fields, as on the JVM.
	wall int64
	// derived and assigned have a bit a field.
	derived, assigned uint32
	// stamps orders the assigned fields; the latest ones win.
	lastStamp uint32
	weeks     WeekFields
	strict    bool
	// pending says that milli is out of date, and unread that it is the clock's
	// time, which is costly to read and usually replaced at once.
	pending, unread bool
	values          [calendarFields]int32
	stamps          [calendarFields]uint32
}

var (
	errCalendarIndex = jvm.ArrayIndexOutOfBoundsException.New("Index out of bounds for length 17")
	errCalendarField = illegalArgument("")
	errNotLenient    = illegalArgument("A field of the calendar is out of range")
	errOffsetField   = unmatched("Calendar.ZONE_OFFSET and DST_OFFSET here; use TimeZone.getOffset")
)

// NewCalendar is Calendar.getInstance.
func NewCalendar(zone *TimeZone) *Calendar {
	return &Calendar{zone: zone, weeks: USWeeks, unread: true}
}

// CalendarOf is GregorianCalendar's constructor from fields.
func CalendarOf(local *time.Location, year, month, day, hour, minute, second int32) *Calendar {
	c := NewCalendar(DefaultTimeZone(local))
	c.Clear()
	c.SetDate(year, month, day)
	c.SetClock(hour, minute, second)
	c.wall, c.derived = floorMod(int64(hour), 24)*millisPerHour, 1<<CalendarHour|1<<CalendarAmPm
	return c
}

// Clone is clone.
func (c *Calendar) Clone() *Calendar {
	c.readClock()
	other := *c
	return &other
}

func (c *Calendar) readClock() {
	if c.unread {
		c.SetTime(CurrentTimeMillis())
	}
}

// SetTime is setTimeInMillis.
func (c *Calendar) SetTime(milli int64) {
	c.milli, c.wall = milli, c.zone.wall(milli)
	c.derived, c.assigned, c.lastStamp = allCalendarFields, 0, 0
	c.pending, c.unread = false, false
}

// Time is getTimeInMillis.
func (c *Calendar) Time() (int64, error) {
	c.readClock()
	if c.pending {
		if err := c.resolve(); err != nil {
			return 0, err
		}
	}
	return c.milli, nil
}

// Date is getTime.
func (c *Calendar) Date() (Date, error) {
	milli, err := c.Time()
	return UtilDate.At(milli), err
}

// Instant is toInstant.
func (c *Calendar) Instant() (Instant, error) {
	milli, err := c.Time()
	return InstantOfMilli(milli), err
}

// complete brings the instant and every field up to date.
func (c *Calendar) complete() error {
	milli, err := c.Time()
	if err == nil {
		c.wall = c.zone.wall(milli)
	}
	return err
}

// TimeZone is getTimeZone.
func (c *Calendar) TimeZone() *TimeZone { return c.zone }

// SetTimeZone is setTimeZone.
func (c *Calendar) SetTimeZone(zone *TimeZone) { c.zone = zone }

// SetLenient is setLenient.
func (c *Calendar) SetLenient(lenient bool) { c.strict = !lenient }

// IsLenient is isLenient.
func (c *Calendar) IsLenient() bool { return !c.strict }

// FirstDayOfWeek is getFirstDayOfWeek, which is 1 for Sunday.
func (c *Calendar) FirstDayOfWeek() int32 { return int32(c.weeks.First()%7) + 1 }

// MinimalDays is getMinimalDaysInFirstWeek.
func (c *Calendar) MinimalDays() int32 { return c.weeks.MinimalDays() }

// SetWeeks sets the first day of the week and the minimal days of a first week.
func (c *Calendar) SetWeeks(firstDay, minimalDays int32) error {
	weeks, err := WeekFieldsOf(Sunday.Plus(int64(firstDay)-1), minimalDays)
	if err != nil || firstDay < 1 || firstDay > 7 {
		return unmatched("a calendar whose first day or minimal days are not from 1 to 7")
	}
	c.weeks = weeks
	return nil
}

// Clear is clear.
func (c *Calendar) Clear() {
	c.derived, c.assigned, c.pending, c.unread = 0, 0, true, false
}

// ClearField is clear for one field.
func (c *Calendar) ClearField(field int32) error {
	if uint32(field) >= uint32(calendarFields) {
		return errCalendarIndex
	}
	c.readClock()
	c.derived, c.assigned, c.pending = c.derived&^(1<<field), c.assigned&^(1<<field), true
	return nil
}

// Set is set.
func (c *Calendar) Set(field, value int32) error {
	switch {
	case uint32(field) >= uint32(calendarFields):
		return errCalendarIndex
	case field >= CalendarZoneOffset:
		return errOffsetField
	}
	c.set(field, value)
	return nil
}

func (c *Calendar) set(field, value int32) {
	c.readClock()
	c.lastStamp++
	c.values[field], c.stamps[field] = value, derivedStamp+c.lastStamp
	c.assigned, c.pending = c.assigned|1<<field, true
}

// SetDate sets the year, the month from 0, and the day.
func (c *Calendar) SetDate(year, month, day int32) {
	c.set(CalendarYear, year)
	c.set(CalendarMonth, month)
	c.set(CalendarDate, day)
}

// SetClock sets the hour of the day, the minute and any second.
func (c *Calendar) SetClock(values ...int32) {
	for i, value := range values {
		c.set(CalendarHourOfDay+int32(i), value)
	}
}

// Get is get.
func (c *Calendar) Get(field int32) (int32, error) {
	if err := c.complete(); err != nil {
		return 0, err
	}
	switch {
	case uint32(field) >= uint32(calendarFields):
		return 0, errCalendarIndex
	case field < CalendarZoneOffset:
		return int32(c.derive(field)), nil
	}
	offset, standard := c.zone.Offset(c.milli), c.zone.RawOffset()
	if !c.zone.InDaylightTime(c.milli) {
		standard = offset
	} else if offset-standard != millisPerHour { // The standard offset has changed since.
		return 0, errOffsetField
	}
	if field == CalendarZoneOffset {
		return standard, nil
	}
	return offset - standard, nil
}

var calendarClock = [...]Field{AmPmOfDay, HourOfAmPm, HourOfDay, MinuteOfHour, SecondOfMinute, MilliOfSecond}

// derive reads a field, short of the offsets, from the wall time.
func (c *Calendar) derive(field int32) int64 {
	t := localAtMilli(c.wall)
	day := t.Date.day
	switch {
	case field >= CalendarAmPm:
		return t.Time.get(calendarClock[field-CalendarAmPm])
	case field == CalendarDayOfWeek:
		return int64(weekday(day)%7) + 1
	case field == CalendarWeekOfYear:
		anchor := c.weeks.anchor(day)
		year, _, _ := hybridCivil(anchor)
		return (anchor-hybridDay(year, 1, 1))/7 + 1
	}
	year, month, dayOfMonth := hybridCivil(day)
	switch field {
	case CalendarEra:
		return era(year)
	case CalendarYear:
		return yearOfEra(year)
	case CalendarMonth:
		return month - 1
	case CalendarDate:
		return dayOfMonth
	case CalendarDayOfYear:
		return day - hybridDay(year, 1, 1) + 1
	case CalendarWeekOfMonth:
		return c.weeks.week(day, hybridDay(year, month, 1))
	}
	return (day-hybridDay(year, month, 1))/7 + 1
}

func (c *Calendar) weekYear() int64 {
	year, _, _ := hybridCivil(c.weeks.anchor(floorDiv(c.wall, millisPerDay)))
	return year
}

// WeekYear is getWeekYear.
func (c *Calendar) WeekYear() (int32, error) {
	err := c.complete()
	return int32(c.weekYear()), err
}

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
		c.addMonths(12*n, false)
	case CalendarMonth:
		c.addMonths(n, true)
	case CalendarWeekOfYear, CalendarWeekOfMonth, CalendarDayOfWeekInMonth:
		c.addToWall(7 * n * millisPerDay)
	case CalendarDate, CalendarDayOfYear, CalendarDayOfWeek:
		c.addToWall(n * millisPerDay)
	case CalendarAmPm: // The JVM moves an odd half by twelve milliseconds.
		c.addToWall(n/2*millisPerDay + n%2*12)
	default:
		c.SetTime(c.milli + n*(units[timeFieldUnits[calendarClock[field-CalendarAmPm]]].length/nanosPerMilli))
	}
	return nil
}

// addMonths sets fields and leaves the others as they were, like the JVM.
func (c *Calendar) addMonths(n int64, setMonth bool) {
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
		c.set(CalendarDate, int32(last))
	}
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

var errActualRange = unmatched("the actual range of this field of a calendar")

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
	settled := c.settled()
	day := floorDiv(settled.wall, millisPerDay)
	year, month, _ := hybridCivil(day)
	first, next := hybridDay(year, month, 1), hybridDay(year, month+1, 1)
	switch field {
	case CalendarYear:
		return 0, errActualRange
	case CalendarDate:
		return int32(hybridMonthLength(year, month)), nil
	case CalendarDayOfYear:
		return int32(hybridDay(year+1, 1, 1) - hybridDay(year, 1, 1)), nil
	case CalendarWeekOfYear:
		return int32(c.weeks.weekOne(hybridDay(year+1, 1, 1))-c.weeks.weekOne(hybridDay(year, 1, 1))) / 7, nil
	case CalendarWeekOfMonth:
		return int32(c.weeks.week(next-1, first)), nil
	case CalendarDayOfWeekInMonth:
		return int32(weekday(day).onOrBefore(next-1)-first)/7 + 1, nil
	}
	return calendarRanges[field].max, nil
}

// settled returns a complete copy, and leaves c's own fields pending.
func (c *Calendar) settled() Calendar {
	other := *c.Clone()
	other.strict = false
	_ = other.complete() // Only a strict calendar fails.
	return other
}

// Compare is compareTo.
func (c *Calendar) Compare(other *Calendar) int32 {
	return int32(cmp.Compare(c.settled().milli, other.settled().milli))
}

// Equals is equals.
func (c *Calendar) Equals(other *Calendar) bool {
	return c.Compare(other) == 0 && c.strict == other.strict && c.weeks == other.weeks && c.zone.id == other.zone.id
}

// IsHybridLeap is GregorianCalendar.isLeapYear.
func IsHybridLeap(year int32) bool { return hybridMonthLength(int64(year), 2) == 29 }
