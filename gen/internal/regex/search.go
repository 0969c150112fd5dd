package regex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm/jregex"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

func (c *compiler) noMatch() jump { return pick(c.use == Test, "return false", "return -1, -1") }

var lowSurrogates = syntax.Set{{Lo: 0xDC00, Hi: 0xDFFF}}

// program emits the body of a jregex.Program.
func (c *compiler) program(root *syntax.Node) {
	tree := c.tree
	list, opening, fail := items(root), first(root, accept), c.noMatch()
	if len(list) == 0 || list[0].Op != syntax.TextStart {
		if c.exhaustive {
			list, opening = nil, accept
		}
		// Java may also try the middle of a pair. That finds something new only
		// for a pattern that looks around or can be empty.
		byUnit := !tree.ByCodePoint && (opening.accepts || opening.set.Meets(lowSurrogates)) &&
			(root.Nullable() || root.Has(syntax.Ahead, syntax.Behind, syntax.Boundary, syntax.Backref))
		fail = c.search(list, opening, byUnit, !c.exhaustive && jregex.AfterWildcard(tree.Root) == tree.Root)
	}
	c.line("i = start")
	retry := c.node(root, fail, accept)
	if c.use == AnyMode {
		c.unless("mode == jregex.Whole && i < len(s)", retry)
	}
	if c.use <= Replace && tree.Groups > 0 {
		c.line("if groups != nil {")
		for group := 1; group <= tree.Groups; group++ {
			start, end := c.bounds(group)
			c.line("groups.Set(%d, %s, %s)", group, start, end)
		}
		c.line("}")
	}
	c.line("return start, i")
}

// search emits the loop over starts, and returns the jump to the next start.
func (c *compiler) search(list []*syntax.Node, opening follower, byUnit, mayFilter bool) jump {
	consuming := slices.DeleteFunc(slices.Clone(list), func(n *syntax.Node) bool { return n.Op >= syntax.Ahead })
	prefix, _ := literal(consuming)
	selective := !opening.accepts && len(members(opening.set)) < 120
	bytewise := prefix != "" || selective && opening.set.Within(syntax.ASCII)

	// Looking for rare text is fastest. Failing that, a filter beats looking for
	// one byte, which stops too often.
	required, at := longestLiteral(list)
	filtered := mayFilter && !isRare(prefix) && (!isRare(required) || !concat(list[:at]).Alphabet().Within(syntax.ASCII)) &&
		jregex.NewFilter(jregex.AfterWildcard(c.tree.Root)) != nil
	bytewise = bytewise || filtered
	if !c.nearEnd(list, bytewise) && !isRare(prefix) && (isRare(required) || !filtered && prefix == "") {
		c.nearLiteral(required, concat(list[:at]).Alphabet())
	}
	attempt := c.label("attempt")
	c.place(attempt)
	switch {
	case filtered:
		filter := c.table(fmt.Sprintf("jregex.MustFilter(%s, %d)", Quote(c.tree.Source), c.tree.Given))
		c.searching(func() { c.unless("start = "+filter+".Next(s, start); start < 0", c.noMatch()) })
	case prefix != "":
		c.searching(func() { c.line("if i = %s; i < 0 {\n%s\n}\nstart += i", index(prefix), c.noMatch()) })
	case selective:
		_, out := c.byteTest(opening.set, "s[start]")
		c.searching(func() { c.line("for start < len(s) && %s {\nstart++\n}", operand(out)) })
	}

	if len(consuming) > 0 && !byUnit && len(c.referenced) == 0 {
		if n := consuming[0]; n.Op == syntax.Repeat && n.Max == syntax.Unbounded && !n.Lazy && n.Subs[0].Op == syntax.Char &&
			!slices.ContainsFunc(list[:slices.Index(list, n)], func(m *syntax.Node) bool { return m.Has(syntax.Capture) }) {
			c.leading, c.ints = n, append(c.ints, "tried")
		}
	}
	return c.aside(c.label("advance"), func() {
		if c.leading != nil {
			c.line("// A later start in the same run would fail in the same way.")
			c.line("start = max(start, tried)")
		}
		c.unless(pick(c.use == AnyMode, "mode != jregex.Search || ", "")+"start >= len(s)", c.noMatch())
		c.line("%s", pick(bytewise, "start++", pick(byUnit, "start = jregex.NextUnit(s, start)", "start = jregex.NextChar(s, start)")))
		c.goTo(attempt)
	})
}

func (c *compiler) markTried(run *syntax.Node) {
	if run == c.leading {
		c.line("tried = i")
	}
}

// searching emits statements that run only in a search.
func (c *compiler) searching(emit func()) {
	if c.use != AnyMode {
		emit()
		return
	}
	c.line("if mode == jregex.Search {")
	emit()
	c.line("}")
}

func index(text string) string {
	if len(text) == 1 {
		return "strings.IndexByte(s[start:], " + strconv.QuoteRune(rune(text[0])) + ")"
	}
	return "strings.Index(s[start:], " + Quote(text) + ")"
}

// nearEnd skips ahead for a pattern of bounded length that ends in $. It may
// land inside a character, so the search must go byte by byte.
func (c *compiler) nearEnd(list []*syntax.Node, bytewise bool) bool {
	_, most := concat(list).Length()
	if !bytewise || most == syntax.Unbounded || len(list) == 0 {
		return false
	}
	if op := list[len(list)-1].Op; op != syntax.FinalEnd && op != syntax.TextEnd {
		return false
	}
	if !concat(list).Alphabet().Within(syntax.ASCII) {
		most *= utf8.UTFMax
	}
	c.searching(func() { c.line("start = max(start, len(s)-%d)", most+len("\u2028")) })
	return true
}

// longestLiteral returns the longest text that every match contains, and the
// index of its first node.
func longestLiteral(list []*syntax.Node) (longest string, at int) {
	for k := 0; k < len(list); k++ {
		text, count := literal(list[k:])
		if len(text) > len(longest) || isRare(text) && !isRare(longest) {
			longest, at = text, k
		}
		k += count
	}
	return longest, at
}

// isRare reports whether text is likely to occur only where it is wanted.
func isRare(text string) bool {
	return len(text) > 1 || text != "" && !syntax.ASCIIWord.Has(rune(text[0])) && !strings.ContainsAny(text, " /.,")
}

// nearLiteral looks for text that every match contains. A match can start no
// earlier than the characters that may come before it allow.
func (c *compiler) nearLiteral(text string, before syntax.Set) {
	if text == "" || text == " " {
		return
	}
	c.searching(func() {
		c.line("// Every match contains %s", comment(text))
		c.unless("i = "+index(text)+"; i < 0", c.noMatch())
		if before.Within(syntax.ASCII) {
			in, _ := c.byteTest(before, "s[i-1]")
			c.line("for i += start; i > start && %s; {\ni--\n}\nstart = i", in)
		}
	})
}
