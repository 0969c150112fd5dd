package scala_test

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm/scala"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Scala's own order of keys is tested against Spark, in gen/testdata/conformance.
func TestMapActsAsAGoMapAndClonesStandApart(t *testing.T) {
	random, mem := rand.New(rand.NewPCG(1, 2)), new(udf.Arena)
	for _, layout := range []scala.Layout{scala.Small, scala.Trie, scala.Buckets, scala.Linked} {
		tables := []*scala.Map[int32, int]{new(scala.NewMap[int32, int](mem, layout, nil))}
		models := []map[int32]int{{}}
		for step := range 3000 {
			i, key := random.IntN(len(tables)), random.Int32N(60)
			switch action := random.IntN(100); {
			case action == 0:
				tables, models = append(tables, tables[i].Clone(mem)), append(models, maps.Clone(models[i]))
			case action < 30:
				tables[i].Remove(mem, key)
				delete(models[i], key)
			default:
				tables[i].Put(mem, key, step)
				models[i][key] = step
			}
		}
		for i, table := range tables {
			if got := scala.ToGoMap(table.Entries(mem)); !maps.Equal(got, models[i]) || int(table.Len()) != len(models[i]) {
				t.Fatalf("layout %d, table %d: got %v, want %v", layout, i, got, models[i])
			}
			for key := range int32(60) {
				if want, ok := models[i][key]; table.Get(key) != (udf.Null[int]{V: want, Valid: ok}) {
					t.Fatalf("layout %d, table %d: Get(%d) = %v, want %d, %v", layout, i, key, table.Get(key), want, ok)
				}
			}
		}
	}
}

func TestSortedIsStableAndLeavesItsInput(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	byTens := func(a, b int) int { return cmp.Compare(a/10, b/10) }
	for n := range 70 {
		items := random.Perm(n)
		before, want := slices.Clone(items), slices.SortedStableFunc(slices.Values(items), byTens)
		got := scala.Sorted(nil, items, func(a, b int) int32 { return int32(byTens(a, b)) })
		if !slices.Equal(got, want) || !slices.Equal(items, before) {
			t.Fatalf("sorting %v gave %v and left %v", before, got, items)
		}
	}
}

func TestRangesEndAtTheLimitsOfInt(t *testing.T) {
	const top, bottom = math.MaxInt32, math.MinInt32
	for _, c := range [][2][]int32{
		{slices.Collect(scala.To[int32](top-1, top)), {top - 1, top}},
		{slices.Collect(scala.By[int32](top-3, top, 2, true)), {top - 3, top - 1}},
		{slices.Collect(scala.By[int32](bottom+1, bottom, -1, true)), {bottom + 1, bottom}},
		{slices.Collect(scala.By[int32](5, 0, -2, false)), {5, 3, 1}},
		{slices.Collect(scala.By[int32](0, 5, -1, true)), nil},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
}
