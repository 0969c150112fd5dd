package scala

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/udfgen/udfgen/runtime/udf"
)

func TestMapsAsText(t *testing.T) {
	for _, c := range []struct {
		value      any
		text, json string
	}{
		{Map[string, int32]{}, "Map()", `{}`},
		{MapOf([]string{"b", `"`}, []udf.Null[int32]{udf.Some[int32](2), {}}), `Map(b -> 2, " -> NULL)`, `{"b":2,"\"":null}`},
		{MapOf([]float64{1.5}, []float64{math.Inf(-1)}), "Map(1.5 -> -Inf)", `{"1.5":"-Infinity"}`},
		{
			MapOf([]udf.Date{1}, []Map[bool, []int8]{MapOf([]bool{true}, [][]int8{{7}})}),
			"Map(1970-01-02 -> Map(true -> [7]))", `{"1970-01-02":{"true":[7]}}`,
		},
		{MapOf([]int32{1}, [][]string{nil}), "Map(1 -> [])", `{"1":[]}`},
		{NewSet(nil, Small, []int32{2, 1}), "Set(2, 1)", `[2,1]`},
	} {
		encoded, err := json.Marshal(c.value)
		if text := fmt.Sprint(c.value); text != c.text || string(encoded) != c.json || err != nil {
			t.Errorf("got %s and %s, %v; want %s and %s", text, encoded, err, c.text, c.json)
		}
	}
	var m Map[int32, string]
	if err := json.Unmarshal([]byte(`{"7":"a"}`), &m); err != nil || m.String() != "Map(7 -> a)" {
		t.Errorf("got %v, %v", m, err)
	}
}
