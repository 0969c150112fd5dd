package bundle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}

func TestRefusals(t *testing.T) {
	source, out := t.TempDir(), t.TempDir()
	err := Build(t.Context(), Options{Package: source, Out: out})
	contains(t, err.Error(), "holds no Go package")

	write(t, filepath.Join(source, "a.go"), "package a")
	write(t, filepath.Join(out, entryPoint), "mine")
	err = Build(t.Context(), Options{Package: source, Out: out})
	contains(t, err.Error(), "is not part of a bundle")
}
