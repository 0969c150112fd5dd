package jobfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jsonc"
	"github.com/udfgen/udfgen/runtime/store"
)

// Checks are what a result must meet before anything is written.
type Checks struct {
	// MinRows is 1 when absent: an empty result is an error.
	MinRows      *int64 `json:"minRows,omitempty"`
	MaxNullShare Shares `json:"maxNullShare,omitempty"`
	// MaxRowChange is a share of the rows that the sink holds now.
	MaxRowChange *float64 `json:"maxRowChange,omitempty"`
}

func (r *reader) checkChecks(job *Job, at *jsonc.Value) {
	for _, share := range job.Checks.MaxNullShare {
		if share > 1 {
			r.errorf(field(at, "maxNullShare"), "a share is from 0 to 1; write 5%% as 0.05")
			break
		}
	}
	if job.Checks.MaxRowChange != nil && job.Sink.Mode == "append" {
		r.errorf(field(at, "maxRowChange"), `"maxRowChange" compares a result with the one it replaces, and this sink appends`)
	}
}

// Survey says what an engine must measure of a result, as indexes into its columns.
type Survey struct {
	// Key must be searched for a repeated value. It is empty if the sink has none.
	Key []int `json:"key"`
	// Template is set when the key to search is not the columns, but the text
	// that they make in this template.
	Template []store.TemplatePart `json:"template"`
	// Nulls are the columns whose NULLs must be counted.
	Nulls []int `json:"nulls"`

	limits map[int]float64
}

// Survey fits the job's key and checks to the names of a result's columns.
func (j *Job) Survey(columns []string) (*Survey, error) {
	seen := map[string]bool{}
	for _, name := range columns {
		if seen[strings.ToLower(name)] {
			return nil, fmt.Errorf("the result has two columns named %q; rename one with AS", name)
		}
		seen[strings.ToLower(name)] = true
	}
	s := &Survey{limits: map[int]float64{}}
	shares := j.Checks.MaxNullShare
	if share, ok := shares[everyColumn]; ok {
		for i := range columns {
			s.limits[i] = share
		}
	}
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		if name == everyColumn {
			continue
		}
		i, err := store.FindColumn(columns, name)
		if err != nil {
			return nil, fmt.Errorf("maxNullShare: %w", err)
		}
		s.limits[i] = shares[name]
	}
	for _, name := range j.Sink.Key {
		i, err := store.FindColumn(columns, name)
		if err != nil {
			return nil, fmt.Errorf("key: %w", err)
		}
		s.Key, s.limits[i] = append(s.Key, i), 0
	}
	s.Nulls = slices.Sorted(maps.Keys(s.limits))
	var err error
	if table := j.Table(); len(table.Key) > 1 {
		s.Template, err = table.Template()
	}
	return s, err
}

// Measures are what an engine found in a result, as a [Survey] asked.
type Measures struct {
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows"`
	// Nulls holds a count for each of Survey.Nulls, in order.
	Nulls []int64 `json:"nulls"`
	// Duplicate is one key that several rows have, or nil.
	Duplicate *Duplicate `json:"duplicate"`
	// PreviousRows is what the sink holds now, or nil if it holds no result.
	PreviousRows *int64 `json:"previousRows"`
}

// Duplicate is a repeated key.
type Duplicate struct {
	// Values are its columns as text, or the one text that a template makes.
	Values []string `json:"values"`
	Rows   int64    `json:"rows"`
}

// ErrCheckFailed says that a result did not meet its job's checks.
var ErrCheckFailed = errors.New("the result failed its checks, and nothing was written")

// Judge returns an error that lists every check that the result fails.
func (j *Job) Judge(m Measures) error {
	s, err := j.Survey(m.Columns)
	if err != nil {
		return err
	}
	if len(m.Nulls) != len(s.Nulls) {
		return fmt.Errorf("got %d counts of NULLs, and the checks need %d", len(m.Nulls), len(s.Nulls))
	}
	failures := slices.Concat(j.Checks.judgeRows(m), s.judgeNulls(m))
	if d := m.Duplicate; d != nil {
		failures = append(failures, fmt.Sprintf("duplicate key: %d rows have (%s) = %.200q", d.Rows, strings.Join(j.Sink.Key, ", "), d.Values))
	}
	if len(failures) == 0 {
		return nil
	}
	return fmt.Errorf("%w:\n  %s", ErrCheckFailed, strings.Join(failures, "\n  "))
}

func (c *Checks) judgeRows(m Measures) (failures []string) {
	if c.MinRows == nil && m.Rows == 0 {
		failures = append(failures, `the result is empty; if it may be, set "checks": {"minRows": 0}`)
	}
	if c.MinRows != nil && m.Rows < *c.MinRows {
		failures = append(failures, fmt.Sprintf("minRows: the result has %d rows, fewer than %d", m.Rows, *c.MinRows))
	}
	// From no rows any change is infinite, and would block the job for good.
	if c.MaxRowChange != nil && m.PreviousRows != nil && *m.PreviousRows > 0 {
		change := math.Abs(float64(m.Rows-*m.PreviousRows)) / float64(*m.PreviousRows)
		if change > *c.MaxRowChange {
			failures = append(failures, fmt.Sprintf("maxRowChange: the row count goes from %d to %d, a change of %s, more than %s",
				*m.PreviousRows, m.Rows, percent(change), percent(*c.MaxRowChange)))
		}
	}
	return failures
}

func (s *Survey) judgeNulls(m Measures) (failures []string) {
	for n, i := range s.Nulls {
		nulls := m.Nulls[n]
		switch share := float64(nulls) / float64(max(m.Rows, 1)); {
		case share <= s.limits[i]:
		case slices.Contains(s.Key, i):
			failures = append(failures, fmt.Sprintf("NULL key: column %q is NULL in %d of %d rows", m.Columns[i], nulls, m.Rows))
		default:
			failures = append(failures, fmt.Sprintf("maxNullShare: column %q is NULL in %d of %d rows, %s, more than %s",
				m.Columns[i], nulls, m.Rows, percent(share), percent(s.limits[i])))
		}
	}
	return failures
}

func percent(share float64) string { return fmt.Sprintf("%.6g%%", 100*share) }
