package regex

import (
	"math/rand/v2"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

var (
	letters = strings.Split("a a a b b c A B 1 2 - _ , . é É 😀 𝐀 \u0301 \n \r \u2028 ß k", " ")
	atoms   = strings.Fields(`a a a b b c A 1 - , \. é 😀 ab abc ba . . \d \w \w \s \D \W \S [ab] [^a] [^ab] [a-c] [^\s,] [a-c&&[^b]]
		[\w-] [é1] \p{L} \p{Lu} \P{L} \p{Alpha} \p{Punct} [^\x00-\x7F] [\x{1F600}-\x{1F64F}] \R \h \n \x20 \Qa.\E []a] \u00e9 \0141`)
	anchors     = strings.Fields(`^ ^ $ $ \b \b \B \A \z \Z \G \1 \1 \2 (?i) (?m) (?s) (?iu) (?U) (?d) (?x) (?md) (?-i)`)
	openers     = strings.Fields(`( ( ( ( (?: (?: (?: (?> (?= (?! (?<= (?<! (?i: (?<n>`)
	quantifiers = strings.Fields(`* * + + + ? ? {2} {1,2} {0,2} {2,} {0} {1} {3,5}`)
	noise       = strings.Fields(`( ) [ ] { } \ ^ - && , ? * + | # \Q \E \p \k< \x \u \c \0 (? < > 1 9 : a i z`)
)

// generator makes patterns from a small alphabet, so that inputs often match.
type generator struct{ *rand.Rand }

func (g generator) one(list []string) string { return list[g.IntN(len(list))] }

func (g generator) pattern(depth int) string {
	branches := make([]string, []int{1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 6}[g.IntN(11)])
	for i := range branches {
		for range g.IntN(max(4-len(branches), 1)) + min(g.IntN(12), 1) {
			branches[i] += g.item(depth)
		}
	}
	return strings.Join(branches, "|")
}

func (g generator) item(depth int) string {
	item := g.one(atoms)
	switch roll := g.IntN(10); {
	case roll == 0:
		return g.one(anchors)
	case roll < 4 && depth > 0:
		item = g.one(openers) + g.pattern(depth-1) + ")"
	}
	if g.IntN(5) < 2 {
		item += g.one(quantifiers) + g.one([]string{"", "", "", "", "?", "+"})
	}
	return item
}

// sample returns a text that is likely to match n.
func (g generator) sample(n *syntax.Node) (text string) {
	switch n.Op {
	case syntax.Char:
		for _, i := range g.Perm(len(letters)) {
			if n.Set.Has([]rune(letters[i])[0]) {
				return letters[i]
			}
		}
		if len(n.Set) > 0 {
			return string(n.Set[g.IntN(len(n.Set))].Lo)
		}
	case syntax.Alternate:
		return g.sample(n.Subs[g.IntN(len(n.Subs))])
	case syntax.Repeat:
		for range min(n.Min+g.IntN(3), n.Max, 12) {
			text += g.sample(n.Subs[0])
		}
	default:
		for _, sub := range n.Subs {
			text += g.sample(sub)
		}
	}
	return text
}

func (g generator) inputs(pattern string, count int) []string {
	tree, _ := syntax.Parse(pattern, 0)
	inputs := make([]string, count)
	for i := range inputs {
		for range g.IntN(6) {
			if tree != nil && g.IntN(3) == 0 {
				inputs[i] += g.sample(tree.Root)
			} else {
				inputs[i] += g.one([]string{g.one(letters), g.one(letters[:5]), " "})
			}
		}
		if tree != nil && i%3 == 0 {
			inputs[i] = g.sample(tree.Root)
		}
		if runes := []rune(inputs[i]); len(runes) > 30 {
			inputs[i] = string(runes[:30])
		}
	}
	return inputs
}

// randomCases returns cases without answers. One pattern in six is garbled.
func randomCases(seed uint64, count, inputs int) []testCase {
	g := generator{rand.New(rand.NewPCG(seed, 0))}
	cases := make([]testCase, count)
	for i := range cases {
		pattern := g.pattern(g.IntN(4))
		switch i % 6 {
		case 1:
			pattern = g.one([]string{".*", `\b`, "(?s)^.*?"}) + "(?:" + g.pattern(1) + ")" + g.item(0) + g.one([]string{".*", `\b`, ""})
		case 0:
			pattern = g.pattern(0)
			for range 1 + g.IntN(4) {
				runes := []rune(pattern)
				at := g.IntN(len(runes) + 1)
				pattern = string(runes[:at]) + g.one(noise) + string(runes[at:])
			}
		}
		cases[i] = testCase{Pattern: pattern, Inputs: g.inputs(pattern, inputs)}
	}
	return cases
}
