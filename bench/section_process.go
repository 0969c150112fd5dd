package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

var startupSection = section{name: "startup", run: func(ctx context.Context, b *bench) error {
	took, last, err := bestOf(10, func() (usage, error) { return b.sql(ctx, "SELECT sum3(1, 2, 3) AS v", "--format", "csv") })
	if err != nil {
		return err
	}
	if got := string(last.stdout); got != "v\n6\n" {
		return fmt.Errorf("the job binary printed %q", got)
	}
	b.report.target("First result of a job binary", "process start to exit", "100 ms", millis(took)+" ms", took <= 100*time.Millisecond)
	return nil
}}

// lambdaShapes make distinct UDFs of a number.
var lambdaShapes = []string{
	`(a: Int, b: Int) => a * %d + b`,
	`(s: String) => s.trim.toLowerCase + "-%d"`,
	`(s: String) => s.split(",").map(_.trim).filter(_.length < %d).mkString("|")`,
	`(x: Double, s: String) => if (x > %d) s.toUpperCase else s"$s:$x"`,
	`(s: String) => s.replaceAll("[^a-z]+", "_%d")`,
}

var generatorSection = section{name: "generator", run: func(ctx context.Context, b *bench) error {
	folder := filepath.Join(b.cache, "many")
	defer os.RemoveAll(folder)
	config, out := filepath.Join(folder, "udfs.json"), filepath.Join(folder, "generated")
	for _, size := range []struct {
		udfs, runs int
		limit      time.Duration
	}{{1_000, 3, 2 * time.Second}, {10_000, 1, 20 * time.Second}} {
		entries := make([]map[string]string, size.udfs)
		for i := range entries {
			entries[i] = map[string]string{"name": fmt.Sprint("udf", i), "fun": fmt.Sprintf(lambdaShapes[i%len(lambdaShapes)], i)}
		}
		data, err := json.MarshalIndent(entries, "", " ")
		if err != nil {
			return err
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(config, data, 0o666); err != nil {
			return err
		}
		took, last, err := bestOf(size.runs, func() (usage, error) {
			if err := os.RemoveAll(out); err != nil {
				return usage{}, err
			}
			return measure(exec.CommandContext(ctx, b.generator, "--config", config, "--out", out))
		})
		if err != nil {
			return err
		}
		b.report.target("Generating "+count(size.udfs)+" UDFs", "an empty output folder", size.limit.String(),
			fmt.Sprintf("%.1fs, %s", took.Seconds(), megabytes(last.peak)), took <= size.limit)
	}
	return nil
}}

// memorySection streams the data through a text UDF and a list UDF: once, and ten times over.
var memorySection = section{name: "memory", run: func(ctx context.Context, b *bench) error {
	const growth, tolerated = 10, 1.25
	input, err := b.dataset(ctx, b.largestSize())
	if err != nil {
		return err
	}
	var peaks []int64
	for _, copies := range []int{1, growth} {
		paths := strings.Repeat("$input, ", copies)
		used, err := b.sql(ctx, "SELECT count(*), max(clean_tags(tags)), sum(passing_total(scores)) FROM read_parquet(["+paths+"])",
			"--param", "input="+input, "--format", "csv")
		if err != nil {
			return err
		}
		if !strings.Contains(string(used.stdout), fmt.Sprintf("\n%d,", copies*b.largestSize())) {
			return fmt.Errorf("%d copies of the data gave %q", copies, used.stdout)
		}
		peaks = append(peaks, used.peak)
	}
	b.report.target(fmt.Sprintf("Memory of a streaming query on %s rows", count(growth*b.largestSize())), count(b.largestSize())+" rows",
		"flat, at most "+times(tolerated), megabytes(peaks[1])+" against "+megabytes(peaks[0]), float64(peaks[1]) <= tolerated*float64(peaks[0]))
	return nil
}}
