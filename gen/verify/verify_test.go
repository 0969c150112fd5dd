package verify

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/gen/gentest"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

const zone = "Europe/Paris"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func project(t *testing.T, config string) (*gentest.Module, Options) {
	module := gentest.Empty(t)
	module.Write("udfs.json", config)
	return module, Options{Options: module.Options(), Answers: filepath.Join(module.Dir, DefaultAnswers), Seed: 1, Log: io.Discard}
}

// expect runs verify, and looks for each part in its report or its error.
func expect(t *testing.T, opts Options, success bool, parts ...string) {
	t.Helper()
	var out strings.Builder
	err := Run(t.Context(), opts, &out)
	if err != nil {
		out.WriteString(err.Error())
	}
	for _, part := range parts {
		if !strings.Contains(out.String(), part) || (err == nil) != success {
			t.Fatalf("want %q and success %t, got:\n%s", part, success, &out)
		}
	}
}

// TestReplay uses answers that "udfgen verify --time-zone Europe/Paris --random 5 --record" wrote.
func TestReplay(t *testing.T) {
	config, answers := read(t, "testdata/udfs.json"), read(t, "testdata/"+DefaultAnswers)
	module, opts := project(t, config)
	t.Setenv("SPARK_HOME", t.TempDir())
	expect(t, opts, false, "install Apache Spark 4.1", "--record")

	// The zone is that of the generated package.
	module.GenerateIn(zone)
	module.Write(DefaultAnswers, answers)
	expect(t, opts, true, "8 UDFs: 5 agree, 0 disagree, 3 not compared",
		"pick: it is not deterministic", "native: it is written in Go", "viaGo: it calls native, which is written in Go")

	module.Write(DefaultAnswers, strings.Replace(answers, `{"value":"mixed"}`, `{"value":"Mixed"}`, 1))
	expect(t, opts, false, "FAIL  clean (", `input:  (s = " Mixed ")`, `spark:  "Mixed"`, `udfgen: "mixed"`)

	// A change to a helper makes its callers' answers stale, and no others.
	module.Write(DefaultAnswers, answers)
	module.Write("udfs.json", strings.Replace(config, `\"-\"`, `\"+\"`, 1))
	expect(t, opts, false, "STALE label", "4 agree")

	opts.TimeZone = "UTC"
	expect(t, opts, false, "STALE clock")

	opts.Record, opts.Answers = true, opts.Configs[0]
	expect(t, opts, false, "will not replace")
}

// TestInputs checks, for every type, that rows survive their encoding and that
// shrinking ends.
func TestInputs(t *testing.T) {
	var types []udf.Type
	for kind := udf.KindString; kind < udf.KindSeq; kind++ {
		scalar := &udf.Type{Kind: kind}
		seq := &udf.Type{Kind: udf.KindSeq, Elem: scalar}
		types = append(types, *scalar, *seq, udf.Type{Kind: udf.KindMap, Key: scalar, Elem: seq})
	}
	for _, typ := range types {
		params := []udf.Type{typ}
		rows := newSource(1, "f", `"x" 127 2.5`).rows(params, nil, 50)
		again := newSource(1, "f", `"x" 127 2.5`).rows(params, nil, 50)
		for i, row := range rows {
			text := value.RowJSON(params, row)
			back, err := value.ParseRow(params, text, time.UTC)
			if err != nil || !value.Equal(back[0], row[0], 0) || !value.Equal(again[i][0], row[0], 0) {
				t.Fatalf("%s: %s came back as %v, %v", typ, text, back, err)
			}
		}
		for row := rows[len(rows)-1]; size(row...) > 0; {
			row = slices.MinFunc(smallerRows(params, row), func(a, b []value.Value) int { return cmp.Compare(size(a...), size(b...)) })
		}
	}
}

func TestSampleColumns(t *testing.T) {
	s := parseSample(`{"id":1,"URL":"a","day":"2024-01-02"}` + "\n" + `{"id":2,"URL":null,"day":"2024-01-03"}`)
	text, day, flag := udf.Type{Kind: udf.KindString}, udf.Type{Kind: udf.KindDate}, udf.Type{Kind: udf.KindBoolean}
	for want, c := range map[string]struct {
		names []string
		types []udf.Type
	}{
		`["a","2024-01-02"][null,"2024-01-03"]`:             {[]string{"url", "d"}, []udf.Type{text, day}},
		`["1"]["2"]["a"][null]["2024-01-02"]["2024-01-03"]`: {[]string{"s"}, []udf.Type{text}},
		``: {[]string{"b"}, []udf.Type{flag}},
	} {
		got := ""
		for _, row := range s.rows(c.names, c.types, time.UTC) {
			got += string(value.RowJSON(c.types, row))
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", c.names, got, want)
		}
	}
}
