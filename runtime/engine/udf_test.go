package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

var errOdd = errors.New("odd number")

func same[T udf.Value](r *udf.Registry, name string) {
	_ = generated.UDFReg1(r, name, func(v T) T { return v }, udf.Deterministic())
}

func sameOf[T any](r *udf.Registry, name string, codec *udf.Codec[T], options ...udf.Option) {
	_ = generated.UDFReg1Of(r, name, func(v T) (T, error) { return v, nil }, codec, codec, options...)
}

func testUDFs(r *udf.Registry) {
	generated.Register(r)
	same[string](r, "as_string")
	same[bool](r, "as_boolean")
	same[int8](r, "as_byte")
	same[int16](r, "as_short")
	same[int32](r, "as_int")
	same[int64](r, "as_long")
	same[float32](r, "as_float")
	same[float64](r, "as_double")
	same[udf.Date](r, "as_date")
	same[udf.Timestamp](r, "as_timestamp")
	sameOf(r, "as_ints", udf.SeqOf(udf.NullOf(udf.Int)))
	sameOf(r, "as_nested", udf.SeqOf(udf.SeqOf(udf.NullOf(udf.String))))
	sameOf(r, "as_map", udf.MapOf(udf.Int, udf.SeqOf(udf.Double)))
	sameOf(r, "ints_of", udf.SeqOf(udf.NullOf(udf.Int)), udf.Variadic())
	sameOf(r, "lists_of", udf.SeqOf(udf.SeqOf(udf.Int)), udf.Variadic())
	_ = generated.UDFReg2(r, "joinAll", func(sep string, parts []string) string { return strings.Join(parts, sep) }, udf.Variadic())
	_ = generated.UDFReg1(r, "or_none", func(s udf.Null[string]) string { return s.Or("none") }, udf.Deterministic())
	_ = generated.UDFReg1(r, "at", func(i int32) int32 { return []int32{7}[i] })
	even := func(n int64) (int64, error) {
		if n%2 != 0 {
			return 0, errOdd
		}
		return n, nil
	}
	_ = generated.UDFReg1Err(r, "must_be_even", even, udf.ParamNames("n"))
	_ = generated.UDFReg1Err(r, "even_or_null", even, udf.NullOnError())
}

func openWith(t testing.TB, register ...func(*udf.Registry)) *engine.Session {
	t.Helper()
	registry, err := udf.NewRegistry(register...)
	if err != nil {
		t.Fatal(err)
	}
	return open(t, registry, engine.Options{})
}

func TestColumnsAreNamedAsWritten(t *testing.T) {
	s := openWith(t, testUDFs)
	const query = "select blue(), reverse('stressed') AS rev, plus(1, 2), SUM3(1, 1, 1)"
	expect(t, s, query, "00ff00|desserts|3|3")
	fields, err := s.Schema(t.Context(), query)
	var names []string
	for _, f := range fields {
		names = append(names, f.Name)
	}
	if want := []string{"blue()", "rev", "plus(1, 2)", "sum3(1, 1, 1)"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestColumnsOfEveryStatementAreNamedAsWritten(t *testing.T) {
	s := openWith(t, testUDFs)
	text(t, s, "create table t as select 1 n, 'a' k")
	for statement, want := range map[string]string{
		"pivot t on k using max(plus(n, 1)), min(plus(n, 2)) as low":              "a_max(plus(n, 1))|a_low",
		"pivot t on k using max(plus(n, 1))":                                      "a",
		"from t pivot (max(plus(n, 1)), min(n) for k in ('a'))":                   "a_max(plus(n, 1))|a_min(n)",
		"select distinct plus(n,1) + 1, plus(n, 2) m from (pivot t on k)":         "(plus(n, 1) + 1)|m",
		"update t set n = plus(n, 0) returning plus(n, 1), m: plus(n, 2), n -- x": "plus(n, 1)|m|n",
		"insert into t select plus(0, 1), 'a' returning reverse(k)":               "reverse(k)",
	} {
		rows, err := s.Query(t.Context(), statement)
		if err != nil {
			t.Errorf("%s: %v", statement, err)
			continue
		}
		var names []string
		for _, f := range rows.Fields() {
			names = append(names, f.Name)
		}
		for rows.Next() {
		}
		if got := strings.Join(names, "|"); rows.Close() != nil || got != want {
			t.Errorf("%s: got %s, %v", statement, got, rows.Err())
		}
	}
}

func TestAPlanNamesUDFsAsWritten(t *testing.T) {
	plan, err := openWith(t, testUDFs).Explain(t.Context(), "select plus(range, 1) from range(3)")
	lines := strings.Split(plan, "\n")
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, " plus(") })
	if err != nil || at < 1 || len([]rune(lines[at])) != len([]rune(lines[at-1])) {
		t.Errorf("got %v\n%s", err, plan)
	}
}

func TestArgumentsConvert(t *testing.T) {
	s := openWith(t, testUDFs)
	for call, want := range map[string]string{
		"as_int(7::bigint)": "7", "as_int(2.00)": "2", "as_int(-3e0)": "-3", "as_int(' 42 ')": "42", "as_int(null)": "NULL",
		"as_byte(-128)": "-128", "as_short(200::utinyint)": "200", "as_long(5::hugeint)": "5", "as_long(4::decimal(38,25))": "4",
		"as_double(0.1)": "0.1", "as_double(3)": "3.0", "as_double(0.1234567890123456789012345)": "0.12345678901234568",
		"as_double(0.5::float)": "0.5", "as_float(1.1::double)": "1.1", "as_float(1.1)": "1.1", "as_double('1e3')": "1000.0",
		"as_string(12)": "12", "as_string(date '2020-01-02')": "2020-01-02", "as_string('a'::enum('a'))": "a",
		"as_boolean('true')": "true", "as_boolean(false)": "false", "or_none(null)": "none", "as_string(null)": "NULL",
		"as_date('2020-02-29')": "2020-02-29", "as_date(timestamp '1960-02-29')": "1960-02-29",
		"as_timestamp(timestamp '2020-01-02 03:04:05.5')":     "2020-01-02 03:04:05.5",
		"as_timestamp('2020-01-02T03:04:05+01:00')":           "2020-01-02 02:04:05",
		"as_timestamp('2020-01-02 03:04:05.5'::timestamp_ns)": "2020-01-02 03:04:05.5",
		"as_timestamp(date '2020-01-02')":                     "2020-01-02 00:00:00",
		"as_ints([1::bigint, null])":                          "[1, NULL]",
		"as_ints([])":                                         "[]", "as_ints(null)": "NULL", "as_ints([null])": "[NULL]",
		"as_ints([1, 2]::int[2])": "[1, 2]", "as_nested([[1, null], []])": "[[1, NULL], []]",
		"as_map(map{1::bigint: [0.5]})": "{1 -> [0.5]}", "as_map(map{})": "{}", "as_map(null)": "NULL",
		"joinAll('-', 'a', 1, 2.5)": "a-1-2.5", "JOINALL('-', ['a', 'b'])": "a-b", "joinall('-')": "", "joinall('-', 'a')": "a",
		"ints_of(1, null, 3::bigint)": "[1, NULL, 3]", "ints_of()": "[]",
		"lists_of([1], [], [2, 3])": "[[1], [], [2, 3]]", "lists_of([1])": "[[1]]", "lists_of([[1], [2]])": "[[1], [2]]",
	} {
		expect(t, s, "select "+call, want)
	}
	expect(t, s, "select plus($a, $b)", "3", engine.Param{Name: "a", Value: "1"}, engine.Param{Name: "b", Value: 2})
	// The guarded lists share their child vector with one that does not fit.
	expect(t, s, "select case when i <> 1 then as_ints(xs) end from (select i, [i % 2 * 9999999999] xs from range(3) t(i))", "[0];NULL;[0]")
}

func TestValuesThatDoNotFitAreErrors(t *testing.T) {
	s := openWith(t, testUDFs)
	for _, call := range []string{
		"as_int(2147483648)", "as_byte(128)", "as_int(2.5)", "as_int(2.5e0)", "as_long(1e19)", "as_long('nan'::double)",
		"as_long(18446744073709551615::ubigint)", "as_int('x')", "as_float(1e300)", "as_float(16777217)",
		"as_double(9007199254740993)", "as_double(9223372036854775807)", "as_double(9007199254740993::hugeint)",
		"as_date('2021-02-29')", "as_date('infinity'::date)", "as_date(timestamp '2020-01-01 01:00:00')",
		"as_timestamp('infinity'::timestamp)", "as_timestamp('2020-01-01 00:00:00.000000001'::timestamp_ns)",
		"as_ints([1, 2147483648])", "ints_of(1, 2.5)", "as_boolean('maybe')",
	} {
		name, _, _ := strings.Cut(call, "(")
		expectError(t, s, "select "+call, `udf "`+name+`"`, "out of range")
	}
	for _, call := range []string{"plus(1)", "plus(1, true)", "as_string([1])", "as_ints(1)", "as_ints([[1]])", "joinall()"} {
		if _, err := s.Schema(t.Context(), "select "+call); err == nil || !strings.Contains(err.Error(), "it is declared as") {
			t.Errorf("%s: got %v", call, err)
		}
	}
}

func TestOneTimeZone(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	s := openWith(t, func(r *udf.Registry) {
		r.SetTimeZone(zone)
		same[udf.Timestamp](r, "as_timestamp")
	})
	expect(t, s, `select count(*) from range(timestamp '2021-01-01', timestamp '2022-01-01', interval 30 minute) r(wall)
		where as_timestamp(wall) <> wall::timestamptz and wall::date <> '2021-11-07'`, "0")
	expect(t, s, "select timezone('UTC', as_timestamp('2021-11-07 01:30:00'))", "2021-11-07 05:30:00")
}

func TestLargeVectorsSurviveTheRoundTrip(t *testing.T) {
	s := openWith(t, testUDFs)
	expect(t, s, `with data as (
			select case when i % 7 > 0 then repeat(chr((200 + i % 50)::int), if(i % 997 = 0, 100000, hash(i) % 90)::bigint) end s,
				case when i % 5 > 0 then list_transform(range(if(i % 1000 = 1, 5000, i % 4)), lambda n: nullif(n, 2)) end xs, i
			from range(10000) t(i))
		select count(*) from data where as_string(s) is distinct from s or as_ints(xs) is distinct from xs
			or as_nested([[s], [], [s, 'x']]) is distinct from [[s], [], [s, 'x']]
			or as_map(map{i: [i / 2]}) <> map{i: [i / 2]} or lists_of([i], [i, 1]) <> [[i], [i, 1]]`, "0")
}

func TestRepeatedValuesReuseResults(t *testing.T) {
	s := openWith(t, testUDFs, func(r *udf.Registry) {
		_ = generated.UDFReg2(r, "both_of", func(a, b string) []string { return []string{a, b} }, udf.Deterministic())
		_ = generated.UDFReg1(r, "size_of", func(s string) int32 { return int32(len(s)) }, udf.Deterministic())
	})
	const rows = 200000
	path := engine.String(t.TempDir() + "/d.parquet")
	expect(t, s, fmt.Sprintf(`copy (select case when i %% 11 > 0 then repeat('ab', (hash(i) %% 20)::int) end a, (i %% 3)::varchar b
		from range(%d) t(i)) to %s`, rows, path), fmt.Sprint(rows))
	expect(t, s, `select count(*) from `+path+` where or_none(a) <> coalesce(a, 'none') or size_of(a) is distinct from len(a)
		or both_of(a, b) is distinct from case when a is not null then [a, b] end`, "0")
	for _, stat := range s.Stats() {
		if stat.Calls == 0 || stat.Calls > rows*3/4 {
			t.Errorf("%s was called %d times for %d rows", stat.Name, stat.Calls, rows)
		}
	}
}

func TestUDFsShadowBuiltIns(t *testing.T) {
	names := []string{"len", "sum", "range", "trim", "date", "coalesce", "nullif", "string_split", "select", `a "b'`, "größe"}
	s := openWith(t, testUDFs, func(r *udf.Registry) {
		for _, name := range names {
			_ = generated.UDFReg1(r, name, func(string) string { return "mine" })
		}
	})
	for _, name := range names {
		expect(t, s, "select "+engine.Ident(name)+"(1)", "mine")
	}
	expect(t, s, "select trim('a'), date('a'), range(1), range.len() from range(1)", "mine|mine|mine|mine")
	expect(t, s, "select system.main.len('abc'), array_pop_back([1, 2]), split_part('a,b', ',', 2)", "3|[1]|b")
	expect(t, s, "select typeof(uuid()), reverse(12)", "VARCHAR|21")
	expect(t, s, "select system.main.coalesce(null, null, coalesce('a')), 'system.main.coalesce(1)'", "mine|system.main.coalesce(1)")
	expect(t, openWith(t), "select system.main.coalesce(null, 2)", "2")
}

// DuckDB gives out no syntax tree for such a statement.
func TestUDFsShadowBuiltInsInAnUpdate(t *testing.T) {
	s := openWith(t, func(r *udf.Registry) {
		_ = generated.UDFReg1(r, "upper", func(string) string { return "mine" })
		_ = generated.UDFReg1(r, "range", func(string) string { return "mine" })
	})
	text(t, s, "create schema other; create table other.upper(s text); insert into other.upper(s) values ('')")
	for value, want := range map[string]string{
		"u.s.upper()":                        "mine",
		"('a').upper()":                      "mine",
		"system.main.upper('a')":             "A",
		"'mine' is distinct from upper('a')": "false",
		"trim(both 'm' from upper('a'))":     "ine",
		"(select count(*) from range(3))":    "3",
	} {
		expect(t, s, "update other.upper u set s = ("+value+"); from other.upper", want)
	}
}

func TestArgumentNamesAreNotIgnored(t *testing.T) {
	s := openWith(t, func(r *udf.Registry) {
		_ = generated.UDFReg2(r, "minus", func(x, y int32) int32 { return x - y }, udf.ParamNames("x", "y"))
	})
	expect(t, s, "select minus(x := 5, Y => 2), n.minus(y := 1) from (select 5 n)", "3|4")
	expectError(t, s, "select minus(y := 2, x := 5)", `argument 1 is not "y"`, "minus(x: Int, y: Int)")
	expectError(t, s, "create table t as select 1 n; update t set n = minus([1, 2][1], x => n)", `argument 2 is not "x"`)
}

func TestEveryReadOfAViewSeesOneValue(t *testing.T) {
	for _, view := range []string{"v", "if not exists v", "main.v", "memory.main.v"} {
		expect(t, openWith(t, testUDFs), "create view "+view+" as select uuid() u; create view if not exists v as select 1 u;"+
			"select count(distinct u) from (from v union all from v)", "1")
	}
}

func TestUDFsWorkInEveryStatement(t *testing.T) {
	s := openWith(t, testUDFs)
	path := engine.String(t.TempDir() + "/out.csv")
	for _, statement := range []string{
		"create temporary table t as select plus(1, 2) as n",
		"insert into t (n) select plus(n, 1) from t",
		"insert into t values (plus(2, 3))",
		"update t set n = plus(n, 10) where n = plus(1, 2)",
		"delete from t where n = plus(2, 2)",
		"create macro twice(x) as plus(x, x)",
		"create or replace temp view v as (select twice(n) m, reverse('ab') from t)",
		"explain select plus(1, 2)",
		"describe select plus(1, 2)",
		"pivot t on n using max(plus(n, 1))",
		"copy (select plus(m, 0), \"reverse('ab')\" from v order by 1) to " + path,
	} {
		if _, err := s.Exec(t.Context(), statement); err != nil {
			t.Errorf("%s: %v", statement, err)
		}
	}
	expect(t, s, `select "plus(m, 0)", "reverse('ab')" from `+path, "10|ba;26|ba")
}

func TestFailures(t *testing.T) {
	s := openWith(t, testUDFs)
	_, err := s.Exec(t.Context(), "select sum(must_be_even(if(range = 300001, 7, 2))) from range(400000)")
	if failure, ok := errors.AsType[*udf.Error](err); !ok || !errors.Is(err, errOdd) || failure.Args != "n = 7" {
		t.Errorf("got %v", err)
	}
	expectError(t, s, `select "at"(3)`, `udf "at"`, "index out of range", "= 3")
	expect(t, s, "select count(even_or_null(range)) from range(10)", "5")
	expect(t, s, "select try(must_be_even(range)), try(as_byte(range * 100)) from range(3)", "0|0;NULL|100;2|NULL")
	for _, stat := range s.Stats() {
		if stat.Name == "even_or_null" && (stat.Calls != 10 || stat.Nulled != 5 || stat.Time <= 0) || stat.Name == "at" && stat.Errors != 1 {
			t.Errorf("got %+v", stat)
		}
	}
}

func TestHints(t *testing.T) {
	s := openWith(t, testUDFs)
	for query, hint := range map[string]string{
		"select array(1, 2)":                  "[a, b]",
		"select 'a' rlike 'b'":                "regexp_matches",
		"select NVL(1, 2)":                    "coalesce",
		"select collect_list(1)":              "list(x)",
		`select reverse("hello")`:             "write 'hello'",
		"select 1 <=> 2":                      "is not distinct from",
		"select revrse('a')":                  "reverse(str: String)",
		"select plus(rang, 1) from range(1)":  `"range"`,
		"select try(uuid())":                  "deterministic",
		"select " + strings.Repeat("(", 5000): "the limit is 500",
	} {
		expectError(t, s, query, hint)
	}
	_, err := s.Exec(t.Context(), "select plus(1, absent) as n")
	lines := strings.Split(err.Error(), "\n")
	if n := len(lines); n < 2 || strings.Index(lines[n-2], "absent") != strings.Index(lines[n-1], "^") || strings.Contains(err.Error(), "__udf") {
		t.Errorf("the error does not point at the user's text:\n%v", err)
	}
}

// Results are checked end to end, where two broken strings may make a whole one.
func TestBrokenTextIsMendedRowByRow(t *testing.T) {
	long := strings.Repeat("x", 70_000)
	broken := []string{"ok", "caf\xc3", "\xa9 au lait, with sugar", "", "\xed\xa0\xbd", long + "\xff", long[:60_000], "é" + long[:40]}
	want := []string{"ok", "caf\uFFFD", "\uFFFD au lait, with sugar", "", "?", long + "\uFFFD", long[:60_000], "é" + long[:40]}
	s := openWith(t, func(r *udf.Registry) {
		_ = generated.UDFReg1(r, "broken", func(i int64) string { return broken[i] })
	})
	for _, kinds := range []int{3, len(broken)} {
		rows, err := s.Query(t.Context(), fmt.Sprintf("SELECT broken(range %% %d) FROM range(96)", kinds))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for rows.Next() {
			for _, text := range rows.Chunk().Columns[0].Strings {
				got = append(got, strings.Clone(text))
			}
		}
		if err := rows.Close(); err != nil || !slices.Equal(got, slices.Repeat(want[:kinds], 96/kinds)) {
			t.Errorf("got %.30q, %v", got, err)
		}
	}
}
