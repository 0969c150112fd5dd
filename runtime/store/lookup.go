package store

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"time"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/udf"
)

// ErrBadKey says that a key does not fit the table's key columns.
var ErrBadKey = errors.New("bad key")

// Key identifies an entity: one value for each key column. A value is a string,
// number, bool, [udf.Date], [udf.Timestamp] or [time.Time]. Text serves for a
// column of any type, so "42" finds the Long 42.
type Key []any

func (v *view) redisKeys(keys []Key) ([]string, error) {
	names, values := make([]string, len(keys)), make([][]byte, len(v.keys))
	var name []byte
	for k, key := range keys {
		if len(key) != len(v.keys) {
			return nil, fmt.Errorf("%w: %q has the key %q, and got %d values", ErrBadKey, v.manifest.Name, v.manifest.Key, len(key))
		}
		for n, i := range v.keys {
			column := v.columns[i]
			text, ok := keyText(key[n], column.Type)
			if ok {
				values[n], ok = v.appendCanonical(values[n][:0], column.Type, text)
			}
			if !ok {
				return nil, fmt.Errorf("%w: column %q takes the type %s, and got %#v", ErrBadKey, column.Name, column.typeName(), key[n])
			}
		}
		name = v.appendKey(name[:0], values)
		names[k] = string(name)
	}
	return names, nil
}

func keyText(value any, t udf.Type) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case udf.Date:
		return value.String(), true
	case udf.Timestamp:
		return value.String(), true
	case time.Time:
		if t.Kind == udf.KindDate {
			return value.Format(time.DateOnly), true
		}
		return value.UTC().Format(timestampLayout), true
	}
	v := reflect.ValueOf(value)
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10), true
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10), true
	case v.CanFloat():
		return string(appendFloat(nil, v.Float(), v.Type().Bits())), true
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool()), true
	case v.Kind() == reflect.String:
		return v.String(), true
	}
	return "", false
}

// appendCanonical respells text as the writer spelled the same value.
func (v *view) appendCanonical(dst []byte, t udf.Type, text string) ([]byte, bool) {
	switch {
	case isInteger(t):
		n, err := strconv.ParseInt(text, 10, 64)
		return strconv.AppendInt(dst, n, 10), err == nil
	case isFloat(t):
		f, err := strconv.ParseFloat(text, floatBits(t))
		return appendFloat(dst, f, floatBits(t)), err == nil
	case t.Kind == udf.KindBoolean:
		b, err := strconv.ParseBool(text)
		return strconv.AppendBool(dst, b), err == nil
	case t.Kind == udf.KindDate:
		day, err := calendar.ParseDate(text)
		return day.AppendFormat(dst, time.DateOnly), err == nil
	case t.Kind == udf.KindTimestamp:
		instant, err := v.parseInstant(text)
		return instant.UTC().AppendFormat(dst, timestampLayout), err == nil
	}
	return append(dst, text...), true
}

// parseInstant reads a time without an offset in the zone of the job.
func (v *view) parseInstant(text string) (time.Time, error) {
	if instant, err := calendar.Parse(time.RFC3339, text); err == nil { // Loading a zone reads a file.
		return instant, nil
	}
	zone, err := time.LoadLocation(v.manifest.TimeZone)
	if err != nil {
		return time.Time{}, err
	}
	return calendar.ParseInstant(text, zone)
}
