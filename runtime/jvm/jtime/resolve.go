package jtime

import (
	"math/bits"

	"github.com/udfgen/udfgen/runtime/jvm"
)

var errConflict = jvm.DateTimeException.New("Conflict found between the parsed fields")

// resolver turns parsed fields into a date and a time. It takes out of the
// parser each field that it uses, and keeps the first failure in err.
type resolver struct {
	parser
	style ResolverStyle
	weeks WeekFields
	out   Temporal
	// extraDays is what the time overflowed by.
	extraDays int64
	// gapInTime spares the time's fields their range checks, as on the JVM.
	gapInTime bool
}

func (r *resolver) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// take returns a field, or 0 if it is absent.
func (r *resolver) take(f Field) int64 {
	if !r.has.has(f) {
		return 0
	}
	r.has &^= 1 << f
	return r.values[f]
}

// takeValid is take for a field that must be in range.
func (r *resolver) takeValid(f Field) int64 {
	value := r.take(f)
	if !f.allows(value) {
		r.fail(f.invalid())
		return fields[f].min
	}
	return value
}

// takeChecked is take for a field that only the lenient style lets overflow.
func (r *resolver) takeChecked(f Field) int64 {
	if r.style == Lenient {
		return r.take(f)
	}
	return r.takeValid(f)
}

func (r *resolver) derive(f Field, value int64) {
	if !r.put(f, value) {
		r.fail(errConflict)
	}
}

func (r *resolver) setDate(d LocalDate, err error) {
	if err == nil && r.out.has.has(EpochDay) && d != r.out.local.Date {
		err = errConflict
	}
	r.fail(err)
	r.out.local.Date, r.out.has = d, r.out.has|dateFields
}

func (r *resolver) resolve() {
	if r.has.has(InstantSeconds) {
		r.resolveInstant()
		r.has = 0
		return
	}
	r.resolveYear()
	r.resolveDate()
	r.resolveTime()
	if r.has&(1<<LocalDayOfWeek|1<<DayOfWeek) != 0 {
		r.resolveWeek()
	}
	for rest := r.has; rest != 0; rest &= rest - 1 {
		r.keepOrCheck(Field(bits.TrailingZeros64(uint64(rest))))
	}
	if r.has &^= r.out.has; r.out.has.has(MonthOfYear) && !r.has.has(QuarterOfYear) {
		r.out.has |= 1 << QuarterOfYear
	}
	if r.extraDays != 0 && r.out.has.has(EpochDay) {
		date, err := r.out.local.Date.PlusDays(r.extraDays)
		r.out.local.Date = date
		r.fail(err)
	}
	r.out.zone, r.out.zoned = r.zone, r.zoned
	r.out.locate()
}

// looseFields returns what resolve left over, or nil.
func (r *resolver) looseFields() *looseFields {
	if r.has == 0 {
		return nil
	}
	loose := &looseFields{r.parser, r.weeks}
	if loose.has.has(SecondOfMinute) { // Seconds always have a fraction.
		loose.put(NanoOfSecond, 0)
		loose.put(MicroOfSecond, loose.values[NanoOfSecond]/nanosPerMicro)
		loose.put(MilliOfSecond, loose.values[NanoOfSecond]/nanosPerMilli)
	}
	return loose
}

// locate gives t an instant, if it has a date, a time and an offset or a zone.
func (t *Temporal) locate() {
	switch {
	case !t.has.hasAll(dateFields | timeFields):
	case t.has.has(OffsetSeconds):
		t.has |= 1 << InstantSeconds
	case t.zoned:
		t.offset = t.zone.OffsetAtWall(t.local).offset
		t.has |= 1 << InstantSeconds
	}
}

// resolveInstant serves ISO_INSTANT, which allows 24:00 and a leap second.
func (r *resolver) resolveInstant() {
	if v := &r.values; v[HourOfDay] == 23 && v[MinuteOfHour] == 59 && v[SecondOfMinute] == 60 {
		v[SecondOfMinute] = 59
	}
	r.style = Strict
	r.resolveDate()
	r.style = Smart
	r.resolveTime()
	r.out.local.Date.day += r.extraDays
	instant := r.out.local.Instant(Zone{offset: int32(r.takeValid(OffsetSeconds))})
	if r.out = instant.Temporal(); r.zoned && r.err == nil {
		zoned, err := instant.AtZone(r.zone)
		r.out, r.err = zoned.Temporal(), err
	}
}

func (r *resolver) resolveYear() {
	if !r.has.has(YearOfEra) {
		return
	}
	inEra := int64(1)
	switch {
	case r.has.has(Era):
		inEra = r.take(Era)
	case r.has.has(ProlepticYear):
		inEra = era(r.values[ProlepticYear])
	case r.style == Strict:
		r.derive(YearOfEra, r.takeValid(YearOfEra))
		return
	}
	r.derive(ProlepticYear, yearIn(inEra, r.takeChecked(YearOfEra)))
}

// monthStart takes the year and the month.
func (r *resolver) monthStart() LocalDate {
	january := LocalDate{newYear(r.takeValid(ProlepticYear))}
	first, err := january.Plus(r.takeChecked(MonthOfYear)-1, Months)
	r.fail(err)
	return first
}

func (r *resolver) resolveDate() {
	switch {
	case r.has.hasAll(1<<ProlepticYear | 1<<MonthOfYear | 1<<DayOfMonth):
		if r.style == Lenient {
			r.setDate(r.monthStart().PlusDays(r.take(DayOfMonth) - 1))
			return
		}
		year, month, day := r.takeValid(ProlepticYear), r.takeValid(MonthOfYear), r.takeValid(DayOfMonth)
		if r.style == Smart {
			day = min(day, monthLength(year, month))
		}
		r.setDate(dateOf(year, month, day))
	case r.has.hasAll(1<<ProlepticYear | 1<<QuarterOfYear | 1<<DayOfQuarter):
		r.resolveQuarter()
	case r.has.hasAll(1<<ProlepticYear | 1<<DayOfYear):
		year, day := r.takeValid(ProlepticYear), r.take(DayOfYear)
		if r.style == Lenient {
			r.setDate(LocalDate{newYear(year)}.PlusDays(day - 1))
			return
		}
		r.setDate(DateOfYearDay(year, day))
	}
}

func (r *resolver) resolveQuarter() {
	first, err := LocalDate{newYear(r.takeValid(ProlepticYear))}.Plus(r.takeChecked(QuarterOfYear)-1, Quarters)
	r.fail(err)
	r.setDate(first.PlusDays(r.takeChecked(DayOfQuarter) - 1))
	if r.style == Strict && r.out.local.Date.get(QuarterOfYear) != first.get(QuarterOfYear) {
		r.fail(DayOfQuarter.invalid())
	}
}

// takeDayInWeek counts from 1 on the first day of the locale's week.
func (r *resolver) takeDayInWeek() int64 {
	return floorMod(r.takeValid(DayOfWeek)-int64(r.weeks.First()), 7) + 1
}

func (r *resolver) resolveWeek() {
	if r.has.has(LocalDayOfWeek) {
		r.derive(DayOfWeek, int64(r.weeks.First().Plus(r.takeValid(LocalDayOfWeek)-1)))
	}
	switch {
	case r.has.hasAll(1<<ProlepticYear | 1<<MonthOfYear | 1<<WeekOfMonth):
		first := r.monthStart()
		date := LocalDate{r.weeks.weekOne(first.day) + 7*(r.takeChecked(WeekOfMonth)-1) + r.takeDayInWeek() - 1}
		r.setDate(DateOfEpochDay(date.day))
		if r.style == Strict && date.Month() != first.Month() {
			r.fail(errConflict)
		}
	case r.has.hasAll(1<<WeekYear|1<<WeekOfWeekYear) && !r.has.has(ProlepticYear):
		year, week, day := r.takeValid(WeekYear), r.takeChecked(WeekOfWeekYear), r.takeDayInWeek()
		if r.style == Lenient {
			r.setDate(DateOfEpochDay(r.weeks.day(year, 1, day) + 7*(week-1)))
			return
		}
		r.setDate(DateOfEpochDay(r.weeks.day(year, week, day)))
	case r.has.hasAll(1<<ISOWeekYear | 1<<ISOWeek):
		year, week, day := r.takeValid(ISOWeekYear), r.takeChecked(ISOWeek), r.takeChecked(DayOfWeek)
		r.setDate(DateOfEpochDay(ISOWeeks.day(year, 1, day) + 7*(week-1)))
		if r.style == Strict && r.out.local.Date.get(ISOWeekYear) != year {
			r.fail(ISOWeek.invalid())
		}
	}
}

// resolveHour reduces every way to give an hour to HourOfDay.
func (r *resolver) resolveHour() {
	for _, pair := range [...][2]Field{{ClockHourOfDay, HourOfDay}, {ClockHourOfAmPm, HourOfAmPm}} {
		switch clock := pair[0]; {
		case !r.has.has(clock):
		case r.values[clock] == fields[clock].max || r.values[clock] == 0 && r.style == Smart:
			r.take(clock)
			r.derive(pair[1], 0)
		default:
			r.derive(pair[1], r.takeChecked(clock))
		}
	}
	if r.has.hasAll(1<<AmPmOfDay | 1<<HourOfAmPm) {
		r.derive(HourOfDay, 12*r.take(AmPmOfDay)+r.takeChecked(HourOfAmPm))
	}
	for _, whole := range [...]Field{NanoOfDay, MilliOfDay} {
		if r.has.has(whole) {
			length := units[timeFieldUnits[whole]].length
			value, perSecond := r.takeChecked(whole), nanosPerSecond/length
			r.derive(HourOfDay, value/perSecond/3600)
			r.derive(MinuteOfHour, value/perSecond/60%60)
			r.derive(SecondOfMinute, value/perSecond%60)
			if whole == MilliOfDay && r.has.has(NanoOfSecond) {
				r.derive(MilliOfSecond, value%perSecond)
			} else {
				r.derive(NanoOfSecond, value%perSecond*length)
			}
		}
	}
	if r.has&(clockFields|1<<AmPmOfDay) == 1<<AmPmOfDay && r.style != Strict {
		r.derive(HourOfDay, 12*r.take(AmPmOfDay)+6)
	}
}

const clockFields fieldSet = 1<<HourOfDay | 1<<MinuteOfHour | 1<<SecondOfMinute | 1<<NanoOfSecond

func (r *resolver) resolveTime() {
	if r.has&timeFields&^clockFields != 0 {
		r.resolveHour()
	}
	switch r.has & clockFields {
	case clockFields, clockFields &^ (1 << NanoOfSecond), 1<<HourOfDay | 1<<MinuteOfHour, 1 << HourOfDay:
	default:
		r.gapInTime = r.has.has(HourOfDay)
		return
	}
	hour, minute, second, nano := r.take(HourOfDay), r.take(MinuteOfHour), r.take(SecondOfMinute), r.take(NanoOfSecond)
	r.out.has |= timeFields
	var err error
	switch {
	case r.style == Lenient:
		total := nano
		for i, n := range [...]int64{second, minute, hour} {
			total, err = scaleExact(n, units[Seconds+Unit(i)].length, total)
			r.fail(err)
		}
		r.extraDays, r.out.local.Time = floorDiv(total, nanosPerDay), LocalTime{floorMod(total, nanosPerDay)}
	case r.style == Smart && hour == 24 && minute|second|nano == 0:
		r.extraDays = 1
	default:
		r.out.local.Time, err = timeOf(hour, minute, second, nano)
		r.fail(err)
	}
}

// keepOrCheck deals with a field that went into neither the date nor the time.
func (r *resolver) keepOrCheck(f Field) {
	value, t := r.values[f], &r.out
	if f >= LocalDayOfWeek {
		f = r.weeks.Field(f)
	}
	switch {
	case t.has.has(f):
		if t.get(f) != value {
			r.fail(errConflict)
		}
		return
	case !f.allows(value):
		if timeFields.has(f) && r.style != Lenient && !r.gapInTime || f == OffsetSeconds && t.has.hasAll(dateFields|timeFields) {
			r.fail(f.invalid())
		}
		return
	}
	switch f {
	case OffsetSeconds:
		t.offset = int32(value)
	case ProlepticYear:
		t.year = int32(value)
	case MonthOfYear:
		t.month = int8(value)
	case DayOfMonth:
		t.day = int8(value)
	case DayOfWeek:
		t.weekday = int8(value)
	default:
		return
	}
	t.has |= 1 << f
}
