package syntax

import (
	"slices"
	"unicode/utf8"
)

// Leaks reports whether a group for which wanted is true can keep text from a
// path that failed. Java does not undo what an atomic group or a lookaround has
// captured, which shows unless the final path sets the group again.
func (n *Node) Leaks(wanted func(group int) bool) bool {
	referenced := map[int]bool{}
	for m := range n.All() {
		referenced[m.Group] = referenced[m.Group] || m.Op == Backref
	}
	var leaks func(n *Node, sealed, optional bool) bool
	leaks = func(n *Node, sealed, optional bool) bool {
		if n.Op == Capture && sealed && (referenced[n.Group] || optional && wanted(n.Group)) {
			return true
		}
		sealed = sealed || n.Op == Atomic || n.Op == Ahead || n.Op == Behind
		optional = optional || n.Op == Alternate || n.Negated || n.Op == Repeat && n.Min == 0
		for _, sub := range n.Subs {
			if leaks(sub, sealed, optional) {
				return true
			}
		}
		return false
	}
	return leaks(n, false, false)
}

// Rewinds reports whether a wanted group of fixed length is repeated inside
// another repetition. Java may then report its text from an early iteration.
func (n *Node) Rewinds(wanted func(group int) bool) bool {
	loops := func(m *Node) bool { return m.Op == Repeat && m.Max > 1 }
	if !loops(n) {
		return slices.ContainsFunc(n.Subs, func(sub *Node) bool { return sub.Rewinds(wanted) })
	}
	for m := range n.Subs[0].All() {
		if loops(m) && !m.Lazy && m.Min < m.Max && m.Subs[0].Op == Capture && isRigid(m.Subs[0]) && wanted(m.Subs[0].Group) {
			return true
		}
	}
	return false
}

// Alphabet returns every character that n can consume or look at.
func (n *Node) Alphabet() (set Set) {
	for m := range n.All() {
		if set = append(set, m.Set...); m.Op == Backref {
			return Any
		}
	}
	return set.merged()
}

// checkBackrefs refuses what Java 17 gets wrong: when it ignores case, it reads
// past the end of a group that holds a supplementary character.
func (p *parser) checkBackrefs() {
	folded := map[int]bool{}
	for n := range p.tree.Root.All() {
		folded[n.Group] = folded[n.Group] || n.Op == Backref && n.Flags&CaseInsensitive != 0
	}
	for n := range p.tree.Root.All() {
		if n.Op == Capture && folded[n.Group] && !n.Alphabet().Within(BasicPlane) {
			p.unsupported("A case-insensitive backreference to a group that can hold supplementary characters")
		}
	}
}

// foldSharpS lets ß match its capital, which Java does only in a word.
func foldSharpS(items []*Node) {
	isLetter := func(i int) bool {
		return i >= 0 && i < len(items) && items[i].Op == Char && items[i].Source != "." &&
			utf8.RuneCountInString(items[i].Source) == 1
	}
	for i, n := range items {
		if n.Source == string(sharpS) && Fold(capitalSharpS, n.Flags) == sharpS && (isLetter(i-1) || isLetter(i+1)) {
			n.Set, n.Source = Of(sharpS, capitalSharpS), "[ßẞ]"
		}
	}
}
