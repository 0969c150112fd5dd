// Command conform scores udfgen on files of conformance cases. Run it in the
// repository:
//
//	go run ./gen/internal/cmd/conform [flags] FILE.jsonl...
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/oracle"
	"github.com/udfgen/udfgen/gen/internal/randomcase"
	"github.com/udfgen/udfgen/gen/internal/suite"
)

var (
	keep   = pflag.String("keep", "", "write the generated code below `DIR`")
	record = pflag.Bool("record", false, "first rewrite the files with Spark's answers")
	only   = pflag.String("run", "", "take only the cases whose name or a tag matches `REGEXP`")
	random = pflag.Int("random", 0, "write `N` random lambdas to the file, without answers unless --record is given")
	seed   = pflag.Uint64("seed", 1, "the seed for --random")
	shown  = pflag.Int("rows", 3, "show at most `N` wrong rows of a case")
)

func main() {
	if pflag.Parse(); pflag.NArg() == 0 {
		fmt.Fprintf(os.Stderr, "usage: conform [flags] FILE.jsonl...\n%s", pflag.CommandLine.FlagUsages())
		os.Exit(2)
	}
	if err := run(pflag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "conform:", err)
		os.Exit(1)
	}
}

func run(files []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	if *random > 0 {
		if err := conformance.WriteFile(files[0], randomcase.Make(*seed, *random)); err != nil || !*record {
			return err
		}
	}
	if *record {
		if err := recordAnswers(ctx, files); err != nil {
			return err
		}
	}
	work, err := os.MkdirTemp("", "conform-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	s, err := suite.Generate(work, files, func(c *conformance.Case) bool {
		return pattern.MatchString(c.Name) || slices.ContainsFunc(c.Tags, pattern.MatchString)
	})
	if err != nil {
		return err
	}
	if *keep != "" {
		if err := s.Keep(*keep); err != nil {
			return err
		}
	}
	program, err := s.Build(ctx, conformance.Probe)
	if err != nil {
		return err
	}
	return score(ctx, s, program)
}

func score(ctx context.Context, s *suite.Suite, program string) error {
	total, counts := 0, map[string]int{}
	for _, p := range s.Packages {
		runner := conformance.Runner{Command: []string{program, p.Name}}
		for _, item := range p.Items {
			verdict, detail := judge(ctx, &runner, item)
			if total++; verdict != "right" {
				fmt.Printf("%s %s (%s)\n%s\n", strings.ToUpper(verdict), item.Name, item.File, detail)
			}
			counts[verdict]++
		}
		if runner.Close(); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	accepted := total - counts["refused"]
	fmt.Printf("%d cases: %d accepted (%.1f%%), %d refused; of the accepted, %d right, %d wrong, %d broken\n",
		total, accepted, 100*float64(accepted)/float64(max(total, 1)), counts["refused"], counts["right"], counts["wrong"], counts["broken"])
	if counts["right"] < total {
		return errors.New("not every case is right")
	}
	return nil
}

func judge(ctx context.Context, runner *conformance.Runner, item *suite.Item) (verdict, detail string) {
	source := "    " + strings.ReplaceAll(string(item.Fun), "\n", "\n    ") + "\n"
	switch {
	case item.Refusal != "":
		return "refused", item.Refusal
	case item.Fault != "":
		return "broken", source + item.Fault
	}
	differences, err := runner.Check(ctx, item.Subject)
	if err != nil {
		return "broken", source + err.Error() + "\n"
	}
	if len(differences) == 0 {
		return "right", ""
	}
	detail = fmt.Sprintf("%s  %d of %d rows differ\n", source, len(differences), len(item.Rows))
	for _, d := range differences[:min(len(differences), *shown)] {
		detail += item.Subject.Describe(d)
	}
	return "wrong", detail
}

// recordAnswers leaves a file as it was unless Spark answers all of its cases.
func recordAnswers(ctx context.Context, files []string) error {
	spark, err := oracle.Start(ctx)
	if err != nil {
		return err
	}
	defer spark.Close()
	for _, file := range files {
		cases, err := conformance.ReadFile(file)
		if err != nil {
			return err
		}
		problems, err := spark.Answer(cases)
		for i, problem := range problems {
			if problem != "" {
				err = errors.Join(err, fmt.Errorf("%s: %s %s", file, cases[i].Name, problem))
			}
		}
		if err != nil {
			return err
		}
		if err := conformance.WriteFile(file, cases); err != nil {
			return err
		}
	}
	return nil
}
