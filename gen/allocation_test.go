package gen_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

// steadyLambdas take the columns s, n and xs of allocationMain.
var steadyLambdas = []string{
	`n * 3L + math.sin(n).toLong`,
	`s.trim.toLowerCase + "-" + n + "/" + n / 2.0`,
	`s.split(",").map(_.trim.toUpperCase).filter(_.nonEmpty).mkString("|")`,
	`s.split(",").distinct.sorted.toSeq`,
	`"(\\w+),".r.findFirstMatchIn(s).map(_.group(1)).getOrElse("") + s.replaceAll("[^a-z]+", "-")`,
	`scala.util.Try(s.toInt).getOrElse(-1)`,
	`f"$s%s $n%05d" + java.time.LocalDate.parse("2024-02-29").plusDays(n)`,
	`xs.filter(_ > 1).map(_ * n).sortBy(-_).take(3)`,
	`s.groupBy(identity).map { case (c, all) => (c.toString, all.length) }`,
	`(s.sliding(2).toSet intersect s.reverse.sliding(2).toSet).size`,
	`xs.foldLeft(Map.empty[Int, Int])((m, x) => m + (x -> n)).size`,
	`xs.foldLeft(List.empty[Int])((all, x) => x :: all)`,
	`{ var out = ""; for (i <- 0 until s.length) if (s(i).isLetter) out += s(i); out }`,
	`{ val m = scala.collection.mutable.Map.empty[Char, Int]; for (c <- s) m(c) = m.getOrElse(c, 0) + 1; m.values.max }`,
}

// allocationMain prints how often each UDF allocates for a batch, once it is warm.
const allocationMain = `package main

import (
	"fmt"
	"testing"

	"github.com/udfgen/udfgen/runtime/udf"
	"` + gentest.ModulePath + `/generated"
)

func main() {
	const rows = 512
	s, n, xs := udf.Vector{Len: rows}, udf.Vector{Len: rows}, udf.Vector{Len: rows}
	xs.Elems = &udf.Vector{Len: 12, Ints: []int32{3, 1, 4, 15, 9, 2, 6, 5, 35, 8, 97, 93}}
	for i := range rows {
		s.Strings = append(s.Strings, fmt.Sprint(" Sports,news, Électro,,news,home and garden,", i))
		n.Ints, xs.Spans = append(n.Ints, int32(i)), append(xs.Spans, udf.Span{Len: uint64(i % 13)})
	}
	registry, err := udf.NewRegistry(generated.Register)
	if err != nil {
		panic(err)
	}
	for _, f := range registry.List() {
		batch := &udf.Batch{Len: rows, Args: []udf.Vector{s, n, xs}[:len(f.Params)]}
		run := func() {
			if err := f.Run(batch); err != nil {
				panic(err)
			}
		}
		for range 10 {
			run()
		}
		fmt.Println(f.Name, testing.AllocsPerRun(5, run))
	}
}
`

func TestKernelsAllocateNothing(t *testing.T) {
	t.Parallel()
	entries := []map[string]string{{
		"name": "goForm",
		"fun":  `func(s string, n int32) string { first, _, _ := strings.Cut(s, ","); return first }`,
	}}
	for i, body := range steadyLambdas {
		entries = append(entries, map[string]string{"name": fmt.Sprint("steady", i), "fun": "(s: String, n: Int, xs: Seq[Int]) => " + body})
	}
	config, err := json.Marshal(entries)
	if err != nil {
		t.Fatal(err)
	}
	module := gentest.New(t, string(config))
	module.Write("main.go", allocationMain)
	lines := strings.Split(strings.TrimSpace(module.Run()), "\n")
	if len(lines) != len(entries) {
		t.Fatalf("%d UDFs gave %q", len(entries), lines)
	}
	for _, line := range lines {
		if !strings.HasSuffix(line, " 0") {
			t.Errorf("allocations for a batch: %s", line)
		}
	}
}
