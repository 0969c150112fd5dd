package rewrite

import (
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
)

// keepColumnNames gives columns the names that their text would have given them.
func (t *tree) keepColumnNames() {
	var items []node
	for _, query := range find(t.root, ofType("SELECT_NODE")) {
		items = append(items, children(query, "select_list")...)
	}
	for _, pivot := range find(t.root, ofType("PIVOT")) {
		if aggregates := children(pivot, "aggregates"); len(aggregates) > 1 { // One alone names no column.
			items = append(items, aggregates...)
		}
	}
	for _, item := range items {
		if name := t.columnName(item); name != "" {
			item["alias"] = name
		}
	}
}

// columnName returns the alias that an item needs to keep its name, or "".
func (t *tree) columnName(item node) string {
	expands := func(n node) bool { return n["columns"] == true }
	if item["alias"] != "" || item["class"] == "STAR" || has(item, expands) || len(t.calls(item)) == 0 {
		return ""
	}
	return PublicText(strings.TrimPrefix(t.print(t.build("SELECT $1", item)), "SELECT "))
}

// withColumnNames is keepColumnNames for a statement that has no tree. It
// parses each item that names a column by itself.
func (t *tree) withColumnNames() string {
	aliases := map[int]string{} // by the offset that each follows
	for _, item := range columnItems(sqltext.Scan(t.SQL)) {
		if !slices.ContainsFunc(sqltext.Calls(item), func(name string) bool { return t.UDFs[strings.ToLower(name)] != nil }) {
			continue
		}
		end := item[len(item)-1].End()
		query := t.parse(t.renameTokens("SELECT "+t.SQL[item[0].Start:end], hasOwnSyntax))
		if parsed := children(query, "select_list"); len(parsed) == 1 {
			aliases[end] = t.columnName(parsed[0])
		}
	}
	var out strings.Builder
	done := 0
	for _, end := range slices.Sorted(maps.Keys(aliases)) {
		if aliases[end] != "" {
			out.WriteString(t.SQL[done:end] + " AS " + sqltext.Quote(aliases[end]) + " ")
			done = end
		}
	}
	return out.String() + t.SQL[done:]
}

// columnItems returns the items of each SELECT and RETURNING, and the
// aggregates of a PIVOT that has several.
func columnItems(tokens []sqltext.Token) (items [][]sqltext.Token) {
	ends := func(i int) bool {
		return tokens[i].Is("from") && !precedesOperand(tokens[:i]) || tokens[i].Is("group") && !tokens[i-1].Is("within") ||
			tokens[i].Is("where", "having", "window", "qualify", "order", "limit", "offset", "union", "except", "intersect", "returning", "for")
	}
	pivoted := false
	for i, token := range tokens {
		pivoted = pivoted || token.Is("pivot", "pivot_wider")
		if token.Is("select", "returning") {
			items = append(items, sqltext.Items(tokens, i+1, ends)...)
		} else if pivoted && token.Is("using") || i > 0 && tokens[i-1].Is("pivot") && token.Is("(") {
			if aggregates := sqltext.Items(tokens, i+1, ends); len(aggregates) > 1 {
				items = append(items, aggregates...)
			}
		}
	}
	return items
}
