package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/gen"
)

const initUsage = `udfgen init starts a job in the current folder of a Go module: a udfs.json with
two UDFs, their generated package, and a main.go that runs them. It
overwrites nothing.

Usage:
  udfgen init
`

const nextSteps = `
Next:
  go mod tidy
  go run . sql "select plus(1, 2), shout('hello')"

After each edit of udfs.json:
  go generate ./...
`

func runInit(args []string, stdout, stderr io.Writer) error {
	flags := pflag.NewFlagSet("init", pflag.ContinueOnError)
	if err := parseFlags(flags, args, initUsage, stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return usagef("init takes no arguments; run it in the folder of the job")
	}
	files, err := gen.Init(".")
	keptAny := false
	for _, f := range files {
		if f.Kept == "" {
			fmt.Fprintln(stderr, "created", f.Name)
			continue
		}
		keptAny = true
		fmt.Fprintf(stderr, "did not write %s: %s\n", f.Name, f.Kept)
		if f.Name != gen.DefaultConfig {
			fmt.Fprintf(stderr, "\nA job's main package is:\n\n%s\n", f.Text)
		}
	}
	if err != nil || keptAny {
		return err
	}
	if err := generateFirst(stderr); err != nil {
		return err
	}
	fmt.Fprint(stderr, nextSteps)
	return nil
}

// generateFirst writes the package that main.go imports, unless its folder
// exists. Without it "go mod tidy" fails, and "go generate" may ask for a tidy.
func generateFirst(stderr io.Writer) error {
	if _, err := os.Lstat(gen.DefaultOut); err == nil {
		return nil
	}
	result, err := gen.Compile(gen.Options{})
	if err != nil {
		return err
	}
	if err := result.Write(); err != nil {
		return err
	}
	fmt.Fprintln(stderr, "created", gen.DefaultOut)
	return nil
}
