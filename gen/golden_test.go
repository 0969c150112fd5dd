package gen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/gentest"
	"github.com/udfgen/udfgen/gen/internal/golden"
)

func TestTypicalUDFsReadAsReviewed(t *testing.T) {
	const dir = "testdata/golden"
	result, err := gen.Compile(gen.Options{Configs: []string{filepath.Join(dir, "udfs.json")}, Out: filepath.Join(dir, "generated")})
	if err != nil {
		t.Fatal(err)
	}
	compared := 0
	for name, source := range result.Files {
		if udf, ok := strings.CutSuffix(name, "_udf.go"); ok {
			golden.Check(t, filepath.Join(dir, udf+".golden"), string(source))
			compared++
		}
	}
	if compared != len(result.Entries) {
		t.Errorf("compared %d files for %d entries", compared, len(result.Entries))
	}
	config, err := os.ReadFile(filepath.Join(dir, "udfs.json"))
	if err != nil {
		t.Fatal(err)
	}
	gentest.New(t, string(config)).Go("vet", "./generated")
}
