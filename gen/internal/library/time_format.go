package library

import (
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/datecode"
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

func formatTemporal(conversion string) Method {
	return Method{Sig: "format(formatter: DateTimeFormatter): String", Go: "$formatter.Format($mem, $this." + conversion + "())", Throws: true, Severe: true}
}

// refusedPattern turns what the runtime would throw into a refusal.
func refusedPattern(err error) error {
	if err == nil || jvm.ClassOf(err) != jvm.InternalError {
		return nil // The JVM throws any other at run time, and a lambda may catch that.
	}
	return &Refusal{Message: jvm.MessageOf(err).V, Hint: "build that part of the text yourself"}
}

// literalFormatter compiles the pattern of ofPattern, if it is a literal.
func literalFormatter(site Site) (*Method, error) {
	if source, ok := site.Text("pattern"); ok {
		return formatterOf(source)
	}
	return nil, nil
}

func formatterOf(source string) (*Method, error) {
	pattern, err := jtime.CompilePattern(source)
	if err != nil {
		return nil, refusedPattern(err)
	}
	return &Method{
		Decl: "var $decl = jtime.MustPattern(" + strconv.Quote(source) + ", " + datecode.Compile(pattern, datecode.DateTimeFormatter) + ")",
		Go:   "$decl",
	}, nil
}

// formatterWithLocale checks that the locale has the words of a literal pattern.
func formatterWithLocale(site Site) (*Method, error) {
	locale := dateLocaleOf(site)
	name, call, known := site.MadeBy("this")
	if locale == jtime.US && name == "DateTimeFormatter.ofPattern" && call.Type("locale") == nil {
		return &Method{Go: "$this"}, nil
	}
	for strings.HasPrefix(name, "DateTimeFormatter.with") {
		name, call, known = call.MadeBy("this")
	}
	translated := &Method{Go: "jtime.Must($this.WithLocale(" + dateLocale + "))"}
	switch {
	case locale == jtime.US:
		return translated, nil
	case !known || strings.Contains(name, "ofLocalized"): // Another locale has other patterns for the styles.
		return nil, &Refusal{Message: "only a formatter made from a pattern can take this locale", Hint: "use DateTimeFormatter.ofPattern(pattern, locale)"}
	}
	source, ok := call.Text("pattern")
	formatter, err := jtime.OfPattern(source)
	if !ok || err != nil {
		return nil, nil //nolint:nilerr // ofPattern throws it.
	}
	_, err = formatter.WithLocale(locale)
	return translated, refusedPattern(err)
}

// literalSimpleFormat compiles the pattern of a new SimpleDateFormat, if it is a literal.
func literalSimpleFormat(site Site) (*Method, error) {
	source, ok := site.Text("pattern")
	pattern, err := jtime.CompileSimplePattern(source)
	if !ok || err != nil {
		return nil, refusedPattern(err)
	}
	m, locale := Method{Go: "jtime.NewSimpleDateFormat($decl, " + defaultTimeZone + ")"}, dateLocaleOf(site)
	m.Decl = "var $decl = jtime.MustSimplePattern(" + strconv.Quote(source) + ", " + datecode.Compile(pattern, datecode.SimpleDateFormat) + ")"
	if locale != jtime.US {
		m.Go += ".In(" + dateLocale + ")"
	}
	return &m, refusedPattern(pattern.Check(locale))
}

const dateLocaleDoc = "Eras, quarters, one-letter names and zones' names only in Locale.US and Locale.ENGLISH."

func init() {
	const simpleAtRunTime = "SimpleDateFormat.withPattern(SimpleDateFormat.compile(pattern))"

	declare(Class{
		Name: "java.time.format.DateTimeFormatter", Go: "jtime.Formatter",
		Methods: []Method{
			{Sig: "format(date: LocalDate): String", Go: "$this.FormatDate($mem, $date)", Throws: true, Severe: true},
			{Sig: "format(local: LocalDateTime): String", Go: "$this.FormatDateTime($mem, $local)", Throws: true, Severe: true},
			{Sig: "format(zoned: ZonedDateTime): String", Go: "$this.FormatZoned($mem, $zoned)", Throws: true, Severe: true},
			{Sig: "format(instant: Instant): String", Go: "$this.FormatInstant($mem, $instant)", Throws: true, Severe: true},
			{Sig: "format(temporal: TemporalAccessor): String", Go: "$this.Format($mem, $temporal)", Throws: true, Severe: true},
			{Sig: "parse(text: String): TemporalAccessor", Go: "$this.Parse($text)", Quiet: "$this.Quiet().Parse($text)", Throws: true, Severe: true},
			{Sig: "parse[T](text: String, query: TemporalAccessor => T): T", Scala: `
				val parsed = this.parse(text)
				try query(parsed) catch { case _: RuntimeException => throw new DateTimeParseException("Text could not be parsed", text, 0) }`},
			{Sig: "withZone(in: ZoneId): DateTimeFormatter", Go: "$this.WithZone($in)"},
			{Sig: "withResolverStyle(style: ResolverStyle): DateTimeFormatter", Go: "$this.WithResolverStyle($style)"},
			{Sig: "withLocale(locale: Locale): DateTimeFormatter", Go: "$this.WithLocale(" + dateLocale + ")", Throws: true, Severe: true, Specialize: formatterWithLocale, Doc: dateLocaleDoc},
		},
		Statics: append([]Method{
			{Sig: "ofPattern(pattern: String): DateTimeFormatter", Go: "jtime.OfPattern($pattern)", Throws: true, Severe: true, Specialize: literalFormatter, Doc: "Not the letters B, g, p and v."},
			{Sig: "ofPattern(pattern: String, locale: Locale): DateTimeFormatter", Scala: "DateTimeFormatter.ofPattern(pattern).withLocale(locale)", Doc: dateLocaleDoc},
		}, timeConstants("DateTimeFormatter",
			"ISO_LOCAL_DATE", "jtime.ISOLocalDate", "ISO_OFFSET_DATE", "jtime.ISOOffsetDate", "ISO_DATE", "jtime.ISODate",
			"ISO_LOCAL_TIME", "jtime.ISOLocalTime", "ISO_OFFSET_TIME", "jtime.ISOOffsetTime", "ISO_TIME", "jtime.ISOTime",
			"ISO_LOCAL_DATE_TIME", "jtime.ISOLocalDateTime", "ISO_OFFSET_DATE_TIME", "jtime.ISOOffsetDateTime",
			"ISO_ZONED_DATE_TIME", "jtime.ISOZonedDateTime", "ISO_DATE_TIME", "jtime.ISODateTime",
			"ISO_ORDINAL_DATE", "jtime.ISOOrdinalDate", "ISO_WEEK_DATE", "jtime.ISOWeekDate", "ISO_INSTANT", "jtime.ISOInstant",
			"BASIC_ISO_DATE", "jtime.BasicISODate", "RFC_1123_DATE_TIME", "jtime.RFC1123DateTime")...),
	}, Class{
		Name: "java.text.DateFormatSymbols", Go: "*jtime.Locale",
		Methods: []Method{
			{Sig: "getMonths: Array[String]", Go: "$this.MonthSymbols($mem, jtime.Full)"},
			{Sig: "getShortMonths: Array[String]", Go: "$this.MonthSymbols($mem, jtime.Short)"},
			{Sig: "getWeekdays: Array[String]", Go: "$this.WeekdaySymbols($mem, jtime.Full)"},
			{Sig: "getShortWeekdays: Array[String]", Go: "$this.WeekdaySymbols($mem, jtime.Short)"},
			{Sig: "getAmPmStrings: Array[String]", Go: "$this.HalfSymbols($mem)"},
		},
		Statics: []Method{
			{Sig: "new|getInstance(): DateFormatSymbols", Go: "jtime.US"},
			{Sig: "new|getInstance(locale: Locale): DateFormatSymbols", Go: dateLocale},
		},
	}, Class{
		Name: "java.time.format.ResolverStyle", Go: "jtime.ResolverStyle", Comparable: true,
		Statics: timeEnum("ResolverStyle", "jtime.", "STRICT SMART LENIENT"),
	}, Class{
		Name: "java.time.format.TextStyle", Go: "jtime.TextStyle",
		Statics: timeConstants("TextStyle", "FULL", "jtime.Full", "FULL_STANDALONE", "jtime.FullStandalone", "SHORT", "jtime.Short",
			"SHORT_STANDALONE", "jtime.ShortStandalone", "NARROW|NARROW_STANDALONE", "jtime.Narrow"),
	}, Class{
		Name: "java.text.ParsePosition", Go: "*int32", Mutable: true,
		Methods: []Method{{Sig: "getIndex: Int", Go: "*$this"}, {Sig: "setIndex(index: Int): Unit", Go: "*$this = $index", Mutates: true}},
		Statics: []Method{{Sig: "new(index: Int): ParsePosition", Go: "new(int32($index))"}},
	}, Class{
		Name: "udfgen.SimplePattern", Go: "*jtime.SimplePattern",
	}, Class{
		Name: "java.text.SimpleDateFormat", Aliases: []string{"java.text.DateFormat"}, Go: "*jtime.SimpleDateFormat", Mutable: true, Reusable: true,
		Methods: []Method{
			{Sig: "format(date: java.util.Date): String", Go: "$this.Format($mem, $date)", Throws: true, Severe: true, ExactMessage: true},
			{Sig: "format(milli: Long): String", Go: "$this.Format($mem, jtime.UtilDate.At($milli))", Throws: true, Severe: true, ExactMessage: true},
			{Sig: "parse(text: String): java.util.Date", Go: "$this.Parse($text)", Quiet: "$this.ParseQuiet($text)", Throws: true, Severe: true, ExactMessage: true, Mutates: true},
			{Sig: "parse(text: String, position: ParsePosition): java.util.Date?", Go: "$this.ParseAt($text, $position)", Throws: true, Severe: true, Mutates: true},
			{Sig: "in(locale: Locale): SimpleDateFormat", Go: "$this.In(" + dateLocale + ")", Mutates: true, Internal: true},
			{Sig: "setLenient(lenient: Boolean): Unit", Go: "$this.SetLenient($lenient)", Mutates: true},
			{Sig: "isLenient: Boolean", Go: "$this.IsLenient()"},
			{Sig: "setTimeZone(in: TimeZone): Unit", Go: "$this.SetTimeZone($in)", Mutates: true},
			{Sig: "getTimeZone: TimeZone", Go: "$this.TimeZone()"},
			{Sig: "toPattern: String", Go: "$this.Pattern()"},
			{Sig: "applyPattern(pattern: String): Unit", Scala: "this.usePattern(SimpleDateFormat.compile(pattern))"},
			{Sig: "usePattern(pattern: SimplePattern): Unit", Go: "$this.ApplyPattern($pattern)", Mutates: true, Internal: true},
		},
		Statics: []Method{
			{Sig: "new(pattern: String): SimpleDateFormat", Scala: simpleAtRunTime, Specialize: literalSimpleFormat},
			{Sig: "new(pattern: String, locale: Locale): SimpleDateFormat", Scala: simpleAtRunTime + ".in(locale)", Specialize: literalSimpleFormat, Doc: dateLocaleDoc},
			{Sig: "compile(pattern: String): SimplePattern", Go: "jtime.SimplePatternOf($pattern)", Throws: true, ExactMessage: true, Internal: true},
			{Sig: "withPattern(pattern: SimplePattern): SimpleDateFormat", Go: "jtime.NewSimpleDateFormat($pattern, " + defaultTimeZone + ")", Internal: true},
		},
	})
}
