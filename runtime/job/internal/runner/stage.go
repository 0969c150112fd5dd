package runner

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/udfgen/udfgen/runtime/engine"
)

// The Parquet writer holds a row group in memory, and a row may be wide in
// columns or, as an embedding is, in bytes.
const (
	cellsPerGroup = 500_000
	minGroupRows  = 2048
	maxGroupRows  = 16_384
)

// stage runs the query, and returns a relation that holds its rows. A
// Parquet file keeps memory flat. A table takes the types that Parquet would
// change, and spills only at the session's memory limit.
func (r *Run) stage(ctx context.Context, q query) (relation string, rows int64, err error) {
	if !survivesParquet(q.fields) {
		relation = engine.Ident("udfgen result")
		rows, err = r.Session.Exec(ctx, "CREATE TABLE "+relation+" AS FROM (\n"+q.sql+"\n)", q.params...)
		return relation, rows, err
	}
	path := engine.String(filepath.Join(r.Session.TempDir(), "result.parquet"))
	groupRows := min(max(cellsPerGroup/len(q.fields), minGroupRows), maxGroupRows)
	rows, err = r.Session.Exec(ctx, fmt.Sprintf(
		"COPY (\n%s\n) TO %s (FORMAT parquet, COMPRESSION lz4, DICTIONARY_SIZE_LIMIT 0, ROW_GROUP_SIZE %d, PRESERVE_ORDER %t)",
		q.sql, path, groupRows, !q.anyOrder), q.params...)
	return "read_parquet(" + path + ", hive_partitioning = false)", rows, err
}

func survivesParquet(fields []engine.Field) bool {
	return !slices.ContainsFunc(fields, func(f engine.Field) bool {
		switch f.Type.ID {
		case engine.TypeList, engine.TypeMap, engine.TypeStruct:
			return !survivesParquet(f.Type.Fields)
		case engine.TypeDecimal, engine.TypeTimestamp:
			return false
		}
		_, isStored := storedKinds[f.Type.ID]
		return !isStored
	})
}
