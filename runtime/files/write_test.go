package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func write(t *testing.T, query string, target Target) error {
	t.Helper()
	_, err := Write(t.Context(), session(t), query, target)
	return err
}

func TestModes(t *testing.T) {
	for _, target := range []Target{
		{Path: "a.parquet"}, {Path: "a.csv"}, {Path: "a.tsv"}, {Path: "it's.jsonl"},
		{Path: "a"}, {Path: "a", Format: CSV, Compression: "gzip"}, {Path: "a", Format: JSON, Compression: "zstd"},
		{Path: "a", PartitionBy: []string{"K"}}, {Path: "a.csv", PartitionBy: []string{"k"}},
	} {
		t.Run(fmt.Sprint(target.Path, target.Format, target.PartitionBy), func(t *testing.T) {
			dir := t.TempDir()
			target.Path = filepath.Join(dir, "new", target.Path)
			holds := func(want string) {
				t.Helper()
				equal(t, mustRead(t, target.Path, "SELECT string_agg(n || k, ' ' ORDER BY n) s FROM t"), "s VARCHAR\n"+want)
				if strings.Contains(tree(t, dir), stagePrefix) {
					t.Fatalf("a stage is left:\n%s", tree(t, dir))
				}
			}
			must(t, write(t, "SELECT 1 AS n, 'x' AS k; -- the first", target))
			if err := write(t, "SELECT 2 AS n, 'y' AS k", target); !errors.Is(err, fs.ErrExist) {
				t.Fatalf("the default mode gave %v", err)
			}
			holds("1x")

			target.Mode = Append
			must(t, write(t, "FROM (VALUES (2, 'x'), (3, 'y')) v(n, k)", target))
			holds("1x 2x 3y")

			const failing = "SELECT CASE WHEN range < 300000 THEN range ELSE error('late') END AS n, 'z' AS k FROM range(300001)"
			for _, target.Mode = range []Mode{Append, Overwrite} {
				wantError(t, write(t, failing, target), "late")
				holds("1x 2x 3y")
			}

			own, err := Source{Path: target.Path}.Relation(t.Context(), session(t))
			must(t, err)
			must(t, write(t, "SELECT n * 10 AS n, k FROM "+own+" WHERE k = 'x'", target))
			holds("10x 20x")
		})
	}
}

func TestPartitionsAreNamedAsSparkNamesThem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	const query = `FROM (VALUES (1, 'a/b=c d:%e+f'), (2, 'é東京'), (3, NULL), (4, 'NULL'), (5, '..')) v(id, "my: key")`
	must(t, write(t, query, Target{Path: path, PartitionBy: []string{"my: key"}}))
	equal(t, tree(t, path), `_SUCCESS
my%3A key=../part
my%3A key=NULL/part
my%3A key=__HIVE_DEFAULT_PARTITION__/part
my%3A key=a%2Fb%3Dc d%3A%25e+f/part
my%3A key=é東京/part`)
	want, err := dump(t, session(t), query)
	must(t, err)
	equal(t, mustRead(t, path, "FROM t ORDER BY id"), want)
}

func TestParquetKeepsSumsExactAndOrder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.parquet")
	must(t, write(t, "SELECT sum(9007199254740993) AS s, [sum(1)] AS l, NULL AS n, '550e8400-e29b-41d4-a716-446655440000'::UUID AS u", Target{Path: path}))
	equal(t, mustRead(t, path, "FROM t"), "s BIGINT|l BIGINT[]|n VARCHAR|u VARCHAR\n9007199254740993|[1]|NULL|550e8400-e29b-41d4-a716-446655440000")
	must(t, write(t, "FROM range(300000) ORDER BY range DESC", Target{Path: path, Mode: Overwrite}))
	equal(t, mustRead(t, path, "FROM t LIMIT 2 OFFSET 299998"), "range BIGINT\n1\n0")
}

func TestJSONHoldsNoBareNaN(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.jsonl")
	must(t, write(t, "SELECT unnest(['nan', '-inf', 'inf', '1.5', NULL])::DOUBLE AS x", Target{Path: path}))
	data, err := os.ReadFile(path)
	must(t, err)
	equal(t, string(data), "{\"x\":\"NaN\"}\n{\"x\":\"-Infinity\"}\n{\"x\":\"Infinity\"}\n{\"x\":1.5}\n{\"x\":null}\n")

	must(t, write(t, `SELECT {xs: ['nan', '-inf', '1.5', NULL]::FLOAT[], s: 'a "NaN\'} AS x, NULL::DOUBLE[] AS y`, Target{Path: path, Mode: Overwrite}))
	data, err = os.ReadFile(path)
	must(t, err)
	equal(t, string(data), `{"x":{"xs":["NaN","-Infinity",1.5,null],"s":"a \"NaN\\"},"y":null}`+"\n")
}

func TestConcurrentAppendsLoseNothing(t *testing.T) {
	for _, name := range []string{"folder", "a.csv"} {
		path := filepath.Join(t.TempDir(), name)
		var appends sync.WaitGroup
		for i := range 6 {
			appends.Go(func() {
				if err := write(t, fmt.Sprintf("SELECT %d AS n", 1<<i), Target{Path: path, Mode: Append}); err != nil {
					t.Error(err)
				}
			})
		}
		appends.Wait()
		equal(t, mustRead(t, path, "SELECT sum(n)::INT s FROM t"), "s INTEGER\n63")
	}
}

func TestRefusedWritesChangeNothing(t *testing.T) {
	dir := t.TempDir()
	save(t, dir, "project/main.go", "package main")
	save(t, dir, "inputs/a.csv", "a\n1\n")
	save(t, dir, "inputs/b.json", "{}")
	save(t, dir, "table/k=1/a.csv", "a\n1\n")
	save(t, dir, "a.csv", "other\n1\n")
	save(t, dir, "a.json", "[{}]")
	saveQuery(t, dir, "a.parquet", "SELECT 1 AS k")
	before := tree(t, dir)
	refuse := func(int64) error { return errors.New("too few") }
	for want, target := range map[string]Target{
		"main.go, which is not part of a table": {Path: "project", Mode: Overwrite},
		"both a.csv and b.json":                 {Path: "inputs", Mode: Overwrite},
		"parquet cannot be appended":            {Path: "table", Mode: Append},
		`partitioned by ["k"]`:                  {Path: "table", Mode: Append, Format: CSV},
		`its header is "other"`:                 {Path: "a.csv", Mode: Append},
		"a JSON array":                          {Path: "a.json", Mode: Append},
		`"k" is INTEGER`:                        {Path: "a.parquet", Mode: Append},
		"too few":                               {Path: "a.csv", Mode: Overwrite, Accept: refuse},
		".xlsx is not a format":                 {Path: "a.xlsx"},
		"the extension is .csv":                 {Path: "b.csv", Format: Parquet},
		`unknown partition column "z"`:          {Path: "b", PartitionBy: []string{"z"}},
		"leaves none":                           {Path: "b", PartitionBy: []string{"a", "k"}},
		"unknown mode":                          {Path: "b", Mode: "ignore"},
		`the compression is "rar"`:              {Path: "b", Compression: "rar"},
	} {
		target.Path = filepath.Join(dir, target.Path)
		wantError(t, write(t, "SELECT 1 AS a, 'x' AS k", target), want)
	}
	wantError(t, write(t, "SELECT 1 AS a, 2 AS A", Target{Path: filepath.Join(dir, "b")}), `two columns are named "A"`)
	equal(t, tree(t, dir), before)
}

func TestOverwriteKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	path, link := save(t, dir, "private.csv", "a\n1\n"), filepath.Join(dir, "link.csv")
	must(t, os.Chmod(path, 0o600))
	must(t, os.Symlink(path, link))
	must(t, write(t, "SELECT 2 AS a", Target{Path: link, Mode: Overwrite}))
	equal(t, mustRead(t, path, "FROM t"), "a BIGINT\n2")
	info, err := os.Stat(path)
	must(t, err)
	equal(t, info.Mode().String(), "-rw-------")
}

func TestStream(t *testing.T) {
	const query = `SELECT unnest(['a,"b"', '', NULL]) AS "x,<y>", [1] AS l`
	for format, want := range map[Format]string{
		CSV:  "\"x,<y>\",l\n\"a,\"\"b\"\"\",[1]\n\"\",[1]\n,[1]\n",
		JSON: `{"x,<y>":"a,\"b\"","l":[1]}` + "\n" + `{"x,<y>":"","l":[1]}` + "\n" + `{"x,<y>":null,"l":[1]}` + "\n",
	} {
		rows, err := session(t).Query(t.Context(), query)
		must(t, err)
		var out strings.Builder
		must(t, errors.Join(Stream(&out, rows, format), rows.Close()))
		equal(t, out.String(), want)
	}
}

func TestAnAppendChangesNoValue(t *testing.T) {
	for _, c := range []struct{ old, added, want string }{
		{"9007199254740993", "1.5::DOUBLE", ""},
		{"1.5::DOUBLE", "9007199254740993", ""},
		{"1.25::DECIMAL(30, 2)", "1::DOUBLE", ""},
		{"true", "7", ""},
		{"1", "'x'", ""},
		{"[1]", "['x']", ""},
		{"{a: 9007199254740993}", "{a: 1::FLOAT}", ""},
		{"TIMESTAMP '2024-01-01'", "TIMESTAMPTZ '2024-01-01'", ""},
		{"1", "9007199254740993", "1 9007199254740993"},
		{"1", "1.5::DOUBLE", "1.0 1.5"},
		{"0.5::DOUBLE", "1.5", "0.5 1.5"},
		{"[1]", "[2::BIGINT]", "[1] [2]"},
		{"{a: 1}", "{a: 2, b: 3}", "{'a': 1, 'b': NULL} {'a': 2, 'b': 3}"},
	} {
		for _, name := range []string{"a.parquet", "folder"} {
			target := Target{Path: filepath.Join(t.TempDir(), name), Mode: Append}
			must(t, write(t, "SELECT "+c.old+" AS x", target))
			before := mustRead(t, target.Path, "FROM t")
			err := write(t, "SELECT "+c.added+" AS x, 1 AS more", target)
			if c.want == "" {
				wantError(t, err, `column "x"`, "cannot be appended")
				equal(t, mustRead(t, target.Path, "FROM t"), before)
				continue
			}
			must(t, err)
			equal(t, mustRead(t, target.Path, "SELECT string_agg(x::VARCHAR, ' ' ORDER BY x) s FROM t"), "s VARCHAR\n"+c.want)
		}
	}
}

func TestAnAppendIsComparedWithEveryPart(t *testing.T) {
	target := Target{Path: filepath.Join(t.TempDir(), "folder"), Mode: Append, PartitionBy: []string{"k"}}
	must(t, write(t, "SELECT 9007199254740993 AS x, 1 AS k", target))
	must(t, write(t, "SELECT 1 AS x, '01-02-2024' AS k", target))
	wantError(t, write(t, "SELECT 0.5::DOUBLE AS x, 3 AS k", target), `column "x" is BIGINT`)
}
