package sparkrun

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/job/internal/runner"
	"github.com/udfgen/udfgen/runtime/store"
)

// Run is one run of a job on Spark. Its Query is in Spark's dialect.
type Run struct {
	runner.Run
	Spark *Spark
}

// Do runs the job.
func (r *Run) Do(ctx context.Context) (summary *jobfile.Summary, err error) {
	began := time.Now()
	names, err := r.plan(ctx)
	if err != nil {
		return nil, err
	}
	survey, err := r.Job.Survey(names)
	if err != nil {
		return nil, err
	}
	switch {
	case r.Job.Sink.Type == jobfile.Redis:
		summary, err = r.toRedis(ctx, survey)
	case isURL(r.Query.SinkPath):
		summary, err = r.toURL(ctx, survey)
	default:
		summary, err = r.toDriver(ctx)
	}
	if err != nil {
		return nil, err
	}
	summary.Params, summary.Seconds = r.Query.Params, time.Since(began).Round(time.Millisecond).Seconds()
	return summary, nil
}

// plan gives Spark the sources and the query, and returns the names of its columns.
func (r *Run) plan(ctx context.Context) ([]string, error) {
	// A source that cannot be read is reported before Spark starts.
	var readers []args
	for _, name := range slices.Sorted(maps.Keys(r.Job.Sources)) {
		reader, err := r.reader(ctx, r.Job.Sources[name])
		if err != nil {
			return nil, fmt.Errorf("source %q: %w", name, err)
		}
		reader["name"] = name
		readers = append(readers, reader)
	}
	if err := r.Spark.do(ctx, "start", args{"name": r.Job.Name, "zone": r.Session.Registry().TimeZone()}); err != nil {
		return nil, err
	}
	for _, reader := range readers {
		if err := r.Spark.do(ctx, "source", reader); err != nil {
			return nil, fmt.Errorf("source %q: %w", reader["name"], err)
		}
	}
	return step[[]string](ctx, r.Spark, "query", args{"sql": r.Query.SQL, "params": r.Query.Params})
}

// collect runs the query, and returns a local query for its rows.
func (r *Run) collect(ctx context.Context) (string, error) {
	file := r.tempFile()
	return "FROM read_parquet(" + engine.String(file) + ", hive_partitioning = false)", r.Spark.do(ctx, "collect", args{"path": file})
}

// toDriver hands the rows to a local run, which checks and writes them as it would its own.
func (r *Run) toDriver(ctx context.Context) (*jobfile.Summary, error) {
	sql, err := r.collect(ctx)
	if err != nil {
		return nil, err
	}
	local := r.Run
	local.Job, local.Query = new(*r.Job), &jobfile.Query{Engine: jobfile.DuckDB, SQL: sql, SinkPath: r.Query.SinkPath}
	local.Job.Sources = nil
	return local.Do(ctx)
}

func (r *Run) toURL(ctx context.Context, survey *jobfile.Survey) (*jobfile.Summary, error) {
	sink, url := &r.Job.Sink, r.Query.SinkPath
	if sink.Mode == "" {
		return nil, fmt.Errorf(`the sink %s needs a "mode": at a URL, Spark's "overwrite" deletes the old folder before it writes`, url)
	}
	format, err := files.ParseFormat(string(sink.Type))
	if err != nil {
		return nil, err
	}
	measures, err := cluster{r}.Measure(ctx, survey)
	if err != nil {
		return nil, err
	}
	if r.Job.Checks.MaxRowChange != nil {
		if measures.PreviousRows, err = step[*int64](ctx, r.Spark, "count", args{"url": url, "format": sparkFormat(format)}); err != nil {
			return nil, fmt.Errorf("maxRowChange: reading the last result: %w", err)
		}
	}
	summary := &jobfile.Summary{Job: r.Job.Name, DryRun: r.DryRun, Sink: sink.Type, Target: url, Rows: measures.Rows, PreviousRows: measures.PreviousRows}
	if err := r.Job.Judge(measures); err != nil || r.DryRun {
		return summary, err
	}
	return summary, r.Spark.do(ctx, "write", args{
		"url": url, "format": sparkFormat(format), "mode": sink.WriteMode(),
		"partition_by": sink.PartitionBy, "compression": sink.Compression,
	})
}

func (r *Run) toRedis(ctx context.Context, survey *jobfile.Survey) (*jobfile.Summary, error) {
	columns, err := step[[]store.Column](ctx, r.Spark, "cast_for_store", args{})
	if err != nil {
		return nil, err
	}
	return r.Publish(ctx, columns, survey, cluster{r})
}

// cluster is a result that stays on the executors.
type cluster struct{ *Run }

type storeReport struct {
	Rows int64
	Keys []string
}

func (c cluster) Measure(ctx context.Context, survey *jobfile.Survey) (jobfile.Measures, error) {
	return step[jobfile.Measures](ctx, c.Spark, "measure", args{"key": survey.Key, "template": survey.Template, "nulls": survey.Nulls})
}

func (c cluster) Rehearse(ctx context.Context, columns []store.Column, all bool, sample int) ([]string, error) {
	request := args{"plan": store.Plan{Manifest: store.Manifest{Table: c.Job.Table(), Contents: store.Contents{Columns: columns}}}}
	if !all {
		request["limit"] = sample
	}
	report, err := step[storeReport](ctx, c.Spark, "store", request)
	return report.Keys[:min(sample, len(report.Keys))], err
}

func (c cluster) Load(ctx context.Context, _ *store.Client, plan *store.Plan) (int64, error) {
	server, err := c.Job.Sink.Server()
	if err != nil {
		return 0, err
	}
	report, err := step[storeReport](ctx, c.Spark, "store", args{"plan": plan, "server": server})
	return report.Rows, err
}
