package udf

import "fmt"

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
	if !b.RawText {
		repairStrings(&b.Out, &b.Mem)
	}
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
