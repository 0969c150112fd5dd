package jtime

import (
	"cmp"

	"github.com/udfgen/udfgen/runtime/udf"
)

// LocalDate is a day of the proleptic Gregorian calendar.
type LocalDate struct{ day int64 }

// The constants of LocalDate.
var (
	MinDate = LocalDate{minDay}
	MaxDate = LocalDate{maxDay}
)

// DateOf is LocalDate.of.
func DateOf(year, month, day int32) (LocalDate, error) {
	return dateOf(int64(year), int64(month), int64(day))
}

func dateOf(year, month, day int64) (LocalDate, error) {
	switch {
	case year < -maxYear || year > maxYear:
		return LocalDate{}, ProlepticYear.invalid()
	case month < 1 || month > 12:
		return LocalDate{}, MonthOfYear.invalid()
	case day < 1 || day > monthLength(year, month):
		return LocalDate{}, errNoSuchDate
	}
	return LocalDate{epochDay(year, month, day)}, nil
}

// clampedDate moves a day that the month lacks back to the month's last.
func clampedDate(year, month, day int64) (LocalDate, error) {
	return dateOf(year, month, min(day, monthLength(year, month)))
}

// DateOfEpochDay is LocalDate.ofEpochDay.
func DateOfEpochDay(day int64) (LocalDate, error) {
	if day < minDay || day > maxDay {
		return LocalDate{}, fields[EpochDay].invalid
	}
	return LocalDate{day}, nil
}

// DateOfYearDay is LocalDate.ofYearDay.
func DateOfYearDay(year, day int64) (LocalDate, error) {
	if !ProlepticYear.allows(year) {
		return LocalDate{}, ProlepticYear.invalid()
	}
	if day < 1 || day > yearLength(year) {
		return LocalDate{}, DayOfYear.invalid()
	}
	return LocalDate{newYear(year) + day - 1}, nil
}

// Civil returns the year, the month and the day of the month.
func (d LocalDate) Civil() (year, month, day int64) { return civil(d.day) }

// EpochDay returns the days since 1970-01-01.
func (d LocalDate) EpochDay() int64 { return d.day }

// Year returns the year, which is 0 for 1 BC.
func (d LocalDate) Year() int32 {
	year, _, _ := civil(d.day)
	return int32(year)
}

// Month returns the month.
func (d LocalDate) Month() Month {
	_, month, _ := civil(d.day)
	return Month(month)
}

// DayOfMonth returns the day of the month, from 1.
func (d LocalDate) DayOfMonth() int32 {
	_, _, day := civil(d.day)
	return int32(day)
}

// DayOfYear returns the day of the year, from 1.
func (d LocalDate) DayOfYear() int32 {
	year, _, _ := civil(d.day)
	return int32(d.day - newYear(year) + 1)
}

// Weekday returns the day of the week.
func (d LocalDate) Weekday() Weekday { return weekday(d.day) }

// YearMonth returns the month that holds d.
func (d LocalDate) YearMonth() YearMonth {
	year, month, _ := civil(d.day)
	return YearMonth{12*year + month - 1}
}

// At returns a time on this day.
func (d LocalDate) At(t LocalTime) LocalDateTime { return LocalDateTime{d, t} }

// AtStartOfDay returns midnight on this day.
func (d LocalDate) AtStartOfDay() LocalDateTime { return LocalDateTime{Date: d} }

// AtTime is atTime.
func (d LocalDate) AtTime(hour, minute, second, nano int32) (LocalDateTime, error) {
	t, err := TimeOf(hour, minute, second, nano)
	return d.At(t), err
}

// StartIn returns the first moment of this day in a zone.
func (d LocalDate) StartIn(zone Zone) ZonedDateTime {
	start := d.AtStartOfDay().AtZone(zone)
	if start.Local != d.AtStartOfDay() { // Midnight fell in a gap.
		second := zone.rules.changedAt(start.EpochSecond())
		return ZonedDateTime{localAt(second+int64(start.offset), 0), zone, start.offset}
	}
	return start
}

// PlusDays adds days.
func (d LocalDate) PlusDays(n int64) (LocalDate, error) {
	day, err := addExact(d.day, n)
	if err != nil {
		return d, err
	}
	return DateOfEpochDay(day)
}

// Plus adds n units.
func (d LocalDate) Plus(n int64, unit Unit) (LocalDate, error) {
	switch unit {
	case Days:
		return d.PlusDays(n)
	case Quarters:
		return plusQuarters(d, n)
	case Weeks:
		days, err := scaleExact(n, 7, 0)
		if err != nil {
			return d, err
		}
		return d.PlusDays(days)
	}
	year, month, day := civil(d.day)
	moved, err := YearMonth{12*year + month - 1}.Plus(n, unit)
	if err != nil {
		return d, err
	}
	year, month = moved.split()
	return LocalDate{epochDay(year, month, min(day, monthLength(year, month)))}, nil
}

// Minus subtracts n units.
func (d LocalDate) Minus(n int64, unit Unit) (LocalDate, error) { return d.Plus(negate(n), unit) }

// DaysUntil counts the days from d to end.
func (d LocalDate) DaysUntil(end LocalDate) int64 { return end.day - d.day }

// Until counts the whole units from d to end.
func (d LocalDate) Until(end LocalDate, unit Unit) (int64, error) {
	switch {
	case unit < Days:
		return 0, errUnit
	case unit == Days:
		return end.day - d.day, nil
	case unit == Weeks:
		return (end.day - d.day) / 7, nil
	}
	return (end.packed() - d.packed()) / 32 / units[unit].length, nil
}

// packed orders dates so that every month spans 32.
func (d LocalDate) packed() int64 {
	year, month, day := civil(d.day)
	return (12*year+month)*32 + day
}

// get returns one of dateFields.
func (d LocalDate) get(f Field) int64 {
	switch f.kind() {
	case DayOfWeek:
		return int64(weekday(d.day))
	case EpochDay:
		return d.day
	case LocalDayOfWeek:
		return f.weeks().dayOfWeek(d.day)
	case ISOWeek, WeekOfWeekYear:
		_, week := f.weeks().weekDate(d.day)
		return week
	case ISOWeekYear, WeekYear:
		year, _ := f.weeks().weekDate(d.day)
		return year
	}
	year, month, day := civil(d.day)
	switch f.kind() {
	case DayOfMonth:
		return day
	case DayOfYear:
		return d.day - newYear(year) + 1
	case DayOfQuarter:
		return d.day - epochDay(year, month-(month-1)%3, 1) + 1
	case AlignedDayOfWeekInMonth:
		return (day-1)%7 + 1
	case AlignedDayOfWeekInYear:
		return (d.day-newYear(year))%7 + 1
	case AlignedWeekOfMonth:
		return (day-1)/7 + 1
	case AlignedWeekOfYear:
		return (d.day-newYear(year))/7 + 1
	case WeekOfMonth:
		return f.weeks().week(d.day, d.day-day+1)
	case WeekOfYear:
		return f.weeks().week(d.day, newYear(year))
	}
	return monthField(f, year, month)
}

// With sets a field.
func (d LocalDate) With(f Field, value int64) (LocalDate, error) {
	if !f.allows(value) {
		return d, f.invalid()
	}
	year, month, day := civil(d.day)
	switch f.kind() {
	case DayOfMonth:
		return dateOf(year, month, value)
	case DayOfYear:
		return DateOfYearDay(year, value)
	case DayOfQuarter:
		return DateOfYearDay(year, d.get(DayOfYear)+value-d.get(f))
	case DayOfWeek, LocalDayOfWeek, EpochDay, AlignedDayOfWeekInMonth, AlignedDayOfWeekInYear:
		return d.PlusDays(value - d.get(f))
	case AlignedWeekOfMonth, AlignedWeekOfYear, ISOWeek, WeekOfMonth, WeekOfYear, WeekOfWeekYear:
		return d.PlusDays(7 * (value - d.get(f)))
	case ISOWeekYear, WeekYear:
		weeks := f.weeks()
		_, week := weeks.weekDate(d.day)
		return DateOfEpochDay(weeks.day(value, week, weeks.dayOfWeek(d.day)))
	}
	moved, err := YearMonth{12*year + month - 1}.With(f, value)
	if err != nil {
		return d, err
	}
	year, month = moved.split()
	return clampedDate(year, month, day)
}

// Before reports whether d is earlier than other.
func (d LocalDate) Before(other LocalDate) bool { return d.day < other.day }

// After reports whether d is later than other.
func (d LocalDate) After(other LocalDate) bool { return d.day > other.day }

// Compare returns the difference in the first field that differs.
func (d LocalDate) Compare(other LocalDate) int32 {
	y1, m1, d1 := civil(d.day)
	y2, m2, d2 := civil(other.day)
	return int32(cmp.Or(y1-y2, m1-m2, d1-d2))
}

// Hash is hashCode.
func (d LocalDate) Hash() int32 {
	year, month, day := civil(d.day)
	return int32(year&^0x7ff ^ (year<<11 + month<<6 + day))
}

// Temporal returns d as a TemporalAccessor.
func (d LocalDate) Temporal() Temporal { return Temporal{local: d.AtStartOfDay(), has: dateFields} }

// Text is toString.
func (d LocalDate) Text(mem *udf.Arena) string { return mem.String(d.appendTo(mem.Bytes(16))) }

func (d LocalDate) appendTo(b []byte) []byte {
	year, month, day := civil(d.day)
	switch {
	case year > 9999:
		b = AppendPadded(append(b, '+'), year, 4)
	case year < 0:
		b = appendSigned(b, year, 4)
	default:
		b = Append4(b, year)
	}
	b = Append2(append(b, '-'), month)
	return Append2(append(b, '-'), day)
}
