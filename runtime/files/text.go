package files

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// textFile is a CSV or JSON file, decompressed and as UTF-8.
type textFile struct {
	io.Reader
	// recoded says that the text differs from the file's bytes, so DuckDB needs a copy.
	recoded bool
	closers []io.Closer
}

func (r *reader) openText(f file) (*textFile, error) {
	charset, err := htmlindex.Get(cmp.Or(r.source.Encoding, "utf-8"))
	if err != nil {
		return nil, fmt.Errorf(`unknown encoding %q: use a name such as "windows-1252" or "shift_jis"`, r.source.Encoding)
	}
	opened, err := os.Open(f.path)
	if err != nil {
		return nil, err
	}
	text := &textFile{closers: []io.Closer{opened}}
	plain, err := decompress(opened)
	if err != nil {
		text.Close()
		return nil, fmt.Errorf("%s: %w", f.rel, err)
	}
	text.closers = append(text.closers, plain)
	buffered := bufio.NewReader(plain)
	// Every byte order mark starts this high. A read error comes again at the next read.
	first, _ := buffered.Peek(1)
	text.recoded = charset != unicode.UTF8 || len(first) > 0 && first[0] >= 0xef
	if charset == unicode.UTF8 {
		charset = encoding.Nop // its decoder would hide invalid bytes
	}
	text.Reader = transform.NewReader(buffered, unicode.BOMOverride(charset.NewDecoder()))
	return text, nil
}

func (t *textFile) Close() {
	for _, closer := range t.closers {
		closer.Close()
	}
}

func decompress(f *os.File) (io.ReadCloser, error) {
	switch _, codec := extensions(f.Name()); codec {
	case "gzip":
		return gzip.NewReader(f)
	case "zstd":
		decoder, err := zstd.NewReader(f, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	default:
		return io.NopCloser(f), nil
	}
}

// rewrite makes a private copy of a file's text, through a filter, and returns
// its path. The copy lies in the same partitions, and goes with the session.
func (r *reader) rewrite(ctx context.Context, f file, filter func(io.Writer, io.Reader) error) (string, error) {
	text, err := r.openText(f)
	if err != nil {
		return "", err
	}
	defer text.Close()
	root, err := os.MkdirTemp(r.session.TempDir(), "copy")
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, f.rel+".txt")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	copied, err := os.Create(path)
	if err != nil {
		return "", err
	}
	if err := errors.Join(filter(copied, contextReader{ctx, text}), copied.Close()); err != nil {
		return "", r.inFile(f, err)
	}
	return path, nil
}

// inFile names the file in an error, unless the source is that one file.
func (r *reader) inFile(f file, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file is truncated")
	}
	if filepath.Base(r.source.Path) == f.rel {
		return err
	}
	return fmt.Errorf("%s: %w", f.rel, err)
}

// contextReader stops reading when its context is cancelled.
type contextReader struct {
	ctx context.Context
	io.Reader
}

func (c contextReader) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.Reader.Read(p)
}
