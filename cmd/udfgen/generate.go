package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/runtime/spell"
)

const usage = `udfgen compiles the UDFs of a config into a Go package.

Usage:
  udfgen [--config PATH]... [--out DIR] [--time-zone ZONE] [--check]
  udfgen COMMAND [--help]

Commands:
  init     start a job in the current Go module
  verify   compare the Scala UDFs with Spark's answers
  spark    bundle the UDFs for a Spark cluster

Examples:
  udfgen                                       udfs.json to generated/
  udfgen --config 'udfs/*.json' --out features
  udfgen --time-zone America/New_York
  udfgen --check                               in CI: fail if generated/ is stale
`

// version is set by a release build. Otherwise the module's version serves.
var version string

func runHelp(_ []string, stdout, stderr io.Writer) error {
	return runGenerate([]string{"--help"}, stdout, stderr)
}

// compileFlags adds the flags of every command that compiles configs.
func compileFlags(flags *pflag.FlagSet) *gen.Options {
	opts := new(gen.Options)
	flags.StringArrayVar(&opts.Configs, "config", []string{gen.DefaultConfig}, "read the file, folder or glob `PATH`; may be repeated")
	flags.StringVar(&opts.TimeZone, "time-zone", gen.DefaultTimeZone, "the IANA time `ZONE` of UDFs and SQL")
	return opts
}

func runGenerate(args []string, stdout, _ io.Writer) error {
	flags := pflag.NewFlagSet("udfgen", pflag.ContinueOnError)
	opts := compileFlags(flags)
	flags.StringVar(&opts.Out, "out", gen.DefaultOut, "write the package to `DIR`")
	check := flags.Bool("check", false, "write nothing; print a diff and exit 1 if the package is stale")
	showVersion := flags.Bool("version", false, "print the version")
	if err := parseFlags(flags, args, usage, stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		hint := cmp.Or(spell.Hint(flags.Arg(0), []string{"init", "verify", "spark", "help"}),
			"a command comes first, each config takes its own --config, and a glob goes in quotes")
		return usagef("unexpected argument %q\n  hint: %s", flags.Arg(0), hint)
	}
	if *showVersion {
		_, err := fmt.Fprintln(stdout, "udfgen", currentVersion())
		return err
	}
	if _, err := gen.LoadZone(opts.TimeZone); err != nil {
		return usageError{err}
	}
	result, err := gen.Compile(*opts)
	if err != nil {
		return err
	}
	if *check {
		return printDiff(result, stdout)
	}
	// Writing is brief, and stopping halfway would mix old files with new.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	return result.Write()
}

func printDiff(result *gen.Result, stdout io.Writer) error {
	diff, err := result.Diff()
	if err != nil || diff == "" {
		return err
	}
	if _, err := io.WriteString(stdout, diff); err != nil {
		return err
	}
	return errors.New("the generated package is stale\n  hint: run \"go generate ./...\", and commit the result")
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return cmp.Or(version, "(devel)")
}
