package jtime

import (
	"cmp"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Month is a java.time.Month.
type Month int32

// The months of the year.
const (
	January Month = iota + 1
	February
	March
	April
	May
	June
	July
	August
	September
	October
	November
	December
)

// MonthOf is Month.of.
func MonthOf(n int32) (Month, error) {
	if n < 1 || n > 12 {
		return 0, MonthOfYear.invalid()
	}
	return Month(n), nil
}

// Plus returns the month that many months later.
func (m Month) Plus(months int64) Month { return Month(floorMod(int64(m)-1+months%12, 12) + 1) }

// Minus returns the month that many months earlier.
func (m Month) Minus(months int64) Month { return m.Plus(-(months % 12)) }

func sampleYear(leap bool) int64 {
	if leap {
		return 2000
	}
	return 2001
}

// Length returns the month's days.
func (m Month) Length(leap bool) int32 { return int32(monthLength(sampleYear(leap), int64(m))) }

// FirstDayOfYear returns the day of the year on which the month starts.
func (m Month) FirstDayOfYear(leap bool) int32 {
	return LocalDate{epochDay(sampleYear(leap), int64(m), 1)}.DayOfYear()
}

// FirstOfQuarter returns the first month of m's quarter.
func (m Month) FirstOfQuarter() Month { return m - (m-1)%3 }

// Temporal returns m as a TemporalAccessor.
func (m Month) Temporal() Temporal { return Temporal{has: monthFields, month: int8(m)} }

// Year is a java.time.Year.
type Year int32

// YearOf is Year.of.
func YearOf(n int64) (Year, error) {
	if !ProlepticYear.allows(n) {
		return 0, ProlepticYear.invalid()
	}
	return Year(n), nil
}

// IsLeap reports whether a Gregorian year has 366 days.
func IsLeap(year int64) bool { return isLeap(year) }

// Length returns the year's days.
func (y Year) Length() int32 { return int32(yearLength(int64(y))) }

// Temporal returns y as a TemporalAccessor.
func (y Year) Temporal() Temporal { return Temporal{has: yearFields, year: int32(y)} }

// Text is toString.
func (y Year) Text(mem *udf.Arena) string {
	return mem.String(appendSigned(mem.Bytes(10), int64(y), 1))
}

// YearMonth is a month of a year.
type YearMonth struct{ months int64 } // Since January of year 0.

// YearMonthOf is YearMonth.of.
func YearMonthOf(year, month int32) (YearMonth, error) {
	_, err := DateOf(year, month, 1)
	return YearMonth{12*int64(year) + int64(month) - 1}, err
}

func (m YearMonth) split() (year, month int64) {
	year = floorDiv(m.months, 12)
	return year, m.months - 12*year + 1
}

// Year is getYear.
func (m YearMonth) Year() int32 { return int32(floorDiv(m.months, 12)) }

// Month is getMonth.
func (m YearMonth) Month() Month { return Month(floorMod(m.months, 12) + 1) }

// Length returns the month's days.
func (m YearMonth) Length() int32 { return int32(monthLength(m.split())) }

// HasDay is isValidDay.
func (m YearMonth) HasDay(day int32) bool { return day >= 1 && day <= m.Length() }

// AtDay is atDay.
func (m YearMonth) AtDay(day int32) (LocalDate, error) {
	year, month := m.split()
	return dateOf(year, month, int64(day))
}

// LastDay is atEndOfMonth.
func (m YearMonth) LastDay() LocalDate {
	year, month := m.split()
	return LocalDate{epochDay(year, month, monthLength(year, month))}
}

// Plus adds n units.
func (m YearMonth) Plus(n int64, unit Unit) (YearMonth, error) {
	if unit < Months {
		return m, errUnit
	}
	if abs(n)>>40 != 0 { // Far out of range, so only the class of the error is open.
		if _, err := scaleExact(n, max(units[unit].length/12, 1), 0); err != nil {
			return m, err
		}
		return m, ProlepticYear.invalid()
	}
	m.months += n * units[unit].length
	if !ProlepticMonth.allows(m.months) {
		return m, ProlepticYear.invalid()
	}
	return m, nil
}

// Minus subtracts n units.
func (m YearMonth) Minus(n int64, unit Unit) (YearMonth, error) { return m.Plus(negate(n), unit) }

// Until counts the whole units from m to end.
func (m YearMonth) Until(end YearMonth, unit Unit) (int64, error) {
	if unit < Months {
		return 0, errUnit
	}
	return (end.months - m.months) / units[unit].length, nil
}

// monthField returns a field that a year and a month decide.
func monthField(f Field, year, month int64) int64 {
	switch f {
	case MonthOfYear:
		return month
	case QuarterOfYear:
		return (month + 2) / 3
	case ProlepticMonth:
		return 12*year + month - 1
	case YearOfEra:
		return yearOfEra(year)
	case Era:
		return era(year)
	}
	return year
}

// With sets a field.
func (m YearMonth) With(f Field, value int64) (YearMonth, error) {
	if !f.allows(value) {
		return m, f.invalid()
	}
	year, month := m.split()
	switch f {
	case MonthOfYear, ProlepticMonth:
		return m.Plus(value-monthField(f, year, month), Months)
	case QuarterOfYear:
		return m.Plus(value-monthField(f, year, month), Quarters)
	case ProlepticYear:
		return m.Plus(value-year, Years)
	case YearOfEra:
		return m.Plus(yearIn(era(year), value)-year, Years)
	case Era:
		return m.Plus(yearIn(value, yearOfEra(year))-year, Years)
	}
	return m, f.unsupported()
}

// yearIn is the inverse of era and yearOfEra.
func yearIn(era, year int64) int64 {
	if era == 0 {
		return 1 - year
	}
	return year
}

// Before reports whether m is earlier than other.
func (m YearMonth) Before(other YearMonth) bool { return m.months < other.months }

// After reports whether m is later than other.
func (m YearMonth) After(other YearMonth) bool { return m.months > other.months }

// Compare is compareTo.
func (m YearMonth) Compare(other YearMonth) int32 {
	return cmp.Or(m.Year()-other.Year(), int32(m.Month()-other.Month()))
}

// Hash is hashCode.
func (m YearMonth) Hash() int32 { return m.Year() ^ int32(m.Month())<<27 }

// Temporal returns m as a TemporalAccessor.
func (m YearMonth) Temporal() Temporal {
	return Temporal{has: yearFields | monthFields | 1<<ProlepticMonth, year: m.Year(), month: int8(m.Month())}
}

// Text is toString.
func (m YearMonth) Text(mem *udf.Arena) string {
	year, month := m.split()
	return mem.String(Append2(append(appendSigned(mem.Bytes(13), year, 4), '-'), month))
}

// MonthDay is a day of a month in any year.
type MonthDay struct {
	Month Month
	Day   int32
}

// MonthDayOf is MonthDay.of.
func MonthDayOf(month, day int32) (MonthDay, error) {
	_, err := dateOf(sampleYear(true), int64(month), int64(day))
	return MonthDay{Month(month), day}, err
}

// AtYear is atYear, which moves 29 February back in a common year.
func (d MonthDay) AtYear(year int32) (LocalDate, error) {
	return clampedDate(int64(year), int64(d.Month), int64(d.Day))
}

// OccursIn is isValidYear.
func (d MonthDay) OccursIn(year int32) bool { return d.Day <= d.Month.Length(isLeap(int64(year))) }

// Before reports whether d is earlier than other.
func (d MonthDay) Before(other MonthDay) bool { return d.Compare(other) < 0 }

// After reports whether d is later than other.
func (d MonthDay) After(other MonthDay) bool { return d.Compare(other) > 0 }

// Compare is compareTo.
func (d MonthDay) Compare(other MonthDay) int32 {
	return cmp.Or(int32(d.Month-other.Month), d.Day-other.Day)
}

// Hash is hashCode.
func (d MonthDay) Hash() int32 { return int32(d.Month)<<6 + d.Day }

// Temporal returns d as a TemporalAccessor.
func (d MonthDay) Temporal() Temporal {
	return Temporal{has: monthFields | 1<<DayOfMonth, month: int8(d.Month), day: int8(d.Day)}
}

// Text is toString.
func (d MonthDay) Text(mem *udf.Arena) string {
	b := Append2(append(mem.Bytes(7), "--"...), int64(d.Month))
	return mem.String(Append2(append(b, '-'), int64(d.Day)))
}
