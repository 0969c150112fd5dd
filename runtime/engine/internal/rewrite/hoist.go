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

// hoister turns
//
//	SELECT f(x) AS y, y + 1 FROM t WHERE x > 0 AND y > 0
//
// into
//
//	SELECT v AS y, y + 1 FROM (SELECT *, f(x) AS v FROM (FROM t WHERE x > 0) t) t WHERE y > 0
//
// It leaves alone whatever would mean something else there.
type hoister struct {
	*tree
	query   node
	aliases map[string]node   // the select items that no column of FROM hides
	name    string            // of the one relation in FROM
	added   []any             // the columns made here, which a star must leave out
	moved   map[string]string // the column that holds each expression
}

func (t *tree) hoist(query node, ctes []any) {
	moving := append(t.reusedItems(query), t.windowKeys(query)...)
	// A sample comes before WHERE, which would move, and a pattern would match the new columns.
	if len(moving) == 0 || query["sample"] != nil || has(clauses(query), isColumnPattern) {
		return
	}
	h := &hoister{tree: t, query: query, moved: map[string]string{}}
	if !h.findAliases(ctes) {
		return
	}
	moving = slices.DeleteFunc(moving, func(expr node) bool {
		return alias(expr) != "" && h.aliases[alias(expr)] == nil || slices.ContainsFunc(h.withInputs(expr), h.mustStay)
	})
	if len(moving) == 0 || !h.enclose() {
		return
	}
	for _, expr := range moving {
		for _, part := range h.withInputs(expr) {
			h.move(part)
		}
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
	// In a subquery, an ambiguous name would quietly mean the first column, and a
	// relation's name would mean a row with the new columns.
	relations := relationNames(child(h.query, "from_table"))
	unclear := func(n node) bool {
		name := firstName(n)
		wholeRow := len(list(n, "column_names")) == 1 && counts[name] == 0 && !h.usesAlias(n) && slices.Contains(relations, name)
		return wholeRow || counts[name] > 1
	}
	return err == nil && !has(clauses(h.query), unclear)
}

func (h *hoister) newColumn() string {
	h.generated++
	name := "__value_" + strconv.Itoa(h.generated)
	h.added = append(h.added, name)
	return name
}

func (h *hoister) usesAlias(n node) bool { return h.aliases[firstName(n)] != nil }

// withInputs returns the select items whose aliases expr depends on, each after
// its own inputs, and then expr.
func (h *hoister) withInputs(expr node) (parts []node) {
	seen := map[string]bool{alias(expr): true}
	var visit func(node)
	visit = func(part node) {
		for _, ref := range find(part, h.usesAlias) {
			if name := firstName(ref); !seen[name] {
				seen[name] = true
				visit(h.aliases[name])
			}
		}
		parts = append(parts, part)
	}
	visit(expr)
	return parts
}

// mustStay reports whether expr means something else in a subquery.
func (h *hoister) mustStay(expr node) bool {
	groupsByAll := h.query["aggregate_handling"] == "FORCE_AGGREGATES"
	hidesAlias := func(n node) bool { return n["class"] == "LAMBDA" && has(n["lhs"], h.usesAlias) }
	switch all := clauses(h.query); {
	case has(expr, ofClass("WINDOW")), has(expr, ofClass("SUBQUERY")), has(expr, hidesAlias):
		return true
	case has(expr, makesRows): // Lists are unnested side by side, after groups and windows.
		return groupsByAll || len(find(all, makesRows)) > 1 || has(all, ofClass("WINDOW"))
	default: // A constant would become a key.
		return groupsByAll && !has(expr, ofClass("COLUMN_REF"))
	}
}

func makesRows(n node) bool {
	return slices.Contains([]string{"unnest", "unlist", "generate_subscripts", "regexp_split_to_table"}, strings.ToLower(text(n, "function_name")))
}

func isColumnPattern(n node) bool {
	return n["class"] == "STAR" && child(n, "expr")["class"] == "CONSTANT"
}

// move computes expr in a subquery. Its inputs have moved before it.
func (h *hoister) move(expr node) {
	if slices.Contains(h.added, any(firstName(expr))) {
		return
	}
	for _, ref := range find(expr, h.usesAlias) {
		if len(list(ref, "column_names")) == 1 {
			replace(ref, clone(h.aliases[firstName(ref)]))
		}
	}
	// Each use of a named window has a copy of its keys, with one location.
	identity := fmt.Sprint(expr)
	if h.moved[identity] == "" {
		h.moved[identity] = h.newColumn()
		h.wrap(h.build("SELECT *, $1 AS "+h.moved[identity], maps.Clone(expr)))
	}
	replace(expr, columnRef(h.moved[identity]))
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
