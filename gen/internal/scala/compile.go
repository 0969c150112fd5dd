// Package scala checks Scala lambdas and lowers them to IR.
//
// Checking is a single walk that also inlines the library's Scala bodies. Two
// things are known only afterwards: which declared places must hold a null, and
// which parameters need not. So an entry is checked again until nothing new is
// found, which takes a few passes.
package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
)

// Source is a config entry written in Scala.
type Source struct {
	Name, GoName, Fun   string
	Imports             []string
	Types, TargetType   string
	Helper, NullOnError bool
}

// unit is what the entries of one run share.
type unit struct {
	catalog *catalog.Catalog
	entries map[string]binding
	// inits gives the value of each val, and made the call behind a value.
	inits map[*ir.Var]ir.Expr
	made  map[ir.Expr]*origin
	// recursiveBodies gives the closures of recursive defs, whose variables are assigned.
	recursiveBodies map[*ir.Var]*ir.Lambda
	records         map[*ir.Class]*record
	// packed is the class of a sequence that is a key.
	packed *ir.Class
	// depth counts the entries that are waiting for the one they call.
	depth int
	// unknownNames counts those that have been reported.
	unknownNames int
}

func newUnit() *unit {
	return &unit{
		catalog: catalog.Load(), entries: map[string]binding{}, inits: map[*ir.Var]ir.Expr{}, made: map[ir.Expr]*origin{},
		recursiveBodies: map[*ir.Var]*ir.Lambda{}, records: map[*ir.Class]*record{}, packed: catalog.Load().Class("udfgen.Packed").IR,
	}
}

func (u *unit) checker(e *entry, known findings) *checker {
	return &checker{unit: u, findings: known, entry: e, scope: &scope{}}
}

// Compile checks sources, which may call each other and goFuncs. Both results
// are indexed like sources. A function is nil if it, or one that it calls, has
// errors.
func Compile(sources []Source, goFuncs []*ir.Func) ([]*ir.Func, [][]*ir.Error) {
	u := newUnit()
	for _, f := range goFuncs {
		u.entries[f.Name] = binding{goFunc: f}
	}
	entries := make([]*entry, len(sources))
	for i, source := range sources {
		entries[i] = newEntry(source)
		u.entries[source.Name] = binding{entry: entries[i]}
	}
	for _, e := range entries {
		for _, word := range identifier.FindAllString(e.Fun, -1) {
			if callee := u.entries[word].entry; callee != nil && callee != e {
				callee.mentioned, e.callsOthers = true, true
			}
		}
	}
	// A Map with a default value can pass between entries that call each other.
	shared := slices.ContainsFunc(entries, func(e *entry) bool { return e.linked() && e.setsDefault() })
	for _, e := range entries {
		e.hasDefaults = e.setsDefault() || shared && e.linked()
	}
	funcs, errs := make([]*ir.Func, len(sources)), make([][]*ir.Error, len(sources))
	for i, e := range entries {
		u.compile(e)
		funcs[i], errs[i] = e.fn, e.errors
	}
	return funcs, errs
}
