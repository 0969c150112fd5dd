package jregex

import (
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// A Filter looks at depth bytes a position, for up to maxOpenings ways to
// start, which share eight buckets.
const (
	depth       = 5
	maxOpenings = 256
)

// Filter finds the positions at which a pattern can start. It is the shift-or
// algorithm over several openings at once, four bytes to a branch.
type Filter struct {
	// misses has, for each byte of text, bit k of byte j set if no opening in
	// bucket k allows it at offset j. pastEnd is the same for no byte at all.
	misses  [256]uint64
	pastEnd uint64
	// behind is 1 if offset 0 is the byte before the start.
	behind int
}

// opening is the bytes that a match can start with. Its last is only looked at
// if peeks is set, so the end of the text will do.
type opening struct {
	bytes []syntax.Set
	peeks bool
}

var (
	highBytes = syntax.Set{{Lo: utf8.RuneSelf, Hi: 0xFF}}
	notWord   = syntax.ASCIIWord.Not()
)

// MustFilter returns the filter of a pattern for which NewFilter has one.
func MustFilter(source string, flags int32) *Filter {
	tree, err := syntax.Parse(source, syntax.Flags(flags))
	if err != nil {
		panic(err)
	}
	return NewFilter(AfterWildcard(tree.Root))
}

// AfterWildcard returns what follows a leading .* in n, or else n.
func AfterWildcard(n *syntax.Node) *syntax.Node {
	if n.Op != syntax.Concat {
		return n
	}
	rest := n.Subs
	if len(rest) > 0 && rest[0].Op == syntax.TextStart {
		rest = rest[1:]
	}
	if len(rest) < 2 || rest[0].Op != syntax.Repeat || rest[0].Min > 0 || rest[0].Max != syntax.Unbounded {
		return n
	}
	if set := rest[0].Subs[0].Set; !slices.Equal(set, syntax.Any) && !slices.Equal(set.Not(), syntax.Terminators) {
		return n
	}
	return &syntax.Node{Op: syntax.Concat, Subs: rest[1:]}
}

// NewFilter returns nil unless n's openings are selective enough to pay.
func NewFilter(n *syntax.Node) *Filter {
	var e explorer
	if e.walk(nil, []*syntax.Node{n}); e.steps > 100*maxOpenings || len(e.openings) > maxOpenings {
		return nil
	}
	f := &Filter{behind: 1}
	for _, o := range e.openings {
		if len(o.bytes) < 2 || slices.Equal(o.bytes[0].And(highBytes), highBytes) || !slices.ContainsFunc(o.bytes, isNarrow) {
			return nil
		}
		if !e.atBoundary || !o.bytes[0].Within(syntax.ASCIIWord) {
			f.behind = 0
		}
	}
	const nothing = 1<<(8*depth) - 1
	for c := range f.misses {
		f.misses[c] = nothing
	}
	f.pastEnd = nothing
	for k, o := range e.openings {
		f.allow(o, k*8/len(e.openings))
	}
	return f
}

func isNarrow(set syntax.Set) bool {
	var size rune
	for _, r := range set {
		size += r.Hi - r.Lo + 1
	}
	return size <= 10
}

func (f *Filter) allow(o opening, bucket int) {
	bytes := append(slices.Repeat([]syntax.Set{notWord}, f.behind), o.bytes...)
	for offset := range depth {
		bit := uint64(1) << (8*offset + bucket)
		for c := range f.misses {
			if offset >= len(bytes) || bytes[offset].Has(rune(c)) {
				f.misses[c] &^= bit
			}
		}
		if offset >= len(bytes) || o.peeks && offset == len(bytes)-1 {
			f.pastEnd &^= bit
		}
	}
}

// explorer lists the openings of a pattern.
type explorer struct {
	openings []opening
	steps    int
	// atBoundary says that every opening starts at \b.
	atBoundary bool
}

// walk follows every way to go on from bytes with the nodes of rest.
func (e *explorer) walk(bytes []syntax.Set, rest []*syntax.Node) {
	if e.steps++; e.steps > 100*maxOpenings {
		return
	}
	if len(rest) == 0 || len(bytes) >= depth {
		e.openings = append(e.openings, opening{bytes: bytes})
		return
	}
	n, rest := rest[0], rest[1:]
	bytes = slices.Clip(bytes)
	then := func(nodes ...*syntax.Node) { e.walk(bytes, slices.Concat(nodes, rest)) }
	switch {
	case n.Op == syntax.Concat, n.Op == syntax.Capture, n.Op == syntax.Atomic:
		then(n.Subs...)
	case n.Op == syntax.Alternate:
		branches := e.atBoundary
		for _, sub := range n.Subs {
			then(sub)
		}
		e.atBoundary = branches
	case n.Op == syntax.Char:
		e.char(bytes, n, rest)
	case n.Op == syntax.Backref, n.Op == syntax.Repeat && n.Subs[0].Nullable():
		e.walk(bytes, nil)
	case n.Op == syntax.Repeat:
		branches := e.atBoundary
		if n.Max > 0 {
			then(n.Subs[0], &syntax.Node{Op: syntax.Repeat, Subs: n.Subs, Min: max(n.Min-1, 0), Max: n.Max - 1})
		}
		if n.Min == 0 {
			then()
		}
		e.atBoundary = branches
	case n.Op == syntax.Boundary && !n.Negated && len(bytes) == 0:
		e.atBoundary = true
		then()
	case n.Op == syntax.Boundary && !n.Negated && bytes[len(bytes)-1].Within(syntax.ASCIIWord):
		e.openings = append(e.openings, opening{append(bytes, notWord), true})
	default:
		then()
	}
}

func (e *explorer) char(bytes []syntax.Set, n *syntax.Node, rest []*syntax.Node) {
	if r, ok := n.Rune(); ok {
		for _, b := range utf8.AppendRune(nil, r) {
			bytes = append(bytes, syntax.Of(rune(b)))
		}
		e.walk(bytes, rest)
	} else if n.Set.Within(syntax.ASCII) {
		e.walk(append(bytes, n.Set), rest)
	} else {
		e.walk(append(bytes, syntax.Union(n.Set.And(syntax.ASCII), highBytes)), nil)
	}
}

// Next returns the first position from i on where a match can start, or -1.
func (f *Filter) Next(s string, i int) int {
	// Byte depth-1 of state has a zero bit if an opening starts depth bytes
	// back. The three bytes above it keep that for the steps before.
	state := ^uint64(0)
	if f.behind == 1 {
		if state <<= 8; i > 0 {
			state |= f.misses[s[i-1]]
		}
	}
	lag := depth - f.behind
	for ; i+4 <= len(s); i += 4 {
		four := s[i : i+4]
		state = state<<32 | (f.misses[four[0]]<<8|f.misses[four[1]])<<16 | (f.misses[four[2]]<<8 | f.misses[four[3]])
		if hits := ^uint32(state >> 32); hits != 0 {
			return i + 1 + bits.LeadingZeros32(hits)/8 - lag
		}
	}
	for ; i < len(s); i++ {
		if state = state<<8 | f.misses[s[i]]; uint8(state>>32) != 0xFF {
			return i + 1 - lag
		}
	}
	end := f.pastEnd<<8 | f.pastEnd
	if hits := ^uint32((state<<32 | end<<16 | end) >> 32); hits != 0 {
		return i + 1 + bits.LeadingZeros32(hits)/8 - lag
	}
	return -1
}
