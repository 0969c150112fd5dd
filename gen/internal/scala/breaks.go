package scala

import (
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

const breaksClass = "scala.util.control.Breaks"

// breakable is a search in the user's code. owner is the val that holds its
// Breaks, or nil for the object of that name.
type breakable struct {
	owner  *ir.Var
	search *search
}

// breaks checks breakable and break. It returns nil for a call that is neither,
// or is out of place.
func (c *checker) breaks(k *call, owner *ir.Var) ir.Expr {
	if k.name == "break" {
		for _, b := range slices.Backward(c.breakables) {
			if b.owner == owner {
				k.noArgs()
				return b.search.exit(ir.NoOp())
			}
		}
	}
	if k.name != "breakable" || len(k.lists) != 1 || len(k.lists[0]) != 1 {
		return nil
	}
	body := k.lists[0][0]
	k.lists = nil
	return c.search(&hook{body.Pos(), func() ir.Expr {
		c.breakables = append(c.breakables, breakable{owner, c.searches[len(c.searches)-1]})
		defer func() { c.breakables = c.breakables[:len(c.breakables)-1] }()
		return c.exprAs(body, unitType)
	}}, k.at)
}
