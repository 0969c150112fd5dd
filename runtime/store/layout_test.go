package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
	"github.com/udfgen/udfgen/runtime/udf"
)

// The expected texts are the layout that docs/redis.md promises to other languages.
func TestLayoutInRedis(t *testing.T) {
	server := redistest.Start(t)
	c := connect(t, server)
	r := resultOf("id String; s String; b Boolean; n Long; f Float; d Double; day Date; at Timestamp; price Decimal; xs Seq[Double]; m Map[Int, Seq[String]]; none Int",
		[]any{"a:{b}%", "\"é\"\n", true, math.MaxInt64, 0.1, math.NaN(), 19000, 1, "12.50", []any{1.5, nil, math.Inf(-1)}, map[int][]string{7: {"x"}}, nil})
	const object = `{"s":"\"é\"\n","b":true,"n":9223372036854775807,"f":0.1,"d":"NaN","day":"2022-01-08",` +
		`"at":"1970-01-01T00:00:00.000001Z","price":12.50,"xs":[1.5,null,"-Infinity"],"m":{"7":["x"]},"none":null}`

	table := byID("t")
	version := publish(t, c, table, r).Version
	wantEqual(t, server.Do("HMGET", "udfgen:{t}:meta", "format", "current"), []string{"1", version})
	wantEqual(t, server.Do("HGETALL", "udfgen:t:"+version+":a%3A%7Bb%7D%25"), []string{
		"s", "\"é\"\n", "b", "true", "n", "9223372036854775807", "f", "0.1", "d", "NaN", "day", "2022-01-08",
		"at", "1970-01-01T00:00:00.000001Z", "price", "12.50", "xs", `[1.5,null,"-Infinity"]`, "m", `{"7":["x"]}`,
	})
	wantJSON(t, c, "t", Key{"a:{b}%"}, object)

	table.Layout = JSON
	version = publish(t, c, table, r).Version
	wantEqual(t, server.Do("GET", "udfgen:t:"+version+":a%3A%7Bb%7D%25"), []string{object})
	wantJSON(t, c, "t", Key{"a:{b}%"}, object)
}

type everyType struct {
	S   string
	B   int8
	H   int16
	I   int32
	L   int64
	F   float32
	D   float64
	Day udf.Date
	At  udf.Timestamp
	Ds  []float64
	M   map[string][]udf.Timestamp
}

func randomText(random *rand.Rand) string {
	pieces := []string{"", ":", "%", "%3A", "{", "}", "\"", "\\", "\n", "\x00", "é", "😀", "null", "*", " ", "a", "empty"}
	var text strings.Builder
	for range random.IntN(4) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestEveryValueRoundTrips(t *testing.T) {
	c := connect(t, redistest.Start(t))
	random := rand.New(rand.NewPCG(1, 2))
	want := []everyType{
		{L: math.MaxInt64, I: math.MaxInt32, F: math.MaxFloat32, D: math.Inf(1), Day: math.MaxInt32, At: math.MaxInt64},
		{L: math.MinInt64, I: math.MinInt32, F: float32(math.NaN()), D: math.Copysign(0, -1), Day: math.MinInt32, At: math.MinInt64},
		{D: math.SmallestNonzeroFloat64, Day: -719528},
	}
	for range 1000 {
		n := random.Uint64()
		want = append(want, everyType{
			S: randomText(random), B: int8(n), H: int16(n), I: int32(n), L: int64(n),
			F: math.Float32frombits(uint32(n)), D: math.Float64frombits(n), Day: udf.Date(n) >> (n % 24), At: udf.Timestamp(n) >> (n % 24),
		})
	}
	r := resultOf("id Long; s String; b Byte; h Short; i Int; l Long; f Float; d Double; day Date; at Timestamp; ds Seq[Double]; m Map[String, Seq[Timestamp]]")
	var keys []Key
	for id := range want {
		e := &want[id]
		e.Ds, e.M = []float64{e.D, float64(e.F)}, map[string][]udf.Timestamp{e.S: {e.At}}
		r.rows = append(r.rows, []any{id, e.S, e.B, e.H, e.I, e.L, e.F, e.D, e.Day, e.At, e.Ds, e.M})
		keys = append(keys, Key{id})
	}
	for _, layout := range []Layout{Hash, JSON} {
		publish(t, c, Table{Name: "t", Key: []string{"id"}, Layout: layout}, r)
		got, err := NewReader[everyType](c, "t").GetMany(t.Context(), keys)
		must(t, err)
		for i := range want {
			// Printed, NaN equals itself and the two zeros differ.
			wantEqual(t, fmt.Sprintf("%#v", got[i].V), fmt.Sprintf("%#v", want[i]))
		}
	}
}

func TestCompositeKeysNeverCollide(t *testing.T) {
	c := connect(t, redistest.Start(t))
	random := rand.New(rand.NewPCG(3, 4))
	r := resultOf("a String; b String; xs Seq[Int]")
	seen := map[[2]string]bool{}
	var keys []Key
	for len(keys) < 2000 {
		if key := [2]string{randomText(random), randomText(random)}; !seen[key] {
			seen[key] = true
			r.rows = append(r.rows, []any{key[0], key[1], []int{len(keys)}[:len(keys)%2]})
			keys = append(keys, Key{key[0], key[1]})
		}
	}
	publish(t, c, Table{Name: "a*:{\n", Key: []string{"a", "b"}, Layout: Set}, r)
	got, err := NewReader[struct{ Xs []int }](c, "a*:{\n").GetMany(t.Context(), keys)
	must(t, err)
	for i := range got {
		wantEqual(t, got[i].V.Xs, []int{i}[:i%2])
	}
}

func TestKeySpellings(t *testing.T) {
	c := connect(t, redistest.Start(t))
	at := time.Date(2024, 3, 1, 10, 0, 0, 0, time.UTC)
	publish(t, c, Table{Name: "t", Key: []string{"ID", "day", "at"}, Layout: Hash},
		resultOf("id Int; day Date; at Timestamp", []any{7, udf.DateOf(at), udf.TimestampOf(at)}))
	for _, key := range []Key{
		{7, at, at}, {uint8(7), udf.DateOf(at), udf.TimestampOf(at)},
		{"007", "2024-03-01", "2024-03-01 10:00:00"}, {"7", "2024-03-01", "2024-03-01T11:00:00+01:00"},
	} {
		wantJSON(t, c, "t", key, "{}")
	}
	for _, key := range []Key{{7}, {"x", at, at}, {nil, at, at}, {7, "", at}} {
		if _, err := c.GetJSON(t.Context(), "t", key); !errors.Is(err, ErrBadKey) {
			t.Errorf("%v: got %v", key, err)
		}
	}
}

func TestCollections(t *testing.T) {
	server := redistest.Start(t)
	c := connect(t, server)
	for _, test := range []struct {
		layout      Layout
		column      string
		value, none any
		want, empty string
	}{
		{List, "Seq[String]", []string{"b", "", "b"}, []string{}, `["b","","b"]`, "[]"},
		{List, "Seq[Seq[Int]]", []any{[]any{1, nil}}, []any{}, `[[1,null]]`, "[]"},
		{Set, "Seq[Double]", []float64{10, 9, 10, math.NaN()}, []any{}, `["NaN",9,10]`, "[]"},
		{SortedSet, "Seq[String]", []string{"z", "a", "z", "m"}, []any{}, `["z","a","m"]`, "[]"},
		{SortedSet, "Map[String, Float]", map[string]float64{"a": 0.3, "b": 0.1, "c": math.Inf(1)}, map[int]int{}, `{"b":0.1,"a":0.3,"c":"Infinity"}`, "{}"},
		{SortedSet, "Map[Int, Long]", map[int]int{5: 1 << 53}, map[int]int{}, `{"5":9007199254740992}`, "{}"},
	} {
		table := Table{Name: "t", Key: []string{"id"}, Layout: test.layout, TTL: time.Hour}
		version := publish(t, c, table, resultOf("id Long; v "+test.column, []any{1, test.value}, []any{2, test.none}, []any{3, nil})).Version
		wantEqual(t, server.Do("TYPE", "udfgen:t:"+version+":1"), []string{string(test.layout)})
		wantJSON(t, c, "t", Key{1}, `{"v":`+test.want+"}")
		wantJSON(t, c, "t", Key{2}, `{"v":`+test.empty+"}")
		wantJSON(t, c, "t", Key{3}, `{"v":null}`)
		wantJSON(t, c, "t", Key{4}, "")
	}

	long := rand.New(rand.NewPCG(5, 6)).Perm(20_000)
	publish(t, c, Table{Name: "t", Key: []string{"id"}, Layout: List}, resultOf("id Long; v Seq[Int]", []any{1, long}))
	got, _, err := NewReader[struct{ V []int }](c, "t").Get(t.Context(), 1)
	must(t, err)
	wantEqual(t, got.V, long)
}

func TestWhatCannotBeStored(t *testing.T) {
	for _, test := range []struct {
		layout         Layout
		template, spec string
		row            []any
		want           string
	}{
		{Hash, "", "ids Long", nil, `there is no column "id"; did you mean "ids"?`},
		{Hash, "", "id Seq[Int]", nil, "a key cannot be a collection"},
		{Hash, "", "id Long; ID Long", nil, "needs a name of its own"},
		{Hash, "", "id Long", []any{nil}, `the key column "id" holds a NULL`},
		{Hash, "user", "id Long", nil, "lacks {id}"},
		{Hash, "{id}:{v}", "id Long; v Int", nil, "key columns only"},
		{List, "", "id Long; a Seq[Int]; b Int", nil, "one column beside the key"},
		{Set, "", "id Long; v Int", nil, "needs a Seq"},
		{SortedSet, "", "id Long; v Map[Int, String]", nil, "a Map to numbers"},
		{List, "", "id Long; v Seq[Int]", []any{8, []any{nil}}, `column "v" of the entity ["8"] holds a NULL element`},
		{SortedSet, "", "id Long; v Map[Int, Double]", []any{1, map[int]float64{1: math.NaN()}}, "NaN score"},
		{SortedSet, "", "id Long; v Map[Int, Long]", []any{1, map[int]int{1: 1<<53 + 1}}, "would round"},
	} {
		r := resultOf(test.spec, test.row)
		schema, err := (&Table{Name: "t", Key: []string{"id"}, Layout: test.layout, KeyTemplate: test.template}).Fit(r.columns)
		if err == nil {
			_, err = schema.Check(r.vectors(), 0)
		}
		wantError(t, err, test.want)
	}
}

func TestPlanSurvivesJSON(t *testing.T) {
	plan := Plan{RateLimit: 5, GuardMemory: true, Manifest: Manifest{
		Table: byID("t"), Expires: time.Unix(5, 0).UTC(), Contents: resultOf("id Long; p Decimal; m Map[Date, Seq[Map[Int, Byte]]]").contents(),
	}}
	text, err := json.Marshal(plan)
	must(t, err)
	var got Plan
	must(t, json.Unmarshal(text, &got))
	wantEqual(t, got, plan)
}

func TestEncodingAllocatesNothing(t *testing.T) {
	r := resultOf("id Long; s String; d Double; at Timestamp; m Map[Date, Seq[Int]]", []any{1, "x", 0.1, 5, map[int][]int{1: {2}}})
	vectors := r.vectors()
	for _, layout := range []Layout{Hash, JSON} {
		schema, err := (&Table{Name: "t", Key: []string{"id"}, Layout: layout}).Fit(r.columns)
		must(t, err)
		var b batch
		wantEqual(t, testing.AllocsPerRun(10, func() {
			b.reset()
			must(t, b.add(schema, vectors, 0))
		}), 0)
	}
}
