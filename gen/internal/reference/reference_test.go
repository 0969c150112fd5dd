package reference_test

import (
	"testing"

	"github.com/udfgen/udfgen/gen/internal/golden"
	"github.com/udfgen/udfgen/gen/internal/reference"
)

func TestPageIsCurrent(t *testing.T) {
	golden.Check(t, "../../../docs/scala-reference.md", reference.Page())
}
