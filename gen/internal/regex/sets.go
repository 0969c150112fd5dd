package regex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

var nonASCII = syntax.ASCII.Not()

// uniform reports whether a character's first byte decides if it is in set.
func uniform(set syntax.Set) bool { return set.Within(syntax.ASCII) || nonASCII.Within(set) }

// members lists the ASCII characters of set.
func members(set syntax.Set) (list []rune) {
	for _, r := range set.And(syntax.ASCII) {
		for c := r.Lo; c <= r.Hi; c++ {
			list = append(list, c)
		}
	}
	return list
}

// tables holds the package variables that a function needs.
type tables struct {
	prefix string
	values []string
}

func (t *tables) table(value string) string {
	if !slices.Contains(t.values, value) {
		t.values = append(t.values, value)
	}
	return t.name(slices.Index(t.values, value))
}

func (t *tables) name(index int) string { return t.prefix + "Set" + strconv.Itoa(index+1) }

func (t *tables) declarations() string {
	var text strings.Builder
	for i, value := range t.values {
		fmt.Fprintf(&text, "var %s = %s\n", t.name(i), value)
	}
	if text.Len() == 0 {
		return ""
	}
	return "\n" + text.String()
}

// byteTest returns Go conditions for the byte b being in set, and not in it. If
// set has any character beyond ASCII, every such byte is in it. in can be an
// operand of &&, and out of ||.
func (t *tables) byteTest(set syntax.Set, b string) (in, out string) {
	wide := !set.Within(syntax.ASCII)
	few := members(set)
	if wide {
		few = members(set.Not())
	}
	compare := func(operator, and string) string {
		terms := make([]string, len(few))
		for i, c := range few {
			terms[i] = b + operator + strconv.QuoteRune(c)
		}
		return strings.Join(terms, and)
	}
	switch {
	case len(few) == 1 && wide:
		return compare(" != ", ""), compare(" == ", "")
	case len(few) == 1:
		return compare(" == ", ""), compare(" != ", "")
	case len(few) == 2 && wide:
		return compare(" != ", " && "), compare(" == ", " || ")
	case len(few) == 2:
		return "(" + compare(" == ", " || ") + ")", compare(" != ", " && ")
	case len(set) == 1 && !wide:
		return fmt.Sprintf("%q <= %s && %[2]s <= %q", set[0].Lo, b, set[0].Hi),
			fmt.Sprintf("%s < %q || %[1]s > %[3]q", b, set[0].Lo, set[0].Hi)
	}
	in = t.table("jregex.ByteSet("+Quote(byteSpec(set))+")") + "[" + b + "]"
	return in, "!" + in
}

// byteSpec spells the first bytes of set for jregex.ByteSet.
func byteSpec(set syntax.Set) string {
	var spec []byte
	for _, r := range set.And(syntax.ASCII).Minus(syntax.Of('-')) {
		if spec = append(spec, byte(r.Lo)); r.Hi > r.Lo+1 {
			spec = append(spec, '-')
		}
		if r.Hi > r.Lo {
			spec = append(spec, byte(r.Hi))
		}
	}
	if !set.Within(syntax.ASCII) {
		spec = append(spec, utf8.RuneSelf, '-', 0xFF)
	}
	if set.Has('-') { // Last, where it cannot be a range.
		spec = append(spec, '-')
	}
	return string(spec)
}

func newClass(n *syntax.Node) string { return "jregex.MustClass(" + Quote(n.Standalone()) + ")" }

// classSource spells a set of ASCII characters in Java's syntax.
func classSource(set syntax.Set) string {
	if len(set) == 0 {
		return `[^\s\S]`
	}
	spell := func(r rune) string {
		switch {
		case r < ' ' || r > '~':
			return fmt.Sprintf(`\x%02X`, r)
		case strings.ContainsRune(`\[]^-&`, r):
			return `\` + string(r)
		}
		return string(r)
	}
	source := "["
	for _, r := range set {
		source += spell(r.Lo) + pick(r.Hi > r.Lo, "-"+spell(r.Hi), "")
	}
	return source + "]"
}
