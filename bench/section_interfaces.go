package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

var interfacesSection = section{name: "interfaces", run: func(ctx context.Context, b *bench) error {
	size := b.largestSize()
	input, err := b.dataset(ctx, size)
	if err != nil {
		return err
	}
	request := workload.Request{Query: "SELECT max(normalize_email(email)) FROM t", Input: input}
	jobTime, printed, err := bestOf(3, func() (usage, error) {
		return b.sql(ctx, request.Query, "--table", "t="+input, "--format", "csv")
	})
	if err != nil {
		return err
	}
	_, want, _ := strings.Cut(strings.TrimSpace(string(printed.stdout)), "\n")

	var rows [][]string
	add := func(title, includes string, took time.Duration) {
		rows = append(rows, []string{title, includes, millis(took), fmt.Sprintf("%.1f", float64(took.Nanoseconds())/float64(size))})
	}
	for _, via := range []struct{ engine, title, includes string }{
		{"function", "Typed function", "from memory, one core"},
		{"arrow", "Arrow", "from memory, one core"},
		{"udfgen", "SQL", "from Parquet, every core"},
		{"dataframe", "DataFrame", "from Parquet, every core"},
	} {
		w, err := startWorker(exec.CommandContext(ctx, b.worker, via.engine))
		if err != nil {
			return err
		}
		value, took, err := repeat(w, request, false)
		if _, stopErr := w.stop(); err != nil || stopErr != nil {
			return fmt.Errorf("%s: %w", via.title, errors.Join(err, stopErr))
		}
		if value != want {
			return fmt.Errorf("%s answers %q, but the job binary %q", via.title, value, want)
		}
		add(via.title, via.includes, took)
	}
	add("Job binary", "from Parquet, every core, with the process's start", jobTime)
	b.report.table(fmt.Sprintf("`normalize_email` on %s rows through each interface", count(size)), []string{"Interface", "Reads", "ms", "ns a row"}, rows)
	return nil
}}

// bestOf returns the least wall time of some runs of a process, and the last run.
func bestOf(runs int, run func() (usage, error)) (best time.Duration, last usage, err error) {
	for i := range runs {
		if last, err = run(); err != nil {
			return 0, last, err
		}
		if i == 0 || last.wall < best {
			best = last.wall
		}
	}
	return best, last, nil
}
