package files

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// dateOrder says which of two leading numbers is the day.
type dateOrder int

const (
	dayFirst dateOrder = iota
	monthFirst
	eitherOrder // the year comes first, or the month has a name
)

func (o dateOrder) other() dateOrder { return 1 - o }

// dateLayout is one spelling of dates: Go checks values against it, and DuckDB converts them.
type dateLayout struct {
	goLayout     string
	formats      []string // for strptime; nil for ISO 8601, which a cast reads faster
	order        dateOrder
	timed, zoned bool
}

// dateLayouts holds the spellings that a source may use, the stated ones first.
type dateLayouts struct {
	all         []*dateLayout
	statedOrder dateOrder
}

func newDateLayouts(patterns ...string) (*dateLayouts, error) {
	layouts := &dateLayouts{statedOrder: eitherOrder}
	for _, pattern := range patterns {
		if pattern == "" {
			continue
		}
		layout, err := parseDatePattern(pattern)
		if err != nil {
			return nil, fmt.Errorf("date format %q: %w", pattern, err)
		}
		layouts.all = append(layouts.all, layout)
		if layouts.statedOrder == eitherOrder {
			layouts.statedOrder = layout.order
		}
	}
	layouts.all = append(layouts.all, usualLayouts()...)
	return layouts, nil
}

// usualLayouts are the spellings that are recognised without being stated.
var usualLayouts = sync.OnceValue(func() []*dateLayout {
	layouts := []*dateLayout{{goLayout: "2006-1-2", order: eitherOrder}}
	for _, clock := range []string{" 15:04:05", "T15:04:05", " 15:04", "T15:04"} {
		layouts = append(layouts, &dateLayout{goLayout: "2006-1-2" + clock, order: eitherOrder, timed: true})
	}
	for _, clock := range []string{" 15:04:05", "T15:04:05"} {
		for _, zone := range []string{"Z07:00", "Z0700", "Z07", " UTC"} {
			layouts = append(layouts, &dateLayout{goLayout: "2006-1-2" + clock + zone, order: eitherOrder, timed: true, zoned: true})
		}
	}
	// Two-digit years go with slashes or names only: 1.2.10 is a version.
	for _, date := range []string{
		"yyyy-M-d", "yyyy/M/d", "yyyy.MM.dd",
		"d/M/yyyy", "M/d/yyyy", "d.M.yyyy", "M.d.yyyy", "d-M-yyyy", "M-d-yyyy", "d/M/yy", "M/d/yy",
		"d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "d-MMM-yy", "MMM d, yyyy", "MMMM d, yyyy", "MMM d yyyy",
	} {
		for _, clock := range []string{"", " H:mm:ss", " H:mm", " h:mm:ss a", " h:mm a"} {
			layout, err := parseDatePattern(date + clock)
			if err != nil {
				panic(err)
			}
			layouts = append(layouts, layout)
		}
	}
	return layouts
})

// dateField is a field of a pattern in Spark's, strptime's and Go's spelling.
type dateField struct{ spark, strptime, goLayout string }

// Of the fields that share a strptime spelling, the first reads the most.
var dateFields = []dateField{
	{"yyyy", "%Y", "2006"}, {"uuuu", "%Y", "2006"}, {"y", "%Y", "2006"}, {"yy", "%y", "06"},
	{"M", "%m", "1"}, {"MM", "%m", "01"}, {"MMM", "%b", "Jan"}, {"MMMM", "%B", "January"},
	{"d", "%d", "2"}, {"dd", "%d", "02"}, {"EEE", "%a", "Mon"}, {"EEEE", "%A", "Monday"},
	{"H", "%H", "15"}, {"HH", "%H", "15"}, {"h", "%I", "3"}, {"hh", "%I", "03"}, {"a", "%p", "PM"},
	{"m", "%M", "4"}, {"mm", "%M", "04"}, {"s", "%S", "5"}, {"ss", "%S", "05"},
	{"SSSSSS", "%f", "999999"}, {"SSS", "%f", "999"}, {"SS", "%f", "99"}, {"S", "%f", "9"},
	{"Z", "%z", "-0700"}, {"XXX", "%z", "Z07:00"}, {"XX", "%z", "Z0700"}, {"X", "%z", "Z07"}, {"xxx", "%z", "-07:00"},
}

// parseDatePattern translates a pattern of Spark's, or with a percent sign of strptime's.
func parseDatePattern(pattern string) (*dateLayout, error) {
	cut := cutSparkField
	if strings.Contains(pattern, "%") {
		cut = cutStrptimeField
	}
	var format, goLayout string
	for pattern != "" {
		field, rest, err := cut(pattern)
		if err != nil {
			return nil, err
		}
		format, goLayout, pattern = format+field.strptime, goLayout+field.goLayout, rest
	}
	format = strings.Replace(format, "%S,%f", "%S.%f", 1) // as dateProfile respells the values
	layout := &dateLayout{
		goLayout: goLayout, formats: []string{format}, order: eitherOrder,
		timed: strings.Contains(format, "%H") || strings.Contains(format, "%I"),
		zoned: strings.Contains(format, "%z"),
	}
	// Go reads a fraction after any seconds, and strptime needs to be told.
	if strings.Contains(format, "%S") && !strings.Contains(format, "%f") {
		layout.formats = append(layout.formats, strings.Replace(format, "%S", "%S.%f", 1))
	}
	year := strings.Index(strings.ToLower(format), "%y")
	day, month := strings.Index(format, "%d"), strings.Index(format, "%m")
	switch {
	case year < 0 || month < 0 && !strings.Contains(strings.ToLower(format), "%b"):
		return nil, fmt.Errorf("it needs a year (yyyy) and a month (MM; mm is the minute)")
	case day < 0 || month < 0 || year < day:
	case day < month:
		layout.order = dayFirst
	default:
		layout.order = monthFirst
	}
	return layout, nil
}

func cutSparkField(pattern string) (field dateField, rest string, err error) {
	if pattern[0] == '\'' {
		text, rest, _ := strings.Cut(pattern[1:], "'")
		return literalField(text), rest, nil
	}
	if letter := rune(pattern[0]); letter > unicode.MaxASCII || !unicode.IsLetter(letter) {
		return literalField(pattern[:1]), pattern[1:], nil
	}
	rest = strings.TrimLeft(pattern, pattern[:1])
	letters := pattern[:len(pattern)-len(rest)]
	field, err = findField(letters, func(f dateField) string { return f.spark })
	return field, rest, err
}

func cutStrptimeField(pattern string) (field dateField, rest string, err error) {
	if pattern[0] != '%' || len(pattern) == 1 {
		return literalField(pattern[:1]), pattern[1:], nil
	}
	field, err = findField(pattern[:2], func(f dateField) string { return f.strptime })
	return field, pattern[2:], err
}

func literalField(text string) dateField { return dateField{strptime: text, goLayout: text} }

func findField(name string, spelling func(dateField) string) (dateField, error) {
	i := slices.IndexFunc(dateFields, func(f dateField) bool { return spelling(f) == name })
	if i < 0 {
		return dateField{}, fmt.Errorf("unknown field %q: use %s", name, strings.Join(slices.Compact(mapSlice(dateFields, spelling)), " "))
	}
	return dateFields[i], nil
}
