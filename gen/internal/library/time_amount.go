package library

import (
	"fmt"
	"slices"
	"strings"
)

func durationFactories() (statics []Method) {
	// No Int of days overflows a Duration.
	anyInt := validInts("n", func([]int32) error { return nil })
	for unit := range strings.FieldsSeq("Days Hours Minutes Seconds Nanos") {
		statics = append(statics, succeedsWhen(Method{
			Sig: "of" + unit + "(n: Long): java.time.Duration", Go: "jtime.DurationOf($n, jtime." + unit + ")",
		}, anyInt))
	}
	return statics
}

func periodParts() (methods, statics []Method) {
	for unit := range strings.FieldsSeq("Years Months Days") {
		methods = append(methods,
			Method{Sig: "get" + unit + ": Int", Go: "$this." + unit},
			Method{Sig: "with" + unit + "(n: Int): Period", Go: "$this.With(jtime." + unit + ", $n)"})
		statics = append(statics, Method{Sig: "of" + unit + "(n: Int): Period", Go: "(jtime.Period{" + unit + ": $n})"})
	}
	return methods, statics
}

// timeUnits pairs the members of TimeUnit with their Go constants and the
// methods that convert to them.
var timeUnits = [...]struct{ name, constant, conversion string }{
	{"NANOSECONDS", "Nanosecond", "toNanos"},
	{"MICROSECONDS", "Microsecond", "toMicros"},
	{"MILLISECONDS", "Millisecond", "toMillis"},
	{"SECONDS", "Second", "toSeconds"},
	{"MINUTES", "Minute", "toMinutes"},
	{"HOURS", "Hour", "toHours"},
	{"DAYS", "Day", "toDays"},
}

func timeUnitClass() Class {
	class := Class{
		Name: "java.util.concurrent.TimeUnit", Go: "jtime.TimeUnit", Comparable: true,
		Methods: []Method{{Sig: "convert(n: Long, from: TimeUnit): Long", Go: "$this.Convert($n, $from)"}},
	}
	var names, byName string
	var all []string
	for _, unit := range timeUnits {
		all = append(all, "TimeUnit."+unit.name)
		names += fmt.Sprintf("case TimeUnit.%s => %[1]q; ", unit.name)
		byName += fmt.Sprintf("case %q => TimeUnit.%[1]s; ", unit.name)
		class.Statics = append(class.Statics, timeConstants("TimeUnit", unit.name, "jtime."+unit.constant)...)
		class.Methods = append(class.Methods, Method{Sig: unit.conversion + "(n: Long): Long", Go: "jtime." + unit.constant + ".Convert($n, $this)"})
	}
	class.Methods = append(class.Methods, Method{Sig: "name|toString(): String", Scala: "this match { " + names + "}"})
	class.Statics = append(class.Statics, Method{Sig: "values(): Array[TimeUnit]", Scala: "Array(" + strings.Join(all, ", ") + ")"}, Method{
		Sig: "valueOf(name: String): TimeUnit", Scala: "name match { " + byName + `case _ => throw new IllegalArgumentException("No enum constant java.util.concurrent.TimeUnit." + name) }`,
	})
	return class
}

func init() {
	const duration = "java.time.Duration"
	periodMethods, periodStatics := periodParts()
	declare(timeUnitClass(), Class{
		Name: duration, Go: "jtime.Duration", Comparable: true,
		Methods: slices.Concat([]Method{
			{Sig: "getSeconds|toSeconds: Long", Go: "$this.Seconds()"},
			{Sig: "getNano|toNanosPart: Int", Go: "$this.Nano()"},
			{Sig: "toDays|toDaysPart: Long", Go: "$this.Seconds() / 86400"},
			{Sig: "toHours: Long", Go: "$this.Seconds() / 3600"},
			{Sig: "toMinutes: Long", Go: "$this.Seconds() / 60"},
			{Sig: "toMillis: Long", Go: "$this.Millis()", Throws: true},
			{Sig: "toNanos: Long", Go: "$this.Nanos()", Throws: true},
			{Sig: "toHoursPart: Int", Go: "int32($this.Seconds() / 3600 % 24)"},
			{Sig: "toMinutesPart: Int", Go: "int32($this.Seconds() / 60 % 60)"},
			{Sig: "toSecondsPart: Int", Go: "int32($this.Seconds() % 60)"},
			{Sig: "toMillisPart: Int", Go: "$this.Nano() / 1e6"},
			{Sig: "isZero: Boolean", Go: "$this == (jtime.Duration{})"},
			{Sig: "isNegative: Boolean", Go: "$this.Seconds() < 0"},
			{Sig: "negated: " + duration, Go: "$this.Negated()", Throws: true},
			{Sig: "abs: " + duration, Go: "$this.Abs()", Throws: true},
			{Sig: "multipliedBy(n: Long): " + duration, Go: "$this.Times($n)", Throws: true},
			{Sig: "dividedBy(n: Long): " + duration, Go: "$this.Divide($n)", Throws: true},
			{Sig: "dividedBy(other: " + duration + "): Long", Go: "$this.Ratio($other)", Throws: true},
			{Sig: "withSeconds(n: Long): " + duration, Go: "jtime.DurationOfSeconds($n, int64($this.Nano()))", Throws: true},
			{Sig: "addTo[T](temporal: T): T", Scala: "temporal.plus(this)"},
			{Sig: "subtractFrom[T](temporal: T): T", Scala: "temporal.minus(this)"},
			{Sig: "withNanos(n: Int): " + duration, Scala: duration + ".ofSeconds(this.getSeconds, LocalTime.MIN.withNano(n).getNano)"},
			{Sig: "compareTo(other: " + duration + "): Int", Go: "$this.Compare($other)"},
			{Sig: "toString: String", Go: "$this.Text($mem)"},
			truncatedTo(duration),
		}, timeSteps(duration, "Days Hours Minutes Seconds Millis Nanos"), timeAmounts(duration), timeHash),
		Statics: append([]Method{
			{Sig: "ZERO: " + duration, Go: "(jtime.Duration{})"},
			{Sig: "of(n: Long, unit: TemporalUnit): " + duration, Go: "jtime.DurationOf($n, $unit)", Throws: true},
			{Sig: "ofMillis(n: Long): " + duration, Go: "jtime.DurationOfMillis($n)"},
			{Sig: "ofSeconds(n: Long, nanos: Long): " + duration, Go: "jtime.DurationOfSeconds($n, $nanos)", Throws: true},
			{Sig: "parse(text: String): " + duration, Go: "jtime.ParseDuration($text)", Throws: true},
			{Sig: "between(start: Instant, end: Instant): " + duration, Go: "$start.DurationUntil($end)"},
			{Sig: "between(start: LocalDateTime, end: LocalDateTime): " + duration, Go: "$start.Instant(jtime.UTC).DurationUntil($end.Instant(jtime.UTC))"},
			{Sig: "between(start: ZonedDateTime, end: ZonedDateTime): " + duration, Go: "$start.Instant().DurationUntil($end.Instant())"},
			{Sig: "between(start: TemporalAccessor, end: TemporalAccessor): " + duration, Go: "$start.DurationUntil($end)", Throws: true},
		}, durationFactories()...),
	}, Class{
		Name: "java.time.Period", Go: "jtime.Period", Comparable: true,
		Methods: slices.Concat([]Method{
			{Sig: "get(unit: TemporalUnit): Long", Go: "$this.Get($unit)", Throws: true},
			{Sig: "addTo[T](temporal: T): T", Scala: "temporal.plus(this)"},
			{Sig: "subtractFrom[T](temporal: T): T", Scala: "temporal.minus(this)"},
			{Sig: "toTotalMonths: Long", Go: "$this.TotalMonths()"},
			{Sig: "isZero: Boolean", Go: "$this == (jtime.Period{})"},
			{Sig: "isNegative: Boolean", Go: "$this.IsNegative()"},
			{Sig: "plus(other: Period): Period", Go: "$this.Add($other, 1)", Throws: true},
			{Sig: "minus(other: Period): Period", Go: "$this.Add($other, -1)", Throws: true},
			{Sig: "multipliedBy(n: Int): Period", Go: "$this.Times($n)", Throws: true},
			{Sig: "negated: Period", Go: "$this.Times(-1)", Throws: true},
			{Sig: "normalized: Period", Go: "$this.Normalized()", Throws: true},
			{Sig: "toString: String", Go: "$this.Text($mem)"},
		}, periodMethods, timeSteps("Period", "Years Months Days"), timeHash),
		Statics: append([]Method{
			{Sig: "ZERO: Period", Go: "(jtime.Period{})"},
			{Sig: "of(years: Int, months: Int, days: Int): Period", Go: "(jtime.Period{Years: $years, Months: $months, Days: $days})"},
			{Sig: "ofWeeks(n: Int): Period", Go: "jtime.PeriodOf(0, 0, 7*int64($n))", Throws: true},
			{Sig: "between(start: LocalDate, end: LocalDate): Period", Go: "$start.PeriodUntil($end)"},
			{Sig: "parse(text: String): Period", Go: "jtime.ParsePeriod($text)", Throws: true},
		}, periodStatics...),
	})
}
