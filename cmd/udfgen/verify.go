package main

import (
	"io"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/verify"
)

const maxRandomRows = 100_000

const verifyUsage = `udfgen verify runs each deterministic Scala UDF as compiled Go and as a Spark
UDF, on its examples, on edge values and on random ones. It shows the smallest
input on which the two disagree, and exits 1 if there is one.

Usage:
  udfgen verify [flags]
  udfgen verify --record [FILE]    also save Spark's answers
  udfgen verify --replay [FILE]    compare with saved answers; needs no Java

FILE is ` + verify.DefaultAnswers + ` unless given. Where there is no Spark, that file
is replayed unasked.

Examples:
  udfgen verify --sample data/events.parquet
  udfgen verify --random 5000 --seed 7
`

func runVerify(args []string, stdout, stderr io.Writer) error {
	opts := verify.Options{Log: stderr}
	flags := pflag.NewFlagSet("verify", pflag.ContinueOnError)
	compile := compileFlags(flags)
	flags.StringVar(&compile.Out, "out", gen.DefaultOut, "the `DIR` of the generated package; it is not changed")
	flags.IntVar(&opts.Random, "random", 200, "try each UDF on `N` random rows, and as many sampled ones")
	flags.Uint64Var(&opts.Seed, "seed", 1, "the `SEED` of random and sampled rows")
	flags.StringVar(&opts.Sample, "sample", "", "also try the columns of the file or folder `PATH`")
	flags.BoolVar(&opts.Record, "record", false, "save Spark's answers")
	flags.BoolVar(&opts.Replay, "replay", false, "compare with the saved answers")
	if err := parseFlags(flags, args, verifyUsage, stdout); err != nil {
		return err
	}
	opts.Answers = verify.DefaultAnswers
	rest := flags.Args()
	if len(rest) > 0 && (opts.Record || opts.Replay) {
		opts.Answers, rest = rest[0], rest[1:]
	}
	switch {
	case len(rest) > 0:
		return usagef("unexpected argument %q", rest[0])
	case opts.Replay && (opts.Record || flags.Changed("sample") || flags.Changed("random") || flags.Changed("seed")):
		return usagef("--replay takes its inputs from the saved answers, so it goes with none of --record, --sample, --random and --seed")
	case opts.Random < 0 || opts.Random > maxRandomRows:
		return usagef("--random must be from 0 to %d", maxRandomRows)
	}
	if _, err := gen.LoadZone(compile.TimeZone); err != nil {
		return usageError{err}
	}
	if opts.Options = *compile; !flags.Changed("time-zone") {
		opts.TimeZone = ""
	}
	ctx, stop := interruptible()
	defer stop()
	return verify.Run(ctx, opts, stdout)
}
