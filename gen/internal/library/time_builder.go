package library

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

// builderFields holds the fields that a builder takes, by their names as constants.
var builderFields = map[string]jtime.Field{
	"NANO_OF_SECOND": jtime.NanoOfSecond, "SECOND_OF_MINUTE": jtime.SecondOfMinute, "MINUTE_OF_HOUR": jtime.MinuteOfHour,
	"HOUR_OF_DAY": jtime.HourOfDay, "CLOCK_HOUR_OF_DAY": jtime.ClockHourOfDay, "AMPM_OF_DAY": jtime.AmPmOfDay,
	"HOUR_OF_AMPM": jtime.HourOfAmPm, "CLOCK_HOUR_OF_AMPM": jtime.ClockHourOfAmPm, "OFFSET_SECONDS": jtime.OffsetSeconds,
	"DAY_OF_WEEK": jtime.DayOfWeek, "DAY_OF_MONTH": jtime.DayOfMonth, "DAY_OF_YEAR": jtime.DayOfYear, "MONTH_OF_YEAR": jtime.MonthOfYear,
	"YEAR": jtime.ProlepticYear, "YEAR_OF_ERA": jtime.YearOfEra, "ERA": jtime.Era, "DAY_OF_QUARTER": jtime.DayOfQuarter,
	"QUARTER_OF_YEAR": jtime.QuarterOfYear, "WEEK_OF_WEEK_BASED_YEAR": jtime.ISOWeek, "WEEK_BASED_YEAR": jtime.ISOWeekYear,
	// Only some steps take these.
	"MICRO_OF_SECOND": jtime.MicroOfSecond, "MILLI_OF_SECOND": jtime.MilliOfSecond, "dayOfWeek": jtime.LocalDayOfWeek,
}

func builderStep(sig, call string) Method {
	return Method{Sig: sig + ": DateTimeFormatterBuilder", Go: "$this." + call, Mutates: true}
}

// rehearsal reads a step's operands at generate time. A number that only the row knows is 2, which all steps take.
type rehearsal struct{ Site }

func (r rehearsal) field() jtime.Field {
	name, _, _ := r.MadeBy("field")
	_, member, _ := strings.Cut(name, ".")
	if field, ok := builderFields[member]; ok {
		return field
	}
	return jtime.EpochDay // No step takes it.
}

func (r rehearsal) number(operand string) int32 {
	if n, ok := r.Int(operand); ok {
		return int32(n)
	}
	return 2
}

func (r rehearsal) text(operand string) string {
	text, _ := r.Text(operand)
	return text
}

// checkedStep declares a step that may throw, and refuses it where the runtime would not support it.
func checkedStep(sig, call string, try func(*jtime.Builder, rehearsal) (*jtime.Builder, error)) Method {
	m := builderStep(sig, call)
	m.Throws, m.Severe = true, true
	m.Specialize = func(site Site) (*Method, error) {
		_, err := try(jtime.NewBuilder(), rehearsal{site})
		return nil, refusedPattern(err)
	}
	return m
}

func init() {
	type builder = *jtime.Builder
	declare(Class{
		Name: "java.time.format.DateTimeFormatterBuilder", Go: "*jtime.Builder", Mutable: true,
		Methods: []Method{
			checkedStep("appendPattern(pattern: String)", "Pattern($pattern)",
				func(b builder, r rehearsal) (builder, error) { return b.Pattern(r.text("pattern")) }),
			checkedStep("appendValue(field: TemporalField)", "Flexible($field)",
				func(b builder, r rehearsal) (builder, error) { return b.Flexible(r.field()) }),
			checkedStep("appendValue(field: TemporalField, width: Int)", "Value($field, $width)",
				func(b builder, r rehearsal) (builder, error) { return b.Value(r.field(), 2) }),
			checkedStep("appendValueReduced(field: TemporalField, width: Int, maxWidth: Int, base: Int)", "Reduced($field, $width, $maxWidth, $base)",
				func(b builder, r rehearsal) (builder, error) {
					return b.Reduced(r.field(), r.number("width"), r.number("maxWidth"), r.number("base"))
				}),
			checkedStep("appendFraction(field: TemporalField, minWidth: Int, maxWidth: Int, point: Boolean)", "Fraction($field, $minWidth, $maxWidth, $point)",
				func(b builder, r rehearsal) (builder, error) { return b.Fraction(r.field(), 0, 9, true) }),
			checkedStep("appendOffset(pattern: String, zero: String)", "Offset($pattern, $zero)",
				func(b builder, r rehearsal) (builder, error) { return b.Offset(r.text("pattern"), r.text("zero")) }),
			checkedStep("parseDefaulting(field: TemporalField, value: Long)", "Default($field, $value)",
				func(b builder, r rehearsal) (builder, error) { return b.Default(r.field(), int64(r.number("value"))) }),
			{Sig: "appendOffsetId(): DateTimeFormatterBuilder", Scala: `this.appendPattern("XXXXX")`},
			{Sig: "appendZoneId(): DateTimeFormatterBuilder", Scala: `this.appendPattern("VV")`},
			builderStep("appendLiteral(text: String)", "Literal($text)"),
			{Sig: "appendLiteral(char: Char): DateTimeFormatterBuilder", Scala: "this.appendLiteral(char.toString)"},
			builderStep("append(formatter: DateTimeFormatter)", "Append($formatter)"),
			builderStep("appendOptional(formatter: DateTimeFormatter)", "AppendOptional($formatter)"),
			builderStep("optionalStart()", "OptionalStart()"),
			{Sig: "optionalEnd(): DateTimeFormatterBuilder", Go: "$this.OptionalEnd()", Throws: true, Severe: true, Mutates: true},
			builderStep("parseCaseInsensitive()", "IgnoreCase(true)"),
			builderStep("parseCaseSensitive()", "IgnoreCase(false)"),
			{Sig: "parseStrict(): DateTimeFormatterBuilder", Scala: `this.appendLiteral("")`},
			{Sig: "toFormatter(): DateTimeFormatter", Go: "$this.Formatter()", Throws: true, Severe: true, Mutates: true},
			{Sig: "toFormatter(locale: Locale): DateTimeFormatter", Scala: "this.toFormatter().withLocale(locale)", Doc: dateLocaleDoc},
		},
		Statics: []Method{{Sig: "new(): DateTimeFormatterBuilder", Go: "jtime.NewBuilder()"}},
	})
}
