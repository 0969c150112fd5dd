// Package escape keeps users' text from being taken for anything else, in JSON
// and on a terminal.
package escape

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line spells the characters that a terminal would act on as \n or \x1b.
func Line(s string) string {
	return spellOut(s, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
}

// Message is like Line, but keeps line breaks and tabs. It also shows invisible
// characters, which may be what the message is about.
func Message(s string) string {
	return spellOut(s, func(r rune) bool { return r != '\n' && r != '\t' && !unicode.IsGraphic(r) })
}

func spellOut(s string, chosen func(rune) bool) string {
	if !strings.ContainsFunc(s, chosen) && utf8.ValidString(s) {
		return s
	}
	var escaped strings.Builder
	for _, r := range s {
		if chosen(r) {
			escaped.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
