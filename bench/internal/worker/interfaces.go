package worker

import (
	"context"
	"strings"

	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/udfgen/udfgen/bench/internal/workload"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/frame"
	"github.com/udfgen/udfgen/runtime/udf/udfarrow"
)

// The interfaces other than SQL all compute max(normalize_email(email)).

func (e engines) function(ctx context.Context, request workload.Request) (timed, error) {
	emails, err := e.emails(ctx, request)
	return func() (string, error) {
		var greatest string
		for i := range emails.Len() {
			greatest = max(greatest, e.normalizeEmail(emails.Value(i)))
		}
		return greatest, nil
	}, err
}

func (e engines) arrow(ctx context.Context, request workload.Request) (timed, error) {
	const batch = 1 << 16
	emails, err := e.emails(ctx, request)
	f, _ := e.session.Registry().Lookup("normalize_email")
	caller := udfarrow.NewCaller(f, memory.DefaultAllocator)
	return func() (string, error) {
		var greatest string
		for from := 0; from < emails.Len(); from += batch {
			slice := array.NewSlice(emails, int64(from), int64(min(from+batch, emails.Len())))
			result, err := caller.Apply(slice.Len(), slice)
			if err != nil {
				return "", err
			}
			for i, values := 0, result.(*array.String); i < values.Len(); i++ {
				greatest = max(greatest, values.Value(i))
			}
			greatest = strings.Clone(greatest)
			result.Release()
		}
		return greatest, nil
	}, err
}

func (e engines) dataFrame(ctx context.Context, request workload.Request) (timed, error) {
	df := e.frames.Read(request.Input).Agg(frame.Max(frame.CallUDF("normalize_email", frame.Col("email"))))
	return func() (string, error) {
		values, err := frame.Collect[string](ctx, df)
		return strings.Join(values, ""), err
	}, nil
}

// emails loads the column into memory.
func (e engines) emails(ctx context.Context, request workload.Request) (*array.String, error) {
	if _, err := e.session.Exec(ctx, createTable(request)); err != nil {
		return nil, err
	}
	emails := array.NewStringBuilder(memory.DefaultAllocator)
	err := e.each(ctx, "SELECT email FROM t", func(c *engine.Column) {
		for _, email := range c.Strings { // AppendValues would copy the whole column each time.
			emails.Append(email)
		}
	})
	return emails.NewStringArray(), err
}
