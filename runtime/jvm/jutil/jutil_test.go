package jutil

import (
	"fmt"
	"slices"
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Each method's answers are checked against the JVM's by the conformance cases.

func TestRandomUUID(t *testing.T) {
	seen := map[UUID]bool{}
	for range 5000 {
		u := RandomUUID()
		high, low := uint64(u.High), uint64(u.Low)
		want := fmt.Sprintf("%08x-%04x-4%03x-%04x-%012x", high>>32, high>>16&0xFFFF, high&0xFFF, low>>48, low&(1<<48-1))
		if back, err := ParseUUID(want); u.Text(nil) != want || err != nil || back != u || u.Variant() != 2 || seen[u] {
			t.Fatalf("got %s, want %s", u.Text(nil), want)
		}
		seen[u] = true
	}
}

func TestBase64RoundTrip(t *testing.T) {
	r := new(Random).Seed(1)
	for size := range 200 {
		data := make([]int8, size)
		r.Fill(data)
		for _, codec := range []Base64{Base64Basic, Base64URL | Unpadded, Base64MIME, Base64MIME | Unpadded} {
			text := codec.Encode(nil, data)
			if back, err := codec.Decode(nil, jvm.Signed([]byte(text))); err != nil || !slices.Equal(back, data) {
				t.Fatalf("codec %d cannot read its own %q: %v", codec, text, err)
			}
		}
	}
}

func TestSharedCoversItsRange(t *testing.T) {
	var counts [7]int
	for range 7000 {
		n, _ := Shared.IntBetween(-3, 4)
		counts[n+3]++
	}
	if slices.Min(counts[:]) < 500 {
		t.Errorf("uneven draws: %v", counts)
	}
}

func TestNoAllocation(t *testing.T) {
	var mem udf.Arena
	if n := testing.AllocsPerRun(100, func() {
		mem.Reset()
		data := jvm.GetBytes(&mem, "abc", jvm.UTF8)
		digest := &Digest{Algorithm: MD5}
		digest.Update(&mem, data...)
		first, _ := new(Random).Seed(42).IntIn(0, 10)
		if (Hex{}).Format(&mem, digest.Finish(&mem, nil)) != "900150983cd24fb0d6963f7d28e17f72" || first > 9 ||
			Base64Basic.Encode(&mem, data) != "YWJj" || len(RandomUUID().Text(&mem)) != uuidLength {
			t.Fatal("wrong result")
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
