package golang

import (
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/gen/internal/ir"
)

// implicitImports are the packages that a func literal need not list.
var implicitImports = map[string]string{
	"udf": ir.Packages["udf"], "bytes": "bytes", "cmp": "cmp", "errors": "errors", "fmt": "fmt", "maps": "maps",
	"math": "math", "regexp": "regexp", "slices": "slices", "sort": "sort", "strconv": "strconv",
	"strings": "strings", "time": "time", "unicode": "unicode", "utf8": "unicode/utf8",
}

// importSpec is one import of a func literal.
type importSpec struct {
	alias, path string
	// start and end are its place in the entry's imports.
	start, end int
}

func (s importSpec) String() string { return strings.TrimSpace(s.alias + " " + strconv.Quote(s.path)) }

var (
	importItem    = regexp.MustCompile(`[^\s,;()][^\n,;()]*`)
	importKeyword = regexp.MustCompile(`^import\b`)
)

// parseImports takes a path with or without quotes, a name and the word import.
func parseImports(e *config.Entry) ([]importSpec, *diag.Diagnostic) {
	var specs []importSpec
	for _, at := range importItem.FindAllStringIndex(e.Imports.Value, -1) {
		words := strings.Fields(importKeyword.ReplaceAllString(e.Imports.Value[at[0]:at[1]], ""))
		if len(words) == 0 {
			continue
		}
		spec := importSpec{path: strings.Trim(words[len(words)-1], "\"`"), start: at[0], end: at[1]}
		if len(words) > 1 {
			spec.alias = words[0]
		}
		if len(words) > 2 || len(words) == 2 && !token.IsIdentifier(spec.alias) {
			return nil, e.ErrorIn(e.Imports, at[0], at[1], "this is not a Go import").
				WithHint(`write a path such as "net/url", or a name and a path such as "mathrand math/rand/v2"`)
		}
		specs = append(specs, spec)
	}
	return specs, nil
}

// clashesWithKernel reports whether the kernel, which shares a file with the
// function, may use the same name for another package.
func clashesWithKernel(name, path string) bool {
	return (name == "udf" || name == "time") && ir.Packages[name] != path
}
