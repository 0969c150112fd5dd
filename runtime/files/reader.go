package files

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/udfgen/udfgen/runtime/engine"
)

// reader turns one listing of a source into SQL. Each format gives a raw
// relation and its columns. Columns of text are then inspected and converted,
// and the partition columns are added, in the same way for every format.
type reader struct {
	session *engine.Session
	source  Source
	files   []file

	stated     map[string]string // SQL types by lower-case column name
	dates      *dateLayouts
	partitions []partition
	// pointIsUsual says that 1.234 is a fraction unless another value says otherwise.
	pointIsUsual bool
}

// rawRelation is the files' own columns, before any conversion.
type rawRelation struct {
	from    string
	where   string // or ""
	columns []column
}

// column is a column of a raw relation, or a partition.
type column struct {
	name  string
	value string   // SQL
	text  *profile // nil unless the values are text that may spell another type
}

func newReader(session *engine.Session, source Source, all []file) (*reader, error) {
	r := &reader{session: session, source: source, stated: map[string]string{}, pointIsUsual: true}
	var err error
	if !slices.Contains([]string{"", ".", ","}, source.Decimal) {
		return nil, fmt.Errorf(`decimal is "." or ",", not %q`, source.Decimal)
	}
	for name, spelling := range source.Columns {
		if r.stated[strings.ToLower(name)], err = sqlType(spelling); err != nil {
			return nil, fmt.Errorf("column %q: %w", name, err)
		}
	}
	if r.dates, err = newDateLayouts(source.DateFormat, source.TimestampFormat); err != nil {
		return nil, err
	}
	if r.files, r.source.Format, err = dataFiles(all, source.Format); err != nil {
		return nil, err
	}
	if r.partitions, err = r.findPartitions(); err != nil {
		return nil, err
	}
	return r, r.hideOuterFolders()
}

func (r *reader) relation(ctx context.Context) (string, error) {
	read := map[Format]func(context.Context) (rawRelation, error){Parquet: r.readParquet, CSV: r.readCSV, JSON: r.readJSON}
	raw, err := read[r.source.Format](ctx)
	if err != nil {
		return "", err
	}
	// As in Spark, a folder's value wins over a column of the same name.
	columns := slices.DeleteFunc(raw.columns, func(c column) bool { return r.isPartition(c.name) })
	for _, p := range r.partitions {
		columns = append(columns, p.column)
	}
	if err := r.checkStated(columns); err != nil {
		return "", err
	}
	mark := cmp.Or(r.source.Decimal, decimalMarkOf(columns))
	selected := make([]string, len(columns))
	for i, c := range columns {
		value := c.value
		if c.text != nil {
			if value, _, err = c.text.convert(value, mark, r.pointIsUsual); err != nil {
				return "", fmt.Errorf("column %q: %w", c.name, err)
			}
		}
		selected[i] = value + " AS " + engine.Ident(c.name)
	}
	return "(SELECT " + strings.Join(selected, ", ") + " FROM " + raw.from + raw.where + ")", nil
}

// checkStated refuses a type that was stated for a column that is not there.
func (r *reader) checkStated(columns []column) error {
	names := mapSlice(columns, func(c column) string { return c.name })
	for _, name := range slices.Sorted(maps.Keys(r.source.Columns)) {
		if !containsFold(names, name) {
			return unknown("column", name, names)
		}
	}
	return nil
}

// newProfile returns the profile of a text column that may be inferred to have the given readings.
func (r *reader) newProfile(name string, inferred readings) *profile {
	return newProfile(r.stated[strings.ToLower(name)], inferred, r.dates)
}

// inspect shows the values of the text columns to their profiles, until all
// are settled. If given, visit sees every chunk, to the end of the files.
func (r *reader) inspect(ctx context.Context, raw rawRelation, visit func(*engine.Chunk)) error {
	texts := slices.DeleteFunc(slices.Clone(raw.columns), func(c column) bool { return c.text == nil })
	if len(texts) == 0 {
		return nil
	}
	values := mapSlice(texts, func(c column) string { return c.value })
	rows, err := r.session.Query(ctx, "SELECT "+strings.Join(values, ", ")+" FROM "+raw.from)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		chunk := rows.Chunk()
		var observing sync.WaitGroup
		for i, c := range texts {
			if !c.text.settled() {
				observing.Go(func() { c.text.observeVector(&chunk.Columns[i].Vector) })
			}
		}
		observing.Wait()
		if visit != nil {
			visit(chunk)
		} else if !slices.ContainsFunc(texts, func(c column) bool { return !c.text.settled() }) {
			break
		}
	}
	return rows.Err()
}

// scan calls one of DuckDB's readers.
func (r *reader) scan(function string, paths []string, options ...string) string {
	arguments := slices.Concat([]string{pathList(paths), hiveOptions(r.partitions)}, options)
	return function + "(" + strings.Join(arguments, ", ") + ")"
}

// groups holds the paths of files that one scan can read, by what they share, in order of appearance.
type groups struct {
	keys  []string
	paths map[string][]string
}

func (g *groups) add(key, path string) {
	if g.paths == nil {
		g.paths = map[string][]string{}
	}
	if g.paths[key] == nil {
		g.keys = append(g.keys, key)
	}
	g.paths[key] = append(g.paths[key], path)
}
