package gen_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/gentest"
	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/runtime/jsonc"
)

func TestGeneratedIsCurrent(t *testing.T) {
	result, err := gen.Compile(gen.Options{Configs: []string{"../udfs.json"}, Out: "../generated"})
	if err != nil {
		t.Fatal(err)
	}
	if diff, err := result.Diff(); err != nil || diff != "" {
		t.Errorf("generated/ is stale; run go generate ./...\n%s%v", diff, err)
	}
}

func compile(t testing.TB, config string) (*gen.Result, error) {
	t.Helper()
	m := gentest.Empty(t)
	m.Write(gen.DefaultConfig, config)
	return gen.Compile(m.Options())
}

func files(t *testing.T, config string) map[string][]byte {
	t.Helper()
	result, err := compile(t, config)
	if err != nil {
		t.Fatal(err)
	}
	return result.Files
}

func assertFormatted(t *testing.T, result *gen.Result) {
	t.Helper()
	for name, source := range result.Files {
		if formatted, err := format.Source(source); err != nil || !bytes.Equal(formatted, source) {
			t.Errorf("gofmt changes %s; error %v", name, err)
		}
	}
}

func TestConfigsAsEditorsSaveThem(t *testing.T) {
	clean := `[
{"name": "é", "fun": ["func(s string) string {", "return s }"]},
{"name": "b", "fun": "func() bool { return true }", "onError": "null"}
]`
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := files(t, clean)
	for name, variant := range map[string]string{
		"BOM":             "\uFEFF" + clean,
		"UTF-16":          string(wide),
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"comments":        strings.NewReplacer("\n", " // a \"note\"\n", `"fun"`, `/* x */ "fun"`).Replace(clean),
		"trailing commas": strings.NewReplacer(`"]`, `",]`, "}\n]", ",},\n]").Replace(clean),
		"letter case":     strings.Replace(clean, `"null"`, `"NULL"`, 1),
	} {
		if !maps.EqualFunc(files(t, variant), want, bytes.Equal) {
			t.Errorf("%s changes the output", name)
		}
	}
}

func manyEntries(n int, fun string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = fmt.Sprintf(`{"name": "f%d", "fun": %q}`, i, strings.ReplaceAll(fun, "#", fmt.Sprint(i)))
	}
	return "[\n" + strings.Join(entries, ",\n") + "\n]"
}

func TestAnEditGivesASmallDiff(t *testing.T) {
	config := manyEntries(50, "func(x int) int { return x + # }")
	m := gentest.New(t, config)
	m.Write(gen.DefaultConfig, strings.Replace(config, `"func(x int) int { return x + 3 }"`, "[\n\"func(x int) int {\",\n\"return -x }\"]", 1))
	result, err := gen.Compile(m.Options())
	if err != nil {
		t.Fatal(err)
	}
	diff, err := result.Diff()
	if changed := strings.Count(diff, "\n-"); err != nil || changed == 0 || changed > 5 {
		t.Errorf("error %v, diff:\n%s", err, diff)
	}
}

func TestHashCoversHelpers(t *testing.T) {
	config := `[{"name": "rate", "helper": true, "fun": "2"}, {"name": "scale", "fun": "(x: Int) => rate * x"}]`
	m := gentest.Empty(t)
	m.Write("main.go", `package main

import (
	"fmt"

	"example.com/job/generated"
	"github.com/udfgen/udfgen/runtime/udf"
)

func main() {
	r, _ := udf.NewRegistry(generated.Register)
	fmt.Print(r.Hash())
}`)
	hash := func(config string) string {
		m.Write("udfs.json", config)
		m.Generate()
		return m.Run()
	}
	if before := hash(config); before == hash(strings.Replace(config, `"2"`, `"3"`, 1)) {
		t.Errorf("the hash stays %s when a helper changes", before)
	}
}

func TestLimits(t *testing.T) {
	entry := func(fun string) string { return `[{"name": "f", "fun": "` + fun + `"}]` }
	brackets := func(n int) string { return strings.Repeat("(", n) + "1" + strings.Repeat(")", n) }
	for _, c := range []struct{ config, want string }{
		{entry("() => " + brackets(50_000)), "longer than the limit of 64 KiB"},
		{entry("func() int { return " + brackets(30_000) + " }"), "deeper than the limit of 500"},
		{entry("func() int { return 1" + strings.Repeat("+1", 30_000) + " }"), "deeper than the limit of 500"},
		{entry("func(a, b, c, d, e, f, g, h, i, j, k int) int { return a }"), "11 parameters, and the limit is 10"},
		{entry("() => " + brackets(30_000)), "nest more than 200 deep"},
		{entry("() => " + strings.Repeat("x", 60_000)), "unknown name"},
		{entry("(a: Int) => Some(a)" + strings.Repeat(".map(a => (a, a))", 40) + ".toString"), "more than 200 parts"},
		{entry("(s: String) => " + strings.Repeat("try s.toInt finally { ", 40) + "1" + strings.Repeat("}", 40)), "nest more than 5 deep"},
		{`[{"name": "f ", "fun": "() => 1"}]`, "ends with a space"},
		{strings.Repeat("[", 50_000), "deeper than the limit of 64"},
		{"[" + strings.Repeat(" ", jsonc.MaxSize) + "]", "larger than the limit of 8 MiB"},
		{manyEntries(config.MaxEntries+1, "() => 1"), "more UDFs than the limit of 20000"},
		{`[{"name": "` + strings.Repeat("n", 129) + `", "fun": "() => 1"}]`, "limit of 128 characters"},
	} {
		if _, err := compile(t, c.config); err == nil || !strings.Contains(err.Error(), c.want) || len(err.Error()) > 800 {
			t.Errorf("got %.1000v, want a short %q", err, c.want)
		}
	}
}

func TestNestedHandlersGiveCodeOfLinearSize(t *testing.T) {
	for _, handler := range []string{"finally { s.toLong }", "catch { case _: NumberFormatException => s.toInt }"} {
		fun := "(s: String) => " + strings.Repeat("try { ", 12) + "s.toInt" + strings.Repeat("} "+handler, 12)
		if size := len(files(t, manyEntries(1, fun))["f0_udf.go"]); size == 0 || size > 20_000 {
			t.Errorf("%s nested 12 deep gives %d bytes", handler, size)
		}
	}
}

func TestSchemaAgreesWithTheReader(t *testing.T) {
	const path = "../docs/udfs.schema.json"
	schema, err := jsonschema.NewCompiler().Compile(path)
	if err != nil {
		t.Fatal(err)
	}
	if keys := slices.Sorted(maps.Keys(schema.Items2020.Properties)); !slices.Equal(keys, slices.Sorted(slices.Values(config.Keys))) {
		t.Errorf("the schema has the keys %v, and the reader %v", keys, config.Keys)
	}
	root, err := os.ReadFile("../udfs.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		string(root), `[]`, `{}`, `[1]`, `[{"name": "f"}]`, `[{"fun": "x"}]`, `[{"name": " ", "fun": "x"}]`,
		`[{"name": "f", "fun": "x", "ref": "y"}]`, `[{"name": "f", "ref": "x", "helper": true, "imports": "a", "doc": ["b"]}]`,
		`[{"name": "f", "fun": "x", "onError": "skip"}]`, `[{"name": "f", "fun": "x", "onError": "null"}]`,
		`[{"name": "f", "fun": [1]}]`, `[{"name": "f", "fun": "x", "func": "x"}]`,
		`[{"name": "f", "fun": "x", "examples": [{"args": []}]}]`, `[{"name": "f", "fun": "x", "examples": [{"args": [], "want": null}]}]`,
	} {
		m := gentest.Empty(t)
		m.Write(gen.DefaultConfig, text)
		_, faults, _ := config.Load(m.Options().Configs)
		doc, _ := jsonc.Parse("", []byte(text))
		var instance any
		if err := json.Unmarshal([]byte(doc.Root.Raw), &instance); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(instance); (err == nil) != (len(faults) == 0) {
			t.Errorf("%s: the schema says %v, and the reader %v", text, err, faults.Err())
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	for language, fun := range map[string]string{
		"Scala": `(s: String, n: Int) => if (s.length > n) s.trim.toLowerCase + # else s`,
		"Go":    `func(s string, n int) string { return strings.Repeat(s, n+#) }`,
	} {
		for _, n := range []int{1000, 10_000} {
			b.Run(fmt.Sprint(language, "/", n), func(b *testing.B) {
				m := gentest.Empty(b)
				m.Write(gen.DefaultConfig, manyEntries(n, fun))
				for b.Loop() {
					if _, err := gen.Compile(m.Options()); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
