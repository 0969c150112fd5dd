package jtime

import (
	"math"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

const (
	minSecond = -31_557_014_167_219_200
	maxSecond = 31_556_889_864_403_199
)

// Instant is a moment, counted from 1970-01-01T00:00:00Z.
type Instant struct {
	second int64
	nano   int32
}

// The constants of Instant.
var (
	MinInstant = Instant{second: minSecond}
	MaxInstant = Instant{maxSecond, nanosPerSecond - 1}
)

// Now reads the clock.
func Now() Instant {
	now := time.Now()
	return Instant{now.Unix(), int32(now.Nanosecond())}
}

var started = time.Now()

// NanoTime is System.nanoTime.
func NanoTime() int64 { return int64(time.Since(started)) }

// NowIn reads the clock in a zone.
func NowIn(zone Zone) ZonedDateTime { return Now().in(zone) }

// InstantOf is Instant.ofEpochSecond.
func InstantOf(second, nanos int64) (Instant, error) {
	d, err := DurationOfSeconds(second, nanos)
	if err == nil && (d.second < minSecond || d.second > maxSecond) {
		err = errInstantRange
	}
	return Instant(d), err
}

// InstantOfMilli is Instant.ofEpochMilli.
func InstantOfMilli(milli int64) Instant { return Instant(DurationOfMillis(milli)) }

// EpochSecond is getEpochSecond.
func (i Instant) EpochSecond() int64 { return i.second }

// Nano is getNano.
func (i Instant) Nano() int32 { return i.nano }

// EpochMilli is toEpochMilli.
func (i Instant) EpochMilli() (int64, error) {
	milli := int64(i.nano / nanosPerMilli)
	if i.second < 0 && i.nano > 0 {
		return scaleExact(i.second+1, 1000, milli-1000)
	}
	return scaleExact(i.second, 1000, milli)
}

func (i Instant) in(zone Zone) ZonedDateTime {
	offset := zone.offsetAt(i.second)
	return ZonedDateTime{localAt(i.second+int64(offset), int64(i.nano)), zone, offset}
}

// AtZone is atZone.
func (i Instant) AtZone(zone Zone) (ZonedDateTime, error) {
	t := i.in(zone)
	_, err := DateOfEpochDay(t.Local.Date.day)
	return t, err
}

// Plus adds n units.
func (i Instant) Plus(n int64, unit Unit) (Instant, error) {
	d, err := Duration(i).Plus(n, unit)
	if err != nil {
		return i, err
	}
	return InstantOf(d.second, int64(d.nano))
}

// Minus subtracts n units.
func (i Instant) Minus(n int64, unit Unit) (Instant, error) {
	if n == math.MinInt64 {
		return minusLeast(i, unit)
	}
	return i.Plus(-n, unit)
}

// DurationUntil is Duration.between.
func (i Instant) DurationUntil(end Instant) Duration {
	second, nano := end.second-i.second, end.nano-i.nano
	if nano < 0 {
		second, nano = second-1, nano+nanosPerSecond
	}
	return Duration{second, nano}
}

// Until counts the whole units from i to end.
func (i Instant) Until(end Instant, unit Unit) (int64, error) {
	second, nanos := i.DurationUntil(end).signed()
	switch {
	case unit > Days:
		return 0, errUnit
	case unit >= Seconds:
		return second / (units[unit].length / nanosPerSecond), nil
	case unit == Millis: // Java 17 subtracts the truncated instants.
		from, err := i.EpochMilli()
		if err != nil {
			return 0, err
		}
		to, err := end.EpochMilli()
		if err != nil {
			return 0, err
		}
		return addExact(to, negate(from))
	}
	total, err := scaleExact(second, nanosPerSecond, nanos)
	return unit.count(total), err
}

// With sets a field.
func (i Instant) With(f Field, value int64) (Instant, error) {
	switch {
	case !instantFields.has(f) && (f.allows(value) || f >= DayOfQuarter):
		return i, f.unsupported()
	case !f.allows(value):
		return i, f.invalid()
	case f == InstantSeconds:
		return InstantOf(value, int64(i.nano))
	}
	return InstantOf(i.second, value*units[timeFieldUnits[f]].length)
}

// Truncate is truncatedTo.
func (i Instant) Truncate(unit Unit) (Instant, error) {
	t, err := localAt(i.second, int64(i.nano)).Truncate(unit)
	return t.Instant(UTC), err
}

// Before reports whether i is earlier than other.
func (i Instant) Before(other Instant) bool {
	return i.second < other.second || i.second == other.second && i.nano < other.nano
}

// After reports whether i is later than other.
func (i Instant) After(other Instant) bool { return other.Before(i) }

// Compare is compareTo.
func (i Instant) Compare(other Instant) int32 { return Duration(i).Compare(Duration(other)) }

// Hash is hashCode.
func (i Instant) Hash() int32 { return Duration(i).Hash() }

// Temporal returns i as a TemporalAccessor.
func (i Instant) Temporal() Temporal {
	return Temporal{local: localAt(i.second, int64(i.nano)), has: instantFields}
}

// Text is toString.
func (i Instant) Text(mem *udf.Arena) string { return mem.String(i.appendTo(mem.Bytes(38))) }

func (i Instant) appendTo(b []byte) []byte {
	return append(localAt(i.second, int64(i.nano)).appendTo(b, true), 'Z')
}

// LocalIn is LocalDateTime.ofInstant.
func (i Instant) LocalIn(zone Zone) (LocalDateTime, error) {
	t, err := i.AtZone(zone)
	return t.Local, err
}
