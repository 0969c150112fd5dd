package ir

import (
	"regexp"
	"strings"
)

// A dollar sign in a literal or a comment may be a user's text, so those are
// matched too, and left alone.
var templateToken = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|` + "`[^`]*`" + `|//.*|\$\w+`)

// Expand replaces each $name of a Go template with replace(name).
func Expand(template string, replace func(name string) string) string {
	if !strings.Contains(template, "$") {
		return template
	}
	return templateToken.ReplaceAllStringFunc(template, func(token string) string {
		if token[0] != '$' {
			return token
		}
		return replace(token[1:])
	})
}

// Mentions reports whether a template holds $name.
func Mentions(template, name string) (found bool) {
	if strings.Contains(template, "$"+name) {
		Expand(template, func(other string) string {
			found = found || other == name
			return ""
		})
	}
	return found
}
