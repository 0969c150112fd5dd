package regex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// safeCount is how often a loop may repeat a choice with nothing to bound the
// backtracking.
const safeCount = 16

func (c *compiler) repeat(n *syntax.Node, fail jump, after follower) jump {
	body, nothing := n.Subs[0], concat(nil)
	switch {
	case n.Max == 0:
		return fail
	case body.Op == syntax.Char:
		return c.run(n, fail, after)
	}
	c.note(n)
	switch {
	case n.Max == 1 && n.Lazy:
		return c.alternation([]*syntax.Node{nothing, body}, fail, after)
	case n.Max == 1:
		return c.alternation([]*syntax.Node{body, nothing}, fail, after)
	}
	l := &loop{Node: n, fail: fail, after: after, top: c.label("loop"), undo: c.label("undo")}
	l.count, l.begin = c.variable("count"), c.variable("begin")
	c.line("%s = 0", l.count)
	// What goes before the body depends on what the body turns out to need.
	head := len(c.main)
	c.place(l.top)
	c.loopBody(l)
	blocks := slices.Clone(c.main[head:])
	c.main, blocks[0].label = c.main[:head], ""

	oneWay := n.Min == n.Max || !first(body, after).set.Meets(after.set) && (!n.Lazy || !after.accepts)
	if oneWay && !l.hasChoices && !body.Nullable() {
		return c.plainLoop(l, blocks)
	}
	return c.stackedLoop(l, blocks)
}

// loop is the repetition of a group.
type loop struct {
	*syntax.Node
	after follower
	// top starts an iteration and undo follows a failed one; retry backtracks
	// into the last one that matched.
	fail, top, undo, retry jump
	// count is the number of iterations begun, and begin where the last did.
	count, begin string
	// state and groups are what the body needs in order to backtrack.
	state      []string
	groups     []int
	hasChoices bool
}

func (l *loop) isCounted() bool { return l.Min > 1 || l.Max != syntax.Unbounded }

func (c *compiler) loopBody(l *loop) {
	state, undone, choices, counted := len(c.state), len(c.undone), c.choices, c.counted
	if c.optional, c.repeated = c.optional+1, c.repeated+1; l.isCounted() {
		c.counted++
	}
	l.retry = c.node(l.Subs[0], l.undo, first(l.Subs[0], l.after).or(l.after))
	c.optional, c.repeated, c.counted = c.optional-1, c.repeated-1, counted
	l.state, l.groups, l.hasChoices = slices.Clone(c.state[state:]), slices.Clone(c.undone[undone:]), c.choices > choices
	c.state = c.state[:state]
}

// plainLoop emits a loop that never gives an iteration back.
func (c *compiler) plainLoop(l *loop, body []*block) jump {
	retry, done := c.saveGroups(l.groups, l.fail), c.label("done")
	c.place(l.top)
	c.line("%s = i", l.begin)
	c.main = append(c.main, body...)
	if l.Max == syntax.Unbounded {
		if l.Min > 0 {
			c.line("%s++", l.count)
		}
		c.goTo(l.top)
	} else {
		c.unless(fmt.Sprintf("%s++; %[1]s < %d", l.count, l.Max), l.top)
		c.goTo(done)
	}
	if l.Min == l.Max {
		c.aside(l.undo, func() { c.goTo(retry) })
	} else {
		c.place(l.undo)
		if l.Min > 0 {
			c.unless(fmt.Sprintf("%s < %d", l.count, l.Min), retry)
		}
		c.line("i = %s", l.begin)
	}
	c.place(done)
	return retry
}

// stackedLoop emits a loop that pushes the last iteration's choices before it
// begins another. As in Java, an iteration that matches nothing is the last.
func (c *compiler) stackedLoop(l *loop, body []*block) jump {
	c.choices, c.pushes = c.choices+1, c.pushes+1
	c.declare("stack", "stack := make([]int, 0, 32)")
	frame := append([]string{l.begin}, l.state...)
	c.state = append(append(c.state, l.count), frame...)

	var finished []string
	if l.Max != syntax.Unbounded {
		finished = append(finished, fmt.Sprintf("%s == %d", l.count, l.Max))
	}
	empty := ""
	if l.Subs[0].Nullable() {
		empty = fmt.Sprintf("%s > 0 && i == %s", l.count, l.begin)
		finished = append(finished, empty)
	}
	deadEnds := c.deadEnds(l)
	if deadEnds != "" {
		finished = append(finished, pick(l.Min > 0, fmt.Sprintf("%s >= %d && ", l.count, l.Min), "")+deadEnds+".Has(i)")
	}
	stopIfFinished := func(to jump) {
		if len(finished) > 0 {
			c.unless(strings.Join(finished, " || "), to)
		}
	}

	more, done := c.label("more"), c.label("done")
	back := c.aside(c.label("retry"), func() {
		c.unless(l.count+" == 0", l.fail)
		c.goTo(l.retry)
	})
	c.aside(l.undo, func() {
		c.line("i = %s", l.begin)
		c.pop(frame)
		c.line("%s--", l.count)
		if l.Min > 0 {
			c.unless(fmt.Sprintf("%s < %d", l.count, l.Min), back)
		}
		if deadEnds != "" {
			c.line("%s.Add(s, i)", deadEnds)
		}
		c.goTo(pick(l.Lazy, back, done))
	})

	c.place(l.top)
	if l.Lazy {
		c.unless(fmt.Sprintf("%s >= %d", l.count, l.Min)+pick(empty == "", "", " || "+empty), done)
	} else {
		stopIfFinished(done)
	}
	c.place(more)
	c.line("stack = append(stack, %s)", strings.Join(frame, ", "))
	c.line("%s = i", l.begin)
	c.line("%s++", l.count)
	c.main = append(c.main, body...)
	c.goTo(l.top)
	c.place(done)
	if !l.Lazy {
		return back
	}
	at := c.choice("at")
	c.line("%s = i", at)
	return c.aside(c.label("retry"), func() {
		c.line("i = %s", at)
		stopIfFinished(back)
		c.goTo(more)
	})
}

// deadEnds returns a variable for the positions at which an iteration of l has
// failed, if the loop can backtrack much and the position alone decides that.
func (c *compiler) deadEnds(l *loop) string {
	if !l.hasChoices {
		return ""
	}
	if l.Max != syntax.Unbounded || c.counted > 0 || len(c.referenced) > 0 {
		c.risky = c.risky || l.Max > safeCount
		return ""
	}
	name := c.fresh("deadEnds")
	c.declare(name, "var "+name+" jregex.DeadEnds")
	return name
}

func (c *compiler) pop(frame []string) {
	values := make([]string, len(frame))
	for i := range frame {
		values[i] = fmt.Sprintf("stack[len(stack)-%d]", len(frame)-i)
	}
	c.line("%s = %s", strings.Join(frame, ", "), strings.Join(values, ", "))
	c.line("stack = stack[:len(stack)-%d]", len(frame))
}
