package verify

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

var (
	literalPattern = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\]|\\.)'|\b\d+(?:\.\d+)?`)
	alphabets      = []string{"abcdefghijklmnopqrstuvwxyz", "abcXYZ019 ", "0123456789", " \t,;:.-_/@|=&%+", "aéÜßİıσЖ中😀\u0301"}
)

// source makes the rows that a UDF is tried on.
type source struct {
	*rand.Rand
	// literals are the lambda's own strings and numbers, which its branches test for.
	literals []string
}

// newSource seeds from the UDF's name too, so that a new UDF changes no other's rows.
func newSource(seed uint64, name, code string) *source {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	s := &source{Rand: rand.New(rand.NewPCG(seed, hash.Sum64()))}
	for _, literal := range literalPattern.FindAllString(code, -1) {
		if text, err := strconv.Unquote(literal); err == nil {
			literal = strings.ToValidUTF8(text, "")
		}
		s.literals = append(s.literals, literal)
	}
	return s
}

// rows returns each parameter's edge values, and n random rows, some of them
// near the known ones.
func (s *source) rows(types []udf.Type, known [][]value.Value, n int) (rows [][]value.Value) {
	ordinary := make([]value.Value, len(types))
	for i, t := range types {
		ordinary[i] = edges(t)[0]
	}
	if len(known) > 0 {
		ordinary = known[0]
	}
	rows = append(rows, ordinary)
	for i, t := range types {
		for _, v := range edges(t) {
			rows = append(rows, replaced(ordinary, i, v))
		}
	}
	for range n {
		row := make([]value.Value, len(types))
		for i, t := range types {
			if row[i] = s.value(t); len(known) > 0 && s.IntN(3) == 0 {
				row[i] = s.mutated(t, pick(s, known)[i])
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *source) value(t udf.Type) value.Value {
	switch roll := s.IntN(20); {
	case roll == 0:
		return value.Null
	case roll < 3:
		return pick(s, edges(t))
	case roll < 8 && len(s.literals) > 0:
		if v, err := value.ParseText(t.Kind, pick(s, s.literals), time.UTC); err == nil {
			return s.mutated(t, v)
		}
	}
	const daysTo2100, microsPerDay = 47_482, 86_400_000_000
	switch t.Kind {
	case udf.KindString:
		var text strings.Builder
		for range 1 + s.IntN(4) {
			text.WriteString(s.fragment())
		}
		return value.Value{Text: text.String()}
	case udf.KindBoolean:
		return value.Value{Int: s.Int64N(2)}
	case udf.KindFloat, udf.KindDouble:
		f := s.NormFloat64() * math.Pow10(s.IntN(9)-2)
		if s.IntN(2) == 0 {
			f = math.Round(f*1000) / 1000
		}
		return floatOf(t.Kind, f)
	case udf.KindDate:
		return value.Value{Int: s.Int64N(daysTo2100*3/2) - daysTo2100/2}
	case udf.KindTimestamp:
		return value.Value{Int: (s.Int64N(daysTo2100*3/2)-daysTo2100/2)*microsPerDay + s.Int64N(microsPerDay)}
	case udf.KindSeq, udf.KindMap:
		var keys, items []value.Value
		for range s.IntN(8) {
			if items = append(items, s.value(*t.Elem)); t.Key != nil {
				keys = append(keys, s.value(*t.Key))
			}
		}
		return collection(t, keys, items)
	default:
		// Mostly small, and otherwise of any width.
		bits := 1 + s.IntN(pick(s, []int{8, 8, value.Bits(t.Kind)}))
		return value.Value{Int: int64(s.Uint64()) >> (64 - bits)}
	}
}

func (s *source) fragment() string {
	switch roll := s.IntN(6); {
	case roll == 0:
		return pick(s, edgeStrings[:len(edgeStrings)-1])
	case roll < 3 && len(s.literals) > 0:
		return pick(s, s.literals)
	}
	alphabet := []rune(pick(s, alphabets))
	runes := make([]rune, 1+s.IntN(6))
	for i := range runes {
		runes[i] = pick(s, alphabet)
	}
	return string(runes)
}

// mutated returns v or a value near it.
func (s *source) mutated(t udf.Type, v value.Value) value.Value {
	if v.Null || s.IntN(2) == 0 {
		return v
	}
	if bits := value.Bits(t.Kind); bits > 0 {
		v.Int = (v.Int + pick(s, []int64{-1, 1})) << (64 - bits) >> (64 - bits)
	} else if t.Kind == udf.KindString {
		runes := []rune(v.Text)
		start := s.IntN(len(runes) + 1)
		end := min(start+s.IntN(3), len(runes))
		v.Text = string(runes[:start]) + pick(s, []string{"", s.fragment()}) + string(runes[end:])
	}
	return v
}

func pick[T any](s *source, from []T) T { return from[s.IntN(len(from))] }

func replaced(values []value.Value, i int, v value.Value) []value.Value {
	values = slices.Clone(values)
	values[i] = v
	return values
}
