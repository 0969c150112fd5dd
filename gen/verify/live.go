package verify

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/oracle"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/udftest"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

const maxShrinkRounds = 100

// askSpark makes the inputs, gets Spark's answers, compares and shrinks.
func (v *verifier) askSpark(ctx context.Context) error {
	sample, err := v.readSample(ctx)
	if err != nil {
		return err
	}
	checks := v.comparable()
	var cases []*conformance.Case
	for _, c := range checks {
		known, err := v.examples(c)
		if err != nil {
			return err
		}
		sampled := sample.rows(c.ParamNames, c.ParamTypes, v.result.Zone)
		if v.Sample != "" && len(sampled) == 0 && len(c.ParamTypes) > 0 {
			fmt.Fprintf(v.Log, "No columns of %s fit the parameters of %s\n", v.Sample, c.UDF)
		}
		known = append(known, sampled...)
		made := newSource(v.Seed, c.UDF, code(c.Case)).rows(c.ParamTypes, known, v.Random)
		setRows(c.Subject, append(known, made...))
		cases = append(cases, c.Case)
	}

	fmt.Fprintf(v.Log, "Asking Spark about %s\n", count(len(cases), "UDF"))
	spark, err := oracle.Start(ctx)
	if err != nil {
		return err
	}
	defer spark.Close()
	if err := answer(spark, cases...); err != nil {
		return err
	}
	if err := v.runAll(ctx); err != nil {
		return err
	}
	for _, c := range checks {
		if err := v.shrink(ctx, spark, c); err != nil {
			return err
		}
	}
	if !v.Record {
		return nil
	}
	if err := conformance.WriteFile(v.Answers, cases); err != nil {
		return err
	}
	fmt.Fprintf(v.Log, "Recorded Spark's answers in %s\n", v.Answers)
	return nil
}

func (v *verifier) examples(c *check) (rows [][]value.Value, err error) {
	f := &udf.Func{Variadic: c.entry.Func.Variadic}
	for _, t := range c.ParamTypes {
		f.Params = append(f.Params, udf.Param{Type: t})
	}
	for _, example := range c.entry.Examples {
		row, err := udftest.ParseArgs(f, example.Args.Raw, v.result.Zone)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// setRows puts the cheap rows first, since Spark gives up on a UDF after a few
// that run long. Each row appears once.
func setRows(s *conformance.Subject, rows [][]value.Value) {
	slices.SortStableFunc(rows, func(a, b []value.Value) int {
		return cmp.Compare(magnitude(s.ParamTypes, a), magnitude(s.ParamTypes, b))
	})
	s.Rows = nil
	seen := map[string]bool{}
	for _, row := range rows {
		if text := value.RowJSON(s.ParamTypes, row); !seen[string(text)] {
			seen[string(text)] = true
			s.Rows = append(s.Rows, text)
		}
	}
}

// answer gives every row an outcome, if only the reason for having no answer.
func answer(spark *oracle.Oracle, cases ...*conformance.Case) error {
	problems, err := spark.Answer(cases)
	for i, problem := range problems {
		c := cases[i]
		if problem != "" {
			c.Rows, c.Want = c.Rows[:1], []conformance.Outcome{{Skipped: "it " + problem}}
		}
		for row, outcome := range c.Want {
			if outcome.Error == "StackOverflowError" { // The depth is a setting of the JVM.
				c.Want[row] = conformance.Outcome{Skipped: "Spark ran out of stack"}
			}
		}
	}
	return err
}

// shrink searches near the smallest disagreeing input for a smaller one. It
// adds what it finds to the case, so that a replay shows it too.
func (v *verifier) shrink(ctx context.Context, spark *oracle.Oracle, c *check) error {
	if len(c.differences) == 0 {
		return nil
	}
	best, shrunk := smallest(c.differences), false
	trial := *c.Subject
	trial.Case = new(*c.Case)
	for range maxShrinkRounds {
		if setRows(&trial, smallerRows(c.ParamTypes, best.Args)); len(trial.Rows) == 0 {
			break
		}
		if err := answer(spark, trial.Case); err != nil {
			return err
		}
		differences, err := v.runner.Check(ctx, &trial)
		if err != nil {
			return err
		}
		if len(differences) == 0 {
			break
		}
		best, shrunk = smallest(differences), true
	}
	if shrunk {
		c.Rows, c.Want = append(c.Rows, value.RowJSON(c.ParamTypes, best.Args)), append(c.Want, best.Spark)
		c.differences = append(c.differences, best)
	}
	return nil
}

func smallest(differences []conformance.Difference) conformance.Difference {
	return slices.MinFunc(differences, func(a, b conformance.Difference) int { return cmp.Compare(size(a.Args...), size(b.Args...)) })
}
