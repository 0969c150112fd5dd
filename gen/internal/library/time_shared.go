package library

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

// The classes of java.time repeat the same families of methods, which are built here.

const (
	defaultZone     = "jtime.DefaultZone($zone)"
	defaultTimeZone = "jtime.DefaultTimeZone($zone)"
)

// onReceiver rewrites entries for a class that holds their receiver.
func onReceiver(receiver string, methods []Method) []Method {
	rewritten := make([]Method, len(methods))
	for i, m := range methods {
		m.Go = strings.ReplaceAll(m.Go, "$this", receiver)
		rewritten[i] = m
	}
	return rewritten
}

// timeConstants declares static constants from pairs of a name and its Go.
func timeConstants(class string, pairs ...string) (statics []Method) {
	for i := 0; i < len(pairs); i += 2 {
		statics = append(statics, Method{Sig: pairs[i] + ": " + class, Go: pairs[i+1]})
	}
	return statics
}

// timeEnum declares constants whose Go names follow from Java's.
func timeEnum(class, goPrefix, names string) (statics []Method) {
	for name := range strings.FieldsSeq(names) {
		goName := goPrefix
		for word := range strings.SplitSeq(name, "_") {
			goName += word[:1] + strings.ToLower(word[1:])
		}
		statics = append(statics, timeConstants(class, name, goName)...)
	}
	return statics
}

// timeSteps declares plusDays, minusDays and so on for each unit.
func timeSteps(class, units string) (methods []Method) {
	for unit := range strings.FieldsSeq(units) {
		methods = append(methods,
			Method{Sig: "plus" + unit + "(n: Long): " + class, Go: "$this.Plus($n, jtime." + unit + ")", Throws: true},
			Method{Sig: "minus" + unit + "(n: Long): " + class, Go: "$this.Minus($n, jtime." + unit + ")", Throws: true},
		)
	}
	return methods
}

// timeAmounts declares plus and minus for an amount.
func timeAmounts(class string) []Method {
	return []Method{
		{Sig: "plus(n: Long, unit: TemporalUnit): " + class, Go: "$this.Plus($n, $unit)", Throws: true},
		{Sig: "minus(n: Long, unit: TemporalUnit): " + class, Go: "$this.Minus($n, $unit)", Throws: true},
		{Sig: "plus(amount: java.time.Duration): " + class, Go: "jtime.PlusDuration($this, $amount)", Throws: true},
		{Sig: "minus(amount: java.time.Duration): " + class, Go: "jtime.MinusDuration($this, $amount)", Throws: true},
	}
}

// timeArithmetic declares what every Temporal has, and steps in the given units.
func timeArithmetic(class, units string) []Method {
	return append(append(timeSteps(class, units), timeAmounts(class)...),
		Method{Sig: "plus(amount: Period): " + class, Go: "jtime.PlusPeriod($this, $amount)", Throws: true},
		Method{Sig: "minus(amount: Period): " + class, Go: "jtime.MinusPeriod($this, $amount)", Throws: true},
		Method{Sig: "until(end: " + class + ", unit: TemporalUnit): Long", Go: "$this.Until($end, $unit)", Throws: true},
	)
}

// timeSetters declares `with` for a field, and withYear and so on for the given names.
func timeSetters(class, names string) []Method {
	fields := map[string]string{
		"Year": "ProlepticYear", "Month": "MonthOfYear", "DayOfMonth": "DayOfMonth", "DayOfYear": "DayOfYear",
		"Hour": "HourOfDay", "Minute": "MinuteOfHour", "Second": "SecondOfMinute", "Nano": "NanoOfSecond",
	}
	methods := []Method{{Sig: "`with`(field: TemporalField, value: Long): " + class, Go: "$this.With($field, $value)", Throws: true, Severe: true}}
	for name := range strings.FieldsSeq(names) {
		methods = append(methods, Method{
			Sig: "with" + name + "(value: Int): " + class, Go: "$this.With(jtime." + fields[name] + ", int64($value))", Throws: true,
		})
	}
	return methods
}

// timeAdjusters declares `with` for what changes a date.
func timeAdjusters(class string) []Method {
	return []Method{
		{Sig: "`with`(adjuster: TemporalAdjuster): " + class, Go: "$this.Adjust($adjuster)", Throws: true},
		{Sig: "`with`(month: YearMonth): " + class, Scala: "this.`with`(ChronoField.PROLEPTIC_MONTH, month.getLong(ChronoField.PROLEPTIC_MONTH))"},
		{Sig: "`with`(day: DayOfWeek): " + class, Go: "$this.Adjust($day.InWeek())", Throws: true},
		{Sig: "`with`(month: Month): " + class, Go: "$this.With(jtime.MonthOfYear, int64($month))", Throws: true},
	}
}

// timeOrder declares the comparisons and toString.
func timeOrder(class, compare string) []Method {
	return []Method{
		{Sig: "isBefore(other: " + class + "): Boolean", Go: "$this.Before($other)"},
		{Sig: "isAfter(other: " + class + "): Boolean", Go: "$this.After($other)"},
		{Sig: "compareTo(other: " + class + "): Int", Go: "$this." + compare + "($other)"},
		{Sig: "toString: String", Go: "$this.Text($mem)"},
	}
}

var timeHash = []Method{{Sig: "hashCode: Int", Go: "$this.Hash()"}}

// quickParsers names the methods of jtime.Formatter that parse straight to a class.
var quickParsers = map[string]string{
	"LocalDate": "ParseDate", "LocalDateTime": "ParseDateTime", "Instant": "ParseInstant",
	"ZonedDateTime": "ParseZoned", "OffsetDateTime": "ParseFixed",
}

// timeFactories declares now, from and parse. The template now picks the class
// out of a ZonedDateTime, and iso is the formatter that parse uses by default.
func timeFactories(class, now, iso string) []Method {
	parse := func(formatter string) Method {
		body := func(f string) string {
			if method, ok := quickParsers[class]; ok {
				return f + "." + method + "($text)"
			}
			return "jtime.ParseAs(" + f + ", $text, jtime.Temporal." + class + ")"
		}
		return Method{Go: body(formatter), Quiet: body(formatter + ".Quiet()"), Throws: true}
	}
	byDefault, byFormatter := parse("jtime."+iso), parse("$formatter")
	byDefault.Sig = "parse(text: String): " + class
	byFormatter.Severe = true
	byFormatter.Sig = "parse(text: String, formatter: DateTimeFormatter): " + class
	statics := []Method{
		{Sig: "from(temporal: TemporalAccessor): " + class, Go: "$temporal." + class + "()", Throws: true},
		{Sig: "now(): " + class, Go: strings.Replace(now, "$now", "jtime.NowIn("+defaultZone+")", 1), Random: true},
		byDefault,
	}
	if class == "Instant" {
		return append(statics, Method{Sig: "now(clock: Clock): Instant", Scala: "clock.instant()"})
	}
	return append(statics, byFormatter,
		Method{Sig: "now(clock: Clock): " + class, Scala: class + ".now(clock.getZone)"},
		Method{Sig: "now(in: ZoneId): " + class, Go: strings.Replace(now, "$now", "jtime.NowIn($in)", 1), Random: true})
}

// succeedsWhen gives a throwing entry a twin that cannot throw, and so can be
// hoisted, for the calls that check finds valid at generate time.
func succeedsWhen(m Method, check func(Site) bool) Method {
	m.Throws = true
	m.Specialize = func(site Site) (*Method, error) {
		if !check(site) {
			return nil, nil
		}
		return &Method{Go: "jtime.Must(" + m.Go + ")"}, nil
	}
	return m
}

// validText checks a literal operand with the function that will read it.
func validText[T any](operand string, read func(string) (T, error)) func(Site) bool {
	return func(site Site) bool {
		text, ok := site.Text(operand)
		if !ok {
			return false
		}
		_, err := read(text)
		return err == nil
	}
}

// validInts checks literal operands. Those that the entry lacks are 0.
func validInts(operands string, check func(n []int32) error) func(Site) bool {
	return func(site Site) bool {
		var values []int32
		for operand := range strings.FieldsSeq(operands) {
			n, ok := site.Int(operand)
			if !ok && site.Type(operand) != nil || n != int64(int32(n)) {
				return false
			}
			values = append(values, int32(n))
		}
		return check(values) == nil
	}
}

// dateLocale is the Go for the date conventions of an operand named locale.
const dateLocale = "jtime.LocaleOf($locale)"

// displayName declares getDisplayName with the method of jtime.Locale that has the names.
func displayName(method string) Method {
	return Method{
		Sig: "getDisplayName(style: TextStyle, locale: Locale): String", Go: dateLocale + "." + method + "($this, $style)",
		Doc: "NARROW only in Locale.US and Locale.ENGLISH.",
		Specialize: func(site Site) (*Method, error) {
			style, _, _ := site.MadeBy("style")
			switch {
			case dateLocaleOf(site) == jtime.US:
				return &Method{Go: "$this.Name($style)"}, nil
			case !strings.HasPrefix(style, "TextStyle.") || strings.Contains(style, "NARROW"):
				return nil, &Refusal{Message: "outside Locale.US and Locale.ENGLISH, the style must be TextStyle.FULL or SHORT", Hint: "take the first letter of the name"}
			}
			return nil, nil
		},
	}
}

// dateLocaleOf returns the conventions that a call uses. Where only the row
// knows, ROOT stands in: it lacks all that any other locale does.
func dateLocaleOf(site Site) *jtime.Locale {
	if site.Type("locale") == nil {
		return jtime.US
	}
	locale, _ := localeOf(site, "locale")
	return jtime.LocaleOf(locale)
}
