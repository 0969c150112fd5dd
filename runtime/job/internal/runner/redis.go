package runner

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/jobfile"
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

func (r *Run) toRedis(ctx context.Context, q query, survey *jobfile.Survey) error {
	q, columns, err := castForStore(q, r.Session.Location())
	if err != nil {
		return err
	}
	table := r.Job.Table()
	schema, err := table.Fit(columns)
	if err != nil {
		return err
	}
	check := func(served *store.Manifest) (string, error) {
		if served != nil {
			r.summary.PreviousRows = &served.Rows
		}
		result, err := r.stageAndCheck(ctx, q, survey)
		if err != nil {
			return "", err
		}
		return result, r.rehearse(ctx, result, schema)
	}
	if r.DryRun && r.Job.Checks.MaxRowChange == nil {
		_, err := check(nil) // nothing here needs the server
		return err
	}
	client, err := Connect(ctx, r.Job)
	if err != nil {
		return err
	}
	defer client.Close()
	r.summary.Target = client.Address()
	if !r.DryRun {
		return r.publish(ctx, client, columns, check)
	}
	served, _, err := client.Versions(ctx, table.Name)
	if err == nil {
		_, err = check(served)
	}
	return err
}

// publish locks before it runs the SQL. So a second run is refused at once, and
// a slow run cannot replace the result of one that started after it.
func (r *Run) publish(ctx context.Context, client *store.Client, columns []store.Column, check func(served *store.Manifest) (string, error)) error {
	publication, err := client.Begin(ctx, r.Job.Table())
	if err != nil {
		return err
	}
	defer func() {
		if err := publication.Close(ctx); err != nil {
			r.summary.Warnings = append(r.summary.Warnings, "old versions are left for the next run to remove: "+err.Error())
		}
	}()
	result, err := check(publication.Served())
	if err != nil {
		return err
	}
	began := time.Now()
	plan, err := publication.Start(ctx, r.Query.Contents(columns, r.summary.Rows, r.Session.Registry()))
	if err != nil {
		return err
	}
	written, err := r.load(ctx, client, plan, result)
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

func (r *Run) load(ctx context.Context, client *store.Client, plan *store.Plan, result string) (int64, error) {
	writer, err := client.NewWriter(ctx, plan)
	if err != nil {
		return 0, err
	}
	scanErr := r.scanVectors(ctx, "FROM "+result, writer.Write)
	written, err := writer.Close()
	return written, cmp.Or(err, scanErr)
}

// rehearse encodes rows without writing them: a sample for a dry run, and all
// of them where the layout cannot hold every value.
func (r *Run) rehearse(ctx context.Context, result string, schema *store.Schema) error {
	sql, wanted := "FROM "+result, 0
	if r.DryRun {
		wanted = sampleKeys
	}
	if !r.Job.Sink.Layout.IsCollection() {
		sql += fmt.Sprintf(" LIMIT %d", wanted)
	}
	return r.scanVectors(ctx, sql, func(vectors []udf.Vector) error {
		keys, err := schema.Check(vectors, wanted-len(r.summary.SampleKeys))
		r.summary.SampleKeys = append(r.summary.SampleKeys, keys...)
		return err
	})
}

func (r *Run) scanVectors(ctx context.Context, sql string, visit func([]udf.Vector) error) error {
	var vectors []udf.Vector
	return r.scan(ctx, sql, func(chunk *engine.Chunk) error {
		vectors = vectors[:0]
		for i := range chunk.Columns {
			vectors = append(vectors, chunk.Columns[i].Vector)
		}
		return visit(vectors)
	})
}
