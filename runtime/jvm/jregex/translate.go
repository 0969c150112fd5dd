package jregex

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	regexp2syntax "github.com/dlclark/regexp2/v2/syntax"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// dialect is what a translation for regexp2 depends on besides the pattern.
type dialect struct {
	mode Mode
	text textKind
	// resumed says that the search starts one unit after the last match.
	resumed bool
	// groups says that the caller reads the groups.
	groups bool
}

// textKind says what a text holds. The plainer it is, the smaller and faster
// is the translation that serves.
type textKind uint8

const (
	beyondASCII textKind = 1 << iota
	hasPairs
	// oddWords is for a character on which regexp2's \b and Java's can differ.
	oddWords
	textKinds
)

func kindOf(r rune) (kind textKind) {
	if r < utf8.RuneSelf {
		return 0
	}
	if kind = beyondASCII; r > 0xFFFF {
		kind |= hasPairs
	}
	native := r <= 0xFFFF && regexp2syntax.IsWordChar(r)
	if native != syntax.LetterOrDigit().Has(r) || syntax.Marks().Has(r) {
		kind |= oddWords
	}
	return kind
}

// regexp2 keeps literals in Go strings, which cannot hold a surrogate. So in
// both text and pattern a surrogate is moved to a plane that units leave free.
const standInPlane = 0xF0000

func standIn(r rune) rune {
	if utf16.IsSurrogate(r) {
		return r + standInPlane
	}
	return r
}

var (
	highs      = syntax.Set{{Lo: 0xD800, Hi: 0xDBFF}}
	lows       = syntax.Set{{Lo: 0xDC00, Hi: 0xDFFF}}
	surrogates = syntax.Union(highs, lows)

	anyUnit = unitClass(syntax.BasicPlane)
	anyHigh = unitClass(highs)
	anyLow  = unitClass(lows)
)

const terminator = `[\n\r\u0085\u2028\u2029]`

type translator struct {
	dialect
	groupCount int
	// unitwise is set in a lookbehind where Java cannot match a whole pair.
	unitwise bool
}

// Inexact names a part of a pattern to which regexp2 could give another meaning
// than Java, when groups are read and the text has surrogate pairs as stated.
func Inexact(tree *syntax.Tree, groups, pairs bool) string {
	if tree.Root.Leaks(func(int) bool { return groups }) {
		return "a group inside a lookaround, an atomic group or a repetition of fixed length"
	}
	if tree.Root.Rewinds(func(int) bool { return groups }) {
		return "a repeated group of fixed length inside another repetition"
	}
	for n := range tree.Root.All() {
		switch {
		case n.Op == syntax.Repeat && n.Min > 0 && n.Max > 1 && n.Subs[0].Nullable() && n.Subs[0].Op != syntax.Backref:
			return "a required repetition of what can be empty"
		case n.Op != syntax.Behind:
		case n.Has(syntax.Capture) && (groups || tree.Root.Has(syntax.Backref)), n.Min < n.Max && n.Has(syntax.Atomic):
			return "a group inside a lookbehind"
		case pairs && (n.Min < n.Max || n.ByCodePoint) && !n.Alphabet().Within(syntax.BasicPlane.Minus(surrogates)):
			return "a lookbehind of varying length, on text with supplementary characters"
		}
	}
	return ""
}

// translate spells tree in regexp2's syntax, for a text of UTF-16 units.
func translate(tree *syntax.Tree, d dialect) string {
	body := translator{dialect: d, groupCount: tree.Groups}.node(tree.Root)
	switch {
	case d.mode == Whole:
		return `\A` + body + `\z`
	case d.mode == Prefix:
		return `\A` + body
	case d.text&hasPairs != 0 && tree.ByCodePoint:
		return `(?:\G|(?<!` + anyHigh + `)|(?!` + anyLow + `))` + body
	}
	return body
}

func (t translator) node(n *syntax.Node) string {
	if n.Op == syntax.Behind || n.Op == syntax.Ahead {
		t.unitwise = n.Op == syntax.Behind && n.Min == n.Max && !n.ByCodePoint
	}
	subs := make([]string, len(n.Subs))
	for i, sub := range n.Subs {
		subs[i] = t.node(sub)
	}
	switch n.Op {
	case syntax.Concat:
		return strings.Join(subs, "")
	case syntax.Alternate:
		return "(?:" + strings.Join(subs, "|") + ")"
	case syntax.Char:
		return t.set(n.Set)
	case syntax.Repeat:
		if n.Subs[0].Op == syntax.Atomic { // regexp2 would merge the two into one atomic loop.
			subs[0] += `(?=` + anyUnit + `|\z)`
		}
		return fmt.Sprintf("(?:%s){%d,%s}%s", subs[0], n.Min, pick(n.Max == syntax.Unbounded, "", fmt.Sprint(n.Max)), pick(n.Lazy, "?", ""))
	case syntax.Capture:
		return "(" + subs[0] + ")"
	case syntax.Atomic:
		return "(?>" + subs[0] + ")"
	case syntax.Ahead:
		return pick(n.Negated, "(?!", "(?=") + subs[0] + ")"
	case syntax.Behind:
		return pick(n.Negated, "(?<!", "(?<=") + subs[0] + ")"
	case syntax.Backref:
		if n.Group > t.groupCount {
			return "(?!)"
		}
		return fmt.Sprintf(`(?%s:\k<%d>)`, pick(n.Flags&syntax.CaseInsensitive != 0, "i", ""), n.Group)
	}
	return t.anchor(n)
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func (t translator) anchor(n *syntax.Node) string {
	const notInCRLF = `(?!(?<=\r)\n)`
	unix := n.Flags&syntax.UnixLines != 0
	switch n.Op {
	case syntax.TextStart:
		return `\A`
	case syntax.TextEnd:
		return `\z`
	case syntax.FinalEnd:
		return pick(unix, `\Z`, `(?=(?:\r\n|`+terminator+`)?\z)`+notInCRLF)
	case syntax.LineEnd:
		return pick(unix, `(?![^\n])`, `(?=`+terminator+`|\z)`+notInCRLF)
	case syntax.LineStart:
		return `(?!\z)` + pick(unix, `(?<![^\n])`, `(?<=\A|`+terminator+`)`+notInCRLF)
	case syntax.LastEnd:
		return pick(t.resumed, `(?=`+anyUnit+`\G)`, `\G`)
	}
	return t.boundary(n)
}

func (t translator) boundary(n *syntax.Node) string {
	if t.text == 0 || t.text&oddWords == 0 && n.Flags&syntax.UnicodeClasses == 0 {
		return pick(n.Negated, `\B`, `\b`)
	}
	t.unitwise = false
	letters := syntax.Union(syntax.LetterOrDigit(), syntax.Of('_'))
	if n.Flags&syntax.UnicodeClasses != 0 {
		letters = syntax.UnicodeWord()
	}
	plain := func(set syntax.Set) string { return unitClass(set.And(syntax.BasicPlane)) }
	word, mark := t.set(letters), plain(syntax.Marks())
	base := plain(syntax.LetterOrDigit()) + mark + "*"
	before := word + "|" + base + mark
	after := word + "|(?<=" + base + ")" + t.set(syntax.Marks())
	change := "(?<=" + before + ")(?!" + after + ")|(?<!" + before + ")(?=" + after + ")"
	return pick(n.Negated, "(?!", "(?=") + change + ")"
}

// set matches one code point of set, as Java reads it from the current unit.
func (t translator) set(set syntax.Set) string {
	if t.text == 0 {
		return unitClass(set.And(syntax.ASCII))
	}
	basic := set.And(syntax.BasicPlane)
	if t.text&hasPairs == 0 || set.Within(syntax.BasicPlane) && !set.Meets(highs) {
		return unitClass(basic)
	}
	choices := []string{unitClass(basic.Minus(highs))}
	if set.Meets(highs) {
		choices = append(choices, unitClass(set.And(highs))+"(?!"+anyLow+")")
	}
	if wide := set.Minus(syntax.BasicPlane); !t.unitwise && len(wide) > 0 {
		pairs := make([]string, len(wide))
		for i, r := range wide {
			pairs[i] = pairRange(r)
		}
		choices = append(choices, "(?="+anyHigh+")(?:"+strings.Join(pairs, "|")+")")
	}
	return "(?:" + strings.Join(choices, "|") + ")"
}

// pairRange matches the pairs of a range of supplementary characters.
func pairRange(r syntax.Range) string {
	between := func(lo, hi rune) string { return unitClass(syntax.Set{{Lo: lo, Hi: hi}}) }
	firstHigh, firstLow := utf16.EncodeRune(r.Lo)
	lastHigh, lastLow := utf16.EncodeRune(r.Hi)
	if firstHigh == lastHigh {
		return between(firstHigh, firstHigh) + between(firstLow, lastLow)
	}
	ends := between(firstHigh, firstHigh) + between(firstLow, lows[0].Hi) + "|" +
		between(lastHigh, lastHigh) + between(lows[0].Lo, lastLow)
	if firstHigh+1 == lastHigh {
		return ends
	}
	return ends + "|" + between(firstHigh+1, lastHigh-1) + anyLow
}

// unitClass matches one unit of set.
func unitClass(set syntax.Set) string {
	if len(set) == 0 {
		return "(?!)"
	}
	class := []byte{'['}
	for _, r := range slices.Concat(set.Minus(surrogates), set.And(surrogates)) {
		if class = fmt.Appendf(class, `\x{%X}`, standIn(r.Lo)); r.Hi > r.Lo {
			class = fmt.Appendf(class, `-\x{%X}`, standIn(r.Hi))
		}
	}
	return string(class) + "]"
}
