package library

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/runtime/jvm/jformat"
)

// datePatterns spells the letters that follow %t as patterns of both dialects.
var datePatterns = map[byte]string{
	'H': "HH", 'I': "hh", 'k': "H", 'l': "h", 'M': "mm", 'S': "ss", 'L': "SSS", 'p': "a", 'z': "Z",
	'B': "MMMM", 'b': "MMM", 'h': "MMM", 'A': "EEEE", 'a': "EEE", 'Y': "yyyy", 'y': "yy", 'j': "DDD", 'm': "MM", 'd': "dd", 'e': "d",
	'R': "HH:mm", 'T': "HH:mm:ss", 'r': "hh:mm:ss a", 'D': "MM/dd/yy", 'F': "yyyy-MM-dd",
}

// scalaString returns a Scala literal, of which JSON's are a subset.
func scalaString(text string) string {
	quoted, _ := json.Marshal(text) //nolint:errchkjson // A string cannot fail.
	return string(quoted)
}

// withDatesAsText repeats a call whose literal format has a %t, with a %s and a
// formatted date in its place. It returns nil for any other call.
func (c formatCall) withDatesAsText(site Site, args []string) (*Method, error) {
	format, _ := site.Text(c.format)
	rewritten, found := "", false
	var operands []string
	for piece, err := range jformat.Pieces(format) {
		if err != nil || piece.Arg >= len(args) {
			return nil, nil // formatChain explains it.
		}
		if piece.Arg == jformat.NoArg {
			rewritten += piece.Text
			continue
		}
		// Each specifier gets an operand of its own, and so needs no index.
		spec, operand := strings.ReplaceAll(piece.Text[max(strings.IndexByte(piece.Text, '$'), 0)+1:], "<", ""), args[piece.Arg]
		if piece.Verb == 't' {
			if operand, err = datePart(site, piece, operand); err != nil {
				return nil, err
			}
			spec, found = strings.NewReplacer("t", "s", "T", "S").Replace(spec[:len(spec)-1]), true
		}
		rewritten, operands = rewritten+"%"+spec, append(operands, operand)
	}
	locale := "Locale.US"
	if site.Type("locale") != nil {
		locale = "locale"
	}
	switch list := strings.Join(operands, ", "); {
	case !found:
		return nil, nil
	case c.unwraps:
		return &Method{Scala: fmt.Sprintf("%s.formatLocal(%s, %s)", scalaString(rewritten), locale, list)}, nil
	default:
		return &Method{Scala: fmt.Sprintf("String.format(%s, %s, %s)", locale, scalaString(rewritten), list)}, nil
	}
}

// datePart returns the Scala for the text that a %t makes of an operand.
func datePart(site Site, piece jformat.Piece, operand string) (string, error) {
	t, letter, locale := site.Type(operand), piece.DatePart(), "Locale.US"
	pattern := datePatterns[letter]
	if site.Type("locale") != nil {
		locale = "locale"
	}
	var text string
	switch {
	case t.Is(ir.Long):
		text = legacyDatePart(letter, "new java.util.Date("+operand+".longValue)", "TimeZone.getDefault", locale)
	case isLegacyDate(t):
		text = legacyDatePart(letter, operand, "TimeZone.getDefault", locale)
	case t.NotNull().Go() == "*jtime.Calendar":
		text = legacyDatePart(letter, operand+".clone().getTime", operand+".getTimeZone", locale)
	case pattern != "" && t.Class.Name != "Instant" && isTemporal(t):
		text = fmt.Sprintf(`(try DateTimeFormatter.ofPattern(%q, %s).format(%s) catch {
			case _: DateTimeException => throw new IllegalFormatConversionException() })`, pattern, locale, operand)
		if pattern[0] == 'y' {
			text += `.stripPrefix("+")`
		}
	}
	switch {
	case text == "":
		return "", &Refusal{Message: fmt.Sprintf("%s of a value of type %s is not supported", piece.Text, t), Hint: "use DateTimeFormatter"}
	case letter == 'p':
		text += ".toLowerCase(" + locale + ")"
	case letter == 'r':
		text += ".toUpperCase(" + locale + ")"
	}
	if t.Nullable {
		text = "if (" + operand + " == null) null else " + text
	}
	return text, nil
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

func legacyDatePart(letter byte, date, zone, locale string) string {
	pattern := datePatterns[letter]
	switch letter {
	case 'Q':
		return date + ".getTime.toString"
	case 's':
		return "(" + date + ".getTime / 1000).toString"
	case 'B':
		return "new DateFormatSymbols(" + locale + ").getMonths.apply(" + legacyDatePart('m', date, zone, locale) + ".toInt - 1)"
	case 'b', 'h':
		return "new DateFormatSymbols(" + locale + ").getShortMonths.apply(" + legacyDatePart('m', date, zone, locale) + ".toInt - 1)"
	case 'N':
		pattern = "SSS000000"
	case 'Z':
		pattern = "z"
	case 'c':
		pattern = "EEE MMM dd HH:mm:ss z yyyy"
	case 'C':
		return ""
	}
	return fmt.Sprintf("{ val format = new SimpleDateFormat(%q, %s); format.setTimeZone(%s); format }.format(%s)", pattern, locale, zone, date)
}
