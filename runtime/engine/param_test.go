package engine_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/runtime/engine"
)

func TestParametersAreNeverRounded(t *testing.T) {
	s := openWith(t, testUDFs)
	file := engine.String(filepath.Join(t.TempDir(), "t.parquet"))
	_, err := s.Exec(t.Context(), `copy (select range::int i, date '2024-01-01' + i d, d::timestamp ts, '0' || i || '.50' s from range(5)) to `+file+
		`; create view t as from `+file)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		sql   string
		value any
		want  string
	}{
		{"select i from t where i > $x", "2.5", "3;4"},
		{"select i from t where i > $x", 2.5, "3;4"},
		{"select i from t where i>$x", " 25e-1", "3;4"},
		{"select i from t where i = $x", "2.5", ""},
		{"select i from t where i = $x", "2.0", "2"},
		{"select i from t where -i between $x and 0", "-.5", "0"},
		{"select i from t where i in ($x, 1) or $x in (select i from t)", "2.5", "1"},
		{"select i from t where plus(i, 1) = $x", "2.5", ""},
		{"select i * $x, greatest(i, $x) from t where i = 1", "2.5", "2.5|2.5"},
		{"select sum(i) >= $x, 10::decimal(38, 0) >= $x from t", "10.4", "false|false"},
		{"select i from t where i > $x", "2.9999999999999999999999", "3;4"},
		{"select 1.25 >= $x", "1.254", "false"},
		{"select $x, $x || '', i from t where s = $x and i < $x", "02.50", "02.50|02.50|2"},
		{"select '01234' = $x, '1234' = $x, 1234 = $x", "01234", "true|false|true"},
		{"select $x::int, cast($x as int), 0.1::float = $x", "0.1", "0|0|true"},
		{"create table u as select i from t where i > $x; from u", "2.5", "3;4"},
		{"select i from t where d >= $x", "2024-01-04 10:00", "4"},
		{"select i from t where d = $x", "2024-01-04T00:00:00", "3"},
		{"select i from t where ts = $x", "2024-01-04T02:00:00+02:00", "3"},
		{"select i from t where ts::timestamp_s >= $x", "2024-01-04 00:00:00.1", "4"},
		{"select i from t where ts >= $x", "2024-01-04 00:00:00.000000001", "4"},
		{"select i from t where ts::timestamptz >= $x", "2024-01-04T00:00:00.000000001Z", "4"},
		{"select i from t where ts >= $x", "2024-01-04T00:00:00.000000001Z", "4"},
		{"select i from t where d >= $x", "2024-01-04T00:00:00.000000001Z", "4"},
		{"select i from t where d = $x::date", "2024-01-04 10:00", "3"},
	} {
		got, err := render(t, s, (*engine.Column).AppendText, c.sql, engine.Param{Name: "x", Value: c.value})
		if err != nil || got != c.want {
			t.Errorf("%s with %v: got %q, %v; want %q", c.sql, c.value, got, err, c.want)
		}
	}
	for _, c := range []struct{ sql, value, want string }{
		{"from range($x)", "2.5", "range(DECIMAL(2,1))"},
		{"select i + $x from t where s = $x", "2.5", "Could not choose"},
		{"select plus($x, 1)", "2.5", "2.5"},
		{"select 0 = $x", "1e-50", `parameter $x: "1e-50" has more digits`},
	} {
		_, err := s.Exec(t.Context(), c.sql, engine.Param{Name: "x", Value: c.value})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %s", c.sql, c.value, err, c.want)
		}
	}
}
