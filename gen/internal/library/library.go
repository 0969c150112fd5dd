// Package library declares the Scala and Java library that lambdas may use.
// One entry an overload drives checking, emission and the reference page.
package library

import "github.com/udfgen/udfgen/gen/internal/ir"

// Class declares a class, its companion or both. Several files may declare
// the same Name, and their members add up; one of them gives the other fields.
type Class struct {
	// Name is fully qualified, with any type parameters: "java.time.LocalDate",
	// "scala.Option[A]". "scala.Int" is the primitive and "java.lang.Integer"
	// its box. The statics of "scala.Predef" need no qualifier.
	Name string
	// Aliases are other qualified names of the class.
	Aliases []string
	// Go is the Go type of a value; $0 is the first type argument. It is empty
	// for a class that has only statics, and for those that ir declares.
	Go string
	// Extends names the parent, whose methods the class inherits: "Seq[A]".
	// If their Go types differ, Upcast is the template that converts $this.
	// Each is an iter.Seq over the same elements as Upcast. `for` can walk any
	// class that has Seq among its ancestors.
	Extends, Upcast, Each string
	// UpcastThrows says that Upcast also returns an error.
	UpcastThrows bool
	// Elements says when Scala computes those of a sequence.
	Elements ir.Elements
	// MapsTo names the class that map and its kin give, if not this one.
	MapsTo string
	// StandsFor names a class whose values a val of this type may hold as they are.
	StandsFor string
	// Keyed says that the first type argument is the key of a hash table, and
	// Sorted that a new key goes to its place in their order.
	Keyed, Sorted bool
	// Mutable values have identity. Their Go type is a pointer. A Reusable one
	// is set up once and then only read, so it may be a constant.
	Mutable, Reusable bool
	// Comparable says that Go's == is the class's equals, which also lets it
	// key a Map. Otherwise == needs an entry "equals(other: T): Boolean".
	// Interpolation uses the entry "toString", and sorting "compareTo".
	Comparable bool

	Methods []Method
	// Statics are the members of the companion. A constructor is named "new".
	Statics []Method
}

// Method declares one overload. It has a Go body, a Scala body, or a
// Specialize that returns one.
type Method struct {
	// Sig is a Scala signature: "substring(from: Int, until: Int): String",
	// "map[B](f: A => B): CC[B]", "format(args: Any*): String", "PI: Double".
	// "a|b(x: Int): Int" declares two names. An empty () is optional at the
	// call. A class goes by its simple name, or its full name if that is
	// shared. CC is the receiver's own collection class.
	//
	// A type is not null unless it ends in "?". A null receiver or argument
	// where none is allowed throws NullPointerException before the call.
	// Of several overloads the first that needs the fewest conversions wins.
	Sig string
	// Go is an expression in which $this and $name are the receiver and the
	// parameters, $A is the Go type of type parameter A, $mem is the
	// *udf.Arena and $zone is the *time.Location. Operands are evaluated once,
	// in order, and bracketed as needed. A repeated parameter expands to an
	// argument list. A nullable type is a udf.Null, and so is an Option. A
	// function argument is a Go func that also returns an error.
	Go string
	// Scala is a body that is inlined at each call. It sees `this`, the
	// parameters and the type parameters, and classes by their Sig names.
	Scala string

	// Throws says that the Go body also returns an error (only an error, for
	// Unit). ExactMessage says that its message is the JVM's, which getMessage
	// requires. Quiet is a cheaper body, used where nothing reads the message.
	Throws, ExactMessage bool
	Quiet                string
	// Severe says that the error may be a java.lang.Error, which Try and a
	// catch of Exception must let pass.
	Severe bool
	// Infallible replaces the Go body when no function argument can throw;
	// then neither it nor they return an error.
	Infallible string
	// Mutates says that the Go body changes its receiver or an argument.
	Mutates bool
	// Random says that the Go body reads a clock or a random source.
	Random bool
	// NullReceiver says that the body takes a nullable $this. Such an entry is
	// chosen only for a receiver that may be null, if a plain twin exists.
	NullReceiver bool
	// Each, for a Go body that returns a sequence, is an iter.Seq over the same
	// elements, which a fused loop ranges over. The body must not throw.
	Each string
	// Cuts says that the Go body may part a surrogate pair.
	Cuts bool
	// Curried says that in Scala the method takes nothing and returns a
	// function, so a null receiver is noticed before the arguments are evaluated.
	Curried bool
	// Live says that the result follows later changes of a mutable receiver.
	Live bool
	// Ahead says what the body does at once that Scala leaves until an element is read.
	Ahead Eagerness
	// Lookup says that the argument is a key, and that one with a null inside it,
	// where the table's have none, finds or removes nothing.
	Lookup bool
	// Logs says that the arguments are only printed, so their text need not be exact.
	Logs bool
	// Internal entries serve other entries' Scala bodies and are hidden from
	// users.
	Internal bool

	// Specialize looks at a call at generate time. It returns the entry to use
	// in this one's place (Sig is ignored), nil to keep this one, or an error
	// that refuses the call.
	Specialize func(Site) (*Method, error)
	// Decl holds package-level Go declarations that a specialised Go body
	// needs. In both, $decl is a unique lower-case identifier to name them by.
	Decl string

	// Doc states, for the reference page, a limit or a tolerance.
	Doc string
}

// Eagerness is how far a lazy method's body runs ahead of Scala.
type Eagerness uint8

// The degrees of eagerness.
const (
	Never Eagerness = iota
	// ExceptFailures runs its function, but keeps an exception until it is due.
	ExceptFailures
	// Always runs its function, or walks its lazy receiver.
	Always
)

// ReadAll names the methods that read every element of a lazy collection, and
// PassAllOn those that do so if all of their own result is read.
var (
	ReadAll = []string{
		"toList", "toSeq", "toVector", "toIndexedSeq", "toArray", "toBuffer", "toSet", "toMap", "mkString", "foreach", "size", "length",
		"count", "sum", "product", "max", "min", "maxBy", "minBy", "maxOption", "minOption", "maxByOption", "minByOption",
		"foldLeft", "fold", "reduce", "reduceLeft", "reduceOption", "groupBy", "groupMap", "groupMapReduce",
	}
	PassAllOn = []string{
		"map", "flatMap", "flatten", "filter", "filterNot", "withFilter", "collect", "zipWithIndex", "drop", "sliding", "grouped",
		"iterator", "view", "keys", "keySet", "values", "mapValues", "filterKeys",
	}
)

// Site is a call as Specialize sees it. Operands go by parameter name, or
// "this". Those of a repeated parameter args are args0, args1 and so on, here
// and in the body that Specialize returns; with Any* each keeps its own type.
type Site interface {
	// Text returns a String operand that is known at generate time.
	Text(operand string) (string, bool)
	// Int returns an integer or Char operand that is known at generate time.
	Int(operand string) (int64, bool)
	// Type returns an operand's type, or nil if there is no such operand.
	Type(operand string) *ir.Type
	// MayThrow reports whether calling a function operand may throw, or walking
	// a lazy one may throw or change something.
	MayThrow(operand string) bool
	// IsConstant reports whether a function operand always gives one immutable value.
	IsConstant(operand string) bool
	// MadeBy returns the library call that gave an operand its value, looking
	// through vals and constant helpers: its name, as in "DateTimeFormatter.ofPattern",
	// and its operands. The value of a Mutable class may have changed since.
	MadeBy(operand string) (name string, call Site, ok bool)
}

// Refusal is an error of Specialize that also shows a way forward.
type Refusal struct{ Message, Hint string }

func (r *Refusal) Error() string { return r.Message }

var classes []Class

// declare adds classes to the library; each table file calls it from init.
func declare(list ...Class) { classes = append(classes, list...) }

// Classes returns every declaration, in the order of the table files.
func Classes() []Class { return classes }
