package files

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// dateProfile is what the values of a column show about it as dates.
type dateProfile struct {
	layouts *dateLayouts
	used    []*dateLayout
	// against holds, for each order, a value that only the other order reads.
	against [2]string
	// twoWays is a value that the two orders read as different days.
	twoWays string
	// oddFraction says that a fraction of a second follows a comma, or is finer than DuckDB reads.
	oddFraction bool
}

// read reports whether a value is a date or a timestamp.
func (d *dateProfile) read(value string) bool {
	d.oddFraction = d.oddFraction || hasOddFraction(value)
	first := dayFirst
	if d.against[dayFirst] != "" {
		first = monthFirst
	}
	second := first.other()
	layout, instant := d.parse(value, first)
	if layout != nil && (layout.order == eitherOrder || d.against[second] != "") {
		return true
	}
	switch otherLayout, otherInstant := d.parse(value, second); {
	case layout == nil && otherLayout == nil:
		return false
	case layout == nil:
		keepFirst(&d.against[first], value)
	case otherLayout == nil:
		keepFirst(&d.against[second], value)
	case !instant.Equal(otherInstant):
		keepFirst(&d.twoWays, value)
	}
	return true
}

func hasOddFraction(value string) bool {
	const microDigits = 6
	at := max(strings.LastIndexByte(value, '.'), strings.LastIndexByte(value, ','))
	return at >= 3 && value[at-3] == ':' && (value[at] == ',' || countDigits(value[at+1:]) > microDigits)
}

func keepFirst(kept *string, value string) {
	if *kept == "" {
		*kept = strings.Clone(value)
	}
}

// parse finds a layout of the given order for a value, trying those that worked before first.
func (d *dateProfile) parse(value string, order dateOrder) (*dateLayout, time.Time) {
	if layout, instant := parseWith(d.used, value, order); layout != nil {
		return layout, instant
	}
	if !strings.ContainsAny(value, "0123456789") {
		return nil, time.Time{}
	}
	layout, instant := parseWith(d.layouts.all, value, order)
	if layout != nil {
		d.used = append(d.used, layout)
	}
	return layout, instant
}

func parseWith(layouts []*dateLayout, value string, order dateOrder) (*dateLayout, time.Time) {
	for _, layout := range layouts {
		if layout.order == order.other() {
			continue
		}
		if instant, err := time.Parse(layout.goLayout, value); err == nil {
			return layout, instant
		}
	}
	return nil, time.Time{}
}

// order settles whether the day or the month comes first.
func (d *dateProfile) order() (dateOrder, error) {
	stated := d.layouts.statedOrder
	switch {
	case stated != eitherOrder && d.against[stated] != "":
		return 0, fmt.Errorf("%q does not fit the stated format", d.against[stated])
	case stated != eitherOrder:
		return stated, nil
	case d.against[dayFirst] != "" && d.against[monthFirst] != "":
		return 0, fmt.Errorf("%q is day-first but %q is month-first: correct the file, or state the column's type as String", d.against[monthFirst], d.against[dayFirst])
	case d.against[dayFirst] != "":
		return monthFirst, nil
	case d.against[monthFirst] != "" || d.twoWays == "":
		return dayFirst, nil
	default:
		return 0, fmt.Errorf(`the date %q is ambiguous, day-first or month-first: state dateFormat, such as "dd/MM/yyyy" or "MM/dd/yyyy"`, d.twoWays)
	}
}

// convert returns SQL that reads text as a date or a timestamp, and its type.
func (d *dateProfile) convert(text, stated string) (value, sqlType string, err error) {
	order, err := d.order()
	if err != nil {
		return "", "", err
	}
	if d.oddFraction {
		text = builtin("regexp_replace", text, `'(:\d\d)[.,](\d{1,6})\d*'`, `'\1.\2'`)
	}
	var formats []string
	var timed, zoned, iso bool
	for _, layout := range d.layouts.all {
		if layout.order != order.other() && slices.Contains(d.used, layout) {
			formats = append(formats, layout.formats...)
			timed, zoned, iso = timed || layout.timed, zoned || layout.zoned, iso || layout.formats == nil
		}
	}
	result := "DATE"
	switch {
	case zoned:
		result = "TIMESTAMPTZ"
	case timed:
		result = "TIMESTAMP"
	}
	value = cast(text, result)
	switch {
	case formats != nil && iso:
		value = builtin("coalesce", cast(builtin("try_strptime", text, stringList(formats)), result), value)
	case formats != nil:
		value = cast(builtin("strptime", text, stringList(formats)), result)
	}
	// Timestamp covers instants too, and a cast would drop their zone.
	if stated == "" || stated == result || stated == "TIMESTAMP" && zoned {
		return value, result, nil
	}
	return cast(value, stated), stated, nil
}
