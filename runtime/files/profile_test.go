package files

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
)

// Go decides that a value is a date, and DuckDB converts it, so the two must agree on every layout.
func TestEveryUsualLayoutRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var header, want []string
	rows := make([][]string, 5)
	for i, layout := range usualLayouts() {
		header = append(header, fmt.Sprint("c", i))
		for row := range rows {
			instant := time.Date(1970+random.IntN(90), time.Month(1+random.IntN(12)), 13+random.IntN(15), random.IntN(24), random.IntN(60), 0, 0, time.UTC)
			rows[row] = append(rows[row], instant.Format(layout.goLayout))
			if row == len(rows)-1 && layout.timed {
				want = append(want, instant.Format(time.DateTime))
			} else if row == len(rows)-1 {
				want = append(want, instant.Format(time.DateOnly))
			}
		}
	}
	lines := mapSlice(append([][]string{header}, rows...), func(row []string) string { return strings.Join(row, "\t") })
	got := mustRead(t, save(t, t.TempDir(), "a.tsv", strings.Join(lines, "\n")), "FROM t")
	equal(t, got[strings.LastIndex(got, "\n")+1:], strings.Join(want, "|"))
}

func TestProfilesDoNotAllocate(t *testing.T) {
	layouts, err := newDateLayouts()
	must(t, err)
	for _, value := range []string{"12345", "-1234.56", "1.234,5", "2024-01-02 03:04:05", "31/01/2024", "true"} {
		p := newProfile("", asAnything, layouts)
		p.observe(value)
		if n := testing.AllocsPerRun(10, func() { p.observe(value) }); n > 0 || p.fits == 0 {
			t.Errorf("%q: %v allocations, readings %b", value, n, p.fits)
		}
	}
}

// Whatever a profile takes for a number or a date, DuckDB must be able to convert.
func TestEveryReadingConverts(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	layouts, err := newDateLayouts()
	must(t, err)
	pieces := []string{"1", "23", "456", "0", "9223372036854775808", ".", ",", " ", "\u00a0", "'", "-", "+", minusSign, "(", ")", "e", "E-5", "NaN", "inf"}
	starts := []string{"", "", "", "2024-1-", "2024-01-02T3:04:05", "2024-01-02 03:04", "13/1/2024 3:04:05", "1 Mar 20"}
	typed := 0
	for seen := map[string]bool{}; len(seen) < 10_000; {
		value := starts[random.IntN(len(starts))]
		for range 1 + random.IntN(4) {
			value += pieces[random.IntN(len(pieces))]
		}
		if seen[value] {
			continue
		}
		seen[value] = true
		p := newProfile("", asAnything, layouts)
		p.observe(value)
		converted, sqlType, err := p.convert(engine.String(value), "", true)
		if err != nil || sqlType == "VARCHAR" {
			continue
		}
		typed++
		if got, err := dump(t, session(t), "SELECT "+converted); err != nil || strings.HasSuffix(got, "\nNULL") {
			t.Errorf("%q as %s: %s %.100v", value, sqlType, got, err)
		}
	}
	if typed < 200 {
		t.Errorf("only %d values had a type", typed)
	}
}
