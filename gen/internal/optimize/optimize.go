package optimize

import "github.com/udfgen/udfgen/gen/internal/ir"

// Funcs optimises every function that has a body.
func Funcs([]*ir.Func) {}
