package jtime

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// question is a line that testdata/Answer.java answers, split at each bar.
type question []string

func show[T any](value T, err error) string {
	if err != nil {
		name := jvm.ClassOf(err).Name
		return "!" + strings.TrimSuffix(name[strings.LastIndexByte(name, '.')+1:], "Exception")
	}
	if v, ok := any(value).(interface{ Text(*udf.Arena) string }); ok {
		return v.Text(nil)
	}
	if v, ok := any(value).(Zone); ok {
		return v.ID(nil)
	}
	return fmt.Sprint(value)
}

func sure[T any](value T) string { return show(value, nil) }

func all(results ...string) string { return strings.Join(results, " ") }

func (q question) number(i int) int64 { return Must(strconv.ParseInt(q[i], 10, 64)) }

func (q question) int(i int) int32 { return int32(q.number(i)) }

func (q question) unit(i int) Unit { return Unit(q.number(i)) }

func (q question) field(i int) Field {
	if f := Field(q.number(i)); f < LocalDayOfWeek {
		return f
	}
	return Must(WeekFieldsOf(Weekday(q.int(i+1)%7+1), q.int(i+1)/7+1)).Field(Field(q.number(i)))
}

func (q question) zoned(i int) (class string, t ZonedDateTime) {
	v := question(strings.Fields(q[i]))
	return v[0], Must(Must(InstantOf(v.number(1), v.number(2))).AtZone(Must(ZoneOf(v[3]))))
}

func (q question) temporal(i int) Temporal {
	switch class, t := q.zoned(i); class {
	case "date":
		return t.Local.Date.Temporal()
	case "time":
		return t.Local.Time.Temporal()
	case "local":
		return t.Local.Temporal()
	case "instant":
		return t.Instant().Temporal()
	case "offset":
		return t.FixedTemporal()
	case "month":
		return t.Local.Date.YearMonth().Temporal()
	default:
		return t.Temporal()
	}
}

func change[T movable[T]](q question, t T) string {
	if q[0] == "with" {
		return show(any(t).(interface{ With(Field, int64) (T, error) }).With(q.field(2), q.number(4)))
	}
	return all(show(t.Plus(q.number(2), q.unit(3))), show(t.Minus(q.number(2), q.unit(3))))
}

func (q question) change() string {
	switch class, t := q.zoned(1); class {
	case "date":
		return change(q, t.Local.Date)
	case "time":
		return change(q, t.Local.Time)
	case "local":
		return change(q, t.Local)
	case "instant":
		return change(q, t.Instant())
	case "offset":
		return change(q, t.Fixed())
	case "month":
		return change(q, t.Local.Date.YearMonth())
	default:
		return change(q, t)
	}
}

var standardFormatters = map[string]Formatter{
	"ISO_LOCAL_DATE": ISOLocalDate, "ISO_OFFSET_DATE": ISOOffsetDate, "ISO_DATE": ISODate, "ISO_LOCAL_TIME": ISOLocalTime,
	"ISO_OFFSET_TIME": ISOOffsetTime, "ISO_TIME": ISOTime, "ISO_LOCAL_DATE_TIME": ISOLocalDateTime,
	"ISO_OFFSET_DATE_TIME": ISOOffsetDateTime, "ISO_ZONED_DATE_TIME": ISOZonedDateTime, "ISO_DATE_TIME": ISODateTime,
	"ISO_ORDINAL_DATE": ISOOrdinalDate, "ISO_WEEK_DATE": ISOWeekDate, "ISO_INSTANT": ISOInstant,
	"BASIC_ISO_DATE": BasicISODate, "RFC_1123_DATE_TIME": RFC1123DateTime,
}

func (q question) formatter() (f Formatter, err error) {
	f, ok := standardFormatters[q[1]]
	if steps, isBuilt := strings.CutPrefix(q[1], "build "); isBuilt {
		f, err = build(steps)
	} else if !ok {
		f, err = OfPattern(q[1])
	}
	if q[2] != "" {
		f = f.WithResolverStyle(map[string]ResolverStyle{"STRICT": Strict, "LENIENT": Lenient}[q[2]])
	}
	if q[3] != "" {
		f = f.WithZone(Must(ZoneOf(q[3])))
	}
	return f, err
}

func build(steps string) (Formatter, error) {
	b := NewBuilder()
	for step := range strings.SplitSeq(steps, "~") {
		var err error
		switch step {
		case "fold", "exact":
			b.IgnoreCase(step == "fold")
		case "(":
			b.OptionalStart()
		case ")":
			_, err = b.OptionalEnd()
		case "hour":
			_, err = b.Default(HourOfDay, 3)
		case "day":
			_, err = b.Default(DayOfMonth, 1)
		case "fraction":
			_, err = b.Fraction(NanoOfSecond, 0, 9, true)
		case "millis":
			_, err = b.Fraction(MilliOfSecond, 1, 3, true)
		case "wide":
			_, err = b.Fraction(MilliOfSecond, 0, 6, true)
		case "pointless":
			_, err = b.Fraction(MicroOfSecond, 1, 9, false)
		case "either":
			_, err = b.Reduced(ProlepticYear, 2, 4, 1950)
		case "quarter":
			_, err = b.Default(DayOfQuarter, 91)
		case "monday":
			_, err = b.Default(ISOWeeks.Field(LocalDayOfWeek), 1)
		case "+HH:mm", "+HHMMSS":
			_, err = b.Offset(step, "UTC")
		case "reduced":
			_, err = b.Reduced(ProlepticYear, 2, 2, 1950)
		case "month":
			_, err = b.Value(MonthOfYear, 2)
		case "literal":
			b.Literal("T")
		case "iso":
			b.Append(ISOLocalDateTime)
		case "date?":
			b.AppendOptional(Must(OfPattern("dd/MM/yyyy")))
		default:
			_, err = b.Pattern(step)
		}
		if err != nil {
			return Formatter{}, err
		}
	}
	return b.Formatter()
}

func (q question) location() *time.Location { return Must(time.LoadLocation(q[1])) }

func (q question) answer() string {
	switch q[0] {
	case "move", "with":
		return q.change()
	case "until":
		return all(show(q.temporal(1).Until(q.temporal(2), q.unit(3))), show(q.temporal(1).DurationUntil(q.temporal(2))))
	case "get":
		return all(show(q.temporal(1).GetLong(q.field(2))), show(q.temporal(1).Get(q.field(2))))
	case "zoned":
		return q.answerZoned()
	case "duration":
		return q.answerDuration()
	case "amount":
		return all(show(ParseDuration(q[1])), show(ParsePeriod(q[1])))
	case "format", "parse":
		return q.answerFormatter()
	case "default":
		return all(show(ParseAs(ISOYear, q[1], Temporal.Year)), show(ParseAs(ISOYearMonth, q[1], Temporal.YearMonth)),
			show(ParseAs(ISOMonthDay, q[1], Temporal.MonthDay)))
	case "simpleFormat", "simpleParse":
		return q.answerSimple()
	case "calendar":
		return show(q.answerCalendar())
	case "zone":
		zone, err := ZoneOf(q[1])
		z := TimeZoneNamed(q[1])
		return all(show(zone, err), show(zone.Normalized(), err), show(ParseOffset(q[1])), z.ID(), show(z.Zone()),
			sure(z.RawOffset()), sure(z.Offset(q.number(2))), show(TimeZoneOf(zone).ID(), err))
	case "valueOf":
		d, dateErr := ParseSQLDate(q[2], q.location())
		t, err := ParseTimestamp(q[2], q.location())
		return all(show(d.Time(), dateErr), show(t.Instant(), err))
	}
	local, t := q.location(), SQLTimestamp.At(q.number(2))
	wall, err := t.LocalDateTime(local)
	return all(t.SQLText(nil, local), SQLDate.At(t.Time()).SQLText(nil, local), show(wall, err), sure(t.Year(local)),
		sure(t.Day(local)), sure(t.TimezoneOffset(local)), sure(t.Hash()), show(SQLTimestamp.ValueOf(wall, local).Time(), err),
		sure(UtilDate.Of(local, t.Year(local), q.int(3), q.int(4), q.int(5), 30, 0).Time()))
}

func (q question) answerZoned() string {
	_, a := q.zoned(1)
	_, b := q.zoned(2)
	day := b.Local.Date.Weekday()
	return all(show(a.Truncate(q.unit(3))), show(a.Instant().Truncate(q.unit(3))), sure(a.WithZoneSameLocal(b.Zone())),
		sure(a.Local.Date.StartIn(b.Zone())), sure(a.AtOverlap(true)), sure(a.Compare(b)),
		sure(a.Local.Compare(b.Local)), sure(a.Local.Hash()),
		show(a.Instant().EpochMilli()), sure(a.Local.Date.PeriodUntil(b.Local.Date)),
		show(a.Adjust(day.InMonth(b.Local.Time.Hour()-12))), show(a.Adjust(day.Next())),
		show(a.Adjust(day.Previous())), show(a.Adjust(LastDayOfMonth)), show(a.Adjust(day.InWeek())))
}

func (q question) answerDuration() string {
	a, err := DurationOfSeconds(q.number(1), q.number(2))
	if err != nil {
		return show(a, err)
	}
	n := q.number(3)
	b := DurationOfMillis(n)
	return all(sure(a), show(a.Millis()), show(a.Nanos()), show(a.Negated()), sure(a.Hash()), show(MinusDuration(a, b)), show(a.Times(n)),
		show(a.Divide(n)), show(a.Ratio(b)), show(a.Truncate(q.unit(4))), show(a.Plus(n, q.unit(4))),
		sure(Millisecond.Convert(q.number(1), Hour)))
}

func (q question) answerFormatter() string {
	f, err := q.formatter()
	if err != nil {
		return show("", err)
	}
	if q[0] == "format" {
		switch class, t := q.zoned(4); class {
		case "date":
			return show(f.FormatDate(nil, t.Local.Date))
		case "local":
			return show(f.FormatDateTime(nil, t.Local))
		case "instant":
			return show(f.FormatInstant(nil, t.Instant()))
		case "zoned":
			return show(f.FormatZoned(nil, t))
		}
		return show(f.Format(nil, q.temporal(4)))
	}
	t, err := f.Parse(q[4])
	if err != nil {
		return show("", err)
	}
	return all(show(f.ParseDate(q[4])), show(t.LocalTime()), show(f.ParseInstant(q[4])), show(f.ParseZoned(q[4])),
		show(f.ParseFixed(q[4])), show(f.ParseDateTime(q[4])), show(t.YearMonth()), show(t.MonthDay()), show(t.Year()), show(t.Weekday()),
		show(t.GetLong(q.field(5))), show(t.Get(q.field(5))))
}

func (q question) answerSimple() string {
	pattern, err := SimplePatternOf(q[1])
	if err != nil {
		return show("", err)
	}
	f := NewSimpleDateFormat(pattern, utcTimeZone)
	f.SetTimeZone(TimeZoneNamed(q[2]))
	if q[0] == "simpleFormat" {
		return show(f.Format(nil, UtilDate.At(q.number(3))))
	}
	f.SetLenient(q.number(3) == 1)
	d, err := f.Parse(q[4])
	return show(d.Time(), err)
}

func (q question) answerCalendar() (string, error) {
	c := NewCalendar(TimeZoneNamed(q[1]))
	c.SetTime(q.number(2))
	var seen []string
	var err error
	see := func(value int32, failure error) { seen, err = append(seen, sure(value)), failure }
	for i := 3; i < len(q) && err == nil; i += 3 {
		switch a, b := q.int(i+1), q.int(i+2); q[i] {
		case "new":
			c = NewCalendar(TimeZoneNamed(q[1])).Reset(1990+a, b, a, b, 0, 0)
		case "set":
			err = c.Set(a, b)
		case "add":
			err = c.Add(a, b)
		case "roll":
			err = c.Roll(a, b)
		case "get":
			see(c.Get(a))
		case "year":
			see(c.WeekYear())
		case "max":
			see(c.ActualMaximum(a))
		case "unset":
			err = c.ClearField(a)
		case "clear":
			c.Clear()
		case "strict":
			c.SetLenient(false)
		case "zone":
			c.SetTimeZone(TimeZoneNamed("Asia/Tokyo"))
		case "weeks":
			err = c.SetWeeks(2, 4)
		}
	}
	if err != nil {
		return "", err
	}
	milli, err := c.Time()
	return all(append(seen, sure(milli), show(c.Get(CalendarDate)))...), err
}
