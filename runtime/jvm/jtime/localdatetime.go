package jtime

import (
	"math"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// LocalDateTime is a date and a time without a zone.
type LocalDateTime struct {
	Date LocalDate
	Time LocalTime
}

// DateTimeOf is LocalDateTime.of.
func DateTimeOf(year, month, day, hour, minute, second, nano int32) (LocalDateTime, error) {
	date, err := DateOf(year, month, day)
	if err != nil {
		return LocalDateTime{}, err
	}
	return date.AtTime(hour, minute, second, nano)
}

// DateTimeOfEpochSecond is LocalDateTime.ofEpochSecond.
func DateTimeOfEpochSecond(second int64, nano int32, offset Zone) (LocalDateTime, error) {
	if !NanoOfSecond.allows(int64(nano)) {
		return LocalDateTime{}, NanoOfSecond.invalid()
	}
	t := localAt(second+int64(offset.offset), int64(nano))
	_, err := DateOfEpochDay(t.Date.day)
	return t, err
}

// localAt splits the seconds of a wall clock since 1970.
func localAt(second, nano int64) LocalDateTime {
	day := floorDiv(second, secondsPerDay)
	return LocalDateTime{LocalDate{day}, LocalTime{(second-day*secondsPerDay)*nanosPerSecond + nano}}
}

// localAtMilli splits the milliseconds of a wall clock since 1970.
func localAtMilli(milli int64) LocalDateTime {
	day := floorDiv(milli, millisPerDay)
	return LocalDateTime{LocalDate{day}, LocalTime{(milli - day*millisPerDay) * nanosPerMilli}}
}

func (t LocalDateTime) wallSecond() int64 {
	return t.Date.day*secondsPerDay + int64(t.Time.SecondOfDay())
}

func (t LocalDateTime) wallMilli() int64 {
	return t.Date.day*millisPerDay + t.Time.nanos/nanosPerMilli
}

// EpochSecond is toEpochSecond.
func (t LocalDateTime) EpochSecond(offset Zone) int64 { return t.wallSecond() - int64(offset.offset) }

// Instant is toInstant.
func (t LocalDateTime) Instant(offset Zone) Instant {
	return Instant{t.EpochSecond(offset), t.Time.Nano()}
}

// Plus adds n units.
func (t LocalDateTime) Plus(n int64, unit Unit) (LocalDateTime, error) {
	if unit >= Days {
		date, err := t.Date.Plus(n, unit)
		return date.At(t.Time), err
	}
	days, nanos := unit.split(n)
	if unit == HalfDays { // Java 17 counts one day for every 256 of them.
		days, nanos = n/256, n%256*units[unit].length
	}
	nanos += t.Time.nanos
	date, err := t.Date.PlusDays(days + floorDiv(nanos, nanosPerDay))
	return date.At(LocalTime{floorMod(nanos, nanosPerDay)}), err
}

// Minus subtracts n units.
func (t LocalDateTime) Minus(n int64, unit Unit) (LocalDateTime, error) {
	if n == math.MinInt64 {
		return minusLeast(t, unit)
	}
	return t.Plus(-n, unit)
}

// Until counts the whole units from t to end.
func (t LocalDateTime) Until(end LocalDateTime, unit Unit) (int64, error) {
	days, nanos := end.Date.day-t.Date.day, end.Time.nanos-t.Time.nanos
	if days > 0 && nanos < 0 {
		days, nanos = days-1, nanos+nanosPerDay
	} else if days < 0 && nanos > 0 {
		days, nanos = days+1, nanos-nanosPerDay
	}
	if unit >= Days {
		return t.Date.Until(LocalDate{t.Date.day + days}, unit)
	}
	return scaleExact(days, unit.count(nanosPerDay), unit.count(nanos))
}

// Truncate is truncatedTo.
func (t LocalDateTime) Truncate(unit Unit) (LocalDateTime, error) {
	clock, err := t.Time.Truncate(unit)
	return t.Date.At(clock), err
}

// Java 17 sets this one field by returning a bare date.
var errWeekYear = jvm.ClassCastException.New("class java.time.LocalDate cannot be cast to class java.time.LocalDateTime")

// With sets a field.
func (t LocalDateTime) With(f Field, value int64) (LocalDateTime, error) {
	if timeFields.has(f) {
		clock, err := t.Time.With(f, value)
		return t.Date.At(clock), err
	}
	date, err := t.Date.With(f, value)
	if f.kind() == WeekYear && err == nil && date != t.Date {
		err = errWeekYear
	}
	return date.At(t.Time), err
}

// Before reports whether t is earlier than other.
func (t LocalDateTime) Before(other LocalDateTime) bool {
	return t.Date.Before(other.Date) || t.Date == other.Date && t.Time.Before(other.Time)
}

// After reports whether t is later than other.
func (t LocalDateTime) After(other LocalDateTime) bool { return other.Before(t) }

// Compare is compareTo.
func (t LocalDateTime) Compare(other LocalDateTime) int32 {
	if t.Date != other.Date {
		return t.Date.Compare(other.Date)
	}
	return t.Time.Compare(other.Time)
}

// Hash is hashCode.
func (t LocalDateTime) Hash() int32 { return t.Date.Hash() ^ t.Time.Hash() }

// Temporal returns t as a TemporalAccessor.
func (t LocalDateTime) Temporal() Temporal { return Temporal{local: t, has: dateFields | timeFields} }

// Text is toString.
func (t LocalDateTime) Text(mem *udf.Arena) string {
	return mem.String(t.appendTo(mem.Bytes(36), false))
}

func (t LocalDateTime) appendTo(b []byte, alwaysSeconds bool) []byte {
	return t.Time.appendTo(append(t.Date.appendTo(b), 'T'), alwaysSeconds)
}
