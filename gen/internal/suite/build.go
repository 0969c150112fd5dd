package suite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/gobuild"
	"github.com/udfgen/udfgen/gen/internal/naming"
)

// programDir is where the program appears to be, from the working folder.
const programDir = "udfgen_suite"

// The program's first argument selects a package. The rest are the host's.
const mainSource = `package main

import (
	"os"

	"github.com/udfgen/udfgen/runtime/udf"
	host %q
%s)

func main() {
	register := map[string]func(*udf.Registry){%s}[os.Args[1]]
	os.Args = append(os.Args[:1], os.Args[2:]...)
	host.Main(register)
}
`

// Build builds the program in the working folder's module, and returns its
// path. It leaves out, with a Fault, the cases whose Go does not compile.
func (s *Suite) Build(ctx context.Context, host conformance.Host) (string, error) {
	module, importPath, err := gobuild.Locate(ctx, programDir)
	if err != nil {
		return "", err
	}
	program := gobuild.Program{Dir: programDir, Env: host.Env, Flags: []string{"-gcflags=" + importPath + "/...=-e"}}
	out := filepath.Join(s.work, filepath.Base(host.Import)+".exe")
	for {
		var imports, registers strings.Builder
		program.Files = s.files()
		for _, p := range s.Packages {
			if p.result != nil {
				fmt.Fprintf(&imports, "\t%s %q\n", p.Name, importPath+"/"+p.Name)
				fmt.Fprintf(&registers, "%q: %s.Register,", p.Name, p.Name)
			}
		}
		program.Files["main.go"] = fmt.Appendf(nil, mainSource, host.Import, &imports, &registers)
		err := module.Build(ctx, program, out)
		failed, ok := errors.AsType[*gobuild.Error](err)
		if !ok {
			return out, err
		}
		broken := s.attribute(failed.Output)
		if len(broken) == 0 {
			return "", err
		}
		for _, p := range broken {
			if err := s.generate(p); err != nil {
				return "", err
			}
		}
	}
}

func (s *Suite) files() map[string][]byte {
	files := map[string][]byte{}
	for _, p := range s.Packages {
		if p.result != nil {
			for name, text := range p.result.Files {
				files[p.Name+"/"+name] = text
			}
		}
	}
	return files
}

// compileError matches a file's name, which an overlay may have put a number
// before, and a line in it.
var compileError = regexp.MustCompile(`([^/\s-]+\.go):(\d+):.*`)

// attribute gives each error of the Go compiler to its case, and returns the
// packages that have one.
func (s *Suite) attribute(output string) (broken []*Package) {
	for section := range strings.SplitSeq("\n"+output, "\n# ") {
		header, _, _ := strings.Cut(section, "\n")
		i := slices.IndexFunc(s.Packages, func(p *Package) bool { return strings.HasSuffix(header, programDir+"/"+p.Name) })
		if i < 0 {
			continue
		}
		p, accepted := s.Packages[i], s.Packages[i].Accepted()
		for _, match := range compileError.FindAllStringSubmatch(section, -1) {
			blamed := accepted // A fault in a helper or a shared file is that of every case.
			if i := slices.IndexFunc(accepted, func(item *Item) bool { return naming.FileStem(item.udf)+naming.SourceSuffix == match[1] }); i >= 0 {
				blamed = accepted[i : i+1]
			}
			for _, item := range blamed {
				item.Subject = nil
				item.Fault += match[0] + "\n\t" + lineOf(p.result.Files[match[1]], match[2]) + "\n"
			}
		}
		if len(p.Accepted()) < len(accepted) {
			broken = append(broken, p)
		}
	}
	return broken
}

func lineOf(source []byte, number string) string {
	lines := bytes.Split(source, []byte("\n"))
	if n, _ := strconv.Atoi(number); n >= 1 && n <= len(lines) {
		return string(bytes.TrimSpace(lines[n-1]))
	}
	return ""
}

// Keep writes the generated packages below dir.
func (s *Suite) Keep(dir string) error {
	for name, text := range s.files() {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, text, 0o666); err != nil {
			return err
		}
	}
	return nil
}
