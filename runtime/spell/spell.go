// Package spell suggests the name that a user meant to type.
package spell

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxWord bounds the quadratic comparison. No name worth suggesting is longer.
const maxWord = 256

// Nearest returns the candidate closest to word, the first of equals, or ""
// when none is close. Letter case, underscores and hyphens do not count.
func Nearest(word string, candidates []string) string {
	if len(word) > maxWord {
		return ""
	}
	word = fold(word)
	best, bound := "", (len(word)+1)/2+1
	for _, candidate := range candidates {
		folded := fold(candidate)
		distance := levenshtein.ComputeDistance(word, folded)
		if distance < bound && distance < min(len(word), len(folded), 4) {
			best, bound = candidate, distance
		}
	}
	return best
}

// Hint returns `did you mean "x"?` for the nearest candidate, or "".
func Hint(word string, candidates []string) string {
	nearest := Nearest(word, candidates)
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", nearest)
}

var separators = strings.NewReplacer("_", "", "-", "")

func fold(s string) string { return separators.Replace(strings.ToLower(s)) }
