package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Param is the value of $Name in a statement: nil, a bool, an integer, a float,
// a string, a []byte, a time.Time, a udf.Date or a udf.Timestamp.
type Param struct {
	Name  string
	Value any
}

func paramValue(params []Param, name string) (any, error) {
	at := slices.IndexFunc(params, func(p Param) bool { return strings.EqualFold(p.Name, name) })
	if at < 0 {
		return nil, fmt.Errorf("parameter $%s has no value", name)
	}
	return params[at].Value, nil
}

func bindParams(stmt duck.PreparedStatement, params []Param) error {
	for i := range duck.NParams(stmt) {
		name := duck.ParameterName(stmt, i+1)
		given, err := paramValue(params, name)
		if err != nil {
			return err
		}
		value, err := newValue(given)
		if err != nil {
			return fmt.Errorf("parameter $%s: %w", name, err)
		}
		state := duck.BindValue(stmt, i+1, value)
		duck.DestroyValue(&value)
		if state == duck.StateError {
			return fmt.Errorf("parameter $%s: %s", name, duck.PrepareError(stmt))
		}
	}
	return nil
}

func newValue(v any) (duck.Value, error) {
	switch v := v.(type) {
	case nil:
		return duck.CreateNullValue(), nil
	case []byte:
		return duck.CreateBlob(v), nil
	case time.Time:
		return duck.CreateTimestampTZ(duck.NewTimestamp(v.UnixMicro())), nil
	case udf.Timestamp:
		return duck.CreateTimestampTZ(duck.NewTimestamp(int64(v))), nil
	case udf.Date:
		return duck.CreateDate(duck.NewDate(int32(v))), nil
	case int32:
		return duck.CreateInt32(v), nil
	case float32:
		return duck.CreateFloat(v), nil
	}
	switch r := reflect.ValueOf(v); {
	case r.Kind() == reflect.Bool:
		return duck.CreateBool(r.Bool()), nil
	case r.Kind() == reflect.String:
		if !utf8.ValidString(r.String()) {
			return duck.Value{}, fmt.Errorf("%q is not valid UTF-8", v)
		}
		return duck.CreateVarcharLength(r.String(), duck.IdxT(r.Len())), nil
	case r.CanInt():
		return duck.CreateInt64(r.Int()), nil
	case r.CanUint():
		return duck.CreateUInt64(r.Uint()), nil
	case r.CanFloat():
		return duck.CreateDouble(r.Float()), nil
	default:
		return duck.Value{}, fmt.Errorf("a Go %T cannot be a parameter", v)
	}
}
