package engine_test

import (
	"fmt"
	"testing"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
)

// A query with a UDF goes to a syntax tree and back, which must change nothing else.
func TestRewritingKeepsTheRestOfAQuery(t *testing.T) {
	s := openWith(t, generated.Register)
	text(t, s, "create table t as select range x, range % 3 k, 's' || range s from range(9)")
	for _, query := range []string{
		`select 1e3, 1.50, 0.1e0, 1_000, -2147483648, -(-1), 2 - -1, 9223372036854775808`,
		`select 'it''s', e'a\nb\\', $$x'y$$, 'a\b', 'ü<&>', x'ff', '\xAA'::blob, N'n'`,
		`select interval '1 day', interval 2 month, interval (x) hour, date '2020-01-01' + 1, timestamptz '2020-01-01' at time zone 'Asia/Tokyo' from t`,
		`select (1 + 2) * 3, 1 - (2 - 3), -2 ^ 2, (-2) ^ 2, not true = false, 7 // 2, ~1, (x is null) is null, -x::varchar::int from t`,
		`select [1, 2, 3][2:], [1, 2, 3][:-1:2], 'abc'[2], {'a b': 1}."a b", map{1: 2}[1], (1, 2), array[1], [v * 2 for v in [1, 2] if v > 1]`,
		`select s like 's\_' escape '\', s not ilike 'S1', s similar to 's.', s glob 's*', s collate nocase = 'S1', s ~ 's1', s ^@ 's' from t`,
		`select x in (1, 2), x not in (select k from t), x = any([1, 2]), x > all (select k from t), x in [1], x not between 1 and 2, x is distinct from k from t`,
		`select try_cast(s as int), x::decimal(9, 2), [x]::int[1], {a: x}::struct("a" text), '{"a": [1]}'::json ->> '$.a[0]', 'a'::enum('a') from t`,
		`select trim(both 's' from s), substring(s from 2 for 1), position('1' in s), extract(year from date '2020-01-01'), s.upper() from t`,
		`select * exclude (s) replace (x + 1 as x) rename (k as j) from t`,
		`select max(columns('x|k')), min(columns(* exclude (x))) from t`,
		`select k, count(*) filter (x > 2), string_agg(distinct s, '-' order by s desc), quantile_cont(x, 0.5) from t group by all order by all desc`,
		`select percentile_cont(0.25) within group (order by x desc), mode() within group (order by k) from t where x < 4`,
		`select k, x, grouping(k, x), sum(x) from t group by rollup (k, x) order by 1 nulls first, 2`,
		`select k, sum(x) from t group by grouping sets ((k), ()) having sum(x) > 9 order by 1`,
		`select sum(x) over (order by x rows between 2 preceding and 1 following exclude current row), lag(x, 2, -1) over w,
			last_value(nullif(k, 0) ignore nulls) over w, sum(x) over (order by k range 1 preceding), count(*) over (order by k groups 1 preceding)
			from t window w as (order by x) order by x`,
		`select distinct on (k) k, x from t order by k, x desc limit 2 offset 1`,
		`from t qualify row_number() over (partition by k order by x) = 2 order by x limit 50%`,
		`from t a asof left join (from t where k = 1) b on a.x >= b.x order by a.x`,
		`from t a positional join range(2)`,
		`from t a anti join t b on a.x = b.k natural join t c order by x`,
		`select a.x, c.x from t a, t b right join t c on b.x = c.x + 8 where a.x = 0 order by 2`,
		`select a.x, b.x, c.x from t a left join (t b join t c on b.x = c.k) on a.x = c.x + 7 order by 1`,
		`from t, lateral (select x + 1 y), unnest([1, k]) with ordinality u(v, n) order by x, n`,
		`(select 1 a union all by name select 2 b, 3 a) except (select 3, 2 intersect all select 3, 2)`,
		`(select 1 union select 2) intersect select 2`,
		`with recursive r(n) as (values (1) union all select n + 1 from r where n < 4) from r`,
		`from t pivot (sum(x) for k in (0, 1 as one) group by s) order by s`,
		`from (select x, k from t) unpivot (v for name in (x, k)) order by all`,
		`from t using sample reservoir(3 rows) repeatable (7)`,
		`select total: x + 1, #2, "select", struct_pack(a := 1) from t, (select 1 "select")`,
	} {
		plain, err := render(t, s, (*engine.Column).AppendText, query)
		if err != nil {
			t.Errorf("%s: %v", query, err)
			continue
		}
		wrapped := "with unused as (select plus(1, 2)) from (" + query + ")"
		expect(t, s, wrapped, plain)
		got, _ := s.Schema(t.Context(), wrapped)
		if want, _ := s.Schema(t.Context(), "from ("+query+")"); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s\n got %v\nwant %v", query, got, want)
		}
	}
}
