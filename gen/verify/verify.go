// Package verify runs a config's Scala UDFs both as compiled Go and as Spark
// UDFs, and reports the inputs on which they disagree.
package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/oracle"
)

// DefaultAnswers is the usual name of the file of recorded answers.
const DefaultAnswers = "udfs.spark.jsonl"

// Options says what to verify, and against what.
type Options struct {
	// Without a time zone, that of the package in Out is taken.
	gen.Options
	// Random is the number of random rows for each UDF, and of sampled ones.
	Random int
	Seed   uint64
	// Sample is a file or folder whose columns give further inputs.
	Sample string
	// Answers is the file that Record writes and Replay reads. With neither,
	// it is read only if there is no Spark.
	Answers        string
	Record, Replay bool
	// Log gets notes on progress.
	Log io.Writer
}

// check is the verification of one UDF.
type check struct {
	entry *gen.Entry
	*conformance.Subject
	// excuse says why the UDF cannot be compared.
	excuse      string
	stale       bool
	differences []conformance.Difference
}

type verifier struct {
	Options
	result *gen.Result
	work   string
	checks []*check
	runner conformance.Runner
}

// Run verifies a config and writes its report to out. The error is also for a
// UDF that disagrees.
func Run(ctx context.Context, opts Options, out io.Writer) (err error) {
	v := &verifier{Options: opts}
	v.Out = cmp.Or(v.Out, gen.DefaultOut)
	v.TimeZone = cmp.Or(v.TimeZone, generatedZone(v.Out))
	if v.result, err = gen.Compile(v.Options.Options); err != nil {
		return err
	}
	v.checks = plan(v.result)
	if len(v.comparable()) > 0 {
		if err := v.compare(ctx); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return report(out, v.checks, v.Answers)
}

func (v *verifier) comparable() []*check {
	return slices.DeleteFunc(slices.Clone(v.checks), func(c *check) bool { return c.excuse != "" || c.stale })
}

func (v *verifier) compare(ctx context.Context) (err error) {
	if err := v.chooseMode(ctx); err != nil {
		return err
	}
	if v.work, err = os.MkdirTemp("", "udfgen-verify-"); err != nil {
		return err
	}
	defer os.RemoveAll(v.work)
	program, err := v.build(ctx, conformance.Probe)
	if err != nil {
		return err
	}
	v.runner.Command = []string{program}
	defer v.runner.Close()
	if v.Replay {
		return v.replay(ctx)
	}
	return v.askSpark(ctx)
}

func (v *verifier) chooseMode(ctx context.Context) error {
	if v.Replay {
		return nil
	}
	if _, err := conformance.ReadFile(v.Answers); v.Record && err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("will not replace a file that holds no recorded answers: %w", err)
	}
	_, err := oracle.Find(ctx)
	if !errors.Is(err, oracle.ErrNoSpark) || v.Record || v.Sample != "" {
		return err
	}
	if _, missing := os.Stat(v.Answers); missing != nil {
		return fmt.Errorf("%w\n  hint: to verify without Spark, commit the file that \"udfgen verify --record\" writes where there is one", err)
	}
	fmt.Fprintf(v.Log, "Found no Spark; replaying its answers from %s\n", v.Answers)
	v.Replay = true
	return nil
}

// runAll compares every UDF that has answers.
func (v *verifier) runAll(ctx context.Context) (err error) {
	for _, c := range v.comparable() {
		if answered(c.Want) == 0 {
			c.excuse = "Spark gave no answer: " + c.Want[0].Skipped
		} else if c.differences, err = v.runner.Check(ctx, c.Subject); err != nil {
			return fmt.Errorf("udf %q: %w", c.UDF, err)
		}
	}
	return nil
}

func answered(want []conformance.Outcome) (n int) {
	for _, outcome := range want {
		if outcome.Skipped == "" {
			n++
		}
	}
	return n
}
