package udf

import (
	"math/bits"
	"slices"
	"time"
)

// Batch is one call of a kernel. A host keeps one for each thread and UDF, and
// sets Len and Args before each [Func.Run].
type Batch struct {
	Len  int
	Args []Vector
	// Out holds the results until the next Run. Its strings may point into
	// Args or Mem. To save a copy, a host may point Out's fixed-width slice at
	// its own memory, Len long, before every Run.
	Out Vector
	// RawText leaves it to the host to make Out's strings [ValidText].
	RawText bool
	// Mem holds the strings that a batch makes.
	Mem Arena
	// Calls and Nulled count, for the last Run, the rows that reached the UDF
	// and the failures that became NULL.
	Calls, Nulled int
	// Row is the row that the kernel is at. It sets Row before each call, so
	// that a failure can name its arguments without a defer for each row.
	Row int

	fn       *Func
	zone     *time.Location
	kept     Arena
	viewed   Arena // holds the collections that Codec.View reads ahead
	dense    bool
	rows     []int // a tail of allRows or someRows
	allRows  []int
	someRows []int
}

// Dense reports whether the kernel has to visit every row, and no argument is
// NULL.
func (b *Batch) Dense() bool { return b.dense }

// Rows lists the rows that the kernel has to visit, in order. The result of
// the others is already NULL.
func (b *Batch) Rows() []int { return b.rows }

const rowsKept = 32

// Begin sets Row for a kernel that makes collections in Mem. Now and then it
// frees those of earlier rows, so that the memory in use stays in the cache.
func (b *Batch) Begin(row int) {
	if b.Row = row; row%rowsKept == 0 {
		b.Mem.resetSlices()
	}
}

// Keep returns a copy of s that outlives the batch.
func (b *Batch) Keep(s string) string { return b.kept.keep(s) }

// Fail reports that the UDF failed for the current row. If that makes the row
// NULL, Fail returns; otherwise it ends the kernel.
func (b *Batch) Fail(err error) {
	if !b.absorb(err) {
		panic(failure{cause: err})
	}
}

// absorb turns the current row into NULL if the rules allow it.
func (b *Batch) absorb(err error) bool {
	switch {
	case b.Row < 0:
		return false
	case b.failedOnNull(err):
	case b.fn.NullOnError:
		b.Nulled++
	default:
		return false
	}
	b.Out.SetNull(b.Row)
	return true
}

// failedOnNull reports a NullPointerException on a row with a NULL argument.
func (b *Batch) failedOnNull(err error) bool {
	if e, ok := err.(interface{ IsNullPointer() bool }); !ok || !e.IsNullPointer() {
		return false
	}
	for i := range b.Args {
		if b.Args[i].IsNull(b.Row) {
			return true
		}
	}
	return false
}

// start sizes the result and applies the NULL rule.
func (b *Batch) start(f *Func) {
	b.fn, b.zone, b.kept.kept = f, f.Location(), true
	b.Mem.Reset()
	b.viewed.Reset()
	b.Out.reset(f.Result, b.Len)
	b.dense, b.Nulled = true, 0
	for i := range b.Args {
		arg := &b.Args[i]
		if !arg.hasNull(0, b.Len) {
			continue
		}
		b.dense = false
		if !f.Params[i].Nullable {
			b.Out.addNulls(arg.Valid)
		}
	}
	b.selectRows()
	b.Calls = len(b.rows)
}

func (b *Batch) selectRows() {
	if b.Out.Valid == nil {
		for i := len(b.allRows); i < b.Len; i++ {
			b.allRows = append(b.allRows, i)
		}
		b.rows = b.allRows[:b.Len]
		return
	}
	rows := b.someRows[:0]
	for w, word := range b.Out.Valid {
		for ; word != 0; word &= word - 1 {
			if i := w<<6 + bits.TrailingZeros64(word); i < b.Len {
				rows = append(rows, i)
			}
		}
	}
	b.rows, b.someRows = rows, rows
}

// skipVisited drops the rows up to the current one, so the kernel can resume.
func (b *Batch) skipVisited() {
	next, _ := slices.BinarySearch(b.rows, b.Row+1)
	b.rows, b.dense = b.rows[next:], false
}

// NullAt returns row i of an argument, whose data is values.
func NullAt[T any](arg *Vector, values []T, i int) Null[T] {
	if arg.IsNull(i) {
		return Null[T]{}
	}
	return Null[T]{V: values[i], Valid: true}
}

// Unwrap returns the data of a nullable result, and makes the current row NULL
// if there is none.
func Unwrap[T any](b *Batch, result Null[T]) (zero T) {
	if result.Valid {
		return result.V
	}
	b.setNull()
	return zero
}

// setNull is kept apart so that Unwrap is inlined.
//
//go:noinline
func (b *Batch) setNull() { b.Out.SetNull(b.Row) }
