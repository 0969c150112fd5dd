package golang

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/runtime/spell"
)

// ref is an entry that names an exported function.
type ref struct{ path, name string }

func parseRef(e *config.Entry) (*ref, *diag.Diagnostic) {
	text := strings.TrimSpace(e.Ref.Value)
	dot := strings.LastIndexByte(text, '.')
	if dot <= 0 || !token.IsIdentifier(text[dot+1:]) {
		return nil, e.ErrorOn(e.Ref, "a ref is an import path, a dot and a function's name").
			WithHint("write one such as strings.ToUpper or example.com/job/features.Score")
	}
	return &ref{path: text[:dot], name: text[dot+1:]}, nil
}

// declareRef finds the function, which may be in the package's own scope.
func (f *Function) declareRef(p *Package, scope *types.Scope, faults *diag.List) {
	e, r := f.Entry, f.ref
	var pkg *types.Package
	if r.path != p.place.ImportPath() {
		if problem, hint := p.imports.check(r.path); problem != "" {
			faults.Add(e.ErrorOn(e.Ref, "%s", problem).WithHint("%s", hint))
			return
		}
		var err error
		if pkg, err = p.imports.Import(r.path); err != nil {
			faults.Add(e.ErrorOn(e.Ref, "%v", err).WithHint("run udfgen with go tool, so that it is built by the module's Go"))
			return
		}
		scope = pkg.Scope()
	}
	signature, fault := r.lookup(e, scope, pkg == nil)
	if fault != nil {
		faults.Add(fault)
		return
	}
	f.declare(signature, faults, func(_ *types.Var, message string) *diag.Diagnostic {
		return e.ErrorOn(e.Ref, "%s", message)
	})
	f.wrap(signature, pkg, p.place.ImportPath())
}

func (r *ref) lookup(e *config.Entry, scope *types.Scope, local bool) (*types.Signature, *diag.Diagnostic) {
	errorf := func(format string, args ...any) *diag.Diagnostic {
		at := strings.LastIndex(e.Ref.Value, r.name)
		return e.ErrorIn(e.Ref, at, at+len(r.name), format, args...)
	}
	object := scope.Lookup(r.name)
	if object == nil || !object.Exported() && !local {
		hint := cmp.Or(spell.Hint(r.name, exportedNames(scope)), "the function has to be declared at the top level, with a capital letter")
		return nil, errorf("%s has no exported function %s", r.path, r.name).WithHint("%s", hint)
	}
	signature, ok := object.Type().Underlying().(*types.Signature)
	if _, isType := object.(*types.TypeName); !ok || isType {
		return nil, errorf("%s is not a function", r.name).WithHint(`use it from a func literal in "fun"`)
	}
	if signature.TypeParams().Len() > 0 {
		return nil, errorf("%s is generic", r.name).WithHint(`call it from a func literal in "fun", with the types you need`)
	}
	return signature, nil
}

// wrap declares a function that calls the ref. pkg is nil if it is in the
// output package, whose path is self.
func (f *Function) wrap(signature *types.Signature, pkg *types.Package, self string) {
	var qualifiers []string
	qualify := func(pkg *types.Package) string {
		if pkg.Path() == self {
			return ""
		}
		spec, name := importSpec{path: pkg.Path()}, pkg.Name()
		if clashesWithKernel(name, spec.path) || types.Universe.Lookup(name) != nil {
			name += "pkg"
			spec.alias = name
		}
		f.Imports, qualifiers = append(f.Imports, spec.String()), append(qualifiers, name)
		return name
	}
	callee := f.ref.name
	if pkg != nil {
		callee = qualify(pkg) + "." + callee
	}
	var names, params, results []string
	for v := range signature.Params().Variables() {
		names, params = append(names, v.Name()), append(params, types.TypeString(withoutAliases(v.Type()), qualify))
	}
	for v := range signature.Results().Variables() {
		results = append(results, types.TypeString(withoutAliases(v.Type()), qualify))
	}
	args := naming.Locals(names, append(qualifiers, f.ref.name)...)
	for i, name := range args {
		if signature.Variadic() && i == len(args)-1 {
			params[i], args[i] = "..."+strings.TrimPrefix(params[i], "[]"), name+"..."
		}
		params[i] = name + " " + params[i]
	}
	body := callee + "(" + strings.Join(args, ", ") + ")"
	if len(results) > 0 {
		body = "return " + body
	}
	f.Code = fmt.Sprintf("func %s(%s) (%s) {\n\t%s\n}", f.GoName, strings.Join(params, ", "), strings.Join(results, ", "), body)
}

// withoutAliases spells a type without names that may be private to its package.
func withoutAliases(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Slice:
		return types.NewSlice(withoutAliases(t.Elem()))
	case *types.Pointer:
		return types.NewPointer(withoutAliases(t.Elem()))
	case *types.Map:
		return types.NewMap(withoutAliases(t.Key()), withoutAliases(t.Elem()))
	case *types.Named:
		if t.TypeArgs().Len() == 1 {
			if plain, err := types.Instantiate(nil, t.Origin(), []types.Type{withoutAliases(t.TypeArgs().At(0))}, false); err == nil {
				return plain
			}
		}
		return t
	default:
		return t
	}
}
