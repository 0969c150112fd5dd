package library

import (
	"fmt"
	"time"
)

// A FiniteDuration is its nanoseconds.
func init() {
	duration := Class{
		Name: "scala.concurrent.duration.FiniteDuration", Go: "int64", Comparable: true,
		Statics: []Method{
			{Sig: "ofNanos(nanos: Long): FiniteDuration", Go: "$nanos", Internal: true},
			{Sig: "of(count: Long, unit: Long): FiniteDuration", Internal: true, Scala: `
				if (count > Long.MaxValue / unit || count < -Long.MaxValue / unit) throw new IllegalArgumentException("a duration is at most 292 years")
				FiniteDuration.ofNanos(count * unit)`},
		},
		Methods: []Method{
			{Sig: "toNanos: Long", Go: "$this"},
			{Sig: "compare|compareTo(other: FiniteDuration): Int", Scala: "order(this.toNanos, other.toNanos)"},
		},
	}
	var makers []Method
	for _, unit := range []struct {
		names, getter string
		length        time.Duration
	}{
		{"micros|microsecond|microseconds", "toMicros", time.Microsecond},
		{"millis|millisecond|milliseconds", "toMillis", time.Millisecond},
		{"second|seconds", "toSeconds", time.Second},
		{"minute|minutes", "toMinutes", time.Minute},
		{"hour|hours", "toHours", time.Hour},
		{"day|days", "toDays", 24 * time.Hour},
	} {
		nanos := fmt.Sprintf("%dL", unit.length)
		makers = append(makers, Method{Sig: unit.names + ": FiniteDuration", Scala: "FiniteDuration.of(this, " + nanos + ")"})
		duration.Methods = append(duration.Methods, Method{Sig: unit.getter + ": Long", Scala: "this.toNanos / " + nanos})
	}
	declare(duration, Class{Name: "scala.Int", Methods: makers}, Class{Name: "scala.Long", Methods: makers})
}
