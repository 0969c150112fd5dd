package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

// A query is repeated until it has taken this long in all, and its best time counts.
const (
	timeBudget = time.Second
	mostRuns   = 5
	// checkedRows is how many rows of a scalar workload are compared one by one.
	checkedRows = 20_000
)

// trial is one workload on one peer at one size.
type trial struct {
	workload, peer string
	rows           int
}

type outcome struct {
	time time.Duration
	peak int64
	// answer is what must agree between peers.
	answer []string
}

// results holds the outcomes that agree with udfgen's.
type results map[trial]outcome

// compare runs workloads on udfgen and then on each peer. It returns what it could measure with every failure.
func (b *bench) compare(ctx context.Context, peers []peer, workloads []workload.Workload, sizes []int) (results, error) {
	all := results{}
	var failures []error
	for _, p := range append([]peer{udfgen}, peers...) {
		commands, err := p.commands(ctx, b)
		failures = append(failures, b.record(p.title, err))
		var trials []trial
		for _, rows := range sizes {
			for _, w := range workloads {
				if p.spelling(w) != "" {
					trials = append(trials, trial{w.Name, p.name, rows})
				}
			}
		}
		perProcess := 1
		if p.warmsUp {
			perProcess = max(1, len(trials))
		}
		for batch := range slices.Chunk(trials, perProcess) {
			for _, command := range commands {
				if ctx.Err() != nil {
					return all, ctx.Err()
				}
				failures = append(failures, b.runTrials(ctx, all, p, command, batch))
			}
		}
	}
	return all, errors.Join(failures...)
}

// runTrials runs trials in one process, and keeps the outcomes that are right and the best so far.
func (b *bench) runTrials(ctx context.Context, all results, p peer, command []string, trials []trial) error {
	w, err := startWorker(exec.CommandContext(ctx, command[0], command[1:]...))
	if err != nil {
		return err
	}
	var failures []error
	done := results{}
	for _, t := range trials {
		o, err := b.runTrial(ctx, w, p, t)
		if own, ok := all[trial{t.workload, udfgen.name, t.rows}]; err == nil && ok && !agree(o.answer, own.answer) {
			err = fmt.Errorf("its answer is %q, but udfgen's is %q", o.answer, own.answer)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s on %s, %s rows: %w", t.workload, p.title, count(t.rows), err))
			continue
		}
		log.Printf("%-16s %-18s %10s rows %9s ms", t.workload, p.title, count(t.rows), millis(o.time))
		done[t] = o
	}
	peak, err := w.stop()
	for t, o := range done {
		if best, ok := all[t]; !ok || o.time < best.time {
			o.peak = peak
			all[t] = o
		}
	}
	return errors.Join(append(failures, err)...)
}

func (b *bench) runTrial(ctx context.Context, w *worker, p peer, t trial) (o outcome, err error) {
	load := workloadNamed(t.workload)
	out := filepath.Join(b.cache, "out.parquet")
	defer os.RemoveAll(out)
	timed := workload.Request{Query: p.spelling(load), Rows: t.rows, Out: out}
	if load.Kind != workload.UUID {
		if timed.Input, err = b.dataset(ctx, t.rows); err != nil {
			return o, err
		}
	}
	listed := timed
	if load.Scalar() {
		timed.Query, timed.Out = p.reduced(timed.Query, load.Reduce), ""
		listed.Query = p.listed(listed.Query, checkedRows)
	}
	// A peer that has run the workload on a million rows is warm.
	cold := p.warmsUp && !slices.ContainsFunc(b.sizes, func(rows int) bool { return 1_000_000 <= rows && rows < t.rows })
	value, best, err := repeat(w, timed, cold)
	if err != nil {
		return o, err
	}
	o = outcome{time: best, answer: []string{value}}
	// Listing rows at one size is enough, and keeps the writer's memory out of the larger ones.
	if load.Scalar() && t.rows != b.checkedSize() {
		return o, nil
	}
	if load.Scalar() {
		if _, err := w.ask(listed); err != nil {
			return o, err
		}
	}
	digest, err := b.sql(ctx, "SELECT "+digestOf(load)+" FROM t", "--table", "t="+out, "--format", "csv")
	if err != nil {
		return o, err
	}
	_, row, _ := strings.Cut(strings.TrimSpace(string(digest.stdout)), "\n")
	o.answer = append(o.answer, strings.Split(row, ",")...)
	return o, nil
}

// checkedSize is the smallest size that has checkedRows, or else the largest.
func (b *bench) checkedSize() int {
	at, _ := slices.BinarySearch(b.sizes, checkedRows)
	return b.sizes[min(at, len(b.sizes)-1)]
}

// repeat returns a request's value and its best time.
func repeat(w *worker, request workload.Request, cold bool) (value string, best time.Duration, err error) {
	var total time.Duration
	for run := 0; run < mostRuns && (total < timeBudget || cold && run < 2); run++ {
		if err := os.RemoveAll(request.Out); err != nil {
			return "", 0, err
		}
		response, err := w.ask(request)
		if err != nil {
			return "", 0, err
		}
		took := time.Duration(response.Seconds * float64(time.Second))
		value, best, total = response.Value, min(cmp.Or(best, took), took), total+took
	}
	return value, best, nil
}

// digestOf ties each value to its row, so that a wrong value shows even if it is not the greatest.
func digestOf(w workload.Workload) string {
	switch {
	case w.Digest != "":
		return w.Digest
	case w.Reduce == "sum":
		return "count(*), count(v), sum(v * (1 + id % 97))"
	default:
		return "count(*), count(v), sum(hash(id, v))"
	}
}

// agree compares two answers. Fractions may differ by rounding, since engines add in different orders.
func agree(a, b []string) bool {
	return slices.EqualFunc(a, b, func(a, b string) bool {
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return a == b || errX == nil && errY == nil && strings.Contains(a+b, ".") && math.Abs(x-y) <= 1e-9*math.Abs(x)
	})
}

func workloadNamed(name string) workload.Workload {
	return workload.All[slices.IndexFunc(workload.All, func(w workload.Workload) bool { return w.Name == name })]
}

// speedup returns how many times as fast as the fastest of some peers udfgen is, if that is known.
func (r results) speedup(name string, rows int, against ...peer) (float64, bool) {
	own, ok := r[trial{name, udfgen.name, rows}]
	ratio := math.Inf(1)
	for _, p := range against {
		if o, measured := r[trial{name, p.name, rows}]; measured {
			ratio = min(ratio, o.time.Seconds()/own.time.Seconds())
		}
	}
	return ratio, ok && !math.IsInf(ratio, 1)
}
