package files

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// stagePrefix starts the name of a stage. The dot hides it from readers, Spark included.
const stagePrefix = ".udfgen-stage-"

// stage is a folder beside a destination, and so on its file system, where
// output is assembled. Its writer holds a lock on it, which tells it from the
// debris of a writer that was killed.
type stage struct {
	folder *os.File
}

func newStage(ctx context.Context, parent string) (*stage, error) {
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return nil, err
	}
	// The parent's lock keeps another writer from taking a new stage for debris.
	unlock, err := lock(ctx, parent)
	if err != nil {
		return nil, err
	}
	defer unlock()
	removeDebris(parent)
	path, err := os.MkdirTemp(parent, stagePrefix)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", parent, cause(err))
	}
	folder, err := os.Open(path)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	_ = tryLock(folder) // Where there are no locks, no stage is taken for debris.
	return &stage{folder}, nil
}

func (s *stage) path(name string) string { return filepath.Join(s.folder.Name(), name) }

// remove deletes what is left: a failed write, or the data that a write replaced.
func (s *stage) remove() {
	s.folder.Close()
	os.RemoveAll(s.folder.Name())
}

// removeDebris removes the stages that nobody holds. What it cannot remove harms no write.
func removeDebris(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), stagePrefix) {
			continue
		}
		if folder, err := os.Open(filepath.Join(parent, entry.Name())); err == nil {
			if tryLock(folder) == nil {
				os.RemoveAll(folder.Name())
			}
			folder.Close()
		}
	}
}

var errLocked = errors.New("locked by another writer")

// lock waits for a folder's lock, on a file system that has locks.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	folder, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	for errors.Is(tryLock(folder), errLocked) {
		select {
		case <-ctx.Done():
			folder.Close()
			return nil, ctx.Err()
		case <-time.After(5 * time.Millisecond):
		}
	}
	return func() { folder.Close() }, nil
}

// exchange swaps what is at two paths: in one step where the system can, and
// otherwise with a moment in which only a hidden name holds the old data.
func exchange(staged, path string) error {
	if swap(staged, path) == nil {
		return nil
	}
	// It is outside the stage, so that it is never taken for debris.
	aside := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".previous-"+rand.Text())
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	if err := os.Rename(staged, path); err != nil {
		return errors.Join(err, os.Rename(aside, path))
	}
	_ = os.Rename(aside, staged) // The write has succeeded either way.
	return nil
}
