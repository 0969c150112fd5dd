package jvm

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Form is a java.text.Normalizer.Form.
type Form = norm.Form

// The normal forms.
const (
	NFC  = norm.NFC
	NFD  = norm.NFD
	NFKC = norm.NFKC
	NFKD = norm.NFKD
)

// Hangul syllables, and the letters that they are made of.
const syllables, lastSyllable, leads, vowels, trails = 0xAC00, 0xD7A3, 0x1100, 0x1161, 0x11A7

// combiner is a code point with its canonical combining class.
type combiner struct {
	r     rune
	class uint8
}

// Normalize is Normalizer.normalize. It takes only the tables from norm, whose
// own algorithm breaks up long runs of marks and knows later characters.
func Normalize(mem *udf.Arena, s string, form Form) string {
	if IsASCII(s) {
		return s
	}
	if form == NFD || form == NFKD {
		buf, ok := appendDecomposed(mem.Bytes(3*len(s)), s, form)
		if decomposed := mem.String(buf); ok {
			return decomposed
		}
	} else if form.QuickSpanString(s) == len(s) {
		return s
	}
	return normalize(mem, s, form)
}

// appendDecomposed handles the usual text, whose marks need no reordering.
func appendDecomposed(buf []byte, s string, form Form) (decomposed []byte, ok bool) {
	var lastClass uint8
	for i := 0; i < len(s); {
		if s[i] < utf8.RuneSelf {
			buf, lastClass, i = append(buf, s[i]), 0, i+1
			continue
		}
		r, size := DecodeRune(s[i:])
		properties := form.PropertiesString(s[i:])
		if class := properties.LeadCCC(); class != 0 && class < lastClass || syllables <= r && r <= lastLow || !IsAssigned(r) {
			return buf[:0], false
		}
		if parts := properties.Decomposition(); parts != nil {
			buf = append(buf, parts...)
		} else {
			buf = append(buf, s[i:i+size]...)
		}
		lastClass, i = properties.TrailCCC(), i+size
	}
	return buf, true
}

func normalize(mem *udf.Arena, s string, form Form) string {
	var scratch [128]combiner
	text := decompose(scratch[:0], s, form)
	for i := 0; i < len(text); i++ {
		start := i
		for i < len(text) && text[i].class != 0 {
			i++
		}
		if i-start > 1 {
			slices.SortStableFunc(text[start:i], func(a, b combiner) int { return cmp.Compare(a.class, b.class) })
		}
	}
	if form == NFC || form == NFKC {
		text = compose(text)
	}
	buf := mem.Bytes(utf8.UTFMax * len(text))
	for _, c := range text {
		buf = AppendRune(buf, c.r)
	}
	return mem.String(buf)
}

func decompose(text []combiner, s string, form Form) []combiner {
	for s != "" {
		r, size := DecodeRune(s)
		switch {
		case r < utf8.RuneSelf || !IsAssigned(r) || s[0] == halfLead && r >= firstHigh:
			text = append(text, combiner{r: r})
		case syllables <= r && r <= lastSyllable: // Hangul decomposes by arithmetic.
			n := r - syllables
			text = append(text, combiner{r: leads + n/(21*28)}, combiner{r: vowels + n/28%21})
			if n%28 != 0 {
				text = append(text, combiner{r: trails + n%28})
			}
		default:
			properties := form.PropertiesString(s)
			parts := properties.Decomposition()
			if parts == nil {
				text = append(text, combiner{r, properties.CCC()})
			}
			for len(parts) > 0 {
				part, size := utf8.DecodeRune(parts)
				text, parts = append(text, combiner{part, NFD.Properties(parts).CCC()}), parts[size:]
			}
		}
		s = s[size:]
	}
	return text
}

func compose(text []combiner) []combiner {
	out, starter := text[:0], -1
	for _, c := range text {
		last := len(out) - 1
		if starter >= 0 && c.r >= utf8.RuneSelf && (last == starter || out[last].class < c.class) {
			if composite, ok := composePair(out[starter].r, c.r); ok {
				out[starter].r = composite
				continue
			}
		}
		if c.class == 0 {
			starter = len(out)
		}
		out = append(out, c)
	}
	return out
}

func composePair(first, second rune) (rune, bool) {
	if NFC.PropertiesString(string(second)).BoundaryBefore() {
		return 0, false
	}
	composed := NFC.String(string(first) + string(second))
	r, size := utf8.DecodeRuneInString(composed)
	return r, size == len(composed) && IsAssigned(r)
}
