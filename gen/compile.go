package gen

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/gen/internal/emit"
	"github.com/udfgen/udfgen/gen/internal/golang"
	"github.com/udfgen/udfgen/gen/internal/gomod"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/gen/internal/optimize"
	"github.com/udfgen/udfgen/gen/internal/scala"
)

const bugHint = "this is a bug in udfgen; please report it with this entry"

// compiler takes entries through both front ends. It goes on after a fault, so
// that one run reports them all.
type compiler struct {
	pkg     *golang.Package
	zone    *time.Location
	entries []*Entry
	faults  diag.List
}

func (c *compiler) compile(entries []*config.Entry) error {
	c.name(entries)
	goFuncs, err := c.declareGo()
	if err != nil {
		return err
	}
	c.compileScala()
	// The optimiser has the last word on which functions return an error, and
	// Go entries that call them have to agree with it.
	var funcs []*ir.Func
	for _, e := range c.entries {
		if e.Func != nil && !e.Native {
			funcs = append(funcs, e.Func)
		}
	}
	optimize.Funcs(funcs)
	c.checkGo(goFuncs)
	for _, e := range c.entries {
		if e.Func != nil {
			c.checkSignature(e)
		}
	}
	if len(c.faults) == 0 {
		c.checkResolved()
	}
	if len(c.faults) == 0 {
		c.emitScala()
	}
	return c.faults.Err()
}

// name fills c.entries, leaving out the later of two with one Go name.
func (c *compiler) name(entries []*config.Entry) {
	byGoName, configNames := map[string]*config.Entry{}, map[string]string{}
	for _, e := range entries {
		goName := naming.Exported(e.Name.Value, c.pkg.Declared)
		if other := byGoName[goName]; other != nil {
			c.faults.Add(e.ErrorAtKey("name", "udf %q at %s has the same name in Go, %s", other.Name.Value, other.Place(), goName).
				WithHint("rename one of them"))
			continue
		}
		byGoName[goName] = e
		if configNames[e.File.Name] == "" {
			configNames[e.File.Name] = stableName(e.File.Name)
		}
		c.entries = append(c.entries, &Entry{
			Entry: e, GoName: goName, Config: configNames[e.File.Name], Hash: hash(e),
			Scala: e.Ref.Value == "" && !golang.IsLiteral(e.Fun.Value),
		})
	}
}

// stableName names a config in a way that no machine or working folder changes.
func stableName(path string) string {
	if place, ok := gomod.Locate(path); ok {
		return place.Rel
	}
	return filepath.Base(path)
}

func hash(e *config.Entry) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %t", e.Fun.Value, e.Ref.Value, e.Imports.Value, e.NullOnError))
	return fmt.Sprintf("%x", sum[:6])
}

func (c *compiler) declareGo() (map[*Entry]*golang.Function, error) {
	byEntry, scalaNames := map[*Entry]*golang.Function{}, map[string]bool{}
	var funcs []*golang.Function
	for _, e := range c.entries {
		if e.Scala {
			scalaNames[e.GoName] = true
		} else if !e.Broken {
			byEntry[e] = &golang.Function{Entry: e.Entry, GoName: e.GoName}
			funcs = append(funcs, byEntry[e])
		}
	}
	err := c.pkg.Declare(funcs, scalaNames, &c.faults)
	for e, f := range byEntry {
		e.Func, e.Native = f.Func, f.Native
	}
	return byEntry, err
}

func (c *compiler) checkGo(goFuncs map[*Entry]*golang.Function) {
	signatures := map[string]*ir.Func{}
	for _, e := range c.entries {
		signatures[e.GoName] = e.Func
	}
	c.pkg.Check(signatures, &c.faults)
	for e, f := range goFuncs {
		e.Code, e.CodeImports = e.DocComment()+f.Code, f.Imports
		e.KeepsNothing = f.KeepsNothing
	}
}

func (c *compiler) compileScala() {
	var (
		entries []*Entry
		sources []scala.Source
		goFuncs []*ir.Func
	)
	for _, e := range c.entries {
		switch {
		case e.Scala && !e.Broken:
			entries, sources = append(entries, e), append(sources, scala.Source{
				Name: e.Name.Value, GoName: e.GoName, Fun: e.Fun.Value, Imports: e.ImportLines(),
				Types: e.Types.Value, TargetType: e.TargetType.Value, Helper: e.Helper, NullOnError: e.NullOnError,
			})
		case e.Func != nil && !e.Native:
			goFuncs = append(goFuncs, e.Func)
		}
	}
	if len(sources) == 0 {
		return
	}
	funcs, errs := scala.Compile(sources, goFuncs)
	for i, e := range entries {
		for _, err := range errs[i] {
			c.faults.Add(diagnose(e, err.Key, err))
		}
		if e.Func = funcs[i]; e.Func != nil && e.Deterministic != nil {
			e.Func.Deterministic = *e.Deterministic
		}
	}
}

// checkResolved reports the entries whose fault is outside the configs.
func (c *compiler) checkResolved() {
	for _, e := range c.entries {
		if e.Func == nil && e.HasKernel() {
			c.faults.Add(e.ErrorOn(e.Source(), "its signature uses a type that does not compile").
				WithHint("run go vet on the handwritten files of the output package"))
		}
	}
}

// diagnose places an error of the Scala front end in the value of a key.
func diagnose(e *Entry, key string, err *ir.Error) *diag.Diagnostic {
	text, base := e.Fun, 0
	switch key {
	case "name":
		text = e.Name
	case "types":
		text = e.Types
	case "targetType":
		text = e.TargetType
	case "imports":
		text = e.Imports
		for _, line := range e.ImportLines()[:err.Index] {
			base += len(line) + 1
		}
	}
	return e.ErrorIn(text, base+err.Start, base+err.End, "%s", err.Message).WithHint("%s", err.Hint)
}

func (c *compiler) emitScala() {
	for _, e := range c.entries {
		if !e.Scala {
			continue
		}
		code := emit.Func(e.Func, e.DocComment())
		e.Code = code.Source
		for _, path := range code.Imports {
			e.CodeImports = append(e.CodeImports, strconv.Quote(path))
		}
	}
}
