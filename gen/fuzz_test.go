package gen_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen"
)

// FuzzCompile requires that any config gives either tidy Go or diagnostics.
func FuzzCompile(f *testing.F) {
	f.Add(`[{"name": "a", "doc": ["x", " - y"], "fun": ["func(x, y int8) []int8 { // z", "return nil }"], "onError": "null"}]`)
	f.Add(`[{"name": "b", "fun": "func(m map[string]*int, v ...bool) (int, error) { return 1, nil }", "examples": [{"args": [{"a": 1}], "want": 1}]}]`)
	f.Add(`[{"name": "c", "helper": true, "targetType": "Int", "types": "Long", "fun": "/* \u00e9 */ func(x int) int { return C(x) }"},]`)
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, config string) {
		if strings.Contains(config, "ref") || strings.Contains(config, "imports") {
			t.Skip("the go command would look up a made-up package")
		}
		path := filepath.Join(dir, gen.DefaultConfig)
		if err := os.WriteFile(path, []byte(config), 0o666); err != nil {
			t.Fatal(err)
		}
		result, err := gen.Compile(gen.Options{Configs: []string{path}, Out: filepath.Join(dir, gen.DefaultOut)})
		switch {
		case err == nil:
			assertFormatted(t, result)
		case !errors.As(err, new(gen.Diagnostics)) || strings.Contains(err.Error(), "a bug in udfgen"):
			t.Fatal(err)
		}
	})
}
