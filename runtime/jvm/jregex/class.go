package jregex

import (
	"iter"
	"math/bits"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
	"github.com/udfgen/udfgen/runtime/udf"
)

// ByteSet returns a table of the bytes in spec, where a-z is a range.
func ByteSet(spec string) (set [256]bool) {
	for i := 0; i < len(spec); i++ {
		lo := int(spec[i])
		if i+2 < len(spec) && spec[i+1] == '-' {
			i += 2
		}
		for c := lo; c <= int(spec[i]); c++ {
			set[c] = true
		}
	}
	return set
}

// Class is a pattern that matches one character.
type Class struct {
	set syntax.Set
	// bytes is 1 for each ASCII member. If uniform, the class has all other
	// characters or none, and bytes says which; then nothing needs decoding.
	bytes   [256]uint8
	uniform bool
	// pairs tells the members that take two bytes, as most alphabets do.
	pairs [0x800]bool
}

// MustClass returns the class of a pattern that the generator has checked.
func MustClass(pattern string) *Class {
	tree, err := syntax.Parse(pattern, 0)
	if err != nil {
		panic(err)
	}
	c := &Class{set: tree.Root.Set}
	all := syntax.ASCII.Not().Within(c.set)
	c.uniform = all || c.set.Within(syntax.ASCII)
	for b := range c.bytes {
		if all && b >= utf8.RuneSelf || b < utf8.RuneSelf && c.set.Has(rune(b)) {
			c.bytes[b] = 1
		}
	}
	for r := utf8.RuneSelf; r < len(c.pairs); r++ {
		c.pairs[r] = all || !c.uniform && c.set.Has(rune(r))
	}
	return c
}

// Step returns the position after the character at i if it is a member, or -1.
func (c *Class) Step(s string, i int) int {
	if i < len(s) && s[i] < utf8.RuneSelf && c.bytes[s[i]] != 0 {
		return i + 1
	}
	return c.stepWide(s, i)
}

func (c *Class) stepWide(s string, i int) int {
	if i+1 < len(s) && s[i]&0xE0 == 0xC0 {
		if c.pairs[int(s[i]&0x1F)<<6|int(s[i+1]&0x3F)] {
			return i + 2
		}
	} else if i < len(s) && s[i] >= utf8.RuneSelf {
		if r, size := syntax.DecodeRune(s[i:]); c.set.Has(r) {
			return i + size
		}
	}
	return -1
}

// Skip returns the position after the members that start at i.
func (c *Class) Skip(s string, i int) int {
	for {
		for i < len(s) && c.bytes[s[i]] != 0 {
			i++
		}
		if c.uniform {
			return i
		}
		next := c.stepWide(s, i)
		if next < 0 {
			return i
		}
		i = next
	}
}

// find returns the position of the first member from i on, or else the end.
func (c *Class) find(s string, i int) int {
	if c.uniform {
		for i < len(s) && c.bytes[s[i]] == 0 {
			i++
		}
		return i
	}
	// A byte inside a character starts no member.
	for i < len(s) && c.bytes[s[i]] == 0 && (s[i] < 0xC0 || c.stepWide(s, i) < 0) {
		i++
	}
	return i
}

// after returns the end of the member at i or, with runs, of all that follow.
func (c *Class) after(s string, i int, runs bool) int {
	if runs {
		return c.Skip(s, i)
	}
	return NextChar(s, i)
}

// Remove returns s without the members of the class.
func (c *Class) Remove(mem *udf.Arena, s string) string {
	if !c.uniform && !jvm.IsASCII(s) {
		return c.replace(mem, s, "", true)
	}
	// Every byte is stored, and kept or not by arithmetic: a branch here would
	// be mispredicted on most rows.
	out, n := mem.Bytes(len(s))[:len(s)], 0
	for _, b := range []byte(s) {
		out[n] = b
		n += int(c.bytes[b] ^ 1)
	}
	return rejoin(mem.String(out[:n]))
}

// ReplaceEach replaces each member with a character.
func (c *Class) ReplaceEach(mem *udf.Arena, s string, with byte) string {
	if !c.bytewise(s) {
		return c.replace(mem, s, string(rune(with)), false)
	}
	out := mem.Bytes(len(s))[:len(s)]
	for i, b := range []byte(s) {
		out[i] = b ^ (b^with)&-c.bytes[b]
	}
	return mem.String(out)
}

// ReplaceRuns replaces each run of members with a character.
func (c *Class) ReplaceRuns(mem *udf.Arena, s string, with byte) string {
	if !c.uniform && !jvm.IsASCII(s) {
		return c.replace(mem, s, string(rune(with)), true)
	}
	out, n := mem.Bytes(len(s))[:len(s)], 0
	var previous uint8
	for _, b := range []byte(s) {
		member := c.bytes[b]
		out[n] = b ^ (b^with)&-member
		n += int(member&previous ^ 1)
		previous = member
	}
	return mem.String(out[:n])
}

// bytewise reports whether each member in s is one byte.
func (c *Class) bytewise(s string) bool {
	return c.uniform && c.bytes[utf8.RuneSelf] == 0 || jvm.IsASCII(s)
}

// replace takes a replacement of at most one byte, so the text cannot grow.
func (c *Class) replace(mem *udf.Arena, s, with string, runs bool) string {
	out := mem.Bytes(len(s))
	for from := 0; ; {
		at := c.find(s, from)
		if out = jvm.AppendString(out, s[from:at]); at == len(s) {
			return mem.String(out)
		}
		out, from = append(out, with...), c.after(s, at, runs)
	}
}

// rejoin joins the halves of pairs that a removal has brought together.
func rejoin(s string) string {
	if Until(s, 0, 0xED) == len(s) {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); {
		next := NextChar(s, i)
		out, i = jvm.AppendString(out, s[i:next]), next
	}
	return string(out)
}

// SplitSeq yields what String.split gives for the class or, with runs, for the
// class and a plus.
func (c *Class) SplitSeq(s string, runs bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		rest := c.trimEnd(s)
		// A short text's separators are found at once, which spares a mispredicted
		// branch for each field.
		ends, starts, known := c.bounds(rest, runs)
		for from := 0; from < len(rest) || s == ""; {
			at := bits.TrailingZeros64(ends)
			if !known {
				at = c.find(rest, from)
			}
			if !yield(rest[from:at]) || at == len(rest) {
				return
			}
			if from = bits.TrailingZeros64(starts); !known {
				from = c.after(rest, at, runs)
			}
			ends, starts = ends&(ends-1), starts&(starts-1)
		}
	}
}

// bounds has a bit for the end of each field of s, and for the start of each but
// the first, if that takes no decoding.
func (c *Class) bounds(s string, runs bool) (ends, starts uint64, known bool) {
	if len(s) >= 64 || (!runs || !c.uniform) && !c.bytewise(s) {
		return 0, 0, false
	}
	var members uint64
	for i := len(s) - 1; i >= 0; i-- {
		members = 2*members + uint64(c.bytes[s[i]])
	}
	if ends, starts = members, members<<1; runs {
		ends, starts = ends&^starts, starts&^ends
	}
	return ends | 1<<len(s), starts, true
}

// trimEnd drops the separators that would give trailing empty strings.
func (c *Class) trimEnd(s string) string {
	for s != "" {
		last := PrevChar(s, 0, len(s))
		if c.Step(s, last) < 0 {
			break
		}
		s = s[:last]
	}
	return s
}

// Split collects SplitSeq.
func (c *Class) Split(mem *udf.Arena, s string, runs bool) []string {
	var room [16]string
	parts := room[:0]
	for part := range c.SplitSeq(s, runs) {
		parts = append(parts, part)
	}
	return append(mem.Strings(len(parts)), parts...)
}
