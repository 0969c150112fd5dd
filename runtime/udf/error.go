package udf

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// How much of a row's arguments a message shows.
const (
	shownRunes    = 200
	shownElements = 10
)

// Error is the failure of a UDF. It holds no memory of the batch.
type Error struct {
	// Name and Position are those of the [Func].
	Name, Position string
	// Args spells the row's arguments, as in `id = 7, code = "x"`. It is empty
	// if a whole batch failed.
	Args  string
	Cause error
}

func newError(f *Func, b *Batch, cause error) *Error {
	var args []string
	if b.Row >= 0 {
		for i, p := range f.Params {
			args = append(args, p.Name+" = "+b.Args[i].Format(b.Row))
		}
	}
	return &Error{Name: f.Name, Position: f.Position, Args: strings.Join(args, ", "), Cause: cause}
}

func (e *Error) Error() string {
	text := "udf " + strconv.Quote(e.Name)
	if e.Position != "" {
		text += " (" + e.Position + ")"
	}
	text += " failed"
	if e.Args != "" {
		text += " for " + e.Args
	}
	// Sprint survives an Error method that panics.
	return text + ": " + printable(fmt.Sprint(e.Cause))
}

func (e *Error) Unwrap() error { return e.Cause }

// printable escapes what a C string or a terminal would not take as text.
// Causes often quote the row's data.
func printable(s string) string {
	var out strings.Builder
	for _, r := range repairString(nil, s) {
		if r == '\n' || r == '\t' || strconv.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// panicError is a panic in a UDF.
type panicError struct {
	value any
	site  string
}

// newPanicError must be called while the panic is being recovered.
func newPanicError(value any, findSite bool) error {
	e := &panicError{value: value}
	if !findSite {
		return e
	}
	var pcs [32]uintptr
	frames := runtime.CallersFrames(pcs[:runtime.Callers(3, pcs[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "internal/") {
			e.site = fmt.Sprintf(" (at %s:%d)", filepath.Base(frame.File), frame.Line)
			break
		}
	}
	return e
}

func (e *panicError) Error() string { return fmt.Sprintf("panic: %v%s", e.value, e.site) }

func (e *panicError) Unwrap() error {
	err, _ := e.value.(error)
	return err
}

// Format spells row i for a message: strings are quoted, and long values cut.
func (v *Vector) Format(i int) string {
	if v.IsNull(i) {
		return "NULL"
	}
	switch v.Type.Kind {
	case KindString:
		runes := 0
		for end := range v.Strings[i] {
			if runes++; runes > shownRunes {
				return strconv.Quote(v.Strings[i][:end]) + "..."
			}
		}
		return strconv.Quote(v.Strings[i])
	case KindInt:
		return fmt.Sprint(v.Ints[i])
	case KindBoolean:
		return fmt.Sprint(v.Booleans[i])
	case KindByte:
		return fmt.Sprint(v.Bytes[i])
	case KindShort:
		return fmt.Sprint(v.Shorts[i])
	case KindLong:
		return fmt.Sprint(v.Longs[i])
	case KindFloat:
		return fmt.Sprint(v.Floats[i])
	case KindDouble:
		return fmt.Sprint(v.Doubles[i])
	case KindDate:
		return v.Dates[i].String()
	case KindTimestamp:
		return v.Timestamps[i].String()
	case KindSeq:
		return "[" + v.formatElements(v.Spans[i]) + "]"
	default:
		return "{" + v.formatElements(v.Spans[i]) + "}"
	}
}

func (v *Vector) formatElements(span Span) string {
	var parts []string
	for j := range min(span.Len, shownElements) {
		row := int(span.Offset + j)
		part := v.Elems.Format(row)
		if v.Type.Kind == KindMap {
			part = v.Keys.Format(row) + ": " + part
		}
		parts = append(parts, part)
	}
	if span.Len > shownElements {
		parts = append(parts, fmt.Sprintf("... %d more", span.Len-shownElements))
	}
	return strings.Join(parts, ", ")
}
