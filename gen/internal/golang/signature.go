package golang

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/gen/internal/ir"
)

const typesHint = "use string, bool, int8, int16, int32, int64, int, float32, float64, udf.Date, udf.Timestamp or time.Time, " +
	"or a slice, map, pointer or udf.Null of them"

var (
	basicClasses = map[types.BasicKind]*ir.Class{
		types.String: ir.String, types.Bool: ir.Boolean, types.Int8: ir.Byte, types.Int16: ir.Short,
		types.Int32: ir.Int, types.Int64: ir.Long, types.Int: ir.GoInt, types.Float32: ir.Float, types.Float64: ir.Double,
	}
	namedClasses = map[string]*ir.Class{
		ir.Packages["udf"] + ".Date": ir.Date, ir.Packages["udf"] + ".Timestamp": ir.Timestamp, "time.Time": ir.GoTime,
	}
	errorType = types.Universe.Lookup("error").Type()
)

// locator makes an error about a parameter or result, or about all if v is nil.
type locator func(v *types.Var, message string) *diag.Diagnostic

// declare sets f.Func from the function's signature.
func (f *Function) declare(signature *types.Signature, faults *diag.List, at locator) {
	if strings.Contains(signature.String(), "invalid type") {
		return // The type checker says why.
	}
	fn, problems := f.readSignature(signature, at)
	switch {
	case len(problems) == 0:
		f.Func = fn
	case !f.Entry.Helper || len(f.Entry.Examples) > 0:
		faults.Add(problems...)
	}
}

func (f *Function) readSignature(signature *types.Signature, at locator) (fn *ir.Func, problems diag.List) {
	e := f.Entry
	fn = &ir.Func{
		Name: e.Name.Value, GoName: f.GoName, Variadic: signature.Variadic(),
		Deterministic: e.Deterministic != nil && *e.Deterministic, NullOnError: e.NullOnError,
	}
	params, results := slices.Collect(signature.Params().Variables()), slices.Collect(signature.Results().Variables())
	if last := len(results) - 1; last >= 0 && types.Identical(results[last].Type(), errorType) {
		fn.Throws, results = true, results[:last]
	}
	if len(params) > 1 && isArena(params[0].Type()) && udfTypeArg(params[1].Type(), "Column") != nil {
		fn.ArenaName, params = f.GoName, params[1:]
	}
	f.Native = len(params) > 0 && udfTypeArg(params[0].Type(), "Column") != nil
	switch {
	case f.Native && len(results) > 0:
		return nil, diag.List{at(results[0], "a function over columns returns nothing but an error").
			WithHint("write the results to its first parameter")}
	case f.Native:
		results, params = params[:1], params[1:]
	case len(results) != 1:
		return nil, diag.List{at(nil, fmt.Sprintf("a UDF has one result, and this function has %d", len(results))).
			WithHint("return T or (T, error)")}
	}
	read := func(v *types.Var, what string) *ir.Type {
		t := v.Type()
		if f.Native {
			if t = udfTypeArg(t, "Column"); t == nil {
				problems.Add(at(v, what+" is not a udf.Column").WithHint("a function over columns takes nothing else"))
				return nil
			}
		}
		typ := typeOf(t)
		if typ == nil {
			spelling := types.TypeString(t, (*types.Package).Name)
			problems.Add(at(v, fmt.Sprintf("%s has the type %s, which no column has", what, spelling)).WithHint("%s", hintForType(t)))
		}
		return typ
	}
	for i, v := range params {
		name := v.Name()
		if name == "" || name == "_" || strings.ContainsAny(name, "#~") {
			name = fmt.Sprint("arg", i+1)
		}
		fn.Params = append(fn.Params, &ir.Var{Name: name, Type: read(v, "the parameter "+name)})
	}
	fn.Result = read(results[0], "the result")
	return fn, problems
}

// typeOf returns nil for a type that no column has.
func typeOf(t types.Type) *ir.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return apply(basicClasses[t.Kind()])
	case *types.Slice:
		return apply(ir.Seq, typeOf(t.Elem()))
	case *types.Map:
		if key := typeOf(t.Key()); key != nil && len(key.Args) == 0 && !key.Nullable {
			return apply(ir.GoMap, key, typeOf(t.Elem()))
		}
	case *types.Pointer:
		return apply(ir.GoPointer, notNullable(t.Elem()))
	case *types.Named:
		if arg := udfTypeArg(t, "Null"); arg == nil {
			return apply(namedClasses[t.String()])
		} else if value := notNullable(arg); value != nil {
			return value.OrNull()
		}
	}
	return nil
}

func notNullable(t types.Type) *ir.Type {
	if typ := typeOf(t); typ != nil && !typ.Nullable && !typ.Is(ir.GoPointer) {
		return typ
	}
	return nil
}

func apply(c *ir.Class, args ...*ir.Type) *ir.Type {
	if c == nil || slices.Contains(args, nil) {
		return nil
	}
	return ir.Of(c, args...)
}

func isArena(t types.Type) bool { return withoutAliases(t).String() == "*"+ir.Packages["udf"]+".Arena" }

// udfTypeArg returns the T of udf.Null[T] or the like, or nil for another type.
func udfTypeArg(t types.Type, name string) types.Type {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.TypeArgs().Len() != 1 || named.Obj().Name() != name || named.Obj().Pkg().Path() != ir.Packages["udf"] {
		return nil
	}
	return named.TypeArgs().At(0)
}

func hintForType(t types.Type) string {
	switch underlying := t.Underlying(); {
	case typeOf(underlying) != nil:
		return fmt.Sprintf("use %s, and convert it in a func literal", types.TypeString(underlying, (*types.Package).Name))
	case underlying.String() == "[]byte":
		return "use string"
	case strings.HasPrefix(underlying.String(), "uint") || underlying.String() == "byte":
		return "columns are signed; use int64"
	}
	return typesHint
}
