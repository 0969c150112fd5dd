package syntax

import (
	"cmp"
	"slices"
	"unicode"
)

// Range is the code points from Lo to Hi.
type Range struct{ Lo, Hi rune }

// Set is a set of code points: ranges in order, which do not touch.
type Set []Range

// Sets that both back ends use.
var (
	Any         = Set{{0, unicode.MaxRune}}
	ASCII       = Set{{0, unicode.MaxASCII}}
	BasicPlane  = Set{{0, 0xFFFF}}
	Terminators = Of('\n', '\r', 0x85, 0x2028, 0x2029)
	ASCIIWord   = spans("09AZ__az")
)

// Of returns the set of the given code points.
func Of(runes ...rune) Set {
	s := make(Set, len(runes))
	for i, r := range runes {
		s[i] = Range{r, r}
	}
	return s.merged()
}

// spans returns the set whose ranges are each two characters of bounds.
func spans(bounds string) Set {
	var s Set
	for pair := range slices.Chunk([]rune(bounds), 2) {
		s = append(s, Range{pair[0], pair[1]})
	}
	return s.merged()
}

// merged puts ranges in order, in place.
func (s Set) merged() Set {
	slices.SortFunc(s, func(a, b Range) int { return cmp.Compare(a.Lo, b.Lo) })
	out := s[:0]
	for _, r := range s {
		if last := len(out) - 1; last >= 0 && r.Lo <= out[last].Hi+1 {
			out[last].Hi = max(out[last].Hi, r.Hi)
		} else {
			out = append(out, r)
		}
	}
	return out
}

// Union returns what is in any of sets.
func Union(sets ...Set) Set { return slices.Concat(sets...).merged() }

// Not returns what is not in s.
func (s Set) Not() Set {
	var out Set
	next := rune(0)
	for _, r := range s {
		if r.Lo > next {
			out = append(out, Range{next, r.Lo - 1})
		}
		next = r.Hi + 1
	}
	if next <= unicode.MaxRune {
		out = append(out, Range{next, unicode.MaxRune})
	}
	return out
}

// And returns what is in both s and t.
func (s Set) And(t Set) Set {
	var out Set
	for len(s) > 0 && len(t) > 0 {
		if lo, hi := max(s[0].Lo, t[0].Lo), min(s[0].Hi, t[0].Hi); lo <= hi {
			out = append(out, Range{lo, hi})
		}
		if s[0].Hi < t[0].Hi {
			s = s[1:]
		} else {
			t = t[1:]
		}
	}
	return out
}

// Minus returns what is in s and not in t.
func (s Set) Minus(t Set) Set { return s.And(t.Not()) }

// Meets reports whether s and t share a code point.
func (s Set) Meets(t Set) bool { return len(s.And(t)) > 0 }

// Within reports whether all of s is in t.
func (s Set) Within(t Set) bool { return !s.Meets(t.Not()) }

// Has reports whether r is in s.
func (s Set) Has(r rune) bool {
	lo, hi := 0, len(s)
	for lo < hi {
		if mid := (lo + hi) / 2; s[mid].Hi < r {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return lo < len(s) && s[lo].Lo <= r
}
