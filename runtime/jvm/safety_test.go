package jvm_test

import (
	"math"
	"strings"
	"testing"

	. "github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

func TestSizeLimit(t *testing.T) {
	mem := new(udf.Arena)
	_, repeated := Repeat(mem, strings.Repeat("ab", 100), math.MaxInt32)
	_, padded := PadTo(mem, "a", math.MaxInt32, '.')
	for _, err := range []error{repeated, padded, NewStringBuilder(mem, "").SetLength(math.MaxInt32)} {
		if err == nil || !Is(err, OutOfMemoryError) {
			t.Errorf("got %v, want an OutOfMemoryError", err)
		}
	}
}

func TestBuilderLeavesEarlierStringsAlone(t *testing.T) {
	mem := new(udf.Arena)
	b := NewStringBuilder(mem, "a").AppendChar(0xD83D)
	half := b.String()
	whole := b.AppendChar(0xDE00).String()
	b.Clear()
	if last := b.Append("xyz").Reverse().String(); WellFormed(half) != "a?" || whole != "a😀" || last != "zyx" {
		t.Errorf("got %q, %q and %q", half, whole, last)
	}
}

// Go callers may pass any bytes and any indexes.
func FuzzStringsNeverPanic(f *testing.F) {
	f.Add("a\xf0\x9f\x98", "\xed\xb0", int32(2), int32(3))
	f.Add("\x80\x80é😀\xed\xa0\xbd\xff", "", int32(math.MaxInt32), int32(math.MinInt32))
	f.Fuzz(func(t *testing.T, s, other string, i, j int32) {
		mem := new(udf.Arena)
		_, _ = CharAt(s, i)
		_, _ = Substring(mem, s, i, j)
		_, _ = Patch(mem, s, i, other, j)
		_, _ = Sliding(mem, s, i, j)
		_, _ = ParseDouble(s)
		_, _ = ParseRadix[int64](s, i)
		_, _ = Last(s)
		_ = Compare(s, other) + CompareIgnoreCase(s, other) + IndexFrom(mem, s, other, i) + LastIndexFrom(mem, s, other, j)
		_ = TakeRight(mem, s, i) + DropRight(mem, s, j) + Replace(mem, s, other, "x") + Reverse(mem, s) + Capitalize(mem, s)
		_ = ToLower(mem, s) + ToUpper(mem, s) + Normalize(mem, s, NFKC) + WellFormed(s) + StripSuffix(mem, s, other)
		if other != "" && strings.Join(SplitN(mem, s, other, -1), other) != s {
			t.Errorf("splitting %q at %q loses text", s, other)
		}
	})
}
