package rewrite

import (
	"slices"
	"strings"
)

// clauses returns the parts of a query that see its columns and aliases.
func clauses(query node) []any {
	return []any{
		query["select_list"], query["where_clause"], query["group_expressions"],
		query["having"], query["qualify"], query["modifiers"],
	}
}

func alias(item node) string { return strings.ToLower(text(item, "alias")) }

// reusedItems returns the select items that call a UDF and whose alias may be
// used in an expression. A bare alias in ORDER BY or GROUP BY copies nothing.
func (t *tree) reusedItems(query node) []node {
	uses := map[string]int{}
	for _, ref := range find(clauses(query), ofClass("COLUMN_REF")) {
		uses[firstName(ref)]++
	}
	for _, modifier := range children(query, "modifiers") {
		for _, order := range children(modifier, "orders") {
			uses[firstName(child(order, "expression"))]--
		}
	}
	for _, group := range children(query, "group_expressions") {
		uses[firstName(group)]--
	}
	return slices.DeleteFunc(children(query, "select_list"), func(item node) bool {
		return uses[alias(item)] <= 0 || len(t.calls(item)) == 0
	})
}

// windowKeys returns what the windows of a query partition and sort by, where
// that calls a UDF.
func (t *tree) windowKeys(query node) (keys []node) {
	walk(clauses(query), func(n node) bool {
		if n["class"] == "WINDOW" {
			keys = append(keys, children(n, "partitions")...)
			for _, order := range append(children(n, "orders"), children(n, "arg_orders")...) {
				keys = append(keys, child(order, "expression"))
			}
		}
		return n["class"] != "SUBQUERY"
	})
	return slices.DeleteFunc(keys, func(key node) bool { return len(t.calls(key)) == 0 })
}
