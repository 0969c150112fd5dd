// Package rewrite makes a statement call UDFs, each call at most once a row.
//
// DuckDB copies a pure function's call wherever its result is used, so a UDF is
// declared volatile. This package points calls at those declarations, and works
// around the places where DuckDB copies or refuses a volatile call. It edits
// DuckDB's own syntax tree.
package rewrite

import (
	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Parser is DuckDB's front end.
type Parser interface {
	// Parse returns the syntax tree of a query, in JSON.
	Parse(sql string) (string, error)
	// Print is the reverse of Parse.
	Print(tree string) (string, error)
	// Columns returns the names of a query's columns.
	Columns(sql string) ([]string, error)
}

// Strategy is a way to rewrite. The caller moves to the next one if DuckDB
// refuses the result.
type Strategy int

// The strategies, best first.
const (
	// InPlace leaves each call where it is.
	InPlace Strategy = iota
	// Hoist moves calls whose alias is used, or that a window is keyed by, into
	// a subquery.
	Hoist
	// Repeat lets DuckDB copy such calls if they are deterministic.
	Repeat
)

// Statement is one statement with what it uses.
type Statement struct {
	SQL string
	// UDFs has those that the statement names, by their names in lower case.
	UDFs map[string]*udf.Func
	// Views has, in lower case, those that it may read and that call a UDF.
	Views []string
	// Fold lets filters evaluate calls with constant arguments while planning.
	Fold bool
}

// CallsUDF reports whether the statement may call a UDF, itself or through a view.
func (s Statement) CallsUDF() bool { return len(s.UDFs)+len(s.Views) > 0 }

// Rewrite returns the SQL to run in the statement's place.
func (s Statement) Rewrite(parser Parser, strategy Strategy) (string, error) {
	if !s.CallsUDF() {
		return withPlainCoalesce(s.SQL), nil
	}
	if err := s.checkArgumentNames(); err != nil {
		return "", err
	}
	start, end := queryPart(s.SQL)
	t := &tree{Statement: s, parser: parser}
	if start < end {
		t.root = t.parse(s.renameTokens(s.SQL[start:end], hasOwnSyntax))
	}
	if t.root == nil {
		// DuckDB gives out no tree for UPDATE, PIVOT and the like.
		sql := s.renameTokens(t.withColumnNames(), func(string) bool { return true })
		return sql, t.err
	}
	t.keepColumnNames()
	t.renameCalls()
	t.shareViews()
	t.shareCTEs()
	if s.Fold {
		t.foldFilters()
	}
	t.allowTry(strategy != Repeat)
	if strategy == Hoist {
		t.hoistAll(t.root, nil)
	}
	if strategy == Repeat {
		t.allowRepeats()
	} else {
		t.bindOperands()
	}
	query := t.print(t.root)
	return s.SQL[:start] + query + s.SQL[end:], t.err
}

// queryPart returns where the query in a statement starts and ends.
func queryPart(sql string) (start, end int) {
	tokens := sqltext.Scan(sql)
	first := tokens[0]
	if !first.Is("copy", "create", "insert", "explain") {
		return 0, len(sql)
	}
	for i := 1; i < len(tokens)-1; i++ {
		switch t := tokens[i]; {
		case t.Is("("):
			closing := sqltext.Closing(tokens, i)
			if closing < 0 {
				return 0, 0
			}
			if first.Is("copy") && i == 1 {
				return t.End(), tokens[closing].Start
			}
			i = closing
		case first.Is("create") && t.Is("as"):
			return tokens[i+1].Start, len(sql)
		case first.Is("copy") || t.Is("values", "update", "delete"):
			return 0, 0
		case t.Is("select", "with", "from"):
			return t.Start, len(sql)
		}
	}
	return 0, 0
}
