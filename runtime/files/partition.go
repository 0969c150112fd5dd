package files

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/engine"
)

// nullPartition is Hive's folder name for NULL.
const nullPartition = "__HIVE_DEFAULT_PARTITION__"

// partition is a column whose values are in folder names: ds=2024-01-01.
type partition struct {
	name    string
	escaped string   // the name as folders spell it
	values  []string // a file each, unescaped
}

// partitionsOf returns the partitions of files, outermost first.
func partitionsOf(files []file) ([]partition, error) {
	var partitions []partition
	firstKeys, _ := splitPartitions(files[0].rel)
	for _, key := range firstKeys {
		partitions = append(partitions, partition{name: unescapeFolder(key), escaped: key})
	}
	for _, f := range files {
		keys, values := splitPartitions(f.rel)
		if !slices.EqualFunc(keys, firstKeys, strings.EqualFold) {
			return nil, fmt.Errorf("%s and %s are not partitioned by the same columns", files[0].rel, f.rel)
		}
		for i, value := range values {
			partitions[i].values = append(partitions[i].values, unescapeFolder(value))
		}
	}
	return partitions, nil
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

// column computes the partition from each row's file name. DuckDB evaluates a
// filter on such a column against its list of files, and opens only those that pass.
func (p partition) column(text *profile) column {
	for _, value := range p.values {
		if value != nullPartition {
			text.observe(value)
		}
	}
	if text.stated == "" && len(text.missing) > 0 {
		// A folder named NA is not the folder of NULLs.
		text.fits = 0
	}
	pattern := `(?s).*[/\\](?i:` + regexp.QuoteMeta(p.escaped) + `)=([^/\\]*)[/\\]`
	folder := "url_decode(regexp_extract(" + fileColumn + ", " + engine.String(pattern) + ", 1))"
	return column{name: p.name, value: "nullif(" + folder + ", '" + nullPartition + "')", text: text}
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
