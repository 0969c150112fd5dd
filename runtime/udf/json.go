package udf

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"time"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
)

// MarshalText spells the day as String does.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (d *Date) UnmarshalText(text []byte) error {
	day, err := calendar.ParseDate(string(text))
	if err == nil {
		*d = DateOf(day)
	}
	return err
}

// MarshalText spells the instant as String does.
func (t Timestamp) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads an instant as in RFC 3339.
func (t *Timestamp) UnmarshalText(text []byte) error {
	instant, err := calendar.Parse(time.RFC3339, string(text))
	if err == nil {
		*t = TimestampOf(instant)
	}
	return err
}

// String spells the value as fmt does, or is "NULL".
func (n Null[T]) String() string {
	if !n.Valid {
		return "NULL"
	}
	return fmt.Sprint(n.V)
}

// MarshalJSON writes the value or null. NaN and the infinities become strings.
func (n Null[T]) MarshalJSON() ([]byte, error) {
	if !n.Valid {
		return []byte("null"), nil
	}
	return marshal(n.V)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (n *Null[T]) UnmarshalJSON(text []byte) error {
	*n = Null[T]{}
	if string(text) == "null" {
		return nil
	}
	err := unmarshal(text, &n.V)
	n.Valid = err == nil
	return err
}

func marshal(value any) ([]byte, error) {
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.Slice && v.IsNil(): // It is empty, not NULL.
		value = []any{}
	case v.Kind() == reflect.Map && v.IsNil():
		value = struct{}{}
	case v.CanFloat():
		switch f := v.Float(); {
		case math.IsNaN(f):
			value = "NaN"
		case math.IsInf(f, 1):
			value = "Infinity"
		case math.IsInf(f, -1):
			value = "-Infinity"
		}
	}
	return json.Marshal(value)
}

func unmarshal(text []byte, target any) error {
	v := reflect.ValueOf(target).Elem()
	if name, err := strconv.Unquote(string(text)); err == nil && v.CanFloat() {
		f, err := strconv.ParseFloat(name, v.Type().Bits())
		v.SetFloat(f)
		return err
	}
	return json.Unmarshal(text, target)
}
