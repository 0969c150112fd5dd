package library

import "slices"

// cyclicMethods lists what Month and DayOfWeek share.
func cyclicMethods(class, goName string) []Method {
	return []Method{
		{Sig: "getValue: Int", Go: "int32($this)"},
		{Sig: "ordinal: Int", Go: "int32($this) - 1"},
		{Sig: "name|toString: String", Go: "$this.String()"},
		{Sig: "plus(n: Long): " + class, Go: "$this.Plus($n)"},
		{Sig: "minus(n: Long): " + class, Go: "$this.Minus($n)"},
		{Sig: "compareTo(other: " + class + "): Int", Go: "int32($this - $other)"},
		displayName(goName),
	}
}

func cyclicStatics(class, goName, names string) []Method {
	return append([]Method{
		{Sig: "of(n: Int): " + class, Go: "jtime." + goName + "Of($n)", Throws: true},
		{Sig: "valueOf(name: String): " + class, Go: "jtime." + goName + "Named($name)", Throws: true},
		{Sig: "values(): Array[" + class + "]", Go: "jtime.All" + goName + "s()"},
		{Sig: "from(temporal: TemporalAccessor): " + class, Go: "$temporal." + goName + "()", Throws: true},
	}, timeEnum(class, "jtime.", names)...)
}

func init() {
	declare(Class{
		Name: "java.time.DayOfWeek", Go: "jtime.Weekday", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: cyclicMethods("DayOfWeek", "Weekday"),
		Statics: cyclicStatics("DayOfWeek", "Weekday", "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY"),
	}, Class{
		Name: "java.time.Month", Go: "jtime.Month", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: append([]Method{
			{Sig: "length(leapYear: Boolean): Int", Go: "$this.Length($leapYear)"},
			{Sig: "minLength: Int", Go: "$this.Length(false)"},
			{Sig: "maxLength: Int", Go: "$this.Length(true)"},
			{Sig: "firstDayOfYear(leapYear: Boolean): Int", Go: "$this.FirstDayOfYear($leapYear)"},
			{Sig: "firstMonthOfQuarter: Month", Go: "$this.FirstOfQuarter()"},
		}, cyclicMethods("Month", "Month")...),
		Statics: cyclicStatics("Month", "Month", "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"),
	}, Class{
		Name: "java.time.Year", Go: "jtime.Year", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: []Method{
			{Sig: "getValue|hashCode: Int", Go: "int32($this)"},
			{Sig: "isLeap: Boolean", Go: "jtime.IsLeap(int64($this))"},
			{Sig: "length: Int", Go: "$this.Length()"},
			{Sig: "plusYears(n: Long): Year", Go: "jtime.YearOf(int64($this) + $n)", Throws: true},
			{Sig: "minusYears(n: Long): Year", Go: "jtime.YearOf(int64($this) - $n)", Throws: true},
			{Sig: "atDay(day: Int): LocalDate", Go: "jtime.DateOfYearDay(int64($this), int64($day))", Throws: true},
			{Sig: "atMonth(month: Int): YearMonth", Go: "jtime.YearMonthOf(int32($this), $month)", Throws: true},
			{Sig: "atMonth(month: Month): YearMonth", Go: "jtime.YearMonthOf(int32($this), int32($month))", Throws: true},
			{Sig: "atMonthDay(day: MonthDay): LocalDate", Go: "$day.AtYear(int32($this))", Throws: true},
			{Sig: "isValidMonthDay(day: MonthDay): Boolean", Go: "$day.OccursIn(int32($this))"},
			{Sig: "isBefore(other: Year): Boolean", Go: "$this < $other"},
			{Sig: "isAfter(other: Year): Boolean", Go: "$this > $other"},
			{Sig: "compareTo(other: Year): Int", Go: "int32($this - $other)"},
			{Sig: "toString: String", Go: "$this.Text($mem)"},
			formatTemporal("Temporal"),
		},
		Statics: append([]Method{
			{Sig: "of(year: Int): Year", Go: "jtime.YearOf(int64($year))", Throws: true},
			{Sig: "MIN_VALUE: Int", Scala: "-999999999"},
			{Sig: "MAX_VALUE: Int", Scala: "999999999"},
			{Sig: "isLeap(year: Long): Boolean", Go: "jtime.IsLeap($year)"},
		}, timeFactories("Year", "jtime.Year($now.Local.Date.Year())", "ISOYear")...),
	}, Class{
		Name: "java.time.YearMonth", Go: "jtime.YearMonth", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: slices.Concat([]Method{
			{Sig: "isLeapYear: Boolean", Go: "jtime.IsLeap(int64($this.Year()))"},
			{Sig: "lengthOfMonth: Int", Go: "$this.Length()"},
			{Sig: "lengthOfYear: Int", Go: "jtime.Year($this.Year()).Length()"},
			{Sig: "isValidDay(day: Int): Boolean", Go: "$this.HasDay($day)"},
			{Sig: "atDay(day: Int): LocalDate", Go: "$this.AtDay($day)", Throws: true},
			{Sig: "atEndOfMonth: LocalDate", Go: "$this.LastDay()"},
			formatTemporal("Temporal"),
		}, dateGetters[:3], timeArithmetic("YearMonth", "Years Months"), timeSetters("YearMonth", "Year Month"),
			timeOrder("YearMonth", "Compare"), timeHash),
		Statics: append([]Method{
			{Sig: "of(year: Int, month: Int): YearMonth", Go: "jtime.YearMonthOf($year, $month)", Throws: true},
			{Sig: "of(year: Int, month: Month): YearMonth", Go: "jtime.YearMonthOf($year, int32($month))", Throws: true},
		}, timeFactories("YearMonth", "$now.Local.Date.YearMonth()", "ISOYearMonth")...),
	}, Class{
		Name: "java.time.MonthDay", Go: "jtime.MonthDay", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: slices.Concat([]Method{
			{Sig: "getMonth: Month", Go: "$this.Month"},
			{Sig: "getMonthValue: Int", Go: "int32($this.Month)"},
			{Sig: "getDayOfMonth: Int", Go: "$this.Day"},
			{Sig: "isValidYear(year: Int): Boolean", Go: "$this.OccursIn($year)"},
			{Sig: "withDayOfMonth(day: Int): MonthDay", Scala: "MonthDay.of(this.getMonthValue, day)"},
			{Sig: "withMonth(month: Int): MonthDay", Scala: "MonthDay.of(month, this.getDayOfMonth min Month.of(month).maxLength)"},
			{Sig: "atYear(year: Int): LocalDate", Go: "$this.AtYear($year)", Throws: true},
			formatTemporal("Temporal"),
		}, timeOrder("MonthDay", "Compare"), timeHash),
		Statics: append([]Method{
			{Sig: "of(month: Int, day: Int): MonthDay", Go: "jtime.MonthDayOf($month, $day)", Throws: true},
			{Sig: "of(month: Month, day: Int): MonthDay", Go: "jtime.MonthDayOf(int32($month), $day)", Throws: true},
		}, timeFactories("MonthDay", "jtime.Must($now.Temporal().MonthDay())", "ISOMonthDay")...),
	})
}
