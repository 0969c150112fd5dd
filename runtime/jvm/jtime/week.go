package jtime

// Weekday is a java.time.DayOfWeek.
type Weekday int32

// The days of the week.
const (
	Monday Weekday = iota + 1
	Tuesday
	Wednesday
	Thursday
	Friday
	Saturday
	Sunday
)

func weekday(day int64) Weekday { return Weekday(uint64(day+shiftDays+2)%7) + 1 }

// onOrBefore returns the last w up to day. Any w is read modulo 7.
func (w Weekday) onOrBefore(day int64) int64 { return day - floorMod(day+4-int64(w), 7) }

// WeekdayOf is DayOfWeek.of.
func WeekdayOf(n int32) (Weekday, error) {
	if n < 1 || n > 7 {
		return 0, DayOfWeek.invalid()
	}
	return Weekday(n), nil
}

// Plus returns the day of the week that many days later.
func (w Weekday) Plus(days int64) Weekday { return Weekday(floorMod(int64(w)-1+days%7, 7) + 1) }

// Minus returns the day of the week that many days earlier.
func (w Weekday) Minus(days int64) Weekday { return w.Plus(-(days % 7)) }

// Temporal returns w as a TemporalAccessor.
func (w Weekday) Temporal() Temporal { return Temporal{has: 1 << DayOfWeek, weekday: int8(w)} }

// WeekFields defines a week: its first day in the low four bits, and above
// them the days that week 1 must have in its year or month.
type WeekFields uint8

// The weeks of ISO 8601 and of the United States.
const (
	ISOWeeks = WeekFields(Monday) | 4<<4
	USWeeks  = WeekFields(Sunday) | 1<<4
)

var errMinimalDays = illegalArgument("Minimal number of days is invalid")

// WeekFieldsOf is WeekFields.of.
func WeekFieldsOf(first Weekday, minimalDays int32) (WeekFields, error) {
	if minimalDays < 1 || minimalDays > 7 {
		return 0, errMinimalDays
	}
	return WeekFields(first) | WeekFields(minimalDays)<<4, nil
}

// First returns the first day of the week.
func (w WeekFields) First() Weekday { return Weekday(w & 15) }

// MinimalDays returns the least length of a first week.
func (w WeekFields) MinimalDays() int32 { return int32(w >> 4) }

// Field returns a field from LocalDayOfWeek on, counted in these weeks.
func (w WeekFields) Field(kind Field) Field { return kind | Field(w)<<8 }

// weekOne returns the start of week 1 of a month or year that begins on start.
func (w WeekFields) weekOne(start int64) int64 {
	return w.First().onOrBefore(start + int64(w.MinimalDays()) - 1)
}

// week numbers the week of day in a month or year that begins on start.
func (w WeekFields) week(day, start int64) int64 { return floorDiv(day-w.weekOne(start), 7) + 1 }

// dayOfWeek numbers day within its week, from 1.
func (w WeekFields) dayOfWeek(day int64) int64 { return day - w.First().onOrBefore(day) + 1 }

// anchor returns the day of day's week that decides which year the week is in.
func (w WeekFields) anchor(day int64) int64 {
	return w.First().onOrBefore(day) + 7 - int64(w.MinimalDays())
}

// weekDate returns the week-based year of day, and the week in that year.
func (w WeekFields) weekDate(day int64) (year, week int64) {
	anchor := w.anchor(day)
	year, _, _ = civil(anchor)
	return year, (anchor-newYear(year))/7 + 1
}

// day is the inverse of weekDate and dayOfWeek. A week 53 that the year lacks
// becomes week 52.
func (w WeekFields) day(year, week, dayOfWeek int64) int64 {
	return min(w.weekOne(newYear(year))+7*(week-1), w.weekOne(newYear(year+1))-7) + dayOfWeek - 1
}
