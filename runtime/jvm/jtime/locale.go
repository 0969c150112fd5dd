package jtime

import (
	"cmp"
	"strings"
	"sync"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Locale is how a jvm.Locale names and counts the parts of a date.
type Locale struct {
	months, weekdays names
	halves           []string
	// Weeks is WeekFields.of.
	Weeks WeekFields
}

// US is the default locale, and the only one with eras, quarters, one-letter
// names and the names of zones.
var US = &Locale{*monthNames, *weekdayNames, amPmNames, USWeeks}

var (
	locales sync.Map

	errWording = jvm.Unsupported("eras, quarters, one-letter names and zones' names outside Locale.US and Locale.ENGLISH")
)

// LocaleOf returns the conventions of a locale that lambdas can name.
func LocaleOf(id jvm.Locale) *Locale {
	if id == jvm.DefaultLocale || id == (jvm.Locale{Language: "en"}) {
		return US
	}
	known, ok := locales.Load(id)
	if !ok {
		known, _ = locales.LoadOrStore(id, newLocale(id))
	}
	return known.(*Locale) //nolint:forcetypeassert // Only locales are stored.
}

func newLocale(id jvm.Locale) *Locale {
	words := func(pattern string, otherwise []string) []string {
		if list := cmp.Or(localWords[id.String()+" "+pattern], localWords[id.Language+" "+pattern]); list != "" {
			return strings.Split(list, "|")
		}
		return otherwise
	}
	styles := func(plain, standalone string, english *names) (n names) {
		n[Full], n[Short] = words(plain, english[Full]), words(plain[1:], english[Short])
		n[FullStandalone], n[ShortStandalone] = words(standalone, n[Full]), words(standalone[1:], n[Short])
		return n
	}
	return &Locale{styles("MMMM", "LLLL", monthNames), styles("EEEE", "cccc", weekdayNames), words("a", amPmNames), weeksIn(id.Country)}
}

func weeksIn(country string) WeekFields {
	switch country {
	case "CH", "DE", "DK", "ES", "FR", "GB", "IE", "IT", "NL", "PL", "RU":
		return ISOWeeks
	case "NZ", "TR", "VN":
		return Must(WeekFieldsOf(Monday, 1))
	case "PT":
		return Must(WeekFieldsOf(Sunday, 4))
	}
	return USWeeks
}

// names lists a field's values, from its least. It is nil if l lacks them.
func (l *Locale) names(f Field, style TextStyle) []string {
	switch {
	case f == MonthOfYear:
		return l.months[style]
	case f == DayOfWeek:
		return l.weekdays[style]
	case f == AmPmOfDay:
		return l.halves
	case l != US:
		return nil
	case f == Era:
		return eraNames[style]
	}
	return quarterNames[style]
}

// Month is Month.getDisplayName.
func (l *Locale) Month(m Month, style TextStyle) string { return l.months[style][m-1] }

// Weekday is DayOfWeek.getDisplayName.
func (l *Locale) Weekday(w Weekday, style TextStyle) string { return l.weekdays[style][w-1] }

// MonthSymbols is DateFormatSymbols.getMonths, which ends with an empty name.
func (l *Locale) MonthSymbols(mem *udf.Arena, style TextStyle) []string {
	return append(append(mem.Strings(13), l.months[style]...), "")
}

// WeekdaySymbols is DateFormatSymbols.getWeekdays, which has Sunday at 1.
func (l *Locale) WeekdaySymbols(mem *udf.Arena, style TextStyle) []string {
	return append(append(mem.Strings(8), "", l.Weekday(Sunday, style)), l.weekdays[style][:6]...)
}

// HalfSymbols is DateFormatSymbols.getAmPmStrings.
func (l *Locale) HalfSymbols(mem *udf.Arena) []string { return append(mem.Strings(2), l.halves...) }

// WithLocale is withLocale.
func (f Formatter) WithLocale(l *Locale) (_ Formatter, err error) {
	p := f.pattern
	if p.worded && p.locale != l {
		known, ok := p.translations.Load(l)
		if !ok {
			if known, err = p.translate(l); err != nil {
				return f, err
			}
			p.translations.Store(l, known)
		}
		f.pattern = known.(*Pattern) //nolint:forcetypeassert // Only patterns are stored.
	}
	return f, nil
}

func (p *Pattern) translate(l *Locale) (*Pattern, error) {
	elements := make([]element, len(p.elements))
	for i, e := range p.elements {
		switch {
		case !e.worded:
		case e.Kind == Name:
			if e.names = l.names(e.Field, e.Style.standing(e.standalone)); e.names == nil {
				return nil, errWording
			}
		case e.Field != e.Field.kind():
			e.Field = l.Weeks.Field(e.Field.kind())
		case l != US:
			return nil, errWording
		}
		elements[i] = e
	}
	translated := newPattern(elements)
	translated.locale = l
	return translated, nil
}

// In gives a new format its locale.
func (f *SimpleDateFormat) In(l *Locale) *SimpleDateFormat {
	f.locale = l
	return f
}

// Check returns an error if the pattern has words that l lacks.
func (p *SimplePattern) Check(l *Locale) error {
	if l != US && strings.ContainsAny(p.letters, "Gz") {
		return errWording
	}
	return nil
}
