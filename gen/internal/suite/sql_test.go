package suite

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// jobBinary runs the cases of one package through "JOB sql".
type jobBinary struct{ path, pkg string }

func (j jobBinary) sql(query string) (stdout, stderr string, err error) {
	var messages bytes.Buffer
	cmd := exec.Command(j.path, j.pkg, "sql", "-", "--format", "jsonl", "--threads", "1")
	cmd.Stdin, cmd.Stderr = strings.NewReader(query), &messages
	out, err := cmd.Output()
	return string(out), messages.String(), err
}

// checkValues runs, in one query, every row that has a value.
func (j jobBinary) checkValues(t *testing.T, items []*Item) {
	subjects := make([]*conformance.Subject, len(items))
	columns := make([]string, len(items))
	for i, item := range items {
		subjects[i] = item.Subject.Select(func(o conformance.Outcome) bool { return o.Value != nil })
		columns[i] = fmt.Sprintf("(%s) AS c%d", callQuery(t, subjects[i]), i)
	}
	out, stderr, err := j.sql("SELECT " + strings.Join(columns, ",\n"))
	if err != nil {
		t.Errorf("%v: %s", err, stderr)
		return
	}
	for i, s := range subjects {
		var got []conformance.Outcome
		for _, result := range gjson.Get(out, fmt.Sprint("c", i)).Array() {
			got = append(got, conformance.Outcome{Value: json.RawMessage(result.Raw)})
		}
		if len(got) != len(s.Rows) {
			t.Fatalf("%s: got %d results for %d rows", s.Name, len(got), len(s.Rows))
		}
		differences, err := s.Compare(got)
		reportDifferences(t, s, differences, err)
	}
}

var thrownClass = regexp.MustCompile(`: [a-z]\w*(?:\.\w+)*\.(\w*(?:Exception|Error))\b`)

// checkFailure runs the first row that fails. A failure ends the process, so
// the others are left to the kernel's check.
func (j jobBinary) checkFailure(t *testing.T, item *Item) {
	s := item.Subject.Select(func(o conformance.Outcome) bool { return o.Error != "" })
	if len(s.Rows) == 0 {
		return
	}
	s.Rows = s.Rows[:1]
	out, stderr, err := j.sql(callQuery(t, s))
	if err == nil || !strings.Contains(stderr, s.UDF) {
		t.Errorf("%s%s: want %s from the UDF, got %s%s", s.Name, s.Rows[0], s.Want[0], out, stderr)
		return
	}
	got := conformance.Outcome{Error: "GoError", Message: stderr}
	if match := thrownClass.FindStringSubmatch(stderr); match != nil {
		got.Error = match[1]
	}
	differences, err := s.Compare([]conformance.Outcome{got})
	reportDifferences(t, s, differences, err)
}

// callQuery returns a query for the list of a UDF's results.
func callQuery(t *testing.T, s *conformance.Subject) string {
	if len(s.Rows) == 0 {
		return "SELECT []"
	}
	var rows, args []string
	for n, text := range s.Rows {
		row, err := value.ParseRow(s.ParamTypes, text, time.UTC)
		if err != nil {
			t.Fatalf("%s: %v", s.Name, err)
		}
		rows = append(rows, "("+strings.Join(slices.Insert(literals(s.ParamTypes, row), 0, fmt.Sprint(n)), ", ")+")")
	}
	for i := range s.ParamTypes {
		args = append(args, fmt.Sprint("col", i+1))
	}
	return fmt.Sprintf("SELECT list(%s(%s) ORDER BY col0) FROM (VALUES %s)", s.UDF, strings.Join(args, ", "), strings.Join(rows, ", "))
}

func literals(types []udf.Type, values []value.Value) (texts []string) {
	for i, v := range values {
		texts = append(texts, literal(types[i%len(types)], v)+"::"+sqlType(types[i%len(types)]))
	}
	return texts
}

func literal(t udf.Type, v value.Value) string {
	list := func(t *udf.Type, items []value.Value) string {
		return "[" + strings.Join(literals([]udf.Type{*t}, items), ", ") + "]"
	}
	if v.Null {
		return "NULL"
	}
	switch t.Kind {
	case udf.KindString:
		return fmt.Sprintf("decode(unhex('%x'))", v.Text)
	case udf.KindDate:
		return fmt.Sprintf("(DATE '1970-01-01' + (%d))", v.Int)
	case udf.KindTimestamp:
		return fmt.Sprintf("make_timestamptz(%d)", v.Int)
	case udf.KindSeq:
		return list(t.Elem, v.Items)
	case udf.KindMap:
		return "map(" + list(t.Key, v.Keys) + ", " + list(t.Elem, v.Items) + ")"
	default:
		return "'" + strings.Trim(string(v.JSON(t)), `"`) + "'"
	}
}

func sqlType(t udf.Type) string {
	switch t.Kind {
	case udf.KindSeq:
		return sqlType(*t.Elem) + "[]"
	case udf.KindMap:
		return "MAP(" + sqlType(*t.Key) + ", " + sqlType(*t.Elem) + ")"
	case udf.KindByte:
		return "TINYINT"
	case udf.KindTimestamp:
		return "TIMESTAMPTZ"
	default:
		return t.Kind.String()
	}
}
