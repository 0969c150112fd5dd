package files

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Mode says what a write does when its path holds data.
type Mode string

// The modes. The zero Mode is ErrorIfExists.
const (
	ErrorIfExists Mode = "error"
	Overwrite     Mode = "overwrite"
	Append        Mode = "append"
)

// ParseMode returns the mode with the given name, in any letter case.
func ParseMode(name string) (Mode, error) {
	switch mode := Mode(strings.ToLower(name)); mode {
	case "", "errorifexists", ErrorIfExists:
		return ErrorIfExists, nil
	case Overwrite, Append:
		return mode, nil
	default:
		return "", fmt.Errorf("unknown mode %q: use error, overwrite or append", name)
	}
}

// Target describes where a result is written. Only Path is required.
type Target struct {
	// Path is one file if it has a format's extension. It is a folder of part
	// files if it has none, ends in a slash, is a folder already, or is partitioned.
	Path string `json:"path"`
	// Format is taken from the extension when empty, and is Parquet without one.
	Format Format `json:"format,omitempty"`
	Mode   Mode   `json:"mode,omitempty"`
	// PartitionBy names the columns that become Hive partitions.
	PartitionBy []string `json:"partitionBy,omitempty"`
	// Compression is snappy (the default), zstd, gzip, lz4 or none for Parquet,
	// and none (the default), gzip or zstd for CSV and JSON.
	Compression string `json:"compression,omitempty"`
	// Accept, if set, is told the number of rows before they replace anything. Its error ends the write.
	Accept func(rows int64) error `json:"-"`
}

// Check reports whether a write could start: the options are valid, and the
// mode allows what is at the path.
func (t Target) Check() error {
	_, err := t.resolve()
	return t.wrap(err)
}

func (t Target) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", t.Path, withoutSQL(err))
}

// destination is a Target with every default settled, and an absolute path without links.
type destination struct {
	Target
	folder bool
	tabs   bool
}

func (t Target) resolve() (*destination, error) {
	if err := checkLocal(t.Path); err != nil {
		return nil, err
	}
	d := &destination{Target: t}
	var err error
	if d.Mode, err = ParseMode(string(t.Mode)); err != nil {
		return nil, err
	}
	if d.Path, err = filepath.Abs(t.Path); err != nil {
		return nil, err
	}
	extension, codec := extensions(d.Path)
	d.tabs = extension == "tsv" || strings.EqualFold(string(t.Format), "tsv")
	if resolved, err := filepath.EvalSymlinks(d.Path); err == nil {
		d.Path = resolved
	}
	info, err := os.Stat(d.Path)
	d.folder = err == nil && info.IsDir() || extension == "" || len(t.PartitionBy) > 0 || os.IsPathSeparator(t.Path[len(t.Path)-1])

	named := formats[extension]
	if t.Format == "" && named == "" && !d.folder {
		return nil, fmt.Errorf("the extension .%s is not a format: use .parquet, .csv or .jsonl, or state the format", extension)
	}
	if d.Format, err = ParseFormat(string(cmp.Or(t.Format, named, Parquet))); err != nil {
		return nil, err
	}
	if named != "" && named != d.Format {
		return nil, fmt.Errorf("the format is %s, but the extension is .%s", d.Format, extension)
	}
	if err := d.settleCompression(codec); err != nil {
		return nil, err
	}
	_, err = d.existing()
	return d, err
}

// settleCompression takes the codec that the path's extension names.
func (d *destination) settleCompression(named string) error {
	allowed := []string{"none", "gzip", "zstd"}
	switch {
	case d.Format == Parquet && named != "none":
		return errors.New("a Parquet file is compressed inside: drop the last extension, and state the compression")
	case d.Format == Parquet:
		allowed = []string{"snappy", "zstd", "gzip", "lz4", "none"}
	case !d.folder:
		// Readers tell the compression of text by the file's name.
		allowed = []string{named}
	}
	d.Compression = cmp.Or(strings.ToLower(d.Compression), allowed[0])
	if !slices.Contains(allowed, d.Compression) {
		return fmt.Errorf("the compression is %q, but this format and file name allow %s", d.Compression, strings.Join(allowed, ", "))
	}
	return nil
}

// existing describes what is at the path, or returns nil if nothing is. It is
// an error if the mode does not allow it.
func (d *destination) existing() (fs.FileInfo, error) {
	info, err := os.Stat(d.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, cause(err)
	case !info.IsDir() && !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device, not a file")
	case info.IsDir() && isEmptyFolder(d.Path):
		return info, nil
	case d.Mode == ErrorIfExists:
		return nil, existsError{}
	case d.Mode == Append && d.folder != info.IsDir():
		return nil, errors.New("it is one file, so a folder of parts cannot be appended to it")
	case d.Mode == Append && !d.folder && d.Format != Parquet && d.Compression != "none":
		return nil, errors.New("a compressed file cannot be appended to: write to a folder")
	case info.IsDir():
		return info, d.checkFolder()
	default:
		return info, nil
	}
}

type existsError struct{}

func (existsError) Error() string {
	return "it already exists: set the mode to overwrite or append"
}

func (existsError) Is(target error) bool { return target == fs.ErrExist }

func isEmptyFolder(path string) bool {
	entries, err := os.ReadDir(path)
	return err == nil && len(entries) == 0
}

// checkFolder refuses to replace a folder that is more than one table, such as
// a project's, and to append files that would make a table unreadable.
func (d *destination) checkFolder() error {
	var first string // the first data file
	return filepath.WalkDir(d.Path, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == d.Path {
			return err
		}
		name, rel := entry.Name(), filepath.ToSlash(path[len(d.Path)+1:])
		switch {
		case isBookkeeping(name) && entry.IsDir():
			return fs.SkipDir
		case isBookkeeping(name), entry.IsDir() && strings.Contains(name, "="):
			return nil
		case entry.IsDir() || formatOf(name) == "":
			return fmt.Errorf("the folder holds %s, which is not part of a table: choose another path", rel)
		case d.Mode == Append:
			return d.checkAppend(rel)
		case first == "":
			first = rel
		case formatOf(first) != formatOf(name):
			return fmt.Errorf("the folder holds both %s and %s, so it is not one table: choose another path", first, rel)
		}
		return nil
	})
}

// isBookkeeping reports whether a writer of tables, or a file manager, leaves such a name beside data.
func isBookkeeping(name string) bool {
	return strings.HasSuffix(name, ".crc") || slices.ContainsFunc([]string{
		"_SUCCESS", "_temporary", "_metadata", "_common_metadata", "_started_", "_committed_",
		".spark-staging-", ".DS_Store", stagePrefix,
	}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func (d *destination) checkAppend(rel string) error {
	if formatOf(rel) != d.Format {
		return fmt.Errorf("the folder holds %s, so %s cannot be appended to it", rel, d.Format)
	}
	keys, _ := splitPartitions(rel)
	if keys = mapSlice(keys, unescapeFolder); !slices.EqualFunc(keys, d.PartitionBy, strings.EqualFold) {
		return fmt.Errorf("the folder is partitioned by %q, so data partitioned by %q cannot be appended to it", keys, d.PartitionBy)
	}
	return nil
}
