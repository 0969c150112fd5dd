package jtime

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var (
	update    = flag.Bool("update", false, "record Java's answers anew")
	questions = flag.Int("questions", 0, "put this many new random questions to the java on PATH")
	seed      = flag.Uint64("seed", 1, "the seed of -questions")
)

const (
	answersFile = "testdata/answers.txt"
	arrow       = " => "
)

func lines(text []byte) []string { return strings.Split(strings.TrimSuffix(string(text), "\n"), "\n") }

// askJava returns random questions, each with Java's answer. It leaves out those
// that this package declines.
func askJava(t *testing.T, seed uint64, count int) []string {
	t.Helper()
	a := asker{rand.New(rand.NewPCG(seed, 0))}
	var asked []string
	for len(asked) < count {
		if q := a.question(); !strings.Contains(q.answer(), "InternalError") {
			asked = append(asked, strings.Join(q, "|"))
		}
	}
	java := exec.CommandContext(t.Context(), "java", "-XX:TieredStopAtLevel=1", "testdata/Answer.java")
	java.Stdin, java.Stderr = strings.NewReader(strings.Join(asked, "\n")), os.Stderr
	for i, answer := range lines(Must(java.Output())) {
		asked[i] += arrow + answer
	}
	return asked
}

func compare(t *testing.T, answered []string) {
	t.Helper()
	for _, line := range answered {
		q, want, _ := strings.Cut(line, arrow)
		if got := question(strings.Split(q, "|")).answer(); got != want {
			t.Errorf("%s\n got %s\nwant %s", q, got, want)
		}
	}
}

func TestRecordedAnswers(t *testing.T) {
	if *update {
		var kept []string
		for _, line := range askJava(t, 0, 2000) {
			// What a short year means depends on today's date.
			if q := strings.Split(line, "|"); q[0] != "simpleParse" || !hasShortYear(q[1]) {
				kept = append(kept, line)
			}
		}
		Must(0, os.WriteFile(answersFile, []byte(strings.Join(kept, "\n")+"\n"), 0o644))
	}
	compare(t, lines(Must(os.ReadFile(answersFile))))
}

func hasShortYear(pattern string) bool {
	if p, err := SimplePatternOf(pattern); err == nil {
		for _, t := range p.tokens {
			if t.field == CalendarYear && t.count <= 2 {
				return true
			}
		}
	}
	return false
}

func TestNewQuestions(t *testing.T) {
	if *questions == 0 {
		t.Skip("needs -questions and a JVM")
	}
	compare(t, askJava(t, *seed, *questions))
}
