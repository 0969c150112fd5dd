package files

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

// sparkTable lays files out under the names that Spark 4.1 gives them.
func sparkTable(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "id=9", "events [1]")
	const part = "/part-00000-4a180b80.c000.snappy.parquet"
	saveQuery(t, dir, "ds=2024-01-01/k=a%2Fb%3Dc d%3A%25e+f/zip=007"+part, "SELECT 1 AS id")
	saveQuery(t, dir, "ds=2024-01-02/k=é東京/zip=5"+part, "SELECT 2::BIGINT AS id, 'new' AS extra")
	saveQuery(t, dir, "ds=2024-01-02/k="+nullPartition+"/zip=5"+part, "SELECT 3 AS id")
	saveQuery(t, dir, "ds="+nullPartition+"/k=NULL/zip=5"+part, "SELECT 4 AS id")
	saveQuery(t, dir, "_temporary/0/ds=2024-01-03/k=x/zip=5"+part, "SELECT 5 AS id")
	for _, name := range []string{"_SUCCESS", "._SUCCESS.crc", "README.md", "ds=2024-01-01/.part-0.parquet.crc"} {
		save(t, dir, name, "")
	}
	return dir
}

func TestHivePartitions(t *testing.T) {
	dir := sparkTable(t)
	equal(t, mustRead(t, dir, "FROM t ORDER BY id"), `id BIGINT|extra VARCHAR|ds DATE|k VARCHAR|zip VARCHAR
1|NULL|2024-01-01|a/b=c d:%e+f|007
2|new|2024-01-02|é東京|5
3|NULL|2024-01-02|NULL|5
4|NULL|NULL|NULL|5`)
	equal(t, mustRead(t, dir, "SELECT id FROM t WHERE k IS NULL"), "id BIGINT\n3")
	equal(t, mustRead(t, dir+"/ds=2024-*", "SELECT count(*) n, max(ds) ds FROM t"), "n BIGINT|ds DATE\n3|2024-01-02")
	equal(t, mustRead(t, dir+"/**/*.parquet", "SELECT count(*) n FROM t"), "n BIGINT\n4")

	got, err := read(t, Source{Path: dir, Columns: map[string]string{"zip": "Int", "ds": "String", "id": "Short"}}, "SELECT id, ds, zip FROM t WHERE id = 1")
	must(t, err)
	equal(t, got, "id SMALLINT|ds VARCHAR|zip INTEGER\n1|2024-01-01|7")
}

func TestPrunedPartitionsAreNotOpened(t *testing.T) {
	dir := sparkTable(t)
	save(t, dir, "ds=2023-12-31/k=x/zip=5/part-0.parquet", "PAR1 cut short")
	source, s := Source{Path: dir}, session(t)
	must(t, source.CreateView(t.Context(), s, "pruned"))
	rows, err := s.Exec(t.Context(), "CREATE OR REPLACE TABLE kept AS FROM pruned WHERE ds >= $ds", engine.Param{Name: "ds", Value: "2024-01-02"})
	if must(t, err); rows != 2 {
		t.Errorf("read %d rows, want 2", rows)
	}
	_, err = read(t, source, "FROM t")
	wantError(t, err, "ds=2023-12-31")
}

// Spark 4.1 wrote the file, with the epoch in a column, an array, a map and a struct.
func TestInt96IsAnInstant(t *testing.T) {
	tokyo, err := time.LoadLocation("Asia/Tokyo")
	must(t, err)
	registry := new(udf.Registry)
	registry.SetTimeZone(tokyo)
	s, err := engine.Open(registry, engine.Options{})
	must(t, err)
	defer s.Close()
	must(t, Source{Path: "testdata/int96.parquet"}.CreateView(t.Context(), s, "t"))
	got, err := dump(t, s, "SELECT ts, a, m, s FROM t")
	must(t, err)
	_, row, _ := strings.Cut(got, "\n")
	equal(t, row, strings.ReplaceAll("T|[T]|{k -> T}|{1, T}", "T", "1970-01-01 09:00:00"))
}

func TestJSON(t *testing.T) {
	const want = "id VARCHAR|day DATE|n DOUBLE|u VARCHAR|tags VARCHAR[]\n007|2024-01-13|1.0|550E8400-E29B-41D4-A716-446655440000|NULL\n8|2024-01-02|NaN|NULL|[x]"
	first := `{"id": "007", "day": "01-13-2024", "n": 1, "u": "550E8400-E29B-41D4-A716-446655440000"}`
	second := `{"ID": "8", "day": "01-02-2024", "n": "NaN", "tags": ["x"]}`
	for name, content := range map[string]string{
		"lines.jsonl": first + "\n\n" + second,
		"array.JSON":  "\ufeff[\r\n" + first + ",\r\n" + second + "]\r\n",
	} {
		equal(t, mustRead(t, save(t, t.TempDir(), name, content), "FROM t"), want)
	}
	_, err := read(t, Source{Path: save(t, t.TempDir(), "a.json", `{"d": "01-02-2024"}`)}, "FROM t")
	wantError(t, err, "ambiguous")
	_, err = read(t, Source{Path: save(t, t.TempDir(), "a.json", first+"\n"+second[:20])}, "FROM t")
	wantError(t, err, "a.json")
}

func TestSourcesThatCannotBeRead(t *testing.T) {
	dir := t.TempDir()
	save(t, dir, "mixed/a.csv", "a\n1\n")
	save(t, dir, "mixed/b.json", "{}")
	save(t, dir, "uneven/a.csv", "a\n1\n")
	save(t, dir, "uneven/k=1/b.csv", "a\n1\n")
	save(t, dir, "empty/_SUCCESS", "")
	save(t, dir, "cut.parquet", "PAR1....")
	save(t, dir, "a.xlsx", "PK")
	save(t, dir, "none.json", "[]")
	save(t, dir, "scalars.json", "[1, 2]")
	for path, want := range map[string]string{
		"absent.csv":   "no such file",
		"*.absent":     "no file matches",
		"mixed":        "a.csv and b.json have different formats",
		"uneven":       "not partitioned by the same columns",
		"empty":        "no data files",
		"cut.parquet":  "truncated",
		"none.json":    "does not hold objects",
		"scalars.json": "does not hold objects",
		"a.xlsx":       "does not tell its format",
	} {
		_, err := read(t, Source{Path: filepath.Join(dir, path)}, "FROM t")
		wantError(t, err, path, want)
	}
}

func TestATableFollowsItsFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	table := NewTable(session(t), Source{Path: path})
	for query, want := range map[string]string{"SELECT 1 AS a": "a INTEGER\n1", "SELECT 'x' AS b": "b VARCHAR\nx"} {
		_, err := Write(t.Context(), session(t), query, Target{Path: path, Mode: Overwrite})
		must(t, err)
		relation, err := table.Relation(t.Context())
		must(t, err)
		got, err := dump(t, session(t), "FROM "+relation)
		must(t, err)
		equal(t, got, want)
	}
}

func TestSourceFromJSON(t *testing.T) {
	var sources []Source
	must(t, json.Unmarshal([]byte(`["a.csv", {"path": "b", "header": false, "skip": 2, "columns": {"zip": "String"}}]`), &sources))
	encoded, err := json.Marshal(sources)
	must(t, err)
	equal(t, string(encoded), `[{"path":"a.csv"},{"path":"b","columns":{"zip":"String"},"header":false,"skip":2}]`)
	wantError(t, json.Unmarshal([]byte(`{"dateformat": "x"}`), new(Source)), `did you mean "dateFormat"?`)
}

func TestAUDFDoesNotReplaceABuiltinOfTheReader(t *testing.T) {
	registry := new(udf.Registry)
	for _, name := range []string{"trim", "translate", "strptime"} {
		must(t, registry.Add(udf.Func{Name: name, Result: udf.Int.Type(), Kernel: func(*udf.Batch) {}}))
	}
	s, err := engine.Open(registry, engine.Options{})
	must(t, err)
	defer s.Close()
	must(t, Source{Path: save(t, t.TempDir(), "a.csv", "n;d\n1,5 ;31.01.2024\n")}.CreateView(t.Context(), s, "t"))
	got, err := dump(t, s, "FROM t")
	must(t, err)
	equal(t, got, "n DOUBLE|d DATE\n1.5|2024-01-31")
}

func TestUDFsDoNotChangeHowFilesAreRead(t *testing.T) {
	registry, err := udf.NewRegistry(func(r *udf.Registry) {
		for _, name := range []string{"coalesce", "concat_ws", "try_strptime", "replace", "trim", "date", "read_csv", "read_parquet"} {
			_ = generated.UDFReg0(r, name, func() string { return "mine" })
		}
	})
	must(t, err)
	s, err := engine.Open(registry, engine.Options{})
	must(t, err)
	defer s.Close()
	dir := t.TempDir()
	save(t, dir, "a.csv", "n;day\n1.234,5;31.01.2024\n;\n2,5;01.02.2024\n")
	saveQuery(t, dir, "a.parquet", "SELECT 1 AS n")
	for _, name := range []string{"a.csv", "a.parquet"} {
		must(t, Source{Path: filepath.Join(dir, name)}.CreateView(t.Context(), s, "t"))
		got, err := dump(t, s, "FROM t")
		must(t, err)
		equal(t, got, mustRead(t, filepath.Join(dir, name), "FROM t"))
	}
}
