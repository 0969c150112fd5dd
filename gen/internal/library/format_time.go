package library

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/runtime/jvm/jformat"
)

// scalaString returns a Scala literal, of which JSON's are a subset.
func scalaString(text string) string {
	quoted, _ := json.Marshal(text) //nolint:errchkjson // A string cannot fail.
	return string(quoted)
}

// withDatesAsText repeats a call whose literal format has a %t, with a %s and a
// formatted date in its place. It returns nil for any other call.
func (c formatCall) withDatesAsText(site Site, args []string) *Method {
	format, _ := site.Text(c.format)
	rewritten, found := "", false
	var operands []string
	locale := "Locale.US"
	if site.Type("locale") != nil {
		locale = "locale"
	}
	for piece, err := range jformat.Pieces(format) {
		if err != nil || piece.Arg >= len(args) {
			return nil
		}
		if piece.Arg == jformat.NoArg {
			rewritten += piece.Text
			continue
		}
		// Each specifier gets an operand of its own, and so needs no index.
		spec, operand := strings.ReplaceAll(piece.Text[max(strings.IndexByte(piece.Text, '$'), 0)+1:], "<", ""), args[piece.Arg]
		if piece.Verb == 't' {
			if operand = datePart(site.Type(operand), operand, locale, piece.DatePart()); operand == "" {
				return nil
			}
			spec, found = strings.NewReplacer("t", "s", "T", "S").Replace(spec[:len(spec)-1]), true
		}
		rewritten, operands = rewritten+"%"+spec, append(operands, operand)
	}
	switch list := strings.Join(operands, ", "); {
	case !found:
		return nil
	case c.unwraps:
		return &Method{Scala: fmt.Sprintf("%s.formatLocal(%s, %s)", scalaString(rewritten), locale, list)}
	default:
		return &Method{Scala: fmt.Sprintf("String.format(%s, %s, %s)", locale, scalaString(rewritten), list)}
	}
}

// datePart returns the Scala for the text that a %t makes of an operand, or "" if it is no date.
func datePart(t *ir.Type, operand, locale string, letter byte) (text string) {
	switch rest := fmt.Sprintf("%s, '%c')", locale, letter); {
	case t.Is(ir.Long):
		text = "TimeZone.getDefault.part(" + operand + ".longValue, " + rest
	case isLegacyDate(t):
		text = "TimeZone.getDefault.part(" + operand + ".getTime, " + rest
	case t.NotNull().Go() == "*jtime.Calendar":
		text = operand + ".getTimeZone.part(" + operand + ".clone().getTimeInMillis, " + rest
	case isTemporal(t):
		text = operand + ".part(" + rest
	default:
		return ""
	}
	if t.Nullable {
		return "if (" + operand + " == null) null else " + text
	}
	return text
}

func isLegacyDate(t *ir.Type) bool {
	return slices.Contains([]string{"jtime.Date", "udf.Date", "udf.Timestamp"}, t.NotNull().Go())
}

func isTemporal(t *ir.Type) bool {
	for _, class := range classes {
		if class.Extends == "TemporalAccessor" && strings.HasSuffix(class.Name, "."+t.Class.Name) {
			return true
		}
	}
	return false
}

func init() {
	declare(Class{Name: "java.util.TimeZone", Methods: []Method{{
		Sig: "part(milli: Long, locale: Locale, letter: Char): String", Go: "$this.Part($mem, $locale, $milli, $letter)", Throws: true, Severe: true, Internal: true,
	}}}, Class{Name: "java.time.temporal.TemporalAccessor", Methods: []Method{{
		Sig: "part(locale: Locale, letter: Char): String", Go: "$this.Part($mem, $locale, $letter)", Throws: true, Severe: true, Internal: true,
	}}})
}
