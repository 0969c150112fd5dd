package store

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
	"github.com/udfgen/udfgen/runtime/udf"
)

// result is a table of Go values: nil for NULL, slices for a Seq, maps for a Map.
type result struct {
	columns []Column
	rows    [][]any
}

// resultOf takes its columns as "id Long; tags Seq[String]".
func resultOf(columns string, rows ...[]any) result {
	r := result{rows: rows}
	for spec := range strings.SplitSeq(columns, "; ") {
		name, typeName, _ := strings.Cut(spec, " ")
		t, ok := parseType(strings.ReplaceAll(typeName, decimalName, "String"))
		if !ok {
			panic(spec)
		}
		r.columns = append(r.columns, Column{Name: name, Type: t, Decimal: typeName == decimalName})
	}
	return r
}

// numbered returns entities 0 to n-1, each holding mark.
func numbered(n int, mark string) result {
	r := resultOf("id Long; mark String")
	for id := range int64(n) {
		r.rows = append(r.rows, []any{id, mark})
	}
	return r
}

type marked struct{ Mark string }

func (r result) contents() Contents { return Contents{Columns: r.columns, Rows: int64(len(r.rows))} }

func (r result) vectors() []udf.Vector {
	vectors := make([]udf.Vector, len(r.columns))
	for i, c := range r.columns {
		vectors[i] = *newVector(c.Type)
		for _, row := range r.rows {
			push(&vectors[i], row[i])
		}
	}
	return vectors
}

func newVector(t udf.Type) *udf.Vector {
	v := &udf.Vector{Type: t}
	if t.Key != nil {
		v.Keys = newVector(*t.Key)
	}
	if t.Elem != nil {
		v.Elems = newVector(*t.Elem)
	}
	return v
}

func push(v *udf.Vector, value any) {
	if v.Len%64 == 0 {
		v.Valid = append(v.Valid, 0)
	}
	if value != nil {
		v.Valid[v.Len/64] |= 1 << (v.Len % 64)
	}
	v.Len++
	if !isCollection(v.Type) {
		data := reflect.ValueOf(v).Elem().FieldByName(v.Type.Kind.String() + "s")
		item := reflect.Zero(data.Type().Elem())
		if value != nil {
			item = reflect.ValueOf(value).Convert(item.Type())
		}
		data.Set(reflect.Append(data, item))
		return
	}
	start := v.Elems.Len
	if value != nil {
		for key, elem := range reflect.ValueOf(value).Seq2() {
			if v.Keys != nil {
				push(v.Keys, key.Interface())
			}
			push(v.Elems, elem.Interface())
		}
	}
	v.Spans = append(v.Spans, udf.Span{Offset: uint64(start), Len: uint64(v.Elems.Len - start)})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("got the error %v, want one with %q", err, part)
	}
}

func wantEqual[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func connect(t testing.TB, server *redistest.Server) *Client {
	t.Helper()
	c, err := Connect(t.Context(), Server{URL: server.URL})
	must(t, err)
	t.Cleanup(c.Close)
	return c
}

func byID(name string) Table { return Table{Name: name, Key: []string{"id"}, Layout: Hash} }

// start begins a run and opens its version.
func start(t testing.TB, c *Client, table Table, r result) (*Publication, *Plan) {
	t.Helper()
	p, err := c.Begin(t.Context(), table)
	must(t, err)
	plan, err := p.Start(t.Context(), r.contents())
	must(t, err)
	return p, plan
}

func write(t testing.TB, c *Client, plan *Plan, r result) (int64, error) {
	w, err := c.NewWriter(t.Context(), plan)
	if err != nil {
		return 0, err
	}
	_ = w.Write(r.vectors()) // Close reports it too
	return w.Close()
}

func tryPublish(t testing.TB, c *Client, table Table, r result) (*Manifest, error) {
	t.Helper()
	p, plan := start(t, c, table, r)
	defer func() { must(t, p.Close(t.Context())) }()
	written, err := write(t, c, plan, r)
	if err != nil {
		return nil, err
	}
	return p.Commit(t.Context(), written)
}

func publish(t testing.TB, c *Client, table Table, r result) *Manifest {
	t.Helper()
	manifest, err := tryPublish(t, c, table, r)
	must(t, err)
	return manifest
}

// wantJSON checks an entity; "" means that it is absent.
func wantJSON(t testing.TB, c *Client, name string, key Key, want string) {
	t.Helper()
	got, err := c.GetJSON(t.Context(), name, key)
	must(t, err)
	wantEqual(t, string(got), want)
}

// startDoomed is start for a run that dies: its lease has 50 ms left, and is never renewed.
func startDoomed(t testing.TB, server *redistest.Server, table Table, r result) (*Publication, *Plan) {
	t.Helper()
	c := connect(t, server)
	c.lease = time.Hour // so that no renewal is on its way
	p, plan := start(t, c, table, r)
	p.stopRenewing()
	_, err := p.step(t.Context(), "renew", "50")
	must(t, err)
	return p, plan
}
