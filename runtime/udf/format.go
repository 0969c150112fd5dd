package udf

import (
	"fmt"
	"strconv"
	"strings"
)

// How much of a row's arguments a message shows.
const (
	shownRunes    = 200
	shownElements = 10
)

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
