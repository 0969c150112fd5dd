package files

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// builtin calls one of DuckDB's functions, even if a UDF has taken its name.
func builtin(name string, args ...string) string {
	return "system.main." + name + "(" + strings.Join(args, ", ") + ")"
}

// union joins queries by column name, so that a column added over time is NULL in older files.
func union(queries []string) string {
	return "(" + strings.Join(queries, " UNION ALL BY NAME ") + ")"
}

var globEscaper = strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]")

// pathList spells paths for DuckDB, which takes each for a glob.
func pathList(paths []string) string {
	return stringList(mapSlice(paths, globEscaper.Replace))
}

func stringList(texts []string) string {
	return "[" + strings.Join(mapSlice(texts, engine.String), ", ") + "]"
}

func cast(value, sqlType string) string { return "CAST(" + value + " AS " + sqlType + ")" }

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

func mapSlice[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}
