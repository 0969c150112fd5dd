package job

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/show"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/job/internal/runner"
)

var runCommand = command{
	name: "run", args: "FILE [flags]", summary: "Run a job file: query, check, publish",
	help: `Runs the job's SQL once, checks the result, and writes it to the job's sink.
A run that fails leaves the last result in place.

Examples:
  JOB run features.json --param ds=2024-06-01
  JOB run features.json --dry-run
  JOB run features.json --json`,
	minArgs: 1, maxArgs: 1,
	setup: runOn(jobfile.DuckDB, (*runner.Run).Do),
}

// runOn sets up the run command for one engine.
func runOn(dialect jobfile.Engine, do func(*runner.Run, context.Context) (*jobfile.Summary, error)) func(*pflag.FlagSet) action {
	return func(flags *pflag.FlagSet) action {
		params := addParamFlag(flags)
		dryRun := flags.Bool("dry-run", false, "run the SQL and the checks, show sample keys, and write nothing")
		asJSON := flags.Bool("json", false, "print the summary as JSON, and nothing else, to stdout")
		showOptions, sessions := addShowFlags(flags), addSessionFlags(flags)
		return func(ctx context.Context, env *environment, args []string) error {
			job, err := jobfile.Load(args[0])
			if err != nil {
				return err
			}
			run := runner.Run{Job: job, DryRun: *dryRun}
			if run.Query, err = job.Query(dialect, params.values); err != nil {
				return err
			}
			if !*asJSON {
				run.Show = func(rows *engine.Rows) error { return show.Rows(env.stdout, rows, *showOptions) }
			}
			var summary *jobfile.Summary
			err = sessions.withSession(env, func(session *engine.Session) (err error) {
				run.Session = session
				summary, err = do(&run, ctx)
				return err
			})
			if err != nil {
				return err
			}
			if *asJSON {
				return json.NewEncoder(env.stdout).Encode(summary)
			}
			fmt.Fprintln(env.stderr, summary)
			return nil
		}
	}
}
