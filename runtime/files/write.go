package files

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// Write runs a query into a target, and returns the number of rows. The output
// appears whole or not at all, so the query may read what it overwrites. With
// the default mode, the error for a path that holds data is [fs.ErrExist].
func Write(ctx context.Context, session *engine.Session, query string, target Target, params ...engine.Param) (int64, error) {
	d, err := target.resolve()
	if err != nil {
		return 0, target.wrap(err)
	}
	if query, err = engine.Subquery(query); err != nil {
		return 0, err
	}
	fields, err := session.Schema(ctx, query, params...)
	if err != nil {
		return 0, err
	}
	enc, err := newEncoder(d, fields)
	if err != nil {
		return 0, target.wrap(err)
	}
	stage, err := newStage(ctx, filepath.Dir(d.Path))
	if err != nil {
		return 0, target.wrap(err)
	}
	defer stage.remove()

	w := writer{session: session, destination: d, encoder: enc, stage: stage, staged: stage.path("new")}
	rows, err := w.fill(ctx, query, params)
	if err != nil {
		// Any other error is the query's, and has nothing to do with the target.
		if _, own := errors.AsType[*fs.PathError](err); own || strings.Contains(err.Error(), w.staged) {
			err = target.wrap(errors.New(strings.ReplaceAll(err.Error(), w.staged, target.Path)))
		}
		return 0, withoutSQL(err)
	}
	if target.Accept != nil {
		if err := target.Accept(rows); err != nil {
			return 0, err
		}
	}
	if err := w.commit(ctx); err != nil {
		return 0, target.wrap(err)
	}
	return rows, nil
}

// writer is one write: it fills a staged file or folder, and then puts it in the destination's place.
type writer struct {
	*destination
	session *engine.Session
	encoder encoder
	stage   *stage
	staged  string
}

func (w *writer) fill(ctx context.Context, query string, params []engine.Param) (int64, error) {
	copyTo := func(path string) (int64, error) {
		stopFlushing := flushAhead(path)
		rows, err := w.session.Exec(ctx, w.encoder.copyStatement(query, path), params...)
		return rows, cmp.Or(err, stopFlushing())
	}
	if !w.folder {
		return copyTo(w.staged)
	}
	if err := os.Mkdir(w.staged, 0o777); err != nil {
		return 0, err
	}
	parts := w.stage.path("new.parts")
	rows, err := copyTo(parts)
	if err != nil {
		return 0, err
	}
	if err := w.nameParts(parts); err != nil {
		return 0, err
	}
	return rows, os.WriteFile(filepath.Join(w.staged, "_SUCCESS"), nil, 0o666)
}

// nameParts moves what DuckDB wrote, one file or a tree of partitions, into the
// staged folder under the names that Spark would give it.
func (w *writer) nameParts(parts string) error {
	id, n := strings.ToLower(rand.Text()), 0
	return filepath.WalkDir(parts, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		folder := w.staged
		keys, values := splitPartitions(filepath.ToSlash(path[len(parts):]))
		for i, key := range keys {
			value := unescapeFolder(values[i])
			if value == "" {
				value = nullPartition // Spark cannot read a folder without a value.
			}
			folder = filepath.Join(folder, escapeFolder(unescapeFolder(key))+"="+escapeFolder(value))
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		name := fmt.Sprintf("part-%05d-%s%s", n, id, w.encoder.extension)
		n++
		return os.Rename(path, filepath.Join(folder, name))
	})
}

// commit makes the staged data durable and then visible, in one step.
func (w *writer) commit(ctx context.Context) error {
	parent := filepath.Dir(w.Path)
	// Without the lock, one of two appends would be lost.
	unlock, err := lock(ctx, parent)
	if err != nil {
		return err
	}
	defer unlock()
	old, err := w.existing()
	if err != nil {
		return err
	}
	appending := old != nil && w.Mode == Append
	switch {
	case appending && !w.folder:
		err = w.prependFile(ctx)
	case appending && w.Format == Parquet:
		err = w.checkPartsMerge(ctx)
	}
	if err != nil {
		return err
	}
	if err := syncTree(w.staged); err != nil {
		return err
	}
	if appending && w.folder {
		if err := linkTree(w.Path, w.staged); err != nil {
			return err
		}
	}
	if old != nil && old.IsDir() == w.folder {
		if err := os.Chmod(w.staged, old.Mode()); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if old != nil && w.folder {
		err = exchange(w.staged, w.Path)
	} else {
		err = os.Rename(w.staged, w.Path)
	}
	if err != nil {
		return err
	}
	syncFolder(parent)
	return nil
}
