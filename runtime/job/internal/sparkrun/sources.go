package sparkrun

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/job/internal/jobfile"
	"github.com/udfgen/udfgen/runtime/job/internal/runner"
)

func isURL(path string) bool { return strings.Contains(path, "://") }

// reader says how Spark is to read a source. Local Parquet it reads itself.
// Local text is read here and shipped, since only this engine gives it the
// meaning that it has in a local run. A URL has no local meaning to keep.
func (r *Run) reader(ctx context.Context, declared jobfile.Source) (args, error) {
	if isURL(declared.Path) {
		return remoteReader(declared)
	}
	source, err := runner.SourceOf(declared)
	if err != nil {
		return nil, err
	}
	relation, err := source.Relation(ctx, r.Session)
	if err != nil {
		return nil, err
	}
	root, paths, format, err := source.Files(ctx)
	if err != nil {
		return nil, err
	}
	if format != files.Parquet || source.DateFormat+source.TimestampFormat+source.Decimal != "" {
		file, err := r.stage(ctx, relation, "")
		return args{"reader": "shipped", "path": file}, err
	}
	template, err := r.stage(ctx, relation, " LIMIT 0")
	return args{"reader": "parquet", "files": paths, "root": root, "template": template, "stated": slices.Collect(maps.Keys(source.Columns))}, err
}

// stage writes a relation to a Parquet file, with text for the types that Spark lacks.
func (r *Run) stage(ctx context.Context, relation, limit string) (string, error) {
	fields, err := r.Session.Schema(ctx, "FROM "+relation)
	if err != nil {
		return "", err
	}
	columns := make([]string, len(fields))
	for i, f := range fields {
		columns[i] = engine.Ident(f.Name)
		if f.Type.JSON || f.Type.ID == engine.TypeUUID || f.Type.ID == engine.TypeTime {
			columns[i] += "::VARCHAR AS " + engine.Ident(f.Name)
		}
	}
	file := r.tempFile()
	_, err = r.Session.Exec(ctx, fmt.Sprintf("COPY (SELECT %s FROM %s%s) TO %s", strings.Join(columns, ", "), relation, limit, engine.String(file)))
	return file, err
}

func (r *Run) tempFile() string {
	return filepath.Join(r.Session.TempDir(), rand.Text()+".parquet")
}

var sparkTypes = strings.NewReplacer("seq[", "array<", "list[", "array<", "[", "<", "]", ">")

func remoteReader(s jobfile.Source) (args, error) {
	if s.Skip != nil || s.Decimal == "," || strings.Contains(s.DateFormat+s.TimestampFormat, "%") {
		return nil, errors.New(`Spark reads a URL itself, and has no "skip", no decimal comma, and only date formats such as dd/MM/yyyy`)
	}
	extension := strings.TrimPrefix(path.Ext(strings.TrimSuffix(s.Path, ".gz")), ".")
	format, err := files.ParseFormat(cmp.Or(s.Format, extension))
	if err != nil && s.Format != "" {
		return nil, err
	} else if err != nil {
		format = files.Parquet // Spark's default
	}
	options := map[string]string{
		"dateFormat": s.DateFormat, "timestampFormat": s.TimestampFormat, "encoding": s.Encoding,
		"sep": s.Delimiter, "nullValue": s.NullValue,
	}
	if format == files.CSV {
		options["header"], options["escape"], options["multiLine"] = strconv.FormatBool(s.Header == nil || *s.Header), cmp.Or(s.Escape, `"`), "true"
		if strings.EqualFold(cmp.Or(s.Format, extension), "tsv") {
			options["sep"] = cmp.Or(s.Delimiter, "\t")
		}
	}
	maps.DeleteFunc(options, func(_, value string) bool { return value == "" })
	columns := map[string]string{}
	for name, spelling := range s.Columns {
		columns[name] = sparkTypes.Replace(strings.ToLower(spelling))
	}
	return args{"reader": "remote", "url": s.Path, "format": sparkFormat(format), "options": options, "columns": columns}, nil
}

func sparkFormat(format files.Format) string {
	return map[files.Format]string{files.Parquet: "parquet", files.CSV: "csv", files.JSON: "json"}[format]
}
