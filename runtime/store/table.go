package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/spell"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Layout is the Redis type that holds an entity.
type Layout string

// The layouts. The last three hold a single Seq or Map column.
const (
	Hash      Layout = "hash"
	JSON      Layout = "json"
	List      Layout = "list"
	Set       Layout = "set"
	SortedSet Layout = "zset"
)

// IsCollection reports whether the layout holds one column's elements.
func (l Layout) IsCollection() bool { return l == List || l == Set || l == SortedSet }

// Table says how a result is stored.
type Table struct {
	Name string `json:"name"`
	// Key names the columns that identify an entity.
	Key    []string `json:"key"`
	Layout Layout   `json:"layout"`
	// KeyTemplate, such as "user:{user_id}", selects the in-place mode.
	KeyTemplate string `json:"keyTemplate,omitempty"`
	// TTL is how long a version lives from the start of its load; 0 is for ever.
	TTL time.Duration `json:"-"`
	// RateLimit caps the entities a second of all writers together; 0 is no cap.
	RateLimit int `json:"-"`
	// AllowEviction lets a load make the server evict keys.
	AllowEviction bool `json:"-"`
}

// InPlace reports whether entities are written at fixed keys, not in versions.
func (t *Table) InPlace() bool { return t.KeyTemplate != "" }

// FindColumn returns the index of name among names. As in SQL, letter case
// does not count.
func FindColumn(names []string, name string) (int, error) {
	if i := slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) }); i >= 0 {
		return i, nil
	}
	hint := spell.Hint(name, names)
	if hint == "" {
		hint = fmt.Sprintf("the columns are %q", names)
	}
	return 0, fmt.Errorf("there is no column %q; %s", name, hint)
}

// Schema is a table fitted to the columns of a result.
type Schema struct {
	layout   Layout
	columns  []Column
	keys     []int // indexes into columns, in the order of Table.Key
	features []int
	// An entity's key is prefix and the escaped key columns or, in place, template.
	prefix   string
	template []TemplatePart
}

// Fit checks that the table can hold a result with these columns. The keys of
// the schema that it returns say VERSION where a version goes.
func (t *Table) Fit(columns []Column) (*Schema, error) { return t.fit(columns, "VERSION") }

func (t *Table) fit(columns []Column, version string) (*Schema, error) {
	if t.Name == "" || len(t.Key) == 0 {
		return nil, errors.New("a table needs a name and a key")
	}
	names := make([]string, len(columns))
	seen := map[string]bool{"": true}
	for i, c := range columns {
		if seen[strings.ToLower(c.Name)] {
			return nil, fmt.Errorf("column %d, %q, needs a name of its own", i+1, c.Name)
		}
		names[i], seen[strings.ToLower(c.Name)] = c.Name, true
		if !hasScalarMapKeys(c.Type) {
			return nil, fmt.Errorf("column %q has the type %s, but the keys of a stored Map cannot be collections", c.Name, c.Type)
		}
	}
	s := &Schema{layout: t.Layout, columns: columns, prefix: keyspaceOf(t.Name).entities(version)}
	for _, name := range t.Key {
		i, err := FindColumn(names, name)
		if err != nil {
			return nil, fmt.Errorf("key: %w", err)
		}
		if isCollection(columns[i].Type) {
			return nil, fmt.Errorf("key: column %q has the type %s, and a key cannot be a collection", name, columns[i].Type)
		}
		s.keys = append(s.keys, i)
	}
	for i := range columns {
		if !slices.Contains(s.keys, i) {
			s.features = append(s.features, i)
		}
	}
	var err error
	if s.template, err = t.Template(); err != nil {
		return nil, err
	}
	return s, s.checkLayout()
}

func (s *Schema) checkLayout() error {
	if s.layout == Hash || s.layout == JSON {
		return nil
	}
	if !s.layout.IsCollection() {
		return fmt.Errorf("unknown layout %q", s.layout)
	}
	if len(s.features) != 1 {
		return fmt.Errorf("the %s layout holds one column beside the key, and the result has %d", s.layout, len(s.features))
	}
	c := s.columns[s.features[0]]
	switch {
	case c.Type.Kind == udf.KindSeq:
		return nil
	case s.layout != SortedSet:
		return fmt.Errorf("the %s layout needs a Seq, and column %q has the type %s", s.layout, c.Name, c.typeName())
	case c.Type.Kind != udf.KindMap || !isNumber(*c.Type.Elem):
		return fmt.Errorf("the zset layout needs a Seq or a Map to numbers, and column %q has the type %s", c.Name, c.typeName())
	}
	return nil
}

func isCollection(t udf.Type) bool { return t.Kind == udf.KindSeq || t.Kind == udf.KindMap }
func isFloat(t udf.Type) bool      { return t.Kind == udf.KindFloat || t.Kind == udf.KindDouble }
func isNumber(t udf.Type) bool     { return isFloat(t) || isInteger(t) }

func isInteger(t udf.Type) bool {
	return t.Kind == udf.KindByte || t.Kind == udf.KindShort || t.Kind == udf.KindInt || t.Kind == udf.KindLong
}

func hasScalarMapKeys(t udf.Type) bool {
	if t.Kind == udf.KindMap && isCollection(*t.Key) {
		return false
	}
	return !isCollection(t) || hasScalarMapKeys(*t.Elem)
}
