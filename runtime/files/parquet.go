package files

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// readParquet gives each distinct schema a scan of its own. DuckDB's
// union_by_name would open every file again at every query, pruned or not.
func (r *reader) readParquet(ctx context.Context) (rawRelation, error) {
	var whole, broken []string
	for _, f := range r.files {
		if isWholeParquet(f) {
			whole = append(whole, f.path)
		} else {
			broken = append(broken, f.path)
		}
	}
	// A broken file in a partition fails only the queries that read that partition.
	if len(whole) == 0 || len(broken) > 0 && len(r.partitions) == 0 {
		return rawRelation{}, brokenParquet(broken[0])
	}
	schemas, err := r.parquetSchemas(ctx, whole)
	if err != nil {
		return rawRelation{}, err
	}
	var bySchema groups
	for _, path := range whole {
		bySchema.add(schemas[path].signature, path)
	}
	for _, path := range broken {
		bySchema.add(bySchema.keys[0], path)
	}
	var queries []string
	for _, key := range bySchema.keys {
		paths := bySchema.paths[key]
		query, err := r.withInstants(ctx, r.scan("read_parquet", paths), schemas[paths[0]].int96)
		if err != nil {
			return rawRelation{}, err
		}
		queries = append(queries, query)
	}

	raw := rawRelation{from: union(queries)}
	fields, err := r.session.Schema(ctx, "SELECT * FROM "+raw.from)
	if err != nil {
		return rawRelation{}, err
	}
	for _, field := range fields {
		c := column{name: field.Name, value: engine.Ident(field.Name)}
		switch text := r.newProfile(c.name, 0); {
		case field.Type.ID == engine.TypeVarchar && text.fits != 0:
			c.text = text
		case text.stated != "":
			c.value = cast(c.value, text.stated)
		}
		raw.columns = append(raw.columns, c)
	}
	return raw, r.inspect(ctx, raw, nil)
}

// isWholeParquet reports whether a file ends as every finished Parquet file does.
func isWholeParquet(f file) bool {
	const magic = "PAR1"
	opened, err := os.Open(f.path)
	if err != nil {
		return false
	}
	defer opened.Close()
	var tail [len(magic)]byte
	_, err = opened.ReadAt(tail[:], f.info.Size()-int64(len(tail)))
	return err == nil && string(tail[:]) == magic
}

func brokenParquet(path string) error {
	opened, err := os.Open(path)
	if err != nil {
		return err
	}
	opened.Close()
	return fmt.Errorf("%s is truncated, or is not a Parquet file", path)
}

type parquetSchema struct {
	signature string   // equal for files with the same columns
	int96     []string // the columns that hold INT96 timestamps, at any depth
}

// parquetSchemas reads the footers of files, by path.
func (r *reader) parquetSchemas(ctx context.Context, paths []string) (map[string]*parquetSchema, error) {
	rows, err := r.session.Query(ctx, `
		SELECT file_name, name, system.main.coalesce(num_children, 0)::BIGINT, system.main.coalesce(type, '') = 'INT96',
			system.main.concat_ws(' ', type, repetition_type = 'REPEATED', converted_type, logical_type, precision, scale)
		FROM parquet_schema(`+pathList(paths)+`) WHERE column_id > 0 ORDER BY file_name, column_id`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	schemas := map[string]*parquetSchema{}
	// The nodes of a schema come depth first; pending counts those left in the current column.
	var top string
	var pending int64
	for rows.Next() {
		c := rows.Chunk().Columns
		for i := range rows.Chunk().Len {
			path, name, children, isInt96, kind := c[0].Strings[i], c[1].Strings[i], c[2].Longs[i], c[3].Booleans[i], c[4].Strings[i]
			schema := schemas[path]
			if schema == nil {
				schema = new(parquetSchema)
				schemas[strings.Clone(path)] = schema
			}
			if pending == 0 {
				top, pending = strings.Clone(name), 1
			}
			pending += children - 1
			schema.signature += fmt.Sprintf("%q %d %s;", name, children, kind)
			if isInt96 {
				schema.int96 = append(schema.int96, top)
			}
		}
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	for _, path := range paths {
		if schemas[path] == nil {
			return nil, fmt.Errorf("%s has no columns", path)
		}
	}
	return schemas, nil
}

// withInstants selects from a scan, with INT96 columns as the instants that
// Spark means by them. DuckDB reads them as times without a zone.
func (r *reader) withInstants(ctx context.Context, scan string, int96 []string) (string, error) {
	if len(int96) == 0 {
		return "SELECT * FROM " + scan, nil
	}
	fields, err := r.session.Schema(ctx, "SELECT * FROM "+scan)
	if err != nil {
		return "", err
	}
	selected := mapSlice(fields, func(field engine.Field) string {
		name := engine.Ident(field.Name)
		if !slices.Contains(int96, field.Name) {
			return name
		}
		return asInstants(name, field.Type) + " AS " + name
	})
	return "SELECT " + strings.Join(selected, ", ") + " FROM " + scan, nil
}

// asInstants returns SQL that takes every timestamp within a value to be in UTC.
func asInstants(value string, t *engine.Type) string {
	switch t.ID {
	case engine.TypeTimestamp:
		return builtin("make_timestamptz", builtin("epoch_us", value))
	case engine.TypeList:
		return builtin("list_transform", value, "lambda item: "+asInstants("item", t.Fields[0].Type))
	case engine.TypeMap:
		entry := "{'key': " + asInstants("item['key']", t.Fields[0].Type) + ", 'value': " + asInstants("item['value']", t.Fields[1].Type) + "}"
		return builtin("map_from_entries", builtin("list_transform", builtin("map_entries", value), "lambda item: "+entry))
	case engine.TypeStruct:
		fields := mapSlice(t.Fields, func(f engine.Field) string {
			return engine.String(f.Name) + ": " + asInstants(value+"["+engine.String(f.Name)+"]", f.Type)
		})
		return "CASE WHEN " + value + " IS NOT NULL THEN {" + strings.Join(fields, ", ") + "} END"
	default:
		return value
	}
}
