package conformance

import (
	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Subject is a case and the UDF that was compiled from it.
type Subject struct {
	*Case
	// UDF is the name in the registry.
	UDF         string
	ParamNames  []string
	ParamTypes  []udf.Type
	Result      udf.Type
	NullOnError bool
}

// NewSubject pairs a case with its compiled entry.
func NewSubject(c *Case, e *gen.Entry) *Subject {
	s := &Subject{Case: c, UDF: e.Name.Value, Result: e.Result.Type, NullOnError: e.NullOnError}
	for i, p := range e.Params {
		s.ParamNames, s.ParamTypes = append(s.ParamNames, e.Func.Params[i].Name), append(s.ParamTypes, p.Type)
	}
	return s
}

// Select returns s with only the rows whose expected outcome is wanted.
func (s *Subject) Select(wanted func(Outcome) bool) *Subject {
	part := *s
	part.Case = new(*s.Case)
	part.Rows, part.Want = nil, nil
	for i, row := range s.Rows {
		if wanted(s.Expected(i)) {
			part.Rows, part.Want = append(part.Rows, row), append(part.Want, s.Want[i])
		}
	}
	return &part
}
