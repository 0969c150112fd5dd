package engine

import (
	"context"
	"time"

	duck "github.com/duckdb/duckdb-go-bindings"
)

const (
	// A cancelled task has this long to stop before it is left behind.
	stopGrace        = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
	// DuckDB forgets an interrupt when a statement starts, so it is repeated.
	interruptInterval = 5 * time.Millisecond
)

// task is work on a connection. It has a goroutine of its own, so that a caller
// who cancels gets control back even from a UDF that never returns.
type task struct {
	ctx    context.Context //nolint:containedctx // It spans the calls that read one result.
	cancel context.CancelCauseFunc
	done   chan struct{}
	err    error // set before done is closed
}

func (s *Session) start(ctx context.Context, work func(ctx context.Context, c *connection) error) (*task, error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	if s.closing {
		return nil, ErrClosed
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	t := &task{done: make(chan struct{})}
	t.ctx, t.cancel = context.WithCancelCause(ctx)
	s.running.Go(func() {
		defer close(t.done)
		defer context.AfterFunc(s.closed, func() { t.cancel(ErrClosed) })()
		t.err = s.withConnection(func(c *connection) error {
			defer s.watch(t.ctx, c.handle)()
			return work(t.ctx, c)
		})
	})
	return t, nil
}

// run does work on a connection and waits for it.
func (s *Session) run(ctx context.Context, work func(ctx context.Context, c *connection) error) error {
	t, err := s.start(ctx, work)
	if err != nil {
		return err
	}
	return t.wait()
}

// wait returns the outcome of the task, and releases it.
func (t *task) wait() error {
	defer t.cancel(nil)
	select {
	case <-t.done:
	case <-t.ctx.Done():
		if !awaitBriefly(t.done) {
			return t.cancelled()
		}
	}
	if t.err != nil && t.ctx.Err() != nil {
		return t.cancelled()
	}
	return t.err
}

func (t *task) cancelled() error {
	if cause := context.Cause(t.ctx); cause == ErrClosed { //nolint:errorlint // Close passes this very value.
		return cause
	}
	return t.ctx.Err()
}

func awaitBriefly(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(stopGrace):
		return false
	}
}

// watch reports progress, and interrupts the connection once ctx ends.
func (s *Session) watch(ctx context.Context, conn duck.Connection) (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()
		for ended := ctx.Done(); ; {
			select {
			case <-stopping:
				return
			case <-ended:
				ended = nil
				ticker.Reset(interruptInterval)
			case <-ticker.C:
			}
			if ended == nil && ctx.Err() != nil {
				duck.Interrupt(conn)
			} else if s.progress != nil {
				progress := duck.QueryProgress(conn)
				percent, _, _ := duck.QueryProgressTypeMembers(&progress)
				s.progress(min(percent/100, 1))
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
