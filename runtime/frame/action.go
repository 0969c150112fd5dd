package frame

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/internal/show"
)

// run hands df's SQL to action, and keeps df's tables until that returns.
func run[T any](ctx context.Context, df *DataFrame, action func(sql string) (T, error)) (result T, err error) {
	defer runtime.KeepAlive(df)
	sql, err := df.query(ctx)
	if err != nil {
		return result, err
	}
	return action(sql)
}

// inspect is like run, but fills no cache.
func inspect[T any](ctx context.Context, df *DataFrame, action func(context.Context, string, ...engine.Param) (T, error)) (result T, err error) {
	defer runtime.KeepAlive(df)
	_, r, err := df.plan(ctx)
	if err != nil {
		return result, err
	}
	return action(ctx, r.query())
}

// Rows streams the result as columnar chunks. The caller must close it.
func (df *DataFrame) Rows(ctx context.Context) (*engine.Rows, error) {
	return run(ctx, df, func(sql string) (*engine.Rows, error) { return df.session.engine.Query(ctx, sql) })
}

// Count returns the number of rows. It calls no UDF that does not affect that.
func (df *DataFrame) Count(ctx context.Context) (int64, error) {
	counts, err := Collect[int64](ctx, df.Agg(CountRows()))
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// Write saves the rows, whole or not at all, and returns how many there were.
func (df *DataFrame) Write(ctx context.Context, target files.Target) (int64, error) {
	if err := target.Check(); err != nil {
		return 0, err
	}
	return run(ctx, df, func(sql string) (int64, error) { return files.Write(ctx, df.session.engine, sql, target) })
}

// Show prints the first 20 rows as a table, with cells cut at 20 characters.
func (df *DataFrame) Show(ctx context.Context) error {
	return df.ShowTo(ctx, os.Stdout, show.Default.Rows, show.Default.Width)
}

// ShowTo is Show with limits for the rows and a cell's width. Zero lifts a limit.
func (df *DataFrame) ShowTo(ctx context.Context, w io.Writer, maxRows, maxWidth int) error {
	if maxRows > 0 && maxRows < math.MaxInt {
		df = df.Limit(maxRows + 1) // One more tells whether rows were left out.
	}
	rows, err := df.Rows(ctx)
	if err != nil {
		return err
	}
	defer rows.Close()
	return show.Rows(w, rows, show.Options{Rows: maxRows, Width: maxWidth})
}

// Explain returns DuckDB's plan, without running it.
func (df *DataFrame) Explain(ctx context.Context) (string, error) {
	return inspect(ctx, df, df.session.engine.Explain)
}

// Schema returns the columns, without reading a row.
func (df *DataFrame) Schema(ctx context.Context) ([]engine.Field, error) {
	return inspect(ctx, df, df.session.engine.Schema)
}

// PrintSchema prints the columns as a tree, with Spark's names for their types.
func (df *DataFrame) PrintSchema(ctx context.Context) error {
	fields, err := df.Schema(ctx)
	if err != nil {
		return err
	}
	_, err = io.WriteString(os.Stdout, "root\n"+schemaTree(fields, " |"))
	return err
}

var sparkTypes = map[engine.TypeID]string{
	engine.TypeVarchar: "string", engine.TypeTinyInt: "byte", engine.TypeSmallInt: "short", engine.TypeBigInt: "long",
	engine.TypeBlob: "binary", engine.TypeTimestampTZ: "timestamp", engine.TypeTimestamp: "timestamp_ntz",
	engine.TypeList: "array", engine.TypeArray: "array", engine.TypeMap: "map", engine.TypeStruct: "struct",
	engine.TypeUnion: "union", engine.TypeEnum: "enum", engine.TypeNull: "void",
}

func schemaTree(fields []engine.Field, indent string) string {
	var tree strings.Builder
	for _, f := range fields {
		name := cmp.Or(sparkTypes[f.Type.ID], strings.ToLower(f.Type.String()))
		fmt.Fprintf(&tree, "%s-- %s: %s\n%s", indent, escape.Line(f.Name), name, schemaTree(f.Type.Fields, indent+"    |"))
	}
	return tree.String()
}
