package sparkrun

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/job/internal/runner"
)

// Comparison counts the rows of two results, and those that the other lacks.
type Comparison struct {
	LocalRows, SparkRows, OnlyLocal, OnlySpark int64
	// Differences is a query for the rows that only one engine has.
	Differences string
}

// Compare runs the job's two queries, and touches no sink. Floats agree within
// a relative tolerance, since the engines add them up in different orders.
func (r *Run) Compare(ctx context.Context, local *jobfile.Query, tolerance float64) (*Comparison, error) {
	const localTable = "udfgen local"
	localRun := runner.Run{Session: r.Session, Job: r.Job, Query: local}
	if err := localRun.Keep(ctx, localTable); err != nil {
		return nil, fmt.Errorf("the local run: %w", err)
	}
	names, err := r.plan(ctx)
	if err != nil {
		return nil, err
	}
	collected, err := r.collect(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := r.Job.Survey(names); err != nil {
		return nil, err
	}
	return compare(ctx, r.Session, "FROM "+engine.Ident(localTable), collected, r.Job.Sink.Key, tolerance)
}

// Rows that are equal but for their floats form a group. Within it they are
// paired in the order of those floats, which then have to be close. Functions
// go by their full names, since a UDF may shadow them.
const differencesSQL = `CREATE TABLE "udfgen differences" AS
WITH split AS (SELECT side, r, %s AS shape, %s AS floats FROM (%s)),
numbered AS (SELECT *, row_number() OVER (PARTITION BY side, shape ORDER BY floats) AS n FROM split),
pairs AS (
	SELECT a.r AS "local", b.r AS spark
	FROM (FROM numbered WHERE side = 'local') a FULL JOIN (FROM numbered WHERE side = 'spark') b
	ON a.shape IS NOT DISTINCT FROM b.shape AND a.n = b.n
	WHERE a.n IS NULL OR b.n IS NULL OR system.main.list_contains(system.main.list_transform(system.main.list_zip(a.floats, b.floats),
		lambda f: f[1] = f[2] OR system.main.isfinite(f[1] - f[2]) AND system.main.abs(f[1] - f[2]) <= %g * system.main.abs(f[1])), false))
SELECT 'local' AS side, "local" AS r FROM pairs WHERE "local" IS NOT NULL
UNION ALL SELECT 'spark', spark FROM pairs WHERE spark IS NOT NULL`

func compare(ctx context.Context, session *engine.Session, local, spark string, key []string, tolerance float64) (*Comparison, error) {
	row, err := commonRow(ctx, session, local, spark)
	if err != nil {
		return nil, err
	}
	both := fmt.Sprintf("SELECT 'local' AS side, %[1]s AS r FROM (%[2]s) UNION ALL SELECT 'spark', %[1]s FROM (%[3]s)", row, local, spark)
	fields, err := session.Schema(ctx, both)
	if err != nil {
		return nil, fmt.Errorf("the two results have types that cannot be compared: %w", err)
	}
	shape, floats := split("r", fields[1].Type)
	if _, err := session.Exec(ctx, fmt.Sprintf(differencesSQL, shape, floats, both, tolerance)); err != nil {
		return nil, err
	}

	order := ""
	for _, column := range key {
		order += "r." + engine.Ident(column) + ", "
	}
	if order == "" {
		order = "r, "
	}
	c := &Comparison{Differences: `SELECT side AS engine, r.* FROM "udfgen differences" d ORDER BY ` + order + "d.side"}
	counts, err := session.Query(ctx, fmt.Sprintf(`SELECT (%[1]s (%[2]s)), (%[1]s (%[3]s)), (%[1]s %[4]s 'local'), (%[1]s %[4]s 'spark')`,
		"SELECT system.main.count_star() FROM", local, spark, `"udfgen differences" WHERE side =`))
	if err != nil {
		return nil, err
	}
	defer counts.Close()
	if counts.Next() {
		for i, count := range []*int64{&c.LocalRows, &c.SparkRows, &c.OnlyLocal, &c.OnlySpark} {
			*count = counts.Chunk().Columns[i].Longs[0]
		}
	}
	return c, counts.Err()
}

// commonRow returns SQL that packs the columns of either result into a struct.
func commonRow(ctx context.Context, session *engine.Session, local, spark string) (string, error) {
	var names [2][]string
	var members []string
	for side, query := range []string{spark, local} {
		fields, err := session.Schema(ctx, query)
		if err != nil {
			return "", err
		}
		members = nil
		for _, f := range fields {
			names[side] = append(names[side], strings.ToLower(f.Name))
			members = append(members, engine.String(f.Name)+": "+engine.Ident(f.Name))
		}
		slices.Sort(names[side])
	}
	if !slices.Equal(names[0], names[1]) {
		return "", fmt.Errorf("the results have different columns: %q locally, and %q on Spark", names[1], names[0])
	}
	return "{" + strings.Join(members, ", ") + "}", nil
}

const noFloats = "[]::DOUBLE[]"

// split returns SQL for a value with its floats blanked and its maps in the
// order of their keys, and SQL for the list of those floats.
func split(value string, t *engine.Type) (shape, floats string) {
	switch t.ID {
	case engine.TypeFloat, engine.TypeDouble:
		return "(" + value + " IS NULL)", "[system.main.coalesce(" + value + ", 0)::DOUBLE]"
	case engine.TypeMap:
		entry := &engine.Type{ID: engine.TypeStruct, Fields: []engine.Field{{Name: "key", Type: t.Fields[0].Type}, {Name: "value", Type: t.Fields[1].Type}}}
		return split("system.main.list_sort(system.main.map_entries("+value+"))", &engine.Type{ID: engine.TypeList, Fields: []engine.Field{{Type: entry}}})
	case engine.TypeList, engine.TypeArray:
		shape, floats = split("item", t.Fields[0].Type)
		each := "system.main.list_transform(" + value + ", lambda item: "
		return each + shape + ")", "system.main.coalesce(system.main.flatten(" + each + floats + ")), " + noFloats + ")"
	case engine.TypeStruct:
		shapes, lists := []string{"'null': " + value + " IS NULL"}, []string{noFloats}
		for i, f := range t.Fields {
			shape, floats := split(value+"["+engine.String(f.Name)+"]", f.Type)
			shapes, lists = append(shapes, fmt.Sprintf("'f%d': %s", i, shape)), append(lists, floats)
		}
		return "{" + strings.Join(shapes, ", ") + "}", "system.main.flatten([" + strings.Join(lists, ", ") + "])"
	default:
		return value, noFloats
	}
}
