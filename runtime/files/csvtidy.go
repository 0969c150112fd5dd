package files

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// newReader returns a reader of the layout's records, of any width.
func (l csvLayout) newReader(text io.Reader) *csv.Reader {
	if l.carriageReturns {
		text = transform.NewReader(text, runes.Map(func(r rune) rune {
			if r == '\r' {
				return '\n'
			}
			return r
		}))
	}
	records := csv.NewReader(text)
	records.Comma, records.TrimLeadingSpace, records.FieldsPerRecord = l.delimiter, l.spaced, -1
	return records
}

// tidy copies a table without its title, blank lines and stray separators, with one kind of line end.
func (l csvLayout) tidy(w io.Writer, text io.Reader) error {
	records := l.newReader(text)
	records.ReuseRecord = true
	buffered := bufio.NewWriterSize(w, 1<<16)
	tidied := csv.NewWriter(buffered)
	tidied.Comma = l.delimiter
	row := make([]string, len(l.names))
	for {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			return buffered.Flush()
		}
		if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
			if parseErr.Line <= l.skip {
				continue
			}
			return fmt.Errorf("line %d: a quote is out of place or never closed; the file may be truncated", parseErr.StartLine)
		} else if err != nil {
			return err
		}
		line, _ := records.FieldPos(0)
		filled := filledWidth(record)
		switch {
		case line <= l.skip, filled == 0 && len(record) != len(row):
			continue
		case filled > len(row), len(record) < l.namedWidth:
			return fmt.Errorf("line %d has %d fields, but the table has %d columns; the file may be truncated or lack quotes", line, len(record), len(row))
		case slices.ContainsFunc(record, func(field string) bool { return !utf8.ValidString(field) }):
			return notUTF8(line)
		}
		clear(row[copy(row, record):])
		if err := tidied.Write(row); err != nil {
			return err
		}
	}
}

func notUTF8(line int) error {
	return fmt.Errorf(`line %d is not UTF-8: state the encoding, such as "windows-1252", or save the file as UTF-8`, line)
}

// filledWidth returns the number of fields up to the last that is not blank.
func filledWidth(record []string) int {
	width := len(record)
	for width > 0 && isBlank(record[width-1]) {
		width--
	}
	return width
}

func isBlank(field string) bool { return strings.TrimSpace(field) == "" }
