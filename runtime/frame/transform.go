package frame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// then returns a DataFrame that is one step on from df and others.
func (df *DataFrame) then(step func(s *scope) *relation, others ...*DataFrame) *DataFrame {
	return &DataFrame{
		session: df.session,
		inputs:  append([]*DataFrame{df}, others...),
		build: func(p *planner, inputs []*relation) (*relation, error) {
			s := &scope{planner: p, inputs: inputs}
			r := step(s)
			return r, s.err
		},
	}
}

// keeping returns a step that adds a clause and keeps the columns.
func (df *DataFrame) keeping(clause func(s *scope) string) *DataFrame {
	return df.then(func(s *scope) *relation {
		sql := "FROM " + s.from(0) + " " + clause(s)
		return &relation{sql: sql, columns: s.inputs[0].columns}
	})
}

// projecting returns a step that selects columns chosen from those of df.
func (df *DataFrame) projecting(choose func(s *scope) []Column) *DataFrame {
	return df.then(func(s *scope) *relation {
		columns := choose(s)
		if len(columns) == 0 {
			s.fail(errors.New("a DataFrame needs at least one column"))
		}
		items, names := s.selectList(columns)
		return &relation{sql: "SELECT " + items + " FROM " + s.from(0), columns: names}
	})
}

// all returns every column of the first input.
func (s *scope) all() []Column { return Cols(s.columns(s.inputs[0])...) }

// Select returns the given columns. Col("*") stands for all of df's.
func (df *DataFrame) Select(columns ...Column) *DataFrame {
	columns = slices.Clone(columns)
	return df.projecting(func(s *scope) (expanded []Column) {
		for _, c := range columns {
			if c.bare && c.name == "*" {
				expanded = append(expanded, s.all()...)
			} else {
				expanded = append(expanded, c)
			}
		}
		return expanded
	})
}

// SelectExpr is Select with SQL expressions, such as "plus(a, 1) AS b".
func (df *DataFrame) SelectExpr(expressions ...string) *DataFrame {
	columns := make([]Column, len(expressions))
	for i, sql := range expressions {
		columns[i] = Expr(sql)
	}
	return df.Select(columns...)
}

// WithColumn adds a column at the end, or replaces the one of that name in its place.
func (df *DataFrame) WithColumn(name string, value Column) *DataFrame {
	return df.then(func(s *scope) *relation {
		columns, item := slices.Clone(s.columns(s.inputs[0])), s.sql(value)+" AS "+engine.Ident(name)
		if at := indexOf(columns, name); at >= 0 {
			columns[at], item = name, "* REPLACE ("+item+")"
		} else {
			columns, item = append(columns, name), "*, "+item
		}
		return &relation{sql: "SELECT " + item + " FROM " + s.from(0), columns: columns}
	})
}

// WithColumnRenamed renames one column.
func (df *DataFrame) WithColumnRenamed(old, name string) *DataFrame {
	return df.projecting(func(s *scope) []Column {
		columns := s.all()
		if at := s.position(old); at >= 0 {
			columns[at] = columns[at].As(name)
		}
		return columns
	})
}

// position returns the index of a column of the first input, or fails.
func (s *scope) position(name string) int {
	at := indexOf(s.columns(s.inputs[0]), name)
	if at < 0 {
		s.fail(s.unknownColumn(name))
	}
	return at
}

// Drop leaves out the named columns.
func (df *DataFrame) Drop(names ...string) *DataFrame {
	names = slices.Clone(names)
	return df.projecting(func(s *scope) []Column {
		for _, name := range names {
			s.position(name)
		}
		return slices.DeleteFunc(s.all(), func(c Column) bool { return indexOf(names, c.name) >= 0 })
	})
}

// ToDF renames all the columns, in order.
func (df *DataFrame) ToDF(names ...string) *DataFrame {
	names = slices.Clone(names)
	return df.projecting(func(s *scope) []Column {
		columns := s.all()
		if len(columns) != len(names) {
			s.fail(fmt.Errorf("ToDF got %d names for %d columns", len(names), len(columns)))
			return nil
		}
		for i, name := range names {
			columns[i] = columns[i].As(name)
		}
		return columns
	})
}

// Filter keeps the rows for which condition is true.
func (df *DataFrame) Filter(condition Column) *DataFrame {
	return df.keeping(func(s *scope) string { return "WHERE " + s.sql(condition) })
}

// OrderBy sorts the rows. NULLs come last unless a key says otherwise.
func (df *DataFrame) OrderBy(first Column, more ...Column) *DataFrame {
	keys := slices.DeleteFunc(append([]Column{first}, more...), func(key Column) bool { return key.literal })
	if len(keys) == 0 {
		return df
	}
	return df.keeping(func(s *scope) string {
		items := make([]string, len(keys))
		for i, key := range keys {
			items[i] = s.sql(key) + key.direction + key.nulls
		}
		return "ORDER BY " + strings.Join(items, ", ")
	})
}

// Limit keeps the first n rows.
func (df *DataFrame) Limit(n int) *DataFrame {
	if n < 0 {
		return df.session.failed(fmt.Errorf("the limit is %d; it cannot be negative", n))
	}
	return df.keeping(func(*scope) string { return fmt.Sprintf("LIMIT %d", n) })
}

// Distinct drops repeated rows.
func (df *DataFrame) Distinct() *DataFrame {
	return df.keeping(func(*scope) string { return "SELECT DISTINCT *" })
}

// Union appends the rows of other, matching columns by position.
func (df *DataFrame) Union(other *DataFrame) *DataFrame {
	return df.then(func(s *scope) *relation {
		return &relation{sql: "FROM " + s.from(0) + " UNION ALL FROM " + s.from(1), columns: s.inputs[0].columns}
	}, other)
}

// As names df, so that after a join Col("name.column") means a column of it.
func (df *DataFrame) As(name string) *DataFrame {
	named := df.keeping(func(*scope) string { return "" })
	named.alias = name
	return named
}

// Grouped is a DataFrame with grouping keys.
type Grouped struct {
	df   *DataFrame
	keys []Column
}

// GroupBy groups the rows by keys.
func (df *DataFrame) GroupBy(keys ...Column) Grouped { return Grouped{df, slices.Clone(keys)} }

// Agg aggregates all the rows into one.
func (df *DataFrame) Agg(aggregates ...Column) *DataFrame { return df.GroupBy().Agg(aggregates...) }

// Agg returns a row for each group: its keys and then the aggregates.
func (g Grouped) Agg(aggregates ...Column) *DataFrame {
	columns := slices.Concat(g.keys, aggregates)
	return g.df.then(func(s *scope) *relation {
		items, names := s.selectList(columns)
		positions := []string{"()"}
		if len(g.keys) > 0 {
			positions = nil
		}
		for i := range g.keys {
			positions = append(positions, fmt.Sprint(i+1))
		}
		return &relation{sql: "SELECT " + items + " FROM " + s.from(0) + " GROUP BY " + strings.Join(positions, ", "), columns: names}
	})
}

// Count returns the keys of each group, and its size as "count".
func (g Grouped) Count() *DataFrame { return g.Agg(CountRows().As("count")) }
