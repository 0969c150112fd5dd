package emit

import (
	"go/scanner"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// scope is a Go block.
type scope struct {
	parent *scope
	names  map[string]bool
	// valid holds the values that have passed their check for null, or for zero.
	valid map[string]bool
}

func (s *scope) has(name string) bool { return s != nil && (s.names[name] || s.parent.has(name)) }

func (s *scope) checked(text string) bool {
	return s != nil && (s.valid[text] || s.parent.checked(text))
}

func add(set *map[string]bool, key string) {
	if *set == nil {
		*set = map[string]bool{}
	}
	(*set)[key] = true
}

func isReserved(name string) bool {
	return token.IsKeyword(name) || name == "err" || name == "timeZone" || name == "_"
}

// identifier makes a Go name of a Scala one.
func identifier(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' {
			return r
		}
		return -1
	}, name)
	if !token.IsIdentifier(name) && !token.IsKeyword(name) {
		return "v" + name
	}
	return name
}

func numbered(base string, taken func(string) bool) string {
	name := base
	if unicode.IsDigit(rune(base[len(base)-1])) {
		base += "_"
	}
	for n := 2; taken(name); n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}

// bind names v in the current scope. Nothing is ever shadowed, so code may be
// written wherever its variables are in scope.
func (e *emitter) bind(v *ir.Var) string {
	base := v.Name
	if base == "" {
		base = nameOfType(v.Type, false)
	}
	if base = identifier(base); isReserved(base) || e.reserved[base] {
		base += "Value"
	}
	name := numbered(base, func(name string) bool { return e.scope.has(name) || e.reserved[name] })
	add(&e.scope.names, name)
	e.spelled[v] = name
	return e.name(v)
}

// local binds a variable that Go requires to be read.
func (e *emitter) local(v *ir.Var) string {
	e.declared = append(e.declared, v)
	return e.bind(v)
}

// global names a package-level declaration after the function.
func (e *emitter) global(hint string) string {
	hint = identifier(hint)
	if hint == strings.ToUpper(hint) {
		hint = strings.ToLower(hint)
	}
	first := []rune(hint)[0]
	base := ir.Unexported(e.fn.GoName) + string(unicode.ToUpper(first)) + hint[len(string(first)):]
	if generatorSuffix.MatchString(base) {
		base += "Value"
	}
	if e.fn.Shadowed(base) {
		base = ir.Unexported(e.fn.GoName) + "_" + hint
	}
	name := numbered(base, func(name string) bool { return e.globals[name] })
	e.globals[name] = true
	return name
}

var generatorSuffix = regexp.MustCompile(`(?:Kernel|Register|Codec\d*|In|^timeZone)$`)

var typeNames = map[*ir.Class]string{
	ir.String: "s", ir.Any: "v", ir.Char: "c", ir.Boolean: "ok", ir.Byte: "b", ir.Short: "n", ir.Int: "n", ir.Long: "n",
	ir.Float: "x", ir.Double: "x", ir.Tuple: "pair", ir.Option: "option", ir.Try: "attempt", ir.Map: "table",
	ir.Throwable: "failure", ir.Function: "f", ir.GoInt: "n", ir.GoMap: "table", ir.GoTime: "t",
}

func nameOfType(t *ir.Type, long bool) string {
	switch {
	case t.Slice():
		return "items"
	case long && t.Is(ir.String):
		return "text"
	case typeNames[t.Class] != "":
		return typeNames[t.Class]
	}
	return ir.Unexported(t.Class.Name[strings.LastIndexByte(t.Class.Name, '.')+1:])
}

func nameFor(value ir.Expr, long bool) string {
	if op, ok := value.(*ir.Op); ok && strings.HasSuffix(op.Name, ".split") {
		return "parts"
	}
	return nameOfType(value.Type(), long)
}

// temp returns the variable that holds value, the same in every attempt.
func (e *emitter) temp(value ir.Expr) *ir.Var {
	if e.temps[value] == nil {
		e.temps[value] = &ir.Var{Name: nameFor(value, false), Type: value.Type()}
	}
	return e.temps[value]
}

// A variable's name is written between marks, which no literal can hold. They
// tell its reads from its writes, and it from a package of the same name.
const (
	markStart = "\x01"
	markName  = "\x02"
	markEnd   = "\x03"
)

var markedName = regexp.MustCompile(markStart + `(\d*)` + markName + `([^` + markEnd + `]*)` + markEnd)

func (e *emitter) id(v *ir.Var) int {
	if e.ids[v] == 0 {
		e.ids[v] = len(e.ids) + 1
	}
	return e.ids[v]
}

// name spells v where it is declared or assigned, and read where it is used.
func (e *emitter) name(v *ir.Var) string { return markStart + markName + e.spelled[v] + markEnd }

func (e *emitter) read(v *ir.Var) string {
	if text, ok := e.standIns[v]; ok {
		return text
	}
	return markStart + strconv.Itoa(e.id(v)) + markName + e.spelled[v] + markEnd
}

func unmark(text string) (string, map[int]bool) {
	read := map[int]bool{}
	return markedName.ReplaceAllStringFunc(text, func(mark string) string {
		digits, name, _ := strings.Cut(mark[1:len(mark)-1], markName)
		id, _ := strconv.Atoi(digits)
		read[id] = true
		return name
	}), read
}

// outerNames returns the packages and the predeclared names that marked text uses.
func outerNames(text string) map[string]bool {
	source := []byte(markedName.ReplaceAllString(text, "_"))
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	found := map[string]bool{}
	before, previous, name := token.ILLEGAL, token.ILLEGAL, ""
	for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
		if tok == token.PERIOD && previous == token.IDENT && before != token.PERIOD && ir.Packages[name] != "" {
			found[name] = true
		}
		if tok == token.IDENT && previous != token.PERIOD && types.Universe.Lookup(literal) != nil {
			found[literal] = true
		}
		before, previous, name = previous, tok, literal
	}
	return found
}
