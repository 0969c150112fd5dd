package conformance

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/runtime/udf/value"
)

// Approximate tags a case that uses a transcendental function. Its floats may
// differ from Spark's by a relative Tolerance.
const (
	Approximate = "approx"
	Tolerance   = 1e-12
)

// anyError stands for the exceptions of Spark's own encoders, such as for a
// NULL in a Seq[Int]. Those have no counterpart here, so any failure matches.
const anyError = "SparkRuntimeException"

var null = Outcome{Value: json.RawMessage("null")}

// Expected returns what udfgen has to give for row i: Spark's answer, but for
// the deliberate differences.
func (s *Subject) Expected(i int) Outcome {
	want := s.Want[i]
	hasNull := slices.ContainsFunc(gjson.ParseBytes(s.Rows[i]).Array(), func(arg gjson.Result) bool { return arg.Type == gjson.Null })
	if want.Error != "" && s.NullOnError || want.Error == "NullPointerException" && hasNull {
		return null
	}
	return want
}

// Difference is a row on which udfgen and Spark disagree.
type Difference struct {
	Args          []value.Value
	Spark, Udfgen Outcome
}

// Compare returns the rows whose outcome, in got, is not the expected one.
func (s *Subject) Compare(got []Outcome) ([]Difference, error) {
	var differences []Difference
	for i := range s.Rows {
		agree, err := s.agree(s.Expected(i), got[i])
		if err != nil {
			return nil, err
		}
		if !agree {
			args, err := value.ParseRow(s.ParamTypes, s.Rows[i], time.UTC)
			if err != nil {
				return nil, err
			}
			differences = append(differences, Difference{Args: args, Spark: s.Want[i], Udfgen: got[i]})
		}
	}
	return differences, nil
}

func (s *Subject) agree(want, got Outcome) (bool, error) {
	switch {
	case want.Skipped != "":
		return true, nil
	case want.Error == anyError:
		return got.Error != "" && got.Error != crashed, nil
	case want.Error != "" || got.Error != "":
		return want.Error == got.Error, nil
	}
	x, err := value.Parse(s.Result, want.Value, time.UTC)
	if err != nil {
		return false, fmt.Errorf("the answer of Spark: %w", err)
	}
	y, err := value.Parse(s.Result, got.Value, time.UTC)
	if slices.Contains(s.Tags, Approximate) {
		return value.Equal(x, y, Tolerance), err
	}
	return value.Equal(x, y, 0), err
}

// Describe spells a difference in three indented lines.
func (s *Subject) Describe(d Difference) string {
	args := make([]string, len(d.Args))
	for i, arg := range d.Args {
		args[i] = s.ParamNames[i] + " = " + arg.Format(s.ParamTypes[i])
	}
	return fmt.Sprintf("    input:  (%s)\n    spark:  %s\n    udfgen: %s\n", strings.Join(args, ", "), d.Spark, d.Udfgen)
}

// String spells the outcome for a terminal.
func (o Outcome) String() string {
	text := string(o.Value)
	if o.Error != "" {
		text = strings.TrimSuffix("error "+o.Error+": "+o.Message, ": ")
	}
	var out strings.Builder
	for _, r := range text {
		switch {
		case out.Len() > 2000:
			return out.String() + "..."
		case strconv.IsPrint(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
