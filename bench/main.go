// Bench times udfgen and its peers on the same files, checks that their
// results agree, and reports ratios against the project's targets. Run it from
// the repository's root.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/bench/internal/workload"
	"github.com/udfgen/udfgen/runtime/spell"
)

// section is one part of the report.
type section struct {
	name string
	run  func(ctx context.Context, b *bench) error
}

var sections = []section{
	workloadsSection,
	uuidSection,
	interfacesSection,
	startupSection,
	generatorSection,
	memorySection,
	redisSection,
	bundleSection,
}

// bench is one run.
type bench struct {
	sizes     []int // ascending
	workloads []workload.Workload
	peers     []peer
	python    string

	cache                  string // kept between runs
	config                 string
	generator, job, worker string // binaries
	report                 report
}

// skipped is the error of what cannot run on this machine. It is reported, and fails nothing.
type skipped struct{ error }

func skipf(format string, args ...any) error { return skipped{fmt.Errorf(format, args...)} }

func main() {
	log.SetFlags(log.Ltime)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	cache, err := filepath.Abs(filepath.Join(".cache", "bench"))
	if err != nil {
		return err
	}
	b := &bench{cache: cache}
	sectionNames := pflag.StringSlice("sections", nil, "the `NAMES` of the sections to run (default: all)")
	workloadNames := pflag.StringSlice("workloads", nil, "the `NAMES` of the workloads to run; implies --sections workloads")
	peerNames := pflag.StringSlice("peers", nil, "the `NAMES` of the peers to run, or none (default: all)")
	out := pflag.String("out", cache, "write benchmarks.md and benchmarks.svg to this `FOLDER`")
	pflag.IntSliceVar(&b.sizes, "sizes", []int{1_000, 1_000_000, 10_000_000}, "the numbers of `ROWS`")
	pflag.StringVar(&b.python, "python", cmp.Or(os.Getenv("BENCH_PYTHON"), "python3"), "the `PYTHON` that has polars and pyspark; also $BENCH_PYTHON")
	pflag.StringVar(&b.config, "config", filepath.Join("bench", "udfs.json"), "the `FILE` of UDFs")
	pflag.Parse()

	if slices.Sort(b.sizes); len(b.sizes) == 0 || b.sizes[0] < 1 {
		return errors.New("--sizes needs numbers above 0")
	}
	b.report.rows = b.largestSize()
	if *workloadNames != nil && *sectionNames == nil {
		*sectionNames = []string{workloadsSection.name}
	}
	chosen, sectionErr := choose(sections, *sectionNames, func(s section) string { return s.name })
	var workloadErr, peerErr error
	b.workloads, workloadErr = choose(workload.All, *workloadNames, func(w workload.Workload) string { return w.Name })
	b.peers, peerErr = choose(peers, *peerNames, func(p peer) string { return p.name })
	if err := errors.Join(sectionErr, workloadErr, peerErr); err != nil {
		return err
	}
	if err := b.build(ctx); err != nil {
		return err
	}

	// One section's failure must not cost the others their figures.
	var failures []error
	for _, s := range chosen {
		log.Printf("section %s", s.name)
		err := s.run(ctx, b)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		failures = append(failures, b.record(s.name, err))
	}
	return errors.Join(append(failures, b.report.save(*out))...)
}

// record notes an error in the report, and returns it unless it is a skip.
func (b *bench) record(what string, err error) error {
	if err == nil {
		return nil
	}
	log.Printf("%s: %v", what, err)
	if _, ok := errors.AsType[skipped](err); ok {
		b.report.note("Skipped %s: %v.", what, err)
		return nil
	}
	b.report.note("**Failed** %s: %.300v.", what, err)
	return fmt.Errorf("%s: %w", what, err)
}

// choose returns the items with the given names: all for no name, and none for "none".
func choose[T any](items []T, names []string, nameOf func(T) string) ([]T, error) {
	known := []string{"none"}
	var chosen []T
	for _, item := range items {
		known = append(known, nameOf(item))
		if names == nil || slices.Contains(names, nameOf(item)) {
			chosen = append(chosen, item)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%q is not one of %v; %s", name, known, spell.Hint(name, known))
		}
	}
	return chosen, nil
}

func (b *bench) largestSize() int { return b.sizes[len(b.sizes)-1] }
