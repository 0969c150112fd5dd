package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jformat"
)

const formatLimit = "A java.time value needs a literal format."

// formatInZone starts a call whose arguments may be printed by %t.
const formatInZone = "jformat.FormatIn($mem, " + defaultTimeZone + ", "

func init() {
	declare(Class{
		Name: "java.lang.String",
		Methods: []Method{
			{Sig: "format(args: Any*): String", Specialize: formatCall{format: "this", unwraps: true}.compile, Doc: formatLimit},
			{Sig: "formatLocal(locale: Locale, args: Any*): String", Specialize: formatCall{format: "this", unwraps: true}.compile},
			{Sig: "formatted(args: Any*): String", Specialize: formatCall{format: "this"}.compile},
		},
		Statics: []Method{
			{Sig: "format(format: String, args: Any*): String", Specialize: formatCall{format: "format"}.compile, Doc: formatLimit},
			{Sig: "format(locale: Locale, format: String, args: Any*): String", Specialize: formatCall{format: "format"}.compile},
		},
	}, Class{
		Name: "udfgen.FormatArg", Go: "jformat.Arg",
		Statics: []Method{
			{Sig: "decimal(text: String): FormatArg", Go: "jformat.BigDecimal($text)", Internal: true},
			{Sig: "integer(text: String): FormatArg", Go: "jformat.BigInteger($text)", Internal: true},
			{Sig: "other(text: String): FormatArg", Go: "jformat.Object($text)", Internal: true},
			{Sig: "date(milli: Long, text: String): FormatArg", Go: "jformat.Date($milli, $text)", Internal: true},
			{Sig: "decimalOrNull(text: String?): FormatArg", Go: "jformat.Nullable($text, jformat.BigDecimal)", Internal: true},
			{Sig: "integerOrNull(text: String?): FormatArg", Go: "jformat.Nullable($text, jformat.BigInteger)", Internal: true},
			{Sig: "otherOrNull(text: String?): FormatArg", Go: "jformat.Nullable($text, jformat.Object)", Internal: true},
		},
	})
	for _, class := range []string{"Byte", "Short", "Int", "Long", "Float", "Double"} {
		declare(Class{Name: "scala." + class, Methods: []Method{{Sig: "formatted(format: String): String", Scala: "format.format(this)"}}})
	}
}

// formatSamples holds an argument of each kind, to check specifiers against.
var formatSamples = map[string]jformat.Arg{
	"Byte": jformat.Byte(0), "Short": jformat.Short(0), "Int": jformat.Int(0), "Long": jformat.Long(0),
	"Float": jformat.Float(0), "Double": jformat.Double(0), "Char": jformat.Char(0), "Boolean": jformat.Boolean(false),
	"String": jformat.String(""), "FormatArg.decimal": jformat.BigDecimal("0"), "FormatArg.integer": jformat.BigInteger("0"),
	"FormatArg.other": jformat.Object(""), "FormatArg.date": jformat.Date(0, ""),
}

// formatCall compiles a call whose format is the named operand. Scala's own
// methods unwrap its BigDecimal and BigInt, and Java's do not.
type formatCall struct {
	format  string
	unwraps bool
}

func (c formatCall) compile(site Site) (*Method, error) {
	if all := site.Type("args"); all != nil {
		return c.withSequence(site, all.Args[0])
	}
	args := repeatedOperands(site, "args")
	if m := c.withDatesAsText(site, args); m != nil {
		return m, nil
	}
	if format, ok := site.Text(c.format); (!ok || strings.Contains(strings.ToLower(format), "%t")) && slices.ContainsFunc(args, func(arg string) bool {
		return isTemporal(site.Type(arg)) || site.Type(arg).Class.Name == "OffsetTime"
	}) {
		return nil, &Refusal{Message: "this format of a java.time value cannot be matched", Hint: "use DateTimeFormatter, or pass its toString"}
	}
	if slices.ContainsFunc(args, func(arg string) bool { return !isFormatArg(site.Type(arg)) }) {
		return c.withObjectsAsText(site, args), nil
	}
	locale, known := localeOf(site, "locale")
	isDefault := site.Type("locale") == nil || known && (locale == jvm.DefaultLocale || locale == jvm.Locale{})
	if format, ok := site.Text(c.format); ok {
		if format == "%02x" && len(args) == 1 && site.Type(args[0]).Go() == "int8" {
			return &Method{Go: "jformat.HexByte($args0)"}, nil // Digests are printed so, a byte at a time.
		}
		if chain := formatChain(site, format, args); chain != "" {
			if !isDefault {
				chain = ".In($locale)" + chain
			}
			return &Method{Go: "jformat.Begin($mem)" + chain}, nil
		}
	}
	operands := []string{"$locale", "$" + c.format}
	if isDefault {
		operands[0] = "jvm.DefaultLocale"
	}
	call := "jformat.Format($mem, "
	for _, arg := range args {
		operands = append(operands, formatArgInGo(site.Type(arg), arg))
		if t := site.Type(arg); t.Is(ir.Long) || t.Go() == "jformat.Arg" {
			call = formatInZone
		}
	}
	return &Method{Go: call + strings.Join(operands, ", ") + ")", Throws: true, Severe: true}, nil
}

// withSequence compiles format(xs: _*).
func (c formatCall) withSequence(site Site, element *ir.Type) (*Method, error) {
	if _, primitive := formatSamples[element.Class.Name]; !primitive {
		return nil, &Refusal{Message: "format cannot spread a sequence of " + element.String(), Hint: "pass the arguments one by one, or map them to strings"}
	}
	locale, convert := "jvm.DefaultLocale", "All"
	if site.Type("locale") != nil {
		locale = "$locale"
	}
	if element.Nullable {
		convert = "AllNullable"
	}
	call := "jformat.Format($mem, "
	if element.Is(ir.Long) {
		call = formatInZone
	}
	body := call + fmt.Sprintf("%s, $%s, jformat.%s(jformat.%s, $args)...)", locale, c.format, convert, element.Class.Name)
	return &Method{Go: body, Throws: true}, nil
}

func isFormatArg(t *ir.Type) bool {
	_, primitive := formatSamples[t.Class.Name]
	return primitive || t.Go() == "jformat.Arg"
}

// withObjectsAsText repeats the call with each object as its toString.
func (c formatCall) withObjectsAsText(site Site, args []string) *Method {
	operands := []string{c.format}
	if site.Type("locale") != nil {
		operands = []string{"locale", c.format}
	}
	for _, arg := range args {
		if t := site.Type(arg); !isFormatArg(t) {
			kind := "other"
			switch goType := t.NotNull().Go(); {
			case goType == "jbig.Decimal" || goType == "jbig.ScalaDecimal" && c.unwraps:
				kind = "decimal"
			case t.Class.Name == "BigInteger" || t.Class.Name == "BigInt" && c.unwraps:
				kind = "integer"
			}
			switch {
			case isLegacyDate(t):
				arg = fmt.Sprintf(`if (%s == null) FormatArg.otherOrNull(null) else FormatArg.date(%[1]s.getTime, "" + %[1]s)`, arg)
			case t.Nullable:
				arg = fmt.Sprintf(`FormatArg.%sOrNull(if (%s == null) null else "" + %[2]s)`, kind, arg)
			default:
				arg = fmt.Sprintf(`FormatArg.%s("" + %s)`, kind, arg)
			}
		}
		operands = append(operands, arg)
	}
	return &Method{Scala: "String.format(" + strings.Join(operands, ", ") + ")"}
}

func formatArgInGo(t *ir.Type, operand string) string {
	switch {
	case t.Go() == "jformat.Arg":
		return "$" + operand
	case t.Nullable:
		return "jformat.Nullable($" + operand + ", jformat." + t.Class.Name + ")"
	}
	return "jformat." + t.Class.Name + "($" + operand + ")"
}

// formatChain returns the calls of a jformat.Writer that make a literal
// format, or "" if it may throw.
func formatChain(site Site, format string, args []string) string {
	var calls []string
	text := ""
	flush := func() {
		if text != "" {
			calls, text = append(calls, "Text("+strconv.Quote(text)+")"), ""
		}
	}
	for piece, err := range jformat.Pieces(format) {
		switch {
		case err != nil || piece.Arg >= len(args) || piece.Verb == 't':
			return ""
		case piece.Verb == 0:
			text += piece.Text
		case piece.Arg == jformat.NoArg:
			text += jformat.Begin(nil).Put(jformat.Arg{}, piece.Spec).End()
		default:
			t := site.Type(args[piece.Arg])
			kind := t.Class.Name
			if name, _, ok := site.MadeBy(args[piece.Arg]); ok && kind == "FormatArg" {
				kind = strings.TrimSuffix(name, "OrNull")
			}
			sample, known := formatSamples[kind]
			if !known || piece.Check(sample) != nil || piece.Verb == 'c' && !t.Is(ir.Char) {
				return ""
			}
			flush()
			calls = append(calls, formatWrite(piece.Spec, t, args[piece.Arg]))
		}
	}
	flush()
	separator := "."
	if len(calls) > 2 {
		separator = ".\n"
	}
	return separator + strings.Join(append(calls, "End()"), separator)
}

// formatWrite returns the most direct call that writes an operand by spec.
func formatWrite(spec jformat.Spec, t *ir.Type, operand string) string {
	value, verb := "$"+operand, spec.Verb
	spec.Verb = 0
	if t.Is(ir.String) && verb == 's' {
		if t.Nullable {
			value += `.Or("null")`
		}
		if spec == (jformat.Spec{}) {
			return "Text(" + value + ")"
		}
		return "Padded(" + value + ", " + specInGo(spec) + ")"
	}
	switch {
	case t.Nullable:
	case verb == 'd' && t.Is(ir.Byte, ir.Short, ir.Int, ir.Long):
		return "Integer(" + widened(t, "int64", value) + ", " + specInGo(spec) + ")"
	case verb == 'x' && t.Is(ir.Byte, ir.Short, ir.Int, ir.Long) && spec.Flags&^jformat.Upper == jformat.Zero && spec.Width <= 16:
		return "Hex(" + formatArgInGo(t, operand) + ", " + specInGo(spec) + ")"
	case verb == 'f' && t.Is(ir.Float, ir.Double):
		spec.Flags &^= jformat.Cut
		return "Fixed(" + widened(t, "float64", value) + ", " + specInGo(spec) + ")"
	}
	spec.Verb = verb
	return "Put(" + formatArgInGo(t, operand) + ", " + specInGo(spec) + ")"
}

func specInGo(spec jformat.Spec) string {
	var fields, flags []string
	if spec.Verb != 0 {
		fields = append(fields, fmt.Sprintf("Verb: %q", spec.Verb))
	}
	for _, name := range spec.Flags.Names() {
		flags = append(flags, "jformat."+name)
	}
	if flags != nil {
		fields = append(fields, "Flags: "+strings.Join(flags, " | "))
	}
	if spec.Width != 0 {
		fields = append(fields, fmt.Sprint("Width: ", spec.Width))
	}
	if spec.Precision != 0 {
		fields = append(fields, fmt.Sprint("Precision: ", spec.Precision))
	}
	return "jformat.Spec{" + strings.Join(fields, ", ") + "}"
}
