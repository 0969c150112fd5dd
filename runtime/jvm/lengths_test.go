package jvm_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// Words that overlap have an edge at every length, and at every place in it.
func TestEveryLengthAndPlace(t *testing.T) {
	for n := range 140 {
		for at := range n + 1 {
			for _, odd := range []string{"Q", ",", "É", "陽", "😀"} {
				plain := strings.Repeat("aB3,xyZ", 20)[:n]
				s := plain[:at] + odd + plain[at:]
				text := jvm.NewBuilder(nil)
				text.WriteString(s)
				switch fields := strings.Split(s, ","); {
				case jvm.IsASCII(s) != (len(odd) == 1):
					t.Fatalf("IsASCII(%q) is wrong", s)
				case int(jvm.Length(s)) != len(utf16.Encode([]rune(s))):
					t.Fatalf("Length(%q) = %d", s, jvm.Length(s))
				case jvm.ToLower(nil, s) != strings.ToLower(s) || jvm.ToUpper(nil, s) != strings.ToUpper(s):
					t.Fatalf("the cases of %q are %q and %q", s, jvm.ToLower(nil, s), jvm.ToUpper(nil, s))
				case text.String() != s:
					t.Fatalf("writing %q gave %q", s, text.String())
				case !slices.Equal(jvm.SplitN(nil, s, ",", -1), fields) || !slices.Equal(slices.Collect(jvm.SplitAllSeq(s, ",")), fields):
					t.Fatalf("the fields of %q are wrong", s)
				}
			}
		}
	}
}
