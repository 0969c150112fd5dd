package files

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Format is a file format.
type Format string

// The formats. JSON is read as an array or as lines, and written as lines.
const (
	Parquet Format = "parquet"
	CSV     Format = "csv"
	JSON    Format = "json"
)

// formats holds each format's names, which are also its extensions.
var formats = map[string]Format{
	"parquet": Parquet, "parq": Parquet, "pq": Parquet,
	"csv": CSV, "tsv": CSV,
	"json": JSON, "jsonl": JSON, "ndjson": JSON,
}

// ParseFormat returns the format with the given name, in any letter case.
func ParseFormat(name string) (Format, error) {
	format, ok := formats[strings.ToLower(name)]
	if !ok {
		return "", fmt.Errorf("unknown format %q: use parquet, csv or json", name)
	}
	return format, nil
}

// The codecs of text files, as DuckDB names them, by extension.
var textCodecs = map[string]string{"gz": "gzip", "zst": "zstd"}

// extensions splits "a.CSV.gz" into "csv" and "gzip". The codec of a plain file is "none".
func extensions(path string) (extension, codec string) {
	name := strings.ToLower(filepath.Base(path))
	extension = strings.TrimPrefix(filepath.Ext(name), ".")
	codec, compressed := textCodecs[extension]
	if !compressed {
		return extension, "none"
	}
	return strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(name, "."+extension)), "."), codec
}

// formatOf returns the format that a path's extension names, or "".
func formatOf(path string) Format {
	extension, _ := extensions(path)
	return formats[extension]
}
