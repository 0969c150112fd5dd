package engine_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

const tableRows = 5000

// counted opens a session with a table t(x, k), and a UDF f that adds one.
func counted(t *testing.T, options ...udf.Option) (*engine.Session, *atomic.Int64) {
	t.Helper()
	calls := new(atomic.Int64)
	s := openWith(t, generated.Register, func(r *udf.Registry) {
		_ = generated.UDFReg1(r, "f", func(n int64) int64 { calls.Add(1); return n + 1 }, options...)
	})
	text(t, s, fmt.Sprintf(`create table t as select range x, range %% 10 k from range(%d);
		create macro builtin(n) as n + 1;
		create view f_view as select f(x) y from t; create view builtin_view as select x + 1 y from t`, tableRows))
	return s, calls
}

// agree checks a query against the same one with a built-in in place of f.
func agree(t *testing.T, s *engine.Session, query string) {
	t.Helper()
	digest := "select count(*), sum(hash(columns(*))) from (" + query + ")"
	expect(t, s, digest, text(t, s, strings.NewReplacer("nullif(", "nullif(", "f(", "builtin(", "f_view", "builtin_view").Replace(digest)))
}

func TestEachCallRunsOnceARow(t *testing.T) {
	for _, option := range []udf.Option{udf.Deterministic(), udf.AsNondeterministic()} {
		s, calls := counted(t, option)
		for query, most := range map[string]int64{
			"select y, y * 2 from (select f(x) y from t) where y > 5 and y < 4000":                               tableRows,
			"with c as (select f(x) y from t) from c a join c b using (y) where y > 5":                           tableRows,
			"from f_view where y % 2 = 0":                                                                        tableRows,
			"from f_view a join f_view b using (y)":                                                              tableRows,
			"select f(x) y, y + 1, case when y > 3 then y end from t where y > 5":                                tableRows,
			"select *, f(x) y from t where y > 5 and t.k = 1":                                                    tableRows / 10,
			"select x + 1 a, f(a) y, f(y) z, y + z from t where z > 9":                                           2 * tableRows,
			"select x + 1 k, f(k) y, y + 1 from t":                                                               tableRows,
			"select f(x) x from t where x > 4989":                                                                10,
			"select f(x) y from t order by -y limit 3":                                                           tableRows,
			"with c as (from t) select a.k, f(b.x) y from c a join t b on a.x = b.x where y > 5":                 tableRows,
			"select f(x) y, count(*) from t group by all having y > 5":                                           tableRows,
			"select f(k) y, count(*) from t group by y having y > 5":                                             tableRows,
			"select f(k) + 1, count(*) from t group by f(k) + 1":                                                 tableRows,
			"select x, count(*) over (partition by f(k)) from t":                                                 tableRows,
			"select x, count(*) over (order by f(k)) from t":                                                     tableRows,
			"select f(k) y from t qualify row_number() over (partition by y order by x) = 1":                     tableRows,
			"select case f(x) when 1 then 'a' when 2 then 'b' when 9 then k::text end from t":                    tableRows,
			"select nullif(f(x), 3), split_part(f(x)::text, '1', 1) from t":                                      2 * tableRows,
			"select nullif(f(k), 3), count(*) from t group by nullif(f(k), 3)":                                   tableRows,
			"from t where f(x) between 5 and 100":                                                                tableRows,
			"from t where f(x) in (1, 5, k * 2)":                                                                 tableRows,
			"from t where f(x)::text similar to '1.*'":                                                           tableRows,
			"from (select try(f(x)) y from t) where y > 5":                                                       tableRows,
			"select a.x from t a join t b on f(a.x) = b.x":                                                       tableRows,
			"select case when k = 1 then f(x) end from t":                                                        tableRows / 10,
			"select sum(x) over w, max(x) over w from t window w as (partition by f(k) order by x)":              tableRows,
			"select k, list(x order by f(x)) from t group by k":                                                  tableRows,
			"select distinct on (f(x)) x from t":                                                                 tableRows,
			"with a as (select f(x) y from t), b as (from a) from b p join b q using (y)":                        tableRows,
			"with b as (from f_view) from b p join b q using (y)":                                                tableRows,
			"with recursive r(n) as (select 0::bigint union all select f(n) from r where n < 9) from r, r r2":    9,
			"with a as (select f(x) y, k from t) from a where k = 1":                                             tableRows / 10,
			"with a as (select f(x) y from t) select x from t where exists (from a where y = t.k)":               tableRows,
			"with a as (select f(x) y from t) select (select count(*) from a where y < r.range) from range(9) r": tableRows,
			"select f(1) y, y + 1": 1,
		} {
			calls.Store(0)
			agree(t, s, query)
			if got := calls.Load(); got == 0 || got > most {
				t.Errorf("%s: %d calls, want up to %d", query, got, most)
			}
		}
	}
}

func TestAliasesThatCannotBeHoistedStillWork(t *testing.T) {
	s, _ := counted(t, udf.Deterministic())
	for _, query := range []string{
		"select f(sum(x)) y, y + 1 from t group by k having y > 5",
		"select a.*, f(b.x) y from t a join t b using (x) where y > 5",
		"select f(k), rank() over (partition by f(k) order by sum(x)) from t group by k",
	} {
		agree(t, s, query)
	}
}

func TestHoistingChangesNoAnswer(t *testing.T) {
	s, _ := counted(t, udf.Deterministic())
	for _, query := range []string{
		"select x + 1 a, list_transform([1, 2], lambda x: f(a + x)) y, y[1] from t",
		"select x + 1 a, list_transform([1, 2], lambda a: f(a)) y, y[1] from t",
		"select f(x) y, y + 1, columns('.*') from t",
		"select f(x) y, y + 1, t from t",
		"select f(1) y, y + 1, count(*) from t where x < 0 group by all",
		"select unnest([1, 2]) u, f(u) y, y + 1 from t",
		"select unnest([1, 2]) u, unnest([3, 4]), f(u) y, y + 1 from t",
		"select f(unnest([1, 2])) y, y + 1, count(*) over () from t",
		"select x * 2 d, count(*) over () n, f(n) y, y + 1 from t where d > 8",
	} {
		agree(t, s, query)
	}
	expect(t, s, "select bool_and(y = builtin(r)) from (select (random() * 1e9)::bigint r, f(r) y, y + 1 from t)", "true")
}

func TestHoistingHidesNoMistake(t *testing.T) {
	s, _ := counted(t, udf.Deterministic())
	expectError(t, s, "select f(a.x) y, k from t a join t b on a.x = b.x where y > 1", "Ambiguous")
}

// DuckDB reorders the conditions of a filter by their cost, as it runs.
func TestGuardsComeFirst(t *testing.T) {
	s := openWith(t, testUDFs)
	text(t, s, "create table t as select range x, repeat('a', 40) || range s from range(300000)")
	for _, query := range []string{
		"from t where regexp_matches(s, '[02468]$') and must_be_even(x) % 100 = 0",
		"from (from t where regexp_matches(s, '[02468]$')) where must_be_even(x) % 100 = 0",
		"from (from t where even_or_null(x) is not null) where must_be_even(x) % 100 = 0",
		"select must_be_even(x) y from t where even_or_null(x) is not null and y % 100 = 0",
		"from t where case when x % 2 = 0 then must_be_even(x) % 100 = 0 end",
	} {
		expect(t, s, "select count(*) from ("+query+")", "3000")
	}
}

func TestOnlyDeterministicCallsAreFolded(t *testing.T) {
	const query = "select count(*) from t where x < f(f(9))"
	s, calls := counted(t, udf.Deterministic())
	if _, err := s.Schema(t.Context(), query); err != nil || calls.Load() != 0 {
		t.Errorf("Schema made %d calls: %v", calls.Load(), err)
	}
	if expect(t, s, query, "11"); calls.Load() > 4 {
		t.Errorf("constants took %d calls", calls.Load())
	}
	s, calls = counted(t)
	if expect(t, s, query, "11"); calls.Load() != 2*tableRows {
		t.Errorf("a nondeterministic UDF took %d calls", calls.Load())
	}
	expect(t, s, "select count(distinct a), count(*) filter (a = b) from (select uuid() a, uuid() b from range(1000000))", "1000000|0")
}

func TestBuiltInMacrosDoNotRepeatTheirArguments(t *testing.T) {
	s, calls := counted(t)
	for _, call := range []string{
		"array_pop_back([f(x), 1])", "array_to_string([f(x)], ',')", "map_contains_entry(map{f(x): 1}, 1, 1)", "list_sum([f(x)])",
		"list_append([f(x)], 1)", "fmod(f(x), 2)", "array_pop_front([1, f(x)])", "date_add(date '2020-01-01', f(x)::int)",
	} {
		calls.Store(0)
		if agree(t, s, "select "+call+" from t"); calls.Load() > tableRows {
			t.Errorf("%s: %d calls", call, calls.Load())
		}
	}
}
