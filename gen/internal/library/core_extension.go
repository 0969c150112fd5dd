package library

import (
	"fmt"
	"strings"
)

// The statics of Extensions are methods of their first argument, for values that
// share no class here: tuples, functions, and whatever has an Ordering.

func init() {
	methods := []Method{
		{Sig: "pipe[A, B](self: A)(f: A => B): B", Scala: "f(self)"},
		{Sig: "tap[A, B](self: A)(f: A => B): A", Scala: "f(self); self"},
		{Sig: "ensuring[A](self: A)(p: A => Boolean): A", Scala: "assert(p(self)); self", ExactMessage: true},
		{Sig: "compare|compareTo[A, B](self: A)(that: B): Int", Scala: "order(self, that)"},
		{Sig: "swap[A, B](self: (A, B)): (B, A)", Scala: "(self._2, self._1)"},
		{Sig: "zipped[A, B](self: (Seq[A], Seq[B])): LazyZip[(A, B)]", Scala: "self._1.lazyZip(self._2)"},
		{Sig: "zipped[A, B, C](self: (Seq[A], Seq[B], Seq[C])): LazyZip[(A, B, C)]", Scala: "self._1.lazyZip(self._2).lazyZip(self._3)"},
	}
	for _, op := range []string{"<", "<=", ">", ">="} {
		methods = append(methods, Method{Sig: op + "[A, B](self: A)(that: B): Boolean", Scala: "order(self, that) " + op + " 0"})
	}
	for size := 2; size <= 6; size++ {
		types := numbered(size, "T#")
		methods = append(methods,
			Method{Sig: fmt.Sprintf("productIterator[%s](self: (%[1]s)): CC", types), Scala: "build[Iterator] { for (x <- Seq[Any](" + numbered(size, "self._#") + ")) emit(x) }"},
			Method{Sig: fmt.Sprintf("productArity[%s](self: (%[1]s)): Int", types), Scala: fmt.Sprint(size)},
		)
	}
	declare(
		Class{Name: "udfgen.Extensions", Statics: methods},
		Class{Name: "scala.Tuple2", Statics: []Method{{Sig: "apply[A, B](a: A, b: B): (A, B)", Scala: "(a, b)"}}},
		Class{Name: "scala.Tuple3", Statics: []Method{{Sig: "apply[A, B, C](a: A, b: B, c: C): (A, B, C)", Scala: "(a, b, c)"}}},
	)
}

// numbered lists n copies of form, with # counting from 1.
func numbered(n int, form string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(form, "#", fmt.Sprint(i+1))
	}
	return strings.Join(items, ", ")
}
