package files

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// file is a data file of a source.
type file struct {
	path string // absolute
	rel  string // below the source's root, with slashes; it holds the partitions
	info fs.FileInfo
}

func (f file) root() string {
	return filepath.Clean(strings.TrimSuffix(f.path, filepath.FromSlash(f.rel)))
}

// same reports whether f and g are one file, unchanged between the two listings.
func (f file) same(g file) bool {
	return f.path == g.path && os.SameFile(f.info, g.info) &&
		f.info.Size() == g.info.Size() && f.info.ModTime().Equal(g.info.ModTime())
}

// list returns the visible files of a file, folder or glob, sorted by path.
func list(ctx context.Context, path string) ([]file, error) {
	if err := checkLocal(path); err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(absolute)
	switch {
	case err == nil && info.IsDir():
		return appendFiles(ctx, nil, absolute, "")
	case err == nil:
		return appendFiles(ctx, nil, filepath.Dir(absolute), filepath.Base(absolute))
	case errors.Is(err, fs.ErrNotExist) && strings.ContainsAny(path, "*?[{"):
		return listGlob(ctx, absolute)
	default:
		return nil, cause(err)
	}
}

func listGlob(ctx context.Context, pattern string) ([]file, error) {
	// The root is the deepest folder that exists as written, even if its name holds a bracket.
	root := pattern
	for !exists(root) && root != filepath.Dir(root) {
		root = filepath.Dir(root)
	}
	pattern = strings.TrimPrefix(filepath.ToSlash(pattern[len(root):]), "/")
	matches, err := doublestar.Glob(os.DirFS(root), pattern, doublestar.WithFailOnIOErrors())
	if err != nil {
		return nil, err
	}
	var found []file
	for _, match := range matches {
		if slices.ContainsFunc(strings.Split(match, "/"), hidden) {
			continue
		}
		if found, err = appendFiles(ctx, found, root, match); err != nil {
			return nil, err
		}
	}
	if len(found) == 0 {
		return nil, errors.New("no file matches the pattern")
	}
	// A pattern with ** matches a folder and the files in it.
	slices.SortFunc(found, func(f, g file) int { return strings.Compare(f.path, g.path) })
	return slices.CompactFunc(found, func(f, g file) bool { return f.path == g.path }), nil
}

// appendFiles appends the file at rel, or the visible files below it.
func appendFiles(ctx context.Context, found []file, root, rel string) ([]file, error) {
	path := filepath.Join(root, rel)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return append(found, file{path, filepath.ToSlash(rel), info}), ctx.Err()
	case !info.IsDir():
		return nil, fmt.Errorf("%s is a pipe or a device: save its data to a file first", path)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if hidden(entry.Name()) {
			continue
		}
		if found, err = appendFiles(ctx, found, root, filepath.Join(rel, entry.Name())); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// hidden is Spark's rule for names that hold no data: _SUCCESS, _temporary, .part-0.crc.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_") && !strings.Contains(name, "=")
}

// dataFiles settles the format, and leaves out what lies beside the data, such as a README.md.
func dataFiles(all []file, format Format) ([]file, Format, error) {
	if len(all) == 0 {
		return nil, "", errors.New("the folder holds no data files")
	}
	var err error
	if format == "" {
		format, err = inferFormat(all)
	} else {
		format, err = ParseFormat(string(format))
	}
	if err != nil {
		return nil, "", err
	}
	if !slices.ContainsFunc(all, func(f file) bool { return formatOf(f.path) == format }) {
		return all, format, nil
	}
	return slices.DeleteFunc(slices.Clone(all), func(f file) bool {
		// Hive's own files have no extension.
		extension, _ := extensions(f.path)
		return extension != "" && formats[extension] != format
	}), format, nil
}

func inferFormat(all []file) (Format, error) {
	var first string
	for _, f := range all {
		switch format := formatOf(f.path); {
		case format == "":
		case first == "":
			first = f.rel
		case format != formatOf(first):
			return "", fmt.Errorf("%s and %s have different formats: state the format to read", first, f.rel)
		}
	}
	switch extension, _ := extensions(all[0].path); {
	case first != "":
		return formatOf(first), nil
	case isWholeParquet(all[0]):
		return Parquet, nil
	case extension == "txt":
		return CSV, nil
	default:
		return "", fmt.Errorf("the name %s does not tell its format: state the format as parquet, csv or json", all[0].rel)
	}
}

func checkLocal(path string) error {
	if path == "" {
		return errors.New("the path is empty")
	}
	if scheme, _, ok := strings.Cut(path, "://"); ok && !strings.Contains(scheme, "/") {
		return errors.New("only local paths are supported: mount or copy the files")
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// cause drops the operation and the path from an error whose caller names the path.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
