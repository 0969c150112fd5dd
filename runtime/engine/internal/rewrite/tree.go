package rewrite

import (
	"encoding/json"
	"errors"
	"maps"
	"strconv"
	"strings"
)

var errInterrupted = errors.New("the statement was interrupted")

// node is an object of DuckDB's syntax tree. It stays untyped, so that the
// fields we do not know go back unchanged.
type node = map[string]any

// tree is a query being rewritten. After the first error its methods do nothing
// that matters.
type tree struct {
	Statement
	parser    Parser
	root      node
	generated int // how many names have been made up
	err       error
}

func text(n node, key string) string {
	s, _ := n[key].(string)
	return s
}

func child(n node, key string) node {
	c, _ := n[key].(node)
	return c
}

func list(n node, key string) []any {
	items, _ := n[key].([]any)
	return items
}

func children(n node, key string) []node {
	var nodes []node
	for _, item := range list(n, key) {
		if c, ok := item.(node); ok {
			nodes = append(nodes, c)
		}
	}
	return nodes
}

// walk visits the nodes under value, parents first, and skips the children of a
// node for which visit returns false.
func walk(value any, visit func(node) bool) {
	switch v := value.(type) {
	case node:
		if visit(v) {
			for _, field := range v {
				walk(field, visit)
			}
		}
	case []any:
		for _, item := range v {
			walk(item, visit)
		}
	}
}

// find returns the nodes under value that match, parents first.
func find(value any, match func(node) bool) []node {
	var found []node
	walk(value, func(n node) bool {
		if match(n) {
			found = append(found, n)
		}
		return true
	})
	return found
}

func has(value any, match func(node) bool) bool { return len(find(value, match)) > 0 }

func ofClass(class string) func(node) bool {
	return func(n node) bool { return n["class"] == class }
}

func ofType(kind string) func(node) bool {
	return func(n node) bool { return n["type"] == kind }
}

func clone[T any](value T) T {
	var copied any = value
	switch v := copied.(type) {
	case node:
		fields := make(node, len(v))
		for key, field := range v {
			fields[key] = clone(field)
		}
		copied = fields
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = clone(item)
		}
		copied = items
	}
	result, _ := copied.(T)
	return result
}

// replace turns expression n into with, under n's alias, and returns what n was.
func replace(n, with node) (old node) {
	old = maps.Clone(n)
	clear(n)
	maps.Copy(n, with)
	n["alias"], old["alias"] = old["alias"], ""
	return old
}

func columnRef(name string) node {
	return node{"class": "COLUMN_REF", "type": "COLUMN_REF", "alias": "", "column_names": []any{name}}
}

// firstName returns, in lower case, the first part of a column's name.
func firstName(n node) string {
	if parts := list(n, "column_names"); n["class"] == "COLUMN_REF" && len(parts) > 0 {
		name, _ := parts[0].(string)
		return strings.ToLower(name)
	}
	return ""
}

// parse returns nil if DuckDB has no tree for sql.
func (t *tree) parse(sql string) node {
	source, err := t.parser.Parse(sql)
	if err != nil {
		return nil
	}
	var parsed struct{ Statements []struct{ Node node } }
	decoder := json.NewDecoder(strings.NewReader(source))
	decoder.UseNumber()
	if decoder.Decode(&parsed) != nil || len(parsed.Statements) != 1 {
		return nil
	}
	return parsed.Statements[0].Node
}

func (t *tree) print(query node) string {
	source, err := json.Marshal(node{"error": false, "statements": []any{node{"node": query}}})
	var sql string
	if err == nil {
		sql, err = t.parser.Print(string(source))
	}
	if t.err == nil {
		t.err = err
	}
	return sql
}

// build parses a query of our own, in which $1, $2 and so on stand for parts.
func (t *tree) build(template string, parts ...node) node {
	query := t.parse(template)
	if query == nil { // The statement was interrupted.
		t.err = errInterrupted
		return node{"select_list": []any{node{}}, "from_table": node{"subquery": node{}}}
	}
	for _, hole := range find(query, ofClass("PARAMETER")) {
		k, _ := strconv.Atoi(text(hole, "identifier"))
		replace(hole, parts[k-1])
	}
	return query
}

func (t *tree) expression(template string, parts ...node) node {
	return children(t.build("SELECT "+template, parts...), "select_list")[0]
}
