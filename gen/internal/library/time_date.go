package library

import "slices"

const (
	fromDateColumn      = "jtime.FromDateColumn($this, $zone)"
	fromTimestampColumn = "jtime.FromTimestampColumn($this, $zone)"
)

// A column's Date or Timestamp cannot hold every value of its class: one has no
// time of day and the other no nanoseconds. Whatever makes a new value returns
// an SqlDate or an SqlTimestamp, which can. These lists serve both forms.
var (
	sqlDateMethods = []Method{
		afterSetTime("SqlDate"),
		{Sig: "toString: String", Go: "$this.SQLText($mem, $zone)"},
	}
	sqlTimestampMethods = []Method{
		afterSetTime("SqlTimestamp"),
		{Sig: "after_setNanos(nanos: Int): SqlTimestamp", Go: "$this.WithNanos($nanos)", Throws: true, Internal: true},
		{Sig: "toString: String", Go: "$this.SQLText($mem, $zone)"},
		{Sig: "toInstant: Instant", Go: "$this.Instant()"},
		refusedSetter("setNanos(nanos: Int): Unit", "use Timestamp.valueOf(t.toLocalDateTime.withNano(nanos))"),
		{Sig: "getNanos: Int", Go: "$this.Nanos()"},
		{Sig: "getHours: Int", Go: "$this.Clock($zone).Hour()"},
		{Sig: "getMinutes: Int", Go: "$this.Clock($zone).Minute()"},
		{Sig: "getSeconds: Int", Go: "$this.Clock($zone).Second()"},
		{Sig: "before(other: SqlTimestamp): Boolean", Go: "$this.Compare($other) < 0"},
		{Sig: "after(other: SqlTimestamp): Boolean", Go: "$this.Compare($other) > 0"},
	}
)

// columnMethods work on the values of a column without converting them.
func columnMethods(class string) []Method {
	return []Method{
		{Sig: "clone(): " + class, Go: "$this"},
		{Sig: "before(other: " + class + "): Boolean", Go: "$this < $other"},
		{Sig: "after(other: " + class + "): Boolean", Go: "$this > $other"},
		{Sig: "compareTo(other: " + class + "): Int", Go: "int32(cmp.Compare($this, $other))"},
	}
}

// afterSetTime declares the value that setTime leaves, which the checker uses on a new date.
func afterSetTime(class string) Method {
	return Method{Sig: "after_setTime(milli: Long): " + class, Go: "$this.WithTime($milli)", Internal: true}
}

// refusedSetter explains that any other date cannot be changed in place.
func refusedSetter(sig, hint string) Method {
	return Method{Sig: sig, Doc: "Only right after the val that makes the value.", Specialize: func(Site) (*Method, error) {
		return nil, &Refusal{Message: "a Date or Timestamp can be changed only right after the val that makes it", Hint: hint}
	}}
}

func init() {
	declare(Class{
		Name: "java.util.Date", Go: "jtime.Date",
		Methods: []Method{
			{Sig: "getTime: Long", Go: "$this.Time()"},
			refusedSetter("setTime(milli: Long): Unit", "make a new one from the milliseconds"),
			afterSetTime("java.util.Date"),
			{Sig: "getYear: Int", Go: "$this.Year($zone)"},
			{Sig: "getMonth: Int", Go: "$this.Month($zone)"},
			{Sig: "getDate: Int", Go: "$this.DayOfMonth($zone)"},
			{Sig: "getDay: Int", Go: "$this.Day($zone)"},
			{Sig: "getHours: Int", Go: "$this.ClockField($zone, jtime.HourOfDay)", Throws: true},
			{Sig: "getMinutes: Int", Go: "$this.ClockField($zone, jtime.MinuteOfHour)", Throws: true},
			{Sig: "getSeconds: Int", Go: "$this.ClockField($zone, jtime.SecondOfMinute)", Throws: true},
			{Sig: "getTimezoneOffset: Int", Go: "$this.TimezoneOffset($zone)"},
			{Sig: "toInstant: Instant", Go: "$this.ToInstant()", Throws: true},
			{Sig: "clone(): java.util.Date", Scala: "this"},
			{Sig: "before(other: java.util.Date): Boolean", Go: "$this.Time() < $other.Time()"},
			{Sig: "after(other: java.util.Date): Boolean", Go: "$this.Time() > $other.Time()"},
			{Sig: "compareTo(other: java.util.Date): Int", Go: "$this.Compare($other)"},
			{Sig: "equals(other: java.util.Date): Boolean", Go: "$this.Equals($other)"},
			{Sig: "hashCode: Int", Go: "$this.Hash()"},
			{Sig: "toString: String", Go: "$this.Text($mem, $zone)", Throws: true, Severe: true},
		},
		Statics: []Method{
			{Sig: "new(): java.util.Date", Go: "jtime.UtilDate.At(jtime.CurrentTimeMillis())", Random: true},
			{Sig: "new(milli: Long): java.util.Date", Go: "jtime.UtilDate.At($milli)"},
			{Sig: "new(year: Int, month: Int, day: Int): java.util.Date", Go: "jtime.UtilDate.Of($zone, $year, $month, $day, 0, 0, 0)"},
			{Sig: "new(year: Int, month: Int, day: Int, hour: Int, minute: Int): java.util.Date", Go: "jtime.UtilDate.Of($zone, $year, $month, $day, $hour, $minute, 0)"},
			{Sig: "new(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int): java.util.Date", Go: "jtime.UtilDate.Of($zone, $year, $month, $day, $hour, $minute, $second)"},
			{Sig: "from(instant: Instant): java.util.Date", Go: "jtime.UtilDateFrom($instant)", Throws: true},
		},
	}, Class{
		Name: "java.sql.Date", Comparable: true, Extends: "java.util.Date", Upcast: fromDateColumn,
		Methods: slices.Concat([]Method{
			{Sig: "toLocalDate: LocalDate", Go: "jtime.LocalDateOf($this, $zone)", Throws: true},
		}, columnMethods("java.sql.Date"), onReceiver(fromDateColumn, sqlDateMethods)),
		Statics: []Method{
			{Sig: "new(milli: Long): SqlDate", Go: "jtime.SQLDate.At($milli)"},
			{Sig: "new(year: Int, month: Int, day: Int): SqlDate", Go: "jtime.SQLDate.Of($zone, $year, $month, $day, 0, 0, 0)"},
			{Sig: "valueOf(text: String?): SqlDate", Go: "jtime.ParseSQLDate($text.V, $zone)", Throws: true},
			{Sig: "valueOf(date: LocalDate): SqlDate", Go: "jtime.SQLDate.ValueOf($date.AtStartOfDay(), $zone)"},
		},
	}, Class{
		Name: "udfgen.SqlDate", Go: "jtime.Date", Comparable: true, Extends: "java.util.Date",
		Methods: append([]Method{
			{Sig: "toLocalDate: LocalDate", Go: "$this.LocalDate($zone)", Throws: true},
			{Sig: "toColumn: java.sql.Date", Go: "$this.DateColumn($zone)", Throws: true, Internal: true},
		}, sqlDateMethods...),
		Statics: []Method{{Sig: "implicit(date: java.sql.Date): SqlDate", Go: "jtime.FromDateColumn($date, $zone)", Internal: true}},
	}, Class{
		Name: "java.sql.Timestamp", Comparable: true, Extends: "java.util.Date", Upcast: fromTimestampColumn,
		Methods: slices.Concat([]Method{
			{Sig: "toLocalDateTime: LocalDateTime", Go: "jtime.LocalDateTimeOf($this, $zone)", Throws: true},
		}, columnMethods("Timestamp"), onReceiver(fromTimestampColumn, sqlTimestampMethods)),
		Statics: []Method{
			{Sig: "new(milli: Long): SqlTimestamp", Go: "jtime.SQLTimestamp.At($milli)"},
			{
				Sig: "new(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int, nano: Int): SqlTimestamp",
				Go:  "jtime.SQLTimestamp.Of($zone, $year, $month, $day, $hour, $minute, $second).WithNanos($nano)", Throws: true,
			},
			{Sig: "valueOf(text: String?): SqlTimestamp", Go: "jtime.ParseTimestamp($text.V, $zone)", Throws: true},
			{Sig: "valueOf(local: LocalDateTime): SqlTimestamp", Go: "jtime.SQLTimestamp.ValueOf($local, $zone)"},
			{Sig: "from(instant: Instant): SqlTimestamp", Go: "jtime.TimestampFrom($instant)"},
		},
	}, Class{
		Name: "udfgen.SqlTimestamp", Go: "jtime.Date", Comparable: true, Extends: "java.util.Date",
		Methods: append([]Method{
			{Sig: "toLocalDateTime: LocalDateTime", Go: "$this.LocalDateTime($zone)", Throws: true},
			{Sig: "before(other: Timestamp): Boolean", Go: "$this.Compare(jtime.FromTimestampColumn($other, $zone)) < 0"},
			{Sig: "after(other: Timestamp): Boolean", Go: "$this.Compare(jtime.FromTimestampColumn($other, $zone)) > 0"},
			{Sig: "toColumn: Timestamp", Go: "$this.TimestampColumn($zone)", Throws: true, Internal: true},
		}, sqlTimestampMethods...),
		Statics: []Method{{Sig: "implicit(timestamp: Timestamp): SqlTimestamp", Go: "jtime.FromTimestampColumn($timestamp, $zone)", Internal: true}},
	}, Class{
		Name: "java.lang.System",
		Statics: []Method{
			{Sig: "currentTimeMillis(): Long", Go: "jtime.CurrentTimeMillis()", Random: true},
			{Sig: "nanoTime(): Long", Go: "jtime.NanoTime()", Random: true},
		},
	})
}
