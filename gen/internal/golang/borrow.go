package golang

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// forgetful packages keep nothing that they are given once a call has returned.
var forgetful = []string{"bytes", "cmp", "math", "math/bits", "slices", "strconv", "strings", "unicode", "unicode/utf8"}

// keepsNothing reports whether no argument of the literal can outlive a call of
// it, other than in its result. Its strings then need no copy.
func (l *literal) keepsNothing(info *types.Info) bool {
	for n := range ast.Preorder(l.decl()) {
		switch n := n.(type) {
		case *ast.GoStmt:
			return false
		case *ast.Ident:
			if used := info.Uses[n]; used != nil && !l.forgets(used) {
				return false
			}
		}
	}
	return true
}

func (l *literal) forgets(used types.Object) bool {
	if _, isPackage := used.(*types.PkgName); isPackage {
		return true
	}
	if used.Pkg() == nil {
		return used.Name() != "panic" && used.Name() != "error"
	}
	_, isVariable := used.(*types.Var)
	_, isConstant := used.(*types.Const)
	switch path := used.Pkg().Path(); {
	case isConstant, isVariable && l.decl().Pos() <= used.Pos() && used.Pos() < l.decl().End():
		return true
	case path == "fmt":
		return strings.HasPrefix(used.Name(), "Sprint")
	case path == ir.Packages["udf"]:
		return slices.Contains([]string{"Null", "Some", "V", "Valid", "Or"}, used.Name())
	default:
		return slices.Contains(forgetful, path) && !isVariable
	}
}
