package verify

import (
	"slices"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// isRefused reports whether a row has a NULL value in a Map of primitives. Spark
// reads it as 0 or as null, depending on its use, and udfgen fails the row. The
// difference is known, so verify makes up no such row, and its report says so.
// An example or a sampled row is compared all the same.
func isRefused(e *gen.Entry, row []value.Value) bool {
	for i, p := range e.Func.Params {
		if hasRefusedNull(p.Type, row[i]) {
			return true
		}
	}
	return false
}

func hasRefusedNull(t *ir.Type, v value.Value) bool {
	if t.Is(ir.Option) {
		return hasRefusedNull(t.Args[0], v)
	}
	return slices.ContainsFunc(v.Items, func(item value.Value) bool {
		return item.Null && isPrimitiveMap(t) || hasRefusedNull(t.Args[len(t.Args)-1], item)
	})
}

func isPrimitiveMap(t *ir.Type) bool {
	return t.Is(ir.Map) && t.Args[1].Is(primitives...) && !t.Args[1].Nullable
}

func holdsPrimitiveMap(t *ir.Type) bool {
	return isPrimitiveMap(t) || slices.ContainsFunc(t.Args, holdsPrimitiveMap)
}
