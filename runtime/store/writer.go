package store

import (
	"context"
	"strconv"
	"sync"
	"time"

	"github.com/redis/rueidis"

	"github.com/udfgen/udfgen/runtime/udf"
)

const (
	// A batch is small enough that other clients wait little behind it.
	batchEntities = 500
	batchBytes    = 256 << 10
	// Each batch waits a round trip for admission, and batches tend to finish
	// together. With fewer of them under way the server falls idle.
	batchCount = 6
	// Under a rate limit, a second's worth goes out in this many batches.
	batchesPerSecond = 20
)

// Writer writes rows into the version of a [Plan]. A plan may have any number
// of writers, in any processes. Writing the same row again changes nothing, so
// a task may be retried or run twice at once; a writer that outlives its run
// stops with [ErrFenced]. A Writer is for one goroutine.
type Writer struct {
	client   *Client
	plan     *Plan
	schema   *Schema
	perBatch int

	// Writes run under the caller's context. rueidis still sends a command whose
	// context has ended, so it could land after the clean-up of a failed run.
	caller  context.Context
	ctx     context.Context // ends with the first error
	fail    context.CancelCauseFunc
	filling *batch
	free    chan *batch
	sending sync.WaitGroup
	rows    int64
}

// NewWriter returns a writer that works until ctx ends. It must be closed.
func (c *Client) NewWriter(ctx context.Context, plan *Plan) (*Writer, error) {
	schema, err := plan.Manifest.schema()
	if err != nil {
		return nil, err
	}
	w := &Writer{client: c, plan: plan, schema: schema, perBatch: batchEntities, filling: new(batch), free: make(chan *batch, batchCount)}
	if plan.RateLimit > 0 {
		w.perBatch = min(max(plan.RateLimit/batchesPerSecond, 1), batchEntities)
	}
	for range batchCount - 1 {
		w.free <- new(batch)
	}
	w.caller = ctx
	w.ctx, w.fail = context.WithCancelCause(ctx)
	return w, nil
}

// Write takes one vector for each of the plan's columns, in order, and keeps
// no reference to them. It may report the failure of an earlier call.
func (w *Writer) Write(columns []udf.Vector) error {
	if err := w.schema.checkShape(columns); err != nil {
		w.fail(err)
	}
	if err := context.Cause(w.ctx); err != nil {
		return err
	}
	for row := range columns[0].Len {
		if err := w.filling.add(w.schema, columns, row); err != nil {
			w.fail(err)
			return err
		}
		if len(w.filling.entities) >= w.perBatch || w.filling.size() >= batchBytes {
			if err := w.flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Close waits until the server has acknowledged every row, and returns how many.
func (w *Writer) Close() (rows int64, err error) {
	defer w.fail(nil)
	if w.ctx.Err() == nil && len(w.filling.entities) > 0 {
		w.dispatch()
	}
	w.sending.Wait()
	if err := context.Cause(w.ctx); err != nil {
		return 0, err
	}
	return w.rows, nil
}

// flush sends the batch being filled in the background, and waits for a free one.
func (w *Writer) flush() error {
	w.dispatch()
	select {
	case w.filling = <-w.free:
		w.filling.reset()
		return nil
	case <-w.ctx.Done():
		return context.Cause(w.ctx)
	}
}

func (w *Writer) dispatch() {
	b := w.filling
	w.rows += int64(len(b.entities))
	w.sending.Go(func() {
		if err := w.send(b); err != nil {
			// The connection may still be reading b, so it is not reused.
			w.fail(err)
			return
		}
		w.free <- b
	})
}

func (w *Writer) send(b *batch) error {
	if err := w.admit(b); err != nil {
		return err
	}
	manifest := &w.plan.Manifest
	if manifest.InPlace() {
		if err := w.client.record(w.caller, manifest, b.entities); err != nil {
			return err
		}
	}
	// Of the commands that create an entity, RPUSH alone cannot be repeated.
	if manifest.InPlace() || manifest.Layout == List {
		return w.client.replace(w.caller, manifest, b.entities)
	}
	return w.client.create(w.caller, manifest, b.entities)
}

// admit checks that the run is still on, and waits for the batch's turn. The
// rate limit is booked in Redis, so it holds across processes.
func (w *Writer) admit(b *batch) error {
	manifest, share := &w.plan.Manifest, 0.0
	if w.plan.RateLimit > 0 {
		share = 1000 * float64(len(b.entities)) / float64(w.plan.RateLimit)
	}
	reply, err := w.client.control(w.ctx, keyspaceOf(manifest.Name), "admit", manifest.Version, strconv.FormatFloat(share, 'f', 3, 64))
	if err != nil {
		return err
	}
	if wait, _ := strconv.Atoi(reply[0]); wait > 0 {
		if err := sleep(w.ctx, time.Duration(wait)*time.Millisecond); err != nil {
			return err
		}
	}
	if !w.plan.GuardMemory {
		return nil
	}
	// Redis spends up to about 64 bytes on a value beside its text.
	return w.client.checkRoom(w.ctx, batchCount*int64(2*len(b.text)+64*len(b.args)))
}

// create writes entities at keys that nobody reads yet.
func (c *Client) create(ctx context.Context, m *Manifest, entities []entity) error {
	build, expiry := c.redis.B(), m.expiry()
	commands := make([]rueidis.Completed, 0, 2*len(entities))
	for _, e := range entities {
		command := build.Arbitrary(e.args[0]).Keys(e.key).Args(e.args[1:]...)
		switch {
		case expiry == "":
			commands = append(commands, command.Build())
		case e.args[0] == "SET":
			commands = append(commands, command.Args("PXAT", expiry).Build())
		default:
			commands = append(commands, command.Build(), build.Arbitrary("PEXPIREAT").Keys(e.key).Args(expiry).Build())
		}
	}
	return c.firstError(c.redis.DoMulti(ctx, commands...))
}
