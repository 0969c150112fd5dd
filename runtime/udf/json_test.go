package udf_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/udfgen/udfgen/runtime/udf"
)

func TestValuesAsJSON(t *testing.T) {
	type row struct {
		Some, None udf.Null[int32]
		Low        udf.Null[float32]
		Day, Far   udf.Date
		At         udf.Null[udf.Timestamp]
	}
	in := row{Some: udf.Some[int32](2), Low: udf.Some(float32(math.Inf(-1))), Day: 20820, Far: 2932897, At: udf.Some[udf.Timestamp](1)}
	const want = `{"Some":2,"None":null,"Low":"-Infinity","Day":"2027-01-02","Far":"10000-01-01","At":"1970-01-01T00:00:00.000001Z"}`
	if got, err := json.Marshal(in); string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	out := row{None: udf.Some[int32](9)}
	if err := json.Unmarshal([]byte(want), &out); out != in || err != nil {
		t.Errorf("got %v, %v", out, err)
	}
}
