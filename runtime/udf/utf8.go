package udf

import "unicode/utf8"

// repairStrings makes every string in a result valid UTF-8.
func repairStrings(v *Vector, a *Arena) {
	if v == nil {
		return
	}
	if len(v.Strings) > 0 {
		repairEach(v.Strings, a)
	}
	repairStrings(v.Keys, a)
	repairStrings(v.Elems, a)
}

func repairEach(texts []string, a *Arena) {
	// One look at all that the arena holds is quicker than one at each result.
	plain := a.text()
	if !isASCII(plain) {
		plain = ""
	}
	for i, s := range texts {
		if !isPartOf(s, plain) && !isASCII(s) && !utf8.ValidString(s) {
			texts[i] = repairString(a, s)
		}
	}
}

// isASCII reads a fixed number of pieces that overlap, since a loop over short
// strings of mixed lengths spends its time on mispredicted branches.
func isASCII(s string) bool {
	const highBits = 0x8080808080808080
	var bits uint64
	for ; len(s) > 40 && bits&highBits == 0; s = s[32:] {
		bits |= word(s) | word(s[8:]) | word(s[16:]) | word(s[24:])
	}
	if last := len(s) - 8; last >= 0 {
		bits |= word(s) | word(s[last>>2:]) | word(s[last>>1:]) | word(s[last*3>>2:]) | word(s[last:])
	} else if n := len(s); n > 0 {
		bits |= uint64(s[0] | s[n>>2] | s[n*3>>3] | s[n>>1] | s[n*5>>3] | s[n*3>>2] | s[n-1])
	}
	return bits&highBits == 0
}

// word compiles to one load.
func word(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// repairString writes half of a surrogate pair as '?', like the JVM, and any
// other bad byte as U+FFFD.
func repairString(a *Arena, s string) string {
	out := a.Bytes(len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if len(s) >= 3 && s[0] == 0xED && s[1]&0xE0 == 0xA0 && s[2]&0xC0 == 0x80 {
			r, size = '?', 3
		}
		out, s = utf8.AppendRune(out, r), s[size:]
	}
	return a.String(out)
}
