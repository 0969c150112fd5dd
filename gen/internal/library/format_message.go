package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

func init() {
	declare(Class{Name: "java.text.MessageFormat", Statics: []Method{{
		Sig: "format(pattern: String, args: Any*): String", Specialize: literalMessage,
		Doc: "Only a literal pattern, without choice.",
	}}})
}

var errMessagePattern = &Refusal{
	Message: "MessageFormat needs a literal pattern whose elements are like {0}, {0,number,#.##} or {0,date,yyyy-MM-dd}",
	Hint:    "use an interpolator or format",
}

// literalMessage compiles a message to a concatenation.
func literalMessage(site Site) (*Method, error) {
	pattern, ok := site.Text("pattern")
	if !ok || site.Type("args") != nil {
		return nil, errMessagePattern
	}
	body, text := "", ""
	for quoted := false; pattern != ""; pattern = pattern[1:] {
		switch {
		case strings.HasPrefix(pattern, "''"):
			text, pattern = text+"'", pattern[1:]
		case pattern[0] == '\'':
			quoted = !quoted
		case pattern[0] == '{' && !quoted:
			element, _, closed := strings.Cut(pattern[1:], "}")
			part := messageElement(site, element)
			if !closed || part == "" {
				return nil, errMessagePattern
			}
			body, text, pattern = body+scalaString(text)+" + "+part+" + ", "", pattern[len(element)+1:]
		default:
			text += pattern[:1]
		}
	}
	return &Method{Scala: body + scalaString(text)}, nil
}

// messageFormats holds the formats that an element can name by its type and style.
var messageFormats = map[string]string{
	"number,": "NumberFormat.getInstance()", "number,integer": "NumberFormat.getIntegerInstance()",
	"number,percent": "NumberFormat.getPercentInstance()", "number,currency": "NumberFormat.getCurrencyInstance()",
	"date,": "DateFormat.getDateInstance()", "time,": "DateFormat.getTimeInstance()",
}

// messageElement returns the Scala for what is between braces, or "".
func messageElement(site Site, element string) string {
	number, rest, _ := strings.Cut(element, ",")
	kind, style, _ := strings.Cut(rest, ",")
	index, err := strconv.ParseUint(number, 10, 13)
	arg := fmt.Sprint("args", index)
	t := site.Type(arg)
	if err != nil || strings.Contains(element, "{") || strings.Count(element, "'")%2 != 0 {
		return ""
	} else if t == nil {
		return fmt.Sprintf(`"{%d}"`, index)
	}
	kind, keyword := strings.ToLower(strings.TrimSpace(kind)), strings.ToLower(strings.TrimSpace(style))
	format := messageFormats[kind+","+keyword]
	switch goType := t.NotNull().Go(); {
	case format != "":
	case kind == "number":
		format = "new DecimalFormat(" + scalaString(style) + ")"
	case (kind == "date" || kind == "time") && slices.Contains(styleNames, strings.ToUpper(keyword)):
		format = strings.Replace(messageFormats[kind+","], "()", "(DateFormat."+strings.ToUpper(keyword)+")", 1)
	case kind == "date" || kind == "time":
		format = "new SimpleDateFormat(" + scalaString(style) + ")"
	case kind != "":
		return ""
	case t.Is(ir.Byte, ir.Short, ir.Int, ir.Long, ir.Float, ir.Double) || strings.HasPrefix(goType, "jbig."):
		format = messageFormats["number,"]
	case isLegacyDate(t):
		format = "DateFormat.getInstance()"
	default:
		return arg
	}
	return fmt.Sprintf(`(if (%s == null) "null" else %s.format(%[1]s))`, arg, format)
}
