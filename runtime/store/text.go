package store

import (
	"math"
	"strconv"
	"time"

	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

const timestampLayout = "2006-01-02T15:04:05.000000Z"

// appendText appends row i, which is not NULL, as a hash field holds it: a
// scalar as bare text, a collection as JSON.
func appendText(dst []byte, v *udf.Vector, i int) []byte {
	switch v.Type.Kind {
	case udf.KindString:
		return append(dst, v.Strings[i]...)
	case udf.KindBoolean:
		return strconv.AppendBool(dst, v.Booleans[i])
	case udf.KindByte:
		return strconv.AppendInt(dst, int64(v.Bytes[i]), 10)
	case udf.KindShort:
		return strconv.AppendInt(dst, int64(v.Shorts[i]), 10)
	case udf.KindInt:
		return strconv.AppendInt(dst, int64(v.Ints[i]), 10)
	case udf.KindLong:
		return strconv.AppendInt(dst, v.Longs[i], 10)
	case udf.KindFloat:
		return appendFloat(dst, float64(v.Floats[i]), 32)
	case udf.KindDouble:
		return appendFloat(dst, v.Doubles[i], 64)
	case udf.KindDate:
		return v.Dates[i].Time().AppendFormat(dst, time.DateOnly)
	case udf.KindTimestamp:
		return v.Timestamps[i].Time().AppendFormat(dst, timestampLayout)
	case udf.KindSeq:
		return append(appendElements(append(dst, '['), v, i), ']')
	default:
		return append(appendElements(append(dst, '{'), v, i), '}')
	}
}

// elements returns the rows of v's children that make up row i.
func elements(v *udf.Vector, i int) (from, to int) {
	span := v.Spans[i]
	return int(span.Offset), int(span.Offset + span.Len)
}

func appendElements(dst []byte, v *udf.Vector, i int) []byte {
	from, to := elements(v, i)
	for j := from; j < to; j++ {
		if j > from {
			dst = append(dst, ',')
		}
		if v.Type.Kind == udf.KindMap {
			dst = append(appendQuotedText(dst, v.Keys, j), ':')
		}
		dst = appendJSON(dst, v.Elems, j)
	}
	return dst
}

// appendJSON appends row i as a JSON value.
func appendJSON(dst []byte, v *udf.Vector, i int) []byte {
	if v.IsNull(i) {
		return append(dst, "null"...)
	}
	if isQuoted(v.Type) ||
		v.Type.Kind == udf.KindFloat && !isFinite(float64(v.Floats[i])) ||
		v.Type.Kind == udf.KindDouble && !isFinite(v.Doubles[i]) {
		return appendQuotedText(dst, v, i)
	}
	return appendText(dst, v, i)
}

// isQuoted reports whether every value of the type is a string in JSON.
func isQuoted(t udf.Type) bool {
	return t.Kind == udf.KindString || t.Kind == udf.KindDate || t.Kind == udf.KindTimestamp
}

func isFinite(f float64) bool { return !math.IsNaN(f) && !math.IsInf(f, 0) }

func appendQuotedText(dst []byte, v *udf.Vector, i int) []byte {
	if v.Type.Kind == udf.KindString {
		return escape.AppendJSON(dst, v.Strings[i])
	}
	return append(appendText(append(dst, '"'), v, i), '"')
}

// appendFloat appends the shortest text that parses back to f, in a spelling
// that Go, Java, JavaScript and Python all read.
func appendFloat(dst []byte, f float64, bits int) []byte {
	switch size := math.Abs(f); {
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(f, -1):
		return append(dst, "-Infinity"...)
	case size != 0 && size < 1e-6, size >= 1e15:
		return strconv.AppendFloat(dst, f, 'e', -1, bits)
	default:
		return strconv.AppendFloat(dst, f, 'f', -1, bits)
	}
}

// appendTextAsJSON turns what appendText wrote into what appendJSON writes.
func appendTextAsJSON(dst []byte, t udf.Type, text string) []byte {
	if isQuoted(t) || isFloat(t) && (text == "NaN" || text == "Infinity" || text == "-Infinity") {
		return escape.AppendJSON(dst, text)
	}
	return append(dst, text...)
}
