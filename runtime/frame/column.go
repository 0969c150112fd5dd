package frame

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

var errZeroColumn = errors.New("a Column is empty; make one with Col, Lit or Expr")

// Column is an expression over a DataFrame's columns. Where a function takes an
// operand of type any, it is a Column or a value for [Lit].
type Column struct {
	sql  func(*scope) string
	name string
	bare bool   // it is just the column of that name
	item string // of an Expr: the text for a select list, which may have AS or a star

	// For OrderBy, in which SQL would take a literal for a position.
	direction, nulls string
	literal          bool
}

// Col is the column of that name, in any letter case. The name is never SQL.
func Col(name string) Column {
	return Column{name: name, bare: true, sql: func(s *scope) string { return s.column(name, nil) }}
}

// Cols returns a [Col] for each name.
func Cols(names ...string) []Column {
	columns := make([]Column, len(names))
	for i, name := range names {
		columns[i] = Col(name)
	}
	return columns
}

// Col is the column of that name in df, which tells the sides of a join apart.
func (df *DataFrame) Col(name string) Column {
	return Column{name: name, sql: func(s *scope) string {
		return s.column(name, func(other *DataFrame) bool { return other == df })
	}}
}

// Lit is a constant: nil, a bool, a number, a string, a []byte, a time.Time, a
// udf.Date, a udf.Timestamp or a slice of those. A Column is returned as it is.
func Lit(value any) Column {
	switch c := value.(type) {
	case Column:
		return c
	case Case:
		return c.Column
	}
	sql, err := engine.Literal(value)
	name := fmt.Sprint(value)
	if value == nil || name == "" || strings.Contains(name, "\x00") {
		name = sql
	}
	c := fixed(name, sql, err)
	c.literal = err == nil
	return c
}

// Expr is an SQL expression. It is code: put values that you do not trust in [Lit].
func Expr(sql string) Column {
	text, err := engine.Subquery(sql)
	c := fixed(strings.TrimSpace(text), "("+text+")", err)
	c.item = text
	return c
}

func fixed(name, sql string, err error) Column {
	return Column{name: name, sql: func(s *scope) string {
		if err != nil {
			return s.fail(err)
		}
		return sql
	}}
}

// As names the column.
func (c Column) As(name string) Column {
	c.name, c.bare, c.item = name, false, ""
	return c
}

// String returns the name that the column has in a result.
func (c Column) String() string { return c.name }

// Asc sorts upwards in OrderBy, which is the default.
func (c Column) Asc() Column { c.direction = " ASC"; return c }

// Desc sorts downwards in OrderBy.
func (c Column) Desc() Column { c.direction = " DESC"; return c }

// NullsFirst sorts NULLs before all values in OrderBy.
func (c Column) NullsFirst() Column { c.nulls = " NULLS FIRST"; return c }

// compose fills a format for the name and one for the SQL with the same operands.
func compose(name, sql string, operands ...Column) Column {
	names := make([]any, len(operands))
	for i, c := range operands {
		names[i] = c.name
	}
	return Column{name: fmt.Sprintf(name, names...), sql: func(s *scope) string {
		parts := make([]any, len(operands))
		for i, c := range operands {
			parts[i] = s.sql(c)
		}
		return fmt.Sprintf(sql, parts...)
	}}
}

func (c Column) infix(operator string, other any) Column {
	format := "(%s " + operator + " %s)"
	return compose(format, format, c, Lit(other))
}

// Eq is c = other.
func (c Column) Eq(other any) Column { return c.infix("=", other) }

// Ne is c <> other.
func (c Column) Ne(other any) Column { return c.infix("<>", other) }

// Lt is c < other.
func (c Column) Lt(other any) Column { return c.infix("<", other) }

// Le is c <= other.
func (c Column) Le(other any) Column { return c.infix("<=", other) }

// Gt is c > other.
func (c Column) Gt(other any) Column { return c.infix(">", other) }

// Ge is c >= other.
func (c Column) Ge(other any) Column { return c.infix(">=", other) }

// EqNullSafe is like Eq, but NULL equals NULL.
func (c Column) EqNullSafe(other any) Column { return c.infix("IS NOT DISTINCT FROM", other) }

// Add is c + other.
func (c Column) Add(other any) Column { return c.infix("+", other) }

// Sub is c - other.
func (c Column) Sub(other any) Column { return c.infix("-", other) }

// Mul is c * other.
func (c Column) Mul(other any) Column { return c.infix("*", other) }

// Div is c / other, in floating point.
func (c Column) Div(other any) Column { return c.infix("/", other) }

// Mod is the remainder of c / other.
func (c Column) Mod(other any) Column { return c.infix("%%", other) }

// And is c AND other.
func (c Column) And(other Column) Column { return c.infix("AND", other) }

// Or is c OR other.
func (c Column) Or(other Column) Column { return c.infix("OR", other) }

// Like matches an SQL pattern, with % and _.
func (c Column) Like(pattern any) Column { return c.infix("LIKE", pattern) }

// Not is NOT c.
func (c Column) Not() Column { return compose("(NOT %s)", "(NOT %s)", c) }

// IsNull is c IS NULL.
func (c Column) IsNull() Column { return compose("(%s IS NULL)", "(%s IS NULL)", c) }

// IsNotNull is c IS NOT NULL.
func (c Column) IsNotNull() Column { return compose("(%s IS NOT NULL)", "(%s IS NOT NULL)", c) }

// Between is low <= c <= high.
func (c Column) Between(low, high any) Column {
	const format = "(%s BETWEEN %s AND %s)"
	return compose(format, format, c, Lit(low), Lit(high))
}

// In reports whether c is one of values.
func (c Column) In(values ...any) Column {
	if len(values) == 0 {
		return Lit(false)
	}
	format := "(%s IN (" + strings.Repeat("%s, ", len(values)-1) + "%s))"
	return compose(format, format, append([]Column{c}, literals(values)...)...)
}

// Field is a member of a struct.
func (c Column) Field(name string) Column {
	return compose("%s.%s", "system.main.struct_extract(%s, %s)", c, Lit(name))
}

// A type's name has only words and brackets, so it cannot leave the CAST.
var typeName = regexp.MustCompile(`^[\w ,()\[\]]+$`)

// Cast converts to an SQL type, such as "int", "string" or "decimal(9, 2)[]".
// A column keeps its name.
func (c Column) Cast(sqlType string) Column {
	if _, err := engine.Subquery(sqlType); err != nil || !typeName.MatchString(sqlType) {
		return fixed(c.name, "", fmt.Errorf("%q is not a type", sqlType))
	}
	if strings.EqualFold(sqlType, "byte") {
		sqlType = "TINYINT"
	}
	return compose("%s", "CAST(%s AS "+sqlType+")", c)
}

func literals(values []any) []Column {
	columns := make([]Column, len(values))
	for i, value := range values {
		columns[i] = Lit(value)
	}
	return columns
}
