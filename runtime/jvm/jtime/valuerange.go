package jtime

// ValueRange is the least and the greatest value that a field has around a date.
type ValueRange struct{ Min, Max int64 }

// Range is range, for a value with a whole date or none.
func (t Temporal) Range(f Field) (ValueRange, error) {
	if _, err := t.GetLong(f); err != nil {
		return ValueRange{}, err
	}
	r, day, weeks := ValueRange{fields[f.kind()].min, fields[f.kind()].max}, t.local.Date.day, f.weeks()
	year, month, _ := civil(day)
	first, next := epochDay(year, month, 1), epochDay(year, month, 1)+monthLength(year, month)
	switch f.kind() {
	case DayOfMonth:
		r.Max = next - first
	case AlignedWeekOfMonth:
		r.Max = (next - first + 6) / 7
	case DayOfYear:
		r.Max = newYear(year+1) - newYear(year)
	case YearOfEra:
		r.Max -= era(year)
	case DayOfQuarter:
		start := int64(Month(month).FirstOfQuarter())
		r.Max = monthLength(year, start) + monthLength(year, start+1) + monthLength(year, start+2)
	case WeekOfMonth:
		r = ValueRange{weeks.week(first, first), weeks.week(next-1, first)}
	case WeekOfYear:
		r = ValueRange{weeks.week(newYear(year), newYear(year)), weeks.week(newYear(year+1)-1, newYear(year))}
	case ISOWeek, WeekOfWeekYear:
		year, _ = weeks.weekDate(day)
		r.Max = (weeks.weekOne(newYear(year+1)) - weeks.weekOne(newYear(year))) / 7
	}
	return r, nil
}
