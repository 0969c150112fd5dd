package jtime

import (
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

func TestCivilAgreesWithGo(t *testing.T) {
	for _, start := range []int64{minDay, -800_000, 0, maxDay - daysPerCycle} {
		for day := start; day <= start+daysPerCycle; day++ {
			want := time.Unix(day*secondsPerDay, 0).UTC()
			year, month, dayOfMonth := civil(day)
			if int(year) != want.Year() || time.Month(month) != want.Month() || int(dayOfMonth) != want.Day() ||
				time.Weekday(weekday(day)%7) != want.Weekday() || epochDay(year, month, dayOfMonth) != day {
				t.Fatalf("day %d is %d-%d-%d, want %v", day, year, month, dayOfMonth, want)
			}
		}
	}
}

func TestColumnsSurviveAUDF(t *testing.T) {
	for _, id := range []string{"UTC", "America/Los_Angeles", "Asia/Kolkata"} {
		local := Must(time.LoadLocation(id))
		for day := udf.Date(-719_162); day < 30_000; day += 37 {
			if day < cutoverDay && day >= cutoverDay-10 {
				continue
			}
			if got := Must(FromDateColumn(day, local).DateColumn(local)); got != day {
				t.Fatalf("%s: day %d came back as %d", id, day, got)
			}
			micros := udf.Timestamp(day)*1000*millisPerDay + 43_200_000_001
			if got := Must(FromTimestampColumn(micros, local).TimestampColumn(local)); got != micros {
				t.Fatalf("%s: timestamp %d came back as %d", id, micros, got)
			}
		}
	}
}

func TestTheMachineIsNoZone(t *testing.T) {
	for _, id := range []string{"Local", "localtime", "posixrules", "right/UTC", "Europe/../UTC", "Europe//Paris"} {
		if _, err := ZoneOf(id); err == nil {
			t.Errorf("ZoneOf(%q) succeeded", id)
		}
	}
}
