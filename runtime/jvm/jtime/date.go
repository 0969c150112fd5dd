package jtime

import (
	"cmp"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Date is a java.util.Date, or one of its subclasses in java.sql.
type Date struct {
	milli int64
	// nano is a Timestamp's nanoseconds past the millisecond.
	nano  int32
	class DateClass
}

// DateClass is the class of a Date.
type DateClass uint8

// java.util.Date and its subclasses.
const (
	UtilDate DateClass = iota
	SQLDate
	SQLTimestamp
)

// At is the constructor that takes milliseconds.
func (c DateClass) At(milli int64) Date { return Date{milli: milli, class: c} }

// Of is the deprecated constructor: the year counts from 1900 and the month
// from 0, and any field may overflow.
func (c DateClass) Of(local *time.Location, year, month, day, hour, minute, second int32) Date {
	clock := ((int64(hour)*60+int64(minute))*60 + int64(second)) * 1000
	days := hybridDay(int64(year+1900), int64(month)+1, int64(day)+floorDiv(clock, millisPerDay))
	return c.At(DefaultTimeZone(local).instant(days*millisPerDay + floorMod(clock, millisPerDay)))
}

// CurrentTimeMillis is System.currentTimeMillis.
func CurrentTimeMillis() int64 { return time.Now().UnixMilli() }

var errMilliRange = illegalArgument("java.lang.ArithmeticException: long overflow")

// UtilDateFrom is java.util.Date.from.
func UtilDateFrom(i Instant) (Date, error) {
	milli, err := i.EpochMilli()
	if err != nil {
		return Date{}, errMilliRange
	}
	return Date{milli: milli}, nil
}

// Time is getTime.
func (d Date) Time() int64 { return d.milli }

// WithTime returns what setTime makes of d.
func (d Date) WithTime(milli int64) Date { return d.class.At(milli) }

// Nanos is Timestamp.getNanos.
func (d Date) Nanos() int32 { return int32(floorMod(d.milli, 1000))*nanosPerMilli + d.nano }

var (
	errNoInstant = jvm.UnsupportedOperationException.New("")
	errNoClock   = illegalArgument("")
)

// Instant is toInstant for a Date that is no java.sql.Date.
func (d Date) Instant() Instant { return Instant{floorDiv(d.milli, 1000), d.Nanos()} }

// ToInstant is toInstant.
func (d Date) ToInstant() (Instant, error) {
	if d.class == SQLDate {
		return Instant{}, errNoInstant
	}
	return d.Instant(), nil
}

// wall returns the day and the time that d shows in the default zone.
func (d Date) wall(local *time.Location) LocalDateTime {
	t := localAtMilli(DefaultTimeZone(local).wall(d.milli))
	t.Time.nanos += int64(d.nano)
	return t
}

// Year is getYear, which counts from 1900.
func (d Date) Year(local *time.Location) int32 {
	year, _, _ := hybridCivil(d.wall(local).Date.day)
	return int32(yearOfEra(year) - 1900)
}

// Month is getMonth, which counts from 0.
func (d Date) Month(local *time.Location) int32 {
	_, month, _ := hybridCivil(d.wall(local).Date.day)
	return int32(month - 1)
}

// DayOfMonth is getDate.
func (d Date) DayOfMonth(local *time.Location) int32 {
	_, _, day := hybridCivil(d.wall(local).Date.day)
	return int32(day)
}

// Day is getDay, which counts from 0 on Sunday.
func (d Date) Day(local *time.Location) int32 { return int32(d.wall(local).Date.Weekday() % 7) }

// Clock returns the time of day.
func (d Date) Clock(local *time.Location) LocalTime { return d.wall(local).Time }

// ClockField is getHours, getMinutes or getSeconds, which a java.sql.Date lacks.
func (d Date) ClockField(local *time.Location, f Field) (int32, error) {
	if d.class == SQLDate {
		return 0, errNoClock
	}
	return int32(d.Clock(local).get(f)), nil
}

// TimezoneOffset is getTimezoneOffset, in minutes west of Greenwich.
func (d Date) TimezoneOffset(local *time.Location) int32 {
	return -DefaultTimeZone(local).Offset(d.milli) / 60_000
}

// Compare is compareTo. Only a Timestamp looks past the millisecond.
func (d Date) Compare(other Date) int32 {
	if d.milli == other.milli && d.class == SQLTimestamp {
		return int32(cmp.Compare(d.nano, other.nano))
	}
	return int32(cmp.Compare(d.milli, other.milli))
}

// Equals is equals. A Timestamp equals only another.
func (d Date) Equals(other Date) bool {
	return d == other || d.milli == other.milli && d.class != SQLTimestamp
}

// Hash is hashCode.
func (d Date) Hash() int32 { return longHash(d.milli) }

// Text is toString.
func (d Date) Text(mem *udf.Arena, local *time.Location) (string, error) {
	if d.class != UtilDate {
		return d.SQLText(mem, local), nil
	}
	return NewSimpleDateFormat(utilDatePattern, DefaultTimeZone(local)).Format(mem, d)
}

var utilDatePattern = Must(CompileSimplePattern("EEE MMM dd HH:mm:ss zzz y"))
