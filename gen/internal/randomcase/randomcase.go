// Package randomcase makes seeded, well-typed Scala lambdas with rows to run
// them on, so that Spark can find differences that nobody thought to test.
package randomcase

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/conformance"
)

const (
	depth = 4
	rows  = 12
)

type variable struct {
	name, kind string
	mutable    bool
}

type maker struct {
	*rand.Rand
	names int
}

func pick[T any](m *maker, list []T) T { return list[m.IntN(len(list))] }

// Make returns n cases without answers. The same seed gives the same cases.
func Make(seed uint64, n int) []*conformance.Case {
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 0))}
	cases := make([]*conformance.Case, n)
	for i := range cases {
		cases[i] = m.lambda(fmt.Sprintf("random_%d_%d", seed, i))
	}
	return cases
}

func (m *maker) lambda(name string) *conformance.Case {
	m.names = 0
	c := &conformance.Case{Tags: []string{"random"}}
	var scope []variable
	var params []string
	var columns []column
	for i := range 2 + m.IntN(3) {
		column := pick(m, parameters)
		scope = append(scope, variable{name: fmt.Sprint("p", i), kind: column.kind})
		params = append(params, scope[i].name+": "+column.scala)
		c.Params, columns = append(c.Params, strings.NewReplacer("Integer", "Int", "List", "Seq").Replace(column.scala)), append(columns, column)
	}
	result := pick(m, results)
	c.Entry = conformance.Entry{
		Name: name, TargetType: result.scala, Imports: []string{"scala.util.{Try, Success, Failure}", "scala.collection.mutable"},
		Fun: conformance.Source("(" + strings.Join(params, ", ") + ") => " + m.expr(result.kind, scope, depth)),
	}
	for range rows {
		args := make([]string, len(columns))
		for i, column := range columns {
			if args[i] = pick(m, strings.Split(column.values, " | ")); m.IntN(12) == 0 {
				args[i] = "null"
			}
		}
		c.Rows = append(c.Rows, json.RawMessage("["+strings.Join(args, ",")+"]"))
	}
	return c
}

var (
	hole  = regexp.MustCompile(`«(\w+)((?: \w+:\w+!?)*)»`)
	fresh = regexp.MustCompile(`#[a-d]`)
)

func (m *maker) expr(kind string, scope []variable, depth int) string {
	if kind == "U" {
		return m.assignment(scope, depth)
	}
	visible := slices.DeleteFunc(slices.Clone(scope), func(v variable) bool { return v.kind != kind })
	stop := depth <= 0 || m.IntN(2+2*depth) == 0
	switch {
	case stop && len(visible) > 0 && m.IntN(6) > 0:
		return pick(m, visible).name
	case stop && (depth < -1 || len(visible) > 0 || m.IntN(2) == 0):
		return pick(m, strings.Split(leaves[kind], " | "))
	}
	template := pick(m, forms[kind])
	if depth > 0 && m.IntN(4) == 0 {
		template = strings.NewReplacer("τ", kind, "ξ", pick(m, results).kind, "§", scalaTypes[kind]).Replace(pick(m, controls))
	}
	return m.fill(template, scope, depth-1)
}

func (m *maker) assignment(scope []variable, depth int) string {
	target := pick(m, slices.DeleteFunc(slices.Clone(scope), func(v variable) bool { return !v.mutable }))
	return m.fill(strings.ReplaceAll(pick(m, statements), "SET", target.name+" = «"+target.kind+"»"), scope, depth-1)
}

func (m *maker) fill(template string, scope []variable, depth int) string {
	m.names++
	serial := fmt.Sprint(m.names)
	template = fresh.ReplaceAllStringFunc(template, func(name string) string { return name[1:] + serial })
	return hole.ReplaceAllStringFunc(template, func(text string) string {
		parts := hole.FindStringSubmatch(text)
		inner := slices.Clone(scope)
		for binding := range strings.FieldsSeq(parts[2]) {
			name, kind, _ := strings.Cut(binding, ":")
			kind, mutable := strings.CutSuffix(kind, "!")
			inner = append(inner, variable{name, kind, mutable})
		}
		return m.expr(parts[1], inner, depth)
	})
}
