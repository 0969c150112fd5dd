// Package diag words the errors of a config: where, in which UDF, what is
// wrong, and what to do next.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/udfgen/udfgen/runtime/jsonc"
)

const (
	// maxShown keeps a file that is no config at all from flooding a terminal.
	maxShown = 1000
	// margin is how many bytes of a long line are shown around the fault.
	margin = 60
	// maxLine cuts a message that quotes a huge name or type.
	maxLine = 300
)

// widths ignores the locale, so that a message is the same everywhere.
var widths = runewidth.Condition{StrictEmojiNeutral: true}

// Diagnostic is one error.
type Diagnostic struct {
	Doc *jsonc.Document
	// Offset is the fault's place in Doc.Text.
	Offset int
	// UDF is the name of the entry, if the fault is in one.
	UDF           string
	Message, Hint string
	// Source is the text to quote, and Start and End the bytes to underline.
	Source     string
	Start, End int
}

// At returns a diagnostic that underlines length bytes of a document.
func At(doc *jsonc.Document, offset, length int, format string, args ...any) *Diagnostic {
	return &Diagnostic{
		Doc: doc, Offset: offset, Message: fmt.Sprintf(format, args...),
		Source: doc.Text, Start: offset, End: offset + length,
	}
}

// WithHint sets the next step that d suggests, and returns d.
func (d *Diagnostic) WithHint(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

func (d *Diagnostic) Error() string {
	line, column := d.Doc.Position(d.Offset)
	text := fmt.Sprintf("%s:%d:%d: error: ", Printable(d.Doc.Name), line, column)
	if d.UDF != "" {
		text += fmt.Sprintf("udf %.128q: ", d.UDF)
	}
	text += indented(d.Message) + d.excerpt()
	if d.Hint != "" {
		text += "\n  hint: " + indented(d.Hint)
	}
	return text
}

func (d *Diagnostic) excerpt() string {
	start := min(max(d.Start, 0), len(d.Source))
	before := d.Source[strings.LastIndexByte(d.Source[:start], '\n')+1 : start]
	rest, _, _ := strings.Cut(d.Source[start:], "\n")
	length := min(max(d.End-start, 0), len(rest))
	before = strings.TrimLeft(before, " \t")
	if before == "" && rest == "" {
		return ""
	}
	if len(before) > 2*margin {
		before = "..." + before[runeStart(before, len(before)-margin):]
	}
	if len(rest) > 2*margin {
		cut := runeStart(rest, 2*margin)
		rest, length = rest[:cut]+"...", min(length, cut)
	}
	before = Printable(before)
	underline := "^" + strings.Repeat("~", max(widths.StringWidth(Printable(rest[:length]))-1, 0))
	return "\n    " + before + Printable(rest) + "\n    " + strings.Repeat(" ", widths.StringWidth(before)) + underline
}

func runeStart(s string, i int) int {
	for i > 0 && !utf8.RuneStart(s[i]) {
		i--
	}
	return i
}

func indented(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if len(line) > maxLine {
			line = line[:runeStart(line, maxLine)] + "..."
		}
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n    ")
}

// Printable replaces what a terminal would obey instead of showing.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, s)
}

// List is every error of a run.
type List []*Diagnostic

// Add appends diagnostics.
func (l *List) Add(ds ...*Diagnostic) { *l = append(*l, ds...) }

// Err returns the list in the order of the files, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	slices.SortStableFunc(l, func(x, y *Diagnostic) int {
		return cmp.Or(cmp.Compare(x.Doc.Name, y.Doc.Name), cmp.Compare(x.Offset, y.Offset))
	})
	return l
}

func (l List) Error() string {
	var texts []string
	for _, d := range l[:min(len(l), maxShown)] {
		texts = append(texts, d.Error())
	}
	if len(l) > maxShown {
		texts = append(texts, fmt.Sprintf("and %d more errors", len(l)-maxShown))
	}
	return strings.Join(texts, "\n")
}
