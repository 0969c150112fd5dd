package render

import (
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/templates"
)

// Register returns the file with the package's Register function and time zone.
func Register(pkg, timeZone string, udfs []*UDF) ([]byte, error) {
	f := new(file)
	f.use(ir.Packages["udf"])
	f.linef("// timeZone is the one zone of the UDFs and of the SQL that calls them.")
	if timeZone == "UTC" {
		f.use("time")
		f.linef("var timeZone = time.UTC")
	} else {
		f.imports = append(f.imports, `_ "time/tzdata"`)
		f.linef("var timeZone = udf.MustLoadZone(%q)", timeZone)
	}
	f.linef("\n// Register adds every UDF to r. [udf.Registry.Err] reports a name that is taken.")
	f.linef("func Register(r *udf.Registry) {\n\tr.SetTimeZone(timeZone)")
	var last *UDF
	for _, u := range udfs {
		if u.Helper {
			f.linef("\tr.AddHelper(%q, %q)", u.Name.Value, u.Hash)
			continue
		}
		distance := u.Line
		switch {
		case last == nil:
			f.linef("\n\tline := udf.Cursor{File: %q}", u.Config)
		case last.File != u.File:
			f.linef("\n\tline = udf.Cursor{File: %q}", u.Config)
		default:
			distance -= last.Line
		}
		f.linef("\t%s(r, line.Down(%d))", u.private("Register"), distance)
		last = u
	}
	f.linef("}")
	return f.format(pkg, "", "// Package "+pkg+" holds compiled UDFs: a function for each, and [Register].\n")
}

// Registrars returns the file with UDFReg0 to UDFReg10.
func Registrars(pkg string) ([]byte, error) {
	f := new(file)
	f.use(ir.Packages["udf"])
	var arities []arity
	for n := range arity(config.MaxParams + 1) {
		arities = append(arities, n)
	}
	if err := template.Must(template.New("").Parse(templates.Registrars)).Execute(f, arities); err != nil {
		return nil, err
	}
	return f.format(pkg, "", "")
}

// arity is a number of parameters. In its patterns, # stands for a parameter's
// number from 1, and @ for its index from 0.
type arity int

// Each repeats a pattern for each parameter.
func (n arity) Each(pattern string) string {
	var out strings.Builder
	for i := range int(n) {
		out.WriteString(strings.NewReplacer("#", strconv.Itoa(i+1), "@", strconv.Itoa(i)).Replace(pattern))
	}
	return out.String()
}

// Join is Each with commas between.
func (n arity) Join(pattern string) string { return strings.TrimSuffix(n.Each(pattern+", "), ", ") }

// Phrase counts the parameters in words.
func (n arity) Phrase() string {
	if n == 1 {
		return "1 argument"
	}
	return fmt.Sprintf("%d arguments", n)
}
