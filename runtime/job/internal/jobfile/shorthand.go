package jobfile

import (
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/jsonc"
)

// Lines is text, written as a string or as an array of lines.
type Lines string

func (l *Lines) readShort(r *reader, v *jsonc.Value, name string) bool {
	if v.Kind != jsonc.Array {
		return false
	}
	var lines []string
	r.read(v, reflect.ValueOf(&lines).Elem(), name)
	*l = Lines(strings.Join(lines, "\n"))
	return true
}

// Names is a list of columns. A single one needs no array.
type Names []string

func (n *Names) readShort(_ *reader, v *jsonc.Value, _ string) bool {
	*n = Names{v.Text}
	return v.Kind == jsonc.String
}

// Scalar is a string, number or boolean, as text.
type Scalar string

func (s *Scalar) readShort(_ *reader, v *jsonc.Value, _ string) bool {
	*s = Scalar(v.Text)
	return v.Kind == jsonc.Number || v.Kind == jsonc.Bool
}

func (s *Source) readShort(_ *reader, v *jsonc.Value, _ string) bool {
	s.Path = v.Text
	return v.Kind == jsonc.String
}

// Shares maps columns to shares from 0 to 1. The key "*" stands for every other
// column, and a bare number is short for that key alone.
type Shares map[string]float64

const everyColumn = "*"

func (s *Shares) readShort(r *reader, v *jsonc.Value, name string) bool {
	if v.Kind == jsonc.Object {
		return false
	}
	var share float64
	r.read(v, reflect.ValueOf(&share).Elem(), name)
	*s = Shares{everyColumn: share}
	return true
}

// Duration is written as "90m", "48h" or "7d12h".
type Duration time.Duration

var leadingDays = regexp.MustCompile(`^(\d{1,5})d(.*)`)

func (d *Duration) readShort(r *reader, v *jsonc.Value, name string) bool {
	text := strings.ToLower(strings.ReplaceAll(v.Text, " ", ""))
	if match := leadingDays.FindStringSubmatch(text); match != nil {
		days, _ := strconv.Atoi(match[1]) // the pattern allows digits alone
		text = strconv.Itoa(24*days) + "h" + match[2]
	}
	length, err := time.ParseDuration(text)
	if err != nil || length < time.Millisecond {
		r.errorf(v, `%s must be a length of time with its unit, such as "90m", "48h" or "7d"`, name)
	}
	*d = Duration(length)
	return true
}
