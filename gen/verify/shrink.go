package verify

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// maxCuts bounds the places at which one round cuts a string or a collection.
const maxCuts = 32

// size orders inputs: the smaller, the easier to read.
func size(values ...value.Value) (total float64) {
	for _, v := range values {
		total += math.Log2(1+math.Abs(float64(v.Int))) + float64(4*len(v.Items)) + size(v.Keys...) + size(v.Items...)
		if v.Float != 0 {
			total += float64(len(strconv.FormatFloat(v.Float, 'f', -1, 64)))
		}
		for _, r := range v.Text {
			if total += 4; r != 'a' {
				total += float64(utf8.RuneLen(r)) / 2
			}
		}
	}
	return total
}

// smallerRows returns rows that differ from row in one argument, and are smaller.
func smallerRows(types []udf.Type, row []value.Value) (rows [][]value.Value) {
	for i, t := range types {
		for _, v := range smaller(t, row[i]) {
			rows = append(rows, replaced(row, i, v))
		}
	}
	return rows
}

func smaller(t udf.Type, v value.Value) (candidates []value.Value) {
	switch t.Kind {
	case udf.KindString:
		runes := []rune(v.Text)
		for _, rest := range cuts(runes) {
			candidates = append(candidates, value.Value{Text: string(rest)})
		}
		for i := range min(len(runes), maxCuts) {
			candidates = append(candidates, value.Value{Text: string(runes[:i]) + "a" + string(runes[i+1:])})
		}
	case udf.KindFloat, udf.KindDouble:
		for _, f := range []float64{0, 1, -v.Float, math.Trunc(v.Float), math.Trunc(v.Float / 10), math.Round(v.Float*10) / 10, math.Round(v.Float*1000) / 1000} {
			candidates = append(candidates, floatOf(t.Kind, f))
		}
	case udf.KindSeq, udf.KindMap:
		keys := cuts(v.Keys)
		for i, items := range cuts(v.Items) {
			if candidates = append(candidates, value.Value{Items: items}); t.Key != nil {
				candidates[i].Keys = keys[i]
			}
		}
		for i := range min(len(v.Items), maxCuts) {
			for _, item := range smaller(*t.Elem, v.Items[i]) {
				candidates = append(candidates, value.Value{Keys: v.Keys, Items: replaced(v.Items, i, item)})
			}
		}
	default:
		for step := v.Int; step != 0; step /= 2 {
			candidates = append(candidates, value.Value{Int: v.Int - step})
		}
	}
	return slices.DeleteFunc(candidates, func(c value.Value) bool { return size(c) >= size(v) })
}

// cuts returns items without all of them, without each half, each quarter and so on.
func cuts[T any](items []T) (rests [][]T) {
	for width := len(items); width > 0 && len(items)/width <= maxCuts; width /= 2 {
		for start := 0; start < len(items); start += width {
			rests = append(rests, slices.Concat(items[:start], items[min(start+width, len(items)):]))
		}
	}
	return rests
}

// magnitude guesses how much work a row can cause: a number may be a loop's
// bound or a collection's length.
func magnitude(types []udf.Type, row []value.Value) (largest float64) {
	for i, v := range row {
		switch t := types[i]; {
		case t.Elem != nil:
			largest = max(largest, magnitude(slices.Repeat([]udf.Type{*t.Elem}, len(v.Items)), v.Items))
		case math.IsNaN(v.Float):
			return math.Inf(1)
		case t.Kind != udf.KindDate && t.Kind != udf.KindTimestamp:
			largest = max(largest, math.Abs(float64(v.Int)), math.Abs(v.Float))
		}
	}
	return largest
}
