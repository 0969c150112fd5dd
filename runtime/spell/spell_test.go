package spell

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	candidates := []string{"name", "sql", "sqlFile", "targetType", "types", "ttl"}
	for word, want := range map[string]string{
		"nmame":                    "name",
		"SQL":                      "sql",
		"sql_file":                 "sqlFile",
		"target-type":              "targetType",
		"type":                     "types",
		"x":                        "",
		"":                         "",
		"schedule":                 "",
		strings.Repeat("n", 1<<20): "",
	} {
		if got := Nearest(word, candidates); got != want {
			t.Errorf("Nearest(%.20q) = %q, want %q", word, got, want)
		}
	}
}
