package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// csvFile is a CSV file that DuckDB can be pointed at.
type csvFile struct {
	file
	layout   csvLayout
	readPath string // the file, or its tidy copy
}

// readCSV reads every field as text, with nothing left to DuckDB's sniffer,
// which drops the rows above a ragged one and types a column by a sample. A
// file that is not plain CSV is read through a tidy copy.
func (r *reader) readCSV(ctx context.Context) (rawRelation, error) {
	var files []csvFile
	for _, f := range r.files {
		layout, err := r.csvLayoutOf(f)
		if err != nil {
			return rawRelation{}, r.inFile(f, err)
		}
		if layout.names != nil {
			files = append(files, csvFile{f, layout, f.path})
			r.pointIsUsual = r.pointIsUsual && layout.delimiter != ';'
		}
	}
	if files == nil {
		return rawRelation{}, errEmpty
	}
	if err := r.tidy(ctx, files, func(f csvFile) bool { return f.layout.untidy }); err != nil {
		return rawRelation{}, err
	}
	raw, err := r.inspectCSV(ctx, files, cmp.Or(r.source.Escape, `"`))
	if err == nil || ctx.Err() != nil || errors.Is(err, errTotalRow) || cmp.Or(r.source.Escape, `"`) != `"` {
		return raw, err
	}
	if r.source.Escape == "" && strings.Contains(err.Error(), "unterminated quote") {
		// Spark writes a quote within quotes as \".
		if raw, err := r.inspectCSV(ctx, files, `\`); err == nil {
			return raw, nil
		}
	}
	// Tidying either mends what DuckDB refused, or names the line that is wrong.
	if err := r.tidy(ctx, files, func(f csvFile) bool { return f.readPath == f.path }); err != nil {
		return rawRelation{}, err
	}
	return r.inspectCSV(ctx, files, `"`)
}

// tidy replaces the chosen files by tidy copies.
func (r *reader) tidy(ctx context.Context, files []csvFile, chosen func(csvFile) bool) error {
	for i, f := range files {
		if !chosen(f) {
			continue
		}
		path, err := r.rewrite(ctx, f.file, f.layout.tidy)
		if err != nil {
			return err
		}
		files[i].readPath = path
	}
	return nil
}

func (r *reader) inspectCSV(ctx context.Context, files []csvFile, escape string) (rawRelation, error) {
	var byOptions groups
	var names []string
	for _, f := range files {
		options := r.csvOptions(f, escape)
		if byOptions.paths[options] == nil {
			for _, name := range f.layout.names {
				if !containsFold(names, name) {
					names = append(names, name)
				}
			}
		}
		byOptions.add(options, f.readPath)
	}
	raw := rawRelation{
		from: union(mapSlice(byOptions.keys, func(options string) string {
			return "SELECT * FROM " + r.scan("read_csv", byOptions.paths[options], options)
		})),
		columns: mapSlice(names, func(name string) column {
			return column{name: name, value: engine.Ident(name), text: r.newProfile(name, asAnything)}
		}),
	}
	var rows csvRows
	if err := r.inspect(ctx, raw, rows.visit); err != nil {
		return rawRelation{}, err
	}
	if first := raw.columns[0]; rows.total != "" && first.text.stated == "" {
		return rawRelation{}, fmt.Errorf("%w: delete the row %q, or state the type of column %q to keep it", errTotalRow, rows.total, first.name)
	}
	// Spreadsheets save the empty cells around a table. In a partition, an empty row still has a value.
	if rows.someEmpty && len(r.partitions) == 0 {
		raw.where = " WHERE " + builtin("coalesce", mapSlice(names, engine.Ident)...) + " IS NOT NULL"
	}
	raw.columns = slices.DeleteFunc(raw.columns, func(c column) bool {
		return !c.text.filled && slices.Contains(files[0].layout.unnamed, c.name)
	})
	return raw, nil
}

func (r *reader) csvOptions(f csvFile, escape string) string {
	_, codec := extensions(f.readPath)
	types := mapSlice(f.layout.names, func(name string) string { return engine.String(name) + ": 'VARCHAR'" })
	return fmt.Sprintf(`auto_detect = false, strict_mode = true, header = %t, delim = %s, quote = '"', escape = %s, nullstr = %s, compression = '%s', columns = {%s}`,
		f.layout.header, engine.String(string(f.layout.delimiter)), engine.String(escape),
		stringList(slices.Compact([]string{"", r.source.NullValue})), codec, strings.Join(types, ", "))
}

var (
	errTotalRow = errors.New("the last row looks like a total, which every sum would count again")
	totalLabel  = regexp.MustCompile(`^(?i)(grand )?totals?:?$`)
)

// csvRows notices the rows of a spreadsheet that are not data.
type csvRows struct {
	someEmpty bool
	// total is the first field of the last row, if that calls it a total.
	total string
}

func (c *csvRows) visit(chunk *engine.Chunk) {
	last := -1
	for row := range chunk.Len {
		if hasValue(chunk, row) {
			last = row
		} else {
			c.someEmpty = true
		}
	}
	if last < 0 {
		return
	}
	c.total = ""
	if first := &chunk.Columns[0]; first.Strings != nil && !first.IsNull(last) && totalLabel.MatchString(first.Strings[last]) {
		c.total = strings.Clone(first.Strings[last])
	}
}

func hasValue(chunk *engine.Chunk, row int) bool {
	for i := range chunk.Columns {
		if !chunk.Columns[i].IsNull(row) {
			return true
		}
	}
	return false
}
