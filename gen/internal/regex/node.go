package regex

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// node emits code that matches n at i and moves i past it, or else takes fail,
// with i at any value. It returns the jump that tries n's next match.
func (c *compiler) node(n *syntax.Node, fail jump, after follower) jump {
	if c.exhaustive {
		after = anything
	}
	switch n.Op {
	case syntax.Concat:
		return c.sequence(n.Subs, fail, after)
	case syntax.Alternate:
		return c.alternation(n.Subs, fail, after)
	case syntax.Repeat:
		return c.repeat(n, fail, after)
	case syntax.Capture:
		return c.capture(n, fail, after)
	case syntax.Char:
		if _, ok := n.Rune(); ok {
			return c.sequence([]*syntax.Node{n}, fail, after)
		}
		c.note(n)
		c.char(n, fail)
	case syntax.Atomic:
		c.atomically(func() { c.node(n.Subs[0], fail, accept) })
	case syntax.Ahead, syntax.Behind:
		c.look(n, fail)
	case syntax.Backref:
		flags := n.Flags & (syntax.CaseInsensitive | syntax.UnicodeCase)
		start, end := c.bounds(n.Group)
		c.note(n)
		c.unless(fmt.Sprintf("i = jregex.Again(s, i, %s, %s, %d); i < 0", start, end, flags), fail)
	default:
		c.unless(c.anchorFails(n), fail)
	}
	return fail
}

// note says which part of the pattern the next lines match.
func (c *compiler) note(n *syntax.Node) {
	if n.Source != "" {
		c.line("// %s", comment(n.Source))
	}
}

func (c *compiler) anchorFails(n *syntax.Node) string {
	unix := n.Flags&syntax.UnixLines != 0
	switch n.Op {
	case syntax.TextStart:
		return "i > 0"
	case syntax.TextEnd:
		return "i < len(s)"
	case syntax.FinalEnd:
		return pick(unix, `i < len(s) && s[i:] != "\n"`, "!jregex.AtEnd(s, i)")
	case syntax.LineEnd:
		return pick(unix, `i < len(s) && s[i] != '\n'`, "!jregex.AtLineEnd(s, i)")
	case syntax.LineStart:
		return pick(unix, `i == len(s) || i > 0 && s[i-1] != '\n'`, "!jregex.AtLineStart(s, i)")
	case syntax.LastEnd:
		return pick(c.use == Test, "i > 0", "i != last")
	}
	return pick(n.Negated, "", "!") + pick(n.Flags&syntax.UnicodeClasses != 0, "jregex.AtUnicodeBoundary(s, i)", "jregex.AtBoundary(s, i)")
}

func (c *compiler) sequence(nodes []*syntax.Node, fail jump, after follower) jump {
	followers := make([]follower, len(nodes))
	for i, n := range slices.Backward(nodes) {
		followers[i], after = after, first(n, after)
	}
	for i := 0; i < len(nodes); {
		text, count := literal(nodes[i:])
		switch lower := foldedLiteral(nodes[i:]); {
		case len(lower) > max(count, 1):
			c.unless("!jregex.HasPrefixFold(s[i:], "+Quote(lower)+")", fail)
			c.advance(len(lower))
			i += len(lower)
		case len(text) == 1:
			c.char(nodes[i], fail)
			i++
		case count > 0:
			c.unless("!strings.HasPrefix(s[i:], "+Quote(text)+")", fail)
			c.advance(len(text))
			i += count
		default:
			fail = c.node(nodes[i], fail, followers[i])
			i++
		}
	}
	return fail
}

func (c *compiler) advance(bytes int) {
	c.line("%s", pick(bytes == 1, "i++", "i += "+strconv.Itoa(bytes)))
}

// choice returns a variable that must survive until backtracking reaches it.
func (c *compiler) choice(stem string) string {
	name := c.variable(stem)
	c.state = append(c.state, name)
	return name
}

// bounds returns the variables that hold a group.
func (c *compiler) bounds(group int) (start, end string) {
	start, end = "start"+strconv.Itoa(group), "end"+strconv.Itoa(group)
	if !slices.Contains(c.ints, start) {
		c.ints = append(c.ints, start)
		c.declare(end, end+" := -1")
	}
	return start, end
}

func (c *compiler) capture(n *syntax.Node, fail jump, after follower) jump {
	start, end := c.bounds(n.Group)
	if c.optional == 0 && !c.referenced[n.Group] { // Every match sets it anew.
		c.line("%s = i", start)
		fail = c.node(n.Subs[0], fail, after)
		c.line("%s = i", end)
		return fail
	}
	open, choices := c.variable("open"), c.choices
	c.line("%s = i", open)
	fail = c.node(n.Subs[0], fail, after)
	if c.choices > choices {
		c.state = append(c.state, open)
	}
	c.undone = append(c.undone, n.Group)
	undo := c.saveGroups([]int{n.Group}, fail)
	c.line("%s = %s", start, open)
	c.line("%s = i", end)
	return undo
}

// saveGroups returns a jump that puts groups back as they are now, then fails.
func (c *compiler) saveGroups(groups []int, fail jump) jump {
	if len(groups) == 0 {
		return fail
	}
	var restores []string
	for _, group := range groups {
		start, end := c.bounds(group)
		if c.repeated == 0 {
			restores = append(restores, end+" = -1")
			continue
		}
		for _, bound := range []string{start, end} {
			old := c.choice("old")
			c.line("%s = %s", old, bound)
			restores = append(restores, bound+" = "+old)
		}
	}
	return c.aside(c.label("undo"), func() {
		for _, restore := range restores {
			c.line("%s", restore)
		}
		c.goTo(fail)
	})
}

// atomically forgets the choices that emit makes. As in Java, the groups that
// it sets then stay set, whatever fails later.
func (c *compiler) atomically(emit func()) {
	state, undone, choices, pushes, counted := len(c.state), len(c.undone), c.choices, c.pushes, c.counted
	height := c.variable("height")
	c.line("%s = len(stack)", height)
	c.repeated, c.counted = c.repeated+1, 0
	emit()
	if c.pushes > pushes {
		c.line("stack = stack[:%s]", height)
	}
	c.state, c.undone, c.choices, c.pushes = c.state[:state], c.undone[:undone], choices, pushes
	c.repeated, c.counted = c.repeated-1, counted
}

func (c *compiler) look(n *syntax.Node, fail jump) {
	c.note(n)
	if body := n.Subs[0]; body.Op == syntax.Char && body.Set.Within(syntax.ASCII) {
		inside, outside, b := "i < len(s)", "i == len(s)", "s[i]"
		if n.Op == syntax.Behind {
			inside, outside, b = "i > 0", "i == 0", "s[i-1]"
		}
		in, out := c.byteTest(body.Set, b)
		c.unless(pick(n.Negated, inside+" && "+in, outside+" || "+out), fail)
		return
	}
	here, absent := c.variable("here"), fail
	if n.Negated {
		absent = c.label("absent")
		c.optional++
	}
	c.line("%s = i", here)
	c.atomically(func() {
		if n.Op == syntax.Ahead {
			c.node(n.Subs[0], absent, accept)
		} else {
			c.behind(n, here, absent)
		}
	})
	if n.Negated {
		c.optional--
		c.goTo(fail)
		c.place(absent)
	}
	c.line("i = %s", here)
}

// behind matches n's body forwards from ever earlier starts, as Java does.
func (c *compiler) behind(n *syntax.Node, here string, fail jump) {
	body := n.Subs[0]
	ascii := body.Alphabet().Within(syntax.ASCII) && !body.Has(syntax.Boundary, syntax.Ahead, syntax.Behind)
	back := func() {
		c.unless("i == 0", fail)
		c.line("%s", pick(ascii, "i--", pick(n.ByCodePoint, "i = jregex.PrevChar(s, 0, i)", "i = jregex.PrevUnit(s, i)")))
	}
	if ascii && n.Min > 0 {
		c.unless(fmt.Sprintf("i -= %d; i < 0", n.Min), fail)
	} else {
		c.times(n.Min, back)
	}
	if n.Min < n.Max {
		from, steps, attempt := c.variable("from"), c.variable("count"), c.label("attempt")
		c.line("%s = %d", steps, n.Min)
		c.place(attempt)
		c.line("%s = i", from)
		fail = c.aside(c.label("retry"), func() {
			c.line("i = %s", from)
			c.countTo(steps, n.Max, fail)
			back()
			c.goTo(attempt)
		})
	}
	fail = c.node(body, fail, anything)
	c.unless("i != "+here, fail)
}

// times emits a statement list that runs count times.
func (c *compiler) times(count int, emit func()) {
	switch {
	case count == 1:
		emit()
	case count > 1:
		c.line("for range %d {", count)
		emit()
		c.line("}")
	}
}

// countTo counts one more step, or fails if that would pass the limit.
func (c *compiler) countTo(count string, limit int, fail jump) {
	if limit != syntax.Unbounded {
		c.unless(fmt.Sprintf("%s++; %[1]s > %d", count, limit), fail)
	}
}
