// Package show prints tables as Spark's show does.
package show

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/escape"
)

// Options limits a table. Zero means no limit.
type Options struct {
	Rows  int
	Width int // of a cell, in characters
}

// Default is Spark's.
var Default = Options{Rows: 20, Width: 20}

// Rows prints a result, reading no more of it than it needs. It does not close rows.
func Rows(w io.Writer, rows *engine.Rows, o Options) error {
	var header []string
	for _, field := range rows.Fields() {
		header = append(header, field.Name)
	}
	var cells [][]string
	var text []byte
	// One row past the limit shows that some were left out.
	wanted := func() bool { return o.Rows <= 0 || len(cells) <= o.Rows }
	for wanted() && rows.Next() {
		chunk := rows.Chunk()
		for i := 0; i < chunk.Len && wanted(); i++ {
			row := make([]string, len(header))
			for j := range row {
				text = chunk.Columns[j].AppendText(text[:0], i)
				row[j] = string(text)
			}
			cells = append(cells, row)
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	if slices.Equal(header, []string{"explain_key", "explain_value"}) {
		return printPlans(w, cells)
	}
	return Table(w, header, cells, o)
}

// printPlans prints the result of EXPLAIN, whose cells are drawings.
func printPlans(w io.Writer, cells [][]string) error {
	for _, row := range cells {
		if _, err := io.WriteString(w, escape.Message(strings.TrimRight(row[1], "\n"))+"\n"); err != nil {
			return err
		}
	}
	return nil
}

// Table prints cells under a header. Cells that may be cut are aligned to the
// right, and others to the left.
func Table(w io.Writer, header []string, cells [][]string, o Options) error {
	const leastWidth = 3
	footer := ""
	if o.Rows > 0 && len(cells) > o.Rows {
		cells = cells[:o.Rows]
		footer = "only showing top " + strconv.Itoa(o.Rows) + " rows\n"
		if o.Rows == 1 {
			footer = "only showing top 1 row\n"
		}
	}
	widths := make([]int, len(header))
	lines := make([][]string, 0, len(cells)+1)
	for i, row := range append([][]string{header}, cells...) {
		line := make([]string, len(row))
		for j, cell := range row {
			// As in Spark, the names of columns are never cut.
			if line[j] = escape.Line(cell); i > 0 {
				line[j] = cut(line[j], o.Width)
			}
			widths[j] = max(widths[j], leastWidth, terminal.StringWidth(line[j]))
		}
		lines = append(lines, line)
	}

	rule := "+"
	for _, width := range widths {
		rule += strings.Repeat("-", width) + "+"
	}
	rule += "\n"
	var out strings.Builder
	out.WriteString(rule)
	for i, line := range lines {
		for j, cell := range line {
			if o.Width > 0 {
				out.WriteString("|" + terminal.FillLeft(cell, widths[j]))
			} else {
				out.WriteString("|" + terminal.FillRight(cell, widths[j]))
			}
		}
		out.WriteString("|\n")
		if i == 0 {
			out.WriteString(rule)
		}
	}
	out.WriteString(rule + footer)
	_, err := io.WriteString(w, out.String())
	return err
}

// terminal measures text in the same way in every locale.
var terminal = &runewidth.Condition{StrictEmojiNeutral: true}

// cut shortens text to at most width characters.
func cut(text string, width int) string {
	const ellipsis = "..."
	if width <= 0 || len(text) <= width {
		return text
	}
	characters := []rune(text)
	switch {
	case len(characters) <= width:
		return text
	case width <= len(ellipsis):
		return string(characters[:width])
	default:
		return string(characters[:width-len(ellipsis)]) + ellipsis
	}
}
