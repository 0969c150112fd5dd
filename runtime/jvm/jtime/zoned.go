package jtime

import (
	"cmp"
	"math"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// ZonedDateTime is a date and a time in a zone. An OffsetDateTime is one whose
// zone is an offset.
type ZonedDateTime struct {
	Local  LocalDateTime
	zone   Zone
	offset int32
}

// AtZone places t in a zone. A time that was skipped moves later by the gap's
// length, and one that came twice takes the earlier offset.
func (t LocalDateTime) AtZone(zone Zone) ZonedDateTime {
	if zone.rules == nil {
		return ZonedDateTime{t, zone, zone.offset}
	}
	return t.inRegion(zone, math.MinInt32)
}

// inRegion takes the preferred offset where the time came twice.
func (t LocalDateTime) inRegion(zone Zone, preferred int32) ZonedDateTime {
	before, after := zone.rules.offsetsAtWall(t.wallSecond())
	switch {
	case before < after:
		return ZonedDateTime{localAt(t.wallSecond()+int64(after-before), int64(t.Time.Nano())), zone, after}
	case after == preferred:
		return ZonedDateTime{t, zone, after}
	}
	return ZonedDateTime{t, zone, before}
}

// WithLocal moves t to another wall time, keeping its offset if it can.
func (t ZonedDateTime) WithLocal(local LocalDateTime) ZonedDateTime {
	if t.zone.rules == nil {
		return ZonedDateTime{local, t.zone, t.offset}
	}
	return local.inRegion(t.zone, t.offset)
}

// WithZoneSameLocal is withZoneSameLocal.
func (t ZonedDateTime) WithZoneSameLocal(zone Zone) ZonedDateTime {
	if zone.rules == nil {
		return t.Local.AtZone(zone)
	}
	return t.Local.inRegion(zone, t.offset)
}

// AtOverlap takes the later or the earlier offset of a time that came twice.
func (t ZonedDateTime) AtOverlap(later bool) ZonedDateTime {
	if t.zone.rules != nil {
		var after int32
		if t.offset, after = t.zone.rules.offsetsAtWall(t.Local.wallSecond()); later {
			t.offset = after
		}
	}
	return t
}

// Zone is getZone.
func (t ZonedDateTime) Zone() Zone { return t.zone }

// Offset is getOffset.
func (t ZonedDateTime) Offset() Zone { return Zone{offset: t.offset} }

// Fixed replaces the zone with its offset.
func (t ZonedDateTime) Fixed() ZonedDateTime { return ZonedDateTime{t.Local, t.Offset(), t.offset} }

// EpochSecond is toEpochSecond.
func (t ZonedDateTime) EpochSecond() int64 { return t.Local.wallSecond() - int64(t.offset) }

// Instant is toInstant.
func (t ZonedDateTime) Instant() Instant { return t.Local.Instant(t.Offset()) }

// Plus adds units of the calendar to the wall time, and shorter ones to the instant.
func (t ZonedDateTime) Plus(n int64, unit Unit) (ZonedDateTime, error) {
	if unit == Quarters {
		return plusQuarters(t, n)
	}
	local, err := t.Local.Plus(n, unit)
	if err != nil || unit >= Days || t.zone.rules == nil {
		return t.WithLocal(local), err
	}
	return local.Instant(t.Offset()).AtZone(t.zone)
}

// Minus subtracts n units.
func (t ZonedDateTime) Minus(n int64, unit Unit) (ZonedDateTime, error) {
	if n == math.MinInt64 {
		return minusLeast(t, unit)
	}
	return t.Plus(-n, unit)
}

// Until counts the whole units from t to end.
func (t ZonedDateTime) Until(end ZonedDateTime, unit Unit) (int64, error) {
	zone := t.zone
	if unit < Days {
		zone = t.Offset()
	}
	return t.Local.Until(end.Instant().in(zone).Local, unit)
}

// Truncate is truncatedTo.
func (t ZonedDateTime) Truncate(unit Unit) (ZonedDateTime, error) {
	local, err := t.Local.Truncate(unit)
	return t.WithLocal(local), err
}

// With sets a field of the date or the time.
func (t ZonedDateTime) With(f Field, value int64) (ZonedDateTime, error) {
	if f == InstantSeconds || f == OffsetSeconds {
		return t, jvm.Unsupported("setting " + fields[f].name)
	}
	local, err := t.Local.With(f, value)
	return t.WithLocal(local), err
}

// Before reports whether t's instant is earlier than other's.
func (t ZonedDateTime) Before(other ZonedDateTime) bool { return t.Instant().Before(other.Instant()) }

// After reports whether t's instant is later than other's.
func (t ZonedDateTime) After(other ZonedDateTime) bool { return other.Before(t) }

// Compare is ZonedDateTime's compareTo.
func (t ZonedDateTime) Compare(other ZonedDateTime) int32 {
	order := cmp.Or(t.Instant().Compare(other.Instant()), t.Local.Compare(other.Local))
	if order == 0 && t.zone != other.zone {
		return jvm.Compare(t.zone.ID(nil), other.zone.ID(nil))
	}
	return order
}

// CompareFixed is OffsetDateTime's compareTo.
func (t ZonedDateTime) CompareFixed(other ZonedDateTime) int32 {
	if t.offset == other.offset {
		return t.Local.Compare(other.Local)
	}
	return t.Compare(other)
}

// Temporal returns t as a TemporalAccessor.
func (t ZonedDateTime) Temporal() Temporal {
	return Temporal{local: t.Local, zone: t.zone, offset: t.offset, has: allFields, zoned: true}
}

// FixedTemporal returns an OffsetDateTime as a TemporalAccessor.
func (t ZonedDateTime) FixedTemporal() Temporal {
	return Temporal{local: t.Local, offset: t.offset, has: allFields}
}

// Text is toString.
func (t ZonedDateTime) Text(mem *udf.Arena) string {
	b := t.Offset().appendTo(t.Local.appendTo(mem.Bytes(80), false))
	if t.zone != t.Offset() {
		b = append(t.zone.appendTo(append(b, '[')), ']')
	}
	return mem.String(b)
}

// ZonedOf is ZonedDateTime.of for fields.
func ZonedOf(year, month, day, hour, minute, second, nano int32, zone Zone) (ZonedDateTime, error) {
	t, err := DateTimeOf(year, month, day, hour, minute, second, nano)
	return t.AtZone(zone), err
}
