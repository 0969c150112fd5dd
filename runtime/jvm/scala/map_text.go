package scala

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

func (m Map[K, V]) isSet() bool {
	_, isSet := any(m.values).([]struct{})
	return isSet
}

// String spells m for a Go caller: Map(a -> 1, b -> 2), or Set(a, b).
func (m Map[K, V]) String() string {
	keys, values := m.Columns(nil)
	parts := make([]string, len(keys))
	for i, key := range keys {
		if parts[i] = fmt.Sprint(key); !m.isSet() {
			parts[i] += " -> " + fmt.Sprint(values[i])
		}
	}
	if m.isSet() {
		return "Set(" + strings.Join(parts, ", ") + ")"
	}
	return "Map(" + strings.Join(parts, ", ") + ")"
}

// MarshalJSON writes a Map as an object and a Set as an array, in Scala's order.
func (m Map[K, V]) MarshalJSON() ([]byte, error) {
	keys, values := m.Columns(nil)
	if m.isSet() {
		return json.Marshal(append([]K{}, keys...))
	}
	members := make([]string, len(keys))
	for i := range keys {
		key, err := udf.Some(keys[i]).MarshalJSON()
		if err == nil && key[0] != '"' {
			key, err = json.Marshal(string(key))
		}
		if err != nil {
			return nil, err
		}
		value, err := udf.Some(values[i]).MarshalJSON()
		if err != nil {
			return nil, err
		}
		members[i] = string(key) + ":" + string(value)
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// UnmarshalJSON reads an object as encoding/json reads one into a Go map.
func (m *Map[K, V]) UnmarshalJSON(text []byte) error {
	var members map[K]V
	if err := json.Unmarshal(text, &members); err != nil {
		return err
	}
	*m = NewMap(nil, Small, GoEntries(members))
	return nil
}
