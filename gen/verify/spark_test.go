//go:build spark

package verify

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAgainstSpark(t *testing.T) {
	// The first of these only claims to be deterministic, so it truly disagrees.
	const more = `[
		{"name": "liar", "deterministic": true, "fun": "(s: String, n: Int) => if (s.contains(\"b\") && n > 100) math.random() else 0.0"},
		{"name": "sum", "fun": "(m: Map[String, Int]) => m.values.sum"},
		{"name": "costly", "fun": "(n: Int) => Array.fill(n)(1L).length"},
	`
	module, opts := project(t, strings.Replace(read(t, "testdata/udfs.json"), "[", more, 1))
	module.Write("sample.csv", "s;n\nonly in the sample;4711\n")
	opts.TimeZone, opts.Random, opts.Record, opts.Sample = zone, 100, true, filepath.Join(module.Dir, "sample.csv")
	report := []string{"FAIL  liar", `input:  (s = "b", n = 101)`, "more left out: Spark ran out of memory", "11 UDFs: 7 agree, 1 disagree, 3 not compared"}
	expect(t, opts, false, report...)

	answers := read(t, opts.Answers)
	for _, want := range []string{`["only in the sample",4711]`, `"1970-01-01 01:00:00.000001"`} {
		if !strings.Contains(answers, want) {
			t.Errorf("the answers lack %s", want)
		}
	}
	opts.Record, opts.Replay, opts.Sample = false, true, ""
	expect(t, opts, false, report...)
}
