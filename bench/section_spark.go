package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

// pythonWorkloads are those that peers/pyspark_worker.py has a Python UDF for.
var pythonWorkloads = []string{"sum3", "haversine", "normalize_email", "host", "clean_tags", "slug", "iso_day", "passing_total"}

var (
	sparkBundle = pysparkPeer("bundle", "udfgen bundle", func(ctx context.Context, b *bench) ([]string, error) {
		dir := filepath.Join(b.cache, "bundle")
		_, err := measure(exec.CommandContext(ctx, b.generator, "spark", "--no-jobs", "--package", filepath.Join(b.cache, "generated"), "--out", dir))
		return []string{dir}, err
	})
	pythonUDF = pysparkPeer("python", "Arrow Python UDF", func(context.Context, *bench) ([]string, error) { return nil, nil })
)

func pysparkPeer(name, title string, arguments func(context.Context, *bench) ([]string, error)) peer {
	p := spark
	p.name, p.title = name, title
	p.commands = func(ctx context.Context, b *bench) ([][]string, error) {
		args, err := arguments(ctx, b)
		if err != nil {
			return nil, err
		}
		return [][]string{append([]string{b.python, filepath.Join("bench", "peers", "pyspark_worker.py")}, args...)}, nil
	}
	return p
}

var bundleSection = section{name: "bundle", run: func(ctx context.Context, b *bench) error {
	if !slices.ContainsFunc(b.peers, func(p peer) bool { return p.name == spark.name }) {
		return skipf("--peers leaves out Spark")
	}
	if _, err := sparkCommands(ctx, b); err != nil {
		return err
	}
	workloads := slices.DeleteFunc(slices.Clone(b.workloads), func(w workload.Workload) bool { return !slices.Contains(pythonWorkloads, w.Name) })
	rows := b.largestSize()
	all, err := b.compare(ctx, []peer{sparkBundle, spark, pythonUDF}, workloads, []int{rows})

	var table [][]string
	var ratios []float64
	for _, w := range workloads {
		own, measured := all[trial{w.Name, sparkBundle.name, rows}]
		line := []string{"`" + w.Name + "`", onlyIf(measured, millis(own.time))}
		for _, p := range []peer{spark, pythonUDF} {
			other, ok := all[trial{w.Name, p.name, rows}]
			ratio := other.time.Seconds() / own.time.Seconds()
			line = append(line, onlyIf(measured && ok, fmt.Sprintf("%s (%s)", millis(other.time), times(ratio))))
			if measured && ok && w.Kind == workload.Text && p.name == pythonUDF.name {
				ratios = append(ratios, ratio)
			}
		}
		table = append(table, line)
	}
	b.report.table(fmt.Sprintf("Inside Spark: milliseconds for %s rows", count(rows)), []string{"Workload", sparkBundle.title, spark.title, pythonUDF.title}, table)
	b.report.text("In brackets is a UDF's time over the bundle's. Below 1x the bundle is slower: its rows travel to a Python worker and back, " +
		"and a Scala UDF's stay in the JVM.")
	if ratios != nil {
		mean := geometricMean(ratios)
		b.report.target("The bundle inside Spark, text UDFs", pythonUDF.title, times(2),
			fmt.Sprintf("%s (geometric mean of %d); least %s", times(mean), len(ratios), times(slices.Min(ratios))), mean >= 2)
	}
	return err
}}
