package frame_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/frame"
	"github.com/udfgen/udfgen/runtime/udf"
)

var ctx = context.Background()

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func open() *frame.Session {
	return must(frame.Open(must(udf.NewRegistry(generated.Register)), engine.Options{}))
}

type Trip struct {
	Zone string   `col:"zone"`
	Fare int32    `col:"fare"`
	Tip  *float64 `col:"tip"`
}

func trips(s *frame.Session) *frame.DataFrame {
	return frame.FromSlice(s, []Trip{{"soho", 10, new(2.5)}, {"noho", 7, nil}, {"soho", 20, new(3.0)}})
}

func Example() {
	registry, err := udf.NewRegistry(generated.Register)
	check(err)
	s, err := frame.Open(registry, engine.Options{})
	check(err)
	defer s.Close()

	df := s.Range(0, 4).
		WithColumn("next", frame.CallUDF("plus", frame.Col("id"), frame.Lit(1))).
		Filter(frame.Col("next").Gt(2))
	check(df.Show(ctx))
	// Output:
	// +---+----+
	// | id|next|
	// +---+----+
	// |  2|   3|
	// |  3|   4|
	// +---+----+
}

func ExampleSession_SQL() {
	s := open()
	defer s.Close()
	trips(s).CreateOrReplaceTempView("trips")
	df := s.SQL("select reverse(zone) from trips where fare < $most", engine.Param{Name: "most", Value: 10})
	fmt.Println(frame.Collect[string](ctx, df))
	// Output: [ohon] <nil>
}

func ExampleDataFrame_Select() {
	s := open()
	defer s.Close()
	check(trips(s).Select(
		frame.Concat(frame.Col("zone"), frame.Lit("-"), frame.Col("fare").Cast("string")).As("label"),
		frame.Array(frame.Col("fare"), frame.Lit(1)),
		frame.When(frame.Col("tip").IsNull(), "none").When(frame.Col("tip").Lt(3), "low").Otherwise("high").As("tipped"),
		frame.Expr("fare * 2 AS twice"),
	).Show(ctx))
	// Output:
	// +-------+--------------+------+-----+
	// |  label|array(fare, 1)|tipped|twice|
	// +-------+--------------+------+-----+
	// |soho-10|       [10, 1]|   low|   20|
	// | noho-7|        [7, 1]|  none|   14|
	// |soho-20|       [20, 1]|  high|   40|
	// +-------+--------------+------+-----+
}

func ExampleDataFrame_SelectExpr() {
	s := open()
	defer s.Close()
	check(s.Range(1, 2).SelectExpr("*", "sum3(id, 1, 1)", "blue() AS colour").Show(ctx))
	// Output:
	// +---+--------------+------+
	// | id|sum3(id, 1, 1)|colour|
	// +---+--------------+------+
	// |  1|             3|00ff00|
	// +---+--------------+------+
}

func ExampleDataFrame_GroupBy() {
	s := open()
	defer s.Close()
	check(trips(s).
		GroupBy(frame.Col("zone")).
		Agg(frame.CountRows(), frame.Sum(frame.Col("fare")), frame.CollectSet(frame.Col("tip")).As("tips")).
		OrderBy(frame.Col("sum(fare)").Desc()).
		Limit(1).
		Show(ctx))
	// Output:
	// +----+--------+---------+----------+
	// |zone|count(1)|sum(fare)|      tips|
	// +----+--------+---------+----------+
	// |soho|       2|       30|[2.5, 3.0]|
	// +----+--------+---------+----------+
}

func ExampleDataFrame_Join() {
	s := open()
	defer s.Close()
	rides, zones := trips(s), s.SQL("values ('soho', 'west')").ToDF("zone", "side")
	check(rides.
		Join(zones, rides.Col("zone").Eq(zones.Col("zone")), frame.Left).
		Select(frame.Cols("fare", "side")...).
		OrderBy(frame.Col("fare")).
		Show(ctx))
	// Output:
	// +----+----+
	// |fare|side|
	// +----+----+
	// |   7|NULL|
	// |  10|west|
	// |  20|west|
	// +----+----+
}

func ExampleDataFrame_PrintSchema() {
	s := open()
	defer s.Close()
	check(trips(s).WithColumn("zone", frame.Array(frame.Col("zone"))).PrintSchema(ctx))
	// Output:
	// root
	//  |-- zone: array
	//  |    |-- element: string
	//  |-- fare: integer
	//  |-- tip: double
}

func ExampleDataFrame_Explain() {
	s := open()
	defer s.Close()
	plan := must(s.Range(0, 9).Filter(frame.Expr("plus(id, 1) > 5")).Explain(ctx))
	fmt.Println(strings.Contains(plan, "plus("))
	// Output: true
}

func ExampleDataFrame_Cache() {
	s := open()
	defer s.Close()
	df := s.Range(0, 1000).WithColumn("key", frame.CallUDF("uuid")).Cache()
	for range 2 {
		fmt.Println(must(df.Drop("id").Distinct().Count(ctx)), "keys after", s.Stats()[0].Calls, "calls")
	}
	check(df.Unpersist(ctx))
	// Output:
	// 1000 keys after 1000 calls
	// 1000 keys after 1000 calls
}

func ExampleCallUDF() {
	s := open()
	defer s.Close()
	check(generated.UDFReg1(s.Engine().Registry(), "shout", strings.ToUpper, udf.Deterministic()))
	fmt.Println(frame.Collect[string](ctx, trips(s).Select(frame.CallUDF("shout", frame.Col("zone")))))
	fmt.Println(trips(s).Select(frame.CallUDF("shuot", frame.Col("zone"))).Show(ctx))
	// Output:
	// [SOHO NOHO SOHO] <nil>
	// unknown UDF "shuot"
	//   hint: did you mean "shout"?
}

func ExampleCollect() {
	s := open()
	defer s.Close()
	type Total struct {
		Zone     string
		TotalTip udf.Null[float64]
	}
	df := trips(s).GroupBy(frame.Col("zone")).Agg(frame.Sum(frame.Col("tip")).As("total_tip")).OrderBy(frame.Col("zone"))
	for _, total := range must(frame.Collect[Total](ctx, df)) {
		fmt.Println(total.Zone, total.TotalTip.Or(0))
	}
	// Output:
	// noho 0
	// soho 5.5
}

func ExampleAll() {
	s := open()
	defer s.Close()
	for id, err := range frame.All[int](ctx, s.Range(0, 1e15)) {
		if check(err); id == 2 {
			break
		}
		fmt.Println(id)
	}
	// Output:
	// 0
	// 1
}

func ExampleDataFrame_ArrowReader() {
	s := open()
	defer s.Close()
	reader := must(s.Range(0, 3).ArrowReader(ctx))
	defer reader.Release()
	for reader.Next() {
		fmt.Println(reader.RecordBatch().Column(0))
	}
	check(reader.Err())
	// Output: [0 1 2]
}

func ExampleSession_FromArrow() {
	s := open()
	defer s.Close()
	reader := must(trips(s).ArrowReader(ctx))
	defer reader.Release()
	fmt.Println(frame.Collect[frame.Row](ctx, s.FromArrow(ctx, reader)))
	// Output: [[soho 10 2.5] [noho 7 <nil>] [soho 20 3]] <nil>
}

func ExampleDataFrame_Write() {
	s := open()
	defer s.Close()
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)

	path := filepath.Join(dir, "trips")
	fmt.Println(trips(s).Write(ctx, files.Target{Path: path, PartitionBy: []string{"zone"}}))
	fmt.Println(s.Read(path).Filter(frame.Col("zone").Eq("soho")).Count(ctx))
	// Output:
	// 3 <nil>
	// 2 <nil>
}
