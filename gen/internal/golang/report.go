package golang

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/runtime/spell"
)

// maxSuggestions bounds the time that a config full of errors takes.
const maxSuggestions = 100

// scalaSpellings are Scala's names for types, which Go entries cannot use.
var scalaSpellings = map[string]string{
	"String": "string", "Int": "int32", "Integer": "*int32", "Boolean": "bool", "Byte": "int8", "Short": "int16",
	"Long": "int64", "Float": "float32", "Double": "float64", "Date": "udf.Date", "Timestamp": "udf.Timestamp",
}

// report maps an error of go/types back to the config. goNames has the Go name
// of every entry.
func (l *literal) report(fault types.Error, info *types.Info, goNames []string, faults *diag.List) {
	unusedImport := fault.Soft && fault.Pos < l.decl().Pos()
	if continuation := strings.HasPrefix(fault.Msg, "\t"); unusedImport || continuation {
		return
	}
	name, undefined := strings.CutPrefix(fault.Msg, "undefined: ")
	end := fault.Pos + 1
	var candidates []string
	for n := range ast.Preorder(l.decl()) {
		// A missing name is the innermost expression there, any other fault the outermost.
		if _, isExpr := n.(ast.Expr); isExpr && n.Pos() == fault.Pos && (undefined || end == fault.Pos+1) {
			end = n.End()
		}
		if selector, ok := n.(*ast.SelectorExpr); ok && selector.Sel.Pos() == fault.Pos {
			candidates = membersOf(selector.X, info)
		}
	}
	hint := "the fun is checked as Go, by the rules of the Go compiler"
	switch {
	case undefined && len(*faults) < maxSuggestions:
		hint = l.hintForUndefined(name, candidates, goNames)
	case strings.Contains(fault.Msg, "cannot use"), strings.Contains(fault.Msg, "mismatched types"):
		hint = "Go converts nothing by itself; write a conversion such as int32(x), or change the signature"
	}
	faults.Add(l.errorAt(fault.Pos, end, "%s", fault.Msg).WithHint("%s", hint))
}

// membersOf lists what a package exports, if x names one.
func membersOf(x ast.Expr, info *types.Info) []string {
	ident, _ := x.(*ast.Ident)
	if pkg, ok := info.Uses[ident].(*types.PkgName); ok {
		return exportedNames(pkg.Imported().Scope())
	}
	return nil
}

func exportedNames(scope *types.Scope) []string {
	return slices.DeleteFunc(scope.Names(), func(name string) bool { return !token.IsExported(name) })
}

func (l *literal) hintForUndefined(name string, members, goNames []string) string {
	if qualifier, member, qualified := strings.Cut(name, "."); qualified {
		return cmp.Or(spell.Hint(member, members), "see go doc "+qualifier)
	}
	switch {
	case l.qualifiers[name]:
		return fmt.Sprintf(`if %s is a package, add its path to "imports"`, name)
	case scalaSpellings[name] != "":
		return "in Go that type is " + scalaSpellings[name]
	}
	return cmp.Or(spell.Hint(name, goNames), "declare it; other entries go by their Go names, such as LocalSku for local_sku")
}
