package convert

import (
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Time is a date or a timestamp.
type Time struct {
	// At is an instant if Zoned, and otherwise a wall clock in UTC.
	At    time.Time
	Zoned bool
	// Invalid marks a value that is no time, such as infinity.
	Invalid bool
}

func (t Time) date(zone *time.Location) (udf.Date, bool) {
	if t.Zoned {
		t.At = t.At.In(zone)
	}
	day := udf.DateOf(t.At)
	hour, minute, second := t.At.Clock()
	return day, !t.Invalid && hour+minute+second+t.At.Nanosecond() == 0 && day.Time().Year() == t.At.Year()
}

func (t Time) timestamp(zone *time.Location) (udf.Timestamp, bool) {
	if !t.Zoned {
		t.At = calendar.FromWallClock(t.At, zone)
	}
	micros := udf.TimestampOf(t.At)
	return micros, !t.Invalid && micros.Time().Equal(t.At)
}

var timeLayouts = []struct {
	layout string
	zoned  bool
}{
	{time.DateOnly, false}, {time.DateTime, false}, {"2006-01-02 15:04", false},
	{time.DateTime + "Z07:00", true}, {time.DateTime + "Z0700", true}, {time.DateTime + "Z07", true},
}

func parseTime(text string) Time {
	text = strings.Replace(strings.TrimSpace(text), "T", " ", 1)
	for _, form := range timeLayouts {
		if len(text) > len(time.DateOnly) && form.layout == time.DateOnly {
			continue // A failed Parse allocates.
		}
		if t, err := time.ParseInLocation(form.layout, text, time.UTC); err == nil {
			return Time{At: t, Zoned: form.zoned}
		}
	}
	return Time{Invalid: true}
}
