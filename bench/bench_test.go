package main

import (
	"encoding/xml"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

func TestAgree(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{"x", "x", true},
		{"x", "X", false},
		{"1.0000000000001E10", "10000000000.0", true},
		{"1.00001", "1.0", false},
		{"123456789012345678901", "123456789012345678902", false},
	} {
		if got := agree([]string{c.a}, []string{c.b}); got != c.want {
			t.Errorf("agree(%s, %s) = %v", c.a, c.b, got)
		}
	}
}

func TestTargetsTakeTheFasterPeerAndTheWorstWorkload(t *testing.T) {
	b := &bench{sizes: []int{10}, peers: peers, workloads: workload.All}
	all := results{}
	for name, seconds := range map[string][4]time.Duration{"host": {1, 32, 64, 16}, "slug": {2, 8, 1, 32}} {
		for i, p := range []peer{udfgen, polars, duckDB, spark} {
			all[trial{name, p.name, 10}] = outcome{time: seconds[i] * time.Second}
		}
	}
	b.judge(all)
	var got []string
	for _, row := range b.report.targets {
		got = append(got, strings.Join(row[2:], " | "))
	}
	const want = "3x, none under 1x | 4x (geometric mean of 2); least 0.5x, `slug` | **missed**\n" +
		"8x, none under 4x | 16x (geometric mean of 2); least 16x, `host` | met"
	if strings.Join(got, "\n") != want {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), want)
	}

	var chart struct {
		Bars []struct{} `xml:"rect"`
	}
	// The background, the legend, and two workloads on four engines.
	if err := xml.Unmarshal([]byte(b.drawChart(all)), &chart); err != nil || len(chart.Bars) != 1+5+8 {
		t.Errorf("the chart has %d rectangles: %v", len(chart.Bars), err)
	}
}

func TestSparkGetsAUDFForEveryWorkload(t *testing.T) {
	source, err := scalaUDFs("udfs.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range workload.All {
		if w.Spark == "" && strings.Contains(w.Call, w.Name+"(") && !strings.Contains(source, `register("`+w.Name+`"`) {
			t.Errorf("%s is in Go and has no Scala, or is not in udfs.json", w.Name)
		}
	}
}
