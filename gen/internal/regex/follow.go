package regex

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// follower describes what the rest of a pattern needs at a position. Knowing
// it shows where backtracking cannot help, and where a search can skip.
type follower struct {
	// set holds every character that can come next.
	set syntax.Set
	// atEnd says that the end of the text can come next, and accepts that the
	// rest always matches here, unless the whole text has to match.
	atEnd, accepts bool
	// boundary says that the rest starts with \b.
	boundary bool
}

var (
	accept   = follower{atEnd: true, accepts: true}
	anything = follower{set: syntax.Any, atEnd: true}
)

func (f follower) or(g follower) follower {
	return follower{syntax.Union(f.set, g.set), f.atEnd || g.atEnd, f.accepts || g.accepts, f.boundary && g.boundary}
}

// first describes n followed by after.
func first(n *syntax.Node, after follower) follower {
	switch n.Op {
	case syntax.Char:
		return follower{set: n.Set}
	case syntax.Concat:
		for _, sub := range slices.Backward(n.Subs) {
			after = first(sub, after)
		}
		return after
	case syntax.Alternate:
		f := first(n.Subs[0], after)
		for _, sub := range n.Subs[1:] {
			f = f.or(first(sub, after))
		}
		return f
	case syntax.Repeat:
		if n.Min == 0 {
			return first(n.Subs[0], after).or(after)
		}
		return first(n.Subs[0], after)
	case syntax.Capture, syntax.Atomic:
		return first(n.Subs[0], after)
	case syntax.Backref:
		return anything
	case syntax.TextEnd:
		return follower{atEnd: true}
	case syntax.FinalEnd, syntax.LineEnd:
		if after.accepts {
			after = anything
		}
		return follower{set: after.set.And(syntax.Terminators), atEnd: after.atEnd}
	case syntax.Ahead:
		if f := first(n.Subs[0], accept); !n.Negated && !f.accepts {
			return f
		}
	}
	if after.accepts {
		after = anything
	}
	after.boundary = after.boundary || n.Op == syntax.Boundary && !n.Negated
	return after
}

// settled reports whether only the longest match of the run n can lead on.
func settled(n *syntax.Node, after follower) bool {
	set := n.Subs[0].Set
	switch {
	case n.Min == n.Max:
		return true
	case n.Lazy && after.accepts:
		return false
	}
	return !set.Meets(after.set) || after.boundary && n.Min > 0 && set.Within(syntax.ASCIIWord)
}

// items returns the nodes that n matches in turn, looking into groups.
func items(n *syntax.Node) []*syntax.Node {
	if n.Op != syntax.Concat && n.Op != syntax.Capture {
		return []*syntax.Node{n}
	}
	var list []*syntax.Node
	for _, sub := range n.Subs {
		list = append(list, items(sub)...)
	}
	return list
}

// branch is an alternative with what it starts with.
type branch struct {
	*syntax.Node
	items []*syntax.Node
	first follower
}

// excludes reports whether b is hopeless at a position where a has matched.
func (a branch) excludes(b branch) bool {
	if !a.first.set.Meets(b.first.set) && !a.Nullable() {
		return true
	}
	for i := range min(len(a.items), len(b.items)) {
		x, y := a.items[i], b.items[i]
		if x.Op != syntax.Char || y.Op != syntax.Char {
			break
		}
		if !x.Set.Meets(y.Set) {
			return true
		}
	}
	return false
}

func concat(nodes []*syntax.Node) *syntax.Node { return &syntax.Node{Op: syntax.Concat, Subs: nodes} }

// literal returns the plain text that nodes start with, and how many spell it.
func literal(nodes []*syntax.Node) (text string, count int) {
	for _, n := range nodes {
		r, ok := n.Rune()
		if !ok {
			break
		}
		text, count = text+string(r), count+1
	}
	return text, count
}

// foldedLiteral is literal for ASCII text whose case does not matter.
func foldedLiteral(nodes []*syntax.Node) (lower string) {
	for _, n := range nodes {
		if n.Op != syntax.Char || len(n.Set) == 0 || !n.Set.Within(syntax.ASCII) {
			break
		}
		r := syntax.Fold(n.Set[0].Lo, syntax.CaseInsensitive)
		cases := syntax.Of(r)
		if 'a' <= r && r <= 'z' {
			cases = syntax.Of(r, r^0x20)
		}
		if !slices.Equal(n.Set, cases) {
			break
		}
		lower += string(r)
	}
	return lower
}
