// Package native holds UDFs written over whole vectors. A config names one in
// a ref, such as "github.com/udfgen/udfgen/runtime/native.UUID".
package native

import (
	"github.com/udfgen/udfgen/runtime/jvm/jutil"
	"github.com/udfgen/udfgen/runtime/udf"
)

// UUID gives each row a random version 4 UUID, whose text is made in mem.
func UUID(mem *udf.Arena, out udf.Column[string]) {
	for row := range out {
		out[row] = jutil.RandomUUID().Text(mem)
	}
}
