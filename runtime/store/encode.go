package store

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/redis/rueidis"

	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

// maxExactScore is where a sorted set's double scores stop holding every Long.
const maxExactScore = 1 << 53

// entity is the command that creates one key. Without a command it says that
// the key must not exist.
type entity struct {
	key  string
	args []string // the command's name, then what follows the key
}

// batch is a run of encoded entities. Its strings point into text, so that
// encoding allocates nothing once the slices have grown.
type batch struct {
	entities []entity
	args     []string
	text     []byte
	keyParts [][]byte
}

func (b *batch) reset() {
	b.entities, b.args, b.text = b.entities[:0], b.args[:0], b.text[:0]
}

// size estimates the bytes that the batch puts on the wire.
func (b *batch) size() int { return len(b.text) + 12*len(b.args) }

// grow replaces b.text with an extension of it, and returns what was added.
func (b *batch) grow(text []byte) string {
	added := text[len(b.text):]
	b.text = text
	return rueidis.BinaryString(added)
}

// add encodes one row.
func (b *batch) add(s *Schema, columns []udf.Vector, row int) error {
	key, err := b.addKey(s, columns, row)
	if err != nil {
		return err
	}
	first := len(b.args)
	switch s.layout {
	case Hash:
		b.addHash(s, columns, row)
	case JSON:
		b.addObject(s, columns, row)
	default:
		v := &columns[s.features[0]]
		if !v.IsNull(row) && v.Spans[row].Len > 0 {
			err = b.addCollection(s.layout, v, row)
		} else if s.template == nil {
			key = b.grow(append(append(b.text, key...), emptySuffix...))
			b.args = append(b.args, "SET", b.grow(appendJSON(b.text, v, row)))
		}
	}
	if err != nil {
		return fmt.Errorf("column %q of the entity %q %w; filter it out, or use the hash or json layout",
			s.columns[s.features[0]].Name, b.keyParts, err)
	}
	b.entities = append(b.entities, entity{key, b.args[first:]})
	return nil
}

func (b *batch) addKey(s *Schema, columns []udf.Vector, row int) (string, error) {
	b.keyParts = b.keyParts[:0]
	for _, i := range s.keys {
		if columns[i].IsNull(row) {
			return "", fmt.Errorf("the key column %q holds a NULL", s.columns[i].Name)
		}
		start := len(b.text)
		b.text = appendText(b.text, &columns[i], row)
		b.keyParts = append(b.keyParts, b.text[start:])
	}
	key := b.grow(s.appendKey(b.text, b.keyParts))
	if s.template != nil && strings.HasPrefix(key, ownPrefix) {
		return "", fmt.Errorf("the key template gives the key %q, but versions are kept under %q", key, ownPrefix)
	}
	return key, nil
}

func (b *batch) addHash(s *Schema, columns []udf.Vector, row int) {
	b.args = append(b.args, "HSET")
	first := len(b.args)
	for _, i := range s.features {
		if v := &columns[i]; !v.IsNull(row) {
			b.args = append(b.args, s.columns[i].Name, b.grow(appendText(b.text, v, row)))
		}
	}
	if len(b.args) == first {
		// Redis has no empty hash, and no column has an empty name.
		b.args = append(b.args, "", "")
	}
}

func (b *batch) addObject(s *Schema, columns []udf.Vector, row int) {
	text := b.text
	text = append(text, '{')
	for n, i := range s.features {
		if n > 0 {
			text = append(text, ',')
		}
		text = append(escape.AppendJSON(text, s.columns[i].Name), ':')
		if v := &columns[i]; s.columns[i].Decimal && !v.IsNull(row) {
			text = appendText(text, v, row)
		} else {
			text = appendJSON(text, v, row)
		}
	}
	b.args = append(b.args, "SET", b.grow(append(text, '}')))
}

func (b *batch) addCollection(layout Layout, v *udf.Vector, row int) error {
	switch layout {
	case List:
		b.args = append(b.args, "RPUSH")
	case Set:
		b.args = append(b.args, "SADD")
	default:
		b.args = append(b.args, "ZADD")
	}
	from, to := elements(v, row)
	for j := from; j < to; j++ {
		at := j
		if layout == SortedSet && v.Type.Kind == udf.KindSeq {
			// Backwards, so that a repeated element ends up at its first position.
			at = to - 1 - (j - from)
			b.args = append(b.args, b.grow(strconv.AppendInt(b.text, int64(at-from), 10)))
		}
		if v.Elems.IsNull(at) {
			return fmt.Errorf("holds a NULL element, which a Redis %s cannot", layout)
		}
		b.args = append(b.args, b.grow(appendText(b.text, v.Elems, at)))
		if v.Type.Kind == udf.KindMap {
			if err := checkScore(v.Elems, at); err != nil {
				return err
			}
			b.args = append(b.args, b.grow(appendText(b.text, v.Keys, at)))
		}
	}
	return nil
}

func checkScore(v *udf.Vector, i int) error {
	switch kind := v.Type.Kind; {
	case kind == udf.KindLong && (v.Longs[i] > maxExactScore || v.Longs[i] < -maxExactScore):
		return fmt.Errorf("holds the score %d, which a Redis zset would round", v.Longs[i])
	case kind == udf.KindDouble && math.IsNaN(v.Doubles[i]), kind == udf.KindFloat && math.IsNaN(float64(v.Floats[i])):
		return errors.New("holds a NaN score, which a Redis zset cannot")
	}
	return nil
}

// checkShape guards the encoder against vectors that are not the schema's.
func (s *Schema) checkShape(columns []udf.Vector) error {
	if len(columns) != len(s.columns) {
		return fmt.Errorf("got %d columns for a table of %d", len(columns), len(s.columns))
	}
	for i, c := range s.columns {
		if v := &columns[i]; !v.Type.Equal(c.Type) || v.Len != columns[0].Len {
			return fmt.Errorf("column %q: got %d rows of %s, want %d of %s", c.Name, v.Len, v.Type, columns[0].Len, c.Type)
		}
	}
	return nil
}

// Check encodes rows without writing them. It returns the error that a
// [Writer] would, and the keys of the first few rows, up to sample of them.
func (s *Schema) Check(columns []udf.Vector, sample int) (keys []string, err error) {
	if err := s.checkShape(columns); err != nil {
		return nil, err
	}
	var b batch
	for row := range columns[0].Len {
		b.reset()
		if err := b.add(s, columns, row); err != nil {
			return nil, err
		}
		if row < sample {
			keys = append(keys, strings.Clone(b.entities[0].key))
		}
	}
	return keys, nil
}
