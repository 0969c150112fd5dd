package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

func open(t testing.TB, registry *udf.Registry, options engine.Options) *engine.Session {
	t.Helper()
	s, err := engine.Open(registry, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// render returns a result as text: cells joined by | and rows by a semicolon.
func render(t testing.TB, s *engine.Session, cell func(*engine.Column, []byte, int) []byte, sql string, params ...engine.Param) (string, error) {
	t.Helper()
	rows, err := s.Query(t.Context(), sql, params...)
	if err != nil {
		return "", err
	}
	var lines []string
	for rows.Next() {
		chunk := rows.Chunk()
		for i := range chunk.Len {
			var cells []string
			for k := range chunk.Columns {
				cells = append(cells, string(cell(&chunk.Columns[k], nil, i)))
			}
			lines = append(lines, strings.Join(cells, "|"))
		}
	}
	return strings.Join(lines, ";"), rows.Close()
}

func text(t testing.TB, s *engine.Session, sql string, params ...engine.Param) string {
	t.Helper()
	got, err := render(t, s, (*engine.Column).AppendText, sql, params...)
	if err != nil {
		t.Errorf("%s: %v", sql, err)
	}
	return got
}

func expect(t *testing.T, s *engine.Session, sql, want string, params ...engine.Param) {
	t.Helper()
	if got := text(t, s, sql, params...); got != want {
		t.Errorf("%s\n got %s\nwant %s", sql, got, want)
	}
}

func expectError(t *testing.T, s *engine.Session, sql string, parts ...string) {
	t.Helper()
	got, err := render(t, s, (*engine.Column).AppendText, sql)
	if err == nil {
		t.Errorf("%s: got %.200s, want an error", sql, got)
		return
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%s: the error lacks %q:\n%v", sql, part, err)
		}
	}
}

func TestTextAgreesWithDuckDB(t *testing.T) {
	s := open(t, nil, engine.Options{})
	for _, value := range []string{
		"true", "(-128)::tinyint", "255::utinyint", "65535::usmallint", "4294967295::uinteger", "18446744073709551615::ubigint",
		"'-170141183460469231731687303715884105728'::hugeint", "'340282366920938463463374607431768211455'::uhugeint",
		"'-123456789012345678901234567890123456789012345'::bignum", "10000000000000000000::hugeint * 7",
		"-0.05", "1.50", "12345678901234567890.123456789", "0.000", "1e20", "1.5e-7", "0.1::float", "100::double",
		"'a long string with ü'", `'\x00a\xFF'::blob`, "'10110'::bit", "'b'::enum('a', 'b')",
		"'f47ac10b-58cc-4372-a567-0e02b2c3d479'::uuid", "date '2020-02-29'", "'infinity'::date", "'-infinity'::timestamp",
		"time '01:02:03.5'", "'01:02:03.123456789'::time_ns", "'01:02:03+05:30'::timetz", "timestamp '1969-12-31 23:59:59.25'",
		"'2020-01-02 03:04:05.123456789'::timestamp_ns", "'2020-01-02 03:04:05'::timestamp_s",
		"'2020-01-02 03:04:05.5'::timestamp_ms", "interval '14 months 1 day 100 hours'", "-interval '1.5 seconds'",
		"interval 0 day", "[1, null]", "[[1], null, []]", "[1, 2]::int[2]", "union_value(n := 2)::union(s varchar, n int)",
	} {
		expect(t, s, "select "+value, text(t, s, "select ("+value+")::varchar"))
	}
}

func TestJSON(t *testing.T) {
	s := open(t, nil, engine.Options{})
	for value, want := range map[string]string{
		`{'a': [1.50, null], 'b': map{1: 'x"' || chr(1)}}`: `{"a":[1.50,null],"b":{"1":"x\"\u0001"}}`,
		"['nan'::double, 1]":                   `["NaN",1.0]`,
		"timestamptz '2020-01-02 03:04:05+01'": `"2020-01-02T02:04:05Z"`,
		`'{"k": 1}'::json`:                     `{"k": 1}`,
		`'\xFF'::blob`:                         `"\\xFF"`,
		"null":                                 "null",
		"[null]":                               "[null]",
		"(1, 'a')":                             `[1,"a"]`,
	} {
		got, err := render(t, s, (*engine.Column).AppendJSON, "select "+value)
		if err != nil || got != want || !json.Valid([]byte(got)) {
			t.Errorf("%s: got %s, %v; want %s", value, got, err, want)
		}
	}
}

func TestExecAndSchema(t *testing.T) {
	s := open(t, nil, engine.Options{Progress: func(float64) {}})
	target := engine.String(t.TempDir() + "/it's.parquet")
	if n, err := s.Exec(t.Context(), "create view v as from range(5000); copy v to "+target+"; -- done"); n != 5000 || err != nil {
		t.Errorf("copied %d rows, %v", n, err)
	}
	expect(t, s, "select count(*) from "+target+" where range < $N", "10", engine.Param{Name: "n", Value: "10"})
	expectError(t, s, "select $absent", "$absent")
	expectError(t, s, "select 1::variant as v", `"v"`, "cast")
	fields, err := s.Schema(t.Context(), "select $x as x, [1.5] as l, error('ran')::int as e;", engine.Param{Name: "x", Value: 1})
	if err != nil || len(fields) != 3 || fields[0].Type.String() != "BIGINT" || fields[1].Type.String() != "DECIMAL(2,1)[]" {
		t.Errorf("got %v, %v", fields, err)
	}
}
