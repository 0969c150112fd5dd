package udf

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestIsASCIISeesEveryByte(t *testing.T) {
	for n := range 120 {
		text := strings.Repeat("\x7f", n)
		if !isASCII(text) {
			t.Errorf("%d bytes of ASCII are refused", n)
		}
		for i := range n {
			if isASCII(text[:i] + "\x80" + text[i+1:]) {
				t.Errorf("byte %d of %d is missed", i, n)
			}
		}
	}
}

func BenchmarkRepairStrings(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	v := Vector{Strings: make([]string, 1<<16)}
	for i := range v.Strings {
		v.Strings[i] = strings.Repeat("a", 6+random.IntN(24))
	}
	for b.Loop() {
		repairStrings(&v, nil)
	}
}
