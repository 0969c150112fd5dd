package jregex

import (
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Matcher is java.util.regex.Matcher.
type Matcher struct {
	finder
	// appended is where appendReplacement has got to.
	appended int
}

// Start is Pattern.matcher. It returns m, which lets a matcher stay on the stack.
func (m *Matcher) Start(mem *udf.Arena, p *Pattern, s string) *Matcher {
	m.finder = p.finder(s, p.newSpans(mem))
	return m
}

// Reset starts again on the text s.
func (m *Matcher) Reset(s string) *Matcher {
	m.close()
	m.text, m.start, m.end, m.appended = s, -1, 0, 0
	return m
}

// Pattern returns the pattern being matched.
func (m *Matcher) Pattern() *Pattern { return m.pattern }

// Matches reports whether the whole text matches.
func (m *Matcher) Matches() (bool, error) { return m.run(0, Whole) }

// LookingAt reports whether the start of the text matches.
func (m *Matcher) LookingAt() (bool, error) { return m.run(0, Prefix) }

// Find moves to the next match.
func (m *Matcher) Find() (bool, error) { return m.next() }

// FindFrom resets the matcher and moves to the first match from index on.
func (m *Matcher) FindFrom(index int32) (bool, error) {
	offset, inside := jvm.Offset(m.text, index)
	if offset < 0 {
		return false, jvm.IndexOutOfBoundsException.New("Illegal start index")
	}
	if inside {
		offset += 2
	}
	m.end, m.appended = offset, 0
	ok, err := m.run(offset, Search)
	if !ok {
		m.end = 0
	}
	return ok, err
}

// Matched is Matcher.group().
func (m *Matcher) Matched() (string, error) {
	if m.start < 0 {
		return "", errNoMatch
	}
	return cut(m.text, m.start, m.end), nil
}

// Group returns the text of a group, or null if it took no part in the match.
func (m *Matcher) Group(group int32) (udf.Null[string], error) {
	if err := m.check(group, jvm.IndexOutOfBoundsException); err != nil {
		return udf.Null[string]{}, err
	}
	return m.group(int(group)), nil
}

// GroupStart returns the index at which a group starts, or -1.
func (m *Matcher) GroupStart(group int32) (int32, error) {
	start, _, err := m.indexes(group, jvm.IndexOutOfBoundsException)
	return start, err
}

// GroupEnd returns the index after a group, or -1.
func (m *Matcher) GroupEnd(group int32) (int32, error) {
	_, end, err := m.indexes(group, jvm.IndexOutOfBoundsException)
	return end, err
}

// Number returns the number of a named group.
func (m *Matcher) Number(name string) (int32, error) { return m.number(name) }

// Snapshot returns the current match, which later calls do not change.
func (m *Matcher) Snapshot(mem *udf.Arena) *Match {
	match := m.keep(mem)
	match.groups = append(mem.Bytes(len(m.groups)), m.groups...)
	return match
}

// Result is toMatchResult: a copy that stays at the current match.
func (m *Matcher) Result(mem *udf.Arena) *Matcher {
	return &Matcher{finder: finder{Match: *m.Snapshot(mem)}}
}

// Replacement returns what appendReplacement appends.
func (m *Matcher) Replacement(mem *udf.Arena, replacement string) (string, error) {
	if m.start < 0 {
		return "", errNoMatch
	}
	if m.appended > m.start {
		return "", jvm.IndexOutOfBoundsException.New("the match is before the append position")
	}
	before := cut(m.text, m.appended, m.start)
	out, err := m.expand(append(mem.Bytes(len(before)+len(replacement)+m.end-m.start), before...), replacement)
	if err != nil {
		return "", err
	}
	m.appended = m.end
	return mem.String(out), nil
}

// Tail returns what appendTail appends.
func (m *Matcher) Tail() string { return cut(m.text, m.appended, len(m.text)) }

// Replace is Matcher.replaceAll or replaceFirst.
func (m *Matcher) Replace(mem *udf.Arena, replacement string, all bool) (string, error) {
	out, err := m.Reset(m.text).replace(mem, replacement, all)
	if m.start >= 0 || all {
		m.appended = m.end
	}
	return out, err
}
