package udf

// Column is a whole vector, as a native kernel sees it. Such a function takes
// its result first, and then its arguments, all of one length:
//
//	func Add(out, x, y udf.Column[int64])
//
// It may take an [*Arena] before them, for the strings of its result. Rows with
// a NULL for a column whose T is not nullable are left out.
type Column[T any] []T

// Gather copies the rows to visit of argument arg, for a native kernel.
func (c *Codec[T]) Gather(b *Batch, arg int) Column[T] {
	column := make(Column[T], len(b.rows))
	if b.dense && c.fill != nil {
		c.fill(&b.kept, column, &b.Args[arg], 0)
		return column
	}
	in := c.Copy(b, arg)
	for j, i := range b.rows {
		b.Row = i
		column[j] = in.At(i)
	}
	b.Row = -1
	return column
}

// NewColumn returns the column that a native kernel fills.
func (c *Codec[T]) NewColumn(b *Batch) Column[T] { return Make[T](&b.Mem, len(b.rows)) }

// Scatter writes the result of a native kernel.
func (c *Codec[T]) Scatter(b *Batch, column Column[T]) {
	if b.dense && c.data != nil {
		copy(c.data(&b.Out), column)
		return
	}
	out := c.Writer(b)
	for j, i := range b.rows {
		b.Row = i
		out.Set(i, column[j])
	}
}
