package udf_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
	"unsafe"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// unary registers fn with the kernel that a registrar would build.
func unary[A, R any](t testing.TB, a *udf.Codec[A], r *udf.Codec[R], fn func(A) (R, error), options ...udf.Option) *udf.Func {
	t.Helper()
	var registry udf.Registry
	registry.SetTimeZone(udf.MustLoadZone("America/Sao_Paulo"))
	kernel := func(b *udf.Batch) {
		in, out := a.Copy(b, 0), r.Writer(b)
		for _, row := range b.Rows() {
			b.Row = row
			if result, err := fn(in.At(row)); err != nil {
				b.Fail(err)
			} else {
				out.Set(row, result)
			}
		}
	}
	err := registry.Add(udf.Func{Name: "f", Position: "udfs.json:7", Params: []udf.Param{a.Param()}, Result: r.Type(), Kernel: kernel}, options...)
	if err != nil {
		t.Fatal(err)
	}
	return registry.List()[0]
}

func identity[T any](x T) (T, error) { return x, nil }

// batchOf returns a batch whose one argument has the rows of a JSON array.
func batchOf(t testing.TB, f *udf.Func, rows string) *udf.Batch {
	t.Helper()
	list, err := value.Parse(udf.Type{Kind: udf.KindSeq, Elem: &f.Params[0].Type}, []byte(rows), time.UTC)
	if err != nil {
		t.Fatal(err)
	}
	return &udf.Batch{Len: len(list.Items), Args: []udf.Vector{value.Vector(f.Params[0].Type, list.Items)}}
}

// outcome runs f, and returns its rows as JSON or else its error.
func outcome(f *udf.Func, b *udf.Batch) string {
	if err := f.Run(b); err != nil {
		return err.Error()
	}
	var list value.Value
	for i := range b.Len {
		list.Items = append(list.Items, value.At(&b.Out, i))
	}
	return string(list.JSON(udf.Type{Kind: udf.KindSeq, Elem: &f.Result}))
}

func TestRun(t *testing.T) {
	divide := func(x int32) (int32, error) { return 12 / x, nil }
	positive := func(x int32) (int32, error) {
		if x < 0 {
			return 0, errors.New("negative\x00\x1b\xff")
		}
		return x, nil
	}
	dereference := func(s udf.Null[string]) (string, error) {
		if s.V == "" {
			return "", jvm.ErrNullPointer
		}
		return s.V, nil
	}
	sum := func(xs []int32) (total int32, _ error) {
		for _, x := range xs {
			total += x
		}
		return total, nil
	}
	pairs := udf.MapAs(udf.NullOf(udf.Int), udf.Int, nil, func(keys []udf.Null[int32], _ *udf.Arena) ([]udf.Null[int32], []int32) {
		return keys, make([]int32, len(keys))
	})
	nullInts := udf.SeqOf(udf.NullOf(udf.Int))
	for _, c := range []struct {
		name          string
		f             *udf.Func
		rows, want    string
		calls, nulled int
	}{
		{"no rows", unary(t, udf.Int, udf.Int, divide), `[]`, `[]`, 0, 0},
		{"NULL skips the call", unary(t, udf.Int, udf.Int, divide), `[3,null,4]`, `[4,null,3]`, 2, 0},
		{
			"panic", unary(t, udf.Int, udf.Int, divide), `[3,0,4]`,
			`udf "f" (udfs.json:7) failed for arg1 = 0: panic: runtime error: integer divide by zero (at run_test.go:`, 2, 0,
		},
		{"panic to NULL", unary(t, udf.Int, udf.Int, divide, udf.NullOnError()), `[0,3,0,null,4,0]`, `[null,4,null,null,3,null]`, 5, 3},
		{"error", unary(t, udf.Int, udf.Int, positive), `[1,-2,3]`, `udf "f" (udfs.json:7) failed for arg1 = -2: negative\x00\x1b` + "\uFFFD", 2, 0},
		{"error to NULL", unary(t, udf.Int, udf.Int, positive, udf.NullOnError()), `[1,-2,3]`, `[1,null,3]`, 3, 1},
		{"null pointer on NULL", unary(t, udf.NullOf(udf.String), udf.String, dereference), `["a",null]`, `["a",null]`, 2, 0},
		{
			"null pointer on a value", unary(t, udf.NullOf(udf.String), udf.String, dereference), `[null,""]`,
			`udf "f" (udfs.json:7) failed for arg1 = "": java.lang.NullPointerException`, 2, 0,
		},
		{
			"NULL element", unary(t, udf.SeqOf(udf.Int), udf.Int, sum), `[[1],[2,null]]`,
			`udf "f" (udfs.json:7) failed for arg1 = [2, NULL]: a collection holds NULL`, 1, 0,
		},
		{"NULL element to NULL", unary(t, udf.SeqOf(udf.Int), udf.Int, sum, udf.NullOnError()), `[[null],[1,2],[]]`, `[null,3,0]`, 2, 1},
		{"NULL key", unary(t, nullInts, pairs, identity), `[[1,null]]`, `udf "f" (udfs.json:7) failed for arg1 = [1, NULL]: a Map key is NULL`, 1, 0},
		{"NULL key to NULL", unary(t, nullInts, pairs, identity, udf.NullOnError()), `[[1],[2,null],[3,4]]`, `[[[1,0]],null,[[3,0],[4,0]]]`, 3, 1},
		{"sorted keys", unary(t, udf.CodecOf[map[string]int](), udf.CodecOf[map[string]int](), identity), `[{"c":1,"a":2,"b":3}]`, `[[["a",2],["b",3],["c",1]]]`, 1, 0},
		{"overflow", unary(t, udf.IntAsLong, udf.IntAsInt, identity), `[2147483648]`, `udf "f" (udfs.json:7) failed for arg1 = 2147483648: 2147483648 does not fit in an Int`, 1, 0},
		{"day in the zone", unary(t, udf.TimeAsTimestamp, udf.TimeAsDate, identity), `["2020-01-01T01:00:00Z"]`, `["2019-12-31"]`, 1, 0},
		{"day without a midnight", unary(t, udf.TimeAsDate, udf.TimeAsTimestamp, identity), `["2017-10-15"]`, `["2017-10-15T03:00:00.000000Z"]`, 1, 0},
		{
			"bad UTF-8", unary(t, udf.String, udf.SeqOf(udf.String), func(s string) ([]string, error) { return []string{s[:1], "a\xed\xa0\xbdb", s}, nil }),
			`["é"]`, "[[\"\uFFFD\",\"a?b\",\"é\"]]", 1, 0,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := batchOf(t, c.f, c.rows)
			for range 2 { // The second run has the buffers of the first.
				if got := outcome(c.f, b); !strings.HasPrefix(got, c.want) || b.Calls != c.calls || b.Nulled != c.nulled {
					t.Errorf("got  %s, %d calls, %d nulled\nwant %s, %d calls, %d nulled", got, b.Calls, b.Nulled, c.want, c.calls, c.nulled)
				}
			}
		})
	}
}

func TestErrorKeepsItsCauseAndCutsArguments(t *testing.T) {
	cause := errors.New("no")
	f := unary(t, udf.SeqOf(udf.String), udf.Int, func([]string) (int32, error) { panic(cause) })
	long := `"` + strings.Repeat("é", 5000) + `"`
	err := f.Run(batchOf(t, f, "[["+strings.Repeat(long+",", 99)+long+"]]"))
	if !errors.Is(err, cause) || len(err.Error()) > 5000 || !strings.Contains(err.Error(), "... 90 more") {
		t.Errorf("got %v", err)
	}
}

func randomValue(random *rand.Rand, t udf.Type) value.Value {
	if random.IntN(5) == 0 {
		return value.Null
	}
	var v value.Value
	switch t.Kind {
	case udf.KindString:
		v.Text = strings.Repeat("é", random.IntN(20))
	case udf.KindSeq, udf.KindMap:
		for i := range random.IntN(4) * random.IntN(4) {
			v.Items = append(v.Items, randomValue(random, *t.Elem))
			if t.Key != nil {
				v.Keys = append(v.Keys, value.Value{Text: fmt.Sprint(i)})
			}
		}
	default:
		v.Int = random.Int64N(1000)
	}
	return v
}

func TestNestedValuesRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	deep := udf.NullOf(udf.SeqOf(udf.PointerTo(udf.MapOf(udf.String, udf.NullOf(udf.ArrayOf(udf.NullOf(udf.String)))))))
	lists := udf.NullOf(udf.SeqOf(udf.NullOf(udf.SeqOf(udf.PointerTo(udf.IntAsLong)))))
	for _, f := range []*udf.Func{unary(t, deep, deep, identity), unary(t, lists, lists, identity)} {
		var b udf.Batch
		for range 40 {
			rows := make([]value.Value, random.IntN(200))
			for i := range rows {
				rows[i] = randomValue(random, f.Result)
			}
			b.Len, b.Args = len(rows), []udf.Vector{value.Vector(f.Result, rows)}
			if err := f.Run(&b); err != nil {
				t.Fatal(err)
			}
			for i, want := range rows {
				if got := value.At(&b.Out, i); !value.Equal(got, want, 0) {
					t.Fatalf("row %d: got %s, want %s", i, got.JSON(f.Result), want.JSON(f.Result))
				}
			}
		}
	}
}

func TestGoFunctionsMayKeepAndChangeArguments(t *testing.T) {
	var kept [][]udf.Null[string]
	f := unary(t, udf.CodecOf[[]udf.Null[string]](), udf.Int, func(words []udf.Null[string]) (int32, error) {
		kept = append(kept, append(words, udf.Some("tail")))
		return 0, nil
	})
	memory := []byte("first")
	b := batchOf(t, f, `[["",null],[""]]`)
	b.Args[0].Elems.Strings[0], b.Args[0].Elems.Strings[2] = unsafe.String(&memory[0], 5), unsafe.String(&memory[0], 2)
	outcome(f, b)
	copy(memory, "later")
	outcome(f, b)
	want := "[[first NULL tail] [fi tail]]"
	if got := fmt.Sprint(kept[:2]); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestViewsAllocateNothing(t *testing.T) {
	codec := udf.NullOf(udf.SeqOf(udf.NullOf(udf.String)))
	f := unary(t, codec, codec, identity, udf.WithKernel(func(b *udf.Batch) {
		in, out := codec.View(b, 0), codec.Writer(b)
		for _, row := range b.Rows() {
			b.Row = row
			out.Set(row, in.At(row))
		}
	}))
	b := batchOf(t, f, "["+strings.Repeat(`["a",null,"b"],null,`, 1000)+"[]]")
	if allocs := testing.AllocsPerRun(20, func() { _ = f.Run(b) }); allocs != 0 {
		t.Errorf("%v allocations a batch", allocs)
	}
}

func TestNativeKernelSeesOnlyRowsWithoutNull(t *testing.T) {
	var seen []int32
	f := unary(t, udf.Int, udf.NullOf(udf.Int), nil, udf.WithKernel(func(b *udf.Batch) {
		result := udf.NullOf(udf.Int)
		in, out := udf.Int.Gather(b, 0), result.NewColumn(b)
		seen = in
		out[0] = udf.Some(in[1])
		result.Scatter(b, out)
	}))
	if got := outcome(f, batchOf(t, f, `[null,1,null,2]`)); got != `[null,2,null,null]` || !slices.Equal(seen, []int32{1, 2}) {
		t.Errorf("got %s after seeing %v", got, seen)
	}
}

func TestRegistry(t *testing.T) {
	kernel := func(*udf.Batch) {}
	r, err := udf.NewRegistry(func(r *udf.Registry) {
		line := udf.Cursor{File: "udfs.json"}
		_ = r.Add(udf.Func{Name: "b", Kernel: kernel}, line.Down(2))
		_ = r.Add(udf.Func{Name: "Zed", Kernel: kernel}, line.Down(3), udf.Deterministic(), udf.AsNondeterministic())
		_ = r.Add(udf.Func{Name: "zED", Kernel: kernel})
		_ = r.Add(udf.Func{Name: "v", Kernel: kernel}, udf.Variadic())
		r.SetTimeZone(time.UTC)
		r.SetTimeZone(udf.MustLoadZone("Europe/Paris"))
	})
	for _, want := range []string{`"zED": "Zed" at udfs.json:5 has that name`, "not a slice", "UTC and Europe/Paris"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q lacks %q", err, want)
		}
	}
	if f, ok := r.Lookup("ZED"); !ok || f.Deterministic || !slices.Equal(r.List()[1:], []*udf.Func{f}) {
		t.Errorf("got %v in %v", f, r.List())
	}
}
