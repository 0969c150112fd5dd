package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

var workloadsSection = section{name: "workloads", run: func(ctx context.Context, b *bench) error {
	all, err := b.compare(ctx, b.peers, b.workloads, b.sizes)
	b.judge(all)
	b.report.chart = b.drawChart(all)
	for _, rows := range slices.Backward(b.sizes) {
		b.workloadTable(fmt.Sprintf("Milliseconds for %s rows", count(rows)), func(name string, p peer) string {
			o, ok := all[trial{name, p.name, rows}]
			if ratio, compared := all.speedup(name, rows, p); compared && p.name != udfgen.name {
				return fmt.Sprintf("%s (%s)", millis(o.time), times(ratio))
			}
			return onlyIf(ok, millis(o.time))
		})
	}
	b.report.text("In brackets is a peer's time over udfgen's. For `native_uuid`, Spark runs its built-in `uuid()`.")
	b.workloadTable(fmt.Sprintf("Peak memory for %s rows", count(b.largestSize())), func(name string, p peer) string {
		o, ok := all[trial{name, p.name, b.largestSize()}]
		return onlyIf(ok, megabytes(o.peak))
	})
	b.report.text("Each figure is the peak resident size of a process. Spark's is of the one JVM that runs every workload.")
	return err
}}

func (b *bench) workloadTable(title string, cell func(workload string, p peer) string) {
	engines := append([]peer{udfgen}, b.peers...)
	header := []string{"Workload"}
	for _, p := range engines {
		header = append(header, p.title)
	}
	var rows [][]string
	for _, w := range b.workloads {
		row := []string{"`" + w.Name + "`"}
		for _, p := range engines {
			row = append(row, cell(w.Name, p))
		}
		rows = append(rows, row)
	}
	b.report.table(title, header, rows)
}

func onlyIf(ok bool, text string) string {
	if !ok {
		return ""
	}
	return text
}

// ofKind selects workloads.
func ofKind(kind workload.Kind) func(workload.Workload) bool {
	return func(w workload.Workload) bool { return w.Kind == kind }
}
