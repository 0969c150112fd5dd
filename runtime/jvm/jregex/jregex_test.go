package jregex

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Matching itself is checked against Java in gen/internal/regex.

func TestCompileErrors(t *testing.T) {
	for _, c := range []struct {
		source string
		flags  int32
		want   *jvm.Class
	}{
		{"[", 0, jvm.PatternSyntaxException},
		{"a", 512, jvm.IllegalArgumentException},
		{`\X`, 0, jvm.InternalError},
		{strings.Repeat("(", 100_000), 0, jvm.InternalError},
		{strings.Repeat("[", 100_000), 0, jvm.InternalError},
		{strings.Repeat(`\pL`, 10_000), 0, jvm.InternalError},
		{strings.Repeat("a", 1<<20), 0, jvm.InternalError},
	} {
		if _, err := Compile(c.source, c.flags); err == nil || jvm.ClassOf(err) != c.want {
			t.Errorf("%.20q: got %v, want %s", c.source, err, c.want.Name)
		}
	}
}

func TestCacheIsBoundedAndKeepsItsOwnText(t *testing.T) {
	var mem udf.Arena
	p, _ := Compile(mem.String(append(mem.Bytes(2), "a+"...)), 0)
	mem.Reset()
	_ = append(mem.Bytes(2), "zz"...)
	if again, _ := Compile("a+", 0); again != p || p.String() != "a+" {
		t.Errorf("the cached pattern became %q", p)
	}
	var workers sync.WaitGroup
	for w := range 4 {
		workers.Go(func() {
			for i := range 2000 {
				source := fmt.Sprint(w, "x", i)
				if p, _ := Compile(source, 0); !Sure(p.Matches(source)) {
					t.Errorf("%s does not match itself", source)
				}
			}
		})
	}
	workers.Wait()
	if len(cache.entries) > cacheSize/entrySize {
		t.Errorf("the cache holds %d patterns", len(cache.entries))
	}
}

func TestLibraryLimits(t *testing.T) {
	slow := MustCompile(`(\w+\s?){1,90}$`, 0)
	slow.fallback.timeout = time.Millisecond
	if _, err := slow.Matches(strings.Repeat("a", 80) + "!"); !jvm.Is(err, jvm.StackOverflowError) {
		t.Errorf("a catastrophic pattern gave %v", err)
	}
	parts, err := MustCompile(`\s*,\s*`, 0).Split(nil, strings.Repeat("é , ", 100_000), 0)
	if err != nil || len(parts) != 100_000 {
		t.Errorf("a long text gave %d parts, %v", len(parts), err)
	}
}

func TestReplacement(t *testing.T) {
	p := MustCompile(`(?<d>\d)(x)?`, 0)
	for replacement, want := range map[string]string{
		`$1$2$0`: "a11b", `$10`: "a10b", `${d}\$\\`: `a1$\b`, `\é`: "aéb",
		`$`: "IllegalArgument", `\`: "IllegalArgument", `${e}`: "IllegalArgument", `${d`: "IllegalArgument", `$3`: "IndexOutOfBounds",
	} {
		got, err := p.ReplaceAll(nil, "a1b", replacement)
		if err != nil {
			got = strings.TrimSuffix(strings.TrimPrefix(jvm.ClassOf(err).Name, "java.lang."), "Exception")
		}
		if got != want || p.CanReplace(replacement) != (err == nil) {
			t.Errorf("%s: got %s, want %s", replacement, got, want)
		}
	}
}

func TestRemovalJoinsHalves(t *testing.T) {
	high, low := jvm.CharString(nil, 0xD83D), jvm.CharString(nil, 0xDE00)
	if got := MustClass("-").Remove(nil, high+"-"+low); got != "😀" {
		t.Errorf("got %q", got)
	}
}

func TestScansAgreeWithPlainLoops(t *testing.T) {
	for _, stop := range []string{"", "/", ":", "\n", "\r", "\u0085", "\u2029", "\t", "é"} {
		for at := range 20 {
			s := strings.Repeat("x", at) + stop + strings.Repeat(".", 19-at)[:at%7%(20-at)]
			for from := range at + 1 {
				until := func(stops string) int { return from + strings.IndexAny(s[from:]+stops[:1], stops) }
				if UntilEither(s, from, '/', ':') != until("/:") || UntilInLine(s, from, '/') != until("/\n\r\u0085\u2029") {
					t.Fatalf("wrong stop in %q from %d", s, from)
				}
			}
		}
	}
}

func TestNoAllocation(t *testing.T) {
	var mem udf.Arena
	digit := Compiled(`(\d)`, 0, func(s string, start, _ int, _ Mode, groups Spans) (int, int) {
		i := strings.IndexAny(s[start:], "0123456789")
		if i < 0 {
			return -1, -1
		}
		if groups != nil {
			groups.Set(1, start+i, start+i+1)
		}
		return start + i, start + i + 1
	})
	space, text := MustClass(`\s`), "a 1 é 2"
	if n := testing.AllocsPerRun(100, func() {
		mem.Reset()
		_, _ = digit.ReplaceAll(&mem, text, "<$1>")
		_, _ = digit.Split(&mem, text, 0)
		_, _ = digit.Extract(&mem, text)
		_, _ = digit.FindAllMatches(&mem, text)
		_, _ = new(Iterator).Start(&mem, digit, text)
		for m := new(Matcher).Start(&mem, digit, text); Sure(m.Find()); {
			_, _ = m.Group(1)
		}
		space.Split(&mem, space.ReplaceRuns(&mem, text, ' '), true)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkLibrary(b *testing.B) {
	for name, text := range map[string]string{"ASCII": "the late refund of order 12", "accents": "the late réfund of order 12", "emoji": "the late 😀 of order 12"} {
		b.Run("compile/"+name, func(b *testing.B) {
			for b.Loop() {
				_, _ = MustCompile(`\border\b`, 0).Find(text, Search)
			}
		})
		b.Run("find/"+name, func(b *testing.B) {
			for p := MustCompile(`\border\b`, 0); b.Loop(); {
				_, _ = p.Find(text, Search)
			}
		})
	}
}

func TestLoopGivesBackAnAtomicIteration(t *testing.T) {
	for _, source := range []string{`(?>\d?)*\wb`, `(?>\d?){0,5}\wb`, `(?:\d?+)*\wb`} {
		if ok, err := MustCompile(source, 0).Matches("21b"); !ok {
			t.Errorf("%s does not match: %v", source, err)
		}
	}
}
