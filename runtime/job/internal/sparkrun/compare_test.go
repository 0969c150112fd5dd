package sparkrun

import (
	"testing"

	"github.com/udfgen/udfgen/runtime/engine"
)

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		name, local, spark   string
		onlyLocal, onlySpark int64
	}{
		{"order and case of columns", "select 1 a, 'x' b", "select 'x' B, 1::bigint A", 0, 0},
		{"repeated rows", "from values (1), (1), (2)", "from values (2), (1), (2), (2)", 1, 2},
		{"NULL", "from values (null::int, null::double), (1, null)", "from values (null, null), (1, 0::double)", 1, 1},
		{"rounding", "from values (0.1::double + 0.2), ('nan'), ('inf'), (0)", "from values ('nan'::double), (0), ('inf'), (0.3)", 0, 0},
		{"floats", "from values (1, 1::double), (2, 'inf'), (3, 'nan'), (4, 0)", "from values (1, 1.000001::double), (2, 1), (3, 1), (4, 1e-300)", 4, 4},
		{"nested rounding", "select [{'m': map {'a': [0.1::double + 0.2], 'b': null}}] v", "select [{'m': map {'b': null, 'a': [0.3::double]}}] v", 0, 0},
		{"nested floats", "select [[1::double], [2]] v", "select [[1::double], [3]] v", 1, 1},
		{"nested shape", "select [[1::double, 2], []] v", "select [[1::double], [2]] v", 1, 1},
		{"order of a list", "select [1, 2] v", "select [2, 1] v", 1, 1},
		{"names that the query uses", `select 1 r, 2 side, 3 n, 4 engine, 5 "it's"`, `select 1 r, 2 side, 3 n, 4 engine, 6 "it's"`, 1, 1},
		{"no rows", "select 1 a where false", "select 1 a", 0, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			session := open(t)
			got, err := compare(t.Context(), session, c.local, c.spark, nil, 1e-9)
			if err != nil {
				t.Fatal(err)
			}
			if got.OnlyLocal != c.onlyLocal || got.OnlySpark != c.onlySpark {
				t.Errorf("got %+v, want %d and %d rows without a match", got, c.onlyLocal, c.onlySpark)
			}
			if shown, err := session.Exec(t.Context(), "COPY ("+got.Differences+") TO "+engine.String(t.TempDir()+"/shown.csv")); shown != c.onlyLocal+c.onlySpark {
				t.Errorf("%d rows are shown: %v", shown, err)
			}
		})
	}
	if _, err := compare(t.Context(), open(t), "select 1 a", "select 1 b", nil, 0); err == nil {
		t.Error("results with different columns were compared")
	}
}

func open(t *testing.T) *engine.Session {
	session, err := engine.Open(nil, engine.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { session.Close() })
	return session
}
