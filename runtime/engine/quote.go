package engine

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Ident quotes name as an SQL identifier.
func Ident(name string) string { return sqltext.Quote(name) }

// String quotes text as an SQL string.
func String(text string) string {
	quoted := "'" + strings.ReplaceAll(text, "'", "''") + "'"
	if strings.Contains(text, "\x00") { // SQL text ends at a zero byte.
		return "(" + strings.ReplaceAll(quoted, "\x00", "' || system.main.chr(0) || '") + ")"
	}
	return quoted
}

// Subquery returns the one statement of query, without a final semicolon or
// comment, so that it can stand between parentheses.
func Subquery(query string) (string, error) {
	statements := sqltext.Split(query)
	if len(statements) != 1 {
		return "", fmt.Errorf("expected one SQL statement, found %d", len(statements))
	}
	if _, balanced := sqltext.Depth(sqltext.Scan(statements[0])); !balanced {
		return "", errors.New("the SQL has a bracket or a quote without its partner")
	}
	return statements[0], nil
}

// Tables returns, in lower case, a name for each place where query may read a
// table or a view.
func Tables(query string) []string { return sqltext.Tables(sqltext.Scan(query)) }

// Inline replaces the parameters of query with their values as literals, so
// that it can be part of a larger statement.
func Inline(query string, params ...Param) (string, error) {
	var out strings.Builder
	done := 0
	for _, t := range sqltext.Scan(query) {
		if t.Kind != sqltext.Param {
			continue
		}
		value, err := paramValue(params, t.Text[1:])
		if err != nil {
			return "", err
		}
		literal, err := Literal(value)
		if err != nil {
			return "", fmt.Errorf("parameter %s: %w", t.Text, err)
		}
		out.WriteString(query[done:t.Start] + "(" + literal + ")")
		done = t.End()
	}
	return out.String() + query[done:], nil
}

// Literal spells v as an SQL constant. It takes what a [Param] takes, and
// slices of those.
func Literal(v any) (string, error) {
	switch v := v.(type) {
	case nil:
		return "NULL", nil
	case []byte:
		var escaped strings.Builder
		for _, b := range v {
			fmt.Fprintf(&escaped, `\x%02X`, b)
		}
		return cast(escaped.String(), "BLOB"), nil
	case time.Time:
		return Literal(udf.Timestamp(v.UnixMicro()))
	case udf.Timestamp:
		return fmt.Sprintf("system.main.make_timestamptz(%d::BIGINT)", int64(v)), nil
	case udf.Date:
		return fmt.Sprintf("(DATE '1970-01-01' + %d)", int32(v)), nil
	default:
		return reflectedLiteral(reflect.ValueOf(v))
	}
}

var sqlNumbers = map[reflect.Kind]string{
	reflect.Int8: "TINYINT", reflect.Int16: "SMALLINT", reflect.Int32: "INTEGER", reflect.Int64: "BIGINT",
	reflect.Uint8: "UTINYINT", reflect.Uint16: "USMALLINT", reflect.Uint32: "UINTEGER", reflect.Uint64: "UBIGINT",
	reflect.Uint: "UBIGINT", reflect.Float32: "FLOAT", reflect.Float64: "DOUBLE",
}

func reflectedLiteral(v reflect.Value) (string, error) {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		if !utf8.ValidString(v.String()) {
			return "", fmt.Errorf("%q is not valid UTF-8", v.String())
		}
		return String(v.String()), nil
	case kind == reflect.Bool:
		return strconv.FormatBool(v.Bool()), nil
	case kind == reflect.Int:
		return "(" + strconv.FormatInt(v.Int(), 10) + ")", nil
	case v.CanInt():
		return cast(strconv.FormatInt(v.Int(), 10), sqlNumbers[kind]), nil
	case v.CanUint() && kind != reflect.Uintptr:
		return cast(strconv.FormatUint(v.Uint(), 10), sqlNumbers[kind]), nil
	case v.CanFloat():
		return cast(string(appendFloat(nil, v.Float(), v.Type().Bits())), sqlNumbers[kind]), nil
	case kind == reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			var err error
			if items[i], err = Literal(v.Index(i).Interface()); err != nil {
				return "", err
			}
		}
		return "[" + strings.Join(items, ", ") + "]", nil
	default:
		return "", fmt.Errorf("a Go %s has no SQL form", v.Type())
	}
}

func cast(text, sqlType string) string { return "CAST('" + text + "' AS " + sqlType + ")" }
