package gen_test

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/gentest"
)

// scalars has the ten types, each with a value that only it can hold.
var scalars = []struct{ scala, goType, json string }{
	{"String", "string", `"héllo, a string of some length"`},
	{"Int", "int32", `-2147483648`},
	{"Boolean", "bool", `true`},
	{"Byte", "int8", `-128`},
	{"Short", "int16", `32767`},
	{"Long", "int64", `9223372036854775807`},
	{"Float", "float32", `1.1`},
	{"Double", "float64", `1e300`},
	{"java.sql.Date", "udf.Date", `"1969-12-31"`},
	{"java.sql.Timestamp", "udf.Timestamp", `"2024-02-29T12:00:00.123456Z"`},
}

// entry spells an entry whose examples are pairs of arguments and a result.
func entry(name, fun string, examples ...string) string {
	var rows []string
	for pair := range slices.Chunk(examples, 2) {
		rows = append(rows, fmt.Sprintf(`{"args": [%s], "want": %s}`, pair[0], pair[1]))
	}
	return fmt.Sprintf(`{"name": %s, "fun": %s, "examples": [%s]}`, quote(name), quote(fun), strings.Join(rows, ", "))
}

func quote(s string) string {
	quoted, _ := json.Marshal(s)
	return string(quoted)
}

// runExamples generates entries, and requires that each one's test passes.
func runExamples(t *testing.T, m *gentest.Module, entries []string) {
	t.Helper()
	m.Write(gen.DefaultConfig, "["+strings.Join(entries, ",\n")+"]")
	assertFormatted(t, m.GenerateIn("Asia/Tokyo"))
	args := []string{"test", "-v", "./generated"}
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if passed := strings.Count(m.Go(args...), "Examples ("); passed != len(entries) {
		t.Errorf("%d of %d tests ran", passed, len(entries))
	}
}

// arities has a function of each arity. Each returns its last argument, and
// those of ten parameters put every type in every position.
func arities(spell func(params []int) string) (entries []string) {
	for n := 1; n < 20; n++ {
		var params []int
		var args []string
		for i := range min(n, 10) {
			params = append(params, (n+i)%10)
			args = append(args, scalars[(n+i)%10].json)
		}
		last := len(args) - 1
		entries = append(entries, entry(fmt.Sprint("arity", n), spell(params),
			strings.Join(args, ", "), args[last], strings.Join(append(args[:last:last], "null"), ", "), "null"))
	}
	return entries
}

func TestEveryGoSignature(t *testing.T) {
	entries := arities(func(params []int) string {
		var list []string
		for i, p := range params {
			list = append(list, fmt.Sprintf("p%d %s", i, scalars[p].goType))
		}
		last := len(params) - 1
		return fmt.Sprintf("func(%s) %s { return p%d }", strings.Join(list, ", "), scalars[params[last]].goType, last)
	})
	forms := [][2]string{
		{"udf.Null[T]", "V"}, {"*T", "V"}, {"[]T", "[V, V]"}, {"[]udf.Null[T]", "[null, V]"}, {"[]*T", "[V, null]"},
		{"udf.Null[[]T]", "[V]"}, {"map[string]T", `{"k": V}`}, {"map[T][][]*T", "[[V, [[], [null, V]]]]"},
	}
	values := map[string]string{"int": "-5000000000", "time.Time": `"2020-01-01 00:00:00"`}
	for _, s := range scalars {
		values[s.goType] = s.json
	}
	for goType, v := range values {
		for i, form := range forms {
			typ, arg := strings.ReplaceAll(form[0], "T", goType), strings.ReplaceAll(form[1], "V", v)
			entries = append(entries, entry(fmt.Sprint(goType, " form ", i), "func(x "+typ+") "+typ+" { return x }", arg, arg, "null", "null"))
		}
	}
	entries = append(entries,
		entry("arity0", `func() (string, error) { return "x", nil }`, ``, `"x"`),
		entry("join", `func(sep string, parts ...string) string { return strings.Join(parts, sep) }`,
			`"-"`, `""`, `"-", "a"`, `"a"`, `"-", "a", "b"`, `"a-b"`, `"-", ["a", "b"]`, `"a-b"`),
		entry("count", `func(days ...*time.Time) (int, error) { return len(days), nil }`, `null, "2020-01-01"`, `2`),
		entry("orZero", `func(_ udf.Null[string], x udf.Null[int32]) int32 { return x.Or(0) }`, `null, null`, `0`),
		entry("hour", `func(t time.Time) int { return t.Hour() }`, `"2020-01-01T00:00:00Z"`, `9`),
		entry("callsOthers", `func(n int) string { if n == 0 { return Join("+", "a", "b") }; return CallsOthers(n - 1) }`, `2`, `"a+b"`),
		entry("add", `func(out udf.Column[udf.Null[int64]], x udf.Column[int32], y udf.Column[*int]) error {
			for i := range out { if y[i] != nil { out[i] = udf.Some(int64(x[i]) + int64(*y[i])) } }
			return nil }`, `1, 2`, `3`, `1, null`, `null`, `null, 2`, `null`),
		`{"name": "atoi", "ref": "strconv.Atoi", "onError": "null", "examples": [{"args": ["7"], "want": 7}, {"args": ["x"], "want": null}]}`,
		`{"name": "base", "ref": "path.Base", "examples": [{"args": ["a/b"], "want": "b"}]}`,
		`{"name": "half", "helper": true, "fun": "func(x float64) float64 { return x / 2 }", "examples": [{"args": [1], "want": 0.5}]}`,
	)
	runExamples(t, gentest.Empty(t), entries)
}

// awkward has names and texts that mean something in Go, in a file name or to gofmt.
var awkward = []string{
	"func", "type", "init", "main", "register", "UDFReg1", "udf", "time", "string", "test", "a_test", "is_windows", "_x", "2x",
	"+", "-", "名前", "ßeta", "p1_2", "p12", "con", "../up", "say \"hi\" `now` */ \\", "two\nlines", "x\uFEFF\r\u2028y",
	"one\n+build ignore\n//go:build ignore\ngo:generate false\n\n - a list\n\tcode\n# heading\n%d {{.}}",
}

func TestAwkwardNamesJustWork(t *testing.T) {
	var entries []string
	for _, name := range awkward {
		entries = append(entries, strings.Replace(
			entry(name, `func(batch, row, out, n, udf, err, len string) string { return batch + len }`,
				quote(name)+strings.Repeat(`, ""`, 6), quote(name)),
			"{", `{"doc": `+quote(name)+", ", 1))
	}
	m := gentest.Empty(t)
	m.Write("udf/udf.go", "package udf\n\ntype text = string\n\nfunc Twice(udf text) []text { return []text{udf, udf} }\n")
	m.Write("generated/mine.go", "package generated\n\nfunc Mine(x int) int { return Theirs(x) + 1 }\n")
	runExamples(t, m, append(entries,
		`{"name": "twice", "ref": "example.com/job/udf.Twice", "examples": [{"args": ["a"], "want": ["a", "a"]}]}`,
		`{"name": "own", "imports": ["import \"example.com/job/udf\"", "import str strings", "os"],
		  "fun": "func(s string) string { return str.Join(udf.Twice(s), \"\") } // twice", "examples": [{"args": ["a"], "want": "aa"}]}`,
		`{"name": "mine", "ref": "example.com/job/generated.Mine", "examples": [{"args": [1], "want": 3}]}`,
		entry("theirs", `func(x int) int { return 2 * x }`, `1`, `2`),
	))
}
