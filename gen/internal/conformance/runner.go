package conformance

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/udfgen/udfgen/gen/internal/coprocess"
	"github.com/udfgen/udfgen/gen/probe"
)

const (
	callLimit = 30 * time.Second
	// crashed is the error of a row that hung or ended the process.
	crashed = "Crash"
)

// Host is a package whose Main takes a generated Register function.
type Host struct {
	Import string
	// Env is the environment that it is built in.
	Env []string
}

// The hosts: the kernels alone, and the job binary.
var (
	Probe = Host{Import: "github.com/udfgen/udfgen/gen/probe", Env: []string{"CGO_ENABLED=0"}}
	Job   = Host{Import: "github.com/udfgen/udfgen/runtime/job"}
)

// Runner runs compiled UDFs in a program whose host is [Probe].
type Runner struct {
	// Command is the program and its arguments.
	Command []string
	process *coprocess.Process
}

// Check runs a subject on the rows that Spark answered, and compares.
func (r *Runner) Check(ctx context.Context, s *Subject) ([]Difference, error) {
	got, err := r.run(ctx, s)
	if err != nil {
		return nil, err
	}
	return s.Compare(got)
}

// run calls the kernel on each row alone, since a failure ends a batch. The
// rows that succeed then run as one batch, which must not change a result.
func (r *Runner) run(ctx context.Context, s *Subject) ([]Outcome, error) {
	got := make([]Outcome, len(s.Rows))
	var succeeded []int
	var batch []json.RawMessage
	var crash *Outcome
	for i, row := range s.Rows {
		if s.Want[i].Skipped != "" {
			continue
		}
		if crash != nil {
			got[i] = s.Expected(i) // One crash fails the case, and each costs time.
			continue
		}
		outcomes, err := r.call(ctx, s.UDF, []json.RawMessage{row})
		if err != nil {
			return nil, err
		}
		switch got[i] = outcomes[0]; got[i].Error {
		case "":
			succeeded, batch = append(succeeded, i), append(batch, row)
		case crashed:
			crash = &got[i]
		}
	}
	together, err := r.call(ctx, s.UDF, batch)
	if err != nil {
		return nil, err
	}
	for n, i := range succeeded {
		if agree, _ := s.agree(s.Expected(i), got[i]); agree {
			got[i] = together[n]
		}
	}
	return got, nil
}

func (r *Runner) call(ctx context.Context, name string, rows []json.RawMessage) (_ []Outcome, err error) {
	if r.process == nil {
		if r.process, err = coprocess.Start(exec.CommandContext(ctx, r.Command[0], r.Command[1:]...)); err != nil {
			return nil, err
		}
	}
	var response probe.Response
	limit := time.AfterFunc(callLimit, r.process.Kill)
	err = r.process.Call(probe.Request{Name: name, Rows: rows}, &response)
	if !limit.Stop() {
		err = fmt.Errorf("no result after %s", callLimit)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		r.Close()
		response = probe.Response{Class: crashed, Message: err.Error()}
	}
	outcomes := make([]Outcome, len(rows))
	for i := range outcomes {
		if response.Class == "" {
			outcomes[i].Value = response.Values[i]
		} else {
			outcomes[i] = Outcome{Error: response.Class[strings.LastIndexAny(response.Class, ".$")+1:], Message: response.Message}
		}
	}
	return outcomes, nil
}

// Close stops the program. The next check starts it again.
func (r *Runner) Close() {
	if r.process != nil {
		r.process.Kill()
		r.process = nil
	}
}
