package jregex

import (
	"iter"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// first returns the bounds of the first match, or -1 twice.
func (p *Pattern) first(s string, mode Mode, groups Spans) (start, end int, err error) {
	if p.program == nil {
		return p.fallback.first(s, mode, groups)
	}
	start, end = p.program(s, 0, 0, mode, groups)
	return start, end, nil
}

func (f *fallback) first(s string, mode Mode, groups Spans) (start, end int, err error) {
	text := newUnits(s)
	defer unitsPool.Put(text)
	return f.run(text, 0, 0, mode, groups)
}

func (p *Pattern) extractorMode() Mode {
	if p.unanchored {
		return Search
	}
	return Whole
}

// Matches is String.matches and Regex.matches.
func (p *Pattern) Matches(s string) (bool, error) {
	start, _, err := p.first(s, p.extractorMode(), nil)
	return start >= 0, err
}

// Find is findFirstIn or findPrefixOf.
func (p *Pattern) Find(s string, mode Mode) (udf.Null[string], error) {
	start, end, err := p.first(s, mode, nil)
	if start < 0 {
		return udf.Null[string]{}, err
	}
	return udf.Some(cut(s, start, end)), nil
}

// FindMatch is findFirstMatchIn or findPrefixMatchOf. It is inlined, which lets
// the match stay on the stack.
func (p *Pattern) FindMatch(mem *udf.Arena, s string, mode Mode) (udf.Null[*Match], error) {
	return new(Match).find(mem, p, s, mode)
}

func (m *Match) find(mem *udf.Arena, p *Pattern, s string, mode Mode) (found udf.Null[*Match], err error) {
	m.pattern, m.text, m.groups = p, s, p.newSpans(mem)
	if m.start, m.end, err = p.first(s, mode, m.groups); m.start < 0 {
		return found, err
	}
	return udf.Some(m), nil
}

// Extract is Regex.unapplySeq.
func (p *Pattern) Extract(mem *udf.Arena, s string) (groups udf.Null[[]udf.Null[string]], err error) {
	var m Match
	if found, err := m.find(mem, p, s, p.extractorMode()); !found.Valid {
		return groups, err
	}
	return udf.Some(m.Subgroups(mem)), nil
}

// ExtractMatch is Regex.unapplySeq for a match, which may be another pattern's.
func (p *Pattern) ExtractMatch(mem *udf.Arena, m *Match) (udf.Null[[]udf.Null[string]], error) {
	if m.pattern == p {
		return udf.Some(m.Subgroups(mem)), nil
	}
	return p.Extract(mem, m.Text())
}

// FindAllMatches is findAllMatchIn.
func (p *Pattern) FindAllMatches(mem *udf.Arena, s string) ([]*Match, error) {
	var room [16]*Match
	matches := room[:0]
	f := p.finder(s, nil)
	defer f.close()
	for {
		f.groups = p.newSpans(mem)
		if ok, err := f.next(); !ok {
			return append(udf.Make[*Match](mem, len(matches))[:0], matches...), err
		}
		matches = append(matches, f.keep(mem))
	}
}

// MatchSeq yields FindAllMatches for a pattern that was compiled to Go.
func (p *Pattern) MatchSeq(mem *udf.Arena, s string) iter.Seq[*Match] {
	return func(yield func(*Match) bool) {
		f := p.finder(s, p.newSpans(mem))
		for Sure(f.next()) && yield(f.keep(mem)) {
			f.groups = p.newSpans(mem)
		}
	}
}

// Split is Pattern.split.
func (p *Pattern) Split(mem *udf.Arena, s string, limit int32) ([]string, error) {
	if p.literal != "" {
		return jvm.SplitN(mem, s, p.literal, limit), nil
	}
	var room [16]string
	parts, from := room[:0], 0
	f := p.finder(s, nil)
	defer f.close()
	for limit <= 0 || len(parts) < int(limit)-1 {
		if ok, err := f.next(); err != nil {
			return nil, err
		} else if !ok {
			break
		}
		if f.end > 0 { // An empty match at the start gives no empty first part.
			parts, from = append(parts, cut(s, from, f.start)), f.end
		}
	}
	parts = append(parts, cut(s, from, len(s)))
	for limit == 0 && from > 0 && len(parts) > 0 && parts[len(parts)-1] == "" {
		parts = parts[:len(parts)-1]
	}
	return append(mem.Strings(len(parts)), parts...), nil
}

var errExhausted = jvm.NoSuchElementException.New("next on empty iterator")

// Iterator is Regex.MatchIterator. It finds the text of all matches at once,
// and their groups only if they are asked for.
type Iterator struct {
	texts []string
	// taken counts the texts handed out, and current is the number, from 1, of
	// the match that group refers to.
	taken, current int
	matcher        Matcher
	matcherAt      int
}

// Start is findAllIn. It returns it, which lets the iterator stay on the stack.
func (it *Iterator) Start(mem *udf.Arena, p *Pattern, s string) (*Iterator, error) {
	var room [16]string
	texts := room[:0]
	f := p.finder(s, nil)
	defer f.close()
	for {
		ok, err := f.next()
		if !ok {
			it.texts, it.matcher.finder, it.current = append(mem.Strings(len(texts)), texts...), p.finder(s, nil), 1
			return it, err
		}
		texts = append(texts, cut(s, f.start, f.end))
	}
}

// HasNext reports whether a match remains, and makes it the current one.
func (it *Iterator) HasNext() bool {
	it.current = it.taken + 1
	return it.taken < len(it.texts)
}

// Next returns the next match's text.
func (it *Iterator) Next() (string, error) {
	if !it.HasNext() {
		return "", errExhausted
	}
	it.taken++
	return it.texts[it.taken-1], nil
}

// Rest returns the texts that remain.
func (it *Iterator) Rest() []string { return it.texts[it.taken:] }

// Drain is Rest, after which nothing remains.
func (it *Iterator) Drain() []string {
	rest := it.Rest()
	it.taken, it.current = len(it.texts), len(it.texts)+1
	return rest
}

// MatchData returns the matches that remain.
func (it *Iterator) MatchData(mem *udf.Arena) ([]*Match, error) {
	matches, err := it.matcher.pattern.FindAllMatches(mem, it.matcher.text)
	if err != nil {
		return nil, err
	}
	return matches[it.taken:], nil
}

// Current returns a matcher that is at the current match.
func (it *Iterator) Current(mem *udf.Arena) (*Matcher, error) {
	if it.current > len(it.texts) {
		return nil, errNoMatch
	}
	if it.matcherAt == 0 {
		it.matcher.groups = it.matcher.pattern.newSpans(mem)
	}
	for ; it.matcherAt < it.current; it.matcherAt++ {
		if _, err := it.matcher.next(); err != nil {
			return nil, err
		}
	}
	return &it.matcher, nil
}
