package job

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/internal/show"
	"github.com/udfgen/udfgen/runtime/jsonc"
)

var sqlCommand = command{
	name: "sql", args: "QUERY [flags]", summary: "Run a query, and print or save its result",
	help: `Runs a query in DuckDB's dialect, with this binary's UDFs. A QUERY of - is read
from standard input. A table is a Parquet, CSV or JSON file, a glob, or a folder.

Table options: format, dateFormat, timestampFormat, encoding, delimiter, escape,
decimal, nullValue, header, skip, and columns.COLUMN for a column's type.

Examples:
  JOB sql "select count(*) from trips" --table trips=trips.csv
  JOB sql "from t" --table t=orders.csv --option t.dateFormat=dd/MM/yyyy --option t.columns.zip=String
  JOB sql 'from events where ds = $ds' --table events=data/events --param ds=2024-01-31 --format jsonl
  JOB sql - --table events=data/events --out daily --partition-by ds --mode overwrite < daily.sql`,
	minArgs: 1, maxArgs: 1,
	setup: func(flags *pflag.FlagSet) action { return newSQLFlags(flags).run },
}

type sqlFlags struct {
	flags                   *pflag.FlagSet
	tables, options, params *paramFlag
	format                  string
	target                  files.Target
	show                    *show.Options
	session                 *sessionFlags
}

func newSQLFlags(flags *pflag.FlagSet) *sqlFlags {
	f := &sqlFlags{flags: flags}
	f.tables = addPairFlag(flags, "table", "NAME=PATH", "read a file, glob or folder as the table NAME")
	f.options = addPairFlag(flags, "option", "NAME.KEY=VALUE", "set an option of the table NAME")
	f.params = addParamFlag(flags)
	flags.StringVar(&f.format, "format", "", "print as this `FORMAT`: table (the default), csv or jsonl")
	f.show = addShowFlags(flags)
	flags.StringVar(&f.target.Path, "out", "", "write to a .parquet, .csv or .jsonl file, or a folder, at this `PATH`")
	flags.StringVar((*string)(&f.target.Mode), "mode", "", "the `MODE` if --out exists: error (the default), overwrite or append")
	flags.StringSliceVar(&f.target.PartitionBy, "partition-by", nil, "partition --out by these `COLUMNS`")
	flags.StringVar(&f.target.Compression, "compression", "", "compress --out with this `CODEC`: snappy, zstd, gzip, lz4 or none")
	f.session = addSessionFlags(flags)
	return f
}

func (f *sqlFlags) run(ctx context.Context, env *environment, args []string) error {
	if err := f.settleOutput(); err != nil {
		return usageError{err}
	}
	sources, err := f.sources()
	if err != nil {
		return usageError{err}
	}
	query, err := readQuery(env, args[0])
	if err != nil {
		return err
	}
	if f.flags.Changed("out") {
		if err := f.target.Check(); err != nil {
			return err
		}
	}
	return f.session.withSession(env, func(session *engine.Session) error {
		for _, name := range slices.Sorted(maps.Keys(sources)) {
			if err := sources[name].CreateView(ctx, session, name); err != nil {
				return fmt.Errorf("table %q: %w", name, err)
			}
		}
		if f.flags.Changed("out") {
			_, err := files.Write(ctx, session, query, f.target, f.params.params()...)
			return err
		}
		rows, err := session.Query(ctx, query, f.params.params()...)
		if err != nil {
			return err
		}
		defer rows.Close()
		return f.print(env.stdout, rows)
	})
}

// settleOutput checks the flags of the output together. The target's format stays empty for a table.
func (f *sqlFlags) settleOutput() (err error) {
	toFile := f.flags.Changed("out")
	for _, name := range []string{"mode", "partition-by", "compression"} {
		if f.flags.Changed(name) && !toFile {
			return fmt.Errorf("--%s needs --out", name)
		}
	}
	if f.target.Mode, err = files.ParseMode(string(f.target.Mode)); err != nil {
		return err
	}
	if f.format == "" || strings.EqualFold(f.format, "table") && !toFile {
		return nil
	}
	format, err := files.ParseFormat(f.format)
	switch {
	case toFile:
		f.target.Format = files.Format(f.format)
		return err
	case err != nil, format == files.Parquet, strings.EqualFold(f.format, "tsv"):
		return fmt.Errorf("--format is table, csv or jsonl, not %q; --out writes other formats", f.format)
	default:
		f.target.Format = format
		return nil
	}
}

func (f *sqlFlags) sources() (map[string]*files.Source, error) {
	sources := map[string]*files.Source{}
	for name, path := range f.tables.values {
		sources[name] = &files.Source{Path: path}
	}
	for _, option := range f.options.names() {
		table, key, _ := strings.Cut(option, ".")
		if sources[table] == nil || key == "" {
			return nil, fmt.Errorf("--option %s does not start with the name of a --table and a dot", option)
		}
		if err := sources[table].Set(key, f.options.values[option]); err != nil {
			return nil, fmt.Errorf("--option %s: %w", option, err)
		}
	}
	return sources, nil
}

func readQuery(env *environment, arg string) (string, error) {
	if arg != "-" {
		return arg, nil
	}
	data, err := io.ReadAll(io.LimitReader(env.stdin, jsonc.MaxSize+1))
	if err != nil {
		return "", err
	}
	document, err := jsonc.Decode("standard input", data)
	if err != nil {
		return "", err
	}
	return document.Text, nil
}

func (f *sqlFlags) print(w io.Writer, rows *engine.Rows) (err error) {
	if f.target.Format == "" {
		err = show.Rows(w, rows, *f.show)
	} else {
		err = files.Stream(w, rows, f.target.Format)
	}
	if errors.Is(err, syscall.EPIPE) {
		return errors.New("stopped early: the reader of the output closed the pipe")
	}
	return err
}
