package udf

// Room returns an empty slice in an arena, with room for n elements.
func Room[T any](a *Arena, n int) []T { return Make[T](a, n)[:0] }

// Append is append, with a full slice moved within the arena.
func Append[T any](a *Arena, s []T, element T) []T { return append(roomy(grow[T], a, s), element) }

// roomy takes its slow path as a parameter, which lets the compiler inline it.
func roomy[T any](slow func(*Arena, []T) []T, a *Arena, s []T) []T {
	if len(s) == cap(s) {
		return slow(a, s)
	}
	return s
}

func grow[T any](a *Arena, s []T) []T { return append(Room[T](a, 2*len(s)+8), s...) }

// Zero returns T's zero value.
func Zero[T any]() (zero T) { return zero }
