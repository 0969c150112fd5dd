package jtime

import "github.com/udfgen/udfgen/runtime/jvm"

// Temporal is a TemporalAccessor: any value of java.time, or what a formatter
// parsed.
type Temporal struct {
	local  LocalDateTime
	zone   Zone
	has    fieldSet
	offset int32
	// These hold the fields of a date that is not complete.
	year                int32
	month, day, weekday int8
	// zoned says that zone is set.
	zoned bool
	// loose holds any other parsed fields that went into neither a date nor a time.
	loose *looseFields
}

var (
	errNotObtainable = jvm.DateTimeException.New("Unable to obtain the value from this TemporalAccessor")
	errLongField     = jvm.UnsupportedTemporalTypeException.New("Invalid field for get() method, use getLong() instead")
)

func (t *Temporal) get(f Field) int64 {
	switch {
	case t.loose.holds(f):
		return t.loose.values[f.kind()]
	case timeFields.has(f):
		return t.local.Time.get(f)
	case f == InstantSeconds:
		return t.local.wallSecond() - int64(t.offset)
	case f == OffsetSeconds:
		return int64(t.offset)
	case t.has.has(EpochDay):
		return t.local.Date.get(f)
	case f == DayOfMonth:
		return int64(t.day)
	case f == DayOfWeek:
		return int64(t.weekday)
	case f.kind() == LocalDayOfWeek:
		return floorMod(int64(t.weekday)-int64(f.weeks().First()), 7) + 1
	}
	return monthField(f, int64(t.year), int64(t.month))
}

type looseFields struct {
	parser
	weeks WeekFields
}

func (l *looseFields) holds(f Field) bool {
	return l != nil && l.has.has(f) && (f == f.kind() || f.weeks() == l.weeks)
}

// Supports is isSupported.
func (t Temporal) Supports(f Field) bool { return t.has.has(f) || t.loose.holds(f) }

// GetLong is getLong.
func (t Temporal) GetLong(f Field) (int64, error) {
	if !t.Supports(f) {
		return 0, f.unsupported()
	}
	return t.get(f), nil
}

// Get is get.
func (t Temporal) Get(f Field) (int32, error) {
	if f == ProlepticMonth && t.has&(1<<f|1<<EpochDay) == 1<<f { // A YearMonth has its own complaint.
		return 0, f.invalid()
	}
	if longFields.has(f) {
		return 0, errLongField
	}
	value, err := t.GetLong(f)
	switch {
	case err != nil:
	case f >= DayOfQuarter && !t.has.has(f): // Java asks such a field for its range, which needs a date.
		return 0, f.unsupported()
	case !f.allows(value):
		return 0, f.invalid()
	}
	return int32(value), err
}

// Get is get. It spares the commonest receiver a conversion.
func (d LocalDate) Get(f Field) (int32, error) {
	if !(dateFields &^ longFields).has(f) {
		return d.Temporal().Get(f)
	}
	return int32(d.get(f)), nil
}

func (t *Temporal) need(set fieldSet) error {
	if t.has.hasAll(set) {
		return nil
	}
	return errNotObtainable
}

// LocalDate is LocalDate.from.
func (t Temporal) LocalDate() (LocalDate, error) { return t.local.Date, t.need(1 << EpochDay) }

// LocalTime is LocalTime.from.
func (t Temporal) LocalTime() (LocalTime, error) { return t.local.Time, t.need(1 << NanoOfDay) }

// LocalDateTime is LocalDateTime.from.
func (t Temporal) LocalDateTime() (LocalDateTime, error) {
	return t.local, t.need(1<<EpochDay | 1<<NanoOfDay)
}

// Instant is Instant.from.
func (t Temporal) Instant() (Instant, error) {
	return t.local.Instant(Zone{offset: t.offset}), t.need(1 << InstantSeconds)
}

// Offset is ZoneOffset.from.
func (t Temporal) Offset() (Zone, error) {
	if t.zoned && t.zone.isOffset() && !t.has.has(OffsetSeconds) {
		return t.zone, nil
	}
	return Zone{offset: t.offset}, t.need(1 << OffsetSeconds)
}

// Zone is ZoneId.from.
func (t Temporal) Zone() (Zone, error) {
	if t.zoned {
		return t.zone, nil
	}
	return t.Offset()
}

func (t *Temporal) in(zone Zone, err error) (ZonedDateTime, error) {
	if err != nil {
		return ZonedDateTime{}, err
	}
	instant, err := t.Instant()
	if err != nil {
		return ZonedDateTime{}, err
	}
	return instant.AtZone(zone)
}

// ZonedDateTime is ZonedDateTime.from.
func (t Temporal) ZonedDateTime() (ZonedDateTime, error) { return t.in(t.Zone()) }

// OffsetDateTime is OffsetDateTime.from.
func (t Temporal) OffsetDateTime() (ZonedDateTime, error) { return t.in(t.Offset()) }

// Year is Year.from.
func (t Temporal) Year() (Year, error) {
	return Year(t.get(ProlepticYear)), t.need(1 << ProlepticYear)
}

// YearMonth is YearMonth.from.
func (t Temporal) YearMonth() (YearMonth, error) {
	return YearMonth{t.get(ProlepticMonth)}, t.need(1<<ProlepticYear | 1<<MonthOfYear)
}

// Month is Month.from.
func (t Temporal) Month() (Month, error) { return Month(t.get(MonthOfYear)), t.need(1 << MonthOfYear) }

// MonthDay is MonthDay.from.
func (t Temporal) MonthDay() (MonthDay, error) {
	if err := t.need(1<<MonthOfYear | 1<<DayOfMonth); err != nil {
		return MonthDay{}, err
	}
	return MonthDayOf(int32(t.get(MonthOfYear)), int32(t.get(DayOfMonth)))
}

// Weekday is DayOfWeek.from.
func (t Temporal) Weekday() (Weekday, error) {
	return Weekday(t.get(DayOfWeek)), t.need(1 << DayOfWeek)
}

// until converts end to the class of start, and counts the units between them.
func until[T interface {
	Until(end T, unit Unit) (int64, error)
}](start, end Temporal, unit Unit, convert func(Temporal) (T, error),
) (int64, error) {
	from, err := convert(start)
	if err != nil {
		return 0, err
	}
	to, err := convert(end)
	if err != nil {
		return 0, err
	}
	return from.Until(to, unit)
}

// Until counts the whole units from t to a value of any class.
func (t Temporal) Until(end Temporal, unit Unit) (int64, error) {
	switch {
	case t.zoned:
		return until(t, end, unit, Temporal.ZonedDateTime)
	case t.has == allFields:
		return until(t, end, unit, Temporal.OffsetDateTime)
	case t.has == instantFields:
		return until(t, end, unit, Temporal.Instant)
	case t.has == dateFields:
		return until(t, end, unit, Temporal.LocalDate)
	case t.has == timeFields:
		return until(t, end, unit, Temporal.LocalTime)
	case t.has == yearFields:
		last, err := end.Year()
		if err == nil && (unit < Years || unit == Quarters) {
			err = errUnit
		}
		return 12 * (int64(last) - int64(t.year)) / units[unit].length, err
	case !t.has.has(EpochDay):
		return until(t, end, unit, Temporal.YearMonth)
	}
	return until(t, end, unit, Temporal.LocalDateTime)
}

// DurationUntil is Duration.between for values of any class.
func (t Temporal) DurationUntil(end Temporal) (Duration, error) {
	if _, err := t.Until(end, Seconds); err != nil {
		return Duration{}, err
	}
	if !t.has.has(InstantSeconds) {
		end.offset = 0
	}
	if t.has == timeFields {
		end.local.Date = t.local.Date
	}
	return t.local.Instant(Zone{offset: t.offset}).DurationUntil(end.local.Instant(Zone{offset: end.offset})), nil
}
