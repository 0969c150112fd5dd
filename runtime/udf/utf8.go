package udf

import "unicode/utf8"

// repairStrings makes every string in a result valid UTF-8.
func repairStrings(v *Vector, a *Arena) {
	if v == nil {
		return
	}
	for i, s := range v.Strings {
		v.Strings[i] = ValidText(a, s)
	}
	repairStrings(v.Keys, a)
	repairStrings(v.Elems, a)
}

// ValidText returns s as valid UTF-8. It writes half of a surrogate pair as '?',
// like the JVM, and any other bad byte as U+FFFD.
func ValidText(a *Arena, s string) string {
	if utf8.ValidString(s) {
		return s
	}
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
