package udf

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/internal/escape"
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
	// Sprint survives an Error method that panics. Causes often quote the row's
	// data, which a C string or a terminal may not take as text.
	return text + ": " + escape.Message(ValidText(nil, fmt.Sprint(e.Cause)))
}

func (e *Error) Unwrap() error { return e.Cause }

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
