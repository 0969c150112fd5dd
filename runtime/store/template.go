package store

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// TemplatePart is literal text of a key template, and the key column after it.
type TemplatePart struct {
	Text string `json:"text"`
	// Key is an index into Table.Key, or -1 for the text that ends the template.
	Key int `json:"key"`
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

// Template parses KeyTemplate, and returns nil when there is none. Braces
// around a placeholder, as in "{{user_id}}", stay, and make a cluster hash tag.
func (t *Table) Template() ([]TemplatePart, error) {
	if !t.InPlace() {
		return nil, nil
	}
	if strings.HasPrefix(t.KeyTemplate, ownPrefix) {
		return nil, fmt.Errorf("a key template cannot start with %q, where versions are kept", ownPrefix)
	}
	var parts []TemplatePart
	end := 0
	for _, at := range placeholder.FindAllStringIndex(t.KeyTemplate, -1) {
		key, err := FindColumn(t.Key, t.KeyTemplate[at[0]+1:at[1]-1])
		if err != nil {
			return nil, fmt.Errorf("a key template takes key columns only: %w", err)
		}
		parts = append(parts, TemplatePart{t.KeyTemplate[end:at[0]], key})
		end = at[1]
	}
	for key, name := range t.Key {
		if !slices.ContainsFunc(parts, func(p TemplatePart) bool { return p.Key == key }) {
			return nil, fmt.Errorf("the key template lacks {%s}, so entities would overwrite each other", name)
		}
	}
	return append(parts, TemplatePart{t.KeyTemplate[end:], -1}), nil
}

// appendKey appends the Redis key of an entity, given its key columns as text.
func (s *Schema) appendKey(dst []byte, values [][]byte) []byte {
	if s.template != nil {
		for _, part := range s.template {
			if dst = append(dst, part.Text...); part.Key >= 0 {
				dst = append(dst, values[part.Key]...)
			}
		}
		return dst
	}
	dst = append(dst, s.prefix...)
	for i, value := range values {
		if i > 0 {
			dst = append(dst, ':')
		}
		dst = appendEscaped(dst, value)
	}
	return dst
}
