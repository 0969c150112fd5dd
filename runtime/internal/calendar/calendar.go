// Package calendar reads dates and times where package time falls short: in
// years of any length, and when the clocks change.
package calendar

import (
	"strconv"
	"strings"
	"time"
)

// FromWallClock finds when the clocks of a zone showed what wall does in UTC.
// As in Spark, a time that was repeated or skipped takes the offset from before
// the change.
func FromWallClock(wall time.Time, zone *time.Location) time.Time {
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offset(wall.Add(-24*time.Hour)), offset(wall.Add(24*time.Hour))
	if before != after && offset(wall.Add(-before)) != before && offset(wall.Add(-after)) == after {
		return wall.Add(-after)
	}
	return wall.Add(-before)
}

// ParseDate reads a day such as 2024-02-29, as its midnight in UTC.
func ParseDate(text string) (time.Time, error) { return Parse(time.DateOnly, text) }

// ParseInstant reads a day, or a day and a time after a T or a space. Without
// an offset it is what the clocks of zone show.
func ParseInstant(text string, zone *time.Location) (time.Time, error) {
	text = strings.Replace(text, " ", "T", 1)
	if instant, err := Parse(time.RFC3339, text); err == nil {
		return instant, nil
	}
	layout := time.DateOnly
	if strings.Contains(text, "T") {
		layout += "T" + time.TimeOnly
	}
	wall, err := Parse(layout, text)
	return FromWallClock(wall, zone), err
}

// Parse is time.Parse, in UTC, for layouts that start with the year. The year may
// have a sign and up to seven digits. The calendar repeats every 400 years, so
// such a year is parsed as a near one.
func Parse(layout, text string) (time.Time, error) {
	const maxYear = 9_999_999
	sign := min(1, len(text))
	end := sign + max(strings.IndexByte(text[sign:], '-'), 0)
	shift := 0
	if year, err := strconv.Atoi(text[:end]); err == nil && end > len("2006") && -maxYear <= year && year <= maxYear {
		near := 2400 + year%400
		shift, text = year-near, strconv.Itoa(near)+text[end:]
	}
	t, err := time.Parse(layout, text)
	return t.UTC().AddDate(shift, 0, 0), err
}
