package jtime

import (
	"math"
	"strconv"
	"strings"
)

// movable is a value that units can be added to.
type movable[T any] interface {
	Plus(n int64, unit Unit) (T, error)
	Minus(n int64, unit Unit) (T, error)
}

// negate serves where the least Long is out of range whatever its sign.
func negate(n int64) int64 { return -max(n, -math.MaxInt64) }

// minusLeast subtracts the one Long that has no negation.
func minusLeast[T movable[T]](t T, unit Unit) (T, error) {
	t, err := t.Plus(math.MaxInt64, unit)
	if err != nil {
		return t, err
	}
	return t.Plus(1, unit)
}

// move takes two steps. A step of zero is valid in any unit.
func move[T movable[T]](t T, step func(T, int64, Unit) (T, error), n1 int64, u1 Unit, n2 int64, u2 Unit) (T, error) {
	var err error
	if n1 != 0 {
		t, err = step(t, n1, u1)
	}
	if n2 != 0 && err == nil {
		return step(t, n2, u2)
	}
	return t, err
}

// plusQuarters adds the whole years first, as the JVM does.
func plusQuarters[T movable[T]](t T, n int64) (T, error) {
	return move(t, T.Plus, n/4, Years, n%4*3, Months)
}

// PlusDuration adds d to t.
func PlusDuration[T movable[T]](t T, d Duration) (T, error) {
	return move(t, T.Plus, d.second, Seconds, int64(d.nano), Nanos)
}

// MinusDuration subtracts d from t.
func MinusDuration[T movable[T]](t T, d Duration) (T, error) {
	return move(t, T.Minus, d.second, Seconds, int64(d.nano), Nanos)
}

// PlusPeriod adds p to t.
func PlusPeriod[T movable[T]](t T, p Period) (T, error) {
	return move(t, T.Plus, p.TotalMonths(), Months, int64(p.Days), Days)
}

// MinusPeriod subtracts p from t.
func MinusPeriod[T movable[T]](t T, p Period) (T, error) {
	return move(t, T.Minus, p.TotalMonths(), Months, int64(p.Days), Days)
}

// amountReader reads ISO 8601's PnYnMnWnDTnHnMnS, in either letter case.
type amountReader struct {
	rest            string
	negative, found bool
	failed          bool
}

func readAmount(text string) amountReader {
	r := amountReader{rest: text}
	if r.negative = r.skip('-'); !r.negative {
		r.skip('+')
	}
	r.failed = !r.skip('P')
	return r
}

func (r *amountReader) skip(c byte) bool {
	if r.rest == "" || upper(r.rest[0]) != c {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

// part reads a number and its unit, if they come next. Seconds may have a fraction.
func (r *amountReader) part(unit byte) (n, nanos int64) {
	start := r.rest
	negative := r.skip('-')
	if !negative {
		r.skip('+')
	}
	digits := digitRun(r.rest, len(r.rest))
	r.rest = r.rest[digits:]
	number := start[:len(start)-len(r.rest)]
	if unit == 'S' && (r.skip('.') || r.skip(',')) {
		width := digitRun(r.rest, 9)
		nanos, r.rest = ScanFraction(r.rest[:width]), r.rest[width:]
	}
	if digits == 0 || !r.skip(unit) {
		r.rest = start
		return 0, 0
	}
	n, err := strconv.ParseInt(number, 10, 64)
	r.found, r.failed = true, r.failed || err != nil
	if negative {
		nanos = -nanos
	}
	return n, nanos
}

func (r *amountReader) complete() bool { return r.found && !r.failed && r.rest == "" }

// ParseDuration is Duration.parse.
func ParseDuration(text string) (Duration, error) {
	r := readAmount(text)
	days, _ := r.part('D')
	d, err := DurationOf(days, Days)
	if r.rest == "T" { // Java lets a bare "t" pass.
		return d, errUnparsed
	}
	if r.skip('T') {
		for i, unit := range [...]Unit{Hours, Minutes, Seconds} {
			n, nanos := r.part("HMS"[i])
			if err == nil {
				d, err = move(d, Duration.Plus, n, unit, nanos, Nanos)
			}
		}
	}
	if r.negative && err == nil {
		d, err = d.Negated()
	}
	if err != nil || !r.complete() {
		return d, errUnparsed
	}
	return d, nil
}

// ParsePeriod is Period.parse.
func ParsePeriod(text string) (Period, error) {
	r := readAmount(text)
	var parts [4]int64
	for i := range parts {
		n, _ := r.part("YMWD"[i])
		if parts[i] = n; r.negative {
			parts[i] = -n
		}
		r.failed = r.failed || !fitsInt(n) || !fitsInt(parts[i])
	}
	if !r.complete() {
		return Period{}, errUnparsed
	}
	if !fitsInt(7 * parts[2]) {
		return Period{}, errIntOverflow
	}
	return PeriodOf(parts[0], parts[1], 7*parts[2]+parts[3])
}

func upper(c byte) byte {
	if 'a' <= c && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

// hasPrefix is strings.HasPrefix, which can ignore letter case.
func hasPrefix(s, prefix string, fold bool) bool {
	return len(s) >= len(prefix) && (s[:len(prefix)] == prefix || fold && strings.EqualFold(s[:len(prefix)], prefix))
}
