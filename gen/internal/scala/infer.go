package scala

import (
	"maps"
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// inference binds the type parameters of one library call.
type inference struct {
	*checker
	// types holds nil for a parameter that is not bound yet.
	types map[string]*ir.Type
	// open are the parameters that arguments may still widen; nil means all
	// that were unbound.
	open map[string]bool
}

// typeParameters returns what the receiver and the written type arguments bind.
func (c *checker) typeParameters(k *call, m *catalog.Method) map[string]*ir.Type {
	types := map[string]*ir.Type{}
	if k.receiver != nil && len(m.Owner.Params) > 0 {
		types = typeArguments(m.Owner, c.ancestor(k.receiver.Type(), m.Owner.IR))
	}
	for i, name := range m.TypeParams {
		if types[name] = nil; i < len(k.types) {
			types[name] = c.declared(k.types[i])
		}
	}
	return types
}

// bind makes pattern, a type from a signature, fit actual.
func (in *inference) bind(pattern *syntax.Type, actual *ir.Type) {
	if bound, isParam := in.types[pattern.Name]; isParam {
		if pattern.Nullable {
			actual = actual.NotNull()
		}
		if in.open == nil {
			in.open = map[string]bool{}
		}
		if bound == nil {
			in.types[pattern.Name], in.open[pattern.Name] = actual, true
		} else if in.open[pattern.Name] {
			in.types[pattern.Name] = in.join(bound, actual, true)
		}
		return
	}
	if len(pattern.Args) == 0 {
		return
	}
	if pattern.Name != syntax.TupleType && pattern.Name != syntax.FunctionType {
		actual = in.ancestor(actual, in.patternClass(pattern))
	}
	if actual != nil && len(actual.Args) == len(pattern.Args) {
		for i, arg := range pattern.Args {
			if bound := in.types[arg.Name]; bound != nil && in.open[arg.Name] && bound.Numeric() {
				in.types[arg.Name] = in.joinElements(bound, actual.Args[i])
				continue
			}
			in.bind(arg, actual.Args[i])
		}
	}
}

func (in *inference) patternClass(pattern *syntax.Type) (class *ir.Class) {
	in.inLibrary(pattern, nil, func() { class = in.classNamed(pattern).IR })
	return class
}

// close binds what is left to Nothing, as for an empty collection.
func (in *inference) close() {
	for name, t := range in.types {
		if t == nil {
			in.types[name] = nothingType
		}
	}
}

// store fixes the parameters that pattern mentions as those of a place that
// later code writes to, such as the accumulator of a fold.
func (in *inference) store(pattern *syntax.Type, at syntax.Node) {
	if in.open[pattern.Name] {
		in.types[pattern.Name] = in.storage(in.types[pattern.Name], in.origin(at)+pattern.Name)
		delete(in.open, pattern.Name)
	}
	for _, arg := range pattern.Args {
		in.store(arg, at)
	}
}

// mentions reports whether a type from a signature names one of names.
func mentions(pattern *syntax.Type, names ...string) bool {
	return slices.Contains(names, pattern.Name) ||
		slices.ContainsFunc(pattern.Args, func(arg *syntax.Type) bool { return mentions(arg, names...) })
}

func (in *inference) unbound() []string {
	var names []string
	for name, t := range in.types {
		if t == nil {
			names = append(names, name)
		}
	}
	return names
}

// hints returns the bindings that the expected result type suggests.
func (in *inference) hints(result *syntax.Type, want *ir.Type) map[string]*ir.Type {
	trial := inference{in.checker, maps.Clone(in.types), nil}
	if want != nil && !want.Is(ir.Any, ir.Unit) && !mentions(result, "CC") {
		trial.bind(result, want)
	}
	return trial.types
}
