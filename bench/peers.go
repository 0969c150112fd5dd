package main

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

// peer is an engine that runs workloads.
type peer struct {
	name, title string
	// spelling returns a workload in the peer's language, or "" if it has none.
	spelling func(workload.Workload) string
	// reduced and listed make a query of a scalar workload's spelling: for
	// timing, and with each row's id and value v for checking.
	reduced func(spelling, reduce string) string
	listed  func(spelling string, rows int) string
	// commands returns the ways to start a worker. The fastest of them counts.
	commands func(context.Context, *bench) ([][]string, error)
	// warmsUp says that the peer gets faster as it runs, so one process serves every workload.
	warmsUp bool
}

var (
	udfgen = sqlPeer("udfgen", "udfgen", func(w workload.Workload) string { return w.Call })
	duckDB = sqlPeer("duckdb", "DuckDB built-ins", func(w workload.Workload) string { return w.DuckDB })
	rowUDF = sqlPeer("rows", "duckdb-go row UDF", func(w workload.Workload) string {
		if w.Spark != "" {
			return "" // It has no UDF outside udfgen.
		}
		return w.Call
	})
	spark = peer{
		name: "spark", title: "Spark Scala UDF", warmsUp: true, commands: sparkCommands, reduced: reducedSQL, listed: listedSQL,
		spelling: func(w workload.Workload) string { return cmp.Or(w.Spark, w.Call) },
	}
	polars = peer{
		name: "polars", title: "Polars expression", commands: polarsCommands,
		spelling: func(w workload.Workload) string { return w.Polars },
		reduced: func(value, reduce string) string {
			if reduce == "sum" {
				// Polars would add 32-bit integers in 32 bits.
				return fmt.Sprintf(`t.select(v=%s).with_columns(selectors.integer().cast(Int64)).sum()`, value)
			}
			return fmt.Sprintf("t.select((%s).%s())", value, reduce)
		},
		listed: func(value string, rows int) string {
			return fmt.Sprintf(`t.filter(col("id") < %d).select("id", v=%s)`, rows, value)
		},
	}

	peers = []peer{polars, duckDB, rowUDF, spark}
)

// sqlPeer is an engine of the worker in Go.
func sqlPeer(name, title string, spelling func(workload.Workload) string) peer {
	return peer{
		name: name, title: title, spelling: spelling, reduced: reducedSQL, listed: listedSQL,
		commands: func(_ context.Context, b *bench) ([][]string, error) { return [][]string{{b.worker, name}}, nil },
	}
}

func reducedSQL(value, reduce string) string {
	return fmt.Sprintf("SELECT %s(%s) FROM t", reduce, value)
}

func listedSQL(value string, rows int) string {
	return fmt.Sprintf("SELECT id, %s AS v FROM t WHERE id < %d", value, rows)
}

func polarsCommands(ctx context.Context, b *bench) ([][]string, error) {
	if _, err := b.pythonPackage(ctx, "polars", "Polars"); err != nil {
		return nil, err
	}
	script := filepath.Join("bench", "peers", "polars_worker.py")
	return [][]string{{b.python, script, "streaming"}, {b.python, script, "in-memory"}}, nil
}

// pythonPackage returns the folder of an installed package, and reports its version.
func (b *bench) pythonPackage(ctx context.Context, name, title string) (string, error) {
	used, err := measure(exec.CommandContext(ctx, b.python, "-c", fmt.Sprintf("import %s as p; print(p.__version__, p.__path__[0])", name)))
	if err != nil {
		return "", skipf("%s cannot import %s", filepath.Base(b.python), name)
	}
	version, folder, _ := strings.Cut(strings.TrimSpace(string(used.stdout)), " ")
	b.report.software(title + " " + version)
	return folder, nil
}
