package files

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/engine"
)

// nullPartition is Hive's folder name for NULL.
const nullPartition = "__HIVE_DEFAULT_PARTITION__"

// partition is a column whose values are in folder names: ds=2024-01-01.
type partition struct {
	column
	key      string // the name as folders, and so DuckDB, spell it
	scanType string // that DuckDB reads the folder's value as
}

// findPartitions returns the partitions of the files, outermost first.
func (r *reader) findPartitions() ([]partition, error) {
	firstKeys, _ := splitPartitions(r.files[0].rel)
	profiles := mapSlice(firstKeys, func(key string) *profile { return r.newProfile(unescapeFolder(key), asInteger|asDate) })
	for _, f := range r.files {
		keys, values := splitPartitions(f.rel)
		if !slices.Equal(keys, firstKeys) {
			return nil, fmt.Errorf("%s and %s are not partitioned by the same columns", r.files[0].rel, f.rel)
		}
		for i, value := range values {
			if value != nullPartition {
				profiles[i].observe(unescapeFolder(value))
			}
		}
	}
	partitions := make([]partition, len(firstKeys))
	for i, text := range profiles {
		if text.stated == "" && len(text.missing) > 0 {
			text.fits = 0 // A folder named NA is not the folder of NULLs.
		}
		key := firstKeys[i]
		name, scanned := unescapeFolder(key), engine.Ident(key)
		value, sqlType, err := text.convert(scanned, ".", true)
		if err != nil {
			return nil, fmt.Errorf("partition %q: %w", name, err)
		}
		// DuckDB prunes best by a column that it has typed itself.
		if value == cast(scanned, sqlType) {
			partitions[i] = partition{column{name: name, value: scanned}, key, sqlType}
		} else {
			partitions[i] = partition{column{name: name, value: value}, key, "VARCHAR"}
		}
	}
	return partitions, nil
}

// hiveOptions has DuckDB read the partitions, and open only the files that a filter on them leaves.
func hiveOptions(partitions []partition) string {
	if len(partitions) == 0 {
		return "hive_partitioning = false"
	}
	types := mapSlice(partitions, func(p partition) string { return engine.String(p.key) + ": " + engine.String(p.scanType) })
	return "hive_partitioning = true, hive_types = {" + strings.Join(types, ", ") + "}"
}

// hideOuterFolders reaches the files through a link if a folder above the source
// is named like a partition, whose value DuckDB would put in place of a column's.
func (r *reader) hideOuterFolders() error {
	root := r.files[0].root()
	if len(r.partitions) == 0 || !strings.Contains(root, "=") {
		return nil
	}
	link := filepath.Join(r.session.TempDir(), "source-"+rand.Text())
	r.files = mapSlice(r.files, func(f file) file { return file{filepath.Join(link, f.rel), f.rel, f.info} })
	return os.Symlink(root, link)
}

func (r *reader) isPartition(name string) bool {
	return slices.ContainsFunc(r.partitions, func(p partition) bool { return strings.EqualFold(p.name, name) || p.key == name })
}

// splitPartitions returns the keys and values, still escaped, in the folders of a file's path.
func splitPartitions(rel string) (keys, values []string) {
	folders := strings.Split(rel, "/")
	for _, folder := range folders[:len(folders)-1] {
		if key, value, ok := strings.Cut(folder, "="); ok && key != "" {
			keys, values = append(keys, key), append(values, value)
		}
	}
	return keys, values
}

func unescapeFolder(name string) string {
	if unescaped, err := url.PathUnescape(name); err == nil {
		return unescaped
	}
	return name
}

// escapeFolder escapes a key or a value as Hive does. Spark unescapes one
// character at a time, so text outside ASCII has to stay as it is.
func escapeFolder(text string) string {
	var escaped strings.Builder
	for _, b := range []byte(text) {
		if b < ' ' || b < utf8.RuneSelf && strings.ContainsRune("\"#%'*/:=?\\\x7f{[]^", rune(b)) {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}
