// Package runner runs a job file on the embedded engine. The SQL runs once,
// into a staged result, which is then measured, judged and written.
package runner

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
)

// Run is one run of a job.
type Run struct {
	Session *engine.Session
	Job     *jobfile.Job
	Query   *jobfile.Query
	// DryRun stops after the checks.
	DryRun bool
	// Show prints the result of a job with the terminal sink. It may be nil.
	Show func(*engine.Rows) error

	summary jobfile.Summary
}

// query is SQL that can stand in parentheses, with what it binds and returns.
type query struct {
	sql    string
	params []engine.Param
	fields []engine.Field
	// anyOrder frees the engine from holding rows back to keep their order.
	anyOrder bool
}

func (q query) names() []string {
	names := make([]string, len(q.fields))
	for i, f := range q.fields {
		names[i] = f.Name
	}
	return names
}

// Do runs the job.
func (r *Run) Do(ctx context.Context) (*jobfile.Summary, error) {
	began := time.Now()
	r.startSummary()
	q, err := r.bind(ctx)
	if err != nil {
		return nil, err
	}
	survey, err := r.Job.Survey(q.names())
	if err != nil {
		return nil, err
	}
	switch {
	case r.Job.Sink.Type == jobfile.Redis:
		err = r.toRedis(ctx, q, survey)
	case r.Job.Sink.IsFile():
		err = r.toFiles(ctx, q, survey)
	default:
		err = r.toTerminal(ctx, q, survey)
	}
	if err != nil {
		return nil, err
	}
	r.summary.Seconds = secondsSince(began)
	return &r.summary, nil
}

func (r *Run) startSummary() {
	r.summary = jobfile.Summary{Job: r.Job.Name, DryRun: r.DryRun, Sink: r.Job.Sink.Type, Params: r.Query.Params}
}

func secondsSince(t time.Time) float64 { return float64(time.Since(t).Milliseconds()) / 1000 }

// Keep runs the query into a table of the session, and touches no sink.
func (r *Run) Keep(ctx context.Context, table string) error {
	q, err := r.bind(ctx)
	if err == nil {
		_, err = r.Session.Exec(ctx, "CREATE TABLE "+engine.Ident(table)+" AS FROM (\n"+q.sql+"\n)", q.params...)
	}
	return err
}

// bind opens the sources and finds the columns of the query, without running it.
func (r *Run) bind(ctx context.Context) (q query, err error) {
	for _, name := range slices.Sorted(maps.Keys(r.Job.Sources)) {
		source, err := SourceOf(r.Job.Sources[name])
		if err == nil {
			err = source.CreateView(ctx, r.Session, name)
		}
		if err != nil {
			return q, fmt.Errorf("source %q: %w", name, err)
		}
	}
	for name, value := range r.Query.Params {
		q.params = append(q.params, engine.Param{Name: name, Value: value})
	}
	if q.sql, err = engine.Subquery(r.Query.SQL); err != nil {
		return q, err
	}
	q.fields, err = r.Session.Schema(ctx, q.sql, q.params...)
	return q, err
}

// SourceOf converts by way of JSON, which the two types spell alike.
func SourceOf(declared jobfile.Source) (source files.Source, err error) {
	text, err := json.Marshal(declared)
	if err == nil {
		err = json.Unmarshal(text, &source)
	}
	return source, err
}

func (r *Run) toTerminal(ctx context.Context, q query, survey *jobfile.Survey) error {
	result, err := r.stageAndCheck(ctx, q, survey)
	if err != nil || r.DryRun || r.Show == nil {
		return err
	}
	rows, err := r.Session.Query(ctx, "FROM "+result)
	if err != nil {
		return err
	}
	defer rows.Close()
	return r.Show(rows)
}
