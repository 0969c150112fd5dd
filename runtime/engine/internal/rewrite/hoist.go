package rewrite

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
)

// hoistAll hoists in every query under value; ctes are those in scope.
func (t *tree) hoistAll(value any, ctes []any) {
	walk(value, func(n node) bool {
		if n["cte_map"] == nil {
			return true
		}
		scope := slices.Clip(ctes)
		for _, cte := range list(child(n, "cte_map"), "map") {
			t.hoistAll(cte, scope)
			scope = append(scope, cte)
		}
		for key, field := range n {
			if key != "cte_map" {
				t.hoistAll(field, scope)
			}
		}
		if n["type"] == "SELECT_NODE" {
			t.hoist(n, scope)
		}
		return false
	})
}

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

// hoister turns
//
//	SELECT f(x) AS y, y + 1 FROM t WHERE x > 0 AND y > 0
//
// into
//
//	SELECT v AS y, y + 1 FROM (SELECT *, f(x) AS v FROM (FROM t WHERE x > 0) t) t WHERE y > 0
type hoister struct {
	*tree
	query   node
	aliases map[string]node // the select items that no column of FROM hides
	name    string          // of the one relation in FROM
	added   []any           // the columns made here, which a star must leave out
}

func (t *tree) hoist(query node, ctes []any) {
	moving := append(t.reusedItems(query), t.windowKeys(query)...)
	if len(moving) == 0 || query["sample"] != nil { // A sample comes before WHERE, which would move.
		return
	}
	h := &hoister{tree: t, query: query}
	if !h.findAliases(ctes) {
		return
	}
	moving = slices.DeleteFunc(moving, func(expr node) bool {
		return alias(expr) != "" && h.aliases[alias(expr)] == nil ||
			has(expr, ofClass("WINDOW")) || has(expr, ofClass("SUBQUERY"))
	})
	if len(moving) == 0 || !h.enclose() {
		return
	}
	moved := map[string]string{}
	for _, expr := range moving {
		h.expandAliases(expr)
		// Each use of a named window has a copy of its keys, with one location.
		identity := fmt.Sprint(expr)
		if moved[identity] == "" {
			moved[identity] = h.newColumn()
			h.wrap(t.build("SELECT *, $1 AS "+moved[identity], maps.Clone(expr)))
		}
		replace(expr, columnRef(moved[identity]))
	}
	walk(query["select_list"], func(n node) bool {
		if n["class"] == "STAR" {
			n["exclude_list"] = append(list(n, "exclude_list"), h.added...)
		}
		return n["class"] != "SUBQUERY"
	})
}

// findAliases reports whether it is clear what each name in the query means.
func (h *hoister) findAliases(ctes []any) bool {
	h.aliases = map[string]node{}
	for _, item := range children(h.query, "select_list") {
		if alias(item) != "" {
			h.aliases[alias(item)] = item
		}
	}
	if child(h.query, "from_table")["type"] == "EMPTY" {
		name := h.newColumn()
		h.query["from_table"] = h.build("FROM (SELECT 1 AS " + name + ")")["from_table"]
		return true
	}
	probe := h.build("SELECT *")
	probe["from_table"], probe["cte_map"] = h.query["from_table"], node{"map": append([]any{}, ctes...)}
	columns, err := h.parser.Columns(h.print(probe))
	counts := map[string]int{}
	for _, column := range columns {
		delete(h.aliases, strings.ToLower(column))
		counts[strings.ToLower(column)]++
	}
	// In a subquery, an ambiguous name would quietly mean the first column.
	ambiguous := func(n node) bool { return counts[firstName(n)] > 1 }
	return err == nil && !has(clauses(h.query), ambiguous)
}

func (h *hoister) newColumn() string {
	h.generated++
	name := "__value_" + strconv.Itoa(h.generated)
	h.added = append(h.added, name)
	return name
}

func (h *hoister) usesAlias(n node) bool { return h.aliases[firstName(n)] != nil }

// expandAliases spells out the aliases in expr, which a subquery cannot see.
func (h *hoister) expandAliases(expr node) {
	for range len(h.aliases) { // Aliases that refer to each other must not loop.
		for _, ref := range find(expr, h.usesAlias) {
			if len(list(ref, "column_names")) == 1 {
				replace(ref, clone(h.aliases[firstName(ref)]))
			}
		}
	}
}

// enclose moves FROM into a subquery, with the conditions that guard the calls.
func (h *hoister) enclose() bool {
	relations := relationNames(child(h.query, "from_table"))
	qualified := func(n node) bool {
		return len(list(n, "column_names")) > 1 && slices.Contains(relations, firstName(n))
	}
	joined := child(h.query, "from_table")["type"] == "JOIN"
	if joined && has(clauses(h.query), func(n node) bool {
		return text(n, "relation_name") != "" || n["class"] == "SUBQUERY" && has(n, qualified)
	}) {
		return false
	}
	inner := h.build("SELECT *")
	h.moveGuards(inner)
	if joined { // The relations' names end at the subquery, so it passes their columns on.
		h.exportColumns(inner, qualified)
	} else {
		h.name = relations[0]
	}
	h.wrap(inner)
	return true
}

func (h *hoister) moveGuards(inner node) {
	where := child(h.query, "where_clause")
	if where == nil {
		return
	}
	conditions := []node{where}
	if where["type"] == "CONJUNCTION_AND" {
		conditions = children(where, "children")
	}
	h.query["where_clause"] = nil
	for _, condition := range conditions {
		target := inner
		if has(condition, h.usesAlias) {
			target = h.query
		}
		if earlier := child(target, "where_clause"); earlier != nil {
			condition = h.expression("$1 AND $2", earlier, condition)
		}
		target["where_clause"] = condition
	}
}

func (h *hoister) exportColumns(inner node, qualified func(node) bool) {
	for _, item := range children(h.query, "select_list") {
		if parts := list(item, "column_names"); qualified(item) && item["alias"] == "" {
			item["alias"] = parts[len(parts)-1]
		}
	}
	exported := map[string]string{}
	for _, ref := range find(clauses(h.query), qualified) {
		key := strings.ToLower(fmt.Sprintf("%q", ref["column_names"]))
		if exported[key] == "" {
			exported[key] = h.newColumn()
			column := maps.Clone(ref)
			column["alias"] = exported[key]
			inner["select_list"] = append(list(inner, "select_list"), column)
		}
		replace(ref, columnRef(exported[key]))
	}
}

// wrap puts inner between the query and its FROM.
func (h *hoister) wrap(inner node) {
	inner["from_table"] = h.query["from_table"]
	from := child(h.build("FROM (SELECT 1) AS "+sqltext.Quote(cmp.Or(h.name, "hoisted"))), "from_table")
	child(from, "subquery")["node"] = inner
	h.query["from_table"] = from
}

func relationNames(from node) []string {
	if from["type"] == "JOIN" {
		return append(relationNames(child(from, "left")), relationNames(child(from, "right"))...)
	}
	return []string{strings.ToLower(cmp.Or(text(from, "alias"), text(from, "table_name"), text(child(from, "function"), "function_name")))}
}
