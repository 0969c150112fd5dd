// Package regex compiles a Java regular expression to a Go function.
//
// The function is a backtracking matcher with the pattern's structure in its
// control flow. Each node is emitted with a label to go to if it fails, and
// returns the label at which it tries its next way to match. A node with no
// other way returns the label that it was given, so a pattern that never needs
// to backtrack becomes straight-line code. Choices live in local variables;
// only a loop over a group that can backtrack keeps them on a stack.
package regex

import (
	"fmt"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm/jregex"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// Use says how the function will be called.
type Use int

// The uses. All but Test give a jregex.Program.
const (
	AnyMode Use = iota // in any mode, with groups
	Replace            // to search, with groups
	Locate             // to search, without groups
	Test               // as func(s string) bool, on the whole text
)

// maxSize keeps the function to a size that Go compiles quickly. A plain
// character counts 1, and any other node partSize.
const (
	maxSize  = 16_000
	partSize = 8
)

type compiler struct {
	code
	tables
	tree *syntax.Tree
	use  Use
	// wanted holds the groups that the caller or a backreference reads, and
	// referenced those of the latter.
	wanted, referenced map[int]bool
	// exhaustive says that failed paths leave groups behind, so that none may
	// be skipped as hopeless.
	exhaustive bool
	// leading is the run that every attempt starts with, if there is one.
	leading *syntax.Node

	// state lists the variables that hold choices, and undone the groups that
	// backtracking resets. choices and pushes count what has been emitted.
	state           []string
	undone          []int
	choices, pushes int
	// Around the current node, optional counts alternations and loops, repeated
	// loops and atomic groups, and counted loops whose count matters.
	optional, repeated, counted int
	// risky is set by a loop whose backtracking cannot be bounded.
	risky bool
}

// Compile returns Go declarations, the first of which is a function called
// name. It reports false for a pattern that is better left to the library.
func Compile(tree *syntax.Tree, name string, use Use) (string, bool) {
	c := &compiler{tree: tree, use: use, tables: tables{prefix: name}, wanted: map[int]bool{}, referenced: map[int]bool{}}
	size := 0
	for n := range tree.Root.All() {
		if size++; len(n.Source) > utf8.UTFMax || n.Op != syntax.Char {
			size += partSize - 1
		}
		if n.Op == syntax.Backref {
			c.wanted[n.Group], c.referenced[n.Group] = true, true
		}
		if n.Op == syntax.Capture && use <= Replace {
			c.wanted[n.Group] = true
		}
	}
	for group := range c.referenced {
		if group > tree.Groups {
			return "", false
		}
	}
	if size > maxSize || tree.Root.Rewinds(func(int) bool { return use <= Replace }) {
		return "", false
	}
	root := c.simplify(tree.Root)
	c.exhaustive = root.Leaks(func(int) bool { return true })
	signature := "(s string) bool"
	if use == Test {
		c.test(root)
	} else {
		signature = fmt.Sprintf("(s string, start, %s int, %s jregex.Mode, %s jregex.Spans) (int, int)",
			pick(root.Has(syntax.LastEnd), "last", "_"), pick(use == AnyMode, "mode", "_"), pick(use <= Replace && tree.Groups > 0, "groups", "_"))
		c.program(root)
	}
	return fmt.Sprintf("// Compiled from the regular expression %s\nfunc %s%s {\n%s}\n%s",
		comment(tree.Source), name, signature, c.body(), c.declarations()), !c.risky
}

func (c *compiler) test(root *syntax.Node) {
	fail, whole, matched := c.noMatch(), follower{atEnd: true}, "true"
	if rest := jregex.AfterWildcard(c.tree.Root); rest != c.tree.Root && !c.exhaustive {
		// A leading .* is a search, for a start that is in the first line.
		if wildcard := c.tree.Root.Subs[len(c.tree.Root.Subs)-len(rest.Subs)-1]; !wildcard.Subs[0].Set.Has('\n') {
			matched = "jregex.UntilLineEnd(s, 0) >= start"
		}
		root, c.ints = c.simplify(rest), append(c.ints, "start")
		fail = c.search(items(root), first(root, whole), false, true)
		c.line("i = start")
	}
	retry := c.node(root, fail, whole)
	if retry == c.noMatch() {
		c.line("return i == len(s)")
		return
	}
	c.unless("i < len(s)", retry)
	c.line("return %s", matched)
}

// Class returns the set of a pattern that is one character, or with run, one
// character and a plus. The text is a Go expression for a *jregex.Class.
func Class(tree *syntax.Tree) (text string, run, ok bool) {
	n := new(compiler).simplify(tree.Root)
	if run = n.Op == syntax.Repeat && n.Min == 1 && n.Max == syntax.Unbounded && !n.Lazy; run {
		n = n.Subs[0]
	}
	if n.Op != syntax.Char {
		return "", false, false
	}
	return newClass(n), run, true
}

// simplify returns n without groups that nothing reads, with sequences
// flattened and with alternations of ASCII characters as sets.
func (c *compiler) simplify(n *syntax.Node) *syntax.Node {
	out := *n
	out.Subs = nil
	var union syntax.Set
	ascii := n.Op == syntax.Alternate
	for _, sub := range n.Subs {
		sub = c.simplify(sub)
		if ascii = ascii && sub.Op == syntax.Char && sub.Set.Within(syntax.ASCII); ascii {
			union = syntax.Union(union, sub.Set)
		}
		if n.Op == syntax.Concat && sub.Op == syntax.Concat {
			out.Subs = append(out.Subs, sub.Subs...)
		} else {
			out.Subs = append(out.Subs, sub)
		}
	}
	switch {
	case ascii:
		return &syntax.Node{Op: syntax.Char, Set: union, Source: classSource(union)}
	case n.Op == syntax.Capture && !c.wanted[n.Group],
		n.Op == syntax.Atomic && !out.Subs[0].Has(syntax.Alternate, syntax.Repeat, syntax.Capture),
		n.Op == syntax.Repeat && n.Min == 1 && n.Max == 1:
		return out.Subs[0]
	}
	return &out
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
