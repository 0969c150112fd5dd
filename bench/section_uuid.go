package main

import (
	"context"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

var uuidSection = section{name: "uuid", run: func(ctx context.Context, b *bench) error {
	const lambda, native = "random_uuid", "native_uuid"
	var sizes []int
	for _, divisor := range []int{1000, 100, 10, 1} {
		sizes = append(sizes, max(1, b.largestSize()/divisor))
	}
	all, err := b.compare(ctx, nil, []workload.Workload{workloadNamed(lambda), workloadNamed(native)}, sizes)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, size := range sizes {
		slow, fast := all[trial{lambda, udfgen.name, size}].time, all[trial{native, udfgen.name, size}].time
		rows = append(rows, []string{count(size), millis(slow), millis(fast), times(slow.Seconds() / fast.Seconds())})
	}
	b.report.table("UUIDs to Parquet: lambda and native kernel", []string{"Rows", "Lambda, ms", "Native kernel, ms", "Ratio"}, rows)
	return nil
}}
