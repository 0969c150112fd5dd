package jtime

import "github.com/udfgen/udfgen/runtime/jvm"

// Dirty data must fail as cheaply as clean data succeeds, so these messages
// leave out the offending value.
var (
	errLongOverflow = jvm.ArithmeticException.New("long overflow")
	errIntOverflow  = jvm.ArithmeticException.New("integer overflow")
	errNoSuchDate   = jvm.DateTimeException.New("Invalid date: the month has no such day")
	errInstantRange = jvm.DateTimeException.New("Instant exceeds minimum or maximum instant")
	errOffsetRange  = jvm.DateTimeException.New("Zone offset not in valid range: -18:00 to +18:00")
	errUnit         = jvm.UnsupportedTemporalTypeException.New("Unsupported unit")
	errUnparsed     = jvm.DateTimeParseException.New("Text could not be parsed")
)

// Must returns the result of a call whose constant operands were checked at
// generate time.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func illegalArgument(message string) error { return jvm.IllegalArgumentException.New(message) }
