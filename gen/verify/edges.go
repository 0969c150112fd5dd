package verify

import (
	"math"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// Each list starts with an ordinary value, and goes on with those on which
// two implementations tend to part.
var (
	edgeStrings = []string{
		"abc", "", " ", "a", "Hello, World", "  padded\t", "a,b,,c,", "a b  c", "line\nbreak\r\n", "\x00", "\u00a0x\u2003",
		"0", "-7", "+3", "007", " 42", "2147483648", "9223372036854775808", "1.5", "1e3", "7d", "NaN", "0x1F", "١٢٣", "true", "null",
		"ß", "İi", "ΟΔΟΣ", "é", "e\u0301", "ǅ", "日本語", "😀", "a😀b", "\uffff😀", `\ $1 %s "'`, ".*[",
		"2024-02-29", "2023-02-30", "2024-03-10 02:30:00", "Kim.Lee@Example.org", "https://www.example.org:8080/a/b?c=d%20e#f",
		strings.Repeat("long text ", 30),
	}
	edgeFloats = []float64{
		2.5, 0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, -2.5, 0.1, 1.005, 0.001, 1e-4, 100, 1e7, 123456.789, 1 << 31, 1e19, -1e19,
		math.SmallestNonzeroFloat32, math.SmallestNonzeroFloat64, math.MaxFloat32, math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
	edgeDays = []string{
		"2024-06-15", "1970-01-01", "1969-12-31", "2024-02-29", "2023-02-28", "2000-01-31", "2020-12-31", "2021-01-03", "2024-12-30",
		"2024-03-10", "2024-10-27", "2038-01-19", "1900-03-01", "1582-10-15", "0001-01-01", "9999-12-31",
	}
	// The last four fall in the gaps and overlaps of American and European clocks.
	edgeInstants = []string{
		"2024-06-15T13:45:30.25Z", "1969-12-31T23:59:59.999999Z", "1970-01-01T00:00:00.000001Z", "2024-02-29T12:00:00Z",
		"2024-03-10T07:30:00Z", "2024-11-03T06:30:00Z", "2024-03-31T01:30:00Z", "2024-10-27T01:30:00Z",
	}
)

// edges returns the values of a type that are worth trying on any UDF.
func edges(t udf.Type) (values []value.Value) {
	parse := func(texts []string) {
		for _, text := range texts {
			v, _ := value.ParseText(t.Kind, text, time.UTC) // The lists above are well formed.
			values = append(values, v)
		}
	}
	switch t.Kind {
	case udf.KindString:
		parse(edgeStrings)
	case udf.KindBoolean:
		parse([]string{"true", "false"})
	case udf.KindDate:
		parse(edgeDays)
	case udf.KindTimestamp:
		parse(edgeInstants)
		parse(edgeDays)
	case udf.KindFloat, udf.KindDouble:
		for _, f := range edgeFloats {
			values = append(values, floatOf(t.Kind, f))
		}
	case udf.KindSeq, udf.KindMap:
		values = edgeCollections(t)
	default:
		highest := int64(math.MaxInt64) >> (64 - value.Bits(t.Kind))
		for _, n := range []int64{3, 0, 1, -1, 2, -3, 10, 31, 32, 64, 100, 128, 256, 1000, 1 << 16, 1 << 31, 1<<53 + 1, highest, -highest - 1} {
			if n <= highest {
				values = append(values, value.Value{Int: n})
			}
		}
	}
	return append(values, value.Null)
}

func edgeCollections(t udf.Type) []value.Value {
	elems := edges(*t.Elem)
	present := elems[:len(elems)-1]
	// Scala's Map and Set change their order at five elements.
	lists := [][]value.Value{present[:2], nil, {elems[0], elems[0]}, {elems[0], value.Null}, present[:min(5, len(present))], present}
	for i := range elems {
		lists = append(lists, elems[i:i+1])
	}
	var keys []value.Value
	if t.Key != nil {
		keys = edges(*t.Key)
	}
	values := make([]value.Value, len(lists))
	for i, items := range lists {
		values[i] = collection(t, keys, items)
	}
	return values
}

// collection makes a Seq of items, or a Map that pairs them with those keys
// that a Map can hold together.
func collection(t udf.Type, keys, items []value.Value) (v value.Value) {
	if t.Kind == udf.KindSeq {
		return value.Value{Items: items}
	}
	seen := map[string]bool{"null": true, `"NaN"`: true, `"-0.0"`: true}
	for i, key := range keys[:min(len(keys), len(items))] {
		if text := string(key.JSON(*t.Key)); !seen[text] {
			seen[text] = true
			v.Keys, v.Items = append(v.Keys, key), append(v.Items, items[i])
		}
	}
	return v
}

func floatOf(kind udf.Kind, f float64) value.Value {
	if kind == udf.KindFloat {
		f = float64(float32(f))
	}
	return value.Value{Float: f}
}
