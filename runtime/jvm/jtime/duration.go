package jtime

import (
	"cmp"
	"math"
	"math/big"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Duration is an amount of time. Its nanoseconds are never negative.
type Duration struct {
	second int64
	nano   int32
}

// DurationOfSeconds is Duration.ofSeconds.
func DurationOfSeconds(seconds, nanos int64) (Duration, error) {
	seconds, err := addExact(seconds, floorDiv(nanos, nanosPerSecond))
	return Duration{seconds, int32(floorMod(nanos, nanosPerSecond))}, err
}

// DurationOfMillis is Duration.ofMillis.
func DurationOfMillis(millis int64) Duration {
	return Duration{floorDiv(millis, 1000), int32(floorMod(millis, 1000) * nanosPerMilli)}
}

// DurationOf is Duration.of.
func DurationOf(n int64, unit Unit) (Duration, error) { return Duration{}.Plus(n, unit) }

// Seconds is getSeconds, which rounds down.
func (d Duration) Seconds() int64 { return d.second }

// Nano is getNano.
func (d Duration) Nano() int32 { return d.nano }

// signed returns seconds and nanoseconds that share d's sign.
func (d Duration) signed() (seconds, nanos int64) {
	if d.second < 0 && d.nano > 0 {
		return d.second + 1, int64(d.nano) - nanosPerSecond
	}
	return d.second, int64(d.nano)
}

// Millis is toMillis.
func (d Duration) Millis() (int64, error) {
	seconds, nanos := d.signed()
	return scaleExact(seconds, 1000, nanos/nanosPerMilli)
}

// Nanos is toNanos.
func (d Duration) Nanos() (int64, error) {
	seconds, nanos := d.signed()
	return scaleExact(seconds, nanosPerSecond, nanos)
}

func (d Duration) add(seconds, nanos int64) (Duration, error) {
	seconds, err := addExact(d.second, seconds)
	if err != nil {
		return d, err
	}
	return DurationOfSeconds(seconds, int64(d.nano)+nanos)
}

// Plus adds n units.
func (d Duration) Plus(n int64, unit Unit) (Duration, error) {
	switch {
	case unit > Days:
		return d, errUnit
	case unit < Seconds:
		perSecond := unit.count(nanosPerSecond)
		return d.add(n/perSecond, n%perSecond*units[unit].length)
	}
	seconds, err := scaleExact(n, units[unit].length/nanosPerSecond, 0)
	if err != nil {
		return d, err
	}
	return d.add(seconds, 0)
}

// Minus subtracts n units.
func (d Duration) Minus(n int64, unit Unit) (Duration, error) {
	if n == math.MinInt64 {
		return minusLeast(d, unit)
	}
	return d.Plus(-n, unit)
}

// Negated is negated.
func (d Duration) Negated() (Duration, error) { return d.Times(-1) }

// Abs is abs.
func (d Duration) Abs() (Duration, error) {
	if d.second < 0 {
		return d.Negated()
	}
	return d, nil
}

func (d Duration) bigNanos() *big.Int {
	n := big.NewInt(d.second)
	return n.Add(n.Mul(n, big.NewInt(nanosPerSecond)), big.NewInt(int64(d.nano)))
}

var errDurationRange = jvm.ArithmeticException.New("Exceeds capacity of Duration")

func durationOfBig(nanos *big.Int) (Duration, error) {
	seconds, nano := new(big.Int).DivMod(nanos, big.NewInt(nanosPerSecond), new(big.Int))
	if !seconds.IsInt64() {
		return Duration{}, errDurationRange
	}
	return Duration{seconds.Int64(), int32(nano.Int64())}, nil
}

// Times is multipliedBy.
func (d Duration) Times(factor int64) (Duration, error) {
	if fitsInt(factor) && fitsInt(d.second) {
		return DurationOfSeconds(d.second*factor, int64(d.nano)*factor)
	}
	n := d.bigNanos()
	return durationOfBig(n.Mul(n, big.NewInt(factor)))
}

// Divide is dividedBy a number.
func (d Duration) Divide(divisor int64) (Duration, error) {
	if divisor == 0 {
		return d, jvm.ErrDivideByZero
	}
	if fitsInt(d.second) {
		return DurationOfSeconds(0, (d.second*nanosPerSecond+int64(d.nano))/divisor)
	}
	n := d.bigNanos()
	return durationOfBig(n.Quo(n, big.NewInt(divisor)))
}

// Ratio is dividedBy a Duration.
func (d Duration) Ratio(divisor Duration) (int64, error) {
	if divisor == (Duration{}) {
		return 0, jvm.ErrDivideByZero
	}
	if fitsInt(d.second) && fitsInt(divisor.second) {
		return (d.second*nanosPerSecond + int64(d.nano)) / (divisor.second*nanosPerSecond + int64(divisor.nano)), nil
	}
	n := d.bigNanos()
	if !n.Quo(n, divisor.bigNanos()).IsInt64() {
		return 0, errLongOverflow
	}
	return n.Int64(), nil
}

// Truncate is truncatedTo, which rounds toward zero.
func (d Duration) Truncate(unit Unit) (Duration, error) {
	if unit > Days {
		return d, errUnit
	}
	ofDay := d.second%secondsPerDay*nanosPerSecond + int64(d.nano)
	return d.add(0, -(ofDay % units[unit].length))
}

// Compare is compareTo.
func (d Duration) Compare(other Duration) int32 {
	return cmp.Or(int32(cmp.Compare(d.second, other.second)), d.nano-other.nano)
}

// Hash is hashCode.
func (d Duration) Hash() int32 { return longHash(d.second) + 51*d.nano }

// Text is toString.
func (d Duration) Text(mem *udf.Arena) string {
	seconds, nanos := d.signed()
	b := appendPart(append(mem.Bytes(48), "PT"...), seconds/3600, 'H')
	b = appendPart(b, seconds/60%60, 'M')
	if seconds %= 60; seconds == 0 && nanos == 0 && len(b) > len("PT") {
		return mem.String(b)
	}
	if d.second < 0 {
		b = append(b, '-')
	}
	b = appendFraction(AppendPadded(b, abs(seconds), 1), abs(nanos), 0)
	return mem.String(append(b, 'S'))
}

func appendPart(b []byte, n int64, unit byte) []byte {
	if n == 0 {
		return b
	}
	return append(strconv.AppendInt(b, n, 10), unit)
}
