// The driver runs the subjects that a test generates. For each it prints two
// lines of answers: those of the compiled code, then those of the library.
package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jregex"
	"github.com/udfgen/udfgen/runtime/udf"
)

type subject struct {
	pattern         string
	inputs          []string
	anyMode, locate jregex.Program
	test            func(string) bool
	class           *jregex.Class
	runs            bool
}

var (
	subjects []subject
	mem      udf.Arena
)

func main() {
	for _, s := range subjects {
		library := jregex.MustCompile(s.pattern, 0)
		full, locator := library, library
		if s.anyMode != nil {
			full, locator = jregex.Compiled(s.pattern, 0, s.anyMode), jregex.Compiled(s.pattern, 0, s.locate)
		}
		s.print(full, locator)
		subject{inputs: s.inputs}.print(library, library)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (s subject) print(full, locator *jregex.Pattern) {
	var answers []string
	for _, input := range s.inputs {
		mem.Reset()
		answers = append(answers, s.answer(full, locator, input))
	}
	fmt.Println(strings.Join(answers, "\t"))
}

func (s subject) answer(full, locator *jregex.Pattern, input string) (out string) {
	defer func() {
		if problem := recover(); problem != nil {
			out = fmt.Sprint("panic: ", problem)
		}
	}()
	m := new(jregex.Matcher).Start(&mem, full, input)
	matches := must(m.Matches())
	if s.test != nil && s.test(input) != matches {
		return "the test disagrees with the program"
	}
	out = spans(m, matches) + " " + spans(m, must(m.Reset(input).LookingAt())) + " "
	for m.Reset(input); must(m.Find()); {
		out += spans(m, true)
	}
	parts, removed, masked := must(locator.Split(&mem, input, 0)), must(locator.ReplaceAll(&mem, input, "")), must(locator.ReplaceAll(&mem, input, "#"))
	if s.class != nil {
		parts, removed, masked = s.class.Split(&mem, input, s.runs), s.class.Remove(&mem, input), s.class.ReplaceEach(&mem, input, '#')
		if s.runs {
			masked = s.class.ReplaceRuns(&mem, input, '#')
		}
	}
	edits := jvm.Concat(&mem, strings.Join(parts, "|"), strconv.Itoa(len(parts)), strings.Join(must(locator.Split(&mem, input, 2)), "|"),
		removed, masked, must(locator.ReplaceAll(&mem, input, "<$0>")))
	return fmt.Sprintf("%s %x", out, uint32(jvm.StringHash(jvm.WellFormed(edits))))
}

func spans(m *jregex.Matcher, matched bool) string {
	if !matched {
		return "-"
	}
	out := fmt.Sprintf("<%d,%d>", must(m.GroupStart(0)), must(m.GroupEnd(0)))
	for g := int32(1); g <= m.GroupCount(); g++ {
		out += fmt.Sprintf("(%d,%d)", must(m.GroupStart(g)), must(m.GroupEnd(g)))
	}
	return out
}
