package jtime

import "math"

// TimeUnit is a java.util.concurrent.TimeUnit, as its length in nanoseconds.
type TimeUnit int64

// The members of TimeUnit.
const (
	Nanosecond  TimeUnit = 1
	Microsecond TimeUnit = nanosPerMicro
	Millisecond TimeUnit = nanosPerMilli
	Second      TimeUnit = nanosPerSecond
	Minute      TimeUnit = nanosPerMinute
	Hour        TimeUnit = nanosPerHour
	Day         TimeUnit = nanosPerDay
)

// Convert turns n of another unit into this one. It rounds toward zero and
// stops at the ends of the range.
func (u TimeUnit) Convert(n int64, from TimeUnit) int64 {
	if u >= from {
		return n / int64(u/from)
	}
	factor := int64(from / u)
	if n > math.MaxInt64/factor || n < -math.MaxInt64/factor {
		return math.MaxInt64 ^ n>>63
	}
	return n * factor
}
