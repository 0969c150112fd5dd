package jvm

import "github.com/udfgen/udfgen/runtime/udf"

// Growth lets a loop add to a string without copying it each round. It keeps
// room after the last string that it returned.
type Growth struct{ buf []byte }

// Concat is s + parts.
func (g *Growth) Concat(mem *udf.Arena, s string, parts ...string) string {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	// Joining two halves would change the end of s, which may still be in use.
	if size > cap(g.buf)-len(g.buf) || !views(s, g.buf) || endsWithHigh(s) {
		const spare = 32
		g.buf = append(mem.Bytes(2*len(s)+size+spare), s...)
	}
	for _, part := range parts {
		g.buf = AppendString(g.buf, part)
	}
	return (*udf.Arena)(nil).String(g.buf)
}
