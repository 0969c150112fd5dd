package udf_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/runtime/udf"
)

func TestArenaRefusesAValueThatWouldEndTheProcess(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "2 GiB") {
			t.Errorf("got %s, want the limit", cause)
		}
	}()
	udf.Make[int64](new(udf.Arena), 1<<28)
}
