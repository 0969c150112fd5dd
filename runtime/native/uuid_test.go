package native

import (
	"regexp"
	"testing"

	"github.com/udfgen/udfgen/runtime/udf"
)

func TestUUIDsAreDistinctAndVersion4(t *testing.T) {
	version4 := regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)
	seen := map[string]bool{}
	for _, rows := range []int{0, 1, 2048} {
		out := make(udf.Column[string], rows)
		UUID(new(udf.Arena), out)
		for _, id := range out {
			if !version4.MatchString(id) || seen[id] {
				t.Fatalf("%q is malformed or repeated", id)
			}
			seen[id] = true
		}
	}
}
