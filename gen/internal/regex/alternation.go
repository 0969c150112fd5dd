package regex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// From manyBranches on, an alternation looks at one byte to pick a branch.
const manyBranches = 5

func (c *compiler) alternation(nodes []*syntax.Node, fail jump, after follower) jump {
	branches := make([]branch, len(nodes))
	for k, n := range nodes {
		branches[k] = branch{n, items(n), first(n, after)}
	}
	// final marks the branches after whose match no later one is worth trying.
	final := make([]bool, len(nodes))
	for k, a := range branches {
		final[k] = !slices.ContainsFunc(branches[k+1:], func(b branch) bool { return c.exhaustive || !a.excludes(b) })
	}
	if slices.Contains(final, false) {
		c.choices++
	} else if len(nodes) < manyBranches && c.words(nodes, fail) {
		return fail
	}

	at, taken, done := c.variable("at"), c.variable("taken"), c.label("done")
	labels := make([]jump, len(nodes))
	for k := range labels {
		labels[k] = c.label("or")
	}
	c.line("%s = i", at)
	next := append(slices.Clone(labels[1:]), fail)
	if len(nodes) >= manyBranches && !c.exhaustive {
		c.dispatch(branches, labels, next, fail)
	}
	retries := make([]jump, len(nodes))
	c.optional++
	for k, n := range nodes {
		if c.place(labels[k]); k > 0 {
			c.line("i = %s", at)
		}
		if retries[k] = c.node(n, next[k], after); final[k] && retries[k] == next[k] {
			retries[k] = fail
		}
		c.line("%s = %d", taken, k)
		c.goTo(done)
	}
	c.optional--
	c.place(done)
	if !slices.ContainsFunc(retries, func(retry jump) bool { return retry != fail }) {
		return fail
	}
	c.state = append(c.state, at, taken)
	return c.aside(c.label("retry"), func() {
		for k, retry := range retries {
			if retry != fail {
				c.unless(fmt.Sprintf("%s == %d", taken, k), retry)
			}
		}
		c.goTo(fail)
	})
}

// words emits a switch, if every branch is plain text.
func (c *compiler) words(nodes []*syntax.Node, fail jump) bool {
	cases := "switch {\n"
	for k, n := range nodes {
		text, ok := n.Text()
		switch {
		case !ok:
			return false
		case text != "":
			cases += fmt.Sprintf("case strings.HasPrefix(s[i:], %s):\ni += %d\n", Quote(text), len(text))
		case k == 1:
			word, _ := nodes[0].Text()
			c.line("if strings.HasPrefix(s[i:], %s) {\ni += %d\n}", Quote(word), len(word))
			return true
		default:
			c.line("%s}", cases)
			return true
		}
	}
	c.line("%sdefault:\n%s\n}", cases, fail)
	return true
}

// dispatch jumps to the first branch that can start with the next byte, and
// makes each branch fail to the next that starts in the same way. It does
// nothing unless the branches fall into such groups.
func (c *compiler) dispatch(branches []branch, labels, next []jump, fail jump) {
	const mostBytes = 10
	for k, a := range branches {
		set := a.first.set
		if a.Nullable() || !set.Within(syntax.ASCII) || len(set) == 0 || len(members(set)) > mostBytes ||
			slices.ContainsFunc(branches[:k], func(b branch) bool { return set.Meets(b.first.set) && !slices.Equal(set, b.first.set) }) {
			return
		}
	}
	latest := map[rune]int{}
	cases := ""
	for k, b := range branches {
		key := b.first.set[0].Lo
		if previous, ok := latest[key]; ok {
			next[previous] = labels[k]
		} else {
			var bytes []string
			for _, r := range members(b.first.set) {
				bytes = append(bytes, strconv.QuoteRune(r))
			}
			cases += "case " + strings.Join(bytes, ", ") + ":\n" + labels[k] + "\n"
		}
		latest[key], next[k] = k, fail
	}
	c.unless("i >= len(s)", fail)
	c.line("switch s[i] {\n%s}", cases)
	c.goTo(fail)
}
