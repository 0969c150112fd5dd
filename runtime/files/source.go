// Package files reads and writes users' Parquet, CSV and JSON files.
//
// DuckDB parses and encodes them. This package decides what DuckDB would
// otherwise guess: which files make a table, where a CSV file's header is, and
// what type a column of text has. It looks at every value to do so, and where
// two readings remain it returns an error. Writes are staged, and appear whole
// or not at all.
package files

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/spell"
)

// Source describes the files of a table. Only Path is required.
type Source struct {
	// Path is a file, a glob or a folder. Hive partitions below it become columns.
	Path string `json:"path"`
	// Format is taken from the files' extension when empty.
	Format Format `json:"format,omitempty"`
	// Columns states types by column name, such as "String", "Seq[Int]" or
	// "Decimal(12,2)". The types of other columns are inferred.
	Columns map[string]string `json:"columns,omitempty"`
	// DateFormat and TimestampFormat are patterns such as "dd/MM/yyyy" or "%d/%m/%Y".
	DateFormat      string `json:"dateFormat,omitempty"`
	TimestampFormat string `json:"timestampFormat,omitempty"`
	// Encoding names the character set of a text file without a byte order
	// mark, such as "windows-1252". The default is UTF-8.
	Encoding string `json:"encoding,omitempty"`

	// Delimiter separates the fields of a CSV file. It is inferred when empty.
	Delimiter string `json:"delimiter,omitempty"`
	// Escape precedes a quote within quotes: `"`, or `\` as Spark writes. It is inferred when empty.
	Escape string `json:"escape,omitempty"`
	// Decimal is the decimal mark, "." or ",". It is inferred when empty.
	Decimal string `json:"decimal,omitempty"`
	// NullValue is a CSV field that means NULL, as an empty one does.
	NullValue string `json:"nullValue,omitempty"`
	// Header says whether a CSV file has one. Without it the columns are _c0, _c1 and so on.
	Header *bool `json:"header,omitempty"`
	// Skip is the number of lines above a CSV file's header. It is inferred when nil.
	Skip *int `json:"skip,omitempty"`
}

// Relation returns a parenthesised query over the files as they are now, for use after FROM.
func (s Source) Relation(ctx context.Context, session *engine.Session) (string, error) {
	return NewTable(session, s).Relation(ctx)
}

// CreateView names the files, as they are now, in the session.
func (s Source) CreateView(ctx context.Context, session *engine.Session, name string) error {
	relation, err := s.Relation(ctx, session)
	if err != nil {
		return err
	}
	_, err = session.Exec(ctx, "CREATE OR REPLACE VIEW "+engine.Ident(name)+" AS SELECT * FROM "+relation)
	return withoutSQL(err)
}

// Files returns the absolute paths of the source's data files, their format,
// and the folder below which their partitions begin.
func (s Source) Files(ctx context.Context) (root string, paths []string, format Format, err error) {
	found, err := list(ctx, s.Path)
	if err == nil {
		found, format, err = dataFiles(found, s.Format)
	}
	if err != nil {
		return "", nil, "", s.wrap(err)
	}
	return found[0].root(), mapSlice(found, func(f file) string { return f.path }), format, nil
}

func (s Source) wrap(err error) error {
	return fmt.Errorf("cannot read %s: %w", s.Path, withoutSQL(err))
}

// unknown is the error for a name that is not among the known ones.
func unknown(what, name string, known []string) error {
	hint := spell.Hint(name, known)
	if hint == "" {
		hint = "there are " + strings.Join(known, ", ")
	}
	return fmt.Errorf("unknown %s %q: %s", what, name, hint)
}

// withoutSQL drops DuckDB's quotation of a statement that the user did not write.
func withoutSQL(err error) error {
	if err == nil {
		return nil
	}
	if message, _, quoted := strings.Cut(err.Error(), "\n\nLINE "); quoted {
		return errors.New(message)
	}
	return err
}
