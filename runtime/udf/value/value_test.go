package value

import (
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	double  = udf.Type{Kind: udf.KindDouble}
	text    = udf.Type{Kind: udf.KindString}
	instant = udf.Type{Kind: udf.KindTimestamp}
	scores  = udf.Type{Kind: udf.KindMap, Key: &text, Elem: &udf.Type{Kind: udf.KindSeq, Elem: &double}}
)

func mustParse(t *testing.T, typ udf.Type, json string) Value {
	t.Helper()
	v, err := Parse(typ, []byte(json), time.FixedZone("", 3600))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEncodingSurvivesAVector(t *testing.T) {
	for _, c := range []struct {
		typ      udf.Type
		in, want string
	}{
		{udf.Type{Kind: udf.KindLong}, `-9223372036854775808`, `-9223372036854775808`},
		{udf.Type{Kind: udf.KindFloat}, `2.3`, `2.3`},
		{udf.Type{Kind: udf.KindDate}, `"-0044-03-15"`, `"-0044-03-15"`},
		{udf.Type{Kind: udf.KindDate}, `"+12000-02-29"`, `"+12000-02-29"`},
		{instant, `"2024-02-29 13:00:00.5"`, `"2024-02-29T12:00:00.500000Z"`},
		{scores, `{"<a>": [-0.0, "NaN", null], "b": null}`, `[["<a>",["-0.0","NaN",null]],["b",null]]`},
	} {
		column := Vector(c.typ, []Value{Null, mustParse(t, c.typ, c.in)})
		if got := At(&column, 1).JSON(c.typ); string(got) != c.want || !At(&column, 0).Null {
			t.Errorf("%s: got %s, want %s", c.in, got, c.want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for json, typ := range map[string]udf.Type{
		`128`: {Kind: udf.KindByte}, `1.5`: {Kind: udf.KindInt}, `7`: text, `"2023-02-30"`: {Kind: udf.KindDate},
		`[[null, []]]`: scores, `[1]`: double, `"yes"`: {Kind: udf.KindBoolean},
	} {
		if v, err := Parse(typ, []byte(json), time.UTC); err == nil {
			t.Errorf("%s was read as the %s %s", json, typ, v.JSON(typ))
		}
	}
}

func TestEqual(t *testing.T) {
	for _, c := range []struct {
		typ          udf.Type
		a, b         string
		exact, close bool
	}{
		{double, `"NaN"`, `"NaN"`, true, true},
		{double, `0`, `"-0.0"`, false, false},
		{double, `0`, `null`, false, false},
		{double, `0.3`, `0.30000000000000004`, false, true},
		{double, `1`, `"Infinity"`, false, false},
		{scores, `{"a": [1], "b": []}`, `{"b": [], "a": [1]}`, true, true},
		{scores, `{"a": [1], "b": []}`, `{"a": [], "b": [1]}`, false, false},
	} {
		a, b := mustParse(t, c.typ, c.a), mustParse(t, c.typ, c.b)
		if Equal(a, b, 0) != c.exact || Equal(a, b, 1e-12) != c.close {
			t.Errorf("%s and %s: want %t exactly, and %t within a tolerance", c.a, c.b, c.exact, c.close)
		}
	}
}
