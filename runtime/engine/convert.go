package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// converter shows a column as a UDF's type, without a copy if it has that type.
type converter struct {
	from *Column
	out  udf.Vector
	// data fills the data of out, and returns the first row that does not fit.
	data     func() int
	children []*converter
	text     udf.Arena
}

const allFit = -1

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
		c.data = byRow[udf.Span](c, &c.out.Spans, nil)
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
	c.out.Len, c.out.Valid = c.from.Len, c.from.Valid
	if row := c.data(); row != allFit {
		value := c.from.text(row)
		if c.from.Vector.Type.Kind == udf.KindString {
			value = c.from.Format(row)
		}
		return fmt.Errorf("the %s %s is out of range or inexact as %s; cast it if it may change",
			c.from.Type, value, c.out.Type)
	}
	for _, child := range c.children {
		if err := child.run(); err != nil {
			return err
		}
	}
	return nil
}

func (c *converter) scalar() func() int {
	from, out, id := c.from, &c.out, c.from.Type.ID
	textual := id == TypeVarchar || id == TypeEnum || id == TypeNull
	numeric := textual || from.Type.Numeric()
	temporal := textual || id == TypeDate || from.Vector.Type.Kind == udf.KindTimestamp
	switch kind := out.Type.Kind; {
	case kind == udf.KindString && (id == TypeVarchar || id == TypeEnum):
		return share(&out.Strings, &from.Strings)
	case kind == udf.KindString && len(from.Children) == 0 && id != TypeBlob && from.Type.readable():
		return c.toText()
	case kind == udf.KindBoolean && id == TypeBoolean:
		return share(&out.Booleans, &from.Booleans)
	case kind == udf.KindBoolean && textual:
		return byRow(c, &out.Booleans, (*Column).asBoolean)
	case kind == udf.KindByte && numeric:
		return toInteger(c, TypeTinyInt, &out.Bytes, &from.Bytes)
	case kind == udf.KindShort && numeric:
		return toInteger(c, TypeSmallInt, &out.Shorts, &from.Shorts)
	case kind == udf.KindInt && numeric:
		return toInteger(c, TypeInteger, &out.Ints, &from.Ints)
	case kind == udf.KindLong && numeric:
		return toInteger(c, TypeBigInt, &out.Longs, &from.Longs)
	case kind == udf.KindFloat && numeric:
		return toFloat(c, TypeFloat, &out.Floats, &from.Floats)
	case kind == udf.KindDouble && numeric:
		return toFloat(c, TypeDouble, &out.Doubles, &from.Doubles)
	case kind == udf.KindDate && id == TypeDate:
		return shareFinite(c, &out.Dates, &from.Dates, infiniteDays)
	case kind == udf.KindDate && temporal:
		return byRow(c, &out.Dates, (*Column).asDate)
	case kind == udf.KindTimestamp && (id == TypeTimestampTZ || id == TypeTimestamp && from.zone.String() == "UTC"):
		return shareFinite(c, &out.Timestamps, &from.Timestamps, infiniteTicks)
	case kind == udf.KindTimestamp && temporal:
		return byRow(c, &out.Timestamps, (*Column).asTimestamp)
	default:
		return nil
	}
}

func share[T any](to, from *[]T) func() int {
	return func() int {
		*to = *from
		return allFit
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
		return allFit
	}
}

// byRow converts the rows that are not NULL, one at a time.
func byRow[T any](c *converter, to *[]T, convert func(*Column, int) (T, bool)) func() int {
	return func() int {
		*to = resize(*to, c.from.Len)
		clear(*to)
		for i := range *to {
			if c.from.IsNull(i) {
				continue
			}
			var fits bool
			if (*to)[i], fits = convert(c.from, i); !fits {
				return i
			}
		}
		return allFit
	}
}

type integer interface{ int8 | int16 | int32 | int64 }

func toInteger[T integer](c *converter, same TypeID, to, from *[]T) func() int {
	switch c.from.Type.ID {
	case same:
		return share(to, from)
	case TypeInteger:
		return resized(c, to, &c.from.Ints)
	case TypeBigInt:
		return resized(c, to, &c.from.Longs)
	}
	return byRow(c, to, func(from *Column, i int) (T, bool) {
		n, fits := from.AsInt(i)
		return T(n), fits && int64(T(n)) == n
	})
}

// resized is the quick path for the integers that files usually hold.
func resized[T integer | float32 | float64, F integer](c *converter, to *[]T, from *[]F) func() int {
	return func() int {
		*to = resize(*to, len(*from))
		values := (*to)[:len(*from)]
		for i, n := range *from {
			if values[i] = T(n); F(T(n)) != n && !c.from.IsNull(i) {
				return i
			}
		}
		return allFit
	}
}

func toFloat[T float32 | float64](c *converter, same TypeID, to, from *[]T) func() int {
	switch c.from.Type.ID {
	case same:
		return share(to, from)
	case TypeInteger:
		return resized(c, to, &c.from.Ints)
	case TypeBigInt:
		return resized(c, to, &c.from.Longs)
	}
	size := reflect.TypeFor[T]().Bits()
	return byRow(c, to, func(from *Column, i int) (T, bool) {
		f, fits := from.AsFloat(i, size)
		return T(f), fits
	})
}

func (c *converter) toText() func() int {
	convert := byRow(c, &c.out.Strings, func(from *Column, i int) (string, bool) {
		const usualLength = 48
		return c.text.String(from.AppendText(c.text.Bytes(usualLength), i)), true
	})
	return func() int {
		c.text.Reset()
		return convert()
	}
}

func (c *Column) asBoolean(i int) (value, fits bool) {
	value, err := strconv.ParseBool(strings.TrimSpace(c.Strings[i]))
	return value, err == nil
}
