// Package syntax parses Java 17's regular expressions. The generator compiles
// the tree to Go, and package jregex translates it for regexp2.
//
// The parser resolves flags, so a tree has none: case folding is in its sets,
// and a possessive quantifier is an atomic group.
package syntax

import (
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Flags are those of java.util.regex.Pattern.
type Flags int32

// The flags, with Java's values.
const (
	UnixLines Flags = 1 << iota
	CaseInsensitive
	Comments
	Multiline
	Literal
	DotAll
	UnicodeCase
	CanonEq
	UnicodeClasses
)

// Op is a kind of node.
type Op uint8

// The kinds of node. Those from TextStart on test a position.
const (
	Concat    Op = iota // Subs in turn; with none, the empty string
	Alternate           // the first of Subs that leads to a match
	Char                // one code point of Set
	Repeat              // Subs[0], Min to Max times
	Capture             // Subs[0], as group Group
	Atomic              // the first match of Subs[0]
	Backref             // the text of group Group
	Ahead               // Subs[0] matches here
	Behind              // Subs[0] matches from Min to Max steps back, up to here

	TextStart // \A
	TextEnd   // \z
	FinalEnd  // the end, or before a final line terminator
	LineStart
	LineEnd
	Boundary // \b
	LastEnd  // \G
)

// Unbounded is the Max of a repetition without a limit.
const Unbounded = math.MaxInt32

// Node is a part of a pattern.
type Node struct {
	Op       Op
	Subs     []*Node
	Set      Set
	Min, Max int
	Group    int
	// Lazy is for Repeat; Negated for Ahead, Behind and Boundary.
	Lazy, Negated bool
	// ByCodePoint says that Behind steps by code point, not by UTF-16 unit.
	ByCodePoint bool
	// Source is the node's text, and Flags are those in force there.
	Source string
	Flags  Flags
	// varies marks the repetition of a group that Java can match in many ways.
	varies bool
}

// Tree is a parsed pattern.
type Tree struct {
	Root   *Node
	Source string
	// Groups counts the capturing groups, and Names numbers the named ones.
	Groups int
	Names  map[string]int
	// Given are the flags that it was parsed with, and Flags those in force at
	// its end, as Pattern.flags gives.
	Given, Flags Flags
	// ByCodePoint says that a search does not try the middle of a surrogate
	// pair. Java decides this from how the pattern is spelt.
	ByCodePoint bool
}

// All yields n and everything below it.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.Subs, func(sub *Node) bool { return !sub.walk(yield) })
}

// Has reports whether n or a node below it is one of ops.
func (n *Node) Has(ops ...Op) bool {
	return !n.walk(func(m *Node) bool { return !slices.Contains(ops, m.Op) })
}

// Rune returns the one character that n matches, unless it is half of a pair.
func (n *Node) Rune() (rune, bool) {
	if n.Op != Char || len(n.Set) != 1 || n.Set[0].Lo != n.Set[0].Hi {
		return 0, false
	}
	return n.Set[0].Lo, utf8.ValidRune(n.Set[0].Lo)
}

// Text returns the one string that n matches, if n is plain text.
func (n *Node) Text() (string, bool) {
	if r, ok := n.Rune(); ok {
		return string(r), true
	}
	if n.Op != Concat {
		return "", false
	}
	var text strings.Builder
	for _, sub := range n.Subs {
		part, ok := sub.Text()
		if !ok {
			return "", false
		}
		text.WriteString(part)
	}
	return text.String(), true
}

// Length returns the fewest and the most code points that n can match.
func (n *Node) Length() (least, most int) {
	switch n.Op {
	case Char:
		return 1, 1
	case Backref:
		return 0, Unbounded
	case Capture, Atomic:
		return n.Subs[0].Length()
	case Repeat:
		least, most = n.Subs[0].Length()
		return min(least*n.Min, Unbounded), min(most*n.Max, Unbounded)
	case Concat:
		for _, sub := range n.Subs {
			lo, hi := sub.Length()
			least, most = min(least+lo, Unbounded), min(most+hi, Unbounded)
		}
	case Alternate:
		least = Unbounded
		for _, sub := range n.Subs {
			lo, hi := sub.Length()
			least, most = min(least, lo), max(most, hi)
		}
	}
	return least, most
}

// Nullable reports whether n can match the empty string.
func (n *Node) Nullable() bool {
	least, _ := n.Length()
	return least == 0
}
