package files

import (
	"context"
	"slices"
	"sync"

	"github.com/udfgen/udfgen/runtime/engine"
)

// Table is a source that follows its files. It is safe for concurrent use.
type Table struct {
	session *engine.Session
	source  Source

	mu       sync.Mutex
	files    []file // that relation was made from
	relation string
}

// NewTable returns a table over a source. It reads nothing yet.
func NewTable(session *engine.Session, source Source) *Table {
	return &Table{session: session, source: source}
}

// Relation returns a parenthesised query over the files as they are now. It
// lists them at every call, and inspects them only when one has changed.
func (t *Table) Relation(ctx context.Context) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.refresh(ctx); err != nil {
		return "", t.source.wrap(err)
	}
	return t.relation, nil
}

func (t *Table) refresh(ctx context.Context) error {
	files, err := list(ctx, t.source.Path)
	if err != nil {
		return err
	}
	if t.relation != "" && slices.EqualFunc(files, t.files, file.same) {
		return nil
	}
	r, err := newReader(t.session, t.source, files)
	if err != nil {
		return err
	}
	relation, err := r.relation(ctx)
	if err != nil {
		return err
	}
	t.files, t.relation = files, relation
	return nil
}
