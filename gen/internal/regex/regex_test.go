package regex

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"go/format"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

var (
	update   = flag.Bool("update", false, "record Java's answers and the golden file anew")
	patterns = flag.Int("patterns", 0, "check this many new random patterns against the java on PATH")
	seed     = flag.Uint64("seed", 1, "the seed of -patterns")
)

type testCase struct {
	Pattern string   `json:"pattern"`
	Inputs  []string `json:"inputs"`
	Want    []string `json:"want"`
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func lines(text []byte) []string { return strings.Split(strings.TrimSuffix(string(text), "\n"), "\n") }

func TestRecordedAnswers(t *testing.T) {
	const path = "testdata/answers.jsonl"
	if *update {
		cases, g := randomCases(0, 180, 5), generator{rand.New(rand.NewPCG(0, 1))}
		for _, pattern := range lines(must(os.ReadFile("testdata/typical.txt"))) {
			cases = append(cases, testCase{Pattern: pattern, Inputs: append(g.inputs(pattern, 7), "a😀b 😀")})
		}
		var file bytes.Buffer
		out := json.NewEncoder(&file)
		out.SetEscapeHTML(false)
		for _, c := range askJava(t, cases) {
			must(0, out.Encode(c))
		}
		must(0, os.WriteFile(path, file.Bytes(), 0o644))
	}
	var cases []testCase
	for _, line := range lines(must(os.ReadFile(path))) {
		cases = append(cases, testCase{})
		must(0, json.Unmarshal([]byte(line), &cases[len(cases)-1]))
	}
	check(t, cases)
}

func TestAgainstJava(t *testing.T) {
	if *patterns == 0 {
		t.Skip("needs -patterns and Java 17")
	}
	check(t, askJava(t, randomCases(*seed, *patterns, 30)))
}

// Each of these takes exponential time, or stack for each character, in a
// plain backtracking matcher.
func TestHardInputs(t *testing.T) {
	long, nasty := strings.Repeat("ab", 200_000), strings.Repeat("a", 300)+"!"
	var source string
	for i, c := range []struct {
		pattern, input string
		want           bool
	}{
		{`(a+)+b`, nasty, false}, {`(a|aa)*?b`, nasty, false}, {`((a*)*)*b`, nasty, false}, {`(\w+\s?)*$`, nasty, false},
		{`(a|b|ab)*`, long, true}, {`(?:a|.)*c`, long, false},
	} {
		name := fmt.Sprint("hard", i)
		code, ok := Compile(parse(t, c.pattern), name, Test)
		if !ok {
			t.Fatalf("%s was not compiled", c.pattern)
		}
		source += code + fmt.Sprintf("func init() { if %s(%q) != %t { fmt.Println(%q) } }\n", name, c.input, c.want, c.pattern)
	}
	if wrong := runDriver(t, source); len(wrong) > 0 {
		t.Errorf("wrong answers for\n%s", wrong)
	}
	if _, ok := Compile(parse(t, `(a+){1,50}b`), "risky", Test); ok {
		t.Error("a loop with unbounded backtracking was compiled")
	}
}

func TestGolden(t *testing.T) {
	const path = "testdata/typical.golden"
	source := "package golden\n"
	for i, pattern := range lines(must(os.ReadFile("testdata/typical.txt")))[:8] {
		code, _ := Compile(parse(t, pattern), fmt.Sprint("pattern", i+1), []Use{AnyMode, Test, Locate}[i%3])
		source += "\n" + code
	}
	got := must(format.Source([]byte(source)))
	if *update {
		must(0, os.WriteFile(path, got, 0o644))
	}
	if !bytes.Equal(got, must(os.ReadFile(path))) {
		t.Errorf("the code differs from %s; review it after -update", path)
	}
}

func FuzzCompile(f *testing.F) {
	for _, pattern := range lines(must(os.ReadFile("testdata/typical.txt"))) {
		f.Add(pattern)
	}
	f.Fuzz(func(t *testing.T, pattern string) {
		tree, err := syntax.Parse(pattern, 0)
		if err != nil {
			return
		}
		code, _ := Compile(tree, "f", AnyMode)
		if _, err := format.Source([]byte("package p\n" + code)); err != nil {
			t.Fatalf("%v in\n%s", err, code)
		}
	})
}

func parse(t *testing.T, pattern string) *syntax.Tree {
	t.Helper()
	tree, err := syntax.Parse(pattern, 0)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func output(t *testing.T, cmd *exec.Cmd) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return out
}

func askJava(t *testing.T, cases []testCase) []testCase {
	t.Helper()
	var questions bytes.Buffer
	for _, c := range cases {
		questions.WriteString(hex.EncodeToString([]byte(c.Pattern)))
		for _, input := range c.Inputs {
			questions.WriteString(" " + hex.EncodeToString([]byte(input)))
		}
		questions.WriteByte('\n')
	}
	java := exec.CommandContext(t.Context(), "java", "-XX:TieredStopAtLevel=1", "testdata/Answers.java")
	java.Stdin = &questions
	for i, line := range lines(output(t, java)) {
		cases[i].Want = strings.Split(line, "\t")
	}
	return cases
}

// runDriver runs testdata/driver with one more file.
func runDriver(t *testing.T, declarations string) []byte {
	t.Helper()
	file, overlay := filepath.Join(t.TempDir(), "subjects.go"), filepath.Join(t.TempDir(), "overlay.json")
	must(0, os.WriteFile(file, []byte(`package main
import ("fmt"; "strings"; "github.com/udfgen/udfgen/runtime/jvm/jregex")
var _, _, _ = fmt.Sprint, strings.Index, jregex.Until
`+declarations), 0o644))
	must(0, os.WriteFile(overlay, must(json.Marshal(map[string]map[string]string{
		"Replace": {must(filepath.Abs("testdata/driver/subjects.go")): file},
	})), 0o644))
	return output(t, exec.CommandContext(t.Context(), "go", "run", "-gcflags=-N -l", "-overlay", overlay, "./testdata/driver"))
}

// subject returns declarations that hand a case to the driver.
func subject(c testCase, tree *syntax.Tree, name string) string {
	var source string
	fields := fmt.Sprintf("pattern: %q, inputs: %#v", c.Pattern, c.Inputs)
	for field, use := range map[string]Use{"anyMode": AnyMode, "locate": Locate, "test": Test} {
		code, ok := Compile(tree, field+name, use)
		if !ok {
			return fmt.Sprintf("func init() { subjects = append(subjects, subject{pattern: %q, inputs: %#v}) }\n", c.Pattern, c.Inputs)
		}
		source, fields = source+code, fields+", "+field+": "+field+name
	}
	if class, runs, ok := Class(tree); ok {
		fields += fmt.Sprintf(", class: %s, runs: %t", class, runs)
	}
	return source + "func init() { subjects = append(subjects, subject{" + fields + "}) }\n"
}

func check(t *testing.T, cases []testCase) {
	t.Helper()
	var source strings.Builder
	var valid []testCase
	for i, c := range cases {
		tree, err := syntax.Parse(c.Pattern, 0)
		switch {
		case err != nil && err.Unsupported, c.Want[0] == "broken":
		case (err != nil) != (c.Want[0] == "invalid"):
			t.Errorf("%#q: got error %v, Java answers %s", c.Pattern, err, c.Want[0])
		case err == nil:
			source.WriteString(subject(c, tree, fmt.Sprint(i)))
			valid = append(valid, c)
		}
	}
	answers, refused := lines(runDriver(t, source.String())), 0
	for i, c := range valid {
		for k, path := range []string{"compiled", "library"} {
			got := strings.Split(answers[2*i+k], "\t")
			for j, want := range c.Want {
				if strings.Contains(got[j], "does not support matching exactly as Java does") {
					refused++
				} else if got[j] != want {
					t.Errorf("%s %#q on %q\n got %s\nwant %s", path, c.Pattern, c.Inputs[j], got[j], want)
					break
				}
			}
		}
	}
	t.Logf("%d of %d patterns are valid and supported; the library refused %d inputs", len(valid), len(cases), refused)
}
