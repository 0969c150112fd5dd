package frame

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/spell"
)

// scope turns Columns into SQL over a step's inputs. It keeps the first error.
type scope struct {
	*planner
	inputs []*relation
	err    error
}

func (s *scope) fail(err error) string {
	if s.err == nil {
		s.err = err
	}
	return "NULL"
}

func (s *scope) columns(r *relation) []string {
	if s.err != nil {
		return nil
	}
	columns, err := s.columnsOf(r)
	if err != nil {
		s.fail(err)
	}
	return columns
}

// side names an input, by its alias if it can. The two of a join may be one relation.
func (s *scope) side(i int) string {
	if alias := s.inputs[i].frame.alias; alias != "" && (i == 0 || !strings.EqualFold(alias, s.inputs[0].frame.alias)) {
		return engine.Ident(alias)
	}
	return fmt.Sprintf(`"input %d"`, i+1)
}

// from spells input i for a FROM clause.
func (s *scope) from(i int) string { return s.inputs[i].from() + " AS " + s.side(i) }

// column finds a column of the inputs. If owner is given, the column must have
// come from a DataFrame for which it is true.
func (s *scope) column(name string, owner func(*DataFrame) bool) string {
	var found []string
	nearest := math.MaxInt
	for i, input := range s.inputs {
		current, steps := name, 0
		if owner != nil {
			current, steps = input.trace(name, owner, map[*relation]bool{})
		}
		if steps < 0 || steps > nearest || indexOf(s.columns(input), current) < 0 {
			continue
		}
		if steps < nearest {
			found, nearest = nil, steps
		}
		found = append(found, s.side(i)+"."+engine.Ident(current))
	}
	prefix, rest, dotted := strings.Cut(name, ".")
	aliased := func(df *DataFrame) bool { return df.alias != "" && strings.EqualFold(df.alias, prefix) }
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) > 1:
		return s.fail(fmt.Errorf("column %q is on both sides of the join\n  hint: use df.Col(%[1]q), and As for a DataFrame joined to itself", name))
	case dotted && owner == nil && s.descends(aliased):
		return s.column(rest, aliased)
	case owner != nil && !s.descends(owner):
		return s.fail(fmt.Errorf("column %q belongs to a DataFrame that this one is not built on", name))
	default:
		return s.fail(s.unknownColumn(name))
	}
}

func (s *scope) descends(owner func(*DataFrame) bool) bool {
	return slices.ContainsFunc(s.inputs, func(r *relation) bool {
		_, steps := r.trace("", owner, map[*relation]bool{})
		return steps >= 0
	})
}

// trace returns the name in r of a column of the nearest owner, and how many
// steps away that is, or -1.
func (r *relation) trace(name string, owner func(*DataFrame) bool, seen map[*relation]bool) (string, int) {
	if owner(r.frame) {
		return name, 0
	}
	best, nearest := "", -1
	if seen[r] {
		return best, nearest
	}
	seen[r] = true
	for i, input := range r.inputs {
		current, steps := input.trace(name, owner, seen)
		if steps >= 0 && (nearest < 0 || steps+1 < nearest) {
			best, nearest = current, steps+1
			if i == 1 {
				best = cmp.Or(r.renamed[strings.ToLower(current)], current)
			}
		}
	}
	return best, nearest
}

func (s *scope) unknownColumn(name string) error {
	const shown = 20
	var all []string
	for _, input := range s.inputs {
		all = append(all, s.columns(input)...)
	}
	hint := spell.Hint(name, all)
	if hint == "" {
		hint = fmt.Sprintf("the columns are %q", all[:min(len(all), shown)])
		if len(all) > shown {
			hint += fmt.Sprintf(" and %d more", len(all)-shown)
		}
	}
	return fmt.Errorf("unknown column %q\n  hint: %s", name, hint)
}

// udf returns the quoted name of a registered UDF.
func (s *scope) udf(name string) string {
	registry := s.session.engine.Registry()
	if _, found := registry.Lookup(name); found {
		return engine.Ident(name)
	}
	var names []string
	for _, f := range registry.List() {
		names = append(names, f.Name)
	}
	return s.fail(fmt.Errorf("unknown UDF %q\n  hint: %s", name, cmp.Or(spell.Hint(name, names), "Call calls a built-in function")))
}

func (s *scope) sql(c Column) string {
	if c.sql == nil {
		return s.fail(errZeroColumn)
	}
	return c.sql(s)
}

func (s *scope) list(columns []Column) string {
	items := make([]string, len(columns))
	for i, c := range columns {
		items[i] = s.sql(c)
	}
	return strings.Join(items, ", ")
}

// selectList spells columns with their names, and returns those if it knows them all.
func (s *scope) selectList(columns []Column) (sql string, names []string) {
	items, known := make([]string, len(columns)), true
	for i, c := range columns {
		if c.item != "" {
			items[i], known = c.item, false
			continue
		}
		name := c.name
		if c.bare { // The column keeps its spelling, and loses a DataFrame's alias.
			name = s.ownName(name)
		}
		name = unique(names, name)
		items[i], names = s.sql(c)+" AS "+engine.Ident(name), append(names, name)
	}
	if !known {
		names = nil
	}
	return strings.Join(items, ", "), names
}

func (s *scope) ownName(name string) string {
	columns := s.columns(s.inputs[0])
	if at := indexOf(columns, name); at >= 0 {
		return columns[at]
	}
	return name[strings.Index(name, ".")+1:]
}

// unique numbers a name that is taken, as DuckDB would.
func unique(taken []string, name string) string {
	candidate := name
	for n := 1; indexOf(taken, candidate) >= 0; n++ {
		candidate = fmt.Sprintf("%s_%d", name, n)
	}
	return candidate
}
