package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/bundle"
)

const sparkUsage = `udfgen spark bundles a generated package for Apache Spark 4.1. It needs a C
compiler, and builds for this machine's platform unless GOOS, GOARCH and CC say
otherwise.

Usage:
  udfgen spark --out DIR [--package DIR] [--no-jobs]

With DIR on PYTHONPATH:
  import udfgen_udfs
  udfgen_udfs.register(spark)

To run a job file:
  spark-submit DIR/run_job.py job.json --param ds=2025-01-31
`

func runSpark(args []string, stdout, stderr io.Writer) error {
	var opts bundle.Options
	flags := pflag.NewFlagSet("spark", pflag.ContinueOnError)
	flags.StringVar(&opts.Out, "out", "", "write the bundle to `DIR`")
	flags.StringVar(&opts.Package, "package", gen.DefaultOut, "bundle the Go package in `DIR`")
	flags.BoolVar(&opts.NoJobs, "no-jobs", false, "bundle only the UDFs, which is smaller and quicker")
	if err := parseFlags(flags, args, sparkUsage, stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return usagef("unexpected argument %q", flags.Arg(0))
	}
	if opts.Out == "" {
		return usagef("spark needs --out DIR")
	}
	ctx, stop := interruptible()
	defer stop()
	if err := bundle.Build(ctx, opts); err != nil {
		return err
	}
	fmt.Fprintln(stderr, "wrote the bundle to", opts.Out)
	return nil
}

// interruptible lets a command stop its child processes and remove its drafts.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}
