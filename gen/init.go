package gen

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/udfgen/udfgen/gen/internal/gomod"
	"github.com/udfgen/udfgen/templates"
)

const commandPath = "github.com/udfgen/udfgen/cmd/udfgen"

// Scaffold is one file of a new project.
type Scaffold struct {
	Name string
	// Kept says why the file was not written, if it was not.
	Kept string
	// Text is what the file has, or would have had.
	Text string
}

// Init starts a job in a folder of a module: a config, and a main.go that
// generates and runs it. It overwrites nothing.
func Init(dir string) ([]Scaffold, error) {
	place, ok := gomod.Locate(dir)
	if !ok {
		return nil, errors.New("init needs a Go module\n  hint: run \"go mod init example.com/job\" first")
	}
	data := struct{ Generated, Command string }{path.Join(place.ImportPath(), DefaultOut), "udfgen"}
	if slices.Contains(place.Tools(), commandPath) {
		data.Command = "go tool udfgen"
	}
	skeletons := template.Must(template.ParseFS(templates.Init, "init/*.tmpl"))
	files := []Scaffold{{Name: DefaultConfig}, {Name: "main.go", Kept: mainConflict(dir)}}
	for i := range files {
		var text strings.Builder
		if err := skeletons.ExecuteTemplate(&text, files[i].Name+".tmpl", data); err != nil {
			return nil, err
		}
		files[i].Text = text.String()
		if files[i].Kept != "" {
			continue
		}
		if err := create(filepath.Join(dir, files[i].Name), text.String()); errors.Is(err, fs.ErrExist) {
			files[i].Kept = "it exists"
		} else if err != nil {
			return files[:i], err
		}
	}
	return files, nil
}

// mainConflict says why a new main.go would break the code that is in a folder.
func mainConflict(dir string) string {
	children, _ := os.ReadDir(dir) // If it cannot be read, creating a file says so.
	for _, child := range children {
		name := child.Name()
		if name == "main.go" || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err == nil && (file.Name.Name != "main" || slices.ContainsFunc(file.Decls, isMain)) {
			return fmt.Sprintf("it would clash with %s", name)
		}
	}
	return ""
}

func isMain(decl ast.Decl) bool {
	fn, ok := decl.(*ast.FuncDecl)
	return ok && fn.Recv == nil && fn.Name.Name == "main"
}

// create writes a new file whole, or not at all.
func create(name, text string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(name)
	}
	return err
}
