package gen_test

import (
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

func TestEndlessRecursionFailsOnlyItsRow(t *testing.T) {
	m := gentest.Empty(t)
	m.Write("udfs.json", `[
{"name": "count", "onError": "null", "examples": [{"args": [90000], "want": 90000}, {"args": [-1], "want": null}],
 "fun": "func(depth int) int { if depth == 0 { return 0 }; return 1 + Count(depth-1) }"},
{"name": "last", "imports": ["out time"], "examples": [{"args": ["2020-01-01T00:00:00Z", 1, 2, 3], "want": 2023}],
 "fun": ["func(t out.Time, xs ...int) (n int, err error) { // A comment.",
         "if len(xs) == 1 { return t.Year() + xs[0], nil }", "return Last(", "t, xs[1:]...) }"]},
{"name": "gcd", "examples": [{"args": [12, 18], "want": 6}],
 "fun": ["func(a, b int) int {", "step := func() (int, int) { return b, a % b }", "if b == 0 { return a }", "return Gcd(step()) }"]},
{"name": "even", "onError": "null", "examples": [{"args": [90000, 0], "want": true}, {"args": [-1, 0], "want": null}],
 "fun": "func(n, _ int) bool { return n == 0 || Odd(Shadow(n)-2) }"},
{"name": "odd", "helper": true, "fun": "func(n int) bool { evenAtDepth := n != 0; return evenAtDepth && Even(n-1, 0) }"},
{"name": "forever", "onError": "null", "imports": ["out time"], "examples": [{"args": ["2020-01-01T00:00:00Z"], "want": null}],
 "fun": "func(out.Time) int { return Forever(out.Now()) }"},
{"name": "shadow", "examples": [{"args": [1], "want": 2}],
 "fun": "func(a int) int { Shadow := func(x int) int { return x + 1 }; return Shadow(a) }"}
]`)
	assertFormatted(t, m.Generate())
	m.Go("test", "./generated")
}
