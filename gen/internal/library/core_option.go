package library

func init() {
	declare(
		Class{Name: "scala.None", Statics: []Method{{Sig: "instance: Option[Nothing]", Scala: "zero[Option[Nothing]]()", Internal: true}}},
		Class{Name: "scala.Some", Statics: []Method{{Sig: "apply[A](x: A): Option[A]", Scala: "wrap[Option](x)"}}},
		Class{Name: "scala.Option[A]", Extends: "Seq[A]", Upcast: "scala.Listed($mem, $this)",
			Statics: []Method{
				{Sig: "apply[A, B](x: A): Option[B]", Scala: "optional(x)"},
				{Sig: "empty[A]: Option[A]", Scala: "zero[Option[A]]()"},
				{Sig: "when[A](condition: Boolean)(x: => A): Option[A]", Scala: "if (condition) Some(x) else None"},
				{Sig: "unless[A](condition: Boolean)(x: => A): Option[A]", Scala: "if (condition) None else Some(x)"},
			},
			Methods: []Method{
				{Sig: "isDefined|nonEmpty: Boolean", Scala: "holds(this)"},
				{Sig: "isEmpty: Boolean", Scala: "!holds(this)"},
				{Sig: "size: Int", Scala: "if (holds(this)) 1 else 0"},
				{Sig: "get: A", Scala: `if (holds(this)) held(this) else throw new NoSuchElementException("None.get")`, ExactMessage: true},
				{Sig: "getOrElse[B, C](default: => B): C", Scala: "if (holds(this)) held(this) else default"},
				{Sig: "orElse[B, C](other: => Option[B]): Option[C]", Scala: "if (holds(this)) Some(held(this)) else other"},
				{Sig: "knownSize: Int", Scala: "this.size"},
				{Sig: "orNull: A?", Scala: "nullable(this)"},
				{Sig: "map[B](f: A => B): Option[B]", Scala: "if (holds(this)) Some(f(held(this))) else None"},
				{Sig: "flatMap[B](f: A => Option[B]): Option[B]", Scala: "if (holds(this)) f(held(this)) else None"},
				{Sig: "flatten: CC", Scala: "this.flatMap(x => x)"},
				{Sig: "collect[B](f: PartialFunction[A, B]): Option[B]", Scala: "if (holds(this)) f(held(this)) else None"},
				{Sig: "filter|withFilter(p: A => Boolean): Option[A]", Scala: "if (holds(this)) { val x = held(this); if (p(x)) Some(x) else None } else None"},
				{Sig: "filterNot(p: A => Boolean): Option[A]", Scala: "this.filter(x => !p(x))"},
				{Sig: "fold[B, C, D](ifEmpty: => B)(f: A => C): D", Scala: "if (holds(this)) f(held(this)) else ifEmpty"},
				{Sig: "exists(p: A => Boolean): Boolean", Scala: "holds(this) && p(held(this))"},
				{Sig: "forall(p: A => Boolean): Boolean", Scala: "!holds(this) || p(held(this))"},
				{Sig: "contains[B](x: B): Boolean", Scala: "holds(this) && held(this) == x"},
				{Sig: "zip[B](that: Option[B]): Option[(A, B)]", Scala: "if (holds(this) && holds(that)) Some((held(this), held(that))) else None"},
				{Sig: "unzip: CC", Scala: "(this.map(_._1), this.map(_._2))"},
				{Sig: "orderWith[B](that: Option[B]): Int", Internal: true,
					Scala: "if (holds(this) && holds(that)) order(held(this), held(that)) else this.size - that.size"},
				{Sig: "toSeq: List[A]", Scala: "this.toList"},
				{Sig: "equals[B](that: Option[B]): Boolean", Scala: "if (holds(this)) that.contains(held(this)) else !holds(that)"},
				{Sig: "toString(): String", Scala: `if (holds(this)) "Some(" + held(this) + ")" else "None"`},
			}},
		Class{Name: "scala.PartialFunction[A, B]", Methods: []Method{
			{Sig: "lifted: A => Option[B]", Go: "$this.V1", Internal: true},
			{Sig: "tester: A => Boolean", Go: "$this.V2", Internal: true},
			{Sig: "isDefinedAt[C](x: C): Boolean", Scala: "val f = this.tester; f(x)"},
			{Sig: "orElse[P](other: P): PartialFunction[A, B]", Scala: `
				PartialFunction.of[A, B]((x: A) => this.lift(x).orElse(other.lift(x)): Option[B], (x: A) => this.isDefinedAt(x) || other.isDefinedAt(x))`},
			{Sig: "andThen[C](f: B => C): PartialFunction[A, C]", Scala: "PartialFunction.of[A, C]((x: A) => this.lift(x).map(f), (x: A) => this.isDefinedAt(x))"},
			{Sig: "lift[C](x: C): Option[B]", Scala: "val f = this.lifted; f(x)", Curried: true},
			{Sig: "apply[C](x: C): B", Scala: "this.lift(x) match { case Some(y) => y }"},
			{Sig: "applyOrElse[C, D, E](x: C, default: C => D): E", Scala: "this.lift(x).getOrElse(default(x))"},
		}, Statics: []Method{
			{Sig: "of[A, B, F, G](lifted: F, tester: G): PartialFunction[A, B]", Go: "scala.Pair($lifted, $tester)", Internal: true},
			{Sig: "condOpt[A, B](x: A)(f: PartialFunction[A, B]): Option[B]", Scala: "f(x)"},
			{Sig: "cond[A](x: A)(f: PartialFunction[A, Boolean]): Boolean", Scala: "f(x).contains(true)"},
		}},
		Class{Name: "scala.util.control.Exception", Statics: []Method{
			{Sig: "nonFatalCatch: Catch", Go: "struct{}{}"},
			{Sig: "allCatch: AllCatch", Go: "struct{}{}"},
		}},
		catcher("scala.util.control.Exception.Catch", "Try(body)"),
		// An InternalError reports a limit of udfgen, so it is never a Failure.
		catcher("udfgen.AllCatch", `(try wrap[Try](body) catch {
			case NonFatal(e) => failure(e)
			case e: StackOverflowError => failure(e)
			case e: OutOfMemoryError => failure(e)
		})`),
		Class{Name: "scala.util.Success", Statics: []Method{{Sig: "apply[A](x: A): Try[A]", Scala: "wrap[Try](x)"}}},
		Class{Name: "scala.util.Failure", Statics: []Method{{Sig: "apply(exception: Throwable): Try[Nothing]", Scala: "failure(exception)"}}},
		Class{Name: "scala.util.Try[A]",
			Statics: []Method{
				{Sig: "apply[A](body: => A): Try[A]", Scala: "try wrap[Try](body) catch { case NonFatal(e) => failure(e) }"},
			},
			Methods: []Method{
				{Sig: "isSuccess: Boolean", Scala: "holds(this)"},
				{Sig: "isFailure: Boolean", Scala: "!holds(this)"},
				{Sig: "get: A", Scala: "if (holds(this)) held(this) else throw exceptionOf(this)"},
				{Sig: "getOrElse[B, C](default: => B): C", Scala: "if (holds(this)) held(this) else default"},
				{Sig: "toOption: Option[A]", Scala: "if (holds(this)) Some(held(this)) else None"},
				{Sig: "orElse[B, C](other: => Try[B]): Try[C]", Scala: "if (holds(this)) Success(held(this)) else " + caught("other")},
				{Sig: "map[B](f: A => B): Try[B]", Scala: "if (holds(this)) Try(f(held(this))) else failure(exceptionOf(this))"},
				{Sig: "flatMap[B](f: A => Try[B]): Try[B]", Scala: "if (holds(this)) " + caught("f(held(this))") + " else failure(exceptionOf(this))"},
				{Sig: "flatten: CC", Scala: "this.flatMap(x => x)"},
				{Sig: "filter|withFilter(p: A => Boolean): Try[A]",
					Scala: `this.flatMap(x => if (p(x)) Success(x) else failure(new NoSuchElementException("the predicate does not hold")))`},
				{Sig: "collect[B](f: PartialFunction[A, B]): Try[B]",
					Scala: `this.map(x => f(x).getOrElse(throw new NoSuchElementException("the predicate does not hold")))`},
				{Sig: "recover[B, C](f: PartialFunction[Throwable, B]): Try[C]",
					Scala: "if (holds(this)) this else " + caught("f(exceptionOf(this)).fold(this)(x => Success(x))")},
				{Sig: "recoverWith[B, C](f: PartialFunction[Throwable, B]): Try[C]",
					Scala: "if (holds(this)) this else " + caught("f(exceptionOf(this)).getOrElse(this)")},
				{Sig: "fold[B, C, D](onFailure: Throwable => B, f: A => C): D",
					Scala: "{ val done = this.map(f); if (holds(done)) held(done) else onFailure(exceptionOf(done)) }"},
				{Sig: "transform[B, C, D](f: A => Try[B], onFailure: Throwable => Try[C]): Try[D]",
					Scala: caught("(if (holds(this)) f(held(this)) else onFailure(exceptionOf(this)))")},
				{Sig: "toString(): String", Scala: `if (holds(this)) "Success(" + held(this) + ")" else "Failure(" + exceptionOf(this) + ")"`},
				{Sig: "foreach[B](f: A => B): Unit", Scala: "if (holds(this)) f(held(this))"},
				{Sig: "failed: Try[Throwable]",
					Scala: `if (holds(this)) failure(new UnsupportedOperationException("Success.failed")) else Success(exceptionOf(this))`},
			}},
	)
}

// caught turns what a Try-valued expression throws into a Failure.
func caught(try string) string { return "(try " + try + " catch { case NonFatal(e) => failure(e) })" }

// catcher declares a Catch, whose attempt makes a Try of body.
func catcher(name, attempt string) Class {
	return Class{Name: name, Go: "struct{}", Methods: []Method{
		{Sig: "withTry[A](body: => A): Try[A]", Scala: attempt},
		{Sig: "opt[A](body: => A): Option[A]", Scala: attempt + ".toOption"},
		{Sig: "either[A](body: => A): Either[Throwable, A]", Scala: attempt + ".toEither"},
	}}
}
