package regex

import (
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// jump is a statement that leaves the current path: a goto or a return.
type jump = string

// block is a label and the statements up to the next one.
type block struct {
	label string
	lines []string
}

// code collects a function's body. The path of a successful match comes first,
// and what runs on backtracking after it.
type code struct {
	main, cold []*block
	// ints are the int variables; others maps any other to its declaration.
	ints    []string
	others  [][2]string
	numbers map[string]int
}

// fresh returns an unused name.
func (c *code) fresh(stem string) string {
	if c.numbers == nil {
		c.numbers = map[string]int{}
	}
	c.numbers[stem]++
	return stem + strconv.Itoa(c.numbers[stem])
}

func (c *code) variable(stem string) string {
	name := c.fresh(stem)
	c.ints = append(c.ints, name)
	return name
}

func (c *code) declare(name, declaration string) {
	if entry := [2]string{name, declaration}; !slices.Contains(c.others, entry) {
		c.others = append(c.others, entry)
	}
}

func (c *code) label(stem string) jump { return "goto " + c.fresh(stem) }

// place makes the next statement the target of label.
func (c *code) place(label jump) {
	c.main = append(c.main, &block{label: strings.TrimPrefix(label, "goto ")})
}

func (c *code) line(format string, args ...any) {
	if len(c.main) == 0 {
		c.main = []*block{{}}
	}
	if b := c.main[len(c.main)-1]; !b.ends() {
		b.lines = append(b.lines, fmt.Sprintf(format, args...))
	}
}

func (c *code) goTo(to jump) { c.line("%s", to) }

// unless goes on unless the condition holds.
func (c *code) unless(condition string, to jump) { c.line("if %s {\n%s\n}", condition, to) }

// aside emits a block that is off the main path, and returns its label.
func (c *code) aside(label jump, emit func()) jump {
	main := c.main
	c.main = nil
	c.place(label)
	emit()
	c.cold, c.main = append(c.cold, c.main...), main
	return label
}

// ends reports whether control cannot run off the end of b.
func (b *block) ends() bool {
	if len(b.lines) == 0 {
		return false
	}
	last := b.lines[len(b.lines)-1]
	return strings.HasPrefix(last, "goto ") || strings.HasPrefix(last, "return ")
}

func identifiers(line string) (names []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(line)), []byte(line), nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind == token.IDENT {
			names = append(names, text)
		}
	}
	return names
}

// reachable drops the blocks that nothing leads to, and jumps to the next line.
func reachable(blocks []*block) []*block {
	index, live := map[string]int{}, map[*block]bool{}
	for i, b := range blocks {
		index[b.label] = i
	}
	var visit func(i int)
	visit = func(i int) {
		if live[blocks[i]] {
			return
		}
		live[blocks[i]] = true
		for _, name := range identifiers(strings.Join(blocks[i].lines, "\n")) {
			if target, ok := index[name]; ok {
				visit(target)
			}
		}
		if !blocks[i].ends() {
			visit(i + 1)
		}
	}
	visit(0)
	blocks = slices.DeleteFunc(blocks, func(b *block) bool { return !live[b] })
	for i, b := range blocks[:len(blocks)-1] {
		if last := len(b.lines) - 1; last >= 0 && b.lines[last] == "goto "+blocks[i+1].label {
			b.lines = b.lines[:last]
		}
	}
	return blocks
}

var assignment = regexp.MustCompile(`^([a-z]+\d*) = `)

// prune drops assignments to variables that nothing reads, and returns the
// names that remain in use.
func prune(blocks []*block) map[string]bool {
	for {
		read := map[string]bool{}
		for _, b := range blocks {
			for _, line := range b.lines {
				for _, name := range identifiers(assignment.ReplaceAllString(line, "")) {
					read[name] = true
				}
			}
		}
		dropped := false
		for _, b := range blocks {
			b.lines = slices.DeleteFunc(b.lines, func(line string) bool {
				target := assignment.FindStringSubmatch(line)
				dead := target != nil && !read[target[1]]
				dropped = dropped || dead
				return dead
			})
		}
		if !dropped {
			return read
		}
	}
}

// body returns the statements, without what Go would reject as unused.
func (c *code) body() string {
	blocks := reachable(slices.Concat(c.main, c.cold))
	used := prune(blocks)
	var text strings.Builder
	ints := slices.DeleteFunc(append([]string{"i"}, c.ints...), func(name string) bool { return !used[name] })
	if len(ints) > 0 {
		fmt.Fprintf(&text, "var %s int\n", strings.Join(ints, ", "))
	}
	for _, other := range c.others {
		if used[other[0]] {
			fmt.Fprintln(&text, other[1])
		}
	}
	for _, b := range blocks {
		if used[b.label] {
			fmt.Fprintf(&text, "%s:\n", b.label)
		}
		for _, line := range b.lines {
			fmt.Fprintln(&text, line)
		}
	}
	return text.String()
}

// Quote returns a readable Go literal for s.
func Quote(s string) string {
	if strings.ContainsAny(s, `\"`) && strconv.CanBackquote(s) && printable(s) {
		return "`" + s + "`"
	}
	return strconv.Quote(s)
}

func printable(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) })
}

// operand brackets a condition so that it can follow &&.
func operand(condition string) string {
	return pick(strings.Contains(condition, " || "), "("+condition+")", condition)
}

// comment returns a part of a pattern as text for a line comment.
func comment(source string) string {
	const limit = 100
	if runes := []rune(source); len(runes) > limit {
		source = string(runes[:limit]) + "…"
	}
	if strings.TrimSpace(source) != source || source == "" || !printable(source) {
		return strconv.Quote(source)
	}
	return source
}
