package jtime

import (
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// FromDateColumn returns the java.sql.Date that Spark hands a UDF: midnight of
// the day with the same year, month and day in the hybrid calendar.
func FromDateColumn(d udf.Date, local *time.Location) Date {
	if local == time.UTC && d >= cutoverDay {
		return SQLDate.At(int64(d) * millisPerDay)
	}
	return SQLDate.At(DefaultTimeZone(local).instant(toHybrid(int64(d)) * millisPerDay))
}

// DateColumn returns what Spark makes of a java.sql.Date that a UDF returns.
func (d Date) DateColumn(local *time.Location) (udf.Date, error) {
	day := floorDiv(DefaultTimeZone(local).wall(d.milli), millisPerDay)
	if !fitsInt(day) {
		return 0, errIntOverflow
	}
	if day < cutoverDay {
		day = fromHybrid(day)
	}
	return udf.Date(day), nil
}

func timestampOfMicros(micros int64) Date {
	return Date{floorDiv(micros, 1000), int32(floorMod(micros, 1000) * nanosPerMicro), SQLTimestamp}
}

// FromTimestampColumn returns the Timestamp that Spark hands a UDF. Before
// 1900 it keeps the wall time and not the instant.
func FromTimestampColumn(t udf.Timestamp, local *time.Location) Date {
	if t < 1e6*legacyStart {
		return rebasedTimestamp(t, local)
	}
	return timestampOfMicros(int64(t))
}

func rebasedTimestamp(t udf.Timestamp, local *time.Location) Date {
	d, zone := timestampOfMicros(int64(t)), DefaultTimeZone(local)
	wall := d.Instant().in(zone.zone).Local
	wall.Date.day = toHybrid(wall.Date.day)
	d.milli = zone.instant(wall.wallMilli())
	return d
}

// TimestampColumn returns what Spark makes of a Timestamp that a UDF returns.
func (d Date) TimestampColumn(local *time.Location) (udf.Timestamp, error) {
	if d.milli < 1000*legacyStart {
		wall := d.wall(local)
		wall.Date.day = fromHybrid(wall.Date.day)
		zoned := wall.AtZone(DefaultZone(local)).AtOverlap(true)
		d.milli = zoned.Local.wallMilli() - 1000*int64(zoned.offset)
	}
	micros, err := scaleExact(d.milli, 1000, int64(d.nano/nanosPerMicro))
	return udf.Timestamp(micros), err
}

// LocalDateOf is toLocalDate on a column's Date.
func LocalDateOf(d udf.Date, local *time.Location) (LocalDate, error) {
	if local == time.UTC && d >= cutoverDay {
		return LocalDate{int64(d)}, nil
	}
	return FromDateColumn(d, local).LocalDate(local)
}

// LocalDateTimeOf is toLocalDateTime on a column's Timestamp.
func LocalDateTimeOf(t udf.Timestamp, local *time.Location) (LocalDateTime, error) {
	const microsPerDay = 1000 * millisPerDay
	if micros := int64(t); local == time.UTC && micros >= cutoverDay*microsPerDay {
		day := floorDiv(micros, microsPerDay)
		return LocalDateTime{LocalDate{day}, LocalTime{(micros - day*microsPerDay) * nanosPerMicro}}, nil
	}
	return FromTimestampColumn(t, local).LocalDateTime(local)
}

// LocalDate is toLocalDate.
func (d Date) LocalDate(local *time.Location) (LocalDate, error) {
	t, err := d.LocalDateTime(local)
	return t.Date, err
}

// LocalDateTime is toLocalDateTime, which drops the era.
func (d Date) LocalDateTime(local *time.Location) (t LocalDateTime, err error) {
	if t = d.wall(local); t.Date.day < cutoverDay {
		year, month, day := hybridCivil(t.Date.day)
		t.Date, err = dateOf(yearOfEra(year), month, day)
	}
	return t, err
}

// ValueOf is valueOf for a LocalDate or a LocalDateTime.
func (c DateClass) ValueOf(t LocalDateTime, local *time.Location) Date {
	if t.Date.day < cutoverDay {
		t.Date.day = julianDay(t.Date.Civil())
	}
	return Date{DefaultTimeZone(local).instant(t.wallMilli()), t.Time.Nano() % nanosPerMilli, c}
}

// TimestampFrom is Timestamp.from, which wraps around.
func TimestampFrom(i Instant) Date {
	return Date{i.second*1000 + int64(i.nano/nanosPerMilli), i.nano % nanosPerMilli, SQLTimestamp}
}

var (
	errNanos           = illegalArgument("nanos > 999999999 or < 0")
	errDateFormat      = illegalArgument("")
	errTimestampFormat = illegalArgument("Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]")
)

// WithNanos replaces the fraction of a Timestamp's second.
func (d Date) WithNanos(nano int32) (Date, error) {
	if !NanoOfSecond.allows(int64(nano)) {
		return d, errNanos
	}
	return Date{d.milli - floorMod(d.milli, 1000) + int64(nano/nanosPerMilli), nano % nanosPerMilli, d.class}, nil
}

// parseInts reads numbers until one fails.
func parseInts(into []int32, texts ...string) (err error) {
	for i := 0; i < len(texts) && err == nil; i++ {
		into[i], err = jvm.ParseIntQuiet(texts[i])
	}
	return err
}

// splitDate reads yyyy-[m]m-[d]d, where any month has 31 days.
func splitDate(s string, malformed error) (date [3]int32, err error) {
	year, rest, _ := strings.Cut(s, "-")
	month, day, _ := strings.Cut(rest, "-")
	if jvm.Length(year) != 4 || month == "" || jvm.Length(month) > 2 || day == "" || jvm.Length(day) > 2 {
		return date, malformed
	}
	if err := parseInts(date[:], year, month, day); err != nil {
		return date, err
	}
	if !MonthOfYear.allows(int64(date[1])) || !DayOfMonth.allows(int64(date[2])) {
		return date, malformed
	}
	return date, nil
}

// ParseSQLDate is java.sql.Date.valueOf. It takes null for an empty text.
func ParseSQLDate(s string, local *time.Location) (Date, error) {
	if t, rest, ok := scanISODate(s); ok && rest == "" {
		return SQLDate.ValueOf(t, local), nil
	}
	date, err := splitDate(s, errDateFormat)
	if err != nil {
		return Date{}, err
	}
	return SQLDate.Of(local, date[0]-1900, date[1]-1, date[2], 0, 0, 0), nil
}

// ParseTimestamp is Timestamp.valueOf. It takes null for an empty text.
func ParseTimestamp(s string, local *time.Location) (Date, error) {
	if t, rest, ok := scanDateTime(s, ' '); ok && rest == "" {
		return SQLTimestamp.ValueOf(t, local), nil
	}
	dateText, clockText, found := strings.Cut(jvm.Trim(s), " ")
	if !found {
		return Date{}, errTimestampFormat
	}
	date, err := splitDate(dateText, errTimestampFormat)
	if err != nil {
		return Date{}, err
	}
	clock, err := splitClock(clockText)
	if err != nil {
		return Date{}, err
	}
	return SQLTimestamp.Of(local, date[0]-1900, date[1]-1, date[2], clock[0], clock[1], clock[2]).WithNanos(clock[3])
}

// splitClock reads hh:mm:ss[.f], where only the fraction has a limit.
func splitClock(s string) (clock [4]int32, err error) {
	hour, rest, _ := strings.Cut(s, ":")
	minute, rest, _ := strings.Cut(rest, ":")
	if rest == "" {
		return clock, errTimestampFormat
	}
	if err := parseInts(clock[:], hour, minute); err != nil {
		return clock, err
	}
	second, fraction, hasPoint := strings.Cut(rest, ".")
	if hasPoint && fraction == "" {
		return clock, errTimestampFormat
	}
	if err := parseInts(clock[2:], second); err != nil || !hasPoint {
		return clock, err
	}
	width := jvm.Length(fraction)
	if _, size := digitAt(fraction); width > 9 || size == 0 {
		return clock, errTimestampFormat
	}
	err = parseInts(clock[3:], fraction)
	clock[3] *= int32(powersOfTen[9-width])
	return clock, err
}

// SQLText is toString for the classes of java.sql.
func (d Date) SQLText(mem *udf.Arena, local *time.Location) string {
	t := d.wall(local)
	year, month, day := hybridCivil(t.Date.day)
	if year = yearOfEra(year); d.class == SQLDate {
		year %= 10_000
	}
	b := Append2(append(AppendPadded(mem.Bytes(34), year, 4), '-'), month)
	b = Append2(append(b, '-'), day)
	if d.class == SQLTimestamp {
		b = t.Time.appendWhole(append(b, ' '))
		b = appendFraction(b, int64(t.Time.Nano()), 1)
	}
	return mem.String(b)
}
