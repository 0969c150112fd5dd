package jtime

import (
	"fmt"
	"math"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// Field is a TemporalField. Its low byte is one of the constants, and the high
// byte of a field from [WeekFields] holds the definition of the week.
type Field uint16

// The members of ChronoField, then of IsoFields, then of WeekFields.
const (
	NanoOfSecond Field = iota
	NanoOfDay
	MicroOfSecond
	MicroOfDay
	MilliOfSecond
	MilliOfDay
	SecondOfMinute
	SecondOfDay
	MinuteOfHour
	MinuteOfDay
	HourOfAmPm
	ClockHourOfAmPm
	HourOfDay
	ClockHourOfDay
	AmPmOfDay
	DayOfWeek
	AlignedDayOfWeekInMonth
	AlignedDayOfWeekInYear
	DayOfMonth
	DayOfYear
	EpochDay
	AlignedWeekOfMonth
	AlignedWeekOfYear
	MonthOfYear
	ProlepticMonth
	YearOfEra
	ProlepticYear
	Era
	InstantSeconds
	OffsetSeconds

	DayOfQuarter
	QuarterOfYear
	ISOWeek
	ISOWeekYear

	LocalDayOfWeek
	WeekOfMonth
	WeekOfYear
	WeekOfWeekYear
	WeekYear

	fieldCount
)

// fieldSet has a bit for each constant of Field.
type fieldSet uint64

const (
	timeFields    fieldSet = 1<<DayOfWeek - 1
	instantFields fieldSet = 1<<InstantSeconds | 1<<NanoOfSecond | 1<<MicroOfSecond | 1<<MilliOfSecond
	yearFields    fieldSet = 1<<YearOfEra | 1<<ProlepticYear | 1<<Era
	monthFields   fieldSet = 1<<MonthOfYear | 1<<QuarterOfYear
	allFields     fieldSet = 1<<fieldCount - 1
	dateFields             = allFields &^ (timeFields | 1<<InstantSeconds | 1<<OffsetSeconds)
	longFields    fieldSet = 1<<NanoOfDay | 1<<MicroOfDay | 1<<EpochDay | 1<<ProlepticMonth | 1<<InstantSeconds
)

func (s fieldSet) has(f Field) bool { return s>>(f&63)&1 != 0 }

func (s fieldSet) hasAll(other fieldSet) bool { return s&other == other }

type fieldInfo struct {
	name                 string
	min, max             int64
	invalid, unsupported error
}

func describe(name string, low, high int64) fieldInfo {
	return fieldInfo{
		name: name, min: low, max: high,
		invalid:     jvm.DateTimeException.New(fmt.Sprintf("Invalid value for %s (valid values %d - %d)", name, low, high)),
		unsupported: jvm.UnsupportedTemporalTypeException.New("Unsupported field: " + name),
	}
}

var fields = [fieldCount]fieldInfo{
	NanoOfSecond:            describe("NanoOfSecond", 0, nanosPerSecond-1),
	NanoOfDay:               describe("NanoOfDay", 0, nanosPerDay-1),
	MicroOfSecond:           describe("MicroOfSecond", 0, 999_999),
	MicroOfDay:              describe("MicroOfDay", 0, nanosPerDay/nanosPerMicro-1),
	MilliOfSecond:           describe("MilliOfSecond", 0, 999),
	MilliOfDay:              describe("MilliOfDay", 0, millisPerDay-1),
	SecondOfMinute:          describe("SecondOfMinute", 0, 59),
	SecondOfDay:             describe("SecondOfDay", 0, secondsPerDay-1),
	MinuteOfHour:            describe("MinuteOfHour", 0, 59),
	MinuteOfDay:             describe("MinuteOfDay", 0, 24*60-1),
	HourOfAmPm:              describe("HourOfAmPm", 0, 11),
	ClockHourOfAmPm:         describe("ClockHourOfAmPm", 1, 12),
	HourOfDay:               describe("HourOfDay", 0, 23),
	ClockHourOfDay:          describe("ClockHourOfDay", 1, 24),
	AmPmOfDay:               describe("AmPmOfDay", 0, 1),
	DayOfWeek:               describe("DayOfWeek", 1, 7),
	AlignedDayOfWeekInMonth: describe("AlignedDayOfWeekInMonth", 1, 7),
	AlignedDayOfWeekInYear:  describe("AlignedDayOfWeekInYear", 1, 7),
	DayOfMonth:              describe("DayOfMonth", 1, 31),
	DayOfYear:               describe("DayOfYear", 1, 366),
	EpochDay:                describe("EpochDay", minDay, maxDay),
	AlignedWeekOfMonth:      describe("AlignedWeekOfMonth", 1, 5),
	AlignedWeekOfYear:       describe("AlignedWeekOfYear", 1, 53),
	MonthOfYear:             describe("MonthOfYear", 1, 12),
	ProlepticMonth:          describe("ProlepticMonth", -12*maxYear, 12*maxYear+11),
	YearOfEra:               describe("YearOfEra", 1, maxYear+1),
	ProlepticYear:           describe("Year", -maxYear, maxYear),
	Era:                     describe("Era", 0, 1),
	InstantSeconds:          describe("InstantSeconds", math.MinInt64, math.MaxInt64),
	OffsetSeconds:           describe("OffsetSeconds", -maxOffset, maxOffset),
	DayOfQuarter:            describe("DayOfQuarter", 1, 92),
	QuarterOfYear:           describe("QuarterOfYear", 1, 4),
	ISOWeek:                 describe("WeekOfWeekBasedYear", 1, 53),
	ISOWeekYear:             describe("WeekBasedYear", -maxYear, maxYear),
	LocalDayOfWeek:          describe("DayOfWeek", 1, 7),
	WeekOfMonth:             describe("WeekOfMonth", 0, 6),
	WeekOfYear:              describe("WeekOfYear", 0, 54),
	WeekOfWeekYear:          describe("WeekOfWeekBasedYear", 1, 53),
	WeekYear:                describe("WeekBasedYear", -maxYear, maxYear),
}

func (f Field) kind() Field { return f & 0xff }

func (f Field) weeks() WeekFields {
	if f < 1<<8 {
		return ISOWeeks
	}
	return WeekFields(f >> 8)
}

func (f Field) allows(value int64) bool {
	info := &fields[f.kind()]
	return info.min <= value && value <= info.max
}

func (f Field) invalid() error { return fields[f.kind()].invalid }

func (f Field) unsupported() error { return fields[f.kind()].unsupported }

// Unit is a TemporalUnit.
type Unit uint8

// The members of ChronoUnit, then IsoFields.QUARTER_YEARS.
const (
	Nanos Unit = iota
	Micros
	Millis
	Seconds
	Minutes
	Hours
	HalfDays
	Days
	Weeks
	Months
	Years
	Decades
	Centuries
	Millennia
	Quarters
)

// units gives a unit's length in nanoseconds up to Days, and in months from
// Months on.
var units = [...]struct {
	name   string
	length int64
}{
	{"Nanos", 1},
	{"Micros", nanosPerMicro},
	{"Millis", nanosPerMilli},
	{"Seconds", nanosPerSecond},
	{"Minutes", nanosPerMinute},
	{"Hours", nanosPerHour},
	{"HalfDays", 12 * nanosPerHour},
	{"Days", nanosPerDay},
	{"Weeks", 7 * nanosPerDay},
	{"Months", 1},
	{"Years", 12},
	{"Decades", 120},
	{"Centuries", 1200},
	{"Millennia", 12_000},
	{"QuarterYears", 3},
}

func (u Unit) String() string { return units[u].name }

// Duration is getDuration. A month is a twelfth of the mean year.
func (u Unit) Duration() Duration {
	if u >= Months {
		return Duration{second: units[u].length * cycleSeconds / (400 * 12)}
	}
	return Duration{units[u].length / nanosPerSecond, int32(units[u].length % nanosPerSecond)}
}

// count divides nanoseconds by a unit up to Days. A constant divisor is several
// times as fast as one from the table.
func (u Unit) count(nanos int64) int64 {
	switch u {
	case Millis:
		return nanos / nanosPerMilli
	case Seconds:
		return nanos / nanosPerSecond
	case Minutes:
		return nanos / nanosPerMinute
	case Hours:
		return nanos / nanosPerHour
	case Days:
		return nanos / nanosPerDay
	default:
		return nanos / units[u].length
	}
}

// split turns n units, up to Days, into days and nanoseconds of n's sign.
func (u Unit) split(n int64) (days, nanos int64) {
	length := units[u].length
	if -100_000 < n && n < 100_000 { // The product cannot overflow.
		nanos = n * length
		return nanos / nanosPerDay, nanos % nanosPerDay
	}
	perDay := u.count(nanosPerDay)
	return n / perDay, n % perDay * length
}
