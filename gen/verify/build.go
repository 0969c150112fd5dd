package verify

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/gobuild"
	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/gen/internal/render"
)

// build builds the freshly generated package into a host. The package is laid
// over the output folder, where handwritten files may be part of it.
func (v *verifier) build(ctx context.Context, host conformance.Host) (string, error) {
	dir := v.Out
	module, importPath, err := gobuild.Locate(ctx, dir)
	if err != nil {
		return "", err
	}
	program := gobuild.Host(dir, importPath, host.Import, "Main")
	program.Env = host.Env
	onDisk, _ := os.ReadDir(dir) // It need not exist.
	for _, file := range onDisk {
		if text, _ := os.ReadFile(filepath.Join(dir, file.Name())); strings.HasPrefix(string(text), render.Marker) {
			program.Files["../"+file.Name()] = nil
		}
	}
	for name, text := range v.result.Files {
		program.Files["../"+name] = text
	}
	out := filepath.Join(v.work, path.Base(host.Import)+".exe")
	if err := module.Build(ctx, program, out); err != nil {
		return "", fmt.Errorf("build the generated code: %w", err)
	}
	return out, nil
}

var zoneDeclaration = regexp.MustCompile(`udf\.MustLoadZone\("([^"]+)"\)`)

// generatedZone returns the zone that the package in dir was generated with,
// or "" if that is UTC or there is no package.
func generatedZone(dir string) string {
	source, _ := os.ReadFile(filepath.Join(dir, naming.RegisterFile))
	if match := zoneDeclaration.FindSubmatch(source); match != nil {
		return string(match[1])
	}
	return ""
}
