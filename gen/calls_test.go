package gen_test

import (
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

func TestScalaCallsOtherEntries(t *testing.T) {
	const helpers = `
		{"name": "total", "helper": true, "fun": "func(m map[string]int) int { return m[\"a\"] + len(m) }"},
		{"name": "counts", "helper": true, "fun": "func(words []string) map[string]int { return map[string]int{words[0]: len(words)} }"},
		{"name": "orNil", "helper": true, "fun": "func(s *string) *int32 { if s == nil { return nil }; return new(int32(len(*s))) }"},
		{"name": "nextDay", "helper": true, "fun": "func(at time.Time) time.Time { return at.AddDate(0, 0, 1) }"},
		{"name": "joined", "helper": true, "fun": "func(sep string, parts ...string) string { return strings.Join(parts, sep) }"},
		{"name": "atoi", "helper": true, "ref": "strconv.Atoi"},
		{"name": "factorial", "helper": true, "fun": "def factorial(n: Int): Long = if (n < 2) 1 else n * factorial(n - 1)"},
		{"name": "Limit", "helper": true, "fun": "val Limit = 3"},`
	runExamples(t, gentest.Empty(t), []string{
		helpers + `{"name": "depth", "targetType": "Int", "fun": "(n: Int) => if (n == 0) 0 else 1 + depth(n / 2)", "examples": [{"args": [9], "want": 4}]}`,
		entry("withMap", `(m: Map[String, Int]) => total(m)`, `{"a": 5, "b": 1}`, `7`, `null`, `null`),
		entry("givesMap", `(s: String) => counts(s.split(","))`, `"x,y"`, `{"x": 2}`),
		entry("withPointer", `(s: String) => orNil(s) == null`, `"ab"`, `false`, `null`, `true`),
		entry("withTime", `(at: Timestamp) => nextDay(at)`, `"2020-01-31T00:00:00Z"`, `"2020-02-01T00:00:00Z"`),
		entry("withVariadic", `(s: String) => joined("-", s, "z") + joined("+", s.split(","): _*) + joined("?")`, `"a,b"`, `"a,b-za+b"`),
		entry("catchesGo", `(s: String) => scala.util.Try(atoi(s)).getOrElse(-1L)`, `"12"`, `12`, `"x"`, `-1`),
		entry("usesDefs", `(n: Int) => factorial(n min Limit)`, `9`, `6`),
	})
}

func TestNoHandlerHidesWhatCannotBeMatched(t *testing.T) {
	runExamples(t, gentest.Empty(t), []string{
		`{"name": "first", "onError": "null", "fun": "(pattern: String) => try \"a,b\".split(pattern).head catch { case _: Throwable => \"caught\" }",
		  "examples": [{"args": [","], "want": "a"}, {"args": ["("], "want": "caught"}, {"args": ["\\X"], "want": null}]}`,
	})
}
