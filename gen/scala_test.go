package gen_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

func TestEveryScalaSignature(t *testing.T) {
	entries := arities(func(params []int) string {
		var list []string
		for i, p := range params {
			list = append(list, fmt.Sprintf("p%d: %s", i, scalars[p].scala))
		}
		return fmt.Sprintf("(%s) => p%d", strings.Join(list, ", "), len(params)-1)
	})
	forms := [][2]string{{"Seq[@]", "[#, #]"}, {"Array[@]", "[#]"}, {"Map[String, @]", `{"k": #}`}, {"Map[@, Seq[Seq[@]]]", "[[#, [[], null, [#]]]]"}}
	for _, s := range scalars {
		for i, form := range forms {
			typ, arg := strings.ReplaceAll(form[0], "@", s.scala), strings.ReplaceAll(form[1], "#", s.json)
			entries = append(entries, entry(fmt.Sprint(s.goType, " form ", i), "(x: "+typ+") => x", arg, arg, "null", "null"))
		}
		entries = append(entries, entry(s.goType+" option", "(x: "+s.scala+", keep: Boolean) => if (keep) Option(x) else None",
			s.json+", true", s.json, s.json+", false", "null", "null, true", "null"))
	}
	entries = append(entries,
		entry("arity0", `() => "x"`, ``, `"x"`),
		entry("boxed", `(x: java.lang.Integer) => if (x == null) -1 else x + 1`, `1`, `2`, `null`, `-1`),
		entry("length", `(s: String, t: String) => if (t == null) s.length else -1`, `"ab", null`, `2`, `null, null`, `null`),
		entry("join", `(sep: String, parts: String*) => parts.mkString(sep)`, `"-"`, `""`, `"-", "a", null`, `"a-null"`, `"-", ["a", "b"]`, `"a-b"`),
		entry("keywords", "(func: Int, range: Int, udf: Int, batch: Int, `a b`: Int) => func + range + udf + batch + `a b`", `1, 2, 3, 4, 5`, `15`),
		entry("time", `(t: java.sql.Timestamp) => t.toLocalDateTime.getHour`, `"2020-01-01T00:00:00Z"`, `9`),
		entry("half", `(s: String) => s.substring(0, 1)`, `"😀"`, `"?"`),
		`{"name": "divide", "fun": "(a: Int, b: Int) => a / b", "onError": "null", "examples": [{"args": [1, 0], "want": null}]}`,
		entry("goCallsScala", `func(a int32) (int32, error) { return Divide(a, 2) }`, `8`, `4`),
		entry("scalaCallsGo", `(a: Int) => goCallsScala(a) + 1`, `8`, `5`),
		`{"name": "double", "helper": true, "fun": "(x: Int) => 2 * x", "examples": [{"args": [2], "want": 4}]}`,
		`{"name": "declared", "types": "int, date, String", "targetType": "Seq[Int]", "examples": [{"args": [1, "2020-01-02", "a"], "want": [1, 2, 1]}],
		  "fun": "func(x int, day time.Time, rest ...string) []int { return []int{x, day.Day(), len(rest)} }"}`,
	)
	for i, name := range awkward {
		entries = append(entries, entry(fmt.Sprint(name, " x", i), "/* "+strings.ReplaceAll(name, "*/", "")+" */ (s: String) => s", quote(name), quote(name)))
	}
	runExamples(t, gentest.Empty(t), entries)
}
