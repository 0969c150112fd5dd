package jtime

import (
	"cmp"
	"math"

	"github.com/udfgen/udfgen/runtime/udf"
)

// LocalTime is a time of day. The zero value is midnight.
type LocalTime struct{ nanos int64 }

// The constants of LocalTime.
var (
	Midnight = LocalTime{}
	Noon     = LocalTime{12 * nanosPerHour}
	MaxTime  = LocalTime{nanosPerDay - 1}
)

// TimeOf is LocalTime.of.
func TimeOf(hour, minute, second, nano int32) (LocalTime, error) {
	return timeOf(int64(hour), int64(minute), int64(second), int64(nano))
}

func timeOf(hour, minute, second, nano int64) (LocalTime, error) {
	switch {
	case uint64(hour) > 23:
		return Midnight, HourOfDay.invalid()
	case uint64(minute) > 59:
		return Midnight, MinuteOfHour.invalid()
	case uint64(second) > 59:
		return Midnight, SecondOfMinute.invalid()
	case uint64(nano) >= nanosPerSecond:
		return Midnight, NanoOfSecond.invalid()
	}
	return LocalTime{((hour*60+minute)*60+second)*nanosPerSecond + nano}, nil
}

// Clock returns the hour, the minute and the second.
func (t LocalTime) Clock() (hour, minute, second int64) {
	s := uint32(uint64(t.nanos) / nanosPerSecond)
	hours, minutes := s/3600, s/60
	return int64(hours), int64(minutes - 60*hours), int64(s - 60*minutes)
}

// Hour returns the hour of the day.
func (t LocalTime) Hour() int32 { return int32(uint64(t.nanos) / nanosPerHour) }

// Minute returns the minute of the hour.
func (t LocalTime) Minute() int32 { return int32(uint64(t.nanos) / nanosPerMinute % 60) }

// Second returns the second of the minute.
func (t LocalTime) Second() int32 { return t.SecondOfDay() % 60 }

// Nano returns the nanosecond of the second.
func (t LocalTime) Nano() int32 { return int32(uint64(t.nanos) % nanosPerSecond) }

// SecondOfDay returns the seconds since midnight.
func (t LocalTime) SecondOfDay() int32 { return int32(uint64(t.nanos) / nanosPerSecond) }

// NanoOfDay returns the nanoseconds since midnight.
func (t LocalTime) NanoOfDay() int64 { return t.nanos }

// Plus adds n units, wrapping around midnight.
func (t LocalTime) Plus(n int64, unit Unit) (LocalTime, error) {
	if unit >= Days {
		return t, errUnit
	}
	_, nanos := unit.split(n)
	return LocalTime{floorMod(t.nanos+nanos, nanosPerDay)}, nil
}

// Minus subtracts n units.
func (t LocalTime) Minus(n int64, unit Unit) (LocalTime, error) {
	if n == math.MinInt64 {
		return minusLeast(t, unit)
	}
	return t.Plus(-n, unit)
}

// Until counts the whole units from t to end.
func (t LocalTime) Until(end LocalTime, unit Unit) (int64, error) {
	if unit >= Days {
		return 0, errUnit
	}
	return unit.count(end.nanos - t.nanos), nil
}

// Truncate is truncatedTo.
func (t LocalTime) Truncate(unit Unit) (LocalTime, error) {
	if unit > Days {
		return t, errUnit
	}
	return LocalTime{unit.count(t.nanos) * units[unit].length}, nil
}

// timeFieldUnits gives the unit that each of timeFields counts.
var timeFieldUnits = [...]Unit{
	Nanos, Nanos, Micros, Micros, Millis, Millis, Seconds, Seconds,
	Minutes, Minutes, Hours, Hours, Hours, Hours, HalfDays,
}

// get returns one of timeFields.
func (t LocalTime) get(f Field) int64 {
	switch f {
	case NanoOfSecond, MicroOfSecond, MilliOfSecond:
		return timeFieldUnits[f].count(int64(t.Nano()))
	case SecondOfMinute:
		return int64(t.Second())
	case MinuteOfHour:
		return int64(t.Minute())
	case HourOfAmPm:
		return int64(t.Hour() % 12)
	case ClockHourOfAmPm:
		return int64((t.Hour()+11)%12 + 1)
	case ClockHourOfDay:
		return int64((t.Hour()+23)%24 + 1)
	}
	return timeFieldUnits[f].count(t.nanos)
}

// With sets a field.
func (t LocalTime) With(f Field, value int64) (LocalTime, error) {
	switch {
	case !f.allows(value):
		return t, f.invalid()
	case !timeFields.has(f):
		return t, f.unsupported()
	case f == ClockHourOfAmPm:
		f, value = HourOfAmPm, value%12
	case f == ClockHourOfDay:
		f, value = HourOfDay, value%24
	}
	unit := timeFieldUnits[f]
	if unit < Seconds { // These replace the whole fraction.
		t.nanos = unit.count(t.nanos) * units[unit].length
	}
	return LocalTime{t.nanos + (value-t.get(f))*units[unit].length}, nil
}

// Before reports whether t is earlier than other.
func (t LocalTime) Before(other LocalTime) bool { return t.nanos < other.nanos }

// After reports whether t is later than other.
func (t LocalTime) After(other LocalTime) bool { return t.nanos > other.nanos }

// Compare is compareTo.
func (t LocalTime) Compare(other LocalTime) int32 { return int32(cmp.Compare(t.nanos, other.nanos)) }

// Hash is hashCode.
func (t LocalTime) Hash() int32 { return longHash(t.nanos) }

// Temporal returns t as a TemporalAccessor.
func (t LocalTime) Temporal() Temporal {
	return Temporal{local: LocalDateTime{Time: t}, has: timeFields}
}

// Text is toString.
func (t LocalTime) Text(mem *udf.Arena) string { return mem.String(t.appendTo(mem.Bytes(18), false)) }

func (t LocalTime) appendTo(b []byte, alwaysSeconds bool) []byte {
	b = t.appendWhole(b)
	switch nano := int64(t.Nano()); {
	case t.nanos%nanosPerMinute == 0 && !alwaysSeconds:
		return b[:len(b)-len(":00")]
	case nano == 0:
		return b
	case nano%nanosPerMilli == 0:
		return AppendPadded(append(b, '.'), nano/nanosPerMilli, 3)
	case nano%nanosPerMicro == 0:
		return AppendPadded(append(b, '.'), nano/nanosPerMicro, 6)
	default:
		return AppendPadded(append(b, '.'), nano, 9)
	}
}

// appendWhole writes HH:mm:ss.
func (t LocalTime) appendWhole(b []byte) []byte {
	hour, minute, second := t.Clock()
	return Append2(append(Append2(append(Append2(b, hour), ':'), minute), ':'), second)
}

// TimeOfDay is ofSecondOfDay or ofNanoOfDay.
func TimeOfDay(f Field, value int64) (LocalTime, error) { return Midnight.With(f, value) }
