package library

import (
	"slices"
	"strconv"

	"github.com/udfgen/udfgen/gen/internal/datecode"
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

func formatTemporal(conversion string) Method {
	return Method{Sig: "format(formatter: DateTimeFormatter): String", Go: "$formatter.Format($mem, $this." + conversion + "())", Throws: true, Severe: true}
}

// plainLanguages write numbers and count years as English does.
var plainLanguages = []string{"", "en", "de", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt", "ru", "zh"}

// checkDateLocale refuses a locale, if the call has one, that would change the result.
func checkDateLocale(site Site, wording jtime.Wording) error {
	if site.Type("locale") == nil {
		return nil
	}
	locale, known := localeOf(site, "locale")
	var asInEnglish jtime.Wording
	switch locale {
	case jvm.Locale{}:
		asInEnglish = jtime.ShortMonths | jtime.ShortWeekdays
	case jvm.NewLocale("en", "GB"): // Its September is "Sept".
		asInEnglish = jtime.FullMonths | jtime.ShortWeekdays | jtime.FullWeekdays
	}
	if known && (isEnglish(locale) || wording&^asInEnglish == 0 && slices.Contains(plainLanguages, locale.Language)) {
		return nil
	}
	return errDateLocale
}

type datePattern interface {
	datecode.Pattern
	Wording() jtime.Wording
}

// compiledPattern specialises a call whose pattern is a literal. The body finds
// the result of the function named must in $decl.
func compiledPattern[P datePattern](compile func(string) (P, error), dialect datecode.Dialect, must string, body Method) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		source, ok := site.Text("pattern")
		if !ok {
			return nil, checkDateLocale(site, jtime.OtherWording)
		}
		pattern, err := compile(source)
		switch {
		case err != nil && jvm.ClassOf(err) == jvm.InternalError:
			return nil, &Refusal{Message: err.Error()[len(jvm.InternalError.Name+": "):], Hint: "build that part of the text yourself"}
		case err != nil: // The JVM throws at run time, and a lambda may catch that.
			return nil, nil //nolint:nilerr // The general body throws.
		}
		specialised := body
		specialised.Decl = "var $decl = " + must + "(" + strconv.Quote(source) + ", " + datecode.Compile(pattern, dialect) + ")"
		return &specialised, checkDateLocale(site, pattern.Wording())
	}
}

func formatterWithLocale(site Site) (*Method, error) {
	wording := jtime.OtherWording
	if name, call, ok := site.MadeBy("this"); ok && name == "DateTimeFormatter.ofPattern" {
		if source, ok := call.Text("pattern"); ok {
			if pattern, err := jtime.CompilePattern(source); err == nil {
				wording = pattern.Wording()
			}
		}
	}
	return nil, checkDateLocale(site, wording)
}

func builderStep(sig, call string, throws bool) Method {
	return Method{Sig: sig + ": DateTimeFormatterBuilder", Go: "$this." + call, Throws: throws, Severe: throws, Mutates: true}
}

const dateLocaleDoc = "Names and weeks only in Locale.US and Locale.ENGLISH."

func init() {
	ofPattern := compiledPattern(jtime.CompilePattern, datecode.DateTimeFormatter, "jtime.MustPattern", Method{Go: "$decl"})
	newSimple := compiledPattern(jtime.CompileSimplePattern, datecode.SimpleDateFormat, "jtime.MustSimplePattern",
		Method{Go: "jtime.NewSimpleDateFormat($decl, " + defaultTimeZone + ")"})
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
			{Sig: "withZone(in: ZoneId): DateTimeFormatter", Go: "$this.WithZone($in)"},
			{Sig: "withResolverStyle(style: ResolverStyle): DateTimeFormatter", Go: "$this.WithResolverStyle($style)"},
			{Sig: "withLocale(locale: Locale): DateTimeFormatter", Go: "$this", Specialize: formatterWithLocale, Doc: dateLocaleDoc},
		},
		Statics: append([]Method{
			{Sig: "ofPattern(pattern: String): DateTimeFormatter", Go: "jtime.OfPattern($pattern)", Throws: true, Severe: true, Specialize: ofPattern, Doc: "Not the letters B, g, p and v."},
			{Sig: "ofPattern(pattern: String, locale: Locale): DateTimeFormatter", Go: "jtime.OfPattern($pattern)", Throws: true, Severe: true, Specialize: ofPattern, Doc: dateLocaleDoc},
		}, timeConstants("DateTimeFormatter",
			"ISO_LOCAL_DATE", "jtime.ISOLocalDate", "ISO_OFFSET_DATE", "jtime.ISOOffsetDate", "ISO_DATE", "jtime.ISODate",
			"ISO_LOCAL_TIME", "jtime.ISOLocalTime", "ISO_OFFSET_TIME", "jtime.ISOOffsetTime", "ISO_TIME", "jtime.ISOTime",
			"ISO_LOCAL_DATE_TIME", "jtime.ISOLocalDateTime", "ISO_OFFSET_DATE_TIME", "jtime.ISOOffsetDateTime",
			"ISO_ZONED_DATE_TIME", "jtime.ISOZonedDateTime", "ISO_DATE_TIME", "jtime.ISODateTime",
			"ISO_ORDINAL_DATE", "jtime.ISOOrdinalDate", "ISO_WEEK_DATE", "jtime.ISOWeekDate", "ISO_INSTANT", "jtime.ISOInstant",
			"BASIC_ISO_DATE", "jtime.BasicISODate", "RFC_1123_DATE_TIME", "jtime.RFC1123DateTime")...),
	}, Class{
		Name: "java.time.format.DateTimeFormatterBuilder", Go: "*jtime.Builder", Mutable: true,
		Methods: []Method{
			builderStep("appendPattern(pattern: String)", "Pattern($pattern)", true),
			builderStep("appendLiteral(text: String)", "Literal($text)", false),
			{Sig: "appendLiteral(char: Char): DateTimeFormatterBuilder", Scala: "this.appendLiteral(char.toString)"},
			builderStep("appendValue(field: ChronoField, width: Int)", "Value($field, $width)", true),
			builderStep("appendValueReduced(field: ChronoField, width: Int, maxWidth: Int, base: Int)", "Reduced($field, $width, $maxWidth, $base)", true),
			builderStep("appendFraction(field: ChronoField, minWidth: Int, maxWidth: Int, point: Boolean)", "Fraction($field, $minWidth, $maxWidth, $point)", true),
			builderStep("append(formatter: DateTimeFormatter)", "Append($formatter)", false),
			builderStep("appendOptional(formatter: DateTimeFormatter)", "AppendOptional($formatter)", false),
			builderStep("optionalStart()", "OptionalStart()", false),
			builderStep("optionalEnd()", "OptionalEnd()", true),
			builderStep("parseCaseInsensitive()", "IgnoreCase(true)", false),
			builderStep("parseCaseSensitive()", "IgnoreCase(false)", false),
			builderStep("parseDefaulting(field: ChronoField, value: Long)", "Default($field, $value)", true),
			{Sig: "toFormatter(): DateTimeFormatter", Go: "$this.Formatter()", Throws: true, Severe: true, Mutates: true},
			inEnglish(Method{Sig: "toFormatter(locale: Locale): DateTimeFormatter", Go: "$this.Formatter()", Throws: true, Severe: true, Mutates: true}),
		},
		Statics: []Method{{Sig: "new(): DateTimeFormatterBuilder", Go: "jtime.NewBuilder()"}},
	}, Class{
		Name: "java.text.DateFormatSymbols", Go: "struct{}",
		Methods: []Method{
			{Sig: "getMonths: Array[String]", Go: "jtime.MonthSymbols($mem, jtime.Full)"},
			{Sig: "getShortMonths: Array[String]", Go: "jtime.MonthSymbols($mem, jtime.Short)"},
			{Sig: "getWeekdays: Array[String]", Go: "jtime.WeekdaySymbols($mem, jtime.Full)"},
			{Sig: "getShortWeekdays: Array[String]", Go: "jtime.WeekdaySymbols($mem, jtime.Short)"},
		},
		Statics: []Method{
			{Sig: "new|getInstance(): DateFormatSymbols", Go: "struct{}{}"},
			inEnglish(Method{Sig: "new|getInstance(locale: Locale): DateFormatSymbols", Go: "struct{}{}"}),
		},
	}, Class{
		Name: "java.time.format.ResolverStyle", Go: "jtime.ResolverStyle", Comparable: true,
		Statics: timeEnum("ResolverStyle", "jtime.", "STRICT SMART LENIENT"),
	}, Class{
		Name: "java.time.format.TextStyle", Go: "jtime.TextStyle",
		Statics: timeConstants("TextStyle", "FULL|FULL_STANDALONE", "jtime.Full", "SHORT|SHORT_STANDALONE", "jtime.Short", "NARROW|NARROW_STANDALONE", "jtime.Narrow"),
	}, Class{
		Name: "udfgen.SimplePattern", Go: "*jtime.SimplePattern",
	}, Class{
		Name: "java.text.SimpleDateFormat", Aliases: []string{"java.text.DateFormat"}, Go: "*jtime.SimpleDateFormat", Mutable: true, Reusable: true,
		Methods: []Method{
			{Sig: "format(date: java.util.Date): String", Go: "$this.Format($mem, $date)", Throws: true, Severe: true, ExactMessage: true},
			{Sig: "format(milli: Long): String", Go: "$this.Format($mem, jtime.UtilDate.At($milli))", Throws: true, Severe: true, ExactMessage: true},
			{Sig: "parse(text: String): java.util.Date", Go: "$this.Parse($text)", Quiet: "$this.ParseQuiet($text)", Throws: true, Severe: true, ExactMessage: true, Mutates: true},
			{Sig: "setLenient(lenient: Boolean): Unit", Go: "$this.SetLenient($lenient)", Mutates: true},
			{Sig: "isLenient: Boolean", Go: "$this.IsLenient()"},
			{Sig: "setTimeZone(in: TimeZone): Unit", Go: "$this.SetTimeZone($in)", Mutates: true},
			{Sig: "getTimeZone: TimeZone", Go: "$this.TimeZone()"},
			{Sig: "toPattern: String", Go: "$this.Pattern()"},
			{Sig: "applyPattern(pattern: String): Unit", Scala: "this.usePattern(SimpleDateFormat.compile(pattern))"},
			{Sig: "usePattern(pattern: SimplePattern): Unit", Go: "$this.ApplyPattern($pattern)", Mutates: true, Internal: true},
		},
		Statics: []Method{
			{Sig: "new(pattern: String): SimpleDateFormat", Scala: simpleAtRunTime, Specialize: newSimple},
			{Sig: "new(pattern: String, locale: Locale): SimpleDateFormat", Scala: simpleAtRunTime, Specialize: newSimple, Doc: dateLocaleDoc},
			{Sig: "compile(pattern: String): SimplePattern", Go: "jtime.SimplePatternOf($pattern)", Throws: true, ExactMessage: true, Internal: true},
			{Sig: "withPattern(pattern: SimplePattern): SimpleDateFormat", Go: "jtime.NewSimpleDateFormat($pattern, " + defaultTimeZone + ")", Internal: true},
		},
	})
}
