package scala

import "github.com/udfgen/udfgen/runtime/udf"

// Growth lets a loop add to a sequence without copying it each round. It keeps
// room at both ends of the last sequence that it returned. No element is ever
// written twice, so every earlier sequence stays as it was.
type Growth[T any] struct {
	room []T
	// The elements from from up to until have been written.
	from, until int
}

// Append is :+, or ++ for several elements.
func (g *Growth[T]) Append(mem *udf.Arena, items []T, more ...T) []T {
	n := len(items)
	if n == 0 || len(more) > len(g.room)-g.until || g.until < n || &items[n-1] != &g.room[g.until-1] {
		g.restart(mem, items, 0, n+len(more)+spareRoom)
	}
	start := g.until - n
	for _, item := range more {
		g.room[g.until] = item
		g.until++
	}
	return g.room[start:g.until:g.until]
}

// Prepend is ::.
func (g *Growth[T]) Prepend(mem *udf.Arena, item T, items []T) []T {
	n := len(items)
	if n == 0 || g.from == 0 || n > g.until-g.from || &items[0] != &g.room[g.from] {
		g.restart(mem, items, n+spareRoom, 0)
	}
	g.from--
	g.room[g.from] = item
	return g.room[g.from:][: n+1 : n+1]
}

const spareRoom = 8

func (g *Growth[T]) restart(mem *udf.Arena, items []T, before, after int) {
	g.room, g.from, g.until = udf.Make[T](mem, before+len(items)+after), before, before+len(items)
	copy(g.room[before:], items)
}
