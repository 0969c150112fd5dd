package runner

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
)

func (r *Run) toFiles(ctx context.Context, q query, survey *jobfile.Survey) error {
	sink := &r.Job.Sink
	format, err := files.ParseFormat(string(sink.Type))
	if err != nil {
		return err
	}
	target := files.Target{
		Path: r.Query.SinkPath, Format: format, Mode: files.Mode(sink.WriteMode()), PartitionBy: sink.PartitionBy, Compression: sink.Compression,
	}
	if err := target.Check(); err != nil {
		return err
	}
	if sink.Mode == "" && holdsOtherFiles(target.Path) {
		return fmt.Errorf("cannot write %s: the folder has files but no _SUCCESS, so they are not an earlier result\n"+
			`  hint: choose another path, or give the sink "mode": "overwrite" to delete them`, target.Path)
	}
	r.summary.Target = target.Path
	if r.Job.Checks.MaxRowChange != nil {
		if err := r.countPrevious(ctx, target); err != nil {
			return fmt.Errorf("maxRowChange: reading the last result: %w", err)
		}
	}
	if len(survey.Nulls) == 0 && !r.DryRun {
		// The checks need the row count alone, and writing gives that.
		target.Accept = func(rows int64) error { return r.judge(jobfile.Measures{Columns: q.names(), Rows: rows}) }
		_, err := files.Write(ctx, r.Session, q.sql, target, q.params...)
		return err
	}
	result, err := r.stageAndCheck(ctx, q, survey)
	if err != nil || r.DryRun {
		return err
	}
	_, err = files.Write(ctx, r.Session, "FROM "+result, target)
	return err
}

// holdsOtherFiles reports a folder that no job or Spark wrote, such as one of inputs.
func holdsOtherFiles(path string) bool {
	entries, _ := os.ReadDir(path) // The write reports what is wrong with the path.
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "_SUCCESS" })
}

func (r *Run) countPrevious(ctx context.Context, target files.Target) error {
	if _, err := os.Stat(target.Path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	relation, err := files.Source{Path: target.Path, Format: target.Format}.Relation(ctx, r.Session)
	if err != nil {
		return err
	}
	return r.scan(ctx, "SELECT system.main.count_star() FROM "+relation, func(chunk *engine.Chunk) error {
		r.summary.PreviousRows = new(chunk.Columns[0].Longs[0])
		return nil
	})
}
