package scala

import "github.com/udfgen/udfgen/gen/internal/ir"

// Source is a config entry written in Scala.
type Source struct {
	Name, GoName, Fun   string
	Imports             []string
	Types, TargetType   string
	Helper, NullOnError bool
}

// Compile checks sources, which may call each other and goFuncs.
func Compile(sources []Source, _ []*ir.Func) ([]*ir.Func, [][]*ir.Error) {
	errs := make([][]*ir.Error, len(sources))
	for i := range errs {
		errs[i] = []*ir.Error{{Message: "the Scala front end is not built yet"}}
	}
	return make([]*ir.Func, len(sources)), errs
}

// ParseType reads a column type.
func ParseType(string) (*ir.Type, *ir.Error) { return nil, &ir.Error{Message: "not built yet"} }

// ParseTypes reads comma-separated column types.
func ParseTypes(string) ([]*ir.Type, *ir.Error) { return nil, &ir.Error{Message: "not built yet"} }
