package runner

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/store"
	"github.com/udfgen/udfgen/runtime/udf"
)

const sampleKeys = 5

// Connect opens a client for the job's Redis sink.
func Connect(ctx context.Context, job *jobfile.Job) (*store.Client, error) {
	if job.Sink.Type != jobfile.Redis {
		return nil, fmt.Errorf("the job %q has a %s sink, not a redis one", job.Name, job.Sink.Type)
	}
	server, err := job.Sink.Server()
	if err != nil {
		return nil, err
	}
	return store.Connect(ctx, server)
}

// Result is the rows of a query, on the engine that holds them.
type Result interface {
	// Measure runs the query, and keeps its rows for the other methods.
	Measure(ctx context.Context, survey *jobfile.Survey) (jobfile.Measures, error)
	// Rehearse encodes all rows or only a sample, and returns the sample's keys.
	Rehearse(ctx context.Context, columns []store.Column, all bool, sample int) (keys []string, err error)
	// Load writes the rows, and returns how many.
	Load(ctx context.Context, client *store.Client, plan *store.Plan) (int64, error)
}

// Publish checks the result of another engine, and publishes it to the job's Redis sink.
func (r *Run) Publish(ctx context.Context, columns []store.Column, survey *jobfile.Survey, result Result) (*jobfile.Summary, error) {
	r.startSummary()
	return &r.summary, r.checkAndPublish(ctx, columns, survey, result)
}

func (r *Run) toRedis(ctx context.Context, q query, survey *jobfile.Survey) error {
	q, columns, err := castForStore(q, r.Session.Location())
	if err != nil {
		return err
	}
	return r.checkAndPublish(ctx, columns, survey, &staged{Run: r, query: q})
}

func (r *Run) checkAndPublish(ctx context.Context, columns []store.Column, survey *jobfile.Survey, result Result) error {
	table := r.Job.Table()
	if _, err := table.Fit(columns); err != nil {
		return err
	}
	check := func(served *store.Manifest) error {
		if served != nil {
			r.summary.PreviousRows = &served.Rows
		}
		measures, err := result.Measure(ctx, survey)
		if err != nil {
			return err
		}
		if err := r.judge(measures); err != nil {
			return err
		}
		return r.rehearse(ctx, columns, result)
	}
	if r.DryRun && r.Job.Checks.MaxRowChange == nil {
		return check(nil) // nothing here needs the server
	}
	client, err := Connect(ctx, r.Job)
	if err != nil {
		return err
	}
	defer client.Close()
	r.summary.Target = client.Address()
	if !r.DryRun {
		return r.publish(ctx, client, columns, result, check)
	}
	served, _, err := client.Versions(ctx, table.Name)
	if err == nil {
		err = check(served)
	}
	return err
}

// publish locks before it runs the SQL. So a second run is refused at once, and
// a slow run cannot replace the result of one that started after it.
func (r *Run) publish(ctx context.Context, client *store.Client, columns []store.Column, result Result, check func(served *store.Manifest) error) error {
	publication, err := client.Begin(ctx, r.Job.Table())
	if err != nil {
		return err
	}
	defer func() {
		if err := publication.Close(ctx); err != nil {
			r.summary.Warnings = append(r.summary.Warnings, "old versions are left for the next run to remove: "+err.Error())
		}
	}()
	if err := check(publication.Served()); err != nil {
		return err
	}
	began := time.Now()
	plan, err := publication.Start(ctx, r.Query.Contents(columns, r.summary.Rows, r.Session.Registry()))
	if err != nil {
		return err
	}
	written, err := result.Load(ctx, client, plan)
	switch {
	case err != nil && plan.Manifest.InPlace():
		return fmt.Errorf("%w\n  each entity is whole, old or new; run the job again to finish", err)
	case err != nil:
		return fmt.Errorf("%w\n  this run published nothing", err)
	}
	r.summary.Manifest, err = publication.Commit(ctx, written)
	r.summary.LoadSeconds = secondsSince(began)
	return err
}

// rehearse encodes rows without writing them: a sample for a dry run, and all
// of them where the layout cannot hold every value.
func (r *Run) rehearse(ctx context.Context, columns []store.Column, result Result) (err error) {
	all, sample := r.Job.Sink.Layout.IsCollection(), 0
	if r.DryRun {
		sample = sampleKeys
	}
	if all || sample > 0 {
		r.summary.SampleKeys, err = result.Rehearse(ctx, columns, all, sample)
	}
	return err
}

// staged is a [Result] on the embedded engine.
type staged struct {
	*Run
	query    query
	relation string
}

func (s *staged) Measure(ctx context.Context, survey *jobfile.Survey) (m jobfile.Measures, err error) {
	s.relation, m, err = s.stageAndMeasure(ctx, s.query, survey)
	return m, err
}

func (s *staged) Rehearse(ctx context.Context, columns []store.Column, all bool, sample int) (keys []string, err error) {
	table := s.Job.Table()
	schema, err := table.Fit(columns)
	if err != nil {
		return nil, err
	}
	sql := "FROM " + s.relation
	if !all {
		sql += fmt.Sprintf(" LIMIT %d", sample)
	}
	err = s.scanVectors(ctx, sql, func(vectors []udf.Vector) error {
		more, err := schema.Check(vectors, sample-len(keys))
		keys = append(keys, more...)
		return err
	})
	return keys, err
}

func (s *staged) Load(ctx context.Context, client *store.Client, plan *store.Plan) (int64, error) {
	writer, err := client.NewWriter(ctx, plan)
	if err != nil {
		return 0, err
	}
	scanErr := s.scanVectors(ctx, "FROM "+s.relation, writer.Write)
	written, err := writer.Close()
	return written, cmp.Or(err, scanErr)
}

func (s *staged) scanVectors(ctx context.Context, sql string, visit func([]udf.Vector) error) error {
	var vectors []udf.Vector
	return s.scan(ctx, sql, func(chunk *engine.Chunk) error {
		vectors = vectors[:0]
		for i := range chunk.Columns {
			if chunk.Columns[i].HasInfinity() {
				return fmt.Errorf("column %q holds an infinite date or time, which the Redis sink has no form for; make it NULL", s.query.fields[i].Name)
			}
			vectors = append(vectors, chunk.Columns[i].Vector)
		}
		return visit(vectors)
	})
}
