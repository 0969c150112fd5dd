package jtime

import (
	"strings"
	"testing"
	"time"
)

// FuzzPatterns checks that no pattern or text makes a formatter panic, and that
// a quiet parser fails exactly when the other does.
func FuzzPatterns(f *testing.F) {
	for pattern := range strings.SplitSeq(commonPatterns+formatterPatterns, ";") {
		var text string
		if formatter, err := OfPattern(pattern); err == nil {
			text, _ = formatter.Format(nil, InstantOfMilli(1e12).in(Must(ZoneOf("Europe/Paris"))).Temporal())
		}
		f.Add(pattern, text, int64(1e12), uint8(0))
	}
	zone := TimeZoneNamed("America/New_York")
	f.Fuzz(func(t *testing.T, pattern, text string, milli int64, style uint8) {
		formatter, err := OfPattern(pattern)
		if err != nil {
			formatter = []Formatter{ISODateTime, ISOInstant, RFC1123DateTime, ISOWeekDate}[style/3%4]
		}
		formatter = formatter.WithResolverStyle(ResolverStyle(style % 3))
		_, _ = formatter.Format(nil, InstantOfMilli(milli).in(zone.zone).Temporal())
		parsed, loud := formatter.Parse(text)
		if _, quiet := formatter.Quiet().Parse(text); (loud == nil) != (quiet == nil) {
			t.Errorf("Parse: %v, but quietly: %v", loud, quiet)
		}
		if loud == nil {
			_, _ = formatter.Format(nil, parsed)
		}
		if simple, err := SimplePatternOf(pattern); err == nil {
			format := NewSimpleDateFormat(simple, zone)
			format.SetLenient(style%2 == 0)
			_, _ = format.Format(nil, UtilDate.At(milli))
			_, _ = format.Parse(text)
		}
		_, _ = ParseDuration(text)
		_, _ = ParsePeriod(text)
		_, _ = ParseTimestamp(text, time.UTC)
		_ = TimeZoneNamed(text).Offset(milli)
	})
}
