package library

import "github.com/udfgen/udfgen/gen/internal/ir"

func init() {
	declare(
		Class{Name: "scala.util.Left", Aliases: []string{"scala.Left"},
			Statics: []Method{{Sig: "apply[A, B](x: A): Either[A, B]", Scala: "Either.of[A, B]((Some(x), None))"}}},
		Class{Name: "scala.util.Right", Aliases: []string{"scala.Right"},
			Statics: []Method{{Sig: "apply[A, B](x: B): Either[A, B]", Scala: "Either.of[A, B]((None, Some(x)))"}}},
		Class{Name: "scala.util.Either[A, B]", Aliases: []string{"scala.Either"}, Comparable: true,
			Statics: []Method{
				{Sig: "of[A, B](sides: (Option[A], Option[B])): Either[A, B]", Go: "$sides", Internal: true},
				{Sig: "cond[A, B](test: Boolean, right: => B, left: => A): Either[A, B]", Scala: "if (test) Right(right) else Left(left)"},
			},
			Methods: []Method{
				{Sig: "sides: (Option[A], Option[B])", Go: "$this", Internal: true},
				{Sig: "isLeft: Boolean", Scala: "holds(this.sides._1)"},
				{Sig: "isRight: Boolean", Scala: "holds(this.sides._2)"},
				{Sig: "toOption: Option[B]", Scala: "this.sides._2"},
				{Sig: "toSeq: List[B]", Scala: "this.toOption.toList"},
				{Sig: "toTry: Try[B]", Scala: "this.fold(e => Failure(e), x => Success(x))"},
				{Sig: "fold[C, D, E](onLeft: A => C, onRight: B => D): E",
					Scala: "val sides = this.sides; if (holds(sides._2)) onRight(held(sides._2)) else onLeft(held(sides._1))"},
				{Sig: "merge[C]: C", Scala: "this.fold(x => x, x => x)"},
				{Sig: "swap: Either[B, A]", Scala: "Either.of(this.sides.swap)"},
				{Sig: "getOrElse[C, D](default: => C): D", Scala: "this.toOption.getOrElse(default)"},
				{Sig: "orElse[C, D](other: => C): D", Scala: "this.fold(_ => other, x => Right(x))"},
				{Sig: "map[C](f: B => C): Either[A, C]", Scala: "Either.of((this.sides._1, this.toOption.map(f)))"},
				{Sig: "flatMap[C, D](f: B => C): D", Scala: "this.fold(x => Left(x), f)"},
				{Sig: "flatten[C]: C", Scala: "this.flatMap(x => x)"},
				{Sig: "filterOrElse[C, D](p: B => Boolean, left: => C): D", Scala: "this.flatMap(x => if (p(x)) Right(x) else Left(left))"},
				{Sig: "exists(p: B => Boolean): Boolean", Scala: "this.toOption.exists(p)"},
				{Sig: "forall(p: B => Boolean): Boolean", Scala: "this.toOption.forall(p)"},
				{Sig: "contains[C](x: C): Boolean", Scala: "this.toOption.contains(x)"},
				{Sig: "foreach[C](f: B => C): Unit", Scala: "this.toOption.foreach(f)"},
				{Sig: "equals[C, D](that: Either[C, D]): Boolean", Scala: "this.sides == that.sides"},
				{Sig: "right: RightProjection[A, B]", Go: "$this"},
				{Sig: "left: LeftProjection[A, B]", Go: "$this"},
				{Sig: "toString(): String", Scala: `this.fold(x => "Left(" + x + ")", x => "Right(" + x + ")")`},
			}},
		Class{Name: "scala.util.Either.RightProjection[A, B]", Go: ir.Either.Go, Extends: "Either[A, B]",
			Methods: []Method{{Sig: "get: B", Scala: "this.toOption.getOrElse(throw zero[Seq[B]]().noElement)"}}},
		Class{Name: "scala.util.Either.LeftProjection[A, B]", Go: ir.Either.Go, Methods: []Method{
			{Sig: "either: Either[A, B]", Go: "$this", Internal: true},
			{Sig: "toOption: Option[A]", Scala: "this.either.sides._1"},
			{Sig: "get: A", Scala: "this.either.swap.right.get"},
			{Sig: "getOrElse[C, D](default: => C): D", Scala: "this.toOption.getOrElse(default)"},
			{Sig: "map[C](f: A => C): Either[C, B]", Scala: "this.either.swap.map(f).swap"},
			{Sig: "flatMap[C, D](f: A => C): D", Scala: "this.either.fold(f, x => Right(x))"},
			{Sig: "exists(p: A => Boolean): Boolean", Scala: "this.toOption.exists(p)"},
		}},
		Class{Name: "scala.Option[A]", Methods: []Method{
			{Sig: "toRight[B](left: => B): Either[B, A]", Scala: "if (holds(this)) Right(held(this)) else Left(left)"},
			{Sig: "toLeft[B](right: => B): Either[A, B]", Scala: "this.toRight(right).swap"},
		}},
		Class{Name: "scala.util.Try[A]", Methods: []Method{
			{Sig: "toEither: Either[Throwable, A]", Scala: "if (holds(this)) Right(held(this)) else Left(exceptionOf(this))"},
		}},
		Class{Name: "scala.Seq[A]", Methods: []Method{
			{Sig: "partitionMap[B, C](f: A => Either[B, C]): (CC[B], CC[C])", Scala: `
				val all = build[Seq] { for (x <- this) emit(f(x).sides) }
				(build[CC] { for (sides <- all; x <- sides._1) emit(x) }, build[CC] { for (sides <- all; x <- sides._2) emit(x) })`},
		}},
	)
}
