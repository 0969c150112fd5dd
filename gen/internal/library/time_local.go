package library

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

const (
	dateUnits  = "Years Months Weeks Days"
	clockUnits = "Hours Minutes Seconds Nanos"
	dateParts  = "Year Month DayOfMonth DayOfYear"
	clockParts = "Hour Minute Second Nano"
)

var dateGetters = []Method{
	{Sig: "getYear: Int", Go: "$this.Year()"},
	{Sig: "getMonth: Month", Go: "$this.Month()"},
	{Sig: "getMonthValue: Int", Go: "int32($this.Month())"},
	{Sig: "getDayOfMonth: Int", Go: "$this.DayOfMonth()"},
	{Sig: "getDayOfYear: Int", Go: "$this.DayOfYear()"},
	{Sig: "getDayOfWeek: DayOfWeek", Go: "$this.Weekday()"},
}

func fieldRange(conversion string) Method {
	return Method{Sig: "range(field: TemporalField): ValueRange", Go: "$this." + conversion + "().Range($field)", Throws: true}
}

var clockGetters = []Method{
	{Sig: "getHour: Int", Go: "$this.Hour()"},
	{Sig: "getMinute: Int", Go: "$this.Minute()"},
	{Sig: "getSecond: Int", Go: "$this.Second()"},
	{Sig: "getNano: Int", Go: "$this.Nano()"},
}

func truncatedTo(class string) Method {
	return Method{Sig: "truncatedTo(unit: TemporalUnit): " + class, Go: "$this.Truncate($unit)", Throws: true}
}

// withClock declares a factory for each length that a time of day may be given in.
func withClock(sigStart, class, goStart string, check func(Site) bool) []Method {
	var methods []Method
	for _, form := range [...]struct{ params, arguments string }{
		{"", "0, 0"}, {", second: Int", "$second, 0"}, {", second: Int, nano: Int", "$second, $nano"},
	} {
		m := Method{
			Sig: sigStart + "hour: Int, minute: Int" + form.params + "): " + class,
			Go:  goStart + "$hour, $minute, " + form.arguments + ")", Throws: true,
		}
		if check != nil {
			m = succeedsWhen(m, check)
		}
		methods = append(methods, m)
	}
	return methods
}

var (
	validDate = validInts("year month day", func(n []int32) error {
		_, err := jtime.DateOf(n[0], n[1], n[2])
		return err
	})
	validClock = validInts("hour minute second nano", func(n []int32) error {
		_, err := jtime.TimeOf(n[0], n[1], n[2], n[3])
		return err
	})
)

func init() {
	declare(Class{
		Name: "java.time.LocalDate", Aliases: []string{"java.time.chrono.ChronoLocalDate"},
		Go: "jtime.LocalDate", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: slices.Concat([]Method{
			{Sig: "get(field: TemporalField): Int", Go: "$this.Get($field)", Throws: true},
			{Sig: "isLeapYear: Boolean", Go: "jtime.IsLeap(int64($this.Year()))"},
			{Sig: "lengthOfMonth: Int", Go: "$this.YearMonth().Length()"},
			{Sig: "lengthOfYear: Int", Go: "jtime.Year($this.Year()).Length()"},
			{Sig: "toEpochDay: Long", Go: "$this.EpochDay()"},
			{Sig: "toEpochSecond(clock: LocalTime, offset: ZoneOffset): Long", Go: "$this.At($clock).EpochSecond($offset)"},
			{Sig: "isEqual(other: LocalDate): Boolean", Go: "$this == $other"},
			{Sig: "until(end: LocalDate): Period", Go: "$this.PeriodUntil($end)"},
			{Sig: "datesUntil(end: LocalDate): JavaStream[LocalDate]", Scala: `
				if (end.isBefore(this)) throw new IllegalArgumentException("" + end + " < " + this)
				viewAs[JavaStream]((this.toEpochDay until end.toEpochDay).iterator.map(day => LocalDate.ofEpochDay(day)))`},
			{Sig: "datesUntil(end: LocalDate, step: Period): JavaStream[LocalDate]", Scala: `
				val months = step.toTotalMonths; val days = step.getDays.toLong; val way = (months + days).signum
				if (step.isZero) throw new IllegalArgumentException("step is zero")
				if (months.signum * days.signum < 0) throw new IllegalArgumentException("period months and days are of opposite sign")
				if (end.compareTo(this).signum == -way) throw new IllegalArgumentException("" + end + (if (way < 0) " > " else " < ") + this)
				viewAs[JavaStream](Iterator.from(0).map(n => this.plusMonths(months * n).plusDays(days * n))
					.takeWhile(date => end.compareTo(date).signum == way))`},
			fieldRange("Temporal"),
			{Sig: "atStartOfDay(): LocalDateTime", Go: "$this.AtStartOfDay()"},
			{Sig: "atStartOfDay(in: ZoneId): ZonedDateTime", Go: "$this.StartIn($in)"},
			{Sig: "atTime(clock: LocalTime): LocalDateTime", Go: "$this.At($clock)"},
			{Sig: "format(formatter: DateTimeFormatter): String", Go: "$formatter.FormatDate($mem, $this)", Throws: true, Severe: true},
		}, withClock("atTime(", "LocalDateTime", "$this.AtTime(", nil),
			dateGetters, timeArithmetic("LocalDate", dateUnits), timeSetters("LocalDate", dateParts),
			timeAdjusters("LocalDate"), timeOrder("LocalDate", "Compare"), timeHash),
		Statics: slices.Concat([]Method{
			succeedsWhen(Method{Sig: "of(year: Int, month: Int, day: Int): LocalDate", Go: "jtime.DateOf($year, $month, $day)"}, validDate),
			{Sig: "of(year: Int, month: Month, day: Int): LocalDate", Go: "jtime.DateOf($year, int32($month), $day)", Throws: true},
			{Sig: "ofEpochDay(day: Long): LocalDate", Go: "jtime.DateOfEpochDay($day)", Throws: true},
			{Sig: "ofYearDay(year: Int, day: Int): LocalDate", Go: "jtime.DateOfYearDay(int64($year), int64($day))", Throws: true},
			{Sig: "ofInstant(instant: Instant, in: ZoneId): LocalDate", Scala: "instant.atZone(in).toLocalDate"},
		}, timeConstants("LocalDate", "MIN", "jtime.MinDate", "MAX", "jtime.MaxDate", "EPOCH", "(jtime.LocalDate{})"),
			timeFactories("LocalDate", "$now.Local.Date", "ISOLocalDate")),
	}, Class{
		Name: "java.time.LocalTime", Go: "jtime.LocalTime", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: slices.Concat([]Method{
			{Sig: "toSecondOfDay: Int", Go: "$this.SecondOfDay()"},
			{Sig: "toNanoOfDay: Long", Go: "$this.NanoOfDay()"},
			{Sig: "toEpochSecond(date: LocalDate, offset: ZoneOffset): Long", Scala: "date.toEpochSecond(this, offset)"},
			{Sig: "atDate(date: LocalDate): LocalDateTime", Go: "$date.At($this)"},
			truncatedTo("LocalTime"), formatTemporal("Temporal"),
		}, clockGetters, timeArithmetic("LocalTime", clockUnits), timeSetters("LocalTime", clockParts),
			timeOrder("LocalTime", "Compare"), timeHash),
		Statics: slices.Concat([]Method{
			{Sig: "ofSecondOfDay(second: Long): LocalTime", Go: "jtime.TimeOfDay(jtime.SecondOfDay, $second)", Throws: true},
			{Sig: "ofNanoOfDay(nano: Long): LocalTime", Go: "jtime.TimeOfDay(jtime.NanoOfDay, $nano)", Throws: true},
			{Sig: "ofInstant(instant: Instant, in: ZoneId): LocalTime", Scala: "instant.atZone(in).toLocalTime"},
		}, withClock("of(", "LocalTime", "jtime.TimeOf(", validClock),
			timeConstants("LocalTime", "MIN|MIDNIGHT", "jtime.Midnight", "NOON", "jtime.Noon", "MAX", "jtime.MaxTime"),
			timeFactories("LocalTime", "$now.Local.Time", "ISOLocalTime")),
	}, Class{
		Name: "java.time.LocalDateTime", Go: "jtime.LocalDateTime", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: slices.Concat([]Method{
			{Sig: "toLocalDate: LocalDate", Go: "$this.Date"},
			{Sig: "toLocalTime: LocalTime", Go: "$this.Time"},
			{Sig: "toEpochSecond(offset: ZoneOffset): Long", Go: "$this.EpochSecond($offset)"},
			{Sig: "toInstant(offset: ZoneOffset): Instant", Go: "$this.Instant($offset)"},
			{Sig: "atZone(in: ZoneId): ZonedDateTime", Go: "$this.AtZone($in)"},
			{Sig: "atOffset(offset: ZoneOffset): OffsetDateTime", Go: "$this.AtZone($offset)"},
			{Sig: "isEqual(other: LocalDateTime): Boolean", Go: "$this == $other"},
			{Sig: "`with`(clock: LocalTime): LocalDateTime", Go: "$this.Date.At($clock)"},
			{Sig: "`with`(date: LocalDate): LocalDateTime", Go: "$date.At($this.Time)"},
			{Sig: "format(formatter: DateTimeFormatter): String", Go: "$formatter.FormatDateTime($mem, $this)", Throws: true, Severe: true},
			truncatedTo("LocalDateTime"), fieldRange("Temporal"),
		}, onReceiver("$this.Date", dateGetters), onReceiver("$this.Time", clockGetters),
			timeArithmetic("LocalDateTime", dateUnits+" "+clockUnits), timeSetters("LocalDateTime", dateParts+" "+clockParts),
			timeAdjusters("LocalDateTime"), timeOrder("LocalDateTime", "Compare"), timeHash),
		Statics: slices.Concat([]Method{
			{Sig: "of(date: LocalDate, clock: LocalTime): LocalDateTime", Go: "$date.At($clock)"},
			{Sig: "ofInstant(instant: Instant, in: ZoneId): LocalDateTime", Go: "$instant.LocalIn($in)", Throws: true},
			{Sig: "ofEpochSecond(second: Long, nano: Int, offset: ZoneOffset): LocalDateTime", Go: "jtime.DateTimeOfEpochSecond($second, $nano, $offset)", Throws: true},
		}, withClock("of(year: Int, month: Int, day: Int, ", "LocalDateTime", "jtime.DateTimeOf($year, $month, $day, ",
			func(site Site) bool { return validDate(site) && validClock(site) }),
			withClock("of(year: Int, month: Month, day: Int, ", "LocalDateTime", "jtime.DateTimeOf($year, int32($month), $day, ", nil),
			timeConstants("LocalDateTime", "MIN", "jtime.MinDate.AtStartOfDay()", "MAX", "jtime.MaxDate.At(jtime.MaxTime)"),
			timeFactories("LocalDateTime", "$now.Local", "ISOLocalDateTime")),
	})
}
