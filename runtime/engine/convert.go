package engine

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/internal/convert"
	"github.com/udfgen/udfgen/runtime/udf"
)

// converter shows a column as a UDF's type, without a copy if it has that type.
type converter struct {
	from *Column
	out  udf.Vector
	// data fills the data of out, and returns the first row that does not fit.
	data     func() int
	children []*converter
	mem      udf.Arena
}

// newConverter returns nil if no value of the column's type converts to want.
func newConverter(from *Column, want udf.Type) *converter {
	c := &converter{from: from, out: udf.Vector{Type: want}}
	if want.Kind != udf.KindSeq && want.Kind != udf.KindMap {
		if c.data = c.scalar(); c.data == nil {
			return nil
		}
		return c
	}
	null := from.Type.ID == TypeNull
	if !null && from.Vector.Type.Kind != want.Kind {
		return nil
	}
	c.data = share(&c.out.Spans, &from.Spans)
	if null {
		c.data = func() int {
			c.out.Spans = udf.Make[udf.Span](&c.mem, from.Len)
			return convert.AllFit
		}
	}
	parts := []*udf.Type{want.Elem}
	if want.Kind == udf.KindMap {
		parts = []*udf.Type{want.Key, want.Elem}
	}
	for k, part := range parts {
		column := &Column{Type: from.Type} // A NULL literal has no children.
		if !null {
			column = &from.Children[k]
		}
		c.children = append(c.children, newConverter(column, *part))
	}
	if slices.Contains(c.children, nil) {
		return nil
	}
	if c.out.Elems = &c.children[len(parts)-1].out; want.Kind == udf.KindMap {
		c.out.Keys = &c.children[0].out
	}
	return c
}

func (c *converter) run() error {
	c.mem.Reset()
	c.out.Len, c.out.Valid = c.from.Len, c.from.Valid
	if row := c.data(); row != convert.AllFit {
		value := c.from.text(row)
		if c.from.Vector.Type.Kind == udf.KindString {
			value = c.from.Format(row)
		}
		return convert.Misfit(c.from.Type, value, c.out.Type)
	}
	for _, child := range c.children {
		if err := child.run(); err != nil {
			return err
		}
	}
	return nil
}

func (c *converter) scalar() func() int {
	if shared := c.shared(); shared != nil {
		return shared
	}
	from, rows := c.from, c.from.scalars()
	if id := from.Type.ID; c.out.Type.Kind == udf.KindString && len(from.Children) == 0 && id != TypeBlob && from.Type.readable() {
		const usualLength = 48
		rows.Text = func(i int) string { return c.mem.String(from.AppendText(c.mem.Bytes(usualLength), i)) }
	}
	if !rows.Converts(c.out.Type.Kind) {
		return nil
	}
	return func() int {
		rows.Ints, rows.Longs = from.Ints, from.Longs
		return rows.Fill(&c.out, &c.mem)
	}
}

// shared returns nil unless the column holds its values as the UDF takes them.
func (c *converter) shared() func() int {
	from, out, id := c.from, &c.out, c.from.Type.ID
	switch {
	case from.Vector.Type.Kind != out.Type.Kind:
		return nil
	case id == TypeVarchar, id == TypeEnum:
		return share(&out.Strings, &from.Strings)
	case id == TypeBoolean:
		return share(&out.Booleans, &from.Booleans)
	case id == TypeTinyInt:
		return share(&out.Bytes, &from.Bytes)
	case id == TypeSmallInt:
		return share(&out.Shorts, &from.Shorts)
	case id == TypeInteger:
		return share(&out.Ints, &from.Ints)
	case id == TypeBigInt:
		return share(&out.Longs, &from.Longs)
	case id == TypeFloat:
		return share(&out.Floats, &from.Floats)
	case id == TypeDouble:
		return share(&out.Doubles, &from.Doubles)
	case id == TypeDate:
		return shareFinite(c, &out.Dates, &from.Dates, infiniteDays)
	case id == TypeTimestampTZ, id == TypeTimestamp && from.zone.String() == "UTC":
		return shareFinite(c, &out.Timestamps, &from.Timestamps, infiniteTicks)
	default:
		return nil
	}
}

func share[T any](to, from *[]T) func() int {
	return func() int {
		*to = *from
		return convert.AllFit
	}
}

func shareFinite[T udf.Date | udf.Timestamp](c *converter, to, from *[]T, infinite T) func() int {
	return func() int {
		*to = *from
		for i, value := range *from {
			if (value == infinite || value == -infinite) && !c.from.IsNull(i) {
				return i
			}
		}
		return convert.AllFit
	}
}

// scalars shows the rows to the rules of conversion.
func (c *Column) scalars() convert.Source {
	rows := convert.Source{Zone: c.zone}
	switch id := c.Type.ID; {
	case id == TypeVarchar, id == TypeEnum, id == TypeNull:
		rows.Text = func(i int) string { return c.Strings[i] }
	case c.Type.exact():
		rows.Exact = c.exact
	case c.Type.Numeric():
		rows.Float = c.float
	case id == TypeDate, c.Vector.Type.Kind == udf.KindTimestamp:
		rows.Time = func(i int) convert.Time {
			return convert.Time{At: c.instant(i), Zoned: c.Type.zoned(), Invalid: c.infinity(i) != 0}
		}
	}
	return rows
}
