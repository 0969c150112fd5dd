package gen

import (
	"strings"

	"github.com/udfgen/udfgen/gen/internal/column"
	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/udftest"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// checkSignature sets an entry's columns, and checks them against the rest of
// the entry.
func (c *compiler) checkSignature(e *Entry) {
	if e.Scala && !e.HasKernel() {
		return
	}
	before := len(c.faults)
	if n := len(e.Func.Params); n > config.MaxParams && e.HasKernel() {
		c.faults.Add(e.ErrorOn(e.Source(), "it has %d parameters, and the limit is %d", n, config.MaxParams).
			WithHint("pass several values as one Seq or Map, or make the last parameter variadic"))
	}
	if e.Func.Constant {
		c.faults.Add(e.ErrorAtKey("examples", "a constant takes no examples").WithHint("give them to a UDF that uses it"))
	}
	if e.Native && e.NullOnError {
		c.faults.Add(e.ErrorAtKey("onError", "a function over columns fails for all rows at once").
			WithHint("give it a udf.Column of udf.Null for its result, and leave the rows that fail NULL"))
	}
	for _, p := range e.Func.Params {
		e.Params = append(e.Params, c.column(e, "the parameter "+p.Name, p.Type))
	}
	e.Result = c.column(e, "the result", e.Func.Result)
	if !e.Scala {
		c.checkTypes(e)
		c.checkTargetType(e)
	}
	if len(c.faults) == before {
		c.checkExamples(e)
	}
}

func (c *compiler) column(e *Entry, what string, t *ir.Type) column.Column {
	col, ok := column.Of(t)
	if !ok {
		c.faults.Add(e.ErrorOn(e.Source(), "%s has the type %s, which no column has", what, t).
			WithHint("SQL and examples take the ten types, and Seq, Array and Map of them"))
	}
	return col
}

// declare checks a column of a Go entry against the type that a key gives it.
func (c *compiler) declare(e *Entry, text config.Text, what string, col *column.Column, declared *ir.Type) {
	if want, ok := column.Of(declared); !ok || !col.Declare(want.Type) {
		c.faults.Add(e.ErrorOn(text, "%s is declared as %s, but Go's %s is %s", what, declared, col.Value.Go(), col.Type).
			WithHint("change one of the two, or leave the key out"))
	}
}

func (c *compiler) checkTargetType(e *Entry) {
	if strings.TrimSpace(e.TargetType.Value) == "" {
		return
	}
	declared, err := scala.ParseType(e.TargetType.Value)
	if err != nil {
		c.faults.Add(diagnose(e, "targetType", err))
		return
	}
	c.declare(e, e.TargetType, "the result", &e.Result, declared)
}

func (c *compiler) checkTypes(e *Entry) {
	if strings.TrimSpace(e.Types.Value) == "" {
		return
	}
	declared, err := scala.ParseTypes(e.Types.Value)
	if err != nil {
		c.faults.Add(diagnose(e, "types", err))
		return
	}
	if len(declared) != len(e.Params) {
		c.faults.Add(e.ErrorOn(e.Types, `the number of types is %d, and of parameters %d`, len(declared), len(e.Params)).
			WithHint("list one type for each, or leave the key out"))
		return
	}
	for i, t := range declared {
		if e.Func.Variadic && i == len(declared)-1 && !t.Is(ir.Seq, ir.Array) {
			t = ir.Of(ir.Seq, t)
		}
		c.declare(e, e.Types, "the parameter "+e.Func.Params[i].Name, &e.Params[i], t)
	}
}

// checkExamples refuses here the examples that a test could not even read.
func (c *compiler) checkExamples(e *Entry) {
	f := &udf.Func{Name: e.Name.Value, Variadic: e.Func.Variadic, Result: e.Result.Type}
	for i, p := range e.Params {
		f.Params = append(f.Params, udf.Param{Name: e.Func.Params[i].Name, Type: p.Type})
	}
	for _, example := range e.Examples {
		if _, err := udftest.ParseArgs(f, example.Args.Raw, c.zone); err != nil {
			c.faults.Add(e.ErrorAt(example.Args, "%v", err).WithHint("the UDF is %s", f.Signature()))
		}
		if _, err := value.Parse(f.Result, []byte(example.Want.Raw), c.zone); err != nil {
			c.faults.Add(e.ErrorAt(example.Want, "%v", err).WithHint("the UDF is %s", f.Signature()))
		}
	}
}
