package udf

import (
	"fmt"
	"unicode/utf8"
)

// failure is the panic by which this package leaves a kernel.
type failure struct {
	cause error
	// beforeCall says that the row's arguments could not be read.
	beforeCall bool
}

// Run applies the UDF to a batch, and leaves the results in b.Out. It does not
// panic: a row that fails gives an [*Error], or NULL under NullOnError.
func (f *Func) Run(b *Batch) error {
	if len(b.Args) != len(f.Params) {
		return fmt.Errorf("udf %q takes %d arguments, not %d", f.Name, len(f.Params), len(b.Args))
	}
	b.start(f)
	for len(b.rows) > 0 {
		cause := f.callKernel(b)
		if cause == nil {
			break
		}
		b.skipVisited()
		if !b.absorb(cause) {
			if b.Row >= 0 {
				b.Calls -= len(b.rows)
			}
			return newError(f, b, cause)
		}
	}
	repairStrings(&b.Out, &b.Mem)
	return nil
}

func (f *Func) callKernel(b *Batch) (cause error) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case failure:
			cause = p.cause
			if p.beforeCall {
				b.Calls--
			}
		default:
			cause = newPanicError(p, !f.NullOnError)
		}
	}()
	b.Row = -1
	f.Kernel(b)
	return nil
}

// repairStrings makes every string in a result valid UTF-8.
func repairStrings(v *Vector, a *Arena) {
	if v == nil {
		return
	}
	for i, s := range v.Strings {
		if !utf8.ValidString(s) {
			v.Strings[i] = repairString(a, s)
		}
	}
	repairStrings(v.Keys, a)
	repairStrings(v.Elems, a)
}

// repairString writes half of a surrogate pair as '?', like the JVM, and any
// other bad byte as U+FFFD.
func repairString(a *Arena, s string) string {
	out := a.Bytes(len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if len(s) >= 3 && s[0] == 0xED && s[1]&0xE0 == 0xA0 && s[2]&0xC0 == 0x80 {
			r, size = '?', 3
		}
		out, s = utf8.AppendRune(out, r), s[size:]
	}
	return a.String(out)
}
