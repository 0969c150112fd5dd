package store

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Manifest describes a version.
type Manifest struct {
	Format  int    `json:"format"`
	Version string `json:"version"`
	Table
	Contents
	// Time is when the load started, by the server's clock.
	Time    time.Time `json:"time"`
	Expires time.Time `json:"expires,omitzero"`
}

// Contents describes a result and where it came from.
type Contents struct {
	// Columns holds every column of the result, keys too, in order.
	Columns  []Column          `json:"columns"`
	Rows     int64             `json:"rows"`
	Params   map[string]string `json:"params"`
	SQLHash  string            `json:"sqlHash"`
	UDFHash  string            `json:"udfHash"`
	Engine   string            `json:"engine"`
	TimeZone string            `json:"timeZone"`
}

func (m *Manifest) schema() (*Schema, error) { return m.fit(m.Columns, m.Version) }

func parseManifest(text string) (*Manifest, error) {
	var m Manifest
	err := json.Unmarshal([]byte(text), &m)
	if m.Format > Format {
		return nil, fmt.Errorf("the table is stored in format %d, and this program knows format %d; upgrade it", m.Format, Format)
	}
	if err != nil {
		return nil, fmt.Errorf("the stored manifest is damaged: %w", err)
	}
	return &m, nil
}

// Column is a column of a result. In JSON it is {"name": "a", "type": "Seq[Int]"}.
type Column struct {
	Name string
	Type udf.Type
	// Decimal marks a String column that holds the digits of exact numbers,
	// too precise for a Long or a Double. Its type is spelled "Decimal".
	Decimal bool
}

const decimalName = "Decimal"

func (c Column) typeName() string {
	if c.Decimal {
		return decimalName
	}
	return c.Type.String()
}

type columnJSON struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// MarshalJSON spells the type as a config does.
func (c Column) MarshalJSON() ([]byte, error) { return json.Marshal(columnJSON{c.Name, c.typeName()}) }

// UnmarshalJSON is the inverse of MarshalJSON.
func (c *Column) UnmarshalJSON(data []byte) error {
	var spelled columnJSON
	if err := json.Unmarshal(data, &spelled); err != nil {
		return err
	}
	*c = Column{Name: spelled.Name, Type: udf.Type{Kind: udf.KindString}, Decimal: spelled.Type == decimalName}
	if c.Decimal {
		return nil
	}
	var ok bool
	if c.Type, ok = parseType(spelled.Type); !ok {
		return fmt.Errorf("column %q has the unknown type %q", c.Name, spelled.Type)
	}
	return nil
}

// parseType is the inverse of [udf.Type.String] for maps with scalar keys.
func parseType(text string) (udf.Type, bool) {
	outer, inner, _ := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	switch outer {
	case "Seq":
		elem, ok := parseType(inner)
		return udf.Type{Kind: udf.KindSeq, Elem: &elem}, ok
	case "Map":
		keyText, elemText, _ := strings.Cut(inner, ",")
		key, keyOK := parseType(keyText)
		elem, elemOK := parseType(strings.TrimSpace(elemText))
		return udf.Type{Kind: udf.KindMap, Key: &key, Elem: &elem}, keyOK && elemOK
	}
	for kind := udf.KindString; kind < udf.KindSeq; kind++ {
		if kind.String() == text {
			return udf.Type{Kind: kind}, true
		}
	}
	return udf.Type{}, false
}
