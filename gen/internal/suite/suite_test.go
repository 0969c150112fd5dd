package suite

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/internal/conformance"
)

func all(*conformance.Case) bool { return true }

// TestCommittedCases runs every case on its kernel, and through the job binary's SQL.
func TestCommittedCases(t *testing.T) {
	files, _ := filepath.Glob("../../testdata/conformance/*.jsonl")
	if len(files) == 0 {
		t.Fatal("found no cases")
	}
	s, err := Generate(t.TempDir(), files, all)
	if err != nil {
		t.Fatal(err)
	}
	probe, err := s.Build(t.Context(), conformance.Probe)
	if err != nil {
		t.Fatal(err)
	}
	job, err := s.Build(t.Context(), conformance.Job)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range s.Packages {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			runner, binary := conformance.Runner{Command: []string{probe, p.Name}}, jobBinary{job, p.Name}
			defer runner.Close()
			var right []*Item
			for _, item := range p.Items {
				if item.Subject == nil {
					t.Errorf("%s: %s%s", item.Name, item.Refusal, item.Fault)
					continue
				}
				differences, err := runner.Check(t.Context(), item.Subject)
				if reportDifferences(t, item.Subject, differences, err); err == nil && len(differences) == 0 {
					right = append(right, item)
					binary.checkFailure(t, item)
				}
			}
			if len(right) > 0 {
				binary.checkValues(t, right)
			}
		})
	}
}

func reportDifferences(t *testing.T, s *conformance.Subject, differences []conformance.Difference, err error) {
	t.Helper()
	if err != nil {
		t.Errorf("%s: %v", s.Name, err)
	}
	for _, d := range differences {
		t.Errorf("%s:\n%s", s.Name, s.Describe(d))
	}
}

// TestFaultsAreAttributed shows that the check above can fail, in each way.
func TestFaultsAreAttributed(t *testing.T) {
	const cases = `{"name":"right","fun":"(a: Int) => a + K","helpers":[{"name":"K","fun":"1"}],"rows":[[1]],"want":[{"value":2}]}
{"name":"refused","fun":"(a: Int) => a.nonsense","rows":[[1]],"want":[{"value":1}]}
{"name":"value","fun":"(a: Int) => a + 1","rows":[[1],[2]],"want":[{"value":2},{"value":4}]}
{"name":"class","fun":"(a: Int) => 1 / a","rows":[[0]],"want":[{"error":"MatchError"}]}
{"name":"crash","fun":"func(a int32) int32 { if a == 0 { os.Exit(3) }; return a }","imports":["os"],"rows":[[1],[0]],"want":[{"value":1},{"value":0}]}
{"name":"broken","fun":"(a: Int) => a","rows":[[1]],"want":[{"value":1}]}`
	file := filepath.Join(t.TempDir(), "faults.jsonl")
	if err := os.WriteFile(file, []byte(cases), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := Generate(t.TempDir(), []string{file}, all)
	if err != nil {
		t.Fatal(err)
	}
	generated := s.Packages[1].result.Files
	generated["broken_6_udf.go"] = append(generated["broken_6_udf.go"], "var _ int = `text`\n"...)
	probe, err := s.Build(t.Context(), conformance.Probe)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{
		"refused": "nonsense", "value": "udfgen: 3", "class": "ArithmeticException", "crash": "exit status 3", "broken": "var _ int",
	}
	for _, p := range s.Packages {
		runner := conformance.Runner{Command: []string{probe, p.Name}}
		defer runner.Close()
		for _, item := range p.Items {
			got := item.Refusal + item.Fault
			if item.Subject != nil {
				differences, err := runner.Check(t.Context(), item.Subject)
				if err != nil {
					t.Fatal(err)
				}
				for _, d := range differences {
					got += item.Subject.Describe(d)
				}
			}
			if !strings.Contains(got, want[item.Name]) || item.Name == "right" && got != "" {
				t.Errorf("%s: got %q, want %q", item.Name, got, want[item.Name])
			}
		}
	}
}
