package job

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/show"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/job/internal/runner"
	"github.com/udfgen/udfgen/runtime/job/internal/sparkrun"
	"github.com/udfgen/udfgen/runtime/udf"
)

// SparkMain is [Main] for the driver in a Spark bundle, which "udfgen spark"
// builds. Its run command uses Spark, and it has a compare command too.
func SparkMain(register func(*udf.Registry)) {
	at := slices.Index(commandNames(), runCommand.name)
	commands[at].summary = "Run a job file on Spark: query, check, publish"
	commands[at].setup = runOn(jobfile.Spark, func(run *runner.Run, ctx context.Context) (*jobfile.Summary, error) {
		spark, err := sparkrun.Parent()
		if err != nil {
			return nil, err
		}
		return (&sparkrun.Run{Run: *run, Spark: spark}).Do(ctx)
	})
	commands = slices.Insert(commands, at+1, compareCommand)
	Main(register)
}

var compareCommand = command{
	name: "compare", args: "FILE [flags]", summary: "Run a job file here and on Spark, and show the rows that differ",
	help: `Runs the job's sql on this machine and its sparkSql on Spark, and shows the rows
that only one of them gives. It exits 1 if there are any, and writes to no sink.

Example:
  JOB compare features.json --param ds=2024-06-01`,
	minArgs: 1, maxArgs: 1,
	setup: func(flags *pflag.FlagSet) action {
		params := addParamFlag(flags)
		tolerance := flags.Float64("tolerance", 1e-9, "let floats differ by this relative `ERROR`")
		showOptions, sessions := addShowFlags(flags), addSessionFlags(flags)
		return func(ctx context.Context, env *environment, args []string) (err error) {
			if !(*tolerance >= 0 && *tolerance < 1) {
				return usagef("--tolerance must be at least 0, and less than 1")
			}
			var run sparkrun.Run
			if run.Job, err = jobfile.Load(args[0]); err != nil {
				return err
			}
			local, err := run.Job.Query(jobfile.DuckDB, params.values)
			if err != nil {
				return err
			}
			if run.Query, err = run.Job.Query(jobfile.Spark, params.values); err != nil {
				return err
			}
			if run.Spark, err = sparkrun.Parent(); err != nil {
				return err
			}
			return sessions.withSession(env, func(session *engine.Session) error {
				run.Session = session
				comparison, err := run.Compare(ctx, local, *tolerance)
				if err != nil {
					return err
				}
				return printComparison(ctx, env, session, comparison, *showOptions)
			})
		}
	},
}

func printComparison(ctx context.Context, env *environment, session *engine.Session, c *sparkrun.Comparison, options show.Options) error {
	if c.OnlyLocal+c.OnlySpark == 0 {
		_, err := fmt.Fprintf(env.stdout, "Both engines give the same %d rows.\n", c.LocalRows)
		return err
	}
	rows, err := session.Query(ctx, c.Differences)
	if err != nil {
		return err
	}
	defer rows.Close()
	return errors.Join(show.Rows(env.stdout, rows, options), fmt.Errorf(
		"the results differ: %d of %d local rows, and %d of %d rows from Spark, have no match", c.OnlyLocal, c.LocalRows, c.OnlySpark, c.SparkRows))
}
