package syntax

import (
	"slices"
	"testing"
)

// The counts are Java 17's, over all code points.
func TestPropertiesAreUnicode13(t *testing.T) {
	for pattern, want := range map[string]rune{
		`\p{L}`: 131241, `\p{Mn}`: 1839, `\p{Cn}`: 830672, `\p{So}`: 6431,
		`\p{javaLowerCase}`: 2344, `\p{javaWhitespace}`: 25, `\p{IsAlphabetic}`: 132875, `\p{IsLatin}`: 1374,
		`\p{IsHan}`: 94204, `\p{InEmoticons}`: 80, `(?i)\p{Lu}`: 3977, `(?U)\p{Graph}`: 281308,
		`(?U)\w`: 134564, `\h`: 19, `(?iu)[a-z]`: 56, `(?iu)\u00df`: 1,
		`(?iu)\u03c2`: 3,
	} {
		tree, err := Parse(pattern, 0)
		if err != nil {
			t.Fatal(err)
		}
		var got rune
		for _, r := range tree.Root.Set {
			got += r.Hi - r.Lo + 1
		}
		if got != want {
			t.Errorf("%s has %d characters, want %d", pattern, got, want)
		}
	}
}

// The compiler reparses a class on its own, so that must keep its meaning.
func FuzzParse(f *testing.F) {
	for _, pattern := range []string{`(?iU)[\w&&[^é]]\p{Lu}`, `(?x) [a b] # c`, `\Q1.\E\x{1F600}`, `(?U-u)(?i)é`, `(?<n>a)\k<n>{2,}+`, `(?<=a|bc)\R`} {
		f.Add(pattern, int32(0))
	}
	f.Fuzz(func(t *testing.T, pattern string, flags int32) {
		tree, err := Parse(pattern, Flags(flags)&^Literal&511)
		if err != nil {
			return
		}
		for n := range tree.Root.All() {
			if n.Op != Char || n.Source == "" {
				continue
			}
			if alone, err := Parse(n.Standalone(), 0); err != nil || !slices.Equal(alone.Root.Set, n.Set) {
				t.Fatalf("%q in %q changes its meaning: %v", n.Standalone(), pattern, err)
			}
		}
	})
}
