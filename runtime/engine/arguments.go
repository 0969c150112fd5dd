package engine

import (
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/runtime/internal/convert"
	"github.com/udfgen/udfgen/runtime/udf"
)

// arguments turns the columns of one call into a UDF's parameters. DuckDB casts
// nothing for it: its casts round, and it would refuse a BIGINT for an Int.
type arguments struct {
	fn         *udf.Func
	columns    []Column
	converters []*converter
	// loose packs the last columns, whose vectors are parts, if they are loose variadic arguments.
	loose *convert.Merger
	parts []*udf.Vector
}

func newArguments(f *udf.Func, types []*Type) (*arguments, error) {
	a := &arguments{fn: f, columns: make([]Column, len(types))}
	last := len(f.Params) - 1
	if f.Variadic && len(types) >= last && (len(types) != last+1 || !isWholeSeq(types[last], f.Params[last].Type)) {
		a.loose = new(convert.Merger)
	} else if len(types) != len(f.Params) {
		return nil, mismatch(f, types, "wrong number of arguments")
	}
	for i, t := range types {
		a.columns[i] = newColumn(t, f.Location())
		want := a.param(i).Type
		if a.loose != nil && i >= last {
			want = *want.Elem
		}
		c := newConverter(&a.columns[i], want)
		if c == nil {
			return nil, mismatch(f, types, fmt.Sprintf("argument %d is %s, which does not convert to %s", i+1, t, want))
		}
		if a.converters = append(a.converters, c); a.loose != nil && i >= last {
			a.parts = append(a.parts, &c.out)
		}
	}
	return a, nil
}

func (a *arguments) param(column int) udf.Param { return a.fn.Params[min(column, len(a.fn.Params)-1)] }

// isWholeSeq tells a variadic parameter's array from its only element.
func isWholeSeq(t *Type, seq udf.Type) bool {
	if t.ID != TypeList && t.ID != TypeArray {
		return false
	}
	element := t.Fields[0].Type
	return seq.Elem.Kind != udf.KindSeq || element.ID == TypeNull || isWholeSeq(element, *seq.Elem)
}

func mismatch(f *udf.Func, types []*Type, problem string) error {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return fmt.Errorf("udf %q cannot take (%s): %s\n  hint: it is declared as %s",
		f.Name, strings.Join(names, ", "), problem, f.Signature())
}

// fill sets b.Args from the loaded columns.
func (a *arguments) fill(b *udf.Batch) error {
	for i, c := range a.converters {
		if err := c.run(); err != nil {
			return &udf.Error{Name: a.fn.Name, Position: a.fn.Position, Cause: fmt.Errorf("argument %s: %w", a.param(i).Name, err)}
		}
	}
	fixed := len(b.Args)
	if a.loose != nil {
		fixed--
		a.loose.Pack(&b.Args[fixed], a.fn.Params[fixed].Type, a.parts, b.Len)
	}
	for i := range fixed {
		b.Args[i] = a.converters[i].out
	}
	return nil
}
