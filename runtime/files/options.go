package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Set sets an option from text, as a command line gives it. The key is the
// option's JSON name, or "columns.NAME" for a column's type.
func (s *Source) Set(key, value string) error {
	if column, ok := strings.CutPrefix(key, "columns."); ok {
		if s.Columns == nil {
			s.Columns = map[string]string{}
		}
		s.Columns[column] = value
		return nil
	}
	texts := map[string]*string{
		"path": &s.Path, "format": (*string)(&s.Format), "encoding": &s.Encoding,
		"dateFormat": &s.DateFormat, "timestampFormat": &s.TimestampFormat,
		"delimiter": &s.Delimiter, "escape": &s.Escape, "decimal": &s.Decimal, "nullValue": &s.NullValue,
	}
	switch {
	case texts[key] != nil:
		*texts[key] = value
	case key == "header":
		header, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("header is true or false, not %q", value)
		}
		s.Header = &header
	case key == "skip":
		skip, err := strconv.Atoi(value)
		if err != nil {
			return fmt.Errorf("skip is a number of lines, not %q", value)
		}
		s.Skip = &skip
	default:
		return unknown("source option", key, append(slices.Sorted(maps.Keys(texts)), "columns", "header", "skip"))
	}
	return nil
}

// UnmarshalJSON reads a path, or an object of options.
func (s *Source) UnmarshalJSON(data []byte) error {
	*s = Source{}
	if json.Unmarshal(data, &s.Path) == nil {
		return nil
	}
	var options map[string]json.RawMessage
	if json.Unmarshal(data, &options) != nil {
		return errors.New(`a source is a path, or an object such as {"path": "events.csv"}`)
	}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		if key == "columns" {
			if json.Unmarshal(options[key], &s.Columns) != nil {
				return errors.New(`columns is an object of types, such as {"zip": "String"}`)
			}
			continue
		}
		var value string
		if json.Unmarshal(options[key], &value) != nil {
			value = string(options[key])
		}
		if err := s.Set(key, value); err != nil {
			return err
		}
	}
	return nil
}
