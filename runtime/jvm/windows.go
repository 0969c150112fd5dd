package jvm

import (
	"iter"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// LinesSeq yields the lines of s, each with its LF, CR or CRLF if ends is set.
func LinesSeq(s string, ends bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := s; rest != ""; {
			size := len(rest)
			if i := strings.IndexAny(rest, "\r\n"); i >= 0 {
				size = i + 1
				if strings.HasPrefix(rest[i:], "\r\n") {
					size++
				}
			}
			line := rest[:size]
			if rest = rest[size:]; !ends {
				line = StripLineEnd(line)
			}
			if !yield(line) {
				return
			}
		}
	}
}

// Lines returns what [LinesSeq] yields.
func Lines(mem *udf.Arena, s string, ends bool) []string {
	return slices.AppendSeq(mem.Strings(strings.Count(s, "\n")+1), LinesSeq(s, ends))
}

// WindowsSeq yields a window of size Chars at every step, until one reaches
// the end of s. Both numbers must be positive.
func WindowsSeq(mem *udf.Arena, s string, size, step int32) iter.Seq[string] {
	return func(yield func(string) bool) {
		w := windows{rest: s, size: min(size, int32(len(s))), step: min(step, int32(len(s))), ascii: IsASCII(s)}
		for w.rest != "" && yield(w.next(mem)) {
		}
	}
}

type windows struct {
	rest       string
	size, step int32
	// skip is 1 where the next window starts inside the first pair of rest.
	skip  int32
	ascii bool
}

func (w *windows) next(mem *udf.Arena) string {
	s := w.rest
	w.rest = ""
	if w.ascii {
		if len(s) <= int(w.size) {
			return s
		}
		w.rest = s[min(int(w.step), len(s)):]
		return s[:w.size]
	}
	end, endInside := Offset(s, w.skip+w.size)
	if end < 0 {
		end = len(s)
	}
	window := after(mem, before(mem, s, end, endInside), 0, w.skip == 1)
	if next, inside := Offset(s, w.skip+w.step); next >= 0 && end < len(s) {
		if w.rest, w.skip = s[next:], 0; inside {
			w.skip = 1
		}
	}
	return window
}

// Windows returns what [WindowsSeq] yields.
func Windows(mem *udf.Arena, s string, size, step int32) []string {
	return slices.AppendSeq(mem.Strings(len(s)/int(step)+1), WindowsSeq(mem, s, size, step))
}

// Sliding is [Windows] for numbers that may not be positive.
func Sliding(mem *udf.Arena, s string, size, step int32) ([]string, error) {
	if size < 1 || step < 1 {
		return nil, IllegalArgumentException.New("requirement failed: size and step must be positive")
	}
	return Windows(mem, s, size, step), nil
}

// Grouped cuts s into pieces of size Chars.
func Grouped(mem *udf.Arena, s string, size int32) ([]string, error) {
	if size < 1 && s != "" {
		return nil, ErrTooLarge // Scala's iterator never ends.
	}
	return Windows(mem, s, size, max(size, 1)), nil
}
