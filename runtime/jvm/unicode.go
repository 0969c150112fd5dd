package jvm

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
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
	lowercaseLetter      = 2
	titlecaseLetter      = 3
	nonSpacingMark       = 6
	enclosingMark        = 7
	combiningMark        = 8
	decimalDigit         = 9
	letterNumber         = 10
	otherNumber          = 11
	formatCharacter      = 16
	dashPunctuation      = 20
	connectorPunctuation = 23
	currencySymbol       = 26
)

// formerCategory holds the characters whose category has changed since.
var formerCategory = map[rune]int32{0x0295: lowercaseLetter, 0x1734: nonSpacingMark, 0x1171E: nonSpacingMark}

func categoryOf(r rune) int32 {
	if !has(r, assigned) {
		return unassigned
	}
	if category, ok := formerCategory[r]; ok {
		return category
	}
	for category, table := range categories {
		if table != nil && unicode.Is(table, r) {
			return int32(category)
		}
	}
	return unassigned
}

type trait uint8

const (
	assigned trait = 1 << iota
	letter
	digit
	upper
	lower
	whitespace
	alphabetic
	expands // Its upper case, in a String, is several characters.
)

const lastCased = 0x1E943

// Flat tables let a test of a character inline to one load. Their last entries
// stand for all that follow, and the pages that stay zero cost no memory.
var (
	traits     [unicode.MaxRune + 1]trait
	caseShifts [lastCased + 2]struct{ toUpper, toLower rune }
	// expansions holds each upper case that is longer than its letter, as SS is.
	expansions = map[rune]string{}
)

func has(r rune, t trait) bool { return traits[min(uint32(r), unicode.MaxRune)]&t != 0 }

func init() {
	fillTraits()
	for _, run := range unicode.CaseRanges {
		for r := rune(run.Lo); r <= rune(min(run.Hi, lastCased)); r++ {
			if to := unicode.ToUpper(r); has(r, assigned) && has(to, assigned) {
				caseShifts[r].toUpper = to - r
			}
			if to := unicode.ToLower(r); has(r, assigned) && has(to, assigned) {
				caseShifts[r].toLower = to - r
			}
		}
	}
	caser := cases.Upper(language.Und)
	for _, run := range [][2]rune{{'ß', 'ß'}, {'ŉ', 'ŉ'}, {'ǰ', 'ǰ'}, {'ΐ', 'ΰ'}, {'և', 'և'}, {'ẖ', 'ẚ'}, {'ὐ', 'ῼ'}, {'ﬀ', 'ﬗ'}} {
		for r := run[0]; r <= run[1]; r++ {
			if mapped := caser.String(string(r)); utf8.RuneCountInString(mapped) > 1 {
				expansions[r] = mapped
				traits[r] |= expands
			}
		}
	}
}

func fillTraits() {
	mark := func(t trait, tables ...*unicode.RangeTable) {
		run := func(first, last, stride uint32) {
			for r := first; r <= last; r += stride {
				if t == assigned || traits[r] != 0 {
					traits[r] |= t
				}
			}
		}
		for _, table := range tables {
			for _, r := range table.R16 {
				run(uint32(r.Lo), uint32(r.Hi), uint32(r.Stride))
			}
			for _, r := range table.R32 {
				run(r.Lo, r.Hi, r.Stride)
			}
		}
	}
	unmark := func(t trait, chars string) {
		for _, r := range chars {
			traits[r] &^= t
		}
	}
	mark(assigned, unicode13)
	mark(letter|alphabetic, unicode.L)
	mark(alphabetic, unicode.Nl, unicode.Other_Alphabetic)
	mark(digit, unicode.Nd)
	mark(upper, unicode.Lu, unicode.Other_Uppercase)
	mark(lower, unicode.Ll, unicode.Other_Lowercase, rangetable.New(0x0295))
	mark(whitespace, unicode.Z, rangetable.New('\t', '\n', '\v', '\f', '\r', 0x1C, 0x1D, 0x1E, 0x1F))
	unmark(whitespace, "\u00A0\u2007\u202F") // No-break spaces.
	// These traits came after Unicode 13.
	unmark(lower, "\u10FC\uAB69")
	unmark(alphabetic, "\u0C04\u0F82\u0F83\U00011080\U00011081")
	for r := rune(0x0363); r <= 0x1DE6; r++ {
		if r <= 0x036F || r >= 0x1DD3 {
			traits[r] &^= alphabetic
		}
	}
}
