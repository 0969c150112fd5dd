package jsonc

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/spell"
)

// Error is a problem at one place in a document.
type Error struct {
	File         string
	Line, Column int // from 1; a column counts characters
	Offset       int
	Message      string
	Hint         string
}

func (e *Error) Error() string {
	text := fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
	if e.Hint != "" {
		text += "\n  hint: " + e.Hint
	}
	return text
}

// WithHint sets the next step that e suggests, and returns e.
func (e *Error) WithHint(hint string) *Error {
	e.Hint = hint
	return e
}

// Position turns an offset into a line and a column, both counted from 1.
func (d *Document) Position(offset int) (line, column int) {
	before := d.Text[:min(max(offset, 0), len(d.Text))]
	start := strings.LastIndexByte(before, '\n') + 1
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[start:]) + 1
}

// Errorf returns an error at an offset.
func (d *Document) Errorf(offset int, format string, args ...any) *Error {
	line, column := d.Position(offset)
	return &Error{File: d.Name, Line: line, Column: column, Offset: offset, Message: fmt.Sprintf(format, args...)}
}

// UnknownKey returns the error for a member whose key is not among known.
func (d *Document) UnknownKey(m Member, known []string) *Error {
	hint := spell.Hint(m.Key, known)
	if hint == "" {
		hint = "the keys are " + strings.Join(known, ", ")
	}
	return d.Errorf(m.Offset, "unknown key %.80q", m.Key).WithHint(hint)
}
