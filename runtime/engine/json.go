package engine

import (
	"math"
	"time"

	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

// AppendJSON appends row i as a JSON value. NaN and the infinities become
// strings, timestamps follow RFC 3339, and a MAP becomes an object.
func (c *Column) AppendJSON(dst []byte, i int) []byte {
	if c.IsNull(i) {
		return append(dst, "null"...)
	}
	switch c.Type.ID {
	case TypeVarchar, TypeEnum:
		if c.Type.JSON {
			return appendOneLine(dst, c.Strings[i])
		}
		return escape.AppendJSON(dst, c.Strings[i])
	case TypeFloat, TypeDouble:
		if f := c.float(i); !math.IsNaN(f) && !math.IsInf(f, 0) {
			return c.AppendText(dst, i)
		}
	case TypeUnion:
		return c.Children[c.tags[i]].AppendJSON(dst, i)
	case TypeStruct:
		if len(c.Children) > 0 && c.Type.Fields[0].Name == "" { // a tuple
			dst = append(dst, '[')
			for k := range c.Children {
				dst = c.Children[k].AppendJSON(separate(dst, k, ","), i)
			}
			return append(dst, ']')
		}
		dst = append(dst, '{')
		for k, f := range c.Type.Fields {
			dst = append(escape.AppendJSON(separate(dst, k, ","), f.Name), ':')
			dst = c.Children[k].AppendJSON(dst, i)
		}
		return append(dst, '}')
	case TypeList, TypeArray:
		dst = append(dst, '[')
		for j := range int(c.Spans[i].Len) {
			dst = c.Children[0].AppendJSON(separate(dst, j, ","), int(c.Spans[i].Offset)+j)
		}
		return append(dst, ']')
	case TypeMap:
		dst = append(dst, '{')
		for j := range int(c.Spans[i].Len) {
			row := int(c.Spans[i].Offset) + j
			dst = append(c.Children[0].appendQuotedText(separate(dst, j, ","), row), ':')
			dst = c.Children[1].AppendJSON(dst, row)
		}
		return append(dst, '}')
	}
	switch {
	case c.Type.ID == TypeBoolean || c.Type.ID == TypeBigNum || c.Type.exact():
		return c.AppendText(dst, i)
	case c.Type.zoned():
		return append(c.appendInstant(append(dst, '"'), i, time.RFC3339Nano), '"')
	case c.Vector.Type.Kind == udf.KindTimestamp:
		return append(c.appendInstant(append(dst, '"'), i, "2006-01-02T15:04:05.999999999"), '"')
	default:
		return c.appendQuotedText(dst, i)
	}
}

// appendQuotedText uses the spare room of dst to hold the text while it is quoted.
func (c *Column) appendQuotedText(dst []byte, i int) []byte {
	start := len(dst)
	dst = c.AppendText(dst, i)
	end := len(dst)
	dst = escape.AppendJSON(dst, dst[start:end])
	return append(dst[:start], dst[end:]...)
}

// appendOneLine appends JSON text, in which a line break can only be a blank.
func appendOneLine(dst []byte, text string) []byte {
	for i := range len(text) {
		if b := text[i]; b != '\n' && b != '\r' {
			dst = append(dst, b)
		}
	}
	return dst
}
