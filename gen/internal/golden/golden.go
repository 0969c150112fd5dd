// Package golden compares a test's output with a committed file.
package golden

import (
	"os"
	"testing"

	udiff "github.com/aymanbagabas/go-udiff"
)

// Check fails unless the file at path holds got. With UPDATE_GOLDEN set, as
// "make golden" does, it writes the file instead.
func Check(t *testing.T, path, got string) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := udiff.Unified(path, "now", string(want), got); diff != "" {
		t.Errorf("%s is out of date; if this change is meant, run make golden\n%s", path, diff)
	}
}
