package jtime

import (
	"cmp"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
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

const (
	allCalendarFields        = 1<<calendarFields - 1
	weekFields        uint32 = 1<<CalendarWeekOfYear | 1<<CalendarWeekOfMonth
)

// Calendar is a GregorianCalendar.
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
	errEra           = illegalArgument("Invalid era")
	errOldWeeks      = jvm.Unsupported("this use of a calendar's weeks in 1582 or before the year 1")
	errOffsetField   = jvm.Unsupported("setting Calendar.ZONE_OFFSET or DST_OFFSET")
)

// NewCalendar is Calendar.getInstance.
func NewCalendar(zone *TimeZone) *Calendar {
	return &Calendar{zone: zone, weeks: USWeeks, unread: true}
}

// In gives a new calendar the weeks of its locale.
func (c *Calendar) In(l *Locale) *Calendar {
	c.weeks = l.Weeks
	return c
}

// Reset makes c what GregorianCalendar's constructor makes of these fields.
func (c *Calendar) Reset(year, month, day, hour, minute, second int32) *Calendar {
	c.Clear()
	c.SetFields(year, month, day, hour, minute, second)
	half := int32(0)
	if 12 <= hour && hour < 24 {
		half = 1
	}
	c.imply(CalendarAmPm, half)
	c.imply(CalendarHour, hour-12*half)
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
		c.setToNow()
	}
}

func (c *Calendar) setToNow() { c.SetTime(CurrentTimeMillis()) }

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
		return jvm.Unsupported("a calendar whose first day or minimal days are not from 1 to 7")
	}
	if weeks == c.weeks {
		return nil
	}
	if c.weeks = weeks; c.pending {
		return c.renumberWeeks()
	}
	return nil
}

// renumberWeeks gives the derived week fields the values that they have once
// the pending fields apply.
func (c *Calendar) renumberWeeks() error {
	other := *c
	other.derived, other.assigned = c.derived&^weekFields, c.assigned&^weekFields
	other, err := other.settled()
	for _, field := range [...]int32{CalendarWeekOfYear, CalendarWeekOfMonth} {
		if c.stamp(field) == derivedStamp {
			c.imply(field, int32(other.derive(field)))
		}
	}
	return err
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

// imply gives a field a value that counts as derived.
func (c *Calendar) imply(field, value int32) {
	c.values[field], c.stamps[field], c.assigned = value, derivedStamp, c.assigned|1<<field
}

// SetFields sets the year, the month from 0 and the day, then any hour of the
// day, minute and second.
func (c *Calendar) SetFields(year, month, day int32, clock ...int32) {
	c.set(CalendarYear, year)
	c.set(CalendarMonth, month)
	c.set(CalendarDate, day)
	for i, value := range clock {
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
	offset, standard := c.zone.Offset(c.milli), c.zone.standardOffset(c.milli)
	if field == CalendarZoneOffset {
		return standard, nil
	}
	return offset - standard, nil
}

// DisplayName is getDisplayName.
func (c *Calendar) DisplayName(field, style int32, l *Locale) (udf.Null[string], error) {
	const standalone = 0x8000
	length := TextStyle(2 - style&^standalone).standing(style&standalone != 0) // SHORT is 1 and LONG is 2.
	if style&^standalone != 1 && style&^standalone != 2 || field == CalendarEra {
		return udf.Null[string]{}, jvm.Unsupported("this style or field of Calendar.getDisplayName")
	}
	if uint32(field) >= uint32(calendarFields) {
		return udf.Null[string]{}, errCalendarField
	}
	value, err := c.Get(field)
	switch {
	case err != nil:
	case field == CalendarMonth:
		return udf.Some(l.Month(Month(value+1), length)), nil
	case field == CalendarDayOfWeek:
		return udf.Some(l.Weekday(Sunday.Plus(int64(value)-1), length)), nil
	case field == CalendarAmPm:
		return udf.Some(l.halves[value]), nil
	}
	return udf.Null[string]{}, err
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

func (c *Calendar) weekYear() (int64, error) {
	day := floorDiv(c.wall, millisPerDay)
	year, _, _ := hybridCivil(day)
	weekYear, _, _ := hybridCivil(c.weeks.anchor(day))
	switch {
	case year < 0 || year == 0 && c.weeks != USWeeks:
		return 0, errOldWeeks
	case year == 0 && day < julianDay(0, 12, 28): // The JVM starts the year 1 late.
		return min(weekYear, 0), nil
	}
	return weekYear, nil
}

// WeekYear is getWeekYear.
func (c *Calendar) WeekYear() (int32, error) {
	if err := c.complete(); err != nil {
		return 0, err
	}
	year, err := c.weekYear()
	return int32(year), err
}

// settled returns a complete copy, and leaves c's own fields pending.
func (c *Calendar) settled() (Calendar, error) {
	other := *c.Clone()
	other.strict = false
	err := other.complete()
	return other, err
}

// Compare is compareTo.
func (c *Calendar) Compare(other *Calendar) (int32, error) {
	a, errA := c.settled()
	b, errB := other.settled()
	return int32(cmp.Compare(a.milli, b.milli)), cmp.Or(errA, errB)
}

// Equals is equals.
func (c *Calendar) Equals(other *Calendar) bool {
	order, err := c.Compare(other)
	return err == nil && order == 0 && c.strict == other.strict && c.weeks == other.weeks && c.zone.id == other.zone.id
}

// IsHybridLeap is GregorianCalendar.isLeapYear.
func IsHybridLeap(year int32) bool { return hybridMonthLength(int64(year), 2) == 29 }
