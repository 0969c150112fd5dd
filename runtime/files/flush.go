package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// syncTree flushes a file, or a folder and all below it. A full disk may show only now.
func syncTree(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			syncFolder(path)
			return nil
		}
		return syncFile(path)
	})
}

func syncFile(path string) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// flushAhead flushes a file while it is written, so that the disk works while
// the query does and little is left for the commit. The system reports a failed
// flush only once, so stop returns it.
func flushAhead(path string) (stop func() error) {
	const step = 16 << 20
	stopping, result := make(chan struct{}), make(chan error)
	go func() {
		var flushed int64
		var failure error
		for ticks := time.Tick(20 * time.Millisecond); ; {
			select {
			case <-stopping:
				result <- failure
				return
			case <-ticks:
			}
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() >= flushed+step {
				flushed, failure = info.Size(), cmp.Or(failure, syncFile(path))
			}
		}
	}()
	return func() error {
		close(stopping)
		return <-result
	}
}

// syncFolder flushes a folder's entries. Some systems cannot, and need not.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
