package frame_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	. "github.com/udfgen/udfgen/runtime/frame"
	"github.com/udfgen/udfgen/runtime/udf"
)

// counting opens a session with a UDF f that adds one and counts its calls.
func counting(t *testing.T, options engine.Options) (*Session, *atomic.Int64) {
	t.Helper()
	calls, registry := new(atomic.Int64), must(udf.NewRegistry(generated.Register))
	check(generated.UDFReg1(registry, "f", func(n int64) int64 { calls.Add(1); return n + 1 }, udf.Deterministic()))
	s := must(Open(registry, options))
	t.Cleanup(func() { check(s.Close()) })
	return s, calls
}

func expect(t *testing.T, df *DataFrame, want string) {
	t.Helper()
	rows, err := Collect[Row](t.Context(), df)
	if got := fmt.Sprint(rows); err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestCallsAreCounted(t *testing.T) {
	s, calls := counting(t, engine.Options{})
	y := Col("y")
	df := s.Range(0, 5000).WithColumn("y", CallUDF("f", Col("id")))
	df.CreateOrReplaceTempView("v")
	df.Filter(y.Gt(1)).CreateOrReplaceTempView("w")
	for name, plan := range map[string]*DataFrame{
		"columns and filters": df.WithColumn("a", y.Mul(2)).Filter(y.Gt(5)).WithColumn("b", Col("a").Add(y)).Filter(Col("b").Gt(y)),
		"self join":           df.JoinUsing(df, Inner, "y"),
		"union":               df.Filter(y.Lt(9)).Union(df.Filter(y.Gt(9))),
		"view twice":          s.SQL("from v a, v b where a.y = b.y"),
		"shared later step":   func() *DataFrame { d := df.Filter(y.Gt(0)).As("d"); return d.JoinUsing(d, Inner, "y") }(),
		"two views":           s.SQL("from v join w using (y)"),
		"grouped":             s.Range(0, 5000).GroupBy(CallUDF("f", Col("id")).As("y")).Count().Filter(y.Gt(5)),
		"sorted":              df.OrderBy(y.Desc()).Limit(3),
		"sorted by a call":    s.Range(0, 5000).OrderBy(CallUDF("f", Col("id")).Desc()),
		"guarded":             s.Range(0, 50000).Select(When(Col("id").Mod(10).Eq(0), CallUDF("f", Col("id"))).As("y")),
	} {
		for action := range 2 {
			calls.Store(0)
			if _, err := Collect[Row](t.Context(), plan); err != nil || calls.Load() != 5000 {
				t.Errorf("%s, action %d: %d calls, %v", name, action, calls.Load(), err)
			}
		}
	}
	calls.Store(0)
	if expect(t, df.Filter(Col("id").Lt(2)), "[[0 1] [1 2]]"); calls.Load() != 2 {
		t.Errorf("a filter on another column left %d calls", calls.Load())
	}
	expect(t, s.Range(0, 1e15).WithColumn("y", CallUDF("f", Col("id"))).Limit(1), "[[0 1]]")
}

func TestCache(t *testing.T) {
	s, calls := counting(t, engine.Options{})
	df := s.Range(0, 5000).WithColumn("y", CallUDF("f", Col("id")))
	built := df.Agg(Sum(Col("y")))
	df.Cache()
	if _, err := df.Select(Col("id").Add(Lit("x").Cast("int[]"))).Count(t.Context()); err == nil || calls.Load() != 0 {
		t.Errorf("a wrong plan made %d calls: %v", calls.Load(), err)
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() { expect(t, built, "[[12502500]]") })
	}
	if group.Wait(); calls.Load() != 5000 {
		t.Errorf("cached: %d calls", calls.Load())
	}
	check(df.Unpersist(t.Context()))
	if expect(t, built, "[[12502500]]"); calls.Load() != 10000 {
		t.Errorf("after Unpersist: %d calls", calls.Load())
	}
}

func TestACacheLargerThanMemorySpills(t *testing.T) {
	s, calls := counting(t, engine.Options{MemoryLimit: "64MB", Threads: 1})
	df := s.Range(0, 400000).SelectExpr("f(id) y", "md5(id::text) || repeat('x', 300) s").Cache()
	for range 2 {
		expect(t, df.Agg(Max(Col("y")), Sum(Call("strlen", Col("s")))), "[[400000 132800000]]")
	}
	if calls.Load() != 400000 {
		t.Errorf("%d calls", calls.Load())
	}
}

func TestMistakesShowBeforeAnyRowIsRead(t *testing.T) {
	s, calls := counting(t, engine.Options{})
	df := s.Range(0, 9).WithColumn("total", CallUDF("f", Col("id"))).Cache()
	for want, plan := range map[string]*DataFrame{
		`did you mean "total"?`:  df.Filter(Col("totl").Gt(1)),
		`the columns are ["id"`:  df.Drop("something"),
		`did you mean "reverse"`: df.Select(CallUDF("revrse", Col("id"))),
		"it is declared as":      df.Select(CallUDF("plus", Col("id"), Array(Col("id")))),
		"1 names for 2 columns":  df.ToDF("a"),
		"both sides":             df.Join(df, Col("id").Eq(1), Inner),
		"not built on":           df.Select(s.Range(0, 1).Col("id")),
		"is not a type":          df.Select(Col("id").Cast("int) from t --")),
		"one SQL statement":      df.Filter(Expr("true; select 1")),
		"has no SQL form":        df.Select(Lit(struct{}{})),
		"Column is empty":        df.Filter(Column{}),
		"$x has no value":        s.SQL("select $x"),
		"cannot be a column":     FromSlice(s, []chan int{nil}),
	} {
		if err := plan.Show(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Collect[struct{ Totl int }](t.Context(), df); err == nil || !strings.Contains(err.Error(), `"total"`) {
		t.Errorf("got %v", err)
	}
	if calls.Load() != 0 {
		t.Errorf("%d calls", calls.Load())
	}
}

func TestNamesAndLiteralsStayText(t *testing.T) {
	s, _ := counting(t, engine.Options{})
	for _, text := range []string{`a"b`, "it's", "x; -- y", "a.b", "*/ $p\n", "100%s", "select"} {
		df := s.Range(0, 1).WithColumn(text, CallUDF("reverse", CallUDF("reverse", Lit(text)))).Filter(Col(text).Eq(text))
		df.CreateOrReplaceTempView(text)
		df = s.Table(text).Select(Col(text), Concat(Col(text), Lit(text)))
		expect(t, df, fmt.Sprint([]Row{{text, text + text}}))
		if got := must(df.Schema(t.Context()))[0].Name; got != text {
			t.Errorf("got the name %q, want %q", got, text)
		}
	}
}

func TestJoins(t *testing.T) {
	s, _ := counting(t, engine.Options{})
	a, b := s.Range(0, 2).WithColumn("v", Lit("a")), s.Range(1, 3).WithColumn("v", Lit("b"))
	for how, want := range map[JoinType]string{
		Inner: "[[1 a b]]", Left: "[[0 a <nil>] [1 a b]]", Right: "[[1 a b] [2 <nil> b]]",
		Full: "[[0 a <nil>] [1 a b] [2 <nil> b]]", Semi: "[[1 a]]", Anti: "[[0 a]]",
	} {
		expect(t, a.JoinUsing(b, how, "ID").OrderBy(Col("id")), want)
	}
	expect(t, a.Join(b, a.Col("id").Eq(b.Col("id")), Inner).Select(b.Col("v"), Col("v_right"), a.Col("v")), "[[b b a]]")
	expect(t, a.As("x").Join(a.As("y"), Col("x.id").Lt(Col("y.id")), Inner).Select(Col("y.id"), Col("x.id")), "[[1 0]]")
	expect(t, a.As("x").Join(a.As("y"), Expr("x.id < y.id"), Inner).Select(Col("y.id")), "[[1]]")
	expect(t, a.CrossJoin(b).Agg(CountRows()), "[[4]]")
	cached := a.JoinUsing(b, Inner, "id").Cache()
	for range 2 {
		expect(t, cached.Select(b.Col("v")), "[[b]]")
	}
}

func TestExpressions(t *testing.T) {
	s, _ := counting(t, engine.Options{})
	df := s.SQL("select 7 n, null::text s, {'k': 1} r, [1, 2] l")
	n := Col("n")
	expect(t, df.Select(n.Sub(-1), n.Div(2), n.In(1, 7), n.In(), n.Between(1, 6).Not(), Col("s").EqNullSafe(nil),
		Concat(Lit("a"), Col("s")), Coalesce(Col("s"), Lit("x")).Like("x%"), Col("r").Field("k"), Explode(Col("l"))).Limit(1),
		"[[8 3.5 true false true true <nil> true 1 1]]")
	expect(t, df.WithColumnRenamed("N", "m").Drop("r", "l").Select(Col("*"), Col("m")), "[[7 <nil> 7]]")
	values := FromSlice(s, []*int{new(2), nil, new(1)})
	expect(t, values.OrderBy(Lit(5), Col("value").Desc().NullsFirst()), "[[<nil>] [2] [1]]")
	expect(t, values.Agg(Count(Col("value")), CountDistinct(Col("value")), Avg(Col("value")), CollectList(Col("value"))), "[[2 2 1.5 [2 1]]]")
	expect(t, values.Limit(0).Agg(CollectList(Col("value")), CollectSet(Col("value"))), "[[[] []]]")
}

func TestLongPlans(t *testing.T) {
	s, calls := counting(t, engine.Options{})
	df := s.Range(0, 1)
	for range 200 {
		df = df.WithColumn("id", CallUDF("f", Col("id")))
	}
	if expect(t, df, "[[200]]"); calls.Load() != 200 {
		t.Errorf("%d calls", calls.Load())
	}
}

func TestValuesSurviveTheRoundTrip(t *testing.T) {
	type Point struct{ X, Y float32 }
	type Record struct {
		Point
		Flag    bool
		Small   int8
		Big     uint64
		Text    udf.Null[string]
		Raw     []byte
		Day     udf.Date
		At      time.Time
		Lists   [][]*int32
		Counts  map[string]int
		Nested  *Point
		Skipped func() `col:"-"`
	}
	s, _ := counting(t, engine.Options{})
	rows := make([]Record, 10000)
	for i := range rows {
		rows[i].At = time.UnixMicro(int64(i)).In(time.UTC)
		if i%3 == 0 {
			rows[i] = Record{Point{1.5, 2}, true, -8, math.MaxUint64, udf.Some(strings.Repeat("é", i%20)), []byte{0, 255}, -1,
				rows[i].At, [][]*int32{{new(int32(i)), nil}, {}, nil}, map[string]int{"a": i}, &Point{3, 4}, nil}
		}
	}
	df := FromSlice(s, rows).Filter(Lit(true))
	runtime.GC()
	if got := must(Collect[Record](t.Context(), df)); !reflect.DeepEqual(got, rows) {
		t.Errorf("got %+v\nwant %+v", got[:2], rows[:2])
	}
	expect(t, FromSlice(s, []Record{}), "[]")
	if _, err := Collect[int8](t.Context(), s.Range(127, 129)); err == nil || !strings.Contains(err.Error(), "128 does not fit") {
		t.Errorf("got %v", err)
	}
	if _, err := Collect[string](t.Context(), df.Select(Col("text"))); err == nil || !strings.Contains(err.Error(), "cannot hold NULL") {
		t.Errorf("got %v", err)
	}
}

func TestActionsReadFilesAsTheyAre(t *testing.T) {
	s, _ := counting(t, engine.Options{})
	target := files.Target{Path: filepath.Join(t.TempDir(), "n.parquet"), Mode: files.Overwrite}
	must(s.Range(0, 2).Write(t.Context(), target))
	stored := s.Read(target.Path)
	stored.CreateOrReplaceTempView("stored")
	expect(t, stored, "[[0] [1]]")
	must(stored.WithColumn("id", CallUDF("f", Col("id"))).Write(t.Context(), target))
	expect(t, s.Table("stored"), "[[1] [2]]")
}

func TestActionsStopOnCancel(t *testing.T) {
	s, _ := counting(t, engine.Options{})
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	endless := s.Range(0, 1e15).Filter(CallUDF("f", Col("id")).Gt(0))
	reader, err := endless.ArrowReader(ctx)
	if err == nil {
		for reader.Next() {
		}
		err = reader.Err()
		reader.Release()
	}
	if _, countErr := endless.Count(ctx); !errors.Is(err, context.DeadlineExceeded) || !errors.Is(countErr, context.DeadlineExceeded) {
		t.Errorf("got %v and %v", err, countErr)
	}
}

func TestAMapMayHaveANaNKey(t *testing.T) {
	s, _ := counting(t, engine.Options{})
	expect(t, FromSlice(s, []map[float64]int{{math.NaN(): 1}}), "[[map[NaN:1]]]")
}
