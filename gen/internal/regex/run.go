package regex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// This file emits single characters and runs, which are their repetitions.

// char matches one character of n.
func (c *compiler) char(n *syntax.Node, fail jump) {
	switch {
	case !uniform(n.Set):
		c.unless("i = "+c.table(newClass(n))+".Step(s, i); i < 0", fail)
		return
	case slices.Equal(n.Set, syntax.Any):
		c.unless("i >= len(s)", fail)
	default:
		_, out := c.byteTest(n.Set, "s[i]")
		c.unless("i >= len(s) || "+out, fail)
	}
	c.line("%s", pick(n.Set.Within(syntax.ASCII), "i++", "i = jregex.NextChar(s, i)"))
}

// chars matches exactly count characters of n.
func (c *compiler) chars(n *syntax.Node, count int, fail jump) {
	if count < 2 || count > 4 || !n.Set.Within(syntax.ASCII) {
		c.times(count, func() { c.char(n, fail) })
		return
	}
	misses := []string{fmt.Sprintf("i+%d > len(s)", count)}
	for offset := range count {
		_, out := c.byteTest(n.Set, pick(offset == 0, "s[i]", fmt.Sprintf("s[i+%d]", offset)))
		misses = append(misses, out)
	}
	c.unless(strings.Join(misses, " || "), fail)
	c.advance(count)
}

// skip moves past all the characters of n that come next.
func (c *compiler) skip(n *syntax.Node) {
	switch stops := n.Set.Not(); {
	case len(stops) == 0:
		c.line("i = len(s)")
	case slices.Equal(stops, syntax.Terminators):
		c.line("i = jregex.UntilLineEnd(s, i)")
	case endsLineOrByte(stops):
		c.line("i = jregex.UntilInLine(s, i, %q)", stops.Minus(syntax.Terminators)[0].Lo)
	case !uniform(n.Set):
		c.line("i = %s.Skip(s, i)", c.table(newClass(n)))
	case stops.Within(syntax.ASCII) && len(members(stops)) == 1:
		c.line("i = jregex.Until(s, i, %q)", stops[0].Lo)
	case stops.Within(syntax.ASCII) && len(members(stops)) == 2:
		c.line("i = jregex.UntilEither(s, i, %q, %q)", members(stops)[0], members(stops)[1])
	default:
		in, _ := c.byteTest(n.Set, "s[i]")
		c.line("for i < len(s) && %s {\ni++\n}", in)
	}
}

// endsLineOrByte reports whether stops is the line terminators and one byte.
func endsLineOrByte(stops syntax.Set) bool {
	others := stops.Minus(syntax.Terminators)
	return syntax.Terminators.Within(stops) && others.Within(syntax.ASCII) && len(members(others)) == 1
}

// skipUpTo is skip for at most limit characters.
func (c *compiler) skipUpTo(n *syntax.Node, limit int) {
	if limit == syntax.Unbounded {
		c.skip(n)
		return
	}
	if !uniform(n.Set) {
		c.line("for range %d {\nnext := %s.Step(s, i)\nif next < 0 {\nbreak\n}\ni = next\n}", limit, c.table(newClass(n)))
		return
	}
	in, _ := c.byteTest(n.Set, "s[i]")
	switch ascii := n.Set.Within(syntax.ASCII); {
	case ascii && limit == 1:
		c.line("if i < len(s) && %s {\ni++\n}", in)
	case ascii:
		c.line("for limit := min(i+%d, len(s)); i < limit && %s; {\ni++\n}", limit, in)
	default:
		c.line("for n := 0; n < %d && i < len(s) && %s; n++ {\ni = jregex.NextChar(s, i)\n}", limit, in)
	}
}

func (c *compiler) run(n *syntax.Node, fail jump, after follower) jump {
	char, final := n.Subs[0], settled(n, after)
	c.note(n)
	extra := n.Max
	if extra != syntax.Unbounded {
		extra -= n.Min
	}
	if final && n.Min == 1 && n.Max == syntax.Unbounded {
		from := c.variable("from")
		c.line("%s = i", from)
		c.skip(char)
		c.unless("i == "+from, fail)
		c.markTried(n)
		return fail
	}
	c.chars(char, n.Min, fail)
	switch {
	case extra == 0:
		return fail
	case final:
		c.skipUpTo(char, extra)
		c.markTried(n)
		return fail
	}
	c.choices++
	if n.Lazy {
		return c.lazyRun(char, extra, fail, after)
	}
	floor, at, resume := c.choice("floor"), c.choice("at"), c.label("resume")
	c.line("%s = i", floor)
	c.skipUpTo(char, extra)
	c.markTried(n)
	c.place(resume)
	c.line("%s = i", at)
	return c.aside(c.label("retry"), func() {
		if after.set.Within(syntax.ASCII) {
			_, out := c.byteTest(after.set, "s[i]")
			c.line("for i = %s - 1; i >= %s && %s; {\ni--\n}", at, floor, operand(out))
			c.unless("i < "+floor, fail)
		} else {
			c.unless(at+" == "+floor, fail)
			c.line("i = %s", pick(char.Set.Within(syntax.ASCII), at+" - 1", "jregex.PrevChar(s, "+floor+", "+at+")"))
		}
		c.goTo(resume)
	})
}

func (c *compiler) lazyRun(char *syntax.Node, extra int, fail jump, after follower) jump {
	at, resume, count := c.choice("at"), c.label("resume"), ""
	if extra != syntax.Unbounded {
		count = c.choice("count")
		c.line("%s = 0", count)
	}
	c.place(resume)
	if hopeless := char.Set.Minus(after.set); extra == syntax.Unbounded && !after.accepts && hopeless.Meets(syntax.ASCII) {
		if !uniform(hopeless) && !endsLineOrByte(hopeless.Not()) {
			hopeless = hopeless.And(syntax.ASCII)
		}
		c.skip(&syntax.Node{Set: hopeless})
	}
	c.line("%s = i", at)
	return c.aside(c.label("retry"), func() {
		c.line("i = %s", at)
		c.countTo(count, extra, fail)
		c.char(char, fail)
		c.goTo(resume)
	})
}
