package syntax

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/rangetable"
)

// assigned is the repertoire of Unicode 13, which Java 17 implements.
var assigned = sync.OnceValue(func() Set { return ranges(rangetable.Assigned("13.0.0")) })

func ranges(t *unicode.RangeTable) Set {
	var s Set
	add := func(lo, hi, stride rune) {
		if stride == 1 {
			s = append(s, Range{lo, hi})
			return
		}
		for r := lo; r <= hi; r += stride {
			s = append(s, Range{r, r})
		}
	}
	for _, r := range t.R16 {
		add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
	}
	for _, r := range t.R32 {
		add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
	}
	return s.merged()
}

// revised lists where Go's tables differ from Unicode 13 on its own characters.
var revised = map[*unicode.RangeTable]struct{ add, remove Set }{
	unicode.Mn:               {add: Of(0x1734)},
	unicode.Mc:               {remove: Of(0x1734)},
	unicode.Han:              {remove: Of(0x16FE2, 0x16FE3)},
	unicode.Common:           {add: Of(0x16FE2, 0x16FE3)},
	unicode.Other_Alphabetic: {remove: Of(0xC04, 0xF82, 0xF83, 0x11080, 0x11081)},
	unicode.Other_Lowercase:  {remove: Of(0x10FC, 0xAB69)},
}

// table returns the union of tables as Java 17 has them.
func table(tables ...*unicode.RangeTable) Set {
	var s Set
	for _, t := range tables {
		s = Union(s, ranges(t).Minus(revised[t].remove), revised[t].add)
	}
	return s.And(assigned())
}

// The sets that \b tests.
var (
	LetterOrDigit = sync.OnceValue(func() Set { return table(unicode.L, unicode.Nd) })
	Marks         = sync.OnceValue(func() Set { return table(unicode.Mn) })
	UnicodeWord   = sync.OnceValue(func() Set {
		return Union(alphabetic(), table(unicode.M, unicode.Nd, unicode.Pc, unicode.Join_Control))
	})
)

func alphabetic() Set { return table(unicode.L, unicode.Nl, unicode.Other_Alphabetic) }

// Fold returns the form in which Java compares r when it ignores case.
func Fold(r rune, flags Flags) rune {
	switch {
	case flags&CaseInsensitive == 0:
		return r
	case r <= unicode.MaxASCII, flags&UnicodeCase != 0 && assigned().Has(r):
		return unicode.ToLower(unicode.ToUpper(r))
	}
	return r
}

// cased lists the characters that have another case, each with its upper and
// its folded form.
var cased = sync.OnceValue(func() (list [][3]rune) {
	for _, c := range unicode.CaseRanges {
		for r := rune(c.Lo); r <= rune(c.Hi); r++ {
			if upper := unicode.ToUpper(r); assigned().Has(r) && assigned().Has(upper) {
				list = append(list, [3]rune{r, upper, unicode.ToLower(upper)})
			}
		}
	}
	return list
})

// foldRange returns what matches the range from lo to hi under flags.
func foldRange(lo, hi rune, flags Flags) Set {
	s := Set{{lo, hi}}
	switch {
	case flags&CaseInsensitive == 0:
	case flags&UnicodeCase == 0:
		for _, r := range s.And(spans("AZaz")) {
			s = append(s, Range{r.Lo ^ 0x20, r.Hi ^ 0x20})
		}
	default:
		for _, c := range cased() {
			if lo <= c[1] && c[1] <= hi || lo <= c[2] && c[2] <= hi {
				s = append(s, Range{c[0], c[0]})
			}
		}
	}
	return s.merged()
}

const sharpS, capitalSharpS = 'ß', 'ẞ'

// foldRune returns what matches r under flags.
func foldRune(r rune, flags Flags) Set {
	if r == sharpS {
		return Of(r)
	}
	folded := Fold(r, flags)
	return foldRange(folded, folded, flags)
}

// posix holds the ASCII classes.
var posix = map[string]Set{
	"ASCII": ASCII, "Alnum": spans("09AZaz"), "Alpha": spans("AZaz"), "Blank": Of(' ', '\t'),
	"Cntrl": spans("\x00\x1f\x7f\x7f"), "Digit": spans("09"), "Graph": spans("!~"), "Lower": spans("az"),
	"Print": spans(" ~"), "Punct": spans("!/:@[`{~"), "Space": spans("\t\r  "), "Upper": spans("AZ"),
	"XDigit": spans("09AFaf"), "L1": {{0, 0xFF}},
}

// unicodeNames gives the Unicode property behind each POSIX name.
var unicodeNames = map[string]string{
	"ALPHA": "ALPHABETIC", "LOWER": "LOWERCASE", "UPPER": "UPPERCASE", "SPACE": "WHITESPACE",
	"PUNCT": "PUNCTUATION", "XDIGIT": "HEXDIGIT", "ALNUM": "ALNUM", "CNTRL": "CONTROL",
	"DIGIT": "DIGIT", "BLANK": "BLANK", "GRAPH": "GRAPH", "PRINT": "PRINT",
}

// javaNames gives the Unicode property behind each method of Character.
var javaNames = map[string]string{
	"javaLowerCase": "LOWERCASE", "javaUpperCase": "UPPERCASE", "javaTitleCase": "TITLECASE",
	"javaAlphabetic": "ALPHABETIC", "javaIdeographic": "IDEOGRAPHIC", "javaDigit": "DIGIT",
	"javaDefined": "ASSIGNED", "javaLetter": "LETTER", "javaISOControl": "CONTROL",
}

// binaryProperty returns the property with an upper-case name.
func binaryProperty(name string, fold bool) Set {
	if fold && (name == "LOWERCASE" || name == "UPPERCASE" || name == "TITLECASE") {
		return table(unicode.Ll, unicode.Lu, unicode.Lt, unicode.Other_Lowercase, unicode.Other_Uppercase)
	}
	switch name {
	case "ALPHABETIC":
		return alphabetic()
	case "ALNUM":
		return Union(alphabetic(), table(unicode.Nd))
	case "ASSIGNED":
		return assigned()
	case "BLANK":
		return Union(table(unicode.Zs), Of('\t'))
	case "CONTROL":
		return table(unicode.Cc)
	case "DIGIT":
		return table(unicode.Nd)
	case "GRAPH":
		return assigned().Minus(table(unicode.Z, unicode.Cc, unicode.Cs))
	case "HEXDIGIT", "HEX_DIGIT":
		return table(unicode.Nd, unicode.Hex_Digit)
	case "IDEOGRAPHIC":
		return table(unicode.Ideographic)
	case "JOINCONTROL", "JOIN_CONTROL":
		return table(unicode.Join_Control)
	case "LETTER":
		return table(unicode.L)
	case "LOWERCASE":
		return table(unicode.Ll, unicode.Other_Lowercase)
	case "NONCHARACTERCODEPOINT", "NONCHARACTER_CODE_POINT":
		return ranges(unicode.Noncharacter_Code_Point)
	case "PRINT":
		return assigned().Minus(table(unicode.Zl, unicode.Zp, unicode.Cc, unicode.Cs))
	case "PUNCTUATION":
		return table(unicode.P)
	case "TITLECASE":
		return table(unicode.Lt)
	case "UPPERCASE":
		return table(unicode.Lu, unicode.Other_Uppercase)
	case "WHITESPACE", "WHITE_SPACE":
		return table(unicode.White_Space)
	case "WORD":
		return UnicodeWord()
	}
	return nil
}

// category returns a general category, a POSIX class or a class of Character.
func category(name string, fold bool) Set {
	if fold {
		switch name {
		case "Lu", "Ll", "Lt":
			name = "LC"
		case "Lower", "Upper":
			name = "Alpha"
		}
	}
	switch name {
	case "all":
		return Any
	case "Cn":
		return assigned().Not()
	case "C":
		return Union(assigned().Not(), table(unicode.Cc, unicode.Cf, unicode.Co, unicode.Cs))
	case "LD", "javaLetterOrDigit":
		return LetterOrDigit()
	case "javaSpaceChar":
		return table(unicode.Z)
	case "javaWhitespace":
		return Union(table(unicode.Z), spans("\t\r\x1c\x1f")).Minus(Of(0xA0, 0x2007, 0x202F))
	}
	if t, ok := unicode.Categories[name]; ok {
		return table(t)
	}
	if s, ok := posix[name]; ok {
		return s
	}
	return binaryProperty(javaNames[name], fold)
}

func script(name string) Set {
	for known, t := range unicode.Scripts {
		if strings.EqualFold(known, name) {
			return table(t)
		}
	}
	return nil
}

// property returns the set of \p{name}, or nil for a name that is not known.
func property(name string, flags Flags) Set {
	fold := flags&CaseInsensitive != 0
	if key, value, ok := strings.Cut(name, "="); ok {
		switch strings.ToLower(key) {
		case "sc", "script":
			return script(value)
		case "blk", "block":
			return block(value)
		case "gc", "general_category":
			return category(value, fold)
		}
		return nil
	}
	if rest, ok := strings.CutPrefix(name, "In"); ok {
		return block(rest)
	}
	rest, is := strings.CutPrefix(name, "Is")
	upper := strings.ToUpper(rest)
	if binary, ok := unicodeNames[upper]; ok && (is || flags&UnicodeClasses != 0) {
		return binaryProperty(binary, fold)
	}
	if s := category(rest, fold); s != nil || !is {
		return s
	}
	if s := binaryProperty(upper, fold); s != nil {
		return s
	}
	return script(rest)
}
