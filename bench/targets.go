package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

// target is how many times as fast as the fastest of some peers udfgen is meant to be.
type target struct {
	work, against string
	applies       func(workload.Workload) bool
	peers         []peer
	// mean bounds the geometric mean of the workloads, and floor each of them.
	mean, floor float64
}

var targets = []target{
	{"Text, regex, collection and date UDFs", "the faster of Polars and DuckDB", ofKind(workload.Text), []peer{polars, duckDB}, 3, 1},
	{"Grouped feature job, to Parquet", "the fastest peer", ofKind(workload.FeatureJob), peers, 3, 0},
	{"All scalar workloads", spark.title, workload.Workload.Scalar, []peer{spark}, 8, 4},
	{"All scalar workloads", rowUDF.title, workload.Workload.Scalar, []peer{rowUDF}, 5, 0},
	{"Arithmetic", duckDB.title, ofKind(workload.Arithmetic), []peer{duckDB}, 1 / 1.5, 0},
	{"Trigonometry", polars.title, ofKind(workload.Trigonometry), []peer{polars}, 1, 0},
}

// judge reports the targets at the largest size. One whose peers did not all run is left out.
func (b *bench) judge(all results) {
	rows := b.largestSize()
	for _, t := range targets {
		var ratios []float64
		var names []string
		for _, w := range b.workloads {
			missing := func(p peer) bool { _, ok := all.speedup(w.Name, rows, p); return !ok && p.spelling(w) != "" }
			if ratio, ok := all.speedup(w.Name, rows, t.peers...); ok && t.applies(w) && !slices.ContainsFunc(t.peers, missing) {
				ratios, names = append(ratios, ratio), append(names, w.Name)
			}
		}
		if ratios == nil {
			continue
		}
		mean, worst := geometricMean(ratios), slices.Min(ratios)
		wanted, measured := times(t.mean), times(mean)
		if t.floor > 0 {
			wanted += ", none under " + times(t.floor)
		}
		if len(ratios) > 1 {
			measured += fmt.Sprintf(" (geometric mean of %d); least %s, `%s`", len(ratios), times(worst), names[slices.Index(ratios, worst)])
		}
		b.report.target(t.work, t.against, wanted, measured, mean >= t.mean && worst >= t.floor)
	}

	// ratio is the time of one trial over that of another.
	ratio := func(slow, fast trial) (float64, bool) {
		return all[slow].time.Seconds() / all[fast].time.Seconds(), all[slow].time > 0 && all[fast].time > 0
	}
	for _, uuid := range []struct{ form, name string }{{"lambda", "random_uuid"}, {"native kernel", "native_uuid"}} {
		if r, ok := ratio(trial{"native_uuid", spark.name, rows}, trial{uuid.name, udfgen.name, rows}); ok {
			b.report.target("`range` and a UUID "+uuid.form+", to Parquet", "Spark's `uuid()`, same codec", times(2), times(r), r >= 2)
		}
	}
	if r, ok := ratio(trial{"parse_dirty", udfgen.name, rows}, trial{"parse_int", udfgen.name, rows}); ok {
		b.report.target("Half the rows unparsable under `Try`", "the same UDF on clean rows", "at most 1.5x the time", times(r)+" the time", r <= 1.5)
	}
}

func geometricMean(ratios []float64) float64 {
	var logs float64
	for _, ratio := range ratios {
		logs += math.Log(ratio)
	}
	return math.Exp(logs / float64(len(ratios)))
}
