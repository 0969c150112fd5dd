package files

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// linkTree adds the files below old to the staged folder, as hard links where
// it can. An append is then an overwrite, and as atomic.
func linkTree(old, staged string) error {
	return filepath.WalkDir(old, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		linked := filepath.Join(staged, path[len(old):])
		if entry.IsDir() {
			info, err := entry.Info()
			if err != nil {
				return err
			}
			defer syncFolder(filepath.Dir(linked))
			return os.MkdirAll(linked, info.Mode().Perm()|0o700)
		}
		if err := os.Link(path, linked); err == nil || errors.Is(err, fs.ErrExist) {
			return nil
		}
		return concatenate(linked, path, nil)
	})
}

// prependFile puts the destination's rows before those of the staged file.
func (w *writer) prependFile(ctx context.Context) error {
	added := w.stage.path("added")
	if err := os.Rename(w.staged, added); err != nil {
		return err
	}
	if w.Format != Parquet {
		return w.prependText(added)
	}
	query, fields, err := w.merge(ctx, w.Path, added)
	if err != nil {
		return err
	}
	enc, err := newEncoder(w.destination, fields)
	if err != nil {
		return err
	}
	_, err = w.session.Exec(ctx, enc.copyStatement(query, w.staged))
	return err
}

func (w *writer) prependText(added string) error {
	oldLine, err := firstLine(w.Path)
	if err != nil {
		return err
	}
	rows, err := os.Open(added)
	if err != nil {
		return err
	}
	defer rows.Close()
	rest := bufio.NewReader(rows)
	switch {
	case w.Format == JSON && strings.HasPrefix(oldLine, "["):
		return errors.New("it is a JSON array, so lines cannot be appended to it")
	case w.Format == CSV && oldLine != "":
		if header := readLine(rest); header != oldLine {
			return fmt.Errorf("its header is %q, so rows of %q cannot be appended to it", oldLine, header)
		}
	}
	return concatenate(w.staged, w.Path, rest)
}

func firstLine(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return strings.TrimPrefix(readLine(bufio.NewReader(f)), "\ufeff"), nil
}

func readLine(r *bufio.Reader) string {
	line, _ := r.ReadString('\n') // A last line may have no end.
	return strings.TrimSpace(line)
}

// concatenate writes a copy of the file at first, and after it any more lines.
func concatenate(path, first string, more io.Reader) error {
	in, err := os.Open(first)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	defer out.Close()
	size, err := io.Copy(out, in)
	if err != nil {
		return err
	}
	if more != nil {
		last := []byte{'\n'}
		if _, err := in.ReadAt(last, size-1); err == nil && last[0] != '\n' {
			more = io.MultiReader(bytes.NewReader([]byte{'\n'}), more)
		}
		if _, err := io.Copy(out, more); err != nil {
			return err
		}
	}
	return out.Sync()
}
