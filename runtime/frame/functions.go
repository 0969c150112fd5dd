package frame

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

func call(name string, function func(*scope) string, args []Column) Column {
	args = slices.Clone(args)
	names := make([]string, len(args))
	for i, arg := range args {
		names[i] = arg.name
	}
	return Column{
		name: name + "(" + strings.Join(names, ", ") + ")",
		sql:  func(s *scope) string { return function(s) + "(" + s.list(args) + ")" },
	}
}

func builtin(name, function string, args ...Column) Column {
	return call(name, func(*scope) string { return "system.main." + engine.Ident(function) }, args)
}

// CallUDF calls a registered UDF, named in any letter case.
func CallUDF(name string, args ...Column) Column {
	return call(name, func(s *scope) string { return s.udf(name) }, args)
}

// Call calls one of DuckDB's functions or aggregates, even if a UDF has its name.
func Call(name string, args ...Column) Column { return builtin(name, name, args...) }

// Concat joins strings or lists. As in Spark, one NULL makes the result NULL.
func Concat(parts ...Column) Column {
	if len(parts) == 0 {
		return Lit("").As("concat()")
	}
	more := len(parts) - 1
	return compose("concat(%s"+strings.Repeat(", %s", more)+")", "(%s"+strings.Repeat(" || %s", more)+")", slices.Clone(parts)...)
}

// Array makes a list.
func Array(elements ...Column) Column { return builtin("array", "list_value", elements...) }

// Coalesce is the first value that is not NULL.
func Coalesce(first Column, more ...Column) Column {
	return builtin("coalesce", "coalesce", append([]Column{first}, more...)...)
}

// Explode gives a row for each element of a list.
func Explode(list Column) Column { return compose("explode(%s)", "unnest(%s)", list).As("col") }

// Case is a chain of conditions. As a Column, it is NULL where none holds.
type Case struct {
	Column
	branches []Column // conditions and values in turn
}

// When is value where condition holds. A UDF in value sees only those rows.
func When(condition Column, value any) Case { return Case{}.When(condition, value) }

// When adds a condition, which is tried after the others.
func (c Case) When(condition Column, value any) Case {
	c.branches = append(slices.Clip(c.branches), condition, Lit(value))
	c.Column = c.Otherwise(nil)
	return c
}

// Otherwise ends the chain with the value for the remaining rows.
func (c Case) Otherwise(value any) Column {
	format := "CASE" + strings.Repeat(" WHEN %s THEN %s", len(c.branches)/2) + " ELSE %s END"
	return compose(format, format, append(slices.Clip(c.branches), Lit(value))...)
}

// CountRows counts the rows of a group.
func CountRows() Column { return builtin("count", "count_star").As("count(1)") }

// Count counts the values that are not NULL.
func Count(c Column) Column {
	if c.bare && c.name == "*" {
		return CountRows()
	}
	return Call("count", c)
}

// CountDistinct counts the different values that are not NULL.
func CountDistinct(c Column) Column {
	return compose("count(DISTINCT %s)", "system.main.count(DISTINCT %s)", c)
}

// Sum adds up a group.
func Sum(c Column) Column { return Call("sum", c) }

// Avg is the mean of a group.
func Avg(c Column) Column { return Call("avg", c) }

// Min is the least value of a group.
func Min(c Column) Column { return Call("min", c) }

// Max is the greatest value of a group.
func Max(c Column) Column { return Call("max", c) }

// CollectList lists the values of a group that are not NULL.
func CollectList(c Column) Column {
	return compose("collect_list(%s)", "system.main.list_filter(system.main.coalesce(system.main.list(%s), []), lambda v: v IS NOT NULL)", c)
}

// CollectSet lists the different values of a group that are not NULL, in order.
func CollectSet(c Column) Column {
	return compose("collect_set(%s)", "system.main.list_sort(system.main.list_distinct(system.main.coalesce(system.main.list(%s), [])))", c)
}
