package jtime

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// TextStyle is the length of a name. English has no separate standalone forms.
type TextStyle uint8

// The styles of java.time.format.TextStyle.
const (
	Full TextStyle = iota
	Short
	Narrow
	constant // The name of the enum's member.
)

// names lists a field's values, from its least, in each style.
type names [constant + 1][]string

func abbreviate(list string) *names {
	var n names
	for name := range strings.FieldsSeq(list) {
		for style, form := range [...]string{name, name[:3], name[:1], strings.ToUpper(name)} {
			n[style] = append(n[style], form)
		}
	}
	return &n
}

var (
	monthNames   = abbreviate("January February March April May June July August September October November December")
	weekdayNames = abbreviate("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
	eraNames     = &names{{"Before Christ", "Anno Domini"}, {"BC", "AD"}, {"B", "A"}}
	amPmNames    = []string{"AM", "PM"}
	quarterNames = &names{
		{"1st quarter", "2nd quarter", "3rd quarter", "4th quarter"},
		{"Q1", "Q2", "Q3", "Q4"},
		{"1", "2", "3", "4"},
	}
)

// Name returns the month's English name.
func (m Month) Name(style TextStyle) string { return monthNames[style][m-1] }

func (m Month) String() string { return m.Name(constant) }

// Name returns the day's English name.
func (w Weekday) Name(style TextStyle) string { return weekdayNames[style][w-1] }

func (w Weekday) String() string { return w.Name(constant) }

var errNoConstant = illegalArgument("No enum constant")

func (n *names) valueOf(name string) (int32, error) {
	for i, candidate := range n[constant] {
		if candidate == name {
			return int32(i + 1), nil
		}
	}
	return 0, errNoConstant
}

// MonthNamed is Month.valueOf.
func MonthNamed(name string) (Month, error) {
	n, err := monthNames.valueOf(name)
	return Month(n), err
}

// WeekdayNamed is DayOfWeek.valueOf.
func WeekdayNamed(name string) (Weekday, error) {
	n, err := weekdayNames.valueOf(name)
	return Weekday(n), err
}

// AllMonths is Month.values.
func AllMonths() []Month { return []Month{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12} }

// AllWeekdays is DayOfWeek.values.
func AllWeekdays() []Weekday { return []Weekday{1, 2, 3, 4, 5, 6, 7} }

// Name is ChronoUnit's name.
func (u Unit) Name() string {
	if u == HalfDays {
		return "HALF_DAYS"
	}
	return strings.ToUpper(u.String())
}

// MonthSymbols is DateFormatSymbols.getMonths, which ends with an empty name.
func MonthSymbols(mem *udf.Arena, style TextStyle) []string {
	return append(append(mem.Strings(13), monthNames[style]...), "")
}

// WeekdaySymbols is DateFormatSymbols.getWeekdays, which has Sunday at 1.
func WeekdaySymbols(mem *udf.Arena, style TextStyle) []string {
	return append(append(mem.Strings(8), "", Sunday.Name(style)), weekdayNames[style][:6]...)
}

var unitsByName = func() map[string]Unit {
	byName := map[string]Unit{}
	for unit := Nanos; unit < Quarters; unit++ {
		byName[unit.Name()] = unit
	}
	return byName
}()

// UnitNamed is ChronoUnit.valueOf.
func UnitNamed(name string) (Unit, error) {
	unit, ok := unitsByName[name]
	switch {
	case name == "ERAS" || name == "FOREVER":
		return 0, jvm.Unsupported("ChronoUnit." + name)
	case !ok:
		return 0, errNoConstant
	}
	return unit, nil
}

// Wording is a set of the kinds of text that depend on a locale.
type Wording uint8

// The kinds of wording.
const (
	ShortMonths Wording = 1 << iota
	FullMonths
	ShortWeekdays
	FullWeekdays
	// OtherWording is every other name, and the definition of a week.
	OtherWording
)

func wordingOf(f Field, style TextStyle) Wording {
	switch {
	case f == MonthOfYear && style == Short:
		return ShortMonths
	case f == MonthOfYear && style == Full:
		return FullMonths
	case f == DayOfWeek && style == Short:
		return ShortWeekdays
	case f == DayOfWeek && style == Full:
		return FullWeekdays
	}
	return OtherWording
}
