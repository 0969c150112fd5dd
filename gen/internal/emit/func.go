// Package emit writes IR as Go: statements and loops, with an error for each
// exception.
package emit

import (
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// Code is the Go source of one function, before gofmt.
type Code struct {
	Source   string
	Imports  []string
	UsesZone bool
}

// file is what lasts from one attempt at writing a function to the next. Go
// refuses an unused variable and a shadowed package, and the text shows both
// most surely, so the function is written again until it has neither.
type file struct {
	fn *ir.Func
	// dropped variables are never read.
	dropped map[*ir.Var]bool
	// reserved names are those of packages and package-level declarations.
	reserved map[string]bool
	// temps hold the values of expressions; aides are their working variables.
	temps, aides map[ir.Expr]*ir.Var
	ids          map[*ir.Var]int
}

// emitter is one attempt.
type emitter struct {
	*file
	function
	// decls are the package-level declarations.
	decls     []string
	declNames map[string]string
	hoisted   map[*ir.Hoisted]string
	globals   map[string]bool
	declared  []*ir.Var
	spelled   map[*ir.Var]string
	// standIns spell caught exceptions that need no variable of their own.
	standIns map[*ir.Var]string
	// sinks gives the variable that a Build fills.
	sinks    map[*ir.Var]*ir.Var
	exits    map[*ir.Labeled]*exit
	usesZone bool
	// readsMessage says that the function looks at an exception's text.
	readsMessage bool
}

// Func writes f under the comment doc.
func Func(f *ir.Func, doc string) Code {
	shared := &file{
		fn: f, dropped: map[*ir.Var]bool{}, reserved: map[string]bool{},
		temps: map[ir.Expr]*ir.Var{}, aides: map[ir.Expr]*ir.Var{}, ids: map[*ir.Var]int{},
	}
	for {
		e := &emitter{
			file: shared, declNames: map[string]string{}, hoisted: map[*ir.Hoisted]string{},
			globals: map[string]bool{}, spelled: map[*ir.Var]string{}, standIns: map[*ir.Var]string{},
			sinks: map[*ir.Var]*ir.Var{}, exits: map[*ir.Labeled]*exit{},
			readsMessage: ir.Count(f.Body, func(op *ir.Op) bool { return strings.HasPrefix(op.Name, "Throwable.") }) > 0,
		}
		marked := e.declarations(doc)
		source, read := unmark(marked)
		outer := outerNames(marked)
		maps.Copy(e.globals, outer)
		if e.settled(read) {
			var imports []string
			for name := range outer {
				if path := ir.Packages[name]; path != "" {
					imports = append(imports, path)
				}
			}
			slices.Sort(imports)
			return Code{source, imports, e.usesZone}
		}
	}
}

// settled reports whether the attempt stands, and if not, prepares the next.
func (e *emitter) settled(read map[int]bool) bool {
	ok := true
	for _, v := range e.declared {
		if !read[e.id(v)] && !e.dropped[v] {
			e.dropped[v], ok = true, false
		}
	}
	for _, name := range e.spelled {
		if e.globals[name] && !e.reserved[name] {
			e.reserved[name], ok = true, false
		}
	}
	return ok
}

func (e *emitter) declarations(doc string) string {
	f := e.fn
	e.function = function{result: f.Result, throws: f.Throws, mem: "nil", scope: &scope{}, labels: map[string]bool{}}
	if f.ArenaName != "" {
		e.mem, e.globals["mem"], e.globals[f.ArenaName] = "mem", true, true
	}
	params := e.parameters(f.Params, f.Variadic)
	signature := "(" + params + ") " + results(f.Result, f.Throws)
	body := e.body(f.Body)

	var out strings.Builder
	if doc != "" {
		out.WriteString(strings.TrimSuffix(doc, "\n") + "\n")
	}
	if f.ArenaName == "" {
		out.WriteString("func " + f.GoName + signature + " {\n" + body + "}\n")
	} else {
		args := []string{"nil"}
		for _, param := range f.Params {
			args = append(args, e.name(param))
		}
		if f.Variadic {
			args[len(args)-1] += "..."
		}
		out.WriteString("func " + f.GoName + signature + " {\n" + forward(f, args) + "\n}\n\n")
		out.WriteString("// " + f.ArenaName + " is " + f.GoName + " with the values that it makes in mem.\n")
		out.WriteString("func " + f.ArenaName + "(" + strings.TrimSuffix("mem *udf.Arena, "+params, ", ") + ") " + results(f.Result, f.Throws) + " {\n" + body + "}\n")
	}
	for _, decl := range e.decls {
		out.WriteString("\n" + strings.TrimSpace(decl) + "\n")
	}
	return out.String()
}

// forward returns the body of a function that leaves the work to its arena's form.
func forward(f *ir.Func, args []string) string {
	call := f.ArenaName + "(" + strings.Join(args, ", ") + ")"
	switch {
	case !f.Mends:
		return "return " + call
	case !f.Throws && !f.Result.Nullable:
		return "return jvm.WellFormed(" + call + ")"
	}
	unused := func(base string) string {
		return numbered(base, func(name string) bool { return strings.Contains(call, name) })
	}
	result, err := unused("result"), ""
	if f.Throws {
		err = ", " + unused("err")
	}
	if f.Result.Nullable {
		return result + err + " := " + call + "\n" + result + ".V = jvm.WellFormed(" + result + ".V)\nreturn " + result + err
	}
	return result + err + " := " + call + "\nreturn jvm.WellFormed(" + result + ")" + err
}

func results(t *ir.Type, throws bool) string {
	if throws {
		return "(" + t.Go() + ", error)"
	}
	return t.Go()
}

// parameters declares params, sharing a type between neighbours.
func (e *emitter) parameters(params []*ir.Var, variadic bool) string {
	types := make([]string, len(params))
	for i, param := range params {
		if types[i] = param.Type.Go(); variadic && i == len(params)-1 {
			types[i] = "..." + param.Type.Args[0].Go()
		}
	}
	list := make([]string, len(params))
	for i, param := range params {
		if list[i] = e.bind(param); i == len(params)-1 || types[i+1] != types[i] {
			list[i] += " " + types[i]
		}
	}
	return strings.Join(list, ", ")
}

// body returns the statements of the current function.
func (e *emitter) body(value ir.Expr) string {
	if !e.void {
		e.into(value, destination{kind: returned})
	} else if e.into(value, discard); e.throws {
		e.line("return nil")
	}
	return e.out.String()
}

func (e *emitter) closure(f *ir.Lambda, void bool) string {
	outer := e.function
	defer func() { e.function = outer }()
	e.function = function{
		result: f.T.Args[len(f.T.Args)-1], throws: f.Effects.Throws, void: void, mem: outer.mem,
		scope: &scope{parent: outer.scope}, labels: map[string]bool{},
	}
	head := "func(" + e.parameters(f.Params, false) + ") "
	if !void {
		head += results(e.result, e.throws)
	} else if e.throws {
		head += "error"
	}
	body := e.body(f.Body)
	if line := strings.TrimSuffix(body, "\n"); !strings.Contains(line, "\n") {
		return head + " { " + line + " }"
	}
	return head + " {\n" + body + "}"
}

// hoist declares a constant's package variable, once.
func (e *emitter) hoist(constant *ir.Hoisted) string {
	if name, ok := e.hoisted[constant]; ok {
		return name
	}
	outer := e.function
	defer func() { e.function = outer }()
	t := constant.Type()
	e.function = function{result: t, mem: "nil", scope: &scope{}, labels: map[string]bool{}}
	var value string
	if e.inlinable(constant.Value) {
		value = e.typed(e.value(constant.Value), t).text
	} else {
		value = "func() " + t.Go() + " {\n" + e.body(constant.Value) + "}()"
	}
	name, seen := e.declNames["="+value]
	if !seen {
		hint := constant.Name
		if hint == "" {
			hint = nameFor(constant.Value, true)
		}
		name = e.global(hint)
		e.declNames["="+value], e.decls = name, append(e.decls, "var "+name+" = "+value)
	}
	e.hoisted[constant] = name
	return name
}

// declare adds a template's own declarations, once, and returns their prefix.
func (e *emitter) declare(op *ir.Op) string {
	name, ok := e.declNames[op.Decl]
	if !ok {
		name = e.global(op.Name[strings.LastIndexByte(op.Name, '.')+1:])
		e.declNames[op.Decl] = name
		e.decls = append(e.decls, ir.Expand(op.Decl, func(hole string) string { return e.ambient(hole, op) }))
	}
	return name
}
