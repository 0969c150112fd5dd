package rewrite

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// callee returns the UDF that n calls, or nil. A name qualified by one of
// DuckDB's schemas means the built-in.
func (t *tree) callee(n node) *udf.Func {
	if n["class"] != "FUNCTION" || isBuiltInSchema(text(n, "schema")) {
		return nil
	}
	return t.UDFs[PublicText(strings.ToLower(text(n, "function_name")))]
}

func isBuiltInSchema(name string) bool {
	return slices.Contains([]string{"main", "system", "pg_catalog"}, strings.ToLower(name))
}

// calls returns the calls of UDFs under value, outer ones first.
func (t *tree) calls(value any) []node {
	var found []node
	walk(value, func(n node) bool {
		if n["type"] == "TABLE_FUNCTION" { // A UDF named range leaves FROM range(9) alone.
			found = append(found, t.calls(child(n, "function")["arguments"])...)
			return false
		}
		if t.callee(n) != nil {
			found = append(found, n)
		}
		return true
	})
	return found
}

func (t *tree) rename(call node, pure bool) {
	name := PrivateName(t.callee(call).Name, pure)
	call["function_name"] = name
	if path := list(child(call, "qualified_name"), "path"); len(path) > 0 {
		path[len(path)-1] = name
	}
}

func (t *tree) renameCalls() {
	for _, call := range t.calls(t.root) {
		t.rename(call, false)
	}
}

// foldFilters makes calls with constant arguments constants, by which DuckDB
// can skip files and row groups.
func (t *tree) foldFilters() {
	for _, query := range find(t.root, ofType("SELECT_NODE")) {
		for _, call := range t.calls(query["where_clause"]) {
			if t.constant(call) {
				t.rename(call, true)
			}
		}
	}
}

func (t *tree) constant(n node) bool {
	if f := t.callee(n); f != nil {
		return f.Deterministic && !slices.ContainsFunc(arguments(n), func(arg node) bool { return !t.constant(arg) })
	}
	return n["class"] == "CONSTANT" || n["class"] == "PARAMETER" || n["class"] == "CAST" && t.constant(child(n, "child"))
}

func arguments(call node) []node {
	var args []node
	for _, arg := range children(call, "arguments") {
		args = append(args, child(arg, "expression"))
	}
	return args
}

// allowTry makes the calls under TRY pure, as TRY demands. With fence, the TRY
// itself becomes volatile, so that it is neither copied nor shared.
func (t *tree) allowTry(fence bool) {
	var outermost []node
	walk(t.root, func(n node) bool {
		if n["type"] == "OPERATOR_TRY" && len(t.calls(n)) > 0 {
			outermost = append(outermost, n)
		}
		return n["type"] != "OPERATOR_TRY"
	})
	for _, try := range outermost {
		for _, call := range t.calls(try) {
			// Without a column among its arguments, a pure call is folded.
			if t.callee(call).Deterministic || fence && has(call, ofClass("COLUMN_REF")) {
				t.rename(call, true)
			}
		}
		if fence {
			replace(try, t.expression("CASE WHEN system.main.random() < 2 THEN $1 END", maps.Clone(try)))
		}
	}
}

// allowRepeats makes pure the deterministic calls that hoisting would move.
func (t *tree) allowRepeats() {
	for _, query := range find(t.root, ofType("SELECT_NODE")) {
		for _, expr := range append(t.reusedItems(query), t.windowKeys(query)...) {
			for _, call := range t.calls(expr) {
				t.rename(call, t.callee(call).Deterministic)
			}
		}
	}
}

// repeatingMacros are the scalar built-ins that expand to several copies of an argument.
var repeatingMacros = []string{
	"array_pop_back", "array_to_string", "array_to_string_comma_default", "map_contains_entry", "nullif", "split_part",
}

// bindOperands evaluates once what a macro or CASE x WHEN would copy. A lambda
// over a list of one is SQL's only way to name a value inside an expression.
func (t *tree) bindOperands() {
	for _, n := range slices.Backward(find(t.root, func(n node) bool { return n["class"] != nil })) {
		for _, copies := range t.copiedOperands(n) {
			if len(t.calls(copies[0])) == 0 || has(n, ofClass("SUBQUERY")) || has(n, ofClass("WINDOW")) {
				continue
			}
			// Equal expressions get equal names, so that GROUP BY still matches them.
			name := "__operand_" + strconv.Itoa(len(find(n, ofClass("LAMBDA"))))
			var operand node
			for _, c := range copies {
				operand = replace(c, columnRef(name))
			}
			replace(n, t.expression("system.main.list_transform([$1], lambda "+name+": $2)[1]", operand, maps.Clone(n)))
		}
	}
}

// copiedOperands returns, for each operand that n evaluates repeatedly, the
// places where it stands.
func (t *tree) copiedOperands(n node) (operands [][]node) {
	if n["class"] == "FUNCTION" && slices.Contains(repeatingMacros, strings.ToLower(text(n, "function_name"))) {
		for _, arg := range arguments(n) {
			operands = append(operands, []node{arg})
		}
		return operands
	}
	// The parser has already copied the x of CASE x WHEN, with its location.
	var copies []node
	for _, check := range children(n, "case_checks") {
		operand := child(child(check, "when_expr"), "left")
		if operand == nil || len(copies) > 0 && !reflect.DeepEqual(operand, copies[0]) {
			return nil
		}
		copies = append(copies, operand)
	}
	if len(copies) < 2 {
		return nil
	}
	return [][]node{copies}
}
