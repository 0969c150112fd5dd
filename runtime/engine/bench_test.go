package engine_test

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"testing"
	"time"

	"github.com/duckdb/duckdb-go/v2"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

// rowSum3 is sum3 in duckdb-go's row UDF API.
type rowSum3 struct{ integer duckdb.TypeInfo }

func (f rowSum3) Config() duckdb.ScalarFuncConfig {
	return duckdb.ScalarFuncConfig{InputTypeInfos: []duckdb.TypeInfo{f.integer, f.integer, f.integer}, ResultTypeInfo: f.integer}
}

func (rowSum3) Executor() duckdb.ScalarFuncExecutor {
	return duckdb.ScalarFuncExecutor{RowExecutor: func(args []driver.Value) (any, error) {
		return generated.Sum3(args[0].(int32), args[1].(int32), args[2].(int32)), nil
	}}
}

// BenchmarkSum3 reports how many times as fast as duckdb-go's row API the
// callback is, on ten million rows of Parquet.
func BenchmarkSum3(b *testing.B) {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	s, path := openWith(b, generated.Register), engine.String(b.TempDir()+"/abc.parquet")
	text(b, s, `copy (select (hash(i) % 1000)::int a, (hash(i, 1) % 1000)::int b, (hash(i, 2) % 1000)::int c
		from range(10000000) t(i)) to `+path)

	db, err := sql.Open("duckdb", "")
	check(err)
	defer db.Close()
	conn, err := db.Conn(b.Context())
	check(err)
	defer conn.Close()
	integer, err := duckdb.NewTypeInfo(duckdb.TYPE_INTEGER)
	check(err)
	check(duckdb.RegisterScalarUDF(conn, "sum3", rowSum3{integer}))

	query := "select sum(sum3(a, b, c))::varchar from " + path
	var ours, theirs, builtIn time.Duration
	timed := func(total *time.Duration, run func() string) string {
		defer func(started time.Time) { *total += time.Since(started) }(time.Now())
		return run()
	}
	for b.Loop() {
		got := timed(&ours, func() string { return text(b, s, query) })
		want := timed(&builtIn, func() string { return text(b, s, "select sum(a + b + c) from "+path) })
		rival := timed(&theirs, func() (sum string) {
			check(conn.QueryRowContext(b.Context(), query).Scan(&sum))
			return sum
		})
		if got != want || rival != want {
			b.Fatalf("the sums are %s, %s and %s", got, want, rival)
		}
	}
	b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
	b.ReportMetric(float64(theirs)/float64(ours), "x-row-api")
	b.ReportMetric(float64(builtIn)/float64(ours), "x-built-in")
}

// BenchmarkFirstResult registers 1,000 UDFs, opens a session and calls one.
func BenchmarkFirstResult(b *testing.B) {
	for b.Loop() {
		s := openWith(b, func(r *udf.Registry) {
			for i := range 1000 {
				same[string](r, fmt.Sprint("udf", i))
			}
		})
		text(b, s, "select udf999('a')")
		if err := s.Close(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkStrings passes strings through a UDF that does next to nothing.
func BenchmarkStrings(b *testing.B) {
	s := openWith(b, func(r *udf.Registry) {
		_ = r.Add(udf.Func{
			Name: "same", Params: []udf.Param{udf.String.Param()}, Result: udf.String.Type(), Deterministic: true,
			Kernel: func(b *udf.Batch) { copy(b.Out.Strings, b.Args[0].Strings) },
		})
	})
	text(b, s, `create table t as select left(md5(i::text), (4 + hash(i) % 28)::int) as unique_text, md5((hash(i) % 200)::text) as repeated
		from range(2000000) t(i)`)
	for _, column := range []string{"unique_text", "repeated"} {
		b.Run(column, func(b *testing.B) {
			for b.Loop() {
				text(b, s, "select sum(strlen(same("+column+"))) from t")
			}
		})
	}
}

// BenchmarkStream reads a million rows of strings and lists that UDFs made.
func BenchmarkStream(b *testing.B) {
	s := openWith(b, generated.Register)
	b.ReportAllocs()
	for b.Loop() {
		rows, err := s.Query(b.Context(), "select reverse(range * 1000000007), [plus(range, 1)] from range(1000000)")
		if err != nil {
			b.Fatal(err)
		}
		for rows.Next() {
		}
		if err := rows.Close(); err != nil {
			b.Fatal(err)
		}
	}
}
