package library

import (
	"slices"
	"strconv"
	"strings"
)

// numberedConstants declares Int constants that count up from first.
func numberedConstants(first int, names string) (statics []Method) {
	for i, name := range strings.Fields(names) {
		statics = append(statics, timeConstants("Int", name, "int32("+strconv.Itoa(first+i)+")")...)
	}
	return statics
}

// calendarStatics declares the ways to get a calendar at the current time.
func calendarStatics(factory, class string) []Method {
	fresh := func(params, zone, locale string) Method {
		return Method{Sig: factory + "(" + params + "): " + class, Go: "jtime.NewCalendar(" + zone + ")" + locale, Random: true}
	}
	return []Method{
		fresh("", defaultTimeZone, ""),
		fresh("in: TimeZone", "$in", ""),
		fresh("locale: Locale", defaultTimeZone, ".In("+dateLocale+")"),
		fresh("in: TimeZone, locale: Locale", "$in", ".In("+dateLocale+")"),
	}
}

var calendarConstants = slices.Concat(
	timeEnum("Int", "jtime.Calendar", `ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DATE DAY_OF_YEAR DAY_OF_WEEK
		DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET`),
	timeConstants("Int", "DAY_OF_MONTH", "jtime.CalendarDate", "DST_OFFSET", "jtime.CalendarDSTOffset"),
	numberedConstants(1, "SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY"),
	numberedConstants(0, "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"),
	numberedConstants(0, "AM PM"),
	numberedConstants(1, "SHORT|SHORT_FORMAT LONG|LONG_FORMAT"),
	numberedConstants(0x8001, "SHORT_STANDALONE LONG_STANDALONE"),
)

// Reading a calendar settles the fields that were set, so it mutates too.
var calendarMethods = []Method{
	{Sig: "get(field: Int): Int", Go: "$this.Get($field)", Throws: true, Severe: true, Mutates: true},
	{Sig: "getTime: java.util.Date", Go: "$this.Date()", Throws: true, Severe: true, Mutates: true},
	{Sig: "getTimeInMillis: Long", Go: "$this.Time()", Throws: true, Severe: true, Mutates: true},
	{Sig: "toInstant: Instant", Go: "$this.Instant()", Throws: true, Severe: true, Mutates: true},
	{Sig: "getWeekYear: Int", Go: "$this.WeekYear()", Throws: true, Severe: true, Mutates: true},
	{Sig: "getDisplayName(field: Int, style: Int, locale: Locale): String?", Go: "$this.DisplayName($field, $style, " + dateLocale + ")", Throws: true, Severe: true, Mutates: true},
	{Sig: "getActualMaximum(field: Int): Int", Go: "$this.ActualMaximum($field)", Throws: true, Severe: true},
	{Sig: "getWeeksInWeekYear: Int", Scala: `
		val middle = this.clone()
		middle.set(middle.getWeekYear, Calendar.JULY, 1)
		middle.getActualMaximum(Calendar.WEEK_OF_YEAR)`},
	{Sig: "getActualMinimum(field: Int): Int", Go: "$this.ActualMinimum($field)", Throws: true, Severe: true},
	{Sig: "setTime(date: java.util.Date): Unit", Go: "$this.SetTime($date.Time())", Mutates: true},
	{Sig: "setTimeInMillis(milli: Long): Unit", Go: "$this.SetTime($milli)", Mutates: true},
	{Sig: "set(field: Int, value: Int): Unit", Go: "$this.Set($field, $value)", Throws: true, Severe: true, Mutates: true},
	{Sig: "set(year: Int, month: Int, day: Int): Unit", Go: "$this.SetFields($year, $month, $day)", Mutates: true},
	{Sig: "set(year: Int, month: Int, day: Int, hour: Int, minute: Int): Unit", Go: "$this.SetFields($year, $month, $day, $hour, $minute)", Mutates: true},
	{Sig: "set(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int): Unit", Go: "$this.SetFields($year, $month, $day, $hour, $minute, $second)", Mutates: true},
	{Sig: "add(field: Int, amount: Int): Unit", Go: "$this.Add($field, $amount)", Throws: true, Severe: true, Mutates: true},
	{Sig: "roll(field: Int, amount: Int): Unit", Go: "$this.Roll($field, $amount)", Throws: true, Severe: true, Mutates: true, Specialize: checkRoll, Doc: "Not for eras, weeks and hours."},
	{Sig: "roll(field: Int, up: Boolean): Unit", Scala: "this.roll(field, if (up) 1 else -1)"},
	{Sig: "setWeekDate(year: Int, week: Int, day: Int): Unit", Scala: `
		if (day < 1 || day > 7) throw new IllegalArgumentException("invalid dayOfWeek: " + day)
		val found = this.clone()
		found.setLenient(true); found.clear()
		found.set(Calendar.YEAR, year); found.set(Calendar.WEEK_OF_YEAR, week); found.set(Calendar.DAY_OF_WEEK, day)
		if (!this.isLenient && found.getWeekYear != year) throw new IllegalArgumentException()
		for (field <- Seq(Calendar.ERA, Calendar.YEAR, Calendar.MONTH, Calendar.DATE)) this.set(field, found.get(field))
		this.getTimeInMillis`},
	{Sig: "clear(): Unit", Go: "$this.Clear()", Mutates: true},
	{Sig: "clear(field: Int): Unit", Go: "$this.ClearField($field)", Throws: true, Mutates: true},
	{Sig: "getTimeZone: TimeZone", Go: "$this.TimeZone()"},
	{Sig: "setTimeZone(in: TimeZone): Unit", Go: "$this.SetTimeZone($in)", Mutates: true},
	{Sig: "isLenient: Boolean", Go: "$this.IsLenient()"},
	{Sig: "setLenient(lenient: Boolean): Unit", Go: "$this.SetLenient($lenient)", Mutates: true},
	{Sig: "getFirstDayOfWeek: Int", Go: "$this.FirstDayOfWeek()"},
	{Sig: "setFirstDayOfWeek(day: Int): Unit", Go: "$this.SetWeeks($day, $this.MinimalDays())", Throws: true, Severe: true, Mutates: true},
	{Sig: "getMinimalDaysInFirstWeek: Int", Go: "$this.MinimalDays()"},
	{Sig: "setMinimalDaysInFirstWeek(days: Int): Unit", Go: "$this.SetWeeks($this.FirstDayOfWeek(), $days)", Throws: true, Severe: true, Mutates: true},
	{Sig: "before(other: Calendar): Boolean", Scala: "this.compareTo(other) < 0"},
	{Sig: "after(other: Calendar): Boolean", Scala: "this.compareTo(other) > 0"},
	{Sig: "compareTo(other: Calendar): Int", Go: "$this.Compare($other)", Throws: true, Severe: true},
	{Sig: "equals(other: Calendar): Boolean", Go: "$this.Equals($other)"},
	{Sig: "clone(): Calendar", Go: "$this.Clone()"},
}

func checkRoll(site Site) (*Method, error) {
	name, _, _ := site.MadeBy("field")
	if !slices.Contains(strings.Fields("YEAR MONTH DATE DAY_OF_MONTH DAY_OF_YEAR AM_PM MINUTE SECOND MILLISECOND"), strings.TrimPrefix(name, "Calendar.")) {
		return nil, &Refusal{Message: "roll needs a constant field that counts no eras, weeks or hours", Hint: "use add or set"}
	}
	return nil, nil
}

func init() {
	const reset = "jtime.NewCalendar(" + defaultTimeZone + ").Reset($year, $month, $day, "
	declare(Class{
		Name: "java.util.Calendar", Go: "*jtime.Calendar", Mutable: true,
		Methods: calendarMethods,
		Statics: append(calendarStatics("getInstance", "Calendar"), calendarConstants...),
	}, Class{
		Name: "java.util.GregorianCalendar", Go: "*jtime.Calendar", Mutable: true, Extends: "Calendar",
		Methods: []Method{
			{Sig: "isLeapYear(year: Int): Boolean", Go: "jtime.IsHybridLeap($year)"},
			{Sig: "toZonedDateTime: ZonedDateTime", Scala: "this.toInstant.atZone(this.getTimeZone.toZoneId)"},
		},
		Statics: slices.Concat([]Method{
			{Sig: "new(year: Int, month: Int, day: Int): GregorianCalendar", Go: reset + "0, 0, 0)"},
			{Sig: "new(year: Int, month: Int, day: Int, hour: Int, minute: Int): GregorianCalendar", Go: reset + "$hour, $minute, 0)"},
			{Sig: "new(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int): GregorianCalendar", Go: reset + "$hour, $minute, $second)"},
		}, calendarStatics("new", "GregorianCalendar"), numberedConstants(0, "BC AD")),
	}, Class{
		Name: "udfgen.TimeZoneIds", Go: "struct{}",
		Methods: []Method{{Sig: "contains(id: String?): Boolean", Go: "jtime.IsTimeZone($id.V)"}},
	}, Class{
		Name: "java.util.TimeZone", Go: "*jtime.TimeZone",
		Methods: []Method{
			{Sig: "getID: String", Go: "$this.ID()"},
			{Sig: "getOffset(milli: Long): Int", Go: "$this.Offset($milli)"},
			{Sig: "getRawOffset: Int", Go: "$this.RawOffset()"},
			{Sig: "inDaylightTime(date: java.util.Date): Boolean", Go: "$this.InDaylightTime($date.Time())"},
			{Sig: "getDSTSavings: Int", Go: "$this.DaylightSavings()"},
			{Sig: "useDaylightTime: Boolean", Go: "$this.UsesDaylightTime()"},
			{Sig: "toZoneId: ZoneId", Go: "$this.Zone()", Throws: true},
		},
		Statics: []Method{
			{Sig: "getTimeZone(id: String): TimeZone", Go: "jtime.TimeZoneNamed($id)"},
			{Sig: "getTimeZone(in: ZoneId): TimeZone", Go: "jtime.TimeZoneOf($in)"},
			{Sig: "getAvailableIDs(): TimeZoneIds", Go: "struct{}{}"},
			{Sig: "getDefault(): TimeZone", Go: defaultTimeZone},
		},
	})
}
