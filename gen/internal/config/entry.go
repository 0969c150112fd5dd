// Package config reads and checks udfs.json. It knows nothing of Scala or Go.
package config

import (
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/runtime/jsonc"
)

// The limits of a run, beside those of [jsonc] for each file.
const (
	MaxEntries = 20_000
	MaxName    = 128      // characters
	MaxText    = 64 << 10 // bytes of a fun, or of any other text
	MaxParams  = 10
)

// Entry is one UDF or helper.
type Entry struct {
	Name Text
	// One of Fun and Ref is set.
	Fun, Ref          Text
	Types, TargetType Text
	// Imports has one import a line.
	Imports Text
	Doc     Text
	// Deterministic is nil if the config leaves it open.
	Deterministic *bool
	NullOnError   bool
	Helper        bool
	Examples      []Example

	// File and Line say where the entry's fun or ref is.
	File *jsonc.Document
	Line int
	// Broken says that the entry has an error that makes compiling it pointless.
	Broken bool

	object *jsonc.Value
}

// Example is a call and its result, both as JSON.
type Example struct{ Args, Want *jsonc.Value }

// Text is a string of a config, or the lines of an array joined by "\n".
type Text struct {
	Value string
	lines []*jsonc.Value
}

// offsetOf returns where in the file byte i of the text is written.
func (t Text) offsetOf(i int) int {
	for _, line := range t.lines[:len(t.lines)-1] {
		if i <= len(line.Text) {
			return line.OffsetOf(i)
		}
		i -= len(line.Text) + 1
	}
	return t.lines[len(t.lines)-1].OffsetOf(i)
}

// Source returns the entry's fun, or else its ref.
func (e *Entry) Source() Text {
	if e.Fun.Value != "" {
		return e.Fun
	}
	return e.Ref
}

// ImportLines returns the entry's imports, whose join by "\n" is e.Imports.Value.
func (e *Entry) ImportLines() []string {
	var imports []string
	for _, line := range e.Imports.lines {
		imports = append(imports, line.Text)
	}
	return imports
}

// Place spells the entry's position, as in udfs.json:12.
func (e *Entry) Place() string { return fmt.Sprintf("%s:%d", e.File.Name, e.Line) }

// ErrorIn returns an error about bytes start to end of one of the entry's texts.
func (e *Entry) ErrorIn(t Text, start, end int, format string, args ...any) *diag.Diagnostic {
	if len(t.lines) == 0 {
		return e.ErrorAt(e.object, format, args...)
	}
	return &diag.Diagnostic{
		Doc: e.File, Offset: t.offsetOf(start), UDF: e.Name.Value, Message: fmt.Sprintf(format, args...),
		Source: t.Value, Start: start, End: end,
	}
}

// ErrorOn returns an error about the whole of one of the entry's texts.
func (e *Entry) ErrorOn(t Text, format string, args ...any) *diag.Diagnostic {
	return e.ErrorIn(t, len(t.Value)-len(strings.TrimLeft(t.Value, " \t\n")), len(t.Value), format, args...)
}

// ErrorAt returns an error about a JSON value in the entry.
func (e *Entry) ErrorAt(v *jsonc.Value, format string, args ...any) *diag.Diagnostic {
	d := diag.At(e.File, v.Offset, len(v.Raw), format, args...)
	d.UDF = e.Name.Value
	return d
}

// ErrorAtKey returns an error about the value of one of the entry's keys.
func (e *Entry) ErrorAtKey(key, format string, args ...any) *diag.Diagnostic {
	return e.ErrorAt(e.object.Get(key), format, args...)
}
