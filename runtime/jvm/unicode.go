package jvm

import (
	"sync/atomic"
	"unicode"

	"golang.org/x/text/unicode/rangetable"
)

// Java 17 knows Unicode 13, and Go a later version.
var unicode13 = rangetable.Assigned("13.0.0")

// categories is indexed by the result of Character.getType.
var categories = [...]*unicode.RangeTable{
	1: unicode.Lu, unicode.Ll, unicode.Lt, unicode.Lm, unicode.Lo, unicode.Mn, unicode.Me, unicode.Mc,
	unicode.Nd, unicode.Nl, unicode.No, unicode.Zs, unicode.Zl, unicode.Zp, unicode.Cc, unicode.Cf,
	18: unicode.Co, unicode.Cs, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Pc, unicode.Po,
	unicode.Sm, unicode.Sc, unicode.Sk, unicode.So, unicode.Pi, unicode.Pf,
}

const (
	unassigned           = 0
	uppercaseLetter      = 1
	lowercaseLetter      = 2
	titlecaseLetter      = 3
	otherLetter          = 5
	nonSpacingMark       = 6
	enclosingMark        = 7
	combiningMark        = 8
	decimalDigit         = 9
	letterNumber         = 10
	otherNumber          = 11
	spaceSeparator       = 12
	paragraphSeparator   = 14
	formatCharacter      = 16
	dashPunctuation      = 20
	connectorPunctuation = 23
	currencySymbol       = 26
)

// These characters have changed since Unicode 13.
var (
	formerCategory = map[rune]uint8{0x0295: lowercaseLetter, 0x1734: nonSpacingMark, 0x1171E: nonSpacingMark}
	laterLowercase = map[rune]bool{0x10FC: true, 0xAB69: true}
)

type trait uint8

const (
	letter trait = 1 << iota
	digit
	upper
	lower
	whitespace
	space
	alphabetic
	expands // Its upper case, in a String, is several characters.
)

// character holds what the JVM knows of a code point.
type character struct {
	toUpper, toLower rune // What to add to it.
	traits           trait
	category         uint8
}

const pageSize = 256

type page [pageSize]character

// Pages are filled on first use, which turns binary searches into indexing.
var (
	latin1 = *newPage(0)
	pages  [(unicode.MaxRune + 1) / pageSize]atomic.Pointer[page]
)

func lookUp(r rune) *character {
	if uint32(r) < pageSize {
		return &latin1[r]
	}
	return lookUpPage(r)
}

var noCharacter character

func lookUpPage(r rune) *character {
	if uint32(r) > unicode.MaxRune {
		return &noCharacter
	}
	p := pages[r/pageSize].Load()
	if p == nil {
		p = newPage(r &^ (pageSize - 1))
		pages[r/pageSize].Store(p)
	}
	return &p[r%pageSize]
}

func newPage(first rune) *page {
	p := new(page)
	for i := range p {
		if r := first + rune(i); unicode.Is(unicode13, r) {
			p[i] = describe(r)
		}
	}
	return p
}

func describe(r rune) character {
	c := character{category: categoryOf(r)}
	if to := unicode.ToUpper(r); unicode.Is(unicode13, to) {
		c.toUpper = to - r
	}
	if to := unicode.ToLower(r); unicode.Is(unicode13, to) {
		c.toLower = to - r
	}
	set := func(t trait, holds bool) {
		if holds {
			c.traits |= t
		}
	}
	isSpace := spaceSeparator <= c.category && c.category <= paragraphSeparator
	noBreak := r == 0xA0 || r == 0x2007 || r == 0x202F
	set(letter, c.category <= otherLetter)
	set(digit, c.category == decimalDigit)
	set(upper, c.category == uppercaseLetter || unicode.Is(unicode.Other_Uppercase, r))
	set(lower, c.category == lowercaseLetter || unicode.Is(unicode.Other_Lowercase, r) && !laterLowercase[r])
	set(space, isSpace)
	set(whitespace, isSpace && !noBreak || '\t' <= r && r <= '\r' || 0x1C <= r && r <= 0x1F)
	set(alphabetic, c.category <= otherLetter || c.category == letterNumber ||
		unicode.Is(unicode.Other_Alphabetic, r) && !laterAlphabetic(r))
	set(expands, r == 'ß' || r >= pageSize && expansions()[r] != "")
	return c
}

func laterAlphabetic(r rune) bool {
	return 0x0363 <= r && r <= 0x036F || 0x1DD3 <= r && r <= 0x1DE6 ||
		r == 0x0C04 || r == 0x0F82 || r == 0x0F83 || r == 0x11080 || r == 0x11081
}

func categoryOf(r rune) uint8 {
	if category, ok := formerCategory[r]; ok {
		return category
	}
	for category, table := range categories {
		if table != nil && unicode.Is(table, r) {
			return uint8(category)
		}
	}
	return unassigned
}
