package files

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// readJSON lets DuckDB infer the structure from every record, but not the
// meaning of strings: it would take 01-02-2024 for the first of February.
func (r *reader) readJSON(ctx context.Context) (rawRelation, error) {
	paths, err := r.jsonPaths(ctx)
	if err != nil {
		return rawRelation{}, err
	}
	common := []string{"format = 'auto'", "records = true", "case_insensitive_keys = true"}
	fields, err := r.session.Schema(ctx, "SELECT * FROM "+r.scan("read_json", paths, append(common,
		"sample_size = -1", "maximum_sample_files = -1", "dateformat = 'iso'", "timestampformat = 'iso'",
		"field_appearance_threshold = 0", "map_inference_threshold = -1")...))
	if err != nil && strings.Contains(err.Error(), "expected records") {
		return rawRelation{}, errors.New("it does not hold objects, in an array or one to a line")
	} else if err != nil {
		return rawRelation{}, err
	}
	var raw rawRelation
	var types []string
	for _, field := range fields {
		if r.isPartition(field.Name) {
			continue
		}
		c, sqlType := r.jsonColumn(field)
		raw.columns = append(raw.columns, c)
		types = append(types, engine.String(c.name)+": "+engine.String(sqlType))
	}
	raw.from = r.scan("read_json", paths, append(common, "columns = {"+strings.Join(types, ", ")+"}")...)
	return raw, r.inspect(ctx, raw, nil)
}

// jsonColumn returns a column, and the type that DuckDB is to read it as.
func (r *reader) jsonColumn(field engine.Field) (column, string) {
	c := column{name: field.Name, value: engine.Ident(field.Name)}
	if stated := r.stated[strings.ToLower(c.name)]; stated != "" && readingsOf(stated) == 0 {
		return c, stated
	} else if stated != "" {
		c.text = r.newProfile(c.name, 0)
		return c, "VARCHAR"
	}
	if field.Type.JSON {
		// Its values are of several kinds, such as numbers and "NaN".
		c.text = r.newProfile(c.name, asInteger|asPointReal)
		return c, "VARCHAR"
	}
	switch field.Type.ID {
	case engine.TypeVarchar, engine.TypeUUID, engine.TypeTime, engine.TypeNull,
		engine.TypeDate, engine.TypeTimestamp, engine.TypeTimestampTZ, engine.TypeTimestampNS:
		c.text = r.newProfile(c.name, asDate)
		return c, "VARCHAR"
	default:
		return c, replaceTypes(field.Type, map[engine.TypeID]engine.TypeID{
			engine.TypeUUID: engine.TypeVarchar, engine.TypeTime: engine.TypeVarchar, engine.TypeNull: engine.TypeVarchar,
		}).String()
	}
}

// jsonPaths returns the files that are not empty, as UTF-8.
func (r *reader) jsonPaths(ctx context.Context) ([]string, error) {
	var paths []string
	for _, f := range r.files {
		if f.info.Size() == 0 {
			continue
		}
		text, err := r.openText(f)
		if err != nil {
			return nil, err
		}
		text.Close()
		path := f.path
		if text.recoded {
			if path, err = r.rewrite(ctx, f, copyAll); err != nil {
				return nil, err
			}
		}
		paths = append(paths, path)
	}
	if paths == nil {
		return nil, errEmpty
	}
	return paths, nil
}

var errEmpty = errors.New("it is empty, so its columns are unknown")

func copyAll(w io.Writer, r io.Reader) error {
	_, err := io.Copy(w, r)
	return err
}
