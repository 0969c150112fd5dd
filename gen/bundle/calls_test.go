//go:build spark

package bundle

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

func (f *fixture) testCalls(t *testing.T) {
	const table = ` from values (' 1', 1), ('x', 2), (null, 3) t(s, n)`
	for query, want := range map[string]string{
		`select answer(), glue('-'), glue('-', 'a', 1, 2.5), glue('-', array('a', 'b')), half(5), half(2.5), REVERSE(123) as r`: `{"answer()":42,"glue(-)":"","glue(-, a, 1, 2.5)":"a-1-2.5","glue(-, array(a, b))":"a-b","half(5)":2.5,"half(2.5)":1.25,"r":"321"}`,

		`select nest('k', date'2024-02-29', timestamp'2024-02-29 12:00:00.000001') as m`: `{"m":{"k":["2024-02-29T12:00:00.000001Z",null],"2024-02-29":[]}}`,

		`select glue('-', filter(array('a'), x -> false)) as empty`: `{"empty":""}`,

		`select count(distinct id) as n from (select uuid() as id from range(0, 30000, 1, 2)) where length(id) = 36`:    `{"n":30000}`,
		`select sum(case when s <> 'x' then half(toInt(reverse(s))) end) as guarded, count(lenientInt(s)) as n` + table: `{"guarded":0.5,"n":0}`,
		`select half(n % 2) as h, toInt(max(n)) as top` + table + ` group by half(n % 2) having half(n % 2) > 0`:        `{"h":0.5,"top":3}`,
	} {
		if got := f.call(t, "sql", query); got != want {
			t.Errorf("%s\n got %s\nwant %s", query, got, want)
		}
	}
	for query, want := range map[string]string{
		`select half(toInt(s))` + table: `udf "toInt" (udfs.json:2) failed for s = "x": java.lang.NumberFormatException`,
		`select explodes('short')`:      `udf "explodes" (udfs.json:7) failed for s = "short": panic: runtime error: index out of range`,
		`select half(1, 2)`:             "`half` requires 1 parameters",
		`select half(array(1))`:         `requires the "DOUBLE" type`,
	} {
		_, exception := f.try(t, "sql", query)
		contains(t, exception, want)
	}

	const largeTypes = `lambda on: spark.conf.set("spark.sql.execution.arrow.useLargeVarTypes", on)`
	f.call(t, largeTypes, "true")
	contains(t, f.call(t, "sql", `select glue('-', array('a', 'b')) as g, half(toInt('7')) as h, glue('-', filter(array('a'), x -> false)) as e`), `{"g":"a-b","h":3.5,"e":""}`)
	f.call(t, largeTypes, "false")

	frame := `lambda: rows(spark.range(7, 8).select(udfs.half("id").alias("h"), udfs["Answer"]().alias("a")))`
	contains(t, f.call(t, frame), `{"h":3.5,"a":42}`)
	contains(t, f.call(t, `lambda: udfs.nulled()`), `'lenientInt': 3`)
	// An executor's copy of the package is the one that was shipped.
	contains(t, f.call(t, `lambda: spark.sparkContext.parallelize([0], 1).map(lambda _: __import__("udfgen_udfs").__file__).first()`), ".zip/udfgen_udfs/")

	// 300 MB pass through one worker each way, and it keeps none of them.
	pages := f.call(t, "sql", `select max(p) - min(p) as growth from (select cast(residentPages(glue('', repeat('x', 300), id)) as long) as p
		from range(0, 1000000, 1, 1))`)
	if growth := gjson.Get(pages, "growth"); runtime.GOOS == "linux" && (!growth.Exists() || growth.Int()*int64(os.Getpagesize()) > 150<<20) {
		t.Errorf("the worker grew by %s pages", pages)
	}
}

// testConformance runs every row that has a value and, since a failure ends its
// query, one row for each class of exception.
func (f *fixture) testConformance(t *testing.T) {
	if len(f.cases) < 200 {
		t.Errorf("only %d cases were accepted", len(f.cases))
	}
	var subjects []*conformance.Subject
	thrown := map[string]bool{"SparkRuntimeException": true}
	for _, item := range f.cases {
		s := item.Subject
		if values := s.Select(func(o conformance.Outcome) bool { return o.Value != nil }); len(values.Rows) > 0 {
			subjects = append(subjects, values)
		}
		if failing := s.Select(func(o conformance.Outcome) bool { return o.Error != "" && !thrown[o.Error] }); len(failing.Rows) > 0 {
			thrown[failing.Want[0].Error], failing.Rows = true, failing.Rows[:1]
			_, exception := f.try(t, "sql", callsQuery(t, []*conformance.Subject{failing}))
			contains(t, exception, strconv.Quote(s.UDF), failing.Want[0].Error)
		}
	}
	slices.SortStableFunc(subjects, func(a, b *conformance.Subject) int { return len(a.Rows) - len(b.Rows) })
	for some := range slices.Chunk(subjects, 50) {
		lines := strings.Split(f.call(t, "sql", callsQuery(t, some)), "\n")
		for _, s := range some {
			if len(lines) < len(s.Rows) {
				t.Fatalf("%s: got %d results for %d rows", s.Name, len(lines), len(s.Rows))
			}
			got := make([]conformance.Outcome, len(s.Rows))
			for i := range got {
				got[i].Value = json.RawMessage(gjson.Get(lines[i], s.UDF).Raw)
			}
			differences, err := s.Compare(got)
			if err != nil {
				t.Errorf("%s: %v", s.Name, err)
			}
			for _, d := range differences {
				t.Errorf("%s:\n%s", s.Name, s.Describe(d))
			}
		}
	}
}

// callsQuery calls each UDF on columns of its own. The last has the most rows,
// and the others repeat theirs.
func callsQuery(t *testing.T, subjects []*conformance.Subject) string {
	rows := slices.Repeat([]string{"0"}, len(subjects[len(subjects)-1].Rows))
	var calls []string
	column := 1
	for _, s := range subjects {
		var args []string
		for range s.ParamTypes {
			column++
			args = append(args, fmt.Sprint("col", column))
		}
		calls = append(calls, fmt.Sprintf("%[1]s(%[2]s) as %[1]s", s.UDF, strings.Join(args, ", ")))
		for n := range rows {
			row, err := value.ParseRow(s.ParamTypes, s.Rows[n%len(s.Rows)], time.UTC)
			if err != nil {
				t.Fatal(err)
			}
			for i, v := range row {
				rows[n] += ", " + literal(s.ParamTypes[i], v)
			}
		}
	}
	return "select " + strings.Join(calls, ", ") + " from (select /*+ coalesce(1) */ * from values (" + strings.Join(rows, "), (") + "))"
}

func literal(t udf.Type, v value.Value) string {
	list := func(t *udf.Type, items []value.Value) string {
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = literal(*t, item)
		}
		return "array(" + strings.Join(texts, ", ") + ")"
	}
	text := "'" + strings.Trim(string(v.JSON(t)), `"`) + "'"
	switch {
	case v.Null:
		text = "null"
	case t.Kind == udf.KindString:
		text = fmt.Sprintf("X'%x'", v.Text)
	case t.Kind == udf.KindSeq:
		text = list(t.Elem, v.Items)
	case t.Kind == udf.KindMap:
		text = "map_from_arrays(" + list(t.Key, v.Keys) + ", " + list(t.Elem, v.Items) + ")"
	}
	return "cast(" + text + " as " + strings.NewReplacer("Seq[", "array<", "[", "<", "]", ">").Replace(t.String()) + ")"
}
