package verify

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// sample is some rows of a user's file, as columns.
type sample []sampledColumn

type sampledColumn struct {
	name  string
	cells []gjson.Result
}

// readSample reads the file with a job binary, so that it means what it would
// mean to a job.
func (v *verifier) readSample(ctx context.Context) (sample, error) {
	if v.Sample == "" {
		return nil, nil
	}
	job, err := v.build(ctx, conformance.Job)
	if err != nil {
		return nil, err
	}
	query := fmt.Sprintf("from t using sample reservoir(%d rows) repeatable(%d)", max(v.Random, 1), v.Seed%(1<<31))
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, job, "sql", query, "--table", "t="+v.Sample, "--format", "jsonl", "--threads", "1")
	cmd.Stderr = &stderr
	lines, err := cmd.Output()
	if err != nil {
		_, cause, _ := strings.Cut(strings.TrimSpace(stderr.String()), ": ")
		return nil, fmt.Errorf("sample %s: %s (%w)", v.Sample, cause, err)
	}
	return parseSample(string(lines)), nil
}

func parseSample(lines string) (s sample) {
	gjson.ForEachLine(lines, func(row gjson.Result) bool {
		i := 0
		for name, cell := range row.ForEach {
			if i == len(s) {
				s = append(s, sampledColumn{name: name.Str})
			}
			s[i].cells = append(s[i].cells, cell)
			i++
		}
		return true
	})
	return s
}

// rows feeds each parameter from the column of its name or, if there is none,
// from each column that fits its type in turn.
func (s sample) rows(names []string, types []udf.Type, zone *time.Location) (rows [][]value.Value) {
	choices := make([][][]value.Value, len(types))
	turns := 0
	for i, t := range types {
		candidates := s
		if named := slices.IndexFunc(s, func(c sampledColumn) bool { return strings.EqualFold(c.name, names[i]) }); named >= 0 {
			candidates = s[named : named+1]
		}
		for _, column := range candidates {
			if values, ok := column.values(t, zone); ok {
				choices[i] = append(choices[i], values)
			}
		}
		if len(choices[i]) == 0 {
			return nil
		}
		turns = max(turns, len(choices[i]))
	}
	for turn := range turns {
		for n := range s[0].cells {
			row := make([]value.Value, len(types))
			for i, columns := range choices {
				row[i] = columns[(turn+i)%len(columns)][n]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (c sampledColumn) values(t udf.Type, zone *time.Location) (values []value.Value, ok bool) {
	for _, cell := range c.cells {
		v, err := value.Parse(t, []byte(cell.Raw), zone)
		if t.Kind == udf.KindString && cell.Type == gjson.Number {
			v, err = value.Value{Text: cell.Raw}, nil // A code of digits in a CSV file.
		}
		if err != nil {
			return nil, false
		}
		values = append(values, v)
	}
	return values, true
}
