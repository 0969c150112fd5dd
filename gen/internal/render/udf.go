package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/pretty"

	"github.com/udfgen/udfgen/gen/internal/column"
	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/naming"
)

// UDF is a compiled entry of a config.
type UDF struct {
	*config.Entry
	GoName string
	// Func is nil for a helper in Go whose types have no column type.
	Func *ir.Func
	// Scala says that the entry is Scala, and Native that it is a Go function
	// over whole vectors, whose Func has the types of their elements.
	Scala, Native bool
	// KeepsNothing says that a Go function needs no copy of a string argument.
	KeepsNothing bool
	// Params and Result are set if the entry has a kernel.
	Params []column.Column
	Result column.Column
	// Config names the entry's file in the same way from any working folder.
	Config string
	// Hash identifies the entry's own source.
	Hash string
	// Code declares the function, with the import specs in CodeImports.
	Code        string
	CodeImports []string
}

// HasKernel reports whether SQL or the entry's examples call it.
func (u *UDF) HasKernel() bool { return !u.Helper || len(u.Examples) > 0 }

// DocComment returns the comment above the entry's function.
func (u *UDF) DocComment() string {
	kind := "UDF"
	if u.Helper {
		kind = "helper"
	}
	doc := fmt.Sprintf("// %s implements the %s %q", u.GoName, kind, u.Name.Value)
	if u.Scala {
		doc += ":\n//\n" + comment("\t", u.Fun.Value)
	} else {
		doc += ".\n"
	}
	if strings.TrimSpace(u.Doc.Value) != "" {
		doc += "//\n" + comment(" ", u.Doc.Value)
	}
	return doc
}

// Files returns the entry's source file and, if it has examples, its test.
func (u *UDF) Files(pkg string) (map[string][]byte, error) {
	source, test := &file{imports: slices.Clone(u.CodeImports)}, new(file)
	source.linef("%s", u.Code)
	stem := naming.FileStem(u.Name.Value)
	files := map[string]*file{stem + naming.SourceSuffix: source}
	if len(u.Examples) > 0 {
		files[stem+naming.TestSuffix] = test
		u.writeTest(test)
	}
	if u.Helper {
		source = test
	}
	if u.HasKernel() {
		u.useTypes(source)
		u.writeCodecs(source)
		u.writeKernel(source)
		u.writeRegister(source)
	}
	formatted := map[string][]byte{}
	for name, f := range files {
		var err error
		if formatted[name], err = f.format(pkg, u.Config, ""); err != nil {
			return nil, err
		}
	}
	return formatted, nil
}

func (u *UDF) private(suffix string) string { return naming.Private(u.GoName, suffix) }

// columns returns the parameters and then the result.
func (u *UDF) columns() []column.Column { return append(slices.Clip(u.Params), u.Result) }

func (u *UDF) paramNames() []string {
	names := make([]string, len(u.Func.Params))
	for i, p := range u.Func.Params {
		names[i] = p.Name
	}
	return names
}

// locals names a variable for each parameter, clear of all that a kernel uses.
func (u *UDF) locals() []string {
	taken := []string{"batch", "n", "row", "out", "result", "err", "udf", u.GoName, u.Func.ArenaName}
	for i := range u.columns() {
		taken = append(taken, u.codecName(i))
	}
	return naming.Locals(u.paramNames(), taken...)
}

func (u *UDF) call(function string, args []string) string {
	if u.Func.Variadic {
		return function + "(" + strings.Join(args, ", ") + "...)"
	}
	return function + "(" + strings.Join(args, ", ") + ")"
}

// useTypes imports the packages that the codecs and the registration spell.
func (u *UDF) useTypes(f *file) {
	f.use(ir.Packages["udf"])
	for _, c := range u.columns() {
		if strings.Contains(c.Value.Go(), "scala.") {
			f.use(ir.Packages["scala"])
		}
		if strings.Contains(c.Value.Go(), "time.") && u.needsAdapter() {
			f.use(ir.Packages["time"])
		}
	}
}

// implied reports whether the registrar needs no codecs.
func (u *UDF) implied() bool {
	return !u.Native && !slices.ContainsFunc(u.columns(), func(c column.Column) bool { return !c.Implied() })
}

// needsAdapter reports whether no registrar takes the function as it is.
func (u *UDF) needsAdapter() bool {
	return !u.Native && (u.Func.Variadic || !u.implied() && !u.Func.Throws)
}

func (u *UDF) writeRegister(f *file) {
	registrar, args := "UDFReg"+strconv.Itoa(len(u.Params)), []string{"r", strconv.Quote(u.Name.Value), u.registeredFunc()}
	switch {
	case !u.implied():
		registrar += "Of"
		for i := range u.columns() {
			args = append(args, u.codec(i))
		}
	case u.Func.Throws:
		registrar += "Err"
	}
	f.linef("\nfunc %s(r *udf.Registry, position udf.Option) {", u.private("Register"))
	f.linef("\t%s(%s, position,", registrar, strings.Join(args, ", "))
	for _, option := range u.options() {
		f.linef("\t\tudf.%s,", option)
	}
	f.linef("\t)\n}")
}

func (u *UDF) registeredFunc() string {
	if u.Native {
		return "nil" // It has no form for one row.
	}
	if !u.needsAdapter() {
		return u.GoName
	}
	locals := u.locals()
	params := make([]string, len(locals))
	for i, name := range locals {
		params[i] = name + " " + u.Params[i].Value.Go()
	}
	results, call := u.Result.Value.Go(), u.call(u.GoName, locals)
	if u.Func.Throws || !u.implied() {
		results = "(" + results + ", error)"
		if !u.Func.Throws {
			call += ", nil"
		}
	}
	return fmt.Sprintf("func(%s) %s {\nreturn %s\n}", strings.Join(params, ", "), results, call)
}

func (u *UDF) options() []string {
	options := []string{"WithKernel(" + u.private("Kernel") + ")"}
	if names := u.paramNames(); len(names) > 0 {
		for i, name := range names {
			names[i] = strconv.Quote(name)
		}
		options = append(options, "ParamNames("+strings.Join(names, ", ")+")")
	}
	if u.Func.Variadic {
		options = append(options, "Variadic()")
	}
	if u.Func.Deterministic {
		options = append(options, "Deterministic()")
	}
	if u.NullOnError {
		options = append(options, "NullOnError()")
	}
	if doc := strings.TrimSpace(u.Doc.Value); doc != "" {
		options = append(options, "Doc("+literal(doc)+")")
	}
	return append(options, "Hash("+strconv.Quote(u.Hash)+")")
}

func (u *UDF) writeTest(f *file) {
	f.use("testing")
	f.use(ir.Packages["udf"] + "/udftest")
	f.linef("func Test%sExamples(t *testing.T) {", u.GoName)
	f.linef("\tudftest.Check(t, %s, timeZone, []udftest.Example{", u.private("Register"))
	for _, e := range u.Examples {
		args, want := pretty.Ugly([]byte(e.Args.Raw)), pretty.Ugly([]byte(e.Want.Raw))
		f.linef("\t\t{Args: %s, Want: %s},", literal(string(args)), literal(string(want)))
	}
	f.linef("\t})\n}")
}
