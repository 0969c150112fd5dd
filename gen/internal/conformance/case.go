// Package conformance compares compiled UDFs with Spark's answers. It serves
// both "udfgen verify" and the project's own cases.
package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

// Entry is the Scala source of a config's entry.
type Entry struct {
	Name       string   `json:"name"`
	TargetType string   `json:"targetType,omitempty"`
	Types      string   `json:"types,omitempty"`
	Fun        Source   `json:"fun"`
	Imports    []string `json:"imports,omitempty"`
	// ScalaType is the type that Scala's compiler is to expect, which it needs
	// for a recursive helper or for parameters without types.
	ScalaType string `json:"scalaType,omitempty"`
}

// Case is a lambda, rows of arguments and Spark's answers: one line of a file.
// Package value describes how values are written.
type Case struct {
	Entry
	Tags []string `json:"tags,omitempty"`
	// Helpers are the entries that Fun calls, directly or not.
	Helpers []Entry `json:"helpers,omitempty"`
	// TimeZone is an IANA name, or empty for UTC.
	TimeZone string `json:"timeZone,omitempty"`
	// Params are the types of the columns.
	Params []string          `json:"params"`
	Rows   []json.RawMessage `json:"rows"`
	Want   []Outcome         `json:"want,omitempty"`
}

// Outcome is what a UDF did with one row. One of Value, Error and Skipped is set.
type Outcome struct {
	Value json.RawMessage `json:"value,omitempty"`
	// Error is the simple name of the class that was thrown.
	Error   string `json:"error,omitempty"`
	Message string `json:"message,omitempty"`
	// Skipped says why Spark has no answer.
	Skipped string `json:"skipped,omitempty"`
}

// Source is code, which JSON may give as a string or as an array of lines.
type Source string

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Source) UnmarshalJSON(text []byte) error {
	var lines []string
	if json.Unmarshal(text, &lines) != nil {
		return json.Unmarshal(text, (*string)(s))
	}
	*s = Source(strings.Join(lines, "\n"))
	return nil
}

// ReadFile reads a file of cases.
func ReadFile(path string) ([]*Case, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var cases []*Case
	for n, line := range bytes.Split(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n")) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		c := new(Case)
		if err := json.Unmarshal(line, c); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, n+1, err)
		}
		if c.Fun == "" || c.Rows == nil {
			return nil, fmt.Errorf(`%s:%d: a case needs "fun" and "rows"`, path, n+1)
		}
		if c.Want != nil && len(c.Want) != len(c.Rows) {
			return nil, fmt.Errorf("%s:%d: %d rows have %d answers", path, n+1, len(c.Rows), len(c.Want))
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// WriteFile replaces a file of cases, or on failure leaves it as it was.
func WriteFile(path string, cases []*Case) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, c := range cases {
		if err := encoder.Encode(c); err != nil {
			return err
		}
	}
	draft := fmt.Sprintf("%s.%d.tmp", path, os.Getpid())
	defer os.Remove(draft)
	if err := os.WriteFile(draft, text.Bytes(), 0o666); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
