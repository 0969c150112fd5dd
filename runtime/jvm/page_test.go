//go:build unix

package jvm_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/sys/unix"

	. "github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// TestBlocksIgnoreWhatFollows puts strings among random bytes, at each distance
// from a page that faults, and compares with plain Go.
func TestBlocksIgnoreWhatFollows(t *testing.T) {
	size := os.Getpagesize()
	pages, err := unix.Mmap(-1, 0, 2*size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err == nil {
		err = unix.Mprotect(pages[size:], unix.PROT_NONE)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(pages) })
	random, mem := rand.New(rand.NewPCG(1, 2)), new(udf.Arena)
	alphabets := [][]rune{[]rune("0123456789"), []rune("0123456789:/-+"), []rune("@AZ[`az{, "), []rune("aZ, aZ, aZ, éЖ陽😀")}
	for round := range 40_000 {
		alphabet, runes := alphabets[round%len(alphabets)], make([]rune, random.IntN(1+random.IntN(100)))
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		want, end := string(runes), size-random.IntN(70)
		for i := end; i < size; i++ {
			pages[i] = byte(random.Uint32())
		}
		s := (*udf.Arena)(nil).String(append(pages[end-len(want):end-len(want)], want...))
		var hash int32
		units := utf16.Encode(runes)
		for _, unit := range units {
			hash = 31*hash + int32(unit)
		}
		slices.Reverse(runes)
		n, failure := ParseIntQuiet(s)
		wantN, wantFailure := strconv.ParseInt(want, 10, 32)
		long, longFailure := ParseLongQuiet(s)
		wantLong, wantLongFailure := strconv.ParseInt(want, 10, 64)
		for name, right := range map[string]bool{
			"IsASCII":    IsASCII(s) == (len(runes) == len(want)),
			"Length":     int(Length(s)) == len(units),
			"StringHash": StringHash(s) == hash,
			"ToLower":    ToLower(mem, s) == strings.ToLower(want),
			"ToUpper":    ToUpper(mem, s) == strings.ToUpper(want),
			"Trim":       Trim(s) == strings.TrimSpace(want),
			"Reverse":    Reverse(mem, s) == string(runes),
			"Concat":     Concat(mem, s, "-", s) == want+"-"+want,
			"Replace":    Replace(mem, Replace(mem, s, "Z", "a"), "a", "") == strings.NewReplacer("a", "", "Z", "").Replace(want),
			"SplitN":     slices.Equal(SplitN(mem, s, ",", -1), strings.Split(want, ",")),
			"ParseInt":   (failure == nil) == (wantFailure == nil) && (failure != nil || int64(n) == wantN),
			"ParseLong":  (longFailure == nil) == (wantLongFailure == nil) && (longFailure != nil || long == wantLong),
		} {
			if !right {
				t.Fatalf("%s is wrong for %q, %d bytes from the end of a page", name, want, size-end)
			}
		}
		mem.Reset()
	}
}
