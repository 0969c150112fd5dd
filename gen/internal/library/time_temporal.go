package library

import (
	"slices"
	"strings"
)

func unitBetween() []Method {
	methods := []Method{{
		Sig: "between(start: LocalDate, end: LocalDate): Long", Go: "$start.Until($end, $this)", Throws: true,
		Specialize: func(site Site) (*Method, error) {
			if name, _, _ := site.MadeBy("this"); name == "ChronoUnit.DAYS" {
				return &Method{Go: "$start.DaysUntil($end)"}, nil
			}
			return nil, nil
		},
	}}
	for class := range strings.FieldsSeq("LocalDateTime LocalTime Instant ZonedDateTime OffsetDateTime YearMonth TemporalAccessor") {
		methods = append(methods, Method{Sig: "between(start: " + class + ", end: " + class + "): Long", Go: "$start.Until($end, $this)", Throws: true})
	}
	return methods
}

func init() {
	declare(Class{
		Name: "java.time.temporal.TemporalAccessor", Aliases: []string{"java.time.temporal.Temporal"}, Go: "jtime.Temporal",
		Methods: []Method{
			{Sig: "get(field: TemporalField): Int", Go: "$this.Get($field)", Throws: true},
			{Sig: "getLong(field: TemporalField): Long", Go: "$this.GetLong($field)", Throws: true},
			{Sig: "isSupported(field: TemporalField): Boolean", Go: "$this.Supports($field)"},
			{Sig: "until(end: TemporalAccessor, unit: TemporalUnit): Long", Go: "$this.Until($end, $unit)", Throws: true},
		},
	}, Class{
		Name: "java.time.temporal.TemporalUnit", Go: "jtime.Unit", Comparable: true,
		Methods: append(unitBetween(),
			Method{Sig: "toString: String", Go: "$this.String()"},
			Method{Sig: "addTo[T](temporal: T, n: Long): T", Scala: "temporal.plus(n, this)"},
			Method{Sig: "isTimeBased: Boolean", Go: "$this < jtime.Days"},
			Method{Sig: "isDateBased|isDurationEstimated: Boolean", Go: "$this >= jtime.Days"},
			Method{Sig: "getDuration: java.time.Duration", Go: "$this.Duration()"}),
	}, Class{
		Name: "java.time.temporal.ChronoUnit", Go: "jtime.Unit", Comparable: true, Extends: "TemporalUnit",
		Methods: []Method{{Sig: "name: String", Go: "$this.Name()"}},
		Statics: append(
			timeEnum("ChronoUnit", "jtime.", "NANOS MICROS MILLIS SECONDS MINUTES HOURS HALF_DAYS DAYS WEEKS MONTHS YEARS DECADES CENTURIES MILLENNIA"),
			Method{Sig: "valueOf(name: String): ChronoUnit", Go: "jtime.UnitNamed($name)", Throws: true, Severe: true}),
	}, Class{
		Name: "java.time.temporal.TemporalField", Go: "jtime.Field", Comparable: true,
		Methods: []Method{{Sig: "getFrom(temporal: TemporalAccessor): Long", Go: "$temporal.GetLong($this)", Throws: true}},
	}, Class{
		Name: "java.time.temporal.ChronoField", Go: "jtime.Field", Comparable: true, Extends: "TemporalField",
		Statics: append(timeEnum("ChronoField", "jtime.", `
			NANO_OF_SECOND NANO_OF_DAY MICRO_OF_SECOND MICRO_OF_DAY MILLI_OF_SECOND MILLI_OF_DAY SECOND_OF_MINUTE
			SECOND_OF_DAY MINUTE_OF_HOUR MINUTE_OF_DAY HOUR_OF_DAY CLOCK_HOUR_OF_DAY DAY_OF_WEEK
			ALIGNED_DAY_OF_WEEK_IN_MONTH ALIGNED_DAY_OF_WEEK_IN_YEAR DAY_OF_MONTH DAY_OF_YEAR EPOCH_DAY
			ALIGNED_WEEK_OF_MONTH ALIGNED_WEEK_OF_YEAR MONTH_OF_YEAR PROLEPTIC_MONTH YEAR_OF_ERA ERA
			INSTANT_SECONDS OFFSET_SECONDS`),
			timeConstants("ChronoField", "YEAR", "jtime.ProlepticYear", "AMPM_OF_DAY", "jtime.AmPmOfDay",
				"HOUR_OF_AMPM", "jtime.HourOfAmPm", "CLOCK_HOUR_OF_AMPM", "jtime.ClockHourOfAmPm")...),
	}, Class{
		Name: "java.time.temporal.ValueRange", Go: "jtime.ValueRange",
		Methods: []Method{
			{Sig: "getMinimum: Long", Go: "$this.Min"},
			{Sig: "getMaximum: Long", Go: "$this.Max"},
			{Sig: "isValidValue(n: Long): Boolean", Scala: "this.getMinimum <= n && n <= this.getMaximum"},
		},
	}, Class{
		Name: "java.time.temporal.IsoFields",
		Statics: slices.Concat(
			timeEnum("TemporalField", "jtime.", "DAY_OF_QUARTER QUARTER_OF_YEAR"),
			timeConstants("TemporalField", "WEEK_OF_WEEK_BASED_YEAR", "jtime.ISOWeek", "WEEK_BASED_YEAR", "jtime.ISOWeekYear"),
			timeConstants("TemporalUnit", "QUARTER_YEARS", "jtime.Quarters")),
	}, Class{
		Name: "java.time.temporal.WeekFields", Go: "jtime.WeekFields", Comparable: true,
		Methods: []Method{
			{Sig: "dayOfWeek: TemporalField", Go: "$this.Field(jtime.LocalDayOfWeek)"},
			{Sig: "weekOfMonth: TemporalField", Go: "$this.Field(jtime.WeekOfMonth)"},
			{Sig: "weekOfYear: TemporalField", Go: "$this.Field(jtime.WeekOfYear)"},
			{Sig: "weekOfWeekBasedYear: TemporalField", Go: "$this.Field(jtime.WeekOfWeekYear)"},
			{Sig: "weekBasedYear: TemporalField", Go: "$this.Field(jtime.WeekYear)"},
			{Sig: "getFirstDayOfWeek: DayOfWeek", Go: "$this.First()"},
			{Sig: "getMinimalDaysInFirstWeek: Int", Go: "$this.MinimalDays()"},
		},
		Statics: []Method{
			{Sig: "ISO: WeekFields", Go: "jtime.ISOWeeks"},
			{Sig: "SUNDAY_START: WeekFields", Go: "jtime.USWeeks"},
			{Sig: "of(first: DayOfWeek, minimalDays: Int): WeekFields", Go: "jtime.WeekFieldsOf($first, $minimalDays)", Throws: true},
			{Sig: "of(locale: Locale): WeekFields", Go: dateLocale + ".Weeks"},
		},
	}, Class{
		Name: "java.time.temporal.TemporalAdjuster", Go: "jtime.Adjuster",
	}, Class{
		Name: "java.time.temporal.TemporalAdjusters",
		Statics: []Method{
			{Sig: "firstDayOfMonth(): TemporalAdjuster", Go: "jtime.FirstDayOfMonth"},
			{Sig: "lastDayOfMonth(): TemporalAdjuster", Go: "jtime.LastDayOfMonth"},
			{Sig: "firstDayOfNextMonth(): TemporalAdjuster", Go: "jtime.FirstDayOfNextMonth"},
			{Sig: "firstDayOfYear(): TemporalAdjuster", Go: "jtime.FirstDayOfYear"},
			{Sig: "lastDayOfYear(): TemporalAdjuster", Go: "jtime.LastDayOfYear"},
			{Sig: "firstDayOfNextYear(): TemporalAdjuster", Go: "jtime.FirstDayOfNextYear"},
			{Sig: "firstInMonth(day: DayOfWeek): TemporalAdjuster", Go: "$day.InMonth(1)"},
			{Sig: "lastInMonth(day: DayOfWeek): TemporalAdjuster", Go: "$day.InMonth(-1)"},
			{Sig: "dayOfWeekInMonth(n: Int, day: DayOfWeek): TemporalAdjuster", Go: "$day.InMonth($n)"},
			{Sig: "next(day: DayOfWeek): TemporalAdjuster", Go: "$day.Next()"},
			{Sig: "nextOrSame(day: DayOfWeek): TemporalAdjuster", Go: "$day.NextOrSame()"},
			{Sig: "previous(day: DayOfWeek): TemporalAdjuster", Go: "$day.Previous()"},
			{Sig: "previousOrSame(day: DayOfWeek): TemporalAdjuster", Go: "$day.PreviousOrSame()"},
		},
	})
}
