package files

import (
	"fmt"
	"regexp"
	"strings"
)

// sqlTypes maps the lower-case type names of configs, Spark and DuckDB to DuckDB's.
var sqlTypes = map[string]string{
	"string": "VARCHAR", "varchar": "VARCHAR", "text": "VARCHAR",
	"boolean": "BOOLEAN", "bool": "BOOLEAN",
	"byte": "TINYINT", "tinyint": "TINYINT",
	"short": "SMALLINT", "smallint": "SMALLINT",
	"int": "INTEGER", "integer": "INTEGER",
	"long": "BIGINT", "bigint": "BIGINT",
	"float": "FLOAT", "real": "FLOAT", "double": "DOUBLE",
	"date": "DATE", "timestamp": "TIMESTAMP", "timestamptz": "TIMESTAMPTZ",
	"time": "TIME", "uuid": "UUID", "json": "JSON",
}

var (
	decimalType = regexp.MustCompile(`^(?:decimal|numeric)(\(\d+(?:,\d+)?\))$`)
	listType    = regexp.MustCompile(`^(?:seq|array|list)\[(.+)\]$|^(.+)\[\]$`)
	mapType     = regexp.MustCompile(`^map\[(\w+),(.+)\]$`)
)

// sqlType translates a stated type. No text of the user's reaches SQL through it.
func sqlType(spelling string) (string, error) {
	const maxLength = 200
	if len(spelling) <= maxLength {
		if translated, ok := translateType(strings.ToLower(strings.ReplaceAll(spelling, " ", ""))); ok {
			return translated, nil
		}
	}
	return "", fmt.Errorf("unknown type %.200q: use String, Boolean, Byte, Short, Int, Long, Float, Double, Decimal(p,s), Date, Timestamp, Seq[T] or Map[K, V]", spelling)
}

func translateType(name string) (string, bool) {
	if match := decimalType.FindStringSubmatch(name); match != nil {
		return "DECIMAL" + match[1], true
	}
	if match := listType.FindStringSubmatch(name); match != nil {
		element, ok := translateType(match[1] + match[2])
		return element + "[]", ok
	}
	if match := mapType.FindStringSubmatch(name); match != nil {
		key, keyOK := translateType(match[1])
		value, ok := translateType(match[2])
		return "MAP(" + key + ", " + value + ")", keyOK && ok
	}
	translated, ok := sqlTypes[name]
	return translated, ok
}

// readingsOf returns the ways in which text can spell a value of a SQL type.
// It has none for a type that is left to DuckDB's cast.
func readingsOf(sqlType string) readings {
	switch name, _, _ := strings.Cut(sqlType, "("); {
	case strings.HasSuffix(sqlType, "[]"):
		return 0
	case strings.HasSuffix(name, "INT"), name == "INTEGER":
		return asWhole
	case name == "FLOAT", name == "DOUBLE", name == "DECIMAL":
		return asReal
	case name == "DATE", strings.HasPrefix(name, "TIMESTAMP"):
		return asDate
	default:
		return 0
	}
}
