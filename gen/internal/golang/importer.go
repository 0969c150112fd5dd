package golang

import (
	"errors"
	"fmt"
	goimporter "go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/tools/go/packages"

	"github.com/udfgen/udfgen/gen/internal/gomod"
)

// importer gives the types of the packages that entries use. One run of the go
// command compiles them, or finds them in its cache.
type importer struct {
	types.Importer
	place    gomod.Place
	packages map[string]*packages.Package
}

func newImporter(fset *token.FileSet, place gomod.Place, paths []string) (*importer, error) {
	im := &importer{place: place, packages: map[string]*packages.Package{}}
	im.Importer = goimporter.ForCompiler(fset, "gc", im.open)
	slices.Sort(paths)
	paths = slices.DeleteFunc(slices.Compact(paths), func(path string) bool {
		return !isImportPath(path) || path == place.ImportPath()
	})
	if len(paths) == 0 {
		return im, nil
	}
	mode := packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedExportFile
	roots, err := packages.Load(&packages.Config{Mode: mode, Dir: place.Root}, paths...)
	if err != nil {
		return nil, fmt.Errorf("cannot load the packages that Go entries use: %w", err)
	}
	for pkg := range packages.Postorder(roots) {
		im.packages[pkg.ID] = pkg
	}
	return im, nil
}

// isImportPath rules out the patterns, files and flags that the go command
// would also take.
func isImportPath(path string) bool {
	return module.CheckImportPath(path) == nil && !strings.Contains(path, "...") &&
		!slices.Contains([]string{"all", "std", "cmd", "tool", "work", "C"}, path)
}

func (im *importer) has(path string) bool { return im.packages[path] != nil }

func (im *importer) open(path string) (io.ReadCloser, error) {
	if pkg := im.packages[path]; pkg != nil && pkg.ExportFile != "" {
		return os.Open(pkg.ExportFile)
	}
	return nil, errors.New("the package was not built")
}

// check says why the output package cannot import a path, and what to do then.
func (im *importer) check(path string) (problem, hint string) {
	self, pkg := im.place.ImportPath(), im.packages[path]
	switch {
	case !isImportPath(path):
		return fmt.Sprintf("%q is not an import path", path), "write the whole path, as in example.com/job/features"
	case path == self:
		return "the generated package cannot import itself", "use its names without a package"
	case pkg == nil:
		return "cannot find the package " + path, "run udfgen in a Go module that has it"
	case pkg.Name == "main":
		return path + " is a program, which cannot be imported", "move the function to a package of its own"
	case !im.maySee(path):
		return path + " is internal, and the generated package is outside its tree", "move one of the two"
	}
	deps := slices.Collect(packages.Postorder([]*packages.Package{pkg}))
	if slices.ContainsFunc(deps, func(dep *packages.Package) bool { return dep.ID == self }) {
		return fmt.Sprintf("%s imports the generated package, which would import it in turn", path),
			"move the function to a package that does not use " + self
	}
	for _, dep := range deps {
		switch {
		case len(dep.Errors) == 0:
		case dep.Name == "":
			return fmt.Sprintf("cannot load %s: %s", dep.ID, dep.Errors[0].Msg), "check the import path"
		default:
			return fmt.Sprintf("%s does not compile:%s", dep.ID, "\n"+strings.TrimPrefix(dep.Errors[0].Msg, "# "+dep.ID+"\n")),
				"fix that package first"
		}
	}
	return "", ""
}

// maySee applies the rule for internal packages.
func (im *importer) maySee(path string) bool {
	i := strings.LastIndex("/"+path+"/", "/internal/")
	return i < 0 || i > 0 && strings.HasPrefix(im.place.ImportPath()+"/", path[:i])
}
