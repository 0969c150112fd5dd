package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine/internal/rewrite"
	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
	"github.com/udfgen/udfgen/runtime/spell"
)

var (
	unknownFunction = regexp.MustCompile(`Function with name "?(.+?)"? does not exist!(\nDid you mean .*)?`)
	wrongOverload   = regexp.MustCompile(`No function matches the given name and argument types '"?(.+?)"?\(`)
	unknownColumn   = regexp.MustCompile(`Referenced column "(.*?)" (?:was )?not found`)
	// A full disk arrives as a byte range and a JSON object that holds the cause.
	asyncWrite = regexp.MustCompile(`Async write failed .*"exception_message":("(?:[^"\\]|\\.)*")`)
)

// explain turns DuckDB's error into a UDF's own, or adds what would work.
func (s *Session) explain(err error, tokens []sqltext.Token) error {
	if _, fromDuckDB := errors.AsType[*sqlError](err); !fromDuckDB {
		return err
	}
	if failure := s.udfs.failures.find(err.Error()); failure != nil {
		return failure
	}
	e := &sqlError{message: strings.TrimSpace(rewrite.PublicText(err.Error()))}
	if match := asyncWrite.FindStringSubmatch(e.message); match != nil {
		if cause, err := strconv.Unquote(match[1]); err == nil {
			e.message = cause
		}
	}
	if match := unknownFunction.FindStringSubmatch(e.message); match != nil {
		if hint := s.functionHint(match[1]); hint != "" {
			e.message = strings.Replace(e.message, match[2], "", 1) // DuckDB's guess is the worse one.
			e.hints = append(e.hints, hint)
		}
	}
	if match := wrongOverload.FindStringSubmatch(e.message); match != nil && sparkSpellings[match[1]] != "" {
		e.hints = append(e.hints, sparkHint(match[1]))
	}
	if match := unknownColumn.FindStringSubmatch(e.message); match != nil &&
		slices.ContainsFunc(tokens, func(t sqltext.Token) bool { return t.Text == Ident(match[1]) }) {
		e.hints = append(e.hints, "double quotes make a column's name; for a string, write "+String(match[1]))
	}
	if strings.HasPrefix(e.message, "Parser Error") {
		e.hints = append(e.hints, syntaxHints(tokens)...)
	}
	if isAboutVolatility(e.message) {
		e.hints = append(e.hints, "compute the value in a subquery, or mark the UDF as deterministic if it is")
	}
	return e
}

func isAboutVolatility(message string) bool {
	first, _, _ := strings.Cut(message, "\n")
	return strings.Contains(first, "volatile") || strings.Contains(first, "side effects")
}

func (s *Session) functionHint(name string) string {
	if name = strings.ToLower(name); sparkSpellings[name] != "" {
		return sparkHint(name)
	}
	var names []string
	for _, f := range s.registry.List() {
		names = append(names, f.Name)
	}
	if f, found := s.registry.Lookup(spell.Nearest(name, names)); found {
		return "did you mean the UDF " + f.Signature() + "?"
	}
	return ""
}

func sparkHint(name string) string {
	return fmt.Sprintf("in place of Spark's %s, write %s", name, sparkSpellings[name])
}

func syntaxHints(tokens []sqltext.Token) (hints []string) {
	for i, t := range tokens[:len(tokens)-1] {
		next := tokens[i+1]
		for _, key := range []string{t.Text, t.Text + " " + next.Text, t.Text + next.Text} {
			key = strings.ToLower(key)
			if form := sparkSyntax[key]; form != "" && !slices.Contains(hints, form) {
				hints = append(hints, form)
			}
		}
	}
	return hints
}

// sparkSyntax is keyed by one token or two.
var sparkSyntax = map[string]string{
	"array(":        "in place of Spark's array(a, b), write [a, b] or list_value(a, b)",
	"array<":        "in place of Spark's array<int>, write int[]",
	"map<":          "in place of Spark's map<string, int>, write map(varchar, int)",
	"struct<":       "in place of Spark's struct<a: int>, write struct(a int)",
	"rlike":         "in place of Spark's s rlike 'pattern', write regexp_matches(s, 'pattern')",
	"regexp":        "in place of Spark's s regexp 'pattern', write regexp_matches(s, 'pattern')",
	"div":           "in place of Spark's a div b, write a // b",
	"lateral view":  "in place of Spark's lateral view explode(xs) t as x, write cross join unnest(xs) as t(x)",
	"left semi":     "in place of Spark's left semi join, write semi join",
	"left anti":     "in place of Spark's left anti join, write anti join",
	"sort by":       "in place of Spark's sort by, write order by",
	"cluster by":    "in place of Spark's cluster by, write order by",
	"distribute by": "leave out Spark's distribute by; there is one machine",
}

// sparkSpellings gives DuckDB's form of the Spark functions that it lacks, or
// that take other arguments.
var sparkSpellings = map[string]string{
	"<=>":               "a is not distinct from b",
	"add_months":        "d + to_months(n)",
	"array_join":        "array_to_string(xs, ',')",
	"array_max":         "list_max(xs)",
	"array_min":         "list_min(xs)",
	"collect_list":      "list(x) filter (x is not null)",
	"collect_set":       "list(distinct x) filter (x is not null)",
	"date_format":       "strftime(d, '%Y-%m-%d')",
	"date_sub":          "d - n",
	"datediff":          "date_diff('day', earlier, later)",
	"element_at":        "xs[n]",
	"explode":           "unnest(xs)",
	"from_unixtime":     "to_timestamp(n)",
	"get_json_object":   "json_extract_string(s, '$.a')",
	"isnotnull":         "a is not null",
	"isnull":            "a is null",
	"locate":            "strpos(s, 'part')",
	"map":               "map {'a': 1, 'b': 2}",
	"named_struct":      "{'a': 1, 'b': 2}",
	"nvl":               "coalesce(a, b)",
	"nvl2":              "if(a is not null, b, n)",
	"percentile":        "quantile_cont(x, 0.5)",
	"percentile_approx": "approx_quantile(x, 0.5)",
	"pmod":              "(a % b + b) % b",
	"rand":              "random()",
	"regexp_like":       "regexp_matches(s, 'pattern')",
	"rlike":             "regexp_matches(s, 'pattern')",
	"sequence":          "generate_series(a, b)",
	"sha2":              "sha256(s)",
	"size":              "len(xs)",
	"sort_array":        "list_sort(xs)",
	"struct":            "struct_pack(a, b)",
	"to_date":           "cast(d as date)",
	"to_timestamp":      "strptime('2024-01-31 12:00', '%Y-%m-%d %H:%M')",
	"transform":         "list_transform(xs, lambda v: v + 1)",
	"unix_timestamp":    "epoch(d)",
}
