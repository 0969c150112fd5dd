// Package datecode compiles a literal date pattern to straight Go: the source
// of a jtime.Code.
package datecode

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

// Dialect is the class that a pattern belongs to.
type Dialect int

// The two classes that take a pattern.
const (
	DateTimeFormatter Dialect = iota
	SimpleDateFormat
)

// Pattern is a pattern of either dialect.
type Pattern interface {
	Pieces() (pieces []jtime.Piece, ok bool)
}

// Compile returns a Go expression of type jtime.Code. It is the zero Code for a
// pattern that only the general printer handles.
func Compile(pattern Pattern, dialect Dialect) string {
	pieces, ok := pattern.Pieces()
	if !ok || len(pieces) == 0 {
		return "jtime.Code{}"
	}
	printer, ok := compileAppend(pieces)
	if !ok {
		return "jtime.Code{}"
	}
	code := "jtime.Code{\nAppend: " + printer + ",\n"
	if scanner, ok := compileScan(pieces, dialect); ok {
		code += "Scan: " + scanner + ",\n"
	}
	return code + "}"
}

// variables names the fields that the code holds in a variable.
var variables = map[jtime.Field]string{
	jtime.YearOfEra: "year", jtime.ProlepticYear: "year", jtime.MonthOfYear: "month", jtime.DayOfMonth: "day",
	jtime.HourOfDay: "hour", jtime.MinuteOfHour: "minute", jtime.SecondOfMinute: "second",
}

// otherFields spells the rest of the fields that are worth compiling.
var otherFields = map[jtime.Field]string{
	jtime.DayOfWeek: "DayOfWeek", jtime.DayOfYear: "DayOfYear", jtime.QuarterOfYear: "QuarterOfYear",
	jtime.ClockHourOfAmPm: "ClockHourOfAmPm", jtime.ClockHourOfDay: "ClockHourOfDay", jtime.HourOfAmPm: "HourOfAmPm",
	jtime.MilliOfSecond: "MilliOfSecond", jtime.NanoOfSecond: "NanoOfSecond",
}

var styles = [...]string{jtime.Full: "jtime.Full", jtime.Short: "jtime.Short", jtime.Narrow: "jtime.Narrow"}

// printer notes which variables its statements read.
type printer struct{ reads map[string]bool }

func compileAppend(pieces []jtime.Piece) (string, bool) {
	p := printer{reads: map[string]bool{}}
	var body strings.Builder
	for i, piece := range pieces {
		call, ok := p.call(piece)
		if !ok {
			return "", false
		}
		if i == len(pieces)-1 {
			body.WriteString("return " + call + "\n")
		} else {
			body.WriteString("b = " + call + "\n")
		}
	}
	return "func(b []byte, t jtime.LocalDateTime) []byte {\n" +
		p.declare("t.Date.Civil()", "year", "month", "day") +
		p.declare("t.Time.Clock()", "hour", "minute", "second") + body.String() + "}", true
}

func (p printer) declare(source string, names ...string) string {
	needed := false
	for i, name := range names {
		if needed = needed || p.reads[name]; !p.reads[name] {
			names[i] = "_"
		}
	}
	if !needed {
		return ""
	}
	return strings.Join(names, ", ") + " := " + source + "\n"
}

func (p printer) value(f jtime.Field) (string, bool) {
	if name, ok := variables[f]; ok {
		p.reads[name] = true
		return name, true
	}
	name, ok := otherFields[f]
	return "t.Value(jtime." + name + ")", ok
}

// call returns the expression that appends a piece to b.
func (p printer) call(piece jtime.Piece) (string, bool) {
	switch {
	case piece.Kind == jtime.Literal && len(piece.Text) == 1:
		return "append(b, " + strconv.QuoteRune(rune(piece.Text[0])) + ")", true
	case piece.Kind == jtime.Literal:
		return "append(b, " + strconv.Quote(piece.Text) + "...)", true
	case piece.Kind == jtime.Name:
		name, ok := p.name(piece)
		return "append(b, " + name + "...)", ok
	}
	value, ok := p.value(piece.Field)
	switch {
	case piece.Kind == jtime.ShortYear:
		return "jtime.Append2(b, " + value + "%100)", ok
	case piece.Kind == jtime.Fraction && piece.Width < 9:
		value += fmt.Sprintf("/1e%d", 9-piece.Width)
	case value == "year" && piece.Width <= 4:
		return "jtime.Append4(b, year)", ok
	case piece.Width == 2 && variables[piece.Field] != "":
		return "jtime.Append2(b, " + value + ")", ok
	}
	return fmt.Sprintf("jtime.AppendPadded(b, %s, %d)", value, piece.Width), ok
}

func (p printer) name(piece jtime.Piece) (string, bool) {
	switch piece.Field {
	case jtime.MonthOfYear:
		p.reads["month"] = true
		return "jtime.Month(month).Name(" + styles[piece.Style] + ")", true
	case jtime.DayOfWeek:
		return "t.Date.Weekday().Name(" + styles[piece.Style] + ")", true
	case jtime.AmPmOfDay:
		p.reads["hour"] = true
		return "jtime.AmPm(hour)", true
	}
	return "", false
}
