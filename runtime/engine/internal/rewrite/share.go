package rewrite

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
)

func isCTE(n node) bool { return child(n, "value")["materialized"] != nil }

func cteName(cte node) string { return strings.ToLower(text(cte, "key")) }

// reads counts how often each table, view and CTE is read under value.
func reads(value any) map[string]int {
	counts := map[string]int{}
	for _, table := range find(value, ofType("BASE_TABLE")) {
		counts[strings.ToLower(text(table, "table_name"))]++
	}
	return counts
}

// shareViews puts a CTE in front of each view that is read more than once.
func (t *tree) shareViews() {
	counts := reads(t.root)
	for _, view := range t.Views {
		if counts[view] < 2 || has(t.root, func(n node) bool { return isCTE(n) && cteName(n) == view }) {
			continue
		}
		name := sqltext.Quote(view)
		cte := list(child(t.build("WITH "+name+" AS (FROM memory.main."+name+") SELECT 1"), "cte_map"), "map")
		t.root["cte_map"] = node{"map": append(cte, list(child(t.root, "cte_map"), "map")...)}
	}
}

// shareCTEs keeps DuckDB from copying a CTE that depends on a UDF. It would see
// a call in the CTE itself, but not one in what the CTE reads.
func (t *tree) shareCTEs() {
	ctes, counts := find(t.root, isCTE), reads(t.root)
	calling := slices.Clone(t.Views)
	for found := true; found; {
		found = false
		ctes = slices.DeleteFunc(ctes, func(cte node) bool {
			inside := reads(cte)
			if len(t.calls(cte)) == 0 && !slices.ContainsFunc(calling, func(name string) bool { return inside[name] > 0 }) {
				return false
			}
			name, body := cteName(cte), child(cte, "value")
			if counts[name]-inside[name] > 1 && body["materialized"] == "CTE_MATERIALIZE_DEFAULT" {
				body["materialized"] = "CTE_MATERIALIZE_ALWAYS"
			}
			calling, found = append(calling, name), true
			return true
		})
	}
}
