package executor

import (
	"cmp"
	"context"

	"github.com/apache/arrow-go/v18/arrow"

	"github.com/udfgen/udfgen/runtime/store"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/udfarrow"
)

// sampleKeys is how many keys of a batch a check reports.
const sampleKeys = 5

type storeRequest struct {
	// Server is nil if the rows are only to be checked.
	Server *store.Server
	Plan   store.Plan
}

// redisWriter keeps its connection from batch to batch.
type redisWriter struct {
	server store.Server
	client *store.Client
}

// store returns once the server has acknowledged the batch, so a task that
// ends has nothing in flight. A check returns a few keys.
func (r *redisWriter) store(request *storeRequest, in arrow.RecordBatch) (keys []string, err error) {
	manifest := &request.Plan.Manifest
	types := make([]udf.Type, len(manifest.Columns))
	for i, column := range manifest.Columns {
		types[i] = column.Type
	}
	if request.Server == nil {
		schema, err := manifest.Fit(manifest.Columns)
		if err != nil {
			return nil, err
		}
		err = udfarrow.ReadBatches(types, in.Columns(), func(columns []udf.Vector) error {
			more, err := schema.Check(columns, sampleKeys-len(keys))
			keys = append(keys, more...)
			return err
		})
		return keys, err
	}

	ctx := context.Background() // Spark cancels a task by ending its worker.
	if err := r.connect(ctx, *request.Server); err != nil {
		return nil, err
	}
	writer, err := r.client.NewWriter(ctx, &request.Plan)
	if err != nil {
		return nil, err
	}
	err = udfarrow.ReadBatches(types, in.Columns(), writer.Write)
	_, closeErr := writer.Close()
	return nil, cmp.Or(err, closeErr)
}

func (r *redisWriter) connect(ctx context.Context, server store.Server) (err error) {
	if r.client != nil && r.server == server {
		return nil
	}
	if r.client != nil {
		r.client.Close()
	}
	r.server = server
	r.client, err = store.Connect(ctx, server)
	return err
}
