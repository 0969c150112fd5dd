package emit

import "github.com/udfgen/udfgen/gen/internal/ir"

// Code is the Go source of one function.
type Code struct {
	Source   string
	Imports  []string
	UsesZone bool
}

// Func writes f under the comment doc.
func Func(*ir.Func, string) Code { return Code{} }
