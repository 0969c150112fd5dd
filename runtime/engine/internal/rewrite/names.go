package rewrite

import "strings"

const (
	volatilePrefix = "__udf_"
	purePrefix     = "__udfp_"
)

// PrivateName is what DuckDB calls a UDF. No built-in has such a name, so none
// of a built-in's overloads can win, and DuckDB's own macros keep their meaning.
func PrivateName(name string, pure bool) string {
	if pure {
		return purePrefix + strings.ToLower(name)
	}
	return volatilePrefix + strings.ToLower(name)
}

// PublicText takes the private prefixes out of a message or a plan. A line of
// carets stays under what it points at, and the side of a box stays in place.
func PublicText(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		carets := i+1 < len(lines) && strings.HasSuffix(lines[i+1], "^")
		for _, prefix := range []string{volatilePrefix, purePrefix} {
			for {
				before, after, found := strings.Cut(lines[i], prefix)
				if !found {
					break
				}
				if strings.Contains(before, "│") {
					after = strings.Replace(after, "│", strings.Repeat(" ", len(prefix))+"│", 1)
				}
				lines[i] = before + after
				if end := len(before) + len(prefix); carets && end < len(lines[i+1]) {
					lines[i+1] = lines[i+1][:len(before)] + lines[i+1][end:]
				}
			}
		}
	}
	return strings.Join(lines, "\n")
}
