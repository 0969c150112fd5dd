package runner

import (
	"context"
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
)

const (
	// The search for duplicates takes the keys a share at a time, so that its
	// memory stays flat. Every pass reads all keys, so their number is capped.
	keysPerPass = 1 << 20
	maxPasses   = 16
)

// stageAndCheck runs the query, and returns a relation of rows that passed the checks.
func (r *Run) stageAndCheck(ctx context.Context, q query, survey *jobfile.Survey) (string, error) {
	relation, m, err := r.stageAndMeasure(ctx, q, survey)
	if err != nil {
		return "", err
	}
	return relation, r.judge(m)
}

func (r *Run) stageAndMeasure(ctx context.Context, q query, survey *jobfile.Survey) (relation string, m jobfile.Measures, err error) {
	m.Columns = q.names()
	if relation, m.Rows, err = r.stage(ctx, q); err != nil {
		return "", m, err
	}
	if m.Nulls, err = r.countNulls(ctx, relation, idents(m.Columns, survey.Nulls)); err != nil {
		return "", m, err
	}
	m.Duplicate, err = r.findDuplicate(ctx, relation, m.Rows, keyExpressions(m.Columns, survey))
	return relation, m, err
}

func (r *Run) judge(m jobfile.Measures) error {
	r.summary.Rows, m.PreviousRows = m.Rows, r.summary.PreviousRows
	return r.Job.Judge(m)
}

func idents(names []string, indexes []int) []string {
	quoted := make([]string, len(indexes))
	for n, i := range indexes {
		quoted[n] = engine.Ident(names[i])
	}
	return quoted
}

// each puts every expression into format, and joins the results.
func each(expressions []string, format, separator string) string {
	parts := make([]string, len(expressions))
	for i, expression := range expressions {
		parts[i] = fmt.Sprintf(format, expression)
	}
	return strings.Join(parts, separator)
}

func keyExpressions(names []string, survey *jobfile.Survey) []string {
	columns := idents(names, survey.Key)
	if survey.Template == nil {
		return columns
	}
	var parts []string
	for _, part := range survey.Template {
		if parts = append(parts, engine.String(part.Text)); part.Key >= 0 {
			parts = append(parts, columns[part.Key]+"::VARCHAR")
		}
	}
	return []string{"(" + strings.Join(parts, " || ") + ")"}
}

// Built-in functions are called by their full names here, since a UDF may shadow them.

func (r *Run) countNulls(ctx context.Context, relation string, columns []string) (counts []int64, err error) {
	if len(columns) == 0 {
		return nil, nil
	}
	sql := "SELECT " + each(columns, "system.main.count_star() - system.main.count(%s)", ", ") + " FROM " + relation
	err = r.scan(ctx, sql, func(chunk *engine.Chunk) error {
		for i := range chunk.Columns {
			counts = append(counts, chunk.Columns[i].Longs[0])
		}
		return nil
	})
	return counts, err
}

func (r *Run) findDuplicate(ctx context.Context, relation string, rows int64, key []string) (found *jobfile.Duplicate, err error) {
	if len(key) == 0 {
		return nil, nil
	}
	passes, list := min(rows/keysPerPass+1, maxPasses), strings.Join(key, ", ")
	for pass := int64(0); pass < passes && found == nil && err == nil; pass++ {
		sql := fmt.Sprintf("SELECT system.main.count_star(), %s FROM %s WHERE %s AND system.main.hash(%s) %% %d = %d "+
			"GROUP BY %[4]s HAVING system.main.count_star() > 1 ORDER BY ALL DESC LIMIT 1",
			each(key, "%s::VARCHAR", ", "), relation, each(key, "%s IS NOT NULL", " AND "), list, passes, pass)
		err = r.scan(ctx, sql, func(chunk *engine.Chunk) error {
			found = &jobfile.Duplicate{Rows: chunk.Columns[0].Longs[0]}
			for i := range key {
				found.Values = append(found.Values, strings.Clone(chunk.Columns[i+1].Strings[0]))
			}
			return nil
		})
	}
	return found, err
}

// scan hands visit each chunk of a query's rows.
func (r *Run) scan(ctx context.Context, sql string, visit func(*engine.Chunk) error) error {
	rows, err := r.Session.Query(ctx, sql)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if chunk := rows.Chunk(); chunk.Len > 0 {
			if err := visit(chunk); err != nil {
				return err
			}
		}
	}
	return rows.Err()
}
