// Package udf holds what every UDF shares: value types, vectors, kernels and
// the registry. It is pure Go and knows no engine.
package udf

import "time"

const secondsPerDay = 24 * 60 * 60

// Date is a calendar day, counted from 1970-01-01.
type Date int32

// DateOf returns the day that t's clock shows, in t's own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// Time returns the day's midnight in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// In returns the day's first instant in a zone.
func (d Date) In(zone *time.Location) time.Time {
	year, month, day := d.Time().Date()
	t := time.Date(year, month, day, 0, 0, 0, 0, zone)
	if t.Day() != day { // The clocks skipped midnight.
		_, t = t.ZoneBounds()
	}
	return t
}

// String spells the day as 2006-01-02.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Timestamp is an instant, in microseconds from 1970-01-01T00:00:00Z.
type Timestamp int64

// TimestampOf returns t, cut to microseconds.
func TimestampOf(t time.Time) Timestamp { return Timestamp(t.UnixMicro()) }

// Time returns the instant in UTC.
func (t Timestamp) Time() time.Time { return time.UnixMicro(int64(t)).UTC() }

// In returns the instant in a zone.
func (t Timestamp) In(zone *time.Location) time.Time { return time.UnixMicro(int64(t)).In(zone) }

// String spells the instant as in RFC 3339, in UTC.
func (t Timestamp) String() string { return t.Time().Format(time.RFC3339Nano) }

// Null is a T that may be NULL. The zero value is NULL, and V is always T's
// zero value in a NULL, so that == compares two of them.
type Null[T any] struct {
	V     T
	Valid bool
}

// Some returns v as a value that is not NULL.
func Some[T any](v T) Null[T] { return Null[T]{V: v, Valid: true} }

// Or returns the value, or fallback for NULL.
func (n Null[T]) Or(fallback T) T {
	if n.Valid {
		return n.V
	}
	return fallback
}
