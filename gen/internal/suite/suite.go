// Package suite compiles files of conformance cases into one program. It serves
// the project's own tests, and the conform command.
package suite

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/diag"
)

// casesPerPackage lets the go command build in parallel, and cache what has not changed.
const casesPerPackage = 100

// Item is a case and what became of it.
type Item struct {
	*conformance.Case
	File string
	// Subject is nil if there is a Refusal or a Fault.
	Subject *conformance.Subject
	// Refusal is the generator's error. Fault is its crash, or the Go
	// compiler's error on what it accepted.
	Refusal, Fault string

	udf string
}

// Package is a run of cases that can share a generated package.
type Package struct {
	Name   string
	Items  []*Item
	result *gen.Result
}

// Suite is every case of some files.
type Suite struct {
	Packages []*Package
	work     string
}

// Generate reads files of cases and generates each one that it can. It keeps
// its files in the folder work.
func Generate(work string, files []string, keep func(*conformance.Case) bool) (*Suite, error) {
	s := &Suite{work: work}
	for _, file := range files {
		cases, err := conformance.ReadFile(file)
		if err != nil {
			return nil, err
		}
		// Helpers and the time zone belong to a whole package.
		open := map[string]*Package{}
		count := 0
		for i, c := range cases {
			if !keep(c) {
				continue
			}
			if c.Want == nil {
				return nil, fmt.Errorf("%s: case %q has no answers", file, c.Name)
			}
			key := fmt.Sprintf("%q %q", c.TimeZone, c.Helpers)
			if p := open[key]; p == nil || len(p.Items) == casesPerPackage {
				count++
				open[key] = &Package{Name: s.unusedName(identifier(strings.TrimSuffix(filepath.Base(file), ".jsonl")), count)}
				s.Packages = append(s.Packages, open[key])
			}
			// The number keeps a case from shadowing a name that another one uses.
			open[key].Items = append(open[key].Items, &Item{Case: c, File: file, udf: identifier(c.Name) + "_" + strconv.Itoa(i+1)})
		}
	}
	for _, p := range s.Packages {
		if err := s.generate(p); err != nil {
			return nil, err
		}
	}
	return s, nil
}

var notIdentifier = regexp.MustCompile(`^[^a-z]*|[^a-z0-9]+`)

func identifier(name string) string {
	return cmp.Or(strings.Trim(notIdentifier.ReplaceAllString(strings.ToLower(name), "_"), "_"), "c")
}

func (s *Suite) unusedName(stem string, n int) string {
	name := stem + "_" + strconv.Itoa(n)
	if slices.ContainsFunc(s.Packages, func(p *Package) bool { return p.Name == name }) {
		return s.unusedName(stem, n+1)
	}
	return name
}

// Accepted returns the items that have compiled so far.
func (p *Package) Accepted() []*Item {
	return slices.DeleteFunc(slices.Clone(p.Items), func(item *Item) bool { return item.Refusal != "" || item.Fault != "" })
}

// generate compiles a package, and again without the cases that fail.
func (s *Suite) generate(p *Package) error {
	p.result = nil
	for items := p.Accepted(); len(items) > 0; items = p.Accepted() {
		result, err := s.compile(p.Name, items)
		if err != nil {
			if err := s.blame(p.Name, items, err); err != nil {
				return err
			}
			continue
		}
		p.result = result
		for _, item := range items {
			i := slices.IndexFunc(result.Entries, func(e *gen.Entry) bool { return e.Name.Value == item.udf })
			item.Subject = conformance.NewSubject(item.Case, result.Entries[i])
		}
		break
	}
	return nil
}

// blame marks at least one of items as a cause of err, or returns err.
func (s *Suite) blame(name string, items []*Item, err error) error {
	if faults, ok := errors.AsType[diag.List](err); ok {
		for _, fault := range faults {
			blamed := items // A helper's fault is that of every case.
			if i := slices.IndexFunc(items, func(item *Item) bool { return item.udf == fault.UDF }); i >= 0 {
				blamed = items[i : i+1]
			}
			_, message, _ := strings.Cut(fault.Error(), "error: ")
			for _, item := range blamed {
				item.Refusal += strings.TrimSpace(message) + "\n"
			}
		}
		return nil
	}
	if !errors.As(err, new(crash)) {
		return err
	}
	unexplained := err
	for _, item := range items {
		if _, err := s.compile(name, []*Item{item}); errors.As(err, new(crash)) {
			item.Fault, unexplained = err.Error(), nil
		}
	}
	return unexplained
}

// crash is a panic of the generator.
type crash string

func (c crash) Error() string { return string(c) }

func (s *Suite) compile(name string, items []*Item) (result *gen.Result, err error) {
	type entry struct {
		conformance.Entry
		Helper bool `json:"helper,omitempty"`
	}
	var entries []entry
	for _, helper := range items[0].Helpers {
		helper.ScalaType = ""
		entries = append(entries, entry{helper, true})
	}
	for _, item := range items {
		e := item.Entry
		e.Name, e.ScalaType = item.udf, ""
		entries = append(entries, entry{e, false})
	}
	text, err := json.MarshalIndent(entries, "", " ")
	if err != nil {
		return nil, err
	}
	config := filepath.Join(s.work, name+".json")
	if err := os.WriteFile(config, text, 0o600); err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
			err = crash(fmt.Sprintf("the generator panicked: %v\n%.1500s\n", cause, stack))
		}
	}()
	return gen.Compile(gen.Options{Configs: []string{config}, Out: filepath.Join(s.work, name), TimeZone: items[0].TimeZone})
}
