package job

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/job/internal/runner"
	"github.com/udfgen/udfgen/runtime/store"
)

var getCommand = command{
	name: "get", args: "FILE KEY...", summary: "Print one entity's features from Redis",
	help: `Prints the features as one JSON object, and exits 1 if the entity is absent.
Give one KEY for each of the sink's key columns, in order.

Examples:
  JOB get features.json 42
  JOB get by_country.json 42 FR`,
	minArgs: 2, maxArgs: -1,
	setup: func(flags *pflag.FlagSet) action {
		flags.SetInterspersed(false) // a key may be negative
		return onTable(get)
	},
}

var statusCommand = command{
	name: "status", args: "FILE", summary: "Print the manifests of the versions in Redis",
	help: `Prints the version that is served and the one kept for a rollback, as JSON.

Example:
  JOB status features.json`,
	minArgs: 1, maxArgs: 1,
	setup: func(*pflag.FlagSet) action { return onTable(status) },
}

var rollbackCommand = command{
	name: "rollback", args: "FILE", summary: "Serve the previous version in Redis again",
	help: `Switches readers back to the version before the last run. The version that is
withdrawn cannot be served again; run the job to publish a new one.

Example:
  JOB rollback features.json`,
	minArgs: 1, maxArgs: 1,
	setup: func(*pflag.FlagSet) action { return onTable(rollback) },
}

// onTable makes an action that works on the table of the job file in args[0].
func onTable(do func(ctx context.Context, env *environment, client *store.Client, name string, args []string) error) action {
	return func(ctx context.Context, env *environment, args []string) error {
		job, err := jobfile.Load(args[0])
		if err != nil {
			return err
		}
		client, err := runner.Connect(ctx, job)
		if err != nil {
			return err
		}
		defer client.Close()
		return do(ctx, env, client, job.Name, args[1:])
	}
}

func get(ctx context.Context, env *environment, client *store.Client, name string, values []string) error {
	if len(values) > 1 && values[0] == "--" {
		values = values[1:]
	}
	key := make(store.Key, len(values))
	for i, value := range values {
		key[i] = value
	}
	features, err := client.GetJSON(ctx, name, key)
	switch {
	case errors.Is(err, store.ErrBadKey):
		return usagef("%v", err)
	case err != nil:
		return err
	case features == nil:
		if m, _, _ := client.Versions(ctx, name); m != nil && !m.Expires.IsZero() && m.Expires.Before(time.Now()) {
			return fmt.Errorf("%q has no entity %q: its version expired at %s", name, values, m.Expires.Format(time.RFC3339))
		}
		return fmt.Errorf("%q has no entity %q", name, values)
	}
	_, err = fmt.Fprintf(env.stdout, "%s\n", features)
	return err
}

func status(ctx context.Context, env *environment, client *store.Client, name string, _ []string) error {
	current, previous, err := client.Versions(ctx, name)
	if err != nil {
		return err
	}
	if current == nil {
		return fmt.Errorf("%q: %w", name, store.ErrNotPublished)
	}
	encoder := json.NewEncoder(env.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string]*store.Manifest{"current": current, "previous": previous})
}

func rollback(ctx context.Context, env *environment, client *store.Client, name string, _ []string) error {
	withdrawn, served, err := client.Rollback(ctx, name)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.stderr, "%s: withdrew version %s; serving version %s of %s, with %d rows\n",
		escape.Line(name), withdrawn.Version, served.Version, served.Time.Format(time.RFC3339), served.Rows)
	return nil
}
