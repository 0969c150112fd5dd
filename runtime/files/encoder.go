package files

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// encoder spells the COPY statement for one destination and one set of columns.
type encoder struct {
	selected  []string // over the query's columns, which are renamed c0, c1 and so on
	options   []string
	extension string // of a part file
}

func newEncoder(d *destination, fields []engine.Field) (encoder, error) {
	var e encoder
	names := mapSlice(fields, func(f engine.Field) string { return f.Name })
	for i, field := range fields {
		if containsFold(names[:i], field.Name) {
			return e, fmt.Errorf("two columns are named %q: rename one with AS", field.Name)
		}
		e.selected = append(e.selected, storable("c"+strconv.Itoa(i), field.Type, d.Format)+" AS "+engine.Ident(field.Name))
	}
	e.options = []string{"FORMAT " + string(d.Format)}
	e.extension = "." + string(d.Format)
	switch {
	case d.Format == Parquet:
		e.options = append(e.options, parquetOptions(d.Compression, fields)...)
	case d.tabs:
		e.options, e.extension = append(e.options, "DELIMITER '\t'"), ".tsv"
		fallthrough
	default:
		e.options = append(e.options, "COMPRESSION '"+d.Compression+"'")
		for extension, codec := range textCodecs {
			if codec == d.Compression {
				e.extension += "." + extension
			}
		}
	}
	if len(d.PartitionBy) == 0 {
		return e, nil
	}
	for i, name := range d.PartitionBy {
		at := slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
		switch {
		case at < 0:
			return e, unknown("partition column", name, names)
		case containsFold(d.PartitionBy[:i], name):
			return e, fmt.Errorf("the partition column %q is named twice", name)
		case len(fields[at].Type.Fields) > 0:
			return e, fmt.Errorf("the column %q is a %s, which cannot be a partition", name, fields[at].Type)
		case strings.HasPrefix(name, "."):
			return e, fmt.Errorf("the column %q cannot be a partition: readers skip folders that start with a dot", name)
		}
	}
	if len(d.PartitionBy) == len(fields) {
		return e, errors.New("every column is a partition column, which leaves none for the files")
	}
	e.options = append(e.options, "PARTITION_BY ("+strings.Join(mapSlice(d.PartitionBy, engine.Ident), ", ")+")")
	return e, nil
}

func (e encoder) copyStatement(query, path string) string {
	columns := make([]string, len(e.selected))
	for i := range columns {
		columns[i] = "c" + strconv.Itoa(i)
	}
	return fmt.Sprintf("COPY (SELECT %s FROM (\n%s\n) AS result(%s)) TO %s (%s)",
		strings.Join(e.selected, ", "), query, strings.Join(columns, ", "), engine.String(path), strings.Join(e.options, ", "))
}

func parquetOptions(compression string, fields []engine.Field) []string {
	switch compression {
	case "none":
		compression = "uncompressed"
	case "lz4":
		compression = "lz4_raw"
	}
	// A small dictionary gives up early on a column of distinct values.
	options := []string{"COMPRESSION '" + compression + "'", "DICTIONARY_SIZE_LIMIT 8192"}
	// Version 2's delta encodings are smaller, and much quicker to compress. But
	// its encoding of floats is one that Spark's vectorised reader lacks.
	if !slices.ContainsFunc(fields, holdsFloat) {
		options = append(options, "PARQUET_VERSION V2")
	}
	return options
}

func holdsFloat(f engine.Field) bool {
	return isFloat(f.Type) || slices.ContainsFunc(f.Type.Fields, holdsFloat)
}

func isFloat(t *engine.Type) bool { return t.ID == engine.TypeFloat || t.ID == engine.TypeDouble }

// sparkTypes replaces the types that Spark cannot read from Parquet, and
// HUGEINT, the type of a sum of integers, which DuckDB would round to a double.
var sparkTypes = map[engine.TypeID]engine.TypeID{
	engine.TypeHugeInt: engine.TypeBigInt, engine.TypeUHugeInt: engine.TypeUBigInt,
	engine.TypeTimestampNS: engine.TypeTimestamp, engine.TypeTimestampTZNS: engine.TypeTimestampTZ,
	engine.TypeUUID: engine.TypeVarchar, engine.TypeInterval: engine.TypeVarchar, engine.TypeNull: engine.TypeVarchar,
	engine.TypeTime: engine.TypeVarchar, engine.TypeTimeNS: engine.TypeVarchar, engine.TypeTimeTZ: engine.TypeVarchar,
}

// storable returns SQL for a column as the format can hold it.
func storable(value string, t *engine.Type, format Format) string {
	switch {
	case format == Parquet && replaceTypes(t, sparkTypes).String() != t.String():
		return cast(value, replaceTypes(t, sparkTypes).String())
	case format == JSON && isFloat(t):
		// JSON has no NaN or Infinity. Spark writes them as strings.
		return fmt.Sprintf(`CASE %s WHEN 'NaN' THEN '"NaN"'::JSON WHEN 'Infinity' THEN '"Infinity"'::JSON WHEN '-Infinity' THEN '"-Infinity"'::JSON ELSE %s END`,
			value, builtin("to_json", value))
	case format == JSON && holdsFloat(engine.Field{Type: t}):
		// Matching strings too leaves a NaN inside one alone.
		return cast(builtin("regexp_replace", builtin("to_json", value), `'"((?:[^"\\]|\\.)*)"|(NaN|-?Infinity)'`, `'"\1\2"'`, "'g'"), "JSON")
	default:
		return value
	}
}

// replaceTypes returns a type with some scalar types replaced, at any depth.
func replaceTypes(t *engine.Type, replacements map[engine.TypeID]engine.TypeID) *engine.Type {
	if id, ok := replacements[t.ID]; ok {
		return &engine.Type{ID: id}
	}
	replaced := *t
	replaced.Fields = mapSlice(t.Fields, func(f engine.Field) engine.Field {
		return engine.Field{Name: f.Name, Type: replaceTypes(f.Type, replacements)}
	})
	return &replaced
}
