package jtime

// Adjuster is one of TemporalAdjusters.
type Adjuster struct {
	kind    adjustment
	weekday Weekday
	// n is an ordinal, or else the days to add to the first of a month or year.
	n int32
}

type adjustment uint8

const (
	thisMonth adjustment = iota
	nextMonth
	thisYear
	nextYear
	inMonth
	onOrBefore
	inWeek
)

// The adjusters that take no day of the week.
var (
	FirstDayOfMonth     = Adjuster{kind: thisMonth}
	LastDayOfMonth      = Adjuster{kind: nextMonth, n: -1}
	FirstDayOfNextMonth = Adjuster{kind: nextMonth}
	FirstDayOfYear      = Adjuster{kind: thisYear}
	LastDayOfYear       = Adjuster{kind: nextYear, n: -1}
	FirstDayOfNextYear  = Adjuster{kind: nextYear}
)

// InMonth finds the nth w of the month, counted from the end if n is negative.
func (w Weekday) InMonth(n int32) Adjuster { return Adjuster{inMonth, w, n} }

// InWeek finds w in the same week from Monday to Sunday.
func (w Weekday) InWeek() Adjuster { return Adjuster{inWeek, w, 0} }

// Next finds the first w after a date.
func (w Weekday) Next() Adjuster { return Adjuster{onOrBefore, w, 7} }

// NextOrSame finds the first w from a date on.
func (w Weekday) NextOrSame() Adjuster { return Adjuster{onOrBefore, w, 6} }

// Previous finds the last w before a date.
func (w Weekday) Previous() Adjuster { return Adjuster{onOrBefore, w, -1} }

// PreviousOrSame finds the last w up to a date.
func (w Weekday) PreviousOrSame() Adjuster { return Adjuster{onOrBefore, w, 0} }

func (a Adjuster) apply(day int64) int64 {
	n := int64(a.n)
	switch a.kind {
	case onOrBefore:
		return a.weekday.onOrBefore(day + n)
	case inWeek:
		return day + int64(a.weekday-weekday(day))
	}
	year, month, dayOfMonth := civil(day)
	first := day - dayOfMonth + 1
	switch a.kind {
	case thisMonth:
		return first
	case nextMonth:
		return first + monthLength(year, month) + n
	case thisYear:
		return newYear(year)
	case nextYear:
		return newYear(year+1) + n
	}
	return a.weekday.nthOfMonth(n, first, monthLength(year, month))
}

// nthOfMonth finds the nth w of a month, counted from the end if n is negative.
func (w Weekday) nthOfMonth(n, first, length int64) int64 {
	if n < 0 {
		return w.onOrBefore(first + length + 7*n + 6)
	}
	return w.onOrBefore(first + 7*n - 1)
}

// Adjust applies an adjuster.
func (d LocalDate) Adjust(a Adjuster) (LocalDate, error) { return DateOfEpochDay(a.apply(d.day)) }

// Adjust applies an adjuster to the date.
func (t LocalDateTime) Adjust(a Adjuster) (LocalDateTime, error) {
	date, err := t.Date.Adjust(a)
	return date.At(t.Time), err
}

// Adjust applies an adjuster to the date.
func (t ZonedDateTime) Adjust(a Adjuster) (ZonedDateTime, error) {
	if a.kind == inMonth { // The JVM goes by way of the month's end, where the clock may skip.
		end := FirstDayOfMonth
		if a.n < 0 {
			end = LastDayOfMonth
		}
		t = t.WithLocal(LocalDate{end.apply(t.Local.Date.day)}.At(t.Local.Time))
	}
	local, err := t.Local.Adjust(a)
	return t.WithLocal(local), err
}
