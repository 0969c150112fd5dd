package scala

import (
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// intrinsic checks a call that only a library body may make. It returns nil if
// the name is not one of them.
func (c *checker) intrinsic(k *call) ir.Expr {
	if c.inlining == "" || len(k.lists) == 0 {
		return nil
	}
	args := k.lists[0]
	arg := func(i int) ir.Expr { return c.settle(c.expr(args[i], nil), args[i]) }
	var result ir.Expr
	switch k.name {
	case "build": // build[Class] { body } is what body emits.
		result = c.build(k.types[0], args[0], k.at)
	case "lazily": // lazily(build) computes each element only when its one consumer asks.
		result = arg(0)
		if build, ok := result.(*ir.Build); ok && !build.IsString() {
			build.Lazy = true
		}
	case "emit":
		result = c.builders[len(c.builders)-1].emit(arg(0))
	case "search": // search { body } is body's value, or that of a found(x) inside it.
		result = c.search(args[0], k.at)
	case "found":
		result = c.searches[len(c.searches)-1].exit(arg(0))
	case "isClass": // isClass[Class](x) is a constant; Slice stands for any immutable slice.
		t, name := arg(0).Type(), k.types[0].Name
		result = ir.BoolConst(t.Class.Name == name || name == "Slice" && t.Slice() && !t.Class.Mutable)
	case "isKey": // isKey(x) is a constant: whether x could be the key of a Map.
		result = ir.BoolConst(c.comparable(c.keyForm(arg(0).Type())))
	case "asKey": // asKey(x) is x as a table would hold it.
		x := arg(0)
		result = c.convert(x, c.keyForm(x.Type()), k.at)
	case "needsHashes": // needsHashes(key) is a constant: whether the runtime must be told such keys' hashes.
		result = ir.BoolConst(c.needsHashes(arg(0).Type(), k.at))
	case "hasBounds": // hasBounds(range) is a constant. If true, bound(range, i) is one of the four in rangeMakers.
		result = ir.BoolConst(rangeMaker(arg(0)) != nil)
	case "bound":
		i, _ := c.constant(arg(1))
		result = rangeBound(arg(0), i.Int, k.at)
	case "keepDefault": // keepDefault(map) has the default value of this.
		result = c.keepDefault(arg(0), c.this(), k.at)
	case "widenedFor": // widenedFor(x, y) is x in a type that could hold y's elements too.
		x := arg(0)
		result = c.convert(x, c.join(x.Type(), arg(1).Type(), true), k.at)
	case "holds": // holds(x) tests an Option or a Try, and held(x) reads it.
		result = c.decide(holds(arg(0)))
	case "held":
		result = held(arg(0))
	case "wrap": // wrap[Option](x) or wrap[Try](x)
		x := arg(0)
		result = wrap(x, ir.Of(c.classNamed(k.types[0]).IR, x.Type()))
	case "optional": // optional(x) is None for null.
		if result = arg(0); result.Type().Erased {
			c.observe(result.Type())
		}
		if result.Type().Nullable {
			result = retype(result, ir.Of(ir.Option, unerasedType(result.Type().NotNull())))
		} else {
			result = wrap(result, ir.Of(ir.Option, result.Type()))
		}
	case "nullable", "javaNullable": // nullable(option) is null for None. Java's leaves a primitive in its box.
		option := arg(0)
		switch t := option.Type().Args[0]; {
		case t.Nullable:
			result = ir.Template(t, "$0.V", option)
		case k.name == "javaNullable" && t.Primitive() && !t.Boxed:
			result = retype(option, &ir.Type{Class: t.Class, Erased: true, Boxed: true, Nullable: true})
		default:
			result = retype(option, orNull(t))
		}
	case "present": // present(x) throws for null.
		result = notNull(arg(0))
	case "zero": // zero[T]() is 0, "", None or an empty collection.
		result = ir.ZeroOf(c.resolve(k.types[0]))
	case "failure": // failure(exception) is a Try, and exceptionOf(try) undoes it.
		result = failureOf(ir.Of(ir.Try, nothingType), notNull(arg(0)))
	case "exceptionOf":
		result = exceptionOf(arg(0))
	case "lengthOf":
		result = sliceLength(arg(0))
	case "viewAs": // viewAs[Class](slice) shares the slice.
		result = c.viewAs(k.types[0], arg(0), k.at)
	case "order": // order(a, b) is Ordering's compare.
		result = c.order(arg(0), arg(1), k.at)
	case "hashOf": // hashOf(x) is ##.
		result = c.hashOf(arg(0), k.at)
	case "refuse": // refuse(message, hint)
		message, _ := c.constant(arg(0))
		hint, _ := c.constant(arg(1))
		fail(k.at, hint.Text, "%s", message.Text)
	default:
		return nil
	}
	k.lists = k.lists[1:]
	return result
}

func (c *checker) this() value {
	b, _ := c.lookup("this", false)
	return b.value
}

func (c *checker) viewAs(class *syntax.Type, elements ir.Expr, at syntax.Node) ir.Expr {
	elements = c.upcast(elements, ir.Seq, at)
	if class.Name == "CC" {
		made := c.collect(elements, c.this(), at)
		if c.inlined.MapsElements() {
			return made
		}
		return c.keepDefault(made, c.this(), at)
	}
	return c.asSlice(elements, c.classNamed(class).IR, at)
}

func (c *checker) build(class *syntax.Type, body, at syntax.Node) ir.Expr {
	var b builder
	c.builders = append(c.builders, &b)
	defer func() { c.builders = c.builders[:len(c.builders)-1] }()
	loop := c.exprAs(body, unitType)
	if class.Name == "String" {
		return c.finishString(&b, loop, at)
	}
	var elem *ir.Type
	if len(class.Args) > 0 {
		elem = c.resolve(class.Args[0])
	}
	return c.viewAs(class, c.finish(&b, loop, elem, at), at)
}

// search gathers the exits of a Labeled, whose type is known only after them all.
type search struct {
	label *ir.Labeled
	exits []*ir.Expr
}

func (s *search) exit(value ir.Expr) ir.Expr {
	exit := &ir.Exit{From: s.label, Value: value}
	s.exits = append(s.exits, &exit.Value)
	return exit
}

func (c *checker) search(body, at syntax.Node) ir.Expr {
	s := &search{label: &ir.Labeled{}}
	c.searches = append(c.searches, s)
	defer func() { c.searches = c.searches[:len(c.searches)-1] }()
	s.label.Body = c.expr(body, nil)
	s.label.T = c.merge(at, nil, append(s.exits, &s.label.Body)...)
	return s.label
}

func failureOf(t *ir.Type, exception ir.Expr) ir.Expr {
	failure := ir.Template(t, "$T{Err: $0}", exception)
	failure.Name = ir.Failure
	return failure
}

func exceptionOf(try ir.Expr) ir.Expr {
	if failure, ok := try.(*ir.Op); ok && failure.Name == ir.Failure {
		return failure.Args[0]
	}
	exception := ir.Template(ir.Of(ir.Throwable), "$0.Err", try)
	exception.Name = ir.CaughtException
	return exception
}
