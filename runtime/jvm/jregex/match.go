package jregex

import (
	"slices"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var errNoMatch = jvm.IllegalStateException.New("No match found")

// Match is Scala's Regex.Match and Java's MatchResult.
type Match struct {
	pattern *Pattern
	text    string
	// start is -1 in a Matcher that has no match.
	start, end int
	groups     Spans
}

// keep returns a copy of m in the arena. A Match is too large to pass around
// cheaply by value.
func (m *Match) keep(mem *udf.Arena) *Match {
	kept := &udf.Make[Match](mem, 1)[0]
	kept.pattern, kept.text, kept.start, kept.end, kept.groups = m.pattern, m.text, m.start, m.end, m.groups
	return kept
}

// Source returns the text that was searched.
func (m *Match) Source() string { return m.text }

// Text returns the text that matched. There must be a match.
func (m *Match) Text() string { return cut(m.text, m.start, m.end) }

// Before returns the text before the match.
func (m *Match) Before() string { return cut(m.text, 0, m.start) }

// After returns the text after the match.
func (m *Match) After() string { return cut(m.text, m.end, len(m.text)) }

// GroupCount returns the number of capturing groups in the pattern.
func (m *Match) GroupCount() int32 { return int32(m.pattern.groups) }

// span returns the bounds of a group that exists; end is -1 if it did not match.
func (m *Match) span(group int) (start, end int) {
	if group == 0 {
		return m.start, m.end
	}
	return m.groups.get(group)
}

func (m *Match) group(group int) udf.Null[string] {
	start, end := m.span(group)
	if end < 0 {
		return udf.Null[string]{}
	}
	return udf.Some(cut(m.text, start, end))
}

func (m *Match) has(group int32) bool {
	return m.start >= 0 && uint32(group) <= uint32(m.pattern.groups)
}

// check returns an exception of the class if there is no such group.
func (m *Match) check(group int32, class *jvm.Class) error {
	switch {
	case m.has(group):
		return nil
	case m.start < 0:
		return errNoMatch
	}
	return class.New("No group " + strconv.Itoa(int(group)))
}

// Group is Scala's group. Its methods throw the exception of an array.
func (m *Match) Group(group int32) (udf.Null[string], error) {
	if !m.has(group) {
		return udf.Null[string]{}, m.check(group, jvm.ArrayIndexOutOfBoundsException)
	}
	return m.group(int(group)), nil
}

// Start returns the index at which a group starts, or -1.
func (m *Match) Start(group int32) (int32, error) {
	start, _, err := m.indexes(group, jvm.ArrayIndexOutOfBoundsException)
	return start, err
}

// End returns the index after a group, or -1.
func (m *Match) End(group int32) (int32, error) {
	_, end, err := m.indexes(group, jvm.ArrayIndexOutOfBoundsException)
	return end, err
}

func (m *Match) indexes(group int32, class *jvm.Class) (start, end int32, err error) {
	if err := m.check(group, class); err != nil {
		return 0, 0, err
	}
	from, until := m.span(int(group))
	if until < 0 {
		return -1, -1, nil
	}
	return unitIndex(m.text, from), unitIndex(m.text, until), nil
}

// Named is Scala's group by name, which tries the constructor's names first.
func (m *Match) Named(name string) (udf.Null[string], error) {
	for i, label := range slices.Backward(m.pattern.labels) {
		if label == name {
			return m.Group(int32(i + 1))
		}
	}
	group, err := m.number(name)
	if err != nil {
		return udf.Null[string]{}, err
	}
	return m.group(int(group)), nil
}

func (m *Match) number(name string) (int32, error) {
	if m.start < 0 {
		return 0, errNoMatch
	}
	group, ok := m.pattern.names[name]
	if !ok {
		return 0, jvm.IllegalArgumentException.New("No group with name <" + name + ">")
	}
	return int32(group), nil
}

// Subgroups returns the text of each capturing group.
func (m *Match) Subgroups(mem *udf.Arena) []udf.Null[string] {
	groups := udf.Make[udf.Null[string]](mem, m.pattern.groups)
	for i := range groups {
		groups[i] = m.group(i + 1)
	}
	return groups
}

// finder steps through the matches in a text.
type finder struct {
	Match
	// units is the text as the fallback reads it, kept between searches.
	units *units
}

// newSpans returns room for the groups of one match.
func (p *Pattern) newSpans(mem *udf.Arena) Spans {
	if p.groups == 0 {
		return nil
	}
	return mem.Bytes(p.groups * spanSize)[:p.groups*spanSize]
}

func (p *Pattern) finder(s string, groups Spans) finder {
	return finder{Match: Match{pattern: p, text: s, start: -1, groups: groups}}
}

// run looks for one match. As in Java, a failure keeps the last match's end.
func (f *finder) run(from int, mode Mode) (bool, error) {
	var start, end int
	var err error
	if program := f.pattern.program; program != nil {
		start, end = program(f.text, from, f.end, mode, f.groups)
	} else {
		if f.units == nil {
			f.units = newUnits(f.text)
		}
		start, end, err = f.pattern.fallback.run(f.units, from, f.end, mode, f.groups)
	}
	if f.start = start; start < 0 {
		return false, err
	}
	f.end = end
	return true, nil
}

// next finds the match after the last one.
func (f *finder) next() (bool, error) {
	switch {
	case f.start != f.end:
		return f.run(f.end, Search)
	case f.end == len(f.text):
		return false, nil
	}
	return f.run(NextUnit(f.text, f.end), Search)
}

// close gives the fallback's buffers to the next finder.
func (f *finder) close() {
	if f.units != nil {
		unitsPool.Put(f.units)
		f.units = nil
	}
}
