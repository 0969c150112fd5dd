package frame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// JoinType says which rows a join keeps.
type JoinType int

// The kinds of join. Semi and Anti return only the columns of the left side.
const (
	Inner JoinType = iota
	Left
	Right
	Full
	Semi
	Anti
)

var joinKeywords = map[JoinType]string{Inner: "INNER", Left: "LEFT", Right: "RIGHT", Full: "FULL", Semi: "SEMI", Anti: "ANTI"}

// Join pairs the rows for which on is true. A column of other whose name df has
// too gets the suffix "_right"; other.Col still finds it.
func (df *DataFrame) Join(other *DataFrame, on Column, how JoinType) *DataFrame {
	return df.then(func(s *scope) *relation { return s.join(how, nil, "ON "+s.sql(on)) }, other)
}

// JoinUsing pairs the rows whose keys are equal. The keys come first, once.
func (df *DataFrame) JoinUsing(other *DataFrame, how JoinType, keys ...string) *DataFrame {
	keys = slices.Clone(keys)
	return df.then(func(s *scope) *relation {
		if len(keys) == 0 {
			s.fail(errors.New("JoinUsing needs a key"))
		}
		quoted := make([]string, len(keys))
		for i, key := range keys {
			quoted[i] = engine.Ident(key)
			for _, input := range s.inputs {
				if indexOf(s.columns(input), key) < 0 {
					s.fail((&scope{planner: s.planner, inputs: []*relation{input}}).unknownColumn(key))
				}
			}
		}
		return s.join(how, keys, "USING ("+strings.Join(quoted, ", ")+")")
	}, other)
}

// CrossJoin pairs every row with every row of other.
func (df *DataFrame) CrossJoin(other *DataFrame) *DataFrame { return df.Join(other, Lit(true), Inner) }

func (s *scope) join(how JoinType, keys []string, condition string) *relation {
	if joinKeywords[how] == "" {
		s.fail(fmt.Errorf("unknown join type %d", how))
	}
	r := &relation{renamed: map[string]string{}}
	var items []string
	add := func(sql, name string) {
		items, r.columns = append(items, sql+" AS "+engine.Ident(name)), append(r.columns, name)
	}
	for _, key := range keys {
		add(engine.Ident(key), s.ownName(key))
	}
	sides := s.inputs
	if how == Semi || how == Anti {
		sides = sides[:1]
	}
	for i, input := range sides {
		for _, column := range s.columns(input) {
			if indexOf(keys, column) >= 0 {
				continue
			}
			name := column
			if indexOf(r.columns, name) >= 0 {
				name = unique(slices.Concat(r.columns, input.columns), column+"_right")
				r.renamed[strings.ToLower(column)] = name
			}
			add(s.side(i)+"."+engine.Ident(column), name)
		}
	}
	r.sql = fmt.Sprintf("SELECT %s FROM %s %s JOIN %s %s", strings.Join(items, ", "), s.from(0), joinKeywords[how], s.from(1), condition)
	return r
}
