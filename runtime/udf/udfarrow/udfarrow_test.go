package udfarrow_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	_ "time/tzdata"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/udfarrow"
)

func identity[T any](c *udf.Codec[T], options ...udf.Option) *udf.Func {
	var r udf.Registry
	r.SetTimeZone(udf.MustLoadZone("America/New_York"))
	_ = r.Add(udf.Func{Name: "same", Params: []udf.Param{c.Param()}, Result: c.Type(), Kernel: func(b *udf.Batch) {
		in, out := c.View(b, 0), c.Writer(b)
		for _, row := range b.Rows() {
			b.Row = row
			out.Set(row, in.At(row))
		}
	}}, options...)
	return r.List()[0]
}

func fromJSON(t *testing.T, typ arrow.DataType, rows string) arrow.Array {
	t.Helper()
	arr, _, err := array.FromJSON(memory.DefaultAllocator, typ, strings.NewReader(rows))
	if err != nil {
		t.Fatal(err)
	}
	return arr
}

// apply returns the result as JSON, or else the error.
func apply(t *testing.T, f *udf.Func, rows int, args ...arrow.Array) string {
	t.Helper()
	mem := memory.NewCheckedAllocator(memory.DefaultAllocator)
	defer mem.AssertSize(t, 0)
	out, err := udfarrow.NewCaller(f, mem).Apply(rows, args...)
	if err != nil {
		return err.Error()
	}
	defer out.Release()
	text, err := json.Marshal(out)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryTypeSurvivesAnySlice(t *testing.T) {
	for rows, f := range map[string]*udf.Func{
		`"a",null,""`:            identity(udf.String),
		`true,null,false`:        identity(udf.Boolean),
		`-128,null,1`:            identity(udf.Byte),
		`-300,null,2`:            identity(udf.Short),
		`70000,null,3`:           identity(udf.NullOf(udf.Int)),
		`5000000000,4,5`:         identity(udf.Long),
		`1.5,null,2`:             identity(udf.Float),
		`0.1,null,2`:             identity(udf.Double),
		`"2020-02-29",null,null`: identity(udf.Day),
		`null,"2020-02-29T01:02:03.000004Z",null`:                      identity(udf.Instant),
		`[[1,2],null,[]],null,[[null]]`:                                identity(udf.SeqOf(udf.NullOf(udf.SeqOf(udf.NullOf(udf.Int))))),
		`[{"key":"a","value":["x"]},{"key":"b","value":null}],null,[]`: identity(udf.MapOf(udf.String, udf.NullOf(udf.SeqOf(udf.String)))),
	} {
		whole := fromJSON(t, udfarrow.DataType(f.Result), "["+strings.Repeat(rows+",", 1500)+rows+"]")
		for _, bounds := range [][2]int64{{0, 4503}, {1, 4200}, {67, 131}, {4502, 4503}, {9, 9}} {
			in := array.NewSlice(whole, bounds[0], bounds[1])
			out, err := udfarrow.Apply(f, in.Len(), in)
			if err != nil || !array.Equal(in, out) {
				t.Errorf("%s, rows %v: the result differs; error %v", f.Result, bounds, err)
			}
		}
	}
}

func TestConversions(t *testing.T) {
	types := arrow.PrimitiveTypes
	for _, c := range []struct {
		f          *udf.Func
		from       arrow.DataType
		rows, want string
	}{
		{identity(udf.Int), types.Int64, `[7,null]`, `[7,null]`},
		{identity(udf.Int), types.Int64, `[2147483648]`, `udf "same": parameter arg1: the int64 2147483648 is out of range or inexact as Int; cast it if it may change`},
		{identity(udf.Byte), types.Uint8, `[200]`, `udf "same": parameter arg1: the uint8 200 is out of range or inexact as Byte; cast it if it may change`},
		{identity(udf.Int), arrow.FixedWidthTypes.Boolean, `[]`, `udf "same": parameter arg1: an array of bool cannot be read as Int`},
		{identity(udf.Int), types.Date32, `["2020-01-01"]`, `udf "same": parameter arg1: an array of date32 cannot be read as Int`},
		{identity(udf.Double), types.Int32, `[3]`, `[3]`},
		{identity(udf.Float), types.Float64, `[1e300]`, `udf "same": parameter arg1: the float64 1e+300 is out of range or inexact as Float; cast it if it may change`},
		{identity(udf.Double), &arrow.Decimal128Type{Precision: 5, Scale: 2}, `["1.15","-0.07"]`, `[1.15,-0.07]`},
		{identity(udf.Double), &arrow.Decimal128Type{Precision: 38, Scale: 25}, `["-1.15"]`, `[-1.15]`},
		{identity(udf.Long), &arrow.Decimal128Type{Precision: 5, Scale: -2}, `["1200"]`, `[1200]`},
		{identity(udf.String), arrow.BinaryTypes.LargeString, `["a",null]`, `["a",null]`},
		{identity(udf.String), arrow.BinaryTypes.StringView, `["a","longer than twelve bytes"]`, `["a","longer than twelve bytes"]`},
		{identity(udf.String), &arrow.DictionaryType{IndexType: types.Int8, ValueType: arrow.BinaryTypes.String}, `["a",null,"b","a"]`, `["a",null,"b","a"]`},
		{identity(udf.CodecOf[map[string]int]()), arrow.Null, `[null,null]`, `[null,null]`},
		{identity(udf.Day), types.Date64, `["1969-12-31"]`, `["1969-12-31"]`},
		{identity(udf.Instant), arrow.FixedWidthTypes.Timestamp_ns, `["1969-12-31T23:59:59.000001000Z"]`, `["1969-12-31T23:59:59.000001Z"]`},
		{
			identity(udf.Instant), &arrow.TimestampType{Unit: arrow.Second},
			`["2021-03-14 02:30:00","2021-03-14 12:00:00","2021-11-07 01:30:00"]`,
			`["2021-03-14T07:30:00Z","2021-03-14T16:00:00Z","2021-11-07T05:30:00Z"]`,
		},
		{identity(udf.SeqOf(udf.Int)), arrow.LargeListOf(types.Int64), `[[1],null,[2,3]]`, `[[1],null,[2,3]]`},
		{identity(udf.SeqOf(udf.Float)), arrow.FixedSizeListOf(2, types.Float32), `[[1,2],null,[3,4]]`, `[[1,2],null,[3,4]]`},
		{identity(udf.SeqOf(udf.Int)), arrow.ListOf(arrow.Null), `[[]]`, `[[]]`},
	} {
		in := fromJSON(t, c.from, c.rows)
		shifted := array.NewSlice(fromJSON(t, c.from, strings.Replace(strings.Replace(c.rows, "[", "[null,", 1), ",]", "]", 1)), 1, int64(1+in.Len()))
		for _, in := range []arrow.Array{in, shifted} {
			if got := apply(t, c.f, in.Len(), in); got != c.want {
				t.Errorf("%s %s:\ngot  %s\nwant %s", c.from, c.rows, got, c.want)
			}
		}
	}
}

func TestArguments(t *testing.T) {
	variadic := identity(udf.SeqOf(udf.NullOf(udf.Int)), udf.Variadic())
	a, b := fromJSON(t, arrow.PrimitiveTypes.Int32, `[1,2]`), fromJSON(t, arrow.PrimitiveTypes.Int64, `[null,4]`)
	for want, got := range map[string]string{
		`[[],[]]`:          apply(t, variadic, 2),
		`[[1],[2]]`:        apply(t, variadic, 2, a),
		`[[1,null],[2,4]]`: apply(t, variadic, 2, a, b),
		`[[5,6],null]`:     apply(t, variadic, 2, fromJSON(t, arrow.ListOf(a.DataType()), `[[5,6],null]`)),
		`[[]]`:             apply(t, identity(udf.SeqOf(udf.SeqOf(udf.Int)), udf.Variadic()), 1, fromJSON(t, arrow.ListOf(arrow.Null), `[[]]`)),
		`udf "same": array 1 does not have 3 rows`:         apply(t, variadic, 3, a),
		`udf same(arg1: Int): Int cannot take 2 arguments`: apply(t, identity(udf.Int), 2, a, b),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMapKeysAreUnique(t *testing.T) {
	f, mapType := identity(udf.MapOf(udf.Double, udf.Int)), arrow.MapOf(arrow.PrimitiveTypes.Float64, arrow.PrimitiveTypes.Int32)
	for _, size := range []int{2, 8, 9, 500} {
		var entries strings.Builder
		for key := range size - 1 {
			fmt.Fprintf(&entries, `{"key":%d,"value":0},`, key)
		}
		sound := "[" + entries.String() + `{"key":-1,"value":0}]`
		if _, err := udfarrow.Apply(f, 3, fromJSON(t, mapType, "["+sound+",null,"+sound+"]")); err != nil {
			t.Errorf("%d keys: %v", size, err)
		}
		got := apply(t, f, 2, fromJSON(t, mapType, "["+sound+",["+entries.String()+`{"key":0,"value":5}]]`))
		if want := `udf "same": parameter arg1: a map has the key 0 twice; its keys must be unique`; got != want {
			t.Errorf("%d keys: got %s", size, got)
		}
	}
}

func TestANilUDFIsAnError(t *testing.T) {
	if _, err := udfarrow.Apply(nil, 0); err == nil || !strings.Contains(err.Error(), "the UDF is nil") {
		t.Errorf("got %v", err)
	}
}

func TestReadBatches(t *testing.T) {
	column := fromJSON(t, arrow.PrimitiveTypes.Int64, "["+strings.Repeat("1,", 4999)+"7]")
	var total int32
	err := udfarrow.ReadBatches([]udf.Type{udf.Int.Type()}, []arrow.Array{column}, func(vectors []udf.Vector) error {
		for _, x := range vectors[0].Ints {
			total += x
		}
		return nil
	})
	if err != nil || total != 5006 {
		t.Errorf("got %d, %v", total, err)
	}
}

// copyCounter counts the bytes that growing buffers move.
type copyCounter struct {
	memory.Allocator
	moved int
}

func (c *copyCounter) Reallocate(size int, b []byte) []byte {
	c.moved += len(b)
	return c.Allocator.Reallocate(size, b)
}

func TestLongStringResultsGrowByDoubling(t *testing.T) {
	const rows, text = 200_000, "twenty bytes of text"
	texts := array.NewStringBuilder(memory.DefaultAllocator)
	for range rows {
		texts.Append(text)
	}
	counter := &copyCounter{Allocator: memory.DefaultAllocator}
	if _, err := udfarrow.NewCaller(identity(udf.String), counter).Apply(rows, texts.NewArray()); err != nil {
		t.Fatal(err)
	}
	if size := rows * len(text); counter.moved > 5*size {
		t.Errorf("%d bytes were moved for a result of %d", counter.moved, size)
	}
}
