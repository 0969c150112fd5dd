package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

// The patterns of the United States, for each of styleNames.
var (
	styleNames = []string{"FULL", "LONG", "MEDIUM", "SHORT"}
	dateStyles = [...]string{"EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"}
	timeStyles = [...]string{"h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a"}
)

var errDateStyle = &Refusal{
	Message: "a localized date format needs a constant style, and Locale.US or Locale.ENGLISH",
	Hint:    `write the pattern, such as "d MMMM yyyy"`,
}

// styleOf returns the position among styleNames of a constant operand, or -1.
func styleOf(site Site, operand string) int {
	name, _, _ := site.MadeBy(operand)
	_, member, _ := strings.Cut(name, ".")
	if site.Type(operand) == nil || member == "DEFAULT" {
		member = "MEDIUM"
	}
	return slices.Index(styleNames, member)
}

// styled declares a call of factory with the pattern of the style operands that
// are named date and clock. An empty name leaves that part out.
func styled(sig string, factory func(pattern string) (*Method, error), date, clock string) Method {
	return Method{Sig: sig, Doc: "Only constant styles, in Locale.US and Locale.ENGLISH.", Specialize: func(site Site) (*Method, error) {
		d, t := styleOf(site, date), styleOf(site, clock)
		if d < 0 || t < 0 || dateLocaleOf(site) != jtime.US {
			return nil, errDateStyle
		}
		pattern := dateStyles[d] + ", " + timeStyles[t]
		switch {
		case clock == "":
			pattern = dateStyles[d]
		case date == "":
			pattern = timeStyles[t]
		case max(d, t) < 2: // Both are FULL or LONG.
			pattern = dateStyles[d] + " 'at' " + timeStyles[t]
		}
		return factory(pattern)
	}}
}

func init() {
	simple := func(pattern string) (*Method, error) {
		return &Method{Scala: "new SimpleDateFormat(" + strconv.Quote(pattern) + ")"}, nil
	}
	statics := append(numberedConstants(0, "FULL LONG MEDIUM|DEFAULT SHORT"),
		Method{Sig: "new|getInstance(): SimpleDateFormat", Scala: "DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT)"})
	for _, params := range [][2]string{{}, {"style: Int", "style: Int, clock: Int"}, {"style: Int, locale: Locale", "style: Int, clock: Int, locale: Locale"}} {
		statics = append(statics,
			styled("getDateInstance("+params[0]+"): SimpleDateFormat", simple, "style", ""),
			styled("getTimeInstance("+params[0]+"): SimpleDateFormat", simple, "", "style"),
			styled("getDateTimeInstance("+params[1]+"): SimpleDateFormat", simple, "style", "clock"))
	}
	declare(Class{Name: "java.text.SimpleDateFormat", Statics: statics}, Class{
		Name: "java.time.format.FormatStyle", Go: "int32", Comparable: true,
		Statics: timeConstants("FormatStyle", "FULL", "int32(0)", "LONG", "int32(1)", "MEDIUM", "int32(2)", "SHORT", "int32(3)"),
	}, Class{
		Name: "java.time.format.DateTimeFormatter",
		Statics: []Method{
			styled("ofLocalizedDate(style: FormatStyle): DateTimeFormatter", formatterOf, "style", ""),
			styled("ofLocalizedTime(style: FormatStyle): DateTimeFormatter", formatterOf, "", "style"),
			styled("ofLocalizedDateTime(style: FormatStyle): DateTimeFormatter", formatterOf, "style", "style"),
			styled("ofLocalizedDateTime(style: FormatStyle, clock: FormatStyle): DateTimeFormatter", formatterOf, "style", "clock"),
		},
	})
}
