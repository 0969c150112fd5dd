package jtime

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// TextStyle is the form of a name.
type TextStyle uint8

// The styles of java.time.format.TextStyle.
const (
	Full TextStyle = iota
	Short
	Narrow
	FullStandalone
	ShortStandalone
	constant // The name of the enum's member.
)

// standing returns the standalone form of a style, if alone is set.
func (s TextStyle) standing(alone bool) TextStyle {
	if alone && s < Narrow {
		return s + FullStandalone
	}
	return s
}

// names lists a field's values, from its least, in each style.
type names [constant + 1][]string

func abbreviate(list string) *names {
	var n names
	for name := range strings.FieldsSeq(list) {
		for style, form := range [...]string{name, name[:3], name[:1], name, name[:3], strings.ToUpper(name)} {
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
