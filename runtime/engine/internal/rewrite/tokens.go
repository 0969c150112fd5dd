package rewrite

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
	"github.com/udfgen/udfgen/runtime/udf"
)

// hasOwnSyntax reports the functions that the parser turns into something else.
func hasOwnSyntax(name string) bool {
	return slices.Contains([]string{
		"array", "coalesce", "columns", "date", "extract", "grouping", "ifnull", "interval",
		"overlay", "position", "row", "struct", "substring", "trim", "try", "unpack",
	}, name)
}

// tokenCalls yields each call of a UDF, by the index of its name.
func (s Statement) tokenCalls(tokens []sqltext.Token) iter.Seq2[int, *udf.Func] {
	return func(yield func(int, *udf.Func) bool) {
		for i := 1; i < len(tokens)-1; i++ {
			f := s.UDFs[strings.ToLower(tokens[i].Name())]
			if f != nil && tokens[i+1].Is("(") && startsCall(tokens, i) && !yield(i, f) {
				return
			}
		}
	}
}

// checkArgumentNames refuses f(y := 1, x := 2), whose names DuckDB would ignore.
func (s Statement) checkArgumentNames() error {
	tokens := sqltext.Scan(s.SQL)
	for i, f := range s.tokenCalls(tokens) {
		for position, arg := range sqltext.Items(tokens, i+2, func(int) bool { return false }) {
			if tokens[i-1].Is(".") { // x.f() passes x first.
				position++
			}
			if len(arg) < 3 || !slices.Contains([]string{":=", "=>"}, arg[1].Text+arg[2].Text) {
				continue
			}
			if name := arg[0].Name(); position >= len(f.Params) || !strings.EqualFold(name, f.Params[position].Name) {
				return fmt.Errorf("udf %q takes its arguments by position, and argument %d is not %q\n  hint: it is declared as %s",
					f.Name, position+1, name, f.Signature())
			}
		}
	}
	return nil
}

// renameTokens points the chosen calls at UDFs without a syntax tree.
func (s Statement) renameTokens(sql string, chosen func(name string) bool) string {
	var out strings.Builder
	tokens, done := sqltext.Scan(sql), 0
	for i := range s.tokenCalls(tokens) {
		if name := strings.ToLower(tokens[i].Name()); chosen(name) {
			out.WriteString(sql[done:tokens[i].Start] + sqltext.Quote(PrivateName(name, false)))
			done = tokens[i].End()
		}
	}
	return withPlainCoalesce(out.String() + sql[done:])
}

// startsCall reports whether the name at i, which a parenthesis follows, is
// neither a table's nor that of a built-in in its schema.
func startsCall(tokens []sqltext.Token, i int) bool {
	if i > 1 && tokens[i-1].Is(".") && isBuiltInSchema(tokens[i-2].Name()) {
		return false
	}
	for ; i > 2 && tokens[i-1].Is("."); i -= 2 { // The x of x.f(), or the schema of a table.
		if tokens[i-2].Name() == "" {
			return true
		}
	}
	if tokens[i-1].Is("from") {
		return precedesOperand(tokens[:i-1])
	}
	return !tokens[i-1].Is("table", "view", "into", "macro", "function", "exists", "with", "join", ")")
}

// precedesOperand reports whether a FROM after tokens is part of an expression,
// as in IS DISTINCT FROM or extract(year FROM d).
func precedesOperand(tokens []sqltext.Token) bool {
	last := len(tokens) - 1
	if last > 0 && tokens[last].Is("distinct") && tokens[last-1].Is("is", "not") {
		return true
	}
	open := sqltext.Enclosing(tokens)
	return open > 0 && tokens[open-1].Is("extract", "overlay", "substring", "trim")
}

// withPlainCoalesce lets system.main.coalesce reach the built-in, as that prefix
// does for the others. DuckDB knows it only as a keyword.
func withPlainCoalesce(sql string) string {
	qualified := []string{"system", ".", "main", ".", "coalesce", "("}
	spells := func(t sqltext.Token, word string) bool { return t.Is(word) || strings.EqualFold(t.Name(), word) }
	var out strings.Builder
	tokens, done := sqltext.Scan(sql), 0
	for i := range len(tokens) - len(qualified) {
		if call := tokens[i : i+len(qualified)]; slices.EqualFunc(call, qualified, spells) {
			out.WriteString(sql[done:call[0].Start] + " coalesce")
			done = call[len(call)-1].Start
		}
	}
	return out.String() + sql[done:]
}
