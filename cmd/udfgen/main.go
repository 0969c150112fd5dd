// Udfgen compiles the UDFs of a config into a Go package.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/gen"
)

// command runs with the arguments after its name.
type command func(args []string, stdout, stderr io.Writer) error

// commands has the subcommands. Without one, udfgen generates.
var commands = map[string]command{
	"help":   runHelp,
	"init":   runInit,
	"spark":  runSpark,
	"verify": runVerify,
}

// usageError is a fault in the command line, which exits with status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	cmd := runGenerate
	if len(args) > 0 && commands[args[0]] != nil {
		cmd, args = commands[args[0]], args[1:]
	}
	err := cmd(args, stdout, stderr)
	switch {
	case err == nil, errors.Is(err, pflag.ErrHelp):
		return 0
	case errors.As(err, new(usageError)):
		fmt.Fprintf(stderr, "udfgen: %v\nRun \"udfgen --help\" for usage.\n", err)
		return 2
	case errors.As(err, new(gen.Diagnostics)):
		fmt.Fprintln(stderr, err)
	default:
		fmt.Fprintln(stderr, "udfgen:", err)
	}
	return 1
}

// parseFlags parses a command's flags. For --help it prints usage, then the
// flags, and returns [pflag.ErrHelp].
func parseFlags(flags *pflag.FlagSet, args []string, usage string, stdout io.Writer) error {
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.Usage = func() {
		fmt.Fprint(stdout, usage)
		if flags.HasFlags() {
			fmt.Fprint(stdout, "\nFlags:\n", flags.FlagUsages())
		}
	}
	err := flags.Parse(args)
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		return usageError{err}
	}
	return err
}
