package store

import (
	"database/sql"
	"errors"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
	"github.com/udfgen/udfgen/runtime/udf"
)

func TestAbsentIsNotNull(t *testing.T) {
	c := connect(t, redistest.Start(t))
	type features struct {
		TopSite udf.Null[string]
		Count   *int `store:"visits"`
		Price   sql.NullFloat64
		Seen    *time.Time
		Tags    []udf.Null[string]
		Later   int `store:",optional"`
		Local   int `store:"-"`
	}
	reader := NewReader[features](c, "t")
	if _, _, err := reader.Get(t.Context(), 1); !errors.Is(err, ErrNotPublished) {
		t.Fatalf("before the first run: %v", err)
	}
	for _, layout := range []Layout{Hash, JSON} {
		publish(t, c, Table{Name: "t", Key: []string{"id"}, Layout: layout}, resultOf("id Long; top_site String; visits Long; price Decimal; seen Date; tags Seq[String]",
			[]any{1, "", 0, "1.50", 1, []any{"a", nil}}, []any{2, nil, nil, nil, nil, nil}))
		got, err := reader.GetMany(t.Context(), []Key{{1}, {2}, {3}})
		must(t, err)
		wantEqual(t, got, []udf.Null[features]{
			udf.Some(features{
				TopSite: udf.Some(""), Count: new(0), Price: sql.NullFloat64{Float64: 1.5, Valid: true},
				Seen: new(udf.Date(1).Time()), Tags: []udf.Null[string]{udf.Some("a"), {}},
			}),
			udf.Some(features{}),
			{},
		})
	}
	got, err := reader.GetMany(t.Context(), nil)
	must(t, err)
	wantEqual(t, len(got), 0)
}

func getError[T any](t *testing.T, c *Client, id int) error {
	_, _, err := NewReader[T](c, "t").Get(t.Context(), id)
	return err
}

func TestStructsThatDoNotFit(t *testing.T) {
	server := redistest.Start(t)
	c := connect(t, server)
	publish(t, c, byID("t"), resultOf("id Long; visits Long", []any{1, 300}, []any{2, nil}))
	wantError(t, getError[struct{ Visits int }](t, c, 2), "field Visits: the value is NULL")
	wantError(t, getError[struct{ Visits int8 }](t, c, 1), "out of range")
	wantError(t, getError[struct{ Visits bool }](t, c, 1), `bool cannot hold the feature "visits" of type Long`)
	wantError(t, getError[struct{ Vists *int }](t, c, 1), `did you mean "visits"?`)
	wantError(t, getError[struct{ ID int }](t, c, 1), `field ID: "ID" is a key, and keys are not features`)
	wantError(t, getError[int](t, c, 1), "not a struct")

	server.Do("HSET", "udfgen:{t}:meta", "manifest", `{"format": 2}`)
	wantError(t, getError[marked](t, c, 1), "stored in format 2")
	_, err := c.Begin(t.Context(), byID("t"))
	wantError(t, err, "stored in format 2")
}
